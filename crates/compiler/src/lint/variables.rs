//! Variables that nothing reads, and a `self` that is nobody.

use std::collections::{HashMap, HashSet};

use fighttree_program::{ActorTypeId, BranchKind, Type};
use fighttree_syntax::ast;
use index_vec::IndexVec;

use super::Survey;
use super::findings::Findings;
use crate::diagnostic::complain;
use crate::ir::walk::{self, Mention};
use crate::ir::{Action, ActionKind, Expr, ExprKind, Game, Target, VariableId};
use crate::source::Span;

pub(super) fn check(survey: &Survey, findings: &mut Findings) {
    let (game, has_host) = (survey.game, survey.has_host());
    let originals = originals(game);
    let reads = count_reads(survey, &originals);
    let is_read = |target| reads.get(&target).is_some_and(|&count| count > 0);
    for (id, variable) in game.variables.iter_enumerated() {
        let shows = matches!(game.branches[variable.owner].kind, BranchKind::Game | BranchKind::Actor);
        if is_read(Target::Variable(originals[id])) || (has_host && shows && !variable.is_param) {
            findings.clear(name(survey, variable.span));
        } else if originals[id] == id {
            unread(survey, variable.span, variable.is_param, findings);
        }
    }
    for mention in survey.all_mentions() {
        match mention {
            // A name for what is spawned says what it is there for, also if nothing uses it.
            Mention::Action(Action { kind: ActionKind::Declare(local, value), span, .. }) => {
                if is_read(Target::Local(*local)) || matches!(value.kind, ExprKind::Spawn(_)) {
                    findings.clear(name(survey, *span));
                } else {
                    unread(survey, *span, false, findings);
                }
            }
            Mention::Expr(expr) if expr.is_none() && survey.text(expr.span) == "self" => nobody(survey, expr, findings),
            _ => {}
        }
    }
}

/// For each variable, the one in the first base that has it. To read one of a family is to read them all.
pub(super) fn originals(game: &Game) -> IndexVec<VariableId, VariableId> {
    let mut originals: IndexVec<VariableId, _> = game.variables.indices().collect();
    let variables = |ty: ActorTypeId| &game.branches[game.actor_types[ty].branch].variables;
    for ty in game.actor_types.indices().skip(1) {
        let Some((_, ancestry)) = game.actor_types[ty].ancestry.split_last() else { continue };
        for (&own, &inherited) in ancestry.iter().flat_map(|&base| variables(ty).iter().zip(variables(base))) {
            originals[own] = inherited;
        }
    }
    originals
}

/// How often each variable is read, other than to work out its own next value.
fn count_reads(survey: &Survey, originals: &IndexVec<VariableId, VariableId>) -> HashMap<Target, usize> {
    let original = |target| if let Target::Variable(id) = target { Target::Variable(originals[id]) } else { target };
    let read = |mention| match mention {
        Mention::Expr(Expr { kind: ExprKind::Variable(id), .. }) => Some(Target::Variable(*id)),
        Mention::Expr(Expr { kind: ExprKind::Local(id), .. }) => Some(Target::Local(*id)),
        _ => None,
    };
    let (mut reads, mut lua_names) = (HashMap::new(), HashSet::<&String>::new());
    for mention in survey.all_mentions() {
        if let Some(target) = read(mention) {
            *reads.entry(original(target)).or_default() += 1;
        }
        match mention {
            Mention::Expr(Expr { kind: ExprKind::Field(_, id), .. }) => {
                *reads.entry(original(Target::Variable(*id))).or_default() += 1;
            }
            Mention::Script(script) => lua_names.extend(&script.names),
            // An actor's next value may be a `spawn`, or may fail for want of the last, and either has an effect.
            Mention::Action(Action { kind: ActionKind::Assign(target, value), .. })
                if !matches!(value.ty, Type::Actor(_)) =>
            {
                let own = walk::expr(value).into_iter().filter(|&mention| read(mention) == Some(*target)).count();
                *reads.entry(original(*target)).or_default() -= own;
            }
            _ => {}
        }
    }
    // Lua can read a variable of any actor by its name.
    for (id, _) in survey.game.variables.iter_enumerated().filter(|(_, each)| lua_names.contains(&each.name)) {
        *reads.entry(original(Target::Variable(id))).or_default() += 1;
    }
    reads
}

/// The place of the name in a declaration.
fn name(survey: &Survey, declaration: Span) -> Span {
    let name = survey.syntax_around(declaration).next().and_then(|node| node.children().find_map(ast::Name::cast));
    name.map_or(declaration, |name| Span { range: name.range(), ..declaration })
}

fn unread(survey: &Survey, declaration: Span, is_param: bool, findings: &mut Findings) {
    let span = name(survey, declaration);
    let name = survey.text(span);
    if !name.starts_with('_') {
        findings.warn(span, "unread-variable", || {
            let complaint = match is_param {
                true => complain!("the param `{name}` is never read, so setting it changes nothing"),
                false => complain!("the variable `{name}` is never read"),
            };
            complaint.help(format!("use it or remove it; if it is only there to be looked at, call it `_{name}`"))
        });
    }
}

/// Warns of a `self` that is `none`, unless it is in a part, a formula or an action that actors may use too.
fn nobody(survey: &Survey, this: &Expr, findings: &mut Findings) {
    let (place, help) = match survey.syntax_around(this.span).filter_map(ast::Item::cast).last() {
        Some(ast::Item::Test(_)) => ("test", "name the actor, or act as it: `with x { … }`"),
        Some(ast::Item::Branch(owner)) if owner.kind() == ast::BranchKind::Scenario => {
            ("scenario", "name the actor, such as `event.sender` or `event.receiver`")
        }
        _ => return,
    };
    findings.warn(this.span, "self-is-none", || {
        complain!("a {place} is no actor, so `self` is always `none` here").help(help)
    });
}
