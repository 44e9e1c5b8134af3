//! Searching params for the smallest change that meets a game's goals.

mod bench;
mod line;
mod screen;
mod search;
mod space;
mod target;
mod write;

use std::sync::Arc;

use serde::Serialize;

use self::bench::Bench;
use self::screen::Effect;
use self::search::{Found, search};
use self::space::Space;
use crate::run::Player;
use crate::wording::counted;
use crate::{Crew, Error, Judgement, Spot, Version};

/// What the tuner has found. This is its JSON.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Tuning {
    /// Whether the goals are met, with the changes if there are any.
    pub ok: bool,
    /// Whether it was stopped, so that this is only what it had found so far.
    pub interrupted: bool,
    /// The verdict, in a sentence.
    pub headline: String,
    /// The change that meets the goals, or else the one that came nearest or was being tried.
    pub changes: Vec<Adjustment>,
    /// The goals in the game as it was given, on the seeds of its playtest.
    pub before: Vec<Judgement>,
    /// The goals with the changes, on seeds that the search had not used; empty if there are no changes, or they
    /// were still being tried.
    pub after: Vec<Judgement>,
    /// The params that were seen to matter, the most first.
    pub influences: Vec<Influence>,
    /// The params that were searched.
    pub searched: Vec<String>,
    /// How many runs it took.
    pub runs: usize,
}

/// A new value for a param.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Adjustment {
    /// As `--set` names it.
    pub param: String,
    /// The params of other actor types that share its declaration, and so change with it.
    pub also: Vec<String>,
    /// The old value, in seconds or degrees if it has a unit.
    pub from: f64,
    /// The new one.
    pub to: f64,
    /// What follows the number when it is written: `s`, `deg` or nothing.
    pub unit: &'static str,
    /// The preset that gives it its value; `None` if the text does.
    pub preset: Option<String>,
    /// Where it is declared.
    #[serde(flatten)]
    pub spot: Spot,
}

/// How much a param matters to the goals that were not met.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Influence {
    /// As `--set` names it.
    pub param: String,
    /// Its effect for a share of its range, where the param that matters most has 1.
    pub weight: f64,
    /// Whether a higher value helps, or else a lower one.
    pub raise: bool,
}

/// Searches the named params, or with none all that have a range and that are not only a bot's. A run is a time-out
/// after so many `seconds` of game time.
///
/// With no names, those that a preset or `--set` has changed are searched first, and the rest only if that is not
/// enough. So mending a preset leaves the game without it as it was, where it can.
///
/// If the crew is stopped once the search has begun, this gives its best guess so far.
pub fn tune(game: &Version, params: &[String], seconds: f64, crew: &Crew) -> Result<Tuning, Error> {
    let space = Space::new(game, params)?;
    let mut bench = Bench::new(&space, Player::new(Arc::clone(&game.project), seconds), game.choices.seed, crew);
    let goals = bench.goals.clone();
    if goals.is_empty() {
        let advice = "add `[goals.casual]` and `wins = \"40%..70%\"` to `fight.toml`";
        return Err(Error::Untunable(format!("the game has no goals to tune for: {advice}")));
    }
    let first = bench.playtest("playing the game as it is", &space.start(), 0, &[])?;

    let all: Vec<_> = (0..space.knobs.len()).collect();
    let suspects: Vec<_> = all.iter().copied().filter(|&knob| space.knobs[knob].declared.is_some()).collect();
    let has_suspects = params.is_empty() && !suspects.is_empty() && suspects != all;
    let (mut ok, mut searched) = (first.passes(&goals), Vec::new());
    let (mut found, mut interrupted) = (Found::default(), false);
    for knobs in has_suspects.then_some(suspects).into_iter().chain([all]) {
        if !ok && !interrupted {
            found = Found::default();
            match search(&mut bench, &knobs, &first, &mut found) {
                Err(Error::Interrupted) => interrupted = true,
                ended => ended?,
            }
            ok = found.best.as_ref().is_some_and(|(_, trial)| trial.passes(&goals));
            searched = knobs;
        }
    }

    let (changes, after) = match (found.hunch, found.best) {
        (Some(point), _) => (adjustments(&space, &point), Vec::new()),
        (None, Some((point, trial))) => (adjustments(&space, &point), trial.judge(&goals)),
        (None, None) => (Vec::new(), Vec::new()),
    };
    let headline = match (ok, changes.len()) {
        _ if interrupted => format!("Interrupted after {}, with no change confirmed.", counted(bench.runs, "run")),
        (true, 0) => "The goals are met already: there is nothing to change.".into(),
        (true, count) => format!("A change of {} meets the goals, confirmed on fresh seeds.", counted(count, "param")),
        (false, _) => format!(
            "No setting was found that meets the goals, within the ranges of {}. One that only just does may have been missed.",
            counted(searched.len(), "param")
        ),
    };
    Ok(Tuning {
        ok,
        interrupted,
        headline,
        changes,
        before: first.judge(&goals),
        after,
        influences: influences(&space, found.effects, searched.len()),
        searched: searched.into_iter().map(|knob| space.knobs[knob].param.name.clone()).collect(),
        runs: bench.runs,
    })
}

fn adjustments(space: &Space, point: &[f64]) -> Vec<Adjustment> {
    let changes = space.changed(point).map(|(knob, to)| {
        let (param, number) = (&knob.param, |number: Option<usize>| number.unwrap_or(1) as u32);
        Adjustment {
            param: param.name.clone(),
            also: knob.twins.clone(),
            from: param.value,
            to,
            unit: param.suffix(),
            preset: knob.preset.clone(),
            spot: Spot {
                file: param.place.file.clone(),
                line: number(param.place.line),
                column: number(param.place.column),
            },
        }
    });
    changes.collect()
}

fn influences(space: &Space, mut effects: Vec<Effect>, searched: usize) -> Vec<Influence> {
    // In standard errors. The best of many that do nothing looks better than the best of a few.
    let bar = if searched > effects.len() { 4.0 } else { 2.5 };
    effects.retain(|effect| effect.score.abs() >= bar);
    effects.sort_by(|a, b| b.size.abs().total_cmp(&a.size.abs()));
    let influences = effects.iter().map(|effect| Influence {
        param: space.knobs[effect.knob].param.name.clone(),
        weight: (effect.size / effects[0].size).abs(),
        raise: effect.size > 0.0,
    });
    influences.collect()
}
