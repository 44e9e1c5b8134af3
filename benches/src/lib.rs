//! What the workloads share.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use fighttree_level::{Disk, Floorplan, Ground, Level, Options};
use fighttree_project::{Opened, Project};

/// A workload's error is only ever printed.
pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// What some work gives, and its seconds.
#[allow(clippy::disallowed_methods, reason = "a benchmark reads the clock")]
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (std::hint::black_box(work()), start.elapsed().as_secs_f64())
}

/// How a figure stands with its goal. A miss is printed, and is no failure: a busy machine can cause one.
pub fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "MISSED" }
}

/// Ends a workload's program.
pub fn finish(outcome: Result<()>) -> ExitCode {
    outcome.inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

/// A game that has neither errors nor warnings.
pub fn flawless(opened: Opened) -> Result<Project> {
    match opened.problems.first() {
        Some(problem) => Err(format!("{}: {}", problem.place, problem.message).into()),
        None => Ok(opened.project.ok_or("the game cannot be opened")?),
    }
}

/// The folder that holds the Moving AI benchmarks, itself or in `movingai/`.
pub struct Maps(PathBuf);

impl Maps {
    /// From `--maps DIR`, which starts the command line. The other arguments come with it.
    pub fn from_arguments() -> Result<(Self, Vec<String>)> {
        let mut arguments = std::env::args_os().skip(1);
        match (arguments.next(), arguments.next()) {
            (Some(flag), Some(folder)) if flag == "--maps" => {
                Ok((Self(folder.into()), arguments.map(|argument| argument.display().to_string()).collect()))
            }
            _ => Err("this workload needs the Moving AI maps: give `--maps DIR`".into()),
        }
    }

    /// Where one of its files is.
    pub fn file(&self, name: &str) -> Result<PathBuf> {
        let found = [self.0.join(name), self.0.join("movingai").join(name)].into_iter().find(|path| path.is_file());
        Ok(found.ok_or_else(|| format!("{name} is neither in {} nor in its movingai/", self.0.display()))?)
    }
}

/// Reads a 2D map.
pub fn load_map(path: &Path) -> Result<Level> {
    Ok(fighttree_level::load(path, &Options::default(), &Disk)?.level)
}

/// The tiles of a 2D map.
pub fn floorplan(level: &Level) -> Result<&Floorplan> {
    match &level.ground {
        Ground::Flat(plan) => Ok(plan),
        _ => Err("the level is no 2D map".into()),
    }
}
