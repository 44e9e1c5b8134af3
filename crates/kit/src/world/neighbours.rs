//! Finding the bodies near a point, without looking at them all.

use fighttree_runtime::Actor;
use glam::DVec3;

use crate::Body;
use crate::table::Table;

/// Every body's position, sorted along x. It is made when first asked for, after the bodies have moved.
#[derive(Default)]
pub(super) struct Neighbours {
    sorted: Vec<(f64, f64, Actor)>,
    widest: f64,
    is_fresh: bool,
}

impl Neighbours {
    pub(super) fn forget(&mut self) {
        self.is_fresh = false;
    }

    /// Fills `found`, in spawn order, with at least the actors that reach to within some metres of a point.
    pub(super) fn find(&mut self, bodies: &Table<Body>, point: DVec3, reach: f64, found: &mut Vec<Actor>) {
        if !std::mem::replace(&mut self.is_fresh, true) {
            self.sorted.clear();
            self.sorted.extend(bodies.iter().map(|(actor, body)| (body.pose.position.x, body.pose.position.z, actor)));
            self.sorted.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
            self.widest = bodies.iter().fold(0.0, |widest, (_, body)| body.build.radius.max(widest));
        }
        let reach = reach + self.widest;
        let from = self.sorted.partition_point(|&(x, ..)| x < point.x - reach);
        let strip = self.sorted[from..].iter().take_while(|&&(x, ..)| x <= point.x + reach);
        found.clear();
        found.extend(strip.filter(|&&(_, z, _)| (z - point.z).abs() <= reach).map(|&(.., actor)| actor));
        found.sort_unstable();
    }
}
