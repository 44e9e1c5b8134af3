//! What holds for any valid program.

use std::collections::BTreeSet;
use std::sync::Arc;

use fighttree_program::Program;
use fighttree_program::{ActorTypeId, BranchId};
use fighttree_runtime::{Decision, Loss, Observer, Runner, Runtime, Setup, Snapshot};

use crate::generator::{edited, generated};
use crate::ledger::Ledger;
use crate::support::{play, program, setup};

const TICKS: u64 = 40;

/// Tries the programs of the first seeds: `PROGRAMS` of them, for a longer search. A failure prints its program.
fn for_each_program(mut try_program: impl FnMut(u64, &str)) {
    let count = std::env::var("PROGRAMS").map_or(40, |count| count.parse().unwrap());
    for seed in 0..count {
        let text = generated(seed);
        if let Err(panic) = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| try_program(seed, &text))) {
            println!("{text}\n// That was the program of seed {seed}.");
            std::panic::resume_unwind(panic);
        }
    }
}

struct Game {
    runtime: Runtime,
    ledger: Ledger,
}

impl Game {
    fn new(program: &Arc<Program>, seed: u64) -> Self {
        let mut ledger = Ledger::default();
        Self { runtime: Runtime::new(program.clone(), &Setup { seed, ..setup() }, &mut ledger).unwrap(), ledger }
    }

    /// What each of so many ticks logs, and the hash after it.
    fn trace(&mut self, ticks: u64) -> Vec<(String, u64)> {
        (0..ticks).map(|_| (play(&mut self.runtime, 1, &mut self.ledger).0, self.runtime.hash())).collect()
    }

    fn reload(&mut self, program: &Arc<Program>) -> Vec<Loss> {
        self.runtime.reload(program.clone(), &setup(), &mut self.ledger).unwrap()
    }

    /// Gives way to a new game that starts from a save of this one.
    fn load_into(&mut self, program: &Arc<Program>) -> Vec<Loss> {
        let bytes = postcard::to_allocvec(&self.runtime.save(&mut self.ledger).unwrap()).unwrap();
        let save = postcard::from_bytes(&bytes).unwrap();
        let (runtime, losses) = Runtime::load(program.clone(), &save, &setup(), &mut self.ledger).unwrap();
        self.runtime = runtime;
        losses
    }

    /// Ends all that runs, which must leave no word running and no override.
    fn wind_up(&mut self, observer: &mut dyn Observer) {
        self.runtime.set(None, "over", true.into()).unwrap();
        for actor in self.runtime.members(ActorTypeId::ANY).to_vec() {
            self.runtime.despawn(actor).unwrap();
        }
        self.runtime.tick_observed(&mut self.ledger, observer);
        assert_eq!(self.runtime.members(ActorTypeId::ANY), []);
        assert_eq!(self.ledger.running, BTreeSet::new(), "these words were never stopped");
        assert_eq!(self.runtime.get(None, "omen"), Ok(0.0.into()), "an override outlived its `keep`");
    }
}

/// Keeps the branches that have been entered and not left, and panics at a decision that does not fit them.
#[derive(Default)]
struct Doorman {
    active: Vec<(Runner, BranchId)>,
    aside: Vec<(Runner, BranchId)>,
    kinds_seen: BTreeSet<String>,
}

impl Observer for Doorman {
    fn observe(&mut self, runner: Runner, decision: Decision) {
        let take = |from: &mut Vec<_>, branch| {
            from.iter().position(|each| *each == (runner, branch)).map(|at| from.remove(at))
        };
        match decision {
            Decision::Entered(branch) => {
                assert!(!self.active.contains(&(runner, branch)), "{runner:?} entered {branch:?} twice");
                self.active.push((runner, branch));
            }
            Decision::Left(branch) => {
                take(&mut self.active, branch).or_else(|| take(&mut self.aside, branch)).expect("it was entered");
            }
            Decision::PutAside(branch) => self.aside.push(take(&mut self.active, branch).expect("it was active")),
            Decision::TakenUp(branch) => self.active.push(take(&mut self.aside, branch).expect("it was put aside")),
            _ => {}
        }
        self.kinds_seen.insert(format!("{decision:?}").replace(|letter: char| letter.is_ascii_digit(), ""));
    }
}

