//! Trying branches and querying banks. Nothing here changes any state but a random stream.
//!
//! A search that gives a node leaves the events that it took in the machine's trial; one that gives none leaves the
//! trial as it found it.

use fighttree_program::{Branch, BranchId, Clause, EventId, Order};

use super::Turn;
use crate::mail::Letter;
use crate::random::Stream;
use crate::{Attempt, Decision, Observer};

/// Scratch space for searches.
#[derive(Debug, Default)]
pub(crate) struct Lookout {
    /// The children yet to be tried, with their weights, of each `best` or `random` bank under way.
    candidates: Vec<(BranchId, f64)>,
    /// While missions are being started: the one event that they are tried with.
    pub(super) only: Option<Letter>,
    /// The missions that this event starts, and the node of each.
    pub(super) started: Vec<(BranchId, BranchId)>,
}

impl<O: Observer + ?Sized> Turn<'_, '_, O> {
    /// Forgets what earlier searches and tracks took.
    #[inline]
    pub(super) fn begin_search(&mut self) {
        self.machine.scratch.trial.clear();
        self.machine.scratch.tokens.clear();
    }

    /// Tries a branch, and gives the node that it leads to.
    #[inline(always)]
    pub(super) fn attempt(&mut self, id: BranchId, branch: &Branch) -> Option<BranchId> {
        self.observer.attend(id);
        match branch.on {
            None => self.attempt_with_trial(id, branch),
            Some(on) => self.attempt_with_events(id, branch, on.event),
        }
    }

    #[inline(never)]
    fn attempt_with_events(&mut self, id: BranchId, branch: &Branch, event: EventId) -> Option<BranchId> {
        let (mut next, mut has_event) = (0, false);
        while let Some(letter) = self.next_candidate_event(event, &mut next) {
            has_event = true;
            self.show_event(id, letter);
            self.machine.scratch.trial.push((id, letter));
            if let Some(node) = self.attempt_with_trial(id, branch) {
                return Some(node);
            }
            self.machine.scratch.trial.pop();
        }
        if !has_event {
            self.tell(Decision::Tried(id, Attempt::NoEvent));
        }
        None
    }

    fn next_candidate_event(&self, event: EventId, next: &mut usize) -> Option<Letter> {
        let scratch = &self.machine.scratch;
        match scratch.lookout.only {
            Some(only) => {
                (std::mem::replace(next, 1) == 0 && scratch.post.arrived.event(only) == event).then_some(only)
            }
            None => scratch.post.next(event, next),
        }
    }

    #[inline(always)]
    fn attempt_with_trial(&mut self, id: BranchId, branch: &Branch) -> Option<BranchId> {
        let tokens = self.machine.scratch.tokens.len();
        let attempt = match self.refusal(branch) {
            Some(refusal) => refusal,
            None if branch.is_node() => Attempt::Gave(id),
            None => self.query(branch).map_or(Attempt::Empty, Attempt::Gave),
        };
        self.tell(Decision::Tried(id, attempt));
        if let Attempt::Gave(node) = attempt {
            return Some(node);
        }
        self.machine.scratch.tokens.truncate(tokens);
        None
    }

    /// Why a branch's header does not pass, if it does not.
    #[inline(always)]
    pub(super) fn refusal(&mut self, branch: &Branch) -> Option<Attempt> {
        self.show_clause(branch, Clause::When);
        if !self.machine.holds(branch.when) {
            Some(Attempt::WhenFailed)
        } else if !self.while_holds(branch) {
            Some(Attempt::WhileFailed)
        } else {
            None
        }
    }

    #[inline(always)]
    pub(super) fn while_holds(&mut self, branch: &Branch) -> bool {
        self.show_clause(branch, Clause::While);
        branch.while_.is_none_or(|condition| self.machine.holds(condition))
    }

    /// Tries a bank's children until one gives a node.
    #[inline(never)]
    pub(super) fn query(&mut self, bank: &Branch) -> Option<BranchId> {
        match bank.order {
            Order::Written => self.first_as_written(bank, None),
            Order::Best | Order::Random => self.first_by_weight(bank, None),
        }
    }

    /// Tries the children of a reactive bank that outrank the one that holds the running node.
    #[inline(always)]
    pub(super) fn query_rivals(&mut self, bank: &Branch, running: BranchId) -> Option<BranchId> {
        match bank.order {
            Order::Best => self.first_by_weight(bank, Some(running)),
            Order::Written | Order::Random => self.first_as_written(bank, Some(running)),
        }
    }

    /// With `to_beat`, tries only the children before the one that holds that node.
    #[inline(always)]
    fn first_as_written(&mut self, bank: &Branch, to_beat: Option<BranchId>) -> Option<BranchId> {
        let branches = &self.machine.program.branches;
        for &id in &bank.children {
            let child = &branches[id];
            if to_beat.is_some_and(|running| running < child.family.end) {
                break;
            }
            if self.weigh(id, child).is_some()
                && let Some(node) = self.attempt(id, child)
            {
                return Some(node);
            }
        }
        None
    }

    /// With `to_beat`, tries only the children that weigh more than the one that holds that node.
    #[inline(never)]
    fn first_by_weight(&mut self, bank: &Branch, to_beat: Option<BranchId>) -> Option<BranchId> {
        let start = self.machine.scratch.lookout.candidates.len();
        let mut floor = 0.0;
        for &child in &bank.children {
            let Some(weight) = self.weigh(child, self.branch(child)) else { continue };
            self.machine.scratch.lookout.candidates.push((child, weight));
            if to_beat.is_some_and(|running| self.branch(child).holds(running)) {
                floor = weight;
            }
        }
        let mut answer = None;
        while answer.is_none()
            && let Some((child, weight)) = self.take_next_candidate(bank.order, start)
            && weight > floor
        {
            answer = self.attempt(child, self.branch(child));
        }
        self.machine.scratch.lookout.candidates.truncate(start);
        answer
    }

    /// Takes the heaviest of the candidates from `start` on, the earliest on a tie, or draws one by weight.
    fn take_next_candidate(&mut self, order: Order, start: usize) -> Option<(BranchId, f64)> {
        let total: f64 = self.machine.scratch.lookout.candidates[start..].iter().map(|(_, weight)| weight).sum();
        let draws = order == Order::Random && total > 0.0 && total.is_finite();
        let drawn = draws.then(|| self.machine.draw(Stream::uniform) * total);
        let candidates = &mut self.machine.scratch.lookout.candidates;
        let weights = candidates[start..].iter().map(|&(_, weight)| weight).enumerate();
        let position = match drawn {
            Some(mut left) => {
                let passed = weights.take_while(|&(_, weight)| {
                    left -= weight;
                    left >= 0.0
                });
                passed.count().min(candidates.len() - start - 1)
            }
            None => weights.reduce(|best, next| if next.1 > best.1 { next } else { best })?.0,
        };
        Some(candidates.remove(start + position))
    }

    /// A child's weight, unless it is to be passed over.
    #[inline(always)]
    fn weigh(&mut self, id: BranchId, child: &Branch) -> Option<f64> {
        let Some(weight) = child.weight else { return Some(1.0) };
        self.show_clause(child, Clause::Weight);
        let weight = self.machine.compute(weight).filter(|&weight| weight > 0.0);
        if weight.is_none() {
            self.tell(Decision::Tried(id, Attempt::Weightless));
        }
        weight
    }
}
