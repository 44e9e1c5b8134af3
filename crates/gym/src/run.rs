//! The game that is being played, with its past. All that changes it goes through here.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use fighttree_history::{Deed, Timeline};
use fighttree_project::{Choices, Project};
use fighttree_sandbox::Game;
use glam::DVec2;

/// The seat of the person at the Gym.
pub(crate) const SEAT: u32 = 1;

pub(crate) struct Run {
    timeline: Timeline,
    /// What playing on runs. Before the tick of an edit, the timeline has an older version.
    newest: Arc<Project>,
    hands: Hands,
    /// Up to this tick the person's input is played again as it was, until they give another.
    horizon: u64,
}

/// What the person is doing now, wherever the timeline is. It reaches the game with the next tick that is played.
#[derive(Default)]
struct Hands {
    held: BTreeSet<String>,
    tilts: BTreeMap<String, DVec2>,
    /// The buttons and sticks that have been pressed or pushed since the last tick or seek.
    struck: BTreeSet<String>,
}

impl Run {
    pub(crate) fn start(project: Arc<Project>, choices: &Choices) -> Result<Self, String> {
        let timeline = Timeline::start(Arc::clone(&project), choices).map_err(|problem| problem.to_string())?;
        Ok(Self { timeline, newest: project, hands: Hands::default(), horizon: 0 })
    }

    /// The version that [`game`](Self::game) runs, and whose ids it has.
    pub(crate) fn project(&self) -> &Arc<Project> {
        self.timeline.project()
    }

    pub(crate) fn game(&self) -> &Game {
        self.timeline.game()
    }

    /// How many ticks have run.
    pub(crate) fn tick(&self) -> u64 {
        self.timeline.tick()
    }

    /// Plays one tick of the newest version.
    pub(crate) fn step(&mut self) -> Result<(), String> {
        if !Arc::ptr_eq(&self.newest, self.project()) {
            self.reload(Arc::clone(&self.newest))?;
        }
        if self.tick() >= self.horizon || !self.hands.struck.is_empty() {
            self.hands.deeds(self.timeline.game()).into_iter().try_for_each(|deed| self.give(deed))?;
        }
        self.horizon = self.horizon.max(self.tick() + 1);
        self.timeline.step().map_err(|problem| problem.message)
    }

    /// Goes on under an edited game, keeping what can be kept. An error changes nothing.
    pub(crate) fn reload(&mut self, project: Arc<Project>) -> Result<(), String> {
        self.timeline.reload(Arc::clone(&project)).map_err(|problem| problem.to_string())?;
        self.newest = project;
        Ok(())
    }

    /// Does something to the game at this tick, and forgets all that came later.
    pub(crate) fn give(&mut self, deed: Deed) -> Result<(), String> {
        self.timeline.give(deed).map_err(|error| error.to_string())?;
        self.horizon = self.tick();
        Ok(())
    }

    /// Seats the person, or the bot.
    pub(crate) fn set_taken(&mut self, taken: bool) -> Result<(), String> {
        if self.game().kit().is_taken(SEAT) == taken { Ok(()) } else { self.give(Deed::Seat { seat: SEAT, taken }) }
    }

    pub(crate) fn set_button(&mut self, name: &str, down: bool) -> Result<(), String> {
        if !down {
            self.hands.held.remove(name);
        } else if !self.has_input(name, false) {
            return Err(format!("the game has no button `{name}`"));
        } else if self.hands.held.insert(name.into()) {
            self.hands.struck.insert(name.into());
        }
        Ok(())
    }

    pub(crate) fn set_stick(&mut self, name: &str, tilt: DVec2) -> Result<(), String> {
        if tilt == DVec2::ZERO {
            self.hands.tilts.remove(name);
        } else if !self.has_input(name, true) {
            return Err(format!("the game has no stick `{name}`"));
        } else if self.hands.tilts.insert(name.into(), tilt).is_none() {
            self.hands.struck.insert(name.into());
        }
        Ok(())
    }

    fn has_input(&self, name: &str, is_stick: bool) -> bool {
        self.newest.program().inputs.iter().any(|input| input.name == name && input.is_stick == is_stick)
    }
}

impl Hands {
    /// What it takes for the game's seat to be held as these hands are. While the bot has the seat, that is nothing.
    fn deeds(&mut self, game: &Game) -> Vec<Deed> {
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
