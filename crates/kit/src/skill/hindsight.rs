//! The world of a reaction time ago.
//!
//! For a bot's turn the remembered tables are swapped into the state, so the words read them without knowing.

use std::mem::swap;

use fighttree_runtime::Actor;
use serde::{Deserialize, Serialize};

use crate::state::State;
use crate::table::Table;
use crate::world::{Carry, Claim, Rider, Sighting, Signal};
use crate::{Body, Shot};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Hindsight {
    /// The last tick and those of a reaction time before it, by tick modulo their number.
    moments: Vec<Moment>,
    /// The tick that `bodies` shows. `None` until one has been noted.
    seen: Option<u64>,
    bodies: Table<Body>,
    /// As of the last tick.
    noted: Table<Body>,
    /// While it is swapped in: the body of the bot's actor as it then was.
    own: Option<Body>,
}

/// One tick. Bodies are large and many are at rest, so it has only those that changed; all else is short.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Moment {
    changed: Vec<Body>,
    gone: Vec<Actor>,
    riders: Table<Rider>,
    carried: Table<Carry>,
    /// Of those in seats alone.
    sightings: Table<Vec<Sighting>>,
    shots: Vec<Shot>,
    signals: Vec<Signal>,
    claims: Vec<Claim>,
}

impl Hindsight {
    /// For a reaction of `lag` ticks.
    pub(super) fn new(lag: u64) -> Self {
        let moments = vec![Moment::default(); lag as usize + 1];
        Self { moments, seen: None, bodies: Table::default(), noted: Table::default(), own: None }
    }

    fn place(&self, tick: u64) -> usize {
        (tick % self.moments.len() as u64) as usize
    }

    pub(super) fn note(&mut self, tick: u64, state: &State) {
        let place = self.place(tick);
        self.moments[place].note_bodies(&mut self.noted, &state.bodies);
        self.moments[place].note_the_rest(state);
        self.catch_up(self.seen.map_or(tick, |_| (tick + 1).saturating_sub(self.moments.len() as u64)));
    }

    fn catch_up(&mut self, to: u64) {
        for tick in self.seen.map_or(to, |seen| seen + 1)..=to {
            let moment = &self.moments[self.place(tick)];
            moment.gone.iter().for_each(|&actor| _ = self.bodies.remove(actor));
            moment.changed.iter().for_each(|&body| *self.bodies.get_or(body.actor, || body) = body);
            self.seen = Some(tick);
        }
    }

    /// Has `state` show the tick `seen`, but for one actor's own body.
    pub(super) fn show(&mut self, actor: Actor, seen: u64, state: &mut State) {
        self.catch_up(seen);
        let now = state.body(actor);
        self.own = Some(std::mem::replace(self.bodies.get_or(actor, || now), now));
        self.swap(state);
    }

    /// Undoes [`show`](Self::show), if that was called.
    pub(super) fn hide(&mut self, state: &mut State) {
        if let Some(own) = self.own.take() {
            self.swap(state);
            *self.bodies.get_or(own.actor, || own) = own;
        }
    }

    fn swap(&mut self, state: &mut State) {
        let place = self.place(self.tick());
        let moment = &mut self.moments[place];
        swap(&mut self.bodies, &mut state.bodies);
        swap(&mut moment.carried, &mut state.carried);
        swap(&mut moment.sightings, &mut state.sightings);
        swap(&mut moment.shots, &mut state.shots);
        swap(&mut moment.signals, &mut state.signals);
        swap(&mut moment.claims, &mut state.claims);
    }

    pub(super) fn is_shown(&self) -> bool {
        self.own.is_some()
    }

    /// The tick that it shows.
    pub(crate) fn tick(&self) -> u64 {
        self.seen.unwrap_or_default()
    }

    /// While it is shown: the body of the bot's actor on that tick.
    pub(crate) fn own_body(&self) -> Option<Body> {
        self.own
    }

    /// Where an actor was on its rail on that tick.
    pub(crate) fn rider(&self, actor: Actor) -> Option<Rider> {
        self.moments[self.place(self.tick())].riders.get(actor).copied()
    }
}

impl Moment {
    fn note_bodies(&mut self, noted: &mut Table<Body>, now: &Table<Body>) {
        // The gone go first, as a new actor may have the row of one.
        self.gone.clear();
        self.gone.extend(noted.iter().map(|(actor, _)| actor).filter(|&actor| !now.has(actor)));
        self.gone.iter().for_each(|&actor| _ = noted.remove(actor));
        self.changed.clear();
        for (actor, body) in now.iter() {
            if noted.get(actor) != Some(body) {
                *noted.get_or(actor, || *body) = *body;
                self.changed.push(*body);
            }
        }
    }

    fn note_the_rest(&mut self, state: &State) {
        self.riders.refill(state.movers.iter().filter_map(|(actor, mover)| Some((actor, mover.rider?))));
        self.carried.refill(state.carried.iter().map(|(actor, &carry)| (actor, carry)));
        self.shots.clone_from(&state.shots);
        self.signals.clone_from(&state.signals);
        self.claims.clone_from(&state.claims);

        let seated = || state.sitters.iter().map(|sitter| sitter.run.actor);
        if !self.sightings.iter().all(|(actor, _)| seated().any(|sitter| sitter == actor)) {
            self.sightings.clear();
        }
        for (actor, sightings) in seated().filter_map(|actor| Some((actor, state.sightings.get(actor)?))) {
            self.sightings.get_or(actor, Vec::new).clone_from(sightings);
        }
    }
}
