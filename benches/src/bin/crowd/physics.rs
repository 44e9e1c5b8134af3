//! The peer: Rapier alone, with a capsule for each of the crowd's bodies.

use fighttree_level::Floorplan;
use glam::{DVec3, Vec3Swizzles, dvec3};
use rapier3d_f64::prelude::{ColliderBuilder, PhysicsWorld, RigidBodyBuilder, RigidBodyHandle};

/// The defaults of `body`.
const RADIUS: f64 = 0.4;
const HEIGHT: f64 = 1.8;
const MASS: f64 = 70.0;
/// In m/s: how fast a capsule that has been held up may catch up.
const TOP_SPEED: f64 = 8.0;

/// Upright dynamic capsules on a floor, under gravity, with Rapier's default settings.
pub(crate) struct Physics {
    world: PhysicsWorld,
    bodies: Vec<RigidBodyHandle>,
}

impl Physics {
    pub(crate) fn new(plan: &Floorplan, positions: &[DVec3]) -> Self {
        let mut world = PhysicsWorld::new();
        let mut add_box = |min: DVec3, max: DVec3| {
            let half = (max - min) / 2.0;
            world.insert_collider(ColliderBuilder::cuboid(half.x, half.y, half.z).translation(min + half), None);
        };
        add_box(DVec3::NEG_Y, dvec3(plan.columns as f64, 0.0, plan.rows as f64));
        for [left, top, right, bottom] in rectangles(plan).into_iter().map(|sides| sides.map(|side| side as f64)) {
            add_box(dvec3(left, 0.0, top), dvec3(right, 2.0 * HEIGHT, bottom));
        }
        let capsule = |&position: &DVec3| {
            let body = RigidBodyBuilder::dynamic().translation(position.with_y(HEIGHT / 2.0)).lock_rotations();
            world.insert(body, ColliderBuilder::capsule_y(HEIGHT / 2.0 - RADIUS, RADIUS).mass(MASS).friction(0.0)).0
        };
        let bodies = positions.iter().map(capsule).collect();
        Self { world, bodies }
    }

    /// Gives each capsule the velocity that takes it to its goal in one step.
    pub(crate) fn aim(&mut self, goals: &[DVec3]) {
        let dt = self.world.integration_parameters.dt;
        for (&handle, &goal) in self.bodies.iter().zip(goals) {
            let body = &mut self.world.bodies[handle];
            let level = ((goal - body.translation()).with_y(0.0) / dt).clamp_length_max(TOP_SPEED);
            body.set_linvel(level.with_y(body.linvel().y), true);
        }
    }

    pub(crate) fn step(&mut self) {
        self.world.step();
    }

    /// The most metres by which a capsule is from its goal, as seen from above.
    pub(crate) fn furthest_from(&self, goals: &[DVec3]) -> f64 {
        let gap = |(&handle, goal): (&RigidBodyHandle, &DVec3)| {
            self.world.bodies[handle].translation().xz().distance(goal.xz())
        };
        self.bodies.iter().zip(goals).map(gap).fold(0.0, f64::max)
    }
}

/// The solid tiles, merged greedily: left, top, right and bottom.
fn rectangles(plan: &Floorplan) -> Vec<[usize; 4]> {
    let mut rows: Vec<_> = plan.solid.chunks(plan.columns).map(<[bool]>::to_vec).collect();
    let mut rectangles = Vec::new();
    for top in 0..rows.len() {
        while let Some(left) = rows[top].iter().position(|&solid| solid) {
            let right = left + rows[top][left..].iter().take_while(|&&solid| solid).count();
            let bottom = top + rows[top..].iter().take_while(|row| !row[left..right].contains(&false)).count();
            rows[top..bottom].iter_mut().for_each(|row| row[left..right].fill(false));
            rectangles.push([left, top, right, bottom]);
        }
    }
    rectangles
}
