//! Keeps walkers apart.

use glam::{DVec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use crate::geometry::lift;
use crate::navigator::Navigator;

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
    strides: Vec<Stride>,
}

impl Crowd {
    /// Works out how each walker moves for the next `dt` seconds. The strides are in the order of the walkers.
    pub fn step(&mut self, navigator: &Navigator, walkers: &[Walker], dt: f64) -> &[Stride] {
        self.strides.clear();
        self.strides.extend(walkers.iter().map(|walker| {
            let mut velocity = walker.velocity.xz();
            if walker.avoids && dt > 0.0 {
                velocity = velocity.move_towards(walker.wanted.xz(), walker.acceleration * dt);
                let mesh = navigator.mesh(walker.radius);
                if let Some(spot) = mesh.snap(walker.position) {
                    velocity = (mesh.slide_spot(spot, spot.point + velocity * dt).point - spot.point) / dt;
                }
            }
            Stride { velocity: lift(velocity, 0.0), waiting: false }
        }));
        &self.strides
    }
}
