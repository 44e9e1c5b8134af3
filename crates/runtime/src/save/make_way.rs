//! The first half of a reload: while the old program still runs, what the new one has no place for is left in good order.

use fighttree_program::{ActorTypeId, BranchId, Program, Region, Slot};

use super::losses::{Loss, Losses};
use super::matching::surviving;
use crate::turn::Turn;
use crate::{Runtime, Vocabulary};

impl Runtime {
    /// Leaves the active branches that are not in `next`: their actions stop, and their `exit:` tracks run.
    pub fn make_way(&mut self, next: &Program, vocabulary: &mut dyn Vocabulary) -> Vec<Loss> {
        let mut losses = Losses::default();
        self.with_machine(vocabulary, |machine| {
            let mut observer = ();
            let mut way = Way { turn: Turn::new(machine, &mut observer), next, losses: &mut losses };
            way.scenarios();
            way.actors();
        });
        losses.finish()
    }
}

struct Way<'a, 'o> {
    turn: Turn<'a, 'o, ()>,
    next: &'o Program,
    losses: &'o mut Losses,
}

impl Way<'_, '_> {
    fn scenarios(&mut self) {
        let program = self.turn.machine.program;
        let width = program.mission_cells;
        for (position, &id) in program.branches[BranchId::GAME].children.iter().enumerate() {
            let scenario = &program.branches[id];
            self.turn.machine.stream = scenario.stream.unwrap_or(Slot::STREAM);
            let mut missions = std::mem::take(&mut self.turn.machine.state.missions[position]);
            for (&(root, _), row) in missions.copies.iter().zip(missions.rows.chunks_exact_mut(width.max(1))) {
                self.turn.machine.registers.write(Region::Row.start(), row);
                self.leave_what_is_gone(root, "", Some(BranchId::GAME));
                row.copy_from_slice(self.turn.machine.registers.read(Region::Row.start(), width));
            }
            self.turn.machine.state.missions[position] = missions;
            let is_gone = self.next.branch_at(BranchId::GAME, &scenario.name).is_none();
            if is_gone && self.turn.machine.innermost(scenario.position).is_some() {
                self.losses.add_branch("", &scenario.name);
                self.turn.leave(id);
            }
        }
    }

    fn actors(&mut self) {
        let program = self.turn.machine.program;
        self.turn.machine.work_out_shared_values();
        for actor in self.turn.machine.state.actors.members(ActorTypeId::ANY).to_vec() {
            let ty = self.turn.begin_turn(actor);
            let (life, successor) = (&program.branches[ty.branch], self.next.actor_type(&ty.name));
            self.turn.machine.is_in_tree = true;
            for &tree in &life.children {
                self.leave_what_is_gone(tree, &ty.name, successor.map(|ty| self.next.actor_types[ty].branch));
            }
            self.turn.machine.is_in_tree = false;
            if successor.is_none() && self.turn.age(life) > 0 {
                self.turn.wind_up(life);
            }
            self.turn.machine.put_back();
        }
    }

    /// Cuts the active branches of a tree or mission down to those that `owner` has in the next program.
    fn leave_what_is_gone(&mut self, root: BranchId, name: &str, owner: Option<BranchId>) {
        let program = self.turn.machine.program;
        let position = program.branches[root].position;
        let active = self.turn.active(position);
        let paths = active.iter().map(|&id| (program.path(id), program.branches[id].is_node()));
        let depth = owner.map_or(0, |owner| surviving(self.next, owner, paths).len());
        if let Some(&gone) = active.get(depth) {
            // That an actor's whole type is gone is said when the actor is dropped.
            owner.inspect(|_| self.losses.add_branch(name, &program.path(gone)));
            self.turn.leave_down_to(position, depth);
        }
    }
}
