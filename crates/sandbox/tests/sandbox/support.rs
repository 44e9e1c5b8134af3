//! Small levels, and games made from text.

use std::sync::{Arc, LazyLock};

use fighttree_compiler::{File, Input, compile};
use fighttree_kit::{Body, LevelSettings, Lining};
use fighttree_level::{Floorplan, Ground, Level, Marker, Mesh, Rail, Zone};
use fighttree_program::Program;
use fighttree_runtime::{Actor, Setup};
use fighttree_sandbox::{Game, Scene};
use glam::{DVec2, DVec3, Vec3Swizzles, dvec2, dvec3};

pub(crate) const DT: f64 = 1.0 / 60.0;

pub(crate) fn program_of(files: &[(&str, &str)]) -> Arc<Program> {
    let file = |&(name, text): &(&str, &str)| File { name: name.into(), text: text.into() };
    let libraries = vec![file(&("library", &fighttree_kit::library()))];
    let compiled = compile(&Input { files: files.iter().map(file).collect(), libraries, ..Input::default() });
    let complaints: Vec<_> = compiled.diagnostics.iter().map(ToString::to_string).collect();
    Arc::new(compiled.program.unwrap_or_else(|| panic!("{}", complaints.join("\n"))))
}

pub(crate) fn program(text: &str) -> Arc<Program> {
    program_of(&[("game.fight", text)])
}

pub(crate) fn game(text: &str, scene: &Arc<Scene>) -> Game {
    Game::new(program(text), Arc::clone(scene), &Setup::default()).unwrap()
}

/// Runs some ticks, none of which may have a fault, and gives what they logged.
pub(crate) fn run(game: &mut Game, ticks: u32) -> Vec<String> {
    let mut logs = Vec::new();
    for _ in 0..ticks {
        game.tick().unwrap();
        assert!(game.runtime().faults().is_empty(), "{:?}", game.runtime().faults());
        logs.extend(game.runtime().logs().map(String::from));
    }
    logs
}

pub(crate) fn actors(game: &Game, ty: &str) -> Vec<Actor> {
    game.runtime().members(game.runtime().program().actor_type(ty).unwrap()).to_vec()
}

pub(crate) fn bodies(game: &Game, ty: &str) -> Vec<Body> {
    actors(game, ty).into_iter().map(|actor| *game.kit().body(actor).unwrap()).collect()
}

pub(crate) fn scene(level: Level) -> Arc<Scene> {
    Arc::new(Scene::new(level, &LevelSettings::default()).unwrap())
}

pub(crate) fn floorplan(columns: usize, rows: usize, is_wall: impl Fn(usize, usize) -> bool) -> Level {
    let solid = (0..columns * rows).map(|tile| is_wall(tile % columns, tile / columns)).collect();
    let plan = Floorplan { origin: DVec2::ZERO, tile_size: 1.0, columns, rows, solid, shapes: Vec::new() };
    Level { ground: Ground::Flat(plan), ..Level::default() }
}

/// Metres from a point to the nearest solid tile or edge of a scene, up to 3.
pub(crate) fn clearance(scene: &Scene, point: DVec3) -> f64 {
    let Ground::Flat(plan) = &scene.layout().level().ground else { panic!("the level is not flat") };
    let tiles = (-3..=3).flat_map(|x| (-3..=3).map(move |z| point.xz().floor() + dvec2(x.into(), z.into())));
    let walls = tiles.filter(|&tile| plan.is_wall(tile + 0.5));
    walls.map(|tile| point.xz().clamp(tile, tile + 1.0).distance(point.xz())).fold(3.0, f64::min)
}

