//! Seeded damage to each format: it gives an error or a sound level, never a panic.

use std::path::Path;

use fighttree_level::{Ground, Level, Options, load};
use glam::DVec2;

use crate::support::*;
use crate::tiled_layers::{COMPRESSIONS, packed, packed_layer};

const ROUNDS: usize = 1500;
const ODD_NUMBERS: [&str; 12] = [
    "0",
    "-1",
    "2",
    "7",
    "0.5",
    "1e-300",
    "1e308",
    "-1e308",
    "NaN",
    "2147483647",
    "4294967295",
    "18446744073709551615",
];

struct Random(u64);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % limit
    }

    fn damage(&mut self, mut bytes: Vec<u8>) -> Vec<u8> {
        for _ in 0..=self.below(2) {
            let at = self.below(bytes.len() + 1);
            let run = |from: usize, wanted: fn(&u8) -> bool| {
                from + bytes[from..].iter().take_while(|byte| wanted(byte)).count()
            };
            let line = run(at, |&byte| byte != b'\n');
            let next_line = run((line + 1).min(bytes.len()), |&byte| byte != b'\n');
            let number = run(at, |byte| !byte.is_ascii_digit());
            let (range, new) = match self.below(8) {
                0 => (at..bytes.len(), Vec::new()),
                1 => (at..(at + 1).min(bytes.len()), vec![self.below(256) as u8]),
                2 => (line..next_line, Vec::new()),
                3 => (line..line, bytes[line..next_line].to_vec()),
                _ => (number..run(number, u8::is_ascii_digit), ODD_NUMBERS[self.below(ODD_NUMBERS.len())].into()),
            };
            bytes.splice(range, new);
        }
        bytes
    }
}

fn assert_sound(level: &Level) {
    let near = |size: f64| size.abs() <= 1e6;
    let is_polygon = |outline: &[DVec2]| outline.len() >= 3 && outline.iter().flat_map(DVec2::to_array).all(near);
    match &level.ground {
        Ground::Flat(plan) => {
            assert!(!plan.solid.is_empty() && plan.solid.len() == plan.columns * plan.rows);
            assert!(plan.shapes.iter().all(|shape| is_polygon(shape)));
        }
        Ground::Mesh(mesh) => assert!(areas(mesh).iter().all(|area| area.is_finite())),
        Ground::Plane => panic!("a file never gives a bare plane"),
    }
    assert!(level.zones.iter().all(|zone| is_polygon(&zone.outline)));
    assert!(level.rails.iter().all(|rail| rail.points.len() >= 2));
    assert!(level.objects.iter().all(|object| object.facing.is_normalized()));
    let mut points = <[_; 2]>::from(level.bounds().unwrap()).to_vec();
    points.extend(level.markers.iter().map(|marker| marker.position));
    points.extend(level.objects.iter().map(|object| object.position));
    points.extend(level.rails.iter().flat_map(|rail| &rail.points));
    assert!(points.iter().flat_map(|point| point.to_array()).all(near));
}

/// Loads `level` again and again, each time with the file `damaged` as `make` gives it.
fn survive(level: &str, damaged: &str, mut make: impl FnMut(&mut Random) -> Vec<u8>) {
    let (mut files, mut random, mut refused) = (samples(), Random(1), 0);
    for _ in 0..ROUNDS {
        files.insert(damaged.into(), make(&mut random));
        match load(level, &Options::default(), &files) {
            Ok(loaded) => assert_sound(&loaded.level),
            Err(error) => {
                assert!([level, damaged].map(Path::new).contains(&&*error.file), "{error}");
                refused += 1;
            }
        }
    }
    assert!(0 < refused && refused < ROUNDS, "{refused} of {ROUNDS} were refused: the damage tests too little");
}

fn survive_in_samples(level: &str, others: &[&str]) {
    for damaged in [level].iter().chain(others) {
        let bytes = sample(damaged).into_bytes();
        survive(level, damaged, |random| random.damage(bytes.clone()));
    }
}

#[test]
fn tiled_xml() {
    survive_in_samples("yard.tmx", &["stone.tsx", "lamp.tx"]);
}

#[test]
fn tiled_json() {
    survive_in_samples("yard.tmj", &["stone.tsj", "lamp.tj"]);
}

#[test]
fn tiled_infinite_and_isometric() {
    let map = edited("yard.tmx", "infinite=\"0\"", "infinite=\"1\"").replace("orthogonal", "isometric");
    survive("a.tmx", "a.tmx", |random| random.damage(map.clone().into()));
}

#[test]
fn tiled_compressed_tiles() {
    let ids: Vec<u32> = (0..64).map(|index| index * index % 5).collect();
    for compression in COMPRESSIONS {
        let bytes = packed(&ids, compression);
        survive("a.tmx", "a.tmx", |random| tmx(8, 8, &packed_layer(&random.damage(bytes.clone()), compression)).into());
    }
}

#[test]
fn tiled_scribbled_polygons() {
    let mut random = Random(1);
    for _ in 0..300 {
        let corners: Vec<DVec2> =
            (0..3 + random.below(8)).map(|_| DVec2::new(random.below(5) as f64, random.below(5) as f64)).collect();
        let points: String = corners.iter().map(|corner| format!("{},{} ", corner.x * 16.0, corner.y * 16.0)).collect();
        let layer = format!("<objectgroup><object><polygon points=\"{points}\"/></object></objectgroup>");
        let level = loaded("a.tmx", tmx(4, 4, &layer)).level;
        assert_sound(&level);
        // What the outline encloses an odd number of times is in exactly one piece.
        let drawn = fighttree_level::Zone { name: String::new(), outline: corners };
        for probe in (0..64).map(|at| DVec2::new(f64::from(at % 8) / 2.0 + 0.1371, f64::from(at / 8) / 2.0 + 0.2913)) {
            let pieces = level.zones.iter().filter(|zone| zone.contains(probe)).count();
            assert!(pieces == 1 || (pieces == 0 && !drawn.contains(probe)), "{points} at {probe}");
        }
    }
}

#[test]
fn ldtk() {
    survive_in_samples("cellar.ldtk", &["East.ldtkl"]);
}

#[test]
fn moving_ai() {
    survive_in_samples("hall.map", &[]);
}

#[test]
fn obj() {
    survive_in_samples("ledge.obj", &[]);
}

#[test]
fn gltf() {
    survive_in_samples("deck.gltf", &[]);
    let glb = crate::gltf::glb();
    survive("a.glb", "a.glb", |random| random.damage(glb.clone()));
}
