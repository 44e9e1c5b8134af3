//! The limits of the world, and geometry on the ground.

use std::f64::consts::PI;

use glam::DVec3;

/// Metres from the origin, along each axis, beyond which nothing goes.
pub(crate) const EDGE: f64 = 1e6;
/// In m/s. Nothing moves faster.
pub(crate) const TOP_SPEED: f64 = 1000.0;
/// In radians a second. Nothing spins faster.
pub(crate) const TOP_SPIN: f64 = 100.0;
/// Metres above a position at which a line no longer grazes the floor.
pub(crate) const CLEAR_OF_FLOOR: f64 = 0.1;

/// A distance, a force or a rate that a game gives, as one that can be worked with.
pub(crate) fn size(number: f64) -> f64 {
    number.clamp(0.0, EDGE)
}

/// A speed that a game gives, as one that can be reached.
pub(crate) fn pace(speed: f64) -> f64 {
    speed.clamp(0.0, TOP_SPEED)
}

/// An angle or a turn rate that a game gives, in radians.
pub(crate) fn radians(degrees: f64) -> f64 {
    size(degrees).to_radians()
}

pub(crate) fn within_world(point: DVec3) -> DVec3 {
    point.clamp(DVec3::splat(-EDGE), DVec3::splat(EDGE))
}

/// As seen from above.
pub(crate) fn flat(vector: DVec3) -> DVec3 {
    vector.with_y(0.0)
}

/// Turned counter-clockwise, as seen from above, by an angle in radians.
pub(crate) fn turned(vector: DVec3, angle: f64) -> DVec3 {
    let (sin, cos) = libm::sincos(angle);
    DVec3::new(vector.x * cos + vector.z * sin, vector.y, vector.z * cos - vector.x * sin)
}

/// Radians from a level heading to a direction, as seen from above; positive to the right.
pub(crate) fn bearing(heading: DVec3, direction: DVec3) -> f64 {
    if flat(direction) == DVec3::ZERO {
        return 0.0;
    }
    libm::atan2(heading.cross(DVec3::Y).dot(direction), heading.dot(direction))
}

/// A level heading, turned towards another by at most an angle in radians.
pub(crate) fn turned_towards(heading: DVec3, goal: DVec3, most: f64) -> DVec3 {
    // An arc is at most π/2 times its chord, which settles most calls without trigonometry.
    if heading.distance(goal) * (PI / 2.0) <= most {
        return goal;
    }
    let angle = bearing(heading, goal);
    if angle.abs() <= most { goal } else { turned(heading, -most.copysign(angle)).normalize() }
}

/// The cosine of half a cone's angle, given in degrees: what [`in_cone`] compares with.
pub(crate) fn cone(degrees: f64) -> f64 {
    libm::cos(radians(degrees).min(2.0 * PI) / 2.0)
}

/// Whether a direction, as seen from above, is within a [`cone`] around a level heading.
pub(crate) fn in_cone(heading: DVec3, direction: DVec3, cone: f64) -> bool {
    heading.dot(direction) >= (cone - 1e-12) * flat(direction).length()
}
