//! All that one actor or scenario decided on one tick, with the values behind it.

use std::sync::Arc;

use fighttree_program::{BranchId, Clause, Program};
use fighttree_runtime::{Decision, Finding, Observer, Reading, Runner, Shown};

use crate::{Subject, Timeline};

/// An observer that notes one subject's decisions and values. Give it one tick.
pub struct Trace {
    pub(crate) program: Arc<Program>,
    pub(crate) subject: Subject,
    pub(crate) notes: Vec<(Runner, Note)>,
}

#[derive(Clone, Debug)]
pub(crate) enum Note {
    Decision(Decision),
    Shown(BranchId, Shown),
}

impl Trace {
    /// For a tick of this program.
    pub fn new(program: Arc<Program>, subject: Subject) -> Self {
        Self { program, subject, notes: Vec::new() }
    }

    /// The program that its ids are of.
    pub fn program(&self) -> &Arc<Program> {
        &self.program
    }

    /// The clauses of every branch in the trees that decided, in order: first as they stood, and then, with `true`,
    /// those that were tested.
    pub fn readings(&self) -> impl Iterator<Item = (BranchId, Clause, &Reading, bool)> {
        self.notes.iter().filter_map(|(_, note)| match note {
            Note::Shown(branch, Shown::Standing(clause, reading)) => Some((*branch, *clause, reading, false)),
            Note::Shown(branch, Shown::Tested(clause, reading)) => Some((*branch, *clause, reading, true)),
            _ => None,
        })
    }

    /// Roughly, the memory that it holds.
    pub(crate) fn bytes(&self) -> usize {
        fn of(reading: &Reading) -> usize {
            let value = if let Finding::Value(value) = &reading.finding { value.len() } else { 0 };
            size_of::<Reading>() + reading.text.len() + value + reading.parts.iter().map(of).sum::<usize>()
        }
        let readings: usize = self.readings().map(|(_, _, reading, _)| of(reading)).sum();
        self.notes.capacity() * size_of::<(Runner, Note)>() + readings
    }
}

impl Observer for Trace {
    fn observe(&mut self, runner: Runner, decision: Decision) {
        if self.wants_values(runner) {
            self.notes.push((runner, Note::Decision(decision)));
        }
    }

    fn wants_values(&self, runner: Runner) -> bool {
        self.subject.is(&self.program, runner)
    }

    fn show(&mut self, runner: Runner, branch: BranchId, shown: Shown) {
        self.notes.push((runner, Note::Shown(branch, shown)));
    }
}

impl Timeline {
    /// Plays a tick again and notes what a subject decided on it. The timeline is then at the tick after.
    pub fn trace(&mut self, subject: &Subject, tick: u64) -> Trace {
        self.seek(tick);
        let mut trace = Trace::new(Arc::clone(self.project().program()), subject.clone());
        _ = self.step_observed(&mut trace);
        trace
    }
}
