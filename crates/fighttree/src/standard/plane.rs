//! The world of a host that has none: a floor at y = 0, on which bodies pass through each other.

use glam::DVec3;

use crate::{Body, Hit, Motion};

pub(crate) fn cast(from: [f64; 3], to: [f64; 3]) -> Option<Hit> {
    let (from, to) = (DVec3::from(from), DVec3::from(to));
    let point = || from.lerp(to, from.y / (from.y - to.y)).with_y(0.0).into();
    (from.y >= 0.0 && to.y < 0.0).then(|| Hit { point: point(), normal: DVec3::Y.into() })
}

pub(crate) fn move_body(body: &mut Body, dt: f64) {
    if body.motion == Motion::Tumbling {
        body.velocity[1] -= body.gravity * dt;
    }
    body.position = (DVec3::from(body.position) + DVec3::from(body.velocity) * dt).into();
    let floor = if body.motion == Motion::Upright { body.hover } else { 0.0 };
    let has_landed = body.position[1] <= floor && body.velocity[1] <= 0.0;
    body.position[1] = body.position[1].max(floor);
    body.grounded = has_landed && body.motion != Motion::Flying;
    match body.motion {
        Motion::Tumbling if has_landed => (body.velocity, body.spin) = Default::default(),
        _ if has_landed => body.velocity[1] = 0.0,
        _ => {}
    }
}
