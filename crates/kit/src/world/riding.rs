//! Along a rail.

use fighttree_nav::Spline;
use fighttree_runtime::Text;
use glam::{DVec2, DVec3};
use serde::{Deserialize, Serialize};

use super::World;
use super::drives::Intent;
use crate::Body;

/// In m/s: a rider that is far outside its limits comes back this fast, even with less agility.
const RETURN: f64 = 1.0;

/// The arguments of `ride`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Ride {
    pub(crate) rail: Text,
    pub(crate) speed: f64,
    /// Right and up.
    pub(crate) stick: DVec2,
    pub(crate) limits: DVec2,
    pub(crate) agility: f64,
}

/// Where a body is on a rail, or was when it last rode.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Rider {
    rail: Text,
    pub(crate) progress: f64,
    /// Right and up.
    pub(crate) offset: DVec2,
    pub(crate) at_limit: bool,
    /// Whether it rode on the last tick, so that all this is still true.
    pub(super) is_current: bool,
    /// What is left of the velocity that it came with, beyond the ride's own: right, up and forward.
    slip: DVec3,
}

impl Rider {
    /// At the nearest point of a rail.
    pub(crate) fn at(spline: &Spline, rail: Text, position: DVec3) -> Self {
        let progress = spline.nearest(position);
        let frame = spline.frame(progress);
        let way = position - frame.position;
        Self { rail, progress, offset: DVec2::new(way.dot(frame.right), way.dot(frame.up)), ..Self::default() }
    }

    /// Takes account of where a body has ended up, when something was in its way.
    pub(super) fn correct(&mut self, missed_by: DVec3, facing: DVec3, up: DVec3) {
        if missed_by.length_squared() > 1e-12 {
            self.progress += missed_by.dot(facing);
            self.offset += DVec2::new(missed_by.dot(facing.cross(up)), missed_by.dot(up));
        }
    }
}

impl World<'_, '_> {
    /// There is no intent if the level has no such rail.
    pub(super) fn ride(&mut self, body: &Body, ride: &Ride) -> Option<Intent> {
        let (spline, dt) = (self.layout.rail(self.stage.text(ride.rail))?, self.dt);
        let mover = self.state.mover(body.actor);
        let current = mover.rider.filter(|rider| rider.is_current && rider.rail == ride.rail);
        let mut rider = current.unwrap_or_else(|| Rider::at(spline, ride.rail, body.pose.position));

        // One that is outside its limits eases back within them.
        let outside = (rider.offset.abs() - ride.limits).max(DVec2::ZERO);
        let back = outside.map(|by| (by * body.build.acceleration / 4.0).sqrt().min(ride.agility.max(RETURN)));
        let allowed = ride.limits.max(rider.offset.abs() - back * dt);
        let offset = (rider.offset + ride.stick * (ride.agility * dt)).clamp(-allowed, allowed);
        let wanted = ((offset - rider.offset) / dt).extend(ride.speed);
        if mover.is_new_to_its_drive && !body.placed {
            let frame = spline.frame(rider.progress);
            rider.slip =
                DVec3::from_array([frame.right, frame.up, frame.forward].map(|axis| axis.dot(body.velocity))) - wanted;
        }
        rider.slip = rider.slip.move_towards(DVec3::ZERO, body.build.acceleration * dt);

        rider.offset = offset + rider.slip.truncate() * dt;
        rider.progress += (ride.speed + rider.slip.z) * dt;
        rider.at_limit = (rider.offset.abs().cmpge(ride.limits - 1e-9) & ride.limits.cmpgt(DVec2::ZERO)).any();
        rider.is_current = true;
        mover.rider = Some(rider);

        let frame = spline.frame(rider.progress);
        let to = frame.position + frame.right * rider.offset.x + frame.up * rider.offset.y;
        Some(Intent::Fly { to, facing: frame.forward, up: frame.up })
    }
}
