//! Snapshots, hashes, seeds and the observer.

use fighttree_runtime::{Attempt, Cause, Decision, Error, Observer, Runner, Runtime, Setup, Snapshot, StandIns};

use crate::support::{cases, play, program, setup};

/// What each of so many ticks logs, and the hash after it.
fn trace(game: &mut Runtime, ticks: u64) -> Vec<(String, u64)> {
    (0..ticks).map(|_| (play(game, 1, &mut StandIns).0, game.hash())).collect()
}

#[test]
fn a_fresh_game_restored_at_any_tick_carries_on_the_same() {
    for case in cases("run").into_iter().chain(cases("lua")) {
        let start = || Runtime::new(case.program(), &setup(), &mut StandIns).unwrap();
        let (whole, mut original, mut copy) = (trace(&mut start(), case.ticks()), start(), start());
        for tick in 0..case.ticks() {
            let bytes = postcard::to_allocvec(&original.snapshot()).unwrap();
            copy.restore(&postcard::from_bytes::<Snapshot>(&bytes).unwrap()).unwrap();
            assert_eq!(
                trace(&mut copy, case.ticks() - tick),
                whole[tick as usize..],
                "{} from tick {tick}",
                case.name()
            );
            original.tick(&mut StandIns);
        }
    }
}

const DICE: &str = r#"
    actor Gambler {
      var luck = random(0, 1)
      ai Brain random {
        node Rare weight 1 { wait(1t) }
        node Common weight 3 { wait(1t) }
        node Never weight 0 { wait(1t) }
      }
      at 4000t: log("{runs(Brain.Rare)} {runs(Brain.Common)} {runs(Brain.Never)}")
    }
    actor Card { var drawn = 0; on Draw: drawn += 1 }
    event Draw
    scenario Table {
      var heads = 0
      { spawn Gambler; spawn Card; spawn Card; spawn Card; spawn Card }
      at 1t..4001t every tick: { send Draw to pick(Card); if chance(0.25) { heads += 1 } }
      at 4002t: { for card in Card { log("{card.drawn}") }; log("{heads}") }
    }
"#;

#[test]
fn a_seed_decides_every_draw() {
    let run = |seed| trace(&mut Runtime::new(program(DICE), &Setup { seed, ..setup() }, &mut StandIns).unwrap(), 50);
    assert_eq!(run(7), run(7));
    assert!(run(7).iter().zip(run(8)).all(|(a, b)| a.1 != b.1));
}

#[test]
fn draws_fall_as_their_weights_say() {
    let (output, _) = play(&mut Runtime::new(program(DICE), &setup(), &mut StandIns).unwrap(), 4003, &mut StandIns);
    let counts = output.lines().flat_map(|line| line.split(' ').skip(1)).map(|count| count.parse::<f64>().unwrap());
    let counts: Vec<_> = counts.collect();
    let expected = [1000.0, 3000.0, 0.0, 1000.0, 1000.0, 1000.0, 1000.0, 1000.0];
    assert_eq!(counts.len(), expected.len());
    // Four standard deviations of 4,000 draws at one in four.
    assert!(counts.iter().zip(expected).all(|(count, mean)| (count - mean).abs() <= 110f64.min(mean)), "{counts:?}");
}

#[test]
fn the_hash_sees_an_event_in_flight() {
    let program = program("event Hit(damage: num)\nscenario Trap { on Hit: log(\"hit\") }");
    let hit = program.event("Hit", fighttree_program::Origin::Game).unwrap();
    let [light, heavy] = [1.0, 2.0].map(|damage| {
        let mut game = Runtime::new(program.clone(), &setup(), &mut StandIns).unwrap();
        game.stage().send(hit, None, fighttree_runtime::To::All, &[damage.into()]).unwrap();
        (game.hash(), trace(&mut game, 1))
    });
    assert_ne!(light.0, heavy.0);
    assert_eq!(light.1, heavy.1);
}

#[test]
fn a_snapshot_of_another_program_is_refused() {
    let mut game = Runtime::new(program(DICE), &setup(), &mut StandIns).unwrap();
    let other = Runtime::new(program("actor Rock {}"), &setup(), &mut StandIns).unwrap();
    let before = game.hash();
    assert_eq!(game.restore(&other.snapshot()), Err(Error::ForeignSnapshot));
    assert_eq!(game.hash(), before);
}

