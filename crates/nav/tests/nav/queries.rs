//! Questions to a mesh other than paths, and bad input.

use fighttree_level::{Floorplan, Ground, Mesh};
use fighttree_nav::{BakeSettings, NavMesh, Navigator};
use glam::{DVec2, DVec3, dvec2, dvec3};

use crate::levels::{Random, assert_near, at, clearance, drawn, level, navigator, rectangle, room, scattered};

#[test]
fn the_mesh_is_what_is_a_radius_from_all_walls() {
    for seed in 0..24 {
        let (plan, mut random) = (scattered(seed, 12), Random(seed));
        let (navigator, radius) = (navigator(&plan), [0.0, 0.3, 0.45, 0.9][seed as usize / 2 % 4]);
        for _ in 0..2000 {
            let point = random.point(14.0) - at(1.0, 1.0);
            let (room, walkable) = (clearance(&plan, point), navigator.mesh(radius).walkable(point));
            // Rounded corners are made of straight sides, which take up to a twelfth more.
            assert!(walkable || room < radius * 1.083 + 1e-3, "seed {seed}: {point} has {room} m");
            assert!(!walkable || room > (radius - 3e-4).max(0.0), "seed {seed}: {point} has {room} m");
        }
    }
}

#[test]
fn a_huge_body_keeps_its_distance_too() {
    let (mut navigator, mut random) = (Navigator::default(), Random(3));
    let corners: Vec<DVec3> = (0..30).map(|_| random.point(100.0)).collect();
    corners.iter().for_each(|corner| navigator.add_wall(&rectangle(corner.x, corner.z, 1.0, 1.0)).unwrap());
    for radius in [1.5, 5.0, 12.0, 64.0] {
        for point in (0..2000).map(|_| random.point(100.0 + 4.0 * radius) - at(2.0, 2.0) * radius) {
            let gaps = corners.iter().map(|&corner| point.distance(point.clamp(corner, corner + at(1.0, 1.0))));
            let (room, walkable) = (gaps.fold(f64::MAX, f64::min), navigator.mesh(radius).walkable(point));
            assert!(if walkable { room > radius - 0.005 } else { room < radius * 1.083 }, "{point} has {room} m");
        }
    }
}

#[test]
fn a_map_lies_at_its_origin_with_its_tile_size() {
    let navigator = navigator(&Floorplan { origin: dvec2(-900.0, 70.0), tile_size: 0.3, ..drawn(&[".#.", "..."]) });
    let walkable = [0.1, 0.4, 0.7, 1.0].map(|x| navigator.mesh(0.0).walkable(dvec3(x - 900.0, 7.0, 70.1)));
    assert_eq!(walkable, [true, false, true, false]);
}

#[test]
fn no_walkable_point_is_nearer_than_the_nearest() {
    for seed in 0..10 {
        let (navigator, mut random) = (navigator(&scattered(seed, 12)), Random(seed));
        let mesh = navigator.mesh(0.45);
        let others: Vec<DVec3> = (0..2000).map(|_| random.point(12.0)).filter(|&point| mesh.walkable(point)).collect();
        for spread in [1.0, 1.0, 1.0, 3.0, 50.0, 1e6] {
            let point = (random.point(12.0) - at(6.0, 6.0)) * spread + at(6.0, 6.0);
            let nearest = mesh.nearest_walkable(point).unwrap();
            assert!(mesh.walkable(nearest));
            assert!(
                others.iter().all(|other| other.distance(point) >= nearest.distance(point)),
                "seed {seed}: {point}"
            );
        }
    }
}

