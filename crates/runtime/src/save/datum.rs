//! Values by name.

use fighttree_program::Type;
use serde::{Deserialize, Serialize};

use crate::{Actor, Place, Stage, Value};

/// A value that means the same in any program.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Datum {
    /// `none`.
    None,
    /// A `bool`.
    Bool(bool),
    /// A `num`.
    Num(f64),
    /// A `text`.
    Text(String),
    /// A `vec`, or a place that is a point.
    Vec([f64; 3]),
    /// The name of an enum's value.
    Enum(String),
    /// The number of an actor.
    Actor(u32),
    /// The name of a button or a stick.
    Input(String),
    /// The name of an actor type.
    ActorType(String),
}

impl Stage<'_> {
    /// A value of this game, by name.
    pub fn datum(&self, ty: Type, value: Value) -> Datum {
        Datum::of(self.program, self.state, ty, value)
    }

    /// What a datum is in this game, if it has a meaning here and is of this type.
    pub fn value_of(&mut self, ty: Type, datum: &Datum) -> Option<Value> {
        let program = self.program;
        let actor = |number| self.state.actors.numbered(number);
        let value = match (datum, ty) {
            (Datum::None, Type::Place) => Value::Place(None),
            (&Datum::Vec(point), Type::Place) => Value::Place(Some(Place::Point(point))),
            (&Datum::Actor(number), Type::Place) => Value::Place(Some(Place::Actor(actor(number)?))),
            (Datum::None, _) => Value::Actor(None),
            (&Datum::Actor(number), _) => Value::Actor(Some(actor(number)?)),
            (&Datum::Bool(flag), _) => Value::Bool(flag),
            (&Datum::Num(num), _) => Value::Num(num),
            (&Datum::Vec(vec), _) => Value::Vec(vec),
            (Datum::Text(text), _) => Value::Text(self.keep_text(text)),
            (Datum::Enum(name), Type::Enum(id)) => {
                Value::Enum(program.enums[id].values.iter().position(|value| value == name)? as u32)
            }
            (Datum::Enum(_), _) => return None,
            (Datum::Input(name), _) => Value::Input(program.inputs.position(|input| input.name == *name)?),
            (Datum::ActorType(name), _) => Value::ActorType(program.actor_types.position(|ty| ty.name == *name)?),
        };
        self.storable("", ty, value).is_ok().then_some(value)
    }
}

impl Datum {
    pub(crate) fn of(
        program: &fighttree_program::Program,
        state: &crate::state::State,
        ty: Type,
        value: Value,
    ) -> Self {
        let actor = |actor: Actor| state.actors.row(actor).map_or(Self::None, |_| Self::Actor(actor.number()));
        let named = |name: Option<&String>| name.cloned().unwrap_or_default();
        match (value, ty) {
            (Value::Bool(flag), _) => Self::Bool(flag),
            (Value::Num(num), _) => Self::Num(num),
            (Value::Text(text), _) => Self::Text(state.texts.get(program, text).into()),
            (Value::Vec(vec) | Value::Place(Some(Place::Point(vec))), _) => Self::Vec(vec),
            (Value::Enum(index), Type::Enum(id)) => Self::Enum(named(program.enums[id].values.get(index as usize))),
            (Value::Enum(index), _) => Self::Num(index.into()),
            (Value::Actor(None) | Value::Place(None), _) => Self::None,
            (Value::Actor(Some(handle)) | Value::Place(Some(Place::Actor(handle))), _) => actor(handle),
            (Value::Input(id), _) => Self::Input(named(program.inputs.get(id).map(|input| &input.name))),
            (Value::ActorType(id), _) => Self::ActorType(named(program.actor_types.get(id).map(|ty| &ty.name))),
        }
    }
}
