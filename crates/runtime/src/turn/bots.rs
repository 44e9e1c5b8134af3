//! A bot's turn. Under a skill, what it perceives is swapped in for what is, so that no op needs to know.

use fighttree_program::{BranchId, BranchKind, Region, Slot};

use super::Turn;
use crate::perception::Perception;
use crate::random::Stream;
use crate::{Actor, Observer};

impl<O: Observer + ?Sized> Turn<'_, '_, O> {
    /// Under a skill, notes how the game stands and has the vocabulary do the same.
    pub(super) fn remember(&mut self) {
        let machine = &mut self.machine;
        let Some(perception) = machine.perception.as_deref_mut() else { return };
        let (program, tick) = (machine.program, machine.state.tick);
        let globals = machine.registers.read(Region::Global.start(), program.global_cells);
        perception.note(program, tick, &machine.state.actors, globals);
        // No scenario or bot has a name with a space in it.
        let seed = Stream::named(machine.state.seed, b"the skill").0;
        machine.vocabulary.remember(tick, &perception.skill, seed);
    }

    /// A bot's tree is active while it is the game's bot and has the seat.
    #[inline(never)]
    pub(super) fn run_bot(&mut self, actor: Actor, id: BranchId) {
        let bot = self.branch(id);
        let is_chosen = self.machine.state.bot.is_some_and(|chosen| bot.kind == BranchKind::Bot(chosen));
        self.machine.stream = bot.stream.unwrap_or(Slot::STREAM);
        if !(is_chosen && self.machine.vocabulary.is_played_by_bot(actor)) {
            self.leave_down_to(bot.position, 0);
        } else if let Some(perception) = self.machine.perception.take() {
            self.run_late(actor, id, perception);
            self.machine.perception = Some(perception);
        } else {
            self.run_trees(&[id]);
        }
        self.machine.stream = Slot::STREAM;
    }

    fn run_late(&mut self, actor: Actor, id: BranchId, perception: &mut Perception) {
        let machine = &mut self.machine;
        let (program, tick) = (machine.program, machine.state.tick);
        let row = machine.registers.read(Region::Row.start(), program.actor_types[actor.ty()].cells);
        perception.note_row(tick, actor.ty(), actor.row(), row);
        // It cannot be shown a game that its own actor is not in yet.
        let seen = perception.catch_up(program, machine.registers[Slot::FIRST_TICK].0);

        let post = &mut machine.scratch.post;
        let fresh = post.inbox.len();
        perception.delay_events(program, tick, actor, post);
        post.set_aside(fresh);

        machine.vocabulary.bot_begins(actor, seen);
        if seen == tick {
            self.run_trees(&[id]);
        } else {
            self.machine.swap_with_perceived(actor, perception);
            self.run_trees(&[id]);
            self.machine.swap_with_perceived(actor, perception);
        }
        self.machine.vocabulary.bot_ends(actor);
        self.machine.scratch.post.take_back();
    }
}
