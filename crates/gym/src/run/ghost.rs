//! The future that a rewound run had, kept beside the one that takes its place.

use std::ops::Range;

use fighttree_history::{Difference, Timeline};
use fighttree_sandbox::Game;

use super::{Lanes, Run};

pub(crate) struct Ghost {
    timeline: Timeline,
    /// The ticks in which the two runs may differ.
    pub(crate) ticks: Range<u64>,
    pub(crate) lanes: Lanes,
    pub(crate) difference: Option<Difference>,
    /// The earliest tick at which the run has been changed since the last comparison began.
    doubt: Option<u64>,
    /// Tells it from the run's other ghosts.
    serial: u64,
}

impl Ghost {
    pub(super) fn doubt_from(&mut self, tick: u64) {
        self.difference.take_if(|difference| difference.tick >= tick);
        if self.difference.is_none() && tick < self.ticks.end {
            self.doubt = Some(self.doubt.map_or(tick, |earlier| earlier.min(tick)));
        }
    }
}

impl Run {
    /// What is about to be forgotten by a change that takes effect at `from`, unless that is nothing.
    pub(super) fn ghost_of_future(&self, from: u64) -> Option<Ghost> {
        (self.tick() < *self.timeline.span().end()).then(|| Ghost {
            timeline: self.timeline.fork(),
            ticks: from..self.horizon,
            lanes: self.lanes.clone(),
            difference: None,
            doubt: None,
            serial: self.cuts,
        })
    }

    pub(crate) fn ghost(&self) -> Option<&Ghost> {
        self.ghost.as_ref()
    }

    pub(crate) fn dismiss_ghost(&mut self) {
        self.ghost = None;
    }

    /// The ghost's game at this run's tick, if it has one there.
    pub(crate) fn ghost_game(&mut self) -> Option<&Game> {
        let tick = self.tick();
        let ghost = self.ghost.as_mut().filter(|ghost| (ghost.ticks.start..=ghost.ticks.end).contains(&tick))?;
        ghost.timeline.seek(tick);
        (ghost.timeline.tick()..tick).for_each(|_| _ = ghost.timeline.step());
        Some(ghost.timeline.game())
    }

    /// The search for where the ghost and this run part, if that is in doubt. It is for another thread, and its result
    /// for [`note_difference`](Self::note_difference).
    pub(crate) fn comparison(&mut self) -> Option<impl FnOnce() -> (u64, Option<Difference>) + Send + use<>> {
        let ghost = self.ghost.as_mut()?;
        ghost.doubt.take()?;
        let (mut old, mut new, from, serial) =
            (ghost.timeline.fork(), self.timeline.fork(), ghost.ticks.start, ghost.serial);
        Some(move || {
            old.seek(from);
            new.seek(from);
            (serial, old.first_difference(&mut new))
        })
    }

    pub(crate) fn note_difference(&mut self, (serial, found): (u64, Option<Difference>)) {
        let Some(ghost) = self.ghost.as_mut().filter(|ghost| ghost.serial == serial) else { return };
        ghost.difference = found.filter(|found| ghost.doubt.is_none_or(|doubt| found.tick < doubt));
        ghost.doubt.take_if(|_| ghost.difference.is_some());
    }
}
