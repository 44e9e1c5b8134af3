//! The sentry in bonsai-bt, in its fastest shape: one selector without memory, over actions that test their own guards.

use bonsai_bt::{Action, BT, Event, Failure, RUNNING, Select, UpdateArgs};
use fighttree_peers::{Peer, Result};

/// Each is worth its number in work.
#[derive(Clone, Copy, PartialEq)]
enum State {
    Flee = 5,
    Attack = 4,
    Chase = 3,
    Search = 2,
    Patrol = 1,
}

#[derive(Default)]
struct Blackboard {
    index: u32,
    state: Option<State>,
    entered: u64,
    work: u64,
}

struct Sentries(Vec<BT<State, Blackboard>>);

fn resident_bytes() -> Result<usize> {
    Ok(memory_stats::memory_stats().ok_or("this system does not say how much memory is in use")?.physical_mem)
}

impl Peer for Sentries {
    fn new(agents: u32) -> Result<(Self, usize)> {
        let states = [State::Flee, State::Attack, State::Chase, State::Search, State::Patrol];
        let brain = Select(states.map(Action).into()).memory(false);
        let before = resident_bytes()?;
        let trees = (0..agents).map(|index| BT::new(brain.clone(), Blackboard { index, ..Blackboard::default() }));
        Ok((Self(trees.collect()), resident_bytes()?.saturating_sub(before)))
    }

    fn tick(&mut self, step: u32) -> Result<()> {
        let update: Event = UpdateArgs { dt: 1.0 / 60.0 }.into();
        for tree in &mut self.0 {
            let index = tree.blackboard().index;
            let range = f64::from((index * 7 + step) % 200) * 0.25;
            let health = 100 - (index + step / 4) % 100;
            tree.tick(&update, &mut |args, own| {
                let state = *args.action;
                let holds = match state {
                    State::Flee => health < 20,
                    State::Attack => range < 2.0,
                    State::Chase => range < 15.0,
                    State::Search => range < 30.0,
                    State::Patrol => true,
                };
                if !holds {
                    return (Failure, args.dt);
                }
                own.entered += u64::from(own.state.replace(state) != Some(state));
                own.work += state as u64;
                RUNNING
            });
        }
        Ok(())
    }

    fn totals(&self) -> Result<(u64, u64)> {
        Ok(self.0.iter().map(BT::blackboard).fold((0, 0), |sum, own| (sum.0 + own.entered, sum.1 + own.work)))
    }
}

fn main() -> std::process::ExitCode {
    fighttree_peers::main::<Sentries>()
}
