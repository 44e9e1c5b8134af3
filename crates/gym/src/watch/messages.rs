//! What a page asks about a run, and is told.
//!
//! A `tick` here is one that has been played. The tick that is shown is the last that ran.

use std::collections::BTreeMap;

use fighttree_view::Body;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::chart::{Chart, Traffic};
use super::live::{Clause, Standing};
use super::opening::TestOutcome;
use super::values::Variables;
use super::why::Explanation;
use crate::attach::Roster;
use crate::names::{BranchName, Subject};
use crate::protocol;
use crate::run::Mark;

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Request {
    /// Says whose trees this tab shows, and the path of the branch whose conditions it shows in full.
    Look {
        subject: Option<Subject>,
        path: Option<String>,
    },
    /// Who there is to look at.
    Subjects,
    /// Pauses, and goes so many ticks on or back.
    Step {
        by: i64,
    },
    /// Pauses, and shows a tick. The game is played up to it if need be.
    Seek {
        tick: u64,
    },
    /// The timeline from one tick up to another, for a picture that is `columns` wide.
    Chart {
        subject: Option<Subject>,
        from: u64,
        to: u64,
        columns: u64,
    },
    /// How often each event was sent, and the last that happened to one of them.
    Traffic {
        event: Option<String>,
    },
    /// Is answered in time by the update `explained`, with the same `question`.
    Why {
        question: u64,
        subject: Subject,
        path: String,
        tick: u64,
    },
    /// Writes a variable of an actor, or of the top level. `value` is as the language writes it.
    Set {
        actor: Option<u32>,
        variable: String,
        value: String,
    },
    StandIn {
        query: String,
        value: String,
    },
    Break {
        branch: BranchName,
        on: bool,
    },
    BreakOnFaults {
        on: bool,
    },
    ClearBreaks,
    DismissGhost,
    /// The recordings in the game's folder.
    Recordings,
    /// Opens one of those, or with `base64` a file of the page's own.
    OpenRecording {
        name: String,
        base64: Option<String>,
    },
    /// The run as a recording.
    Record,
    /// Leaves a recording or a test for the game.
    Close,
    RunTests,
    /// Plays a test up to its verdict.
    OpenTest {
        name: String,
    },
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Answer {
    Subjects { subjects: Vec<Subject> },
    Chart { chart: Chart },
    Traffic { traffic: Traffic },
    Recordings { names: Vec<String> },
    Record { base64: String },
}

/// But for `ghost` and the results of requests, each is sent only when it has changed.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Update {
    Span {
        span: Span,
    },
    Status {
        status: Box<Status>,
    },
    /// The paths of the subject's active branches; `null` if it is not in the game at this tick.
    Active {
        paths: Option<Vec<String>>,
    },
    /// By path. One that is `null` has no standing any more.
    Standings {
        changed: BTreeMap<String, Option<Standing>>,
    },
    Clauses {
        clauses: Vec<Clause>,
    },
    Variables {
        variables: Variables,
    },
    Ghost {
        bodies: Vec<Body>,
    },
    /// Of an attached game, which has no view.
    Roster {
        roster: Roster,
    },
    Explained {
        question: u64,
        explanation: Option<Explanation>,
        refusal: Option<String>,
    },
    Tests {
        tests: Vec<TestOutcome>,
    },
    /// A recording or a test could not be opened.
    Refused {
        reason: String,
    },
}

impl protocol::Update for Update {
    const FEATURE: &str = "watch";
}

/// The ticks that have been played.
#[derive(Clone, PartialEq, Serialize, TS)]
pub(crate) struct Span {
    pub(crate) first: u64,
    /// The first that has not.
    pub(crate) end: u64,
    /// Up to here, playing on repeats the person's input.
    pub(crate) horizon: u64,
    /// The nodes and events before this tick have been forgotten, though it can still be shown.
    pub(crate) kept_from: u64,
    /// Goes up when the ticks after the one shown are forgotten, or it is played again differently.
    pub(crate) cuts: u64,
}

#[derive(Clone, PartialEq, Serialize, TS)]
pub(crate) struct Status {
    pub(crate) source: Source,
    /// The name of a recording or a test that is being made ready.
    pub(crate) opening: Option<String>,
    /// Why the game has paused itself at the tick shown.
    pub(crate) stop: Option<Mark>,
    pub(crate) breaks: Vec<BranchName>,
    pub(crate) breaks_on_faults: bool,
    pub(crate) ghost: Option<GhostStatus>,
    /// What the last edit could not keep.
    pub(crate) losses: Vec<String>,
}

/// Where the run comes from.
#[derive(Clone, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Source {
    Game,
    Recording { name: String, has_own_files: bool, drift: Option<Drift> },
    Test { name: String, verdict: Option<Box<Mark>> },
}

/// Where a recording first plays differently from when it was made.
#[derive(Clone, PartialEq, Serialize, TS)]
pub(crate) struct Drift {
    pub(super) tick: u64,
    pub(super) text: String,
}

#[derive(Clone, PartialEq, Serialize, TS)]
pub(crate) struct GhostStatus {
    pub(super) from: u64,
    pub(super) to: u64,
    /// Whether the first difference is still being looked for.
    pub(super) is_comparing: bool,
    pub(super) differs_at: Option<u64>,
    /// How, with the likeliest cause first.
    pub(super) ways: Vec<String>,
}
