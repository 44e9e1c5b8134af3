//! The navigation mesh: convex polygons joined along their edges, and where a point lies on them.

mod buckets;
mod path;
mod random;
mod relief;
mod search;
mod trace;

use std::ops::Range;

use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::geometry::{Bounds, lift, nearest_on_segment, sides};
use buckets::Buckets;
pub use path::PathError;
pub(crate) use relief::{Relief, Surface};
pub use search::PathSearch;

/// How far the open plane reaches from the origin along x and z, in metres.
pub(crate) const WORLD_EDGE: f64 = 100_000.0;
/// How far a point may be from the mesh, in metres, and still be moved onto it.
const SNAP: f64 = 1.0;
/// How far outside a polygon rounding may leave a point, in metres.
const TOLERANCE: f64 = 1e-7;
/// The most sides of one polygon by which its buckets are narrowed, which bounds the time that a bake takes.
const NARROWING_SIDES: usize = 16;
const NONE: u32 = u32::MAX;

/// Where the centre of a walker of one radius can be. [`Navigator::mesh`](crate::Navigator::mesh) makes it.
///
/// On a flat level a point's height is ignored, and every answer lies at y = 0. On a level of triangles the height
/// picks the floor. A point that is not finite is nowhere on the mesh.
#[derive(Debug)]
pub struct NavMesh {
    polygons: Vec<Polygon>,
    edges: Vec<Edge>,
    vertex_count: usize,
    island_areas: Vec<f64>,
    /// The polygons of the largest island, each with the area up to and including it.
    mainland: Vec<(u32, f64)>,
    buckets: Buckets,
    /// A flat level has none.
    relief: Option<Relief>,
}

#[derive(Debug)]
struct Polygon {
    /// Counter-clockwise.
    edges: Range<u32>,
    bounds: Bounds,
    island: u32,
}

/// One side of one polygon, which lies to its left.
#[derive(Debug)]
#[repr(align(64))]
struct Edge {
    from: DVec2,
    to: DVec2,
    /// Of length 1.
    inward: DVec2,
    /// The vertex at `from`.
    vertex: u32,
    polygon: u32,
    /// The same side of the polygon beyond.
    twin: u32,
    /// That polygon. At a wall both are [`NONE`], which leaves an edge the size of a cache line.
    beyond: u32,
}

impl Edge {
    fn twin(&self) -> Option<u32> {
        (self.twin != NONE).then_some(self.twin)
    }

    fn beyond(&self) -> Option<u32> {
        (self.beyond != NONE).then_some(self.beyond)
    }

    /// How far a point is on the polygon's side.
    fn depth(&self, point: DVec2) -> f64 {
        self.inward.dot(point - self.from)
    }
}

/// A point on the mesh, with the polygon that holds it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spot {
    polygon: u32,
    pub point: DVec2,
}

impl NavMesh {
    /// From convex, counter-clockwise polygons, which are joined where they share two vertices.
    pub(crate) fn new(vertices: &[DVec2], outlines: &[Vec<u32>], relief: Option<Relief>) -> Self {
        let (mut polygons, mut edges, mut ends) = (Vec::new(), Vec::new(), Vec::new());
        for outline in outlines {
            let (polygon, first) = (polygons.len() as u32, edges.len() as u32);
            for (vertex, next) in sides(outline) {
                let (from, to) = (vertices[vertex as usize], vertices[next as usize]);
                ends.push(([vertex.min(next), vertex.max(next)], edges.len()));
                edges.push(Edge {
                    from,
                    to,
                    inward: (to - from).normalize_or_zero().perp(),
                    vertex,
                    polygon,
                    twin: NONE,
                    beyond: NONE,
                });
            }
            let bounds = Bounds::of(outline.iter().map(|&vertex| vertices[vertex as usize]));
            polygons.push(Polygon { edges: first..edges.len() as u32, bounds, island: 0 });
        }
        ends.sort_unstable();
        for shared in ends.chunk_by(|a, b| a.0 == b.0) {
            if let [(_, a), (_, b)] = *shared
                && edges[a].vertex != edges[b].vertex
            {
                (edges[a].twin, edges[a].beyond) = (b as u32, edges[b].polygon);
                (edges[b].twin, edges[b].beyond) = (a as u32, edges[a].polygon);
            }
        }
        let mut buckets = Buckets::new(&polygons.iter().map(|polygon| polygon.bounds).collect::<Vec<_>>());
        buckets.narrow(2.0 * TOLERANCE, |polygon| {
            let sides = polygons[polygon as usize].edges.clone().take(NARROWING_SIDES);
            sides.map(|side| (edges[side as usize].from, edges[side as usize].inward))
        });
        let vertex_count = vertices.len();
        let mut mesh =
            Self { polygons, edges, vertex_count, island_areas: Vec::new(), mainland: Vec::new(), buckets, relief };
        mesh.find_islands();
        mesh
    }

