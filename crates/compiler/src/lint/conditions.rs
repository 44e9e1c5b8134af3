//! What a header asks for, in a form that can be compared with another's.

use std::collections::HashMap;

use fighttree_program::{BranchId, BranchKind, Origin};
use index_vec::IndexVec;

use super::Survey;
use crate::ir::walk::{self, Mention};
use crate::ir::{EventSource, Expr, ExprKind, LocalId, Members, Piece, Set, VariableId};

/// The conditions that `and` joins, all of which must hold for this one to.
pub(super) fn terms(condition: &Expr) -> Vec<&Expr> {
    let (mut terms, mut rest) = (Vec::new(), vec![condition]);
    while let Some(next) = rest.pop() {
        match &next.kind {
            ExprKind::And(a, b) => rest.extend([&**b, a]),
            _ => terms.push(next),
        }
    }
    terms
}

/// The `when` and `while` of a header.
#[derive(Default)]
pub(super) struct Demands {
    /// Those of its terms that give the same answer all through a query, sorted. Equal ones have equal numbers.
    pub(super) steady: Vec<usize>,
    /// Whether it has further terms.
    pub(super) has_more: bool,
    /// Whether a term is `false`.
    pub(super) is_impossible: bool,
}

pub(super) fn demands(survey: &Survey) -> IndexVec<BranchId, Demands> {
    let (game, mut shapes) = (survey.game, HashMap::new());
    let mut reader = Reader { survey, is_steady: IndexVec::new() };
    for variable in &game.variables {
        // To a query, a bank's variable may show its starting value, worked out anew at each read.
        let start = variable.start.as_ref().filter(|_| game.branches[variable.owner].kind == BranchKind::Bank);
        reader.is_steady.push(start.is_none_or(|start| reader.shape(start, variable.owner).is_some()));
    }
    let mut all = IndexVec::new();
    for (id, branch) in game.branches.iter_enumerated() {
        let mut demands = Demands::default();
        for term in branch.header.when.iter().chain(&branch.header.while_).flat_map(terms) {
            match (&term.kind, reader.shape(term, id)) {
                (&ExprKind::Index(value), _) if survey.is_spelt_out(term) => demands.is_impossible |= value == 0,
                (ExprKind::Index(_), _) | (_, None) => demands.has_more = true,
                (_, Some(shape)) => {
                    let next = shapes.len();
                    demands.steady.push(*shapes.entry(shape).or_insert(next));
                }
            }
        }
        demands.steady.sort_unstable();
        demands.steady.dedup();
        all.push(demands);
    }
    all
}

struct Reader<'a> {
    survey: &'a Survey<'a>,
    is_steady: IndexVec<VariableId, bool>,
}

impl Reader<'_> {
    /// A text that two expressions share only if they give the same; `None` if two readings may differ.
    fn shape(&self, expr: &Expr, header: BranchId) -> Option<String> {
        let mut locals = HashMap::new();
        let mut local = |id: LocalId| {
            let next = locals.len();
            *locals.entry(id).or_insert(next)
        };
        let mark = |mention| match mention {
            Mention::Expr(expr) => Some(format!("{:?} {};", expr.ty.width(), self.mark(expr, header, &mut local)?)),
            Mention::Argument(id, _) => Some(format!("argument {};", local(id))),
            Mention::Call(call) => {
                let word = &self.survey.game.externs[call.word];
                let positions: Vec<_> = call.arguments.iter().map(|(position, _)| position).collect();
                (word.word.origin != Origin::Game && !word.traits.random)
                    .then(|| format!("{:?} {positions:?};", call.word))
            }
            Mention::Action(_) | Mention::Hearing(_) | Mention::Script(_) => None,
        };
        walk::expr(expr).into_iter().map(mark).collect()
    }

    /// All of an expression but its operands, with enough to tell how many it has.
    fn mark(&self, expr: &Expr, header: BranchId, local: &mut impl FnMut(LocalId) -> usize) -> Option<String> {
        use ExprKind as E;
        let mut set = |members: &Members| {
            let of = if let Set::Actors(ty) = members.set { Some(ty) } else { None };
            format!("{of:?} {} {}", local(members.member), members.filter.is_some())
        };
        let detail = match &expr.kind {
            E::Default | E::Now | E::This | E::Vector(_) | E::Place(_) | E::Normalize(_) | E::Ask(_) => String::new(),
            E::Not(_) | E::And(..) | E::Or(..) | E::Choose(_) => String::new(),
            E::Event(EventSource::Branch(id), cell) if *id == header => format!("own {cell}"),
            E::Variable(id) if self.is_steady.get(*id) != Some(&true) => return None,
            E::Number(_) | E::Index(_) | E::Elapsed(_) | E::Variable(_) | E::Event(..) | E::Record(..) => {
                format!("{:?}", expr.kind)
            }
            E::Text(pieces) => match pieces.as_slice() {
                [] | [Piece::Plain(_)] => format!("{pieces:?}"),
                _ => return None,
            },
            E::Local(id) => local(*id).to_string(),
            E::Field(_, variable) => format!("{variable:?}"),
            E::Axis(_, axis) => axis.to_string(),
            E::Unary(function, _) => format!("{function:?}"),
            E::Binary(function, ..) => format!("{function:?}"),
            E::Compare(comparison, ..) => format!("{comparison:?}"),
            E::Is(_, ty) | E::As(_, ty) => format!("{ty:?}"),
            E::Let(arguments, _) => arguments.len().to_string(),
            E::Count(members) | E::Pick(members, Some(_)) => set(members),
            _ => return None,
        };
        Some(format!("{:?} {detail}", std::mem::discriminant(&expr.kind)))
    }
}
