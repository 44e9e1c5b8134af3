//! The search: sift the knobs, race the ways to turn them, home in along the best, and confirm on fresh seeds.

use super::bench::{Bench, Trial};
use super::line::Line;
use super::screen::{Effect, screen};
use super::space::Point;
use super::target::{Target, loss};
use crate::Error;
use crate::plan::{LOOKS, MOST_LOOKED_AT};

/// The heats of a race: the runs that each line gets, and how many lines go on. All in a heat have the same seeds.
const HEATS: [(usize, usize); 4] = [(12, 5), (12, 3), (16, 2), (20, 1)];
/// A line that is so much worse than the leader drops out at once.
const HOPELESS: f64 = 0.6;
/// Before a confirmation: how many probes, and the runs of each.
const HOMING: (usize, usize) = (4, 24);
const CONFIRMATIONS: u32 = 4;
/// How often the search starts, each time from the best setting so far, as goals may need different knobs.
const LEGS: usize = 3;
/// The knobs that are tried alone.
const SOLOISTS: usize = 5;
/// In standard errors: a smaller effect may as well go the other way.
const SURE: f64 = 3.0;

/// What a search has found so far.
#[derive(Default)]
pub(super) struct Found {
    /// The best setting, and a playtest of it.
    pub(super) best: Option<(Point, Trial)>,
    /// The setting that it was closing in on, if it was cut short.
    pub(super) hunch: Option<Point>,
    /// Around the game as it was given.
    pub(super) effects: Vec<Effect>,
}

/// `first` is a playtest of the game as it was given. `found` is filled as it goes, so that it outlasts an interruption.
pub(super) fn search(bench: &mut Bench, knobs: &[usize], first: &Trial, found: &mut Found) -> Result<(), Error> {
    let start = bench.space.start();
    for leg in 0..LEGS {
        let (origin, known) = found.best.as_ref().map_or((&start, first), |(point, trial)| (point, trial));
        let targets = known.targets(&bench.goals);
        let pulls: Vec<_> = targets.iter().zip(known.values()).map(|(target, value)| target.pull(value)).collect();
        let effects = screen(bench, knobs, origin, &pulls)?;
        let mut lines: Vec<_> =
            ends(bench, origin, &effects).into_iter().map(|end| Line::new(bench.space, origin, end, known)).collect();
        if leg == 0 {
            found.effects = effects;
        }
        if lines.is_empty() {
            break;
        }
        let settled = race(bench, &mut lines, &targets).and_then(|()| settle(bench, &mut lines, targets.clone()));
        if settled.is_err() && lines[0].is_probed() {
            found.hunch = Some(lines[0].choose(&targets).0);
        }
        let (point, trial) = settled?;
        let (passes, gain) =
            (trial.passes(&bench.goals), loss(&targets, known.values()) - loss(&targets, trial.values()));
        if passes || gain > 0.0 {
            found.best = Some((point, trial));
        }
        if passes || gain < 0.5 {
            break;
        }
    }
    Ok(())
}

/// The far ends of the lines to race: the best knobs alone and together, and the way back to the text's own values.
fn ends(bench: &Bench, origin: &Point, effects: &[Effect]) -> Vec<Point> {
    let knobs = &bench.space.knobs;
    let end = |knob: usize, way: f64| (knob, knobs[knob].value(if way > 0.0 { 1.0 } else { 0.0 }));
    let turned = |turns: &[(usize, f64)]| {
        let mut point = origin.clone();
        turns.iter().for_each(|&(knob, value)| point[knob] = value);
        point
    };
    let helpful: Vec<_> =
        effects.iter().map(|it| end(it.knob, it.size)).filter(|&(knob, end)| end != origin[knob]).collect();
    let mut ends: Vec<_> = helpful.iter().take(SOLOISTS).map(|&turn| turned(&[turn])).collect();
    ends.extend([2, 4, 8].map(|count| turned(&helpful[..count.min(helpful.len())])));
    if effects.iter().all(|effect| effect.score.abs() < SURE) {
        ends.extend(effects.iter().take(SOLOISTS).map(|effect| turned(&[end(effect.knob, -effect.size)])));
    }
    // It goes on past them, since the text's own values may only just meet the goals.
    let back = effects.iter().filter_map(|&Effect { knob: position, .. }| {
        let knob = &knobs[position];
        let (from, to) = (knob.share(origin[position]), knob.share(knob.declared?));
        Some((position, knob.value(to + (to - from) / 4.0)))
    });
    ends.push(turned(&back.collect::<Vec<_>>()));

    let mut distinct = Vec::new();
    for end in ends {
        if bench.space.distance(origin, &end) > 1e-9 && !distinct.contains(&end) {
            distinct.push(end);
        }
    }
    distinct
}

