//! Watching the engine decide.

use fighttree_program::{BranchId, Request};

use crate::Actor;

/// Is told of every decision of an observed tick, in order. An unobserved tick is compiled without the calls.
pub trait Observer {
    /// One step of a decision.
    fn observe(&mut self, runner: Runner, decision: Decision);

    /// Whether it must see every [`Decision::Tried`]. If not, a tree with nothing to decide takes its usual shortcut.
    fn needs_every_attempt(&self) -> bool {
        true
    }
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
