//! One machine's share of a playtest, and putting the shares together.
//!
//! A shard cannot know where the whole would have stopped, so it plays its share of the most runs that could be needed.
//! The merge then takes the same looks as a whole playtest, and drops what that would not have played.

use std::collections::BTreeMap;

use fighttree_archive::Format;
use fighttree_project::Choices;
use serde::{Deserialize, Serialize};

use crate::crew::Work;
use crate::plan::{Identity, Plan, Round, fingerprint};
use crate::run::LevelName;
use crate::sketch::Sketch;
use crate::{Crew, Error, Options, Playtest, Results, Version};

/// Which of how many shards, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share {
    number: u32,
    of: u32,
}

/// The runs of one share of a playtest, and all else that a merge needs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Shard {
    release: String,
    share: Share,
    plan: Plan,
    lanes: Vec<Vec<Round>>,
    sketches: BTreeMap<LevelName, Sketch>,
}

impl std::str::FromStr for Share {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split_once('/').and_then(|(number, of)| number.parse().ok().zip(of.parse().ok()));
        let share = numbers.map(|(number, of)| Self { number, of }).filter(|share| share.is_sound());
        share.ok_or("write which shard of how many, counting from 1, as in 2/4")
    }
}

impl std::fmt::Display for Share {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}

impl Share {
    fn is_sound(self) -> bool {
        (1..=self.of).contains(&self.number)
    }

    /// How many of a skill's runs fall to it. They are dealt out in turn.
    fn count(self, plan: &Plan, lane: usize) -> usize {
        let most = plan.looks(lane).last().copied().unwrap_or(0);
        most.saturating_sub(self.number as usize - 1).div_ceil(self.of as usize)
    }
}

struct Part<'a>(&'a Playtest, Share);

impl Work for Part<'_> {
    type Result = Round;

    fn looks(&self) -> Vec<Vec<usize>> {
        (0..self.0.plan.skills.len()).map(|lane| vec![self.1.count(&self.0.plan, lane)]).collect()
    }

    fn play(&self, lane: usize, index: usize, is_unwanted: &dyn Fn() -> bool) -> Result<Option<Round>, Error> {
        Work::play(self.0, lane, index * self.1.of as usize + self.1.number as usize - 1, is_unwanted)
    }
}

impl Playtest {
    /// Plays one share. A part of a share is no use to a merge, so stopping the crew is an error.
    pub fn play_shard(&self, share: Share, crew: &Crew) -> Result<Shard, Error> {
        let done = crew.work("playing", &Part(self, share))?;
        if done.is_interrupted {
            return Err(Error::Interrupted);
        }
        let (release, sketches) = (env!("CARGO_PKG_VERSION").into(), self.game.player.sketches());
        Ok(Shard { release, share, plan: self.plan.clone(), lanes: done.lanes, sketches })
    }
}

impl Shard {
    /// Its file.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        Format::SHARD.seal(self).map_err(|error| Error::Shard(error.to_string()))
    }

    /// Reads a file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let shard: Self = Format::SHARD.open(bytes).map_err(|error| Error::Shard(error.to_string()))?;
        if shard.is_sound() { Ok(shard) } else { Err(Error::Shard("this shard does not agree with itself".into())) }
    }

    fn is_sound(&self) -> bool {
        let Self { share, plan, lanes, .. } = self;
        let is_sound = |round: &Round| {
            round.before.is_some() == plan.against.is_some()
                && round.run.stays.iter().all(|&(limb, _)| limb < plan.limbs.len())
        };
        share.is_sound()
            && lanes.iter().map(Vec::len).eq((0..plan.skills.len()).map(|lane| share.count(plan, lane)))
            && lanes.iter().flatten().all(is_sound)
            && plan.limbs.iter().enumerate().all(|(position, limb)| limb.parent < Some(position))
    }

    /// How many runs it holds.
    pub fn runs(&self) -> usize {
        self.lanes.iter().map(Vec::len).sum()
    }
}

impl Results {
    /// The results that one whole playtest would have given. Each shard comes with a name for messages.
    pub fn merge(mut shards: Vec<(String, Shard)>) -> Result<Self, Error> {
        shards.sort_by_key(|(_, shard)| shard.share.number);
        check(&shards).map_err(Error::Shard)?;
        let plan = shards[0].1.plan.clone();
        let mut lanes = Vec::new();
        for lane in 0..plan.skills.len() {
            let mut hands: Vec<_> = shards.iter_mut().map(|(_, shard)| shard.lanes[lane].drain(..)).collect();
            let turns = (0..hands.len()).cycle();
            let mut rounds: Vec<_> = turns.map_while(|turn| hands[turn].next()).collect();
            let enough = plan.looks(lane).into_iter().find(|&look| plan.is_enough(lane, &rounds[..look]));
            rounds.truncate(enough.unwrap_or(rounds.len()));
            lanes.push(rounds);
        }
        let sketches = shards.into_iter().flat_map(|(_, shard)| shard.sketches).collect();
        Ok(Self { plan, lanes, sketches, is_interrupted: false })
    }

