//! From what drives want to where bodies are. Every drive starts from the body's own pose and velocity, which is why a
//! hand-over has no seam.

use std::f64::consts::FRAC_PI_2;

use fighttree_nav::Walker;
use fighttree_runtime::{Actor, Ticket};
use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::drives::Intent;
use super::route::Route;
use super::{Order, Rider, Strike, World};
use crate::events::Event;
use crate::space::{TOP_SPEED, TOP_SPIN, flat, turned, within_world};
use crate::table::Run;
use crate::{Body, Motion};

/// Per second, on the spin of an upright body.
const SPIN_DRAG: f64 = 2.1;
/// In radians a second: a body that spins faster cannot turn itself.
const DIZZY: f64 = FRAC_PI_2;
/// In m/s: the way that a slower body goes is no way to face.
const CRAWL: f64 = 0.05;
/// In m/s: a softer contact is no `Bumped`.
const BUMP: f64 = 0.5;
/// Ticks for which a contact is remembered, so that one which flickers is still one.
const CONTACT_TICKS: u8 = 6;

/// What step 5 remembers of a body from tick to tick.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Mover {
    /// The drive that had it on the last tick.
    driver: Option<Ticket>,
    pub(super) is_new_to_its_drive: bool,
    pub(crate) route: Route,
    /// Where it last got somewhere, and the seconds since.
    headway: Option<(DVec3, f64)>,
    /// Other bodies held it up on the last tick.
    pub(super) waiting: bool,
    /// The point that `flee` or `orbit` has picked, and the seconds since.
    pub(super) aim: Option<(DVec3, f64)>,
    /// `orbit` has found its way barred, and goes the other way round.
    pub(super) has_turned_back: bool,
    pub(crate) rider: Option<Rider>,
    /// A force or an impulse moved it last, so with no drive it drifts on. Otherwise it comes to a stop.
    pub(super) coasting: bool,
    /// While it is in the air from a `throw`.
    pub(super) flight: Option<Strike>,
    contacts: Vec<Contact>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Contact {
    other: Option<Actor>,
    normal: DVec3,
    ticks_left: u8,
}

impl Mover {
    /// Forgets what it had worked out from where it was.
    pub(super) fn start_afresh(&mut self) {
        self.route.clear();
        (self.headway, self.aim, self.waiting, self.has_turned_back) = (None, None, false, false);
        if let Some(rider) = &mut self.rider {
            rider.is_current = false;
        }
    }

    /// Lets a tick pass, and gives the seconds since it last got `enough` metres further or had an excuse not to.
    pub(super) fn stalled_for(&mut self, position: DVec3, enough: f64, has_excuse: bool, dt: f64) -> f64 {
        let (since, seconds) = self.headway.get_or_insert((position, 0.0));
        *seconds += dt;
        if has_excuse || flat(position - *since).length() > enough {
            (*since, *seconds) = (position, 0.0);
        }
        *seconds
    }
}

impl World<'_, '_> {
    pub(super) fn move_bodies(&mut self) {
        self.scratch.moving.clear();
        self.scratch.intents.clear();
        for place in 0..self.state.movers.len() {
            let mut body = self.state.body(self.state.movers.actor(place));
            if let Some(intent) = self.decide(&body) {
                self.accelerate(&mut body, intent);
                self.scratch.moving.push(body);
                self.scratch.intents.push(intent);
            }
        }
        if self.scratch.moving.is_empty() {
            return;
        }
        self.avoid();

        let (mut moving, mut bumps) =
            (std::mem::take(&mut self.scratch.moving), std::mem::take(&mut self.scratch.bumps));
        for (body, &intent) in moving.iter_mut().zip(&self.scratch.intents) {
            body.velocity = body.velocity.clamp_length_max(TOP_SPEED);
            self.turn(body, intent);
        }
        self.host.move_bodies(&mut moving, self.dt, &mut bumps);
        for (place, body) in moving.iter().enumerate() {
            self.accept(body, self.scratch.intents[place]);
        }
        for bump in bumps.drain(..) {
            let Some(mover) = self.state.movers.get_mut(bump.actor) else { continue };
            let contact = Contact { other: bump.other, normal: bump.normal, ticks_left: CONTACT_TICKS };
            let is_same = |known: &&mut Contact| known.other == bump.other && known.normal.dot(bump.normal) > 0.7;
            if let Some(known) = mover.contacts.iter_mut().find(is_same) {
                *known = contact;
            } else if bump.speed >= BUMP {
                mover.contacts.push(contact);
                let event =
                    Event::Bumped { other: bump.other, speed: bump.speed, point: bump.point, normal: bump.normal };
                self.send(bump.other, bump.actor, event);
            }
        }
        (self.scratch.moving, self.scratch.bumps) = (moving, bumps);
    }

