//! Timing several ways to do the same work.

use std::sync::Arc;

use fighttree_benches::timed;
use fighttree_compiler::{File, Input, compile, settings};
use fighttree_program::Program;
use fighttree_runtime::{Runtime, Setup, StandIns};

/// The ticks that are timed.
pub(crate) const TICKS: u32 = 600;
/// They are timed in laps of so many.
const LAP: u32 = 10;

/// One way to run a workload.
pub(crate) trait Contender {
    fn tick(&mut self);
    /// What it has computed, after [`TICKS`] ticks.
    fn checksum(&mut self) -> String;
}

pub(crate) type Entry<'a> = &'a dyn Fn() -> Box<dyn Contender>;

pub(crate) struct Score {
    /// For one tick.
    pub(crate) nanoseconds: f64,
    pub(crate) checksum: String,
}

pub(crate) fn nanoseconds(work: impl FnOnce()) -> f64 {
    timed(work).1 * 1e9
}

/// The contenders take turns for so many rounds, and the best time of each lap counts.
pub(crate) fn race<const N: usize>(rounds: usize, entries: [Entry; N]) -> [Score; N] {
    let mut best = [(); N].map(|()| ([f64::INFINITY; (TICKS / LAP) as usize], String::new()));
    for _ in 0..rounds {
        for (start, (laps, checksum)) in entries.iter().zip(&mut best) {
            let mut contender = start();
            for lap in laps {
                *lap = lap.min(nanoseconds(|| (0..LAP).for_each(|_| std::hint::black_box(&mut contender).tick())));
            }
            *checksum = contender.checksum();
        }
    }
    best.map(|(laps, checksum)| Score { nanoseconds: laps.iter().sum::<f64>() / f64::from(TICKS), checksum })
}

pub(crate) fn agree(a: &str, b: &str) -> Result<(), String> {
    if a == b { Ok(()) } else { Err(format!("one side computed `{a}`, and the other `{b}`")) }
}

pub(crate) fn program(texts: &[&str]) -> Arc<Program> {
    let files = (0..).zip(texts).map(|(at, &text)| File { name: format!("{at}.fight"), text: text.into() }).collect();
    let compiled = compile(&Input { files, ..Input::default() });
    compiled.program.unwrap_or_else(|| panic!("the workload does not compile: {:?}", compiled.diagnostics)).into()
}

/// A game with one param set, after the tick on which it spawns its actors.
pub(crate) fn start(program: &Arc<Program>, param: &str, value: u32, threads: usize) -> Runtime {
    let settings = settings(program, param, &value.to_string()).expect("the workload has this param");
    let setup = Setup { settings, threads, ..Setup::default() };
    let mut game = Runtime::new(Arc::clone(program), &setup, &mut StandIns).expect("it starts");
    game.tick(&mut StandIns);
    game
}

/// A workload in `.fight`, which logs its checksum on the tick after those that are timed.
impl Contender for Runtime {
    fn tick(&mut self) {
        self.tick(&mut StandIns);
    }

    fn checksum(&mut self) -> String {
        self.tick(&mut StandIns);
        self.logs().collect()
    }
}
