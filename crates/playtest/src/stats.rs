//! Estimates with their intervals, and what they say of a goal.

use fighttree_project::{Figure, Goal};
use serde::Serialize;

use crate::run::{Ending, Run};

/// The normal quantile of the 95% intervals that are reported.
pub(crate) const USUAL: f64 = 1.959_963_984_540_054;
/// That of a 99.5% interval. Only this may end a playtest early, so that the last look keeps nearly all of its 5%.
pub(crate) const STRICT: f64 = 2.807_033_768_343_811;
/// Fewer runs than this say too little of their own spread for a mean to have an interval.
const FEWEST_FOR_SPREAD: usize = 5;
/// Fewer runs than this meet no goal.
const FEWEST_TO_PASS: usize = 20;

/// A figure as the runs give it, with its 95% confidence interval. A share is from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    /// The share or the mean.
    pub value: f64,
    /// The interval's lower end; `None` if there are too few runs for one.
    pub low: Option<f64>,
    /// Its upper end.
    pub high: Option<f64>,
    /// How many runs it rests on.
    pub runs: usize,
}

/// What the runs say of a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// The interval lies inside its range.
    Met,
    /// The interval lies outside.
    Missed,
    /// There are too few runs to tell.
    Unclear,
}

/// One run's part in a figure. Every figure is the sum of the amounts over the sum of the weights.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Sample {
    pub(crate) amount: f64,
    pub(crate) weight: f64,
}

impl Sample {
    pub(crate) fn of(figure: &Figure, run: &Run) -> Self {
        let one = |amount| Self { amount, weight: 1.0 };
        match figure {
            Figure::Wins => one(f64::from(run.ending == Ending::Won)),
            Figure::Losses => one(f64::from(matches!(run.ending, Ending::Lost(_)))),
            Figure::Timeouts => one(f64::from(run.ending == Ending::TimedOut)),
            Figure::Time => one(run.seconds),
            Figure::HitRate(name) => run.enemies.get(name).map_or(Self::default(), |enemy| Self {
                // One blast may hit two players.
                amount: enemy.hits.min(enemy.attacks).into(),
                weight: enemy.attacks.into(),
            }),
            Figure::Metric(name) => run.metrics.get(name).copied().map_or(Self::default(), one),
        }
    }

    pub(crate) fn all<'a>(figure: &Figure, runs: impl IntoIterator<Item = &'a Run>) -> Vec<Self> {
        runs.into_iter().map(|run| Self::of(figure, run)).collect()
    }

    pub(crate) fn sum(samples: &[Self]) -> Self {
        samples.iter().copied().fold(Self::default(), Self::plus)
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self { amount: self.amount + other.amount, weight: self.weight + other.weight }
    }

    pub(crate) fn value(self) -> Option<f64> {
        (self.weight > 0.0).then(|| self.amount / self.weight)
    }

    /// By how much it is above what a figure's `value` leads one to expect.
    pub(crate) fn excess(self, value: f64) -> f64 {
        self.amount - value * self.weight
    }
}

impl Estimate {
    /// `None` if no run has a part in the figure. `z` is the interval's normal quantile.
    pub(crate) fn new(figure: &Figure, samples: &[Sample], z: f64) -> Option<Self> {
        let total = Sample::sum(samples);
        let (value, runs) = (total.value()?, samples.iter().filter(|sample| sample.weight > 0.0).count());
        let n = runs as f64;
        let squares: f64 = samples.iter().map(|sample| square(sample.excess(value))).sum();
        let reach =
            (runs >= FEWEST_FOR_SPREAD).then(|| student(z, n - 1.0) * (squares * n / (n - 1.0)).sqrt() / total.weight);
        let interval = match figure {
            Figure::Wins | Figure::Losses | Figure::Timeouts => Some(wilson(value, n, z)),
            Figure::Time => reach.map(|reach| ((value - reach).max(0.0), value + reach)),
            Figure::Metric(_) => reach.map(|reach| (value - reach, value + reach)),
            // The attacks of one run are not independent, so they count for as many as their spread between runs shows.
            Figure::HitRate(_) => {
                let worth = reach.filter(|&reach| reach > 0.0).map(|reach| value * (1.0 - value) * square(z / reach));
                Some(wilson(value, worth.map_or(n, |worth| worth.clamp(n, total.weight)), z))
            }
        };
        let (low, high) = interval.unzip();
        Some(Self { value, low, high, runs })
    }
}

