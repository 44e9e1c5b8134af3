//! Forged code that the verifier lets through, since only the values in its cells are wrong.

use fighttree_program::Program;
use fighttree_program::{Cell, Op, Pc, Region, Slot};
use fighttree_runtime::{Runtime, Setup, StandIns};

use crate::support::{play, program, setup};

const SPARE: Slot = Region::Temporary.start();

/// Compiles a game, and puts other ops in the place of the action of the first track of `branch`.
fn forged(text: &str, branch: &str, ops: impl FnOnce(&mut Program, Pc) -> Vec<Op>) -> Program {
    let mut program = Program::clone(&program(text));
    let (start, id) = (program.code.next_idx(), program.branches.position(|each| each.name == branch).unwrap());
    let ops = ops(&mut program, start);
    program.code.extend(ops.into_iter().chain([Op::Done]));
    let site = Some(program.branches[id].site);
    program.rescues.resize(program.code.len(), fighttree_program::Rescue { site, target: None });
    program.branches[id].tracks[0].action = start;
    program.temporary_cells += 8;
    program.verify().unwrap();
    program
}

fn constant(program: &mut Program, bits: u64) -> Slot {
    program.constants.push(Cell(bits));
    Region::Constant.start().plus(program.constants.len() - 1)
}

/// The logs and the faults of its first ticks.
fn played(program: Program, ticks: u64) -> (String, Vec<String>) {
    let setup = Setup { test: program.tests.indices().next(), ..setup() };
    let (logs, faults) = play(&mut Runtime::new(program.into(), &setup, &mut StandIns).unwrap(), ticks, &mut StandIns);
    (logs, faults.into_iter().map(|(_, message)| message).collect())
}

const LONE_ACTOR: &str =
    "extern action hop(height: num)\nactor Flea { log(\"\"); at 1s: hop(1) }\nscenario Main { spawn Flea }";

#[test]
fn a_loop_that_never_gets_further_ends_in_a_fault() {
    let rewinding = forged(LONE_ACTOR, "Flea", |program, start| {
        let next = Op::NextActor { to: SPARE, cursor: SPARE.plus(1), ty: 0.into(), target: start + 3 };
        vec![Op::Copy { to: SPARE.plus(1), from: constant(program, 0) }, next, Op::Jump { target: start }]
    });
    let impatient = forged(LONE_ACTOR, "Flea", |program, target| {
        vec![Op::Wait { closing: false, deadline: constant(program, 0), on_stop: Pc::NOTHING }, Op::Jump { target }]
    });
    for program in [rewinding, impatient] {
        assert_eq!(
            played(program, 2).1,
            ["more than 10000000 members and events were gone through at once, in Flea#1"]
        );
    }
}

#[test]
fn lists_that_are_never_freed_end_in_a_fault() {
    let program = forged(LONE_ACTOR, "Flea", |_, target| {
        [&[Op::Round][..], &[Op::NewList { to: SPARE }; 5], &[Op::Jump { target }]].concat()
    });
    assert_eq!(played(program, 2).1, ["sets and overrides take more than 512 MB, in Flea#1"]);
}

#[test]
fn a_text_that_doubles_fails() {
    let text = "scenario Main { log(\"\"); at 1s: log(\"{now} and {now}\") }";
    let program = forged(text, "Main", |program, target| {
        let own = fighttree_program::Piece::Value { slot: SPARE, ty: fighttree_program::Type::Text, decimals: None };
        program.templates.raw[0].extend([own.clone(), own]);
        vec![Op::Round, Op::Format { to: SPARE, template: 0.into() }, Op::Jump { target }]
    });
    assert_eq!(played(program, 1).1, ["more than 64 MB of text at once"]);
}

#[test]
fn a_word_is_given_no_number_that_is_not_finite() {
    let program = forged(LONE_ACTOR, "Flea", |program, _| {
        let (to, from) = (program.calls.raw[0].arguments, constant(program, f64::NAN.to_bits()));
        vec![Op::Copy { to, from }, Op::Act { call: 0.into() }]
    });
    assert_eq!(played(program, 2).1, ["`hop` failed: an argument is not of its declared type, in Flea#1"]);
}

#[test]
fn no_op_reaches_what_was_put_aside() {
    let text = r#"
        actor Cat {
          every tick: log("")
          ai Brain reactive {
            node Stir interrupts when now > 1t and now < 3t { wait(2t) }
            node Doze { at 4t: log("still dozing") }
          }
        }
        scenario Main { spawn Cat }
    "#;
    let program = forged(text, "Cat", |program, _| {
        let list = constant(program, 1);
        vec![Op::Append { list, from: list }, Op::Copy { to: SPARE, from: list }, Op::FreeList { list: SPARE }]
    });
    assert_eq!(played(program, 12), ("7 still dozing\n".into(), vec![]));
}

#[test]
fn a_test_changes_only_the_variables_of_an_actor() {
    let text = r#"
        actor Cat { var lives = 9; ai Brain { node Doze { at 3t: log("{lives}") } } }
        scenario Main { spawn Cat }
        test "it meddles" { wait(1t); with pick(Cat) { lives = 1 }; wait(1s) }
    "#;
    let mut program = Program::clone(&program(text));
    let position = program.branches.iter().find(|branch| branch.name == "Brain").unwrap().position;
    let sound = played(program.clone(), 6);
    assert_eq!(sound.0, "4 1\n");
    let write =
        program.code.iter().rposition(|op| matches!(op, Op::Copy { to, .. } if to.index() == Slot::ACTOR_HEADER));
    let Op::Copy { to, .. } = &mut program.code.raw[write.unwrap()] else { unreachable!() };
    *to = position;
    program.verify().unwrap();
    assert_eq!(played(program, 6), ("4 9\n".into(), vec![]));
}
