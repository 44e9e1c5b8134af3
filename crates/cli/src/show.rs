//! What `fight run` and `fight replay` say and write while a game plays.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use fighttree_kit::Outcome;
use fighttree_picture::Trails;
use fighttree_project::{check_writable, write_whole};
use fighttree_sandbox::Game;

use crate::options::{name_of, png_file, stored_file};
use crate::terminal::{Failure, Terminal, counted};

/// The files that follow a game tick by tick.
#[derive(clap::Args)]
pub(crate) struct Outputs {
    /// Draws the level from above, with each actor's trail coloured by its running node
    #[arg(long, value_name = "FILE.png", value_parser = png_file)]
    picture: Option<PathBuf>,
    /// Writes a line `TICK HASH` for every tick
    #[arg(long, value_name = "FILE", value_parser = stored_file)]
    hashes: Option<PathBuf>,
}

/// Prints a game's logs, its faults and at last a summary, and writes its [`Outputs`].
pub(crate) struct Commentary<'a> {
    hashes: Option<(&'a Path, BufWriter<File>)>,
    picture: Option<(&'a Path, Trails)>,
    faults: usize,
    first_tick: u64,
    started: Instant,
}

impl<'a> Commentary<'a> {
    /// A wrong path shows now, so that it does not waste a run.
    pub(crate) fn new(outputs: &'a Outputs, game: &Game, terminal: &mut Terminal) -> Result<Self, Failure> {
        outputs.picture.as_deref().map(check_writable).transpose().map_err(|problem| terminal.fail(&[problem]))?;
        let create = |path: &'a Path| Ok((path, BufWriter::new(File::create(path).map_err(unwritable(path))?)));
        Ok(Self {
            hashes: outputs.hashes.as_deref().map(create).transpose()?,
            picture: outputs.picture.as_deref().map(|path| (path, Trails::default())),
            faults: 0,
            first_tick: game.runtime().ticks(),
            #[allow(clippy::disallowed_methods, reason = "it only times the game")]
            started: Instant::now(),
        })
    }

    pub(crate) fn writes_files(&self) -> bool {
        self.hashes.is_some() || self.picture.is_some()
    }

    /// Comes after each tick.
    pub(crate) fn tick(&mut self, game: &Game, terminal: &mut Terminal) -> Result<(), Failure> {
        let (runtime, tick) = (game.runtime(), game.runtime().ticks() - 1);
        for text in runtime.logs() {
            terminal.print(format_args!("{tick} {text}"));
        }
        for fault in runtime.faults() {
            terminal.say(format_args!("fault: {}: {} (tick {})", runtime.place(fault.site), fault.message, fault.tick));
            self.faults += 1;
        }
        if let Some((_, trails)) = &mut self.picture {
            trails.record(runtime, game.kit());
        }
        let Some((path, file)) = &mut self.hashes else { return Ok(()) };
        writeln!(file, "{tick} {:016x}", game.hash()).map_err(unwritable(path))
    }

    /// `source` and `seed` are for the picture's title.
    pub(crate) fn finish(self, game: &Game, source: &Path, seed: u64, terminal: &mut Terminal) -> Result<(), Failure> {
        let seconds = |ticks| game.runtime().program().seconds(ticks);
        let outcome = match game.kit().outcome() {
            Some(Outcome::Won) => "won",
            Some(Outcome::Lost) => "lost",
            None => "undecided",
        };
        let ending = format!("{outcome} after {} s", (seconds(game.runtime().ticks()) * 100.0).round() / 100.0);
        let played = game.runtime().ticks() - self.first_tick;
        let speed = seconds(played) / self.started.elapsed().as_secs_f64().max(1e-9);
        let (ticks, decimals, faults) =
            (counted(played as usize, "tick"), usize::from(speed < 10.0), counted(self.faults, "fault"));
        terminal.say(format_args!("{ending} of game time: {ticks}, {speed:.decimals$} times real time, {faults}"));
        for (name, value) in game.kit().metrics() {
            terminal.say(format_args!("  {name} = {}", rounded(value)));
        }

        if let Some((path, mut file)) = self.hashes {
            file.flush().map_err(unwritable(path))?;
        }
        let Some((path, trails)) = self.picture else { return Ok(()) };
        let png = trails.picture(game.runtime(), game.kit(), &format!("{}, seed {seed}: {ending}", name_of(source)));
        write_whole(path, &png).map_err(|problem| terminal.fail(&[problem]))
    }
}

fn unwritable(path: &Path) -> impl FnOnce(io::Error) -> Failure {
    move |error| Failure::unwritable(path, error)
}

/// To four decimals at most, which hides the errors that sums of ticks gather.
fn rounded(value: f64) -> f64 {
    // Adding zero turns -0 into 0.
    format!("{value:.4}").parse().unwrap_or(value) + 0.0
}
