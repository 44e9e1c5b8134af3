//! Free bodies, on Rapier's solver.
//!
//! Each step is given a new world of one box and the pieces around it. That costs little while few bodies tumble, and
//! leaves Rapier no state that a snapshot would have to hold.

use fighttree_kit::{Body, Bump};
use glam::{DQuat, DVec3};
use rapier3d_f64::math::Pose;
use rapier3d_f64::prelude::{ColliderBuilder, PhysicsWorld, RigidBodyBuilder};

use crate::slide::{BOUNCE, Slide, Terrain};
use crate::solids::{Solid, lift};

const FRICTION: f64 = 0.7;
/// Per second.
const SPIN_DRAG: f64 = 0.2;
/// In m/s, and radians a second: a body on the floor that is slower on two ticks running has come to rest.
const REST: f64 = 0.05;
/// Metres between a body and a surface at which they touch.
const TOUCH: f64 = 0.02;
/// The least that half a side of a box measures, in metres.
const SMALLEST: f64 = 0.02;
/// Half the thickness of a wall's face, in metres.
const FACE: f64 = 0.001;

pub(crate) fn tumble(terrain: Terrain, body: &mut Body, dt: f64, near: &mut Vec<Solid>, bumps: &mut Vec<Bump>) {
    if body.grounded && body.velocity == DVec3::ZERO && body.spin == DVec3::ZERO {
        return;
    }
    let (before, centre, half) = (*body, body.centre(), body.build.half_size().max(DVec3::splat(SMALLEST)));
    let reach = half.length() + (body.velocity.length() + body.build.gravity * dt) * dt + TOUCH;

    // The world's origin is the body's centre.
    let mut world = PhysicsWorld::new();
    world.gravity = DVec3::NEG_Y * body.build.gravity;
    world.integration_parameters.dt = dt;
    world.integration_parameters.normalized_max_linear_velocity = f64::MAX;
    terrain.near(centre - reach, centre + reach, near);
    let floor = (centre.y < reach && terrain.has_floor(centre)).then(|| {
        ColliderBuilder::cuboid(2.0 * reach, reach, 2.0 * reach).translation(DVec3::NEG_Y * (centre.y.max(0.0) + reach))
    });
    for piece in near.iter().map(|solid| collider(solid, centre, reach)).chain(floor) {
        world.insert_collider(piece.friction(FRICTION).restitution(BOUNCE), None);
    }
    let rigid = RigidBodyBuilder::dynamic()
        .pose(Pose::from_rotation(body.pose.rotation()))
        .linvel(body.velocity)
        .angvel(body.spin)
        .angular_damping(SPIN_DRAG);
    let shape = ColliderBuilder::cuboid(half.x, half.y, half.z).mass(1.0).friction(FRICTION).restitution(BOUNCE);
    let (handle, own) = world.insert(rigid, shape);
    world.step();

    let rigid = &world.bodies[handle];
    (body.velocity, body.spin, body.grounded) = (rigid.linvel(), rigid.angvel(), false);
    body.pose.set_rotation(rigid.rotation().normalize());
    for pair in world.contact_pairs_with(own) {
        for manifold in
            pair.manifolds().iter().filter(|manifold| manifold.points.iter().any(|point| point.dist < TOUCH))
        {
            let normal = manifold.data.normal * if pair.collider1 == own { -1.0 } else { 1.0 };
            body.grounded |= normal.y > 0.5;
            bumps.push(bump(&before, normal));
        }
    }

    // The solver turns the body and says where it is to go. Sliding it there keeps it out of walls at any speed.
    let mut goal = centre + rigid.translation() - DVec3::Y * (body.stature() / 2.0);
    if goal.y < 0.0 && terrain.has_floor(goal) {
        goal.y = 0.0;
    }
    Slide::new(terrain, body, near).go(goal - before.pose.position, dt, bumps);

    let is_slow = |body: &Body| body.grounded && body.velocity.length() < REST && body.spin.length() < REST;
    if is_slow(&before) && is_slow(body) {
        (body.velocity, body.spin) = (DVec3::ZERO, DVec3::ZERO);
    }
}

fn bump(body: &Body, normal: DVec3) -> Bump {
    let extent = DVec3::new(body.build.radius, body.stature() / 2.0, body.build.radius);
    let (point, speed) = (body.centre() - normal * extent, -body.velocity.dot(normal));
    Bump { actor: body.actor, other: None, point, normal: normal + 0.0, speed }
}

/// A piece of the level, as far as it matters within some metres of the origin.
fn collider(solid: &Solid, origin: DVec3, reach: f64) -> ColliderBuilder {
    match *solid {
        Solid::Wall(a, b) => {
            let rotation = DQuat::from_rotation_y(libm::atan2(b.x - a.x, b.y - a.y));
            let pose = Pose::from_parts(lift(a.midpoint(b), origin.y) - origin, rotation);
            ColliderBuilder::cuboid(FACE, 2.0 * reach, a.distance(b) / 2.0).position(pose)
        }
        Solid::Triangle(corners) => {
            ColliderBuilder::triangle(corners.a - origin, corners.b - origin, corners.c - origin)
        }
        Solid::Block(pose, cuboid) => {
            let [x, y, z] = cuboid.half_extents.to_array();
            ColliderBuilder::cuboid(x, y, z).position(Pose::from_parts(pose.translation - origin, pose.rotation))
        }
    }
}
