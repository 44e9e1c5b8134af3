//! What a host and the standard vocabulary tell each other of bodies.

#[cfg(feature = "kit")]
use fighttree::{Actor, Body, Bump, Hit, Motion, RootMotion};

use crate::value::{ft_actor, ft_vec3};

/// A motion: by its velocity, which has gravity in it, along walls, up steps and slopes, and no lower than `hover`.
pub const FT_UPRIGHT: u32 = 0;
/// A motion: by its velocity, along whatever it meets. It has no use for a floor.
pub const FT_FLYING: u32 = 1;
/// A motion: as a rigid box. Only in this one does the host add gravity, and turn it.
pub const FT_TUMBLING: u32 = 2;

/// Where an actor is, how it moves and what it is made of.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ft_body {
    actor: ft_actor,
    /// FT_UPRIGHT, FT_FLYING or FT_TUMBLING.
    motion: u32,
    /// Its feet. In move_bodies the host writes this, the next four, and `grounded`.
    position: ft_vec3,
    /// The way its nose points, of length 1.
    facing: ft_vec3,
    /// The way its head points, of length 1.
    up: ft_vec3,
    velocity: ft_vec3,
    /// Radians a second, counter-clockwise about this axis.
    spin: ft_vec3,
    /// 0 for an actor without the word `body`.
    radius: f64,
    height: f64,
    mass: f64,
    /// The gap between the floor and its underside.
    hover: f64,
    gravity: f64,
    /// Whether it stands, lies or hovers on a floor.
    grounded: bool,
    /// Whether a spawn or a teleport has put it here since it last moved. The engine's own body is to jump there.
    placed: bool,
    /// Whether other bodies run into it.
    solid: bool,
}

/// Where a line meets the level.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct ft_hit {
    point: ft_vec3,
    /// Out of the surface, on the side that the line came from.
    normal: ft_vec3,
}

/// One body's side of a contact, which may become a Bumped event.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct ft_bump {
    actor: ft_actor,
    /// FT_NOBODY for the level. An upright body does not bump into the floor.
    other: ft_actor,
    point: ft_vec3,
    /// Away from what it ran into.
    normal: ft_vec3,
    /// How fast they were closing.
    speed: f64,
}

/// How far an animation moves its actor over a stretch of its clip.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct ft_root_motion {
    /// To the actor's right, up and ahead.
    shift: ft_vec3,
    /// To its left.
    turn: f64,
}

#[cfg(feature = "kit")]
impl ft_body {
    pub(crate) fn new(body: &Body) -> Self {
        let Body { radius, height, mass, hover, gravity, grounded, placed, solid, .. } = *body;
        let [position, facing, up, velocity, spin] =
            [body.position, body.facing, body.up, body.velocity, body.spin].map(ft_vec3::from);
        let motion = match body.motion {
            Motion::Flying => FT_FLYING,
            Motion::Tumbling => FT_TUMBLING,
            _ => FT_UPRIGHT,
        };
        Self {
            actor: body.actor.number(),
            motion,
            position,
            facing,
            up,
            velocity,
            spin,
            radius,
            height,
            mass,
            hover,
            gravity,
            grounded,
            placed,
            solid,
        }
    }

    pub(crate) fn write_to(&self, body: &mut Body) {
        [body.position, body.facing, body.up, body.velocity, body.spin] =
            [self.position, self.facing, self.up, self.velocity, self.spin].map(Into::into);
        body.grounded = self.grounded;
    }
}

#[cfg(feature = "kit")]
impl ft_hit {
    pub(crate) fn read(self) -> Hit {
        Hit { point: self.point.into(), normal: self.normal.into() }
    }
}

#[cfg(feature = "kit")]
impl ft_bump {
    pub(crate) fn read(&self) -> Option<Bump> {
        let (actor, other) = (Actor::from_number(self.actor)?, Actor::from_number(self.other));
        Some(Bump { actor, other, point: self.point.into(), normal: self.normal.into(), speed: self.speed })
    }
}

#[cfg(feature = "kit")]
impl ft_root_motion {
    pub(crate) fn read(self) -> RootMotion {
        RootMotion { shift: self.shift.into(), turn: self.turn }
    }
}
