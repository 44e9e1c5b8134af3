//! When the game pauses itself.

use std::collections::BTreeSet;

use crate::names::{BranchName, Subject, TextPlace};
use crate::run::{Mark, MarkKind, Witness};

/// They are shared by all tabs, as the game is.
#[derive(Default)]
pub(crate) struct Breaks {
    /// Those whose entry pauses it. One of an actor type counts for the types that derive from it too.
    pub(crate) branches: BTreeSet<BranchName>,
    pub(crate) on_faults: bool,
}

impl Breaks {
    pub(crate) fn set(&mut self, branch: BranchName, on: bool) {
        _ = if on { self.branches.insert(branch) } else { self.branches.remove(&branch) };
    }

    /// Why it is to pause after this tick, if it is. A test always does at its verdict.
    pub(crate) fn reason(&self, witness: &Witness, tick: u64) -> Option<Mark> {
        let is_alarm = |mark: &&Mark| match mark.kind {
            MarkKind::Fault => self.on_faults,
            kind => matches!(kind, MarkKind::Passed | MarkKind::Failed),
        };
        witness.marks.iter().find(is_alarm).cloned().or_else(|| self.entry(witness, tick))
    }

    fn entry(&self, Witness { program, entered, .. }: &Witness, tick: u64) -> Option<Mark> {
        let derives = |ty: &str, base: &str| {
            program.actor_type(ty).zip(program.actor_type(base)).is_some_and(|(ty, base)| program.derives(ty, base))
        };
        entered.iter().filter(|_| !self.branches.is_empty()).find_map(|&(runner, id)| {
            let name = BranchName::of(program, id);
            let is_it = |wanted: &&BranchName| {
                wanted.path == name.path && (wanted.owner == name.owner || derives(&name.owner, &wanted.owner))
            };
            self.branches.iter().find(is_it)?;
            let who = Subject::of_runner(program, runner)?;
            let mark = Mark::new(tick, MarkKind::Entered, format!("{} entered `{}`", who.in_history(), name.path));
            let place = TextPlace::of_site(program, program.branches[id].site);
            Some(Mark { who: Some(who), branch: Some(name), place: Some(place), ..mark })
        })
    }
}
