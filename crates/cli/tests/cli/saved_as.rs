//! Files as people save and type them.

use std::path::Path;

use crate::support::{Desk, Said, assert_has};

const GAME: [(&str, &str); 3] = [
    (
        "main.fight",
        "// The café's guard.\nscenario Main {\n  lua `\n    -- Twice.\n    log(twice([[é\n]]) .. dt)\n  `\n  at 1t: log(\"{marker(\"entrée\")}\")\n}\n",
    ),
    ("more.lua", "-- Écho.\nfunction twice(text)\n  return text .. [[\n\n]] .. text\nend\n"),
    ("fight.toml", "# Le café.\ntick_rate = 4\n\n[markers]\n  \"entrée\" = [1.5, 2]\n"),
];

/// A level of each format, and the files that they refer to.
const LEVELS: [&str; 6] = ["yard.tmx", "yard.tmj", "cellar.ldtk", "hall.map", "ledge.obj", "deck.gltf"];
const REFERRED: [&str; 5] = ["stone.tsx", "stone.tsj", "lamp.tx", "lamp.tj", "East.ldtkl"];

fn sample(name: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../level/tests/level/samples").join(name))
        .unwrap()
}

struct Way {
    name: &'static str,
    folder: &'static str,
    file: fn(&str) -> String,
    bytes: fn(&str) -> Vec<u8>,
}

const CLEAN: Way = Way { name: "clean", folder: "game", file: str::to_owned, bytes: |text| text.into() };

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").replace('\n', "\r\n").encode_utf16().flat_map(unit).collect()
}

const WAYS: [Way; 9] = [
    Way { name: "a byte order mark", bytes: |text| format!("\u{feff}{text}").into(), ..CLEAN },
    Way { name: "CRLF", bytes: |text| text.replace('\n', "\r\n").into(), ..CLEAN },
    Way { name: "CR", bytes: |text| text.replace('\n', "\r").into(), ..CLEAN },
    Way { name: "UTF-16, low byte first", bytes: |text| utf16(text, u16::to_le_bytes), ..CLEAN },
    Way { name: "UTF-16, high byte first", bytes: |text| utf16(text, u16::to_be_bytes), ..CLEAN },
    Way {
        name: "tabs",
        bytes: |text| text.replace("  ", "\t").replace(" = ", "\t=\t").replace("v ", "v\t").into(),
        ..CLEAN
    },
    Way { name: "no last newline", bytes: |text| text.trim_end().into(), ..CLEAN },
    Way { name: "upper case", file: str::to_uppercase, ..CLEAN },
    Way {
        name: "spaces and accents",
        folder: "mon jeu d’été",
        file: |name| if name == "fight.toml" { name.into() } else { format!("à {name}") },
        ..CLEAN
    },
];

impl Way {
    /// Saves a file and gives its path. One that another file names keeps its name.
    fn save(&self, desk: &Desk, name: &str, text: &str) -> String {
        let path =
            format!("{}/{}", self.folder, if REFERRED.contains(&name) { name.into() } else { (self.file)(name) });
        desk.write(&path, (self.bytes)(text));
        path
    }
}

fn fight_on(desk: &Desk, line: &str, path: &str) -> Said {
    let mut command = desk.command(line);
    command.arg(path);
    Said::by(command, 0)
}

#[test]
fn a_game_plays_the_same_however_it_is_saved_and_once_it_is_formatted() {
    for way in WAYS.iter().chain([&CLEAN]) {
        let desk = Desk::with(&[]);
        GAME.iter().for_each(|(name, text)| drop(way.save(&desk, name, text)));
        for _ in 0..2 {
            let said = fight_on(&desk, "run --ticks 2", way.folder);
            assert_eq!(said.out, "0 é\n\né\n0.25\n1 (1.5, 0, 2)\n", "{}: {}", way.name, said.err);
            fight_on(&desk, "fmt", way.folder);
        }
    }
}

#[test]
fn a_level_reads_the_same_however_it_is_saved() {
    let surveys = |way: &Way| {
        let desk = Desk::with(&[]);
        REFERRED.iter().for_each(|name| drop(way.save(&desk, name, &sample(name))));
        LEVELS.map(|name| {
            let mut said = fight_on(&desk, "level --format json", &way.save(&desk, name, &sample(name))).json();
            said["level"]["file"].take();
            said
        })
    };
    let clean = surveys(&CLEAN);
    WAYS.iter().for_each(|way| assert_eq!(surveys(way), clean, "{}", way.name));
}

#[test]
fn curly_quotes_decimal_commas_and_unknown_keys_are_named_in_a_game() {
    let (curly, comma) = ("straight", "has a decimal comma, write `0.5`");
    for (file, text, cause) in [
        ("main.fight", "scenario S { log(“a”) }", curly),
        ("main.fight", "scenario S { lua `log(“a”)` }", curly),
        ("main.fight", "param x = 0,5", comma),
        ("main.fight", "param x = 1 in 0,5..2", comma),
        ("main.fight", "scenario S { at 0,5s: log(\"a\") }", comma),
        ("main.fight", "scenario S { wait(0,5s) }", comma),
        ("main.fight", "actor A { body(radius: 0,5) }", comma),
        ("main.fight", "actor A { move_to(vec(1, 0, 1), 0,5) }", comma),
        ("main.fight", "actor A { body(radios: 1) }", "no argument `radios`"),
        ("more.lua", "name = ‘a’", curly),
        ("more.lua", "if now > 0,5 then end", comma),
        ("fight.toml", "level = “a.map”", curly),
        ("fight.toml", "tile_size = 0,5", comma),
        ("fight.toml", "tile_size = \"0,5\"", comma),
        ("fight.toml", "markers.a = [0,5, 3]", comma),
        ("fight.toml", "zones.a = { centre = [8, 8], radius = 0,5 }", comma),
        ("fight.toml", "tile_sise = 2", "no setting `tile_sise`"),
    ] {
        let desk = Desk::with(&[("main.fight", ""), (file, &format!("\n{text}\n"))]);
        assert_has(&desk.fight("check --deny-warnings", 1).out, &[&format!("{file}:2:"), cause]);
    }
}

/// Editors add keys of their own to JSON and XML levels, so only a `.map` has keys that are unknown.
#[test]
fn curly_quotes_decimal_commas_and_unknown_keys_are_named_in_a_level() {
    for (file, from, to, cause) in [
        ("yard.tmx", "\"orthogonal\"", "“orthogonal”", "curly"),
        ("yard.tmx", "y=\"24\"", "y=\"24,5\"", "decimal comma"),
        ("yard.tmj", "\"orthogonal\"", "“orthogonal”", "curly"),
        ("yard.tmj", "\"offsetx\": 8", "\"offsetx\": 8,5", "decimal comma"),
        ("cellar.ldtk", "\"worldLayout\"", "“worldLayout”", "curly"),
        ("cellar.ldtk", "2.5", "2,5", "decimal comma"),
        ("deck.gltf", "\"Deck\"", "“Deck”", "curly"),
        ("deck.gltf", "2.5", "2,5", "decimal comma"),
        ("ledge.obj", "4.5", "4,5", "write decimals with a point"),
        ("hall.map", "height", "heigth", "`heigth`"),
    ] {
        let desk = Desk::with(&[(file, &sample(file).replacen(from, to, 1))]);
        REFERRED.iter().for_each(|name| desk.write(name, sample(name)));
        assert_has(&desk.fight(&format!("level {file}"), 1).err, &[&format!("{file}:"), cause]);
    }
}
