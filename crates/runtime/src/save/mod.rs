//! A game's state by name, which opens in an edited program and in a later release.
//!
//! A [`Save`] holds what is alive and nothing of how it is laid out in cells, so it is also what a game's hash is made
//! of. `export` makes one. `load` and `frames` put one into a program's cells, with `matching` to find the tracks and
//! steps that have no names. A reload is `make_way`, a save and a load.
//!
//! The names of the fields here are the file format.

mod datum;
mod export;
mod frames;
mod load;
mod losses;
mod make_way;
mod matching;

use fighttree_program::{Audience, Mark, Origin};
use serde::{Deserialize, Serialize};

pub use self::datum::Datum;
pub(crate) use self::export::export;
pub use self::load::Loader;
pub use self::losses::Loss;
use crate::Ticket;

/// A game between two ticks, by name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    tick: u64,
    tick_rate: u32,
    seed: u64,
    bot: Option<String>,
    settings: Vec<SavedSetting>,
    /// Those that the game keeps beyond its program's, in the order that it met them.
    texts: Vec<String>,
    stream: u64,
    variables: Vec<SavedVariable>,
    scenarios: Vec<SavedScenario>,
    /// How many actors there have been.
    spawned: u32,
    /// In spawn order.
    actors: Vec<SavedActor>,
    /// To arrive on the next tick.
    mail: Vec<(Audience, SavedEvent)>,
}

impl Save {
    /// How many ticks had run.
    pub fn ticks(&self) -> u64 {
        self.tick
    }

    /// The seed that the game was started with, and goes on with.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The name of the bot that was playing.
    pub fn bot(&self) -> Option<&str> {
        self.bot.as_deref()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedSetting {
    /// An actor type, or `None` for the top level.
    owner: Option<String>,
    name: String,
    value: Datum,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedVariable {
    name: String,
    /// Beneath any overrides, which the `keep`s that made them hold.
    value: Datum,
    /// It is a param with the value that the program or a setting gives it, and so follows them when they change.
    follows: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedScenario {
    stream: u64,
    life: Frame,
    records: Vec<SavedRecord>,
    /// How many copies of missions it has started.
    started: u64,
    /// Each running copy's number and its active branches, oldest first.
    missions: Vec<(u64, Vec<Frame>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedActor {
    number: u32,
    row: u32,
    fate: Fate,
    stream: u64,
    /// Its path is the name of its type.
    life: Frame,
    /// The active branches of each tree that has any.
    trees: Vec<Vec<Frame>>,
    /// The stream of each bot.
    bots: Vec<(String, u64)>,
    records: Vec<SavedRecord>,
    /// The ticks that it has yet to stand still.
    frozen: u64,
    /// The events that came meanwhile.
    held: Vec<SavedEvent>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Fate {
    Alive,
    /// It is left at the end of the next tick.
    Doomed,
    /// It has been left, and can be read for one more tick.
    Departed,
}

/// What `runs` and `since` read of a branch that has run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedRecord {
    path: String,
    runs: u64,
    /// The tick on which it was last left; `None` while it is active.
    left: Option<u64>,
}

/// One stay in a branch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Frame {
    /// As [`Program::path`](fighttree_program::Program::path) gives it.
    path: String,
    is_node: bool,
    /// On the next tick that it runs.
    age: u64,
    event: Option<SavedEvent>,
    request: Option<SavedRequest>,
    variables: Vec<SavedVariable>,
    /// The times that were read on entry, in ticks.
    times: Vec<(Mark, u64, u64)>,
    tracks: Vec<SavedTrack>,
    /// For a node that `interrupts`: how many branches stayed active, and those below them that it put aside.
    aside: Option<(usize, Vec<Frame>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum SavedRequest {
    Finish,
    BreakOff,
    Goto(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedEvent {
    name: String,
    origin: Origin,
    sender: Datum,
    receiver: Datum,
    fields: Vec<(String, Datum)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedTrack {
    mark: Mark,
    gist: Mark,
    steps: Vec<Mark>,
    /// The age at which `every` is next due, or whether the condition of `when` held.
    trigger: u64,
    progress: Progress,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Progress {
    /// Its window has yet to open.
    Early,
    /// An edit has brought it into an active branch, and it starts on the next tick.
    Starting,
    Running(Box<Running>),
    /// It has been open, and no action is running.
    Idle,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Running {
    /// The position of the step among the track's.
    step: usize,
    /// What the blocks and loops around it hold, innermost first.
    around: Vec<(String, Holding)>,
    /// What it holds itself; `None` if it has been edited, and starts afresh on the next tick.
    own: Option<Vec<(String, Holding)>>,
    effect: Option<SavedEffect>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Holding {
    Value(Datum),
    Event(SavedEvent),
    Deadline(u64),
    /// Those that a `for` has yet to come to.
    Members(Vec<Datum>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum SavedEffect {
    Word { name: String, origin: Origin, ticket: Ticket },
    Keep { ticket: Ticket },
}