    /// Refuses merged results that are of another game, or that contradict a choice or an option. Those at their
    /// defaults say nothing.
    pub fn check(&self, game: Option<&Version>, choices: &Choices, options: &Options) -> Result<(), Error> {
        let (plan, own) = (&self.plan, &self.plan.game);
        let is_other = |given: Option<&Version>, played: Option<&Identity>| match given {
            Some(given) => Ok(Some(fingerprint(&given.project)?) != played.map(|played| played.fingerprint)),
            None => Ok::<_, Error>(false),
        };
        let asked = |skill| options.skills.contains(skill);
        let has_other_skills =
            !plan.skills.iter().all(asked) || options.skills.iter().any(|it| !plan.skills.contains(it));
        let what = first_of([
            (is_other(game, Some(own))?, "the game, its level or its skills"),
            (game.is_some_and(|game| !game.project.goals().eq(&plan.goals)), "the goals"),
            (is_other(options.against.as_ref(), plan.against.as_ref())?, "`--against`"),
            (choices.seed != 0 && choices.seed != plan.seed, "`--seed`"),
            (!choices.presets.is_empty() && choices.presets != own.presets, "`--preset`"),
            (!own.settings.ends_with(&choices.params), "`--set`"),
            (choices.bot.as_ref().is_some_and(|bot| bot != own.bot.as_deref().unwrap_or("none")), "`--bot`"),
            (options.runs.is_some() && options.runs != plan.runs, "`--runs`"),
            (options.seconds != Options::default().seconds && options.seconds != plan.seconds, "`--seconds`"),
            (!options.skills.is_empty() && has_other_skills, "`--skill`"),
        ]);
        what.map_or(Ok(()), |what| Err(Error::Shard(format!("the shards differ from this command in {what}"))))
    }
}

/// They are in order.
fn check(shards: &[(String, Shard)]) -> Result<(), String> {
    let (first_name, first) = shards.first().ok_or("there are no shards to merge")?;
    for (name, shard) in shards {
        let has_other_level = |(level, sketch)| first.sketches.get(level).is_some_and(|own| own != sketch);
        let what = first_of([
            (first.release != shard.release, "the release of `fight`"),
            (first.share.of != shard.share.of, "the number of shards"),
            (first.plan.against.is_some() != shard.plan.against.is_some(), "`--against`"),
        ]);
        let what = what.or_else(|| difference(&first.plan, &shard.plan));
        if let Some(what) = what.or(shard.sketches.iter().any(has_other_level).then_some("a level")) {
            return Err(format!("{first_name} and {name} are not of one playtest: they differ in {what}"));
        }
    }
    if let Some([(one, shard), (other, _)]) = shards.windows(2).find(|pair| pair[0].1.share == pair[1].1.share) {
        return Err(format!("shard {} is there twice, as {one} and as {other}", shard.share));
    }
    let shares = (1..=first.share.of).map(|number| Share { number, ..first.share });
    let mut missing = shares.filter(|&share| shards.iter().all(|(_, shard)| shard.share != share));
    match (missing.next(), first.share.of as usize - shards.len()) {
        (None, _) => Ok(()),
        (Some(share), 1) => Err(format!("shard {share} is missing")),
        (Some(share), count) => Err(format!("shard {share} and {} more are missing", count - 1)),
    }
}

/// What two plans differ in, if anything that bears on the results.
fn difference(a: &Plan, b: &Plan) -> Option<&'static str> {
    let of_games = |a: &Identity, b: &Identity| {
        first_of([
            (a.fingerprint != b.fingerprint, "the game, its level or its skills"),
            (a.settings != b.settings, "`--preset` or `--set`"),
            (a.bot != b.bot, "`--bot`"),
        ])
    };
    let other_games = a.against.as_ref().zip(b.against.as_ref()).and_then(|(a, b)| of_games(a, b));
    of_games(&a.game, &b.game).or(first_of([
        (other_games.is_some(), "the game of `--against`"),
        (a.goals != b.goals, "the goals"),
        (a.seed != b.seed, "`--seed`"),
        (a.runs != b.runs, "`--runs`"),
        (a.seconds != b.seconds, "`--seconds`"),
        (a.skills != b.skills, "`--skill`"),
        (a.limbs.len() != b.limbs.len(), "the game"),
    ]))
}

fn first_of<const N: usize>(differences: [(bool, &'static str); N]) -> Option<&'static str> {
    differences.into_iter().find_map(|(differs, what)| differs.then_some(what))
}
