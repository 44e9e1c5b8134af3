//! Actors' rows: taking one up, reading another's, and starting a new one.

use std::mem::swap;

use fighttree_program::{BranchId, BranchKind, Cell, Region, Slot, Spawn};

use super::failure::Problem;
use super::{Machine, Outcome};
use crate::Actor;
use crate::perception::Perception;
use crate::random::Stream;
use crate::state::Given;
use crate::value::Cells;

impl Machine<'_> {
    /// Copies an existing actor's row into the registers.
    #[inline]
    pub(crate) fn take_up(&mut self, actor: Actor) {
        self.registers.write(Region::Row.start(), self.state.actors.row_mut(actor));
        self.actor = Some(actor);
    }

    /// Copies the row back, if one was taken up. Anything in it may have changed, so its actor is summoned.
    pub(crate) fn put_back(&mut self) {
        self.actor.inspect(|&actor| self.state.agenda.summon(actor));
        self.end_turn();
    }

    /// Copies the row back as an ordinary turn has left it.
    #[inline]
    pub(crate) fn end_turn(&mut self) {
        if let Some(actor) = self.actor.take() {
            let row = self.state.actors.row_mut(actor);
            row.copy_from_slice(self.registers.read(Region::Row.start(), row.len()));
        }
    }

    /// From here to the end of the tick, a handle reads its actor as it stands now.
    pub(crate) fn publish(&mut self) {
        self.scratch.published.refresh(self.state);
        self.actors_are_running = true;
    }

    /// Swaps all that an actor's bot can read, but its own tree, with what it perceives. A second call swaps it back.
    pub(crate) fn swap_with_perceived(&mut self, actor: Actor, perception: &mut Perception) {
        let perceived = if self.actors_are_running { &mut perception.actors } else { &mut self.state.actors };
        let row = perceived.row_mut(actor);
        for &slot in &perception.sheets[actor.ty()].late {
            swap(&mut self.registers[slot], &mut row[slot.index()]);
        }
        for (at, cell) in perception.globals.iter_mut().enumerate() {
            swap(&mut self.registers[Region::Global.start().plus(at)], cell);
        }
        swap(&mut self.state.actors, &mut perception.actors);
        // Nobody writes to perceived rows, so they need no published copy.
        self.actors_are_running = !self.actors_are_running;
        if let Some(shared) = self.program.shared_values {
            self.run(shared);
        }
    }

    /// One cell of an actor's variables; `None` for `none`.
    pub(super) fn field(&self, handle: Cell, cell: Slot) -> Option<Cell> {
        let is_own = self.actor.is_some() && Actor::cell(self.actor) == handle;
        let row = match self.actors_are_running {
            _ if is_own && self.is_starting => return Some(self.registers[cell]),
            true => self.scratch.published.row(handle)?,
            false => self.state.actors.row(Actor::from_cell(handle)?)?,
        };
        if is_own && !self.actors_are_running { Some(self.registers[cell]) } else { row.get(cell.index()).copied() }
    }

    pub(super) fn spawn(&mut self, spawn: &Spawn) -> Result<Actor, Problem> {
        let actor = self.state.actors.create(spawn.ty)?;
        let variables = &self.program.branches[self.program.actor_types[spawn.ty].branch].variables;
        let mut given = std::mem::take(&mut self.scratch.given);
        given.extend(spawn.given.iter().map(|&(variable, slot)| {
            let (mut cells, width) = (Cells::default(), variables[variable].ty.width());
            cells[..width].copy_from_slice(self.registers.read(slot, width));
            (variable, cells)
        }));
        self.vocabulary.spawned(actor);
        if let Some(placement) = spawn.placement {
            let spawner = self.actor.replace(actor);
            if let Err(problem) = self.act(placement) {
                self.problem = problem;
                self.report_failure_at(spawn.site);
            }
            self.actor = spawner;
        }

        // The new actor's starting values need the part of the registers that the spawner is using.
        let row_cells = self.program.actor_types[spawn.ty].cells;
        let borrowed = [(Region::Row.start(), row_cells), (Region::Temporary.start(), self.program.temporary_cells)];
        let (spawner, stream) = (self.actor, self.stream);
        let seed = self.draw(Stream::bits);
        // While actors run they read the published rows, so only a test's changes must be put back for the new one to see.
        if !self.actors_are_running {
            self.stop_acting();
        }
        self.scratch.spawners_cells.clear();
        for (start, count) in borrowed {
            self.scratch.spawners_cells.extend(self.registers.read(start, count));
        }
        self.nested(|machine| machine.start_actor(actor, seed, machine.state.tick + 1, &mut given));
        let (row, temporaries) = self.scratch.spawners_cells.split_at(row_cells);
        self.registers.write(Region::Row.start(), row);
        self.registers.write(Region::Temporary.start(), temporaries);
        (self.actor, self.stream) = (spawner, stream);

        given.clear();
        self.scratch.given = given;
        Ok(actor)
    }

    /// Starts an actor that the host made between two ticks. It joins its sets at once.
    pub(crate) fn start_host_actor(&mut self, actor: Actor, mut given: Vec<Given>) {
        let seed = self.draw(Stream::bits);
        self.start_actor(actor, seed, self.state.tick, &mut given);
        self.state.actors.admit(self.program, |actor| self.state.agenda.admit(actor));
    }

    fn start_actor(&mut self, actor: Actor, seed: u64, first_tick: u64, given: &mut Vec<Given>) {
        let ty = &self.program.actor_types[actor.ty()];
        self.take_up(actor);
        self.stream = Slot::STREAM;
        self.registers[Slot::STREAM] = Cell(seed);
        self.registers[Slot::FIRST_TICK] = Cell(first_tick);
        // A bot draws from a stream of its own, so that the game plays the same with its inputs alone.
        for tree in self.program.branches[ty.branch].children.iter().map(|&tree| &self.program.branches[tree]) {
            if let (BranchKind::Bot(_), Some(stream)) = (tree.kind, tree.stream) {
                self.registers[stream] = Cell(Stream::named(seed, tree.name.as_bytes()).0);
            }
        }
        given.extend(self.state.settings(ty.branch));
        self.is_starting = true;
        self.start_variables(ty.branch, given);
        self.is_starting = false;
        if self.actors_are_running {
            self.scratch.published.add(actor, self.registers.read(Region::Row.start(), ty.cells));
        }
        self.put_back();
    }

    /// Gives one variable what a setting or its starting value gives now, drawing nothing. Says whether that succeeded.
    pub(crate) fn start_again(&mut self, owner: BranchId, position: usize) -> bool {
        let variable = &self.program.branches[owner].variables[position];
        let setting = self.state.settings(owner).find(|(to, _)| *to == position);
        self.registers.write(variable.slot, &setting.unwrap_or_default().1[..variable.ty.width()]);
        setting.is_some() || self.without_drawing(|machine| machine.run(variable.start)) == Outcome::Done
    }

    /// Starts a branch's variables in order. Of two values given for one the earlier counts; one whose starting value
    /// fails stays at zero, which is its type's default.
    #[inline]
    pub(crate) fn start_variables(&mut self, branch: BranchId, given: &[Given]) {
        for (position, variable) in self.program.branches[branch].variables.iter().enumerate() {
            match given.iter().find(|(to, _)| *to == position) {
                Some((_, cells)) => self.registers.write(variable.slot, &cells[..variable.ty.width()]),
                None => self.run_or_fault(variable.start),
            }
        }
    }
}
