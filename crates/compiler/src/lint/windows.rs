//! Windows that never open: they end before they start, or start after their node has ended.

use super::Survey;
use super::findings::Findings;
use super::timing::{Ending, Life, Lives};
use crate::diagnostic::{Complaint, complain};
use crate::ir::{Branch, Expr, Track, TrackBody};
use crate::source::Span;

pub(super) fn check(survey: &Survey, lives: &Lives, findings: &mut Findings) {
    for (branch, life) in survey.game.branches.iter().zip(lives) {
        for track in &branch.tracks {
            let Some(opens) = &track.opens else { continue };
            let last = track.closes.as_ref().unwrap_or(opens);
            let span = Span { range: opens.span.range.cover(last.span.range), ..opens.span };
            if track.closes.is_some() && is_empty(survey, opens, last) {
                findings.warn(span, "empty-window", || empty(survey, opens, last));
            } else if let Some(life) = life.filter(|life| is_late(survey, track, life)) {
                findings.warn(span, "late-window", || late(survey, branch, opens, &life));
            } else {
                findings.clear(span);
            }
        }
    }
}

/// A named end that is 0, or that leaves the window no length, is a way to switch the track off.
fn is_empty(survey: &Survey, opens: &Expr, closes: &Expr) -> bool {
    let Some((start, end)) = survey.number(opens).zip(survey.number(closes)) else { return false };
    let is_spelt_out = survey.is_spelt_out(opens) && survey.is_spelt_out(closes);
    if is_spelt_out { end <= start } else { end < start && end != 0.0 }
}

fn is_late(survey: &Survey, track: &Track, life: &Life) -> bool {
    // The decision that ends a node tries its opportunities first, unless a `while` has failed.
    let has_last_try = matches!(track.body, TrackBody::Opportunity(_)) && life.ending != Ending::While;
    survey.opening(track).is_some_and(|start| start > life.ticks || (start == life.ticks && !has_last_try))
}

fn empty(survey: &Survey, opens: &Expr, closes: &Expr) -> Complaint {
    let (start, end) = (survey.sources.quote(opens.span), survey.sources.quote(closes.span));
    let complaint = complain!("this window never opens: its end, `{end}`, is not after its start, `{start}`");
    if survey.number(opens) == survey.number(closes) {
        complaint.help(format!("a window leaves out its end: for that one moment, write `at {start}`"))
    } else {
        complaint
            .help(format!("both times count from the same moment: to last that long, write `{start}..{start} + {end}`"))
    }
}

fn late(survey: &Survey, branch: &Branch, opens: &Expr, life: &Life) -> Complaint {
    let (name, start, end) = (&branch.name, survey.sources.quote(opens.span), survey.time(life.ticks));
    let (fate, note, help) = match life.ending {
        Ending::Over => (
            "is over",
            "this is the last of its tracks to end",
            format!("give it an end, as in `at {start}..{start} + 0.2s`, which keeps the node running"),
        ),
        Ending::While => ("is broken off", "this stops holding then", "allow more time in the `while`".into()),
        Ending::Step => ("is left", "this step leaves it", "take that step later".into()),
    };
    complain!("this window never opens: it starts at `{start}`, and `{name}` {fate} after {end}")
        .help(format!("open it earlier, or {help}"))
        .note(life.cause, note)
}
