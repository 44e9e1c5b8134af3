//! "Why not?", asked of a copy of the run on another thread.

use serde::Serialize;
use ts_rs::TS;

use super::live::Clause;
use super::{Update, Watch};
use crate::names::Subject;
use crate::session::Session;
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

impl Watch {
    pub(super) fn explain(
        &self,
        session: &Session,
        tab: TabId,
        question: u64,
        subject: &Subject,
        path: String,
        tick: u64,
    ) -> Result<(), String> {
        let (timeline, subject) = (session.run()?.timeline().fork(), subject.in_history().to_string());
        self.desk.aside(
            move || timeline.why(&subject, &path, tick),
            move |desk, result| {
                let (refusal, explanation) = (result.as_ref().err().cloned(), result.ok().map(Explanation::from));
                desk.session.tabs.tell(tab, &Update::Explained { question, explanation, refusal });
            },
        )
    }
}
