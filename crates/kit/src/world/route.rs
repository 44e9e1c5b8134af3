//! Getting to a goal by a path, and the queue in which path searches wait.

use fighttree_nav::{NavMesh, PathError, PathFollower, Steering, Walker};
use fighttree_runtime::{Actor, Failure};
use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::World;
use super::drives::Intent;
use crate::space::flat;
use crate::{Body, Layout};

/// What searches may cost on one tick, in polygons: this much, and some more for each body that moves.
const BUDGET: u32 = 4000;
const BUDGET_PER_MOVER: u32 = 8;
/// Seconds between the searches that a moving goal causes, and between tries at a goal out of reach.
const REST: f64 = 0.4;
/// Metres under the lowest point of a level of triangles at which a body has fallen out of it.
const ABYSS: f64 = 2.0;

/// The path of whichever drive has a body.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Route {
    follower: PathFollower,
    /// The goal as the drive last gave it, and as it lies on the mesh.
    goal: Option<(DVec3, DVec3)>,
    /// The path does not lead to that goal.
    is_stale: bool,
    is_queued: bool,
    /// Seconds until a stale path may be searched for again.
    rest: f64,
    trouble: Option<PathError>,
}

impl Route {
    pub(crate) fn corners(&self) -> &[DVec3] {
        self.follower.corners()
    }

    /// Forgets the path, but keeps its place in the queue.
    pub(super) fn clear(&mut self) {
        self.follower.clear();
        (self.goal, self.is_stale, self.rest, self.trouble) = (None, false, 0.0, None);
    }

    /// Metres to the goal as it was given, by the path as far as there is one.
    pub(super) fn distance_left(&self, from: DVec3) -> f64 {
        match (self.goal, self.follower.goal()) {
            (Some((given, _)), Some(end)) => self.follower.distance_left(from) + flat(given - end).length(),
            _ => f64::INFINITY,
        }
    }
}

/// How a walker stands with its goal.
#[derive(Clone, Copy)]
pub(super) enum Way {
    /// It wants this velocity.
    Go(DVec3),
    /// Its search is in the queue.
    Pending,
    Arrived,
    Barred(PathError),
}

impl Way {
    /// A body that waits for its path carries on as it was.
    pub(super) fn intent(self, body: &Body, speed: f64) -> Intent {
        Intent::Walk(match self {
            Self::Go(wanted) => wanted,
            Self::Pending => flat(body.velocity).clamp_length_max(speed),
            Self::Arrived | Self::Barred(_) => DVec3::ZERO,
        })
    }
}

pub(crate) fn explain(error: PathError) -> Failure {
    Failure::from(match error {
        PathError::StartOffMesh => "the start is off the navigation mesh",
        PathError::GoalOffMesh => "the goal is off the navigation mesh",
        PathError::NoPath => "no path leads to the goal",
    })
}

/// The point on the floor under one that is in the air.
pub(crate) fn footing(layout: &Layout, mesh: &NavMesh, point: DVec3) -> DVec3 {
    if !layout.has_storeys() || mesh.island(point).is_some() {
        return point;
    }
    point.with_y(mesh.floor_height(point).unwrap_or(point.y))
}

/// The nearest point of the mesh, unless this one has fallen out of the level. No walk leads back from there, and to
/// look for one on every tick would weigh the whole mesh.
pub(super) fn nearest_ground(layout: &Layout, mesh: &NavMesh, point: DVec3) -> Option<DVec3> {
    let has_fallen = layout.has_storeys() && layout.bounds().is_some_and(|(min, _)| point.y < min.y - ABYSS);
    if has_fallen { None } else { mesh.nearest_walkable(point) }
}

/// An end of a path, if it is near enough to the mesh. A wide body cannot come within 1 m of a point beside a wall, so
/// for it the nearest point is near enough from further off.
pub(crate) fn near_mesh(layout: &Layout, mesh: &NavMesh, point: DVec3, radius: f64) -> Option<DVec3> {
    if mesh.island(point).is_some() {
        return Some(point);
    }
    let reach = 1.5 * radius;
    let nearest = (reach > 1.0).then(|| nearest_ground(layout, mesh, point)).flatten();
    nearest.filter(|nearest| flat(*nearest - point).length() <= reach)
}

