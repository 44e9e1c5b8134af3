//! How large a level may be. A small file can ask for much by compression, templates or instances, so what is made is
//! counted as well as what is read. `docs/levels.md` lists these limits.

use glam::{DVec2, DVec3};

use super::error::Cause;

/// Of all of a level's files together.
pub(super) const MAX_BYTES: usize = 256 << 20;
/// Of the grid that a 2D map becomes.
pub(super) const MAX_GRID_TILES: usize = 4096 * 4096;
/// XML nodes, or JSON objects and arrays, in one file.
pub(super) const MAX_ELEMENTS: usize = 4_000_000;
/// JSON values in one file.
pub(super) const MAX_VALUES: usize = 32_000_000;
/// Groups within groups.
pub(super) const MAX_NESTING: usize = 32;
/// Levels in an LDtk project.
pub(super) const MAX_LEVELS: usize = 4096;
/// Of one polygon or face.
pub(super) const MAX_POLYGON_CORNERS: usize = 2048;
/// From the origin along any axis, in metres and also in tiles.
pub(super) const MAX_DISTANCE: f64 = 1e6;

/// What is left of one limit.
pub(super) struct Allowance {
    left: usize,
    limit: usize,
    of: &'static str,
}

impl Allowance {
    fn new(limit: usize, of: &'static str) -> Self {
        Self { left: limit, limit, of }
    }

    pub(super) fn spend(&mut self, amount: usize) -> Result<(), Cause> {
        self.left = self.left.checked_sub(amount).ok_or_else(|| too_many(self.limit, self.of))?;
        Ok(())
    }

    /// For work that compares each of `count` things with each other.
    pub(super) fn spend_pairs(&mut self, count: usize) -> Result<(), Cause> {
        self.spend(count.saturating_mul(count) / 2)
    }
}

/// What one level may still use.
pub(super) struct Budget {
    pub(super) bytes: Allowance,
    pub(super) layers: Allowance,
    pub(super) tiles: Allowance,
    pub(super) things: Allowance,
    pub(super) corners: Allowance,
    pub(super) vertices: Allowance,
    pub(super) triangles: Allowance,
    pub(super) elements: Allowance,
    pub(super) comparisons: Allowance,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            bytes: Allowance::new(MAX_BYTES, "bytes in its files and in the copies made of their parts"),
            layers: Allowance::new(4096, "layers"),
            tiles: Allowance::new(4 * MAX_GRID_TILES, "tiles in all its layers"),
            things: Allowance::new(250_000, "markers, zones, rails and objects"),
            corners: Allowance::new(4_000_000, "corners in its shapes"),
            vertices: Allowance::new(12_000_000, "vertices"),
            triangles: Allowance::new(4_000_000, "triangles"),
            elements: Allowance::new(24_000_000, "positions and indices in its buffers"),
            comparisons: Allowance::new(500_000_000, "pairs of corners or attributes to compare"),
        }
    }
}

pub(super) fn too_many(limit: usize, of: &str) -> Cause {
    format!("the level is too large: it has more than {limit} {of}")
}

pub(super) fn check_corner_count(corners: usize) -> Result<(), Cause> {
    if corners > MAX_POLYGON_CORNERS { Err(too_many(MAX_POLYGON_CORNERS, "corners in one polygon")) } else { Ok(()) }
}

pub(super) fn in_range(point: DVec3) -> Result<DVec3, Cause> {
    if !point.is_finite() {
        Err("a coordinate is not a finite number".into())
    } else if point.abs().max_element() > MAX_DISTANCE {
        Err(format!("a coordinate is more than {MAX_DISTANCE} from the origin"))
    } else {
        Ok(point)
    }
}

pub(super) fn in_range_2d(point: DVec2) -> Result<DVec2, Cause> {
    in_range(point.extend(0.0)).map(DVec3::truncate)
}
