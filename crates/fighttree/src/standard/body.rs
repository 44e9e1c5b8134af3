//! Bodies, as a host sees and moves them.

use fighttree_kit as kit;
use glam::DVec3;

use crate::Actor;

/// Where an actor is, how it moves and what it is made of. Metres and seconds; y is up.
///
/// In [`Host::move_bodies`](crate::Host::move_bodies), the fields from `position` to `grounded` are the host's to write.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Body {
    /// Whose it is.
    pub actor: Actor,
    /// Under its centre, level with its lowest point: its feet.
    pub position: [f64; 3],
    /// The way its nose points, of length 1.
    pub facing: [f64; 3],
    /// The way its head points, of length 1 and at right angles to `facing`.
    pub up: [f64; 3],
    /// In m/s.
    pub velocity: [f64; 3],
    /// Radians a second, counter-clockwise about this axis.
    pub spin: [f64; 3],
    /// Whether it stands, lies or hovers on a floor.
    pub grounded: bool,
    /// Whether a spawn or a teleport has put it here since it last moved. The engine's own body is to jump there.
    pub placed: bool,
    /// Whether other bodies run into it.
    pub solid: bool,
    /// How it is to be moved.
    pub motion: Motion,
    /// 0 for an actor without the word `body`.
    pub radius: f64,
    /// Likewise.
    pub height: f64,
    /// Kilograms; above 0.
    pub mass: f64,
    /// The gap between the floor and its underside.
    pub hover: f64,
    /// In m/s², downwards.
    pub gravity: f64,
}

/// How a host moves a [`Body`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Motion {
    /// By its velocity, which has gravity in it: along walls, up steps and slopes, and no lower than its hover height.
    Upright,
    /// By its velocity, along whatever it meets. It has no use for a floor.
    Flying,
    /// As a rigid box, under its gravity. Only in this motion does the host add gravity, and turn it.
    Tumbling,
}

/// Where a line meets the level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// On the surface.
    pub point: [f64; 3],
    /// Of length 1, out of the surface on the side that the line came from.
    pub normal: [f64; 3],
}

/// One body's side of a contact, which may become a `Bumped` event. Two bodies that meet make one each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bump {
    /// Whose body it is.
    pub actor: Actor,
    /// The other body, or `None` for the level. An upright body does not bump into the floor.
    pub other: Option<Actor>,
    /// Where they touch.
    pub point: [f64; 3],
    /// Of length 1, away from what it ran into.
    pub normal: [f64; 3],
    /// How fast they were closing, in m/s.
    pub speed: f64,
}

impl Body {
    pub(super) fn of(body: &kit::Body) -> Self {
        let kit::Build { radius, height, mass, hover, gravity, solid, .. } = body.build;
        Self {
            actor: Actor::of(body.actor),
            position: body.pose.position.into(),
            facing: body.pose.facing.into(),
            up: body.pose.up.into(),
            velocity: body.velocity.into(),
            spin: body.spin.into(),
            grounded: body.grounded,
            placed: body.placed,
            solid,
            motion: match body.motion {
                kit::Motion::Upright => Motion::Upright,
                kit::Motion::Flying => Motion::Flying,
                kit::Motion::Tumbling => Motion::Tumbling,
            },
            radius,
            height,
            mass,
            hover,
            gravity,
        }
    }

    /// The kit itself ignores a move with numbers that are not finite.
    pub(super) fn write_to(&self, body: &mut kit::Body) {
        (body.pose.position, body.grounded) = (self.position.into(), self.grounded);
        (body.velocity, body.spin) = (self.velocity.into(), self.spin.into());
        let (facing, up) = (DVec3::from(self.facing), DVec3::from(self.up));
        if (facing, up) != (body.pose.facing, body.pose.up)
            && let Some(up) = up.try_normalize()
            && let Some(facing) = facing.reject_from_normalized(up).try_normalize()
        {
            (body.pose.facing, body.pose.up) = (facing, up);
        }
    }

    /// How far it gets towards a position, by one ray from its middle.
    pub(crate) fn reach_by(&self, to: [f64; 3], cast: impl FnOnce([f64; 3], [f64; 3]) -> Option<Hit>) -> [f64; 3] {
        let (position, lift) = (DVec3::from(self.position), DVec3::Y * (self.height / 2.0));
        let (way, length) = (DVec3::from(to) - position).normalize_and_length();
        let middle = position + lift;
        match cast(middle.into(), (middle + way * (length + self.radius)).into()) {
            Some(hit) => (position + way * (middle.distance(hit.point.into()) - self.radius).max(0.0)).into(),
            None => to,
        }
    }
}
