//! From runs to figures.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use fighttree_project::{Figure, Goal};
use serde::Serialize;

use crate::outline::Role;
use crate::plan::{Plan, Round};
use crate::run::{Ending, LevelName, Loss, Run};
use crate::sketch::Sketch;
use crate::stats::{Sample, USUAL};
use crate::wording::counted;
use crate::{Change, Estimate, Finding, Judgement, Spot, Verdict, compare};

/// The runs of a playtest.
#[derive(Clone, Debug)]
pub struct Results {
    pub(crate) plan: Plan,
    /// For each skill, in the order of their seeds.
    pub(crate) lanes: Vec<Vec<Round>>,
    pub(crate) sketches: BTreeMap<LevelName, Sketch>,
    pub(crate) is_interrupted: bool,
}

/// What a playtest has found. This is its JSON.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// Whether it came to its end, and every goal of a skill that played is met.
    pub ok: bool,
    /// Whether it was stopped, so that these are the results so far.
    pub interrupted: bool,
    /// The verdict, in a sentence.
    pub headline: String,
    /// The bot that played.
    pub bot: Option<String>,
    /// Those of the skills that played.
    pub goals: Vec<Judgement>,
    /// The likely causes of the goals that are not met, in sentences.
    pub clues: Vec<String>,
    /// In the order of the game's skills.
    pub skills: Vec<SkillSummary>,
    /// The gravest kinds first.
    pub findings: Vec<Finding>,
    /// The nodes that ran, in the order written.
    pub nodes: Vec<NodeTime>,
    /// With another version, if one was asked for.
    pub comparison: Option<Comparison>,
}

/// How the players of one skill did. An estimate is `None` while there is no run.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SkillSummary {
    /// The skill's name.
    pub name: String,
    /// How many runs there were.
    pub runs: usize,
    /// The share that were won.
    pub wins: Option<Estimate>,
    /// The share that were lost.
    pub losses: Option<Estimate>,
    /// The share that reached the limit.
    pub timeouts: Option<Estimate>,
    /// The seconds that a run lasted.
    pub time: Option<Estimate>,
    /// The first run that was won.
    pub first_win: Option<Example>,
    /// The first that reached the limit.
    pub first_timeout: Option<Example>,
    /// The commonest first.
    pub causes: Vec<Cause>,
    /// By actor type: those that attacked, or hurt a player.
    pub enemies: BTreeMap<String, EnemySummary>,
    /// The game's own.
    pub metrics: BTreeMap<String, Estimate>,
}

/// A run that shows something.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct Example {
    /// For `fight run --skill`.
    pub skill: String,
    /// For `fight run --seed`.
    pub seed: u64,
}

/// One way to lose.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Cause {
    /// The actor type whose hit killed the player; `None` if no hit did.
    pub by: Option<String>,
    /// That hit's `kind`.
    pub kind: Option<String>,
    /// The branch that called `lose()`.
    pub node: String,
    /// Where it did.
    #[serde(flatten)]
    pub spot: Spot,
    /// How many runs were lost so.
    pub runs: usize,
    /// The first of them.
    #[serde(flatten)]
    pub example: Example,
}

/// What the actors of one type did to the players.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct EnemySummary {
    /// The share of their shots, blows and throws that damaged a player; `None` if they made none.
    pub hit_rate: Option<Estimate>,
    /// How many they made in a run, on average.
    pub attacks: f64,
    /// The damage that they did to players in a run, on average, by any means.
    pub damage: f64,
}

/// The time spent in one node, over all skills.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct NodeTime {
    /// Its tree, bot or scenario, as in `Guard.Brain`.
    pub tree: String,
    /// Its path within that.
    pub node: String,
    /// In a run, on average, summed over all actors.
    pub seconds: f64,
    /// Of the time that the tree ran. Missions can run many at once, so theirs may be above 1.
    pub share: f64,
}

/// Two versions, side by side.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// The other version's name.
    pub against: String,
    /// Whether any change is more than noise.
    pub real: bool,
    /// Every figure that both have.
    pub changes: Vec<Change>,
}

