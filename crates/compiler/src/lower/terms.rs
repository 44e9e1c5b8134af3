//! Lowers a condition a second time, part by part, for an observer that asks for the value of each.

use fighttree_program::{Clause, Computed, Form, Origin, Slot, Term};

use super::Lowerer;
use crate::ir::walk::{self, Mention};
use crate::ir::{Expr, ExprKind, LocalId};

/// The arguments of the formulas around a part, outermost first.
type Bindings<'e> = Vec<&'e [(LocalId, Expr)]>;

/// Each part of a formula works out the formula's arguments again, so only so many formulas deep are taken apart.
const FORMULAS_OPENED: usize = 2;

impl Lowerer<'_> {
    /// Gives the branch being lowered a term for one of its clauses.
    pub(super) fn add_term(&mut self, clause: Clause, expr: Option<&Expr>) {
        if let Some(expr) = expr {
            let term = self.term(expr, &mut Bindings::new(), 1);
            self.program.branches[self.home].terms.push((clause, term));
        }
    }

    fn term<'e>(&mut self, expr: &'e Expr, bindings: &mut Bindings<'e>, depth: usize) -> Term {
        let mut text = self.sources.quote(expr.span);
        let (form, operands): (_, Vec<&Expr>) = match &expr.kind {
            _ if depth == Term::DEPTH => return self.leaf(text, expr, bindings),
            ExprKind::Not(inner) => (Form::Not, vec![inner]),
            ExprKind::And(..) => (Form::And, chained(expr)),
            ExprKind::Or(..) => (Form::Or, chained(expr)),
            ExprKind::Compare(comparison, a, b) => (Form::Compare(*comparison), vec![a, b]),
            ExprKind::Let(arguments, body)
                if bindings.len() < FORMULAS_OPENED && self.sources.origin(body.span.file) == Origin::Game =>
            {
                bindings.push(arguments);
                let body = self.term(body, bindings, depth);
                bindings.pop();
                let text = if body.parts.is_empty() { text } else { format!("{text}: {}", body.text) };
                return Term { text, ..body };
            }
            _ => return self.leaf(text, expr, bindings),
        };
        // A formula without arguments has been pasted in under its name, which does not show the operator.
        if let (Form::Compare(_), [a, b]) = (form, operands.as_slice())
            && !expr.span.holds(a.span)
        {
            text = format!("{text}: {}", self.sources.quote(a.span.cover(b.span)));
        }
        let parts = operands.into_iter().map(|operand| self.term(operand, bindings, depth + 1)).collect();
        Term { text, form, parts }
    }

    fn leaf(&mut self, text: String, expr: &Expr, bindings: &Bindings) -> Term {
        let mut result = Slot::NOW;
        let code = self.routine(expr.span, |lowerer| {
            bindings.iter().for_each(|arguments| lowerer.bind(arguments, false));
            let value = lowerer.value(expr);
            result = lowerer.gather(value);
        });
        let read = bindings.iter().flat_map(|arguments| arguments.iter().map(|(_, value)| value)).chain([expr]);
        let needs_event = read
            .flat_map(walk::expr)
            .any(|mention| matches!(mention, Mention::Expr(Expr { kind: ExprKind::Event(..), .. })));
        let is_named = text.starts_with(|first: char| first.is_alphabetic() || first == '_');
        let is_literal = match expr.kind {
            ExprKind::Default | ExprKind::Index(_) => true,
            ExprKind::Text(_) => !is_named,
            _ => expr.constant().is_some() && !is_named,
        };
        let form = Form::Value { code: Computed { code, result }, ty: expr.ty, is_literal, needs_event };
        Term { text, form, parts: Vec::new() }
    }
}

/// The operands of `a and b and c`, or of the same with `or`.
fn chained(whole: &Expr) -> Vec<&Expr> {
    let (mut operands, mut left) = (Vec::new(), whole);
    while let (ExprKind::And(..), ExprKind::And(a, b)) | (ExprKind::Or(..), ExprKind::Or(a, b)) = (&whole.kind, &left.kind)
        // A formula stays one part, under its name.
        && (operands.is_empty() || left.span.holds(a.span))
    {
        operands.push(&**b);
        left = a;
    }
    operands.push(left);
    operands.reverse();
    operands
}
