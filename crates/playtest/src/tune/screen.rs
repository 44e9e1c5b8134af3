//! Which knobs matter: a random two-level design, a lasso over all its runs, and successive halving.
//!
//! Each run turns every knob that is still in question up or down at once, so a hundred runs speak of a hundred knobs.

use fighttree_project::Figure;
use fighttree_runtime::Stream;

use super::bench::{Bench, Trial};
use super::space::Point;
use crate::Error;
use crate::run::{Ending, Run};
use crate::stats::{Sample, square};

/// So few knobs need no sifting.
const FEW: usize = 8;
/// The share of its range by which a knob is turned either way. It grows as fewer are turned at once.
const FIRST_TURN: f64 = 0.2;
const LAST_TURN: f64 = 0.35;
/// In standard errors: the lasso takes a smaller effect for none.
const PENALTY: f64 = 1.5;
/// Beside a win, what it is worth to have come closest to one.
const NEARNESS: f64 = 0.3;

/// What raising a knob does for the goals.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effect {
    pub(super) knob: usize,
    /// In standard deviations of a run; above 0 if it helps.
    pub(super) size: f64,
    /// The same in standard errors.
    pub(super) score: f64,
}

/// Every run so far: how each knob was turned, and how good that was. Both are centred within each stage.
struct Model {
    columns: Vec<Vec<f64>>,
    responses: Vec<f64>,
}

/// The effects of some knobs around a point, surest first. `pulls` say which way each goal wants its figure to go.
pub(super) fn screen(bench: &mut Bench, knobs: &[usize], origin: &Point, pulls: &[f64]) -> Result<Vec<Effect>, Error> {
    let mut model = Model { columns: vec![Vec::new(); knobs.len()], responses: Vec::new() };
    let mut open: Vec<usize> = (0..knobs.len()).collect();
    let mut least_turn = FIRST_TURN;
    loop {
        let is_last = open.len() <= FEW;
        let turn = least_turn.max(if is_last { LAST_TURN } else { FIRST_TURN });
        let seeds = bench.fresh_seeds((40 + 2 * open.len()).min(120));
        let mut coin = Stream::new(seeds.start as u64);
        let signs: Vec<Vec<f64>> = open
            .iter()
            .map(|_| seeds.clone().map(|_| if coin.bits() & 1 == 0 { 1.0 } else { -1.0 }).collect())
            .collect();
        let settings = seeds.clone().enumerate().map(|(run, seed)| {
            let mut point = origin.clone();
            for (&column, signs) in open.iter().zip(&signs) {
                let (knob, value) = (&bench.space.knobs[knobs[column]], &mut point[knobs[column]]);
                *value = knob.value(knob.share(*value).clamp(0.0, 1.0) + turn * signs[run]);
            }
            (point, seed)
        });
        let settings: Vec<_> = settings.collect();
        let trials = bench.play("sifting the params", &settings, 1)?;
        let responses = responses(bench, &trials, pulls);
        if responses.iter().all(|&response| response == 0.0) && turn < 1.0 {
            // Nothing made any difference, so look further afield.
            least_turn = 2.5 * turn;
            continue;
        }
        model.responses.extend(responses);
        open.iter().zip(signs).for_each(|(&column, signs)| model.columns[column].extend(standardised(signs)));
        model.columns.iter_mut().for_each(|column| column.resize(model.responses.len(), 0.0));

        let mut effects = model.fit();
        effects.retain(|effect| open.contains(&effect.knob));
        effects.sort_by(|a, b| b.score.abs().total_cmp(&a.score.abs()));
        if is_last {
            return Ok(effects.into_iter().map(|effect| Effect { knob: knobs[effect.knob], ..effect }).collect());
        }
        open = effects.iter().take((open.len() / 3).max(FEW)).map(|effect| effect.knob).collect();
    }
}

/// How good each trial's one run was for the goals.
fn responses(bench: &Bench, trials: &[Trial], pulls: &[f64]) -> Vec<f64> {
    let mut total = vec![0.0; trials.len()];
    for (position, (goal, pull)) in bench.goals.iter().zip(pulls).enumerate() {
        let runs: Vec<_> = trials.iter().flat_map(|trial| trial.runs(position)).collect();
        let samples = Sample::all(&goal.figure, runs.iter().copied());
        let mean = Sample::sum(&samples).value().unwrap_or(0.0);
        let guide = match goal.figure {
            Figure::Wins => NEARNESS,
            Figure::Losses => -NEARNESS,
            _ => 0.0,
        };
        let values = samples.iter().zip(&runs).map(|(sample, run)| sample.excess(mean) + guide * ease(run, &runs));
        let values = standardised(values.collect());
        total.iter_mut().zip(values).for_each(|(total, value)| *total += pull.clamp(-1.0, 1.0) * value);
    }
    standardised(total)
}

/// Where every run is lost, or won, the outcome shows no way. A loss is easier the later it comes, and a win the less
/// damage it takes. This is its rank among those that ended alike, from -0.5 to 0.5.
fn ease(run: &Run, all: &[&Run]) -> f64 {
    let measure = |run: &Run| match run.ending {
        Ending::Won => -run.damage.iter().sum::<f64>(),
        Ending::Lost(_) | Ending::TimedOut => run.seconds,
    };
    let alike = all.iter().filter(|other| std::mem::discriminant(&other.ending) == std::mem::discriminant(&run.ending));
    let sides: Vec<_> = alike.map(|other| f64::from(measure(run).total_cmp(&measure(other)) as i8)).collect();
    sides.iter().sum::<f64>() / sides.len() as f64 / 2.0
}

/// With a mean of 0 and a standard deviation of 1; all 0 if they do not vary.
fn standardised(values: Vec<f64>) -> Vec<f64> {
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    let spread = (values.iter().map(|value| square(value - mean)).sum::<f64>() / values.len() as f64).sqrt();
    values.into_iter().map(|value| if spread > 1e-9 { (value - mean) / spread } else { 0.0 }).collect()
}

impl Model {
    /// By coordinate descent. Each effect is then given unshrunk, with those of the other knobs taken out.
    fn fit(&self) -> Vec<Effect> {
        let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
        let (mut rest, mut kept) = (self.responses.clone(), vec![0.0; self.columns.len()]);
        let mut effects = Vec::new();
        for _ in 0..30 {
            let freedom = rest.len() as f64 - kept.iter().filter(|&&kept| kept != 0.0).count() as f64;
            let noise = (dot(&rest, &rest) / freedom.max(1.0)).sqrt().max(0.05);
            effects.clear();
            for (knob, (column, kept)) in self.columns.iter().zip(&mut kept).enumerate() {
                let weight = dot(column, column).max(1.0);
                let (size, error) = (*kept + dot(column, &rest) / weight, noise / weight.sqrt());
                let shrunk = (size.abs() - PENALTY * error).max(0.0).copysign(size);
                rest.iter_mut().zip(column).for_each(|(rest, turn)| *rest -= (shrunk - *kept) * turn);
                *kept = shrunk;
                effects.push(Effect { knob, size, score: size / error });
            }
        }
        effects
    }
}
