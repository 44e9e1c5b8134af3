//! What a tick gives once.

use fighttree_kit::Moment as Cue;
use fighttree_sandbox::Game;
use serde::Serialize;
use ts_rs::TS;

use crate::{Point, amount, point};

/// Something that is shown, or heard, from one instant on.
#[derive(Clone, Serialize, TS)]
pub struct Moment {
    /// Seconds of game time.
    time: f64,
    shows: Shows,
}

/// Each is the word of its name, with that word's arguments.
#[derive(Clone, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Shows {
    Sound { name: String, volume: f32, pitch: f32, at: Option<Point> },
    Effect { name: String, size: f32, at: Option<Point> },
    Shake { amount: f32, duration: f32 },
    HudMessage { text: String, duration: f32, slot: String },
    Noise { at: Point, loudness: f32 },
}

impl Moment {
    /// Those of the last tick.
    pub fn all(game: &Game) -> impl Iterator<Item = Self> {
        let time = game.runtime().program().seconds(game.runtime().ticks());
        let cues = game.kit().cues().iter().filter_map(|cue| match cue.shows.clone() {
            Cue::Sound { name, volume, pitch, at } => {
                Some(Shows::Sound { name, volume: amount(volume), pitch: amount(pitch), at: at.map(point) })
            }
            Cue::Effect { name, size, at } => Some(Shows::Effect { name, size: amount(size), at: at.map(point) }),
            Cue::Shake { amount: by, duration } => {
                Some(Shows::Shake { amount: amount(by), duration: amount(duration) })
            }
            Cue::HudMessage { text, duration, slot } => {
                Some(Shows::HudMessage { text, duration: amount(duration), slot })
            }
            _ => None,
        });
        let noises = game.kit().noises().iter();
        let noises = noises.map(|&(at, loudness)| Shows::Noise { at: point(at), loudness: amount(loudness) });
        cues.chain(noises).map(move |shows| Self { time, shows })
    }
}
