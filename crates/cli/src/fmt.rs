//! `fight fmt`.

use std::path::PathBuf;

use fighttree_project::untidy_files;

use crate::terminal::{Failure, Terminal, counted};

/// Gives a game's .fight files the one layout, and lists those that it changes
///
/// Comments are kept. A file with syntax errors is left alone.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  fight fmt my-game --check")]
pub(crate) struct Fmt {
    /// A folder, or one .fight file
    #[arg(default_value = ".")]
    game: PathBuf,
    /// Changes nothing, and fails if a file would change
    #[arg(long)]
    check: bool,
}

impl Fmt {
    pub(crate) fn execute(self, terminal: &mut Terminal) -> Result<(), Failure> {
        let (untidy, mut problems) = untidy_files(&self.game);
        for file in &untidy {
            match if self.check { Ok(()) } else { file.tidy() } {
                Ok(()) => terminal.print(file.path().display()),
                Err(problem) => problems.push(problem),
            }
        }
        terminal.say_problems(&problems);
        if self.check && !untidy.is_empty() {
            terminal.say(format_args!("`fight fmt` would change {}", counted(untidy.len(), "file")));
            return Err(Failure::Reported);
        }
        Failure::reported_if(!problems.is_empty())
    }
}
