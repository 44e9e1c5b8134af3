//! Watching the engine decide.

use fighttree_program::{BranchId, Clause, EventId, Request};

use crate::Actor;

/// Is told of every decision of an observed tick, in order. An unobserved tick is compiled without the calls.
#[allow(unused_variables, reason = "the defaults name their arguments for the docs")]
pub trait Observer {
    /// One step of a decision.
    fn observe(&mut self, runner: Runner, decision: Decision);

    /// An event has started one of a branch's `on` tracks, or has led into a branch with `on`.
    #[inline(always)]
    fn hear(&mut self, runner: Runner, branch: BranchId, event: EventId) {}

    /// The work from here on is this branch's, or with the game's branch the engine's own. A batch works for the innermost
    /// active branch, and what other threads do is not told.
    #[inline(always)]
    fn attend(&mut self, branch: BranchId) {}

    /// Whether it must see every [`Decision::Tried`]. If not, it is told nothing of a turn in which nothing happens.
    fn needs_every_attempt(&self) -> bool {
        true
    }

    /// Whether to [`show`](Self::show) it the values behind this runner's decisions. That is slow, and changes nothing.
    #[inline(always)]
    fn wants_values(&self, runner: Runner) -> bool {
        false
    }

    /// A value that bears on a branch, just before the decision that it leads to.
    fn show(&mut self, runner: Runner, branch: BranchId, shown: Shown) {}
}

impl Observer for () {
    #[inline(always)]
    fn observe(&mut self, _: Runner, _: Decision) {}
}

/// Whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Runner {
    /// The top level, a scenario or a test.
    Story(BranchId),
    /// One copy of a mission.
    Mission {
        /// The mission's branch.
        branch: BranchId,
        /// Counts its scenario's starts, from 1.
        copy: u64,
    },
    /// An actor.
    Actor(Actor),
}

/// One step of a decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Decision {
    /// A tree or a mission begins to decide, with this as its innermost active branch.
    Deciding(BranchId),
    /// The opportunity at this position of an active branch is open, and its target is about to be tried.
    Offered(BranchId, usize),
    /// A branch was tried.
    Tried(BranchId, Attempt),
    /// One of the rules for deciding applied to this active branch.
    Applied(BranchId, Cause),
    /// A branch was entered.
    Entered(BranchId),
    /// A branch was left.
    Left(BranchId),
    /// A branch made way for a node that `interrupts`.
    PutAside(BranchId),
    /// A branch that was put aside is active again.
    TakenUp(BranchId),
}

/// How trying a branch came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Attempt {
    /// Its weight failed or was not above 0.
    Weightless,
    /// No event of its `on` had arrived.
    NoEvent,
    /// Its `when` did not hold.
    WhenFailed,
    /// Its `while` did not hold.
    WhileFailed,
    /// It is a bank, and none of its children gave a node.
    Empty,
    /// It gave this node.
    Gave(BranchId),
}

/// Why a tree did not simply carry on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// The branch's `while` stopped holding.
    WhileFailed,
    /// The branch's opportunity for this target gave a node.
    Opportunity(BranchId),
    /// The branch is `reactive`, and a child outranked the running one.
    Outranked,
    /// The branch had this request.
    Request(Request),
    /// The branch is the running node, and was over.
    Over,
    /// The branch is the tree, and no node was running.
    NothingRunning,
}

/// What an observer that [wants values](Observer::wants_values) is shown of a branch.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shown {
    /// How a clause of its header stands as its tree begins to decide, whether or not it will be tested.
    Standing(Clause, Reading),
    /// A clause that is being tested.
    Tested(Clause, Reading),
    /// The event that it is being tried with, as in `Hit(damage: 5) from Brute#2`.
    Event(String),
}

/// A condition or a weight, with the value of each part.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// As written.
    pub text: String,
    /// Its value.
    pub finding: Finding,
    /// Why it failed, if that began here and not in one of its parts.
    pub cause: Option<String>,
    /// Whether it is a literal. Those are left out of [`parts`](Self::parts).
    pub is_literal: bool,
    /// Whether an earlier part has settled the `and` or `or` that it is in, so that it does not count.
    pub is_skipped: bool,
    /// Its operands.
    pub parts: Vec<Reading>,
}

/// What reading an expression gave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// A `bool`.
    Truth(bool),
    /// Any other value, as text.
    Value(String),
    /// It failed, so a condition that holds it does not hold.
    Failed,
    /// It reads `event`, and its branch is not being tried with one.
    NeedsEvent,
}
