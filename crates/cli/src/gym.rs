//! `fight gym`.

use std::path::PathBuf;

use fighttree_gym::{Error, Options};

use crate::options::Play;
use crate::terminal::{Failure, Terminal};

/// Opens the Gym: plays, shows and edits a game in the browser
///
/// Its address is printed on standard output. Only this computer can reach it, and only with the token in that address.
/// A game with errors opens too, and starts when they are mended.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  fight gym my-game --seed 7 --preset hard")]
pub(crate) struct Gym {
    /// A folder, or one .fight file
    #[arg(default_value = ".")]
    game: PathBuf,
    /// The port to listen on; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    port: u16,
    /// Prints the address without opening a browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    play: Play,
}

impl Gym {
    pub(crate) fn execute(self, terminal: &mut Terminal) -> Result<(), Failure> {
        let options =
            Options { game: self.game, choices: self.play.choices(), level: self.play.level, port: self.port };
        let gym = fighttree_gym::Gym::open(options).map_err(failure)?;
        terminal.say_problems(gym.problems());
        terminal.print(gym.address());
        terminal.say("The Gym is open at that address. Press Ctrl+C to close it.");
        if !self.no_open
            && let Err(error) = open::that_detached(gym.address())
        {
            terminal.say(format_args!("No browser could be started ({error}): open the address by hand."));
        }
        gym.serve().map_err(failure)
    }
}

fn failure(error: Error) -> Failure {
    match error {
        Error::Choices(message) => Failure::Usage(message),
        error => Failure::Error(error.to_string()),
    }
}
