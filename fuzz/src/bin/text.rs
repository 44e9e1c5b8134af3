//! Any bytes as a `.fight` file: parsed, formatted and checked, and played for a few ticks if they compile.

#![no_main]

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use fighttree_compiler::{File, Input, Lua, Severity, compile};
use fighttree_fuzz::{samples, sow};
use fighttree_runtime::Setup;
use fighttree_sandbox::Game;
use fighttree_syntax::{format, parse};

const TICKS: usize = 8;

static VOCABULARY: LazyLock<File> =
    LazyLock::new(|| File { name: "standard vocabulary".into(), text: fighttree_kit::library() });

libfuzzer_sys::fuzz_target!(init: sow(seeds), |bytes: &[u8]| {
    if let Ok(text) = fighttree_level::decode_text(bytes) {
        lay_out(&text);
        play(text);
    }
});

/// The tests of the words compile only beside their cast, and reach the most code one at a time.
fn seeds() -> Vec<Vec<u8>> {
    let words = fighttree_fuzz::in_repository("crates/sandbox/tests/sandbox/words");
    let read = |path| std::fs::read_to_string(path).expect("a sample can be read");
    let (cast, mut seeds) = (read(words.join("cast.fight")), samples("fight"));
    for file in words.read_dir().expect("the words have tests").flatten() {
        let text = read(file.path());
        let items = parse(&text).file().items().into_iter().map(|item| item.syntax().to_string() + "\n");
        let (tests, rest): (Vec<_>, Vec<_>) = items.partition(|item| item.starts_with("test "));
        seeds.extend(tests.into_iter().map(|test| (test + &rest.concat() + &cast).into_bytes()));
    }
    seeds
}

fn lay_out(text: &str) {
    assert_eq!(parse(text).syntax().to_string(), text, "the tree keeps every byte");
    if let Ok(tidy) = format(text) {
        assert_eq!(format(&tidy).as_ref(), Ok(&tidy), "formatting is stable");
    }
}

fn play(text: String) {
    // The vocabulary takes far longer to check than most inputs do, and little of it is of use without a body.
    let libraries = text.contains("body").then(|| VOCABULARY.clone()).into_iter().collect();
    let input = Input {
        files: vec![File { name: "fuzz.fight".into(), text }],
        libraries,
        lua: Some(Lua { files: Vec::new(), check: fighttree_lua::check }),
        ..Input::default()
    };
    let compiled = compile(&input);
    for place in compiled.diagnostics.iter().map(|each| &each.location).filter(|place| place.file == "fuzz.fight") {
        assert!(input.files[0].text.get(Range::clone(&place.bytes)).is_some(), "{place} is in the text");
    }
    let has_errors = compiled.diagnostics.iter().any(|each| each.severity == Severity::Error);
    assert_eq!(compiled.program.is_none(), has_errors, "a refusal has a reason");

    let Some(program) = compiled.program else { return };
    let (test, bot) = (program.tests.indices().next(), program.bots.indices().next());
    let setup = Setup { test, bot, lua: Some(fighttree_lua::interpreter), ..Setup::default() };
    let Ok(mut game) = Game::new(program.into(), Arc::default(), &setup) else { return };
    for _ in 0..TICKS {
        game.tick().expect("no level is loaded");
    }
}
