//! Values as a host sees them, and their way into a game and out of it.

use std::fmt;
use std::num::NonZeroU32;

use fighttree_program::{self as program, Origin};
use fighttree_runtime::{self as runtime, Datum, Place, Stage, Text};

use crate::{Error, Type};

/// A handle to an actor. It stays good across reloads, saves and restores, and is an error once its actor is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Actor(NonZeroU32);

impl Actor {
    /// Its place in spawn order, from 1: the 3 of `Guard#3`.
    pub fn number(self) -> u32 {
        self.0.get()
    }

    /// The handle with this [`number`](Self::number); `None` for 0.
    pub fn from_number(number: u32) -> Option<Self> {
        NonZeroU32::new(number).map(Self)
    }

    pub(crate) fn of(actor: runtime::Actor) -> Self {
        // Only a forged program has an actor 0.
        Self(NonZeroU32::new(actor.number()).unwrap_or(NonZeroU32::MAX))
    }
}

/// Who hears an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum To {
    /// No actor: only the scenarios, which hear every event.
    Scenarios,
    /// One actor.
    Actor(Actor),
    /// Every actor.
    All,
}

/// A value of any [`Type`].
///
/// It converts from and to `bool`, `f64`, `&str`, `[f64; 3]`, [`Actor`] and `Option<Actor>`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value<'a> {
    /// `none`: no actor, or no place.
    None,
    /// A `bool`.
    Bool(bool),
    /// A `num`, a `time` in seconds or an `angle` in degrees.
    Num(f64),
    /// A `text`, or the name of an enum's value, of a button, of a stick or of an actor type.
    Text(&'a str),
    /// A `vec`, or a `place` that is a point.
    Vec([f64; 3]),
    /// An actor, or a `place` that is one.
    Actor(Actor),
}

