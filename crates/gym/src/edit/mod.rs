//! Edit: changes to the game's files, from the page and from outside.

use std::thread;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::desk::{Feature, Remote, Reply};
use crate::protocol;
use crate::session::Session;
use crate::tabs::TabId;

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Request {
    /// Reads the game's files again.
    Reopen,
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Answer {}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Update {
    /// The files have been read again.
    Reopened,
}

impl protocol::Update for Update {
    const FEATURE: &str = "edit";
}

pub(crate) struct Edit;

impl Edit {
    /// Tries a game that cannot start again and again, until it can.
    pub(crate) fn new(session: &Session, desk: Remote) -> Self {
        if session.run().is_err() {
            thread::spawn(move || {
                loop {
                    thread::sleep(Duration::from_millis(500));
                    desk.call(|desk| {
                        if desk.session.run().is_err() {
                            desk.session.reopen();
                        }
                    });
                }
            });
        }
        Self
    }
}

impl Feature for Edit {
    type Request = Request;
    type Answer = Answer;

    fn request(&mut self, session: &mut Session, _: TabId, request: Request) -> Reply<Answer> {
        match request {
            Request::Reopen => {
                session.reopen();
                session.tabs.tell_all(&Update::Reopened);
            }
        }
        Ok(None)
    }
}
