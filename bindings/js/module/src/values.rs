//! Values as JSON. `../src/values.ts` is the other end.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize, Serializer};

/// Its key is no name of a field.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(expecting = "an actor")]
pub(crate) struct Actor {
    #[serde(rename = "#")]
    number: NonZeroU32,
}

impl From<fighttree::Actor> for Actor {
    fn from(actor: fighttree::Actor) -> Self {
        Self { number: actor.number().try_into().expect("actors count from 1") }
    }
}

impl From<Actor> for fighttree::Actor {
    fn from(actor: Actor) -> Self {
        Self::from_number(actor.number.get()).expect("it is not 0")
    }
}

/// One that goes into a game.
#[derive(Deserialize)]
#[serde(untagged, expecting = "this is no value of a game")]
pub(crate) enum Given {
    Num(f64),
    Bool(bool),
    Text(String),
    Vec([f64; 3]),
    Actor(Actor),
    None,
}

impl Given {
    pub(crate) fn value(&self) -> fighttree::Value<'_> {
        match *self {
            Self::Num(num) => num.into(),
            Self::Bool(flag) => flag.into(),
            Self::Text(ref text) => text.as_str().into(),
            Self::Vec(vec) => vec.into(),
            Self::Actor(actor) => fighttree::Value::Actor(actor.into()),
            Self::None => fighttree::Value::None,
        }
    }
}

#[derive(Default, Deserialize)]
pub(crate) struct Fields(Vec<(String, Given)>);

impl Fields {
    pub(crate) fn values(&self) -> Vec<(&str, fighttree::Value<'_>)> {
        self.0.iter().map(|(name, given)| (name.as_str(), given.value())).collect()
    }
}

/// One that comes out of a game.
pub(crate) struct Shown<'a>(pub(crate) fighttree::Value<'a>);

impl Serialize for Shown<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            fighttree::Value::Num(num) => num.serialize(serializer),
            fighttree::Value::Bool(flag) => flag.serialize(serializer),
            fighttree::Value::Text(text) => text.serialize(serializer),
            fighttree::Value::Vec(vec) => vec.serialize(serializer),
            fighttree::Value::Actor(actor) => Actor::from(actor).serialize(serializer),
            _ => serializer.serialize_none(),
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an event goes to an actor, to \"all\" or to \"scenarios\"")]
pub(crate) enum To {
    All,
    Scenarios,
    #[serde(untagged)]
    Actor(Actor),
}

impl From<To> for fighttree::To {
    fn from(to: To) -> Self {
        match to {
            To::All => Self::All,
            To::Scenarios => Self::Scenarios,
            To::Actor(actor) => Self::Actor(actor.into()),
        }
    }
}