#[derive(Default)]
struct Notebook(Vec<(Runner, Decision)>);

impl Observer for Notebook {
    fn observe(&mut self, runner: Runner, decision: Decision) {
        self.0.push((runner, decision));
    }
}

#[test]
fn watching_changes_nothing_and_every_entry_has_one_exit() {
    for case in cases("run") {
        let start = || Runtime::new(case.program(), &setup(), &mut StandIns).unwrap();
        let (mut watched, mut notebook) = (start(), Notebook::default());
        for (_, hash) in trace(&mut start(), case.ticks()) {
            watched.tick_observed(&mut StandIns, &mut notebook);
            assert_eq!(watched.hash(), hash, "{}", case.name());
        }
        let mut open = Vec::new();
        for (runner, decision) in notebook.0 {
            match decision {
                Decision::Entered(branch) => {
                    assert!(!open.contains(&(runner, branch)) || case.text.contains("interrupts"), "{}", case.name());
                    open.push((runner, branch));
                }
                Decision::Left(branch) => {
                    _ = open.remove(open.iter().position(|each| *each == (runner, branch)).unwrap())
                }
                _ => {}
            }
        }
    }
}

#[test]
fn the_observer_hears_why_each_branch_did_or_did_not_run() {
    let program = program(
        "event Hit
        actor Guard {
          var alarm = false
          at 1t: alarm = true
          ai Brain reactive {
            node Flinch on Hit {}
            node Idle weight 0 {}
            node Fight when alarm { wait() }
            node Patrol { wait() }
          }
        }
        scenario Main { spawn Guard }",
    );
    let (mut game, mut notebook) =
        (Runtime::new(program.clone(), &setup(), &mut StandIns).unwrap(), Notebook::default());
    play(&mut game, 2, &mut StandIns);
    game.tick_observed(&mut StandIns, &mut notebook);
    let branch = |name| program.branches.position(|branch| branch.name == name).unwrap();
    let expected = [
        Decision::Deciding(branch("Patrol")),
        Decision::Tried(branch("Flinch"), Attempt::NoEvent),
        Decision::Tried(branch("Idle"), Attempt::Weightless),
        Decision::Tried(branch("Fight"), Attempt::Gave(branch("Fight"))),
        Decision::Applied(branch("Brain"), Cause::Outranked),
        Decision::Left(branch("Patrol")),
        Decision::Entered(branch("Fight")),
    ];
    let guard = game.members(program.actor_type("Guard").unwrap())[0];
    assert_eq!(notebook.0, expected.map(|decision| (Runner::Actor(guard), decision)));
    assert!(game.running_nodes(guard).map(|node| program.path(node)).eq(["Brain.Fight"]));
}

#[test]
fn a_steady_tick_allocates_nothing() {
    let program = program(
        r#"event Hit(damage: num)
        actor Boxer {
          var health = 100
          var armour = false
          var rival: Boxer
          every 7t: rival = pick(Boxer where it != self)
          on Hit when not armour: { health -= event.damage; freeze(2t) }
          motion Moves best {
            opportunity(Flinch)
            node Flinch interrupts on Hit { at 0..3t: keep armour = true }
            node Jab when rival.health < 101 and chance(0.5) weight 2 { at 2t: send Hit(1) to rival; wait(5t) }
            node Taunt { for other in Boxer { log("{self} eyes {other}"); wait(1t) } }
          }
        }
        actor Spark { at 3t: despawn }
        scenario Ring {
          for i in 0..8 { spawn Boxer }
          every 2t: spawn Spark
          node Cheer on Hit { wait(4t) }
        }"#,
    );
    let mut game = Runtime::new(program, &setup(), &mut StandIns).unwrap();
    assert_eq!(play(&mut game, 20_000, &mut StandIns).1, []);
    let counted = allocation_counter::measure(|| (0..500).for_each(|_| game.tick(&mut StandIns)));
    assert_eq!(counted.count_total, 0);
    assert!(allocation_counter::measure(|| drop(game.snapshot())).count_total > 0, "the counter counts");
}
