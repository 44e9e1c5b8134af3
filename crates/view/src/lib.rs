//! A game as the 3D view takes it, in the Gym and in an exported page alike. The view itself is `ui/src/view/` of the Gym.

mod controls;
mod curtain;
mod frame;
mod level;
mod moment;
mod rules;

use glam::{DVec2, DVec3};

pub use self::curtain::Curtain;
pub use self::frame::{Body, Frame};
pub use self::level::{Level, ShownLevel, WalkMesh};
pub use self::moment::Moment;
pub use self::rules::Rules;

/// The seat of the person who is looking.
pub const SEAT: u32 = 1;
/// A game is first shown after these. What a scenario spawns on the first tick has no look until the second.
pub const OPENING_TICKS: u64 = 2;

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