/// Less is better: the smallest change among those that meet the goals, and after them the nearest. One failure to be
/// confirmed may be luck, and only corrects the aim.
fn cost(line: &Line, targets: &[Target]) -> f64 {
    let guess = line.guess(targets);
    match guess.is_in_range {
        true => line.size(guess.at) + guess.loss / 2.0 + 0.3 * f64::from(line.failures.saturating_sub(1)),
        false => 1000.0 + guess.loss + line.size(guess.at) / 10.0,
    }
}

fn rank(lines: &mut [Line], targets: &[Target]) {
    lines.sort_by(|a, b| cost(a, targets).total_cmp(&cost(b, targets)));
}

fn probe(bench: &mut Bench, stage: &str, lines: &mut [Line], targets: &[Target], runs: usize) -> Result<(), Error> {
    let first = bench.fresh_seeds(runs).start;
    let places: Vec<_> = lines.iter().map(|line| line.next_probe(targets)).collect();
    let settings: Vec<_> = lines.iter().zip(&places).map(|(line, &at)| (line.point(at), first)).collect();
    let trials = bench.play(stage, &settings, runs)?;
    lines.iter_mut().zip(places).zip(&trials).for_each(|((line, at), trial)| line.learn(at, trial));
    Ok(())
}

/// Successive halving. The lines that drop out are kept, in case the winner fails.
fn race(bench: &mut Bench, lines: &mut [Line], targets: &[Target]) -> Result<(), Error> {
    let mut racing = lines.len();
    for (runs, going_on) in HEATS {
        probe(bench, "racing the changes", &mut lines[..racing], targets, runs)?;
        rank(&mut lines[..racing], targets);
        let bar = cost(&lines[0], targets) + HOPELESS;
        racing = lines[..racing].iter().take(going_on).filter(|line| cost(line, targets) <= bar).count().max(1);
    }
    Ok(())
}

/// Confirms a setting on the best line. What a failed confirmation has played goes into the next guess.
fn settle(bench: &mut Bench, lines: &mut [Line], mut targets: Vec<Target>) -> Result<(Point, Trial), Error> {
    let mut attempt = 0;
    loop {
        attempt += 1;
        // A line that is not expected to get there needs no fine aim, and one that has failed has many runs already.
        let (probes, runs) = HOMING;
        for _ in 0..if lines[0].failures == 0 { probes } else { 1 } {
            if lines[0].guess(&targets).is_in_range {
                probe(bench, "homing in", &mut lines[..1], &targets, runs)?;
            }
        }
        let (guess, (point, at)) = (lines[0].guess(&targets), lines[0].choose(&targets));
        let is_last = attempt == CONFIRMATIONS;
        let first = bench.fresh_seeds(MOST_LOOKED_AT).start;
        let trial = if guess.is_in_range {
            let can_do_better = !is_last && guess.loss < 0.2;
            bench.playtest("confirming on fresh seeds", &point, first, if can_do_better { &targets } else { &[] })?
        } else {
            bench.play("measuring the nearest", &[(point.clone(), first)], LOOKS[0])?.swap_remove(0)
        };
        if is_last || trial.passes(&bench.goals) {
            return Ok((point, trial));
        }
        targets = trial.targets(&bench.goals);
        lines[0].learn_failure(at, &trial, &targets);
        rank(lines, &targets);
        if !lines[0].guess(&targets).is_in_range {
            return Ok((point, trial));
        }
    }
}
