//! Levels of triangles.

use std::f64::consts::TAU;

use fighttree_level::{Ground, Mesh};
use fighttree_nav::{BakeSettings, Navigator, PathError, PathSearch, Walker};
use glam::{DVec2, DVec3, Vec3Swizzles, dvec2, dvec3};

use crate::follower::{plan, walk};
use crate::levels::{Random, assert_near, at, level, rectangle};
use crate::paths::length;

#[derive(Default)]
struct Builder(Mesh);

impl Builder {
    fn quad(&mut self, corners: [DVec3; 4]) -> &mut Self {
        let first = self.0.vertices.len() as u32;
        self.0.vertices.extend(corners);
        self.0.triangles.extend([[first, first + 1, first + 2], [first, first + 2, first + 3]]);
        self
    }

    /// A floor that rises along x from one corner to the opposite one.
    fn floor(&mut self, from: DVec3, to: DVec3) -> &mut Self {
        self.quad([from, from.with_z(to.z), to, to.with_z(from.z)])
    }

    fn block(&mut self, min: DVec3, max: DVec3) -> &mut Self {
        let corners = [min, min.with_z(max.z), max.with_y(min.y), min.with_x(max.x), min];
        for side in corners.windows(2) {
            self.quad([side[0], side[1], side[1].with_y(max.y), side[0].with_y(max.y)]);
        }
        self.floor(min.with_y(max.y), max)
    }

    fn bake_with(&self, settings: BakeSettings) -> Navigator {
        Navigator::new(&level(Ground::Mesh(self.0.clone())), settings).unwrap()
    }

    fn bake(&self) -> Navigator {
        self.bake_with(BakeSettings::default())
    }
}

/// A hall with a gallery 3 m above its far half, and a ramp up to that.
fn gallery() -> Navigator {
    let mut level = Builder::default();
    level.floor(at(0.0, 0.0), at(16.0, 8.0)).floor(dvec3(8.0, 3.0, 0.0), dvec3(16.0, 3.0, 8.0));
    level.floor(at(2.0, 0.0), dvec3(8.0, 3.0, 2.0)).bake()
}

#[test]
fn a_path_climbs_to_the_floor_overhead() {
    let navigator = gallery();
    let (mesh, below, above) = (navigator.mesh(0.4), at(12.0, 6.0), dvec3(12.0, 3.0, 6.0));
    let mut points = Vec::new();
    let length = mesh.path(below, above, &mut PathSearch::default(), &mut points).unwrap();
    assert!((21.0..25.0).contains(&length), "{length}");
    assert_eq!((points[0], points[points.len() - 1]), (below, above));
    for point in points.windows(2).map(|leg| leg[0].midpoint(leg[1])) {
        assert_near(mesh.floor_height(point).unwrap(), point.y, 0.2);
    }
    assert!(!mesh.is_clear(below, above));
    assert!(mesh.is_clear(at(1.0, 1.0), dvec3(12.0, 3.0, 1.0)));
}

#[test]
fn a_walker_follows_the_floor_up_and_down() {
    let navigator = gallery();
    for (position, goal) in [(at(12.0, 6.0), dvec3(12.0, 3.0, 6.0)), (dvec3(12.0, 3.0, 6.0), at(12.0, 6.0))] {
        let walker = Walker { position, ..Walker::default() };
        let trail = walk(&navigator, walker, plan(&navigator, &walker, goal), 4.0);
        assert!(trail[trail.len() - 1].position.distance(goal) < 0.05);
        assert!(trail.windows(2).all(|step| (step[0].position.y - step[1].position.y).abs() <= 0.41));
    }
}

