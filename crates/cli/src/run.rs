//! `fight run`.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use fighttree_kit::Outcome;
use fighttree_picture::Trails;
use fighttree_project::{Choices, Opened, Project, TIME_LIMIT};
use fighttree_sandbox::Game;

use crate::options::{Play, amount, name_of, png_file};
use crate::terminal::{Failure, Terminal, counted};

/// Plays a game without a window, as fast as it can, until win(), lose() or the limit
///
/// Each `log` is a line `TICK text` on standard output. Faults and the summary go to standard error.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  fight run my-game --seed 7 --set Guard.speed=9 --seconds 60 --picture run.png")]
pub(crate) struct Run {
    /// A folder, or one .fight file
    #[arg(default_value = ".")]
    game: PathBuf,
    /// The limit, in ticks
    #[arg(long, value_name = "N", conflicts_with = "seconds", allow_negative_numbers = true)]
    ticks: Option<u64>,
    /// The limit, in seconds of game time
    #[arg(long, value_name = "S", default_value_t = TIME_LIMIT.into())]
    #[arg(value_parser = amount, allow_negative_numbers = true)]
    seconds: f64,
    /// Draws the level from above, with each actor's trail coloured by its running node
    #[arg(long, value_name = "FILE.png", value_parser = png_file)]
    picture: Option<PathBuf>,
    /// Writes a line `TICK HASH` for every tick
    #[arg(long, value_name = "FILE")]
    hashes: Option<PathBuf>,
    /// Has the bot play with a person's limits: novice, casual, skilled, expert, or a skill from fight.toml
    #[arg(long, value_name = "NAME")]
    skill: Option<String>,
    #[command(flatten)]
    play: Play,
}

impl Run {
    pub(crate) fn execute(self, terminal: &mut Terminal) -> Result<(), Failure> {
        let Opened { project, problems } = Project::open(&self.game, self.play.level.as_deref());
        terminal.say_problems(&problems);
        let project = project.ok_or(Failure::Reported)?;
        let choices = Choices { skill: self.skill.clone(), ..self.play.choices() };
        let setup = project.setup(&choices).map_err(Failure::Usage)?;
        let mut game = project.start(&setup).map_err(|problem| {
            terminal.say_problems(&[problem]);
            Failure::Reported
        })?;
        let rate = f64::from(project.program().tick_rate);
        let limit = self.ticks.unwrap_or((self.seconds * rate).round() as u64);

        let mut hashes = self.hashes.as_deref().map(Output::create).transpose()?;
        let mut picture =
            self.picture.as_deref().map(Output::create).transpose()?.map(|file| (file, Trails::default()));
        #[allow(clippy::disallowed_methods, reason = "it only times the game")]
        let started = Instant::now();
        let (mut faults, mut result) = (0, Ok(()));
        for tick in 0..limit {
            result = game.tick();
            faults += report(&game, tick, terminal);
            if let Some(file) = &mut hashes {
                file.write(|file| writeln!(file, "{tick} {:016x}", game.hash()))?;
            }
            if let Some((_, trails)) = &mut picture {
                trails.record(game.runtime(), game.kit());
            }
            let is_unheard = terminal.is_closed() && hashes.is_none() && picture.is_none();
            if result.is_err() || game.kit().outcome().is_some() || is_unheard {
                break;
            }
        }
        let summary = Summary { game: &game, faults, took: started.elapsed() };
        summary.say(terminal);

        if let Some(file) = &mut hashes {
            file.write(Write::flush)?;
        }
        if let Some((file, trails)) = &mut picture {
            let title = format!("{}, seed {}: {}", name_of(&self.game), self.play.seed, summary.ending());
            let png = trails.picture(game.runtime(), game.kit(), &title);
            file.write(|file| file.write_all(&png).and_then(|()| file.flush()))?;
        }
        result.map_err(|error| Failure::Error(error.to_string()))
    }
}

/// Prints the last tick's logs and faults, and counts the faults.
fn report(game: &Game, tick: u64, terminal: &mut Terminal) -> usize {
    let runtime = game.runtime();
    for text in runtime.logs() {
        terminal.print(format_args!("{tick} {text}"));
    }
    for fault in runtime.faults() {
        terminal.say(format_args!("fault: {}: {} (tick {})", runtime.place(fault.site), fault.message, fault.tick));
    }
    runtime.faults().len()
}

/// To four decimals at most, which hides the errors that sums of ticks gather.
fn rounded(value: f64) -> f64 {
    // Adding zero turns -0 into 0.
    format!("{value:.4}").parse().unwrap_or(value) + 0.0
}

/// A file that is made before the run, so that a wrong path does not waste one.
struct Output<'a> {
    path: &'a Path,
    file: BufWriter<File>,
}

impl<'a> Output<'a> {
    fn create(path: &'a Path) -> Result<Self, Failure> {
        Ok(Self { path, file: BufWriter::new(File::create(path).map_err(|error| Failure::unwritable(path, error))?) })
    }

    fn write(&mut self, write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>) -> Result<(), Failure> {
        write(&mut self.file).map_err(|error| Failure::unwritable(self.path, error))
    }
}

struct Summary<'a> {
    game: &'a Game,
    faults: usize,
    took: Duration,
}

impl Summary<'_> {
    fn seconds(&self) -> f64 {
        self.game.runtime().ticks() as f64 / f64::from(self.game.runtime().program().tick_rate)
    }

    fn ending(&self) -> String {
        let outcome = match self.game.kit().outcome() {
            Some(Outcome::Won) => "won",
            Some(Outcome::Lost) => "lost",
            None => "undecided",
        };
        format!("{outcome} after {} s", (self.seconds() * 100.0).round() / 100.0)
    }

    fn say(&self, terminal: &mut Terminal) {
        let ticks = counted(self.game.runtime().ticks() as usize, "tick");
        let speed = self.seconds() / self.took.as_secs_f64().max(1e-9);
        let (ending, decimals, faults) = (self.ending(), usize::from(speed < 10.0), counted(self.faults, "fault"));
        terminal.say(format_args!("{ending} of game time: {ticks}, {speed:.decimals$} times real time, {faults}"));
        for (name, value) in self.game.kit().metrics() {
            terminal.say(format_args!("  {name} = {}", rounded(value)));
        }
    }
}
