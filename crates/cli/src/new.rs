//! `fight new`.

use std::borrow::Cow;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use fighttree_examples::{EXAMPLES, Example};
use fighttree_project::write_new_folder;

use crate::terminal::{Failure, Terminal, counted};

/// Starts a small game that already plays, or a copy of an example
///
/// It has a level, a bot, tests and a goal for playtests. Nothing is ever overwritten.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  fight new my-game\n  fight new my-game --from brawler")]
pub(crate) struct New {
    /// A folder that is not there yet, or has only hidden files
    dir: PathBuf,
    /// The game to copy
    #[arg(long, value_name = "EXAMPLE", default_value = "starter", value_parser = example())]
    from: &'static Example,
}

impl New {
    pub(crate) fn execute(self, terminal: &mut Terminal) -> Result<(), Failure> {
        let Example { name, files } = self.from;
        let copies = files.iter().map(|&(path, bytes)| match path {
            // Its commands are for the repository's root, and those of the copy are for its own folder.
            "README.md" => {
                (path, String::from_utf8_lossy(bytes).replace(&format!(" examples/{name}"), "").into_bytes().into())
            }
            _ => (path, Cow::Borrowed(bytes)),
        });
        write_new_folder(&self.dir, copies).map_err(|problem| terminal.fail(&[problem]))?;
        terminal.say(format_args!(
            "wrote {} to {}. In that folder, try:\n  \
            fight gym        to play it and edit it in a browser\n  \
            fight run        to have its bot play\n  \
            fight test\n  \
            fight playtest",
            counted(files.len(), "file"),
            self.dir.display()
        ));
        Ok(())
    }
}

fn example() -> impl TypedValueParser<Value = &'static Example> {
    let names = PossibleValuesParser::new(EXAMPLES.iter().map(|example| example.name));
    names.try_map(|name| EXAMPLES.iter().find(|example| example.name == name).ok_or("there is no such example"))
}
