//! `fight export`.

use std::path::PathBuf;

use fighttree_project::Project;

use crate::options::Play;
use crate::terminal::{Failure, Terminal};

/// Makes a page on which anyone can play a game, and download a recording for its author
///
/// The page works from any static host, and from a disk. It holds the game's text, levels, models and sounds. A game
/// that uses Lua cannot be exported.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  fight export my-game --web site --preset easy")]
pub(crate) struct Export {
    /// A folder, or one .fight file
    #[arg(default_value = ".")]
    game: PathBuf,
    /// The folder to write the page into. Only the files of an earlier export are replaced
    #[arg(long, value_name = "DIR")]
    web: PathBuf,
    #[command(flatten)]
    play: Play,
}

impl Export {
    pub(crate) fn execute(self, terminal: &mut Terminal) -> Result<(), Failure> {
        let project = terminal.accept(Project::open(&self.game, self.play.level.as_deref()))?;
        let choices = self.play.choices();
        project.setup(&choices).map_err(Failure::Usage)?;
        let bytes = fighttree_gym::export(&self.game, &project, &choices, &self.web)
            .map_err(|problems| terminal.fail(&problems))?;
        terminal.print(self.web.join("index.html").display());
        let megabytes = bytes as f64 / 1e6;
        terminal.say(format_args!("Open that page to play, or put its folder ({megabytes:.1} MB) on any static host."));
        Ok(())
    }
}
