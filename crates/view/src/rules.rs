//! What is known of a game before it is played.

use fighttree_project::{Choices, Project};
use serde::Serialize;
use ts_rs::TS;

use crate::controls::Control;

/// What is known of a game before it is played.
#[derive(Serialize, TS)]
pub struct Rules {
    tick_rate: u32,
    controls: Vec<Control>,
    scenery: Scenery,
    /// The bot that plays while the person does not.
    bot: Option<String>,
    /// The sound files in the game's folder.
    sounds: Vec<String>,
}

impl Rules {
    /// `sounds` are paths within the game's folder.
    pub fn of(project: &Project, choices: &Choices, sounds: Vec<String>) -> Self {
        let program = project.program();
        Self {
            tick_rate: program.tick_rate,
            controls: Control::all(program, project.bindings()),
            scenery: project.scenery().into(),
            bot: choices.bot.as_ref().or(program.bots.first()).filter(|&bot| bot != "none").cloned(),
            sounds,
        }
    }

    /// Of a game whose world is a host's own.
    pub fn of_host(tick_rate: u32) -> Self {
        let scenery = (&fighttree_project::Scenery::default()).into();
        Self { tick_rate, controls: Vec::new(), scenery, bot: None, sounds: Vec::new() }
    }
}

/// How a level is drawn. A colour is as in CSS, and empty for the view's choice.
#[derive(Serialize, TS)]
struct Scenery {
    sky: String,
    floor: String,
    walls: String,
    /// The lowest and the highest wall of a 2D map.
    wall_height: [f64; 2],
}

impl From<&fighttree_project::Scenery> for Scenery {
    fn from(scenery: &fighttree_project::Scenery) -> Self {
        let fighttree_project::Scenery { sky, floor, walls, wall_height, .. } = scenery.clone();
        Self { sky, floor, walls, wall_height }
    }
}
