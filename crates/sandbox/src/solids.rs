//! A level as convex pieces, and the questions that can be put to them.

use fighttree_kit::{Hit, Layout};
use fighttree_level::{Floorplan, Ground};
use glam::{DVec2, DVec3, Vec3Swizzles};
use rapier3d_f64::math::Pose;
use rapier3d_f64::parry::bounding_volume::Aabb;
use rapier3d_f64::parry::partitioning::{Bvh, BvhBuildStrategy};
use rapier3d_f64::parry::query::details::closest_points_support_map_support_map;
use rapier3d_f64::parry::query::{ClosestPoints, Ray, RayCast};
use rapier3d_f64::parry::shape::{Cuboid, Segment, Shape, SupportMap, Triangle};

/// Metres above and below the floor that an upright wall reaches: further than anything goes.
const TALL: f64 = 1e13;
/// The share of its length by which a wall is taken to be longer, so that no ray slips through a corner.
const OVERLAP: f64 = 1e-9;

/// One convex piece of a level.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Solid {
    /// One face of an upright wall, as seen from above.
    Wall(DVec2, DVec2),
    Triangle(Triangle),
    Block(Pose, Cuboid),
}

impl Solid {
    fn bounds(&self) -> Aabb {
        match *self {
            Self::Wall(a, b) => Aabb::new(lift(a.min(b), -TALL), lift(a.max(b), TALL)),
            Self::Triangle(triangle) => triangle.compute_local_aabb(),
            Self::Block(pose, cuboid) => cuboid.aabb(&pose),
        }
    }

    /// The share of a ray's direction after which it meets this piece, if that is at most `most`, and the normal there.
    fn cast(&self, ray: &Ray, most: f64) -> Option<(f64, DVec3)> {
        let found = match *self {
            Self::Wall(a, b) => {
                let (side, way, start) = (b - a, ray.dir.xz(), a - ray.origin.xz());
                let (share, along) =
                    (start.perp_dot(side) / way.perp_dot(side), start.perp_dot(way) / way.perp_dot(side));
                let is_hit = (0.0..=most).contains(&share) && (-OVERLAP..=1.0 + OVERLAP).contains(&along);
                is_hit.then(|| (share, lift(side.perp().normalize(), 0.0)))
            }
            Self::Triangle(triangle) => {
                triangle.cast_local_ray_and_get_normal(ray, most, true).map(|hit| (hit.time_of_impact, hit.normal))
            }
            Self::Block(pose, cuboid) => {
                cuboid.cast_ray_and_get_normal(&pose, ray, most, true).map(|hit| (hit.time_of_impact, hit.normal))
            }
        };
        let (share, normal) = found?;
        let normal = normal.normalize_or(-ray.dir.normalize_or(DVec3::NEG_Y));
        // Adding zero turns -0 into 0.
        Some((share, if normal.dot(ray.dir) > 0.0 { -normal } else { normal } + 0.0))
    }

    /// The shortest way from this piece to an upright line of some length, if that is within `reach` and does not
    /// pass through it.
    pub(crate) fn way_to(&self, foot: DVec3, length: f64, reach: f64) -> Option<DVec3> {
        let nearest = |pose: &Pose, shape: &dyn SupportMap| {
            let (line, at) = (Segment::new(DVec3::ZERO, DVec3::Y * length), Pose::from_translation(foot));
            match closest_points_support_map_support_map(&pose.inv_mul(&at), shape, &line, reach) {
                ClosestPoints::WithinMargin(on_piece, on_line) => Some(foot + on_line - *pose * on_piece),
                _ => None,
            }
        };
        let way = match self {
            &Self::Wall(a, b) => {
                let (side, start) = (b - a, foot.xz() - a);
                Some(lift(start - side * (start.dot(side) / side.length_squared()).clamp(0.0, 1.0), 0.0))
            }
            Self::Triangle(triangle) => nearest(&Pose::IDENTITY, triangle),
            Self::Block(pose, cuboid) => nearest(pose, cuboid),
        };
        way.filter(|way| (f64::MIN_POSITIVE..=reach * reach).contains(&way.length_squared()))
    }
}

pub(crate) fn lift(point: DVec2, y: f64) -> DVec3 {
    DVec3::new(point.x, y, point.y)
}