impl World<'_, '_> {
    /// A body as paths and avoidance see it.
    pub(super) fn walker(&self, body: &Body) -> Walker {
        let build = &body.build;
        Walker {
            position: body.pose.position - DVec3::Y * build.hover,
            velocity: flat(body.velocity),
            wanted: DVec3::ZERO,
            radius: build.radius,
            height: build.height + build.hover,
            acceleration: build.acceleration,
            priority: 0,
            avoids: false,
        }
    }

    /// The same, on the floor even while it is in the air.
    fn on_floor(&self, body: &Body) -> Walker {
        let mut walker = self.walker(body);
        if !body.grounded {
            walker.position = footing(self.layout, self.navigator.mesh(walker.radius), walker.position);
        }
        walker
    }

    /// Serves the searches that have waited, in order, while this tick's budget lasts. Each runs whole.
    pub(super) fn serve_searches(&mut self) {
        self.search_budget = BUDGET + BUDGET_PER_MOVER * self.state.movers.len() as u32;
        while self.search_budget > 0
            && let Some(actor) = self.state.searches.pop_front()
        {
            if let Some(mover) = self.state.movers.get_mut(actor) {
                mover.route.is_queued = false;
                self.search(&self.state.body(actor));
            }
        }
    }

    fn search(&mut self, body: &Body) {
        let (from, mesh) = (self.on_floor(body).position, self.navigator.mesh(body.build.radius));
        let route = &mut self.state.mover(body.actor).route;
        let Some((_, goal)) = route.goal.filter(|_| route.is_stale) else { return };
        route.trouble = route.follower.plan(mesh, from, goal, &mut self.scratch.search).err();
        (route.is_stale, route.rest) = (route.trouble.is_some(), REST);
        self.search_budget = self.search_budget.saturating_sub(self.scratch.search.work());
    }

    /// Searches now if nobody is waiting and the budget allows, or else joins the queue.
    fn ask_for_search(&mut self, body: &Body) {
        let is_free = self.search_budget > 0 && self.state.searches.is_empty();
        let route = self.route(body.actor);
        route.is_stale = true;
        if is_free {
            self.search(body);
        } else if !std::mem::replace(&mut route.is_queued, true) {
            self.state.searches.push_back(body.actor);
        }
    }

    pub(super) fn route(&mut self, actor: Actor) -> &mut Route {
        &mut self.state.mover(actor).route
    }

    /// Takes a body a tick's way towards a goal, which may move. With `near_enough`, a goal off the mesh stands for the
    /// nearest point on it.
    pub(super) fn seek(&mut self, body: &Body, goal: DVec3, speed: f64, near_enough: bool) -> Way {
        let (layout, mesh, dt) = (self.layout, self.navigator.mesh(body.build.radius), self.dt);
        let (walker, route) = (self.on_floor(body), self.route(body.actor));
        route.rest = (route.rest - dt).max(0.0);
        if route.goal.is_none_or(|(given, _)| given != goal) {
            let point = footing(layout, mesh, goal);
            let on_mesh = near_mesh(layout, mesh, point, if near_enough { f64::INFINITY } else { walker.radius });
            let Some(on_mesh) = on_mesh else { return Way::Barred(PathError::GoalOffMesh) };
            route.goal = Some((goal, on_mesh));
            route.is_stale = !route.follower.move_goal(mesh, on_mesh);
        }

        let mut steering = route.follower.steer(mesh, &walker, speed, dt);
        if steering == Steering::Lost && mesh.island(walker.position).is_none() {
            let Some(back) = nearest_ground(layout, mesh, walker.position) else {
                return Way::Barred(PathError::StartOffMesh);
            };
            return Way::Go(flat(back - walker.position).normalize_or_zero() * speed);
        }
        let is_due = match steering {
            Steering::Lost => route.trouble.is_none() || route.rest == 0.0,
            Steering::Arrived => route.is_stale,
            Steering::Go(_) => route.is_stale && route.rest == 0.0,
        };
        if is_due {
            self.ask_for_search(body);
            steering = self.route(body.actor).follower.steer(mesh, &walker, speed, dt);
        }
        let route = self.route(body.actor);
        match (steering, route.trouble) {
            (Steering::Go(wanted), _) => Way::Go(wanted),
            (Steering::Arrived, _) if !route.is_stale => Way::Arrived,
            (_, Some(trouble @ (PathError::GoalOffMesh | PathError::NoPath))) => Way::Barred(trouble),
            _ => Way::Pending,
        }
    }
}
