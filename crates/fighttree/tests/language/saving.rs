//! Saves, loads and reloads: what is kept when the program is the same, and what when it has been edited.

use fighttree_compiler::settings;
use fighttree_runtime::{
    Abandoned, Call, Error, Failure, Progress, Runtime, Save, Setup, StandIns, Ticket, Value, Vocabulary,
};

use crate::support::{cases, compile_with, play, program, setup};

#[test]
fn a_game_that_is_loaded_or_reloaded_on_every_tick_plays_the_same() {
    for case in cases("run").into_iter().chain(cases("lua")) {
        let program = case.program();
        let start = || Runtime::new(program.clone(), &setup(), &mut StandIns).unwrap();
        let (mut original, mut loaded, mut reloaded) = (start(), start(), start());
        for tick in 0..case.ticks() {
            let bytes = postcard::to_allocvec(&loaded.save(&mut StandIns).unwrap()).unwrap();
            let save: Save = postcard::from_bytes(&bytes).unwrap();
            let losses;
            (loaded, losses) = Runtime::load(program.clone(), &save, &setup(), &mut StandIns).unwrap();
            assert_eq!(losses, [], "{} at tick {tick}", case.name());
            assert_eq!(loaded.save(&mut StandIns).unwrap(), save, "{} at tick {tick}", case.name());
            assert_eq!(reloaded.reload(program.clone(), &setup(), &mut StandIns), Ok(Vec::new()));

            let [expected, a, b] =
                [&mut original, &mut loaded, &mut reloaded].map(|game| (play(game, 1, &mut StandIns).0, game.hash()));
            assert_eq!([&a, &b], [&expected; 2], "{} at tick {tick}", case.name());
        }
    }
}

/// Supplies `glow(level)`, and notes each start and end.
#[derive(Default)]
struct Lamps {
    started: u64,
    notes: Vec<String>,
}

impl Vocabulary for Lamps {
    fn ask(&mut self, call: &mut Call) -> Result<Value, Failure> {
        StandIns.ask(call)
    }

    fn gather(&mut self, _: &mut Call, _: &mut Vec<Value>) -> Result<(), Failure> {
        Ok(())
    }

    fn act(&mut self, _: &mut Call) -> Result<(), Failure> {
        Ok(())
    }

    fn start(&mut self, call: &mut Call) -> Result<Ticket, Failure> {
        self.started += 1;
        self.notes.push(format!("{} on at {}", self.started, f64::try_from(call.argument(0)).unwrap()));
        Ok(Ticket::new(self.started).unwrap())
    }

    fn carry_on(&mut self, _: &mut Call, _: Ticket) -> Result<Progress, Failure> {
        Ok(Progress::Running)
    }

    fn stop(&mut self, _: &mut Call, ticket: Ticket) {
        self.notes.push(format!("{ticket} off"));
    }

    fn abandon(&mut self, run: Abandoned) {
        self.notes.push(format!("{} abandoned", run.ticket));
    }
}

/// What came after an edit.
#[derive(Debug, Default, PartialEq)]
struct After {
    logs: String,
    losses: Vec<String>,
    lamps: Vec<String>,
}

/// Plays 5 ticks, makes the edits, takes the new program up by a load or a reload, and plays 15 more.
fn edited(text: &str, edits: &[(&str, &str)], reloads: bool) -> After {
    let text = format!("extern track glow(level: num)\n{text}");
    let mut lamps = Lamps::default();
    let mut game = Runtime::new(program(&text), &setup(), &mut lamps).unwrap();
    play(&mut game, 5, &mut lamps);
    lamps.notes.clear();
    let next = program(&edits.iter().fold(text, |text, (old, new)| {
        assert!(text.contains(old), "no {old}");
        text.replace(old, new)
    }));
    let losses = if reloads {
        game.reload(next, &setup(), &mut lamps).unwrap()
    } else {
        let (loaded, losses) = Runtime::load(next, &game.save(&mut lamps).unwrap(), &setup(), &mut lamps).unwrap();
        game = loaded;
        losses
    };
    let (logs, faults) = play(&mut game, 15, &mut lamps);
    assert_eq!(faults, []);
    After { logs, losses: losses.iter().map(ToString::to_string).collect(), lamps: lamps.notes }
}

#[track_caller]
fn assert_after(text: &str, edits: &[(&str, &str)], logs: &str, losses: &[&str], lamps: &[&str]) {
    let strings = |list: &[&str]| list.iter().map(ToString::to_string).collect();
    let expected = After { logs: logs.into(), losses: strings(losses), lamps: strings(lamps) };
    assert_eq!(edited(text, edits, false), expected, "by a load");
    assert_eq!(edited(text, edits, true), expected, "by a reload");
}

