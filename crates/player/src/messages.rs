//! What the page asks, and is answered.

use fighttree_view::{Frame, Level, Moment, Rules};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What the page asks.
#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[allow(missing_docs, reason = "each request's doc covers its fields")]
pub enum Request {
    /// Starts the game of a recording, in place of any other. `sounds` are the paths of its sound files.
    Open { base64: String, sounds: Vec<String> },
    /// Starts it again, with the person in the seat.
    Restart,
    /// Seats the person, or the bot.
    Seat { taken: bool },
    /// Holds a button down, or lets it go.
    Button { input: String, down: bool },
    /// In world space: the page has applied the camera's turn.
    Stick { input: String, x: f64, z: f64 },
    /// Runs so many ticks, or as many as are left of the game.
    Step { ticks: u32 },
    /// A recording of this run.
    Record,
    /// The game's hash after each tick of this run, as `fight replay --hashes` writes them.
    Hashes,
}

/// Each answers the request of its name.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[allow(missing_docs, reason = "the requests say it")]
pub enum Answer {
    Open {
        rules: Rules,
    },
    Step {
        shown: Box<Shown>,
    },
    Record {
        base64: String,
    },
    Hashes {
        text: String,
    },
    /// Any other request has been carried out.
    Done,
    /// It could not be.
    Refused {
        cause: String,
    },
}

/// The game after a step.
#[derive(Serialize, TS)]
pub struct Shown {
    /// `null` while it is the same.
    pub(crate) level: Option<Level>,
    pub(crate) frame: Frame,
    /// Those since the last step.
    pub(crate) moments: Vec<Moment>,
    /// The logs and faults since the last step, as `fight run` prints them.
    pub(crate) log: Vec<String>,
    /// Whether it has been won or lost, and has stopped.
    pub(crate) is_over: bool,
}
