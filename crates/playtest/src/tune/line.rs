//! One way to change the game, from nothing to the ends of its knobs' ranges, and how far along it to go.
//!
//! Each goal's figure is modelled over all the runs on the line by centred isotonic regression (Oron and Flournoy),
//! which assumes only that it keeps rising or keeps falling. So a cliff is found as well as a slope.

use super::bench::Trial;
use super::space::{Point, Space};
use super::target::{Target, loss};
use crate::stats::{Sample, square};

/// A loss that is this much above the least is as good.
const SLACK: f64 = 0.03;
/// The loss that a round number is worth.
const ROUNDNESS: f64 = 0.25;
/// What each knob adds to the size of a change, in shares of a range: one knob is simpler than two.
const PER_KNOB: f64 = 0.05;
/// So many probes at most go near the middle of a gap, which is quickest while it is wide.
const BISECTIONS: usize = 6;
/// As a share of the line.
const BESIDE: f64 = 0.01;

pub(super) struct Line<'a> {
    space: &'a Space,
    from: Point,
    to: Point,
    /// How far along, from 0 to 1 and in order, and the sum of the runs for each goal.
    probes: Vec<(f64, Vec<Sample>)>,
    /// How often a setting on it turned out to be outside a goal. One that was only too near an end is no fault of the line.
    pub(super) failures: u32,
}

/// The best place on a line, as far as is known.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub(super) at: f64,
    pub(super) loss: f64,
    /// Whether every goal's figure is expected to be in its range.
    pub(super) is_in_range: bool,
}

/// Points (how far along, value), in order.
struct Curve(Vec<(f64, f64)>);

impl<'a> Line<'a> {
    /// `known` is a trial of `from`.
    pub(super) fn new(space: &'a Space, from: &Point, to: Point, known: &Trial) -> Self {
        let mut line = Self { space, from: from.clone(), to, probes: Vec::new(), failures: 0 };
        line.learn(0.0, known);
        line
    }

    pub(super) fn learn(&mut self, at: f64, trial: &Trial) {
        self.add(at, trial.samples().map(Sample::sum).collect());
    }

    /// Learns from a setting that was not confirmed. The probes just beside it are pooled with it: they are what misled
    /// the guess, and their luck would be taken for a cliff.
    pub(super) fn learn_failure(&mut self, at: f64, trial: &Trial, targets: &[Target]) {
        let mut pool: Vec<_> = trial.samples().map(Sample::sum).collect();
        for (_, sums) in self.probes.extract_if(1.., |(known, _)| (*known - at).abs() < BESIDE) {
            pool.iter_mut().zip(sums).for_each(|(pool, sum)| *pool = pool.plus(sum));
        }
        self.failures += u32::from(!targets.iter().zip(&pool).all(|(target, sum)| target.is_in_range(sum.value())));
        self.add(at, pool);
    }

    fn add(&mut self, at: f64, sums: Vec<Sample>) {
        match self.probes.binary_search_by(|(known, _)| known.total_cmp(&at)) {
            Ok(same) => self.probes[same].1.iter_mut().zip(sums).for_each(|(known, new)| *known = known.plus(new)),
            Err(gap) => self.probes.insert(gap, (at, sums)),
        }
    }

    /// Whether anything but its start has been played.
    pub(super) fn is_probed(&self) -> bool {
        self.probes.len() > 1
    }

    pub(super) fn point(&self, at: f64) -> Point {
        let knobs = self.space.knobs.iter().zip(self.from.iter().zip(&self.to));
        let values = knobs.map(|(knob, (&from, &to))| match from == to {
            true => from,
            false => knob.value(knob.share(from) + (knob.share(to) - knob.share(from)) * at),
        });
        values.collect()
    }

    /// Of the whole change, from the game as it was given.
    pub(super) fn size(&self, at: f64) -> f64 {
        let point = self.point(at);
        self.space.distance(&self.space.start(), &point) + PER_KNOB * self.space.changed(&point).count() as f64
    }

    fn curves(&self) -> Vec<Curve> {
        let of_goal = |goal: usize| self.probes.iter().map(|(at, sums)| (*at, sums[goal])).collect::<Vec<_>>();
        (0..self.probes[0].1.len()).map(|goal| Curve::fit(&of_goal(goal))).collect()
    }

    fn guess_at(curves: &[Curve], targets: &[Target], at: f64) -> Guess {
        let values = || curves.iter().map(|curve| curve.at(at));
        let is_in_range = targets.iter().zip(values()).all(|(target, value)| target.is_in_range(value));
        Guess { at, loss: loss(targets, values()), is_in_range }
    }

