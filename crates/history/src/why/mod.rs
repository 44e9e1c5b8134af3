//! Why a branch did or did not run. A timeline plays ticks again with an observer, so play pays nothing for it.
//!
//! `account` reads one tick's decisions, `ran` and `refused` put them into words, and `search` looks at other ticks.

mod account;
mod ran;
mod refused;
mod search;

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use fighttree_program::{BranchId, Clause, Program};
use fighttree_runtime::{Finding, Observer, Reading};

use self::account::Account;
use crate::{Subject, Timeline, Trace};

/// Why one branch did or did not run on one tick. It prints as an indented text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The kind of answer.
    pub verdict: Verdict,
    /// The answer in a sentence.
    pub summary: String,
    /// What it rests on, in order.
    pub reasons: Vec<Reason>,
}

/// The kind of an [`Explanation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It was entered, or taken up again, on this tick.
    Started,
    /// It was active before, and stayed so.
    Running,
    /// It was left, or put aside, on this tick.
    Stopped,
    /// Its `when` or `while` did not hold, or its weight was not above 0.
    ConditionFalse,
    /// The event of its `on` had not arrived.
    NoEvent,
    /// It is a bank, and none of its children passed.
    Empty,
    /// A bank above it did not pass.
    BankShut,
    /// Another branch was preferred.
    Outranked,
    /// Only an opportunity could have led to it, and none was open.
    NoOpportunity,
    /// Nothing led its tree to try it.
    NotTried,
    /// Its tree did not decide at all.
    Still,
}

/// One step of an [`Explanation`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    /// A sentence, without its full stop. Paths and code in it are between backticks.
    pub text: String,
    /// The path of the branch that it is about, as [`Subject::branch`] reads it.
    pub path: Option<String>,
    /// Where that is written, as `FILE:LINE:COLUMN`.
    pub place: Option<String>,
    /// Another tick that it is about.
    pub tick: Option<u64>,
    /// The clauses that it rests on, each with its keyword, and with the value of each part.
    pub readings: Vec<(&'static str, Reading)>,
}

impl Timeline {
    /// Why a branch did or did not run on a tick that has been played. `subject` is as [`Subject::find`] reads it, and
    /// `path` as [`Subject::branch`] does. The error says which of the three is wrong.
    pub fn why(&self, subject: &str, path: &str, tick: u64) -> Result<Explanation, String> {
        let (start, end) = self.span().into_inner();
        if !(start..end).contains(&tick) {
            let played =
                if start == end { "none was played".into() } else { format!("they run from {start} to {}", end - 1) };
            return Err(format!("there is no tick {tick}: {played}"));
        }
        let mut timeline = self.past.clone().at(tick);
        let subject = Subject::find(timeline.game().runtime(), subject)?;
        let branch = subject.branch(timeline.project().program(), path)?;
        Ok(explain(&mut timeline, &subject, branch, tick))
    }
}

/// Ticks whose decisions can be told again.
pub(crate) trait Retelling {
    fn ticks(&self) -> Range<u64>;

    /// What a sentence calls those.
    fn any_tick(&self) -> &'static str;

    /// The program that a tick's ids are of.
    fn program_at(&mut self, tick: u64) -> Arc<Program>;

    fn tell(&mut self, tick: u64, observer: &mut dyn Observer);

    fn trace(&mut self, subject: &Subject, tick: u64) -> Trace;
}

impl Retelling for Timeline {
    fn ticks(&self) -> Range<u64> {
        *self.span().start()..*self.span().end()
    }

    fn any_tick(&self) -> &'static str {
        "any tick"
    }

    fn program_at(&mut self, tick: u64) -> Arc<Program> {
        self.seek(tick);
        Arc::clone(self.project().program())
    }

    fn tell(&mut self, tick: u64, observer: &mut dyn Observer) {
        self.seek(tick);
        _ = self.step_observed(observer);
    }

    fn trace(&mut self, subject: &Subject, tick: u64) -> Trace {
        Timeline::trace(self, subject, tick)
    }
}

pub(crate) fn explain(past: &mut dyn Retelling, subject: &Subject, branch: BranchId, tick: u64) -> Explanation {
    let trace = past.trace(subject, tick);
    let account = Account::new(&trace, branch, tick);
    account.ran(past).unwrap_or_else(|| account.refused(past))
}

impl Account<'_> {
    /// A reason that is about a branch.
    fn about(&self, branch: BranchId, text: String) -> Reason {
        let (path, place) =
            (self.subject.path(self.program, branch), self.program.place(self.program.branches[branch].site));
        Reason { text, path: Some(path), place: Some(place), tick: None, readings: Vec::new() }
    }
}

impl Reason {
    fn with<'r>(mut self, readings: impl IntoIterator<Item = (Clause, &'r Reading)>) -> Self {
        self.readings.extend(readings.into_iter().map(|(clause, reading)| match clause {
            Clause::When => ("when", reading.clone()),
            Clause::While | Clause::Opportunity(_) => ("while", reading.clone()),
            Clause::Weight => ("weight", reading.clone()),
        }));
        self
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.", self.summary)?;
        for reason in &self.reasons {
            write!(f, "\n  {}", reason.text)?;
            reason.place.iter().try_for_each(|place| write!(f, " ({place})"))?;
            for (keyword, reading) in &reason.readings {
                write_reading(f, &format!("{keyword} "), reading, 4)?;
            }
        }
        Ok(())
    }
}

fn write_reading(f: &mut fmt::Formatter, keyword: &str, reading: &Reading, indent: usize) -> fmt::Result {
    write!(f, "\n{:indent$}{keyword}{}", "", reading.text)?;
    match &reading.finding {
        _ if reading.is_literal => {}
        Finding::Truth(holds) => write!(f, " is {holds}")?,
        Finding::Value(value) => write!(f, " = {value}")?,
        Finding::Failed => write!(f, " fails")?,
        Finding::NeedsEvent => write!(f, " depends on the event")?,
    }
    reading.cause.iter().try_for_each(|cause| write!(f, ": {cause}"))?;
    if reading.is_skipped {
        write!(f, " (not needed)")?;
    }
    reading.parts.iter().try_for_each(|part| write_reading(f, "", part, indent + 2))
}
