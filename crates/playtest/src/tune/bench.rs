//! Playing settings, with only the skills that the goals name.

use std::ops::Range;

use fighttree_project::Goal;
use fighttree_runtime::Setup;

use super::space::{Point, Space};
use super::target::Target;
use crate::crew::Work;
use crate::plan::{LOOKS, MOST_LOOKED_AT, seed_of};
use crate::run::{Player, Run};
use crate::stats::Sample;
use crate::{Crew, Error, Judgement, MOST_RUNS, Verdict};

pub(super) struct Bench<'a> {
    pub(super) space: &'a Space,
    pub(super) goals: Vec<Goal>,
    /// How many have been played.
    pub(super) runs: usize,
    crew: &'a Crew<'a>,
    player: Player,
    skills: Vec<String>,
    block: u64,
    /// The first seed of the block that nothing has used, and no playtest will.
    unused: usize,
}

/// The runs of one setting, for each skill.
pub(super) struct Trial {
    lanes: Vec<Vec<Run>>,
    /// For each goal, its skill's lane and its samples.
    goals: Vec<(usize, Vec<Sample>)>,
}

/// A lane for each setting and skill.
struct Batch<'a> {
    bench: &'a Bench<'a>,
    lanes: Vec<(Setup, usize)>,
    looks: Vec<usize>,
    /// If there are any, a lane also ends once it is astray of one.
    targets: &'a [Target],
}

impl<'a> Bench<'a> {
    pub(super) fn new(space: &'a Space, player: Player, block: u64, crew: &'a Crew<'a>) -> Self {
        let goals: Vec<_> = player.project.goals().cloned().collect();
        let mut skills: Vec<_> = goals.iter().map(|goal| goal.skill.clone()).collect();
        skills.dedup();
        Self { space, goals, runs: 0, crew, player, skills, block, unused: MOST_RUNS as usize }
    }

    pub(super) fn fresh_seeds(&mut self, count: usize) -> Range<usize> {
        self.unused += count;
        self.unused - count..self.unused
    }

    /// Each setting on so many seeds, from its own first.
    pub(super) fn play(&mut self, stage: &str, settings: &[(Point, usize)], runs: usize) -> Result<Vec<Trial>, Error> {
        self.batch(stage, settings, vec![runs], &[])
    }

    /// As a playtest does, from this seed on, but for giving up when it is astray of one of the `targets`.
    pub(super) fn playtest(
        &mut self,
        stage: &str,
        point: &Point,
        first: usize,
        targets: &[Target],
    ) -> Result<Trial, Error> {
        Ok(self.batch(stage, &[(point.clone(), first)], LOOKS.into(), targets)?.swap_remove(0))
    }

    fn batch(
        &mut self,
        stage: &str,
        settings: &[(Point, usize)],
        looks: Vec<usize>,
        targets: &[Target],
    ) -> Result<Vec<Trial>, Error> {
        let mut lanes = Vec::new();
        for ((point, first), skill) in settings.iter().flat_map(|it| self.skills.iter().map(move |skill| (it, skill))) {
            lanes.push((self.player.project.setup(&self.space.choices(point, skill)).map_err(Error::Choice)?, *first));
        }
        let done = self.crew.work(stage, &Batch { bench: self, lanes, looks, targets })?;
        self.runs += done.lanes.iter().map(Vec::len).sum::<usize>();
        if done.is_interrupted {
            return Err(Error::Interrupted);
        }
        let mut lanes = done.lanes.into_iter();
        let trials = settings.iter().map(|_| {
            let lanes: Vec<_> = lanes.by_ref().take(self.skills.len()).collect();
            let goals = self.goals.iter().map(|goal| {
                let lane = self.skills.iter().position(|skill| *skill == goal.skill).unwrap_or(0);
                (lane, Sample::all(&goal.figure, &lanes[lane]))
            });
            Trial { goals: goals.collect(), lanes }
        });
        Ok(trials.collect())
    }
}

impl Work for Batch<'_> {
    type Result = Run;

    fn looks(&self) -> Vec<Vec<usize>> {
        vec![self.looks.clone(); self.lanes.len()]
    }

    fn play(&self, lane: usize, index: usize, is_unwanted: &dyn Fn() -> bool) -> Result<Option<Run>, Error> {
        let (setup, first) = &self.lanes[lane];
        self.bench.player.play(&Setup { seed: seed_of(self.bench.block, first + index), ..setup.clone() }, is_unwanted)
    }

    fn is_enough(&self, lane: usize, runs: &[Run]) -> bool {
        let Bench { goals, skills, .. } = self.bench;
        let own = goals.iter().enumerate().filter(|(_, goal)| goal.skill == skills[lane % skills.len()]);
        let own: Vec<_> = own.map(|(n, goal)| (goal, Sample::all(&goal.figure, runs), self.targets.get(n))).collect();
        own.iter().all(|(goal, samples, _)| Verdict::is_settled(goal, samples))
            || own.iter().any(|(goal, samples, target)| target.is_some_and(|it| it.is_astray(&goal.figure, samples)))
    }
}

impl Trial {
    pub(super) fn runs(&self, goal: usize) -> &[Run] {
        &self.lanes[self.goals[goal].0]
    }

    /// For each goal.
    pub(super) fn samples(&self) -> impl Iterator<Item = &[Sample]> {
        self.goals.iter().map(|(_, samples)| samples.as_slice())
    }

    pub(super) fn values(&self) -> impl Iterator<Item = Option<f64>> {
        self.samples().map(|samples| Sample::sum(samples).value())
    }

    pub(super) fn targets(&self, goals: &[Goal]) -> Vec<Target> {
        goals.iter().zip(self.samples()).map(|(goal, samples)| Target::new(goal, samples)).collect()
    }

    pub(super) fn judge(&self, goals: &[Goal]) -> Vec<Judgement> {
        goals.iter().zip(self.samples()).map(|(goal, samples)| Judgement::new(goal, samples)).collect()
    }

    /// Whether a playtest that played these runs would have ended here, and passed.
    pub(super) fn passes(&self, goals: &[Goal]) -> bool {
        goals.iter().zip(self.samples()).all(|(goal, samples)| {
            let has_ended = samples.len() == MOST_LOOKED_AT || Verdict::is_settled(goal, samples);
            has_ended && Judgement::new(goal, samples).verdict == Verdict::Met
        })
    }
}
