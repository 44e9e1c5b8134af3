//! The language server: what `fighttree-ide` and `fight check` know, in the words of the Language Server Protocol.
//!
//! It holds the editor's open texts and little else. Each request reads its game afresh, and each game is checked once
//! the typing pauses.

mod convert;
mod desk;
mod diagnostics;
mod requests;
mod server;
mod text;
mod uri;

use std::io::{self, BufWriter};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use lsp_server::Message;

use crate::server::{Phase, Server};

/// How long the editor must be silent before what it has changed is checked.
const PAUSE: Duration = Duration::from_millis(100);

/// Why the server stopped before its time.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The input is not the protocol.
    #[error("the editor's message cannot be read: {0}")]
    Unreadable(io::Error),
    /// The editor left without asking for a shutdown.
    #[error("the editor left without a `shutdown`")]
    Abandoned,
}

/// Serves one editor on standard input and output, until it says `exit` or goes away.
pub fn serve() -> Result<(), Error> {
    let (messages, mut out, mut server) = (listen(), BufWriter::new(io::stdout().lock()), Server::default());
    loop {
        let next =
            if server.has_unchecked() { messages.recv_timeout(PAUSE) } else { messages.recv().map_err(Into::into) };
        let replies = match next {
            Ok(Ok(Message::Notification(notice))) if notice.method == "exit" => break,
            Ok(message) => server.handle(message.map_err(Error::Unreadable)?),
            Err(RecvTimeoutError::Timeout) => server.check(),
            Err(RecvTimeoutError::Disconnected) => break,
        };
        if replies.iter().try_for_each(|reply| reply.write(&mut out)).is_err() {
            break;
        }
    }
    if server.phase == Phase::ShutDown { Ok(()) } else { Err(Error::Abandoned) }
}

/// Reads on a thread of its own, so that a pause can be noticed and the editor never waits to write.
fn listen() -> Receiver<io::Result<Message>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        while let Some(message) = Message::read(&mut io::stdin().lock()).transpose() {
            let is_last = message.is_err();
            if sender.send(message).is_err() || is_last {
                break;
            }
        }
    });
    receiver
}
