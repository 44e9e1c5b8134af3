//! What keeps a run of code finite, whatever its cells hold.
//!
//! The verifier shows that every loop has a `Round`, a suspension or a *lap*: a step to the next member or event, or past
//! a wait that is over. Laps, lists and logs have limits that no `else` catches, since the code that lets go of what an
//! action holds counts on those ops not to fail. Past one there is a fault, and the op gives up what it would have done.

use fighttree_program::Pc;

use super::Machine;
use crate::limits;

/// How many runs of code may lie inside one another: more than a test has `meanwhile`s around one another.
const NESTED_RUNS: u32 = 256;

/// The count of one run of code, and of those that it starts.
#[derive(Default)]
pub(super) struct Meter {
    laps: u32,
    depth: u32,
}

impl Meter {
    /// Some code is about to run.
    #[inline]
    pub(super) fn begin(&mut self) {
        if self.depth == 0 {
            self.laps = 0;
        }
    }

    pub(super) fn can_nest(&self) -> bool {
        self.depth < NESTED_RUNS
    }
}

impl Machine<'_> {
    /// Does what runs more code, on the account of the code that is running.
    pub(super) fn nested<T>(&mut self, run: impl FnOnce(&mut Self) -> T) -> T {
        self.meter.depth += 1;
        let result = run(self);
        self.meter.depth -= 1;
        result
    }

    /// Counts a lap, and says whether it may be taken.
    #[inline]
    pub(super) fn lap(&mut self, at: Pc) -> bool {
        if self.meter.laps == limits::LAPS {
            self.overrun(at, || format!("more than {} members and events were gone through at once", limits::LAPS));
            return false;
        }
        self.meter.laps += 1;
        true
    }

    #[inline]
    pub(super) fn has_room_in_lists(&mut self, at: Pc) -> bool {
        let are_full = self.state.lists.are_full();
        if are_full {
            self.overrun(at, || format!("sets and overrides take more than {} MB", limits::LIST_BYTES >> 20));
        }
        !are_full
    }

    pub(super) fn has_room_in_log(&mut self, at: Pc) -> bool {
        let is_full = self.scratch.report.logged_bytes() > limits::TEXT_BYTES;
        if is_full {
            self.overrun(at, || format!("more than {} MB were logged in one tick", limits::TEXT_BYTES >> 20));
        }
        !is_full
    }

    #[cold]
    fn overrun(&mut self, at: Pc, message: fn() -> String) {
        let site = self.program.rescues[at].site.unwrap_or(self.failed_at);
        let is_undecided = self.state.test.as_ref().is_some_and(|test| test.verdict.is_none());
        if !self.strays(None) && (is_undecided || !self.scratch.report.has_reported(site)) {
            self.fault(site, message());
        }
    }
}
