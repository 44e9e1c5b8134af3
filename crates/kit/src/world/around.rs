//! The drives that have no goal but a place to keep away from: `flee` and `orbit`.

use std::f64::consts::{FRAC_PI_4, TAU};

use fighttree_nav::NavMesh;
use glam::DVec3;

use super::World;
use super::drives::{GRIP, HEADWAY, Intent};
use super::route::{footing, nearest_ground};
use crate::Body;
use crate::space::{flat, turned};

/// Seconds for which a point that has been picked is kept, so that a body does not dither.
const RESOLVE: f64 = 0.5;
/// Seconds that `orbit` gives to a way round a wall before it picks a point further on.
const DETOUR: f64 = 10.0;
/// How many ways out a body weighs.
const ESCAPES: u32 = 16;

/// Where the best of some walks ends: `first`, and others as long in all directions, each as far as the walls allow.
fn best_way(mesh: &NavMesh, from: DVec3, first: DVec3, worth: impl Fn(DVec3) -> f64) -> Option<DVec3> {
    let ways = (0..ESCAPES).map(|way| turned(first, TAU * f64::from(way) / f64::from(ESCAPES)));
    let ends = ways.filter_map(|way| mesh.slide(from, from + way)).map(|end| (worth(end), end));
    ends.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, end)| end)
}

impl World<'_, '_> {
    /// The point that a body has picked, while it has not got there and `is_good` holds of it and its age.
    fn aim(&mut self, body: &Body, speed: f64, is_good: impl Fn(DVec3, f64) -> bool) -> Option<DVec3> {
        let (dt, mover) = (self.dt, self.state.mover(body.actor));
        let braking = speed * (speed / (2.0 * GRIP * body.build.acceleration) + dt);
        let (point, seconds) = mover.aim.take()?;
        let is_there = seconds >= RESOLVE && mover.route.distance_left(body.pose.position) <= braking;
        if is_there || !is_good(point, seconds) {
            mover.route.clear();
            return None;
        }
        mover.aim = Some((point, seconds + dt));
        Some(point)
    }

    fn make_for(&mut self, body: &Body, point: Option<DVec3>, speed: f64) -> Intent {
        let Some(point) = point else { return Intent::Walk(DVec3::ZERO) };
        self.state.mover(body.actor).aim.get_or_insert((point, 0.0));
        self.seek(body, point, speed, true).intent(body, speed)
    }

    pub(super) fn flee(&mut self, body: &Body, threat: DVec3, speed: f64) -> Intent {
        let aim = self.aim(body, speed, |_, seconds| seconds < RESOLVE).or_else(|| self.way_out(body, threat, speed));
        self.make_for(body, aim, speed)
    }

    fn way_out(&self, body: &Body, threat: DVec3, speed: f64) -> Option<DVec3> {
        let mesh = self.navigator.mesh(body.build.radius);
        let own = footing(self.layout, mesh, self.walker(body).position);
        let (away, gap) = (flat(own - threat).normalize_or(body.pose.heading()), flat(own - threat).length());
        let (look, going) = ((2.0 * speed).max(6.0), flat(body.velocity).normalize_or_zero());
        let worth = |end: DVec3| {
            let way = flat(end - own);
            let share = flat(threat - own).dot(way) / way.length_squared().max(1e-9);
            let risk = gap - flat(own + way * share.clamp(0.0, 1.0) - threat).length();
            // Keeping on as it goes counts for a little, which settles a choice between two ways out.
            flat(end - threat).length() - 2.0 * risk + 0.1 * way.dot(going)
        };
        best_way(mesh, own, away * look, worth).or_else(|| nearest_ground(self.layout, mesh, own))
    }

    pub(super) fn orbit(&mut self, body: &Body, centre: DVec3, radius: f64, speed: f64) -> Intent {
        let sense = if self.state.mover(body.actor).has_turned_back { -1.0 } else { 1.0 };
        let intent = self.circle(body, centre, radius, sense * speed);
        let enough = HEADWAY.min(speed.abs() * RESOLVE / 4.0).min(radius / 4.0);
        let patience = RESOLVE + 2.0 * (2.0 * enough / body.build.acceleration).sqrt();
        let mover = self.state.mover(body.actor);
        if let Intent::Walk(wanted) = intent
            && mover.stalled_for(body.pose.position, enough, enough == 0.0, self.dt) >= patience
        {
            let has_turned_back = !mover.has_turned_back;
            mover.start_afresh();
            mover.has_turned_back = has_turned_back;
            let aim = self.way_back(body, centre, radius, wanted.normalize_or_zero());
            return self.make_for(body, aim, speed.abs());
        }
        intent
    }

    /// A point well away from where a body is stuck, not in the way that is `barred`, and near its circle.
    fn way_back(&self, body: &Body, centre: DVec3, radius: f64, barred: DVec3) -> Option<DVec3> {
        let mesh = self.navigator.mesh(body.build.radius);
        let own = footing(self.layout, mesh, self.walker(body).position);
        let worth = |end: DVec3| {
            let way = flat(end - own);
            way.length() - 2.0 * way.dot(barred).max(0.0) - 0.5 * (flat(end - centre).length() - radius).abs()
        };
        best_way(mesh, own, body.pose.heading() * radius.clamp(1.0, 6.0), worth)
    }

    fn circle(&mut self, body: &Body, centre: DVec3, radius: f64, speed: f64) -> Intent {
        let (sense, speed) = (speed.signum(), speed.abs());
        let is_on_circle = |point: DVec3| (flat(point - centre).length() - radius).abs() <= (0.3 * radius).max(1.0);
        let is_good = |point, seconds| seconds < if is_on_circle(point) { DETOUR } else { RESOLVE };
        if let Some(aim) = self.aim(body, speed, is_good) {
            return self.make_for(body, Some(aim), speed);
        }

        let mesh = self.navigator.mesh(body.build.radius);
        let own = footing(self.layout, mesh, self.walker(body).position);
        let (out, gap) = (flat(own - centre).normalize_or(body.pose.heading()), flat(own - centre).length());
        let (braking, error) = (GRIP * body.build.acceleration, radius - gap);
        let radial = (3.0 * error.abs()).min((braking * error.abs()).sqrt()).min(speed).copysign(error);
        let round = (speed * speed - radial * radial).max(0.0).sqrt().min((braking * radius).sqrt());
        // Half a tick's turn inwards keeps a chord's end on the circle.
        let inwards = (round * self.dt / (2.0 * gap.max(0.1))).min(FRAC_PI_4);
        let wanted = out * radial + turned(out, sense * (TAU / 4.0 + inwards)) * round;

        let ahead = own + wanted.normalize_or_zero() * (0.5 + speed * speed / braking).min(radius.max(0.5));
        if mesh.slide(own, ahead).is_some_and(|end| flat(end - ahead).length() < 0.01) {
            return Intent::Walk(wanted);
        }
        let on_circle = |eighths: u32| centre + turned(out, sense * FRAC_PI_4 * f64::from(eighths)) * radius;
        let mut points = (1..8).map(|eighths| footing(self.layout, mesh, on_circle(eighths)));
        let aim = points.find(|&point| mesh.walkable(point) && mesh.reachable(own, point));
        let nearest = || nearest_ground(self.layout, mesh, on_circle(1));
        let is_in_reach = |&point: &DVec3| mesh.island(own).is_none() || mesh.reachable(own, point);
        let aim = aim.or_else(|| nearest().filter(is_in_reach)).or_else(|| mesh.slide(own, on_circle(1)));
        self.make_for(body, aim, speed)
    }
}
