//! Clips that end a word, and move a body.

use fighttree::{Actor, Host, RootMotion};

use crate::world::assert_near;
use crate::{play, start};

/// "lunge" takes 0.51 s, which is no whole number of ticks, to go 2 m ahead and 1 m right. "pivot" is a quarter turn left.
struct Animator;

impl Host for Animator {
    fn clip_length(&mut self, _: Actor, clip: &str) -> Option<f64> {
        (clip != "idle").then_some(0.51)
    }

    fn root_motion(&mut self, _: Actor, clip: &str, from: f64, to: f64) -> Option<RootMotion> {
        let share = (to - from) / 0.51;
        match clip {
            "lunge" => Some(RootMotion { shift: [share, 0.0, 2.0 * share], turn: 0.0 }),
            "pivot" => Some(RootMotion { turn: 90.0 * share, ..RootMotion::default() }),
            _ => None,
        }
    }
}

#[test]
fn a_clip_ends_its_word_and_moves_the_body_by_all_of_its_root_motion_at_any_speed() {
    for (speed, ticks) in [(1, 31), (2, 16)] {
        let text = format!(
            r#"actor Knight {{ body(); {{ animation("pivot", {speed}); animation("lunge", {speed}); log("done") }} }}"#
        );
        let mut game = start(&text, &mut Animator);
        let knight = game.spawn("Knight", &[], &mut Animator).unwrap();
        assert_eq!(play(&mut game, 2 * ticks, &mut Animator), [""; 0]);
        let body = game.body(knight).unwrap();
        assert_near(body.facing, [1.0, 0.0, 0.0], 1e-9);
        assert_near(body.position, [2.0, 0.0, 1.0], 1e-9);
        assert_eq!(play(&mut game, 1, &mut Animator), ["done"]);
    }
}

#[test]
fn only_the_animation_that_is_shown_moves_a_body_and_a_frozen_one_stays() {
    let text = r#"
        actor Covered { body(); animation("lunge"); animation("idle") }
        actor Frozen { body(); motion M { node Lunge { animation("lunge"); at 5t: freeze(1s) } } }"#;
    let mut game = start(text, &mut Animator);
    let [covered, frozen] = ["Covered", "Frozen"].map(|ty| game.spawn(ty, &[], &mut Animator).unwrap());
    play(&mut game, 10, &mut Animator);
    let stopped = game.body(frozen).unwrap().position;
    play(&mut game, 10, &mut Animator);
    assert_eq!(game.body(covered).unwrap().position, [0.0; 3]);
    assert!(stopped[2] > 0.2 && game.body(frozen).unwrap().position == stopped);
}
