//! All that the vocabulary remembers, as plain data.

use std::collections::{BTreeMap, VecDeque};

use fighttree_program::InputId;
use fighttree_runtime::{Actor, Place, Text, Ticket};
use glam::{DVec2, DVec3};
use serde::{Deserialize, Serialize};

use crate::input::{Pad, Sitter};
use crate::space::{CLEAR_OF_FLOOR, within_world};
use crate::table::{AnyRuns, Run, Runs, Table};
use crate::world::{Carry, Claim, Drive, Ears, Eyes, Face, Grab, Mover, Request, Sighting, Signal, Strike};
use crate::{Body, Build, Cue, Lasting, Look, Seat, Shot};

/// How a game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// By `win()`.
    Won,
    /// By `lose()`.
    Lost,
}

/// Lasting words at once in one actor. Each takes two cells, of its row or of a test, and there are fewer than that.
const OWN_WORDS: usize = 1 << 14;
/// Lasting cues at once in a game; so too seats, and claims.
const SHARED_WORDS: usize = 1 << 22;

/// An actor has a row only in the tables of the words that it uses.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct State {
    /// How many lasting words have started.
    pub(crate) tickets: u64,
    /// What words have asked of step 5, in the order asked.
    pub(crate) requests: Vec<Request>,

    // What lasting words keep up. A word that stops takes its entry with it.
    pub(crate) builds: Runs<Build>,
    pub(crate) looks: Runs<Look>,
    pub(crate) drives: Runs<Drive>,
    pub(crate) faces: Runs<Face>,
    pub(crate) eyes: Runs<Eyes>,
    pub(crate) ears: Runs<Ears>,
    pub(crate) holds: Runs<InputId>,
    pub(crate) tilts: Runs<(InputId, DVec3)>,
    pub(crate) strikes: Runs<Strike>,
    pub(crate) shields: Runs<()>,
    pub(crate) teams: Runs<Text>,
    pub(crate) grabs: Runs<Grab>,
    pub(crate) stayers: Runs<()>,
    /// Oldest first.
    pub(crate) sitters: Vec<Sitter>,
    /// Oldest first.
    pub(crate) claims: Vec<Claim>,
    /// Oldest first.
    pub(crate) cues: Vec<(Ticket, Cue<Lasting>)>,

    pub(crate) bodies: Table<Body>,
    /// The bodies that step 5 looks at.
    pub(crate) movers: Table<Mover>,
    /// Those who wait for a path search.
    pub(crate) searches: VecDeque<Actor>,
    pub(crate) shots: Vec<Shot>,
    /// By who is carried.
    pub(crate) carried: Table<Carry>,
    pub(crate) signals: Vec<Signal>,
    /// By who saw, in the order of who was seen.
    pub(crate) sightings: Table<Vec<Sighting>>,
    /// The names of the zones that each actor is in.
    pub(crate) zones: Table<Vec<Text>>,
    pub(crate) pads: Table<Pad>,
    pub(crate) seats: BTreeMap<u32, Seat>,
    /// How many claims each actor has been granted.
    pub(crate) turns: Table<u64>,
    pub(crate) destroyed: Table<()>,
    /// On this tick.
    pub(crate) frozen: Table<()>,

    pub(crate) outcome: Option<Outcome>,
    pub(crate) metrics: BTreeMap<String, f64>,
    /// As `load_level` named it; `None` for the one that the game started in.
    pub(crate) level: Option<String>,
    pub(crate) next_level: Option<String>,
    /// The outlines that `wall` has added.
    pub(crate) walls: Vec<Vec<DVec2>>,
}

impl State {
    fn runs(&mut self) -> [&mut dyn AnyRuns; 13] {
        [
            &mut self.builds,
            &mut self.looks,
            &mut self.drives,
            &mut self.faces,
            &mut self.eyes,
            &mut self.ears,
            &mut self.holds,
            &mut self.tilts,
            &mut self.strikes,
            &mut self.shields,
            &mut self.teams,
            &mut self.grabs,
            &mut self.stayers,
        ]
    }

