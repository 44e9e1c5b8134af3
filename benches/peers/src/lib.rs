//! Peers for `../src/sentry.fight`. Each program takes a number of agents, and prints one line:
//! `NS_PER_AGENT_AND_TICK BYTES_PER_AGENT entered N work M`.

#[cfg(any(feature = "lua54", feature = "luajit"))]
pub mod lua;

use std::error::Error;
use std::process::ExitCode;
use std::time::Instant;

const TICKS: u32 = 600;
/// The best counts.
const RUNS: usize = 3;

/// Whatever a peer's library fails with.
pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// One way to run the sentries.
pub trait Peer: Sized {
    /// The agents, and the bytes that they take together.
    fn new(agents: u32) -> Result<(Self, usize)>;
    fn tick(&mut self, step: u32) -> Result<()>;
    /// How often the agents entered a state, and how much work they did.
    fn totals(&self) -> Result<(u64, u64)>;
}

/// The whole of a peer's program.
pub fn main<P: Peer>() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).map(|argument| argument.parse()).collect();
    let [Ok(agents @ 1..)] = arguments[..] else {
        eprintln!("error: the one argument is the number of agents, at least 1");
        return ExitCode::from(2);
    };
    match measure::<P>(agents) {
        Ok(line) => {
            println!("{line}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

#[allow(clippy::disallowed_methods, reason = "a benchmark reads the clock")]
fn measure<P: Peer>(agents: u32) -> Result<String> {
    let (mut best, mut first) = (f64::INFINITY, None);
    for _ in 0..RUNS {
        let (mut peer, bytes) = P::new(agents)?;
        let start = Instant::now();
        (0..TICKS).try_for_each(|step| std::hint::black_box(&mut peer).tick(step))?;
        best = best.min(start.elapsed().as_secs_f64());
        // A later run reuses the memory of the first, so that the process need not grow.
        let totals = peer.totals()?;
        if first.get_or_insert((bytes, totals)).1 != totals {
            return Err("two runs gave different totals".into());
        }
    }
    let (bytes, (entered, work)) = first.ok_or("nothing ran")?;
    let each = best * 1e9 / f64::from(TICKS) / f64::from(agents);
    Ok(format!("{each:.2} {:.0} entered {entered} work {work}", bytes as f64 / f64::from(agents)))
}
