//! A 2D map's walls as they are drawn, measured in tiles.

use glam::DVec2;

use super::error::Cause;
use super::limits::{Budget, MAX_GRID_TILES, in_range_2d, too_many};
use super::polygon::rectangle;
use crate::Floorplan;

pub(super) struct Grid {
    min: DVec2,
    max: DVec2,
    tile_size: f64,
    solid: Vec<bool>,
    shapes: Vec<Vec<DVec2>>,
}

impl Grid {
    /// The open grid of whole tiles that covers a box.
    pub(super) fn covering(min: DVec2, max: DVec2, tile_size: f64) -> Result<Self, Cause> {
        let (min, max) = (snap(min).floor(), snap(max).ceil());
        let size = max - min;
        if size.min_element() < 1.0 {
            return Err("the map has no area: its width and height must be above 0".into());
        }
        if size.element_product() > MAX_GRID_TILES as f64 {
            return Err(format!("{}; it spans {} by {}", too_many(MAX_GRID_TILES, "tiles"), size.x, size.y));
        }
        for corner in [min, max] {
            in_range_2d(corner * tile_size.max(1.0))?;
        }
        Ok(Self { min, max, tile_size, solid: vec![false; size.element_product() as usize], shapes: Vec::new() })
    }

    /// Walls off a box: as tiles if it follows the grid, or else as a shape.
    pub(super) fn add_box(&mut self, min: DVec2, max: DVec2, budget: &mut Budget) -> Result<(), Cause> {
        let [min, max] = [in_range_2d(min)?, in_range_2d(max)?].map(|corner| snap(corner).clamp(self.min, self.max));
        if min.cmpge(max).any() {
            return Ok(());
        }
        if min != min.round() || max != max.round() {
            return self.keep_shape(rectangle(min, max), budget);
        }
        let (from, to) = ((min - self.min).as_usizevec2(), (max - self.min).as_usizevec2());
        // One tile was paid for when its layer was read.
        budget.tiles.spend((to - from).element_product() - 1)?;
        let columns = (self.max.x - self.min.x) as usize;
        for row in from.y..to.y {
            self.solid[row * columns..][from.x..to.x].fill(true);
        }
        Ok(())
    }

    /// Walls off a simple polygon.
    pub(super) fn add_shape(&mut self, outline: Vec<DVec2>, budget: &mut Budget) -> Result<(), Cause> {
        let outline: Vec<DVec2> = outline.into_iter().map(snap).collect();
        let min = outline.iter().copied().fold(DVec2::INFINITY, DVec2::min);
        let is_tile = outline.len() == 4
            && min == min.round()
            && rectangle(min, min + 1.0).iter().all(|corner| outline.contains(corner));
        if is_tile { self.add_box(min, min + 1.0, budget) } else { self.keep_shape(outline, budget) }
    }

    fn keep_shape(&mut self, mut outline: Vec<DVec2>, budget: &mut Budget) -> Result<(), Cause> {
        budget.corners.spend(outline.len())?;
        for corner in &mut outline {
            *corner = in_range_2d(*corner * self.tile_size)?;
        }
        self.shapes.push(outline);
        Ok(())
    }

    pub(super) fn finish(self) -> Floorplan {
        let Self { min, max, tile_size, solid, shapes } = self;
        let size = (max - min).as_usizevec2();
        Floorplan { origin: min * tile_size, tile_size, columns: size.x, rows: size.y, solid, shapes }
    }
}

/// Pixels divided by a tile's size may miss a grid line by a rounding error, which would leave a crack between walls.
fn snap(point: DVec2) -> DVec2 {
    // Adding 0 turns -0 into 0, which prints and hashes differently.
    point.map(|value| if (value - value.round()).abs() < 1e-9 { value.round() + 0.0 } else { value })
}
