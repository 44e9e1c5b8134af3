//! What passes between a game and the people at it: input one way, and cues and results the other.

use std::sync::Arc;

use fighttree_kit::{Cue, Lasting, Moment, Outcome, Shape, View};
use fighttree_runtime::Datum;
use fighttree_runtime::Setup;
use fighttree_sandbox::Game;
use glam::{dvec2, dvec3};

use crate::support::{actors, bodies, game, program, run};

const PILOT: &str = r#"
    input Act; input Move: vec
    actor Pilot {
      controlled()
      when pressed(Act): log("pressed")
      when released(Act): log("released")
      when stick(Move) != vec(0, 0, 0): log("{stick(Move)}")
    }
    bot Eager for Pilot { node Tap { at 5t: press(Act); wait() } }
    scenario Stage { spawn Pilot() }
"#;

#[test]
fn a_person_works_the_actor_in_their_seat() {
    let (mut game, act, stick) = (game(PILOT, &Arc::default()), 0.into(), 1.into());
    run(&mut game, 2);
    game.seat(2).set_button(act, true);
    assert!(run(&mut game, 3).is_empty());
    game.seat(1).set_button(act, true);
    game.seat(1).set_stick(stick, dvec2(0.0, -3.0));
    assert_eq!(run(&mut game, 3), ["pressed", "(0, 0, -1)"]);
    game.seat(1).set_button(act, false);
    assert_eq!(run(&mut game, 3), ["released"]);

    game.seat(1).set_button(act, true);
    game.seat(1).set_button(act, false);
    assert_eq!(run(&mut game, 3), ["pressed", "released"]);
}

#[test]
fn the_bot_plays_a_seat_unless_a_person_has_taken_it() {
    for (taken, logs) in [(false, &["pressed", "released"][..]), (true, &[])] {
        let setup = Setup { bot: Some(0.into()), ..Setup::default() };
        let mut game = Game::new(program(PILOT), Arc::default(), &setup).unwrap();
        game.seat(1).set_taken(taken);
        assert_eq!(run(&mut game, 20), logs);
    }
}

#[test]
fn a_cue_is_given_for_one_tick_with_its_arguments() {
    let text = r#"
        actor Bell { sound("ding", 7); effect("ring", at: vec(1, 1, 1), size: 2) }
        scenario Stage { spawn Bell(at: vec(4, 0, 2)); shake(0.5); hud_message("{2 + 2} left", 1s, "count") }"#;
    let mut game = game(text, &Arc::default());
    run(&mut game, 1);
    let message = Moment::HudMessage { text: "4 left".into(), duration: 1.0, slot: "count".into() };
    assert_eq!(
        game.kit().cues(),
        [Moment::Shake { amount: 0.5, duration: 0.3 }, message].map(|shows| Cue { actor: None, shows })
    );
    run(&mut game, 1);
    let sound = Moment::Sound { name: "ding".into(), volume: 1.0, pitch: 1.0, at: Some(dvec3(4.0, 0.0, 2.0)) };
    let effect = Moment::Effect { name: "ring".into(), size: 2.0, at: Some(dvec3(1.0, 1.0, 1.0)) };
    assert_eq!(game.kit().cues(), [sound, effect].map(|shows| Cue { actor: Some(actors(&game, "Bell")[0]), shows }));
    run(&mut game, 1);
    assert!(game.kit().cues().is_empty());
}

#[test]
fn lasting_cues_follow_their_live_arguments() {
    let text = r#"
        actor Lamp {
          look(Cone, "gold"); light(now, 2, "red")
          hud("{now:.1} s"); hud_bar("Oil", now, 4); camera(Top, distance: now)
        }
        scenario Stage { spawn Lamp() }"#;
    let mut game = game(text, &Arc::default());
    run(&mut game, 61);
    let lamp = actors(&game, "Lamp")[0];
    let expected = [
        Lasting::Light { brightness: 1.0, radius: 2.0, colour: "red".into(), at: None },
        Lasting::Hud { text: "1.0 s".into(), slot: String::new() },
        Lasting::HudBar { label: "Oil".into(), share: 0.25, colour: String::new() },
        Lasting::Camera { view: View::Top, target: Some(lamp), distance: 1.0, field_of_view: 60.0 },
    ];
    assert_eq!(game.kit().lasting_cues().map(|(_, cue)| cue.shows.clone()).collect::<Vec<_>>(), expected);
    let look = game.kit().look(lamp).unwrap();
    assert_eq!((look.shape, look.colour.as_str()), (Shape::Cone, "gold"));
}

#[test]
fn the_first_outcome_and_the_last_value_of_a_metric_count() {
    let text =
        "scenario Stage { metric(\"laps\", 1); at 1t: { lose(); win(); metric(\"laps\", 2); metric(\"hits\", 5) } }";
    let mut game = game(text, &Arc::default());
    run(&mut game, 1);
    assert_eq!(game.kit().outcome(), None);
    run(&mut game, 1);
    assert_eq!(game.kit().outcome(), Some(Outcome::Lost));
    assert_eq!(game.kit().metrics().collect::<Vec<_>>(), [("hits", 5.0), ("laps", 2.0)]);
}

#[test]
fn a_stand_in_answers_what_it_is_set_to() {
    let text = "extern query fuel() -> num\nextern action honk()
        scenario Stage { every tick: { honk(); log(\"{fuel()}\") } }";
    let mut game = game(text, &Arc::default());
    assert_eq!(run(&mut game, 1), ["0"]);
    game.set_stand_in("fuel", &Datum::Num(7.0)).unwrap();
    assert!(game.set_stand_in("fuel", &Datum::Bool(true)).is_err() && game.set_stand_in("honk", &Datum::None).is_err());
    assert_eq!(run(&mut game, 1), ["7"]);
}

#[test]
fn a_freeze_stills_the_body_the_animation_and_the_input_buffer() {
    let text = r#"
        input Act
        actor Runner {
          body()
          at 30t: { press(Act); freeze(20t) }
          motion Moves {
            node Run { steer(vec(1, 0, 0), 3); animation("run"); at 32t: log("{pressed(Act, within: 2t)}") }
          }
        }
        scenario Stage { spawn Runner() }"#;
    let mut game = game(text, &Arc::default());
    let shown = |game: &Game| (bodies(game, "Runner")[0], game.kit().lasting_cues().next().unwrap().1.clone());
    run(&mut game, 32);
    let before = shown(&game);
    run(&mut game, 20);
    assert_eq!(shown(&game), before);
    assert_eq!(run(&mut game, 2), ["true"]);
    let after = shown(&game);
    assert!((after.0.pose.position.x - before.0.pose.position.x - 0.1).abs() < 1e-9 && after.1 != before.1);
}
