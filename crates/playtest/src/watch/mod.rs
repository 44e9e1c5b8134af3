//! What is noted of a game while it is played. None of it changes the game.

mod harm;
mod nodes;
mod stalls;

use fighttree_program::Program;
use fighttree_runtime::Actor;

pub(crate) use self::harm::{Harm, SPELL};
pub(crate) use self::nodes::Nodes;
pub(crate) use self::stalls::Stalls;

/// At least one.
fn ticks(program: &Program, seconds: f64) -> u64 {
    ((seconds * f64::from(program.tick_rate)).round() as u64).max(1)
}

/// As in `Guard#3`.
fn called(program: &Program, actor: Actor) -> String {
    format!("{}#{}", program.actor_types[actor.ty()].name, actor.number())
}
