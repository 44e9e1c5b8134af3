//! What `fight export` writes and refuses. The Gym's `ui/tests/export.test.ts` plays the page.

use std::fs;

use crate::support::{Desk, SPLIT_MAP, assert_has};

const GAME: &[(&str, &str)] = &[
    ("game/main.fight", "param lives = 3\nscenario Main { log(\"{lives}\") }\n"),
    ("game/fight.toml", "level = \"../maps/split.map\"\n"),
    ("maps/split.map", SPLIT_MAP),
];

#[test]
fn a_game_gives_the_same_page_wherever_it_lies_and_however_it_is_named() {
    let (here, there) = (Desk::with(GAME), Desk::with(GAME));
    let said = here.fight("export game --web a/site --level maps/split.map", 0);
    assert_eq!(said.out.replace('\\', "/"), "a/site/index.html\n");
    let mut command = there.command("export --web site --level");
    assert!(command.arg(there.path("maps/split.map")).arg(there.path("game")).output().unwrap().status.success());
    assert!(here.read("a/site/game.js") == there.read("site/game.js"));
    assert_has(&here.read("a/site/index.html"), &["<title>game</title>"]);
}

#[test]
fn only_an_earlier_export_is_replaced() {
    let desk = Desk::with(GAME);
    desk.write("site/game.js", "mine");
    assert_has(&desk.fight("export game --web site", 1).err, &["game.js", "not replaced"]);
    assert_eq!(desk.read("site/game.js"), "mine");
    assert!(!desk.path("site/index.html").exists());

    fs::rename(desk.path("site/game.js"), desk.path("site/notes.txt")).unwrap();
    desk.fight("export game --web site", 0);
    let first = desk.read("site/game.js");
    desk.fight("export game --web site --set lives=4", 0);
    assert!(desk.read("site/game.js") != first);
    assert_eq!(desk.read("site/notes.txt"), "mine");
    assert_has(&desk.fight("export game --web site/notes.txt", 1).err, &["notes.txt", "cannot be made"]);
}

#[test]
fn a_game_that_could_not_be_played_there_is_refused_with_its_place_and_nothing_is_written() {
    let lost_level = "[levels.cellar]\nfile = \"gone.map\"\n";
    for (source, config, expected) in [
        ("scenario Main {\n  lua `log(1)`\n}", "", ["main.fight:2:8", "uses Lua"]),
        ("scenario Main { lgo(1) }", "", ["main.fight:1:17", "lgo"]),
        ("scenario Main { load_level(\"cellar\") }", lost_level, ["fight.toml:2", "gone.map"]),
    ] {
        let desk = Desk::with(&[("main.fight", source), ("fight.toml", config)]);
        assert_has(&desk.fight("export --web site", 1).err, &expected);
        assert!(!desk.path("site").exists());
    }
    assert_has(&Desk::with(GAME).fight("export game --web site --set lifes=1", 2).err, &["did you mean `lives`?"]);
    assert_has(&Desk::with(GAME).fight("export game", 2).err, &["--web"]);
}

#[test]
fn a_page_in_the_game_s_own_folder_is_no_part_of_the_next() {
    let desk = Desk::game("scenario Main { load_level(\"split.map\") }");
    desk.write("split.map", SPLIT_MAP);
    desk.fight("export --web site", 0);
    let first = desk.read("site/game.js");
    desk.fight("export --web site", 0);
    assert!(desk.read("site/game.js") == first);
}
