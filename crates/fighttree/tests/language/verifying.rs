//! Compiled programs from outside: each rule of the verifier, broken in a program that keeps all the others.

use fighttree_archive::{Error as FileError, Format};
use fighttree_program::{
    ActorTypeId, Branch, BranchId, BranchKind, Cell, Clause, Condition, Effect, Form, Op, Pc, Program, Region, Request,
    Slot, Term, Type, WordKind,
};

use crate::support::{cases, program};

/// Has some of everything that a rule speaks of.
const GAME: &str = r#"
    extern query loudness(of: actor) -> num
    extern action shout(pitch: num, place: vec)
    extern track hum(pitch: num)
    event Hit(damage: num = 1)
    var gravity = 2

    actor Base { var health = 3; var armour = 0 }
    actor Guard: Base {
      on Hit: { freeze(2t); health -= event.damage * (gravity + 1) }
      ai Brain reactive {
        node Flinch interrupts on Hit when event.damage > 1 { keep armour = 5 }
        bank Duty {
          var rounds = 0
          node Watch when loudness(self) < 1 and lua `health > 0` then Walk {
            { var pitch = random(1, 2); hum(pitch) }
            at (health * 1s): shout(1, vec(0, 0, 0))
            every 1s: log("{rounds} {runs(Walk)}")
            at 1s..2s: opportunity(Walk)
          }
          node Walk { { for step in 0..3 { wait(1t) }; goto Watch } }
        }
      }
      motion Legs { node Stand { wait(1s) } }
    }
    bot Idle for Guard { var naps = 0; node Nap { naps += 1 } }
    scenario Main {
      spawn Guard(health: 2)
      node Mourn on Hit { despawn event.sender }
    }
    test "it shouts" {
      meanwhile { wait(1s) }
      with pick(Guard) { health = 1 }
      expect shout within 5s
      expect gravity == 2
    }
"#;

fn id(program: &Program, name: &str) -> BranchId {
    program.branches.position(|branch| branch.name == name).unwrap()
}

fn branch<'a>(program: &'a mut Program, name: &str) -> &'a mut Branch {
    let id = id(program, name);
    &mut program.branches[id]
}

fn guard(program: &mut Program) -> &mut fighttree_program::ActorType {
    let ty = program.actor_type("Guard").unwrap();
    &mut program.actor_types[ty]
}

/// The first op of this kind, to be changed.
macro_rules! op {
    ($program:expr, $pattern:pat => $change:expr) => {
        match $program.code.iter_mut().find(|op| matches!(op, $pattern)).unwrap() {
            $pattern => $change,
            _ => unreachable!(),
        }
    };
}

/// Adds code to the program.
fn add(program: &mut Program, ops: impl FnOnce(Pc) -> Vec<Op>) -> Pc {
    let start = program.code.next_idx();
    program.code.extend(ops(start).into_iter().chain([Op::Done]));
    program.rescues.resize(program.code.len(), program.rescues[Pc::NOTHING]);
    start
}

/// Has a branch run an op as it is left.
fn on_exit(program: &mut Program, name: &str, op: Op) {
    let code = add(program, |_| vec![op]);
    branch(program, name).exits.push(code);
}

fn overwrite(program: &mut Program, name: &str, cell: impl FnOnce(&mut Program) -> Slot) {
    let to = cell(program);
    on_exit(program, name, Op::Copy { to, from: Slot::NOW });
}

fn find(program: &Program, wanted: fn(&Op) -> bool) -> Op {
    *program.code.iter().find(|op| wanted(op)).unwrap()
}