    fn find_islands(&mut self) {
        let mut seen = vec![false; self.polygons.len()];
        let mut islands = Vec::new();
        for first in 0..self.polygons.len() as u32 {
            let (mut members, mut area, mut open) = (Vec::new(), 0.0, vec![first]);
            while let Some(polygon) = open.pop() {
                if !std::mem::replace(&mut seen[polygon as usize], true) {
                    area += self.area(polygon);
                    members.push((polygon, area));
                    open.extend(self.edges_of(polygon).iter().filter_map(Edge::beyond));
                }
            }
            if !members.is_empty() {
                islands.push((area, members));
            }
        }
        islands.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (island, (area, members)) in islands.iter().enumerate() {
            self.island_areas.push(*area);
            members.iter().for_each(|&(polygon, _)| self.polygons[polygon as usize].island = island as u32);
        }
        self.mainland = islands.into_iter().next().map(|(_, members)| members).unwrap_or_default();
    }

    /// Whether a walker's centre can be here. On a level of triangles the floor must be within 1 m up or down.
    pub fn walkable(&self, point: DVec3) -> bool {
        self.locate(point).is_some()
    }

    /// The nearest point of the mesh, however far. There is none on an empty mesh.
    pub fn nearest_walkable(&self, point: DVec3) -> Option<DVec3> {
        let first = SNAP + 2.0 * self.relief.as_ref().map_or(0.0, |relief| relief.least_rise_of_any(point.y));
        let mut reaches = std::iter::successors(Some(first), |reach| (*reach < WORLD_EDGE).then_some(reach * 4.0));
        let spot = reaches.find_map(|reach| self.nearest(point, reach)).or_else(|| self.nearest(point, f64::INFINITY));
        spot.map(|spot| self.position(spot))
    }

    /// The island within 1 m of a point, as an index into [`island_areas`](Self::island_areas).
    pub fn island(&self, point: DVec3) -> Option<usize> {
        self.snap(point).map(|spot| self.island_of(spot.polygon) as usize)
    }

    /// Whether [`path`](Self::path) would find a way. It takes no search.
    pub fn reachable(&self, from: DVec3, to: DVec3) -> bool {
        self.island(from).is_some_and(|island| self.island(to) == Some(island))
    }

    /// The area of each part of the mesh that is cut off from the rest, in square metres, largest first.
    pub fn island_areas(&self) -> &[f64] {
        &self.island_areas
    }

    /// The height of the highest walkable floor that is under a point, or at most 1 m over it.
    pub fn floor_height(&self, point: DVec3) -> Option<f64> {
        let floors = self.spots_at(point.xz()).map(|spot| self.position(spot).y);
        floors.filter(|&floor| point.is_finite() && (self.relief.is_none() || floor <= point.y + SNAP)).reduce(f64::max)
    }

    /// Every convex polygon, for drawing: its island and its corners. The open plane's reach 100 km out.
    pub fn polygons(&self) -> impl Iterator<Item = (usize, impl Iterator<Item = DVec3>)> {
        (0..self.polygons.len() as u32).map(move |polygon| {
            let corner = move |edge: &Edge| self.position(Spot { polygon, point: edge.from });
            (self.island_of(polygon) as usize, self.edges_of(polygon).iter().map(corner))
        })
    }

