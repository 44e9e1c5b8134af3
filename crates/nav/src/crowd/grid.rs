//! A grid that finds the moving points near a place.

use glam::{DVec2, I64Vec2};

/// Metres.
const CELL_SIZE: f64 = 2.0;

/// Points by cell. The grid wraps around, so its size follows the number of points and not how far apart they are.
#[derive(Clone, Debug, Default)]
pub(super) struct Grid {
    /// Cells along each axis: a power of two.
    side: i64,
    /// Where each cell's points start in `points`, row by row, and where the last one's end.
    starts: Vec<u32>,
    points: Vec<(DVec2, usize)>,
}

impl Grid {
    pub(super) fn fill(&mut self, points: impl ExactSizeIterator<Item = DVec2> + Clone) {
        self.side = (points.len().isqrt() * 2).next_power_of_two() as i64;
        self.starts.clear();
        self.starts.resize((self.side * self.side + 1) as usize, 0);
        self.points.clear();
        self.points.resize(points.len(), (DVec2::ZERO, 0));
        for point in points.clone() {
            let slot = self.slot(cell(point));
            self.starts[slot] += 1;
        }
        let mut total = 0;
        for end in &mut self.starts {
            total += *end;
            *end = total;
        }
        for (index, point) in points.enumerate() {
            let slot = self.slot(cell(point));
            self.starts[slot] -= 1;
            self.points[self.starts[slot] as usize] = (point, index);
        }
    }

    /// Calls back once with the index and distance of every point within `reach`. Each point that it looks at uses up
    /// one of `looks`, and it ends when they do.
    pub(super) fn visit(&self, centre: DVec2, reach: f64, looks: &mut usize, mut visit: impl FnMut(usize, f64)) {
        let first = cell(centre - reach);
        let last = cell(centre + reach).min(first + (self.side - 1));
        for row in first.y..=last.y {
            let [start, end, left, right] = [first.x, last.x, 0, -1].map(|column| self.slot(I64Vec2::new(column, row)));
            let runs =
                if start <= end { [self.run(start, end), &[]] } else { [self.run(start, right), self.run(left, end)] };
            for run in runs {
                let run = &run[..run.len().min(*looks)];
                *looks -= run.len();
                for &(point, index) in run {
                    let squared = point.distance_squared(centre);
                    if squared <= reach * reach {
                        visit(index, squared.sqrt());
                    }
                }
            }
        }
    }

    /// Whether a point shares its cell with several others.
    pub(super) fn is_busy(&self, point: DVec2) -> bool {
        let slot = self.slot(cell(point));
        self.run(slot, slot).len() > 2
    }

    /// The points from one slot to another, both included.
    fn run(&self, first: usize, last: usize) -> &[(DVec2, usize)] {
        &self.points[self.starts[first] as usize..self.starts[last + 1] as usize]
    }

    fn slot(&self, cell: I64Vec2) -> usize {
        let wrapped = cell & (self.side - 1);
        (wrapped.y * self.side + wrapped.x) as usize
    }
}

fn cell(point: DVec2) -> I64Vec2 {
    // Shifted so that the cast, which rounds towards zero, rounds down.
    (point / CELL_SIZE + 1e9).as_uvec2().as_i64vec2()
}
