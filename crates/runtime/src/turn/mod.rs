//! A tick: who runs when, and how trees decide.

mod actors;
mod aside;
mod bots;
mod queries;
mod scenarios;
mod showing;
mod tracks;
mod trees;

use fighttree_program::{ActorTypeId, Branch, BranchId, Cell};

pub(crate) use self::aside::Stash;
pub(crate) use self::queries::Lookout;
use crate::batch::{Batch, Scrutiny};
use crate::machine::Machine;
use crate::random::Stream;
use crate::{Decision, Observer, Runner};

/// The machine, and whose turn it is.
pub(crate) struct Turn<'a, 'o, O: ?Sized> {
    pub(crate) machine: Machine<'a>,
    observer: &'o mut O,
    runner: Runner,
}

impl<'a, 'o, O: Observer + ?Sized> Turn<'a, 'o, O> {
    pub(crate) fn new(machine: Machine<'a>, observer: &'o mut O) -> Self {
        Self { machine, observer, runner: Runner::Story(BranchId::GAME) }
    }

    /// Starts the top-level variables.
    pub(crate) fn start_game(mut self) {
        self.seed_stream(BranchId::GAME);
        let given: Vec<_> = self.machine.state.settings(BranchId::GAME).collect();
        self.machine.start_variables(BranchId::GAME, &given);
    }

    /// Steps 1 to 4 of a tick.
    pub(crate) fn tick(mut self, batch: &mut Batch, scrutiny: Scrutiny) {
        let Machine { program, state, scratch, .. } = &mut self.machine;
        state.agenda.make_whole(program.actor_types.len(), state.actors.members(ActorTypeId::ANY));
        scratch.report.begin_tick();
        scratch.post.deliver(&mut state.sent, state.tick == 0);
        self.run_test_and_scenarios();
        self.run_actors(batch, scrutiny);
        self.leave_despawned_actors();
        self.machine.state.tick += 1;
        self.machine.scratch.report.end_tick();
    }

    /// Gives the game, a scenario or a test the stream that its name has under this seed.
    fn seed_stream(&mut self, id: BranchId) {
        let branch = self.branch(id);
        if let Some(stream) = branch.stream {
            self.machine.registers[stream] = Cell(Stream::named(self.machine.state.seed, branch.name.as_bytes()).0);
        }
    }

    #[inline]
    fn branch(&self, id: BranchId) -> &'a Branch {
        &self.machine.program.branches[id]
    }

    /// Ticks since an active branch was entered.
    #[inline]
    pub(crate) fn age(&self, branch: &Branch) -> u64 {
        self.machine.state.tick - self.machine.registers[branch.entered].0
    }

    #[inline]
    fn tell(&mut self, decision: Decision) {
        self.observer.observe(self.runner, decision);
    }
}
