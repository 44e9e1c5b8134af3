//! Step 5 of a tick: what words asked for is done, the world moves, and its senses look.

mod around;
mod carrying;
mod claims;
mod drives;
mod harm;
mod moving;
mod neighbours;
mod requests;
mod riding;
mod route;
mod senses;
mod shots;

use fighttree_nav::{Crowd, Navigator, PathSearch, Walker};
use fighttree_runtime::{Actor, Place, Stage, Text, To, Value};
use glam::DVec3;

pub(crate) use self::carrying::{Carry, Grab, Grip, Signal, Throw};
pub(crate) use self::claims::Claim;
pub(crate) use self::drives::{Drive, Face, Order};
pub(crate) use self::harm::{Harm, Strike};
pub(crate) use self::moving::Mover;
use self::neighbours::Neighbours;
pub(crate) use self::requests::Request;
pub(crate) use self::riding::{Ride, Rider};
pub(crate) use self::route::{explain, footing, near_mesh};
pub(crate) use self::senses::{Ears, Eyes, Noise, Sighting};
pub use self::shots::Shot;
use crate::events::{Event, Post};
use crate::state::State;
use crate::{Body, Bump, Host, Incident, Kit, Layout};

/// Buffers that keep their memory from tick to tick, and nothing else.
#[derive(Default)]
pub(crate) struct Scratch {
    pub(crate) members: Vec<Value>,
    pub(crate) search: PathSearch,
    pub(crate) points: Vec<DVec3>,
    pub(crate) incidents: Vec<Incident>,
    /// Where this tick's noises were made, and how loud.
    pub(crate) noises: Vec<(DVec3, f64)>,
    crowd: Crowd,
    walkers: Vec<Walker>,
    /// For each walker, its place in `moving`.
    walking: Vec<usize>,
    moving: Vec<Body>,
    intents: Vec<drives::Intent>,
    bumps: Vec<Bump>,
    neighbours: Neighbours,
    actors: Vec<Actor>,
    /// Those that have been put somewhere on this tick.
    placed: Vec<Actor>,
    zones: Vec<Text>,
    held: Vec<(Text, Option<Place>)>,
    /// Places among the claims.
    waiting: Vec<usize>,
}

/// One run of step 5.
pub(crate) struct World<'a, 'b> {
    state: &'a mut State,
    layout: &'a Layout,
    navigator: &'a Navigator,
    scratch: &'a mut Scratch,
    host: &'a mut dyn Host,
    stage: Stage<'b>,
    post: &'a Post,
    remembers_sightings: bool,
    /// Seconds.
    dt: f64,
    /// What path searches may still cost on this tick.
    search_budget: u32,
}

impl<'a, 'b> World<'a, 'b> {
    pub(crate) fn new(kit: &'a mut Kit, stage: Stage<'b>, host: &'a mut dyn Host) -> Self {
        let Kit { state, layout, navigator, scratch, post, remembers_sightings, tick_rate, .. } = kit;
        let (remembers_sightings, dt) = (*remembers_sightings, 1.0 / f64::from(*tick_rate));
        Self { state, layout, navigator, scratch, host, stage, post, remembers_sightings, dt, search_budget: 0 }
    }

    pub(crate) fn step(mut self) {
        self.expire_signals();
        self.serve_requests();
        self.settle_grabs();
        self.grant_claims();

        self.serve_searches();
        self.move_bodies();
        self.carry();

        self.scratch.neighbours.forget();
        self.strike();
        self.fly_shots();
        self.look();
        self.cross_zones();

        self.state.age_input();
        self.state.frozen.clear();
    }

    fn send(&mut self, sender: Option<Actor>, to: Actor, event: Event) {
        self.post.send(&mut self.stage, sender, To::Actor(to), event);
    }
}
