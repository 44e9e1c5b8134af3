use std::sync::Arc;

use fighttree_kit::View;
use fighttree_level::Level;
use fighttree_project::{Choices, Keys, Project};
use fighttree_runtime::{Setup, Skill};
use glam::{dvec2, dvec3};

use crate::support::{folder, open, said};

const GAME: &str = "input Jump\ninput Fire\ninput Move: vec\ninput Aim: vec
enum Mood { Calm, Wary }
param lives = 3
actor Guard {
  param speed = 1; param patience = 1s; param post = vec(0, 0, 0); param mood = Mood.Calm
  log(\"{lives} {speed} {patience} {post} {mood}\")
}
scenario Main { spawn Guard() }";
const MAP: &str = "height 1\nwidth 4\nmap\n....\n";

fn game_with(source: &str, config: &str) -> tempfile::TempDir {
    folder(&[("main.fight", source), ("fight.toml", config), ("town.map", MAP), ("cellar.map", MAP)])
}

/// The example in the manual that has this in it.
fn example(with: &str) -> &'static str {
    let blocks = include_str!("../../../../docs/config.md").split("```toml\n").skip(1);
    blocks.filter_map(|block| block.split("```").next()).find(|block| block.contains(with)).unwrap()
}

fn level_of(config: &str) -> Level {
    open(game_with("", config)).start(&Setup::default()).unwrap().scene().layout().level().clone()
}

#[test]
fn markers_zones_and_rails_are_added_in_every_form() {
    let level = level_of(example("[zones]"));
    let names: Vec<_> = level.markers.iter().map(|marker| format!("{}/{}", marker.group, marker.name)).collect();
    assert_eq!(names, ["start/start", "patrol/", "patrol/", "patrol/", "exits/north", "exits/south"]);
    assert_eq!([level.markers[0].position, level.markers[5].position], [dvec3(2.0, 0.0, 3.0), dvec3(5.0, 2.5, 8.0)]);
    let zone_at = |(x, z)| level.zones.iter().find(|zone| zone.contains(dvec2(x, z))).map_or("", |zone| &zone.name);
    let points = [(4.9, 3.9), (9.9, 8.0), (9.5, 9.5), (15.0, 8.0), (0.0, 9.0), (4.0, 9.0)];
    assert_eq!(points.map(zone_at), ["yard", "pond", "", "field", "shade", "shade"]);
    assert!(level.rails.iter().map(|rail| (&*rail.name, rail.points.len())).eq([("tram", 3), ("gorge", 3)]));
}

#[test]
fn a_lining_and_the_bake_settings_reach_the_level() {
    let config = "bake = { slope = 30, step = 1 }\n[rails.a]\npoints = [[0, 0], [0, 95]]\n\
        lining = { width = 20, height = 0, piece = 10, roughness = 0, depth = 4 }";
    let game = open(game_with("", config)).start(&Setup::default()).unwrap();
    let layout = game.scene().layout();
    assert_eq!((layout.bake_settings().slope, layout.bake_settings().step), (30.0, 1.0));
    assert_eq!(layout.blocks().len(), 11 * 2);
    assert!(layout.blocks().iter().all(|block| (block.centre.y + 4.0 + 10.0 / 2.0).abs() < 1e-9));
}

#[test]
fn a_named_levels_marker_replaces_the_games() {
    let level = level_of(&format!("markers = {{ gate = [0, 0], well = [1, 1] }}\n{}", example("[levels]")));
    assert!(level.markers.iter().map(|marker| (&*marker.name, marker.position.x)).eq([("well", 1.0), ("gate", 3.0)]));
}

