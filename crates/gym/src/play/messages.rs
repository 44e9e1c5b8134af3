//! What a page asks of the game that it plays, and is told.

use fighttree_runtime::Runtime;
use fighttree_view::{Frame, Level, Moment, Rules, WalkMesh};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::folder::Folder;
use crate::names::TextPlace;
use crate::protocol;
use crate::session::Session;

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Request {
    Button {
        input: String,
        down: bool,
    },
    /// In world space: the page has applied the camera's turn.
    Stick {
        input: String,
        x: f64,
        z: f64,
    },
    /// Seats the person, or the bot.
    Seat {
        taken: bool,
    },
    Restart,
    Pause,
    Resume,
    /// Pauses, and runs this many ticks as fast as can be.
    Step {
        ticks: u64,
    },
    /// Game time over real time.
    Speed {
        speed: f64,
    },
    WalkMesh {
        radius: f64,
    },
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Answer {
    WalkMesh { mesh: WalkMesh },
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Update {
    Game {
        game: Game,
    },
    Level {
        level: Level,
    },
    /// `moments` and `log` hold what has come since this tab's last frame.
    Frame {
        frame: Frame,
        status: Status,
        moments: Vec<Moment>,
        log: Vec<LogLine>,
    },
}

impl protocol::Update for Update {
    const FEATURE: &str = "play";
}

/// What is known of the game before it is played.
#[derive(Serialize, TS)]
pub(crate) struct Game {
    name: String,
    /// Goes up whenever the program or the problems may have changed.
    revision: u64,
    problems: Vec<Problem>,
    /// `null` until the game has been without errors.
    rules: Option<Rules>,
}

#[derive(Serialize, TS)]
struct Problem {
    is_error: bool,
    message: String,
    help: Option<String>,
    place: Option<TextPlace>,
}

#[derive(Serialize, TS)]
pub(crate) struct Status {
    /// Goes up whenever another run takes the place of the last.
    pub(crate) run: u64,
    pub(crate) paused: bool,
    /// Whether it is paused, but has steps still to run.
    pub(crate) stepping: bool,
    /// Whether it stands at its start, and has never been further.
    pub(crate) waiting: bool,
    pub(crate) speed: f64,
    /// Whether the person has the seat, and not the bot.
    pub(crate) taken: bool,
}

#[derive(Clone, Serialize, TS)]
pub(crate) struct LogLine {
    pub(crate) tick: u64,
    pub(crate) text: String,
    pub(crate) is_fault: bool,
    pub(crate) place: Option<TextPlace>,
}

impl LogLine {
    /// The logs and faults of the last tick.
    pub(crate) fn all(runtime: &Runtime, tick: u64) -> Vec<Self> {
        let logs = runtime.logs().map(|text| Self { tick, text: text.into(), is_fault: false, place: None });
        let faults = runtime.faults().iter().map(|fault| {
            let place = Some(TextPlace::of_site(runtime.program(), fault.site));
            Self { tick, text: fault.message.clone(), is_fault: true, place }
        });
        logs.chain(faults).collect()
    }

    /// As a page takes it.
    pub(crate) fn within(&self, folder: &Folder) -> Self {
        Self { place: self.place.clone().map(|place| place.within(folder)), ..self.clone() }
    }

    /// Roughly, the memory that it holds.
    pub(crate) fn bytes(&self) -> usize {
        size_of::<Self>() + self.text.len()
    }
}

impl Game {
    pub(crate) fn of(session: &Session) -> Self {
        let folder = session.folder();
        let problems = session.problems().iter().map(|problem| Problem {
            is_error: problem.is_error(),
            message: problem.message.clone(),
            help: problem.help.clone(),
            place: Some(TextPlace::from((*problem.place).clone()).within(folder)),
        });
        let obstacle =
            session.obstacle().map(|cause| Problem { is_error: true, message: cause.into(), help: None, place: None });
        let rules = session.run().ok().map(|run| Rules::of(run.project(), session.choices(), folder.sounds()));
        let rules = rules.or_else(|| session.tick_rate().map(Rules::of_host));
        let problems = obstacle.into_iter().chain(problems).collect();
        Self { name: folder.name().into(), revision: session.revision(), problems, rules }
    }
}
