//! Going through the members of a set.

use fighttree_program::{Op, Reason, Slot};

use super::Lowerer;
use super::assembler::Label;
use super::storage::Operand;
use crate::ir::{Expr, Members, Set};

impl Lowerer<'_> {
    /// Runs `body`, which cannot fail or last, for each member that passes. It may jump to the label to skip the rest.
    ///
    /// `before` runs once nothing more can fail.
    pub(super) fn for_each_member(
        &mut self,
        members: &Members,
        before: impl FnOnce(&mut Self),
        body: impl FnOnce(&mut Self, Operand, Label),
    ) {
        let (mark, width) = (self.storage.mark(), self.game.locals[members.member].width());
        let (to, cursor, target) = (self.storage.temporary(width), self.storage.temporary(1), self.code.label());
        let (next, list) = match &members.set {
            Set::Actors(ty) => (Op::NextActor { to, cursor, ty: *ty, target }, None),
            Set::Word(call) => {
                let list = self.ask(call, 1);
                (Op::NextItem { to, cursor, list, width: width as u8, target }, Some(list))
            }
        };
        before(self);
        self.clear(cursor);
        let again = self.code.label_here();
        self.code.emit(next);
        self.locals[members.member] = Operand::run(to, width);
        if let Some(filter) = &members.filter {
            self.condition(filter, again);
        }
        body(self, Operand::run(to, width), again);
        self.code.jump(again);
        self.code.place(target);
        if let Some(list) = list {
            self.code.emit(Op::FreeList { list });
        }
        self.storage.release(mark);
    }

    pub(super) fn clear(&mut self, to: Slot) {
        let from = self.zero();
        self.code.emit(Op::Copy { to, from });
    }

    pub(super) fn increment(&mut self, counter: Slot) {
        let one = self.number(1.0);
        self.code.emit(Op::Add { stores: false, to: counter, a: counter, b: one });
    }

    pub(super) fn count(&mut self, members: &Members) -> Slot {
        let count = self.storage.temporary(1);
        self.for_each_member(members, |lowerer| lowerer.clear(count), |lowerer, _, _| lowerer.increment(count));
        count
    }

    pub(super) fn pick(&mut self, members: &Members, by: Option<&Expr>, width: usize) -> Operand {
        let (picked, seen, best) =
            (self.storage.temporary(width), self.storage.temporary(1), self.storage.temporary(1));
        let (zero, one) = (self.zero(), self.number(1.0));
        let consider = |lowerer: &mut Self, member, skip| {
            match by {
                Some(by) => lowerer.rescued(skip, |lowerer| {
                    let (score, take) = (lowerer.value(by)[0], lowerer.code.label());
                    lowerer.code.emit(Op::JumpEqual { when: false, a: score, b: score, target: skip });
                    lowerer.code.emit(Op::JumpSame { when: true, a: seen, b: zero, target: take });
                    lowerer.code.emit(Op::JumpLess { when: false, a: best, b: score, target: skip });
                    lowerer.code.place(take);
                    lowerer.code.emit(Op::Copy { to: best, from: score });
                    lowerer.increment(seen);
                }),
                // The nth member takes over with a chance of 1 in n, which in the end gives each the same.
                None => {
                    lowerer.increment(seen);
                    let drawn = lowerer.draw();
                    lowerer.code.emit(Op::Multiply { stores: false, to: drawn, a: drawn, b: seen });
                    lowerer.code.emit(Op::JumpLess { when: false, a: drawn, b: one, target: skip });
                }
            }
            lowerer.copy(picked, member);
        };
        self.for_each_member(members, |lowerer| lowerer.clear(seen), consider);
        let found = self.code.label();
        self.code.emit(Op::JumpSame { when: false, a: seen, b: zero, target: found });
        self.code.emit(Op::Fail { reason: Reason::NothingPicked });
        self.code.place(found);
        Operand::run(picked, width)
    }
}
