//! One tab's view of a subject's trees, and what it has been told of them.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use fighttree_history::Trace;
use fighttree_program::{BranchId, Clause as Keyword, Program};
use fighttree_runtime::{Finding, Runtime};
use fighttree_view::Body;
use serde::Serialize;
use ts_rs::TS;

use super::messages::{Span, Status, Update};
use super::opening::TestOutcome;
use super::values::Variables;
use crate::clock::now;
use crate::names::{BranchName, Subject};
use crate::run::Run;
use crate::tabs::Told;

/// While the game runs, values are read this often. Faster, no one could read them.
const READING_PERIOD: Duration = Duration::from_millis(100);

/// How the clauses of a branch's header stand, in short.
#[derive(Clone, Default, PartialEq, Serialize, TS)]
pub(crate) struct Standing {
    when: Option<Truth>,
    r#while: Option<Truth>,
    weight: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
enum Truth {
    Holds,
    DoesNotHold,
    /// It could not be read, and so does not hold.
    Fails,
    NeedsEvent,
}

#[derive(Clone, PartialEq, Serialize, TS)]
pub(crate) struct Clause {
    keyword: String,
    reading: Reading,
}

/// An expression and its value, with those of its parts.
#[derive(Clone, PartialEq, Serialize, TS)]
struct Reading {
    text: String,
    /// One of these two is `null`.
    truth: Option<Truth>,
    value: Option<String>,
    /// Whether an earlier part has settled the `and` or `or` that it is in.
    is_skipped: bool,
    parts: Vec<Reading>,
}

impl Clause {
    pub(super) fn new(keyword: &str, reading: &fighttree_runtime::Reading) -> Self {
        Self { keyword: keyword.into(), reading: reading.into() }
    }
}

impl From<&fighttree_runtime::Reading> for Reading {
    fn from(reading: &fighttree_runtime::Reading) -> Self {
        let (truth, value) = split(&reading.finding);
        let parts = reading.parts.iter().map(Self::from).collect();
        Self { text: reading.text.clone(), truth, value, is_skipped: reading.is_skipped, parts }
    }
}

fn split(finding: &Finding) -> (Option<Truth>, Option<String>) {
    match finding {
        Finding::Truth(true) => (Some(Truth::Holds), None),
        Finding::Truth(false) => (Some(Truth::DoesNotHold), None),
        Finding::Failed => (Some(Truth::Fails), None),
        Finding::NeedsEvent => (Some(Truth::NeedsEvent), None),
        Finding::Value(value) => (None, Some(value.clone())),
    }
}

#[derive(Default)]
pub(crate) struct Viewer {
    subject: Option<Subject>,
    path: Option<String>,
    trace: Option<Trace>,
    /// The run that `trace` is of, and how many ticks had run after it.
    traced: Option<(u64, u64)>,
    traced_at: Option<Instant>,
    /// Whether the tab has been told what `trace` says.
    is_trace_told: bool,
    variables_read_at: Option<Instant>,
    has_ghost: bool,
    span: Told<Span>,
    status: Told<Status>,
    tests: Told<Vec<TestOutcome>>,
    active: Told<Option<Vec<String>>>,
    standings: BTreeMap<String, Standing>,
    clauses: Told<Vec<Clause>>,
    variables: Told<Variables>,
}

fn is_due(last: Option<Instant>) -> bool {
    last.is_none_or(|last| now() - last >= READING_PERIOD)
}

impl Viewer {
    pub(crate) fn subject(&self) -> Option<&Subject> {
        self.subject.as_ref()
    }

    pub(crate) fn look(&mut self, subject: Option<Subject>, path: Option<String>) {
        if self.subject != subject {
            (self.trace, self.traced, self.traced_at, self.variables_read_at) = (None, None, None, None);
        }
        (self.subject, self.path, self.is_trace_told) = (subject, path, false);
    }

    /// Its subject, if the next tick is to be traced for it.
    pub(super) fn subject_to_trace(&self) -> Option<fighttree_history::Subject> {
        let is_waiting = self.trace.is_some() && !self.is_trace_told;
        self.subject.as_ref().filter(|_| !is_waiting && is_due(self.traced_at)).map(Subject::in_history)
    }

    pub(super) fn take_trace(&mut self, trace: Option<Trace>, of: (u64, u64)) {
        (self.trace, self.traced, self.traced_at, self.is_trace_told) = (trace, Some(of), Some(now()), false);
    }

    /// Takes its subject's trace of a tick, unless it has that.
    pub(crate) fn trace_once(&mut self, of: (u64, u64), trace: impl FnOnce(&fighttree_history::Subject) -> Trace) {
        if let Some(subject) = self.subject.as_ref().filter(|_| self.traced != Some(of)) {
            self.take_trace(Some(trace(&subject.in_history())), of);
        }
    }

    pub(crate) fn news(&mut self, span: Span, status: Status, tests: Option<&[TestOutcome]>) -> Vec<Update> {
        let updates = [
            self.span.news(span).map(|span| Update::Span { span }),
            self.status.news(status).map(|status| Update::Status { status: status.into() }),
            tests.and_then(|tests| self.tests.news(tests.into())).map(|tests| Update::Tests { tests }),
        ];
        updates.into_iter().flatten().collect()
    }

