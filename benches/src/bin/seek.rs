//! Times seeks in ten-minute recordings: `cargo xtask bench seek`. The program itself takes any game.

use std::path::Path;
use std::process::{Command, ExitCode};

use cpu_time::ThreadTime;
use fighttree_benches::{Result, finish, timed, verdict};
use fighttree_history::{Recording, Timeline};
use fighttree_project::{Choices, Project};
use fighttree_runtime::Stream;

const EXAMPLES: [&str; 5] = ["hunter", "moths", "haunt", "rails", "brawler"];
const SECONDS: u64 = 600;
const SEEKS: usize = 1000;
/// For the worst seek by the clock, in seconds.
const GOAL: f64 = 0.05;

/// The file of a run by the game's bot, which goes on after a win or a loss, and the hash at each of some ticks.
fn record(project: Project, ticks: u64, targets: &[u64]) -> Result<(Vec<u8>, Vec<u64>)> {
    let (mut timeline, mut hashes) = (Timeline::start(project.into(), &Choices::default())?, vec![0; targets.len()]);
    for tick in 0..ticks {
        for (hash, _) in hashes.iter_mut().zip(targets).filter(|&(_, &target)| target == tick) {
            *hash = timeline.game().hash();
        }
        timeline.step()?;
    }
    Ok((timeline.recording().to_bytes()?, hashes))
}

/// The median and the worst, in milliseconds.
fn spread(mut times: Vec<f64>) -> String {
    times.sort_by(f64::total_cmp);
    let [median, worst] = [times.len() / 2, times.len() - 1].map(|at| times[at] * 1e3);
    format!("{median:>7.1} {worst:>7.1}")
}

fn measure(path: &Path) -> Result<()> {
    let project = Project::open(path, None).project.ok_or_else(|| format!("{} has errors", path.display()))?;
    let (ticks, mut stream) = (SECONDS * u64::from(project.program().tick_rate), Stream::new(0));
    let targets: Vec<_> = (0..SEEKS).map(|_| stream.bits() % ticks).collect();
    let (file, hashes) = record(project, ticks, &targets)?;

    let opening = ThreadTime::now();
    let mut timeline = Timeline::open(&Recording::from_bytes(&file)?).map_err(|problems| format!("{problems:?}"))?;
    let opening = opening.elapsed().as_secs_f64();
    let (mut by_clock, mut by_processor) = (Vec::new(), Vec::new());
    for (&tick, &hash) in targets.iter().zip(&hashes) {
        let started = ThreadTime::now();
        by_clock.push(timed(|| timeline.seek(tick)).1);
        by_processor.push(started.elapsed().as_secs_f64());
        if timeline.game().hash() != hash {
            return Err(format!("a seek to tick {tick} of {} gives another game", path.display()).into());
        }
    }
    let memory = memory_stats::memory_stats().ok_or("this system does not tell a process's memory")?.physical_mem >> 20;
    let (name, size) = (path.file_name().unwrap_or_default().to_string_lossy(), file.len() >> 10);
    let goal = verdict(by_clock.iter().all(|&seconds| seconds < GOAL));
    println!("{name:<10} {size:>8} {opening:>7.1} {} {} {memory:>10}  {goal}", spread(by_clock), spread(by_processor));
    Ok(())
}

fn measure_all() -> Result<()> {
    if let Some(game) = std::env::args_os().nth(1) {
        return measure(Path::new(&game));
    }
    println!(
        "{SEEKS} seeks in a recording of {SECONDS} s: the median and the worst, in ms. The goal is {}",
        GOAL * 1e3
    );
    println!(
        "{:<10} {:>8} {:>7} {:>15} {:>15} {:>10}",
        "game", "file, KB", "open, s", "clock", "processor", "memory, MB"
    );
    // A process for each, so that none is counted with another's memory.
    for name in EXAMPLES {
        let game = Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples").join(name);
        if !Command::new(std::env::current_exe()?).arg(game).status()?.success() {
            return Err(format!("{name} could not be measured").into());
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    finish(measure_all())
}
