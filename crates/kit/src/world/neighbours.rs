//! Finding the bodies near a point, without looking at them all.

use fighttree_nav::Grid;
use fighttree_runtime::Actor;
use glam::{DVec3, Vec3Swizzles};

use crate::Body;
use crate::table::Table;

/// Metres: between a blow's reach and an eye's.
const CELL_SIZE: f64 = 8.0;
/// Metres by which a search goes further, so that rounding loses nobody.
const SLACK: f64 = 1e-3;

/// Every body's position. It is made when first asked for, after the bodies have moved.
#[derive(Default)]
pub(super) struct Neighbours {
    grid: Grid,
    actors: Vec<Actor>,
    widest: f64,
    is_fresh: bool,
}

impl Neighbours {
    pub(super) fn forget(&mut self) {
        self.is_fresh = false;
    }

    fn refresh(&mut self, bodies: &Table<Body>) {
        if !std::mem::replace(&mut self.is_fresh, true) {
            self.grid.fill(bodies.iter().map(|(_, body)| body.pose.position.xz()), CELL_SIZE);
            self.actors.clear();
            self.actors.extend(bodies.iter().map(|(actor, _)| actor));
            self.widest = bodies.iter().fold(0.0, |widest, (_, body)| body.build.radius.max(widest));
        }
    }

    /// Calls back with at least the actors that stand within some metres of a point.
    pub(super) fn visit(&mut self, bodies: &Table<Body>, point: DVec3, range: f64, mut visit: impl FnMut(Actor)) {
        self.refresh(bodies);
        self.grid.visit(point.xz(), range + SLACK, |place, _| visit(self.actors[place]));
    }

    /// Fills `found`, in spawn order, with at least the actors that reach to within some metres of a point.
    pub(super) fn find(&mut self, bodies: &Table<Body>, point: DVec3, reach: f64, found: &mut Vec<Actor>) {
        self.refresh(bodies);
        found.clear();
        self.visit(bodies, point, reach + self.widest, |actor| found.push(actor));
        found.sort_unstable();
    }
}
