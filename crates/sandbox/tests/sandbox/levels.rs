//! A level's objects and rails.

use std::sync::Arc;

use fighttree_kit::{LevelSettings, Lining};
use fighttree_level::{Level, Object, Property, Rail};
use fighttree_runtime::Setup;
use fighttree_sandbox::{Game, Scene};
use glam::{DVec3, dvec3};

use crate::support::{YARD, bodies, floorplan, game, program, run, scene};

const GUARDS: &str = r#"
    enum Rank { Low, High }
    var captain: Guard
    var laps = 0
    actor Guard {
      param pause = 1s
      var cone = 90deg; var health = 1; var rank = Rank.Low; var asleep = false; var motto = ""
      var post = position
      var friend: Guard
      log("{self} {pause} {cone} {health} {rank} {asleep} {motto} {post} {facing} {friend} {captain}")
    }
"#;

fn object(class: &str, name: &str, properties: &[(&str, Property)]) -> Object {
    let properties = properties.iter().map(|(name, value)| (name.to_string(), value.clone())).collect();
    Object { class: class.into(), name: name.into(), position: dvec3(3.0, 0.0, 4.0), facing: DVec3::X, properties }
}

fn text(text: &str) -> Property {
    Property::Text(text.into())
}

#[test]
fn objects_become_actors_with_their_properties() {
    let properties = [
        ("asleep", Property::Bool(true)),
        ("cone", text("45deg")),
        ("friend", text("captain")),
        ("health", Property::Number(7.0)),
        ("motto", text("halt")),
        ("pause", text("250ms")),
        ("post", text("(1, 2, 3)")),
        ("rank", text("High")),
    ];
    let objects =
        vec![object("Guard", "", &properties), object("Tree", "", &properties), object("Guard", "captain", &[])];
    let logs = run(&mut game(GUARDS, &scene(Level { objects, ..Level::default() })), 1);
    let first = "Guard#1 0.25 45 7 High true halt (1, 2, 3) (1, 0, 0) Guard#2 Guard#2";
    assert_eq!(logs, [first, "Guard#2 1 90 1 Low false  (3, 0, 4) (1, 0, 0) none Guard#2"]);
}

#[test]
fn a_wrong_object_is_named_with_its_fault() {
    let guard = |name, value| object("Guard", "", &[(name, value)]);
    let cases = [
        (guard("pause", Property::Number(2.0)), "`pause` must be a time with its unit, as the text \"2s\""),
        (guard("cone", text("2s")), "`cone` must be an angle with its unit, as the text \"90deg\", not \"2s\""),
        (guard("health", text("inf")), "`health` must be a number, not \"inf\""),
        (guard("rank", text("Top")), "`rank` must be one of Low, High, not \"Top\""),
        (guard("helth", Property::Number(2.0)), "`helth` is no variable or param of Guard, which has `pause`, `cone`"),
        (guard("friend", text("sergeant")), "`friend` names \"sergeant\", and the level has no such actor"),
        (object("Guard", "laps", &[]), "the top-level variable `laps` cannot hold a Guard"),
    ];
    let program = program(GUARDS);
    for (object, fault) in cases {
        let scene = scene(Level { objects: vec![object], ..Level::default() });
        let error = Game::new(Arc::clone(&program), scene, &Setup::default()).err().unwrap().to_string();
        assert!(
            error.starts_with("the level's Guard") && error.contains("at (3, 0, 4): ") && error.contains(fault),
            "{error}"
        );
    }
}

#[test]
fn a_loaded_level_brings_its_objects_and_is_asked_for_once() {
    let next = scene(Level { objects: vec![object("Guard", "captain", &[])], ..Level::default() });
    let (mut once, source) = (Some(next), format!("{GUARDS}\nscenario Stage {{ every 3t: load_level(\"next\") }}"));
    let mut game = game(&source, &YARD);
    game.set_levels(move |_| once.take().ok_or_else(|| "it was asked for twice".into()));
    let logs = run(&mut game, 5);
    assert!(logs.len() == 2 && logs[0].ends_with("Guard#1") && logs[1].ends_with("Guard#2"), "{logs:?}");
    assert_eq!(bodies(&game, "Guard").len(), 1);
}

#[test]
fn a_walker_finds_a_new_path_when_its_level_is_edited() {
    let text = "actor Walker { body(); { move_to(vec(35, 0, 5), 8); log(\"there\") } }
        scenario Stage { spawn Walker(at: vec(5, 0, 5)) }";
    let mut game = game(text, &scene(floorplan(40, 40, |_, _| false)));
    run(&mut game, 30);
    game.replace_scene(YARD.clone()).unwrap();
    assert!(run(&mut game, 300).is_empty());
    assert_eq!(run(&mut game, 200), ["there"]);
}

fn lined(end: DVec3, lining: Lining) -> Result<Scene, fighttree_kit::Error> {
    let points = vec![DVec3::ZERO, dvec3(0.0, 0.0, 50.0), dvec3(0.0, 0.0, 100.0), dvec3(0.0, 0.0, 150.0), end];
    let level = Level { rails: vec![Rail { name: "gorge".into(), points }], ..Level::default() };
    Scene::new(
        level,
        &LevelSettings { linings: vec![Lining { rail: "gorge".into(), ..lining }], ..LevelSettings::default() },
    )
}

#[test]
fn the_rail_builder_is_seeded_and_rebuilds_only_where_a_point_has_moved() {
    let blocks =
        |x, seed| lined(dvec3(x, 0.0, 200.0), Lining { seed, ..Lining::default() }).unwrap().layout().blocks().to_vec();
    let (straight, bent) = (blocks(0.0, 1), blocks(40.0, 1));
    assert!(straight == blocks(0.0, 1) && straight[0] != blocks(0.0, 2)[0]);
    assert!(straight[..80] == bent[..80] && straight.last() != bent.last());
}

#[test]
fn a_lined_rail_has_no_gap_to_the_sides_or_below() {
    let text = r#"
        actor Probe {
          ride("gorge", 20)
          at 1t..10s every tick: for degrees in 0..37 {
            var way = rightward * cos(degrees * 5) - vec(0, sin(degrees * 5), 0)
            if ray_length(way, 99) > 22 or ray_length(way, 99) < 8 { log("{progress} {way} {ray_length(way, 99)}") }
          }
        }
        scenario Stage { spawn Probe() }"#;
    let scene = Arc::new(lined(dvec3(40.0, 0.0, 200.0), Lining::default()).unwrap());
    assert_eq!(run(&mut game(text, &scene), 600), [""; 0]);
}

#[test]
fn a_lining_that_cannot_be_built_says_why() {
    let error = |end, lining| lined(end, lining).unwrap_err().to_string();
    let end = dvec3(0.0, 0.0, 200.0);
    let too_fine = error(end, Lining { piece: 0.1, ..Lining::default() });
    assert!(
        too_fine.starts_with("the rail \"gorge\" would take") && too_fine.ends_with("make `piece` larger"),
        "{too_fine}"
    );
    assert!(error(end, Lining { width: f64::NAN, ..Lining::default() }).contains("`width` must be from 0.1"));
    assert!(error(DVec3::NAN, Lining::default()).contains("needs two different points"));
}
