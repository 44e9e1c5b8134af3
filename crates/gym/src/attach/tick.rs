//! All that is kept of one of a host's ticks, which cannot be played again.

use std::sync::Arc;

use fighttree_history::Minutes;
use fighttree_program::{ActorTypeId, BranchId, EventId};
use fighttree_runtime::{Actor, Decision, Observer, Runner, Runtime, Shown};

use crate::names::Subject;
use crate::play::LogLine;
use crate::run::{Mark, Witness};
use crate::watch::Variables;

pub(super) struct Tick {
    pub(super) minutes: Minutes,
    /// Those that were in the game as it began.
    pub(super) actors: Vec<Actor>,
    /// As in a [`Witness`].
    pub(super) running: Vec<(Runner, BranchId)>,
    /// Of those that were watched.
    pub(super) variables: Vec<(Option<Subject>, Variables)>,
    pub(super) log: Vec<LogLine>,
    /// Roughly, the memory that it holds.
    pub(super) bytes: usize,
}

impl Tick {
    pub(super) fn is_present(&self, subject: &Subject) -> bool {
        match subject {
            Subject::Actor { id, .. } => self.actors.iter().any(|actor| actor.number() == *id),
            Subject::Mission { copy, .. } => copy.is_none() || self.innermost(subject).next().is_some(),
        }
    }

    /// The innermost active branch of each of a subject's trees or missions.
    pub(super) fn innermost(&self, subject: &Subject) -> impl Iterator<Item = BranchId> {
        let subject = subject.in_history();
        let own = self.running.iter().filter(move |(runner, _)| subject.is(self.minutes.program(), *runner));
        own.map(|&(_, branch)| branch)
    }
}

/// The observer of one tick of an attached game.
pub struct Watcher {
    minutes: Minutes,
    witness: Witness,
    actors: Vec<Actor>,
    watched: Vec<Option<Subject>>,
}

impl Watcher {
    /// The first `known` of the events that are about to arrive have been shown. The host has sent the rest since.
    pub(super) fn new(runtime: &Runtime, watched: Vec<Option<Subject>>, known: usize) -> Self {
        let (program, tick) = (runtime.program(), runtime.ticks());
        let mut witness = Witness::new(Arc::clone(program), tick, Vec::new());
        witness.marks.extend(runtime.mail().skip(known).map(|letter| Mark::sent(program, tick, letter)));
        let minutes = Minutes::new(Arc::clone(program), tick, watched.iter().flatten().map(Subject::in_history));
        Self { minutes, witness, actors: runtime.members(ActorTypeId::ANY).into(), watched }
    }

    pub(super) fn finish(self, runtime: &Runtime) -> (Tick, Witness) {
        let Self { minutes, mut witness, actors, watched } = self;
        witness.conclude(runtime);
        let read = |subject: Option<Subject>| (subject.clone(), Variables::to_read(runtime, subject.as_ref()));
        let variables: Vec<_> = watched.into_iter().map(read).collect();
        let (running, log) = (witness.running.clone(), LogLine::all(runtime, minutes.tick()));
        let bytes = size_of::<Tick>()
            + minutes.bytes()
            + size_of_val(actors.as_slice())
            + size_of_val(running.as_slice())
            + variables.iter().map(|(_, variables)| variables.bytes()).sum::<usize>()
            + log.iter().map(LogLine::bytes).sum::<usize>();
        (Tick { minutes, actors, running, variables, log, bytes }, witness)
    }
}

impl Observer for Watcher {
    fn observe(&mut self, runner: Runner, decision: Decision) {
        self.minutes.observe(runner, decision);
        self.witness.observe(runner, decision);
    }

    fn hear(&mut self, runner: Runner, branch: BranchId, event: EventId) {
        self.witness.hear(runner, branch, event);
    }

    fn wants_values(&self, runner: Runner) -> bool {
        self.minutes.wants_values(runner)
    }

    fn show(&mut self, runner: Runner, branch: BranchId, shown: Shown) {
        self.minutes.show(runner, branch, shown);
    }
}
