//! A host's last ticks, without a gap and within a budget of memory.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use super::tick::Tick;
use crate::run::{Lanes, Mark, Marks, Witness};

const MOST_SECONDS: usize = 60;
const MOST_BYTES: usize = 64 << 20;

#[derive(Default)]
pub(super) struct Past {
    /// Shared with the threads that look for reasons.
    pub(super) ticks: VecDeque<Arc<Tick>>,
    bytes: usize,
    pub(super) lanes: Lanes,
    pub(super) marks: Marks,
    /// How often a tick did not follow the last.
    pub(super) cuts: u64,
}

impl Past {
    pub(super) fn span(&self) -> Range<u64> {
        let first = self.ticks.front().map_or(0, |first| first.minutes.tick());
        first..first + self.ticks.len() as u64
    }

    pub(super) fn get(&self, tick: u64) -> Option<&Tick> {
        self.ticks.get(usize::try_from(tick.checked_sub(self.span().start)?).ok()?).map(Arc::as_ref)
    }

    /// A host that goes back, as a rollback does, loses the later ticks. After a gap nothing earlier is kept.
    pub(super) fn add(&mut self, tick: Tick, witness: &Witness) {
        let (number, span) = (tick.minutes.tick(), self.span());
        if span.contains(&number) {
            self.bytes -= self.ticks.drain((number - span.start) as usize..).map(|tick| tick.bytes).sum::<usize>();
            self.lanes.forget_from(number);
            self.marks.forget_from(number);
            self.cuts += 1;
        } else if number != span.end {
            *self = Self { cuts: self.cuts + 1, ..Self::default() };
        }
        if self.ticks.back().is_some_and(|last| !Arc::ptr_eq(last.minutes.program(), &witness.program)) {
            self.marks.note(&[Mark::edit(number)]);
        }
        self.lanes.note(number, witness);
        self.marks.note(&witness.marks);
        let most = MOST_SECONDS * witness.program.tick_rate as usize;
        self.bytes += tick.bytes;
        while (self.ticks.len() >= most || self.bytes > MOST_BYTES)
            && let Some(oldest) = self.ticks.pop_front()
        {
            self.bytes -= oldest.bytes;
        }
        self.ticks.push_back(tick.into());
    }
}

#[cfg(test)]
mod tests {
    use fighttree_runtime::{Runtime, Setup, StandIns};

    use super::*;
    use crate::attach::Watcher;

    fn start(restless_actors: usize) -> Runtime {
        let folder = tempfile::tempdir().unwrap();
        let text = format!(
            "actor Fly {{ ai Brain {{ node Up then Down {{ wait(1t) }}; node Down then Up {{ wait(1t) }} }} }}
             scenario Swarm {{ {} }}",
            "spawn Fly;".repeat(restless_actors)
        );
        std::fs::write(folder.path().join("swarm.fight"), text).unwrap();
        let (program, problems) = fighttree_project::compile_for_host(folder.path(), 10, false);
        Runtime::new(program.unwrap_or_else(|| panic!("{problems:?}")).into(), &Setup::default(), &mut StandIns)
            .unwrap()
    }

    fn play(past: &mut Past, runtime: &mut Runtime, ticks: usize) {
        for _ in 0..ticks {
            let mut watcher = Watcher::new(runtime, Vec::new(), 0);
            runtime.tick_observed(&mut StandIns, &mut watcher);
            let (tick, witness) = watcher.finish(runtime);
            past.add(tick, &witness);
            assert_eq!(past.bytes, past.ticks.iter().map(|tick| tick.bytes).sum::<usize>());
        }
    }

    #[test]
    fn the_last_minute_is_kept() {
        let mut past = Past::default();
        play(&mut past, &mut start(1), 700);
        assert_eq!((past.span(), past.cuts), (100..700, 0));
    }

    #[test]
    fn less_is_kept_of_a_crowd() {
        let mut past = Past::default();
        play(&mut past, &mut start(1500), 300);
        assert!(past.bytes <= MOST_BYTES && past.bytes > MOST_BYTES / 2, "{}", past.bytes);
        assert!(past.span().start > 0 && past.span().end == 300, "{:?}", past.span());
    }

    #[test]
    fn a_rollback_loses_the_later_ticks_and_a_gap_the_earlier() {
        let (mut past, mut runtime) = (Past::default(), start(1));
        play(&mut past, &mut runtime, 5);
        let snapshot = runtime.snapshot();
        play(&mut past, &mut runtime, 5);
        runtime.restore(&snapshot).unwrap();
        play(&mut past, &mut runtime, 1);
        assert_eq!((past.span(), past.cuts), (0..6, 1));
        runtime.tick(&mut StandIns);
        play(&mut past, &mut runtime, 2);
        assert_eq!((past.span(), past.cuts), (7..9, 2));
    }
}
