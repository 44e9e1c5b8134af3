//! What a playtest is to play, and when it has played enough.

use std::sync::Arc;

use fighttree_program::{Program, TextId};
use fighttree_project::{Choices, Goal, Project, TIME_LIMIT};
use fighttree_runtime::{Setup, hash_of};
use serde::{Deserialize, Serialize};

use crate::crew::Work;
use crate::outline::Limb;
use crate::run::{Player, Run};
use crate::stats::{Sample, Verdict};
use crate::{Crew, Error, Results, compare};

/// The counts of runs at which a skill's results are looked at. One without a question to answer ends at the first.
pub(crate) const LOOKS: [usize; 6] = [60, 100, 150, 200, 300, MOST_LOOKED_AT];
pub(crate) const MOST_LOOKED_AT: usize = 400;
/// The most runs of one skill.
pub const MOST_RUNS: u32 = 100_000;
/// Each `--seed` has a block of so many seeds for its runs, so that two playtests share none.
const BLOCK: u64 = 1_000_000;

/// A game, and how it is to be set up.
#[derive(Clone, Debug)]
pub struct Version {
    /// What results call it.
    pub name: String,
    /// The game.
    pub project: Arc<Project>,
    /// Its presets, params and bot. The seed picks the block of seeds that the runs have; the skill is ignored.
    pub choices: Choices,
}

/// How much to play.
#[derive(Clone, Debug)]
pub struct Options {
    /// By default, all of the game's.
    pub skills: Vec<String>,
    /// Exactly so many for each skill. By default, as many as it takes for a clear answer.
    pub runs: Option<u32>,
    /// Of game time, after which a run is a time-out.
    pub seconds: f64,
    /// A version to compare with, on the same seeds.
    pub against: Option<Version>,
}

impl Default for Options {
    fn default() -> Self {
        Self { skills: Vec::new(), runs: None, seconds: TIME_LIMIT.into(), against: None }
    }
}

/// A playtest that is ready to be played.
pub struct Playtest {
    pub(crate) plan: Plan,
    pub(crate) game: Entrant,
    against: Option<Entrant>,
}

/// All that is asked of a playtest, and all that its results need to know of the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub(crate) game: Identity,
    pub(crate) against: Option<Identity>,
    pub(crate) seed: u64,
    pub(crate) runs: Option<u32>,
    pub(crate) seconds: f64,
    pub(crate) skills: Vec<String>,
    /// Also those of skills that do not play.
    pub(crate) goals: Vec<Goal>,
    pub(crate) limbs: Vec<Limb>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Identity {
    pub(crate) name: String,
    pub(crate) fingerprint: u64,
    pub(crate) bot: Option<String>,
    pub(crate) presets: Vec<String>,
    /// Every param that is set from outside, and its value as written.
    pub(crate) settings: Vec<(String, String)>,
    pub(crate) departures: Vec<Departure>,
}

/// A number that a preset or `--set` has changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Departure {
    pub(crate) param: String,
    pub(crate) from: String,
    pub(crate) to: String,
    pub(crate) preset: Option<String>,
    pub(crate) docs: Option<String>,
}

/// One seed at one skill.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Round {
    pub(crate) run: Run,
    /// The same, in the version that the game is compared against.
    pub(crate) before: Option<Run>,
}

/// A version, ready to be played.
pub(crate) struct Entrant {
    pub(crate) player: Player,
    /// For each skill.
    setups: Vec<Setup>,
}

/// The seed of a playtest's run.
pub(crate) fn seed_of(block: u64, index: usize) -> u64 {
    block.wrapping_mul(BLOCK).wrapping_add(index as u64)
}

impl Playtest {
    /// Looks up the names, and sees that the games start.
    pub fn new(game: &Version, options: &Options) -> Result<Self, Error> {
        if options.runs.is_some_and(|runs| !(1..=MOST_RUNS).contains(&runs)) {
            return Err(Error::Choice(format!("a skill can have from 1 to {MOST_RUNS} runs")));
        }
        let known = game.project.skills().iter().map(|(name, _)| name);
        let mut skills: Vec<_> =
            known.filter(|name| options.skills.is_empty() || options.skills.contains(name)).cloned().collect();
        // An unknown one is refused below, with a hint.
        skills.extend(options.skills.iter().find(|name| !skills.contains(name)).cloned());

        let (entrant, identity) = Entrant::new(game, &skills, options.seconds)?;
        let against = options.against.as_ref().map(|other| {
            Entrant::new(other, &skills, options.seconds).map_err(|error| match error {
                Error::Choice(cause) => Error::Choice(format!("in {}, {cause}", other.name)),
                other => other,
            })
        });
        let (against, other) = against.transpose()?.unzip();
        let plan = Plan {
            game: identity,
            against: other,
            seed: game.choices.seed,
            runs: options.runs,
            seconds: options.seconds,
            skills,
            goals: game.project.goals().cloned().collect(),
            limbs: entrant.player.code.limbs(game.project.program()),
        };
        Ok(Self { plan, game: entrant, against })
    }

