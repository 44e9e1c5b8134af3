//! How branches hold one another, and what they name.

use super::tables::{DEPTH, known_type};
use super::{Blame, Checked, Flaw, ensure, entry, known, outlines};
use crate::{Branch, BranchId, BranchKind, Program, Trigger};

pub(super) fn verify(program: &Program) -> Result<(), Flaw> {
    let actors = program.actor_types.iter().skip(1).map(|ty| (ty.branch, BranchKind::Actor));
    let tests = program.tests.iter().map(|test| (test.branch, BranchKind::Test));
    let mut owners: Vec<_> = [(BranchId::GAME, BranchKind::Game)].into_iter().chain(actors).chain(tests).collect();
    owners.sort_by_key(|&(id, _)| id);

    let mut next = BranchId::GAME;
    for (id, kind) in owners {
        let is_in_place = id == next && program.branches[id].kind == kind;
        ensure(is_in_place, "is not that of just one actor type or test, or the game's").of("branch", id)?;
        next = family(program, id, Place { parent: None, root: None, depth: 0 })?;
    }
    ensure(next.index() == program.branches.len(), "belongs to nothing").of("branch", next)?;

    program.actor_types.iter_enumerated().skip(1).try_for_each(|(id, ty)| {
        let trees = &program.branches[ty.branch].children;
        let bots = trees.iter().take_while(|&&tree| matches!(program.branches[tree].kind, BranchKind::Bot(_)));
        ensure(bots.count() == ty.bots, "miscounts its bots").of("actor type", id)
    })
}

/// Where a branch stands.
#[derive(Clone, Copy)]
struct Place<'a> {
    parent: Option<BranchId>,
    /// The tree or mission above it.
    root: Option<&'a Branch>,
    depth: usize,
}

/// Checks a branch and all that it holds, and gives the branch that follows them.
fn family<'a>(program: &'a Program, id: BranchId, place: Place<'a>) -> Result<BranchId, Flaw> {
    let branch = &program.branches[id];
    let root = place.root.or(is_in_tree(branch.kind).then_some(branch));
    standing(program, id, place)
        .and_then(|()| transitions(branch, root))
        .and_then(|()| contents(program, branch))
        .and_then(|()| outlines::of_branch(program, branch))
        .of("branch", id)?;
    let mut next = id + 1;
    for &child in &branch.children {
        let kind = entry(&program.branches, child).of("branch", id)?.kind;
        ensure(child == next, "has children that are not numbered outside in").of("branch", id)?;
        ensure(may_hold(branch.kind, kind), "holds a kind of branch that it cannot").of("branch", id)?;
        next = family(program, child, Place { parent: Some(id), root, depth: place.depth + 1 })?;
    }
    ensure(branch.family == (id..next), "misstates what it holds").of("branch", id)?;
    Ok(next)
}

fn is_in_tree(kind: BranchKind) -> bool {
    use BranchKind::{Ai, Bank, Bot, Motion, Node};
    matches!(kind, Bot(_) | Ai | Motion | Bank | Node)
}

fn may_hold(parent: BranchKind, child: BranchKind) -> bool {
    use BranchKind::{Actor, Ai, Bank, Bot, Filter, Game, Motion, Node, Scenario, Test};
    match parent {
        Game => child == Scenario,
        Actor => matches!(child, Bot(_) | Ai | Motion),
        Scenario | Filter => matches!(child, Filter | Bank | Node),
        Bot(_) | Ai | Motion | Bank | Node => matches!(child, Bank | Node),
        Test => false,
    }
}

fn standing(program: &Program, id: BranchId, place: Place) -> Checked {
    let branch = &program.branches[id];
    ensure(place.depth < DEPTH, "is nested too deeply")?;
    ensure(branch.parent == place.parent, "misstates what holds it")?;
    let above = match place.root.and(place.parent).map(|parent| &program.branches[parent]) {
        Some(parent) => &parent.chain[..parent.chain.len() - usize::from(parent.is_node())],
        None => &[],
    };
    ensure(branch.chain.split_last() == Some((&id, above)), "misstates what is active with it")
}

/// `root` is its tree or mission, whose family is checked after all that it holds.
fn transitions(branch: &Branch, root: Option<&Branch>) -> Checked {
    let opened = branch.opportunities.iter().map(|opportunity| opportunity.target);
    let mut targets = branch.then.into_iter().chain(branch.else_).chain(opened);
    ensure(targets.all(|target| root.is_some_and(|root| root.holds(target))), "leads out of its tree")?;
    ensure(root.is_some() || (branch.on.is_none() && branch.request.is_none()), "decides outside a tree")?;
    ensure(branch.aside.is_none() || branch.is_node(), "interrupts, and is no node")
}

fn contents(program: &Program, branch: &Branch) -> Checked {
    use BranchKind::{Bot, Filter, Game, Scenario, Test};
    let draws = matches!(branch.kind, Game | Scenario | Test | Bot(_));
    ensure(branch.stream.is_some() == draws, "lacks a random stream, or has one too many")?;
    let is_idle = branch.tracks.is_empty() && branch.timings.is_empty() && branch.exits.is_empty();
    let is_never_entered = matches!(branch.kind, Game | Filter);
    ensure(is_idle || !is_never_entered, "has tracks, and is never entered")?;
    if let Bot(bot) = branch.kind {
        known(&program.bots, [bot])?;
    }
    known(&program.sites, [branch.site])?;
    known(&program.sites, branch.timings.iter().map(|timing| timing.site))?;
    known(&program.events, branch.on.map(|on| on.event))?;
    for variable in &branch.variables {
        known_type(program, variable.ty)?;
        known(&program.sites, [variable.site])?;
        known(&program.actor_types, [variable.declared_by])?;
        known(&program.kept, variable.kept)?;
    }
    branch.tracks.iter().try_for_each(|track| match track.trigger {
        Trigger::Every { site, .. } => known(&program.sites, [site]),
        Trigger::On(event, _) => known(&program.events, [event]),
        _ => Ok(()),
    })
}
