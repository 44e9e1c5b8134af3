//! `[goals.SKILL]`: what a playtest should find.

use std::fmt;

use fighttree_program::Program;
use serde::{Deserialize, Serialize};

use super::reader::Value;
use crate::spelling::hint;
use crate::{Place, Problem};

/// A range in which a figure should lie, for the players of one skill.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Goal {
    /// The skill's name.
    pub skill: String,
    /// What is measured.
    pub figure: Figure,
    /// Its least value, if it has one. A share is from 0 to 1.
    pub least: Option<f64>,
    /// Its greatest value, if it has one.
    pub most: Option<f64>,
}

/// Something that a playtest measures. It prints as its key in `[goals]`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Figure {
    /// The share of runs that are won.
    Wins,
    /// The share that are lost.
    Losses,
    /// The share that reach the time limit.
    Timeouts,
    /// The mean seconds that a run lasts.
    Time,
    /// The share of this actor type's attacks that damage a player.
    HitRate(String),
    /// The mean of this `metric`, over the runs that give it a value.
    Metric(String),
}

impl Figure {
    /// Whether it lies between 0 and 1, and is written in percent.
    pub fn is_share(&self) -> bool {
        !matches!(self, Self::Time | Self::Metric(_))
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Wins => f.write_str("wins"),
            Self::Losses => f.write_str("losses"),
            Self::Timeouts => f.write_str("timeouts"),
            Self::Time => f.write_str("time"),
            Self::HitRate(actor_type) => write!(f, "hit_rate.{actor_type}"),
            Self::Metric(name) => write!(f, "metrics.{name}"),
        }
    }
}

/// A goal, and where its names stand.
#[derive(Clone, Debug)]
pub(crate) struct WrittenGoal {
    pub(crate) goal: Goal,
    skill: Place,
    figure: Place,
}

impl WrittenGoal {
    /// The goals in one skill's table.
    pub(super) fn read(table: Value) -> Vec<Self> {
        let fields = table.fields(&["wins", "losses", "timeouts", "time", "hit_rate", "metrics"]);
        let plain = [Figure::Wins, Figure::Losses, Figure::Timeouts, Figure::Time].into_iter();
        let plain = plain.filter_map(|figure| Some((fields.get(&figure.to_string())?, figure)));
        let hit_rates = fields.entries("hit_rate").into_iter().map(|entry| (entry, Figure::HitRate(entry.key.into())));
        let metrics = fields.entries("metrics").into_iter().map(|entry| (entry, Figure::Metric(entry.key.into())));
        let goals = plain.chain(hit_rates).chain(metrics).filter_map(|(entry, figure)| {
            let (least, most) = range(entry, &figure)?;
            let goal = Goal { skill: table.key.into(), figure, least, most };
            Some(Self { goal, skill: table.key_place(), figure: entry.key_place() })
        });
        goals.collect()
    }

    /// Whether the game has the skill and the actor type that it names.
    pub(crate) fn check<'a>(
        &self,
        program: &Program,
        skills: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<(), Problem> {
        let Goal { skill, figure, .. } = &self.goal;
        if !skills.clone().any(|known| known == skill) {
            let help = hint(skill, "skills", skills);
            return Err(Problem::error(self.skill.clone(), format!("there is no skill `{skill}`")).help(help));
        }
        match figure {
            Figure::HitRate(name) if program.actor_type(name).is_none() => {
                let help = hint(name, "actor types", program.actor_types.iter().skip(1).map(|ty| ty.name.as_str()));
                Err(Problem::error(self.figure.clone(), format!("there is no actor type `{name}`")).help(help))
            }
            _ => Ok(()),
        }
    }
}

fn range(entry: Value, figure: &Figure) -> Option<(Option<f64>, Option<f64>)> {
    let (unit, scale, natural, wanted) = match figure {
        Figure::Time => ("s", 1.0, 0.0..=f64::MAX, r#"a range of times, such as "60s..180s" or "..300s""#),
        Figure::Metric(_) => ("", 1.0, f64::MIN..=f64::MAX, r#"a range, such as "2..5" or "100..""#),
        _ => ("%", 100.0, 0.0..=1.0, r#"a range within 0% to 100%, such as "40%..70%" or "..5%""#),
    };
    let text = entry.text(wanted)?;
    let end = |text: &str| match text.trim() {
        "" => Some(None),
        text => {
            let number = text.strip_suffix(unit)?.trim_end().parse::<f64>().ok()? / scale;
            natural.contains(&number).then_some(Some(number))
        }
    };
    let refuse = |message: String, help: Option<&str>| {
        entry.report(Problem::error(entry.place(), message).help(help.map(str::to_owned)))
    };
    match text.split_once("..").and_then(|(least, most)| end(least).zip(end(most))) {
        None | Some((None, None)) => refuse(format!("`{}` must be {wanted}, not \"{text}\"", entry.key), None),
        Some((least, most)) if least.unwrap_or(*natural.start()) >= most.unwrap_or(*natural.end()) => refuse(
            format!("no playtest could show that `{}` is in \"{text}\"", entry.key),
            Some("put the lower end first, and leave some room between the two"),
        ),
        ends => ends,
    }
}