#[test]
fn a_slide_runs_along_walls_and_never_leaves_its_island() {
    let hall = navigator(&room(10, 10));
    assert_eq!(hall.mesh(0.5).slide(at(1.0, 1.0), at(4.0, -3.0)), Some(at(4.0, 0.5)));
    assert_eq!(hall.mesh(0.5).slide(at(2.0, 1.0), at(-4.0, -3.0)), Some(at(0.5, 0.5)));
    assert_eq!(hall.mesh(0.5).slide(at(-2.0, 1.0), at(1.0, 1.0)), None);
    for seed in 0..20 {
        let (navigator, mut random) = (navigator(&scattered(seed, 12)), Random(seed));
        let mesh = navigator.mesh([0.0, 0.3, 0.4][seed as usize % 3]);
        let mut here = mesh.random_point(|| random.unit()).unwrap();
        for _ in 0..1000 {
            let by = (random.point(2.0) - at(1.0, 1.0)) * random.between(0.0, 3.0);
            let next = mesh.slide(here, here + by).unwrap();
            assert!(mesh.walkable(next) && mesh.island(next) == Some(0), "seed {seed}: {here} by {by}");
            assert!(next.distance(here) <= by.length() + 1e-9);
            assert_eq!(next.distance(here + by) < 1e-6, mesh.is_clear(here, here + by), "seed {seed}: {here} by {by}");
            here = next;
        }
    }
}

#[test]
fn islands_are_listed_largest_first() {
    let navigator = navigator(&drawn(&["..#....", "..#...."]));
    let mesh = navigator.mesh(0.5);
    assert_eq!(mesh.island_areas(), [3.0, 1.0]);
    assert_eq!([1.0, 5.0, 9.0].map(|x| mesh.island(at(x, 1.0))), [Some(1), Some(0), None]);
    assert_eq!(mesh.polygons().map(|(island, corners)| (island, corners.count())).max(), Some((1, 4)));
}

/// Checks that each square metre got its share of the points, as far as it is in the region.
fn assert_even(points: &[DVec3], is_in_region: impl Fn(DVec3) -> bool) {
    assert!(points.iter().all(|&point| is_in_region(point)));
    let mut random = Random(99);
    let fair: Vec<DVec3> = (0..400_000).map(|_| random.point(8.0)).filter(|&point| is_in_region(point)).collect();
    let shares = |points: &[DVec3]| {
        let mut shares = [0.0; 64];
        points.iter().for_each(|point| shares[point.z as usize * 8 + point.x as usize] += 1.0 / points.len() as f64);
        shares
    };
    for (found, expected) in shares(points).into_iter().zip(shares(&fair)) {
        assert_near(found, expected, 0.001 + 0.15 * expected);
    }
}

#[test]
fn random_points_are_spread_evenly_over_their_island() {
    let navigator = navigator(&drawn(&["......#.", ".##...#.", "......#.", "#.....#.", "#..#..#."]));
    let (mesh, mut random) = (navigator.mesh(0.2), Random(1));
    let on_mainland = |point: DVec3| mesh.walkable(point) && point.x < 6.0;
    let mut points: Vec<DVec3> = (0..20_000).map(|_| mesh.random_point(|| random.unit()).unwrap()).collect();
    assert_even(&points, on_mainland);

    let centre = at(5.0, 2.0);
    for (inner, outer) in [(0.0, 2.0), (1.0, 3.0), (2.0, 1000.0), (0.0, f64::INFINITY)] {
        mesh.random_points_in_ring(centre, inner, outer, 20_000, || random.unit(), &mut points);
        assert_eq!(points.len(), 20_000);
        assert_even(&points, |point| on_mainland(point) && (inner..=outer).contains(&point.distance(centre)));
    }
    for (centre, inner, outer) in [(centre, 20.0, 21.0), (centre, 2.0, 1.0), (at(20.0, 0.0), 0.0, 50.0)] {
        mesh.random_points_in_ring(centre, inner, outer, 5, || random.unit(), &mut points);
        assert_eq!(points, []);
    }
}

#[test]
fn random_points_on_the_open_plane_are_near_the_origin() {
    let (mut navigator, mut random) = (Navigator::default(), Random(1));
    navigator.add_wall(&rectangle(0.0, -60.0, 60.0, 120.0)).unwrap();
    for point in (0..100).map(|_| navigator.mesh(0.4).random_point(|| random.unit()).unwrap()) {
        assert!((-50.0..=-0.39).contains(&point.x) && point.z.abs() <= 50.0, "{point}");
    }
}