macro_rules! conversions {
    ($($variant:ident($rust:ty)),*) => {$(
        impl<'a> From<$rust> for Value<'a> {
            fn from(value: $rust) -> Self {
                Self::$variant(value)
            }
        }

        impl<'a> TryFrom<Value<'a>> for $rust {
            type Error = Value<'a>;

            fn try_from(value: Value<'a>) -> Result<Self, Value<'a>> {
                if let Value::$variant(inner) = value { Ok(inner) } else { Err(value) }
            }
        }
    )*};
}

conversions!(Bool(bool), Num(f64), Text(&'a str), Vec([f64; 3]), Actor(Actor));

impl From<Option<Actor>> for Value<'_> {
    fn from(actor: Option<Actor>) -> Self {
        actor.map_or(Self::None, Self::Actor)
    }
}

impl<'a> TryFrom<Value<'a>> for Option<Actor> {
    type Error = Value<'a>;

    fn try_from(value: Value<'a>) -> Result<Self, Value<'a>> {
        if value == Value::None { Ok(None) } else { value.try_into().map(Some) }
    }
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::None => f.write_str("none"),
            Self::Bool(flag) => write!(f, "{flag}"),
            Self::Num(num) => write!(f, "{num}"),
            Self::Text(text) => write!(f, "{text:?}"),
            Self::Vec([x, y, z]) => write!(f, "vec({x}, {y}, {z})"),
            Self::Actor(actor) => write!(f, "actor {}", actor.number()),
        }
    }
}

impl<'a> Value<'a> {
    /// A value of a running game, whose texts `read` knows.
    pub(crate) fn of(
        program: &'a program::Program,
        ty: program::Type,
        value: runtime::Value,
        read: impl FnOnce(Text) -> &'a str,
    ) -> Self {
        use runtime::Value as Inner;
        let named = |name: Option<&'a String>| Self::Text(name.map_or("", String::as_str));
        match (value, ty) {
            (Inner::Bool(flag), _) => Self::Bool(flag),
            (Inner::Num(num), _) => Self::Num(num),
            (Inner::Text(text), _) => Self::Text(read(text)),
            (Inner::Vec(vec) | Inner::Place(Some(Place::Point(vec))), _) => Self::Vec(vec),
            (Inner::Enum(index), program::Type::Enum(id)) => named(program.enums[id].values.get(index as usize)),
            (Inner::Actor(Some(actor)) | Inner::Place(Some(Place::Actor(actor))), _) => Self::Actor(Actor::of(actor)),
            (Inner::Input(id), _) => named(program.inputs.get(id).map(|input| &input.name)),
            (Inner::ActorType(id), _) => named(program.actor_types.get(id).map(|ty| &ty.name)),
            (Inner::Actor(None) | Inner::Place(None) | Inner::Enum(_), _) => Self::None,
        }
    }

    /// What this is in a running game, where it is to go into `name`.
    pub(crate) fn fit(self, stage: &mut Stage, name: &str, ty: program::Type) -> Result<runtime::Value, Error> {
        use program::Type::{ActorType, Button, Enum, Stick};
        use runtime::Value as Inner;
        let program = stage.program();
        let fitted = match (self, ty) {
            (Self::Text(text), program::Type::Text) => Some(stage.keep_text(text).into()),
            (Self::Text(text), Enum(id)) => {
                program.enums[id].values.iter().position(|value| value == text).map(|at| Inner::Enum(at as u32))
            }
            (Self::Text(text), Button | Stick) => program.input(text, ty == Stick).map(Inner::Input),
            (Self::Text(text), ActorType) => program.actor_types.position(|ty| ty.name == text).map(Inner::ActorType),
            (Self::Text(_), _) => None,
            (Self::None, _) => stage.value_of(ty, &Datum::None),
            (Self::Bool(flag), _) => stage.value_of(ty, &Datum::Bool(flag)),
            (Self::Num(num), _) => stage.value_of(ty, &Datum::Num(num)),
            (Self::Vec(vec), _) => stage.value_of(ty, &Datum::Vec(vec)),
            (Self::Actor(actor), _) => {
                find(stage, actor)?;
                stage.value_of(ty, &Datum::Actor(actor.number()))
            }
        };
        fitted.ok_or_else(|| self.misfit(name, Type::of(program, ty)))
    }

    pub(crate) fn misfit(self, name: &str, ty: Type) -> Error {
        match ty {
            Type::Enum { values, .. } => Error::wrong(name, format!("takes one of {}, not {self}", values.join(", "))),
            _ => Error::wrong(name, format!("is of type `{ty}`, and cannot be {self}")),
        }
    }

    /// This as the Rust type that a host has asked for.
    pub(crate) fn convert<T: TryFrom<Self>>(self, name: &str) -> Result<T, Error> {
        let wanted = std::any::type_name::<T>;
        self.try_into().map_err(|_| Error::wrong(name, format!("is {self}, which cannot be read as `{}`", wanted())))
    }
}

/// The runtime's handle to an actor.
fn find(stage: &mut Stage, actor: Actor) -> Result<runtime::Actor, Error> {
    match stage.value_of(program::Type::ACTOR, &Datum::Actor(actor.number())) {
        Some(runtime::Value::Actor(Some(found))) => Ok(found),
        _ => Err(Error::Gone(actor)),
    }
}

/// Sends an event by name. `values` is scratch space.
pub(crate) fn send(
    stage: &mut Stage,
    (event, from, to): (&str, Option<Actor>, To),
    fields: &[(&str, Value)],
    values: &mut Vec<runtime::Value>,
) -> Result<(), Error> {
    let program = stage.program();
    let id = program.event(event, Origin::Game).or_else(|| program.event(event, Origin::Library));
    let id = id.ok_or_else(|| Error::unknown("event", event))?;
    let declared = &program.events[id].fields;
    if let Some((name, _)) = fields.iter().find(|(name, _)| declared.iter().all(|field| field.name != *name)) {
        return Err(Error::unknown("field", &format!("{event}.{name}")));
    }
    let sender = from.map(|actor| find(stage, actor)).transpose()?;
    let to = match to {
        To::Scenarios => runtime::To::Nobody,
        To::Actor(actor) => runtime::To::Actor(find(stage, actor)?),
        To::All => runtime::To::All,
    };
    values.clear();
    for field in declared {
        let given = fields.iter().rfind(|(name, _)| *name == field.name);
        let (_, value) = given.ok_or_else(|| Error::wrong(&field.name, format!("must be given with `{event}`")))?;
        values.push(value.fit(stage, &field.name, field.ty)?);
    }
    stage.send(id, sender, to, values).map_err(Error::of_runtime)
}
