//! Looking ahead: optimal reciprocal collision avoidance (van den Berg, Guy, Lin and Manocha, 2011).
//!
//! Each neighbour rules out a half-plane of velocities, and the walker takes the allowed one nearest to what it wants.
//! Two things differ from the paper. Walkers that meet head on step aside, both to their right, where the paper has
//! them slow down. And when not all half-planes can be kept, the nearest neighbours' are.

use glam::DVec2;

use super::{Body, COMFORT, HORIZON, Neighbour};
use crate::navigator::Navigator;

/// How far ahead a walker that sidesteps minds walls, in seconds.
const WALL_HORIZON: f64 = 0.25;
/// How far to its left a walker must already be passing, as a share of the way to clear, to keep to that side.
const KEEP_RIGHT: f64 = 0.5;

/// The velocities `v` with `v · normal >= least`.
#[derive(Clone, Copy, Debug)]
struct Limit {
    normal: DVec2,
    least: f64,
}

impl Limit {
    fn allows(&self, velocity: DVec2) -> bool {
        velocity.dot(self.normal) >= self.least - 1e-9
    }
}

/// Room for one walker's half-planes, most pressing first.
#[derive(Clone, Debug, Default)]
pub(super) struct Limits(Vec<Limit>);

impl Limits {
    pub(super) fn best_velocity(
        &mut self,
        body: &Body,
        neighbours: &[Neighbour],
        bodies: &[Body],
        navigator: &Navigator,
    ) -> DVec2 {
        // One that stands holds its ground, or nobody could walk up to it.
        if body.stands() {
            return DVec2::ZERO;
        }
        let limits = &mut self.0;
        limits.clear();
        limits.extend(neighbours.iter().filter_map(|neighbour| limit(body, &bodies[neighbour.index], neighbour)));
        if limits.iter().all(|limit| limit.allows(body.wanted)) {
            return body.wanted;
        }
        let (speed, from_neighbours) = (body.wanted.length(), limits.len());
        if let Some((mesh, spot)) = body.footing(navigator) {
            mesh.walls_near(spot, speed * WALL_HORIZON, |nearest, inward| {
                let away = spot.point - nearest;
                let normal = if away.length() > 1e-6 { away.normalize() } else { inward };
                // The path already minds the walls, and skims their corners on purpose.
                limits.push(Limit { normal, least: (-away.length() / WALL_HORIZON).min(body.wanted.dot(normal)) });
            });
            limits.rotate_left(from_neighbours);
        }

        let mut best = body.wanted;
        for (index, limit) in limits.iter().enumerate() {
            if !limit.allows(best) {
                match best_on_line(limit, &limits[..index], body.wanted, speed) {
                    Some(velocity) => best = velocity,
                    None => break,
                }
            }
        }
        best
    }
}

/// What a neighbour rules out, unless avoiding is all up to the neighbour.
fn limit(body: &Body, other: &Body, neighbour: &Neighbour) -> Option<Limit> {
    let share = if !other.avoids || other.stands() || other.priority > body.priority {
        1.0
    } else if other.priority == body.priority {
        0.5
    } else {
        return None;
    };
    let (toward, relative) = (neighbour.direction, body.velocity - other.velocity);
    let distance = neighbour.gap + body.radius + other.radius;
    let reach = (body.radius + other.radius + COMFORT).min(distance);
    let from_cap = relative - toward * (distance / HORIZON);
    let faces_cap = -from_cap.dot(toward) * distance >= reach * from_cap.length();

    // The plane touches the set of relative velocities that collide: a cone with a round cap. This is its outward
    // normal there, and how far along the normal the plane is from zero.
    let on_cap = || {
        let normal = from_cap.normalize_or(-toward);
        (normal, (toward.dot(normal) * distance + reach) / HORIZON)
    };
    let (normal, offset) = if distance <= reach {
        (-toward, 0.0)
    } else if faces_cap && (from_cap.length() * HORIZON > 1.5 * reach || body.heading.dot(other.heading) > 0.5) {
        on_cap()
    } else {
        let (sin, aside) = (reach / distance, toward.perp());
        let is_opposed = body.heading.dot(other.heading) < 0.0;
        let habit = if is_opposed { KEEP_RIGHT * sin * relative.length() } else { 0.0 };
        let side = if relative.dot(aside) + habit >= 0.0 { aside } else { -aside };
        (side * (1.0 - sin * sin).sqrt() - toward * sin, 0.0)
    };
    Some(Limit { normal, least: body.velocity.dot(normal) + share * (offset - relative.dot(normal)) })
}

/// The velocity on the rim of a half-plane that is nearest to `wanted`, within a speed and the other half-planes.
fn best_on_line(line: &Limit, others: &[Limit], wanted: DVec2, speed: f64) -> Option<DVec2> {
    let (middle, along) = (line.normal * line.least, line.normal.perp());
    let half_squared = speed * speed - line.least * line.least;
    if half_squared < 0.0 {
        return None;
    }
    let (mut low, mut high) = (-half_squared.sqrt(), half_squared.sqrt());
    for other in others {
        let (gain, lack) = (along.dot(other.normal), other.least - middle.dot(other.normal));
        if gain > 1e-9 {
            low = low.max(lack / gain);
        } else if gain < -1e-9 {
            high = high.min(lack / gain);
        } else if lack > 1e-9 {
            return None;
        }
    }
    (low <= high).then(|| middle + along * wanted.dot(along).clamp(low, high))
}
