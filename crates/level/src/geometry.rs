//! Plain questions about where things are in a level.

use glam::{DVec2, DVec3};

use crate::{Floorplan, Ground, Level, Mesh, Zone};

impl Level {
    /// The least and the greatest corner of the box around the ground; none for an endless plane or an empty mesh.
    pub fn bounds(&self) -> Option<(DVec3, DVec3)> {
        match &self.ground {
            Ground::Plane => None,
            Ground::Flat(plan) => {
                let (min, max) = plan.bounds();
                Some((on_floor(min), on_floor(max)))
            }
            Ground::Mesh(mesh) => mesh.bounds(),
        }
    }
}

impl Floorplan {
    /// The least and the greatest corner of the grid.
    pub fn bounds(&self) -> (DVec2, DVec2) {
        (self.origin, self.origin + DVec2::new(self.columns as f64, self.rows as f64) * self.tile_size)
    }

    /// Whether a point is outside the grid, in a solid tile or in a shape. It looks at every shape.
    pub fn is_wall(&self, point: DVec2) -> bool {
        let tile = ((point - self.origin) / self.tile_size).floor();
        let on_grid = (0.0..self.columns as f64).contains(&tile.x) && (0.0..self.rows as f64).contains(&tile.y);
        !on_grid
            || self.solid.get(tile.y as usize * self.columns + tile.x as usize) != Some(&false)
            || self.shapes.iter().any(|shape| encloses(shape, point))
    }
}

impl Mesh {
    /// The least and the greatest corner of the box around the vertices, if there are any.
    pub fn bounds(&self) -> Option<(DVec3, DVec3)> {
        let first = *self.vertices.first()?;
        Some(self.vertices.iter().fold((first, first), |(min, max), &vertex| (min.min(vertex), max.max(vertex))))
    }
}

impl Zone {
    /// Whether a point (x, z) is inside. Of two zones that share an edge, one has the points on it.
    pub fn contains(&self, point: DVec2) -> bool {
        encloses(&self.outline, point)
    }
}

pub(crate) fn on_floor(point: DVec2) -> DVec3 {
    DVec3::new(point.x, 0.0, point.y)
}

/// Each side of a polygon, as its two ends.
pub(crate) fn sides(polygon: &[DVec2]) -> impl Iterator<Item = (DVec2, DVec2)> {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1))
}

fn encloses(polygon: &[DVec2], point: DVec2) -> bool {
    let crossings = sides(polygon)
        .map(|(a, b)| if a.y < b.y { (a, b) } else { (b, a) })
        .filter(|&(low, high)| (low.y..high.y).contains(&point.y) && (high - low).perp_dot(point - low) > 0.0);
    crossings.count() % 2 == 1
}
