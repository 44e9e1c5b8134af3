//! What a game asks its host to show. None of it changes the game.

use fighttree_runtime::Actor;
use glam::DVec3;
use serde::{Deserialize, Serialize};

use crate::words::enums;

/// Something to show, and who asked for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cue<T> {
    /// `None` for a scenario or a test.
    pub actor: Option<Actor>,
    /// A [`Moment`], or something [`Lasting`].
    pub shows: T,
}

/// A cue that is given once. Each is the word of its name, with that word's arguments.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the words document their arguments")]
pub enum Moment {
    /// `at` is `None` for a sound that comes from nowhere.
    Sound {
        name: String,
        volume: f64,
        pitch: f64,
        at: Option<DVec3>,
    },
    /// `at` is `None` for an effect on the whole screen.
    Effect {
        name: String,
        size: f64,
        at: Option<DVec3>,
    },
    Shake {
        amount: f64,
        duration: f64,
    },
    HudMessage {
        text: String,
        duration: f64,
        slot: String,
    },
}

/// A cue that is shown while its word runs. Each is the word of its name, with that word's arguments.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the words document their arguments")]
pub enum Lasting {
    /// `time` is how many seconds of the clip have played. An actor's latest is the one to show.
    Animation {
        name: String,
        speed: f64,
        time: f64,
    },
    /// `at` is `None` for one that its actor carries, or with no actor for light that is everywhere.
    Light {
        brightness: f64,
        radius: f64,
        colour: String,
        at: Option<DVec3>,
    },
    /// The latest is the one to show. Without a `target` it looks at the actor in seat 1.
    Camera {
        view: View,
        target: Option<Actor>,
        distance: f64,
        field_of_view: f64,
    },
    Hud {
        text: String,
        slot: String,
    },
    HudBar {
        label: String,
        share: f64,
        colour: String,
    },
}

/// The arguments of `look`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Look {
    /// What is drawn if there is no model.
    pub shape: Shape,
    /// As in CSS; empty for the host's choice.
    pub colour: String,
    /// Width, height and length in metres; zero for those of the body.
    pub size: DVec3,
    /// A glTF file, relative to the game's folder; may be empty.
    pub model: String,
}

enums! {
    /// A plain shape that stands in for a model.
    Shape {
        /// Upright, with round ends.
        Capsule,
        /// Square to the way it faces.
        Box,
        /// A ball.
        Sphere,
        /// Upright.
        Cylinder,
        /// Lying down, with its tip ahead.
        Cone,
        /// Nothing is drawn.
        Hidden,
    }

    /// Where a camera stands.
    View {
        /// Behind its target and a little above, turning with it.
        Chase,
        /// Above its target at a slant, never turning.
        Overhead,
        /// Straight above its target, without perspective.
        Top,
        /// At its target's eyes.
        FirstPerson,
    }
}
