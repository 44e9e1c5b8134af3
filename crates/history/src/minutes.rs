//! What was decided on a tick that cannot be played again, as its world is a host's own.

use std::ops::Range;
use std::sync::Arc;

use fighttree_program::{BranchId, Program};
use fighttree_runtime::{Decision, Observer, Runner, Shown};

use crate::trace::Note;
use crate::why::{Retelling, explain};
use crate::{Explanation, Subject, Trace};

/// An observer that notes everyone's decisions, and for some subjects the values behind them. Give it one tick.
pub struct Minutes {
    program: Arc<Program>,
    tick: u64,
    decisions: Vec<(Runner, Decision)>,
    traces: Vec<Trace>,
}

impl Minutes {
    /// For this tick of this program, with the values of those that are `watched`.
    pub fn new(program: Arc<Program>, tick: u64, watched: impl IntoIterator<Item = Subject>) -> Self {
        let traces = watched.into_iter().map(|subject| Trace::new(Arc::clone(&program), subject)).collect();
        Self { program, tick, decisions: Vec::new(), traces }
    }

    /// The program that its ids are of.
    pub fn program(&self) -> &Arc<Program> {
        &self.program
    }

    /// The tick that it is of.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// Roughly, the memory that it holds.
    pub fn bytes(&self) -> usize {
        self.decisions.capacity() * size_of::<(Runner, Decision)>()
            + self.traces.iter().map(Trace::bytes).sum::<usize>()
    }

    /// Whether a subject's values were noted.
    pub fn has_values(&self, subject: &Subject) -> bool {
        self.traces.iter().any(|trace| trace.subject.holds(subject))
    }

    /// What a subject decided, with its values if they were noted.
    pub fn trace(&self, subject: &Subject) -> Trace {
        let is_own = |runner: Runner| subject.is(&self.program, runner);
        let notes = match self.traces.iter().find(|trace| trace.subject.holds(subject)) {
            Some(trace) => trace.notes.iter().filter(|(runner, _)| is_own(*runner)).cloned().collect(),
            None => {
                let own = self.decisions.iter().filter(|(runner, _)| is_own(*runner));
                own.map(|&(runner, decision)| (runner, Note::Decision(decision))).collect()
            }
        };
        Trace { notes, ..Trace::new(Arc::clone(&self.program), subject.clone()) }
    }

    /// As [`Timeline::why`](crate::Timeline::why), from the minutes of some ticks in a row.
    pub fn why(all: &[&Self], subject: &Subject, path: &str, tick: u64) -> Result<Explanation, String> {
        let mut kept = Kept(all);
        if !kept.ticks().contains(&tick) {
            return Err(format!("tick {tick} has not been kept"));
        }
        let branch = subject.branch(&kept.of(tick).program, path)?;
        Ok(explain(&mut kept, subject, branch, tick))
    }
}

impl Observer for Minutes {
    fn observe(&mut self, runner: Runner, decision: Decision) {
        self.decisions.push((runner, decision));
        self.traces.iter_mut().for_each(|trace| trace.observe(runner, decision));
    }

    fn wants_values(&self, runner: Runner) -> bool {
        self.traces.iter().any(|trace| trace.wants_values(runner))
    }

    fn show(&mut self, runner: Runner, branch: BranchId, shown: Shown) {
        for trace in self.traces.iter_mut().filter(|trace| trace.wants_values(runner)) {
            trace.show(runner, branch, shown.clone());
        }
    }
}

struct Kept<'a>(&'a [&'a Minutes]);

impl Kept<'_> {
    fn of(&self, tick: u64) -> &Minutes {
        self.0[(tick - self.0[0].tick) as usize]
    }
}

impl Retelling for Kept<'_> {
    fn ticks(&self) -> Range<u64> {
        self.0.first().map_or(0..0, |first| first.tick..first.tick + self.0.len() as u64)
    }

    fn any_tick(&self) -> &'static str {
        "any tick that has been kept"
    }

    fn program_at(&mut self, tick: u64) -> Arc<Program> {
        Arc::clone(&self.of(tick).program)
    }

    fn tell(&mut self, tick: u64, observer: &mut dyn Observer) {
        self.of(tick).decisions.iter().for_each(|&(runner, decision)| observer.observe(runner, decision));
    }

    fn trace(&mut self, subject: &Subject, tick: u64) -> Trace {
        self.of(tick).trace(subject)
    }
}
