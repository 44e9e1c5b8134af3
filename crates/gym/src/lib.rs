//! The Gym: fighttree's editor, served to a browser.
//!
//! One thread owns the game and paces it in real time. Another serves the page, and carries messages between that
//! thread and any number of tabs. `README.md`, beside this crate, is a map for contributors.

mod attach;
mod clock;
mod desk;
mod edit;
mod export;
mod folder;
mod guard;
mod names;
mod page;
mod play;
mod playtest;
mod protocol;
mod run;
mod server;
mod session;
mod tabs;
mod typescript;
mod watch;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;

use fighttree_project::{Choices, Problem};

pub use crate::attach::{Attachment, Watcher};
pub use crate::export::export;
use crate::folder::Folder;
use crate::guard::Guard;
use crate::session::Session;
pub use crate::typescript::typescript;

/// What to open, and how.
#[derive(Clone, Debug)]
pub struct Options {
    /// A folder, or one `.fight` file.
    pub game: PathBuf,
    /// The level to start in, in place of the game's own.
    pub level: Option<PathBuf>,
    /// The seed, params and bot. A bot that is named here plays from the start.
    pub choices: Choices,
    /// The port on the loopback interface; 0 for any that is free.
    pub port: u16,
}

/// Why the Gym cannot open, or go on. Errors in the game's text are no reason: the Gym shows them.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There is no game at this path.
    #[error("{}: {cause}", path.display())]
    Game {
        /// As it was given.
        path: PathBuf,
        /// What is there instead.
        cause: String,
    },
    /// A preset, a param or a bot is not the game's.
    #[error("{0}")]
    Choices(String),
    /// The port cannot be had.
    #[error("port {port} cannot be listened on: {cause}")]
    Port {
        /// As it was asked for.
        port: u16,
        /// What the system said.
        cause: io::Error,
    },
    /// The system refused something else, or the game's thread has ended.
    #[error("the Gym cannot go on: {0}")]
    System(#[from] io::Error),
}

/// A Gym that has read its game and holds its port.
pub struct Gym {
    listener: TcpListener,
    guard: Guard,
    session: Session,
}

impl Gym {
    /// Reads the game and takes the port. From now on a browser's request waits for [`serve`](Self::serve).
    pub fn open(options: Options) -> Result<Self, Error> {
        let Options { game, level, choices, port } = options;
        let folder = Folder::of(game.clone()).map_err(|cause| Error::Game { path: game, cause })?;
        let session = Session::open(folder, level, choices)?;
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|cause| Error::Port { port, cause })?;
        Ok(Self { guard: Guard::new(listener.local_addr()?)?, listener, session })
    }

    /// Where the page is. Whoever knows this address, and is on this computer, can edit the game.
    pub fn address(&self) -> String {
        self.guard.address()
    }

    /// The errors and warnings that the game was opened with.
    pub fn problems(&self) -> &[Problem] {
        self.session.problems()
    }

    /// Serves until the process ends.
    pub fn serve(self) -> Result<(), Error> {
        let folder = self.session.folder().clone();
        Ok(server::serve(self.listener, self.guard, folder, false, desk::start(self.session)?)?)
    }
}
