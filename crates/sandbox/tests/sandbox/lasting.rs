//! A lasting word owns its effect: however it stops, that is gone.

use fighttree_kit::Lasting;
use fighttree_runtime::Value;
use fighttree_sandbox::Game;

use crate::support::{YARD, actors, game, run};
use crate::words::declared_words;

/// How to tell that a word is at work.
enum Effect {
    /// This holds for the actor.
    Holds(&'static str),
    /// Doing this gets the actor or its helper an event of that name.
    Sends(&'static str, &'static str),
    /// Doing this gets neither of them an event of that name.
    Stops(&'static str, &'static str),
    /// The host can see it.
    Shows(fn(&Game) -> bool),
    /// The actor outlives a change of level.
    Survives,
}

use Effect::{Holds, Sends, Shows, Stops, Survives};

const MOVES: Effect = Holds("length(velocity) > 0.5");

fn shows(game: &Game, is_it: fn(&Lasting) -> bool) -> bool {
    game.kit().lasting_cues().any(|(_, cue)| is_it(&cue.shows))
}

const CASES: &[(&str, Effect)] = &[
    ("body(radius: 0.6)", Holds("body_radius == 0.6")),
    ("look(Box)", Shows(|game| game.kit().bodies().any(|body| game.kit().look(body.actor).is_some()))),
    ("eyes(10, 360deg)", Holds("sees(helper)")),
    ("ears()", Sends("noise(50, at: helper)", "Heard")),
    ("move_to(vec(30, 0, 5), 2)", MOVES),
    ("walk_route(\"round\", 2)", MOVES),
    ("follow(vec(30, 0, 5), 2)", MOVES),
    ("flee(helper, 2)", MOVES),
    ("orbit(helper, 3, 2)", MOVES),
    ("steer(vec(-1, 0, 0), 2)", MOVES),
    ("thrust(vec(0, 0, 10), 16, 360deg)", MOVES),
    ("push(vec(-16, 0, 0))", MOVES),
    ("tumble()", Holds("position.y < 0.1")),
    ("face(position + vec(cos(now * 90), 0, sin(now * 90)))", Holds("facing != last_facing")),
    ("ride(\"fence\", 2)", MOVES),
    ("controlled()", Shows(|game| game.kit().seated(1).is_some())),
    ("hold(Act)", Holds("held(Act)")),
    ("tilt(Move, vec(1, 0, 0))", Holds("stick(Move).x == 1")),
    ("collision(9, 1, angle: 360deg)", Sends("spawn Helper(at: vec(7, 0, 10))", "Landed")),
    ("invulnerable()", Stops("damage(subject, 1)", "Damaged")),
    ("team(\"blue\")", Stops("send Shoot to helper", "Damaged")),
    ("grab(helper)", Holds("helper.holder == self")),
    ("claim(\"door\")", Holds("claimed(\"door\")")),
    ("animation(\"wave\")", Shows(|game| shows(game, |cue| matches!(cue, Lasting::Animation { .. })))),
    ("light()", Shows(|game| shows(game, |cue| matches!(cue, Lasting::Light { .. })))),
    ("hud(\"{now}\")", Shows(|game| shows(game, |cue| matches!(cue, Lasting::Hud { .. })))),
    ("hud_bar(\"Fuel\", 1)", Shows(|game| shows(game, |cue| matches!(cue, Lasting::HudBar { .. })))),
    ("camera()", Shows(|game| shows(game, |cue| matches!(cue, Lasting::Camera { .. })))),
    ("persistent()", Survives),
];

/// The ways to stop WORD two seconds in.
const ENDINGS: [(&str, &str); 5] = [
    ("done", "node Busy then Idle { WORD; at 2s: finish }"),
    ("window closed", "node Busy { at 0..2s: WORD; wait() }"),
    ("branch left", "node Busy while now < 2s { WORD }"),
    ("failed", "node Busy else Idle { WORD; at 2s: despawn nobody }"),
    ("despawned", "node Busy { WORD; at 2s: despawn }"),
];

fn text(word: &str, effect: &Effect, ending: &str) -> String {
    let (condition, probe, event) = match *effect {
        Holds(condition) => (condition, "wait(0)", "Start"),
        Sends(probe, event) | Stops(probe, event) => ("false", probe, event),
        Shows(_) => ("false", "wait(0)", "Start"),
        Survives => ("false", "load_level(\"yard\")", "Start"),
    };
    let busy = ending.replace("WORD", word);
    format!(
        "input Act; input Move: vec; event Shoot
        var subject: Subject; var helper: Helper; var nobody: actor; var probing = false; var heard = 0
        actor Helper {{ body(); team(\"blue\"); persistent(); on Shoot when subject != none: fire(subject, 50, 1) }}
        actor Subject {{
          var holds_now = false; var last_facing = vec(0, 0, 0)
          body(drag: 8, hover: 0.5)
          every tick: {{ holds_now = {condition}; last_facing = facing }}
          motion Moves {{ {busy}; node Idle {{ wait() }} }}
        }}
        scenario Stage {{
          {{ helper = spawn Helper(at: vec(13, 0, 10)); subject = spawn Subject(at: vec(10, 0, 10)) }}
          when probing and subject != none: {probe}
          on {event}: heard += 1
        }}"
    )
}

/// Looks at a copy of the game, so that looking changes nothing.
fn is_at_work(game: &mut Game, effect: &Effect) -> bool {
    let before = game.snapshot();
    game.runtime_mut().set(None, "heard", Value::Num(0.0)).unwrap();
    game.runtime_mut().set(None, "probing", Value::Bool(true)).unwrap();
    run(game, 15);
    let (subject, runtime) = (actors(game, "Subject").pop(), game.runtime());
    let heard = runtime.get(None, "heard").unwrap() != Value::Num(0.0);
    let verdict = match effect {
        Holds(_) => subject.is_some_and(|actor| runtime.get(Some(actor), "holds_now").unwrap() == Value::Bool(true)),
        Sends(..) => heard,
        Stops(..) => subject.is_some() && !heard,
        Shows(is_shown) => is_shown(game),
        Survives => subject.is_some(),
    };
    game.restore(&before).unwrap();
    verdict
}

#[test]
fn every_effect_is_gone_however_its_word_stops() {
    for (word, effect) in CASES {
        for (way, ending) in ENDINGS {
            let mut game = game(&text(word, effect, ending), &YARD);
            game.set_levels(|_| Ok(YARD.clone()));
            run(&mut game, 60);
            let subject = actors(&game, "Subject")[0];
            assert!(is_at_work(&mut game, effect), "{word} has no effect ({way})");
            run(&mut game, 120);
            assert!(!is_at_work(&mut game, effect), "{word} outlives its end ({way})");

            if way == "despawned" {
                let world = serde_json::to_value(game.snapshot()).unwrap()["kit"]["world"].to_string();
                assert!(!world.contains(&serde_json::to_string(&subject).unwrap()), "{word} leaves a trace: {world}");
            }
        }
    }
}

#[test]
fn every_lasting_word_is_among_the_cases() {
    let tracks = declared_words().into_iter().filter(|(kind, ..)| kind == "track").map(|(_, name, _)| name);
    let missing: Vec<_> =
        tracks.filter(|name| !CASES.iter().any(|(word, _)| word.starts_with(&format!("{name}(")))).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn a_walk_that_is_done_or_fails_by_itself_leaves_the_body_to_the_drive_before() {
    for goal in ["vec(10, 0, 12)", "vec(37, 0, 37)"] {
        let text = format!(
            "actor Walker {{ body(); steer(vec(-1, 0, 0), 1); {{ move_to({goal}, 4) else wait(0); wait() }} }}
            scenario Stage {{ spawn Walker(at: vec(10, 0, 10)) }}"
        );
        let mut game = game(&text, &YARD);
        run(&mut game, 90);
        let walker = actors(&game, "Walker")[0];
        assert_eq!(game.kit().body(walker).unwrap().velocity.x, -1.0);
        assert!(game.kit().path(walker).is_empty());
    }
}
