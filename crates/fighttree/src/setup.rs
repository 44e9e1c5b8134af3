//! How a game starts.

use fighttree_program::{self as program, BranchId, Literal, Setting};
use fighttree_runtime as runtime;

#[cfg(feature = "kit")]
use crate::Level;
use crate::{Error, Program, Type, Value};

/// How a [`Game`](crate::Game) starts. Its names are looked up when it does.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Setup {
    seed: u64,
    threads: usize,
    params: Vec<(String, Given)>,
    bot: Option<String>,
    pub(crate) allows_stand_ins: bool,
    #[cfg(feature = "kit")]
    pub(crate) level: Option<Level>,
}

/// A [`Value`] that has its own text.
#[derive(Clone, Debug)]
enum Given {
    Text(String),
    Other(Value<'static>),
}

impl Setup {
    /// Seed 0, one thread, no bot, and the params as they are written.
    pub fn new() -> Self {
        Self::default()
    }

    /// Seeds every random stream.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Lets a tick use so many threads, with the one that calls it, when thousands of actors are awake. No result
    /// depends on this.
    pub fn threads(self, most: usize) -> Self {
        Self { threads: most, ..self }
    }

    /// Sets a param of the top level (`gravity`), or of every actor of a type (`Guard.speed`).
    pub fn param<'v>(mut self, name: &str, value: impl Into<Value<'v>>) -> Self {
        let given = match value.into() {
            Value::Text(text) => Given::Text(text.into()),
            Value::None => Given::Other(Value::None),
            Value::Bool(flag) => Given::Other(flag.into()),
            Value::Num(num) => Given::Other(num.into()),
            Value::Vec(vec) => Given::Other(vec.into()),
            Value::Actor(actor) => Given::Other(actor.into()),
        };
        self.params.push((name.into(), given));
        self
    }

    /// Has one of the program's bots play each seat, until a person's input is given to that seat.
    pub fn bot(self, name: &str) -> Self {
        Self { bot: Some(name.into()), ..self }
    }

    /// Lets the `extern` words that the host lacks be stand-ins, as they are for `fight run`: a query gives its type's
    /// default, an action does nothing, and a track lasts until it is stopped.
    pub fn stand_ins(self, allowed: bool) -> Self {
        Self { allows_stand_ins: allowed, ..self }
    }

    /// Sets the level that the game starts in. Without one, the standard vocabulary finds its paths on an open plane.
    #[cfg(feature = "kit")]
    pub fn level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// What a game that is under way keeps of it: params are part of its state, and a bot may go with an edit.
    pub(crate) fn for_reload(&self, program: &Program) -> Self {
        let bot = self.bot.clone().filter(|bot| program.inner.bots.raw.contains(bot));
        Self { params: Vec::new(), bot, ..self.clone() }
    }

    pub(crate) fn resolve(&self, program: &Program) -> Result<runtime::Setup, Error> {
        let find_bot = |name| program.inner.bots.position(|bot| bot == name).ok_or_else(|| Error::unknown("bot", name));
        let mut setup = runtime::Setup {
            seed: self.seed,
            threads: self.threads,
            bot: self.bot.as_deref().map(find_bot).transpose()?,
            #[cfg(feature = "lua")]
            lua: Some(fighttree_lua::interpreter),
            ..runtime::Setup::default()
        };
        for (name, given) in &self.params {
            setup.settings.extend(settings(program, name, given)?);
        }
        Ok(setup)
    }
}

/// An actor's param is also set in the derived types that do not declare it again.
fn settings(program: &Program, name: &str, given: &Given) -> Result<Vec<Setting>, Error> {
    let (ty, own_name) = match name.split_once('.') {
        Some((ty, own_name)) => (Some(program.actor_type(ty)?), own_name),
        None => (None, name),
    };
    let found = program.variable(ty, own_name).ok().filter(|(_, variable)| variable.is_param);
    let (variable, param) = found.ok_or_else(|| Error::unknown("param", name))?;
    let value = literal(&program.inner, name, param.ty, given)?;
    let Some(ty) = ty else { return Ok(vec![Setting { owner: BranchId::GAME, variable, value }]) };
    let heirs = program.inner.actor_types.iter().filter(|each| each.ancestry.contains(&ty)).map(|each| each.branch);
    let inherits = |&owner: &BranchId| {
        program.inner.branches[owner].variables.get(variable).is_some_and(|own| own.declared_by == param.declared_by)
    };
    Ok(heirs.filter(inherits).map(|owner| Setting { owner, variable, value: value.clone() }).collect())
}

fn literal(program: &program::Program, name: &str, ty: program::Type, given: &Given) -> Result<Literal, Error> {
    let value = match given {
        Given::Text(text) => Value::Text(text),
        Given::Other(value) => *value,
    };
    let ty = Type::of(program, ty);
    let literal = match (value, ty) {
        (Value::None, Type::Actor(_)) => Some(Literal::None),
        (Value::Bool(flag), Type::Bool) => Some(Literal::Bool(flag)),
        (Value::Num(num), Type::Num | Type::Time | Type::Angle) if num.is_finite() => Some(Literal::Num(num)),
        (Value::Vec(vec), Type::Vec) if vec.iter().all(|axis| axis.is_finite()) => Some(Literal::Vec(vec)),
        (Value::Text(text), Type::Text) => Some(Literal::Text(text.into())),
        (Value::Text(text), Type::Enum { values, .. }) => {
            values.iter().position(|value| value == text).map(|at| Literal::Enum(at as u32))
        }
        _ => None,
    };
    literal.ok_or_else(|| value.misfit(name, ty))
}
