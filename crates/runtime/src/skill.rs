//! The limits of a person, for a bot to play under.

use serde::{Deserialize, Serialize};

/// How well a bot sees and works its inputs. A number that is not above 0 sets no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Skill {
    /// Seconds by which it perceives all but itself and the level late.
    pub reaction: f64,
    /// The standard deviation of the moment at which a press lands, in seconds.
    pub timing_error: f64,
    /// The most presses that land in a second, of all its buttons together.
    pub presses_per_second: f64,
    /// The standard deviation of a stick's direction, in degrees.
    pub stick_error: f64,
    /// How often its attention lapses, on average.
    pub lapses_per_minute: f64,
    /// Seconds that a lapse lasts, on average.
    pub lapse_length: f64,
}

impl Skill {
    /// Seconds. A longer reaction counts as this, which bounds what must be remembered.
    pub const LONGEST_REACTION: f64 = 2.0;

    /// Its reaction, to the nearest tick.
    pub fn reaction_ticks(&self, tick_rate: u32) -> u64 {
        (self.reaction.clamp(0.0, Self::LONGEST_REACTION) * f64::from(tick_rate)).round() as u64
    }
}
