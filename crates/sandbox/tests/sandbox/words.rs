//! Runs the `test`s in `words/`. Each is named after the words and events that it shows, before a colon.

use std::collections::BTreeSet;
use std::sync::Arc;

use fighttree_program::{Origin, Program, TestId, TestLevel, WordKind};
use fighttree_runtime::{Setup, Verdict};
use fighttree_sandbox::Game;

use crate::support::{SKY, YARD, program_of};

const CAST: (&str, &str) = ("cast.fight", include_str!("words/cast.fight"));
const LONGEST: u32 = 60 * 120;

macro_rules! groups {
    ($($group:ident)*) => {
        const GROUPS: &[(&str, &str)] = &[$(groups!(@file $group)),*];
        $(
            #[test]
            fn $group() {
                passes(groups!(@file $group));
            }
        )*
    };
    (@file $group:ident) => {
        (concat!(stringify!($group), ".fight"), include_str!(concat!("words/", stringify!($group), ".fight")))
    };
}

groups!(body space senses paths drives rails input combat carrying sharing cues game);

fn verdict(program: &Arc<Program>, test: TestId) -> Result<(), String> {
    let scene = match &program.tests[test].level {
        TestLevel::Game => Arc::clone(&YARD),
        TestLevel::None => Arc::default(),
        TestLevel::File(_) => Arc::clone(&SKY),
    };
    let mut game = Game::new(Arc::clone(program), scene, &Setup { test: Some(test), ..Setup::default() }).unwrap();
    game.set_levels(|name| if name == "sky" { Ok(Arc::clone(&SKY)) } else { Err("there is no such file".into()) });
    for _ in 0..LONGEST {
        game.tick().unwrap();
        match game.runtime().verdict() {
            Some(Verdict::Passed) => return Ok(()),
            Some(Verdict::Failed { site, message, tick }) => {
                return Err(format!("{}, tick {tick}: {message}", game.runtime().place(*site)));
            }
            None => {}
        }
    }
    Err("it never ends".into())
}

fn passes(file: (&str, &str)) {
    let program = program_of(&[CAST, file]);
    assert!(!program.tests.is_empty());
    let tests = program.tests.iter_enumerated();
    let misses: Vec<_> =
        tests.filter_map(|(id, test)| Some(format!("{}\n{}", test.name, verdict(&program, id).err()?))).collect();
    assert!(misses.is_empty(), "{}", misses.join("\n\n"));
}

/// Each word of the library: its kind, its name and how many arguments it is written with.
pub(crate) fn declared_words() -> Vec<(String, String, usize)> {
    let declared = |line: &str| {
        let head = line.strip_prefix("extern ")?.split(['(', '-']).next()?;
        let mut parts = head.split_whitespace().rev().map(String::from);
        let name = parts.next()?;
        Some((parts.next()?, name, line.matches(':').count()))
    };
    fighttree_kit::library().lines().filter_map(declared).collect()
}

#[test]
fn every_word_and_event_has_a_test_of_its_own() {
    let (mut named, mut used) = (BTreeSet::new(), BTreeSet::new());
    for &file in GROUPS {
        let program = program_of(&[CAST, file]);
        let subjects = program.tests.iter().filter_map(|test| test.name.split_once(':'));
        named.extend(subjects.flat_map(|(subjects, _)| subjects.split(", ").map(String::from)));
        used.extend(program.words.iter().filter(|word| word.origin == Origin::Library).map(|word| {
            let (kind, arguments) = match word.kind {
                WordKind::Query(_) | WordKind::Set(_) => ("query", word.arguments.len()),
                WordKind::Field(_) => ("field", 0),
                WordKind::Action => ("action", word.arguments.len()),
                WordKind::Track => ("track", word.arguments.len()),
            };
            (kind.to_owned(), word.name.clone(), arguments)
        }));
    }
    let (words, library) = (declared_words(), fighttree_kit::library());
    let events: Vec<_> = library.lines().filter_map(|line| line.strip_prefix("event ")?.split('(').next()).collect();
    assert!(words.len() > 100 && events.len() > 10, "the library was misread");

    let unused: Vec<_> = words.iter().filter(|word| !used.contains(*word)).collect();
    assert!(unused.is_empty(), "no test calls {unused:?}");
    let names = words.iter().map(|(_, name, _)| name.as_str()).chain(events);
    let unnamed: Vec<_> = names.filter(|name| !named.contains(*name)).collect();
    assert!(unnamed.is_empty(), "no test is named after {unnamed:?}");
}

#[test]
fn every_declaration_has_a_doc() {
    let library = fighttree_kit::library();
    for (before, line) in library.lines().zip(library.lines().skip(1)) {
        let declares = ["extern ", "event ", "enum "].iter().any(|keyword| line.starts_with(keyword));
        assert!(!declares || before.starts_with("/// "), "{line}");
    }
}
