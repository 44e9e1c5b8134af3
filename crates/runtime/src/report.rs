//! What a tick has to say: logs and faults. None of it is state.

use fighttree_program::{IndexVec, Program, SiteId};
use serde::{Deserialize, Serialize};

use crate::Actor;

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
    /// Where each ends, and who logged it.
    ends: Vec<(usize, Option<Actor>)>,
    faults: Vec<Fault>,
    /// How many of `faults` came before the last tick ended. The rest wait for the next.
    settled: usize,
    /// The tick on which each place had its fault.
    reported: IndexVec<SiteId, Option<u64>>,
}

impl Report {
    pub(crate) fn new(program: &Program) -> Self {
        let reported = program.sites.iter().map(|_| None).collect();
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

    /// Forgets the last tick, and the faults from this one on, which are then reported when they come again.
    pub(crate) fn go_back_to(&mut self, tick: u64) {
        self.begin_tick();
        self.settled = 0;
        self.faults.retain(|fault| fault.tick == tick);
        self.reported.iter_mut().for_each(|reported| *reported = reported.filter(|&on| on < tick));
        self.faults.iter().for_each(|fault| self.reported[fault.site] = Some(tick));
    }

    pub(crate) fn log(&mut self, by: Option<Actor>, text: &str) {
        self.logged.push_str(text);
        self.ends.push((self.logged.len(), by));
    }

    pub(crate) fn logged_bytes(&self) -> usize {
        self.logged.len() + size_of_val(self.ends.as_slice())
    }

    pub(crate) fn has_reported(&self, site: SiteId) -> bool {
        self.reported[site].is_some()
    }

    pub(crate) fn fault(&mut self, fault: Fault) {
        if !self.has_reported(fault.site) {
            self.reported[fault.site] = Some(fault.tick);
            self.faults.push(fault);
        }
    }

    pub(crate) fn logs(&self) -> impl Iterator<Item = (Option<Actor>, &str)> {
        let starts = std::iter::once(0).chain(self.ends.iter().map(|&(end, _)| end));
        starts.zip(&self.ends).map(|(start, &(end, by))| (by, &self.logged[start..end]))
    }

    pub(crate) fn faults(&self) -> &[Fault] {
        &self.faults[..self.settled]
    }
}
