//! Straight moves across the mesh.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::{Edge, NavMesh, SNAP, Spot, TOLERANCE};
use crate::geometry::nearest_on_segment;

/// How near to its end a line may meet a wall and only graze it, in metres. Far less than the thinnest wall.
const GRAZE: f64 = 1e-5;
/// The most walls that one move slides along.
const MOST_SLIDES: usize = 4;

/// Where a straight move ends.
pub(crate) struct Trace {
    pub end: Spot,
    /// The normal of the wall that stopped it, which points onto the mesh.
    pub wall: Option<DVec2>,
}

impl NavMesh {
    /// Whether a walker can go straight from one walkable point to another.
    pub fn is_clear(&self, from: DVec3, to: DVec3) -> bool {
        self.locate(from).is_some_and(|start| self.leads_to(start, to))
    }

    /// Where a walker ends that tries to go straight to `to`, and slides along the edge of the mesh where it meets it.
    ///
    /// The answer is always on the mesh, at the height of the floor; the height of `to` is ignored. A start within 1 m
    /// of the mesh is moved onto it first, and there is no answer for one that is further off.
    pub fn slide(&self, from: DVec3, to: DVec3) -> Option<DVec3> {
        Some(self.position(self.slide_spot(self.snap(from)?, to.xz())))
    }

    /// Calls back with the nearest point and the normal of each wall that faces a spot from within `reach`, among the
    /// sides of its polygon and of those next to it.
    pub(crate) fn walls_near(&self, spot: Spot, reach: f64, mut visit: impl FnMut(DVec2, DVec2)) {
        let is_near = |edge: &&Edge| (-TOLERANCE..reach).contains(&edge.depth(spot.point));
        let next_door = self.edges_of(spot.polygon).iter().filter(is_near).filter_map(Edge::beyond);
        let edges = std::iter::once(spot.polygon).chain(next_door).flat_map(|polygon| self.edges_of(polygon));
        for wall in edges.filter(|edge| edge.twin().is_none()).filter(is_near) {
            let nearest = nearest_on_segment(wall.from, wall.to, spot.point);
            if nearest.distance_squared(spot.point) < reach * reach {
                visit(nearest, wall.inward);
            }
        }
    }

    pub(crate) fn leads_to(&self, start: Spot, to: DVec3) -> bool {
        to.is_finite() && {
            let trace = self.trace(start, to.xz());
            trace.wall.is_none() && self.rise(trace.end, to.y) <= SNAP
        }
    }

    pub(crate) fn slide_spot(&self, start: Spot, mut target: DVec2) -> Spot {
        let (mut here, wanted) = (start, target - start.point);
        if !wanted.length_squared().is_finite() {
            return start;
        }
        for _ in 0..MOST_SLIDES {
            let trace = self.trace(here, target);
            here = trace.end;
            let Some(wall) = trace.wall else { break };
            let rest = (target - here.point).reject_from_normalized(wall);
            if rest.dot(wanted) <= 0.0 {
                break;
            }
            target = here.point + rest;
        }
        self.clamp(here.polygon, here.point)
    }

    pub(crate) fn trace(&self, start: Spot, target: DVec2) -> Trace {
        let way = target - start.point;
        let mut polygon = start.polygon;
        // A line enters a convex polygon once at most.
        for _ in 0..=self.polygons.len() {
            let mut exit = None;
            let mut soonest = f64::INFINITY;
            for edge in self.edges_of(polygon) {
                let (depth, closing) = (edge.depth(target), -edge.inward.dot(way));
                if depth < -TOLERANCE && closing > 0.0 {
                    // Edges in one line are all crossed at once: the one that spans the crossing is the way out.
                    let spans =
                        way.perp_dot(edge.from - start.point) <= 0.0 && way.perp_dot(edge.to - start.point) >= 0.0;
                    let when = 1.0 + depth / closing - if spans { 1e-9 } else { 0.0 };
                    if when < soonest {
                        (soonest, exit) = (when, Some((edge, 1.0 + depth / closing)));
                    }
                }
            }
            let Some((edge, when)) = exit else { return Trace { end: Spot { polygon, point: target }, wall: None } };
            if let Some(next) = edge.beyond() {
                polygon = next;
                continue;
            }
            let end = Spot { polygon, point: start.point + way * when.max(0.0) };
            let is_on_line = |corner: DVec2| way.perp_dot(corner - start.point).abs() <= TOLERANCE / 2.0 * way.length();
            let corner = [edge.from, edge.to].into_iter().find(|&at| at.distance(end.point) < GRAZE && is_on_line(at));
            match corner.and_then(|point| self.past_corner(Spot { polygon, point }, target)) {
                Some(next) => polygon = next,
                None => return Trace { end, wall: Some(edge.inward) },
            }
        }
        Trace { end: start, wall: Some(-way.normalize_or_zero()) }
    }

    /// The polygon in which a line to `target` goes on from a corner that it has touched.
    fn past_corner(&self, corner: Spot, target: DVec2) -> Option<u32> {
        let (island, y) = (self.island_of(corner.polygon), self.position(corner).y);
        let shuts_out = |edge: &Edge| edge.depth(corner.point) < GRAZE && edge.depth(target) < -TOLERANCE;
        self.spots_at(corner.point)
            .filter(|spot| !self.edges_of(spot.polygon).iter().any(shuts_out))
            .find(|&spot| self.island_of(spot.polygon) == island && self.rise(spot, y) <= SNAP)
            .map(|spot| spot.polygon)
    }
}
