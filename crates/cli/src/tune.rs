//! `fight tune`.

use std::path::PathBuf;

use fighttree_playtest::wording::number;
use fighttree_playtest::{Tuning, tune};
use fighttree_project::TIME_LIMIT;
use serde::Serialize;

use crate::crew::{catch_ctrl_c, failure, with_crew};
use crate::options::{Format, Play, amount};
use crate::playtest::{Json, Opener, goals, table};
use crate::terminal::{BAD, Failure, GOOD, Terminal, counted};

/// Searches params, within their ranges, for the smallest change that meets the [goals] of fight.toml
///
/// The change is confirmed on fresh seeds. It is a failure if none is found. Params that a preset or --set has changed
/// are searched first, and those that only bots read are left alone unless they are named. Ctrl-C gives the best
/// guess so far.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  fight tune my-game --preset hard --write")]
pub(crate) struct Tune {
    /// A folder, or one .fight file
    #[arg(default_value = ".")]
    game: PathBuf,
    /// Searches only this param, as in Guard.speed; repeatable. By default, all that have a range
    #[arg(long = "param", id = "param", value_name = "NAME")]
    params: Vec<String>,
    /// Writes the new values into the text, or into the preset that set them
    #[arg(long)]
    write: bool,
    /// Seconds of game time after which a run is a time-out
    #[arg(long, value_name = "S", default_value_t = TIME_LIMIT.into())]
    #[arg(value_parser = amount, allow_negative_numbers = true)]
    seconds: f64,
    /// How to print the result
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    play: Play,
}

#[derive(Serialize)]
struct Done<'a> {
    #[serde(flatten)]
    tuning: &'a Tuning,
    written: &'a [String],
}

impl Tune {
    pub(crate) fn execute(self, terminal: &mut Terminal) -> Result<(), Failure> {
        catch_ctrl_c();
        let mut opener = Opener { play: &self.play, format: self.format, problems: Vec::new() };
        let game = opener.open(&self.game, terminal)?;
        let tuning = with_crew(&self.play, |crew| tune(&game, &self.params, self.seconds, crew));
        let tuning = tuning.map_err(|error| failure(error, terminal))?;

        // The result is shown even if it cannot be written.
        let written = if self.write && tuning.ok { tuning.write(&game.project) } else { Ok(Vec::new()) };
        let files: Vec<_> = written.iter().flatten().map(|path| path.display().to_string()).collect();
        if self.format == Format::Json {
            let result = Done { tuning: &tuning, written: &files };
            terminal.print_json(&Json { result, problems: &opener.problems })?;
        } else {
            show(&tuning, terminal);
        }
        written.map_err(|error| failure(error, terminal))?;

        files.iter().for_each(|file| terminal.say(format_args!("wrote {file}")));
        let is_unwritten = |name: &String| tuning.changes.iter().all(|change| change.param != *name);
        for (name, value) in game.choices.params.iter().filter(|(name, _)| !files.is_empty() && is_unwritten(name)) {
            terminal.say(format_args!("note: this holds with `--set {name}={value}`, which was not written"));
        }
        match (self.write, tuning.ok) {
            (true, false) => terminal.say("nothing was written"),
            (false, true) if !tuning.changes.is_empty() => terminal.say("nothing was written: add --write for that"),
            _ => {}
        }
        Failure::reported_if(!tuning.ok)
    }
}

fn show(tuning: &Tuning, terminal: &mut Terminal) {
    let style = terminal.style(if tuning.ok { GOOD } else { BAD });
    terminal.print(format_args!("{style}{}{style:#}", tuning.headline));
    if !tuning.ok && !tuning.changes.is_empty() {
        terminal.print(if tuning.interrupted { "\nThe best guess so far:" } else { "\nThe nearest:" });
    }
    let changes = tuning.changes.iter().map(|change| {
        let names = [&change.param].into_iter().chain(&change.also).cloned().collect::<Vec<_>>().join(", ");
        let place = change.preset.as_ref().map_or(change.spot.to_string(), |preset| format!("the preset {preset}"));
        vec![names, format!("{0}{2} -> {1}{2}", change.from, change.to, change.unit), format!("in {place}")]
    });
    table(changes.collect(), terminal);

    terminal.print("\nAs it is:");
    goals(&tuning.before, terminal);
    if !tuning.after.is_empty() {
        terminal.print("With the change, on fresh seeds:");
        goals(&tuning.after, terminal);
    }
    // An interrupted search may not have got as far as measuring them.
    if !tuning.influences.is_empty() || !(tuning.searched.is_empty() || tuning.interrupted) {
        let searched = counted(tuning.searched.len(), "param");
        match tuning.influences.is_empty() {
            true => terminal.print(format_args!("\nOf the {searched} searched, none stood out from the noise.")),
            false => terminal.print(format_args!("\nWhat matters most, of the {searched} searched:")),
        }
    }
    let influences = tuning.influences.iter().map(|influence| {
        let way = if influence.raise { "higher helps" } else { "lower helps" };
        vec![influence.param.clone(), number((influence.weight * 100.0).round() / 100.0), way.into()]
    });
    table(influences.collect(), terminal);
    terminal.say(format_args!("played {}", counted(tuning.runs, "run")));
}
