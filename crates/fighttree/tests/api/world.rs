//! The standard vocabulary over a host's own world.

use std::path::Path;

use fighttree::{Body, Bump, Compiler, Failure, Game, Hit, Host, Level, LevelBuilder, Outcome, Setup, Value};

use crate::{play, program, start};

pub(crate) fn assert_near(found: [f64; 3], wanted: [f64; 3], within: f64) {
    assert!((0..3).all(|axis| (found[axis] - wanted[axis]).abs() <= within), "{found:?} is not {wanted:?}");
}

/// A plane with a wall across it at x = 5, which the level knows nothing of.
struct Walled;

impl Host for Walled {
    fn cast(&mut self, from: [f64; 3], to: [f64; 3]) -> Option<Hit> {
        let share = (5.0 - from[0]) / (to[0] - from[0]);
        let point = [0, 1, 2].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
        (0.0..=1.0).contains(&share).then_some(Hit { point, normal: [(from[0] - 5.0).signum(), 0.0, 0.0] })
    }

    fn move_bodies(&mut self, bodies: &mut [Body], dt: f64, bumps: &mut Vec<Bump>) {
        ().move_bodies(bodies, dt, bumps);
        for body in bodies.iter_mut().filter(|body| (5.0 - body.radius..5.0).contains(&body.position[0])) {
            let (point, speed) = ([5.0, 0.0, body.position[2]], body.velocity[0]);
            bumps.push(Bump { actor: body.actor, other: None, point, normal: [-1.0, 0.0, 0.0], speed });
            (body.position[0], body.velocity[0]) = (5.0 - body.radius, 0.0);
        }
    }

    fn level(&mut self, name: &str) -> Result<Level, Failure> {
        let cellar = LevelBuilder::new().marker("stairs", "", [1.0, 0.0, 2.0]).build().unwrap();
        (name == "cellar").then_some(cellar).ok_or("there is only the cellar".into())
    }
}

#[test]
fn eyes_and_bodies_meet_the_hosts_wall() {
    let text = r#"
        input Move: vec
        actor Hero { body(); controlled(); steer(stick(Move), 4); on Bumped: log("bumped at {event.point.x}") }
        actor Guard { eyes(30, 360deg); var sees_hero = false; every tick: sees_hero = sees(seated) }"#;
    let mut game = start(text, &mut Walled);
    let hero = game.spawn("Hero", &[], &mut Walled).unwrap();
    let guard = game.spawn("Guard", &[("at", [8.0, 0.0, 0.0].into())], &mut Walled).unwrap();
    game.set_stick(1, "Move", [1.0, 0.0]).unwrap();
    assert_eq!(play(&mut game, 120, &mut Walled), ["bumped at 5"]);
    assert_near(game.body(hero).unwrap().position, [4.6, 0.0, 0.0], 1e-9);
    assert_eq!((game.seated(1), game.get(guard, "sees_hero")), (Some(hero), Ok(false)));

    game.place(guard, [2.0, 0.0, 0.0], [0.0; 3]).unwrap();
    play(&mut game, 2, &mut Walled);
    assert_eq!(game.get(guard, "sees_hero"), Ok(true));
}

#[test]
fn a_carried_body_stops_short_of_the_hosts_wall() {
    let mut game = start("actor Crate { body(radius: 0.5) }", &mut Walled);
    let load = game.spawn("Crate", &[], &mut Walled).unwrap();
    play(&mut game, 1, &mut Walled);
    let body = game.body(load).unwrap();
    assert_near(Walled.reach(&body, [4.8, 0.0, 0.0]), [4.5, 0.0, 0.0], 1e-9);
    assert_eq!(Walled.reach(&body, [3.0, 0.0, 0.0]), [3.0, 0.0, 0.0]);
}

#[test]
fn numbers_from_a_host_that_are_not_finite_are_ignored() {
    struct Broken;
    impl Host for Broken {
        fn cast(&mut self, _: [f64; 3], _: [f64; 3]) -> Option<Hit> {
            Some(Hit { point: [f64::NAN; 3], normal: [0.0; 3] })
        }

        fn move_bodies(&mut self, bodies: &mut [Body], _: f64, bumps: &mut Vec<Bump>) {
            (bodies[0].position, bodies[0].facing) = ([f64::NAN; 3], [0.0; 3]);
            let (actor, point) = (bodies[0].actor, [f64::INFINITY; 3]);
            bumps.push(Bump { actor, other: None, point, normal: [0.0; 3], speed: 9.0 });
        }
    }
    let text = r#"actor Imp { body(); on Bumped: log("ow"); at 2t: log("{position} {ray_length(facing, 7)}") }"#;
    let mut game = start(text, &mut Broken);
    game.spawn("Imp", &[], &mut Broken).unwrap();
    assert_eq!(play(&mut game, 5, &mut Broken), ["(0, 0, 0) 7"]);
}