    /// Whether more words are running than there are tracks for: forged code can start words and never stop them.
    pub(crate) fn is_overrun(&mut self, actor: Option<Actor>) -> bool {
        let own: usize = actor.map_or(0, |actor| self.runs().iter().map(|runs| runs.count(actor)).sum());
        own >= OWN_WORDS || self.sitters.len().max(self.claims.len()).max(self.cues.len()) >= SHARED_WORDS
    }

    /// Takes away whatever a lasting word kept up.
    pub(crate) fn stop(&mut self, actor: Option<Actor>, ticket: Ticket) {
        if let Ok(place) = self.cues.binary_search_by_key(&ticket, |(ticket, _)| *ticket) {
            self.cues.remove(place);
        } else if let Some(actor) = actor {
            let run = Run { actor, ticket };
            self.runs().into_iter().for_each(|runs| runs.stop(run));
            self.sitters.retain(|sitter| sitter.run != run);
            self.claims.retain(|claim| claim.run != run);
            self.fit_body(actor);
        }
    }

    /// Takes an actor out of the world. Its pose can still be read.
    pub(crate) fn leave(&mut self, actor: Actor) {
        // A test can still be running words as this actor.
        self.runs().into_iter().for_each(|runs| runs.stop_all(actor));
        self.sitters.retain(|sitter| sitter.run.actor != actor);
        self.claims.retain(|claim| claim.run.actor != actor);
        self.cues.retain(|(_, cue)| cue.actor != Some(actor));
        self.fit_body(actor);
    }

    /// Forgets an actor, whose row the runtime may now give to another.
    pub(crate) fn forget(&mut self, actor: Actor) {
        self.leave(actor);
        self.bodies.remove(actor);
        self.movers.remove(actor);
        self.carried.remove(actor);
        self.sightings.remove(actor);
        self.zones.remove(actor);
        self.pads.remove(actor);
        self.turns.remove(actor);
        self.destroyed.remove(actor);
    }

    /// Gives a body the build of its latest `body` word.
    pub(crate) fn fit_body(&mut self, actor: Actor) {
        let Some(body) = self.bodies.get_mut(actor) else { return };
        let build = self.builds.latest(actor).copied().unwrap_or(Build::NONE);
        if build.radius > body.build.radius {
            self.requests.push(Request::MakeRoom(actor));
        }
        body.build = build;
    }

    /// An actor that nothing has placed is at the origin.
    pub(crate) fn body(&self, actor: Actor) -> Body {
        self.bodies.get(actor).copied().unwrap_or_else(|| Body::new(actor))
    }

    pub(crate) fn body_mut(&mut self, actor: Actor) -> &mut Body {
        self.bodies.get_or(actor, || Body::new(actor))
    }

    /// Has step 5 look at an actor's body, for as long as anything moves it.
    pub(crate) fn mover(&mut self, actor: Actor) -> &mut Mover {
        self.movers.get_or(actor, || {
            self.bodies.get_or(actor, || Body::new(actor));
            Mover::default()
        })
    }

    /// Puts a new actor in its place.
    pub(crate) fn place(&mut self, actor: Actor, position: DVec3, facing: DVec3) {
        let body = self.body_mut(actor);
        body.pose.position = within_world(position);
        body.pose.head(facing);
        self.requests.push(Request::MakeRoom(actor));
    }

    pub(crate) fn position(&self, place: Place) -> DVec3 {
        match place {
            Place::Point(point) => point.into(),
            Place::Actor(actor) => self.bodies.get(actor).map_or(DVec3::ZERO, |body| body.pose.position),
        }
    }

    /// Where a line from `by` to a place aims: at an actor's middle, and at a point as if `by` itself stood there.
    pub(crate) fn aim(&self, place: Place, by: Option<Actor>) -> DVec3 {
        match place {
            Place::Actor(actor) => self.body(actor).chest(),
            Place::Point(point) => DVec3::from(point) + by.map_or(DVec3::Y * CLEAR_OF_FLOOR, |by| self.body(by).lift()),
        }
    }
}
