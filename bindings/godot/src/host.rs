//! Godot as a game's host: each question goes to one of the add-on's scripts.

use fighttree::{Actor, Body, Bump, Call, Failure, Hit, Host, Motion, Progress, Run};
use godot::builtin::AnyArray;
use godot::prelude::*;

use crate::Problem;
use crate::roster::Roster;
use crate::value::{Given, entry, point, variant, vector};

pub(crate) struct Scripts {
    pub(crate) roster: Roster,
    /// The names of the methods that could be words. `internal/words.gd` checks their signatures.
    pub(crate) methods: Vec<String>,
    call_word: Callable,
    stop_word: Callable,
    spawned: Callable,
    despawned: Callable,
    cast: Callable,
    move_body: Callable,
    clip_length: Callable,
}

impl Scripts {
    pub(crate) fn new(hooks: &VarDictionary) -> Result<Self, Problem> {
        Ok(Self {
            roster: Roster::default(),
            methods: Vec::new(),
            call_word: entry(hooks, "call_word")?,
            stop_word: entry(hooks, "stop_word")?,
            spawned: entry(hooks, "spawned")?,
            despawned: entry(hooks, "despawned")?,
            cast: entry(hooks, "cast")?,
            move_body: entry(hooks, "move_body")?,
            clip_length: entry(hooks, "clip_length")?,
        })
    }

    /// What the word's method returns.
    fn invoke(&self, call: &Call) -> Result<Variant, Failure> {
        let arguments: VarArray = call.arguments().map(|value| variant(value, &self.roster)).collect();
        let (caller, is_actor) = (self.roster.node(call.caller()), call.caller().is_some());
        let reply = self.call_word.call(vslice![call.name(), caller, is_actor, arguments]);
        let reply: VarDictionary = reply.try_to().map_err(|_| "its method could not be called")?;
        reply.get("failure").map_or_else(|| Ok(reply.get_or_nil("value")), |reason| Err(reason.to_string().into()))
    }

    fn answer(&self, call: &mut Call, value: &Variant) -> Result<(), Failure> {
        let given = Given::of(value, &self.roster);
        call.answer(given.map_err(|problem| format!("its method's answer is wrong: {problem}"))?.value())
    }

    fn step(&self, body: &mut Body, dt: f64, bumps: &mut Vec<Bump>) -> Result<(), Problem> {
        let state = vdict! {
            "position" => vector(body.position),
            "velocity" => vector(body.velocity),
            "grounded" => body.grounded,
            "is_flying" => body.motion == Motion::Flying,
            "is_tumbling" => body.motion == Motion::Tumbling,
            "gravity" => body.gravity,
            "hover" => body.hover,
        };
        let met = self.move_body.call(vslice![self.roster.node(body.actor), state, dt]);
        (body.position, body.velocity) = (point(entry(&state, "position")?), point(entry(&state, "velocity")?));
        body.grounded = entry(&state, "grounded")?;
        if let Ok(facing) = entry(&state, "facing") {
            body.facing = point(facing);
        }
        for bump in met.try_to::<Array<VarDictionary>>()?.iter_shared() {
            bumps.push(Bump {
                actor: body.actor,
                other: self.roster.actor(&bump.get_or_nil("other")).ok(),
                point: point(entry(&bump, "point")?),
                normal: point(entry(&bump, "normal")?),
                speed: entry(&bump, "speed")?,
            });
        }
        Ok(())
    }
}

impl Host for Scripts {
    fn words(&self) -> Vec<&str> {
        self.methods.iter().map(String::as_str).collect()
    }

    fn query(&mut self, call: &mut Call) -> Result<(), Failure> {
        let value = self.invoke(call)?;
        match value.try_to::<AnyArray>() {
            Ok(members) => members.iter_shared().try_for_each(|member| self.answer(call, &member)),
            Err(_) => self.answer(call, &value),
        }
    }

    fn action(&mut self, call: &mut Call) -> Result<(), Failure> {
        self.invoke(call).map(drop)
    }

    fn track(&mut self, call: &mut Call) -> Result<Progress, Failure> {
        Ok(if self.invoke(call)?.booleanize() { Progress::Done } else { Progress::Running })
    }

    fn stop(&mut self, run: Run) {
        self.stop_word.call(vslice![run.name, self.roster.node(run.caller)]);
    }

    fn spawned(&mut self, actor: Actor, actor_type: &str) {
        if let Ok(node) = self.spawned.call(vslice![actor_type]).try_to::<Gd<Object>>() {
            self.roster.add(actor, node.instance_id());
        }
    }

    fn despawned(&mut self, actor: Actor) {
        self.despawned.call(vslice![self.roster.node(actor)]);
    }

    fn cast(&mut self, from: [f64; 3], to: [f64; 3]) -> Option<Hit> {
        let hit: VarDictionary = self.cast.call(vslice![vector(from), vector(to)]).try_to().ok()?;
        let read = |key| hit.get(key)?.try_to().ok().map(point);
        Some(Hit { point: read("position")?, normal: read("normal")? })
    }

    fn move_bodies(&mut self, bodies: &mut [Body], dt: f64, bumps: &mut Vec<Bump>) {
        for body in bodies {
            self.step(body, dt, bumps).unwrap_or_else(|problem| godot_error!("A body was not moved: {problem}"));
        }
    }

    fn clip_length(&mut self, actor: Actor, clip: &str) -> Option<f64> {
        self.clip_length.call(vslice![self.roster.node(actor), clip]).try_to().ok()
    }
}