    /// Plays it. If the crew is stopped, these are the results so far.
    pub fn play(&self, crew: &Crew) -> Result<Results, Error> {
        let done = crew.work("playing", self)?;
        let (plan, sketches) = (self.plan.clone(), self.game.player.sketches());
        Ok(Results { plan, lanes: done.lanes, sketches, is_interrupted: done.is_interrupted })
    }
}

impl Work for Playtest {
    type Result = Round;

    fn looks(&self) -> Vec<Vec<usize>> {
        (0..self.plan.skills.len()).map(|lane| self.plan.looks(lane)).collect()
    }

    fn play(&self, lane: usize, index: usize, is_unwanted: &dyn Fn() -> bool) -> Result<Option<Round>, Error> {
        let seed = seed_of(self.plan.seed, index);
        let play =
            |entrant: &Entrant| entrant.player.play(&Setup { seed, ..entrant.setups[lane].clone() }, is_unwanted);
        let Some(run) = play(&self.game)? else { return Ok(None) };
        let Some(against) = &self.against else { return Ok(Some(Round { run, before: None })) };
        Ok(play(against)?.map(|before| Round { run, before: Some(before) }))
    }

    fn is_enough(&self, lane: usize, rounds: &[Round]) -> bool {
        self.plan.is_enough(lane, rounds)
    }
}

impl Plan {
    pub(crate) fn goals_of(&self, lane: usize) -> impl Iterator<Item = &Goal> {
        self.goals.iter().filter(move |goal| goal.skill == self.skills[lane])
    }

    pub(crate) fn looks(&self, lane: usize) -> Vec<usize> {
        match self.runs {
            Some(runs) => vec![runs as usize],
            None if self.against.is_none() && self.goals_of(lane).next().is_none() => vec![LOOKS[0]],
            None => LOOKS.into(),
        }
    }

    /// It depends only on a skill's first so many runs, which are the same however they were shared out.
    pub(crate) fn is_enough(&self, lane: usize, rounds: &[Round]) -> bool {
        let samples = |goal: &Goal| Sample::all(&goal.figure, rounds.iter().map(|round| &round.run));
        self.goals_of(lane).all(|goal| Verdict::is_settled(goal, &samples(goal))) && compare::is_settled(rounds)
    }
}

impl Entrant {
    fn new(version: &Version, skills: &[String], seconds: f64) -> Result<(Self, Identity), Error> {
        let Version { name, project, choices } = version;
        let setups =
            skills.iter().map(|skill| project.setup(&Choices { skill: Some(skill.clone()), ..choices.clone() }));
        let setups = setups.collect::<Result<Vec<_>, _>>().map_err(Error::Choice)?;
        let setup = project.setup(choices).map_err(Error::Choice)?;
        let overrides = project.overrides(choices);
        let identity = Identity {
            name: name.clone(),
            fingerprint: fingerprint(project)?,
            bot: setup.bot.map(|bot| project.program().bots[bot].clone()),
            presets: choices.presets.clone(),
            settings: overrides.iter().map(|given| (given.param.clone(), given.value.clone())).collect(),
            departures: departures(project, choices, &setup)?,
        };
        Ok((Self { player: Player::new(Arc::clone(project), seconds), setups }, identity))
    }
}

/// Of the program, the first level and the skills, wherever their files are.
pub(crate) fn fingerprint(project: &Project) -> Result<u64, Error> {
    let game = project.start(&Setup::default()).map_err(Error::Game)?;
    let layout = game.kit().layout();
    let blocks: Vec<_> = layout.blocks().iter().map(|block| (block.centre, block.half_size)).collect();
    Ok(hash_of(&(without_places(project.program()), layout.level(), layout.bake_settings(), blocks, project.skills())))
}

/// The program without the paths of its files, which differ from one checkout to the next.
fn without_places(program: &Program) -> Program {
    let mut program = program.clone();
    let files: Vec<TextId> = program.sites.iter().map(|site| site.file).collect();
    files.into_iter().for_each(|file| program.texts[file].clear());
    program.lua_files.iter_mut().for_each(|(name, _)| name.clear());
    program.sorted_texts.clear();
    program
}

fn departures(project: &Project, choices: &Choices, setup: &Setup) -> Result<Vec<Departure>, Error> {
    let overrides = project.overrides(choices);
    if overrides.is_empty() {
        return Ok(Vec::new());
    }
    let [declared, given] = [&Setup::default(), setup].map(|setup| project.params(setup).map_err(Error::Game));
    let declared = declared?;
    let departures = given?.into_iter().filter_map(|param| {
        let preset = overrides.iter().rfind(|given| given.param == param.name)?.preset.clone();
        let was = declared.iter().find(|other| other.name == param.name && other.value != param.value)?;
        let (from, to) = (param.spell(was.value), param.spell(param.value));
        Some(Departure { param: param.name, from, to, preset, docs: param.docs })
    });
    Ok(departures.collect())
}
