//! Walking along a path.

use glam::{DVec2, DVec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use crate::crowd::Walker;
use crate::geometry::{lift, nearest_on_segment};
use crate::mesh::{NavMesh, PathError, PathSearch, Spot};

/// How near to the goal counts as there, in metres.
const ARRIVAL: f64 = 0.02;
/// How far a walker may swing wide of its path after a corner, in metres.
const SWING: f64 = 0.05;
/// The share of its acceleration that a walker plans to brake with. The rest is left for steering.
const BRAKING: f64 = 0.8;
/// How far from a leg of its path a walker is still beside it, in metres.
const BESIDE: f64 = 0.25;
/// How many corners a walker that was pushed back looks behind it for.
const LOOK_BACK: usize = 3;

/// What a walker on a path should do next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Steering {
    /// Aim for this level velocity.
    Go(DVec3),
    /// It is within 2 cm of the goal, and slow enough to stop there.
    Arrived,
    /// It has no path, or cannot walk straight back to it: [`PathFollower::plan`] again.
    Lost,
}

/// A path, and how far along it a walker is. The default has no path.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PathFollower {
    /// The start, the corners and the goal.
    corners: Vec<DVec3>,
    /// The corner being walked to.
    next: usize,
}

impl PathFollower {
    /// Searches for a path, as [`NavMesh::path`] does, and sets off along it. After an error it has no path.
    pub fn plan(&mut self, mesh: &NavMesh, from: DVec3, to: DVec3, search: &mut PathSearch) -> Result<(), PathError> {
        self.clear();
        self.corners.extend(mesh.corners(from, to, search)?.iter().map(|&corner| mesh.position(corner)));
        self.next = 1;
        Ok(())
    }

    /// Moves the end of the path without a search, to keep up with a moving goal. It does so, and says so, only if the
    /// new goal is walkable and can be walked to straight from the last corner.
    pub fn move_goal(&mut self, mesh: &NavMesh, goal: DVec3) -> bool {
        let [.., corner, end] = &mut self.corners[..] else { return false };
        let Some(goal) = mesh.snap(goal).map(|spot| mesh.position(spot)) else { return false };
        let is_clear = mesh.is_clear(*corner, goal);
        if is_clear {
            *end = goal;
        }
        is_clear
    }

    /// Forgets the path.
    pub fn clear(&mut self) {
        self.corners.clear();
        self.next = 0;
    }

    /// Where the path ends, on the mesh.
    pub fn goal(&self) -> Option<DVec3> {
        self.corners.last().copied()
    }

    /// The corners still ahead, ending with the goal.
    pub fn corners(&self) -> &[DVec3] {
        self.corners.get(self.next..).unwrap_or_default()
    }

    /// Metres from a position to the goal, by way of the corners ahead and measured on the ground; 0 without a path.
    pub fn distance_left(&self, position: DVec3) -> f64 {
        let ahead = || self.corners().iter().map(|corner| corner.xz());
        std::iter::once(position.xz()).chain(ahead()).zip(ahead()).fold(0.0, |sum, (from, to)| sum + from.distance(to))
    }

    /// The velocity that takes a walker along the path for the next `dt` seconds, at up to `speed`. It slows in time
    /// for sharp corners and for the goal.
    ///
    /// It reads the walker's `position`, `velocity` and `acceleration`. One that is up to 1 m off the mesh is led back.
    pub fn steer(&mut self, mesh: &NavMesh, walker: &Walker, speed: f64, dt: f64) -> Steering {
        let Some(spot) = mesh.snap(walker.position) else { return Steering::Lost };
        let Some(aim) = self.pick_corner(mesh, spot) else { return Steering::Lost };
        let way = (self.corners[self.next] - walker.position).xz();
        let acceleration = walker.acceleration.clamp(1e-3, 1e9);
        let can_stop = walker.velocity.xz().length() <= (acceleration * dt).max(0.1);
        if self.next + 1 == self.corners.len() && way.length() <= ARRIVAL && can_stop {
            return Steering::Arrived;
        }
        if !(speed > 0.0 && dt > 0.0) {
            return Steering::Go(DVec3::ZERO);
        }
        let speed = self.safe_speed(walker.position.xz(), speed, acceleration * BRAKING, dt);
        Steering::Go(lift((aim - walker.position.xz()).normalize_or_zero() * speed, 0.0))
    }