impl Example {
    pub(crate) fn of(skill: &str, run: &Run) -> Self {
        Self { skill: skill.into(), seed: run.seed }
    }
}

impl Cause {
    /// With no run counted yet.
    pub(crate) fn of(loss: &Loss, example: Example) -> Self {
        let (by, kind) = loss.blow.clone().unzip();
        Self { by, kind, node: loss.node.clone(), spot: loss.spot.clone(), runs: 0, example }
    }

    /// As in `Raider (plasma)`, or `lose() in Night.Lost`.
    pub fn label(&self) -> String {
        match (&self.by, self.kind.as_deref()) {
            (Some(by), None | Some("")) => by.clone(),
            (Some(by), Some(kind)) => format!("{by} ({kind})"),
            (None, _) => format!("lose() in {}", self.node),
        }
    }
}

impl Summary {
    /// Every figure that some skill has, and each skill's estimate of it.
    pub fn figures(&self) -> Vec<(Figure, Vec<Option<Estimate>>)> {
        let mut figures = BTreeMap::new();
        for (position, skill) in self.skills.iter().enumerate() {
            let plain = [Figure::Wins, Figure::Losses, Figure::Timeouts, Figure::Time].into_iter();
            let plain = plain.zip([skill.wins, skill.losses, skill.timeouts, skill.time]);
            let aims = skill.enemies.iter().map(|(name, enemy)| (Figure::HitRate(name.clone()), enemy.hit_rate));
            let metrics = skill.metrics.iter().map(|(name, &found)| (Figure::Metric(name.clone()), Some(found)));
            for (figure, found) in plain.chain(aims).chain(metrics).filter(|(_, found)| found.is_some()) {
                figures.entry(figure).or_insert_with(|| vec![None; self.skills.len()])[position] = found;
            }
        }
        figures.into_iter().collect()
    }

    /// Every way to lose, the commonest first: as the first skill met it, and how many runs each skill lost so.
    pub fn causes(&self) -> Vec<(&Cause, Vec<usize>)> {
        let mut causes = BTreeMap::new();
        for (position, skill) in self.skills.iter().enumerate() {
            for cause in &skill.causes {
                causes.entry(cause.label()).or_insert_with(|| (cause, vec![0; self.skills.len()])).1[position] +=
                    cause.runs;
            }
        }
        let mut causes: Vec<_> = causes.into_values().collect();
        causes.sort_by_key(|(_, counts)| Reverse(counts.iter().sum::<usize>()));
        causes
    }
}

impl Comparison {
    /// The verdict, in a sentence.
    pub fn headline(&self) -> String {
        match self.changes.iter().filter(|change| change.real).count() {
            0 => format!("Against {}: no change stands out from the noise.", self.against),
            real => format!("Against {}: {}.", self.against, counted(real, "real change")),
        }
    }
}

impl Results {
    /// Works out the figures.
    pub fn summary(&self) -> Summary {
        let plan = &self.plan;
        let judge = |lane, goal: &Goal| Judgement::new(goal, &Sample::all(&goal.figure, self.runs_of(lane)));
        let lanes = 0..plan.skills.len();
        let goals: Vec<_> =
            lanes.clone().flat_map(|lane| plan.goals_of(lane).map(move |goal| judge(lane, goal))).collect();
        let skills: Vec<_> = lanes.map(|lane| self.skill(lane)).collect();
        let comparison = plan.against.as_ref().map(|against| {
            let changes = compare::changes(&plan.skills, &self.lanes);
            Comparison { against: against.name.clone(), real: changes.iter().any(|change| change.real), changes }
        });
        Summary {
            ok: !self.is_interrupted && goals.iter().all(|judged| judged.verdict == Verdict::Met),
            interrupted: self.is_interrupted,
            headline: self.headline(&goals),
            bot: plan.game.bot.clone(),
            clues: self.clues(&goals, &skills),
            goals,
            skills,
            findings: self.findings(),
            nodes: self.nodes(),
            comparison,
        }
    }

