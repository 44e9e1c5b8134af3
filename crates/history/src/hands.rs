//! What a person is doing now, wherever the timeline is.

use std::collections::{BTreeMap, BTreeSet};

use fighttree_sandbox::Game;
use glam::DVec2;

use crate::Deed;

/// The buttons and sticks that a person holds.
///
/// It reaches the game with the next tick that is played, so that a key touched while scrubbing changes nothing.
#[derive(Default)]
pub struct Hands {
    held: BTreeSet<String>,
    tilts: BTreeMap<String, DVec2>,
    /// The buttons and sticks that have been pressed or pushed since the last tick or seek.
    struck: BTreeSet<String>,
}

impl Hands {
    /// Holds a button down, or lets it go.
    pub fn set_button(&mut self, name: &str, down: bool) {
        if !down {
            self.held.remove(name);
        } else if self.held.insert(name.into()) {
            self.struck.insert(name.into());
        }
    }

    /// Tilts a stick along x and z.
    pub fn set_stick(&mut self, name: &str, tilt: DVec2) {
        if tilt == DVec2::ZERO {
            self.tilts.remove(name);
        } else if self.tilts.insert(name.into(), tilt).is_none() {
            self.struck.insert(name.into());
        }
    }

    /// Whether a button has been pressed, or a stick pushed, that no game has had yet.
    pub fn have_struck(&self) -> bool {
        !self.struck.is_empty()
    }

    /// Has only what is still held count.
    pub fn forget_strikes(&mut self) {
        self.struck.clear();
    }

    /// What it takes for a game's seat to be held as these hands are. While the bot has the seat, that is nothing.
    pub fn deeds(&mut self, game: &Game, number: u32) -> Vec<Deed> {
        let (struck, mut deeds) = (std::mem::take(&mut self.struck), Vec::new());
        let Some(seat) = game.kit().taken_seat(number) else { return deeds };
        for (id, input) in game.runtime().program().inputs.iter_enumerated() {
            let name = &input.name;
            if input.is_stick {
                let tilt = self.tilts.get(name).copied().unwrap_or_default();
                let deed = || Deed::Stick { seat: number, input: name.clone(), tilt: tilt.into() };
                deeds.extend((!seat.is_tilted(id, tilt)).then(deed));
                continue;
            }
            // A press counts even if it is over, or if the button was down in the past that it cuts short.
            let press = struck.contains(name).then_some([false, true]);
            let mut is_down = seat.is_down(id);
            for down in press.into_iter().flatten().chain([self.held.contains(name)]) {
                if std::mem::replace(&mut is_down, down) != down {
                    deeds.push(Deed::Button { seat: number, input: name.clone(), down });
                }
            }
        }
        deeds
    }
}