    /// The first place that is as near to the targets as any.
    pub(super) fn guess(&self, targets: &[Target]) -> Guess {
        const STEPS: u32 = 200;
        let curves = self.curves();
        let places = self.probes.windows(2).flat_map(|pair| {
            (1..=STEPS).map(|step| pair[0].0 + (pair[1].0 - pair[0].0) * f64::from(step) / f64::from(STEPS))
        });
        let guesses: Vec<_> = places.map(|at| Self::guess_at(&curves, targets, at)).collect();
        let least = guesses.iter().map(|guess| guess.loss).fold(f64::INFINITY, f64::min);
        let first = guesses.into_iter().find(|guess| guess.loss <= least + SLACK);
        first.unwrap_or_else(|| Self::guess_at(&curves, targets, 1.0))
    }

    /// The probes on either side of a place.
    fn gap(&self, at: f64) -> (f64, f64) {
        let after = self.probes.partition_point(|(known, _)| *known < at).clamp(1, self.probes.len() - 1);
        (self.probes[after - 1].0, self.probes[after].0)
    }

    /// Where to play next: at the far end, then about halving the gap that the guess is in, and then at the guess.
    pub(super) fn next_probe(&self, targets: &[Target]) -> f64 {
        if !self.is_probed() {
            return 1.0;
        }
        let (at, curves) = (self.guess(targets).at, self.curves());
        let (before, after) = self.gap(at);
        let is_steep = [before, after].iter().any(|&end| !Self::guess_at(&curves, targets, end).is_in_range);
        let room =
            if is_steep && at < 1.0 && self.probes.len() < 2 + BISECTIONS { (after - before) / 3.0 } else { 0.0 };
        at.max(before + room).min(after - room)
    }

    /// The setting to confirm, in the roundest numbers that are as good, and how far along that is.
    pub(super) fn choose(&self, targets: &[Target]) -> (Point, f64) {
        let (mut best, curves) = (self.guess(targets), self.curves());
        // At a cliff the model's slope is make-believe, and the side that was seen to work is only a little further.
        let beyond = Self::guess_at(&curves, targets, self.gap(best.at).1);
        if beyond.loss <= best.loss && self.size(beyond.at) - self.size(best.at) <= 0.02 {
            best = beyond;
        }
        let exact = self.point(best.at);
        let rounded = |grain| {
            let knobs = self.space.knobs.iter().zip(exact.iter().zip(&self.from));
            let point = knobs
                .map(|(knob, (&value, &from))| if value == from { Some(from) } else { knob.rounded(value, grain) });
            let point = point.collect::<Option<Point>>()?;
            let at = (self.space.distance(&self.from, &point) / self.space.distance(&self.from, &self.to)).min(1.0);
            Some((point, at))
        };
        // Between probes that are close together, the model's slope is mostly noise.
        let is_as_good = |(point, at): &(Point, f64)| {
            let (guess, off) = (Self::guess_at(&curves, targets, *at), self.space.distance(point, &exact));
            (guess.loss <= best.loss + ROUNDNESS && off <= 0.06)
                || (guess.is_in_range && guess.loss < 1.0 && off <= 0.003)
        };
        let mut roundest = [None, Some(0.02), Some(0.008), Some(0.002)].into_iter().filter_map(rounded);
        roundest.find(is_as_good).or_else(|| rounded(Some(0.0002))).unwrap_or_else(|| (exact.clone(), best.at))
    }
}

impl Curve {
    /// Rising or falling, whichever fits better.
    fn fit(probes: &[(f64, Sample)]) -> Self {
        let known = || probes.iter().filter_map(|&(at, sum)| Some((at, sum.value()?, sum.weight)));
        let error = |curve: &Self| -> f64 {
            known().map(|(at, value, weight)| weight * square(curve.at(at).unwrap_or(value) - value)).sum()
        };
        let [rising, falling] = [1.0, -1.0].map(|way| {
            // Neighbours that are the wrong way round are pooled into one point, at their centre.
            let mut pools: Vec<(f64, f64, f64)> = Vec::new();
            for mut pool in known() {
                while let Some((at, value, weight)) = pools.pop_if(|last| (last.1 - pool.1) * way > 0.0) {
                    let share = weight / (weight + pool.2);
                    pool = (pool.0 + (at - pool.0) * share, pool.1 + (value - pool.1) * share, weight + pool.2);
                }
                pools.push(pool);
            }
            Self(pools.into_iter().map(|(at, value, _)| (at, value)).collect())
        });
        if error(&rising) <= error(&falling) { rising } else { falling }
    }

    fn at(&self, at: f64) -> Option<f64> {
        let (before, after) = self.0.split_at(self.0.partition_point(|point| point.0 < at));
        match (before.last(), after.first()) {
            (Some(a), Some(b)) => Some(a.1 + (b.1 - a.1) * (at - a.0) / (b.0 - a.0)),
            (a, b) => a.or(b).map(|point| point.1),
        }
    }
}
