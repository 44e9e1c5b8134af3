//! The params that the tuner may turn, and how far apart two settings are.

use fighttree_project::{Choices, Override, Param};
use fighttree_runtime::Setup;

use crate::wording::round_step;
use crate::{Error, Version};

/// A range whose top is more than so many times its bottom is measured by ratios: from 1 to 2000, 30 and 60 are far apart.
const WIDE: f64 = 20.0;

/// A value for each knob.
pub(super) type Point = Vec<f64>;

/// One number in the text or in a preset.
#[derive(Clone, Debug)]
pub(super) struct Knob {
    /// With its value at the start.
    pub(super) param: Param,
    /// The params of other actor types that have the same declaration, in a part.
    pub(super) twins: Vec<String>,
    /// What the text gives it, if a preset or `--set` gives it another value.
    pub(super) declared: Option<f64>,
    /// The last preset that sets it.
    pub(super) preset: Option<String>,
    low: f64,
    high: f64,
}

pub(super) struct Space {
    pub(super) knobs: Vec<Knob>,
    overrides: Vec<Override>,
    choices: Choices,
}

impl Knob {
    fn is_wide(&self) -> bool {
        self.low > 0.0 && self.high > WIDE * self.low && self.param.value > 0.0
    }

    /// Where a value lies in its range, from 0 to 1.
    pub(super) fn share(&self, value: f64) -> f64 {
        match self.is_wide() {
            true => libm::log(value.max(f64::MIN_POSITIVE) / self.low) / libm::log(self.high / self.low),
            false => (value - self.low) / (self.high - self.low),
        }
    }

    /// The value at a share of its range, and never outside that.
    pub(super) fn value(&self, share: f64) -> f64 {
        let value = match self.is_wide() {
            true => self.low * libm::pow(self.high / self.low, share),
            false => self.low + (self.high - self.low) * share,
        };
        value.clamp(self.low, self.high)
    }

    /// A value as a designer would write it: to about this share of the range, or with `None` as a whole number if the
    /// param looks like a count.
    pub(super) fn rounded(&self, value: f64, grain: Option<f64>) -> Option<f64> {
        let span = if self.is_wide() { value * libm::log(self.high / self.low) } else { self.high - self.low };
        let is_count = [self.low, self.high, self.param.value].iter().all(|number| number.fract() == 0.0);
        let step = grain.map(|grain| round_step(span * grain)).or(is_count.then_some(1.0))?;
        let tidy: f64 = format!("{:.10e}", (value / step).round() * step).parse().ok()?;
        Some(tidy.clamp(self.low, self.high))
    }
}

impl Space {
    /// With no `names`, every param that has a range and that the game itself reads.
    pub(super) fn new(game: &Version, names: &[String]) -> Result<Self, Error> {
        let Version { project, choices, .. } = game;
        let (setup, overrides) = (project.setup(choices).map_err(Error::Choice)?, project.overrides(choices));
        let (params, declared) = (project.params(&setup), project.params(&Setup::default()));
        let (params, declared) = (params.map_err(Error::Game)?, declared.map_err(Error::Game)?);
        let is_given = |name: &str| overrides.iter().any(|given| given.param == name);

        let mut knobs: Vec<Knob> = Vec::new();
        for param in params.iter().filter(|param| !param.is_inherited || is_given(&param.name)) {
            let Some((low, high)) = param.range.filter(|(low, high)| low < high) else { continue };
            let is_twin = |knob: &&mut Knob| knob.param.place == param.place && !is_given(&knob.param.name);
            if let Some(first) = knobs.iter_mut().find(is_twin).filter(|_| !is_given(&param.name)) {
                first.twins.push(param.name.clone());
                continue;
            }
            let declared = declared.iter().find(|other| other.name == param.name && other.value != param.value);
            let mut presets =
                overrides.iter().filter(|given| given.param == param.name).filter_map(|it| it.preset.clone());
            let (declared, preset) = (declared.map(|other| other.value), presets.next_back());
            knobs.push(Knob { param: param.clone(), twins: Vec::new(), declared, preset, low, high });
        }

        let find = |name: &String| {
            let Some(param) = params.iter().find(|param| param.name == *name) else {
                // If there is no such param at all, this says which was meant.
                let refusal =
                    project.setup(&Choices { params: vec![(name.clone(), "0".into())], ..choices.clone() }).err();
                let unknown = refusal.filter(|refusal| !refusal.contains("cannot be `0`"));
                return Err(unknown.unwrap_or_else(|| format!("`{name}` holds no fixed number, so it cannot be tuned")));
            };
            let own = knobs.iter().position(|knob| knob.param.name == *name || knob.twins.contains(name));
            own.or_else(|| knobs.iter().position(|knob| knob.param.place == param.place)).ok_or_else(|| {
                format!("`{name}` has no range to search: at {}, add one, as in `in 1..10`", param.place)
            })
        };
        let named = names.iter().map(find).collect::<Result<Vec<_>, _>>().map_err(Error::Choice)?;
        let is_wanted = |(n, knob): &(usize, Knob)| {
            if names.is_empty() { knob.param.is_read_by_the_game } else { named.contains(n) }
        };
        let knobs: Vec<_> = knobs.into_iter().enumerate().filter(is_wanted).map(|(_, knob)| knob).collect();
        if knobs.is_empty() {
            let advice = "give a range to a param that the game reads, as in `param speed = 5 in 2..9`";
            return Err(Error::Untunable(format!("there is nothing to tune: {advice}")));
        }
        Ok(Self { knobs, overrides, choices: choices.clone() })
    }

    pub(super) fn start(&self) -> Point {
        self.knobs.iter().map(|knob| knob.param.value).collect()
    }

    pub(super) fn changed<'a>(&'a self, point: &'a [f64]) -> impl Iterator<Item = (&'a Knob, f64)> {
        self.knobs.iter().zip(point.iter().copied()).filter(|(knob, value)| knob.param.value != *value)
    }

    /// The shares of their ranges by which the knobs differ, added up.
    pub(super) fn distance(&self, from: &[f64], to: &[f64]) -> f64 {
        let pairs = self.knobs.iter().zip(from).zip(to);
        pairs.map(|((knob, &from), &to)| (knob.share(from) - knob.share(to)).abs()).sum()
    }

    /// Plays as the game would once a point was written: a value in the text gives way to presets and `--set`.
    pub(super) fn choices(&self, point: &[f64], skill: &str) -> Choices {
        let mut given: Vec<_> = self.overrides.iter().map(|it| (it.param.clone(), it.value.clone())).collect();
        let mut params = Vec::new();
        for (Knob { param, twins, .. }, value) in self.changed(point) {
            match given.iter_mut().rfind(|(name, _)| *name == param.name) {
                Some((_, given)) => *given = param.spell(value),
                None => params.extend(twins.iter().chain([&param.name]).map(|name| (name.clone(), param.spell(value)))),
            }
        }
        params.append(&mut given);
        Choices { presets: Vec::new(), params, skill: Some(skill.into()), ..self.choices.clone() }
    }
}
