//! What each drive wants of a body on this tick.

use fighttree_nav::PathError;
use fighttree_runtime::{Failure, Place, Progress, Text};
use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::route::{Way, explain};
use super::{Ride, World};
use crate::events::Event;
use crate::space::flat;
use crate::{Body, Incident};

/// Seconds after which a walker that gets nowhere gives up.
const PATIENCE: f64 = 2.0;
/// Metres that count as getting somewhere.
pub(super) const HEADWAY: f64 = 0.2;
/// Metres between two bodies at which they count as touching.
const TOUCH: f64 = 0.1;
/// The share of its acceleration that a body plans to brake or to curve with.
pub(super) const GRIP: f64 = 0.8;

/// A drive's arguments on this tick.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Order {
    MoveTo { goal: Place, speed: f64, within: f64 },
    WalkRoute { group: Text, speed: f64, looping: bool, from_nearest: bool },
    Follow { target: Place, speed: f64, keep: f64 },
    Flee { from: Place, speed: f64 },
    Orbit { around: Place, radius: f64, speed: f64 },
    Steer { velocity: DVec3 },
    Thrust { toward: Place, force: f64, turn: f64 },
    Push { force: DVec3 },
    Tumble,
    Ride(Ride),
}

/// A run of a drive, which may be waiting for a later one to end.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Drive {
    pub(crate) order: Order,
    ended: Option<Result<(), Trouble>>,
    /// The marker that `walk_route` is on its way to.
    waypoint: Option<usize>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Trouble {
    Path(PathError),
    Stuck,
    LevelChanged,
}

impl Drive {
    pub(crate) fn new(order: Order) -> Self {
        Self { order, ended: None, waypoint: None }
    }

    pub(crate) fn progress(&self) -> Result<Progress, Failure> {
        match self.ended {
            None => Ok(Progress::Running),
            Some(Ok(())) => Ok(Progress::Done),
            Some(Err(Trouble::Path(error))) => Err(explain(error)),
            Some(Err(Trouble::Stuck)) => Err("it has got nowhere for 2 s".into()),
            Some(Err(Trouble::LevelChanged)) => Err("its rail or its markers are not in the new level".into()),
        }
    }
}

/// A run of `face`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Face {
    pub(crate) place: Place,
    /// Radians a second.
    pub(crate) turn: f64,
}

/// What a drive wants.
#[derive(Clone, Copy)]
pub(super) enum Intent {
    /// This velocity, on the navigation mesh and clear of other bodies.
    Walk(DVec3),
    /// This velocity, whatever is in the way.
    Steer(DVec3),
    /// This acceleration, against drag.
    Push(DVec3),
    /// To turn this way at this rate, with this acceleration along its nose.
    Thrust {
        way: DVec3,
        turn: f64,
        force: f64,
    },
    /// To be at this point after the tick, facing this way with its head that way.
    Fly {
        to: DVec3,
        facing: DVec3,
        up: DVec3,
    },
    Tumble,
    /// Nothing: it keeps its velocity against drag.
    Coast,
    /// Nothing: it has been thrown.
    Fall,
    /// Nothing: it comes to a stop.
    Rest,
    /// It is frozen, and nothing moves it.
    Stay,
}

impl World<'_, '_> {
    pub(super) fn intent(&mut self, body: &Body, drive: &mut Drive) -> Intent {
        let own = body.pose.position;
        match drive.order {
            _ if drive.ended.is_some() => Intent::Steer(DVec3::ZERO),
            Order::MoveTo { goal, speed, within } => {
                let within = within.max(self.touching(body, goal));
                let (intent, ended) = self.walk(body, self.spot(goal), speed, within, matches!(goal, Place::Actor(_)));
                drive.ended = ended;
                intent
            }
            Order::WalkRoute { .. } => self.walk_route(body, drive),
            Order::Follow { target, speed, keep } => self.follow(body, target, speed, keep),
            Order::Flee { from, speed } => self.flee(body, self.state.position(from), speed),
            Order::Orbit { around, radius, speed } => self.orbit(body, self.spot(around), radius, speed),
            Order::Steer { velocity } => Intent::Steer(velocity),
            Order::Thrust { toward, force, turn } => {
                Intent::Thrust { way: self.state.position(toward) - own, turn, force }
            }
            Order::Push { force } => Intent::Push(force),
            Order::Tumble => Intent::Tumble,
            Order::Ride(ride) => self.ride(body, &ride).unwrap_or_else(|| {
                drive.ended = Some(Err(Trouble::LevelChanged));
                Intent::Coast
            }),
        }
    }

