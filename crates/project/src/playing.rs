//! Starting a game: afresh, from a save, or from the one that an earlier version is running.

use std::path::Path;
use std::sync::Arc;

use fighttree_archive::Format;
use fighttree_program::SiteId;
use fighttree_runtime::{Loss, Setup};
use fighttree_sandbox::{Game, Save, Scene, Snapshot};

use crate::lua::with_lua;
use crate::spelling::with_help;
use crate::{Choices, Place, Problem, Project, ReadyLevel, read_whole, write_whole};

impl Project {
    /// Starts a game, before its first tick. A test starts in its own level, and has the setup's bot if it names none.
    pub fn start(&self, setup: &Setup) -> Result<Game, Problem> {
        self.start_in(self.first_level(setup)?.as_deref(), setup)
    }

    /// Starts a game at a snapshot of one that this version ran with this setup.
    pub fn resume(&self, snapshot: &Snapshot, setup: &Setup) -> Result<Game, Problem> {
        let scene = self.first_level(setup)?.map(|level| Arc::clone(&level.scene)).unwrap_or_default();
        Game::resume(Arc::clone(self.program()), scene, self.finder(), snapshot, &with_lua(setup))
            .map_err(|error| self.problem(error))
    }

    /// `None` for the open plane of a test.
    fn first_level(&self, setup: &Setup) -> Result<Option<Arc<ReadyLevel>>, Problem> {
        match setup.test.and_then(|id| self.program().tests.get(id)) {
            Some(test) => self.level_of(test),
            None => Ok(Some(Arc::clone(&self.start))),
        }
    }

    pub(crate) fn start_in(&self, level: Option<&ReadyLevel>, setup: &Setup) -> Result<Game, Problem> {
        let scene = level.map_or_else(Arc::<Scene>::default, |level| Arc::clone(&level.scene));
        let mut game = Game::new(Arc::clone(self.program()), scene, &with_lua(setup)).map_err(|error| {
            let file = level.and_then(|level| level.source.as_ref());
            Problem::error(
                file.map_or_else(|| self.levels.folder.place(), |(file, _)| Place::file(file)),
                error.to_string(),
            )
        })?;
        game.set_levels(self.finder());
        Ok(game)
    }

    /// What a game that goes on from a save is asked for: `choices`, with the save's seed, and its bot if they name none.
    pub fn choices_after(&self, save: &Save, choices: &Choices) -> Choices {
        let saved = save
            .trees()
            .bot()
            .map_or(Some("none"), |name| self.program().bots.iter().any(|bot| bot == name).then_some(name));
        Choices { seed: save.trees().seed(), bot: choices.bot.clone().or(saved.map(String::from)), ..choices.clone() }
    }

    /// Starts a game from a save of this version or another, and says what could not be kept.
    pub fn load(&self, save: &Save, setup: &Setup) -> Result<(Game, Vec<Loss>), Problem> {
        Game::load(Arc::clone(self.program()), Arc::clone(&self.start.scene), self.finder(), save, &with_lua(setup))
            .map_err(|error| self.problem(error))
    }

    /// Has a running game take up this version, and says what could not be kept. An error leaves it as it was.
    pub fn reload(&self, game: &mut Game, setup: &Setup) -> Result<Vec<Loss>, Problem> {
        game.reload(Arc::clone(self.program()), Arc::clone(&self.start.scene), self.finder(), &with_lua(setup))
            .map_err(|error| self.problem(error))
    }

    /// An error of the game as a whole.
    pub fn problem(&self, cause: impl ToString) -> Problem {
        Problem::error(self.levels.folder.place(), cause.to_string())
    }

    /// An error at a place in the game's text.
    pub fn problem_at(&self, site: SiteId, cause: impl ToString) -> Problem {
        Problem::error(self.place(site), cause.to_string())
    }

    fn finder(&self) -> impl FnMut(&str) -> Result<Arc<Scene>, String> + Send + 'static {
        let levels = Arc::clone(&self.levels);
        move |name| match levels.later(name) {
            Ok(level) => Ok(Arc::clone(&level.scene)),
            Err(problem) if *problem.place == levels.folder.place() => Err(with_help(problem.message, problem.help)),
            Err(problem) => Err(with_help(format!("{}: {}", problem.place, problem.message), problem.help)),
        }
    }
}

/// Reads a save's file.
pub fn read_save(path: &Path) -> Result<Save, Problem> {
    Format::SAVE.open(&read_whole(path)?).map_err(|error| Problem::in_file(path, error))
}

/// Writes a save's file, whole or not at all.
pub fn write_save(path: &Path, save: &Save) -> Result<(), Problem> {
    write_whole(path, &Format::SAVE.seal(save).map_err(|error| Problem::in_file(path, error))?)
}
