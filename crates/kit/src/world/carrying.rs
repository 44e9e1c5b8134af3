//! Who carries whom. It changes only in step 5, so both sides read the same on every tick.

use fighttree_runtime::{Actor, Failure, Text, Ticket};
use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::{Harm, Strike, World};
use crate::Body;
use crate::events::Event;
use crate::space::{flat, within_world};
use crate::state::State;
use crate::table::Run;

/// How near a thrown body must come to another to hit it, in metres.
const GRAZE: f64 = 0.1;

/// How an actor is being carried.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Carry {
    pub(crate) holder: Actor,
    pub(crate) grip: Grip,
    offset: DVec3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Grip {
    Prop,
    /// For as long as this run of `grab` lasts.
    Grab(Ticket),
}

impl Grip {
    pub(crate) fn is_prop(self) -> bool {
        self == Self::Prop
    }

    pub(crate) fn is_grab(self) -> bool {
        !self.is_prop()
    }
}

/// A run of `grab`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Grab {
    pub(crate) target: Actor,
    pub(crate) offset: DVec3,
    pub(crate) ended: Option<Result<(), Refusal>>,
}

/// Why an actor cannot be carried.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Refusal {
    Itself,
    Held,
    Invulnerable,
    BrokeFree,
    Despawned,
}

