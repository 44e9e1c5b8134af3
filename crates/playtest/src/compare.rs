//! Telling a real change from noise, between two versions that have played the same seeds.
//!
//! If the versions are alike, swapping their runs of any one seed gives results that are just as likely. So the largest
//! change among all figures is compared with the largest under random swaps (Westfall and Young's max-T test), which
//! keeps false alarms at 5% however many figures there are, and however they hang together.

use std::collections::BTreeSet;

use fighttree_project::Figure;
use fighttree_runtime::Stream;
use serde::Serialize;

use crate::plan::Round;
use crate::stats::{Sample, square};
use crate::wording::as_key;

const SWAPS: usize = 999;
/// A real change is larger than the largest in all but fewer than so many swaps: 5 in 100.
const RIVALS: usize = (SWAPS + 1) / 20;
/// In standard errors: the win rates get more than an even share of the 5%, since they are what is asked about.
const HEAD_START: f64 = 0.5;
/// With this standard error, a change of 15 points in a win rate is found about 9 times in 10.
const SHARP: f64 = 0.0375;
/// In standard errors: chance does not come so far.
const BEYOND_DOUBT: f64 = 4.0;

/// One figure of one skill, in two versions.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// The skill's name.
    pub skill: String,
    /// What is measured.
    #[serde(serialize_with = "as_key")]
    pub figure: Figure,
    /// In the version that the game is compared against.
    pub before: f64,
    /// In the game.
    pub after: f64,
    /// How far the true change may be from `after - before`; `None` if the runs are too few to say. These margins hold
    /// all at once, 95 times in 100.
    pub margin: Option<f64>,
    /// Whether it is more than noise.
    pub real: bool,
}

/// For each seed, what it adds to a change. Their mean is the change, and a swap turns one's sign.
struct Differences {
    before: f64,
    after: f64,
    by_seed: Vec<f64>,
    squares: f64,
}

impl Differences {
    fn new(figure: &Figure, rounds: &[Round]) -> Option<Self> {
        let new = Sample::all(figure, rounds.iter().map(|round| &round.run));
        let old = Sample::all(figure, rounds.iter().filter_map(|round| round.before.as_ref()));
        let (new_total, old_total) = (Sample::sum(&new), Sample::sum(&old));
        let (before, after, both) = (old_total.value()?, new_total.value()?, new_total.plus(old_total).value()?);
        let scale = rounds.len() as f64 * (1.0 / new_total.weight).midpoint(1.0 / old_total.weight);
        let by_seed: Vec<_> =
            new.iter().zip(&old).map(|(new, old)| (new.excess(both) - old.excess(both)) * scale).collect();
        Some(Self { before, after, squares: by_seed.iter().copied().map(square).sum(), by_seed })
    }

    /// The size of the change in standard errors, with the seeds' differences given these signs.
    fn score(&self, signs: impl IntoIterator<Item = f64>) -> f64 {
        let sum: f64 = self.by_seed.iter().zip(signs).map(|(difference, sign)| difference * sign).sum();
        if self.squares > 0.0 { sum.abs() / self.squares.sqrt() } else { 0.0 }
    }

    fn own_score(&self) -> f64 {
        self.score(std::iter::repeat(1.0))
    }

    /// The margin that leaves out zero exactly if the score is above `bar`.
    fn margin(&self, bar: f64) -> Option<f64> {
        let n = self.by_seed.len() as f64;
        let spread = (self.squares - n * square(self.after - self.before)).max(0.0);
        (square(bar) < n).then(|| bar * (spread / n / (n - square(bar))).sqrt())
    }
}

/// Whether one skill's win rates have been compared well enough. But for a change beyond doubt this asks only how many
/// seeds differ, and not which way, so stopping by it leaves the test exact.
pub(crate) fn is_settled(rounds: &[Round]) -> bool {
    Differences::new(&Figure::Wins, rounds).is_none_or(|wins| {
        // A few more are counted, as a handful of runs may lack differences by luck.
        (wins.squares + 4.0).sqrt() / rounds.len() as f64 <= SHARP || wins.own_score() >= BEYOND_DOUBT
    })
}

/// Every figure that both versions have, for each skill.
pub(crate) fn changes(skills: &[String], lanes: &[Vec<Round>]) -> Vec<Change> {
    let mut all = Vec::new();
    for (skill, rounds) in skills.iter().zip(lanes) {
        let enemies = rounds.iter().flat_map(|round| round.run.enemies.keys()).collect::<BTreeSet<_>>().into_iter();
        let metrics = rounds.iter().flat_map(|round| round.run.metrics.keys()).collect::<BTreeSet<_>>().into_iter();
        let figures = [Figure::Wins, Figure::Timeouts, Figure::Time].into_iter();
        let figures = figures.chain(enemies.cloned().map(Figure::HitRate)).chain(metrics.cloned().map(Figure::Metric));
        all.extend(figures.filter_map(|figure| Some((skill, Differences::new(&figure, rounds)?, figure))));
    }
    let head_start = |figure: &Figure| if *figure == Figure::Wins { HEAD_START } else { 0.0 };

    let (mut stream, mut signs) = (Stream::new(0), vec![0.0; lanes.iter().map(Vec::len).max().unwrap_or(0)]);
    let mut rivals = [(); SWAPS].map(|()| {
        signs.fill_with(|| if stream.bits() & 1 == 0 { 1.0 } else { -1.0 });
        let varying = all.iter().filter(|(_, differences, _)| differences.squares > 0.0);
        let scores =
            varying.map(|(_, differences, figure)| differences.score(signs.iter().copied()) + head_start(figure));
        scores.fold(HEAD_START, f64::max)
    });
    rivals.sort_by(|a, b| b.total_cmp(a));

    let changes = all.into_iter().map(|(skill, differences, figure)| {
        // A tie, whatever its rounding, is not a win.
        let bar = rivals[RIVALS - 1] - head_start(&figure) + 1e-9;
        let Differences { before, after, squares, .. } = differences;
        let margin = match figure {
            // What has not happened in n runs happens in at most 3 of n.
            Figure::Wins | Figure::Timeouts if squares == 0.0 => Some(3.0 / differences.by_seed.len() as f64),
            _ => differences.margin(bar),
        };
        Change { skill: skill.clone(), figure, before, after, margin, real: differences.own_score() > bar }
    });
    changes.collect()
}