    /// Where a place is, with an actor that hovers taken down to its floor.
    fn spot(&self, place: Place) -> DVec3 {
        match place {
            Place::Actor(actor) => self.walker(&self.state.body(actor)).position,
            Place::Point(point) => point.into(),
        }
    }

    /// How near a body can come to a place.
    fn touching(&self, body: &Body, place: Place) -> f64 {
        let Place::Actor(actor) = place else { return 0.0 };
        let other = self.state.body(actor).build;
        if body.build.solid && other.solid { body.build.radius + other.radius + TOUCH } else { TOUCH }
    }

    /// Walks towards a goal, and says whether that has come to an end.
    fn walk(
        &mut self,
        body: &Body,
        goal: DVec3,
        speed: f64,
        within: f64,
        near_enough: bool,
    ) -> (Intent, Option<Result<(), Trouble>>) {
        let (own, dt, way) = (body.pose.position, self.dt, self.seek(body, goal, speed, near_enough));
        let mover = self.state.mover(body.actor);
        let is_held_up = mover.waiting || speed == 0.0 || matches!(way, Way::Pending);
        let seconds = mover.stalled_for(own, (speed * PATIENCE / 4.0).min(HEADWAY), is_held_up, dt);
        let ended = match way {
            Way::Arrived => Some(Ok(())),
            Way::Barred(error) => Some(Err(Trouble::Path(error))),
            _ if flat(goal - own).length() <= within && mover.route.distance_left(own) <= within => Some(Ok(())),
            _ => (seconds >= PATIENCE).then_some(Err(Trouble::Stuck)),
        };
        if matches!(ended, Some(Err(_))) {
            self.scratch.incidents.push(Incident::Thwarted(body.actor));
        }
        (way.intent(body, speed), ended)
    }

    fn walk_route(&mut self, body: &Body, drive: &mut Drive) -> Intent {
        let Order::WalkRoute { group, speed, looping, from_nearest } = drive.order else { return Intent::Coast };
        let (points, own) = (self.layout.group(self.stage.text(group)), body.pose.position);
        let nearest = || (0..points.len()).min_by(|&a, &b| points[a].distance(own).total_cmp(&points[b].distance(own)));
        let index = *drive.waypoint.get_or_insert_with(|| from_nearest.then(nearest).flatten().unwrap_or(0));
        let Some(&point) = points.get(index) else {
            drive.ended = Some(Err(Trouble::LevelChanged));
            return Intent::Steer(DVec3::ZERO);
        };
        let next = (index + 1) % points.len();
        let is_last = next == 0 && !looping;
        // It moves on to the next marker before it would start to brake for this one.
        let braking = speed * (speed / (2.0 * GRIP * body.build.acceleration) + 2.0 * self.dt);
        let (intent, ended) = self.walk(body, point, speed, if is_last { 0.0 } else { braking.clamp(0.3, 3.0) }, false);
        if !matches!(ended, Some(Ok(()))) {
            drive.ended = ended;
            return intent;
        }
        self.send(Some(body.actor), body.actor, Event::Waypoint { group, index: index as f64, point });
        (drive.ended, drive.waypoint) = (ended.filter(|_| is_last), Some(next));
        self.state.mover(body.actor).start_afresh();
        intent
    }

    fn follow(&mut self, body: &Body, target: Place, speed: f64, keep: f64) -> Intent {
        let keep = keep.max(self.touching(body, target));
        let way = self.seek(body, self.spot(target), speed, true);
        let Way::Go(wanted) = way else { return way.intent(body, speed) };
        let room = (self.route(body.actor).distance_left(body.pose.position) - keep).max(0.0);
        let (braking, dt) = (GRIP * body.build.acceleration, self.dt);
        let half_step = braking * dt / 2.0;
        let stoppable = (half_step * half_step + 2.0 * braking * room).sqrt() - half_step;
        Intent::Walk(wanted.clamp_length_max(stoppable.clamp(0.0, room / dt)))
    }
}