    /// While time stands still, all is of the very tick that is shown. Otherwise values may be a little older.
    pub(super) fn news_of_game(&mut self, run: &mut Run, runs: u64, is_still: bool) -> Vec<Update> {
        let of = (runs, run.tick());
        if let Some(subject) = self.subject.as_ref().filter(|_| is_still && !self.has_trace(run, of)) {
            let trace = run.trace_last(&subject.in_history());
            self.take_trace(trace, of);
        }
        let innermost = self.subject.as_ref().and_then(|subject| innermost(run.game().runtime(), subject));
        let variables = (is_still || is_due(self.variables_read_at)).then(|| {
            self.variables_read_at = Some(now());
            Variables::of(run.game(), self.subject.as_ref())
        });
        let mut updates = self.news_of_subject(run.project().program(), innermost, variables);
        let ghosts = run.ghost_game().map(Body::all);
        if std::mem::replace(&mut self.has_ghost, ghosts.is_some()) || self.has_ghost {
            updates.push(Update::Ghost { bodies: ghosts.unwrap_or_default() });
        }
        updates
    }

    /// `innermost` is `None` if the subject is not in the game, and `variables` if they have not been read.
    pub(crate) fn news_of_subject(
        &mut self,
        program: &Program,
        innermost: Option<Vec<BranchId>>,
        variables: Option<Variables>,
    ) -> Vec<Update> {
        let mut updates = if std::mem::replace(&mut self.is_trace_told, true) { Vec::new() } else { self.readings() };
        let active = innermost.map(|innermost| {
            let ids: BTreeSet<_> = innermost.into_iter().flat_map(|id| &program.branches[id].chain).collect();
            ids.into_iter().map(|&id| BranchName::of(program, id).path).collect()
        });
        updates.extend(self.active.news(active).map(|paths| Update::Active { paths }));
        let variables = variables.and_then(|variables| self.variables.news(variables));
        updates.extend(variables.map(|variables| Update::Variables { variables }));
        updates
    }

    fn has_trace(&self, run: &Run, of: (u64, u64)) -> bool {
        // Either an edit has come after the tick, or the tick was played by the version that runs now.
        let is_current = |trace: &Trace| {
            std::sync::Arc::ptr_eq(trace.program(), run.project().program())
                || run.timeline().edits().any(|tick| tick == run.tick())
        };
        self.traced == Some(of) && self.trace.as_ref().is_none_or(is_current)
    }

    /// The last reading of a clause counts, so one that was tested with its event is shown so.
    fn readings(&mut self) -> Vec<Update> {
        let (mut standings, mut clauses) = (BTreeMap::<BranchId, Standing>::new(), BTreeMap::new());
        let mut named = BTreeMap::new();
        if let Some((trace, subject)) = self.trace.as_ref().zip(self.subject.as_ref()) {
            let chosen = self.path.as_ref().and_then(|path| subject.in_history().branch(trace.program(), path).ok());
            for (branch, clause, reading, _) in trace.readings() {
                let (standing, (truth, value)) = (standings.entry(branch).or_default(), split(&reading.finding));
                let (order, keyword) = match clause {
                    Keyword::When => (0, "when"),
                    Keyword::While => (1, "while"),
                    Keyword::Weight => (2, "weight"),
                    Keyword::Opportunity(position) => (3 + position, "opportunity while"),
                };
                match clause {
                    Keyword::When if truth == Some(Truth::Holds) && trace.program().branches[branch].on.is_some() => {
                        standing.when = Some(Truth::NeedsEvent);
                    }
                    Keyword::When => standing.when = truth,
                    Keyword::While => standing.r#while = truth,
                    Keyword::Weight => standing.weight = value,
                    Keyword::Opportunity(_) => {}
                }
                clauses.extend((chosen == Some(branch)).then(|| (order, Clause::new(keyword, reading))));
            }
            named.extend(standings.into_iter().map(|(id, each)| (BranchName::of(trace.program(), id).path, each)));
        }
        let mut before = std::mem::replace(&mut self.standings, named);
        let new = self.standings.iter().filter(|&(path, standing)| before.remove(path).as_ref() != Some(standing));
        let mut changed: BTreeMap<_, _> = new.map(|(path, standing)| (path.clone(), Some(standing.clone()))).collect();
        changed.extend(before.into_keys().map(|path| (path, None)));
        let clauses = self.clauses.news(clauses.into_values().collect()).map(|clauses| Update::Clauses { clauses });
        (!changed.is_empty()).then_some(Update::Standings { changed }).into_iter().chain(clauses).collect()
    }
}

/// The innermost active branch of each of a subject's trees or missions, if it is in the game.
fn innermost(runtime: &Runtime, subject: &Subject) -> Option<Vec<BranchId>> {
    match subject {
        Subject::Actor { id, .. } => Some(runtime.running_nodes(runtime.actor(*id)?).collect()),
        Subject::Mission { copy, .. } => {
            let running: Vec<_> = copies(runtime, subject).map(|(_, innermost)| innermost).collect();
            Some(running).filter(|running| copy.is_none() || !running.is_empty())
        }
    }
}

/// A subject's running copies of missions: the position of each among all, and its innermost active branch.
pub(super) fn copies(runtime: &Runtime, subject: &Subject) -> impl Iterator<Item = (usize, BranchId)> {
    let subject = subject.in_history();
    runtime.missions().enumerate().filter_map(move |(position, (copy, branch))| {
        let runner = fighttree_runtime::Runner::Mission { branch, copy };
        subject.is(runtime.program(), runner).then_some((position, branch))
    })
}