#[test]
fn a_height_picks_its_floor() {
    let navigator = gallery();
    let mesh = navigator.mesh(0.4);
    let heights = [-2.0, 0.2, 1.9, 2.9, 50.0].map(|y| mesh.floor_height(dvec3(12.0, y, 4.0)));
    assert_eq!(heights, [None, Some(0.0), Some(0.0), Some(3.0), Some(3.0)]);
    assert_near(mesh.floor_height(dvec3(5.0, 9.0, 1.0)).unwrap(), 1.5, 1e-9);
    assert!(!mesh.walkable(dvec3(12.0, 1.5, 4.0)));
    assert_eq!(mesh.nearest_walkable(dvec3(12.0, 1.7, 4.0)), Some(dvec3(12.0, 3.0, 4.0)));
    assert_eq!(length(mesh, at(12.0, 4.0), dvec3(12.0, 4.1, 4.0)), Err(PathError::GoalOffMesh));
    let edge = mesh.slide(dvec3(12.0, 3.0, 5.0), at(0.0, 5.0)).unwrap();
    assert!(edge.y == 3.0 && (8.35..8.55).contains(&edge.x), "{edge}");
}

#[test]
fn slope_step_and_height_decide_what_can_be_walked() {
    let usual = BakeSettings::default();
    let ramp = |rise: f64, settings| {
        let top = dvec3(4.0, 2.0 * rise, 0.0);
        let mut level = Builder::default();
        level.floor(at(0.0, 0.0), at(2.0, 2.0)).floor(at(2.0, 0.0), top.with_z(2.0)).floor(top, top + at(2.0, 2.0));
        level.bake_with(settings).mesh(0.3).reachable(at(1.0, 1.0), top + at(1.0, 1.0))
    };
    assert!(ramp(1.0, usual) && !ramp(1.1, usual) && ramp(1.1, BakeSettings { slope: 50.0, ..usual }));
    assert!(ramp(1.0, BakeSettings { step: 0.0, ..usual }));

    let step = |rise: f64, settings| {
        let mut level = Builder::default();
        level.floor(at(0.0, 0.0), at(2.0, 2.0)).block(at(2.0, 0.0), dvec3(4.0, rise, 2.0));
        level.bake_with(settings).mesh(0.3).reachable(at(1.0, 1.0), dvec3(3.0, rise, 1.0))
    };
    assert!(step(0.4, usual) && !step(0.45, usual) && step(0.45, BakeSettings { step: 0.5, ..usual }));

    let beam = |height: f64, settings| {
        let mut level = Builder::default();
        level.floor(at(0.0, 0.0), at(5.0, 2.0)).floor(dvec3(2.0, height, 0.0), dvec3(3.0, height, 2.0));
        level.bake_with(settings).mesh(0.3).reachable(at(1.0, 1.0), at(4.0, 1.0))
    };
    assert!(beam(1.9, usual) && !beam(1.7, usual) && beam(1.7, BakeSettings { height: 1.5, ..usual }));
}

#[test]
fn a_doorway_is_open_to_those_that_fit() {
    let mut level = Builder::default();
    level.floor(at(0.0, 0.0), at(7.0, 7.0));
    level.block(at(3.0, 0.0), dvec3(3.3, 3.0, 3.0)).block(at(3.0, 4.0), dvec3(3.3, 3.0, 7.0));
    let navigator = level.bake();
    let fits = [0.0, 0.3, 0.4, 0.55].map(|radius| navigator.mesh(radius).reachable(at(1.0, 1.0), at(6.0, 1.0)));
    assert_eq!(fits, [true, true, true, false]);
}

#[test]
fn paths_among_pillars_are_like_those_on_the_same_flat_level() {
    for seed in 0..6 {
        let (mut random, mut level, mut flat) = (Random(seed), Builder::default(), Navigator::default());
        let far = at(5000.0, -5000.0);
        level.floor(far - at(2.0, 2.0), far + at(14.0, 14.0));
        for cell in 0..9 {
            let min = far + at(f64::from(cell % 3), f64::from(cell / 3)) * 4.0 + random.point(1.0);
            let size = random.point(1.5) + 0.05;
            level.block(min, min + size.with_y(3.0));
            flat.add_wall(&rectangle(min.x, min.z, size.x, size.z)).unwrap();
        }
        let (navigator, radius) = (level.bake(), [0.0, 0.4][seed as usize % 2]);
        let mut points = Vec::new();
        for _ in 0..50 {
            let [from, to] = [(); 2].map(|()| navigator.mesh(radius).random_point(|| random.unit()).unwrap());
            let found = navigator.mesh(radius).path(from, to, &mut PathSearch::default(), &mut points).unwrap();
            assert_near(found, length(flat.mesh(radius), from, to).unwrap(), 0.4);
            assert!(points.windows(2).all(|leg| flat.mesh(radius - 0.1).is_clear(leg[0], leg[1])), "{points:?}");
        }
    }
}