#[test]
fn every_entry_has_one_exit_and_every_start_one_stop() {
    let (mut kinds_seen, mut starts) = (BTreeSet::new(), 0);
    for_each_program(|seed, text| {
        let (program, mut doorman) = (program(text), Doorman::default());
        let mut watched = Game::new(&program, seed);
        for (_, hash) in Game::new(&program, seed).trace(TICKS) {
            watched.runtime.tick_observed(&mut watched.ledger, &mut doorman);
            assert_eq!(watched.runtime.hash(), hash, "watching changed tick {}", watched.runtime.ticks() - 1);
        }
        watched.wind_up(&mut doorman);
        doorman.active.retain(|(runner, _)| !matches!(runner, Runner::Story(_)));
        assert_eq!((doorman.active, doorman.aside), (vec![], vec![]), "these were never left");
        kinds_seen.append(&mut doorman.kinds_seen);
        starts += watched.ledger.starts;
    });
    let seen = format!("{kinds_seen:?}");
    let kinds =
        "PutAside TakenUp Weightless NoEvent WhenFailed Empty WhileFailed Opportunity Outranked Goto Finish Over";
    assert!(kinds.split(' ').all(|kind| seen.contains(kind)) && starts > 300, "too tame: {starts} starts, {seen}");
}

#[test]
fn formatting_is_stable_and_keeps_meaning() {
    for_each_program(|seed, text| {
        let tidy = fighttree_syntax::format(text).unwrap();
        assert_ne!(tidy, text);
        assert_eq!(fighttree_syntax::format(&tidy).unwrap(), tidy);
        assert_eq!(Game::new(&program(&tidy), seed).trace(TICKS), Game::new(&program(text), seed).trace(TICKS));
    });
}

/// At a few ticks, `carry_over` gives a game that must go on as the original does.
fn assert_changes_nothing(seed: u64, text: &str, carry_over: impl Fn(Game) -> Game) {
    let program = program(text);
    let whole = Game::new(&program, seed).trace(TICKS);
    for tick in [seed % 5, 5 + seed % 13, 18 + seed % 11] {
        let mut original = Game::new(&program, seed);
        original.trace(tick);
        let mut carried = carry_over(original);
        assert_eq!(carried.trace(TICKS - tick), whole[tick as usize..], "from tick {tick}");
        carried.wind_up(&mut ());
    }
}

#[test]
fn a_restore_changes_nothing() {
    for_each_program(|seed, text| {
        assert_changes_nothing(seed, text, |Game { runtime, ledger }| {
            let bytes = postcard::to_allocvec(&runtime.snapshot()).unwrap();
            let mut other = Game::new(runtime.program(), !seed);
            other.trace(3);
            other.runtime.restore(&postcard::from_bytes::<Snapshot>(&bytes).unwrap()).unwrap();
            Game { ledger, ..other }
        });
    });
}

#[test]
fn a_save_and_a_load_change_nothing() {
    for_each_program(|seed, text| {
        let again = program(text);
        assert_changes_nothing(seed, text, |mut game| {
            assert_eq!(game.load_into(&again), []);
            game
        });
    });
}

#[test]
fn a_reload_of_the_same_program_in_another_layout_changes_nothing() {
    for_each_program(|seed, text| {
        let tidy = program(&fighttree_syntax::format(text).unwrap());
        assert_changes_nothing(seed, text, |mut game| {
            assert_eq!(game.reload(&tidy), []);
            game
        });
    });
}

#[test]
fn through_any_edits_every_start_has_one_stop_and_no_override_stays() {
    let mut losses = 0;
    for_each_program(|seed, text| {
        let versions = [text, &edited(seed, 1), &edited(seed, 2), &generated(!seed)].map(program);
        for take_up in [Game::reload, Game::load_into] {
            let mut game = Game::new(&versions[0], seed);
            // Some follow one another with no tick between them.
            for (round, version) in (seed..).zip([1, 0, 2, 1, 3, 0, 1]) {
                game.trace(round % 4 * 4);
                losses += take_up(&mut game, &versions[version]).len();
            }
            game.trace(seed % 3 * 5);
            game.wind_up(&mut ());
        }
    });
    assert!(losses > 1000, "the edits lost only {losses} things");
}
