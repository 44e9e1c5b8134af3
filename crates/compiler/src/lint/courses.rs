//! Nodes that never run their course: a track keeps them running for good, or a sibling takes over at once.

use fighttree_program::{BranchId, BranchKind, Order, Request};

use super::Survey;
use super::findings::Findings;
use super::reach::Rivals;
use super::timing::Lives;
use crate::diagnostic::complain;
use crate::ir::{Action, ActionKind, Track};

pub(super) fn endless(survey: &Survey) -> Findings {
    let (branches, mut findings) = (&survey.game.branches, Findings::default());
    for (id, node) in branches.iter_enumerated().filter(|(_, branch)| branch.kind == BranchKind::Node) {
        let Some(next) = node.header.then else { continue };
        let Some(track) = holder(survey, id) else {
            findings.clear(node.span);
            continue;
        };
        let (name, next) = (&node.name, &branches[next].name);
        findings.warn(node.span, "endless-node", || {
            complain!("`{name}` never goes on to `{next}`: one of its tracks never ends")
                .note(track.span, "this lasts until the node is left")
                .help("give that track an end, as in `at 0s..1s:`, or give the node a `finish`")
        });
    }
    findings
}

pub(super) fn outranked(survey: &Survey, lives: &Lives, rivals: &Rivals) -> Findings {
    let (branches, mut findings) = (&survey.game.branches, Findings::default());
    for (id, node) in branches.iter_enumerated().filter(|(_, branch)| branch.kind == BranchKind::Node) {
        let bank = node.parent.map(|bank| &branches[bank].header);
        let is_reactive = bank.is_some_and(|bank| bank.reactive && bank.order != Order::Best);
        let would_last = lives[id].is_none_or(|life| life.ticks > 1);
        let Some(rival) = rivals[id].filter(|_| is_reactive && would_last).map(|rival| &branches[rival]) else {
            findings.clear(node.span);
            continue;
        };
        let (name, first) = (&node.name, &rival.name);
        findings.warn(node.span, "outranked-node", || {
            complain!("`{name}` runs for one tick: its bank is `reactive`, and `{first}` outranks it and always passes")
                .note(rival.span, format!("`{first}` takes over"))
                .help(format!("give `{first}` the condition `when not active({name})`"))
        });
    }
    findings
}

/// The track that keeps a node from ever running its course.
fn holder<'a>(survey: &Survey<'a>, id: BranchId) -> Option<&'a Track> {
    let can_finish = survey.actions(id).any(|action| matches!(action, ActionKind::Request(Request::Finish)));
    let never_ends = |track: &&Track| {
        track.closes.is_none() && track.untriggered_action().is_some_and(|action| is_endless(survey, action))
    };
    survey.game.branches[id].tracks.iter().find(never_ends).filter(|_| !can_finish)
}

fn is_endless(survey: &Survey, action: &Action) -> bool {
    match &action.kind {
        ActionKind::Word(call) => survey.game.externs[call.word].traits.endless,
        ActionKind::Wait(None) | ActionKind::Keep(..) => true,
        ActionKind::Call(_, body) => is_endless(survey, body),
        _ => false,
    }
}