#[test]
fn variables_keep_their_values_by_name_wherever_they_move() {
    let text = r#"
        enum Mood { Calm, Angry }
        actor Guard {
          var mood = Mood.Calm; var name = "a"; var friend: Guard; var gone = 1; var other = 1
          { mood = Angry; name = "b"; friend = self; other = 2 }
          at 8t: log("{mood} {name} {friend}")
        }
        scenario S { spawn Guard; spawn Guard }"#;
    let edits = [
        ("enum Mood { Calm,", "actor First { log(\"x y z\") }\nenum Mood { Asleep, Bored, Calm,"),
        ("var mood", "var fresh = 7; var mood"),
        ("var gone = 1; var other = 1", "var other = \"text\""),
        ("; other = 2", ""),
        ("{friend}", "{friend} {fresh} {other}"),
    ];
    let losses = [
        "`Guard.other` cannot hold the value that it had, and has its starting value (2 times)",
        "the variable `Guard.gone` is gone (2 times)",
    ];
    assert_after(text, &edits, "9 Angry b Guard#1 7 text\n9 Angry b Guard#2 7 text\n", &losses, &[]);
}

#[test]
fn a_param_follows_the_text_unless_it_was_given() {
    let text = r#"
        param pace = 1
        actor Guard { param speed = 2; param sprint = speed * 2 * pace; at 8t: log("{speed} {sprint}") }
        scenario S { spawn Guard; spawn Guard(speed: 9) }"#;
    assert_after(text, &[("speed = 2", "speed = 3"), ("pace = 1", "pace = 10")], "9 3 60\n9 9 180\n", &[], &[]);
}

#[test]
fn a_setting_outlasts_a_save_and_a_new_one_goes_on_top() {
    let program =
        program("actor A { param x = 1; param y = 1; every 4t: log(\"{x} {y}\") }\nscenario S { every 4t: spawn A }");
    let with = |name, value| Setup { settings: settings(&program, name, value).unwrap(), ..setup() };
    let mut game = Runtime::new(program.clone(), &with("A.x", "5"), &mut StandIns).unwrap();
    play(&mut game, 3, &mut StandIns);
    let save = game.save(&mut StandIns).unwrap();
    let (mut game, _) = Runtime::load(program.clone(), &save, &with("A.y", "6"), &mut StandIns).unwrap();
    assert_eq!(play(&mut game, 3, &mut StandIns).0, "5 5 6\n5 5 6\n");
}

#[test]
fn an_edit_around_a_wait_loses_no_timer_and_repeats_no_step() {
    let text = r#"scenario S { { log("begun"); var n = 3; for i in 0..2 { wait(8t); log("old {n} {i}") } } }"#;
    let edits = [("var n", "wait(2t); var count"), ("old {n}", "new {count}")];
    assert_after(text, &edits, "8 new 3 0\n16 new 3 1\n", &[], &[]);
}

#[test]
fn an_edited_step_starts_afresh_and_its_neighbours_run_on() {
    let text = "let bright = 1\nscenario S { glow(7); { log(\"begun\"); glow(bright) } }";
    assert_after(text, &[("bright = 1", "bright = 2")], "", &[], &["2 abandoned", "3 on at 2"]);
    assert_after(text, &[("glow(7)", "glow( 7 ) // Dim.\n")], "", &[], &[]);
}

#[test]
fn a_new_track_starts_if_it_lasts_and_a_deleted_one_stops() {
    let text = "scenario S { glow(1); wait(1t) }";
    let added = [("wait(1t)", "wait(1t); log(\"on entry\"); at 2t..7t: glow(2); at 9t: log(\"later\")")];
    assert_after(text, &added, "9 later\n", &[], &["2 on at 2", "2 off"]);
    assert_after(text, &[("glow(1);", "")], "", &["a track of `S` was running and is gone"], &["1 abandoned"]);
}

const GUARD: &str = r#"
    actor Guard {
      var armour = 0
      at 7t: log("armour {armour}")
      ai Brain {
        bank Fight { var blows = 4; node Block { keep armour = 9; glow(1); exit: log("unblocked") } }
        node Idle { log("idle"); wait() }
      }
    }
    scenario S { spawn Guard }"#;

