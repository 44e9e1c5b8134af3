//! What a host can do to a game from outside.

use fighttree_compiler::settings;
use fighttree_program::Origin;
use fighttree_runtime::{Error, Runtime, Setup, StandIns, To, Value};

use crate::support::{play, program, setup};

const SHIPS: &str = r#"
    enum Weapon { Cannon, Missile }
    event Hail(from: text)
    param motto = "onward"
    param wind = vec(0, 0, 0)
    var score = 0
    actor Ship {
      param hull = 10 in 1..20
      param reload = 1s
      param weapon = Weapon.Cannon
      var shield = hull * 2
      on Start: log("{self} {hull} {shield} {reload} {weapon} {motto} {wind}")
      on Hail: { log("hailed by {event.from}"); keep shield = 99 }
    }
    actor Trader: Ship {}
    actor Pirate: Ship { param hull = 30 }
    scenario Port { spawn Trader; spawn Pirate; spawn Ship(hull: 1) }
"#;

#[test]
fn a_setting_reaches_the_heirs_that_do_not_declare_it_again() {
    let program = program(SHIPS);
    let given = [
        ("Ship.hull", "50"),
        ("Pirate.reload", "6t"),
        ("Ship.weapon", "Missile"),
        ("motto", "no quotes"),
        ("wind", "vec(1, 0, -2)"),
    ];
    let settings = given.iter().flat_map(|(name, value)| settings(&program, name, value).unwrap()).collect();
    let mut game = Runtime::new(program, &Setup { settings, ..setup() }, &mut StandIns).unwrap();
    let expected = "\
        1 Trader#1 50 100 1 Missile no quotes (1, 0, -2)\n\
        1 Pirate#2 30 60 0.1 Missile no quotes (1, 0, -2)\n\
        1 Ship#3 1 2 1 Missile no quotes (1, 0, -2)\n";
    assert_eq!(play(&mut game, 2, &mut StandIns).0, expected);
}

#[test]
fn a_wrong_setting_says_what_would_be_right() {
    let program = program(SHIPS);
    let wrong = [
        ("Ship.hul", "5", "did you mean `Ship.hull`?"),
        ("reload", "1s", "did you mean `Ship.reload`?"),
        ("score", "1", "only a `param` can be set"),
        ("Ship.reload", "2", "such as `2s`"),
        ("Ship.reload", "90deg", "such as `2s`"),
        ("Ship.hull", "1,5", "such as `2.5`"),
        ("Ship.weapon", "Laser", "`Cannon` and `Missile`"),
    ];
    for (name, value, help) in wrong {
        let error = settings(&program, name, value).unwrap_err().to_string();
        assert!(error.contains(help), "{error}");
    }
}

#[test]
fn a_host_spawns_sends_reads_writes_and_despawns() {
    let program = program(SHIPS);
    let mut game = Runtime::new(program.clone(), &setup(), &mut StandIns).unwrap();
    play(&mut game, 2, &mut StandIns);
    let ship =
        game.spawn(program.actor_type("Ship").unwrap(), &[("hull", 4.0.into())], &mut StandIns, |_, _| {}).unwrap();
    let (hail, from) = (program.event("Hail", Origin::Game).unwrap(), game.stage().keep_text("the host"));
    game.stage().send(hail, None, To::Actor(ship), &[from.into()]).unwrap();
    assert_eq!(play(&mut game, 1, &mut StandIns).0, "2 Ship#4 4 8 1 Cannon onward (0, 0, 0)\n2 hailed by the host\n");

    game.set(Some(ship), "shield", 3.0.into()).unwrap();
    assert_eq!(game.get(Some(ship), "shield"), Ok(Value::Num(99.0)), "a `keep` still shows");
    game.set(None, "score", 5.0.into()).unwrap();
    assert_eq!(game.get(None, "score"), Ok(Value::Num(5.0)));

    game.despawn(ship).unwrap();
    play(&mut game, 1, &mut StandIns);
    assert_eq!(game.get(Some(ship), "shield"), Ok(Value::Num(3.0)));
    play(&mut game, 1, &mut StandIns);
    assert_eq!(game.get(Some(ship), "shield"), Err(Error::Gone));
}

#[test]
fn what_a_host_gets_wrong_changes_nothing() {
    let program = program(SHIPS);
    let mut game = Runtime::new(program.clone(), &setup(), &mut StandIns).unwrap();
    let (before, hail) = (game.hash(), program.event("Hail", Origin::Game).unwrap());
    assert!(matches!(game.set(None, "score", true.into()), Err(Error::WrongType { .. })));
    assert!(matches!(game.set(None, "score", f64::NAN.into()), Err(Error::NotFinite { .. })));
    assert!(matches!(game.set(None, "scores", 1.0.into()), Err(Error::NoVariable { .. })));
    assert!(matches!(game.stage().send(hail, None, To::All, &[]), Err(Error::FieldCount { .. })));
    let spawned =
        game.spawn(program.actor_type("Ship").unwrap(), &[("weapon", Value::Enum(2))], &mut StandIns, |_, _| {});
    assert!(matches!(spawned, Err(Error::WrongType { .. })));
    assert_eq!(game.hash(), before);
}

#[test]
fn a_program_with_lua_needs_an_interpreter() {
    let started = Runtime::new(program("scenario Main { lua `local x = 1` }"), &Setup::default(), &mut StandIns);
    assert_eq!(started.err(), Some(Error::NoInterpreter));
}
