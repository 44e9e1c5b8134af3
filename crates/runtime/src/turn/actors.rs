//! Steps 3 and 4 of a tick: actors run, and the despawned are left.

use fighttree_program::{ActorType, ActorTypeId, BranchId, Cell, Slot};

use super::Turn;
use crate::{Actor, Observer, Runner, mail};

impl<'a, O: Observer + ?Sized> Turn<'a, '_, O> {
    #[inline(never)]
    pub(super) fn run_actors(&mut self) {
        self.machine.publish();
        self.remember();
        self.machine.work_out_shared_values();
        let mut next = 0;
        while let Some(&actor) = self.machine.state.actors.members(ActorTypeId::ANY).get(next) {
            next += 1;
            self.run_actor(actor);
        }
    }

    #[inline(always)]
    pub(crate) fn begin_turn(&mut self, actor: Actor) -> &'a ActorType {
        self.runner = Runner::Actor(actor);
        self.machine.take_up(actor);
        self.machine.stream = Slot::STREAM;
        &self.machine.program.actor_types[actor.ty()]
    }

    #[inline]
    fn run_actor(&mut self, actor: Actor) {
        let ty = self.begin_turn(actor);
        let life = self.branch(ty.branch);
        let is_first_tick = self.age(life) == 0;
        self.machine.scratch.post.collect(actor, is_first_tick);
        // A freeze that its own tracks ask for on this tick begins with the next.
        let freeze = ty.frozen.map(|frozen| (frozen, self.count_down(frozen)));
        if is_first_tick {
            self.read_times(life);
        }
        self.run_tracks(life);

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
            self.run_trees(trees);
        }
        self.machine.is_in_tree = false;
        self.machine.put_back();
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
        let mut leaving = std::mem::take(&mut self.machine.scratch.leaving);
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
            self.machine.vocabulary.left(actor);
        }
        let machine = &mut self.machine;
        machine.state.actors.admit(machine.program);
        machine.state.actors.dismiss(machine.program, &leaving, |actor| machine.vocabulary.gone(actor));
        machine.scratch.leaving = leaving;
    }
}