    pub(crate) fn position(&self, spot: Spot) -> DVec3 {
        lift(spot.point, self.relief.as_ref().map_or(0.0, |relief| relief.height(spot)))
    }

    /// How far a spot is above or below a height, where heights count.
    fn rise(&self, spot: Spot, y: f64) -> f64 {
        self.relief.as_ref().map_or(0.0, |relief| (relief.height(spot) - y).abs())
    }

    /// The spot on the nearest floor straight above or below a point, within [`SNAP`].
    fn locate(&self, point: DVec3) -> Option<Spot> {
        let mut spots = self.spots_at(point.xz()).filter(|_| point.is_finite());
        if self.relief.is_none() {
            return spots.next();
        }
        let floors = spots.map(|spot| (self.rise(spot, point.y), spot)).filter(|&(rise, _)| rise <= SNAP);
        floors.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, spot)| spot)
    }

    /// The spot that stands for a point within [`SNAP`] of the mesh.
    pub(crate) fn snap(&self, point: DVec3) -> Option<Spot> {
        self.locate(point).or_else(|| self.nearest(point, SNAP))
    }

    fn nearest(&self, point: DVec3, reach: f64) -> Option<Spot> {
        if !point.is_finite() {
            return None;
        }
        let around = Bounds::around(point.xz(), reach);
        let mut nearest: Option<(f64, Spot)> = None;
        for polygon in self.buckets.near(around) {
            let bounds = self.polygons[polygon as usize].bounds;
            let aside = (bounds.min - point.xz()).max(point.xz() - bounds.max).max(DVec2::ZERO);
            let least_rise = self.relief.as_ref().map_or(0.0, |relief| relief.least_rise(polygon, point.y));
            let is_nearer = |distance: f64| nearest.map_or(distance <= reach, |(least, _)| distance < least);
            if !is_nearer(lift(aside, least_rise).length()) {
                continue;
            }
            let spot = self.clamp(polygon, point.xz());
            let distance = |rise: f64| lift(spot.point - point.xz(), rise).length();
            if is_nearer(distance(least_rise)) {
                let distance = distance(self.rise(spot, point.y));
                nearest = if is_nearer(distance) { Some((distance, spot)) } else { nearest };
            }
        }
        nearest.map(|(_, spot)| spot)
    }

    /// The spots on all floors at a ground point.
    fn spots_at(&self, point: DVec2) -> impl Iterator<Item = Spot> {
        let holds = move |spot: &Spot| self.holds(spot.polygon, point);
        self.buckets.at(point).map(move |polygon| Spot { polygon, point }).filter(holds)
    }

    fn holds(&self, polygon: u32, point: DVec2) -> bool {
        self.polygons[polygon as usize].bounds.overlaps(Bounds::around(point, TOLERANCE))
            && self.edges_of(polygon).iter().all(|edge| edge.depth(point) >= -TOLERANCE)
    }

    /// The spot of a polygon that is nearest to a point.
    fn clamp(&self, polygon: u32, point: DVec2) -> Spot {
        let nearest = (self.edges_of(polygon).iter())
            .filter(|edge| edge.depth(point) < 0.0)
            .map(|edge| nearest_on_segment(edge.from, edge.to, point))
            .min_by(|a, b| a.distance_squared(point).total_cmp(&b.distance_squared(point)));
        Spot { polygon, point: nearest.unwrap_or(point) }
    }

    fn edges_of(&self, polygon: u32) -> &[Edge] {
        let edges = &self.polygons[polygon as usize].edges;
        &self.edges[edges.start as usize..edges.end as usize]
    }

    fn island_of(&self, polygon: u32) -> u32 {
        self.polygons[polygon as usize].island
    }

    fn area(&self, polygon: u32) -> f64 {
        let edges = self.edges_of(polygon);
        edges.iter().map(|edge| (edge.from - edges[0].from).perp_dot(edge.to - edges[0].from) / 2.0).sum()
    }
}
