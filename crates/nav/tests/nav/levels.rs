//! Small levels, and plain ways to measure them that share nothing with the crate.

use fighttree_level::{Floorplan, Ground, Level};
use fighttree_nav::{BakeSettings, Navigator};
use glam::{DVec2, DVec3, Vec3Swizzles, dvec2, dvec3};

pub(crate) const DT: f64 = 1.0 / 60.0;

/// SplitMix64.
pub(crate) struct Random(pub u64);

impl Random {
    pub(crate) fn unit(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub(crate) fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.unit()
    }

    /// A point on the ground, from 0 to `size` along x and z.
    pub(crate) fn point(&mut self, size: f64) -> DVec3 {
        at(self.between(0.0, size), self.between(0.0, size))
    }
}

pub(crate) fn at(x: f64, z: f64) -> DVec3 {
    dvec3(x, 0.0, z)
}

pub(crate) fn rectangle(x: f64, z: f64, width: f64, depth: f64) -> Vec<DVec2> {
    vec![dvec2(x, z), dvec2(x + width, z), dvec2(x + width, z + depth), dvec2(x, z + depth)]
}

pub(crate) fn room(columns: usize, rows: usize) -> Floorplan {
    let solid = vec![false; columns * rows];
    Floorplan { origin: DVec2::ZERO, tile_size: 1.0, columns, rows, solid, shapes: Vec::new() }
}

/// A map in which `#` is a wall.
pub(crate) fn drawn(rows: &[&str]) -> Floorplan {
    Floorplan { solid: rows.concat().chars().map(|tile| tile == '#').collect(), ..room(rows[0].len(), rows.len()) }
}

/// A square map with random tiles and, for odd seeds, random triangles too.
pub(crate) fn scattered(seed: u64, size: usize) -> Floorplan {
    let mut random = Random(seed);
    let share = random.between(0.05, 0.3);
    let mut plan = Floorplan { solid: (0..size * size).map(|_| random.unit() < share).collect(), ..room(size, size) };
    for _ in 0..seed % 2 * 5 {
        let corner = random.point(size as f64) - 2.0;
        plan.shapes.push((0..3).map(|_| (corner + random.point(4.0)).xz()).collect());
    }
    plan
}

pub(crate) fn level(ground: Ground) -> Level {
    Level { ground, ..Level::default() }
}

pub(crate) fn navigator(plan: &Floorplan) -> Navigator {
    Navigator::new(&level(Ground::Flat(plan.clone())), BakeSettings::default()).unwrap()
}

pub(crate) fn sides(outline: &[DVec2]) -> impl Iterator<Item = (DVec2, DVec2)> {
    (0..outline.len()).map(|index| (outline[index], outline[(index + 1) % outline.len()]))
}

/// The distance to the nearest wall, up to 2 m, on a map with 1 m tiles and convex shapes.
pub(crate) fn clearance(plan: &Floorplan, point: DVec3) -> f64 {
    let (point, mut nearest) = (point.xz(), 2.0_f64);
    for row in -2..=2 {
        for column in -2..=2 {
            let tile = point.floor() + dvec2(column.into(), row.into());
            let is_inside = tile.min_element() >= 0.0 && tile.x < plan.columns as f64 && tile.y < plan.rows as f64;
            if !is_inside || plan.solid[tile.y as usize * plan.columns + tile.x as usize] {
                nearest = nearest.min(point.distance(point.clamp(tile, tile + 1.0)));
            }
        }
    }
    for shape in &plan.shapes {
        let on_left = sides(shape).filter(|&(from, to)| (to - from).perp_dot(point - from) > 0.0).count();
        if on_left == 0 || on_left == shape.len() {
            return 0.0;
        }
        for (from, to) in sides(shape) {
            let share = ((point - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
            nearest = nearest.min(point.distance(from.lerp(to, share)));
        }
    }
    nearest
}

#[track_caller]
pub(crate) fn assert_near(found: f64, expected: f64, within: f64) {
    assert!((found - expected).abs() <= within, "{found} is not within {within} of {expected}");
}
