//! A grid that finds the fixed shapes near a place.

use glam::{DVec2, UVec2};

use super::WORLD_EDGE;
use crate::geometry::Bounds;

/// A cell has so many parts along each axis.
const PARTS: u32 = 4;

/// Shapes by the cells that their bounds touch. The outermost cells reach outwards without end.
#[derive(Debug)]
pub(crate) struct Buckets {
    origin: DVec2,
    cell_size: f64,
    last_cell: UVec2,
    /// Where each cell's shapes start in `shapes`, row by row, and where the last one's end.
    starts: Vec<u32>,
    shapes: Vec<Entry>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    shape: u32,
    /// A bit for each part of the cell that the shape may touch, row by row.
    parts: u16,
}

impl Buckets {
    pub(crate) fn new(shapes: &[Bounds]) -> Self {
        // The rim of the open plane would stretch the grid until all its walls lay in one cell.
        let corners = shapes.iter().flat_map(|bounds| [bounds.min, bounds.max]);
        let extent = Bounds::of(corners.filter(|corner| corner.abs().max_element() < WORLD_EDGE * 0.99));
        let origin = extent.min.min(DVec2::splat(WORLD_EDGE));
        let size = (extent.max - origin).max(DVec2::ONE);
        let cells = (shapes.len() * 2).max(1) as f64;
        let cell_size = (size.x * size.y / cells).sqrt().max(size.max_element() / cells);
        let last_cell = (size / cell_size).as_uvec2();
        let mut buckets = Self { origin, cell_size, last_cell, starts: Vec::new(), shapes: Vec::new() };

        let mut ends = vec![0; (last_cell + 1).element_product() as usize + 1];
        shapes.iter().flat_map(|&bounds| buckets.rows(bounds)).flatten().for_each(|cell| ends[cell] += 1);
        let mut total = 0;
        for end in &mut ends {
            total += *end;
            *end = total;
        }
        let mut sorted = vec![Entry { shape: 0, parts: u16::MAX }; total as usize];
        for (shape, &bounds) in shapes.iter().enumerate().rev() {
            for cell in buckets.rows(bounds).flatten() {
                ends[cell] -= 1;
                sorted[ends[cell] as usize].shape = shape as u32;
            }
        }
        (buckets.starts, buckets.shapes) = (ends, sorted);
        buckets
    }

    /// Takes note of the shapes' own sides, so that [`at`](Self::at) gives few but the right one. A side is a point and
    /// a normal of length 1, and no point that counts as in the shape is over `margin` behind it.
    pub(crate) fn narrow<S: Iterator<Item = (DVec2, DVec2)>>(&mut self, margin: f64, sides: impl Fn(u32) -> S) {
        let (columns, part_size) = (self.last_cell.x + 1, self.cell_size / f64::from(PARTS));
        for (index, ends) in (0..).zip(self.starts.windows(2)) {
            let cell = UVec2::new(index % columns, index / columns);
            if cell.min_element() == 0 || cell.cmpeq(self.last_cell).any() {
                continue;
            }
            let first_middle = self.origin + cell.as_dvec2() * self.cell_size + part_size / 2.0;
            for entry in &mut self.shapes[ends[0] as usize..ends[1] as usize] {
                for (point, normal) in sides(entry.shape) {
                    let step = normal * part_size;
                    let deepest = normal.dot(first_middle - point) + step.abs().element_sum() / 2.0 + margin;
                    for part in 0..PARTS * PARTS {
                        let depth = deepest + step.dot(UVec2::new(part % PARTS, part / PARTS).as_dvec2());
                        entry.parts &= !(u16::from(depth < 0.0) << part);
                    }
                    if entry.parts == 0 {
                        break;
                    }
                }
            }
        }
    }

    /// Every shape that holds the point, and some others.
    pub(crate) fn at(&self, point: DVec2) -> impl Iterator<Item = u32> {
        let part = (((point - self.origin) / self.cell_size) * f64::from(PARTS)).as_uvec2();
        let (cell, part) = ((part / PARTS).min(self.last_cell), part % PARTS);
        let (index, bit) = ((cell.y * (self.last_cell.x + 1) + cell.x) as usize, 1 << (part.y * PARTS + part.x));
        let entries = &self.shapes[self.starts[index] as usize..self.starts[index + 1] as usize];
        entries.iter().filter(move |entry| entry.parts & bit != 0).map(|entry| entry.shape)
    }

    /// Every shape whose bounds touch these, and some others. A shape may come more than once.
    pub(crate) fn near(&self, bounds: Bounds) -> impl Iterator<Item = u32> {
        let shapes = |row: std::ops::Range<usize>| self.starts[row.start] as usize..self.starts[row.end] as usize;
        self.rows(bounds).flat_map(move |row| self.shapes[shapes(row)].iter().map(|entry| entry.shape))
    }

    fn cell(&self, point: DVec2) -> UVec2 {
        ((point - self.origin) / self.cell_size).as_uvec2().min(self.last_cell)
    }

    fn rows(&self, bounds: Bounds) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let (min, columns) = (self.cell(bounds.min), self.last_cell.x + 1);
        let max = self.cell(bounds.max).max(min);
        (min.y..=max.y).map(move |row| (row * columns + min.x) as usize..(row * columns + max.x + 1) as usize)
    }
}
