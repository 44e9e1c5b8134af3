//! Values in Bevy's own types.

use std::any::type_name;

use bevy::prelude::*;
use fighttree::{Error, Value};

use crate::roster::Roster;

/// A [`Value`] with its own text, and with an actor as its entity.
///
/// It converts from and to `bool`, `f64`, `f32`, `String`, [`Vec3`], [`Entity`] and `Option<Entity>`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum FightValue {
    /// `none`, or an actor that is gone.
    None,
    /// A `bool`.
    Bool(bool),
    /// A `num`, a `time` in seconds or an `angle` in degrees.
    Num(f64),
    /// A `text`, or the name of an enum's value, of a button, of a stick or of an actor type.
    Text(String),
    /// A `vec`, or a `place` that is a point.
    Vec(Vec3),
    /// An actor, or a `place` that is one.
    Actor(Entity),
}

macro_rules! conversions {
    ($($variant:ident($rust:ty)),*) => {$(
        impl From<$rust> for FightValue {
            fn from(value: $rust) -> Self {
                Self::$variant(value)
            }
        }

        impl TryFrom<FightValue> for $rust {
            type Error = FightValue;

            fn try_from(value: FightValue) -> Result<Self, FightValue> {
                if let FightValue::$variant(inner) = value { Ok(inner) } else { Err(value) }
            }
        }
    )*};
}

conversions!(Bool(bool), Num(f64), Text(String), Vec(Vec3), Actor(Entity));

impl From<f32> for FightValue {
    fn from(num: f32) -> Self {
        Self::Num(num.into())
    }
}

impl TryFrom<FightValue> for f32 {
    type Error = FightValue;

    fn try_from(value: FightValue) -> Result<Self, FightValue> {
        f64::try_from(value).map(|num| num as f32)
    }
}

impl From<&str> for FightValue {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<Option<Entity>> for FightValue {
    fn from(entity: Option<Entity>) -> Self {
        entity.map_or(Self::None, Self::Actor)
    }
}

impl TryFrom<FightValue> for Option<Entity> {
    type Error = FightValue;

    fn try_from(value: FightValue) -> Result<Self, FightValue> {
        if value == FightValue::None { Ok(None) } else { value.try_into().map(Some) }
    }
}

pub(crate) fn vec3(vec: [f64; 3]) -> Vec3 {
    Vec3::from_array(vec.map(|axis| axis as f32))
}

pub(crate) fn point(vec: Vec3) -> [f64; 3] {
    vec.to_array().map(f64::from)
}

impl FightValue {
    pub(crate) fn of(value: Value, roster: &Roster) -> Self {
        match value {
            Value::Bool(flag) => flag.into(),
            Value::Num(num) => num.into(),
            Value::Text(text) => text.into(),
            Value::Vec(vec) => vec3(vec).into(),
            Value::Actor(actor) => roster.entity(actor).into(),
            _ => Self::None,
        }
    }

    /// What this is to the game, where it is to go into `name`.
    pub(crate) fn value(&self, name: &str, roster: &Roster) -> Result<Value<'_>, Error> {
        Ok(match self {
            Self::None => Value::None,
            Self::Bool(flag) => Value::Bool(*flag),
            Self::Num(num) => Value::Num(*num),
            Self::Text(text) => Value::Text(text),
            Self::Vec(vec) => Value::Vec(point(*vec)),
            Self::Actor(entity) => Value::Actor(roster.find(*entity, name)?),
        })
    }

    pub(crate) fn convert<T: TryFrom<Self>>(&self, name: &str) -> Result<T, Error> {
        self.clone().try_into().map_err(|_| Error::WrongValue {
            name: name.into(),
            problem: format!("is {self:?}, which cannot be read as `{}`", type_name::<T>()),
        })
    }
}

/// Values by name: those of an event or a cue.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fields(Vec<(String, FightValue)>);

impl Fields {
    /// One field, if there is that and it converts to a `T`.
    pub fn get<T: TryFrom<FightValue>>(&self, name: &str) -> Option<T> {
        self.iter().find(|(own, _)| *own == name)?.1.clone().try_into().ok()
    }

    /// Every field, in the order declared.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &FightValue)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value))
    }

    pub(crate) fn of<'a>(fields: impl Iterator<Item = (&'a str, Value<'a>)>, roster: &Roster) -> Self {
        Self(fields.map(|(name, value)| (name.into(), FightValue::of(value, roster))).collect())
    }

    pub(crate) fn set(&mut self, name: &str, value: FightValue) {
        self.0.retain(|(own, _)| own != name);
        self.0.push((name.into(), value));
    }

    pub(crate) fn values(&self, roster: &Roster) -> Result<Vec<(&str, Value<'_>)>, Error> {
        self.iter().map(|(name, value)| Ok((name, value.value(name, roster)?))).collect()
    }
}
