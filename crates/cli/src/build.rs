//! `fight build`.

use std::path::PathBuf;

use fighttree_project::Project;

use crate::terminal::{Failure, Terminal};

/// Compiles a game to one file, which a game engine loads with no compiler
///
/// The file holds the program and its Lua, but neither levels nor fight.toml. `fight run FILE` plays it.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  fight build my-game -o my-game.bin")]
pub(crate) struct Build {
    /// A folder, or one .fight file
    #[arg(default_value = ".")]
    game: PathBuf,
    /// The file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Build {
    pub(crate) fn execute(self, terminal: &mut Terminal) -> Result<(), Failure> {
        let project = terminal.accept(Project::open(&self.game, None))?;
        project.build_into(&self.output).map_err(|problem| terminal.fail(&[problem]))
    }
}
