//! `fight check`.

use std::path::PathBuf;

use fighttree_project::Project;
use serde_json::json;

use crate::options::Format;
use crate::terminal::{Failure, Terminal, counted};

/// Reports every error and warning in a game, its fight.toml and its levels
#[derive(clap::Args)]
#[command(after_help = "Example:\n  fight check my-game --deny-warnings")]
pub(crate) struct Check {
    /// A folder, or one .fight file
    #[arg(default_value = ".")]
    game: PathBuf,
    /// Fails if there is a warning
    #[arg(long)]
    deny_warnings: bool,
    /// Checks the game with this level in place of the one that it starts in
    #[arg(long, value_name = "FILE")]
    level: Option<PathBuf>,
    /// How to print the result
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

impl Check {
    pub(crate) fn execute(self, terminal: &mut Terminal) -> Result<(), Failure> {
        let problems = Project::check(&self.game, self.level.as_deref());
        let errors = problems.iter().filter(|problem| problem.is_error()).count();
        let warnings = problems.len() - errors;
        let failed = errors > 0 || (self.deny_warnings && warnings > 0);
        match self.format {
            Format::Json => terminal.print_json(&json!({ "ok": !failed, "problems": problems }))?,
            Format::Text => {
                problems.iter().for_each(|problem| terminal.print_problem(problem));
                terminal.say(format_args!("{}, {}", counted(errors, "error"), counted(warnings, "warning")));
            }
        }
        Failure::reported_if(failed)
    }
}
