//! Projectiles.

use fighttree_runtime::{Actor, Place, Text};
use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::{Harm, World};
use crate::events::Event;
use crate::space::flat;
use crate::state::State;
use crate::{Body, Hit};

/// Seconds after which a shot ends, however slow it is.
const LONGEST_FLIGHT: f64 = 60.0;
/// Metres from what a shot hit at which its blast starts, so that the surface does not shelter its own side.
const STAND_OFF: f64 = 0.01;

/// A projectile in the air.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    /// Its middle.
    pub position: DVec3,
    /// In m/s.
    pub velocity: DVec3,
    /// Metres.
    pub radius: f64,
    /// As given to `fire`.
    pub colour: Text,
    pub(crate) harm: Harm,
    /// Its shooter's when it was fired, which may not outlive it.
    pub(crate) team: Option<Text>,
    pub(crate) target: Place,
    /// Metres left.
    pub(crate) range: f64,
    pub(crate) turn: f64,
    pub(crate) gravity: f64,
    pub(crate) blast: f64,
    pub(crate) ticks: u32,
}

impl Shot {
    /// Where it will be when it comes within `margin` metres of a body that it can hit, if both keep their velocity and
    /// that takes at most some `seconds`. One fired on this tick is not in the air yet.
    pub(crate) fn meets(&self, body: &Body, state: &State, seconds: f64, margin: f64) -> Option<DVec3> {
        if self.ticks == 0 || !state.is_in_the_way(body, self.harm.by, self.team) {
            return None;
        }
        let seconds = seconds.min(self.range / self.velocity.length());
        let share = body.crossed_by(self.position, (self.velocity - body.velocity) * seconds, self.radius + margin)?;
        Some(self.position + self.velocity * (seconds * share))
    }
}

impl World<'_, '_> {
    pub(super) fn fly_shots(&mut self) {
        let mut shots = std::mem::take(&mut self.state.shots);
        shots.retain_mut(|shot| self.fly(shot));
        self.state.shots = shots;
    }

    /// Says whether it is still in the air.
    fn fly(&mut self, shot: &mut Shot) -> bool {
        if shot.ticks == 0 {
            shot.team = self.state.team(shot.harm.by);
        }
        shot.ticks = shot.ticks.saturating_add(1);
        self.home(shot);
        shot.velocity.y -= shot.gravity * self.dt;

        let (from, way) = (shot.position, (shot.velocity * self.dt).clamp_length_max(shot.range));
        let on_level = self.host.cast(from, from + way);
        let way = on_level.map_or(way, |hit| hit.point - from);
        let (state, near) = (&*self.state, &mut self.scratch.actors);
        self.scratch.neighbours.find(&state.bodies, from + way / 2.0, way.length() / 2.0 + shot.radius, near);
        let bodies = near.iter().filter_map(|&actor| state.bodies.get(actor));
        let crossings = bodies
            .filter(|body| state.is_in_the_way(body, shot.harm.by, shot.team))
            .filter_map(|body| Some((body, body.crossed_by(from, way, shot.radius)?)));

        if let Some((body, share)) = crossings.min_by(|a, b| a.1.total_cmp(&b.1)) {
            let point = from + way * share;
            let normal = flat(point - body.pose.position).normalize_or(DVec3::Y);
            self.land(shot, Some(body.actor), Hit { point, normal });
            return false;
        }
        if let Some(hit) = on_level {
            self.land(shot, None, hit);
            return false;
        }
        shot.position += way;
        shot.range -= way.length();
        shot.range > 1e-9 && f64::from(shot.ticks) * self.dt < LONGEST_FLIGHT
    }

    fn home(&self, shot: &mut Shot) {
        let aim = match shot.target {
            _ if shot.turn == 0.0 => return,
            Place::Actor(actor) if !self.stage.exists(actor) => return,
            Place::Actor(actor) => self.state.body(actor).chest(),
            Place::Point(point) => point.into(),
        };
        let (Some(ahead), Some(goal)) = (shot.velocity.try_normalize(), (aim - shot.position).try_normalize()) else {
            return;
        };
        let angle = libm::acos(ahead.dot(goal).clamp(-1.0, 1.0)).min(shot.turn * self.dt);
        let aside = goal.reject_from_normalized(ahead).normalize_or(ahead.any_orthonormal_vector());
        let (sin, cos) = libm::sincos(angle);
        shot.velocity = (ahead * cos + aside * sin).normalize() * shot.velocity.length();
    }

    fn land(&mut self, shot: &Shot, target: Option<Actor>, Hit { point, normal }: Hit) {
        if let Some(by) = shot.harm.by {
            self.send(Some(by), by, Event::ShotHit { target, point, kind: shot.harm.kind, normal });
        }
        if let Some(target) = target {
            self.hurt(target, shot.harm, point, shot.velocity.normalize_or_zero());
        }
        if shot.blast == 0.0 {
            return;
        }
        let (centre, mut near) = (point + normal * STAND_OFF, std::mem::take(&mut self.scratch.actors));
        self.scratch.neighbours.find(&self.state.bodies, centre, shot.blast, &mut near);
        for &actor in near.iter().filter(|&&actor| Some(actor) != target) {
            let body = self.state.body(actor);
            let nearest = body.nearest_point(centre);
            if nearest.distance(centre) <= shot.blast
                && self.state.is_in_the_way(&body, shot.harm.by, shot.team)
                && self.host.cast(centre, body.chest()).is_none()
            {
                self.hurt(actor, shot.harm, nearest, (body.chest() - centre).normalize_or_zero());
            }
        }
        self.scratch.actors = near;
    }
}