#[test]
fn load_level_finds_named_levels_which_lack_the_top_levels_markers() {
    let source = "var wrong = \"celar\"\nscenario Main {
        every 2t: log(\"{level_max.x} {count(markers(\"well\"))}\")
        at 1t: load_level(\"cellar\")
        at 3t: load_level(wrong)
    }";
    let game = game_with(source, &format!("markers.well = [1, 1]\n{}", example("[levels]")));
    let said = said(&open(&game), &Choices::default());
    assert_eq!(said[..2], ["8 1", "4 0"]);
    assert!(said[2].contains("did you mean `cellar`?"), "{said:?}");
}

#[test]
fn games_and_tests_share_a_prepared_level() {
    let game = game_with("test \"t\" (level: \"town.map\") { wait(1t) }", "level = \"town.map\"");
    let project = open(&game);
    let [played, tested] =
        [None, Some(project.tests("")[0])].map(|test| project.start(&Setup { test, ..Setup::default() }).unwrap());
    assert!(Arc::ptr_eq(played.scene(), tested.scene()));
}

#[test]
fn a_preset_sets_params_of_every_type() {
    let project = open(game_with(GAME, example("[presets")));
    let choices = Choices { presets: vec!["hard".into()], ..Choices::default() };
    assert_eq!(said(&project, &choices), ["1 9.5 0.25 (4, 0, 2) Wary"]);
}

#[test]
fn the_shipped_skills_are_those_of_the_manual_and_each_is_better_than_the_last_in_every_way() {
    let project = open(game_with(GAME, ""));
    let row = |key: &str, number: fn(&Skill) -> f64, is_better_larger: bool| {
        let numbers: Vec<_> = project.skills().iter().map(|(_, skill)| number(skill)).collect();
        assert!(numbers.is_sorted_by(|a, b| if is_better_larger { a < b } else { a > b }), "{key}");
        let cells: Vec<_> = numbers.iter().map(f64::to_string).collect();
        let row = format!("| `{key}` | {} |", cells.join(" | "));
        assert!(include_str!("../../../../docs/playtest.md").contains(&row), "{row}");
    };
    row("reaction", |skill| skill.reaction, false);
    row("timing_error", |skill| skill.timing_error, false);
    row("presses_per_second", |skill| skill.presses_per_second, true);
    row("stick_error", |skill| skill.stick_error, false);
    row("lapses_per_minute", |skill| skill.lapses_per_minute, false);
    row("lapse_length", |skill| skill.lapse_length, false);
}

#[test]
fn skills_are_changed_in_place_and_added_at_the_end() {
    let shipped = open(game_with(GAME, "")).skills().to_vec();
    let project = open(game_with(GAME, &format!("{}\n[skills.sleepy]\nreaction = 1", example("[skills"))));
    let casual = Skill { stick_error: 20.0, ..shipped[1].1 };
    let expected = [
        ("novice", shipped[0].1),
        ("casual", casual),
        ("skilled", shipped[2].1),
        ("expert", shipped[3].1),
        ("one_handed", Skill { presses_per_second: 2.5, ..shipped[2].1 }),
        ("sleepy", Skill { reaction: 1.0, ..casual }),
    ];
    assert_eq!(project.skills(), expected.map(|(name, skill)| (name.to_owned(), skill)));
}

#[test]
fn keys_and_the_camera_are_read() {
    let project = open(game_with(GAME, &example("[keys]").replace("\"Space\"", "\"esc\"").replace("\"F\"", "\"f\"")));
    let keys: Vec<_> = project.bindings().iter().map(|binding| binding.keys.clone()).collect();
    let stick = Keys::Stick {
        up: vec!["W", "Up"],
        left: vec!["A", "Left"],
        down: vec!["S", "Down"],
        right: vec!["D", "Right"],
    };
    let aim = Keys::Stick { up: vec!["I"], left: vec!["J"], down: vec!["K"], right: vec!["L", "Semicolon"] };
    assert_eq!(keys, [Keys::Button(vec!["Escape"]), Keys::Button(vec!["F", "MouseLeft"]), stick, aim]);
    assert_eq!((project.camera().view, project.camera().distance), (View::Overhead, 20.0));
}

#[test]
fn the_scenery_is_read() {
    let project = open(game_with(GAME, example("[scenery]")));
    assert_eq!((project.scenery().floor.as_str(), project.scenery().wall_height), ("#39404d", [4.0, 9.0]));
    assert_eq!(open(game_with(GAME, "scenery.wall_height = 3")).scenery().wall_height, [3.0; 2]);
}

#[test]
fn each_mistake_is_one_error_with_its_place_and_its_fix() {
    for (config, place, expected) in [
        ("tickrate = 30", (1, 1), "did you mean `tick_rate`?"),
        ("tick_rate = 0", (1, 13), "from 1 to 1000, not `0`"),
        ("tick_rate = 59.5", (1, 13), "a whole number"),
        ("tile_size = \"2\"", (1, 13), "not a number in quotes"),
        ("tile_size = nan", (1, 13), "not `nan`"),
        ("tick_rate = 1\ntick_rate = 2", (2, 1), "duplicate"),
        ("tile_size\u{a0}= 2", (1, 10), "U+00A0"),
        ("level = “town.map”", (1, 9), "straight quote"),
        ("level = \"twon.map\"", (1, 9), "did you mean `town.map`?"),
        ("level = \"\"", (1, 9), "not empty"),
        ("level = \"celar\"\nlevels.cellar = \"cellar.map\"", (1, 9), "did you mean `cellar`?"),
        ("walls = [1]", (1, 10), "names of layers"),
        ("[bake]\nslope = 90", (2, 9), "degrees from 0 to 89"),
        ("[camera]\ntick_rate = 30", (2, 1), "move it above"),
        ("camera.view = \"Overhed\"", (1, 15), "did you mean `Overhead`?"),
        ("scenery.wall_height = [9, 2]", (1, 23), "`[lowest, highest]`"),
        ("scenery.wall_height = 0", (1, 23), "metres from"),
        ("scenery.sky = 3", (1, 15), "a colour"),
        ("markers = 3", (1, 11), "must be a table"),
        ("markers.\"é\" = [1]", (1, 15), "`[x, z]` or `[x, y, z]`"),
        ("markers.a = [1, 1e9]", (1, 17), "metres from"),
        ("zones.a = { center = [0, 0], radius = 1 }", (1, 13), "did you mean `centre`?"),
        ("zones.a = { from = [0, 0] }", (1, 7), "`a` needs `to`"),
        ("zones.a = { from = [0, 0], to = [0, 5] }", (1, 7), "has no area"),
        ("zones.a = [[0, 0], [1, 1]]", (1, 11), "3 or more points"),
        ("zones.a = [0, 0, 5, 5]", (1, 11), "a list of corners"),
        ("zones.a = []", (1, 11), "a list of corners"),
        ("[rails.a]", (1, 8), "needs `points`"),
        ("rails.a = [[1, 1], [1, 1]]", (1, 7), "two different points"),
        ("[rails.a]\npoints = [[0, 0], [0, 9000]]\nlining.piece = 0.1", (1, 8), "make `piece` larger"),
        ("[presets.a]\nGuard.sped = 1", (2, 7), "did you mean `Guard.speed`?"),
        ("[presets.a]\n\"Guard.patience\" = 2", (2, 1), "a time with its unit"),
        ("[presets]\nlives = 2", (2, 9), "must be a table"),
        ("skills.a.reaction = 3", (1, 21), "seconds from 0 to 2"),
        ("skills.a.reacton = 1", (1, 10), "did you mean `reaction`?"),
        ("skills.a.like = \"expret\"", (1, 17), "did you mean `expert`?"),
        ("keys.Jmup = \"Space\"", (1, 6), "did you mean `Jump`?"),
        ("keys.Jump = \"Spcae\"", (1, 13), "did you mean `Space`?"),
        ("keys.Jump = []", (1, 13), "one or more"),
        ("keys.Jump = \"WASD\"", (1, 6), "is a button"),
        ("keys.Move = [\"W\", \"A\", \"S\", \"D\"]", (1, 6), "is a stick"),
        ("keys.Move = { up = \"W\", left = \"A\", down = \"S\" }", (1, 6), "needs `right`"),
    ] {
        let mut errors = Project::check(game_with(GAME, config).path(), None);
        errors.retain(|problem| problem.is_error());
        let [error] = &errors[..] else { panic!("{config}: {errors:#?}") };
        assert!(error.place.file.ends_with("fight.toml") && error.to_string().contains(expected), "{config}: {error}");
        assert_eq!(error.place.line.zip(error.place.column), Some(place), "{config}: {error}");
        assert!(error.render(false).contains(&error.place.to_string()), "{}", error.render(false));
    }
}
