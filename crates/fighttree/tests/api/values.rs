//! Programs, variables, params and events, by name.

use fighttree::{Actor, Compiler, Error, Game, Program, Setup, To, Type, Value};

use crate::{play, program, start};

const KEEP: &str = r#"
    enum Mood { Calm, Angry }
    event Order(mood: Mood, by: Guard)
    input Jump
    param gravity = 9.8 in 1..20
    var motto = "none yet"
    actor Guard {
      param speed = 2
      var mood: Mood = Calm
      var post: vec
      var captain: Guard = none
      on Order: { mood = event.mood; captain = event.by }
    }
    actor Sergeant: Guard {}
    actor Sprinter: Guard { param speed = 9 }
    actor Rat {}"#;

fn refusal<T>(result: Result<T, Error>) -> String {
    result.err().expect("it is refused").to_string()
}

#[test]
fn variables_are_read_and_written_as_rust_types() {
    let mut game = start(KEEP, &mut ());
    let captain = game.spawn("Sergeant", &[("mood", "Angry".into())], &mut ()).unwrap();
    let guard = game.spawn("Guard", &[("captain", captain.into())], &mut ()).unwrap();
    game.set(guard, "post", [1.0, 2.0, 3.0]).unwrap();
    game.set(None, "motto", "Hold the gate").unwrap();
    assert_eq!(game.get(captain, "mood"), Ok("Angry"));
    assert_eq!(game.get(captain, "captain"), Ok(None::<Actor>));
    assert_eq!(game.get(guard, "captain"), Ok(captain));
    assert_eq!(game.get(guard, "post"), Ok(Value::Vec([1.0, 2.0, 3.0])));
    assert_eq!(game.get(None, "motto"), Ok("Hold the gate"));
    assert_eq!(game.actor_type(captain), Ok("Sergeant"));
    assert!(game.actors().eq([captain, guard]));
}

#[test]
fn a_wrong_name_or_value_is_named_and_changes_nothing() {
    let mut game = start(KEEP, &mut ());
    let [guard, rat] = ["Guard", "Rat"].map(|ty| game.spawn(ty, &[], &mut ()).unwrap());
    let before = game.hash();
    let calm = ("mood", "Calm".into());
    let refusals = [
        (refusal(game.spawn("Gaurd", &[], &mut ())), "the program has no actor type `Gaurd`"),
        (refusal(game.spawn("Rat", &[calm], &mut ())), "the program has no variable or param `Rat.mood`"),
        (refusal(game.spawn("Rat", &[("at", 1.0.into())], &mut ())), "`at` is of type `vec`, and cannot be 1"),
        (refusal(game.get::<f64>(None, "speed")), "the program has no top-level variable or param `speed`"),
        (refusal(game.get::<bool>(guard, "speed")), "`speed` is 2, which cannot be read as `bool`"),
        (refusal(game.set(guard, "speed", f64::NAN)), "`speed` is of type `num`, and cannot be NaN"),
        (refusal(game.set(guard, "mood", "Sad")), "`mood` takes one of Calm, Angry, not \"Sad\""),
        (refusal(game.set(guard, "captain", rat)), "`captain` is of type `Guard`, and cannot be actor 2"),
        (refusal(game.send("Odor", None, To::All, &[])), "the program has no event `Odor`"),
        (refusal(game.send("Order", None, To::All, &[calm])), "`by` must be given with `Order`"),
        (refusal(game.send("Order", None, To::All, &[("to", rat.into())])), "the program has no field `Order.to`"),
        (refusal(game.set_stick(1, "Jump", [0.0; 2])), "the program has no stick `Jump`"),
        (refusal(game.set_button(0, "Jump", true)), "`seat` counts from 1"),
    ];
    refusals.iter().for_each(|(said, wanted)| assert_eq!(said, wanted));
    assert_eq!(game.hash(), before);
}

