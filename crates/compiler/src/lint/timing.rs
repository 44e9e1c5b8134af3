//! How long a node or an actor can run at the most. Times are in ticks since it was entered.
//!
//! A bank has no such limit: a rule further out may take the very decision that would have ended it.

use fighttree_program::math::{self, NEVER};
use fighttree_program::{BranchId, BranchKind, Request};
use index_vec::IndexVec;

use super::{Survey, conditions};
use crate::ir::{Action, ActionKind, Branch, Comparison, Expr, ExprKind, Track};
use crate::source::Span;

/// The latest end of a branch.
#[derive(Clone, Copy)]
pub(super) struct Life {
    /// The first tick on which its tracks no longer run.
    pub(super) ticks: u64,
    pub(super) ending: Ending,
    /// The track, step or condition that sets the time.
    pub(super) cause: Span,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    /// A `while` stops holding, which comes before its opportunities.
    While,
    /// A `goto`, a `finish` or a `despawn`.
    Step,
    Over,
}

pub(super) type Lives = IndexVec<BranchId, Option<Life>>;

pub(super) fn lives(survey: &Survey) -> Lives {
    // A node is never older than the banks above it, so their `while`s bind it too.
    let (mut of_banks, mut lives) = (Lives::new(), Lives::new());
    for (id, branch) in survey.game.branches.iter_enumerated() {
        let above = branch.parent.and_then(|parent| of_banks[parent]);
        let limit = earliest([survey.time_limit(id), above]);
        of_banks.push(if branch.kind == BranchKind::Bank { limit } else { above });
        lives.push(match branch.kind {
            BranchKind::Node => earliest([limit, survey.departure(id), survey.course(branch)]),
            BranchKind::Actor => survey.departure(id),
            _ => None,
        });
    }
    lives
}

fn earliest(lives: impl IntoIterator<Item = Option<Life>>) -> Option<Life> {
    lives.into_iter().flatten().min_by_key(|life| life.ticks)
}

impl Survey<'_> {
    /// A track's first tick, if that is known.
    pub(super) fn opening(&self, track: &Track) -> Option<u64> {
        track.opens.as_ref().map_or(Some(0), |opens| self.ticks(opens))
    }

    /// A track's first tick and the one after its last, if they are known.
    pub(super) fn window(&self, track: &Track) -> Option<(u64, u64)> {
        let known = |time: &Option<Expr>| time.as_ref().map_or(Some(None), |time| self.number(time).map(Some));
        math::window(known(&track.opens)?.unwrap_or(0.0), known(&track.closes)?, self.game.tick_rate)
    }

    pub(super) fn ticks(&self, time: &Expr) -> Option<u64> {
        math::ticks(self.number(time)?, self.game.tick_rate)
    }

    /// The end that `while elapsed < T` sets.
    fn time_limit(&self, id: BranchId) -> Option<Life> {
        let is_age = |expr: &Expr| matches!(expr.kind, ExprKind::Elapsed(of) if of == id);
        let limit = |term: &Expr| {
            let ExprKind::Compare(comparison, a, b) = &term.kind else { return None };
            let time = match comparison {
                Comparison::Less | Comparison::AtMost if is_age(a) => b,
                Comparison::Greater | Comparison::AtLeast if is_age(b) => a,
                _ => return None,
            };
            let (seconds, nearest) = (self.number(time)?, self.ticks(time)?);
            let age = nearest as f64 / f64::from(self.game.tick_rate);
            let holds =
                age < seconds || (age == seconds && matches!(comparison, Comparison::AtMost | Comparison::AtLeast));
            Some(Life { ticks: (nearest + u64::from(holds)).max(1), ending: Ending::While, cause: term.span })
        };
        earliest(conditions::terms(self.game.branches[id].header.while_.as_ref()?).into_iter().map(limit))
    }

    /// The end that a `goto`, `finish` or `despawn` sets which is certain to be come to.
    fn departure(&self, id: BranchId) -> Option<Life> {
        // A node comes back from one that `interrupts`, and has ignored the requests that were made meanwhile.
        let interrupts = |action: &ActionKind| match action {
            ActionKind::Request(Request::Goto(target)) => self.game.branches[*target].header.interrupts,
            _ => false,
        };
        if self.actions(id).any(interrupts) {
            return None;
        }
        earliest(self.game.branches[id].tracks.iter().map(|track| {
            let ((start, end), (delay, cause)) = (self.window(track)?, self.last_step(track.untriggered_action()?)?);
            let tick = start.checked_add(delay).filter(|&tick| tick < end)?;
            Some(Life { ticks: tick + 1, ending: Ending::Step, cause })
        }))
    }

    /// The `goto`, `finish` or `despawn` that an action is certain to come to, and after how long at the most.
    fn last_step(&self, action: &Action) -> Option<(u64, Span)> {
        match &action.kind {
            ActionKind::Request(_) | ActionKind::Despawn(Expr { kind: ExprKind::This, .. }) => Some((0, action.span)),
            ActionKind::Call(_, body) => self.last_step(body),
            ActionKind::If(_, then, Some(otherwise)) => {
                [self.last_step(then)?, self.last_step(otherwise)?].into_iter().max_by_key(|&(delay, _)| delay)
            }
            ActionKind::Block(steps) => {
                let (before, (delay, span)) =
                    steps.iter().enumerate().find_map(|(index, step)| Some((index, self.last_step(step)?)))?;
                Some((self.total(&steps[..before])?.checked_add(delay)?, span))
            }
            _ => None,
        }
    }

    /// The end that comes when all of a node's tracks but its companions are over.
    fn course(&self, node: &Branch) -> Option<Life> {
        if node.is_plain_state() {
            return None;
        }
        let mut life = Life { ticks: 1, ending: Ending::Over, cause: node.span };
        for track in node.tracks.iter().filter(|track| !track.is_companion() && !track.is_exit()) {
            let ticks = match self.window(track)? {
                (start, NEVER) => start.checked_add(self.over_after(track.untriggered_action()?)?)?,
                (_, end) => end,
            };
            if ticks >= life.ticks {
                (life.ticks, life.cause) = (ticks, track.span);
            }
        }
        Some(life)
    }

    /// The most ticks for which an action keeps its node running: a closing wait ends a tick sooner than a step does.
    fn over_after(&self, action: &Action) -> Option<u64> {
        match &action.kind {
            ActionKind::Wait(Some(time)) => Some(self.ticks(time)?.max(1)),
            ActionKind::Call(_, body) | ActionKind::If(_, body, None) => self.over_after(body),
            ActionKind::If(_, then, Some(otherwise)) => Some(self.over_after(then)?.max(self.over_after(otherwise)?)),
            ActionKind::Block(steps) if let Some((last, before)) = steps.split_last() => {
                self.total(before)?.checked_add(self.over_after(last)?)
            }
            _ => self.longest(action)?.checked_add(1),
        }
    }

    /// The most ticks from an action's start to that of the step after it.
    fn longest(&self, action: &Action) -> Option<u64> {
        match &action.kind {
            _ if !action.lasts => Some(0),
            ActionKind::Wait(Some(time)) => self.ticks(time),
            ActionKind::If(..) => {
                action.inner().into_iter().try_fold(0, |most, arm| Some(self.longest(arm)?.max(most)))
            }
            ActionKind::Block(_) | ActionKind::Call(..) | ActionKind::Fallback(..) => self.total(action.inner()),
            _ => None,
        }
    }

    fn total<'s>(&self, steps: impl IntoIterator<Item = &'s Action>) -> Option<u64> {
        steps.into_iter().try_fold(0, |sum: u64, step| sum.checked_add(self.longest(step)?))
    }
}
