//! An actor's place in the world, and what it is made of.

use fighttree_runtime::Actor;
use glam::{DMat3, DQuat, DVec3};
use serde::{Deserialize, Serialize};

use crate::space::{self, flat};

/// Where an actor is and how it moves. One without the word `body` has the build [`Build::NONE`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Body {
    /// Whose it is.
    pub actor: Actor,
    /// Where it is.
    pub pose: Pose,
    /// In m/s.
    pub velocity: DVec3,
    /// Radians a second, counter-clockwise about this axis.
    pub spin: DVec3,
    /// What it is made of.
    pub build: Build,
    /// How the host is to move it.
    pub motion: Motion,
    /// Whether it stands, lies or hovers on a floor.
    pub grounded: bool,
    /// Whether it was put here, by a spawn or a teleport, and has not moved since.
    pub placed: bool,
}

/// How a host moves a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Motion {
    /// By its velocity, which has gravity in it, along walls, up steps and slopes, and no lower than its hover height.
    Upright,
    /// By its velocity, along whatever it meets. It has no use for a floor.
    Flying,
    /// As a rigid box of its [`Build::half_size`] under its gravity. Only in this motion does the host turn it.
    Tumbling,
}

/// The arguments of `body`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Build {
    /// Metres.
    pub radius: f64,
    /// Metres.
    pub height: f64,
    /// Kilograms; above 0.
    pub mass: f64,
    /// Per second.
    pub drag: f64,
    /// Metres between the floor and its underside.
    pub hover: f64,
    /// In m/s², downwards.
    pub gravity: f64,
    /// The most by which a drive that has it under control changes its velocity, in m/s².
    pub acceleration: f64,
    /// The most by which such a drive turns it, in radians a second.
    pub turn: f64,
    /// Whether other bodies run into it.
    pub solid: bool,
}

impl Build {
    /// A point that can be driven, and that nothing hits.
    pub const NONE: Self = Self {
        radius: 0.0,
        height: 0.0,
        mass: 1.0,
        drag: 0.0,
        hover: 0.0,
        gravity: 9.81,
        acceleration: 40.0,
        turn: 2.0 * std::f64::consts::TAU,
        solid: false,
    };

    /// Half the sides of the largest square box that fits in it, which is what tumbles.
    pub fn half_size(&self) -> DVec3 {
        let side = self.radius * std::f64::consts::FRAC_1_SQRT_2;
        DVec3::new(side, self.height / 2.0, side)
    }

    pub(crate) fn is_tangible(&self) -> bool {
        self.radius > 0.0
    }
}

/// A position and a way round.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    /// Under the body's centre, level with its lowest point: its feet.
    pub position: DVec3,
    /// The way its nose points, of length 1.
    pub facing: DVec3,
    /// The way its head points, of length 1 and at right angles to `facing`.
    pub up: DVec3,
}

impl Pose {
    /// The rotation that takes +z to `facing` and +y to `up`.
    pub fn rotation(&self) -> DQuat {
        DQuat::from_mat3(&DMat3::from_cols(self.up.cross(self.facing), self.up, self.facing)).normalize()
    }

    /// Sets `facing` and `up` from their [`rotation`](Self::rotation).
    pub fn set_rotation(&mut self, rotation: DQuat) {
        (self.facing, self.up) = (rotation * DVec3::Z, rotation * DVec3::Y);
    }

    /// The way it faces, seen from above.
    pub(crate) fn heading(&self) -> DVec3 {
        if self.up == DVec3::Y {
            self.facing
        } else {
            flat(self.facing).normalize_or(-self.facing.y.signum() * self.up)
        }
    }

    /// Stands it upright, facing along a direction as seen from above. One that points nowhere keeps its heading.
    pub(crate) fn head(&mut self, direction: DVec3) {
        (self.facing, self.up) = (flat(direction).normalize_or(self.heading()), DVec3::Y);
    }

    /// Turns it by at most an angle in radians towards facing one way, with its head another.
    pub(crate) fn turn_to(&mut self, facing: DVec3, up: DVec3, most: f64) {
        if self.up == DVec3::Y && up == DVec3::Y {
            self.facing = space::turned_towards(self.facing, facing, most);
            return;
        }
        let goal = Self { facing, up, ..*self };
        let (from, to) = (self.rotation(), goal.rotation());
        let angle = 2.0 * libm::acos(from.dot(to).abs().min(1.0));
        if angle <= most { *self = goal } else { self.set_rotation(from.slerp(to, most / angle).normalize()) }
    }

    /// The point that is x to its right, y above it and z ahead of it.
    pub(crate) fn point_at(&self, offset: DVec3) -> DVec3 {
        let ahead = self.heading();
        self.position + ahead.cross(DVec3::Y) * offset.x + DVec3::Y * offset.y + ahead * offset.z
    }
}

impl Body {
    /// At the origin, facing along z.
    pub(crate) fn new(actor: Actor) -> Self {
        Self {
            actor,
            pose: Pose { position: DVec3::ZERO, facing: DVec3::Z, up: DVec3::Y },
            velocity: DVec3::ZERO,
            spin: DVec3::ZERO,
            build: Build::NONE,
            motion: Motion::Upright,
            grounded: false,
            placed: true,
        }
    }

    /// Metres from its lowest point to its highest, as it now lies.
    pub fn stature(&self) -> f64 {
        let Pose { facing, up, .. } = self.pose;
        if up == DVec3::Y {
            return self.build.height;
        }
        2.0 * DVec3::new(up.cross(facing).y, up.y, facing.y).abs().dot(self.build.half_size())
    }

    /// Its middle, about which it turns.
    pub fn centre(&self) -> DVec3 {
        self.pose.position + DVec3::Y * (self.stature() / 2.0)
    }

    /// How far above its position its rays, shots and blows start. They clear the floor even if it has no height.
    pub(crate) fn lift(&self) -> DVec3 {
        DVec3::Y * (self.stature() / 2.0).max(space::CLEAR_OF_FLOOR)
    }

    /// Where its rays, shots and blows start, and where those of others aim.
    pub(crate) fn chest(&self) -> DVec3 {
        self.pose.position + self.lift()
    }

    /// The point of it that is nearest to another.
    pub(crate) fn nearest_point(&self, to: DVec3) -> DVec3 {
        let way = to - self.pose.position;
        self.pose.position + flat(way).clamp_length_max(self.build.radius) + DVec3::Y * way.y.clamp(0.0, self.stature())
    }

    /// The share of `way` after which a line of some thickness, starting at `from`, first touches it.
    pub(crate) fn crossed_by(&self, from: DVec3, way: DVec3, thickness: f64) -> Option<f64> {
        let (start, radius) = (from - self.pose.position, self.build.radius + thickness);
        let (along, lead) = (flat(way).length_squared(), flat(start).dot(way));
        let outside = flat(start).length_squared() - radius * radius;
        let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
        if along > 0.0 {
            let root = Some(lead * lead - along * outside).filter(|&square| square >= 0.0)?.sqrt();
            (enters, leaves) = (enters.max((-lead - root) / along), leaves.min((-lead + root) / along));
        } else if outside > 0.0 {
            return None;
        }
        let (below, above) = (-thickness - start.y, self.stature() + thickness - start.y);
        if way.y != 0.0 {
            let (a, b) = (below / way.y, above / way.y);
            (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
        } else if below > 0.0 || above < 0.0 {
            return None;
        }
        (enters <= leaves).then_some(enters)
    }
}