#[test]
fn clones_and_threads_share_a_few_meshes_among_all_radii() {
    let navigator = navigator(&room(4, 4));
    let address = |mesh: &NavMesh| std::ptr::from_ref(mesh).addr();
    let clone = navigator.clone();
    assert_eq!(
        std::thread::spawn(move || address(clone.mesh(0.4))).join().unwrap(),
        address(navigator.mesh(0.1 + 0.3))
    );
    let radii = (0..50_000).map(|step| f64::from(step) * 0.007).chain([f64::INFINITY]);
    let mut meshes: Vec<usize> = radii.map(|radius| address(navigator.mesh(radius))).collect();
    meshes.dedup();
    assert!(meshes.len() < 100);
    assert_eq!([-1.0, f64::NAN].map(|radius| address(navigator.mesh(radius))), [meshes[0]; 2]);
}

#[test]
fn where_nobody_fits_nothing_is_found() {
    let empty = Navigator::new(&level(Ground::Mesh(Mesh::default())), BakeSettings::default()).unwrap();
    for navigator in [navigator(&room(2, 2)), navigator(&room(0, 0)), navigator(&drawn(&["#"])), empty] {
        let (mesh, point) = (navigator.mesh(1.5), at(1.0, 1.0));
        assert!(!mesh.walkable(point) && !mesh.reachable(point, point) && mesh.island_areas().is_empty());
        assert_eq!([mesh.nearest_walkable(point), mesh.random_point(|| 0.5), mesh.slide(point, point)], [None; 3]);
    }
}

#[test]
fn points_that_are_not_finite_are_nowhere() {
    let (navigator, inside) = (navigator(&room(4, 4)), at(2.0, 2.0));
    let mesh = navigator.mesh(0.4);
    for point in [DVec3::NAN, DVec3::INFINITY, inside.with_x(f64::NEG_INFINITY), inside.with_z(f64::NAN)] {
        assert!(!mesh.walkable(point) && !mesh.is_clear(inside, point) && mesh.floor_height(point).is_none());
        assert_eq!((mesh.nearest_walkable(point), mesh.slide(inside, point)), (None, Some(inside)));
    }
    assert!(!mesh.is_clear(inside, at(1e300, 1e300)));
}

#[test]
fn bad_levels_and_walls_are_refused_with_their_cause() {
    let refusal = |ground, settings| Navigator::new(&level(ground), settings).unwrap_err().to_string();
    let (usual, flat) = (BakeSettings::default(), Ground::Flat);
    let triangle = |vertices| Ground::Mesh(Mesh { vertices, triangles: vec![[0, 1, 2]] });
    for (ground, settings, cause) in [
        (flat(Floorplan { tile_size: 0.0, ..room(2, 2) }), usual, "tile size must be above 0"),
        (flat(Floorplan { rows: 3, ..room(2, 2) }), usual, "2 by 3 tiles, but lists 4"),
        (flat(Floorplan { tile_size: 1e5, ..room(2, 2) }), usual, "only 100 km"),
        (flat(Floorplan { shapes: vec![vec![DVec2::NAN; 3]], ..room(2, 2) }), usual, "x = NaN"),
        (triangle(vec![DVec3::ZERO; 2]), usual, "has only 2"),
        (triangle(vec![DVec3::Y * 1e9; 3]), usual, "y = 1000000000"),
        (Ground::Plane, BakeSettings { slope: 90.0, ..usual }, "slope"),
        (Ground::Plane, BakeSettings { step: -1.0, ..usual }, "step"),
        (Ground::Plane, BakeSettings { height: f64::NAN, ..usual }, "height"),
    ] {
        let refusal = refusal(ground, settings);
        assert!(refusal.contains(cause), "{refusal}");
    }
    let mut navigator = Navigator::default();
    assert!(navigator.add_wall(&[DVec2::ZERO, DVec2::X]).unwrap_err().to_string().contains("at least 3 corners"));
    assert!(navigator.set_walls(&[rectangle(0.0, 0.0, 1.0, 1.0), vec![DVec2::INFINITY; 3]]).is_err());
    assert!(navigator.walls().is_empty());
}
