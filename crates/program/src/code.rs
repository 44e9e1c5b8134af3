//! The ops that expressions and actions compile to, and the tables that they point into.

use serde::{Deserialize, Serialize};

use crate::math::{Binary, Unary};
use crate::{
    ActorTypeId, BranchId, CallId, Cell, EventId, KeptId, Pc, ProbeId, Record, ScriptId, SiteId, Slot, SpawnId,
    TemplateId, TextId, Type, WordId,
};

/// One step of the machine. Ops work on single cells: the compiler takes `vec`s apart.
///
/// A result goes to `to`. A jump goes to `target` if its test comes out as `when`. An op that fails goes where its
/// [`Rescue`] says.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each op's doc covers its operands")]
#[rustfmt::skip]
pub enum Op {
    /// The action has ended, the value is ready or the condition holds.
    Done,
    /// The condition does not hold.
    No,
    /// Fails.
    Fail { reason: Reason },
    /// Fails again for the last reason, after cleaning up.
    FailAgain,

    /// Copies a cell.
    Copy { to: Slot, from: Slot },
    /// Copies a number; fails if it is infinite or NaN.
    Store { to: Slot, from: Slot },
    /// `a + b`. The commonest operators have ops of their own, to save a second dispatch. With `stores` they
    /// fail as [`Op::Store`] does.
    Add { stores: bool, to: Slot, a: Slot, b: Slot },
    /// `a - b`.
    Subtract { stores: bool, to: Slot, a: Slot, b: Slot },
    /// `a * b`.
    Multiply { stores: bool, to: Slot, a: Slot, b: Slot },
    /// `a % b`.
    Remainder { stores: bool, to: Slot, a: Slot, b: Slot },
    /// Any function of two numbers.
    Binary { function: Binary, to: Slot, a: Slot, b: Slot },
    /// Any function of one number.
    Unary { function: Unary, to: Slot, x: Slot },
    /// Draws from 0 up to but not including 1.
    Random { to: Slot },
    /// Seconds since the tick in `entered`, and never below 0.
    Elapsed { to: Slot, entered: Slot },
    /// `since`.
    Since { to: Slot, record: Record },
    /// One cell of an actor's variable, as the tick began. Fails on `none`.
    Field { to: Slot, actor: Slot, cell: Slot, name: TextId },
    /// One cell of the event with which `branch` is being tried, or else of the one that it took.
    Tried { to: Slot, branch: BranchId, offset: u16 },
    /// The cells of the event that an `on` track or [`Op::NextEvent`] has come to, which is of this kind.
    Heard { to: Slot, event: EventId },
    /// Fills in a text with `{…}`, which lasts until a word has had it. Fails on a number that is not finite.
    Format { to: Slot, template: TemplateId },

    /// Always jumps.
    Jump { target: Pc },
    /// Tests `a < b`.
    JumpLess { when: bool, a: Slot, b: Slot, target: Pc },
    /// Tests `a <= b`.
    JumpAtMost { when: bool, a: Slot, b: Slot, target: Pc },
    /// Tests two numbers for equality.
    JumpEqual { when: bool, a: Slot, b: Slot, target: Pc },
    /// Tests two cells for the same bits.
    JumpSame { when: bool, a: Slot, b: Slot, target: Pc },
    /// Tests two handles for equality; one whose actor is gone equals `none`.
    JumpSameActor { when: bool, a: Slot, b: Slot, target: Pc },
    /// Tests `actor is ty`.
    JumpIs { when: bool, actor: Slot, ty: ActorTypeId, target: Pc },
    /// Tests whether a branch is active in the row.
    JumpActive { when: bool, branch: BranchId, target: Pc },
    /// Tests whether a bank shows its own variables to a query: it is active, and not being tried with a new event.
    JumpSettled { when: bool, bank: BranchId, target: Pc },

    /// Takes the member of an actor type that `cursor` counts to, or jumps when there is none left.
    NextActor { to: Slot, cursor: Slot, ty: ActorTypeId, target: Pc },
    /// Takes the `width` cells of a list that `cursor` counts to, or jumps when there are none left.
    NextItem { to: Slot, cursor: Slot, list: Slot, width: u8, target: Pc },
    /// Makes an empty list.
    NewList { to: Slot },
    /// Adds a cell to a list.
    Append { list: Slot, from: Slot },
    /// Gives a list back.
    FreeList { list: Slot },
    /// Counts a round of `for`; fails past the limit.
    Round,