    /// Picks the furthest corner nearby that the walker can head for, and gives the point to aim at.
    fn pick_corner(&mut self, mesh: &NavMesh, spot: Spot) -> Option<DVec2> {
        let aim = |index: usize| Some((index, self.aim(mesh, spot, index)?));
        let later = self.next.saturating_add(1)..self.corners.len();
        let ahead = later.take_while(|&index| !self.is_round_the_bend(index, spot.point)).map_while(aim).last();
        let (next, aim) = ahead.or_else(|| (self.next.saturating_sub(LOOK_BACK)..=self.next).rev().find_map(aim))?;
        self.next = next;
        Some(aim)
    }

    /// Whether the wall at the corner before this one is plainly still in between, which spares a look.
    fn is_round_the_bend(&self, corner: usize, position: DVec2) -> bool {
        let [.., before, bend, after] = self.corners[..=corner] else { return false };
        let (into, out, offset) = ((bend - before).xz(), (after - bend).xz(), position - bend.xz());
        offset.dot(out) < 0.0 && out.perp_dot(offset) * into.perp_dot(out) > 0.0
    }

    /// A corner, if it is in view. From just beside the leg that leads to it, a point on that leg will also do: a leg
    /// may graze walls on both sides, and then its end is in view only from the very line.
    fn aim(&self, mesh: &NavMesh, spot: Spot, corner: usize) -> Option<DVec2> {
        let (from, to) = (*self.corners.get(corner.checked_sub(1)?)?, *self.corners.get(corner)?);
        if mesh.leads_to(spot, to) {
            return Some(to.xz());
        }
        let abreast = nearest_on_segment(from.xz(), to.xz(), spot.point);
        if abreast == from.xz() || abreast.distance(spot.point) > BESIDE {
            return None;
        }
        let mut aims = [4.0, 1.0, 0.25, 0.05].into_iter().map(|ahead| abreast.move_towards(to.xz(), ahead * BESIDE));
        aims.find(|&aim| {
            let trace = mesh.trace(spot, aim);
            trace.wall.is_none() && mesh.leads_to(trace.end, to)
        })
    }

    /// The highest speed from which every corner ahead can still be taken.
    fn safe_speed(&self, mut from: DVec2, mut speed: f64, braking: f64, dt: f64) -> f64 {
        let (ahead, mut distance) = (self.corners(), 0.0);
        for (index, corner) in ahead.iter().enumerate() {
            let way = corner.xz() - from;
            from = corner.xz();
            distance += way.length();
            if distance > speed * (speed / (2.0 * braking) + dt) {
                break;
            }
            // How much of the speed is the wrong way after the corner; all of it at the goal.
            let (wrong_way, swing) = ahead.get(index + 1).map_or((1.0, 0.0), |after| {
                let (into, out) = (way.normalize_or_zero(), (after.xz() - from).normalize_or_zero());
                (if into.dot(out) > 0.0 { into.perp_dot(out).abs().max(1e-6) } else { 1.0 }, SWING)
            });
            let room = distance + swing / (wrong_way * wrong_way);
            speed = speed.min(stopping_speed(room, braking, dt)).min((distance + swing / wrong_way) / dt);
        }
        speed
    }
}

/// The speed from which a walker stops within a distance, if it slows once a tick.
fn stopping_speed(distance: f64, braking: f64, dt: f64) -> f64 {
    let half_step = braking * dt / 2.0;
    (half_step * half_step + 2.0 * braking * distance).sqrt() - half_step
}