type Forgery = (&'static str, fn(&mut Program));

#[track_caller]
fn assert_refused(forgeries: &[Forgery]) {
    let sound = program(GAME);
    let wrong = forgeries.iter().enumerate().filter_map(|(position, (cause, forge))| {
        let mut forged = Program::clone(&sound);
        forge(&mut forged);
        let said = Program::from_bytes(&Format::PROGRAM.seal(&forged).unwrap()).err().map(|error| error.to_string());
        (!said.as_ref().is_some_and(|said| said.contains(cause))).then(|| format!("{position}, {cause}: {said:?}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn all_that_the_compiler_makes_comes_back_from_its_file() {
    let programs =
        ["run", "lua", "tests", "warnings"].into_iter().flat_map(cases).filter_map(|case| case.compile().program);
    for program in programs.chain([Program::clone(&program(GAME))]) {
        let file = program.to_bytes().unwrap();
        assert_eq!(Program::from_bytes(&file), Ok(program));
    }
}

#[test]
fn a_flaw_is_named_and_is_neither_stored_nor_loaded() {
    let mut forged = Program::clone(&program(GAME));
    forged.code[Pc::new(1)] = Op::Jump { target: forged.code.next_idx() };
    let refusal = FileError::Malformed("compiled program", "op 1 leads out of the code".into());
    assert_eq!(forged.to_bytes(), Err(refusal.clone()));
    assert_eq!(Program::from_bytes(&Format::PROGRAM.seal(&forged).unwrap()), Err(refusal));
}

#[test]
fn an_id_too_large_for_its_type_is_read_without_a_panic() {
    let read = Format::PROGRAM.open::<ActorTypeId>(&Format::PROGRAM.seal(&u64::MAX).unwrap());
    assert!(read.unwrap().index() >= ActorTypeId::LIMIT);
}

#[test]
fn sizes_and_declarations_must_agree() {
    assert_refused(&[
        ("tick rate of 0", |p| p.tick_rate = 0),
        ("more cells than there are", |p| p.temporary_cells = usize::MAX),
        ("more cells than there are", |p| p.constants.resize(Slot::COUNT, Cell::ZERO)),
        ("no actor types", |p| p.actor_types.clear()),
        ("lacks the event `Start`", |p| p.events.raw.reverse()),
        ("texts that are out of order", |p| p.sorted_texts.reverse()),
        ("do not follow one another", |p| p.words.last_mut().unwrap().arguments[0].offset = usize::MAX),
        ("heard as an event with other fields", |p| p.words.raw[0].heard_as = Some(0.into())),
        ("wider than any value", |p| p.kept.raw[0].width = 5),
        ("reads past the last cell", |p| p.calls.iter_mut().for_each(|call| call.arguments = Slot(u16::MAX))),
        ("shows others more cells", |p| guard(p).published_cells = usize::MAX),
        ("is not the plain `actor`", |p| p.actor_types[ActorTypeId::ANY].cells = 3),
        ("too few cells, or too many", |p| guard(p).cells = usize::MAX),
        ("has an ancestry", |p| guard(p).ancestry.push(ActorTypeId::ANY)),
        ("has an ancestry", |p| guard(p).ancestry.truncate(1)),
        ("too many bases", |p| {
            for _ in 0..200 {
                let mut heir = p.actor_types.last().unwrap().clone();
                heir.ancestry.insert(0, p.actor_types.next_idx());
                p.actor_types.push(heir);
            }
        }),
        ("lacks variables of its base", |p| branch(p, "Guard").variables.clear()),
        ("is of the plain `actor`", |p| p.spawns.raw[0].ty = ActorTypeId::ANY),
        ("gives a variable that its type does not have", |p| p.spawns.raw[0].given[0].0 = 9),
        ("a line that no file has", |p| p.sites.iter_mut().for_each(|site| site.line = u32::MAX)),
    ]);
}

#[test]
fn no_table_can_lose_an_entry_that_is_named() {
    const UNKNOWN: &str = "names something that the program does not have";
    assert_refused(&[
        (UNKNOWN, |p| _ = p.texts.pop()),
        (UNKNOWN, |p| _ = p.sites.pop()),
        (UNKNOWN, |p| _ = p.events.pop()),
        (UNKNOWN, |p| _ = p.words.pop()),
        (UNKNOWN, |p| _ = p.actor_types.pop()),
        (UNKNOWN, |p| _ = p.bots.pop()),
        (UNKNOWN, |p| _ = p.branches.pop()),
        (UNKNOWN, |p| _ = p.templates.pop()),
        (UNKNOWN, |p| _ = p.calls.pop()),
        (UNKNOWN, |p| _ = p.spawns.pop()),
        (UNKNOWN, |p| _ = p.scripts.pop()),
        (UNKNOWN, |p| _ = p.kept.pop()),
        (UNKNOWN, |p| _ = p.held.pop()),
        (UNKNOWN, |p| _ = p.probes.pop()),
        (UNKNOWN, |p| branch(p, "Duty").variables[0].ty = Type::Enum(99.into())),
        (UNKNOWN, |p| branch(p, "Walk").exits.push(Pc::new(1 << 30))),
        (UNKNOWN, |p| p.shared_values = Some(Pc::new(1 << 30))),
    ]);
}

#[test]
#[allow(unused_variables, reason = "a pattern both finds an op and binds its operands")]
fn an_op_must_fit_what_it_names() {
    assert_refused(&[
        ("lacks the code that does nothing", |p| p.code[Pc::NOTHING] = Op::No),
        ("where each op goes if it fails", |p| _ = p.rescues.pop()),
        ("leads out of the code", |p| *p.code.last_mut().unwrap() = Op::Round),
        ("leads out of the code", |p| p.rescues.iter_mut().for_each(|rescue| rescue.target = Some(Pc::new(1 << 30)))),
        ("runs the script of another op", |p| on_exit(p, "Walk", Op::Script { script: 0.into() })),
        ("calls a word of another kind", |p| p.words.iter_mut().for_each(|word| word.kind = WordKind::Action)),
        ("past the end of an event", |p| op!(p, Op::Tried { offset, .. } => *offset = 3)),
    ]);
}

#[test]
fn branches_must_form_trees() {
    assert_refused(&[
        ("just one actor type or test", |p| _ = p.tests.push(p.tests.raw[0].clone())),
        ("belongs to nothing", |p| p.tests.clear()),
        ("miscounts its bots", |p| guard(p).bots = 9),
        ("not numbered outside in", |p| branch(p, "Duty").children.reverse()),
        ("holds a kind of branch", |p| branch(p, "Walk").kind = BranchKind::Scenario),
        ("misstates what it holds", |p| branch(p, "Walk").family.end += 1),
        ("misstates what holds it", |p| branch(p, "Duty").parent = Some(id(p, "Walk"))),
        ("misstates what is active with it", |p| branch(p, "Walk").chain.clear()),
        ("leads out of its tree", |p| branch(p, "Walk").then = Some(id(p, "Stand"))),
        ("leads out of its tree", |p| branch(p, "Main").else_ = Some(id(p, "Mourn"))),
        ("decides outside a tree", |p| branch(p, "Main").request = Some(Slot::NOW)),
        ("interrupts, and is no node", |p| branch(p, "Duty").aside = Some(Slot::NOW)),
        ("lacks a random stream", |p| branch(p, "Main").stream = None),
        ("is never entered", |p| p.branches[BranchId::GAME].exits.push(Pc::NOTHING)),
        ("nested too deeply", |p| {
            // The last node of the last tree is given a line of nodes, in place of the test.
            let mut above = id(p, "Stand");
            p.tests.clear();
            p.branches.truncate(above.index() + 1);
            for _ in 0..200 {
                let id = p.branches.next_idx();
                let chain = vec![p.branches[above].chain[0], id];
                p.branches.push(Branch { parent: Some(above), chain, ..p.branches[above].clone() });
                p.branches[std::mem::replace(&mut above, id)].children.push(id);
            }
        }),
    ]);
}

#[test]
fn no_value_may_lie_over_the_cells_of_the_runtime() {
    const MISPLACED: &str = "has cells out of place";
    assert_refused(&[
        ("one cell for two", |p| branch(p, "Walk").request = Some(branch(p, "Walk").entered)),
        (MISPLACED, |p| branch(p, "Walk").entered = Slot::SELF),
        (MISPLACED, |p| branch(p, "Walk").position = branch(p, "Legs").position),
        (MISPLACED, |p| branch(p, "Walk").frame.start = branch(p, "Duty").frame.start),
        (MISPLACED, |p| branch(p, "Legs").position = branch(p, "Brain").position),
        (MISPLACED, |p| branch(p, "Guard").entered = Slot::STREAM),
        (MISPLACED, |p| branch(p, "Main").frame.end = Region::Constant.start()),
        (MISPLACED, |p| branch(p, "it shouts").frame.end = Slot(u16::MAX)),
        (MISPLACED, |p| guard(p).cells -= 1),
        (MISPLACED, |p| guard(p).frozen = Some(Slot::SELF)),
        (MISPLACED, |p| guard(p).records[0].0 = Slot::SELF),
        (MISPLACED, |p| p.mission_cells -= 1),
        (MISPLACED, |p| branch(p, "Walk").record.as_mut().unwrap().0 = Slot::SELF),
        (MISPLACED, |p| branch(p, "Flinch").on.as_mut().unwrap().kept = branch(p, "Flinch").entered),
        (MISPLACED, |p| branch(p, "Duty").variables[0].slot = branch(p, "Duty").entered),
        (MISPLACED, |p| branch(p, "Watch").timings[0].window.end = branch(p, "Watch").entered),
        (MISPLACED, |p| branch(p, "Watch").tracks[1].window.as_mut().unwrap().start = Region::Temporary.start()),
        (MISPLACED, |p| p.kept.iter_mut().for_each(|kept| kept.overrides = Slot::SELF)),
        ("the overrides of another", |p| branch(p, "Duty").variables[0].kept = Some(0.into())),
        ("a track that it does not have", |p| branch(p, "Walk").course.as_mut().unwrap()[0].run = Some(Slot::SELF)),
    ]);
}

#[test]
#[allow(unused_variables, reason = "a pattern both finds an op and binds its operands")]
fn code_may_write_only_the_values_in_its_reach() {
    const FOREIGN: &str = "writes a cell that is not its to write";
    assert_refused(&[
        (FOREIGN, |p| overwrite(p, "Walk", |_| Slot::SELF)),
        (FOREIGN, |p| overwrite(p, "Walk", |_| Slot::NOW)),
        (FOREIGN, |p| overwrite(p, "Walk", |p| branch(p, "Walk").position)),
        (FOREIGN, |p| overwrite(p, "Walk", |p| branch(p, "Walk").tracks[0].run.unwrap())),
        (FOREIGN, |p| overwrite(p, "Walk", |p| branch(p, "Duty").entered)),
        (FOREIGN, |p| overwrite(p, "Walk", |p| guard(p).frozen.unwrap().plus(1))),
        (FOREIGN, |p| overwrite(p, "Flinch", |p| branch(p, "Flinch").aside.unwrap())),
        (FOREIGN, |p| overwrite(p, "Brain", |p| branch(p, "Duty").variables[0].slot)),
        (FOREIGN, |p| overwrite(p, "Stand", |p| branch(p, "Duty").variables[0].slot)),
        (FOREIGN, |p| overwrite(p, "Nap", |p| branch(p, "Guard").variables[0].slot)),
        (FOREIGN, |p| overwrite(p, "it shouts", |p| branch(p, "Main").position)),
        (FOREIGN, |p| op!(p, Op::Heard { to, .. } => *to = Slot::SELF)),
        (FOREIGN, |p| p.scripts.raw[0].result.as_mut().unwrap().slot = Slot::SELF),
        (FOREIGN, |p| {
            let to = branch(p, "Duty").variables[0].slot;
            branch(p, "Walk").when = Condition::Code(add(p, |_| vec![Op::Random { to }]));
        }),
        ("code that it is no part of", |p| branch(p, "Stand").tracks[0].action = branch(p, "Walk").tracks[0].action),
        ("more than work out a value", |p| p.shared_values = Some(add(p, |_| vec![Op::Random { to: Slot::NOW }]))),
        ("a request where none is read", |p| op!(p, Op::Request { to, .. } => *to = Slot::SELF)),
        ("no request within its tree", |p| op!(p, Op::Request { from, .. } => *from = Slot::NOW)),
        ("no request within its tree", |p| {
            p.constants.push(Request::Goto(id(p, "Stand")).to_cell());
            op!(p, Op::Request { from, .. } => *from = Region::Constant.start().plus(p.constants.len() - 1));
        }),
        ("adds or removes an actor", |p| on_exit(p, "Nap", Op::Despawn { actor: Slot::SELF })),
        ("adds or removes an actor", |p| {
            let spawn = find(p, |op| matches!(op, Op::Spawn { .. }));
            branch(p, "Guard").variables[0].start = add(p, |_| vec![spawn]);
        }),
        ("belongs in a test", |p| on_exit(p, "Walk", Op::ActAsTest)),
        ("a track that its test does not have", |p| on_exit(p, "it shouts", Op::Join { run: Slot::SELF })),
        ("starts a track where none is suspended", |p| op!(p, Op::Fork { head, .. } => *head = Pc::NOTHING)),
    ]);
}

#[test]
fn every_loop_must_be_counted() {
    const ENDLESS: &str = "a loop that might never end";
    assert_refused(&[
        (ENDLESS, |p| _ = add(p, |target| vec![Op::Jump { target }])),
        (ENDLESS, |p| _ = add(p, |target| vec![Op::JumpDue { deadline: Slot::NOW, target }])),
        (ENDLESS, |p| {
            let round = add(p, |_| vec![Op::Round]);
            p.rescues[round].target = Some(round);
        }),
        (ENDLESS, |p| {
            let script = p.code.position(|op| *op == Op::Script { script: 0.into() }).unwrap();
            p.scripts.raw[0].bindings.iter_mut().flat_map(|each| &mut each.thunk).for_each(|thunk| thunk.code = script);
        }),
    ]);
}

#[test]
fn outlines_and_terms_must_fit_their_branch() {
    fn step<'a>(program: &'a mut Program, name: &str) -> &'a mut fighttree_program::Step {
        &mut branch(program, name).outlines[0].steps[0]
    }
    assert_refused(&[
        ("held before what lies around it", |p| p.held.raw[0].outer = Some(0.into())),
        ("has cells out of place", |p| p.held.raw[0].slot = Slot::SELF),
        ("holds what another track does", |p| step(p, "Stand").around = step(p, "Walk").around),
        ("resumes a track where none is suspended", |p| step(p, "Walk").before = Pc::NOTHING),
        ("code that it is no part of", |p| step(p, "Stand").before = step(p, "Walk").before),
        ("a word that does not last", |p| {
            let Op::Ask { call } = find(p, |op| matches!(op, Op::Ask { .. })) else { unreachable!() };
            step(p, "Watch").effect = Effect::Word(call);
        }),
        ("an opportunity that it does not have", |p| branch(p, "Watch").terms[0].0 = Clause::Opportunity(1)),
        ("parts lie too deep", |p| {
            let term = &mut branch(p, "Watch").terms[0].1;
            (0..Term::DEPTH)
                .for_each(|_| *term = Term { text: String::new(), form: Form::Not, parts: vec![term.clone()] });
        }),
    ]);
}
