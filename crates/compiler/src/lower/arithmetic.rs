//! Arithmetic. What is known now is worked out now, and what is the same for all actors once a tick.

use fighttree_program::math::{Binary, Unary};
use fighttree_program::{Op, Region, Slot};

use super::storage::Operand;
use super::{Arithmetic, Lowerer, Mode};
use crate::ir::Expr;

/// How many values may be worked out once a tick for all actors. Each costs a little, whether or not any actor reads it.
const SHARED_VALUES: usize = 256;

impl Lowerer<'_> {
    pub(super) fn on_each_axis(&mut self, function: Binary, a: &Expr, b: &Expr) -> Operand {
        let mark = self.storage.mark();
        let (a, b) = (self.value(a), self.value(b));
        let width = a.len().max(b.len());
        if width == 1 {
            self.storage.release(mark);
        }
        (0..width).map(|axis| self.binary(function, a[axis % a.len()], b[axis % b.len()])).collect()
    }

    pub(super) fn normalize(&mut self, vector: &Expr) -> Operand {
        let vector = self.value(vector);
        let squares: Operand = vector.iter().map(|&axis| self.binary(Binary::Multiply, axis, axis)).collect();
        let sum = squares[1..].iter().fold(squares[0], |sum, &square| self.binary(Binary::Add, sum, square));
        let length = self.unary(Unary::Sqrt, sum);
        let divisor = self.unary(Unary::Divisor, length);
        vector.iter().map(|&axis| self.binary(Binary::Divide, axis, divisor)).collect()
    }

    pub(super) fn unary(&mut self, function: Unary, x: Slot) -> Slot {
        match self.storage.known_value(x) {
            Some(x) => self.number(function.apply(x.num())),
            None => self.arithmetic(Arithmetic::Unary(function, x), &[x], |to| Op::Unary { function, to, x }),
        }
    }

    pub(super) fn binary(&mut self, function: Binary, a: Slot, b: Slot) -> Slot {
        if let (Some(a), Some(b)) = (self.storage.known_value(a), self.storage.known_value(b)) {
            return self.number(function.apply(a.num(), b.num()));
        }
        self.arithmetic(Arithmetic::Binary(function, a, b), &[a, b], |to| match function {
            Binary::Add => Op::Add { stores: false, to, a, b },
            Binary::Subtract => Op::Subtract { stores: false, to, a, b },
            Binary::Multiply => Op::Multiply { stores: false, to, a, b },
            Binary::Remainder => Op::Remainder { stores: false, to, a, b },
            _ => Op::Binary { function, to, a, b },
        })
    }

    fn arithmetic(&mut self, key: Arithmetic, operands: &[Slot], op: impl FnOnce(Slot) -> Op) -> Slot {
        // Nothing outside its own row and the temporaries changes while actors run.
        let is_shared = operands.iter().all(|&slot| slot >= Region::Global.start())
            && self.mode != Mode::Spawn
            && self.runs_in_actor();
        if is_shared && let Some(&known) = self.shared_results.get(&key) {
            return known;
        }
        if is_shared && self.shared.len() < SHARED_VALUES {
            let to = self.storage.shared();
            self.shared.push(op(to));
            self.shared_results.insert(key, to);
            return to;
        }
        let to = self.storage.temporary(1);
        self.code.emit(op(to));
        to
    }
}
