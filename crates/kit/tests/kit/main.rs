//! The kit over a host that is not the sandbox. Each word is tested in the sandbox's crate.

mod manual;

use std::sync::Arc;

use fighttree_compiler::{File, Input, compile};
use fighttree_kit::{Body, Bump, Hit, Host, Kit, library};
use fighttree_program::Program;
use fighttree_runtime::{Actor, Runtime, Setup, StandIns};
use glam::DVec3;

/// Empty space, in which `wave` is half a second long.
#[derive(Default)]
struct Void {
    moves: u32,
    /// It gives back NaN for every position.
    is_broken: bool,
}

impl Host for Void {
    fn cast(&mut self, _: DVec3, _: DVec3) -> Option<Hit> {
        None
    }

    fn move_bodies(&mut self, bodies: &mut [Body], dt: f64, _: &mut Vec<Bump>) {
        self.moves += 1;
        for body in bodies {
            body.pose.position += if self.is_broken { DVec3::NAN } else { body.velocity * dt };
        }
    }

    fn reach(&mut self, _: &Body, to: DVec3) -> DVec3 {
        to
    }

    fn clip_length(&mut self, _: Actor, name: &str) -> Option<f64> {
        (name == "wave").then_some(0.5)
    }
}

fn program(text: &str, library: String) -> Arc<Program> {
    let files = vec![File { name: "game.fight".into(), text: text.into() }];
    let libraries = vec![File { name: "library".into(), text: library }];
    let compiled = compile(&Input { files, libraries, ..Input::default() });
    Arc::new(compiled.program.unwrap_or_else(|| panic!("{:?}", compiled.diagnostics)))
}

/// What two seconds of an actor's tracks log, each after its tick.
fn play(tracks: &str, host: &mut Void) -> Vec<String> {
    let program = program(&format!("actor One {{ {tracks} }}\nscenario Stage {{ spawn One() }}"), library());
    let mut kit = Kit::new(&program, Arc::default()).unwrap();
    let mut runtime = Runtime::new(program, &Setup::default(), &mut kit.words(host, &mut StandIns)).unwrap();
    let mut logs = Vec::new();
    for tick in 0..120 {
        kit.begin_tick();
        runtime.tick(&mut kit.words(host, &mut StandIns));
        kit.move_world(runtime.stage(), host);
        assert!(runtime.faults().is_empty(), "{:?}", runtime.faults());
        logs.extend(runtime.logs().map(|text| format!("{tick} {text}")));
    }
    logs
}

#[test]
fn a_host_of_three_methods_walks_a_body() {
    let tracks = r#"body(gravity: 0); { move_to(vec(3, 0, 4), 5); log("{position.x:.1} {position.z:.1}") }"#;
    let logs = play(tracks, &mut Void::default());
    assert!(logs.len() == 1 && logs[0].ends_with(" 3.0 4.0"), "{logs:?}");
}

#[test]
fn an_animation_ends_with_a_clip_that_the_host_knows() {
    let tracks = r#"{ animation("wave"); log("a"); animation("wave", 2); log("b"); animation("idle"); log("c") }"#;
    assert_eq!(play(tracks, &mut Void::default()), ["31 a", "46 b"]);
}

#[test]
fn a_game_without_bodies_asks_the_host_to_move_nothing() {
    let mut host = Void::default();
    assert_eq!(play(r#"{ teleport(vec(1, 2, 3)); wait(1t); log("{position}") }"#, &mut host), ["2 (1, 2, 3)"]);
    assert_eq!(host.moves, 0);
}

#[test]
fn a_position_that_is_no_number_is_not_taken_from_a_host() {
    let mut host = Void { is_broken: true, ..Void::default() };
    assert_eq!(play(r#"body(); at 1s: log("{position}")"#, &mut host), ["61 (0, 0, 0)"]);
}

#[test]
fn a_program_for_another_library_is_refused_at_load() {
    for (library, call, name) in [
        ("extern action juggle()", "juggle()", "juggle"),
        ("extern action win(score: num)", "win(1)", "win"),
        ("event Damaged(amount: num)", "send Damaged(1)", "Damaged"),
        (
            "extern query line_of_sight(a: place, b: num) -> bool",
            "when line_of_sight(vec(0, 0, 0), 1): wait(1s)",
            "line_of_sight",
        ),
        (
            "extern query line_of_sight(a: place, b: place) -> num",
            "wait(1s * line_of_sight(vec(0, 0, 0), vec(1, 0, 0)))",
            "line_of_sight",
        ),
        ("event Dropped(speed: bool)", "send Dropped(true)", "Dropped"),
    ] {
        let program = program(&format!("scenario Stage {{ {call} }}"), library.into());
        let error = Kit::new(&program, Arc::default()).err().unwrap().to_string();
        assert!(error.starts_with(&format!("the standard vocabulary has no `{name}` like")), "{error}");
    }
}

#[test]
fn forged_code_cannot_start_words_without_end() {
    use fighttree_program::{Op, Rescue};
    let mut forged = Program::clone(&program("actor One { invulnerable() }\nscenario Stage { spawn One }", library()));
    // The op before the word's first tick blanks its ticket, and each round goes back there in place of suspending.
    let call = forged.code.position(|op| matches!(op, Op::CarryOn { .. })).unwrap();
    (forged.code[call + 1], forged.code[call + 2]) = (Op::Round, Op::Jump { target: call - 1 });
    forged.rescues[call + 1] = Rescue { target: None, ..forged.rescues[call] };
    forged.branches.iter_mut().for_each(|branch| branch.outlines.clear());
    forged.verify().unwrap();

    let (mut kit, mut host) = (Kit::new(&forged, Arc::default()).unwrap(), Void::default());
    let mut runtime = Runtime::new(forged.into(), &Setup::default(), &mut StandIns).unwrap();
    (0..2).for_each(|_| runtime.tick(&mut kit.words(&mut host, &mut StandIns)));
    assert!(runtime.faults()[0].message.contains("too many lasting words"), "{:?}", runtime.faults());
}
