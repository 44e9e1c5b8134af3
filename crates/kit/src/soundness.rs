//! What the words never let into the world, and so a save must not either. Anyone can write a save with a right checksum.

use ciborium::Value;

use crate::space::EDGE;
use crate::state::State;
use crate::{Body, Build};

/// No point, speed or size of the world comes near this, and sums of products of smaller ones are finite.
const VAST: f64 = 1000.0 * EDGE;

/// `tree` is the state as it was saved. The error says what is wrong.
pub(crate) fn check(tree: &Value, state: &State) -> Result<(), &'static str> {
    let are_bodies_sound = state.bodies.iter().all(|(actor, body)| body.actor == actor && body.is_sound());
    if !is_finite(tree) {
        Err("a number of its world is not finite")
    } else if !are_bodies_sound || !state.builds.all().all(Build::is_sound) {
        Err("it has a body that cannot be")
    } else if state.tickets > u64::MAX / 2 {
        Err("it has started too many words")
    } else {
        Ok(())
    }
}

/// Metrics and cues are only shown, and their sums may have grown past all bounds.
fn is_finite(value: &Value) -> bool {
    let is_shown = |key: &Value| matches!(key.as_text(), Some("metrics" | "cues"));
    match value {
        Value::Float(number) => number.is_finite(),
        Value::Array(items) => items.iter().all(is_finite),
        Value::Map(fields) => fields.iter().all(|(key, field)| is_shown(key) || is_finite(field)),
        Value::Tag(_, tagged) => is_finite(tagged),
        _ => true,
    }
}

impl Body {
    fn is_sound(&self) -> bool {
        let is_unit = [self.pose.facing, self.pose.up].iter().all(|way| (way.length() - 1.0).abs() < 0.01);
        let is_near = [self.pose.position, self.velocity, self.spin].iter().all(|each| each.length() < VAST);
        is_unit && is_near && self.build.is_sound()
    }
}

impl Build {
    fn is_sound(&self) -> bool {
        let sizes = [self.radius, self.height, self.drag, self.hover, self.gravity, self.turn];
        sizes.iter().all(|size| (0.0..=EDGE).contains(size))
            && self.mass > 0.0
            && (f64::MIN_POSITIVE..=EDGE).contains(&self.acceleration)
    }
}
