use std::fs;

use crate::support::{Desk, SPLIT_MAP, assert_has};

const GAME: &[(&str, &str)] = &[
    ("game/main.fight", "param lives = 3\nscenario Main { log(\"{lives} {twice}\"); spawn Bat }\n"),
    ("game/cast/bat.fight", "actor Bat {\n  var prey: Bat\n  despawn prey\n}\nlet twice: num = lua `double(lives)`\n"),
    ("game/maths.lua", "function double(x) return 2 * x end\n"),
];

#[test]
fn a_built_game_plays_as_its_text_does_and_names_its_files_from_its_own_folder() {
    let desk = Desk::with(GAME);
    desk.fight("build game -o game.bin", 0);
    assert_eq!(desk.fight("run game --ticks 3 --set lives=4", 0).out, "0 4 8\n");
    fs::remove_dir_all(desk.path("game")).unwrap();
    let said = desk.fight("run game.bin --ticks 3 --set lives=4", 0);
    assert_eq!(said.out, "0 4 8\n");
    assert_has(&said.err, &["fault: cast/bat.fight:3:3: cannot despawn none"]);
}

#[test]
fn a_game_gives_the_same_bytes_wherever_it_lies() {
    let (here, there) = (Desk::with(GAME), Desk::with(GAME));
    here.fight("build game -o game.bin", 0);
    let mut command = there.command("build -o game.bin");
    assert!(command.arg(there.path("game")).status().unwrap().success());
    assert_eq!(fs::read(here.path("game.bin")).unwrap(), fs::read(there.path("game.bin")).unwrap());
}

#[test]
fn a_built_game_plays_in_the_level_that_it_is_given() {
    let desk = Desk::game("scenario Main { log(\"{line_of_sight(vec(0.5, 0.5, 0.5), vec(4.5, 0.5, 0.5))}\") }");
    desk.write("split.map", SPLIT_MAP);
    desk.fight("build -o game.bin", 0);
    assert_eq!(desk.fight("run game.bin --ticks 1", 0).out, "0 true\n");
    assert_eq!(desk.fight("run game.bin --ticks 1 --level split.map", 0).out, "0 false\n");
}

#[test]
fn only_a_compiled_program_is_replaced_and_only_by_a_game_without_errors() {
    let desk = Desk::with(GAME);
    assert_has(&desk.fight("build game -o game/maths.lua", 1).err, &["maths.lua", "not replaced"]);
    assert_eq!(desk.read("game/maths.lua"), GAME[2].1);
    assert_has(&desk.fight("build game -o game/new.fight", 1).err, &["cannot be named"]);
    desk.fight("build game -o game.bin", 0);
    desk.fight("build game -o game.bin", 0);
    let built = fs::read(desk.path("game.bin")).unwrap();
    desk.write("game/main.fight", "scenario {");
    assert_has(&desk.fight("build game -o game.bin", 1).err, &["main.fight:1"]);
    assert_has(&desk.fight("fmt game.bin", 1).err, &["compiled"]);
    assert_eq!(fs::read(desk.path("game.bin")).unwrap(), built);
}

#[test]
fn a_damaged_program_is_refused_by_name() {
    let desk = Desk::with(GAME);
    desk.fight("build game -o game.bin", 0);
    desk.write("cut.bin", &fs::read(desk.path("game.bin")).unwrap()[..100]);
    assert_has(&desk.fight("run cut.bin", 1).err, &["cut.bin", "damaged or cut short"]);
}
