//! Reading state: variables, fields, events and times.

use fighttree_program::{ActorTypeId, BranchId, BranchKind, Cell, Op, Slot};

use super::storage::Operand;
use super::{Lowerer, Mode};
use crate::ir::{EventSource, Expr, RecordQuery, VariableId};

impl Lowerer<'_> {
    pub(super) fn variable(&mut self, id: VariableId) -> Operand {
        let variable = &self.game.variables[id];
        let own = Operand::run(self.variables[id], variable.ty.width());
        if self.mode != Mode::Header || self.game.branches[variable.owner].kind != BranchKind::Bank {
            return own;
        }
        // To a query, a bank that is not active shows its starting values, and the default for one that fails.
        let to = self.storage.temporary(own.len());
        let (unsettled, failed, end) = (self.code.label(), self.code.label(), self.code.label());
        self.code.emit(Op::JumpSettled { when: false, bank: variable.owner, target: unsettled });
        self.copy(to, own);
        self.code.jump(end);
        self.code.place(unsettled);
        if let Some(start) = &variable.start {
            self.rescued(failed, |lowerer| {
                let value = lowerer.value(start);
                lowerer.pass(to, value, variable.ty);
            });
            self.code.jump(end);
        }
        self.code.place(failed);
        let default = self.default(variable.ty);
        let value = self.copy(to, default);
        self.code.place(end);
        value
    }

    pub(super) fn field(&mut self, actor: &Expr, id: VariableId) -> Operand {
        let (variable, first) = (&self.game.variables[id], self.variables[id]);
        let width = variable.ty.width();
        if self.runs_in_actor() {
            self.fields_read.insert(id);
        }
        let (actor, to, name) = (self.value(actor)[0], self.storage.temporary(width), self.text(&variable.name));
        for offset in 0..width {
            self.code.emit(Op::Field { to: to.plus(offset), actor, cell: first.plus(offset), name });
        }
        Operand::run(to, width)
    }

    /// Has each actor type publish its row as far as others read it. Lua may read any name in it from any actor.
    pub(super) fn publish_what_is_read(&mut self) {
        let game = self.game;
        for (ty, declared) in self.program.actor_types.iter_mut().zip(&game.actor_types).skip(1) {
            let variables = |ty: ActorTypeId| &game.branches[game.actor_types[ty].branch].variables;
            let lineage = declared.ancestry.iter().filter(|&&each| each != ActorTypeId::ANY);
            let read = lineage
                .flat_map(|&each| variables(each))
                .filter(|&&id| self.fields_read.contains(&id) || self.lua_names.contains(&game.variables[id].name));
            let ends = read.map(|&id| self.variables[id].index() + game.variables[id].ty.width());
            ty.published_cells = ends.max().unwrap_or(0);
        }
    }

    pub(super) fn runs_in_actor(&self) -> bool {
        self.game.branches[self.game.owner(self.home)].kind == BranchKind::Actor
    }

    pub(super) fn event_field(&mut self, source: EventSource, cell: usize, width: usize) -> Operand {
        let first = match source {
            EventSource::Heard(local) => self.locals[local][0].plus(cell),
            EventSource::Branch(branch) if self.mode == Mode::Header => {
                let to = self.storage.temporary(width);
                for offset in 0..width {
                    self.code.emit(Op::Tried { to: to.plus(offset), branch, offset: (cell + offset) as u16 });
                }
                to
            }
            EventSource::Branch(branch) => self.program.branches[branch].on.map_or(Slot::NOW, |on| on.kept).plus(cell),
        };
        Operand::run(first, width)
    }

    pub(super) fn elapsed(&mut self, id: BranchId) -> Slot {
        let (branch, zero) = (&self.program.branches[id], self.storage.constant(Cell::ZERO));
        let may_be_inactive = match branch.kind {
            BranchKind::Filter => return zero,
            BranchKind::Node if id != self.home => return zero,
            BranchKind::Bank | BranchKind::Node => self.mode == Mode::Header,
            _ => false,
        };
        let (to, entered, end) = (self.storage.temporary(1), branch.entered, self.code.label());
        if may_be_inactive {
            self.code.emit(Op::Copy { to, from: zero });
            self.code.emit(Op::JumpActive { when: false, branch: id, target: end });
        }
        self.code.emit(Op::Elapsed { to, entered });
        self.code.place(end);
        to
    }

    pub(super) fn record(&mut self, query: RecordQuery, branch: BranchId) -> Slot {
        let Some(record) = self.program.branches[branch].record else { return self.zero() };
        if query == RecordQuery::Runs {
            return record.runs();
        }
        let to = self.storage.temporary(1);
        self.code.emit(Op::Since { to, record });
        to
    }
}
