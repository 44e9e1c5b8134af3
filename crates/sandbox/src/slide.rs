//! Moving one body along the level.
//!
//! A body is a capsule. It goes in steps too short for the capsule's core to cross a surface, and after each is pushed
//! back out; a step from which it cannot be is not taken. So no speed takes it into or through a wall. An upright
//! body's capsule starts a step's height above its feet, and a ray finds the floor.

use fighttree_kit::{Body, Bump, Hit, Motion};
use fighttree_level::Ground;
use glam::DVec3;

use crate::Scene;
use crate::solids::{Solid, Solids};

/// Metres by which the capsule is thinner than its body, so that a path which grazes a wall is not disturbed.
const SKIN: f64 = 0.002;
/// Metres of overlap that count as none.
const SLOP: f64 = 0.001;
/// The least radius, in metres, which an actor without a body has too.
const THINNEST: f64 = 0.02;
/// The share of its radius by which one step may take a capsule into a surface.
const BITE: f64 = 0.25;
/// A body that grinds along a wall for more steps than this in one move goes no further.
const MOST_STEPS: usize = 512;
/// How often a capsule is pushed out of the nearest surface after one step.
const PUSHES: usize = 8;
/// In m/s, beyond its speed over the ground: how fast a body rises to its hover height.
const LIFT: f64 = 4.0;
/// The share of its speed with which a tumbling body comes back from a wall.
pub(crate) const BOUNCE: f64 = 0.3;

/// A scene, with the walls that a test has added.
#[derive(Clone, Copy)]
pub(crate) struct Terrain<'a> {
    pub(crate) scene: &'a Scene,
    pub(crate) added: &'a Solids,
}

impl Terrain<'_> {
    /// Whether the endless floor at y = 0 is over or under a point. A lined rail that runs below it cuts it away.
    pub(crate) fn has_floor(self, at: DVec3) -> bool {
        let solids = &self.scene.solids;
        !matches!(self.scene.layout().level().ground, Ground::Mesh(_))
            && (!solids.has_relief || solids.cast(at.with_y(0.0), at.with_y(-1e6)).is_none())
    }

    /// Where a line first meets the level. The endless floor stops only what comes down on it.
    pub(crate) fn cast(self, from: DVec3, to: DVec3) -> Option<Hit> {
        let down = (from.y >= 0.0 && to.y < 0.0).then(|| from.lerp(to, from.y / (from.y - to.y)).with_y(0.0));
        let mut first = down.filter(|&point| self.has_floor(point)).map(|point| Hit { point, normal: DVec3::Y });
        for solids in [&self.scene.solids, self.added] {
            first = solids.cast(from, first.map_or(to, |hit| hit.point)).or(first);
        }
        first
    }

    pub(crate) fn near(self, min: DVec3, max: DVec3, found: &mut Vec<Solid>) {
        found.clear();
        self.scene.solids.near(min, max, found);
        self.added.near(min, max, found);
    }
}

/// One body on its way.
pub(crate) struct Slide<'a> {
    terrain: Terrain<'a>,
    body: &'a mut Body,
    near: &'a mut Vec<Solid>,
    radius: f64,
    /// From the body's position up to the foot of the capsule's core, and the core's length.
    core: (f64, f64),
    /// The highest step, in metres.
    step: f64,
    /// The least y of the normal of a surface that is a floor.
    level_enough: f64,
}

impl<'a> Slide<'a> {
    pub(crate) fn new(terrain: Terrain<'a>, body: &'a mut Body, near: &'a mut Vec<Solid>) -> Self {
        let (settings, height) = (terrain.scene.layout().bake_settings(), body.stature());
        let radius = (body.build.radius - SKIN).max(THINNEST);
        let core = match body.motion {
            Motion::Flying => (radius.min(height / 2.0), (height - 2.0 * radius).max(0.0)),
            _ => (settings.step + radius, (height - settings.step - 2.0 * radius).max(0.0)),
        };
        let level_enough =
            if terrain.scene.solids.has_relief { libm::cos(settings.slope.to_radians()) - 0.01 } else { 0.5 };
        Self { terrain, body, near, radius, core, step: settings.step, level_enough }
    }

