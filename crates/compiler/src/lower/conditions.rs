//! Conditions, as jumps.

use fighttree_program::{Cell, Condition, Op, Slot, Type};

use super::Lowerer;
use super::assembler::Label;
use crate::ir::{Comparison, Expr, ExprKind, RecordQuery};

impl Lowerer<'_> {
    /// A condition for the runtime to test.
    pub(super) fn test(&mut self, expr: &Expr) -> Condition {
        self.test_after(expr, |_| {})
    }

    /// As [`Self::test`], with code to run first.
    pub(super) fn test_after(&mut self, expr: &Expr, first: impl FnOnce(&mut Self)) -> Condition {
        let (start, mark, no) = (self.code.here(), self.storage.mark(), self.code.label());
        // A failure only makes it false, but a limit that it runs into is a fault.
        let site = self.site(expr.span);
        let outer = self.code.rescue.site.replace(site);
        first(self);
        self.condition(expr, no);
        self.code.rescue.site = outer;
        self.storage.release(mark);
        let zero = self.zero();
        let simple = match *self.code.since(start) {
            [Op::JumpLess { when: false, a, b, .. }] => Condition::Less(a, b),
            [Op::JumpAtMost { when: false, a, b, .. }] => Condition::AtMost(a, b),
            [Op::JumpSame { when: true, a, b, .. }] if b == zero => Condition::Flag(a),
            _ => {
                self.code.emit(Op::Done);
                self.code.place(no);
                self.code.emit(Op::No);
                return Condition::Code(start);
            }
        };
        self.code.rewind(start);
        simple
    }

    /// Goes on if a condition holds, and to `otherwise` if it does not or if it fails.
    pub(super) fn condition(&mut self, expr: &Expr, otherwise: Label) {
        self.rescued(otherwise, |lowerer| lowerer.jump_if(expr, false, otherwise));
    }

    /// Lowers code whose failures go to `target`. Its temporaries are free again afterwards.
    pub(super) fn rescued(&mut self, target: Label, body: impl FnOnce(&mut Self)) {
        let (outer, mark) = (self.code.rescue.target.replace(target), self.storage.mark());
        body(self);
        self.storage.release(mark);
        self.code.rescue.target = outer;
    }

    /// A `bool` that has no cell of its own, in one.
    pub(super) fn truth(&mut self, expr: &Expr) -> Slot {
        let (to, end) = (self.storage.temporary(1), self.code.label());
        let (no, yes) = (self.zero(), self.constant(Cell(1)));
        self.code.emit(Op::Copy { to, from: no });
        self.jump_if(expr, false, end);
        self.code.emit(Op::Copy { to, from: yes });
        self.code.place(end);
        to
    }

    /// Jumps to `target` if a `bool` is `when`.
    fn jump_if(&mut self, expr: &Expr, when: bool, target: Label) {
        let mark = self.storage.mark();
        self.depth += 1;
        match &expr.kind {
            ExprKind::Not(inner) => self.jump_if(inner, !when, target),
            ExprKind::And(a, b) | ExprKind::Or(a, b) => {
                // The value of `a` that settles the whole.
                let settles = matches!(expr.kind, ExprKind::Or(..));
                let end = self.code.label();
                self.jump_if(a, settles, if settles == when { target } else { end });
                self.jump_if(b, when, target);
                self.code.place(end);
            }
            ExprKind::Compare(comparison, a, b) => self.compare(*comparison, a, b, when, target),
            ExprKind::Is(actor, ty) => {
                let actor = self.value(actor)[0];
                self.code.emit(Op::JumpIs { when, actor, ty: *ty, target });
            }
            ExprKind::Record(RecordQuery::Active, branch) => {
                let op = match self.program.branches[*branch].record {
                    Some(record) => Op::JumpLess { when, a: self.zero(), b: record.copies(), target },
                    None => Op::JumpActive { when, branch: *branch, target },
                };
                self.code.emit(op);
            }
            ExprKind::Let(bindings, body) if !matches!(body.kind, ExprKind::Within(..)) => {
                self.bind(bindings, false);
                self.jump_if(body, when, target);
            }
            ExprKind::Hears { hearing, takes } => self.jump_if_heard(hearing, *takes, when, target),
            _ => {
                let (a, b) = (self.value(expr)[0], self.zero());
                self.code.emit(Op::JumpSame { when: !when, a, b, target });
            }
        }
        self.depth -= 1;
        self.storage.release(mark);
    }

    fn compare(&mut self, comparison: Comparison, left: &Expr, right: &Expr, when: bool, target: Label) {
        let (lefts, rights) = (self.value(left), self.value(right));
        let (a, b, is_equal) = (lefts[0], rights[0], when == (comparison == Comparison::Equal));
        let op = match (comparison, left.ty) {
            (Comparison::Less, _) => Op::JumpLess { when, a, b, target },
            (Comparison::AtMost, _) => Op::JumpAtMost { when, a, b, target },
            (Comparison::Greater, _) => Op::JumpLess { when, a: b, b: a, target },
            (Comparison::AtLeast, _) => Op::JumpAtMost { when, a: b, b: a, target },
            (_, Type::Num(_)) => Op::JumpEqual { when: is_equal, a, b, target },
            (_, Type::Actor(_)) => Op::JumpSameActor { when: is_equal, a, b, target },
            (_, Type::Vec) => {
                let end = self.code.label();
                for (&a, &b) in lefts.iter().zip(rights.iter()).take(2) {
                    self.code.emit(Op::JumpEqual { when: false, a, b, target: if is_equal { end } else { target } });
                }
                self.code.emit(Op::JumpEqual { when: is_equal, a: lefts[2], b: rights[2], target });
                return self.code.place(end);
            }
            _ => Op::JumpSame { when: is_equal, a, b, target },
        };
        self.code.emit(op);
    }
}