#[test]
fn cues_looks_shots_and_the_outcome_are_read_after_the_tick() {
    let text = r#"
        input Fire
        actor Hero {
          body(); controlled(); look(Cone, "red"); camera(Top)
          when pressed(Fire): { sound("bang", 0.5); fire(vec(0, 0, 9), 10, 1, colour: "gold"); win() }
        }"#;
    let mut game = start(text, &mut ());
    let hero = game.spawn("Hero", &[("at", [1.0, 0.0, 0.0].into())], &mut ()).unwrap();
    play(&mut game, 1, &mut ());
    assert_eq!((game.cues().count(), game.outcome()), (0, None));
    game.set_button(1, "Fire", true).unwrap();
    play(&mut game, 1, &mut ());

    let sound = game.cues().next().unwrap();
    assert_eq!((sound.name(), sound.actor()), ("sound", Some(hero)));
    let (name, at) = (("name", Value::Text("bang")), ("at", Value::Vec([1.0, 0.0, 0.0])));
    assert_eq!(sound.fields().collect::<Vec<_>>(), [name, ("volume", 0.5.into()), ("pitch", 1.0.into()), at]);
    let camera = game.lasting_cues().next().unwrap();
    assert_eq!((camera.name(), camera.get("view"), camera.get("target")), ("camera", Some("Top"), Some(hero)));
    assert_eq!(game.look(hero).unwrap().get("shape"), Some("Cone"));
    assert!(game.shots().map(|shot| shot.colour).eq(["gold"]));
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

#[test]
fn a_walker_finds_its_way_over_triangles_and_again_when_they_change() {
    let slab = |level: &mut LevelBuilder, [x, z]: [f64; 2], [far_x, far_z]: [f64; 2]| {
        let corners = [[x, 0.0, z], [x, 0.0, far_z], [far_x, 0.0, far_z], [far_x, 0.0, z]];
        level.triangles(&corners, &[[0, 1, 2], [0, 2, 3]]);
    };
    let mut level = LevelBuilder::new();
    slab(&mut level, [-2.0, -2.0], [2.0, 2.0]);
    slab(&mut level, [6.0, -2.0], [10.0, 2.0]);
    let text = "actor Imp { body(); when reachable(vec(8, 0, 0), position): move_to(vec(8, 0, 0), 5) }";
    let mut game = Game::new(&program(text), &Setup::new().level(level.build().unwrap()), &mut ()).unwrap();
    let imp = game.spawn("Imp", &[], &mut ()).unwrap();
    play(&mut game, 30, &mut ());
    assert_eq!(game.body(imp).unwrap().position, [0.0; 3]);

    slab(&mut level, [2.0, -1.0], [6.0, 1.0]);
    game.set_level(level.build().unwrap()).unwrap();
    assert_eq!(play(&mut game, 180, &mut ()), [""; 0]);
    assert_near(game.body(imp).unwrap().position, [8.0, 0.0, 0.0], 0.1);
}

#[test]
fn load_level_asks_the_host_and_saves_and_snapshots_know_their_level() {
    let text = r#"scenario S {
        load_level("attic")
        at 1t: load_level("cellar")
        at 4t: log("{marker("stairs")}")
    }"#;
    let mut game = start(text, &mut Walled);
    assert!(play(&mut game, 1, &mut Walled)[0].contains("there is only the cellar"));
    let upstairs = game.snapshot();
    play(&mut game, 1, &mut Walled);
    let save = game.save(&mut Walled).unwrap();
    assert_eq!(game.level_name(), Some("cellar"));
    game.restore(&upstairs).unwrap();
    assert_eq!(game.level_name(), None);

    let (mut loaded, _) = Game::load(game.program(), &Setup::new(), &save, &mut Walled).unwrap();
    assert_eq!(play(&mut loaded, 3, &mut Walled), ["(1, 0, 2)"]);
    let refusal = Game::load(game.program(), &Setup::new(), &save, &mut ()).unwrap_err();
    assert_eq!(refusal.to_string(), "the level \"cellar\" cannot be loaded: its host has only one level");
}

#[test]
fn a_level_that_makes_no_sense_is_refused() {
    let refusal = |level: &mut LevelBuilder| level.build().unwrap_err().to_string();
    let new = LevelBuilder::new;
    assert_eq!(refusal(new().triangles(&[[0.0; 3]], &[[0, 0, 1]])), "a triangle names vertex 1, and there are 1");
    assert_eq!(refusal(new().tiles([0.0; 2], 1.0, 0, &[true])), "1 tiles do not fill rows of 0");
    assert_eq!(refusal(new().wall(&[])), "a wall needs tiles first");
    assert!(refusal(new().tiles([0.0; 2], 1.0, 1, &[false]).triangles(&[], &[])).contains("one ground"));
    assert!(refusal(new().tiles([0.0; 2], f64::NAN, 1, &[false])).contains("NaN"));
    assert!(refusal(new().tiles([0.0; 2], 1.0, 1, &[false]).wall(&[[0.0; 2]])).contains("3 corners"));
    assert!(refusal(new().triangles(&[[f64::NAN; 3]], &[[0; 3]])).contains("NaN"));
    assert!(refusal(new().zone("hall", &[])).contains("\"hall\""));
    assert!(refusal(new().rail("line", &[])).contains("\"line\""));
    assert!(LevelBuilder::read("nowhere.tmx").unwrap_err().to_string().contains("nowhere.tmx"));
}

#[test]
fn an_example_game_plays_from_its_own_files_with_its_bot() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/haunt");
    let files = [folder.clone(), folder.join("demon")].into_iter().flat_map(|folder| folder.read_dir().unwrap());
    let files =
        files.map(|file| file.unwrap().path()).filter(|path| path.extension().is_some_and(|end| end == "fight"));
    let add = |compiler: Compiler, path: std::path::PathBuf| {
        compiler.file(path.to_string_lossy(), std::fs::read_to_string(&path).unwrap())
    };
    let program = files.fold(Compiler::new(), add).compile().unwrap();
    let level = LevelBuilder::read(folder.join("level/hotel.tmx")).unwrap().build_sandbox().unwrap();
    let mut game = Game::new(&program, &Setup::new().level(level).bot("Careful"), &mut ()).unwrap();
    while game.outcome().is_none() {
        game.tick(&mut ()).unwrap();
        assert_eq!(game.faults().next(), None);
        assert!(game.ticks() < 600 * 60, "the bot neither wins nor loses");
    }
}
