//! Times fighttree beside the same work written by hand: `cargo run --release -p fighttree-benches [AGENTS…]`.

mod by_hand;
mod sentry;

use std::process::ExitCode;
use std::time::Instant;

use crate::by_hand::ByHand;
use crate::sentry::{Contender, FightTree, TICKS, Totals};

/// The contenders take turns so many times, and the best of each counts.
const ROUNDS: usize = 5;

/// Nanoseconds for each agent and tick, and the checksum.
#[allow(clippy::disallowed_methods, reason = "a benchmark reads the clock")]
fn time<C: Contender>(agents: u32) -> (f64, Totals) {
    let mut contender = C::new(agents);
    let start = Instant::now();
    for _ in 0..TICKS {
        std::hint::black_box(&mut contender).tick();
    }
    (start.elapsed().as_secs_f64() * 1e9 / f64::from(TICKS) / f64::from(agents), contender.totals())
}

fn main() -> ExitCode {
    let Ok(mut sizes) = std::env::args().skip(1).map(|size| size.parse()).collect::<Result<Vec<u32>, _>>() else {
        eprintln!("usage: fighttree-benches [AGENTS…]");
        return ExitCode::from(2);
    };
    if sizes.is_empty() {
        sizes = vec![1000, 10_000, 100_000];
    }
    println!("Sentry, in ns for each agent and tick; best of {ROUNDS} runs of {TICKS} ticks");
    println!("{:>8} {:>8} {:>10} {:>6}  checksum", "agents", "by hand", "fighttree", "ratio");
    for agents in sizes {
        let (mut by_hand, mut trees, mut checksum) = (f64::INFINITY, f64::INFINITY, Totals::new());
        for _ in 0..ROUNDS {
            let (baseline, ours) = (time::<ByHand>(agents), time::<FightTree>(agents));
            if baseline.1 != ours.1 {
                eprintln!("error: {agents} agents give `{}` by hand, but `{}` in fighttree", baseline.1, ours.1);
                return ExitCode::FAILURE;
            }
            (by_hand, trees, checksum) = (by_hand.min(baseline.0), trees.min(ours.0), ours.1);
        }
        println!("{agents:>8} {by_hand:>8.1} {trees:>10.1} {:>6.1}  {checksum}", trees / by_hand);
    }
    ExitCode::SUCCESS
}

#[test]
fn both_sides_compute_the_known_checksum() {
    assert_eq!(time::<ByHand>(10_000).1, "entered 136900 work 15133900");
    assert_eq!(time::<FightTree>(10_000).1, "entered 136900 work 15133900");
}
