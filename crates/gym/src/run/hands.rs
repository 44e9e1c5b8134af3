//! What the person is doing now, wherever the timeline is.

use std::collections::{BTreeMap, BTreeSet};

use fighttree_history::Deed;
use fighttree_sandbox::Game;
use glam::DVec2;

use super::SEAT;

/// It reaches the game with the next tick that is played, so that a key touched while scrubbing changes nothing.
#[derive(Default)]
pub(super) struct Hands {
    held: BTreeSet<String>,
    tilts: BTreeMap<String, DVec2>,
    /// The buttons and sticks that have been pressed or pushed since the last tick or seek.
    pub(super) struck: BTreeSet<String>,
}

impl Hands {
    pub(super) fn set_button(&mut self, name: &str, down: bool) {
        if !down {
            self.held.remove(name);
        } else if self.held.insert(name.into()) {
            self.struck.insert(name.into());
        }
    }

    pub(super) fn set_stick(&mut self, name: &str, tilt: DVec2) {
        if tilt == DVec2::ZERO {
            self.tilts.remove(name);
        } else if self.tilts.insert(name.into(), tilt).is_none() {
            self.struck.insert(name.into());
        }
    }

    /// What it takes for the game's seat to be held as these hands are. While the bot has the seat, that is nothing.
    pub(super) fn deeds(&mut self, game: &Game) -> Vec<Deed> {
        let (struck, mut deeds) = (std::mem::take(&mut self.struck), Vec::new());
        let Some(seat) = game.kit().taken_seat(SEAT) else { return deeds };
        for (id, input) in game.runtime().program().inputs.iter_enumerated() {
            let name = &input.name;
            if input.is_stick {
                let tilt = self.tilts.get(name).copied().unwrap_or_default();
                let deed = || Deed::Stick { seat: SEAT, input: name.clone(), tilt: tilt.into() };
                deeds.extend((!seat.is_tilted(id, tilt)).then(deed));
                continue;
            }
            // A press counts even if it is over, or if the button was down in the past that it cuts short.
            let press = struck.contains(name).then_some([false, true]);
            let mut is_down = seat.is_down(id);
            for down in press.into_iter().flatten().chain([self.held.contains(name)]) {
                if std::mem::replace(&mut is_down, down) != down {
                    deeds.push(Deed::Button { seat: SEAT, input: name.clone(), down });
                }
            }
        }
        deeds
    }
}
