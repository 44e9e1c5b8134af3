//! A game as the page's 3D view takes it. Nothing here knows of sessions or sockets.

mod controls;
mod frame;
mod level;
mod moment;

use glam::{DVec2, DVec3};

pub(crate) use self::controls::Control;
pub(crate) use self::frame::{Body, Frame};
pub(crate) use self::level::{Level, Scenery, WalkMesh};
pub(crate) use self::moment::Moment;

/// Single precision is all that a picture needs, and half the text.
type Point = [f32; 3];

fn point(point: DVec3) -> Point {
    point.as_vec3().into()
}

/// Each corner's x and z.
fn outline(corners: &[DVec2]) -> Vec<[f32; 2]> {
    corners.iter().map(|corner| corner.as_vec2().into()).collect()
}

/// JSON has no infinity.
fn amount(amount: f64) -> f32 {
    amount.clamp(-1e9, 1e9) as f32
}