    /// What the drive that owns a body wants of it. There is nothing for a body that the host need not move.
    fn decide(&mut self, body: &Body) -> Option<Intent> {
        let (actor, state) = (body.actor, &mut *self.state);
        if state.carried.has(actor) {
            return None;
        }
        if state.frozen.has(actor) {
            return Some(Intent::Stay);
        }
        let drive = state.drives.latest_mut(actor).map(|(ticket, drive)| (ticket, *drive));
        let mover = state.movers.get_mut(actor)?;
        let (driver, order) = (drive.map(|(ticket, _)| ticket), drive.map(|(_, drive)| drive.order));
        mover.is_new_to_its_drive = std::mem::replace(&mut mover.driver, driver) != driver;
        if mover.is_new_to_its_drive {
            // From one ride to the next it keeps its place, even where the rail crosses itself.
            let rider = mover.rider.filter(|_| matches!(order, Some(Order::Ride(_))));
            mover.start_afresh();
            mover.rider = rider.or(mover.rider);
        }
        if mover.flight.is_some() && !matches!(order, Some(Order::Tumble)) {
            mover.start_afresh();
            return Some(Intent::Fall);
        }
        let Some((ticket, mut drive)) = drive else {
            let is_still = body.velocity == DVec3::ZERO && body.spin == DVec3::ZERO;
            mover.coasting &= body.velocity.length() > 1e-3;
            return match mover.coasting {
                true => Some(Intent::Coast),
                false if body.build.is_tangible() || !is_still => Some(Intent::Rest),
                false => state.faces.latest(actor).map(|_| Intent::Rest),
            };
        };
        let intent = self.intent(body, &mut drive);
        self.state.drives.set(Run { actor, ticket }, drive);
        self.state.mover(actor).coasting =
            matches!(intent, Intent::Push(_) | Intent::Thrust { .. } | Intent::Fly { .. });
        Some(intent)
    }

    /// Sets the velocity with which a body starts its move, but for the level part of a walker's, which is left to
    /// [`avoid`](Self::avoid).
    fn accelerate(&self, body: &mut Body, intent: Intent) {
        let (build, dt) = (body.build, self.dt);
        // An actor with no body stays at its height unless a drive walks it.
        let floats =
            build.gravity == 0.0 || !(build.is_tangible() || matches!(intent, Intent::Walk(_) | Intent::Steer(_)));
        let is_tumbling = std::mem::replace(&mut body.motion, Motion::Upright) == Motion::Tumbling;
        let (mut level, mut rise) = (flat(body.velocity), body.velocity.y);
        let most = build.acceleration * dt;
        let mut force = None;
        match intent {
            Intent::Walk(_) | Intent::Fall => {}
            Intent::Steer(wanted) => level = level.move_towards(wanted, most),
            Intent::Rest if body.grounded || floats => level = level.move_towards(DVec3::ZERO, most),
            Intent::Rest => {}
            Intent::Coast => force = Some(DVec3::ZERO),
            Intent::Push(push) => force = Some(push),
            Intent::Thrust { force: thrust, .. } => force = Some(body.pose.heading() * thrust),
            Intent::Fly { to, .. } => {
                (body.velocity, body.motion) = ((to - body.pose.position) / dt, Motion::Flying);
                return;
            }
            Intent::Tumble => {
                (body.motion, body.grounded) = (Motion::Tumbling, body.grounded && is_tumbling);
                return;
            }
            Intent::Stay => {
                (body.velocity, body.motion, body.build.mass) = (DVec3::ZERO, Motion::Flying, f64::from(f32::MAX));
                return;
            }
        }
        if let Some(force) = force.or((floats && matches!(intent, Intent::Fall)).then_some(DVec3::ZERO)) {
            let kept = 1.0 / (1.0 + build.drag * dt);
            level = (level + flat(force) * dt) * kept;
            rise = (rise + force.y * dt) * if floats { kept } else { 1.0 };
        } else if floats {
            rise -= rise.clamp(-most, most);
        }
        if floats {
            body.build.gravity = 0.0;
        }
        body.velocity = level.with_y(rise - body.build.gravity * dt);
    }

