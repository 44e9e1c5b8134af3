//! The search for a shortest path: Polyanya (Cui, Harabor and Grastien, 2017).
//!
//! It is A* over views. A view is the part of an edge that can be seen from a root, which is the start or a corner that
//! the path bends around. Looking on through the polygon behind the edge gives narrower views from the same root, and,
//! where the view ends at a corner, views from that corner of what it hides.
//!
//! A view's sides are kept as rays through vertices, never as points where rays cross edges, so that no rounding
//! builds up along the way. Only which polygons are joined matters, so floors above floors need nothing more.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::DVec2;

use super::{Edge, NONE, NavMesh, Spot, TOLERANCE};

/// The most views that a search looks through for each edge of the mesh. Real levels need fewer than one.
const MOST_VIEWS_PER_EDGE: usize = 256;

/// Room for a search to work in. Keep one, and searches stop allocating; it never changes a result.
#[derive(Clone, Debug, Default)]
pub struct PathSearch {
    roots: Vec<Root>,
    views: Vec<View>,
    /// Views by the bits of the least length of a path through them; among equals, the newest first.
    open: BinaryHeap<(Reverse<u64>, u32)>,
    /// The views that the last look gave, with those lengths.
    found: Vec<(f64, View)>,
    /// For each vertex, its newest root. Entries left by earlier searches are told by the root's own `vertex`.
    newest_root: Vec<u32>,
    corners: Vec<Spot>,
    work: u32,
}

/// The start, or a corner with a way to it.
#[derive(Clone, Copy, Debug)]
struct Root {
    spot: Spot,
    vertex: u32,
    distance: f64,
    parent: u32,
    /// Another root at this vertex, just as far from the start, from which another polygon was looked into.
    equal: u32,
}

#[derive(Clone, Copy, Debug)]
struct View {
    root: u32,
    /// The edge looked through, as a side of the polygon behind it. Its `from` is on the left.
    edge: u32,
    /// The right and left rays. A root on the edge itself sees the whole polygon, and has none.
    rays: Option<[DVec2; 2]>,
}

impl PathSearch {
    /// The polygons that the last search looked into, plus 1. It is the same on every machine, so it can be budgeted.
    /// A search across a town takes from some hundreds to a few thousand.
    pub fn work(&self) -> u32 {
        self.work
    }

    pub(super) fn begin(&mut self) {
        self.work = 1;
        self.roots.clear();
        self.views.clear();
        self.open.clear();
        self.found.clear();
        self.corners.clear();
    }

    pub(super) fn run(&mut self, mesh: &NavMesh, start: Spot, goal: Spot) -> Option<&[Spot]> {
        self.newest_root.resize(self.newest_root.len().max(mesh.vertex_count), NONE);
        self.roots.push(Root { spot: start, vertex: NONE, distance: 0.0, parent: NONE, equal: NONE });
        self.corners.push(goal);
        let mut search = Search { mesh, goal, room: self };
        let mut root = if start.polygon == goal.polygon { 0 } else { search.last_root(start)? };
        while let Some(corner) = self.roots.get(root as usize) {
            self.corners.push(corner.spot);
            root = corner.parent;
        }
        self.corners.reverse();
        self.drop_needless_corners();
        Some(&self.corners)
    }

    /// A path that runs along a wall, or starts at a corner, has roots at which it does not bend.
    fn drop_needless_corners(&mut self) {
        let mut kept = 1;
        for index in 1..self.corners.len() {
            let (before, corner) = (self.corners[kept - 1].point, self.corners[index]);
            let is_straight = self.corners.get(index + 1).is_some_and(|after| {
                let way = after.point - before;
                let is_between = (corner.point - before).dot(after.point - corner.point) >= 0.0;
                is_between && way.perp_dot(corner.point - before).abs() <= 0.1 * TOLERANCE * way.length()
            });
            if !is_straight {
                self.corners[kept] = corner;
                kept += 1;
            }
        }
        self.corners.truncate(kept);
    }
}