impl Verdict {
    pub(crate) fn new(goal: &Goal, estimate: Option<Estimate>) -> Self {
        let Some(Estimate { low: Some(low), high: Some(high), runs, .. }) = estimate else { return Self::Unclear };
        let (least, most) = (goal.least.unwrap_or(f64::NEG_INFINITY), goal.most.unwrap_or(f64::INFINITY));
        if high < least || low > most {
            Self::Missed
        } else if low >= least && high <= most && runs >= FEWEST_TO_PASS {
            Self::Met
        } else {
            Self::Unclear
        }
    }

    /// Whether more runs would add nothing: the answer is beyond doubt, or no run has the figure at all.
    pub(crate) fn is_settled(goal: &Goal, samples: &[Sample]) -> bool {
        let strict = Estimate::new(&goal.figure, samples, STRICT);
        strict.is_none() || Self::new(goal, strict) != Self::Unclear
    }
}

pub(crate) fn square(x: f64) -> f64 {
    x * x
}

/// Wilson's score interval.
fn wilson(share: f64, n: f64, z: f64) -> (f64, f64) {
    let pull = z * z / n;
    let reach = (pull * share * (1.0 - share) + square(pull / 2.0)).sqrt();
    let end = |way: f64| ((share + pull / 2.0 + way * reach) / (1.0 + pull)).clamp(0.0, 1.0);
    (end(-1.0).min(share), end(1.0).max(share))
}

/// The quantile of Student's t that matches a normal one, by the Cornish-Fisher expansion.
fn student(z: f64, freedom: f64) -> f64 {
    let s = z * z;
    let terms = [
        (s + 1.0) / 4.0,
        ((5.0 * s + 16.0) * s + 3.0) / 96.0,
        (((3.0 * s + 19.0) * s + 17.0) * s - 15.0) / 384.0,
        ((((79.0 * s + 776.0) * s + 1482.0) * s - 1920.0) * s - 945.0) / 92160.0,
    ];
    z * (1.0 + terms.iter().rev().fold(0.0, |sum, term| (sum + term) / freedom))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plan::LOOKS;

    #[test]
    fn the_quantiles_match_the_tables() {
        for (freedom, known) in [(4.0, 2.776), (9.0, 2.262), (59.0, 2.001)] {
            assert!((student(USUAL, freedom) - known).abs() < 0.002, "{freedom}");
        }
        let (low, high) = wilson(0.1, 10.0, USUAL);
        assert!((low - 0.0179).abs() < 1e-4 && (high - 0.4042).abs() < 1e-4, "{low} {high}");
    }

    /// The exact chances that the interval holds `p`, and that the goal is met, summed over every way to stop.
    fn chances(goal: &Goal, p: f64) -> (f64, f64) {
        let (mut going, mut holds, mut met) = (vec![1.0], 0.0, 0.0);
        for look in LOOKS {
            while going.len() <= look {
                let (lost, won) = (going.iter().chain([&0.0]), [&0.0].into_iter().chain(&going));
                going = lost.zip(won).map(|(lost, won)| lost * (1.0 - p) + won * p).collect();
            }
            for (wins, chance) in going.iter_mut().enumerate().filter(|(_, chance)| **chance > 1e-9) {
                let samples: Vec<_> = (0..look).map(|n| Sample { amount: f64::from(n < wins), weight: 1.0 }).collect();
                if Some(&look) == LOOKS.last() || Verdict::is_settled(goal, &samples) {
                    let found = Estimate::new(&goal.figure, &samples, USUAL);
                    holds += *chance * f64::from(found.is_some_and(|it| it.low <= Some(p) && it.high >= Some(p)));
                    met += *chance * f64::from(Verdict::new(goal, found) == Verdict::Met);
                    *chance = 0.0;
                }
            }
        }
        (holds, met)
    }

    #[test]
    fn stopping_early_spoils_neither_intervals_nor_verdicts() {
        let goal = Goal { skill: "casual".into(), figure: Figure::Wins, least: Some(0.4), most: Some(0.7) };
        let mut mean = 0.0;
        for percent in 5..=95 {
            let (holds, met) = chances(&goal, f64::from(percent) / 100.0);
            mean += holds / 91.0;
            // Wins are whole numbers, so no interval holds every rate equally often.
            assert!((0.90..0.985).contains(&holds), "at {percent}% the interval holds {holds}");
            match percent {
                40..=49 | 61..=70 => {}
                50..=60 => assert!(met > 0.97, "at {percent}% it is met {met}"),
                _ => assert!(met < 0.02, "at {percent}% it is met {met}"),
            }
        }
        assert!((0.95..0.955).contains(&mean), "{mean}");
    }
}