    /// The branch's age when `seconds` will have been filled. Fails if that is not finite.
    Deadline { to: Slot, seconds: Slot },
    /// Jumps once the branch has reached the age in `deadline`.
    JumpDue { deadline: Slot, target: Pc },
    /// Suspends the action until the branch has reached the age in `deadline`. `on_stop` cleans up if it is stopped.
    Wait { closing: bool, deadline: Slot, on_stop: Pc },
    /// Suspends the action for a tick. `on_pause` takes back its effect if the branch is put aside.
    Suspend { on_stop: Pc, on_pause: Pc },

    /// Calls a query.
    Ask { call: CallId },
    /// Calls an instant word.
    Act { call: CallId },
    /// Gives a lasting word its tick, starting it if need be, and jumps when it is done.
    CarryOn { call: CallId, target: Pc },
    /// Stops a lasting word, if it has started.
    Stop { call: CallId },
    /// Overrides a variable with `from`, unless `ticket` shows that it already does.
    Keep { kept: KeptId, from: Slot, ticket: Slot },
    /// Takes an override back, if `ticket` shows one.
    Release { kept: KeptId, ticket: Slot },
    /// Runs Lua.
    Script { script: ScriptId },
    /// `log`.
    Log { text: Slot },
    /// `send`. `cells` are the event's, the sender's left blank. Fails if the one receiver is `none`.
    Send { audience: Audience, cells: Slot, event: EventId },
    /// `spawn`.
    Spawn { to: Slot, spawn: SpawnId },
    /// `despawn`. Fails on `none`.
    Despawn { actor: Slot },
    /// `freeze`. Fails if the time is not finite.
    Freeze { seconds: Slot },
    /// Files the [`Request`](crate::Request) in `from`, unless one stands.
    Request { to: Slot, from: Slot },

    /// A test takes up an actor's row. Fails on `none`.
    ActAs { actor: Slot },
    /// A test puts the row back.
    ActAsTest,
    /// Starts a `meanwhile`, as if it were suspended at `head`.
    Fork { run: Slot, head: Pc },
    /// Stops a `meanwhile`.
    Join { run: Slot },
    /// Comes to this tick's next event of a kind that `cursor` has not passed, or jumps when there is none.
    NextEvent { cursor: Slot, event: EventId, target: Pc },
    /// Remembers a value for a miss to report.
    Note { probe: ProbeId },
    /// Forgets the values of one `expect`.
    ForgetNotes { site: SiteId },
    /// Fails the test.
    Miss { site: SiteId, expected: TextId },
}

/// Why an [`Op::Fail`] fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// `as` met another type.
    NotA(ActorTypeId),
    /// `pick` found nothing.
    NothingPicked,
}

/// Where to go when an op fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rescue {
    /// The innermost action around the op. `None` keeps the place of the failure being cleaned up after.
    pub site: Option<SiteId>,
    /// The code that takes over. `None` lets the failure out to the track.
    pub target: Option<Pc>,
}

/// Which actors hear an event. Scenarios and tests hear all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Audience {
    /// No actor.
    Nobody,
    /// Its receiver.
    Receiver,
    /// Every actor.
    All,
}

/// One place where a word is called.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WordCall {
    /// The word.
    pub word: WordId,
    /// Its arguments, one after another, defaults filled in.
    pub arguments: Slot,
    /// A query's value or list; a lasting word's ticket, which is 0 while it is not running.
    pub result: Slot,
}

/// One place where an actor is spawned.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spawn {
    /// What is spawned.
    pub ty: ActorTypeId,
    /// Which of its variables are given, and where their values are.
    pub given: Vec<(usize, Slot)>,
    /// The word that takes the other arguments, called as the new actor before its variables start.
    pub placement: Option<CallId>,
    /// Where a failure of that word is reported. The actor is spawned all the same.
    pub site: SiteId,
}

/// The cells of a variable that `keep` overrides somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    /// The variable: what a read sees.
    pub shown: Slot,
    /// The list of overrides, oldest first; 0 while there are none.
    pub overrides: Slot,
    /// The value underneath, which assignments go to while there are overrides.
    pub beneath: Slot,
    /// How many cells a value takes.
    pub width: u8,
}

/// A piece of a text with `{…}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Piece {
    /// As written.
    Text(TextId),
    /// A `{…}`.
    Value {
        /// Its first cell.
        slot: Slot,
        /// Its type.
        ty: Type,
        /// As in `{x:.2}`.
        decimals: Option<u8>,
    },
}

/// A value that a missed `expect` reports.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Probe {
    /// The `expect`.
    pub site: SiteId,
    /// The expression, as written.
    pub label: TextId,
    /// Its first cell.
    pub slot: Slot,
    /// Its type.
    pub ty: Type,
}

const _: () = assert!(size_of::<Op>() <= 12 && size_of::<Cell>() == 8);
