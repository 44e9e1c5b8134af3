//! `fight playtest`.

mod text;

use std::path::{Path, PathBuf};

use fighttree_playtest::{self as playtest, Error, Example, MOST_RUNS, Options, Results, Shard, Share, Version};
use fighttree_project::{Choices, Opened, Problem, Project, TIME_LIMIT, write_whole};
use serde::Serialize;

pub(crate) use self::text::{goals, table};
use crate::crew::{carry_on, catch_ctrl_c, failure, with_crew};
use crate::options::{Format, Play, amount, name_of};
use crate::terminal::{Failure, Terminal, counted};

/// Has bots of many skills play a game many times, and judges it by the [goals] of fight.toml
///
/// Each skill plays 60 runs, and up to 400 while one of its goals is in doubt. It is a failure unless every goal is
/// met. Ctrl-C gives the results so far.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  fight playtest my-game --report report.html\n  \
    fight playtest my-game --skill casual --against ../last-week\n  \
    fight playtest my-game --shard 1/2 -o 1.shard\n  fight playtest --merge 1.shard 2.shard")]
pub(crate) struct Playtest {
    /// A folder, or one .fight file [default: .]
    game: Option<PathBuf>,
    /// Exactly so many runs for each skill, in place of stopping when the answer is clear
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_RUNS)))]
    runs: Option<u32>,
    /// Seconds of game time after which a run is a time-out
    #[arg(long, value_name = "S", default_value_t = TIME_LIMIT.into())]
    #[arg(value_parser = amount, allow_negative_numbers = true)]
    seconds: f64,
    /// Plays only this skill; repeatable
    #[arg(long = "skill", value_name = "NAME")]
    skills: Vec<String>,
    /// Also plays another version on the same seeds, and tells real changes from noise. If that is the game itself, it
    /// plays without --preset and --set
    #[arg(long, value_name = "GAME")]
    against: Option<PathBuf>,
    /// Writes a report with plots and maps, as one file
    #[arg(long, value_name = "FILE.html", value_parser = html_file)]
    report: Option<PathBuf>,
    /// Keeps a recording of each run that the results name
    #[arg(long, value_name = "DIR")]
    recordings: Option<PathBuf>,
    /// Plays only the Kth of N shares of the runs, for --merge
    #[arg(long, value_name = "K/N", requires = "output", conflicts_with_all = ["merge", "report", "recordings"])]
    shard: Option<Share>,
    /// The file for the shard
    #[arg(short, long, value_name = "FILE", requires = "shard")]
    output: Option<PathBuf>,
    /// Gives the results of these shards, which must be all of one playtest. It needs no GAME
    #[arg(long, value_name = "FILE", num_args = 1..)]
    merge: Vec<PathBuf>,
    /// How to print the result
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    play: Play,
}

/// What `--format json` prints.
#[derive(Serialize)]
pub(crate) struct Json<'a, T> {
    #[serde(flatten)]
    pub(crate) result: T,
    pub(crate) problems: &'a [Problem],
}

/// Opens games, and keeps their problems for the JSON.
pub(crate) struct Opener<'a> {
    pub(crate) play: &'a Play,
    pub(crate) format: Format,
    pub(crate) problems: Vec<Problem>,
}

impl Opener<'_> {
    pub(crate) fn open(&mut self, game: &Path, terminal: &mut Terminal) -> Result<Version, Failure> {
        let Opened { project, problems } = Project::open(game, self.play.level.as_deref());
        if self.format == Format::Text {
            terminal.say_problems(&problems);
        }
        self.problems.extend(problems);
        let Some(project) = project else {
            if self.format == Format::Json {
                terminal.print_json(&serde_json::json!({ "ok": false, "problems": self.problems }))?;
            }
            return Err(Failure::Reported);
        };
        Ok(Version { name: name_of(game), project: project.into(), choices: self.play.choices() })
    }
}

