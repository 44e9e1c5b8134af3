//! Damages compiled programs in ways that keep them readable, and plays what the verifier lets through.
//!
//! The fuzz target `program` uses this file too.

use std::path::Path;
use std::sync::Arc;

use ciborium::Value;
use fighttree_compiler::{File, Input, Lua, compile};
use fighttree_program::Program;
use fighttree_runtime::{Decision, Observer, Runner, Setup, Skill, Stream};
use fighttree_sandbox::Game;
use fighttree_syntax::parse;

/// Small programs that between them use all of the language and every standard word.
pub(crate) fn originals(repository: &Path) -> Vec<Program> {
    let texts = |folder: &str| {
        let mut paths: Vec<_> =
            repository.join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "fight"));
        paths.sort();
        paths.into_iter().map(|path| std::fs::read_to_string(path).unwrap())
    };
    let built = |text: String, libraries: Vec<File>| {
        let lua = Some(Lua { files: Vec::new(), check: fighttree_lua::check });
        let files = vec![File { name: "a.fight".into(), text }];
        compile(&Input { files, libraries, lua, ..Input::default() }).program
    };
    let cases = ["conformance/run", "conformance/lua", "conformance/tests"].into_iter().flat_map(texts);
    let mut programs: Vec<_> = cases.filter_map(|text| built(text, Vec::new())).collect();

    // The tests of the words are taken one at a time, so that the one that is run is the one that was damaged.
    let words = "crates/sandbox/tests/sandbox/words";
    let cast = std::fs::read_to_string(repository.join(words).join("cast.fight")).unwrap();
    let library = vec![File { name: "standard vocabulary".into(), text: fighttree_kit::library() }];
    for text in texts(words) {
        let items = parse(&text).file().items().into_iter().map(|item| item.syntax().to_string() + "\n");
        let (tests, rest): (Vec<_>, Vec<_>) = items.partition(|item| item.starts_with("test "));
        programs.extend(tests.into_iter().map(|test| built(test + &rest.concat() + &cast, library.clone()).unwrap()));
    }
    programs
}

/// The parts of a program, to be changed at random.
pub(crate) struct Forger {
    whole: Value,
    /// Every value that is no text: the name of the field that holds it, and the way down to it.
    parts: Vec<(String, Vec<usize>)>,
}

impl Forger {
    pub(crate) fn new(program: &Program) -> Self {
        let whole = Value::serialized(program).unwrap();
        let (mut parts, mut waiting) = (Vec::new(), vec![("", Vec::new(), &whole)]);
        while let Some((name, path, value)) = waiting.pop() {
            let below = |position| [&path[..], &[position]].concat();
            match value {
                Value::Array(items) => waiting.extend((0..).zip(items).map(|(at, item)| (name, below(at), item))),
                Value::Map(fields) => waiting.extend(
                    (0..).zip(fields).map(|(at, (key, field))| (key.as_text().unwrap_or(name), below(at), field)),
                ),
                _ => {}
            }
            // Where a fault is shown is no matter of safety, and such values are many.
            if !["", "line", "column", "site", "name", "text", "texts", "sorted_texts"].contains(&name) {
                parts.push((name.to_owned(), path));
            }
        }
        Self { whole, parts }
    }

    /// The program with a few changes, unless one of them is not of the right type.
    pub(crate) fn forge(&self, stream: &mut Stream) -> Option<Program> {
        let mut below = |count: usize| stream.bits() as usize % count.max(1);
        let mut forged = self.whole.clone();
        for _ in 0..=below(3) {
            let (name, path) = self.parts.get(below(self.parts.len()))?;
            // A value from a field of the same name is likely to pass for right.
            let alike: Vec<_> =
                self.parts.iter().filter(|other| other.0 == *name && other.1.len() == path.len()).collect();
            let other = part(&mut forged, &alike[below(alike.len())].1)?.clone();
            match (part(&mut forged, path)?, below(8)) {
                (Value::Bool(flag), _) => *flag = !*flag,
                (Value::Integer(number), way @ 0..4) => {
                    let old = u64::try_from(*number).ok()?;
                    let odd = [0, 0xffff, u64::MAX, f64::NAN.to_bits(), 1e300_f64.to_bits(), (-1e9_f64).to_bits()];
                    let new = [old.wrapping_add(1), old.wrapping_sub(1), old ^ (1 << below(64)), odd[below(odd.len())]];
                    *number = new[way].into();
                }
                (Value::Array(items), way @ 0..6) if !items.is_empty() => {
                    let (one, another) = (below(items.len()), below(items.len()));
                    match way {
                        0 => drop(items.remove(one)),
                        1 => items.insert(one, items[another].clone()),
                        _ => items.swap(one, another),
                    }
                }
                (value, _) => *value = other,
            }
        }
        forged.deserialized().ok()
    }
}

fn part<'a>(whole: &'a mut Value, path: &[usize]) -> Option<&'a mut Value> {
    path.iter().try_fold(whole, |value, &position| match value {
        Value::Array(items) => items.get_mut(position),
        Value::Map(fields) => fields.get_mut(position).map(|(_, field)| field),
        _ => None,
    })
}

/// Plays a verified program in the sandbox: under its first test, and by itself with a slow bot and through a save.
pub(crate) fn play(program: Program, ticks: u32) {
    let program = Arc::new(program);
    let setup = Setup { bot: program.bots.indices().next(), lua: Some(fighttree_lua::interpreter), ..Setup::default() };
    let start = |setup: &Setup| Game::new(Arc::clone(&program), Arc::default(), setup).ok();
    if let Some(test) = program.tests.indices().next() {
        start(&Setup { test: Some(test), ..setup.clone() }).and_then(|game| played(game, ticks));
    }
    let setup = Setup { skill: Some(Skill { reaction: 0.03, ..Skill::default() }), ..setup };
    let save = start(&setup).and_then(|game| played(game, ticks)?.save().ok());
    let loaded = save.and_then(|save| Game::load(program, Arc::default(), |name| Err(name.into()), &save, &setup).ok());
    loaded.and_then(|(game, _)| played(game, ticks / 3));
}

/// The game some ticks later, unless it is swamped before. Every third tick is watched.
fn played(mut game: Game, ticks: u32) -> Option<Game> {
    for tick in 0..ticks {
        if tick % 3 == 2 { game.tick_observed(&mut Curious) } else { game.tick() }.expect("no level is loaded");
        if is_swamped(&game) {
            return None;
        }
    }
    Some(game)
}

struct Curious;

impl Observer for Curious {
    fn observe(&mut self, _: Runner, _: Decision) {}

    fn wants_values(&self, _: Runner) -> bool {
        true
    }
}

/// A game that has run into a limit, or is on its way there, would spend the rest of its ticks in the same way.
fn is_swamped(game: &Game) -> bool {
    let runtime = game.runtime();
    runtime.faults().iter().any(|fault| fault.message.contains("more than") || fault.message.contains("too many"))
        || runtime.members(fighttree_program::ActorTypeId::ANY).len() > 200
        || runtime.logs().count() > 1000
}
