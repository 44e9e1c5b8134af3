//! Judging the goals, and saying why one is missed.

use fighttree_project::{Figure, Goal};
use serde::Serialize;
use serde::ser::SerializeStruct;

use crate::plan::{Departure, MOST_LOOKED_AT};
use crate::stats::{Sample, USUAL};
use crate::wording::{self, counted, number, percent};
use crate::{Estimate, Results, SkillSummary, Verdict};

/// A goal, and what the runs say of it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// What was wanted.
    pub goal: Goal,
    /// What was found; `None` if no run has that figure.
    pub found: Option<Estimate>,
    /// Whether the two agree.
    pub verdict: Verdict,
}

impl Judgement {
    pub(crate) fn new(goal: &Goal, samples: &[Sample]) -> Self {
        let found = Estimate::new(&goal.figure, samples, USUAL);
        Self { goal: goal.clone(), found, verdict: Verdict::new(goal, found) }
    }

    /// What was found, as in `3% (1% to 11%) in 60 runs: too low`.
    pub fn finding(&self) -> String {
        let Some(found) = &self.found else { return "no run gave this figure".into() };
        let how = match self.verdict {
            Verdict::Met => "",
            Verdict::Missed if self.is_low() => ": too low",
            Verdict::Missed => ": too high",
            Verdict::Unclear => ": too few runs to tell",
        };
        format!("{} in {}{how}", wording::estimate(&self.goal.figure, Some(found)), counted(found.runs, "run"))
    }

    fn is_low(&self) -> bool {
        self.found.zip(self.goal.least).is_some_and(|(found, least)| found.value < least)
    }

    fn is_high(&self) -> bool {
        self.found.zip(self.goal.most).is_some_and(|(found, most)| found.value > most)
    }
}

impl Serialize for Judgement {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Judgement", 6)?;
        fields.serialize_field("skill", &self.goal.skill)?;
        fields.serialize_field("figure", &self.goal.figure.to_string())?;
        fields.serialize_field("least", &self.goal.least)?;
        fields.serialize_field("most", &self.goal.most)?;
        fields.serialize_field("found", &self.found)?;
        fields.serialize_field("verdict", &self.verdict)?;
        fields.end()
    }
}

impl Results {
    pub(crate) fn headline(&self, goals: &[Judgement]) -> String {
        let count = |verdict| goals.iter().filter(|judged| judged.verdict == verdict).count();
        let some = |count| match goals.len() {
            1 => "the goal".into(),
            all if all == count => format!("all {all} goals"),
            all => format!("{count} of {all} goals"),
        };
        let verdict = match (count(Verdict::Missed), count(Verdict::Unclear)) {
            _ if self.plan.goals.is_empty() => "The game has no goals to meet".into(),
            _ if goals.is_empty() => "No goal is for a skill that played".into(),
            (0, 0) => format!("Met {}", some(goals.len())),
            (0, unclear) => format!("Too few runs to tell of {}", some(unclear)),
            (missed, _) => format!("Missed {}", some(missed)),
        };
        match self.plan.goals.len() - goals.len() {
            _ if self.is_interrupted => {
                format!("Interrupted after {}. {verdict} so far.", counted(self.runs().count(), "run"))
            }
            left if left == 0 || goals.is_empty() => format!("{verdict}."),
            left => format!("{verdict}, leaving out {} of other skills.", counted(left, "goal")),
        }
    }

    pub(crate) fn clues(&self, goals: &[Judgement], skills: &[SkillSummary]) -> Vec<String> {
        let mut clues = Vec::new();
        for judged in goals.iter().filter(|judged| judged.verdict != Verdict::Met) {
            let Some(skill) = skills.iter().find(|skill| skill.name == judged.goal.skill) else { continue };
            let is_off = judged.is_low() || judged.is_high();
            if is_off {
                clues.extend(timeouts(skill, self.plan.seconds));
                let is_too_hard = match judged.goal.figure {
                    Figure::Wins | Figure::Time | Figure::Metric(_) => judged.is_low(),
                    Figure::Losses => judged.is_high(),
                    Figure::Timeouts | Figure::HitRate(_) => false,
                };
                clues.extend(is_too_hard.then(|| killers(skill)).flatten());
                clues.extend(aim(skill));
                clues.extend(self.plan.game.departures.iter().map(departure));
            }
            if judged.verdict == Verdict::Unclear && judged.found.is_some() && !self.is_interrupted {
                clues.push(match skill.runs < MOST_LOOKED_AT {
                    true => "More runs would narrow the interval: raise `--runs`, or leave it out.".into(),
                    false => format!(
                        "The {} figure for {} is near an end of its range: move it inwards with `fight tune`, or raise `--runs`.",
                        skill.name,
                        wording::title(&judged.goal.figure)
                    ),
                });
            }
        }
        let mut seen = std::collections::BTreeSet::new();
        clues.retain(|clue| seen.insert(clue.clone()));
        clues
    }
}

fn timeouts(skill: &SkillSummary, limit: f64) -> Option<String> {
    let (share, example) = (skill.timeouts.filter(|it| it.value >= 0.1)?.value, skill.first_timeout.as_ref()?);
    let (share, name, limit) = (percent(share), &skill.name, number(limit));
    Some(format!("{share} of the {name} runs had not ended after {limit} s, as with seed {}.", example.seed))
}

fn killers(skill: &SkillSummary) -> Option<String> {
    let (first, losses) = (skill.causes.first()?, skill.causes.iter().map(|cause| cause.runs).sum::<usize>());
    let (share, name, label) = (percent(first.runs as f64 / losses as f64), &skill.name, first.label());
    Some(match first.by {
        Some(_) => format!("{share} of the {name} losses are deaths to {label}, as with seed {}.", first.example.seed),
        None => format!("{share} of the {name} losses come from {label}, at {}.", first.spot),
    })
}

/// Of the enemy that does the most damage.
fn aim(skill: &SkillSummary) -> Option<String> {
    let (name, enemy) = skill.enemies.iter().max_by(|a, b| a.1.damage.total_cmp(&b.1.damage))?;
    let (rate, damage) = (percent(enemy.hit_rate?.value), number(enemy.damage));
    Some(format!("{name}'s accuracy: {rate} of its attacks hit {} players, for {damage} damage a run.", skill.name))
}

fn departure(Departure { param, from, to, preset, docs }: &Departure) -> String {
    let who = preset.as_ref().map_or("`--set`".into(), |preset| format!("The preset `{preset}`"));
    let docs = docs.as_ref().map(|docs| format!(" ({docs})")).unwrap_or_default();
    format!("{who} changes `{param}` from {from} to {to}.{docs}")
}
