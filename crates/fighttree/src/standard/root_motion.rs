//! Animations that move bodies.

use fighttree_kit::{self as kit, Kit, Lasting};
use fighttree_runtime as runtime;
use glam::{DQuat, DVec3};

use crate::{Actor, Host};

/// How far an animation moves its actor over a stretch of its clip.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RootMotion {
    /// Metres to the actor's right, up and ahead. With no rise or fall, gravity has its way.
    pub shift: [f64; 3],
    /// Degrees to its left.
    pub turn: f64,
}

/// Those of one tick.
#[derive(Default)]
pub(super) struct RootMotions {
    /// Every animation that is running, and its cue's number, sorted.
    playing: Vec<(runtime::Actor, u64)>,
    /// Sorted.
    found: Vec<(runtime::Actor, RootMotion)>,
}

impl RootMotions {
    /// Asks the host about the animation that each actor shows.
    pub(super) fn gather(&mut self, kit: &Kit, tick_rate: u32, host: &mut dyn Host) {
        let animations = || {
            kit.lasting_cues().filter_map(|(id, cue)| match &cue.shows {
                Lasting::Animation { name, speed, time } => Some((cue.actor?, id, name, *speed, *time)),
                _ => None,
            })
        };
        self.playing.clear();
        self.playing.extend(animations().map(|(actor, id, ..)| (actor, id)));
        self.playing.sort_unstable();
        self.found.clear();
        for (actor, id, clip, speed, from) in animations() {
            let next = self.playing.get(self.playing.partition_point(|&each| each <= (actor, id)));
            if next.is_some_and(|&(other, _)| other == actor) {
                continue;
            }
            let end = host.clip_length(Actor::of(actor), clip).unwrap_or(f64::INFINITY);
            let motion = host.root_motion(Actor::of(actor), clip, from, (from + speed / f64::from(tick_rate)).min(end));
            let is_finite = |motion: &RootMotion| DVec3::from(motion.shift).is_finite() && motion.turn.is_finite();
            self.found.extend(motion.filter(is_finite).map(|motion| (actor, motion)));
        }
        self.found.sort_unstable_by_key(|&(actor, _)| actor);
    }

    /// Gives each upright body the velocity and the turn of its animation.
    pub(super) fn apply(&self, bodies: &mut [kit::Body], dt: f64) {
        for body in bodies.iter_mut().filter(|body| body.motion == kit::Motion::Upright) {
            let Ok(at) = self.found.binary_search_by_key(&body.actor, |&(actor, _)| actor) else { continue };
            let RootMotion { shift: [right, up, ahead], turn } = self.found[at].1;
            let heading = body.pose.facing.with_y(0.0).normalize_or(DVec3::Z);
            let level = (heading.cross(DVec3::Y) * right + heading * ahead) / dt;
            body.velocity = level.with_y(if up == 0.0 { body.velocity.y } else { up / dt });
            if turn != 0.0 && body.pose.up == DVec3::Y {
                body.pose.facing = (DQuat::from_rotation_y(turn.to_radians()) * heading).with_y(0.0).normalize();
            }
        }
    }
}
