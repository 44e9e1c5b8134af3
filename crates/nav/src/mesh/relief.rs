//! The height of the floor on a level of triangles.
//!
//! A polygon may span hills, so its corners say little. Its voxels tell which floor is meant, and the level's own
//! triangle there gives the exact height.

use std::sync::Arc;

use glam::{DVec2, DVec3, UVec2, Vec3Swizzles, uvec2};
use rerecast::{CompactHeightfield, RegionId};

use super::Spot;
use super::buckets::Buckets;
use crate::geometry::Bounds;

/// What all radii share: a level's walkable voxels, and its triangles that face up.
#[derive(Debug)]
pub(crate) struct Surface {
    pub voxels: CompactHeightfield,
    /// Where the voxels start.
    origin: DVec3,
    triangles: Vec<[DVec3; 3]>,
    buckets: Buckets,
}

impl Surface {
    pub(crate) fn new(voxels: CompactHeightfield, origin: DVec3, triangles: Vec<[DVec3; 3]>) -> Self {
        let bounds: Vec<Bounds> = triangles.iter().map(|corners| Bounds::of(corners.map(DVec3::xz))).collect();
        Self { voxels, origin, triangles, buckets: Buckets::new(&bounds) }
    }

    pub(crate) fn cell_size(&self) -> f64 {
        self.voxels.cell_size.into()
    }

    /// The point that is so many voxels from the start.
    pub(crate) fn corner(&self, voxels: DVec3) -> DVec3 {
        self.origin + voxels * DVec3::new(self.cell_size(), self.voxels.cell_height.into(), self.cell_size())
    }

    /// The index and the centre of each column of voxels that bounds touch, or of the nearest.
    pub(crate) fn columns(&self, bounds: Bounds) -> impl Iterator<Item = (usize, DVec2)> {
        let size = uvec2(self.voxels.width.into(), self.voxels.height.into());
        let cell = |point: DVec2| ((point - self.origin.xz()) / self.cell_size()).as_uvec2().min(size - 1);
        let (min, max) = (cell(bounds.min), cell(bounds.max));
        let cells = (min.y..=max.y).flat_map(move |row| (min.x..=max.x).map(move |column| uvec2(column, row)));
        cells.map(move |cell: UVec2| {
            ((cell.y * size.x + cell.x) as usize, self.origin.xz() + (cell.as_dvec2() + 0.5) * self.cell_size())
        })
    }

    /// How far a triangle may be above or below the voxel that stands for it, in metres.
    fn roughness(&self) -> f64 {
        f64::from(self.voxels.cell_height) * f64::from(self.voxels.walkable_climb + 1) + self.cell_size()
    }

    /// The height of the triangle that a voxel at about this height stands for.
    fn exact_height(&self, point: DVec2, rough: f64) -> Option<f64> {
        let height = |triangle: u32| {
            let [a, b, c] = self.triangles[triangle as usize];
            let (first, second, offset) = (b - a, c - a, point - a.xz());
            let area = first.xz().perp_dot(second.xz());
            let (u, v) = (offset.perp_dot(second.xz()) / area, first.xz().perp_dot(offset) / area);
            (u.min(v).min(1.0 - u - v) >= -1e-9).then_some(a.y + first.y * u + second.y * v)
        };
        let reach = self.roughness();
        self.buckets.at(point).filter_map(height).filter(|y| (y - rough).abs() <= reach).reduce(f64::max)
    }
}

/// Which floor each polygon of one mesh lies on.
#[derive(Debug)]
pub(crate) struct Relief {
    surface: Arc<Surface>,
    /// The region of each voxel. A region has one floor in any column.
    regions: Vec<RegionId>,
    /// The region of each polygon, and the mean height of that region's corners.
    floors: Vec<(RegionId, f64)>,
    /// The heights between which each polygon lies, and all of them.
    bands: Vec<Band>,
    whole: Band,
}

/// The heights from one to another.
#[derive(Clone, Copy, Debug)]
struct Band {
    low: f64,
    high: f64,
}

