//! The types of the language, and values that are known before a game runs.

use serde::{Deserialize, Serialize};

use crate::{ActorTypeId, EnumId};

/// The type of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Type {
    /// `bool`: 0 or 1.
    Bool,
    /// `num`, `time` or `angle`.
    Num(Unit),
    /// `text`: a [`TextId`](crate::TextId), or a text that the runtime keeps.
    Text,
    /// `vec`: x, y and z.
    Vec,
    /// The position of a value in its enum.
    Enum(EnumId),
    /// A handle to an actor of this type or one derived from it; 0 for `none`.
    Actor(ActorTypeId),
    /// `place`: a handle, then x, y and z. The handle is [`Type::POINT`] where the place is a `vec`.
    Place,
    /// An [`InputId`](crate::InputId) that is a button.
    Button,
    /// An [`InputId`](crate::InputId) that is a stick.
    Stick,
    /// An [`ActorTypeId`], as in `nearby(Guard, 5)`.
    ActorType,
}

impl Type {
    /// `num`.
    pub const NUM: Self = Self::Num(Unit::Plain);
    /// `time`.
    pub const TIME: Self = Self::Num(Unit::Time);
    /// `actor`.
    pub const ACTOR: Self = Self::Actor(ActorTypeId::ANY);
    /// Stands in the first cell of a place that is no actor.
    pub const POINT: crate::Cell = crate::Cell(u64::MAX);
    /// The most cells that a value takes.
    pub const MAX_WIDTH: usize = 4;

    /// How many cells a value takes.
    pub const fn width(self) -> usize {
        match self {
            Self::Vec => 3,
            Self::Place => 4,
            _ => 1,
        }
    }

    /// Which of a value's cells hold numbers.
    pub const fn numbers(self) -> std::ops::Range<usize> {
        match self {
            Self::Num(_) => 0..1,
            Self::Vec => 0..3,
            Self::Place => 1..4,
            _ => 0..0,
        }
    }
}

/// What a `num` measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Unit {
    /// Anything; it fits where a time or an angle is wanted.
    Plain,
    /// Seconds.
    Time,
    /// Degrees.
    Angle,
}

/// A value that can be written down outside a running game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Literal {
    /// A `bool`.
    Bool(bool),
    /// A finite `num`, in seconds or degrees if it has a unit.
    Num(f64),
    /// A `text`.
    Text(String),
    /// A finite `vec`.
    Vec([f64; 3]),
    /// The position of a value in its enum.
    Enum(u32),
    /// `none`.
    None,
}
