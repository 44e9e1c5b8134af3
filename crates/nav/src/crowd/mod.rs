//! Keeps walkers apart.
//!
//! A step has three parts. Each walker looks ahead and sidesteps (`orca`). Where that is not enough, as in a doorway,
//! right of way says who goes and who backs off (`way`). Last, the moves are trimmed until no body enters another or
//! leaves its mesh (`contact`).

mod contact;
mod neighbours;
mod orca;
mod way;

use std::ops::Range;

use glam::{DVec2, DVec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use crate::geometry::lift;
use crate::grid::Grid;
use crate::mesh::{NavMesh, Spot};
use crate::navigator::Navigator;
use contact::Contacts;
use neighbours::Neighbour;
use orca::Limits;

/// How far ahead walkers look, in seconds.
const HORIZON: f64 = 0.75;
/// The gap that walkers like to leave, in metres.
const COMFORT: f64 = 0.05;
/// The gap under which two walkers are shoulder to shoulder, in metres.
const CLOSE: f64 = 0.15;
/// The speed at which a walker presses on when there is no way around, and at which others make way for it, in m/s.
const PRESS: f64 = 1.5;

/// A body on the ground, as path following and avoidance see it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Walker {
    /// Where its feet are.
    pub position: DVec3,
    /// How it moved on the last tick.
    pub velocity: DVec3,
    /// How it would move if it were alone; zero to stand, though it still makes way for others.
    pub wanted: DVec3,
    /// Metres; at least 0.
    pub radius: f64,
    /// Metres. Walkers that are wholly above or below each other do not meet.
    pub height: f64,
    /// The most that it changes its velocity of its own accord, in m/s²; may be infinite.
    pub acceleration: f64,
    /// A walker makes way for those with a higher priority.
    pub priority: i32,
    /// If not, it keeps its velocity, and is an obstacle to the others.
    pub avoids: bool,
}

/// A person who stands at the origin.
impl Default for Walker {
    fn default() -> Self {
        Self {
            position: DVec3::ZERO,
            velocity: DVec3::ZERO,
            wanted: DVec3::ZERO,
            radius: 0.4,
            height: 1.8,
            acceleration: 40.0,
            priority: 0,
            avoids: true,
        }
    }
}

/// How a walker moves on this tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Stride {
    /// Level, and already within the walker's acceleration, except where a wall or another body stops it short.
    /// Moving by it for `dt` keeps a walker that is on its mesh on it.
    pub velocity: DVec3,
    /// Whether other walkers are what holds it up, so that getting nowhere is no fault of its path.
    pub waiting: bool,
}

/// Room for avoidance to work in. It remembers nothing from one step to the next, so it need not be saved.
#[derive(Clone, Debug, Default)]
pub struct Crowd {
    bodies: Vec<Body>,
    neighbours: Vec<Neighbour>,
    grid: Grid,
    limits: Limits,
    queue: Vec<usize>,
    contacts: Contacts,
    strides: Vec<Stride>,
}

/// A walker on the ground plane, with every number made safe to work with.
#[derive(Clone, Debug)]
struct Body {
    position: DVec2,
    velocity: DVec2,
    wanted: DVec2,
    /// Which way `wanted` points; zero if it stands.
    heading: DVec2,
    /// The greater of its speed and its wanted speed.
    speed: f64,
    radius: f64,
    heights: Range<f64>,
    priority: i32,
    avoids: bool,
    /// Where on its mesh it is, if it avoids and is on or near the mesh.
    spot: Option<Spot>,
    /// Its part of the list of neighbours, nearest first.
    neighbours: Range<usize>,
}

impl Body {
    fn new(walker: &Walker, navigator: &Navigator) -> Self {
        let level = |velocity: DVec3| Some(velocity.xz()).filter(|level| level.length() < 1e9).unwrap_or_default();
        let velocity = level(walker.velocity);
        let wanted = if walker.avoids { level(walker.wanted) } else { velocity };
        Self {
            position: walker.position.xz(),
            velocity,
            wanted,
            heading: wanted.normalize_or_zero(),
            speed: velocity.length().max(wanted.length()),
            radius: if walker.radius > 0.0 { walker.radius.min(1e6) } else { 0.0 },
            heights: walker.position.y..walker.position.y + walker.height,
            priority: walker.priority,
            avoids: walker.avoids,
            spot: walker.avoids.then(|| navigator.mesh(walker.radius).snap(walker.position)).flatten(),
            neighbours: 0..0,
        }
    }

    fn stands(&self) -> bool {
        self.heading == DVec2::ZERO
    }

    fn footing<'a>(&self, navigator: &'a Navigator) -> Option<(&'a NavMesh, Spot)> {
        self.spot.map(|spot| (navigator.mesh(self.radius), spot))
    }
}

impl Crowd {
    /// Works out how each walker moves for the next `dt` seconds. The strides are in the order of the walkers.
    ///
    /// Keep the walkers in the same order from tick to tick, since it settles dead heats. Walkers that overlap,
    /// or are up to 1 m off their mesh, are eased apart or back onto it.
    pub fn step(&mut self, navigator: &Navigator, walkers: &[Walker], dt: f64) -> &[Stride] {
        self.bodies.clear();
        self.bodies.extend(walkers.iter().map(|walker| Body::new(walker, navigator)));
        self.strides.clear();
        self.strides
            .extend(self.bodies.iter().map(|body| Stride { velocity: lift(body.velocity, 0.0), waiting: false }));
        if !(dt > 0.0 && dt.is_finite()) {
            return &self.strides;
        }
        neighbours::find(&mut self.bodies, &mut self.grid, dt, &mut self.neighbours);
        way::move_bystanders(&mut self.bodies, &self.neighbours, &mut self.queue);
        for (index, walker) in walkers.iter().enumerate().filter(|(_, walker)| walker.avoids) {
            let chosen = self.choose(index, navigator);
            let velocity = self.bodies[index].velocity.move_towards(chosen, walker.acceleration.max(0.0) * dt);
            self.strides[index].velocity = lift(velocity, 0.0);
        }
        self.contacts.resolve(navigator, &self.bodies, &self.neighbours, &mut self.strides, dt);
        for ((walker, body), stride) in walkers.iter().zip(&self.bodies).zip(&mut self.strides) {
            let wanted = walker.wanted.xz();
            let is_slow = stride.velocity.xz().dot(wanted) < 0.5 * wanted.length_squared();
            let is_in_the_way = |neighbour: &Neighbour| {
                let closing = wanted.dot(neighbour.direction).max(0.0);
                self.bodies[neighbour.index].avoids && neighbour.gap < CLOSE + closing * HORIZON
            };
            stride.waiting = is_slow && self.neighbours[body.neighbours.clone()].iter().any(is_in_the_way);
        }
        &self.strides
    }

    /// The velocity that a walker would take up if it could do so at once.
    fn choose(&mut self, index: usize, navigator: &Navigator) -> DVec2 {
        let body = &self.bodies[index];
        let neighbours = &self.neighbours[body.neighbours.clone()];
        if neighbours.is_empty() {
            return body.wanted;
        }
        let mut velocity = self.limits.best_velocity(body, neighbours, &self.bodies, navigator);
        let shortfall = body.wanted.length().min(PRESS) - velocity.dot(body.heading);
        if shortfall > 0.0 {
            velocity = (velocity + body.heading * shortfall).clamp_length_max(body.wanted.length());
        }
        way::give_way(index, velocity, neighbours, &self.bodies)
    }
}