impl Band {
    const EMPTY: Self = Self { low: f64::INFINITY, high: f64::NEG_INFINITY };

    fn union(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    fn distance(self, y: f64) -> f64 {
        (self.low - y).max(y - self.high).max(0.0)
    }
}

impl Relief {
    pub(crate) fn new(surface: Arc<Surface>, regions: Vec<RegionId>, floors: Vec<(RegionId, f64)>) -> Self {
        // A polygon's edge may stray onto a neighbour's voxels, a step further up or down.
        let margin = 2.0 * surface.roughness();
        let last = regions.iter().map(RegionId::bits).max().unwrap_or_default();
        let mut of_regions = vec![Band::EMPTY; usize::from(last) + 1];
        for (span, region) in surface.voxels.spans.iter().zip(&regions) {
            let (y, band) =
                (surface.corner(DVec3::Y * f64::from(span.y)).y, &mut of_regions[usize::from(region.bits())]);
            *band = band.union(Band { low: y - margin, high: y + margin });
        }
        let bands: Vec<Band> = floors.iter().map(|(region, _)| of_regions[usize::from(region.bits())]).collect();
        let whole = bands.iter().copied().fold(Band::EMPTY, Band::union);
        Self { surface, regions, floors, bands, whole }
    }

    /// How far a polygon is at least above or below a height. It costs far less than [`height`](Self::height).
    pub(super) fn least_rise(&self, polygon: u32, y: f64) -> f64 {
        self.bands[polygon as usize].distance(y)
    }

    /// The same for the whole mesh.
    pub(super) fn least_rise_of_any(&self, y: f64) -> f64 {
        self.whole.distance(y)
    }

    pub(super) fn height(&self, spot: Spot) -> f64 {
        let (surface, (region, mean)) = (&*self.surface, self.floors[spot.polygon as usize]);
        // A polygon's straight edges stray from its voxels: a little at walls, and further between two regions.
        let nearest_voxel = |cells: f64| {
            let columns = surface.columns(Bounds::around(spot.point, cells * surface.cell_size()));
            let voxels = columns.filter_map(|(column, centre)| {
                let voxel = surface.voxels.cells[column].index_range().find(|&voxel| self.regions[voxel] == region)?;
                Some((centre.distance_squared(spot.point), voxel, centre))
            });
            voxels.min_by(|a, b| a.0.total_cmp(&b.0))
        };
        let Some((_, voxel, centre)) = [0.0, 2.0, 8.0, 32.0, 128.0].into_iter().find_map(nearest_voxel) else {
            return mean;
        };
        let rough =
            surface.corner(DVec3::Y * f64::from(surface.voxels.spans[self.walk(voxel, centre, spot.point)].y)).y;
        surface.exact_height(spot.point, rough).unwrap_or(rough)
    }

    /// The voxel nearest to a point that can be walked to from another, at `centre`, without going away from it.
    fn walk(&self, mut voxel: usize, mut centre: DVec2, point: DVec2) -> usize {
        /// Recast's order.
        const DIRECTIONS: [DVec2; 4] = [DVec2::NEG_X, DVec2::Y, DVec2::X, DVec2::NEG_Y];
        let (surface, cell) = (&*self.surface, self.surface.cell_size());
        loop {
            let steps = (0..).zip(DIRECTIONS).filter_map(|(index, direction)| {
                let gain = direction.dot(point - centre);
                let floor = surface.voxels.spans[voxel].con(index).filter(|_| gain > 0.51 * cell)?;
                Some((gain, centre + direction * cell, floor))
            });
            let Some((_, next, floor)) = steps.max_by(|a, b| a.0.total_cmp(&b.0)) else { return voxel };
            let Some((column, _)) = surface.columns(Bounds::around(next, 0.0)).next() else { return voxel };
            (voxel, centre) = (surface.voxels.cells[column].index() as usize + usize::from(floor), next);
        }
    }
}
