use std::collections::BTreeSet;

use ciborium::Value;
use fighttree_archive::Format;
use fighttree_runtime::Stream;

use crate::support::{Desk, assert_has, copy_of};

/// Plays a whole game, and again in 51 processes, each of which carries on from the save of the one before.
fn carries_on_from_50_saves(name: &str) {
    let desk = copy_of(&format!("examples/{name}"));
    let logs = desk.fight("run game --seed 3 --hashes whole", 0).out;
    let (whole, mut stream, mut stops) = (desk.read("whole"), Stream::new(3), BTreeSet::new());
    let ticks = whole.lines().count() as u64;
    while stops.len() < 50 {
        stops.insert(1 + stream.bits() % (ticks - 1));
    }
    let (mut hashes, mut logged, mut from) = (String::new(), String::new(), 0);
    for stop in stops.into_iter().chain([ticks]) {
        let start = if from == 0 { "--seed 3" } else { "--load slot" };
        let said = desk.fight(&format!("run game {start} --ticks {} --save slot --hashes part", stop - from), 0);
        assert!(!said.err.contains("not kept"), "{}", said.err);
        hashes += &desk.read("part");
        logged += &said.out;
        from = stop;
    }
    assert_eq!(hashes.lines().zip(whole.lines()).find(|(part, whole)| part != whole), None);
    assert_eq!((hashes.len(), logged), (whole.len(), logs));
}

macro_rules! for_each_example {
    ($($name:ident)*) => {$(
        #[test]
        fn $name() {
            super::carries_on_from_50_saves(stringify!($name));
        }
    )*};
}

mod an_example_carries_on_from_50_saves {
    for_each_example!(brawler haunt hunter moths rails);
}

/// Blanks every field of this name, at any depth, and says whether that changed anything.
fn leave_out(value: &mut Value, name: &str) -> bool {
    match value {
        Value::Array(items) => items.iter_mut().filter_map(|item| leave_out(item, name).then_some(())).count() > 0,
        Value::Map(fields) => {
            let changed = fields.iter_mut().map(|(key, field)| match field {
                _ if key.as_text() != Some(name) => leave_out(field, name),
                Value::Array(items) => !std::mem::take(items).is_empty(),
                _ => std::mem::replace(field, 0.into()) != 0.into(),
            });
            changed.filter(|&changed| changed).count() > 0
        }
        _ => false,
    }
}

#[test]
fn a_field_that_is_left_out_of_a_save_shows_in_the_later_hashes() {
    let desk = copy_of("fixtures/format-1/yard");
    desk.fight("run game --ticks 18 --save slot", 0);
    let after = || desk.fight("run game --load slot --ticks 30 --hashes later", 0).out + &desk.read("later");
    let (expected, save) = (after(), std::fs::read(desk.path("slot")).unwrap());
    assert_eq!(after(), expected);
    for name in
        "stream age trigger trees missions tickets bodies movers strikes claims carried sightings shots".split(' ')
    {
        let mut contents: Value = Format::SAVE.open(&save).unwrap();
        // The outermost `trees` is the runtime's whole part.
        let kit = &mut contents.as_map_mut().unwrap()[0].1;
        assert!(kit.as_map_mut().unwrap().iter_mut().any(|(_, part)| leave_out(part, name)), "nothing in `{name}`");
        desk.write("slot", Format::SAVE.seal(&contents).unwrap());
        assert_ne!(after(), expected, "without `{name}`");
    }
}

/// Every id of an actor type, an input, an event and a text is another in this version.
const SHIFT: &str =
    "actor Aardvark { log(\"a\"); log(\"b\") }\ninput AnotherButton\ninput AnotherStick: vec\nevent Another\n";

#[test]
fn an_example_plays_on_the_same_when_all_its_ids_have_moved() {
    for name in ["brawler", "haunt", "hunter", "moths", "rails"] {
        let desk = copy_of(&format!("examples/{name}"));
        desk.fight("run game --ticks 1500 --save slot", 0);
        desk.fight("run game --load slot --ticks 600 --record rest", 0);
        desk.write("game/0.fight", SHIFT);
        let said = desk.fight("replay rest --game game", 0);
        assert!(
            said.out.starts_with("the play is the same for all") && !said.err.contains("not kept"),
            "{name}: {}",
            said.err
        );
    }
}

