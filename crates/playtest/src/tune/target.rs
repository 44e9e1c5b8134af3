//! Where the tuner aims: far enough inside a goal that a playtest on other seeds passes too.

use fighttree_project::{Figure, Goal};

use crate::plan::MOST_LOOKED_AT;
use crate::stats::{Estimate, Sample, USUAL, square};

/// From an end of a goal, in standard errors of the longest playtest: two for its interval, and three for its luck.
const CLEARANCE: f64 = 5.0;
/// How far off a setting counts as, if its runs lack the figure.
const UNKNOWN: f64 = 5.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    /// The goal's own ends.
    least: f64,
    most: f64,
    /// The ends of the part to aim for.
    low: f64,
    high: f64,
    /// The distance between the two pairs, in which goals of different units are weighed against each other.
    unit: f64,
}

impl Target {
    /// `samples` show how much the figure varies.
    pub(super) fn new(goal: &Goal, samples: &[Sample]) -> Self {
        let is_share = goal.figure.is_share();
        let least = goal.least.filter(|&least| !is_share || least > 0.0).unwrap_or(f64::NEG_INFINITY);
        let most = goal.most.filter(|&most| !is_share || most < 1.0).unwrap_or(f64::INFINITY);
        let width = if is_share { most.min(1.0) - least.max(0.0) } else { most - least };
        let margin = |end: f64| {
            let spread = match goal.figure {
                Figure::Wins | Figure::Losses | Figure::Timeouts => (end * (1.0 - end)).sqrt(),
                _ => spread(&goal.figure, samples),
            };
            let floor = if width.is_finite() { width / 10.0 } else { end.abs() / 30.0 };
            let room = if is_share && (most - least).is_infinite() { width } else { width / 2.0 };
            (CLEARANCE * spread / (MOST_LOOKED_AT as f64).sqrt()).max(floor).min(room)
        };
        let [below, above] = [least, most].map(|end| if end.is_finite() { margin(end) } else { 0.0 });
        let unit = Some(below.max(above)).filter(|&unit| unit > 0.0).unwrap_or(1.0);
        Self { least, most, low: least + below, high: most - above, unit }
    }

    /// How far a value would have to rise to be on target, in units; below 0 if it would have to fall.
    pub(super) fn pull(&self, value: Option<f64>) -> f64 {
        value.map_or(UNKNOWN, |value| (value.max(self.low).min(self.high) - value) / self.unit)
    }

    pub(super) fn is_in_range(&self, value: Option<f64>) -> bool {
        value.is_some_and(|value| (self.least..=self.most).contains(&value))
    }

    /// Whether these runs are so far off target that it is better to aim again than to play on.
    pub(super) fn is_astray(&self, figure: &Figure, samples: &[Sample]) -> bool {
        let luck =
            spread(figure, samples) * ((samples.len() as f64).recip().sqrt() - (MOST_LOOKED_AT as f64).recip().sqrt());
        self.pull(Sample::sum(samples).value()).abs() > 0.4 + luck / self.unit
    }
}

/// The standard deviation of one run.
fn spread(figure: &Figure, samples: &[Sample]) -> f64 {
    let width = Estimate::new(figure, samples, USUAL).and_then(|found| Some(found.high? - found.low?));
    width.map_or(0.0, |width| width / 2.0 / USUAL * (samples.len() as f64).sqrt())
}

/// How far a value for each goal is from the targets.
pub(super) fn loss(targets: &[Target], values: impl IntoIterator<Item = Option<f64>>) -> f64 {
    targets.iter().zip(values).map(|(target, value)| square(target.pull(value))).sum::<f64>().sqrt()
}