impl Refusal {
    pub(crate) fn reason(self) -> Failure {
        Failure::from(match self {
            Self::Itself => "an actor cannot hold itself, or one that holds it",
            Self::Held => "the other actor is held already",
            Self::Invulnerable => "the other actor is invulnerable",
            Self::BrokeFree => "the other actor broke free",
            Self::Despawned => "the other actor was despawned",
        })
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Signal {
    pub(crate) to: Actor,
    pub(crate) name: Text,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Throw {
    pub(crate) holder: Actor,
    pub(crate) load: Actor,
    pub(crate) speed: f64,
    pub(crate) at: Option<DVec3>,
    /// Radians.
    pub(crate) pitch: f64,
    pub(crate) harm: Harm,
}

impl Throw {
    fn velocity(&self, load: &Body, heading: DVec3) -> DVec3 {
        let (mut ahead, mut pitch) = (heading, self.pitch);
        if let Some(way) = self.at.map(|at| at - load.pose.position) {
            let (gravity, square, far) = (load.build.gravity, self.speed * self.speed, flat(way).length());
            let spare = square * square - gravity * (gravity * far * far + 2.0 * way.y * square);
            ahead = flat(way).normalize_or(heading);
            pitch = match spare {
                _ if gravity == 0.0 => libm::atan2(way.y, far),
                0.0.. => libm::atan2(square - spare.sqrt(), gravity * far),
                _ => std::f64::consts::FRAC_PI_4,
            };
        }
        let (sin, cos) = libm::sincos(pitch);
        (ahead * cos + DVec3::Y * sin) * self.speed
    }
}

impl State {
    /// The first actor that one carries in some way.
    pub(crate) fn load(&self, holder: Actor, way: fn(Grip) -> bool) -> Option<Actor> {
        self.carried.iter().find(|(_, carry)| carry.holder == holder && way(carry.grip)).map(|(actor, _)| actor)
    }

    pub(crate) fn prop_holder(&self, prop: Actor) -> Option<Actor> {
        self.carried.get(prop).filter(|carry| carry.grip.is_prop()).map(|carry| carry.holder)
    }

    /// An actor, the one that carries it, and so on.
    fn holders(&self, actor: Actor) -> impl Iterator<Item = Actor> {
        std::iter::successors(Some(actor), |&actor| Some(self.carried.get(actor)?.holder)).take(self.carried.len() + 1)
    }

    pub(crate) fn can_carry(&self, holder: Actor, load: Actor) -> Result<(), Refusal> {
        if self.holders(holder).any(|actor| actor == load) {
            Err(Refusal::Itself)
        } else if self.carried.has(load) {
            Err(Refusal::Held)
        } else {
            Ok(())
        }
    }
}

impl World<'_, '_> {
    /// Whether an actor has not been despawned. Those that have can be read for a tick more, but take part in nothing.
    fn is_live(&self, actor: Actor) -> bool {
        self.stage.members(actor.ty()).binary_search(&actor).is_ok()
    }

    fn take_hold(&mut self, load: Actor, carry: Carry) {
        self.state.carried.get_or(load, || carry);
        let mover = self.state.mover(load);
        mover.start_afresh();
        mover.flight = None;
        let event = if carry.grip.is_prop() { Event::PickedUp {} } else { Event::Grabbed {} };
        self.send(Some(carry.holder), load, event);
    }

    /// Ends a carry, and with it the `grab` that kept it up.
    fn let_go(&mut self, load: Actor, ended: Result<(), Refusal>, thrown_at: Option<f64>) {
        let Some(Carry { holder, grip, .. }) = self.state.carried.remove(load) else { return };
        if let Grip::Grab(ticket) = grip
            && let Some(grab) = self.state.grabs.get_mut(Run { actor: holder, ticket })
        {
            grab.ended = Some(ended);
        }
        if grip.is_prop() || thrown_at.is_some() {
            self.send(Some(holder), load, Event::Dropped { speed: thrown_at.unwrap_or(0.0) });
        }
    }

    pub(super) fn pick_up(&mut self, holder: Actor, prop: Actor, offset: DVec3) {
        let is_free = self.state.load(holder, Grip::is_prop).is_none() && self.state.can_carry(holder, prop).is_ok();
        if is_free && self.is_live(holder) && self.is_live(prop) {
            self.take_hold(prop, Carry { holder, grip: Grip::Prop, offset });
        }
    }

    pub(super) fn drop_prop(&mut self, holder: Actor) {
        if let Some(prop) = self.state.load(holder, Grip::is_prop) {
            self.let_go(prop, Ok(()), None);
        }
    }

    pub(super) fn throw(&mut self, throw: Throw) {
        let Throw { holder, load, harm, .. } = throw;
        if self.state.carried.get(load).is_some_and(|carry| carry.holder == holder) {
            self.let_go(load, Ok(()), Some(throw.speed));
            let heading = self.state.body(holder).pose.heading();
            let body = self.state.body_mut(load);
            (body.velocity, body.grounded) = (throw.velocity(body, heading), false);
            self.state.mover(load).flight = Some(Strike { reach: GRAZE, cone: -1.0, harm, struck: Vec::new() });
            self.scratch.incidents.extend((harm.amount > 0.0).then_some(crate::Incident::Attack(holder)));
        }
    }

    pub(super) fn break_free(&mut self, actor: Actor) {
        self.let_go(actor, Err(Refusal::BrokeFree), None);
        for (_, grab) in self.state.grabs.iter_mut().filter(|(_, grab)| grab.target == actor) {
            grab.ended.get_or_insert(Err(Refusal::BrokeFree));
        }
    }

    /// A frozen actor keeps its signals for when its trees run again.
    pub(super) fn expire_signals(&mut self) {
        self.state.signals.retain(|signal| self.state.frozen.has(signal.to));
    }

    pub(super) fn signal(&mut self, actor: Actor, name: Text) {
        let grabs = self.state.carried.iter().filter(|(_, carry)| carry.grip.is_grab());
        let others = grabs.filter_map(|(load, carry)| match actor {
            _ if actor == load => Some(carry.holder),
            _ if actor == carry.holder => Some(load),
            _ => None,
        });
        self.state.signals.extend(others.chain([actor]).map(|to| Signal { to, name }));
    }

    /// Ends the carries that nothing keeps up, and grants the grabs that wait.
    pub(super) fn settle_grabs(&mut self) {
        for place in (0..self.state.carried.len()).rev() {
            let load = self.state.carried.actor(place);
            let Some(&Carry { holder, grip, .. }) = self.state.carried.get(load) else { continue };
            if !self.is_live(load) || !self.is_live(holder) {
                self.let_go(load, Err(Refusal::Despawned), None);
            } else if let Grip::Grab(ticket) = grip
                && self.state.grabs.get(Run { actor: holder, ticket }).is_none()
            {
                // One node's grab may take over from the last one's, with no tick between in which the other is free.
                let mut grabs = self.state.grabs.iter_mut();
                let next = grabs.find(|(run, grab)| run.actor == holder && grab.target == load && grab.ended.is_none());
                match (next.map(|(run, _)| run.ticket), self.state.carried.get_mut(load)) {
                    (Some(ticket), Some(carry)) => carry.grip = Grip::Grab(ticket),
                    _ => {
                        drop(grabs);
                        self.let_go(load, Ok(()), None);
                    }
                }
            }
        }

        let mut grabs = std::mem::take(&mut self.state.grabs);
        for (run, grab) in grabs.iter_mut().filter(|(_, grab)| grab.ended.is_none()) {
            let carry = Carry { holder: run.actor, grip: Grip::Grab(run.ticket), offset: grab.offset };
            if let Some(held) = self.state.carried.get_mut(grab.target).filter(|held| held.grip == carry.grip) {
                *held = carry;
                continue;
            }
            let verdict = match self.state.can_carry(run.actor, grab.target) {
                _ if !self.is_live(grab.target) => Err(Refusal::Despawned),
                _ if self.state.shields.latest(grab.target).is_some() => Err(Refusal::Invulnerable),
                verdict => verdict,
            };
            match verdict {
                Ok(()) => self.take_hold(grab.target, carry),
                refused => grab.ended = Some(refused),
            }
        }
        self.state.grabs = grabs;
    }

    /// Puts each carried body where its holder has it, or as near as the walls allow.
    pub(super) fn carry(&mut self) {
        let mut loads = std::mem::take(&mut self.scratch.actors);
        loads.clear();
        loads.extend(self.state.carried.iter().map(|(load, _)| load));
        loads.sort_unstable_by_key(|&load| (self.state.holders(load).count(), load));
        for &load in &loads {
            let Some(&Carry { holder, grip, offset }) = self.state.carried.get(load) else { continue };
            let holder = self.state.body(holder);
            let body = self.state.body_mut(load);
            body.pose = holder.pose;
            body.pose.head(holder.pose.heading() * if grip.is_prop() { 1.0 } else { -1.0 });
            body.pose.position = self.host.reach(body, within_world(holder.pose.point_at(offset)));
            (body.velocity, body.spin, body.grounded, body.placed) = (holder.velocity, DVec3::ZERO, false, true);
        }
        self.scratch.actors = loads;
    }
}
