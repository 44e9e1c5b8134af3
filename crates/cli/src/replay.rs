//! `fight replay` and `fight why`.

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use fighttree_history::{Recording, Timeline};
use fighttree_program::math;
use fighttree_project::{Choices, Project};

use crate::options::{assignment, threads};
use crate::show::{Commentary, Outputs};
use crate::terminal::{Failure, Terminal, counted};

/// Plays a recording again, as it was or on edited trees
///
/// Alone, it prints what `fight run` did. With --game or another change, it names the first tick at which the play
/// differs, and how; the exit status is then 1.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  fight run my-game --record run.fightrec\n  fight replay run.fightrec --game my-game"
)]
pub(crate) struct Replay {
    /// A file made by `fight run --record`, the Gym or a playtest
    recording: PathBuf,
    #[command(flatten)]
    outputs: Outputs,
    /// The most threads to use. No result depends on this
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    threads: Option<NonZeroU32>,
    #[command(flatten)]
    changes: Changes,
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Changes to compare with")]
#[group(conflicts_with = "Outputs")]
struct Changes {
    /// Another version of the game: a folder, or one .fight file
    #[arg(long)]
    game: Option<PathBuf>,
    /// Another seed
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Gives a param a value, as in Guard.speed=9; repeatable
    #[arg(long = "set", value_name = "NAME=VALUE", value_parser = assignment)]
    params: Vec<(String, String)>,
    /// Sets the params that fight.toml lists under this name; repeatable
    #[arg(long = "preset", value_name = "NAME")]
    presets: Vec<String>,
    /// Another level: a file relative to the current folder, or a name from [levels] in fight.toml
    #[arg(long, value_name = "FILE")]
    level: Option<PathBuf>,
    /// Another bot, or `none`
    #[arg(long, value_name = "NAME")]
    bot: Option<String>,
}

impl Replay {
    pub(crate) fn execute(self, terminal: &mut Terminal) -> Result<(), Failure> {
        let (recording, mut timeline) = cue(&self.recording, self.threads, terminal)?;
        if self.changes != Changes::default() {
            return self.changes.compare(&recording, &mut timeline, terminal);
        }
        let mut commentary = Commentary::new(&self.outputs, timeline.game(), terminal)?;
        for _ in timeline.tick()..*timeline.span().end() {
            let mut said = Ok(());
            let played = timeline.step_and(None, |game| said = commentary.tick(game, terminal));
            said?;
            terminal.say_problems(played.err().as_slice());
        }
        commentary.finish(timeline.game(), &self.recording, recording.choices().seed, terminal)?;
        timeline.drift().map_or(Ok(()), |drift| Err(Failure::Error(format!("{}: {drift}", self.recording.display()))))
    }
}

impl Changes {
    fn compare(self, recording: &Recording, old: &mut Timeline, terminal: &mut Terminal) -> Result<(), Failure> {
        let project =
            terminal.accept(Project::vary(&recording.package(), self.game.as_deref(), self.level.as_deref()))?;
        let recorded = recording.choices().clone();
        let choices = Choices {
            seed: self.seed.unwrap_or(recorded.seed),
            presets: [recorded.presets, self.presets].concat(),
            params: [recorded.params, self.params].concat(),
            bot: self.bot.or(recorded.bot),
            ..recorded
        };
        // It is not the command line's fault if the game has lost what the recording asks for.
        project
            .setup(recording.choices())
            .map_err(|cause| Failure::Error(format!("the recording does not fit: {cause}")))?;
        project.setup(&choices).map_err(Failure::Usage)?;
        let (mut new, losses) =
            Timeline::retry(recording, project.into(), &choices).map_err(|problem| terminal.fail(&[problem]))?;
        terminal.say_losses(&losses);

        let (start, difference) = (old.tick(), old.first_difference(&mut new));
        if let Some(drift) = old.drift() {
            terminal.say(format_args!("warning: {drift}; the comparison is with how it plays now"));
        }
        match &difference {
            Some(difference) => terminal.print(difference),
            None => terminal
                .print(format_args!("the play is the same for all {}", counted((old.tick() - start) as usize, "tick"))),
        }
        Failure::reported_if(difference.is_some() || old.drift().is_some())
    }
}

/// Says why a branch did or did not run at a tick of a recording
#[derive(clap::Args)]
#[command(after_help = "Example:\n  fight why run.fightrec 'Guard#2' Brain.Chase --at 600")]
pub(crate) struct Why {
    /// A file made by `fight run --record`, the Gym or a playtest
    recording: PathBuf,
    /// An actor, as in Guard#2; a scenario, as in Story; or one copy of a scenario's mission, as in Story#3
    actor: String,
    /// A branch, from its tree or mission inwards, as in Brain.Chase
    path: String,
    /// The tick, as logs number them; or a time, as in 8.5s
    #[arg(long, value_name = "TICK", allow_negative_numbers = true, value_parser = Moment::parse)]
    at: Moment,
}

#[derive(Clone, Copy)]
enum Moment {
    Tick(u64),
    Seconds(f64),
}

impl Moment {
    fn parse(text: &str) -> Result<Self, &'static str> {
        let seconds = text.strip_suffix('s').and_then(|number| number.parse().ok());
        let seconds = seconds.filter(|seconds| (0.0..f64::INFINITY).contains(seconds)).map(Self::Seconds);
        text.parse().map(Self::Tick).ok().or(seconds).ok_or("give a tick, as in 510, or a time, as in 8.5s")
    }

    fn tick(self, tick_rate: u32) -> u64 {
        match self {
            Self::Tick(tick) => tick,
            Self::Seconds(seconds) => math::ticks(seconds, tick_rate).unwrap_or(u64::MAX),
        }
    }
}

impl Why {
    pub(crate) fn execute(self, terminal: &mut Terminal) -> Result<(), Failure> {
        let (_, mut timeline) = cue(&self.recording, None, terminal)?;
        let tick = self.at.tick(timeline.game().runtime().program().tick_rate);
        timeline.seek(tick.saturating_add(1));
        if let Some(drift) = timeline.drift() {
            terminal.say(format_args!("warning: {drift}; the answer is about how it plays now"));
        }
        terminal.print(timeline.why(&self.actor, &self.path, tick).map_err(Failure::Usage)?);
        Ok(())
    }
}

fn cue(
    path: &Path,
    most_threads: Option<NonZeroU32>,
    terminal: &mut Terminal,
) -> Result<(Recording, Timeline), Failure> {
    let mut recording = Recording::read(path).map_err(|problem| terminal.fail(&[problem]))?;
    recording.set_threads(threads(most_threads));
    let timeline = Timeline::cue(&recording).map_err(|problems| terminal.fail(&problems))?;
    Ok((recording, timeline))
}
