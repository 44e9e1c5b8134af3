//! When a game that is won or lost stops.

use fighttree_sandbox::Game;

/// Seconds that a game plays on after it is won or lost.
const SECONDS: u64 = 3;

/// Lets a game's ending be seen before it stops.
#[derive(Default)]
pub struct Curtain {
    /// Ticks that have run on end with the game won or lost.
    ticks: u64,
}

impl Curtain {
    /// Comes after each tick, and says whether to stop there.
    pub fn falls_after(&mut self, game: &Game) -> bool {
        self.ticks = if game.kit().outcome().is_some() { self.ticks + 1 } else { 0 };
        self.ticks == SECONDS * u64::from(game.runtime().program().tick_rate)
    }
}
