//! What instant words ask of step 5, so that no actor sees another's doings before the tick is over.

use fighttree_level::Ground;
use fighttree_runtime::{Actor, Place, Text};
use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::{Harm, Noise, Throw, World};
use crate::space::{TOP_SPEED, TOP_SPIN, flat};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Request {
    /// It has been placed or has grown, and may be in a wall.
    MakeRoom(Actor),
    /// The level has changed.
    Replan,
    Teleport {
        actor: Actor,
        to: DVec3,
        facing: DVec3,
    },
    Impulse {
        actor: Actor,
        by: DVec3,
    },
    Spin {
        actor: Actor,
        by: DVec3,
    },
    Jump {
        actor: Actor,
        height: f64,
    },
    Damage {
        target: Actor,
        harm: Harm,
    },
    Noise(Noise),
    PickUp {
        holder: Actor,
        prop: Actor,
        offset: DVec3,
    },
    Drop {
        holder: Actor,
    },
    Throw(Throw),
    BreakFree {
        actor: Actor,
    },
    Signal {
        actor: Actor,
        name: Text,
    },
}

impl World<'_, '_> {
    pub(super) fn serve_requests(&mut self) {
        self.scratch.placed.clear();
        let mut requests = std::mem::take(&mut self.state.requests);
        for request in requests.drain(..) {
            self.serve(request);
        }
        self.state.requests = requests;
    }

    fn serve(&mut self, request: Request) {
        match request {
            Request::MakeRoom(actor) => self.make_room(actor),
            Request::Replan => self.replan(),
            Request::Damage { target, harm } => {
                let point = self.state.body(target).chest();
                let way = harm.by.map_or(DVec3::ZERO, |by| flat(point - self.state.position(Place::Actor(by))));
                self.damage(target, harm, point, way.normalize_or_zero(), false);
            }
            Request::Noise(noise) => self.spread(noise),
            Request::PickUp { holder, prop, offset } => self.pick_up(holder, prop, offset),
            Request::Drop { holder } => self.drop_prop(holder),
            Request::Throw(throw) => self.throw(throw),
            Request::BreakFree { actor } => self.break_free(actor),
            Request::Signal { actor, name } => self.signal(actor, name),
            Request::Teleport { actor, .. }
            | Request::Impulse { actor, .. }
            | Request::Spin { actor, .. }
            | Request::Jump { actor, .. }
                if !self.stage.exists(actor) => {}
            Request::Teleport { actor, to, facing } => self.teleport(actor, to, facing),
            Request::Impulse { actor, by } => self.shove(actor, by),
            Request::Spin { actor, by } => {
                self.state.mover(actor);
                let body = self.state.body_mut(actor);
                body.spin = (body.spin + by).clamp_length_max(TOP_SPIN);
            }
            Request::Jump { actor, height } => {
                self.state.mover(actor);
                let body = self.state.body_mut(actor);
                // Gravity takes its first whole tick before the body has moved, which is half a tick too much.
                let gravity = body.build.gravity;
                body.velocity.y = ((2.0 * gravity * height).sqrt() + gravity * self.dt / 2.0).min(TOP_SPEED);
            }
        }
    }

    /// Adds to a body's velocity, and lets it coast.
    pub(super) fn shove(&mut self, actor: Actor, by: DVec3) {
        self.state.mover(actor).coasting = true;
        let body = self.state.body_mut(actor);
        body.velocity = (body.velocity + by).clamp_length_max(TOP_SPEED);
    }

    fn teleport(&mut self, actor: Actor, to: DVec3, facing: DVec3) {
        let body = self.state.body_mut(actor);
        body.pose.position = to;
        body.pose.head(facing);
        (body.velocity, body.spin, body.grounded, body.placed) = (DVec3::ZERO, DVec3::ZERO, false, true);
        if let Some(mover) = self.state.movers.get_mut(actor) {
            mover.start_afresh();
        }
        self.make_room(actor);
    }

    fn replan(&mut self) {
        for place in 0..self.state.movers.len() {
            let actor = self.state.movers.actor(place);
            self.state.mover(actor).start_afresh();
            self.make_room(actor);
        }
    }

    /// Moves a body out of any upright wall. Triangles have no inside, so there the host does what can be done.
    fn make_room(&mut self, actor: Actor) {
        let has_walls = match self.layout.level().ground {
            Ground::Plane => !self.state.walls.is_empty(),
            Ground::Flat(_) => true,
            Ground::Mesh(_) => false,
        };
        let Some(body) = self.state.bodies.get_mut(actor) else { return };
        self.scratch.placed.push(actor);
        if has_walls && body.build.is_tangible() {
            let (mesh, position) = (self.navigator.mesh(body.build.radius), body.pose.position);
            if let Some(free) = Some(position).filter(|&at| !mesh.walkable(at)).and_then(|at| mesh.nearest_walkable(at))
            {
                (body.pose.position, body.placed) = (free.with_y(position.y), true);
            }
        }
    }
}
