//! A host that is written in JavaScript. `Bridge` of `../src/host.ts` is the other end.

use std::cell::Cell;
use std::ptr::NonNull;

use fighttree::{Body, Bump, Call, Failure, Hit, Level, Progress, RootMotion, Run};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::exports::{ask_host, json};
use crate::handles::Handle;
use crate::refusal::{Refusal, cause};
use crate::reports;
use crate::values::{Actor, Fields, Given, Shown, To};

type Vector = [f64; 3];

/// What the host has. For the rest it is not asked.
#[derive(Deserialize)]
pub(crate) struct Host {
    words: Vec<String>,
    methods: Vec<String>,
}

impl Host {
    fn has(&self, method: &str) -> bool {
        self.methods.iter().any(|own| own == method)
    }

    fn tell(&self, method: &str, arguments: impl Serialize) {
        if self.has(method) {
            _ = ask::<IgnoredAny>(method, arguments);
        }
    }
}

/// The error is what the host has thrown, or what is wrong with its answer, which it is also told.
fn ask<T: DeserializeOwned>(method: &str, arguments: impl Serialize) -> Result<T, String> {
    read(method, &ask_host(json((method, arguments))))
}

fn read<T: DeserializeOwned>(method: &str, answer: &[u8]) -> Result<T, String> {
    serde_json::from_slice(answer).unwrap_or_else(|error| {
        let mistake = format!("the answer of the host's `{method}` is wrong: {}", cause(&error));
        ask_host(json(("mistake", [&mistake])));
        Err(mistake)
    })
}

#[derive(Deserialize)]
struct Moved {
    position: Vector,
    facing: Vector,
    up: Vector,
    velocity: Vector,
    spin: Vector,
    grounded: bool,
}

#[derive(Deserialize)]
struct GivenHit {
    point: Vector,
    normal: Vector,
}

#[derive(Deserialize)]
struct GivenBump {
    actor: Actor,
    other: Option<Actor>,
    point: Vector,
    normal: Vector,
    speed: f64,
}

#[derive(Deserialize)]
struct GivenMotion {
    shift: Vector,
    turn: f64,
}

impl fighttree::Host for Host {
    fn words(&self) -> Vec<&str> {
        self.words.iter().map(String::as_str).collect()
    }

    fn query(&mut self, call: &mut Call) -> Result<(), Failure> {
        word::<Vec<Given>>(call)?.iter().try_for_each(|answer| call.answer(answer.value()))
    }

    fn action(&mut self, call: &mut Call) -> Result<(), Failure> {
        word(call)
    }

    fn track(&mut self, call: &mut Call) -> Result<Progress, Failure> {
        Ok(if word(call)? { Progress::Done } else { Progress::Running })
    }

    fn stop(&mut self, Run { id, name, caller, .. }: Run) {
        self.tell("stop", [json!({ "id": id, "name": name, "caller": caller.map(Actor::from) })]);
    }

    fn spawned(&mut self, actor: fighttree::Actor, actor_type: &str) {
        self.tell("spawned", (Actor::from(actor), actor_type));
    }

    fn despawned(&mut self, actor: fighttree::Actor) {
        self.tell("despawned", [Actor::from(actor)]);
    }

    fn cast(&mut self, from: Vector, to: Vector) -> Option<Hit> {
        if !self.has("cast") {
            return ().cast(from, to);
        }
        ask::<Option<GivenHit>>("cast", (from, to)).ok()?.map(|GivenHit { point, normal }| Hit { point, normal })
    }

    fn move_bodies(&mut self, bodies: &mut [Body], dt: f64, bumps: &mut Vec<Bump>) {
        if !self.has("moveBodies") {
            return ().move_bodies(bodies, dt, bumps);
        }
        let shown = Vec::from_iter(bodies.iter().copied().map(reports::Body::from));
        let (moves, given): (Vec<Moved>, Vec<GivenBump>) = ask("moveBodies", (shown, dt)).unwrap_or_default();
        for (body, Moved { position, facing, up, velocity, spin, grounded }) in bodies.iter_mut().zip(moves) {
            (body.position, body.facing, body.up) = (position, facing, up);
            (body.velocity, body.spin, body.grounded) = (velocity, spin, grounded);
        }
        bumps.extend(given.into_iter().map(|GivenBump { actor, other, point, normal, speed }| Bump {
            actor: actor.into(),
            other: other.map(Into::into),
            point,
            normal,
            speed,
        }));
    }

    fn clip_length(&mut self, actor: fighttree::Actor, clip: &str) -> Option<f64> {
        self.has("clipLength").then(|| ask("clipLength", (Actor::from(actor), clip)).ok()?)?
    }

    fn root_motion(&mut self, actor: fighttree::Actor, clip: &str, from: f64, to: f64) -> Option<RootMotion> {
        let given: Option<GivenMotion> =
            self.has("rootMotion").then(|| ask("rootMotion", (Actor::from(actor), clip, from, to)).ok()?)?;
        given.map(|GivenMotion { shift, turn }| RootMotion { shift, turn })
    }

    fn level(&mut self, name: &str) -> Result<Level, Failure> {
        if !self.has("level") {
            return ().level(name);
        }
        let level = ask::<Option<Handle>>("level", [name])?.and_then(|handle| handle.get::<Level>("level").ok());
        Ok(Level::clone(&*level.ok_or("its host gave no level")?))
    }
}

thread_local! {
    /// The call of the innermost word that waits for JavaScript.
    static CALL: Cell<Option<NonNull<Call<'static, 'static>>>> = const { Cell::new(None) };
}

fn word<T: DeserializeOwned>(call: &mut Call) -> Result<T, Failure> {
    let values = Vec::from_iter(call.arguments().map(Shown));
    let question = (call.name(), call.index(), call.caller().map(Actor::from), call.run(), call.is_first(), values);
    // It is written out first, so that nothing of the call is borrowed while JavaScript uses that.
    let question = json(("word", question));
    let outer = CALL.replace(Some(NonNull::from(&mut *call).cast()));
    let answer = ask_host(question);
    CALL.set(outer);
    Ok(read(call.name(), &answer)?)
}

/// What a word may ask while it is called.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum CallRequest {
    Random,
    Send(String, To, Fields),
}

impl CallRequest {
    pub(crate) fn carry_out(self) -> Result<Vec<u8>, Refusal> {
        let mut call = CALL.get().ok_or_else(|| Refusal::misuse("no word is being called"))?;
        #[allow(unsafe_code, reason = "the way from `word` to here leads through JavaScript, which carries no borrow")]
        // SAFETY: `word` has lent its `&mut Call` for as long as it is in `CALL`, and waits further up this stack. Neither
        // request calls a host, so there is no second use meanwhile, and neither lets a reference in or out.
        let call = unsafe { call.as_mut() };
        Ok(match self {
            Self::Random => json(call.random()),
            Self::Send(event, to, fields) => json(call.send(&event, to.into(), &fields.values())?),
        })
    }
}
