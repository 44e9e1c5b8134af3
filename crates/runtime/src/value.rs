//! Values as a host sees them, and their cells.

use std::num::NonZeroU64;

use fighttree_program::{ActorTypeId, Cell, InputId, Type};
use serde::{Deserialize, Serialize};

/// A handle to an actor. Handles sort in spawn order, and none is ever given to a second actor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Actor {
    /// The name lets a save find every handle in a vocabulary's state.
    #[serde(rename = "$actor")]
    bits: NonZeroU64,
}

impl Actor {
    const ROW_BITS: u32 = 20;
    /// How many actors of one type can exist at once.
    pub(crate) const ROW_LIMIT: usize = 1 << Self::ROW_BITS;

    pub(crate) fn new(number: u32, ty: ActorTypeId, row: usize) -> Option<Self> {
        Self::from_cell(Cell(u64::from(number) << 32 | u64::from(ty.raw()) << Self::ROW_BITS | row as u64))
    }

    /// Its place in spawn order, from 1: the 3 of `Guard#3`.
    pub fn number(self) -> u32 {
        (self.bits.get() >> 32) as u32
    }

    /// Its type.
    pub fn ty(self) -> ActorTypeId {
        ActorTypeId::from_raw((self.bits.get() as u32 >> Self::ROW_BITS) as u16)
    }

    /// A small number that no other existing actor of its type has: an index for dense tables.
    pub fn row(self) -> usize {
        self.bits.get() as usize % Self::ROW_LIMIT
    }

    pub(crate) fn from_cell(cell: Cell) -> Option<Self> {
        NonZeroU64::new(cell.0).map(|bits| Self { bits })
    }

    pub(crate) fn cell(actor: Option<Self>) -> Cell {
        Cell(actor.map_or(0, |actor| actor.bits.get()))
    }
}

/// A text that the game keeps. Two are equal exactly if they read the same; the default is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "MarkedText", into = "MarkedText")]
pub struct Text(pub(crate) u32);

/// The name lets a save find every text in a vocabulary's state.
#[derive(Serialize, Deserialize)]
struct MarkedText {
    #[serde(rename = "$text")]
    index: u32,
}

impl From<Text> for MarkedText {
    fn from(Text(index): Text) -> Self {
        Self { index }
    }
}

impl From<MarkedText> for Text {
    fn from(marked: MarkedText) -> Self {
        Self(marked.index)
    }
}

/// A `vec` or an actor.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Place {
    /// A fixed point.
    Point([f64; 3]),
    /// Wherever this actor is.
    Actor(Actor),
}

/// A value of any [`Type`]. An actor that is gone shows as `None`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    /// A `bool`.
    Bool(bool),
    /// A `num`, a `time` in seconds or an `angle` in degrees.
    Num(f64),
    /// A `text`.
    Text(Text),
    /// A `vec`.
    Vec([f64; 3]),
    /// The position of a value in its enum.
    Enum(u32),
    /// An actor, or `none`.
    Actor(Option<Actor>),
    /// A `place`, or `none`.
    Place(Option<Place>),
    /// A button or a stick.
    Input(InputId),
    /// An actor type.
    ActorType(ActorTypeId),
}

/// The cells of one value; its type says how many count.
pub(crate) type Cells = [Cell; Type::MAX_WIDTH];

impl Value {
    /// The default of a type.
    pub(crate) fn default_of(ty: Type) -> Self {
        Self::read(ty, &Cells::default(), |_| None)
    }

    /// Reads the start of `cells`. `existing` gives a handle's actor unless it is gone.
    pub(crate) fn read(ty: Type, cells: &[Cell], existing: impl FnOnce(Cell) -> Option<Actor>) -> Self {
        let point = |from: usize| [0, 1, 2].map(|axis| cells[from + axis].num());
        let first = cells[0];
        match ty {
            Type::Bool => Self::Bool(first != Cell::ZERO),
            Type::Num(_) => Self::Num(first.num()),
            Type::Text => Self::Text(Text(first.0 as u32)),
            Type::Vec => Self::Vec(point(0)),
            Type::Enum(_) => Self::Enum(first.0 as u32),
            Type::Actor(_) => Self::Actor(existing(first)),
            Type::Place if first == Type::POINT => Self::Place(Some(Place::Point(point(1)))),
            Type::Place => Self::Place(existing(first).map(Place::Actor)),
            Type::Button | Type::Stick => Self::Input(InputId::from_raw(first.0 as u32)),
            Type::ActorType => Self::ActorType(ActorTypeId::from_raw(first.0 as u16)),
        }
    }

    pub(crate) fn cells(self) -> Cells {
        let one = |cell| [cell, Cell::ZERO, Cell::ZERO, Cell::ZERO];
        match self {
            Self::Bool(flag) => one(Cell(flag.into())),
            Self::Num(num) => one(Cell::from_num(num)),
            Self::Text(Text(index)) | Self::Enum(index) => one(Cell(index.into())),
            Self::Vec([x, y, z]) => [x, y, z, 0.0].map(Cell::from_num),
            Self::Actor(actor) => one(Actor::cell(actor)),
            Self::Place(None) => one(Cell::ZERO),
            Self::Place(Some(Place::Actor(actor))) => one(Actor::cell(Some(actor))),
            Self::Place(Some(Place::Point(point))) => {
                let [x, y, z] = point.map(Cell::from_num);
                [Type::POINT, x, y, z]
            }
            Self::Input(input) => one(Cell(input.raw().into())),
            Self::ActorType(ty) => one(Cell(ty.raw().into())),
        }
    }
}

macro_rules! conversions {
    ($($variant:ident($rust:ty)),*) => {$(
        impl From<$rust> for Value {
            fn from(value: $rust) -> Self {
                Self::$variant(value)
            }
        }

        impl TryFrom<Value> for $rust {
            type Error = Value;

            fn try_from(value: Value) -> Result<Self, Value> {
                if let Value::$variant(inner) = value { Ok(inner) } else { Err(value) }
            }
        }
    )*};
}

conversions!(
    Bool(bool),
    Num(f64),
    Text(Text),
    Vec([f64; 3]),
    Actor(Option<Actor>),
    Place(Option<Place>),
    Input(InputId),
    ActorType(ActorTypeId)
);

impl From<Actor> for Value {
    fn from(actor: Actor) -> Self {
        Self::Actor(Some(actor))
    }
}
