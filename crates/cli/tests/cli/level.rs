use serde_json::json;

use crate::support::{Desk, SPLIT_MAP, assert_has};

#[test]
fn it_says_the_size_the_walls_and_the_islands() {
    let said = Desk::with(&[("hall.map", SPLIT_MAP)]).fight("level hall.map --radius 0 --tile-size 2", 0);
    assert_has(
        &said.out,
        &["hall.map (Moving AI)", "10 by 6 m", "3 of 15 tiles", "2 for a radius of 0 m: 36 m², 12 m²"],
    );
}

#[test]
fn it_says_which_layers_it_took_for_walls_and_warns_of_none() {
    let map = r#"<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="1" columns="1"/>
        <layer id="1" name="Hedges" width="2" height="1"><data encoding="csv">1,0</data></layer></map>"#;
    let desk = Desk::with(&[("yard.tmx", map)]);
    let guessed = desk.fight("level yard.tmx", 0);
    assert_has(&guessed.out, &["taken for walls: none", "others: Hedges"]);
    assert_has(&guessed.err, &["warning: yard.tmx: "]);
    assert_has(&desk.fight("level yard.tmx --walls Hedges", 0).out, &["taken for walls: Hedges", "1 of 2 tiles"]);
}

#[test]
fn a_games_level_has_what_its_config_adds() {
    let config = "level = \"hall.map\"\nmarkers.start = [1, 2]\nrails.tram = [[0, 0], [4, 0]]";
    let json = Desk::with(&[("hall.map", SPLIT_MAP), ("fight.toml", config)]).fight("level --format json", 0).json();
    let level = &json["level"];
    assert_eq!(level["markers"], json!([{ "name": "start", "group": "start", "position": [1.0, 0.0, 2.0] }]));
    assert!((level["rails"][0]["length"].as_f64().unwrap() - 4.0).abs() < 1e-6);
    assert_eq!(json!([json["ok"], level["format"], level["ground"]["wall_tiles"]]), json!([true, "moving_ai", 3]));
}

#[test]
fn a_wrong_level_is_an_error_that_names_it() {
    let desk = Desk::with(&[("cut.map", "height 2\nwidth 2\nmap\n..\n"), ("model.fbx", "")]);
    for file in ["cut.map", "model.fbx", "absent.tmx"] {
        assert_has(&desk.fight(&format!("level {file}"), 1).err, &["error: ", file]);
        assert_eq!(desk.fight(&format!("level {file} --format json"), 1).json()["problems"][0]["file"], file);
    }
}
