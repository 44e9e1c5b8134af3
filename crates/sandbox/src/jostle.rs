//! Bodies against each other. They meet as upright cylinders, and push each other only sideways.

use fighttree_kit::{Body, Bump};
use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::solids::lift;

/// In m/s: how fast two bodies that overlap are parted.
const PARTING: f64 = 6.0;
/// Metres of overlap that count as none.
const SLOP: f64 = 0.002;
/// How many pairs a tick may have, beyond [`FEW`] for each body. Only a heap has more, in the square of its size.
const SPARE_PAIRS: usize = 100_000;
const FEW: usize = 8;

/// The pairs of solid bodies that may meet on this tick.
#[derive(Default)]
pub(crate) struct Pairs {
    spans: Vec<(f64, f64, usize)>,
    pairs: Vec<[usize; 2]>,
}

impl Pairs {
    pub(crate) fn find(&mut self, bodies: &[Body], dt: f64) {
        let reach = |body: &Body| body.build.radius + (body.velocity.xz().length() + PARTING) * dt;
        let solid = bodies.iter().enumerate().filter(|(_, body)| body.build.solid);
        self.spans.clear();
        self.spans.extend(solid.map(|(place, body)| (body.pose.position.x - reach(body), reach(body), place)));
        self.spans.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.2.cmp(&b.2)));
        self.pairs.clear();
        for (next, &(start, reach, a)) in (1..).zip(&self.spans) {
            let near = self.spans[next..]
                .iter()
                .take_while(|span| span.0 <= start + 2.0 * reach)
                .filter(|span| (bodies[a].pose.position.z - bodies[span.2].pose.position.z).abs() <= reach + span.1);
            let room = SPARE_PAIRS + FEW * next - self.pairs.len();
            self.pairs.extend(near.take(room).map(|&(.., b)| [a.min(b), a.max(b)]));
        }
    }

    /// Changes the velocities of those that would run into each other, so that they end the tick touching.
    pub(crate) fn collide(&self, bodies: &mut [Body], dt: f64, bumps: &mut Vec<Bump>) {
        for &pair in &self.pairs {
            let Ok([a, b]) = bodies.get_disjoint_mut(pair) else { continue };
            let (gap, closing) = ((b.pose.position - a.pose.position).xz(), (a.velocity - b.velocity).xz());
            let Some(time) = time_to_touch(gap, closing, a.build.radius + b.build.radius).filter(|&time| time < dt)
            else {
                continue;
            };
            if !are_level(a, b, time) {
                continue;
            }
            let normal = lift((gap - closing * time).normalize_or(DVec2::X), 0.0);
            let speed = closing.dot(normal.xz());
            let (change, share) = (normal * (speed * (1.0 - time / dt)), share_of_first(a, b));
            let point =
                (a.centre() + a.velocity * time + normal * a.build.radius).with_y(a.centre().y.midpoint(b.centre().y));
            a.velocity -= change * share;
            b.velocity += change * (1.0 - share);
            bumps.push(Bump { actor: a.actor, other: Some(b.actor), point, normal: DVec3::ZERO - normal, speed });
            bumps.push(Bump { actor: b.actor, other: Some(a.actor), point, normal, speed });
        }
    }

    /// Parts those that overlap, by having `push` move a body some way.
    pub(crate) fn part(&self, bodies: &mut [Body], dt: f64, mut push: impl FnMut(&mut Body, DVec3)) {
        for &pair in &self.pairs {
            let Ok([a, b]) = bodies.get_disjoint_mut(pair) else { continue };
            let gap = (b.pose.position - a.pose.position).xz();
            let depth = a.build.radius + b.build.radius - gap.length();
            if depth > SLOP && are_level(a, b, 0.0) {
                // Bodies put on one spot part in all directions, not along one line.
                let (sin, cos) = libm::sincos(f64::from(b.actor.number()));
                let way = lift(gap.normalize_or(DVec2::new(cos, sin)), 0.0) * depth.min(PARTING * dt);
                let share = share_of_first(a, b);
                push(a, -way * share);
                push(b, way * (1.0 - share));
            }
        }
    }
}

/// Seconds until two circles that are closing touch; 0 if they overlap.
fn time_to_touch(gap: DVec2, closing: DVec2, distance: f64) -> Option<f64> {
    let (lead, outside) = (gap.dot(closing), gap.length_squared() - distance * distance);
    let square = lead * lead - closing.length_squared() * outside;
    (lead > 0.0 && square > 0.0).then(|| (outside / (lead + square.sqrt())).max(0.0))
}

/// Whether neither is wholly above the other, some seconds from now.
fn are_level(a: &Body, b: &Body, time: f64) -> bool {
    let rise = b.pose.position.y - a.pose.position.y + (b.velocity.y - a.velocity.y) * time;
    -b.stature() < rise && rise < a.stature()
}

/// The share of a push between two bodies that moves the first.
fn share_of_first(a: &Body, b: &Body) -> f64 {
    b.build.mass / (a.build.mass + b.build.mass)
}
