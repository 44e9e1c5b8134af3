//! Steps 3 and 4 of a tick: actors run, and the despawned are left.

use fighttree_program::{ActorType, ActorTypeId, BranchId, Cell, Slot};

use super::Turn;
use crate::batch::{Batch, Scrutiny};
use crate::state::State;
use crate::{Actor, Observer, Runner, mail};

/// If fewer than one actor in so many are summoned, sorting those is quicker than going past all.
const SPARSE: usize = 4;

impl<'a, O: Observer + ?Sized> Turn<'a, '_, O> {
    #[inline(never)]
    pub(super) fn run_actors(&mut self, batch: &mut Batch, scrutiny: Scrutiny) {
        self.observer.attend(BranchId::GAME);
        self.machine.publish();
        self.remember();
        self.machine.work_out_shared_values();
        let summoned = batch.run(&mut self.machine, scrutiny, self.observer);
        self.observer.attend(BranchId::GAME);
        if summoned * SPARSE < self.machine.state.actors.members(ActorTypeId::ANY).len() {
            let mut few = std::mem::take(&mut self.machine.scratch.actors);
            self.machine.state.list_summoned(summoned, &mut few);
            few.iter().for_each(|&actor| self.run_if_summoned(actor));
            self.machine.scratch.actors = few;
        } else {
            let mut next = 0;
            while let Some(&actor) = self.machine.state.actors.members(ActorTypeId::ANY).get(next) {
                next += 1;
                self.run_if_summoned(actor);
            }
        }
    }

    #[inline(always)]
    fn run_if_summoned(&mut self, actor: Actor) {
        if let Some(parts_done) = self.machine.state.agenda.call_up(actor) {
            let ty = self.begin_turn(actor);
            if self.run_actor(actor, ty, parts_done) { self.machine.put_back() } else { self.machine.end_turn() }
        }
    }

    /// The rest of a turn, in a game that has nothing else. Says whether it needed nothing else; if it did, the row stays
    /// as it was.
    pub(crate) fn run_alone(&mut self, row: &mut [Cell], parts_done: usize) -> bool {
        let Some(actor) = self.machine.take_up_alone(row) else { return false };
        self.run_actor(actor, &self.machine.program.actor_types[actor.ty()], parts_done);
        self.machine.put_back_alone(row)
    }

    #[inline(always)]
    pub(crate) fn begin_turn(&mut self, actor: Actor) -> &'a ActorType {
        let ty = &self.machine.program.actor_types[actor.ty()];
        self.observer.attend(ty.branch);
        self.runner = Runner::Actor(actor);
        self.machine.take_up(actor);
        self.machine.stream = Slot::STREAM;
        ty
    }

    /// Runs the parts of a turn that a batch has not. Says whether a `freeze` bears on the next turn.
    #[inline(never)]
    fn run_actor(&mut self, actor: Actor, ty: &ActorType, parts_done: usize) -> bool {
        let life = self.branch(ty.branch);
        let is_first_tick = self.age(life) == 0;
        self.machine.scratch.post.collect(actor, is_first_tick);
        // A freeze that its own tracks ask for on this tick begins with the next.
        let freeze = ty.frozen.map(|frozen| (frozen, self.count_down(frozen)));
        if is_first_tick {
            self.read_times(life);
        }
        if parts_done == 0 {
            self.run_tracks(life);
        }

        self.machine.is_in_tree = true;
        let (bots, trees) = life.children.split_at(ty.bots);
        for &bot in bots {
            self.run_bot(actor, bot);
        }
        if let Some((frozen, true)) = freeze {
            self.stand_still(actor, ty, trees, frozen.plus(1));
        } else {
            if let Some(frozen) = ty.frozen {
                self.hand_over_held_events(frozen.plus(1));
            }
            self.run_trees(&trees[parts_done.saturating_sub(1)..]);
        }
        self.machine.is_in_tree = false;
        freeze.is_some_and(|(frozen, stood_still)| stood_still || self.machine.registers[frozen] != Cell::ZERO)
    }

    #[inline(always)]
    pub(super) fn run_trees(&mut self, trees: &[BranchId]) {
        for &tree in trees {
            let position = self.branch(tree).position;
            if self.machine.innermost(position).is_none() {
                self.enter(tree);
            }
            self.decide_and_run(position);
        }
    }

    /// Takes a tick off a freeze, and says whether there was one to take.
    fn count_down(&mut self, frozen: Slot) -> bool {
        let left = &mut self.machine.registers[frozen].0;
        std::mem::replace(left, left.saturating_sub(1)) > 0
    }

    /// Lets a tick pass the trees by: their times move on with it, and its events are held for them.
    #[inline(never)]
    fn stand_still(&mut self, actor: Actor, ty: &ActorType, trees: &[BranchId], held: Slot) {
        for &tree in trees {
            for &id in self.active(self.branch(tree).position) {
                self.machine.registers[self.machine.program.branches[id].entered].0 += 1;
            }
        }
        let machine = &mut self.machine;
        for record in &ty.records {
            machine.registers[record.left()].0 = machine.registers[record.left()].0.wrapping_add(1);
        }
        let post = &machine.scratch.post;
        for &letter in &post.inbox {
            let (event, cells) = (post.arrived.event(letter), post.arrived.cells(letter));
            machine.state.shelf.edit_or_create(&mut machine.registers[held], |list| mail::hold(list, event, cells));
        }
        machine.vocabulary.frozen(actor);
    }

    /// Puts the events that came during a freeze before this tick's.
    #[inline(never)]
    fn hand_over_held_events(&mut self, held: Slot) {
        let machine = &mut self.machine;
        let list = machine.registers.take(held);
        if list == Cell::ZERO {
            return;
        }
        let post = &mut machine.scratch.post;
        let fresh = post.inbox.len();
        for (event, cells) in mail::held(machine.program, machine.state.shelf.read(list)) {
            post.add_to_inbox(event, cells.iter().copied());
        }
        post.inbox.rotate_left(fresh);
        machine.state.shelf.free(list);
    }

    pub(super) fn leave_despawned_actors(&mut self) {
        let mut leaving = std::mem::take(&mut self.machine.scratch.actors);
        self.machine.state.actors.take_doomed(&mut leaving);
        for &actor in &leaving {
            let ty = self.begin_turn(actor);
            let life = self.branch(ty.branch);
            if self.machine.registers[Slot::FIRST_TICK].0 <= self.machine.state.tick {
                for &tree in &life.children {
                    self.leave_down_to(self.branch(tree).position, 0);
                }
                self.wind_up(life);
            }
            if let Some(frozen) = ty.frozen {
                self.machine.state.shelf.free(self.machine.registers.take(frozen.plus(1)));
            }
            self.machine.put_back();
            self.machine.state.agenda.dismiss(actor);
            self.machine.vocabulary.left(actor);
        }
        self.observer.attend(BranchId::GAME);
        let machine = &mut self.machine;
        let State { actors, agenda, .. } = machine.state;
        actors.admit(machine.program, |actor| {
            if leaving.binary_search(&actor).is_err() {
                agenda.admit(actor);
            }
        });
        actors.dismiss(machine.program, &leaving, |actor| {
            agenda.summon(actor);
            machine.vocabulary.gone(actor);
        });
        machine.scratch.actors = leaving;
    }
}
