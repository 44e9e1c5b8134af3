//! No text makes the compiler or the runtime panic or hang.

use fighttree_compiler::Severity;
use fighttree_runtime::{Runtime, Setup, StandIns, Stream};

use crate::support::{cases, compile_with, play, program, setup};

fn assert_refused(text: &str, cause: &str) {
    let compiled = compile_with(text, None);
    let errors: Vec<_> = compiled.diagnostics.iter().filter(|each| each.severity == Severity::Error).collect();
    assert!(
        compiled.program.is_none() && errors.iter().any(|error| error.message.contains(cause)),
        "{:?}",
        errors.first()
    );
}

/// `count` lines, each made of its number and the one before.
fn chain(count: usize, line: impl Fn(usize, usize) -> String) -> String {
    (1..=count).map(|this| line(this, this - 1) + "\n").collect()
}

#[test]
fn text_that_doubles_at_each_step_is_refused() {
    let formulas = chain(60, |this, last| format!("let f{this} = f{last} + f{last}"));
    assert_refused(&format!("let f0 = now\n{formulas}var x = f60"), "grows past");
    let parts =
        chain(60, |this, last| format!("part P{this} {{ bank A {{ use P{last} }}; bank B {{ use P{last} }} }}"));
    assert_refused(&format!("part P0 {{}}\n{parts}actor A {{ ai Brain {{ use P60 }} }}"), "grows past");
    let starts = chain(60, |this, last| format!("var v{this} = v{last} + v{last}"));
    assert_refused(
        &format!("actor A {{ ai Brain {{ bank B {{ var v0 = now\n{starts} node N when v60 > 0 {{}} }} }} }}"),
        "more than",
    );
}

#[test]
fn long_chains_are_refused_before_the_stack_runs_out() {
    let formulas = chain(5000, |this, last| format!("let f{this} = f{last}"));
    assert_refused(&format!("let f0 = now\n{formulas}var x = f5000"), "nested more than");
    let actions = chain(5000, |this, last| format!("action A{this}() {{ A{last}() }}"));
    assert_refused(&format!("action A0() {{}}\n{actions}scenario S {{ A5000() }}"), "nested more than");
    let parts = chain(500, |this, last| format!("part P{this} {{ use P{last} }}"));
    assert_refused(&format!("part P0 {{}}\n{parts}actor A {{ use P500 }}"), "nested more than");
    assert_refused(
        &format!("actor A0 {{}}\n{}", chain(300, |this, last| format!("actor A{this}: A{last} {{}}"))),
        "bases",
    );
    let starts = chain(2000, |this, last| format!("var v{this} = v{last}"));
    assert_refused(
        &format!("actor A {{ ai Brain {{ bank B {{ var v0 = now\n{starts} node N when v2000 > 0 {{}} }} }} }}"),
        "too long a chain",
    );
}

#[test]
fn too_much_text_is_refused() {
    assert_refused(&"/".repeat((16 << 20) + 1), "more than 16 MiB");
}

#[test]
fn too_much_state_is_refused() {
    assert_refused(&format!("actor A {{\n{}}}", chain(5000, |this, _| format!("var v{this}: vec"))), "no room");
    assert_refused(&chain(6000, |this, _| format!("var v{this}: vec")), "no room");
}

#[test]
fn a_runaway_game_ends_in_a_fault_on_its_line() {
    let runaways = [
        (
            "actor Cell {\n every tick: { spawn Cell; spawn Cell; spawn Cell } }\nscenario S { spawn Cell }",
            12,
            "too many actors",
        ),
        (
            "event Echo\nactor Cave { on Echo: for i in 0..800 { send Echo to all; send Echo } }\nscenario S { spawn Cave; send Echo to all }",
            3,
            "events in one tick",
        ),
        ("scenario S {\n for i in 0..2000 { for j in 0..2000 {} } }", 1, "rounds"),
        (
            "event Go\nscenario S { every tick: for i in 0..6000 { send Go }; node Stay on Go { wait() } }",
            3,
            "missions at once",
        ),
    ];
    for (text, ticks, cause) in runaways {
        let (_, faults) =
            play(&mut Runtime::new(program(text), &setup(), &mut StandIns).unwrap(), ticks, &mut StandIns);
        assert!(faults.iter().any(|(line, message)| *line == 2 && message.contains(cause)), "{faults:?}");
    }
}

#[test]
fn cases_with_words_swapped_never_panic() {
    let cases: Vec<_> = ["run", "tests", "errors"].into_iter().flat_map(cases).collect();
    let (mut stream, mut compiled_count) = (Stream::new(1), 0);
    let mut below = |count: usize| (stream.bits() % count as u64) as usize;
    for _ in 0..3000 {
        let text = &cases[below(cases.len())].text;
        let mut pieces: Vec<_> = match below(2) {
            0 => text.split_inclusive(|letter: char| !letter.is_alphanumeric()).collect(),
            _ => text.split_inclusive('\n').collect(),
        };
        for _ in 0..=below(2) {
            let (from, to) = (below(pieces.len()), below(pieces.len()));
            pieces[to] = pieces[from];
        }
        let compiled = compile_with(&pieces.concat(), None);
        let Some(program) = compiled.program else {
            assert!(compiled.diagnostics.iter().any(|each| each.severity == Severity::Error));
            continue;
        };
        compiled_count += 1;
        let setup = Setup { test: program.tests.indices().next(), ..setup() };
        play(&mut Runtime::new(program.into(), &setup, &mut StandIns).unwrap(), 12, &mut StandIns);
    }
    assert!(compiled_count > 300, "only {compiled_count} compiled");
}
