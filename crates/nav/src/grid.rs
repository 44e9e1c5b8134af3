//! A grid that finds the moving points near a place.

use glam::{DVec2, I64Vec2};

/// Points by cell. The grid wraps around, so its size follows the number of points and not how far apart they are.
#[derive(Clone, Debug, Default)]
pub struct Grid {
    /// The inverse of a cell's side in metres.
    scale: f64,
    /// Cells along each axis: a power of two.
    side: i64,
    /// Where each cell's points start in `points`, row by row, and where the last one's end.
    starts: Vec<u32>,
    points: Vec<(DVec2, usize)>,
}

impl Grid {
    /// Has these points in place of its own. A search is quickest if it reaches about as far as `cell_size`.
    pub fn fill(&mut self, points: impl ExactSizeIterator<Item = DVec2> + Clone, cell_size: f64) {
        self.scale = cell_size.recip();
        self.side = (points.len().isqrt() * 2).next_power_of_two() as i64;
        self.starts.clear();
        self.starts.resize((self.side * self.side + 1) as usize, 0);
        self.points.clear();
        self.points.resize(points.len(), (DVec2::ZERO, 0));
        for point in points.clone() {
            let slot = self.slot(self.cell(point));
            self.starts[slot] += 1;
        }
        let mut total = 0;
        for end in &mut self.starts {
            total += *end;
            *end = total;
        }
        for (index, point) in points.enumerate() {
            let slot = self.slot(self.cell(point));
            self.starts[slot] -= 1;
            self.points[self.starts[slot] as usize] = (point, index);
        }
    }

    /// Calls back once with the index and the squared distance of every point within `reach`.
    pub fn visit(&self, centre: DVec2, reach: f64, visit: impl FnMut(usize, f64)) {
        self.visit_some(centre, reach, &mut { usize::MAX }, visit);
    }

    /// As [`visit`](Self::visit), but each point that it looks at uses up one of `looks`, and it ends when they do.
    pub(crate) fn visit_some(&self, centre: DVec2, reach: f64, looks: &mut usize, mut visit: impl FnMut(usize, f64)) {
        let first = self.cell(centre - reach);
        let last = self.cell(centre + reach).min(first + (self.side - 1));
        let [start, end, right] = [first.x, last.x, -1].map(|column| (column & (self.side - 1)) as usize);
        let mut look_at = |run: &[(DVec2, usize)]| {
            let run = &run[..run.len().min(*looks)];
            *looks -= run.len();
            for &(point, index) in run {
                let squared = point.distance_squared(centre);
                if squared <= reach * reach {
                    visit(index, squared);
                }
            }
        };
        for row in first.y..last.y + 1 {
            let left = self.slot(I64Vec2::new(0, row));
            look_at(self.run(left + start, left + if start <= end { end } else { right }));
            if start > end {
                look_at(self.run(left, left + end));
            }
        }
    }

    /// Whether a point shares its cell with several others.
    pub(crate) fn is_busy(&self, point: DVec2) -> bool {
        let slot = self.slot(self.cell(point));
        self.run(slot, slot).len() > 2
    }

    /// The points from one slot to another, both included.
    #[inline]
    fn run(&self, first: usize, last: usize) -> &[(DVec2, usize)] {
        &self.points[self.starts[first] as usize..self.starts[last + 1] as usize]
    }

    #[inline]
    fn slot(&self, cell: I64Vec2) -> usize {
        let wrapped = cell & (self.side - 1);
        (wrapped.y * self.side + wrapped.x) as usize
    }

    #[inline]
    fn cell(&self, point: DVec2) -> I64Vec2 {
        // Shifted so that the cast, which rounds towards zero, rounds down.
        (point * self.scale + 1e9).as_uvec2().as_i64vec2()
    }
}
