//! The designer's loop in a large game, beside a game a tenth of its size: `large [DIR]`. With `DIR`, it only writes the
//! large game there, to try other tools on.

mod game;

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use fighttree_benches::{Result, finish, flawless, timed, verdict};
use fighttree_project::{Choices, Project};
use tempfile::TempDir;

/// How many times as long as in the small game a step may take, and in how many ms.
const GOAL: f64 = 12.0;
const AIM: f64 = 100.0;
/// The games take turns so many times, and the best of each counts.
const ROUNDS: usize = 7;
/// Played before each reload.
const TICKS: u32 = 600;

fn write(folder: &Path, tenths: usize) -> Result<()> {
    Ok(game::files(tenths).iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?)
}

/// A game on the disk, and the least seconds that each step has taken.
struct Studio {
    folder: TempDir,
    tenths: usize,
    /// To check, to compile, to reload, and for a tick.
    seconds: [f64; 4],
}

impl Studio {
    fn new(tenths: usize) -> Result<Self> {
        Ok(Self { folder: tempfile::tempdir()?, tenths, seconds: [f64::INFINITY; 4] })
    }

    /// Checks, compiles, plays, changes a blow's damage and reloads. It gives the game's metrics.
    fn round(&mut self) -> Result<Vec<(String, f64)>> {
        let folder = self.folder.path();
        write(folder, self.tenths)?;
        let (_, check) = timed(|| Project::check(folder, None));
        let (opened, compile) = timed(|| Project::open(folder, None));
        let project = flawless(opened)?;
        let mut game = project.start(&project.setup(&Choices::default())?)?;
        let (played, ticks) = timed(|| (0..TICKS).try_for_each(|_| game.tick()));
        played?;

        let hero = folder.join("hero.fight");
        fs::write(&hero, fs::read_to_string(&hero)?.replacen("damage: 4 ", "damage: 5 ", 1))?;
        let (lost, reload) = timed(|| -> Result<_> {
            let edited = flawless(project.reopen())?;
            Ok(edited.reload(&mut game, &edited.setup(&Choices::default())?)?)
        });
        if let Some(loss) = lost?.first() {
            return Err(format!("the reload lost something: {loss}").into());
        }
        (0..TICKS).try_for_each(|_| game.tick())?;

        let took = [check, compile, reload, ticks / f64::from(TICKS)];
        self.seconds.iter_mut().zip(took).for_each(|(least, took)| *least = least.min(took));
        Ok(game.kit().metrics().map(|(name, value)| (name.into(), value)).collect())
    }

    /// How much of each kind of thing it has.
    fn sizes(&self) -> Result<[usize; 6]> {
        let text: String = game::files(self.tenths).into_iter().map(|(_, text)| text).collect();
        let count = |start| text.lines().filter(|line| line.trim_start().starts_with(start)).count();
        let program = flawless(Project::open(self.folder.path(), None))?.build()?;
        Ok([count(""), count("motion "), count("bank "), count("node "), text.len() / 1000, program.len() / 1000])
    }
}

/// Both games must play alike, and something must happen in them.
fn round(small: &mut Studio, large: &mut Studio) -> Result<()> {
    match (small.round()?, large.round()?) {
        (a, b) if a == b && a.iter().filter(|(_, value)| *value > 0.0).count() == 2 => Ok(()),
        (a, b) => Err(format!("the small game ends with {a:?}, and the large one with {b:?}").into()),
    }
}

fn run() -> Result<()> {
    if let Some(folder) = std::env::args_os().nth(1) {
        fs::create_dir(&folder).map_err(|error| format!("{} cannot be made: {error}", folder.display()))?;
        return write(folder.as_ref(), 10);
    }
    let (mut small, mut large) = (Studio::new(1)?, Studio::new(10)?);
    (0..ROUNDS).try_for_each(|_| round(&mut small, &mut large))?;
    println!("A large game; best of {ROUNDS}. Goal: at most {GOAL} times a tenth of it. Aim: under {AIM} ms");
    println!("{:<14} {:>8} {:>8} {:>6}", "", "a tenth", "whole", "ratio");
    let kinds = ["lines", "motion trees", "banks", "nodes", "kB of text", "kB compiled"];
    for ((kind, small), large) in kinds.into_iter().zip(small.sizes()?).zip(large.sizes()?) {
        println!("{kind:<14} {small:>8} {large:>8} {:>6.1}", large as f64 / small as f64);
    }
    let in_ms = |step: usize| (small.seconds[step] * 1e3, large.seconds[step] * 1e3);
    for (step, name) in ["check, ms", "compile, ms", "reload, ms"].into_iter().enumerate() {
        let (small, large) = in_ms(step);
        let (goal, aim) = (verdict(large / small <= GOAL), verdict(large < AIM));
        println!("{name:<14} {small:>8.1} {large:>8.1} {:>6.1}  goal {goal}, aim {aim}", large / small);
    }
    let (small, large) = in_ms(3);
    println!(
        "{:<14} {:>8.1} {:>8.1} {:>6.2}  the same cast and moves",
        "tick, µs",
        small * 1e3,
        large * 1e3,
        large / small
    );
    Ok(())
}

fn main() -> ExitCode {
    finish(run())
}

#[test]
fn the_large_game_has_the_size_that_is_claimed() {
    let files = game::files(10);
    let count = |file: &str, start: &str| {
        let lines = files.iter().filter(|(name, _)| name.starts_with(file)).flat_map(|(_, text)| text.lines());
        lines.filter(|line| line.trim_start().starts_with(start)).count()
    };
    assert_eq!([count("", "motion "), count("", "actor Enemy"), count("", "bank Mission")], [20, 18, 65]);
    // Two nodes are in the hero's other trees.
    assert_eq!([count("hero", "bank "), count("hero", "node ") - 2], [750, 1600]);
}

#[test]
fn games_of_two_sizes_play_alike_across_a_reload() {
    round(&mut Studio::new(1).unwrap(), &mut Studio::new(2).unwrap()).unwrap();
}