/// 40 m square. A wall at x = 20 to 21 runs from z = 0 to 30, and the corner beyond x = 33, z = 33 is walled off.
pub(crate) static YARD: LazyLock<Arc<Scene>> = LazyLock::new(|| {
    let mut level = floorplan(40, 40, |x, z| (x == 20 && z < 30) || x.min(z) == 33);
    let marker =
        |name: &str, group: &str, x, z| Marker { name: name.into(), group: group.into(), position: dvec3(x, 0.0, z) };
    level.markers = vec![
        marker("gate", "round", 5.0, 5.0),
        marker("well", "round", 15.0, 5.0),
        marker("shed", "round", 15.0, 15.0),
        marker("vault", "", 37.0, 37.0),
    ];
    let square = |x, z| vec![dvec2(x, z), dvec2(x + 4.0, z), dvec2(x + 4.0, z + 4.0), dvec2(x, z + 4.0)];
    level.zones = [2.0, 5.0].map(|x| Zone { name: "pond".into(), outline: square(x, 20.0) }).into();
    level.rails = vec![Rail { name: "fence".into(), points: vec![dvec3(10.0, 1.0, 2.0), dvec3(10.0, 1.0, 38.0)] }];
    scene(level)
});

/// The open plane, with a straight rail along z, a bent one, and one that is lined and runs below the floor.
pub(crate) static SKY: LazyLock<Arc<Scene>> = LazyLock::new(|| {
    let rail = |name: &str, points: &[[f64; 3]]| Rail {
        name: name.into(),
        points: points.iter().map(|&at| at.into()).collect(),
    };
    let rails = vec![
        rail("straight", &[[0.0, 10.0, 0.0], [0.0, 10.0, 100.0]]),
        rail("bent", &[[200.0, 10.0, 0.0], [200.0, 10.0, 50.0], [250.0, 30.0, 100.0], [300.0, 10.0, 100.0]]),
        rail("gorge", &[[-200.0, 0.0, 0.0], [-200.0, 0.0, 100.0], [-240.0, 0.0, 200.0]]),
    ];
    let linings = vec![Lining { rail: "gorge".into(), ..Lining::default() }];
    Arc::new(
        Scene::new(Level { rails, ..Level::default() }, &LevelSettings { linings, ..LevelSettings::default() })
            .unwrap(),
    )
});

/// 256 m square: blocks 20 m wide between streets of 12 m, each with a notch in one corner.
pub(crate) static TOWN: LazyLock<Arc<Scene>> = LazyLock::new(|| {
    scene(floorplan(256, 256, |x, z| x % 32 >= 12 && z % 32 >= 12 && (x % 32 + z % 32 > 28 + x / 32)))
});

/// A floor 30 m square. A deck at y = 4 covers x and z up to 10, with a ramp down its +x side and stairs down its +z
/// side. A ledge 0.7 m high stands from x = 25 on.
pub(crate) static HOUSE: LazyLock<Arc<Scene>> = LazyLock::new(|| {
    let mut mesh = Mesh::default();
    let mut quad = |corner: DVec3, a: DVec3, b: DVec3| {
        let first = mesh.vertices.len() as u32;
        mesh.vertices.extend([corner, corner + a, corner + a + b, corner + b]);
        mesh.triangles.extend([[first, first + 1, first + 2], [first, first + 2, first + 3]]);
    };
    quad(DVec3::ZERO, DVec3::Z * 30.0, DVec3::X * 30.0);
    quad(DVec3::Y * 4.0, DVec3::Z * 10.0, DVec3::X * 10.0);
    quad(dvec3(10.0, 4.0, 0.0), DVec3::Z * 3.0, dvec3(6.0, -4.0, 0.0));
    for stair in 0..16 {
        let top = dvec3(0.0, 4.0 - 0.25 * f64::from(stair), 10.0 + 0.5 * f64::from(stair));
        quad(top, DVec3::Z * 0.5, DVec3::X * 3.0);
        quad(top + DVec3::Z * 0.5, DVec3::NEG_Y * 0.25, DVec3::X * 3.0);
    }
    quad(dvec3(25.0, 0.7, 0.0), DVec3::Z * 30.0, DVec3::X * 5.0);
    quad(dvec3(25.0, 0.0, 0.0), DVec3::Z * 30.0, DVec3::Y * 0.7);
    scene(Level { ground: Ground::Mesh(mesh), ..Level::default() })
});
