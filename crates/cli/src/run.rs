//! `fight run`.

use std::path::PathBuf;
use std::sync::Arc;

use fighttree_history::Timeline;
use fighttree_project::{Choices, Problem, Project, TIME_LIMIT, check_writable, read_save, write_save};
use fighttree_runtime::Loss;
use fighttree_sandbox::{Game, Profile, Save};

use crate::options::{Play, amount, stored_file, threads};
use crate::profile;
use crate::show::{Commentary, Outputs};
use crate::terminal::{Failure, Terminal};

/// Plays a game without a window, as fast as it can, until win(), lose() or the limit
///
/// Each `log` is a line `TICK text` on standard output. Faults and the summary go to standard error.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  fight run my-game --seed 7 --set Guard.speed=9 --seconds 60 --picture run.png")]
pub(crate) struct Run {
    /// A folder, one .fight file, or a compiled program
    #[arg(default_value = ".")]
    game: PathBuf,
    /// The limit, in ticks from where it starts
    #[arg(long, value_name = "N", conflicts_with = "seconds", allow_negative_numbers = true)]
    ticks: Option<u64>,
    /// The limit, in seconds of game time
    #[arg(long, value_name = "S", default_value_t = TIME_LIMIT.into())]
    #[arg(value_parser = amount, allow_negative_numbers = true)]
    seconds: f64,
    #[command(flatten)]
    outputs: Outputs,
    /// Says which trees, nodes and words cost the most. The game then uses one thread
    #[arg(long)]
    profile: bool,
    /// Writes a recording that holds all that is needed to play the run again
    #[arg(long, value_name = "FILE", value_parser = stored_file)]
    record: Option<PathBuf>,
    /// Saves the game when the run ends
    #[arg(long, value_name = "FILE", value_parser = stored_file)]
    save: Option<PathBuf>,
    /// Starts from a save, with its seed and its bot. What an edited game cannot keep of it is said
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    /// Has the bot play with a person's limits: novice, casual, skilled, expert, or a skill from fight.toml
    #[arg(long, value_name = "NAME")]
    skill: Option<String>,
    #[command(flatten)]
    play: Play,
}

impl Run {
    pub(crate) fn execute(self, terminal: &mut Terminal) -> Result<(), Failure> {
        if let Some(path) = self.save.as_ref().filter(|_| self.save == self.record) {
            return Err(Failure::Usage(format!("--save and --record both name {}", path.display())));
        }
        let project = Arc::new(terminal.accept(Project::open(&self.game, self.play.level.as_deref()))?);
        let threads = if self.profile { 1 } else { threads(self.play.threads) };
        let choices = Choices { skill: self.skill.clone(), threads, ..self.play.choices() };
        project.setup(&choices).map_err(Failure::Usage)?;
        let save = self.load.as_deref().map(read_save).transpose().map_err(|problem| terminal.fail(&[problem]))?;
        let seed = save.as_ref().map_or(choices.seed, |save| save.trees().seed());
        if ![0, seed].contains(&choices.seed) {
            terminal.say(format_args!("warning: --seed does nothing here, as the save goes on with its own, {seed}"));
        }
        if self.save.is_some() && self.skill.is_some() {
            terminal.say("warning: a save keeps neither the skill nor what the bot remembers under it; --record does");
        }
        let (mut playing, losses) =
            self.start(&project, &choices, save).map_err(|problem| terminal.fail(&[problem]))?;
        terminal.say_losses(&losses);

        let limit = self.ticks.unwrap_or((self.seconds * f64::from(project.program().tick_rate)).round() as u64);
        let mut commentary = Commentary::new(&self.outputs, playing.game(), terminal)?;
        let writes_files = commentary.writes_files() || self.record.is_some() || self.save.is_some();
        let (mut result, mut profile) = (Ok(()), self.profile.then(|| Profile::new(project.program())));
        for _ in 0..limit {
            if result.is_err() || playing.game().kit().outcome().is_some() || (terminal.is_closed() && !writes_files) {
                break;
            }
            result = playing.tick(&project, profile.as_mut());
            commentary.tick(playing.game(), terminal)?;
        }
        // One file that cannot be written is no reason to lose the others.
        let finished = commentary.finish(playing.game(), &self.game, seed, terminal);
        profile.inspect(|profile| profile::say(profile, project.program(), terminal));
        let recorded = match (&self.record, &playing) {
            (Some(path), Playing::Recorded(timeline)) => timeline.recording().write(path),
            _ => Ok(()),
        };
        let saved = self.save.as_ref().map_or(Ok(()), |path| write_save(path, &playing.save(&project)?));
        let problems: Vec<_> = [result, recorded, saved].into_iter().filter_map(Result::err).collect();
        terminal.say_problems(&problems);
        finished.and(Failure::reported_if(!problems.is_empty()))
    }

    fn start(
        &self,
        project: &Arc<Project>,
        choices: &Choices,
        save: Option<Save>,
    ) -> Result<(Playing, Vec<Loss>), Problem> {
        // A wrong path shows now, so that it does not waste a run.
        self.record.iter().chain(&self.save).try_for_each(|path| check_writable(path))?;
        let setup = |choices| project.setup(choices).map_err(|cause| project.problem(cause));
        let recorded = |(timeline, losses)| (Playing::Recorded(Box::new(timeline)), losses);
        let bare = |(game, losses)| (Playing::Bare(Box::new(game)), losses);
        let Some((path, save)) = self.load.as_ref().zip(save) else {
            return Ok(match self.record {
                Some(_) => recorded((Timeline::start(Arc::clone(project), choices)?, Vec::new())),
                None => bare((project.start(&setup(choices)?)?, Vec::new())),
            });
        };
        let loaded = match self.record {
            Some(_) => Timeline::load(Arc::clone(project), save, choices).map(recorded),
            None => project.load(&save, &setup(&project.choices_after(&save, choices))?).map(bare),
        };
        loaded.map_err(|problem| Problem::in_file(path, problem.message))
    }
}

/// A game pays for a past only if that is to be recorded.
enum Playing {
    Bare(Box<Game>),
    Recorded(Box<Timeline>),
}

impl Playing {
    fn game(&self) -> &Game {
        match self {
            Self::Bare(game) => game,
            Self::Recorded(timeline) => timeline.game(),
        }
    }

    fn tick(&mut self, project: &Project, profile: Option<&mut Profile>) -> Result<(), Problem> {
        match (self, profile) {
            (Self::Bare(game), None) => game.tick().map_err(|error| project.problem(error)),
            (Self::Bare(game), Some(profile)) => game.tick_profiled(profile).map_err(|error| project.problem(error)),
            (Self::Recorded(timeline), None) => timeline.step(),
            (Self::Recorded(timeline), Some(profile)) => timeline.step_profiled(profile),
        }
    }

    fn save(&mut self, project: &Project) -> Result<Save, Problem> {
        match self {
            Self::Bare(game) => game.save().map_err(|error| project.problem(error)),
            Self::Recorded(timeline) => timeline.save(),
        }
    }
}