struct Search<'a> {
    mesh: &'a NavMesh,
    goal: Spot,
    room: &'a mut PathSearch,
}

impl Search<'_> {
    /// The root from which the shortest path goes straight to the goal.
    fn last_root(&mut self, start: Spot) -> Option<u32> {
        for edge in self.mesh.edges_of(start.polygon) {
            self.see_all_of(0, edge);
        }
        let most_work = (self.mesh.edges.len() * MOST_VIEWS_PER_EDGE).min(u32::MAX as usize / 2) as u32;
        while self.room.work < most_work {
            let view = self.next_view()?;
            let entry = &self.mesh.edges[view.edge as usize];
            if entry.polygon == self.goal.polygon {
                return Some(self.finish(view, entry));
            }
            if !self.is_outdone(view.root) {
                self.room.work += 1;
                self.look_through(view, entry);
            }
        }
        None
    }

    fn next_view(&mut self) -> Option<View> {
        let room = &mut *self.room;
        // A lone view would come off the heap sooner or later, and the order matters only for reaching the goal.
        if let [(_, view)] = room.found[..]
            && self.mesh.edges[view.edge as usize].polygon != self.goal.polygon
            && !room.work.is_multiple_of(16)
        {
            room.found.clear();
            return Some(view);
        }
        for (length, view) in room.found.drain(..) {
            room.open.push((Reverse(length.to_bits()), room.views.len() as u32));
            room.views.push(view);
        }
        room.open.pop().map(|(_, view)| room.views[view as usize])
    }

    fn look_through(&mut self, view: View, entry: &Edge) {
        let edges = self.mesh.edges_of(entry.polygon);
        let (before, after) =
            edges.split_at((view.edge - self.mesh.polygons[entry.polygon as usize].edges.start) as usize);
        // From right to left, as the root sees them.
        let far_edges = after[1..].iter().chain(before).filter(|edge| edge.twin().is_some());
        let Some([right, left]) = view.rays else {
            return far_edges.for_each(|edge| self.see_all_of(view.root, edge));
        };
        let eye = self.room.roots[view.root as usize].spot.point;
        let right_vertex = after.get(1).unwrap_or(&edges[0]).vertex;
        let mut bend = |ray: DVec2, point: DVec2, vertex: u32| {
            let grazes = ray.perp_dot(point - eye) == 0.0;
            grazes.then(|| self.bend(view.root, Spot { polygon: entry.polygon, point }, vertex)).flatten()
        };
        let (right_root, left_root) = (bend(right, entry.to, right_vertex), bend(left, entry.from, entry.vertex));

        for edge in far_edges {
            let (near, far) = (edge.from - eye, edge.to - eye);
            let (near_of_right, far_of_right) = (right.perp_dot(near), right.perp_dot(far));
            let (near_of_left, far_of_left) = (left.perp_dot(near), left.perp_dot(far));
            if far_of_right > 0.0 && near_of_left < 0.0 {
                let rays =
                    [if near_of_right >= 0.0 { near } else { right }, if far_of_left <= 0.0 { far } else { left }];
                self.see(view.root, edge, Some(rays));
            }
            if let Some(root) = right_root {
                if far_of_right <= 0.0 {
                    self.see_all_of(root, edge);
                } else if near_of_right < 0.0 {
                    self.see(root, edge, Some([edge.from - entry.to, right]));
                }
            }
            if let Some(root) = left_root {
                if near_of_left >= 0.0 {
                    self.see_all_of(root, edge);
                } else if far_of_left > 0.0 {
                    self.see(root, edge, Some([left, edge.to - entry.from]));
                }
            }
        }
    }

    /// Notes the view of a whole edge from a root in the edge's own polygon.
    fn see_all_of(&mut self, root: u32, edge: &Edge) {
        let Some(twin) = edge.twin() else { return };
        let eye = self.room.roots[root as usize].spot.point;
        let (near, far) = (edge.from - eye, edge.to - eye);
        if edge.depth(eye) > TOLERANCE {
            return self.see(root, edge, Some([near, far]));
        }
        // The root is in line with the edge, and sees the polygon behind it from the nearest point of the edge.
        let twin = &self.mesh.edges[twin as usize];
        let end = if near.length_squared() <= far.length_squared() { edge } else { twin };
        if near.dot(far) < 0.0 || end.vertex == self.room.roots[root as usize].vertex {
            // Where polygons surround a vertex, the look would go round and round.
            if twin.polygon != self.room.roots[root as usize].spot.polygon {
                self.see(root, edge, None);
            }
        } else if let Some(root) = self.bend(root, Spot { polygon: twin.polygon, point: end.from }, end.vertex) {
            self.see(root, edge, None);
        }
    }

    fn see(&mut self, root: u32, edge: &Edge, rays: Option<[DVec2; 2]>) {
        let Some(twin) = edge.twin() else { return };
        let Root { spot: Spot { point: eye, .. }, distance, .. } = self.room.roots[root as usize];
        let mut goal = self.goal.point;
        let rest = match rays {
            None => eye.distance(goal),
            Some(rays) => {
                // A goal on this side of the edge is as far, by way of the edge, as its mirror image.
                goal -= edge.inward * (2.0 * edge.depth(goal).max(0.0));
                match turning_point(eye, rays, edge, goal) {
                    Some(point) => eye.distance(point) + point.distance(goal),
                    None => eye.distance(goal),
                }
            }
        };
        self.room.found.push((distance + rest, View { root, edge: twin, rays }));
    }

    /// A root at a corner, unless the corner has been reached by a shorter way, or from this polygon by one as short.
    fn bend(&mut self, parent: u32, spot: Spot, vertex: u32) -> Option<u32> {
        let roots = &mut self.room.roots;
        let distance = roots[parent as usize].distance + roots[parent as usize].spot.point.distance(spot.point);
        let newest = self.room.newest_root[vertex as usize];
        let mut equal = NONE;
        if let Some(best) = roots.get(newest as usize).filter(|root| root.vertex == vertex)
            && distance > best.distance - TOLERANCE
        {
            let mut equals = std::iter::successors(Some(best), |root| roots.get(root.equal as usize));
            if distance > best.distance + TOLERANCE || equals.any(|root| root.spot.polygon == spot.polygon) {
                return None;
            }
            equal = newest;
        }
        let root = roots.len() as u32;
        roots.push(Root { spot, vertex, distance, parent, equal });
        self.room.newest_root[vertex as usize] = root;
        Some(root)
    }

    fn is_outdone(&self, root: u32) -> bool {
        let root = &self.room.roots[root as usize];
        let newest = self.room.newest_root.get(root.vertex as usize);
        newest.is_some_and(|&newest| self.room.roots[newest as usize].distance < root.distance - TOLERANCE)
    }

    /// Adds the last corner, if the goal is out of the view into its polygon.
    fn finish(&mut self, view: View, entry: &Edge) -> u32 {
        let eye = self.room.roots[view.root as usize].spot.point;
        let corner = view.rays.and_then(|rays| turning_point(eye, rays, entry, self.goal.point));
        self.room.corners.extend(corner.map(|point| self.mesh.clamp(entry.polygon, point)));
        view.root
    }
}

/// The end of a view that the way to a goal behind its edge bends at, unless the goal is in view.
fn turning_point(eye: DVec2, [right, left]: [DVec2; 2], edge: &Edge, goal: DVec2) -> Option<DVec2> {
    let ray = if right.perp_dot(goal - eye) < 0.0 {
        right
    } else if left.perp_dot(goal - eye) > 0.0 {
        left
    } else {
        return None;
    };
    let share = ray.perp_dot(eye - edge.from) / ray.perp_dot(edge.to - edge.from);
    Some(if share > 0.0 { edge.from.lerp(edge.to, share.min(1.0)) } else { edge.from })
}
