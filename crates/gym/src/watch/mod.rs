//! Watch: what the trees are doing, and what they did.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::desk::{Feature, Reply};
use crate::protocol;
use crate::session::Session;
use crate::tabs::TabId;

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Request {}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Answer {}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Update {
    /// The ticks that have been played.
    Span { first: u64, last: u64 },
}

impl protocol::Update for Update {
    const FEATURE: &str = "watch";
}

#[derive(Default)]
pub(crate) struct Watch {}

impl Watch {
    /// Runs each tick that the clock gives.
    pub(crate) fn step(&mut self, session: &mut Session) -> Result<(), String> {
        session.run_mut()?.step()
    }
}

impl Feature for Watch {
    type Request = Request;
    type Answer = Answer;

    fn request(&mut self, _: &mut Session, _: TabId, request: Request) -> Reply<Answer> {
        match request {}
    }

    fn show(&mut self, session: &mut Session, tab: TabId) {
        if let Ok(run) = session.run() {
            session.tabs.tell(tab, &Update::Span { first: 0, last: run.tick() });
        }
    }
}
