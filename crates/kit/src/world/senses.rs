//! Eyes, ears and zones.

use fighttree_program::{ActorTypeId, Program};
use fighttree_runtime::{Actor, Text, To};
use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::World;
use crate::events::Event;
use crate::space::in_cone;
use crate::{Body, Host};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Eyes {
    pub(crate) range: f64,
    /// The whole cone, in degrees.
    pub(crate) angle: f64,
    pub(crate) cone: f64,
    pub(crate) kind: ActorTypeId,
}

impl Eyes {
    pub(crate) fn see(&self, own: &Body, target: &Body, program: &Program, host: &mut dyn Host) -> bool {
        self.mind(target.actor, program) && self.have_in_view(own, target, host)
    }

    fn mind(&self, target: Actor, program: &Program) -> bool {
        self.kind == ActorTypeId::ANY || program.derives(target.ty(), self.kind)
    }

    fn have_in_view(&self, own: &Body, target: &Body, host: &mut dyn Host) -> bool {
        let way = target.pose.position - own.pose.position;
        target.actor != own.actor
            && way.length_squared() <= self.range * self.range
            && in_cone(own.pose.heading(), way, self.cone)
            && host.cast(own.chest(), target.chest()).is_none()
    }
}

/// When an actor was last seen, and where.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Sighting {
    pub(crate) target: Actor,
    pub(crate) position: DVec3,
    pub(crate) tick: u64,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Ears {
    pub(crate) sensitivity: f64,
    pub(crate) muffling: f64,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Noise {
    pub(crate) maker: Option<Actor>,
    pub(crate) point: DVec3,
    /// Above `point`, clear of the floor.
    pub(crate) source: DVec3,
    pub(crate) loudness: f64,
    pub(crate) kind: Text,
}

impl World<'_, '_> {
    /// Notes what each actor's eyes see as the next tick begins.
    pub(super) fn look(&mut self) {
        if !self.remembers_sightings {
            return;
        }
        let (program, tick, state) = (self.stage.program(), self.stage.tick(), &mut *self.state);
        for (actor, eyes) in state.eyes.all_latest() {
            let own = state.body(actor);
            self.scratch.neighbours.visit(&state.bodies, own.pose.position, eyes.range, |other| {
                let body = eyes.mind(other, program).then(|| state.bodies.get(other)).flatten();
                let Some(body) = body.filter(|body| eyes.have_in_view(&own, body, self.host)) else { return };
                let sighting = Sighting { target: body.actor, position: body.pose.position, tick };
                let known = state.sightings.get_or(actor, Vec::new);
                match known.binary_search_by_key(&body.actor, |known| known.target) {
                    Ok(place) => known[place] = sighting,
                    Err(place) => {
                        known.insert(place, sighting);
                        known.retain(|known| state.bodies.has(known.target));
                    }
                }
            });
        }
    }

    pub(super) fn spread(&mut self, noise: Noise) {
        let Noise { maker, point, source, kind, .. } = noise;
        self.scratch.noises.push((point, noise.loudness));
        for (actor, ears) in self.state.ears.all_latest().filter(|&(actor, _)| Some(actor) != maker) {
            let body = self.state.body(actor);
            let (mut reach, distance) = (noise.loudness * ears.sensitivity, body.pose.position.distance(point));
            if distance < reach && self.host.cast(source, body.chest()).is_some() {
                reach *= ears.muffling;
            }
            if distance < reach {
                let event = Event::Heard { point, loudness: reach - distance, kind };
                self.post.send(&mut self.stage, maker, To::Actor(actor), event);
            }
        }
    }

    pub(super) fn cross_zones(&mut self) {
        if self.layout.level().zones.is_empty() && self.state.zones.len() == 0 {
            return;
        }
        for place in 0..self.state.movers.len() {
            self.update_zones(self.state.movers.actor(place));
        }
        for place in 0..self.scratch.placed.len() {
            self.update_zones(self.scratch.placed[place]);
        }
    }

    fn update_zones(&mut self, actor: Actor) {
        let Some(body) = self.state.bodies.get(actor) else { return };
        let now = &mut self.scratch.zones;
        now.clear();
        for name in self.layout.zones_at(body.pose.position) {
            let name = self.stage.keep_text(name);
            if !now.contains(&name) {
                now.push(name);
            }
        }
        if self.state.zones.get(actor).map_or(now.is_empty(), |before| before == now) {
            return;
        }
        let before = self.state.zones.get_or(actor, Vec::new);
        let left = before.iter().filter(|zone| !now.contains(zone)).map(|&zone| Event::Left { zone });
        let entered = now.iter().filter(|zone| !before.contains(zone)).map(|&zone| Event::Entered { zone });
        for event in left.chain(entered) {
            self.post.send(&mut self.stage, Some(actor), To::Actor(actor), event);
        }
        before.clone_from(now);
    }
}
