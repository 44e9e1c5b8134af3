//! `interrupts`: putting active branches aside, and taking them up again.
//!
//! Sibling branches share their cells, so what is put aside is moved out of the row into a list: the innermost
//! branch, how many branches stayed active, the tick, and then the cells of their frames.

use fighttree_program::{Branch, BranchId, Cell, Op, Program, Slot};

use super::Turn;
use crate::{Decision, Observer};

/// What one such list says.
pub(crate) struct Stash<'a> {
    /// Outermost first.
    pub(crate) branches: &'a [BranchId],
    /// How many branches above them stayed active.
    pub(crate) kept: usize,
    /// The tick on which they were put aside.
    pub(crate) since: u64,
    pub(crate) cells: &'a [Cell],
}

impl<'a> Stash<'a> {
    pub(crate) fn read(program: &'a Program, list: &'a [Cell]) -> Option<Self> {
        let &[innermost, Cell(kept), Cell(since), ref cells @ ..] = list else { return None };
        let chain = &program.branches[BranchId::from_raw(innermost.0 as u32)].chain;
        Some(Self { branches: &chain[kept as usize..], kept: kept as usize, since, cells })
    }
}

impl<O: Observer + ?Sized> Turn<'_, '_, O> {
    /// Switches to a node that `interrupts`. If such a node is running, the new one takes over what that put aside.
    pub(super) fn interrupt(&mut self, node: &Branch, aside: Slot) {
        let position = node.position;
        if let Some(running) = self.running(position)
            && self.branch(running).aside.is_some()
            && !self.take_up_what_was_put_aside(self.branch(running))
        {
            self.leave(running);
        }
        let kept = self.shared_depth(node);
        let mut list = Cell::ZERO;
        if kept > 0 && self.running(position).is_some() {
            for &id in self.active(position)[kept..].iter().rev() {
                self.pause(self.branch(id));
                self.tell(Decision::PutAside(id));
            }
            list = self.stash(position, kept);
        }
        self.leave_down_to(position, kept);
        self.enter_down_from(node, kept);
        self.machine.registers[aside] = list;
    }

    /// Leaves the running node for what it put aside, if it put anything aside.
    pub(super) fn take_up_what_was_put_aside(&mut self, node: &Branch) -> bool {
        let list = node.aside.map_or(Cell::ZERO, |aside| self.machine.registers.take(aside));
        if list == Cell::ZERO {
            return false;
        }
        let kept = self.kept_depth(list);
        self.leave_down_to(node.position, kept);
        self.unstash(node.position, list);
        for &id in &self.active(node.position)[kept..] {
            self.tell(Decision::TakenUp(id));
        }
        true
    }

    /// The node that put these branches aside has been left for something else, so they are left too.
    pub(super) fn leave_what_was_put_aside(&mut self, position: Slot, list: Cell) {
        let kept = self.kept_depth(list);
        let nodes_banks = (self.active(position).len() > kept).then(|| self.stash(position, kept));
        self.unstash(position, list);
        self.leave_down_to(position, kept);
        if let Some(banks) = nodes_banks {
            self.unstash(position, banks);
        }
    }

    /// Takes back the effects of a branch's lasting words and `keep`s. Each starts afresh when it is next carried on.
    fn pause(&mut self, branch: &Branch) {
        for run in branch.runs() {
            if let Some(at) = self.machine.suspension(run)
                && let Op::Suspend { on_pause, .. } = self.machine.program.code[at]
            {
                self.machine.run(on_pause);
            }
        }
    }

    fn kept_depth(&self, list: Cell) -> usize {
        self.machine.state.shelf.read(list)[1].0 as usize
    }

    /// Moves the active branches below the first `kept` into a new list. There is at least one of either.
    pub(crate) fn stash(&mut self, position: Slot, kept: usize) -> Cell {
        let active = self.active(position);
        for record in active[kept..].iter().filter_map(|&id| self.machine.program.branches[id].record) {
            self.count_departure(record);
        }
        let start = self.branch(active[kept]).frame.start;
        let count = self.branch(active[active.len() - 1]).frame.end.index() - start.index();
        let (state, registers) = (&mut *self.machine.state, &mut self.machine.registers);
        let (list, head) = (state.shelf.create(), [registers[position], Cell(kept as u64), Cell(state.tick)]);
        state.shelf.edit(list, |cells| cells.extend(head.iter().chain(registers.read(start, count))));
        registers.clear(start, count);
        registers[position] = Cell(active[kept - 1].raw().into());
        list
    }

    /// Moves branches back from a list, as old as they were when they went into it.
    fn unstash(&mut self, position: Slot, list: Cell) {
        let (program, state) = (self.machine.program, &mut *self.machine.state);
        let Some(Stash { branches, kept, since, cells }) = Stash::read(program, state.shelf.read(list)) else { return };
        let (innermost, away) = (branches[branches.len() - 1], state.tick - since);
        self.machine.registers[position] = Cell(innermost.raw().into());
        self.machine.registers.write(program.branches[branches[0]].frame.start, cells);
        state.shelf.free(list);
        for branch in program.branches[innermost].chain[kept..].iter().map(|&id| &program.branches[id]) {
            self.machine.registers[branch.entered].0 += away;
            if let Some(record) = branch.record {
                self.count_arrival(record);
            }
        }
    }
}