const CLOCK: &str =
    "var rings = 0\nvar old = 1\nscenario Clock { log(\"wound\"); every 10t: { rings += old; log(\"ring {rings}\") } }";

#[test]
fn a_save_opens_after_a_patch_and_says_what_it_could_not_keep() {
    let desk = Desk::game(CLOCK);
    desk.fight("run --ticks 15 --save slot", 0);
    desk.write("main.fight", CLOCK.replace("var old = 1", "").replace("+= old", "+= 10"));
    let said = desk.fight("run --load slot --ticks 10", 0);
    assert_eq!(said.out, "20 ring 12\n");
    assert_has(&said.err, &["not kept: the variable `old` is gone", "10 ticks"]);
}

const PLAYED: &str = r#"
    input A
    actor P { controlled(); when pressed(A): log("hit") }
    bot B for P { node N { every 2t: press(A) } }
    scenario S { spawn P; at 30t: win() }"#;

#[test]
fn a_save_says_that_it_does_not_keep_a_skill() {
    let desk = Desk::game(PLAYED);
    assert_has(&desk.fight("run --ticks 5 --skill novice --save slot", 0).err, &["keeps neither the skill"]);
    assert_has(
        &desk.fight("run --load slot --ticks 5 --save slot", 0).err,
        &["not kept: the bot played under a skill"],
    );
    assert!(!desk.fight("run --load slot", 0).err.contains("skill"));
}

#[test]
fn a_save_keeps_its_seed_and_says_so_if_another_is_asked_for() {
    let desk = Desk::game(PLAYED);
    desk.fight("run --ticks 5 --seed 4 --save slot", 0);
    assert!(!desk.fight("run --load slot --seed 4", 0).err.contains("seed"));
    assert_has(&desk.fight("run --load slot --seed 5 --record run", 0).err, &["--seed does nothing", "its own, 4"]);
    desk.fight("replay run --seed 4", 0);
    assert_has(&desk.fight("replay run --seed 5", 1).err, &["whose seed cannot be changed"]);
}

#[test]
fn a_save_keeps_its_bot_and_its_end() {
    let desk = Desk::game(PLAYED);
    desk.fight("run --ticks 5 --bot none --save slot", 0);
    assert_eq!(desk.fight("run --load slot --ticks 9", 0).out, "");
    assert_has(&desk.fight("run --load slot --bot B --save slot", 0).out, &["hit"]);
    assert_has(&desk.fight("run --load slot", 0).err, &["won after", "0 ticks"]);
}

#[test]
fn a_wrong_file_is_named_with_its_cause() {
    let desk = Desk::game(CLOCK);
    desk.fight("run --ticks 15 --save slot --record run", 0);
    let save = std::fs::read(desk.path("slot")).unwrap();
    desk.write("short", &save[..save.len() - 1]);
    desk.write("odd", Format::SAVE.seal(&[1, 2]).unwrap());
    for (file, cause) in [
        ("short", "this save is damaged or cut short"),
        ("odd", "this save is malformed"),
        ("run", "this is a recording, not a save"),
        ("main.fight", "this is not a save"),
        ("missing", "there is no such file"),
    ] {
        assert_has(&desk.fight(&format!("run --load {file} --save slot"), 1).err, &[file, cause]);
    }
    assert_eq!(std::fs::read(desk.path("slot")).unwrap(), save);
    assert_eq!(desk.fight("run --save nowhere/slot", 1).out, "");
    for flag in ["save", "record", "hashes"] {
        assert_has(&desk.fight(&format!("run --{flag} main.fight"), 2).err, &["a game's own file"]);
    }
    assert_has(&desk.fight("run --save slot --record slot", 2).err, &["both name slot"]);
}
