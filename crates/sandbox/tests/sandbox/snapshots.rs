//! A game that is restored goes on as it would have.

use std::sync::Arc;

use fighttree_runtime::Setup;
use fighttree_sandbox::{Game, Snapshot};
use glam::dvec2;

use crate::support::{SKY, YARD, game, program, run};

const TICKS: usize = 420;

/// Uses everything that the vocabulary remembers.
const FAIR: &str = r#"
    input Act; input Move: vec
    var guest: Guest

    actor Guest {
      body(); controlled(); persistent()
      steer(stick(Move), 4)
      when pressed(Act, within: 3t): jump(0.5)
    }

    actor Clown {
      let someone = pick(nearby(Clown, 30))
      body(drag: 1, hover: choose(chance(0.5), 1, 0)); eyes(12, 180deg); ears(); light(random(0, 1))
      on Heard: log("heard"); on Entered: log("entered"); on Bumped: freeze(3t)
      when unseen_for(guest) > 10t: noise(8)

      ai Mind random {
        node Walk else Rest { at 0..1s: move_to(random_point(), 9) }
        node Round else Rest { at 0..1s: walk_route("round", 9) }
        node Flee { at 0..0.7s: flee(guest, 6) }
        node Orbit { at 0..0.7s: orbit(vec(20, 0, 28), 4, 6) }
        node Fall { at 0..1s: tumble(); spin(400deg, vec(1, 1, 0)); impulse(vec(3, 3, 0)) }
        node Ride else Rest { at 0..0.5s: ride("fence", 5, vec(1, 0, 0), vec(9, 1, 0)) }
        node Shoot else Rest {
          fire(someone, 9, 1, turn: 90deg, spread: 20deg)
          at 0..0.3s: collision(3, 1, knockback: 4)
        }
        node Lift else Rest { { pick_up(someone); wait(0.3s); throw(9, 1) } }
        node Hug else Rest { at 0..0.4s: grab(someone); at 0.2s: signal("now") }
        node Rest { at 0..0.3s: claim("bench", 2); at 0..0.2s: hold(Act); at 0..0.2s: animation("sit") }
      }
    }

    scenario Fair {
      guest = spawn Guest(at: vec(5, 0, 25))
      every 5s: for i in 0..14 { spawn Clown(at: random_point(0.4)) }
      every 1s: despawn pick(Clown) else wait(0)
      at 5.5s: load_level("sky")
      at 6s: for i in 0..5 { spawn Clown(at: vec(i, 0, 0)) }
    }

    test "a wall" (scenarios: true) { wait(1s); wall(vec(8, 0, 8), vec(8, 0, 18)); wait() }
"#;

/// Plays a tick as a person might, and gives the hash after it.
fn play(game: &mut Game) -> u64 {
    let tick = game.runtime().ticks();
    if tick.is_multiple_of(25) {
        game.seat(1).set_button(0.into(), tick.is_multiple_of(50));
        game.seat(1).set_stick(1.into(), dvec2((tick % 3) as f64 - 1.0, 0.5));
    }
    game.tick().unwrap();
    game.hash()
}

#[test]
fn a_restore_at_any_tick_into_a_fresh_game_gives_the_same_hash_on_every_later_tick() {
    let program = program(FAIR);
    let start = |seed| {
        let setup = Setup { seed, test: Some(0.into()), ..Setup::default() };
        let mut game = Game::new(Arc::clone(&program), YARD.clone(), &setup).unwrap();
        game.set_levels(|_| Ok(SKY.clone()));
        game
    };
    let (mut original, mut saves, mut hashes) = (start(0), Vec::new(), Vec::new());
    for _ in 0..TICKS {
        saves.push(postcard::to_allocvec(&original.snapshot()).unwrap());
        hashes.push(play(&mut original));
        assert!(original.runtime().verdict().is_none(), "{:?}", original.runtime().verdict());
    }
    assert!(Arc::ptr_eq(original.scene(), &SKY));

    for (tick, save) in saves.iter().enumerate() {
        let snapshot: Snapshot = postcard::from_bytes(save).unwrap();
        let mut fresh = start(1);
        // The game that has run on holds stale scratch space, and the fresh one none.
        let (game, ticks) =
            if tick % 2 == 0 { (&mut fresh, if tick % 20 == 0 { TICKS } else { 8 }) } else { (&mut original, 8) };
        game.restore(&snapshot).unwrap();
        for (later, &hash) in hashes.iter().enumerate().skip(tick).take(ticks) {
            assert_eq!(play(game), hash, "restored at tick {tick}, it differs after tick {later}");
        }
    }
}

#[test]
fn the_hash_shows_a_body_that_is_a_hair_off() {
    let text = "actor Post { body() }";
    let hash = |x| {
        let mut game = game(text, &YARD);
        game.spawn(game.runtime().program().actor_type("Post").unwrap(), glam::dvec3(x, 0.0, 5.0), &[]).unwrap();
        run(&mut game, 2);
        (game.runtime().hash(), game.hash())
    };
    let (a, b) = (hash(5.0), hash(5.0 + 1e-12));
    assert!(a == hash(5.0) && a.0 == b.0 && a.1 != b.1);
}

#[test]
fn a_snapshot_that_cannot_be_restored_changes_nothing() {
    let mut elsewhere = game("scenario Stage { load_level(\"sky\") }", &YARD);
    elsewhere.set_levels(|_| Ok(SKY.clone()));
    run(&mut elsewhere, 2);
    let other = game("actor Other { var a = 1 }", &YARD);

    let mut game = game("actor Post { body() }\nscenario Stage { spawn Post(at: vec(5, 0, 5)) }", &YARD);
    run(&mut game, 5);
    let hash = game.hash();
    let error = game.restore(&elsewhere.snapshot()).unwrap_err();
    assert_eq!(error.to_string(), "the level \"sky\" cannot be loaded: this game has only one level");
    assert!(game.restore(&other.snapshot()).is_err());
    assert_eq!(game.hash(), hash);
}

#[test]
fn a_game_and_its_scene_can_go_to_other_threads() {
    let mut game = game("scenario Stage { log(\"{level_max.x}\") }", &YARD);
    assert_eq!(std::thread::spawn(move || run(&mut game, 1)).join().unwrap(), ["40"]);
}
