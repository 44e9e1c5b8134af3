//! What the vocabulary needs of the world that it runs in.

use fighttree_runtime::Actor;
use glam::{DVec2, DVec3};

use crate::{Body, Error};

/// The sandbox, or a game engine. It is called only on the thread that ticks, and is given only finite numbers.
///
/// The kit keeps every pose and velocity, so a host that remembers nothing between calls has nothing to save.
#[allow(unused_variables, reason = "the defaults name their arguments for the docs")]
pub trait Host {
    /// Where the line between two points first meets the level: its walls, floors and ceilings, but no actor.
    fn cast(&mut self, from: DVec3, to: DVec3) -> Option<Hit>;

    /// Moves each body for `dt` seconds as its [`motion`](Body::motion) says, out of the way of the level and of each
    /// other. It writes back where they end and how they then move, and adds to `bumps` what they ran into.
    fn move_bodies(&mut self, bodies: &mut [Body], dt: f64, bumps: &mut Vec<Bump>);

    /// Where a body would end if it were pushed straight towards a position, sliding along the level on its way.
    fn reach(&mut self, body: &Body, to: DVec3) -> DVec3;

    /// Replaces the walls that tests have added: outlines on the ground, of any height.
    fn set_walls(&mut self, walls: &[Vec<DVec2>]) {}

    /// How many seconds an actor's animation lasts, if the host has that clip and it does not loop.
    fn clip_length(&mut self, actor: Actor, name: &str) -> Option<f64> {
        None
    }

    /// Gets a level ready for `load_level`. The host changes to it after the tick, with
    /// [`Kit::enter`](crate::Kit::enter).
    fn prepare_level(&mut self, name: &str) -> Result<(), Error> {
        Err(Error::Level { name: name.into(), problem: "this host has only one level".into() })
    }
}

/// Where a line meets the level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// On the surface.
    pub point: DVec3,
    /// Of length 1, out of the surface on the side that the line came from.
    pub normal: DVec3,
}

/// One body's side of a contact. Two bodies that meet make one each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bump {
    /// Whose body it is.
    pub actor: Actor,
    /// The other body, or `None` for the level. An upright body does not bump into the floor.
    pub other: Option<Actor>,
    /// Where they touch.
    pub point: DVec3,
    /// Of length 1, away from what it ran into.
    pub normal: DVec3,
    /// How fast they were closing, in m/s.
    pub speed: f64,
}