    pub(crate) fn runs_of(&self, lane: usize) -> impl Iterator<Item = &Run> + Clone {
        self.lanes[lane].iter().map(|round| &round.run)
    }

    /// Every run of the game itself, and its skill.
    pub(crate) fn runs(&self) -> impl Iterator<Item = (&str, &Run)> {
        let skills = self.plan.skills.iter().enumerate();
        skills.flat_map(|(lane, skill)| self.runs_of(lane).map(move |run| (skill.as_str(), run)))
    }

    fn skill(&self, lane: usize) -> SkillSummary {
        let (name, runs, count) = (&self.plan.skills[lane], self.runs_of(lane), self.lanes[lane].len());
        let estimate = |figure| Estimate::new(&figure, &Sample::all(&figure, runs.clone()), USUAL);
        let first = |ending| runs.clone().find(|run| run.ending == ending).map(|run| Example::of(name, run));
        let enemies: BTreeSet<_> = runs.clone().flat_map(|run| run.enemies.keys()).collect();
        let enemies = enemies.into_iter().map(|ty| {
            let deeds = runs.clone().filter_map(|run| run.enemies.get(ty));
            let attacks = deeds.clone().map(|enemy| f64::from(enemy.attacks)).sum::<f64>() / count as f64;
            let damage = deeds.map(|enemy| enemy.damage).sum::<f64>() / count as f64;
            (ty.clone(), EnemySummary { hit_rate: estimate(Figure::HitRate(ty.clone())), attacks, damage })
        });
        let metrics: BTreeSet<_> = runs.clone().flat_map(|run| run.metrics.keys()).collect();
        let metrics =
            metrics.into_iter().filter_map(|name| Some((name.clone(), estimate(Figure::Metric(name.clone()))?)));
        SkillSummary {
            name: name.clone(),
            runs: count,
            wins: estimate(Figure::Wins),
            losses: estimate(Figure::Losses),
            timeouts: estimate(Figure::Timeouts),
            time: estimate(Figure::Time),
            first_win: first(Ending::Won),
            first_timeout: first(Ending::TimedOut),
            causes: causes(name, runs.clone()),
            enemies: enemies.collect(),
            metrics: metrics.collect(),
        }
    }

    fn nodes(&self) -> Vec<NodeTime> {
        let (limbs, runs) = (&self.plan.limbs, self.runs().count() as f64);
        let mut totals = BTreeMap::<usize, f64>::new();
        for &(limb, seconds) in self.runs().flat_map(|(_, run)| &run.stays) {
            *totals.entry(limb).or_default() += seconds;
        }
        let nodes =
            totals.iter().filter(|&(&limb, _)| limbs[limb].role == Role::Node).filter_map(|(&limb, &seconds)| {
                let mut outwards = std::iter::successors(Some(limb), |&at| limbs[at].parent);
                let tree = outwards.find(|&at| matches!(limbs[at].role, Role::Tree | Role::Bot))?;
                let node = limbs[limb].name.strip_prefix(&limbs[tree].name)?.trim_start_matches('.').into();
                let share = totals.get(&tree).filter(|&&whole| whole > 0.0).map_or(0.0, |whole| seconds / whole);
                Some(NodeTime { tree: limbs[tree].name.clone(), node, seconds: seconds / runs, share })
            });
        nodes.collect()
    }
}

fn causes<'a>(skill: &str, runs: impl Iterator<Item = &'a Run>) -> Vec<Cause> {
    let mut causes = BTreeMap::new();
    for run in runs {
        let Ending::Lost(loss) = &run.ending else { continue };
        let first = || Cause::of(loss, Example::of(skill, run));
        // Those that a hit killed are one group, whichever rule then ended the game.
        causes.entry(loss.blow.as_ref().ok_or(&loss.node)).or_insert_with(first).runs += 1;
    }
    let mut causes: Vec<_> = causes.into_values().collect();
    causes.sort_by_key(|cause| Reverse(cause.runs));
    causes
}