impl Playtest {
    pub(crate) fn execute(self, terminal: &mut Terminal) -> Result<(), Failure> {
        catch_ctrl_c();
        self.prepare_outputs()?;
        let mut opener = Opener { play: &self.play, format: self.format, problems: Vec::new() };
        let path = self.game.as_deref().unwrap_or(Path::new("."));
        let options = Options { skills: self.skills.clone(), runs: self.runs, seconds: self.seconds, against: None };
        let (results, game) = if self.merge.is_empty() {
            let game = opener.open(path, terminal)?;
            let against = self.rival(path, &game, &mut opener, terminal)?;
            let ready = playtest::Playtest::new(&game, &Options { against, ..options });
            let ready = ready.map_err(|error| failure(error, terminal))?;
            if game.project.program().bots.is_empty() {
                terminal.say("note: the game has no bot, so nobody plays it and all skills fare alike");
            }
            if let Some((share, file)) = self.shard.zip(self.output.as_deref()) {
                return self.play_shard(&ready, share, file, &opener.problems, terminal);
            }
            (with_crew(&self.play, |crew| ready.play(crew)), Some(game))
        } else {
            let needs_game = self.game.is_some() || self.recordings.is_some();
            let game = needs_game.then(|| opener.open(path, terminal)).transpose()?;
            let against = self.against.as_deref().map(|other| opener.open(other, terminal)).transpose()?;
            let merged = Results::merge(self.read_shards()?).and_then(|results| {
                results.check(game.as_ref(), &self.play.choices(), &Options { against, ..options })?;
                Ok(results)
            });
            (merged, game)
        };
        let results = results.map_err(|error| failure(error, terminal))?;

        let summary = results.summary();
        match self.format {
            Format::Text => text::show(&summary, terminal),
            Format::Json => terminal.print_json(&Json { result: &summary, problems: &opener.problems })?,
        }
        if let Some(file) = &self.report {
            let written = write_whole(file, results.report().as_bytes());
            written.map_err(|problem| failure(Error::Game(problem), terminal))?;
        }
        if let Some((folder, game)) = self.recordings.as_deref().zip(game) {
            terminal.flush();
            carry_on();
            let kept = self.record(&results, &summary.examples(), &game, folder).map_err(|it| failure(it, terminal))?;
            terminal.say(format_args!("wrote {} to {}", counted(kept, "recording"), folder.display()));
        }
        Failure::reported_if(!summary.ok)
    }

    /// So that a wrong path does not waste the playtest.
    fn prepare_outputs(&self) -> Result<(), Failure> {
        if let Some(folder) = &self.recordings {
            std::fs::create_dir_all(folder).map_err(|error| Failure::unwritable(folder, error))?;
        }
        for file in self.report.iter().chain(&self.output) {
            if file.is_dir() {
                return Err(Failure::unwritable(file, "it is a folder"));
            }
            if !file.parent().is_some_and(|folder| Path::new(".").join(folder).is_dir()) {
                return Err(Failure::unwritable(file, "there is no such folder"));
            }
        }
        Ok(())
    }

    fn rival(
        &self,
        path: &Path,
        game: &Version,
        opener: &mut Opener,
        terminal: &mut Terminal,
    ) -> Result<Option<Version>, Failure> {
        let Some(other) = &self.against else { return Ok(None) };
        if other.canonicalize().is_ok_and(|other| path.canonicalize().is_ok_and(|own| own == other)) {
            let choices = Choices { presets: Vec::new(), params: Vec::new(), ..game.choices.clone() };
            return Ok(Some(Version { name: format!("{} as written", game.name), choices, ..game.clone() }));
        }
        Ok(Some(Version { name: other.display().to_string(), ..opener.open(other, terminal)? }))
    }

    fn play_shard(
        &self,
        ready: &playtest::Playtest,
        share: Share,
        file: &Path,
        problems: &[Problem],
        terminal: &mut Terminal,
    ) -> Result<(), Failure> {
        let played = with_crew(&self.play, |crew| ready.play_shard(share, crew)).and_then(|shard| {
            write_whole(file, &shard.to_bytes()?).map_err(Error::Game)?;
            Ok(shard.runs())
        });
        let runs = played.map_err(|error| failure(error, terminal))?;
        if self.format == Format::Json {
            let result = serde_json::json!({ "ok": true, "shard": share.to_string(), "runs": runs });
            return terminal.print_json(&Json { result, problems });
        }
        terminal.say(format_args!("wrote shard {share}, of {}, to {}", counted(runs, "run"), file.display()));
        Ok(())
    }

    fn record(&self, results: &Results, runs: &[Example], game: &Version, folder: &Path) -> Result<usize, Error> {
        let recordings = with_crew(&self.play, |crew| results.record(&game.project, runs, crew))?;
        for (run, recording) in runs.iter().zip(&recordings) {
            recording.write(&folder.join(run.file_name())).map_err(Error::Game)?;
        }
        Ok(recordings.len())
    }

    fn read_shards(&self) -> Result<Vec<(String, Shard)>, Failure> {
        let shards = self.merge.iter().map(|path| {
            let name = path.display().to_string();
            let bytes =
                std::fs::read(path).map_err(|error| Failure::Error(format!("{name} cannot be read: {error}")))?;
            let shard = Shard::from_bytes(&bytes).map_err(|error| Failure::Error(format!("{name}: {error}")))?;
            Ok((name, shard))
        });
        shards.collect()
    }
}

/// The name keeps a slip, such as `--report main.fight`, from overwriting the game.
fn html_file(text: &str) -> Result<PathBuf, &'static str> {
    let is = |wanted| Path::new(text).extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted));
    (is("html") || is("htm")).then(|| text.into()).ok_or("a report's name must end in .html")
}
