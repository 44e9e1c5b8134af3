//! The public API, used as a game would use it.

mod animation;
mod conformance;
mod keeping;
mod steady;
mod values;
mod words;
mod world;

use fighttree::{Compiler, Game, Host, Program, Setup};

fn program(text: &str) -> Program {
    Compiler::new().file("game.fight", text).compile().unwrap_or_else(|error| panic!("{error}"))
}

fn start(text: &str, host: &mut dyn Host) -> Game {
    Game::new(&program(text), &Setup::new(), host).unwrap_or_else(|error| panic!("{error}"))
}

/// What so many ticks log, and their faults.
fn play(game: &mut Game, ticks: u32, host: &mut dyn Host) -> Vec<String> {
    let mut said = Vec::new();
    for _ in 0..ticks {
        game.tick(host).unwrap();
        said.extend(game.logs().map(|log| log.text.to_owned()).chain(game.faults().map(|fault| fault.to_string())));
    }
    said
}

#[test]
fn what_a_game_engine_holds_can_be_shared_between_threads() {
    fn is_shareable<T: Send + Sync>() {}
    is_shareable::<(Game, Program, Setup, fighttree::Snapshot, fighttree::Level, fighttree::Error)>();
}
