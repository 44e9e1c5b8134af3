//! Sharing games out among threads, so that no result depends on how many there are.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::Error;

/// As much as a main thread has, for which the language's limits are set.
const STACK: usize = 8 << 20;

/// The threads that play, and how they are watched and stopped.
#[derive(Clone, Copy)]
pub struct Crew<'a> {
    /// How many there are at most. The default is one for each core.
    pub threads: Option<NonZeroUsize>,
    /// Once this is set, the games under way are dropped and no more begin.
    pub stop: &'a AtomicBool,
    /// Is called after each run, by one thread at a time.
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

/// How far a stage of the work has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress<'a> {
    /// What is being done, such as "playing".
    pub stage: &'a str,
    /// Runs of this stage that have ended.
    pub done: usize,
    /// Runs that it is known to need. This grows while an answer is unclear.
    pub wanted: usize,
}

/// Work in lanes, each of which is a row of numbered runs.
pub(crate) trait Work: Sync {
    type Result: Send;

    /// For each lane, the rising counts of runs at which it may end. It does end at the last.
    fn looks(&self) -> Vec<Vec<usize>>;

    /// Gives `None` once `is_unwanted`.
    fn play(&self, lane: usize, index: usize, is_unwanted: &dyn Fn() -> bool) -> Result<Option<Self::Result>, Error>;

    /// Whether a lane ends at a look.
    fn is_enough(&self, _lane: usize, _results: &[Self::Result]) -> bool {
        false
    }
}

/// The results of each lane: always its first so many, without a gap.
pub(crate) struct Done<T> {
    pub(crate) lanes: Vec<Vec<T>>,
    pub(crate) is_interrupted: bool,
}

struct Lane<T> {
    /// Those still to come, the next one last.
    looks: Vec<usize>,
    begun: usize,
    results: Vec<T>,
    /// Results that wait for an earlier one.
    early: Vec<(usize, T)>,
}

struct Board<T> {
    lanes: Vec<Lane<T>>,
    error: Option<Error>,
}

impl Default for Crew<'_> {
    fn default() -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self { threads: None, stop: &NEVER, progress: &|_| () }
    }
}

impl Crew<'_> {
    pub(crate) fn work<W: Work>(&self, stage: &str, work: &W) -> Result<Done<W::Result>, Error> {
        let lanes: Vec<_> = work.looks().into_iter().map(Lane::new).collect();
        let cores = || std::thread::available_parallelism().ok();
        let most = lanes.iter().filter_map(|lane| lane.looks.first()).sum();
        let threads = self.threads.or_else(cores).map_or(1, NonZeroUsize::get).min(most);
        let ended = lanes.iter().map(|_| AtomicBool::new(false)).collect();
        let shift = Shift { crew: self, stage, work, ended, board: Mutex::new(Board { lanes, error: None }) };
        std::thread::scope(|scope| {
            // If the system has no more threads to give, those that there are do it all.
            let start = || std::thread::Builder::new().stack_size(STACK).spawn_scoped(scope, || shift.serve());
            if (0..threads).map_while(|_| start().ok()).count() == 0 {
                shift.serve();
            }
        });
        let Board { lanes, error } = shift.board.into_inner().unwrap_or_else(PoisonError::into_inner);
        let is_interrupted = lanes.iter().any(|lane| !lane.looks.is_empty());
        error.map_or(Ok(Done { lanes: lanes.into_iter().map(|lane| lane.results).collect(), is_interrupted }), Err)
    }
}

/// A crew at one piece of work. Its lock is taken only between two games.
struct Shift<'a, W: Work> {
    crew: &'a Crew<'a>,
    stage: &'a str,
    work: &'a W,
    ended: Vec<AtomicBool>,
    board: Mutex<Board<W::Result>>,
}

impl<W: Work> Shift<'_, W> {
    fn board(&self) -> MutexGuard<'_, Board<W::Result>> {
        self.board.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_unwanted(&self, lane: usize) -> bool {
        self.crew.stop.load(Ordering::Relaxed) || self.ended[lane].load(Ordering::Relaxed)
    }

    fn serve(&self) {
        while let Some((lane, index)) = self.next() {
            match self.work.play(lane, index, &|| self.is_unwanted(lane)) {
                Ok(Some(result)) => self.hand_in(lane, index, result),
                Ok(None) => {}
                Err(error) => {
                    self.board().error.get_or_insert(error);
                    self.ended.iter().for_each(|ended| ended.store(true, Ordering::Relaxed));
                }
            }
        }
    }

    /// The lanes advance abreast. Rather than wait for a look, a thread plays on past it, in case that is needed.
    fn next(&self) -> Option<(usize, usize)> {
        let mut board = self.board();
        let open = board.lanes.iter_mut().enumerate().filter(|(position, lane)| {
            !self.is_unwanted(*position) && lane.looks.first().is_some_and(|&last| lane.begun < last)
        });
        let (position, lane) = open.min_by_key(|(_, lane)| (lane.begun >= lane.wanted(), lane.begun))?;
        lane.begun += 1;
        Some((position, lane.begun - 1))
    }

    fn hand_in(&self, position: usize, index: usize, result: W::Result) {
        let mut board = self.board();
        let lane = &mut board.lanes[position];
        lane.early.push((index, result));
        while !lane.looks.is_empty()
            && let Some(next) = lane.early.iter().position(|&(index, _)| index == lane.results.len())
        {
            lane.results.push(lane.early.swap_remove(next).1);
            if lane.looks.pop_if(|look| *look == lane.results.len()).is_some()
                && (lane.looks.is_empty() || self.work.is_enough(position, &lane.results))
            {
                lane.looks.clear();
                self.ended[position].store(true, Ordering::Relaxed);
            }
        }
        let done = board.lanes.iter().map(|lane| lane.results.len()).sum();
        (self.crew.progress)(Progress { stage: self.stage, done, wanted: board.lanes.iter().map(Lane::wanted).sum() });
    }
}

impl<T> Lane<T> {
    fn new(looks: Vec<usize>) -> Self {
        let looks = looks.into_iter().filter(|&look| look > 0).rev().collect();
        Self { looks, begun: 0, results: Vec::new(), early: Vec::new() }
    }

    fn wanted(&self) -> usize {
        self.looks.last().copied().unwrap_or(self.results.len())
    }
}