/// Pieces, in a tree that finds them by place.
#[derive(Debug, Default)]
pub(crate) struct Solids {
    pieces: Vec<Solid>,
    tree: Bvh,
    /// Whether any piece is other than an upright wall, and so can be stood on.
    pub(crate) has_relief: bool,
}

impl Solids {
    pub(crate) fn of(layout: &Layout) -> Self {
        let mut pieces = Vec::new();
        match &layout.level().ground {
            Ground::Plane => {}
            Ground::Flat(plan) => {
                trace_tiles(plan, &mut pieces);
                pieces.extend(plan.shapes.iter().flat_map(|outline| faces(outline)));
            }
            Ground::Mesh(mesh) => pieces.extend(mesh.triangles.iter().filter_map(|corners| {
                let [a, b, c] = corners.map(|corner| mesh.vertices.get(corner as usize).copied());
                let triangle = Triangle::new(a?, b?, c?);
                triangle.scaled_normal().try_normalize().map(|_| Solid::Triangle(triangle))
            })),
        }
        pieces.extend(
            layout.blocks().iter().map(|block| {
                Solid::Block(Pose::from_parts(block.centre, block.rotation), Cuboid::new(block.half_size))
            }),
        );
        Self::new(pieces)
    }

    pub(crate) fn walls(outlines: &[Vec<DVec2>]) -> Self {
        Self::new(outlines.iter().flat_map(|outline| faces(outline)).collect())
    }

    fn new(pieces: Vec<Solid>) -> Self {
        let tree = Bvh::from_iter(BvhBuildStrategy::Binned, pieces.iter().map(Solid::bounds).enumerate());
        Self { has_relief: pieces.iter().any(|piece| !matches!(piece, Solid::Wall(..))), pieces, tree }
    }

    pub(crate) fn cast(&self, from: DVec3, to: DVec3) -> Option<Hit> {
        if self.pieces.is_empty() || from == to {
            return None;
        }
        let ray = Ray::new(from, to - from);
        let (piece, _) =
            self.tree.cast_ray(&ray, 1.0, |piece, most| Some(self.pieces[piece as usize].cast(&ray, most)?.0))?;
        let (share, normal) = self.pieces[piece as usize].cast(&ray, 1.0)?;
        Some(Hit { point: ray.point_at(share), normal })
    }

    /// Adds the pieces that may reach into a box.
    pub(crate) fn near(&self, min: DVec3, max: DVec3, found: &mut Vec<Solid>) {
        if !self.pieces.is_empty() {
            found.extend(self.tree.intersect_aabb(&Aabb::new(min, max)).map(|piece| self.pieces[piece as usize]));
        }
    }
}

fn faces(outline: &[DVec2]) -> impl Iterator<Item = Solid> {
    let sides = outline.iter().zip(outline.iter().cycle().skip(1));
    sides.filter(|(a, b)| a.distance_squared(**b) > 0.0).map(|(&a, &b)| Solid::Wall(a, b))
}

/// Adds a face for each straight run of edges between a free tile and a solid one.
fn trace_tiles(plan: &Floorplan, pieces: &mut Vec<Solid>) {
    let is_free = |column: usize, row: usize| {
        column < plan.columns && row < plan.rows && plan.solid.get(row * plan.columns + column) == Some(&false)
    };
    let corner = |column: usize, row: usize| plan.origin + DVec2::new(column as f64, row as f64) * plan.tile_size;
    for transposed in [false, true] {
        let (lines, length) = if transposed { (plan.columns, plan.rows) } else { (plan.rows, plan.columns) };
        let is_free = |along, line| if transposed { is_free(line, along) } else { is_free(along, line) };
        let corner = |along, line| if transposed { corner(line, along) } else { corner(along, line) };
        for line in 0..=lines {
            let mut start = None;
            for along in 0..=length {
                let is_edge = is_free(along, line) != is_free(along, line.wrapping_sub(1));
                match start {
                    None if is_edge => start = Some(along),
                    Some(from) if !is_edge => {
                        pieces.push(Solid::Wall(corner(from, line), corner(along, line)));
                        start = None;
                    }
                    _ => {}
                }
            }
        }
    }
}
