//! What it takes to find a running action's place again in an edited program.
//!
//! Tracks and steps have no names, so they are known by [`Mark`]s of their text.

use serde::{Deserialize, Serialize};

use crate::{CallId, EventId, HeldId, KeptId, Pc, SiteId, Slot, Type};

/// A hash of some text, without its spaces and comments. Saves hold these, so how one is made must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Mark(pub u64);

/// The places at which one track's action can stand between two ticks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    /// Of its kind of trigger and its action. Its window does not count.
    pub mark: Mark,
    /// Of its kind of trigger and the first word in it that lasts, which most edits leave alone.
    pub gist: Mark,
    /// Where it is written.
    pub site: SiteId,
    /// If it lasts: a suspension from which it starts.
    pub start: Option<Pc>,
    /// Its steps that last, in the order of their ops.
    pub steps: Vec<Step>,
}

/// A `wait`, a `keep`, a lasting word or the end of a round of `repeat`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// Of its text and of the literals that it reads through formulas.
    pub mark: Mark,
    /// A suspension from which it starts. It is [`within`](Self::within) for a step with nothing of its own.
    pub before: Pc,
    /// The suspension at which it runs.
    pub within: Pc,
    /// The innermost thing that the blocks and loops around it hold.
    pub around: Option<HeldId>,
    /// The last thing that it holds itself while it runs.
    pub own: Option<HeldId>,
    /// What it keeps up.
    pub effect: Effect,
}

/// What a running step keeps up outside its own cells.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Effect {
    /// Nothing.
    None,
    /// A lasting word.
    Word(CallId),
    /// An override.
    Keep {
        /// Of what.
        kept: KeptId,
        /// The value.
        from: Slot,
        /// Its place among the variable's overrides; 0 while its branch is put aside.
        ticket: Slot,
    },
}

/// Something that a suspended action remembers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Held {
    /// A variable's or an argument's name, or a phrase for what has none.
    pub name: String,
    /// Its first cell.
    pub slot: Slot,
    /// What its cells mean.
    pub kind: HeldKind,
    /// What was held before it. That has a lower id.
    pub outer: Option<HeldId>,
}

/// What the cells of a [`Held`] mean.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum HeldKind {
    /// A value.
    Value(Type),
    /// The event of an `on` track.
    Event(EventId),
    /// An age of the branch.
    Deadline,
    /// The list of a `for`'s members.
    Members {
        /// Of each.
        ty: Type,
        /// How many of the list's cells have been taken.
        cursor: Slot,
    },
}
