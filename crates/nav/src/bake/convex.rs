//! Splits a floor into few convex polygons: a constrained Delaunay triangulation, less the edges it can do without.

use glam::{DVec2, dvec2};
use spade::{ConstrainedDelaunayTriangulation, Point2, Triangulation};

use crate::geometry::sides;

type Triangles = ConstrainedDelaunayTriangulation<Point2<f64>>;

/// Vertices, and counter-clockwise polygons of their indices. The outlines have the floor on their left, and may touch
/// but not cross.
pub(super) fn split(outlines: &[Vec<DVec2>]) -> (Vec<DVec2>, Vec<Vec<u32>>) {
    let order = |a: &DVec2, b: &DVec2| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y));
    let mut vertices = outlines.concat();
    vertices.sort_unstable_by(order);
    vertices.dedup();
    let index = |point: DVec2| vertices.partition_point(|vertex| order(vertex, &point).is_lt());
    let walls = outlines.iter().flat_map(|outline| sides(outline)).map(|(from, to)| [index(from), index(to)]).collect();
    let points = vertices.iter().map(|vertex| Point2::new(vertex.x, vertex.y)).collect();
    // Only coordinates that are not finite or are absurdly large or small fail, and whole units are neither.
    let triangles = Triangles::try_bulk_load_cdt(points, walls, |_| {}).unwrap_or_default();

    let vertices: Vec<DVec2> = triangles.vertices().map(|vertex| dvec2(vertex.data().x, vertex.data().y)).collect();
    let mut edges = half_edges(&triangles);
    merge(&mut edges, &vertices);
    (vertices, polygons(&mut edges))
}

#[derive(Clone, Copy)]
struct HalfEdge {
    from: usize,
    next: usize,
    previous: usize,
    twin: usize,
    /// Whether it still borders a polygon of the floor, on its left.
    in_use: bool,
}

fn half_edges(triangles: &Triangles) -> Vec<HalfEdge> {
    // Every outline that is crossed on the way in from outside leads onto the floor or off it.
    let mut is_floor = vec![None; triangles.num_all_faces()];
    is_floor[triangles.outer_face().index()] = Some(false);
    let mut to_cross: Vec<_> = triangles.convex_hull().map(|edge| (edge, false)).collect();
    while let Some((edge, from_floor)) = to_cross.pop() {
        let entry = edge.rev();
        if is_floor[entry.face().index()].is_none() {
            let floor = from_floor != edge.is_constraint_edge();
            is_floor[entry.face().index()] = Some(floor);
            to_cross.extend([(entry.next(), floor), (entry.prev(), floor)]);
        }
    }
    triangles
        .directed_edges()
        .map(|edge| HalfEdge {
            from: edge.from().index(),
            next: edge.next().index(),
            previous: edge.prev().index(),
            twin: edge.rev().index(),
            in_use: is_floor[edge.face().index()] == Some(true),
        })
        .collect()
}

/// Removes inner edges, longest first, wherever what is left is convex.
fn merge(edges: &mut [HalfEdge], vertices: &[DVec2]) {
    let start = |edge: &HalfEdge| vertices[edge.from];
    let mut inner: Vec<(f64, usize)> = (edges.iter().enumerate())
        .filter(|&(index, edge)| index < edge.twin && edge.in_use && edges[edge.twin].in_use)
        .map(|(index, edge)| (start(edge).distance_squared(start(&edges[edge.twin])), index))
        .collect();
    inner.sort_by(|a, b| b.0.total_cmp(&a.0));
    for (_, index) in inner {
        let (edge, twin) = (edges[index], edges[edges[index].twin]);
        let joints = [(edge.previous, twin.next), (twin.previous, edge.next)];
        let stays_convex = joints.iter().all(|&(into, out)| {
            let [before, corner, after] = [into, out, edges[out].next].map(|edge| start(&edges[edge]));
            (corner - before).perp_dot(after - corner) >= 0.0
        });
        if stays_convex {
            for (into, out) in joints {
                edges[into].next = out;
                edges[out].previous = into;
            }
            edges[index].in_use = false;
            edges[edge.twin].in_use = false;
        }
    }
}

fn polygons(edges: &mut [HalfEdge]) -> Vec<Vec<u32>> {
    let mut polygons = Vec::new();
    for first in 0..edges.len() {
        let (mut index, mut polygon) = (first, Vec::new());
        while std::mem::take(&mut edges[index].in_use) {
            polygon.push(edges[index].from as u32);
            index = edges[index].next;
        }
        if !polygon.is_empty() {
            polygons.push(polygon);
        }
    }
    polygons
}