    /// Moves the body by `way`, or as far as it gets, and takes from its velocity what the level stops. It took `dt`
    /// seconds, or none for a push that is not the body's own movement.
    pub(crate) fn go(mut self, mut way: DVec3, dt: f64, bumps: &mut Vec<Bump>) {
        let is_upright = self.body.motion == Motion::Upright;
        let keeps_to_floor = is_upright && self.body.grounded && self.body.build.gravity > 0.0 && way.y <= 0.0;
        if keeps_to_floor {
            way.y = 0.0;
        }
        let (foot, reach) = (self.foot(), way.length() + self.radius + SLOP);
        let climb = if keeps_to_floor { self.step } else { 0.0 };
        let around = DVec3::new(reach, reach + climb, reach);
        self.terrain.near(foot - around, foot + around + DVec3::Y * self.core.1, self.near);

        let follows_relief = keeps_to_floor && self.terrain.scene.solids.has_relief;
        let (start, mut rise) = (self.body.pose.position, (LIFT + self.body.velocity.with_y(0.0).length()) * dt);
        for _ in 0..MOST_STEPS {
            let (before, length) = (self.body.pose.position, way.length());
            let reach = length + self.radius;
            let clearance = self.nearest(reach, keeps_to_floor).map_or(reach, DVec3::length);
            let mut stride = (clearance - self.radius).max(0.0) + BITE * clearance.min(self.radius);
            if follows_relief {
                stride = stride.min(self.radius.max(0.25));
            }
            let step = way.clamp_length_max(stride);
            way = if length <= stride { DVec3::ZERO } else { way - step };
            self.body.pose.position += step;
            if clearance - step.length() < self.radius && !self.push_out(clearance, keeps_to_floor, &mut way, bumps) {
                self.body.pose.position = before;
                self.body.velocity = DVec3::Y * self.body.velocity.y.min(0.0) * f64::from(step.y >= 0.0);
                way = DVec3::ZERO;
            }
            if is_upright && (follows_relief || way == DVec3::ZERO) {
                let drop = if keeps_to_floor { self.step + (self.body.pose.position - before).length() } else { 0.0 };
                self.find_floor(start.y.max(before.y), drop, &mut rise);
            }
            if way == DVec3::ZERO {
                return;
            }
        }
        if is_upright {
            self.find_floor(start.y, 0.0, &mut rise);
        }
    }

    fn foot(&self) -> DVec3 {
        self.body.pose.position + DVec3::Y * self.core.0
    }

    /// The shortest way from the level to the core. To a body that keeps to the floor, that is nothing in its way.
    fn nearest(&self, reach: f64, keeps_to_floor: bool) -> Option<DVec3> {
        let foot = self.foot();
        let ways = self.near.iter().filter_map(|solid| solid.way_to(foot, self.core.1, reach));
        let ways = ways.filter(|way| !(keeps_to_floor && way.y > 0.0 && way.y >= self.level_enough * way.length()));
        ways.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
    }

    /// Pushes the capsule out of what it overlaps, and says whether it is then free, or no worse off than it was.
    fn push_out(
        &mut self,
        clearance_before: f64,
        keeps_to_floor: bool,
        way: &mut DVec3,
        bumps: &mut Vec<Bump>,
    ) -> bool {
        for _ in 0..PUSHES {
            let Some(out) = self.nearest(self.radius - 1e-9, keeps_to_floor) else { return true };
            let clearance = out.length();
            let (mut normal, mut depth) = (out / clearance, self.radius - clearance);
            let level = normal.with_y(0.0).length();
            if keeps_to_floor && level > 0.3 {
                (normal, depth) = (normal.with_y(0.0) / level, depth / level);
            }
            let point = self.body.centre() - normal * self.body.build.radius;
            // No further than the nearest surface is, or the push itself could cross another.
            self.body.pose.position += normal * depth.min(0.9 * clearance);
            *way -= normal * way.dot(normal).min(0.0);

            let speed = -self.body.velocity.dot(normal);
            if speed > 0.0 {
                let bounce = if self.body.motion == Motion::Tumbling { BOUNCE } else { 0.0 };
                self.body.velocity += normal * (speed * (1.0 + bounce));
                if self.body.motion != Motion::Upright || normal.y < self.level_enough {
                    bumps.push(Bump { actor: self.body.actor, other: None, point, normal: normal + 0.0, speed });
                }
            }
        }
        self.nearest((self.radius - SLOP).min(clearance_before), keeps_to_floor).is_none()
    }

    /// Sets an upright body on the floor, if it has come down to that from the height `from`, or is at most `drop`
    /// metres above it. One that hovers goes up by no more than is left of `rise`.
    fn find_floor(&mut self, from: f64, drop: f64, rise: &mut f64) {
        let (position, build) = (self.body.pose.position, self.body.build);
        let rest = self.floor(position, build.hover + drop).map(|floor| floor + build.hover);
        let rest = rest.filter(|&rest| position.y <= rest + drop && (self.body.velocity.y <= 0.0 || position.y < rest));
        self.body.grounded = rest.is_some() && self.body.velocity.y <= 0.0;
        let Some(rest) = rest else { return };
        let highest =
            if build.hover > 0.0 && !self.body.placed { (from + *rise).max(rest - build.hover) } else { rest };
        self.body.pose.position.y = rest.min(highest);
        *rise -= (self.body.pose.position.y - from).clamp(0.0, *rise);
        self.body.velocity.y = self.body.velocity.y.max(0.0);
    }

    /// The height of the floor that is at most some metres under a position, or a step over it.
    fn floor(&self, position: DVec3, depth: f64) -> Option<f64> {
        let endless = self.terrain.has_floor(position).then_some(0.0);
        let solids = &self.terrain.scene.solids;
        if !solids.has_relief {
            return endless;
        }
        let under = |aside: DVec3| {
            let hit = solids.cast(self.foot() + aside, position + aside - DVec3::Y * (depth + SLOP))?;
            (hit.normal.y >= self.level_enough).then_some(hit.point.y)
        };
        // A crack under its middle does not swallow a body that has floor under its rim.
        let rim = [DVec3::X, DVec3::NEG_X, DVec3::Z, DVec3::NEG_Z].map(|way| way * (0.7 * self.radius));
        let found = under(DVec3::ZERO).or_else(|| rim.into_iter().filter_map(under).reduce(f64::max));
        found.into_iter().chain(endless).reduce(f64::max)
    }
}
