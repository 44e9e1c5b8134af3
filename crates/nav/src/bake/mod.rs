//! From a level's ground to a navigation mesh.

mod convex;
mod flat;
mod layered;

use fighttree_level::Ground;
use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::mesh::{NavMesh, WORLD_EDGE};

/// What a walker can manage on a level made of triangles. Flat levels need none of it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BakeSettings {
    /// The steepest floor, in degrees; from 0 to below 90.
    pub slope: f64,
    /// The highest step, in metres; at least 0.
    pub step: f64,
    /// The least headroom, in metres; above 0.
    pub height: f64,
}

impl Default for BakeSettings {
    fn default() -> Self {
        Self { slope: 45.0, step: 0.4, height: 1.8 }
    }
}

/// Why a level, a setting or a wall cannot be used. It prints as a sentence for the designer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BakeError(String);

fn require(holds: bool, complaint: impl FnOnce() -> String) -> Result<(), BakeError> {
    if holds { Ok(()) } else { Err(BakeError(complaint())) }
}

fn check_point(point: DVec2, what: &str) -> Result<(), BakeError> {
    require(point.abs().cmplt(DVec2::splat(WORLD_EDGE)).all(), || {
        let (x, z, reach) = (point.x, point.y, WORLD_EDGE / 1000.0);
        format!("{what} has a corner at x = {x}, z = {z}, but paths reach only {reach} km from the origin")
    })
}

pub(crate) fn check_wall(outline: &[DVec2]) -> Result<(), BakeError> {
    require(outline.len() >= 3, || format!("a wall needs at least 3 corners, but this one has {}", outline.len()))?;
    outline.iter().try_for_each(|&corner| check_point(corner, "a wall"))
}

/// A level's ground, checked, in the form from which every radius is baked.
pub(crate) enum Terrain {
    Plane,
    Flat(flat::Floor),
    Layered(Box<layered::Floors>),
}

impl Terrain {
    pub(crate) fn new(ground: &Ground, settings: BakeSettings) -> Result<Self, BakeError> {
        let BakeSettings { slope, step, height } = settings;
        require((0.0..90.0).contains(&slope), || format!("the slope must be from 0 to below 90 degrees, not {slope}"))?;
        require(step.is_finite() && step >= 0.0, || format!("the step must be 0 m or more, not {step}"))?;
        require(height.is_finite() && height > 0.0, || format!("the height must be above 0 m, not {height}"))?;
        match ground {
            Ground::Plane => Ok(Self::Plane),
            Ground::Flat(plan) => flat::Floor::new(plan).map(Self::Flat),
            Ground::Mesh(mesh) => Ok(Self::Layered(Box::new(layered::Floors::new(mesh, settings)?))),
        }
    }

    pub(crate) fn bake(&self, walls: &[Vec<DVec2>], radius: f64) -> NavMesh {
        match self {
            Self::Plane => flat::Floor::open().bake(walls, radius),
            Self::Flat(floor) => floor.bake(walls, radius),
            Self::Layered(floors) => floors.bake(walls, radius),
        }
    }
}
