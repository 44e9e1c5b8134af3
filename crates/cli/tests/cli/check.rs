use serde_json::json;

use crate::support::{Desk, SPLIT_MAP, assert_has};

const MISSPELT: &str = "var total = 1\nscenario Main { log(\"é {totl}\") }\n";

#[test]
fn an_error_shows_its_place_its_line_and_a_fix() {
    let said = Desk::with(&[("game/deep/a.fight", MISSPELT)]).fight("check game", 1);
    assert_has(&said.out, &["--> game/deep/a.fight:2:25", "2 | scenario Main {", "^^^^", "did you mean `total`?"]);
    assert_has(&said.err, &["1 error,"]);
}

#[test]
fn json_has_the_same_error() {
    let json = Desk::game(MISSPELT).fight("check --format json", 1).json();
    let error = json["problems"].as_array().unwrap().iter().find(|problem| problem["severity"] == "error").unwrap();
    assert_eq!(json["ok"], false);
    assert_eq!(json!([error["file"], error["line"], error["column"]]), json!(["main.fight", 2, 25]));
    assert_eq!(error["help"], "did you mean `total`?");
}

#[test]
fn warnings_fail_only_when_denied() {
    let desk = Desk::with(&[("main.fight", ""), ("fight.toml", "[rails.tram]\nlining = {}")]);
    assert_has(&desk.fight("check", 0).out, &["warning: `tram` has no `points`", "fight.toml:1:8"]);
    desk.fight("check --deny-warnings", 1);
}

#[test]
fn the_config_the_level_and_the_program_are_reported_in_one_go() {
    let config = "level = \"hall.map\"\ntickrate = 30";
    let desk = Desk::with(&[("main.fight", MISSPELT), ("fight.toml", config), ("hall.map", "height many\n")]);
    assert_has(&desk.fight("check", 1).out, &["fight.toml:2:1", "hall.map:1", "main.fight:2:25"]);
}

#[test]
fn levels_that_only_a_test_or_the_config_names_are_loaded() {
    let source = "test \"t\" (level: \"hal.map\") { wait(1t) }";
    let desk =
        Desk::with(&[("main.fight", source), ("fight.toml", "levels.pit = \"pit.obj\""), ("hall.map", SPLIT_MAP)]);
    let expected = ["main.fight:1:", "did you mean `hall.map`?", "fight.toml:1:14", "there is no file `pit.obj`"];
    assert_has(&desk.fight("check", 1).out, &expected);
    desk.fight("run --ticks 1", 0);
}

#[test]
fn an_object_that_cannot_be_spawned_names_its_level() {
    let map = r#"<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8"><objectgroup name="a">
        <object id="1" type="Guard" x="4" y="4">
        <properties><property name="sped" value="1"/></properties><point/></object>
        </objectgroup></map>"#;
    let desk = Desk::with(&[("main.fight", "actor Guard { param speed = 1 }"), ("yard.tmx", map)]);
    assert_has(&desk.fight("check --level yard.tmx", 1).out, &["`sped`", "--> yard.tmx"]);
    assert_has(&desk.fight("run --level yard.tmx", 1).err, &["`sped`", "--> yard.tmx"]);
}

#[test]
fn what_is_no_game_is_refused_by_every_command() {
    let desk = Desk::with(&[("notes/readme.txt", "hello")]);
    desk.write("latin.fight", b"// ok\n// caf\xE9\n");
    for command in ["check", "fmt", "run", "test"] {
        for (game, expected) in [
            ("absent", "there is no such file or folder"),
            ("notes", "there is no `.fight` file"),
            ("notes/readme.txt", "neither a game's folder nor"),
            ("latin.fight", "latin.fight:2:7"),
        ] {
            let said = desk.fight(&format!("{command} {game}"), 1);
            assert_has(&(said.out + &said.err), &[expected, game]);
        }
    }
}
