//! Two drives in one branch that are certain to want the body at the same time.

use std::collections::HashSet;

use fighttree_program::math::NEVER;

use super::Survey;
use super::timing::Lives;
use crate::diagnostic::{Diagnostics, Severity, complain};
use crate::ir::{Action, ActionKind, Extern, Track, TrackBody, Trigger};
use crate::source::Span;

/// How many of a branch's drives before it each one is compared with, so that the time stays linear.
const LOOK_BACK: usize = 32;

/// The first drive that a track comes to.
struct Drive<'a> {
    word: &'a Extern,
    span: Span,
    /// The ticks on which it is certain to run, unless its branch has been left.
    ticks: std::ops::Range<u64>,
}

pub(super) fn check(survey: &Survey, lives: &Lives, diagnostics: &mut Diagnostics) {
    // Two tracks are at fault only if they overlap in every branch that has a copy of both.
    let (mut overlaps, mut apart) = (Vec::new(), HashSet::new());
    for (branch, life) in survey.game.branches.iter().zip(lives) {
        let tracks = branch.tracks.iter().filter(|track| has_drive(survey, track));
        let drives: Vec<_> = tracks.map(|track| (track.span, drive(survey, track))).collect();
        for (index, (span, second)) in drives.iter().enumerate() {
            for (other, first) in &drives[index.saturating_sub(LOOK_BACK)..index] {
                let overlap = first.as_ref().zip(second.as_ref()).and_then(|(first, second)| {
                    let from = first.ticks.start.max(second.ticks.start);
                    let until = first.ticks.end.min(second.ticks.end).min(life.map_or(NEVER, |life| life.ticks));
                    (from < until).then_some(([first, second].map(|each| (each.word, each.span)), from))
                });
                match overlap {
                    Some(overlap) => overlaps.push(((*other, *span), overlap)),
                    None => drop(apart.insert((*other, *span))),
                }
            }
        }
    }
    let mut reported = HashSet::new();
    for (tracks, ([(first, earlier), (second, span)], from)) in overlaps {
        if !apart.contains(&tracks) && reported.insert(span) {
            let (first, second, time) = (&first.word.name, &second.word.name, survey.time(from));
            let complaint = complain!("`{first}` and `{second}` would both drive the body at {time}")
                .help("give them windows that do not overlap, or let one take over with `when`, `while` or `on`")
                .note(earlier, format!("`{first}` drives it here"));
            diagnostics.add(Severity::Error, span, complaint);
        }
    }
}

fn has_drive(survey: &Survey, track: &Track) -> bool {
    fn holds_drive(survey: &Survey, action: &Action) -> bool {
        matches!(&action.kind, ActionKind::Word(call) if survey.game.externs[call.word].traits.drive)
            || action.inner().into_iter().any(|inner| holds_drive(survey, inner))
    }
    matches!(&track.body, TrackBody::Action(action) if holds_drive(survey, action))
}

fn drive<'a>(survey: &Survey<'a>, track: &Track) -> Option<Drive<'a>> {
    let (TrackBody::Action(action), (start, end)) = (&track.body, survey.window(track)?) else { return None };
    let drive = first_drive(survey, action, start)?;
    let is_certain = match track.trigger {
        Trigger::None => true,
        // A fresh start may come before a later step does.
        Trigger::Every(..) | Trigger::EveryTick => drive.ticks.start == start,
        _ => false,
    };
    is_certain.then(|| Drive { ticks: drive.ticks.start..drive.ticks.end.min(end), ..drive })
}

/// The drive that an action which starts on the tick `start` is certain to come to, on a known tick.
fn first_drive<'a>(survey: &Survey<'a>, action: &Action, mut start: u64) -> Option<Drive<'a>> {
    match &action.kind {
        ActionKind::Word(call) => {
            let word = &survey.game.externs[call.word];
            let end = if word.traits.endless { NEVER } else { start.saturating_add(1) };
            word.traits.drive.then_some(Drive { word, span: action.span, ticks: start..end })
        }
        ActionKind::Repeat(body) => first_drive(survey, body, start),
        // The call stands for the drive, so that the error is in the branch that has the overlap.
        ActionKind::Call(_, body) => Some(Drive { span: action.span, ..first_drive(survey, body, start)? }),
        ActionKind::Block(steps) => {
            for step in steps {
                match &step.kind {
                    ActionKind::Wait(Some(time)) => start = start.checked_add(survey.ticks(time)?)?,
                    _ if step.lasts => return first_drive(survey, step, start),
                    _ if may_leave(step) => return None,
                    _ => {}
                }
            }
            None
        }
        _ => None,
    }
}

/// Whether the steps after an action may be skipped.
fn may_leave(action: &Action) -> bool {
    matches!(action.kind, ActionKind::Request(_) | ActionKind::Break) || action.inner().into_iter().any(may_leave)
}
