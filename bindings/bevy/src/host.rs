//! A Bevy world as a game's host: each question goes to one of the app's systems.

use bevy::ecs::system::{RegisteredSystemError, SystemId, SystemInput, SystemParamValidationError};
use bevy::prelude::*;
use fighttree::{Actor, Body, Bump, Call, Failure, Hit, Host, Program, Progress, Run, Type, Value, WordKind};

use crate::hooks::{Hooks, Word};
use crate::roster::Roster;
use crate::value::vec3;
use crate::{FightValue, Moves, WordCall, messages};

/// Lends the world to a game that runs `program`.
pub(crate) fn with_host<T>(
    world: &mut World,
    roster: &mut Roster,
    program: Program,
    run: impl FnOnce(&mut dyn Host) -> T,
) -> T {
    world.resource_scope(|world, hooks: Mut<Hooks>| run(&mut Systems { world, hooks: &hooks, roster, program }))
}

struct Systems<'a> {
    world: &'a mut World,
    hooks: &'a Hooks,
    roster: &'a mut Roster,
    program: Program,
}

const WRONG_KIND: &str = "its system is for another kind of word";

impl Systems<'_> {
    fn run<I: SystemInput + 'static, O: 'static>(
        &mut self,
        system: SystemId<I, O>,
        input: I::Inner<'_>,
    ) -> Result<O, String> {
        self.world.run_system_with(system, input).map_err(|error| match error {
            RegisteredSystemError::Failed(error) => match error.downcast_ref::<SystemParamValidationError>() {
                Some(lack) => format!("its system did not run (`Fight`, for one, is away while it ticks): {lack}"),
                // Any further lines are a backtrace.
                None => error.to_string().lines().next().unwrap_or_default().into(),
            },
            other => format!("its system did not run: {other}"),
        })
    }

    fn call<O: 'static>(&mut self, system: SystemId<In<WordCall>, O>, call: &Call) -> Result<O, Failure> {
        let arguments = call.arguments().map(|value| FightValue::of(value, self.roster)).collect();
        let entity = self.roster.entity(call.caller());
        Ok(self.run(system, WordCall { entity, arguments, run: call.run(), is_first: call.is_first() })?)
    }

    /// An actor outlives its entity by a tick, on which its words are stand-ins.
    fn has_left(&self, call: &Call) -> bool {
        let member = call.caller().and_then(|actor| self.roster.members.get(&actor));
        member.is_some_and(|member| member.has_left || self.world.get_entity(member.entity).is_err())
    }

    fn stand_in(&self, call: &mut Call) -> Result<(), Failure> {
        match self.program.words().find(|word| word.name == call.name()).map(|word| word.kind) {
            Some(WordKind::Query(ty)) => call.answer(blank(ty)),
            _ => Ok(()),
        }
    }

    /// A failure that no tree can hear of is a problem.
    fn report<O>(&mut self, of: &str, result: Result<O, String>) -> Option<O> {
        result.map_err(|reason| messages::report(self.world, format!("{of} failed: {reason}"))).ok()
    }
}

/// A type's default.
fn blank(ty: Type) -> Value {
    match ty {
        Type::Bool => false.into(),
        Type::Num | Type::Time | Type::Angle => 0.0.into(),
        Type::Text => "".into(),
        Type::Enum { values: [first, ..], .. } => first.as_str().into(),
        Type::Vec => [0.0; 3].into(),
        _ => Value::None,
    }
}

impl Host for Systems<'_> {
    fn words(&self) -> Vec<&str> {
        self.hooks.words.iter().map(|(declaration, _)| declaration.as_str()).collect()
    }

    fn query(&mut self, call: &mut Call) -> Result<(), Failure> {
        let answers = match self.hooks.words[call.index()].1 {
            _ if self.has_left(call) => return self.stand_in(call),
            Word::Query(system) => vec![self.call(system, call)?],
            Word::Set(system) => self.call(system, call)?,
            _ => return Err(WRONG_KIND.into()),
        };
        answers.iter().try_for_each(|answer| {
            call.answer(answer.value(call.name(), self.roster).map_err(|error| error.to_string())?)
        })
    }

    fn action(&mut self, call: &mut Call) -> Result<(), Failure> {
        match self.hooks.words[call.index()].1 {
            _ if self.has_left(call) => Ok(()),
            Word::Action(system) => self.call(system, call),
            _ => Err(WRONG_KIND.into()),
        }
    }

    fn track(&mut self, call: &mut Call) -> Result<Progress, Failure> {
        match self.hooks.words[call.index()].1 {
            _ if self.has_left(call) => Ok(Progress::Running),
            Word::Track(system, _) => self.call(system, call),
            _ => Err(WRONG_KIND.into()),
        }
    }

    fn stop(&mut self, run: Run) {
        if let Word::Track(_, system) = self.hooks.words[run.index].1 {
            let entity = self.roster.entity(run.caller);
            let result = self.run(system, WordCall { entity, arguments: Vec::new(), run: run.id, is_first: false });
            self.report(&format!("stopping `{}`", run.name), result);
        }
    }

    fn spawned(&mut self, actor: Actor, actor_type: &str) {
        let entity = self.roster.joining.take().unwrap_or_else(|| {
            self.roster.born.push((actor, actor_type.into()));
            self.world.spawn_empty().id()
        });
        self.roster.add(actor, entity, self.world.get(entity).copied().unwrap_or_default());
    }

    fn despawned(&mut self, actor: Actor) {
        self.roster.dead.push(actor);
    }

    fn cast(&mut self, from: [f64; 3], to: [f64; 3]) -> Option<Hit> {
        let Some(system) = self.hooks.cast else { return ().cast(from, to) };
        let result = self.run(system, (vec3(from), vec3(to)));
        self.report("a ray cast", result)?
    }

    fn move_bodies(&mut self, bodies: &mut [Body], dt: f64, bumps: &mut Vec<Bump>) {
        let Some(system) = self.hooks.mover else { return ().move_bodies(bodies, dt, bumps) };
        let present = bodies.iter().filter_map(|body| {
            let member = self.roster.members.get(&body.actor).filter(|member| !member.has_left)?;
            Some((member.entity, *body))
        });
        let mut moves = Moves { bodies: present.collect(), dt, bumps: Vec::new() };
        let result = self.run(system, &mut moves);
        if self.report("moving bodies", result).is_none() {
            return;
        }
        moves.bodies.sort_by_key(|(_, moved)| moved.actor);
        for body in bodies {
            if let Ok(at) = moves.bodies.binary_search_by_key(&body.actor, |(_, moved)| moved.actor) {
                *body = moves.bodies[at].1;
            }
        }
        bumps.append(&mut moves.bumps);
    }

    fn clip_length(&mut self, actor: Actor, clip: &str) -> Option<f64> {
        let result = self.run(self.hooks.clip_length?, (self.roster.entity(actor)?, clip.into()));
        self.report("finding a clip's length", result)?
    }
}
