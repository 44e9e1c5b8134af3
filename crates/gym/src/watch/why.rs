//! "Why not?", as a page takes the answer.

use serde::Serialize;
use ts_rs::TS;

use super::Update;
use super::live::Clause;
use crate::desk::Remote;
use crate::tabs::TabId;

/// Why one branch did or did not run on one tick.
#[derive(Serialize, TS)]
pub(crate) struct Explanation {
    summary: String,
    reasons: Vec<Reason>,
}

#[derive(Serialize, TS)]
struct Reason {
    /// Paths and code in it are between backticks.
    text: String,
    /// The branch that it is about, and another tick.
    path: Option<String>,
    tick: Option<u64>,
    clauses: Vec<Clause>,
}

impl From<fighttree_history::Explanation> for Explanation {
    fn from(explanation: fighttree_history::Explanation) -> Self {
        let reasons = explanation.reasons.into_iter().map(|reason| Reason {
            clauses: reason.readings.iter().map(|(keyword, reading)| Clause::new(keyword, reading)).collect(),
            text: reason.text,
            path: reason.path,
            tick: reason.tick,
        });
        Self { summary: explanation.summary, reasons: reasons.collect() }
    }
}

impl Explanation {
    /// Has one worked out on another thread, and tells the tab that asked.
    pub(crate) fn send(
        desk: &Remote,
        tab: TabId,
        question: u64,
        work: impl FnOnce() -> Result<Self, String> + Send + 'static,
    ) -> Result<(), String> {
        desk.aside(work, move |desk, result| {
            let (refusal, explanation) = (result.as_ref().err().cloned(), result.ok());
            desk.session.tabs.tell(tab, &Update::Explained { question, explanation, refusal });
        })
    }

    pub(crate) fn add_note(&mut self, text: String) {
        self.reasons.push(Reason { text, path: None, tick: None, clauses: Vec::new() });
    }
}
