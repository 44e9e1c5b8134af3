//! Paths on flat levels, against a visibility graph.

use fighttree_nav::{NavMesh, Navigator, PathError, PathSearch};
use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::levels::{Random, assert_near, at, clearance, drawn, navigator, rectangle, scattered, sides};

pub(crate) fn length(mesh: &NavMesh, from: DVec3, to: DVec3) -> Result<f64, PathError> {
    mesh.path(from, to, &mut PathSearch::default(), &mut Vec::new())
}

/// Shortest ways over a set of convex polygons, by trying every pair of corners.
struct Oracle {
    polygons: Vec<Vec<DVec2>>,
    corners: Vec<DVec2>,
    sees: Vec<Vec<bool>>,
}

impl Oracle {
    fn new(mesh: &NavMesh) -> Self {
        let polygons: Vec<Vec<DVec2>> = mesh.polygons().map(|(_, corners)| corners.map(DVec3::xz).collect()).collect();
        let mut corners = polygons.concat();
        corners.sort_by(|a, b| a.to_array().partial_cmp(&b.to_array()).unwrap());
        corners.dedup();
        let mut oracle = Self { polygons, corners, sees: Vec::new() };
        oracle.sees = oracle.corners.iter().map(|&corner| oracle.seen_from(corner)).collect();
        oracle
    }

    fn seen_from(&self, point: DVec2) -> Vec<bool> {
        self.corners.iter().map(|&corner| self.is_clear(point, corner)).collect()
    }

    /// Whether the pieces of a line that lie in the polygons make up all of it.
    fn is_clear(&self, from: DVec2, to: DVec2) -> bool {
        let piece = |polygon: &Vec<DVec2>| {
            sides(polygon).try_fold((0.0_f64, 1.0_f64), |(enter, leave), (a, b)| {
                let [start, end] = [from, to].map(|point| (b - a).perp_dot(point - a) + 1e-10);
                match (start < 0.0, end < 0.0) {
                    (true, true) => None,
                    (true, false) => Some((enter.max(start / (start - end)), leave)),
                    (false, true) => Some((enter, leave.min(start / (start - end)))),
                    (false, false) => Some((enter, leave)),
                }
            })
        };
        let mut pieces: Vec<(f64, f64)> = self.polygons.iter().filter_map(piece).collect();
        pieces.sort_by(|a, b| a.0.total_cmp(&b.0));
        pieces.iter().fold(0.0, |reach, &(enter, leave)| if enter <= reach { leave.max(reach) } else { reach }) >= 1.0
    }

    fn length(&self, from: DVec2, to: DVec2) -> Option<f64> {
        if self.is_clear(from, to) {
            return Some(from.distance(to));
        }
        let straight = |point: DVec2| -> Vec<f64> {
            let distance = |(corner, seen): (&DVec2, bool)| if seen { corner.distance(point) } else { f64::INFINITY };
            self.corners.iter().zip(self.seen_from(point)).map(distance).collect()
        };
        let (mut best, mut open) = (straight(from), (0..self.corners.len()).collect::<Vec<_>>());
        while let Some(nearest) = (0..open.len()).min_by(|&a, &b| best[open[a]].total_cmp(&best[open[b]])) {
            let corner = open.swap_remove(nearest);
            for &other in open.iter().filter(|&&other| self.sees[corner][other]) {
                best[other] = best[other].min(best[corner] + self.corners[corner].distance(self.corners[other]));
            }
        }
        best.iter().zip(straight(to)).map(|(a, b)| a + b).filter(|sum| sum.is_finite()).min_by(f64::total_cmp)
    }
}

/// Anywhere, or where rounding is least kind: on a tile's centre, on the mesh's edge, or on one of its corners.
fn awkward_point(mesh: &NavMesh, oracle: &Oracle, random: &mut Random) -> DVec3 {
    let (point, corner) = (random.point(10.0), oracle.corners[(random.unit() * oracle.corners.len() as f64) as usize]);
    let choices = [point, point.floor() + 0.5, at(corner.x, corner.y)];
    mesh.nearest_walkable(choices[(random.unit() * 3.0) as usize]).unwrap()
}