#[test]
fn an_actor_whose_node_is_gone_stops_its_effects_and_looks_again() {
    let edits = [
        ("node Block {", "node Parry { log(\"parry {blows}\"); wait() }\nnode Unused when false {"),
        ("blows = 4", "blows = 5"),
    ];
    let (logs, losses) =
        ("5 parry 4\n8 armour 0\n".to_owned(), vec!["`Guard.Brain.Fight.Block` was running and is gone".to_owned()]);
    let after = |lamp: &str| After { logs: logs.clone(), losses: losses.clone(), lamps: vec![lamp.into()] };
    assert_eq!(edited(GUARD, &edits, false), after("1 abandoned"));
    assert_eq!(edited(GUARD, &edits, true), after("1 off"));
}

#[test]
fn a_reload_runs_the_exits_of_what_is_gone() {
    let text = GUARD.replace("log(\"unblocked\")", "armour = 2");
    assert_eq!(edited(&text, &[("bank Fight", "bank Brawl when false")], true).logs, "5 idle\n8 armour 2\n");
}

#[test]
fn an_override_outlasts_an_edit_and_goes_with_its_keep() {
    assert_after(GUARD, &[("node Idle", "node Rest")], "8 armour 9\n", &[], &[]);
    assert_after(GUARD, &[("armour = 9", "armour = 5")], "8 armour 5\n", &[], &[]);
    let loss = "a track of `Guard.Brain.Fight.Block` was running and is gone";
    assert_after(GUARD, &[("keep armour = 9;", "")], "8 armour 0\n", &[loss], &[]);
}

#[test]
fn the_actors_of_a_type_that_is_gone_go_too() {
    let text = r#"
        actor Lamp { glow(1) }
        var lamp: actor
        scenario S { lamp = spawn Lamp; at 6t: log("{lamp}") }"#;
    let edits = [("actor Lamp { glow(1) }", ""), ("lamp = spawn Lamp;", "")];
    let (loaded, reloaded) = (edited(text, &edits, false), edited(text, &edits, true));
    assert_eq!((&*loaded.logs, &*loaded.lamps[0], &*reloaded.lamps[0]), ("6 none\n", "1 abandoned", "1 off"));
    assert_eq!(loaded.losses[0], "the actor type `Lamp` is gone, and its actor with it");
    assert_eq!(loaded.losses, reloaded.losses);
}

#[test]
fn events_in_flight_and_missions_are_kept_by_name() {
    let text = r#"
        event Found(what: text, worth: num)
        event Lost
        scenario S {
          at 2t: send Found("key", 1); at 4t: { send Found("map", 2); send Lost }
          node Carry on Found { { wait(4t); log("{event.what} {event.worth}") } }
        }"#;
    let edits = [
        ("event Found(what: text, worth: num)", "event Other\nevent Found(worth: num, what: text)"),
        ("Found(\"key\", 1)", "Found(1, \"key\")"),
        ("Found(\"map\", 2); send Lost", "Found(2, \"map\")"),
        ("event Lost", ""),
    ];
    assert_after(text, &edits, "7 key 1\n9 map 2\n", &["the event `Lost` was on its way, and is gone"], &[]);
}

#[test]
fn what_was_put_aside_is_taken_up_after_an_edit() {
    let text = r#"
        actor A { motion M {
          at 3t..4t: opportunity(Stun)
          node Work { { wait(6t); log("done") } }
          node Stun interrupts when runs(Stun) == 0 { wait(4t) }
        } }
        scenario S { spawn A }"#;
    assert_after(text, &[("node Work {", "node Work { var extra = 1;")], "11 done\n18 done\n", &[], &[]);
}

#[test]
fn a_reload_that_fails_changes_nothing() {
    let mut lamps = Lamps::default();
    let mut game =
        Runtime::new(program(&format!("extern track glow(level: num)\n{GUARD}")), &setup(), &mut lamps).unwrap();
    play(&mut game, 5, &mut lamps);
    let (before, needs_lua) = (game.hash(), program("scenario S { lua `x = 1` }\nvar x = 0"));
    assert_eq!(game.reload(needs_lua, &Setup::default(), &mut lamps), Err(Error::NoInterpreter));
    assert_eq!((game.hash(), lamps.notes.len()), (before, 1));
}

/// A save tells an actor's trees apart by name alone.
#[test]
fn a_bot_and_a_tree_cannot_share_a_name() {
    let text = "actor A { ai Brain { node N { wait() } } }\nbot Brain for A { node N { wait() } }";
    let refused = compile_with(text, None);
    assert!(refused.program.is_none() && refused.diagnostics[0].message.contains("`Brain`"));
    program(&text.replace("bot Brain", "bot Player"));
}
