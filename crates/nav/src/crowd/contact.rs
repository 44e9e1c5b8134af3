//! Trims one tick's moves until no body enters another or leaves its mesh.

use std::cmp::Ordering;

use glam::{DVec2, Vec3Swizzles};

use super::{Body, CLOSE, Neighbour, Stride};
use crate::geometry::lift;
use crate::navigator::Navigator;

/// How fast an overlap is undone, or a walker brought back to its mesh, in m/s.
const EASING: f64 = 2.0;
/// The overlap that is not worth another round, in metres.
const SLACK: f64 = 0.002;
const MOST_ROUNDS: usize = 24;
/// How much of a push is taken by the walker with the higher priority. If it took none it could crush the other
/// against a wall.
const SENIOR_SHARE: f64 = 0.2;

/// Two bodies that could touch within the tick.
#[derive(Clone, Copy, Debug)]
struct Pair {
    first: usize,
    second: usize,
    /// From the first to the second.
    direction: DVec2,
    /// How much nearer they may come.
    room: f64,
    /// How much of a push the first takes.
    share: f64,
}

#[derive(Clone, Copy, Debug)]
struct Move {
    by: DVec2,
    /// Whether it has been held against the walls since it last changed.
    fits: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Contacts {
    pairs: Vec<Pair>,
    moves: Vec<Move>,
}

impl Contacts {
    pub(super) fn resolve(
        &mut self,
        navigator: &Navigator,
        bodies: &[Body],
        neighbours: &[Neighbour],
        strides: &mut [Stride],
        dt: f64,
    ) {
        self.moves.clear();
        self.moves.extend(strides.iter().map(|stride| Move { by: stride.velocity.xz() * dt, fits: false }));
        self.find_pairs(bodies, neighbours, dt);
        self.fit_to_walls(navigator, bodies, dt);
        for _ in 0..MOST_ROUNDS {
            let deepest = self.push_apart();
            self.fit_to_walls(navigator, bodies, dt);
            if deepest < SLACK {
                break;
            }
        }
        for ((stride, planned), body) in strides.iter_mut().zip(&self.moves).zip(bodies) {
            // Dividing would add rounding to a velocity that nothing changed.
            if body.avoids && planned.by != stride.velocity.xz() * dt {
                stride.velocity = lift(planned.by / dt, 0.0);
            }
        }
    }

    fn find_pairs(&mut self, bodies: &[Body], neighbours: &[Neighbour], dt: f64) {
        self.pairs.clear();
        for (first, body) in bodies.iter().enumerate() {
            for &Neighbour { index: second, direction, gap } in &neighbours[body.neighbours.clone()] {
                let other = &bodies[second];
                let is_listed =
                    || second < first && neighbours[other.neighbours.clone()].iter().any(|n| n.index == first);
                if gap < CLOSE + (body.speed + other.speed) * dt && !is_listed() {
                    let share = match body.priority.cmp(&other.priority) {
                        _ if !other.avoids => 1.0,
                        Ordering::Less => 1.0 - SENIOR_SHARE,
                        Ordering::Equal => 0.5,
                        Ordering::Greater => SENIOR_SHARE,
                    };
                    self.pairs.push(Pair { first, second, direction, room: gap.max(-EASING * dt), share });
                }
            }
        }
    }

    /// Undoes each pair's overlap in turn, and gives the deepest that it met.
    fn push_apart(&mut self) -> f64 {
        let mut deepest = 0.0_f64;
        for pair in &self.pairs {
            let depth = (self.moves[pair.first].by - self.moves[pair.second].by).dot(pair.direction) - pair.room;
            if depth > 1e-9 {
                deepest = deepest.max(depth);
                for (index, share) in [(pair.first, -pair.share), (pair.second, 1.0 - pair.share)] {
                    self.moves[index] =
                        Move { by: self.moves[index].by + pair.direction * (depth * share), fits: false };
                }
            }
        }
        deepest
    }

    fn fit_to_walls(&mut self, navigator: &Navigator, bodies: &[Body], dt: f64) {
        for (planned, body) in self.moves.iter_mut().zip(bodies).filter(|(planned, _)| !planned.fits) {
            planned.fits = true;
            let Some((mesh, spot)) = body.footing(navigator) else { continue };
            let target = body.position + planned.by;
            let end = mesh.slide_spot(spot, target).point;
            if end != target {
                // One that starts off the mesh is brought back no faster than this.
                let still_off = (body.position.distance(spot.point) - EASING * dt).max(0.0);
                planned.by = end.move_towards(target, still_off) - body.position;
            }
        }
    }
}
