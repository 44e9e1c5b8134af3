//! Bots under a skill. Each limit is tested by its measured effect.

mod hands;
mod reaction;

use std::sync::Arc;

use fighttree_runtime::{Setup, Skill};
use fighttree_sandbox::{Game, Scene};

use crate::support::{YARD, bodies, program, run};

const CLUMSY: Skill = Skill {
    reaction: 0.3,
    timing_error: 0.06,
    presses_per_second: 5.0,
    stick_error: 15.0,
    lapses_per_minute: 20.0,
    lapse_length: 0.5,
};

/// Its bot uses all that a skill remembers.
const RANGE: &str = r#"
    input Fire; input Run; input Move: vec
    var score = 0

    actor Archer {
      var wounds = 0
      body(); eyes(20, 180deg); controlled()
      on Damaged: wounds += 1
      steer(stick(Move), choose(held(Run), 5, 3))
      when pressed(Fire): fire(position + facing, 20, 1)
      when released(Run): spin(20deg)
    }
    actor Hare {
      body(); claim("burrow")
      orbit(vec(10, 0, 10), 5, 3)
      every 0.7s: fire(pick(Archer), 9, 1) else wait(0)
      at 2.5s: despawn
    }
    bot Keen for Archer reactive {
      let prey = pick(Hare where unseen_for(it) < 1s by -distance(it))
      node Dodge on Damaged when wounds > score { at 0..0.3s: hold(Run); at 0..0.3s: tilt(Move, rightward) }
      node Duck when count(incoming(0.3s)) > 0 { at 0..0.2s: hold(Run) }
      node Hunt while prey != none { tilt(Move, direction(prey)); every 0.25s: press(Fire) }
      node Look { tilt(Move, direction(vec(10, 0, 10))) }
    }
    scenario Field {
      spawn Archer(at: vec(10, 0, 2))
      every 1s: spawn Hare(at: vec(15, 0, 10))
      on Damaged when event.receiver is Hare: score += 1
    }"#;

fn under(skill: Option<Skill>, seed: u64, text: &str, scene: &Arc<Scene>) -> Game {
    let setup = Setup { seed, bot: Some(0.into()), skill, ..Setup::default() };
    Game::new(program(text), Arc::clone(scene), &setup).unwrap()
}

/// Each log with its tick.
fn timed(game: &mut Game, ticks: u64) -> Vec<(u64, String)> {
    (0..ticks).flat_map(|tick| run(game, 1).into_iter().map(move |log| (tick, log))).collect()
}

/// Where the archer is after each of some ticks.
fn trail(game: &mut Game, ticks: usize) -> Vec<Vec<fighttree_kit::Body>> {
    (0..ticks).map(|_| (run(game, 1), bodies(game, "Archer")).1).collect()
}

#[test]
fn a_skill_without_limits_plays_as_no_skill_does() {
    let play = |skill| trail(&mut under(skill, 0, RANGE, &YARD), 900);
    let free = play(None);
    assert!(free == play(Some(Skill::default())));
    assert!(free != play(Some(CLUMSY)));
}

#[test]
fn a_restore_at_any_tick_plays_on_the_same() {
    let mut original = under(Some(CLUMSY), 3, RANGE, &YARD);
    let (mut holder, mut taker) = (under(Some(CLUMSY), 3, RANGE, &YARD), under(None, 4, RANGE, &YARD));
    for tick in 0..900 {
        let bytes = postcard::to_allocvec(&holder.snapshot()).unwrap();
        assert!(bytes == postcard::to_allocvec(&original.snapshot()).unwrap(), "it differs before tick {tick}");
        taker.restore(&postcard::from_bytes(&bytes).unwrap()).unwrap();
        std::mem::swap(&mut holder, &mut taker);
        run(&mut original, 1);
        run(&mut holder, 1);
    }
}

#[test]
fn the_seed_decides_a_skills_errors_and_the_games_own_draws_are_untouched() {
    let text = r#"
        input Act; input Move: vec
        actor Gambler { controlled(); every 7t: log("actor {random(0, 1)}"); when pressed(Act): log("pressed") }
        bot Busy for Gambler {
          node Play { tilt(Move, vec(1, 0, 0)); every 20t: { press(Act); log("bot {random(0, 1)}") } }
        }
        scenario Stage { spawn Gambler(); every 9t: log("stage {random(0, 1)}") }"#;
    let play = |skill, seed| -> (Vec<_>, Vec<_>) {
        timed(&mut under(skill, seed, text, &Arc::default()), 600).into_iter().partition(|(_, log)| log == "pressed")
    };
    let (presses, draws) = play(Some(CLUMSY), 1);
    assert_eq!(draws, play(None, 1).1);
    assert_eq!(presses, play(Some(CLUMSY), 1).0);
    assert_ne!(presses, play(Some(CLUMSY), 2).0);
}

#[test]
fn a_steady_tick_allocates_nothing() {
    let text = r#"
        input Act; input Move: vec
        event Ping(count: num)
        var beat = 0; var dancer: Dancer
        actor Dancer { body(); eyes(30, 360deg); controlled(); steer(stick(Move), 1) }
        actor Partner { var steps = 0; body(); orbit(vec(0, 0, 0), 9, 2); every 3t: steps += 1 }
        bot Follows for Dancer {
          let partner = pick(Partner)
          node Dance {
            while partner.steps > beat and unseen_for(partner) < 1s: tilt(Move, direction(partner))
            on Ping: { press(Act); wait(2t) }
            while beat % 9 < 4: hold(Act)
          }
        }
        scenario Band {
          dancer = spawn Dancer()
          spawn Partner(at: vec(9, 0, 0))
          every 5t: { beat += 1; send Ping(beat) to dancer }
        }"#;
    let mut game = under(Some(CLUMSY), 0, text, &Arc::default());
    run(&mut game, 1200);
    assert_eq!(allocation_counter::measure(|| (0..300).for_each(|_| game.tick().unwrap())).count_total, 0);
    assert!(allocation_counter::measure(|| drop(game.snapshot())).count_total > 0, "the counter counts");
}

#[test]
fn numbers_out_of_all_reason_do_no_harm() {
    for wild in [f64::NAN, f64::INFINITY, f64::MAX, f64::MIN_POSITIVE, -1.0] {
        let skill = Skill {
            reaction: wild,
            timing_error: wild,
            presses_per_second: wild,
            stick_error: wild,
            lapses_per_minute: wild,
            lapse_length: wild,
        };
        let trail = trail(&mut under(Some(skill), 0, RANGE, &YARD), 300);
        assert!(trail[299][0].pose.position.is_finite(), "{wild}");
    }
}