    /// Gives each walker the velocity nearest to the one it wants that keeps it on its mesh and clear of other bodies.
    fn avoid(&mut self) {
        if !self.scratch.intents.iter().any(|intent| matches!(intent, Intent::Walk(_))) {
            return;
        }
        // The edge of the mesh may stop a walker short. One that physics has left beyond it comes back in its own time.
        let (navigator, dt) = (self.navigator, self.dt);
        let eased = |walker: &Walker, velocity: DVec3| {
            let gentle = walker.velocity.move_towards(velocity, walker.acceleration * dt);
            let is_sudden = gentle.distance_squared(velocity) > 1e-12;
            if is_sudden && !navigator.mesh(walker.radius).walkable(walker.position) { gentle } else { velocity }
        };
        self.scratch.walkers.clear();
        self.scratch.walking.clear();
        for place in 0..self.scratch.moving.len() {
            let body = self.scratch.moving[place];
            let mut walker = self.walker(&body);
            if let Intent::Walk(wanted) = self.scratch.intents[place] {
                walker = Walker { wanted, avoids: true, ..walker };
            }
            if body.build.solid {
                self.scratch.walkers.push(walker);
                self.scratch.walking.push(place);
            } else if walker.avoids {
                let alone = self.scratch.crowd.step(self.navigator, &[walker], self.dt)[0];
                self.scratch.moving[place].velocity = eased(&walker, alone.velocity).with_y(body.velocity.y);
            }
        }
        let scratch = &mut *self.scratch;
        let strides = scratch.crowd.step(self.navigator, &scratch.walkers, self.dt);
        for ((stride, walker), &place) in strides.iter().zip(&scratch.walkers).zip(&scratch.walking) {
            if walker.avoids {
                let body = &mut scratch.moving[place];
                body.velocity = eased(walker, stride.velocity).with_y(body.velocity.y);
                self.state.mover(body.actor).waiting = stride.waiting;
            }
        }
    }

    fn turn(&self, body: &mut Body, intent: Intent) {
        if matches!(intent, Intent::Tumble | Intent::Stay) {
            return;
        }
        let (pose, dt, mut rate) = (&mut body.pose, self.dt, body.build.turn);
        if body.spin != DVec3::ZERO {
            (pose.facing, pose.up) =
                (turned(pose.facing, body.spin.y * dt).normalize(), turned(pose.up, body.spin.y * dt));
            body.spin /= 1.0 + SPIN_DRAG * dt;
            body.spin = if body.spin.length() < 0.01 { DVec3::ZERO } else { body.spin };
        }
        let (mut way, mut up) = (DVec3::ZERO, DVec3::Y);
        match (self.state.faces.latest(body.actor), intent) {
            _ if body.spin.y.abs() > DIZZY => {}
            (Some(face), _) => (way, rate) = (self.state.position(face.place) - pose.position, face.turn),
            (_, Intent::Thrust { way: toward, turn, .. }) => (way, rate) = (toward, turn),
            (_, Intent::Fly { facing, up: head, .. }) => (way, up) = (facing, head),
            (_, Intent::Steer(wanted)) => way = wanted,
            (_, Intent::Walk(wanted) | Intent::Push(wanted)) if wanted != DVec3::ZERO => {
                way = Some(flat(body.velocity)).filter(|going| going.length() > CRAWL).unwrap_or_default();
            }
            _ => {}
        }
        let facing = if up == DVec3::Y { flat(way).normalize_or(pose.heading()) } else { way };
        if pose.up != DVec3::Y {
            rate = rate.max(body.build.turn);
        }
        let is_put_on_a_rail = body.placed && matches!(intent, Intent::Fly { .. });
        pose.turn_to(facing, up, if is_put_on_a_rail { f64::INFINITY } else { rate * dt });
    }

    /// Keeps what the host has made of a body.
    fn accept(&mut self, moved: &Body, intent: Intent) {
        let Some(body) = self.state.bodies.get_mut(moved.actor) else { return };
        let is_sound = [moved.pose.position, moved.pose.facing, moved.pose.up, moved.velocity, moved.spin]
            .iter()
            .all(|v| v.is_finite());
        if !is_sound || matches!(intent, Intent::Stay) {
            return;
        }
        *body = Body { build: body.build, placed: false, ..*moved };
        body.pose.position = within_world(body.pose.position);
        (body.velocity, body.spin) = (body.velocity.clamp_length_max(TOP_SPEED), body.spin.clamp_length_max(TOP_SPIN));
        let Some(mover) = self.state.movers.get_mut(moved.actor) else { return };
        if let (Intent::Fly { to, facing, up }, Some(rider)) = (intent, &mut mover.rider) {
            rider.correct(body.pose.position - to, facing, up);
        }
        mover.contacts.retain_mut(|contact| {
            contact.ticks_left = contact.ticks_left.saturating_sub(1);
            contact.ticks_left > 0
        });
    }
}
