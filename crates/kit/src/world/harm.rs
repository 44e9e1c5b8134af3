//! Blows, and what a hit of any kind does.

use fighttree_runtime::{Actor, Text};
use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::World;
use crate::events::Event;
use crate::space::{flat, in_cone};
use crate::state::State;
use crate::{Body, Incident};

/// What a hit does, and who is behind it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Harm {
    pub(crate) by: Option<Actor>,
    pub(crate) amount: f64,
    pub(crate) kind: Text,
    /// In m/s.
    pub(crate) knockback: f64,
}

/// Something that hits each body once: a run of `collision`, or a thrown body.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Strike {
    /// Metres between the two bodies.
    pub(crate) reach: f64,
    pub(crate) cone: f64,
    pub(crate) harm: Harm,
    pub(crate) struck: Vec<Actor>,
}

impl State {
    pub(super) fn team(&self, actor: Option<Actor>) -> Option<Text> {
        self.teams.latest(actor?).copied()
    }

    /// Whether an attack by this actor of this team meets a body at all.
    pub(super) fn is_in_the_way(&self, body: &Body, by: Option<Actor>, team: Option<Text>) -> bool {
        body.build.is_tangible()
            && Some(body.actor) != by
            && (team.is_none() || self.team(Some(body.actor)) != team)
            && (by.is_none() || self.prop_holder(body.actor) != by)
    }
}

impl World<'_, '_> {
    /// Lands an attack, and says whether the target could be hurt.
    pub(super) fn hurt(&mut self, target: Actor, harm: Harm, point: DVec3, direction: DVec3) -> bool {
        self.damage(target, harm, point, direction, true)
    }

    pub(super) fn damage(&mut self, target: Actor, harm: Harm, point: DVec3, direction: DVec3, is_aimed: bool) -> bool {
        let Harm { by, amount, kind, knockback } = harm;
        if !self.stage.exists(target) || self.state.shields.latest(target).is_some() {
            return false;
        }
        self.scratch.incidents.push(Incident::Hit { target, by, amount, kind, is_aimed });
        self.send(by, target, Event::Damaged { amount, kind, point, direction });
        if let Some(by) = by {
            self.send(Some(by), by, Event::Landed { target: Some(target), amount, kind });
        }
        if knockback > 0.0 {
            self.shove(target, flat(direction).normalize_or_zero() * knockback);
        }
        true
    }

    pub(super) fn strike(&mut self) {
        let mut strikes = std::mem::take(&mut self.state.strikes);
        for (run, strike) in strikes.iter_mut() {
            self.sweep(&self.state.body(run.actor), strike);
        }
        self.state.strikes = strikes;

        for place in 0..self.state.movers.len() {
            let Some(mut flight) = self.state.movers.row_mut(place).flight.take() else { continue };
            let actor = self.state.movers.actor(place);
            let body = self.state.body(actor);
            self.sweep(&body, &mut flight);
            let has_landed = body.grounded || (body.build.gravity == 0.0 && body.velocity.length() < 1.0);
            self.state.mover(actor).flight = (!has_landed).then_some(flight);
        }
    }

    fn sweep(&mut self, own: &Body, strike: &mut Strike) {
        if self.state.frozen.has(own.actor) {
            return;
        }
        let (by, mut near) = (strike.harm.by, std::mem::take(&mut self.scratch.actors));
        self.scratch.neighbours.find(&self.state.bodies, own.pose.position, own.build.radius + strike.reach, &mut near);
        for &actor in near.iter().filter(|&&actor| actor != own.actor) {
            let body = self.state.body(actor);
            let (point, way) = (body.nearest_point(own.chest()), body.pose.position - own.pose.position);
            let is_hit = own.nearest_point(point).distance(point) <= strike.reach
                && in_cone(own.pose.heading(), way, strike.cone)
                && !strike.struck.contains(&actor)
                && self.state.is_in_the_way(&body, by, self.state.team(by))
                && self.host.cast(own.chest(), body.chest()).is_none();
            if is_hit && self.hurt(actor, strike.harm, point, flat(way).normalize_or(own.pose.heading())) {
                strike.struck.push(actor);
            }
        }
        self.scratch.actors = near;
    }
}
