//! The game that is being played. All that changes it goes through here.

use std::sync::Arc;

use fighttree_project::{Choices, Project};
use fighttree_sandbox::Game;
use glam::DVec2;

/// The seat of the person at the Gym.
pub(crate) const SEAT: u32 = 1;

pub(crate) struct Run {
    project: Arc<Project>,
    game: Game,
}

impl Run {
    pub(crate) fn start(project: Arc<Project>, choices: &Choices) -> Result<Self, String> {
        let game = project.start(&project.setup(choices)?).map_err(|problem| problem.to_string())?;
        Ok(Self { project, game })
    }

    pub(crate) fn project(&self) -> &Arc<Project> {
        &self.project
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// How many ticks have run.
    pub(crate) fn tick(&self) -> u64 {
        self.game.runtime().ticks()
    }

    pub(crate) fn step(&mut self) -> Result<(), String> {
        self.game.tick().map_err(|error| error.to_string())
    }

    /// Goes on under an edited game.
    pub(crate) fn reload(&mut self, project: Arc<Project>, choices: &Choices) -> Result<(), String> {
        let is_taken = self.game.kit().is_taken(SEAT);
        *self = Self::start(project, choices)?;
        self.set_taken(is_taken)?;
        self.step()
    }

    /// Seats the person, or the bot.
    pub(crate) fn set_taken(&mut self, taken: bool) -> Result<(), String> {
        self.game.seat(SEAT).set_taken(taken);
        Ok(())
    }

    pub(crate) fn set_button(&mut self, name: &str, down: bool) -> Result<(), String> {
        let found = self.project.program().inputs.position(|input| input.name == name && !input.is_stick);
        self.game.seat(SEAT).set_button(found.ok_or_else(|| format!("the game has no button `{name}`"))?, down);
        Ok(())
    }

    pub(crate) fn set_stick(&mut self, name: &str, tilt: DVec2) -> Result<(), String> {
        let found = self.project.program().inputs.position(|input| input.name == name && input.is_stick);
        self.game.seat(SEAT).set_stick(found.ok_or_else(|| format!("the game has no stick `{name}`"))?, tilt);
        Ok(())
    }
}