#[test]
fn a_stale_handle_is_an_error_even_when_its_row_is_used_again() {
    let mut game = start(KEEP, &mut ());
    let old = game.spawn("Guard", &[], &mut ()).unwrap();
    game.despawn(old).unwrap();
    play(&mut game, 2, &mut ());
    let new = game.spawn("Guard", &[], &mut ()).unwrap();
    let gone = Err(Error::Gone(old));
    assert_eq!(game.get::<f64>(old, "speed").map(drop), gone);
    assert_eq!(game.set(new, "captain", old), gone);
    assert_eq!(game.despawn(old), gone);
    assert_eq!(game.nodes(old).map(drop), gone);
    assert_eq!(game.send("Order", None, To::Actor(old), &[("mood", "Calm".into()), ("by", new.into())]), gone);
}

#[test]
fn an_event_is_seen_on_its_way_and_arrives_on_the_next_tick() {
    let mut game = start(KEEP, &mut ());
    let [guard, captain] = ["Guard", "Sergeant"].map(|ty| game.spawn(ty, &[], &mut ()).unwrap());
    game.send("Order", Some(captain), To::Actor(guard), &[("by", captain.into()), ("mood", "Angry".into())]).unwrap();
    let event = game.events().next().unwrap();
    assert_eq!((event.name(), event.sender(), event.receiver()), ("Order", Some(captain), Some(guard)));
    assert!(event.fields().eq([("mood", "Angry".into()), ("by", captain.into())]));
    assert_eq!((event.get("by"), event.get::<f64>("by")), (Some(captain), None));
    game.tick(&mut ()).unwrap();
    assert_eq!((game.get(guard, "mood"), game.get(captain, "mood")), (Ok("Angry"), Ok("Calm")));
    assert_eq!(game.events().count(), 0);
}

#[test]
fn a_setup_sets_params_in_the_types_that_inherit_them() {
    let program = program(KEEP);
    let mut game = Game::new(&program, &Setup::new().param("gravity", 3.0).param("Guard.speed", 5.0), &mut ()).unwrap();
    let actors = ["Guard", "Sergeant", "Sprinter"].map(|ty| game.spawn(ty, &[], &mut ()).unwrap());
    assert_eq!(actors.map(|actor| game.get::<f64>(actor, "speed").unwrap()), [5.0, 5.0, 9.0]);
    assert_eq!(game.get(None, "gravity"), Ok(3.0));

    let refused = |setup| refusal(Game::new(&program, &setup, &mut ()));
    assert_eq!(refused(Setup::new().param("motto", "x")), "the program has no param `motto`");
    assert_eq!(refused(Setup::new().param("gravity", true)), "`gravity` is of type `num`, and cannot be true");
    assert_eq!(refused(Setup::new().bot("Ace")), "the program has no bot `Ace`");
}

#[test]
fn a_program_lists_what_it_declares() {
    let program = program(KEEP);
    assert!(program.actor_types().eq(["Guard", "Sergeant", "Sprinter", "Rat"]));
    assert!(program.inputs().eq([("Jump", Type::Button)]));
    let gravity = program.variables(None).unwrap()[0];
    assert_eq!(
        (gravity.name, gravity.ty, gravity.is_param, gravity.range),
        ("gravity", Type::Num, true, Some((1., 20.)))
    );
    let types: Vec<_> = program.variables(Some("Guard")).unwrap().iter().map(|each| each.ty.to_string()).collect();
    assert_eq!(types, ["num", "Mood", "vec", "Guard"]);
    let (_, fields) = program.events().find(|(name, _)| *name == "Order").unwrap();
    assert_eq!(fields[1], ("by", Type::Actor("Guard")));
    assert!(program.warnings().iter().any(|warning| !warning.is_error && warning.message.contains("`post`")));
}

#[test]
fn what_is_no_program_is_refused_with_its_cause() {
    let compiler = Compiler::new().file("b.fight", "actor B { wait(3) }").file("a.fight", "\nactor A { body() }");
    let Err(Error::Compile(found)) = compiler.clone().vocabulary(false).compile() else { panic!("it compiled") };
    let places: Vec<_> = found.iter().map(|each| (each.file.as_str(), each.line, each.column)).collect();
    assert_eq!(places, [("a.fight", 2, 11), ("b.fight", 1, 16)]);
    assert_eq!(refusal(compiler.tick_rate(0).compile()), "`tick_rate` must be above 0");
    assert_eq!(refusal(Program::from_bytes(b"actor A {}")), "this is not a compiled program");
}
