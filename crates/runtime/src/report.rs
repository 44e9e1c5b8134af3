//! What a tick has to say: logs and faults. None of it is state.

use fighttree_program::{IndexVec, Program, SiteId};
use serde::{Deserialize, Serialize};

/// A failure that nothing caught. The game goes on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    /// The action, `var`, `at` or `every` that failed.
    pub site: SiteId,
    /// Why, and for whom.
    pub message: String,
    /// When.
    pub tick: u64,
}

pub(crate) struct Report {
    /// The logged texts, end to end.
    logged: String,
    /// Where each ends.
    ends: Vec<usize>,
    faults: Vec<Fault>,
    /// How many of `faults` came before the last tick ended. The rest wait for the next.
    settled: usize,
    reported: IndexVec<SiteId, bool>,
}

impl Report {
    pub(crate) fn new(program: &Program) -> Self {
        let reported = program.sites.iter().map(|_| false).collect();
        Self { logged: String::new(), ends: Vec::new(), faults: Vec::new(), settled: 0, reported }
    }

    pub(crate) fn begin_tick(&mut self) {
        self.logged.clear();
        self.ends.clear();
        self.faults.drain(..self.settled);
    }

    pub(crate) fn end_tick(&mut self) {
        self.settled = self.faults.len();
    }

    pub(crate) fn log(&mut self, text: &str) {
        self.logged.push_str(text);
        self.ends.push(self.logged.len());
    }

    pub(crate) fn has_reported(&self, site: SiteId) -> bool {
        self.reported[site]
    }

    pub(crate) fn fault(&mut self, fault: Fault) {
        if !std::mem::replace(&mut self.reported[fault.site], true) {
            self.faults.push(fault);
        }
    }

    pub(crate) fn logs(&self) -> impl Iterator<Item = &str> {
        let starts = std::iter::once(&0).chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.logged[start..end])
    }

    pub(crate) fn faults(&self) -> &[Fault] {
        &self.faults[..self.settled]
    }
}
