//! Turns that are taken in batches, slept through or taken on threads come out as turns taken one by one.

use fighttree_program::ActorTypeId;
use fighttree_runtime::{Decision, Instructions, Observer, Runner, Runtime, Setup, Value};

use crate::generator::herd;
use crate::ledger::Ledger;
use crate::support::{program, setup};

/// Counts the turns that trees take singly. One that is thorough has them all taken so.
struct Tally {
    is_thorough: bool,
    turns: u64,
}

impl Observer for Tally {
    fn observe(&mut self, _: Runner, decision: Decision) {
        self.turns += u64::from(matches!(decision, Decision::Deciding(_)));
    }

    fn needs_every_attempt(&self) -> bool {
        self.is_thorough
    }
}

/// What each tick logs and faults on, and the hash after every tenth. The host meddles, and once rolls the game back.
fn trace(text: &str, setup: &Setup, ticks: u64, mut tally: Option<&mut Tally>) -> Vec<String> {
    let mut ledger = Ledger::default();
    let mut game = Runtime::new(program(text), setup, &mut ledger).unwrap();
    let (mut trace, mut kept) = (Vec::new(), None);
    for step in 0..ticks {
        let actors = game.members(ActorTypeId::ANY);
        match (step % 23, actors.get(step as usize % actors.len().max(1)).copied()) {
            (7, Some(actor)) => game.set(Some(actor), "health", Value::Num(0.5)).unwrap(),
            (13, _) => game.set(None, "pace", Value::Num(1.0 + (step % 3) as f64)).unwrap(),
            (17, _) => game.set(None, "score", Value::Num(step as f64 % 4.0)).unwrap(),
            (21, Some(actor)) => game.despawn(actor).unwrap(),
            _ => {}
        }
        if step == ticks / 2 {
            kept = Some((game.snapshot(), ledger.clone()));
        } else if let Some((snapshot, then)) = kept.take_if(|_| step == ticks / 2 + 9) {
            game.restore(&snapshot).unwrap();
            ledger = then;
        }
        match &mut tally {
            Some(tally) => game.tick_observed(&mut ledger, *tally),
            None => game.tick(&mut ledger),
        }
        let hash = (step % 10 == 9).then(|| game.hash());
        trace.push(format!("{:?} {:?} {hash:?}", game.logs().collect::<Vec<_>>(), game.faults()));
    }
    trace
}

#[track_caller]
fn assert_same(found: &[String], expected: &[String], what: &str, text: &str) {
    if let Some(step) = found.iter().zip(expected).position(|(found, expected)| found != expected) {
        panic!("{text}\n// {what}, at step {step}: {} in place of {}", found[step], expected[step]);
    }
}

#[test]
fn batches_play_as_single_turns_do_with_any_vector_instructions() {
    let [mut all, mut eventful] = [true, false].map(|is_thorough| Tally { is_thorough, turns: 0 });
    for seed in 0..std::env::var("PROGRAMS").map_or(30, |count| count.parse().unwrap()) {
        let (text, setup) = (herd(seed, 1 + seed * 37 % 80), Setup { seed, ..setup() });
        let singly = trace(&text, &setup, 150, Some(&mut all));
        assert_same(&trace(&text, &setup, 150, Some(&mut eventful)), &singly, &format!("seed {seed}, watched"), &text);
        for instructions in Instructions::all() {
            let batched = trace(&text, &Setup { instructions, ..setup.clone() }, 150, None);
            assert_same(&batched, &singly, &format!("seed {seed}, {instructions:?}"), &text);
        }
    }
    assert!(eventful.turns * 2 < all.turns, "{} of {} turns were not calm", eventful.turns, all.turns);
}

#[test]
fn a_great_herd_plays_the_same_on_any_number_of_threads() {
    for seed in 0..2 {
        let text = herd(seed, 4500);
        let on = |threads| trace(&text, &Setup { seed, threads, ..setup() }, 30, None);
        let one = on(1);
        [2, 8].into_iter().for_each(|threads| assert_same(&on(threads), &one, &format!("{threads} threads"), &text));
    }
}

#[test]
fn a_steady_tick_of_batches_and_sleepers_allocates_nothing() {
    let text = "actor Owl {
          var rest = 3t
          var hoots = 0
          ai Brain {
            node Nap then Hoot { wait(rest) }
            node Hoot then Nap { at 0..4t every tick: hoots += 1 }
          }
        }
        scenario Wood { for i in 0..1000 { spawn Owl(rest: 1t + i % 90 * dt) } }";
    let mut ledger = Ledger::default();
    let mut game = Runtime::new(program(text), &setup(), &mut ledger).unwrap();
    (0..1000).for_each(|_| game.tick(&mut ledger));
    assert_eq!(allocation_counter::measure(|| (0..300).for_each(|_| game.tick(&mut ledger))).count_total, 0);
    assert_eq!(game.get(Some(game.members(ActorTypeId::ANY)[0]), "hoots"), Ok(Value::Num(1039.0)));
}