#[test]
fn paths_are_as_short_as_a_visibility_graph_finds() {
    let (mut search, mut points, mut bent, mut refused) = (PathSearch::default(), Vec::new(), 0, 0);
    for seed in 0..60 {
        let navigator = navigator(&scattered(seed, 10));
        let mesh = navigator.mesh([0.0, 0.25, 0.4][seed as usize % 3]);
        let (oracle, mut random) = (Oracle::new(mesh), Random(seed));
        for _ in 0..60 {
            let [from, to] = [(); 2].map(|()| awkward_point(mesh, &oracle, &mut random));
            let case = format!("seed {seed}, from {from} to {to}");
            let found = mesh.path(from, to, &mut search, &mut points);
            assert_eq!(mesh.is_clear(from, to), oracle.is_clear(from.xz(), to.xz()), "{case}");
            assert_eq!(mesh.reachable(from, to), found.is_ok(), "{case}");
            if let Some(best) = oracle.length(from.xz(), to.xz()) {
                assert!(found.is_ok_and(|length| (length - best).abs() < 1e-5), "{case}: {found:?}, not {best}");
                assert_eq!((points[0], points[points.len() - 1]), (from, to), "{case}");
                assert!(points.windows(2).all(|leg| mesh.is_clear(leg[0], leg[1])), "{case}: {points:?}");
                assert_eq!(found, length(mesh, from, to), "{case}: an earlier search changed the answer");
                bent += usize::from(points.len() > 3);
            } else {
                assert_eq!((found, search.work(), points.len()), (Err(PathError::NoPath), 1, 0), "{case}");
                refused += 1;
            }
        }
    }
    assert!(bent > 1000 && refused > 100, "the levels are too easy: {bent} bent paths, {refused} refusals");
}

#[test]
fn paths_keep_their_radius_from_walls() {
    let (mut search, mut points) = (PathSearch::default(), Vec::new());
    for seed in 0..20 {
        let (plan, mut random) = (scattered(seed, 16), Random(seed));
        let (navigator, radius) = (navigator(&plan), random.between(0.05, 0.6));
        let mesh = navigator.mesh(radius);
        for _ in 0..20 {
            let [from, to] = [(); 2].map(|()| mesh.random_point(|| random.unit()).unwrap());
            mesh.path(from, to, &mut search, &mut points).unwrap();
            for (leg, step) in points.windows(2).flat_map(|leg| (0..=20).map(move |step| (leg, step))) {
                let point = leg[0].lerp(leg[1], f64::from(step) / 20.0);
                assert!(clearance(&plan, point) > radius - 1e-3, "seed {seed}: {point} is too near a wall");
            }
        }
    }
}

#[test]
fn a_gap_is_open_to_all_that_are_narrower() {
    let navigator = navigator(&drawn(&[".....", ".....", "##.##", ".....", "....."]));
    let through = |radius| length(navigator.mesh(radius), at(1.0, 1.0), at(4.0, 4.0));
    for radius in [0.0, 0.3, 0.4, 0.45, 0.47, 0.49] {
        assert!(through(radius).is_ok(), "{radius}");
    }
    assert_eq!([through(0.5), through(0.51)], [Err(PathError::NoPath); 2]);
}

#[test]
fn walls_that_touch_at_a_corner_leave_no_gap() {
    let closed = navigator(&drawn(&[".#", "#."]));
    assert_eq!(length(closed.mesh(0.0), at(0.5, 0.5), at(1.5, 1.5)), Err(PathError::NoPath));
    assert!(!closed.mesh(0.0).is_clear(at(0.5, 0.5), at(1.5, 1.5)));
    let around = navigator(&drawn(&["....", "..#.", ".#..", "...."]));
    assert_near(length(around.mesh(0.0), at(1.5, 1.5), at(2.5, 2.5)).unwrap(), 2.0 + 2.0_f64.sqrt(), 0.01);
}

#[test]
fn ends_are_moved_onto_the_mesh_from_one_metre_off() {
    let navigator = navigator(&drawn(&["....###"]));
    let (mesh, inside) = (navigator.mesh(0.25), at(0.5, 0.5));
    assert_near(length(mesh, inside, at(4.7, 0.5)).unwrap(), 3.25, 1e-9);
    assert_eq!(length(mesh, inside, at(4.8, 0.5)), Err(PathError::GoalOffMesh));
    assert_eq!(length(mesh, at(4.8, 0.5), inside), Err(PathError::StartOffMesh));
    assert_eq!(length(mesh, inside, DVec3::NAN), Err(PathError::GoalOffMesh));
    assert_eq!(length(mesh, inside, inside), Ok(0.0));
}

#[test]
fn an_added_wall_counts_at_once_and_only_for_its_own_game() {
    let untouched = Navigator::default();
    let across = |navigator: &Navigator| length(navigator.mesh(0.0), at(-3.0, 0.0), at(4.0, 0.0)).unwrap();
    assert_eq!(across(&untouched), 7.0);
    let mut walled = untouched.clone();
    walled.add_wall(&rectangle(0.0, -4.0, 1.0, 8.0)).unwrap();
    assert_near(across(&walled), 11.0, 0.01);
    assert_eq!(across(&untouched), 7.0);

    let mut restored = untouched.clone();
    restored.set_walls(walled.walls()).unwrap();
    assert_eq!(across(&restored), across(&walled));
    restored.set_walls(&[]).unwrap();
    assert_eq!(across(&restored), 7.0);
}

#[test]
fn a_wall_without_thickness_is_in_the_way() {
    let mut navigator = Navigator::default();
    navigator.add_wall(&rectangle(0.0, -4.0, 0.0, 8.0)).unwrap();
    assert_near(length(navigator.mesh(0.0), at(-3.0, 0.0), at(3.0, 0.0)).unwrap(), 10.0, 0.01);
}
