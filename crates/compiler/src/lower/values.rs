//! Expressions, as the cells that hold their values.

use fighttree_program::math::Binary;
use fighttree_program::{Cell, Field, Op, Piece, Reason, Slot, Spawn, Type};

use super::Lowerer;
use super::storage::Operand;
use crate::diagnostic::complain;
use crate::ir::{self, Arguments, Expr, ExprKind, RecordQuery, WordCall};
use crate::limits;

impl Lowerer<'_> {
    /// The cells may be a variable's own, so they must be read before anything is assigned.
    pub(super) fn value(&mut self, expr: &Expr) -> Operand {
        // The checker has bounded the depth, but for the starting values that a header pastes in.
        if self.depth > 2 * limits::NESTING {
            self.overflow(expr.span, complain!("this header reads too long a chain of starting values"));
        }
        self.require_room(expr.span);
        if self.has_overflowed {
            return self.default(expr.ty);
        }
        self.depth += 1;
        let value = limits::with_stack(|| self.value_of_kind(expr));
        self.depth -= 1;
        value
    }

    pub(super) fn default(&mut self, ty: Type) -> Operand {
        std::iter::repeat_n(self.zero(), ty.width()).collect()
    }

    fn value_of_kind(&mut self, expr: &Expr) -> Operand {
        match &expr.kind {
            ExprKind::Default => self.default(expr.ty),
            ExprKind::Number(number) => self.number(*number).into(),
            ExprKind::Index(index) => self.constant(Cell((*index).into())).into(),
            ExprKind::Text(pieces) => self.filled_text(pieces).into(),

            ExprKind::Now => Slot::NOW.into(),
            ExprKind::Elapsed(branch) => self.elapsed(*branch).into(),
            ExprKind::This => Slot::SELF.into(),
            ExprKind::Variable(id) => self.variable(*id),
            ExprKind::Local(id) => self.locals[*id],
            ExprKind::Field(actor, id) => self.field(actor, *id),
            ExprKind::Event(source, cell) => self.event_field(*source, *cell, expr.ty.width()),
            ExprKind::Record(query @ (RecordQuery::Runs | RecordQuery::Since), branch) => {
                self.record(*query, *branch).into()
            }

            ExprKind::Vector(axes) => axes.iter().map(|axis| self.value(axis)[0]).collect(),
            ExprKind::Axis(vector, axis) => self.value(vector)[*axis].into(),
            ExprKind::Place(inner) => match *self.value(inner) {
                [actor] => [actor, self.zero(), self.zero(), self.zero()].into_iter().collect(),
                ref point => std::iter::once(self.constant(Type::POINT)).chain(point.iter().copied()).collect(),
            },
            ExprKind::Unary(function, x) => {
                let x = self.value(x)[0];
                self.unary(*function, x).into()
            }
            ExprKind::Binary(function, a, b) => self.on_each_axis(*function, a, b),
            ExprKind::Normalize(vector) => self.normalize(vector),
            ExprKind::Random(low, high) => {
                let (low, high) = (self.value(low)[0], self.value(high)[0]);
                let (span, drawn) = (self.binary(Binary::Subtract, high, low), self.draw());
                let part = self.binary(Binary::Multiply, span, drawn);
                self.binary(Binary::Add, low, part).into()
            }

            ExprKind::As(actor, ty) => {
                let (actor, target) = (self.value(actor)[0], self.code.label());
                self.code.emit(Op::JumpIs { when: true, actor, ty: *ty, target });
                self.code.emit(Op::Fail { reason: Reason::NotA(*ty) });
                self.code.place(target);
                actor.into()
            }
            ExprKind::Choose(parts) => self.choose(parts, expr.ty.width()),
            ExprKind::Let(bindings, body) => {
                self.bind(bindings, matches!(body.kind, ExprKind::Within(..)));
                self.value(body)
            }
            ExprKind::Count(members) => self.count(members).into(),
            ExprKind::Pick(members, by) => self.pick(members, by.as_deref(), expr.ty.width()),
            ExprKind::Ask(call) => Operand::run(self.ask(call, expr.ty.width()), expr.ty.width()),
            ExprKind::Spawn(spawn) => self.spawn(spawn, expr).into(),
            ExprKind::Lua(script) => self.script(script, Some(expr.ty)),
            ExprKind::Within(actor, cases) => self.within(actor, cases, expr.ty.width()),
            ExprKind::Noted(inner) => self.noted(inner),

            ExprKind::Record(RecordQuery::Active, _)
            | ExprKind::Not(_)
            | ExprKind::And(..)
            | ExprKind::Or(..)
            | ExprKind::Compare(..)
            | ExprKind::Is(..)
            | ExprKind::Hears { .. } => self.truth(expr).into(),
        }
    }

    /// A formula's arguments. With `are_copied` they outlast a change of row.
    pub(super) fn bind(&mut self, bindings: &[(ir::LocalId, Expr)], are_copied: bool) {
        for (local, argument) in bindings {
            let mut value = self.value(argument);
            if are_copied {
                let to = self.storage.temporary(value.len());
                value = self.copy(to, value);
            }
            self.locals[*local] = value;
        }
    }

    pub(super) fn copy(&mut self, to: Slot, value: Operand) -> Operand {
        for (offset, &from) in value.iter().enumerate() {
            self.code.emit(Op::Copy { to: to.plus(offset), from });
        }
        Operand::run(to, value.len())
    }

    /// The first cell of a value whose cells lie side by side.
    pub(super) fn gather(&mut self, value: Operand) -> Slot {
        if value.is_run() {
            return value[0];
        }
        let to = self.storage.temporary(value.len());
        self.copy(to, value)[0]
    }

    /// Copies a value to cells that nothing reads if this fails, which it does on a number that is not finite.
    pub(super) fn pass(&mut self, to: Slot, value: Operand, ty: Type) {
        for (offset, &from) in value.iter().enumerate() {
            let (to, is_finite) =
                (to.plus(offset), self.storage.known_value(from).is_some_and(|cell| cell.num().is_finite()));
            self.code.emit(if ty.numbers().contains(&offset) && !is_finite {
                Op::Store { to, from }
            } else {
                Op::Copy { to, from }
            });
        }
    }

    /// As [`Self::pass`], to a variable: all of it is written or none, and the value may be made of its own axes.
    pub(super) fn store(&mut self, to: Slot, value: Operand, ty: Type) {
        if value.len() == 1 {
            return self.pass(to, value, ty);
        }
        let checked = self.storage.temporary(value.len());
        self.pass(checked, value, ty);
        self.copy(to, Operand::run(checked, value.len()));
    }

    /// Passes arguments, in the order they are read, to the cells of their fields from `first` on.
    pub(super) fn pass_all<'e>(
        &mut self,
        first: Slot,
        fields: &[Field],
        arguments: impl IntoIterator<Item = &'e (usize, Expr)>,
    ) {
        for (position, argument) in arguments {
            let mark = self.storage.mark();
            let value = self.value(argument);
            self.pass(first.plus(fields[*position].offset), value, fields[*position].ty);
            self.storage.release(mark);
        }
    }

    /// Passes a word's arguments to temporaries, and gives the first.
    pub(super) fn arguments(&mut self, call: &WordCall) -> Slot {
        let fields = &self.game.externs[call.word].word.arguments;
        let first = self.storage.temporary(Field::width(fields));
        self.pass_all(first, fields, &call.arguments);
        first
    }

    pub(super) fn ask(&mut self, call: &WordCall, width: usize) -> Slot {
        let (result, mark) = (self.storage.temporary(width), self.storage.mark());
        let arguments = self.arguments(call);
        let call = self.add_call(call.word, arguments, result);
        self.code.emit(Op::Ask { call });
        self.storage.release(mark);
        result
    }

    fn spawn(&mut self, spawn: &ir::Spawn, expr: &Expr) -> Slot {
        let given = self.given(&spawn.given);
        let placement = spawn.placement.as_ref().map(|call| {
            let arguments = self.arguments(call);
            self.add_call(call.word, arguments, arguments)
        });
        let spawn = Spawn { ty: spawn.ty, given, placement, site: self.site(expr.span) };
        let to = self.storage.temporary(1);
        self.code.emit(Op::Spawn { to, spawn: self.program.spawns.push(spawn) });
        to
    }

    fn given(&mut self, given: &Arguments) -> Vec<(usize, Slot)> {
        let pass = |(position, argument): &(usize, Expr)| {
            let (to, value) = (self.storage.temporary(argument.ty.width()), self.value(argument));
            self.pass(to, value, argument.ty);
            (*position, to)
        };
        given.iter().map(pass).collect()
    }

    fn filled_text(&mut self, pieces: &[ir::Piece]) -> Slot {
        let plain = match pieces {
            [] => Some(""),
            [ir::Piece::Plain(text)] => Some(text.as_str()),
            _ => None,
        };
        if let Some(text) = plain {
            let text = self.text(text);
            return self.constant(Cell(text.raw().into()));
        }
        let piece = |piece: &ir::Piece| match piece {
            ir::Piece::Plain(text) => Piece::Text(self.text(text)),
            ir::Piece::Value(expr, decimals) => {
                let value = self.value(expr);
                Piece::Value { slot: self.gather(value), ty: expr.ty, decimals: *decimals }
            }
        };
        let template = pieces.iter().map(piece).collect();
        let to = self.storage.temporary(1);
        self.code.emit(Op::Format { to, template: self.program.templates.push(template) });
        to
    }

    fn choose(&mut self, [condition, yes, no]: &[Expr; 3], width: usize) -> Operand {
        let (to, otherwise, end) = (self.storage.temporary(width), self.code.label(), self.code.label());
        self.condition(condition, otherwise);
        self.value_into(to, yes);
        self.code.jump(end);
        self.code.place(otherwise);
        self.value_into(to, no);
        self.code.place(end);
        Operand::run(to, width)
    }

    pub(super) fn value_into(&mut self, to: Slot, expr: &Expr) {
        let mark = self.storage.mark();
        let value = self.value(expr);
        self.copy(to, value);
        self.storage.release(mark);
    }

    pub(super) fn draw(&mut self) -> Slot {
        let to = self.storage.temporary(1);
        self.code.emit(Op::Random { to });
        to
    }
}
