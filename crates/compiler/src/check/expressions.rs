//! Literals and operators.

use fighttree_program::Type;
use fighttree_program::math::Binary;
use fighttree_syntax::TextRange;
use fighttree_syntax::ast::{self, BinaryOp, UnaryOp};

use super::context::Context;
use super::types::unit_of;
use super::{Checker, all, unbracketed};
use crate::diagnostic::complain;
use crate::ir::{Comparison, Expr, ExprKind, Piece};

/// What an expression is, and its type.
pub(super) type Typed = (ExprKind, Type);

/// A literal's value in seconds or degrees.
pub(crate) fn scaled(number: &ast::Number, tick_rate: u32) -> f64 {
    match number.unit() {
        Some(ast::Unit::Milliseconds) => number.value() / 1000.0,
        Some(ast::Unit::Ticks) => number.value() / f64::from(tick_rate),
        _ => number.value(),
    }
}

impl Checker<'_> {
    /// Checks an expression. `hint` is the type that its place wants, which is what gives a bare enum value its own.
    pub(super) fn infer(&mut self, at: &Context, expr: &ast::Expr, hint: Option<Type>) -> Option<Expr> {
        let (kind, ty) = self.nested(at, expr.range(), 1, |checker| checker.infer_kind(at, expr, hint))?;
        if matches!(expr, ast::Expr::Name(_) | ast::Expr::Field(_) | ast::Expr::Call(_) | ast::Expr::Paren(_)) {
            self.note_type(at.span(expr.range()), ty);
        }
        Some(Expr { kind, ty, span: at.span(expr.range()) })
    }

    pub(super) fn condition(&mut self, at: &Context, expr: &ast::Expr) -> Option<Expr> {
        self.expect(at, expr, Type::Bool)
    }

    fn infer_kind(&mut self, at: &Context, expr: &ast::Expr, hint: Option<Type>) -> Option<Typed> {
        match expr {
            ast::Expr::Number(number) => {
                Some((ExprKind::Number(scaled(number, self.game.tick_rate)), Type::Num(unit_of(number))))
            }
            ast::Expr::Bool(flag) => Some((ExprKind::Index(flag.value().into()), Type::Bool)),
            ast::Expr::Text(text) => self.text(at, text),
            ast::Expr::Paren(paren) => self.infer(at, &paren.inner()?, hint).map(|inner| (inner.kind, inner.ty)),
            ast::Expr::Name(name) => self.name(at, name, hint),
            ast::Expr::Field(field) => self.field(at, field),
            ast::Expr::Call(call) => self.call(at, call, hint),
            ast::Expr::Unary(unary) => self.unary(at, unary),
            ast::Expr::Binary(binary) => self.binary(at, binary),
            ast::Expr::Is(is) => {
                let (value, ty) = (self.expect(at, &is.value()?, Type::ACTOR), self.actor_type(at, &is.ty()?));
                Some((ExprKind::Is(value?.into(), ty?), Type::Bool))
            }
            ast::Expr::As(cast) => {
                let (value, ty) = (self.expect(at, &cast.value()?, Type::ACTOR), self.actor_type(at, &cast.ty()?));
                Some((ExprKind::As(value?.into(), ty?), Type::Actor(ty?)))
            }
            ast::Expr::Spawn(spawn) => self.spawn(at, spawn),
            ast::Expr::Lua(lua) => self.lua_value(at, lua, hint),
        }
    }

    fn text(&mut self, at: &Context, text: &ast::Text) -> Option<Typed> {
        let pieces = all(text.pieces().into_iter().map(|piece| match piece {
            ast::Piece::Plain(plain) => Some(Piece::Plain(plain)),
            ast::Piece::Hole(hole) => {
                let value = self.infer(at, &hole.value()?, None)?;
                if hole.decimals().is_some() && value.ty.numbers().is_empty() {
                    let complaint = complain!("{} has no decimals to fix", self.a(value.ty));
                    return self.refuse(at, hole.range(), complaint.help("remove the `:.` and the digits after it"));
                }
                Some(Piece::Value(value, hole.decimals()))
            }
        }));
        Some((ExprKind::Text(pieces?), Type::Text))
    }

    fn unary(&mut self, at: &Context, unary: &ast::Unary) -> Option<Typed> {
        let operand = unary.operand()?;
        if unary.op()? == UnaryOp::Not {
            return Some((ExprKind::Not(self.condition(at, &operand)?.into()), Type::Bool));
        }
        let value = self.infer(at, &operand, None)?;
        if !matches!(value.ty, Type::Num(_) | Type::Vec) {
            let complaint = complain!("`-` needs a `num` or a `vec`, but this is {}", self.a(value.ty));
            let help = if value.ty == Type::Bool { "to turn a `bool` round, write `not`" } else { "remove the `-`" };
            return self.refuse(at, unary.range(), complaint.help(help));
        }
        let (ty, minus_one) = (value.ty, Expr { kind: ExprKind::Number(-1.0), ty: Type::NUM, span: value.span });
        Some((ExprKind::Binary(Binary::Multiply, value.into(), minus_one.into()), ty))
    }

    fn binary(&mut self, at: &Context, binary: &ast::Binary) -> Option<Typed> {
        let (left, op, right) = (binary.left()?, binary.op()?, binary.right()?);
        let comparison = match op {
            BinaryOp::And | BinaryOp::Or => {
                let (a, b) = (self.condition(at, &left), self.condition(at, &right));
                let join = if op == BinaryOp::And { ExprKind::And } else { ExprKind::Or };
                return Some((join(a?.into(), b?.into()), Type::Bool));
            }
            BinaryOp::Equal => return self.equality(at, Comparison::Equal, &left, &right),
            BinaryOp::NotEqual => return self.equality(at, Comparison::NotEqual, &left, &right),
            BinaryOp::Less => Comparison::Less,
            BinaryOp::LessOrEqual => Comparison::AtMost,
            BinaryOp::Greater => Comparison::Greater,
            BinaryOp::GreaterOrEqual => Comparison::AtLeast,
            BinaryOp::Add | BinaryOp::Subtract | BinaryOp::Multiply | BinaryOp::Divide | BinaryOp::Remainder => {
                let (a, b) = (self.infer(at, &left, Some(Type::NUM)), self.infer(at, &right, Some(Type::NUM)));
                return self.arithmetic(at, binary.range(), op, a?, b?);
            }
        };
        let (a, b) = (self.expect(at, &left, Type::NUM), self.expect(at, &right, Type::NUM));
        Some((ExprKind::Compare(comparison, a?.into(), b?.into()), Type::Bool))
    }

    pub(super) fn arithmetic(
        &mut self,
        at: &Context,
        range: TextRange,
        op: BinaryOp,
        a: Expr,
        b: Expr,
    ) -> Option<Typed> {
        let function = match op {
            BinaryOp::Add => Binary::Add,
            BinaryOp::Subtract => Binary::Subtract,
            BinaryOp::Multiply => Binary::Multiply,
            BinaryOp::Divide => Binary::Divide,
            _ => Binary::Remainder,
        };
        let ty = match (a.ty, function, b.ty) {
            (Type::Num(_), _, Type::Num(_)) => Type::NUM,
            (Type::Vec, Binary::Add | Binary::Subtract, Type::Vec)
            | (Type::Vec, Binary::Multiply | Binary::Divide, Type::Num(_))
            | (Type::Num(_), Binary::Multiply, Type::Vec) => Type::Vec,
            (left, _, right) => {
                let complaint = complain!("`{}` does not work on {} and {}", op.as_str(), self.a(left), self.a(right));
                let complaint = match (left, right) {
                    (Type::Text, _) | (_, Type::Text) => {
                        complaint.help("to join texts, fill one in: `\"score {score}\"`")
                    }
                    (Type::Vec, Type::Vec) => complaint.help("for products of two `vec`s there are `dot` and `cross`"),
                    (Type::Actor(_), _) | (_, Type::Actor(_)) => {
                        complaint.help("read a field of the actor, such as `.position`")
                    }
                    (Type::Bool, _) | (_, Type::Bool) => complaint.help("for a number, write `choose(C, 1, 0)`"),
                    _ => complaint,
                };
                return self.refuse(at, range, complaint);
            }
        };
        Some((ExprKind::Binary(function, a.into(), b.into()), ty))
    }

    fn equality(&mut self, at: &Context, comparison: Comparison, left: &ast::Expr, right: &ast::Expr) -> Option<Typed> {
        let (a, b) = self.pair(at, left, right, None)?;
        let (a, b) = (self.refuse_draft(at, left, a)?, self.refuse_draft(at, right, b)?);
        if self.common_type(&a, &b).is_none_or(|ty| ty == Type::Place) {
            let complaint = complain!("{} cannot be compared with {}", self.a(a.ty), self.a(b.ty));
            let places = [(left, a.ty), (right, b.ty)].into_iter().filter(|&(_, ty)| ty == Type::Place);
            let mended: Vec<_> =
                places.map(|(place, _)| format!("`position_of({})`", self.excerpt(at, place.range()))).collect();
            let complaint = match mended.is_empty() || self.find(at, "position_of").is_none() {
                true => complaint,
                false => complaint.help(format!("for where it is, write {}", mended.join(" and "))),
            };
            return self.refuse(at, left.range().cover(right.range()), complaint);
        }
        Some((ExprKind::Compare(comparison, a.into(), b.into()), Type::Bool))
    }

    /// Two values that should be of one type, so that either can give the other a hint.
    pub(super) fn pair(
        &mut self,
        at: &Context,
        a: &ast::Expr,
        b: &ast::Expr,
        hint: Option<Type>,
    ) -> Option<(Expr, Expr)> {
        let needs_hint = |expr: &ast::Expr| match unbracketed(expr.clone()) {
            Some(ast::Expr::Name(name)) => self.find(at, name.text()).is_none(),
            Some(ast::Expr::Lua(_)) => true,
            _ => false,
        };
        let is_swapped = hint.is_none() && needs_hint(a) && !needs_hint(b);
        let (first, second) = if is_swapped { (b, a) } else { (a, b) };
        let first = self.infer(at, first, hint)?;
        let second = self.infer(at, second, hint.or(Some(first.ty)))?;
        Some(if is_swapped { (second, first) } else { (first, second) })
    }
}