#[test]
fn a_spiral_is_climbed_turn_by_turn() {
    let point = |step: u32, radius: f64| {
        let turns = f64::from(step) / 24.0;
        let ground = DVec2::from_angle(turns * TAU) * radius;
        dvec3(ground.x, turns * 3.0, ground.y)
    };
    let mut level = Builder::default();
    for step in 0..3 * 24 {
        level.quad([point(step, 1.5), point(step + 1, 1.5), point(step + 1, 4.0), point(step, 4.0)]);
    }
    let navigator = level.bake();
    for radius in [0.0, 0.4] {
        let mut points = Vec::new();
        let (from, to) = (point(6, 3.0), point(54, 3.0));
        let length = navigator.mesh(radius).path(from, to, &mut PathSearch::default(), &mut points).unwrap();
        // Along a tangent to the inner edge, round it, and off along another tangent.
        let inner = 1.5 + radius;
        let ground = 2.0 * (9.0 - inner * inner).sqrt() + inner * 2.0 * (TAU - libm::acos(inner / 3.0));
        assert_near(length, dvec2(ground, 6.0).length(), 0.8);
        assert!(points.windows(2).all(|leg| leg[1].y > leg[0].y - 0.05), "{points:?}");
    }
}

#[test]
fn an_added_wall_stands_on_every_floor() {
    let mut navigator = gallery();
    navigator.add_wall(&rectangle(11.0, -1.0, 0.01, 7.0)).unwrap();
    for y in [0.0, 3.0] {
        let around = length(navigator.mesh(0.0), dvec3(9.0, y, 4.0), dvec3(13.0, y, 4.0)).unwrap();
        assert_near(around, 2.0 * dvec2(2.0, 2.0).length(), 0.25);
    }
}

#[test]
fn any_heap_of_triangles_bakes_and_keeps_its_word() {
    let mut climbs = 0;
    for seed in 0..30 {
        let (mut random, mut level) = (Random(seed), Builder::default());
        for _ in 0..seed {
            let centre = random.point(4.0).with_y(random.between(0.0, 1.0) * (seed % 5) as f64);
            let corners = [(-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (1.0, -1.0)];
            level.quad(corners.map(|(x, z)| centre + (at(x, z) + random.point(0.8)).with_y(random.unit() * 0.6)));
        }
        let navigator = level.bake();
        let mesh = navigator.mesh([0.0, 0.2][seed as usize % 2]);
        for _ in 0..20 {
            let [Some(from), Some(to)] = [(); 2].map(|()| mesh.random_point(|| random.unit())) else { break };
            assert!(mesh.walkable(from) && mesh.reachable(from, to), "seed {seed}: {from} to {to}");
            assert!(length(mesh, from, to).unwrap() >= from.xz().distance(to.xz()) - 1e-9);
            climbs += usize::from((from.y - to.y).abs() > 0.3);
        }
    }
    assert!(climbs > 50, "{climbs}");
}

#[test]
fn a_tower_has_its_lowest_sixty_floors() {
    let mut level = Builder::default();
    for y in (0..300).map(|floor| f64::from(floor) * 3.0) {
        level.floor(dvec3(0.0, y, 0.0), dvec3(1.0, y, 1.0));
    }
    let navigator = level.bake();
    assert_eq!(navigator.mesh(0.0).island_areas().len(), 60);
    assert_eq!(navigator.mesh(0.0).floor_height(dvec3(0.5, 1000.0, 0.5)), Some(177.0));
}

#[test]
fn the_nearest_point_is_found_from_far_above_and_below() {
    let navigator = gallery();
    let mesh = navigator.mesh(0.4);
    for distance in [1.2, 30.0, 5000.0, 1e6] {
        assert_eq!(mesh.nearest_walkable(dvec3(12.0, -distance, 6.0)), Some(at(12.0, 6.0)));
        assert_eq!(mesh.nearest_walkable(dvec3(12.0, 3.0 + distance, 6.0)), Some(dvec3(12.0, 3.0, 6.0)));
    }
}
