use fighttree_level::{Format, Property};
use glam::{dvec2, dvec3};
use serde_json::{Value, json};

use crate::support::*;

fn changed(change: impl FnOnce(&mut Value)) -> String {
    let mut project = serde_json::from_str(&sample("cellar.ldtk")).unwrap();
    change(&mut project);
    project.to_string()
}

#[test]
fn levels_lie_at_their_world_positions_with_wall_between() {
    let cellar = loaded("cellar.ldtk", sample("cellar.ldtk"));
    assert_eq!((plan(&cellar).origin, &*picture(&cellar)), (dvec2(-2.0, 0.0), "#..## ..... ###.#"));
    assert_eq!(cellar.report.layers, ["Entities", "Terrain", "Terrain/water", "Terrain/walls"]);
    assert_eq!(cellar.report.wall_layers, ["Terrain/walls"]);
    assert_eq!(cellar.report.format, Format::Ldtk);
    assert_eq!(loaded("cellar.json", sample("cellar.ldtk")), cellar);
}

#[test]
fn linear_layouts_lie_end_to_end() {
    for (layout, expected) in [("LinearHorizontal", "#.... ....#"), ("LinearVertical", "#.. ... ..# .##")] {
        let cellar = loaded("a.ldtk", changed(|project| project["worldLayout"] = json!(layout)));
        assert_eq!((plan(&cellar).origin, &*picture(&cellar)), (dvec2(0.0, 0.0), expected));
    }
}

#[test]
fn a_level_off_the_grid_keeps_its_exact_walls_and_edges() {
    let cellar = loaded("a.ldtk", changed(|project| project["levels"][1]["worldY"] = json!(4)));
    let is_wall = |x, z| plan(&cellar).is_wall(dvec2(x, z));
    assert_eq!([0.4, 0.6, 1.4, 1.6].map(|z| is_wall(2.5, z)), [true, false, false, true]);
    assert_eq!([2.4, 2.6].map(|z| is_wall(1.5, z)), [false, true]);
}

#[test]
fn further_worlds_and_depths_lie_beside_the_first() {
    let worlds = changed(|project| {
        let world =
            |level: usize| json!({ "identifier": "W", "worldLayout": "Free", "levels": [project["levels"][level]] });
        project["worlds"] = json!([world(0), world(1)]);
        (project["levels"], project["worldLayout"]) = (json!([]), Value::Null);
    });
    for text in [worlds, changed(|project| project["levels"][1]["worldDepth"] = json!(-1))] {
        let cellar = loaded("a.ldtk", text);
        assert_eq!(picture(&cellar), "#..### ...#.. ####.#");
        assert!(cellar.report.warnings[0].contains("was moved 1 tiles along x"), "{:?}", cellar.report.warnings);
    }
}

#[test]
fn walls_are_guessed_from_values_then_groups_then_the_layer() {
    let walls = |layer: &str, first: Value, second: Value| {
        let text = changed(|project| {
            let terrain = &mut project["defs"]["layers"][1];
            terrain["intGridValues"] = json!([{ "identifier": first }, { "identifier": second, "groupUid": 1 }]);
            terrain["intGridValuesGroups"] =
                json!([{ "uid": 1, "identifier": (layer == "Grouped").then_some("Solid") }]);
        });
        loaded("a.ldtk", text.replace("Terrain", layer)).report.wall_layers
    };
    assert_eq!(walls("Collisions", json!("water"), json!("wall")), ["Collisions/wall"]);
    assert_eq!(walls("Collisions", json!("dirt"), json!("stone")), ["Collisions/dirt", "Collisions/stone"]);
    assert_eq!(walls("Collisions", Value::Null, json!("nonsolid")), ["Collisions/1"]);
    assert_eq!(walls("Grouped", json!("water"), json!("stone")), ["Grouped/stone"]);
    assert!(walls("Terrain", json!("water"), json!("stone")).is_empty());
}

#[test]
fn the_option_names_a_value_or_a_layer() {
    let first_row =
        |name| picture(&try_load("a.ldtk", sample("cellar.ldtk"), &with_walls(&[name])).unwrap())[..3].to_owned();
    assert_eq!(["water", "Terrain/walls", "terrain"].map(first_row), [".#.", "#..", "##."]);
}

#[test]
fn entities_bring_their_fields() {
    let level = loaded("cellar.ldtk", sample("cellar.ldtk")).level;
    let chief = &level.objects[0];
    assert_eq!((&*chief.class, &*chief.name, chief.position), ("Sentry", "chief", dvec3(-0.5, 0.0, 1.5)));
    let expected = [
        ("mood", Property::Text("Blasé".into())),
        ("post", Property::Point(dvec3(0.5, 0.0, 0.5))),
        ("speed", Property::Number(2.5)),
        ("watches", Property::Point(dvec3(0.5, 0.0, 0.5))),
    ];
    assert_eq!(chief.properties, expected.map(|(name, value)| (name.to_owned(), value)));
    let markers: Vec<_> = level.markers.iter().map(|marker| (&*marker.name, &*marker.group)).collect();
    assert_eq!(markers, [("chief", "Sentry"), ("Trap", "Trap")]);
    assert_eq!((level.zones.len(), &*level.zones[0].name), (1, "Trap"));
    assert_outline(&level.zones[0].outline, &[(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]);
    assert_eq!(
        (&*level.rails[0].name, &*level.rails[0].points),
        ("chief", &[chief.position, dvec3(-1.5, 0.0, 1.5)][..])
    );
}

#[test]
fn damage_is_named() {
    let refused = |from, to, message| assert_refused("a.ldtk", edited("cellar.ldtk", from, to), message);
    refused("[2, 1, 0,", "[2, 1,", "layer `Terrain` of the level `West`: `intGridCsv` has 5 cells");
    refused("East.ldtkl", "Gone.ldtkl", "a.ldtk: the level Gone.ldtkl cannot be read");
    refused("East.ldtkl", "a.ldtk", "this is not an LDtk level");
    refused("\"worldX\": 8", "\"worldX\": 2000000000", "more than 16777216 tiles");
    refused("\"Blasé\" }", "\"Blasé\" ]", "a.ldtk:17:58: the JSON is damaged");
    refused("\"Free\"", "\"Spiral\"", "unknown variant `Spiral`");
    assert_refused("a.ldtk", &sample("cellar.ldtk")[..300], "the file may have been cut off");
}
