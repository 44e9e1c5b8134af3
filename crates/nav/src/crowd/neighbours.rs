//! Who is near whom.

use glam::{DVec2, dvec2};

use super::{Body, CLOSE, HORIZON, PRESS};
use crate::grid::Grid;

/// The most neighbours that a walker minds: the nearest. A huge body may touch any number of others, but each of them has
/// it among its own nearest.
const MOST_NEIGHBOURS: usize = 8;
/// The widest gap across which walkers notice each other, in metres, unless it could close within one tick.
const SIGHT: f64 = 5.0;
/// The gap, in metres, within which a walker in a throng has all the neighbours it needs.
const THRONG: f64 = 1.2;
/// How many others may be looked at in one step, beyond [`LOOKS_EACH`] for each walker. Only a heap needs more, in the
/// square of its size.
const SPARE_LOOKS: usize = 2_000_000;
const LOOKS_EACH: usize = 256;
/// Metres.
const CELL_SIZE: f64 = 2.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Neighbour {
    pub index: usize,
    /// Towards the neighbour, of length 1.
    pub direction: DVec2,
    /// Between their rims; below 0 if they overlap.
    pub gap: f64,
}

/// Lists the neighbours of every body that avoids, and tells each body where its own are in the list.
pub(super) fn find(bodies: &mut [Body], grid: &mut Grid, dt: f64, neighbours: &mut Vec<Neighbour>) {
    grid.fill(bodies.iter().map(|body| body.position), CELL_SIZE);
    let widest = bodies.iter().map(|body| body.radius).fold(0.0, f64::max);
    let fastest = bodies.iter().map(|body| body.speed).fold(0.0, f64::max);
    let sight = |closing: f64| CLOSE + (closing * HORIZON).min(SIGHT).max((closing + 2.0 * PRESS) * dt);
    neighbours.clear();
    let mut looks = SPARE_LOOKS;
    for index in 0..bodies.len() {
        let (body, first) = (&bodies[index], neighbours.len());
        if !body.avoids {
            continue;
        }
        looks += LOOKS_EACH;
        let furthest = sight(body.speed + fastest);
        // A short look that finds enough finds the same as a long one.
        let first_look = if grid.is_busy(body.position) { furthest.min(THRONG) } else { furthest };
        for range in [first_look, furthest] {
            neighbours.truncate(first);
            grid.visit_some(body.position, body.radius + widest + range, &mut looks, |other_index, squared| {
                let other = &bodies[other_index];
                let gap = squared.sqrt() - body.radius - other.radius;
                let share_a_floor = body.heights.start <= other.heights.end && other.heights.start <= body.heights.end;
                if other_index != index && share_a_floor && gap < range && gap < sight(body.speed + other.speed) {
                    neighbours.push(Neighbour { index: other_index, direction: DVec2::ZERO, gap });
                }
            });
            if range == furthest || looks == 0 || neighbours.len() >= first + MOST_NEIGHBOURS {
                break;
            }
        }
        let nearer = |a: &Neighbour, b: &Neighbour| a.gap.total_cmp(&b.gap).then(a.index.cmp(&b.index));
        if neighbours.len() > first + 2 * MOST_NEIGHBOURS {
            neighbours[first..].select_nth_unstable_by(MOST_NEIGHBOURS, nearer);
            neighbours.truncate(first + MOST_NEIGHBOURS);
        }
        neighbours[first..].sort_unstable_by(nearer);
        neighbours.truncate(first + MOST_NEIGHBOURS);
        for neighbour in &mut neighbours[first..] {
            let direction = (bodies[neighbour.index].position - body.position).try_normalize();
            neighbour.direction = direction.unwrap_or_else(|| way_apart(index, neighbour.index));
        }
        bodies[index].neighbours = first..neighbours.len();
    }
}

/// A direction from one walker to another that stands on the very same point: opposite for the two, and different
/// for each pair.
fn way_apart(from: usize, to: usize) -> DVec2 {
    const GOLDEN_ANGLE: f64 = 2.399_963_229_728_653;
    let (sin, cos) = libm::sincos(from.max(to) as f64 * GOLDEN_ANGLE + from.min(to) as f64);
    if from < to { dvec2(cos, sin) } else { -dvec2(cos, sin) }
}
