//! What a program declares, for a host that shows it or binds to it by name.

use std::fmt;

use fighttree_program::{self as program, Unit};

/// The type of a [`Value`](crate::Value). It prints as it is written in a `.fight` file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Type<'a> {
    /// `bool`.
    Bool,
    /// `num`.
    Num,
    /// `time`, in seconds.
    Time,
    /// `angle`, in degrees.
    Angle,
    /// `text`.
    Text,
    /// `vec`.
    Vec,
    /// An `enum`.
    Enum {
        /// As written.
        name: &'a str,
        /// In the order written.
        values: &'a [String],
    },
    /// An actor of the type with this name, or `none`. Any actor is an `actor`.
    Actor(&'a str),
    /// `place`: a `vec`, an actor or `none`.
    Place,
    /// `button`.
    Button,
    /// `stick`.
    Stick,
    /// `type`: an actor type.
    ActorType,
}

impl<'a> Type<'a> {
    pub(crate) fn of(program: &'a program::Program, ty: program::Type) -> Self {
        match ty {
            program::Type::Bool => Self::Bool,
            program::Type::Num(Unit::Plain) => Self::Num,
            program::Type::Num(Unit::Time) => Self::Time,
            program::Type::Num(Unit::Angle) => Self::Angle,
            program::Type::Text => Self::Text,
            program::Type::Vec => Self::Vec,
            program::Type::Enum(id) => Self::Enum { name: &program.enums[id].name, values: &program.enums[id].values },
            program::Type::Actor(id) => Self::Actor(&program.actor_types[id].name),
            program::Type::Place => Self::Place,
            program::Type::Button => Self::Button,
            program::Type::Stick => Self::Stick,
            program::Type::ActorType => Self::ActorType,
        }
    }

    pub(crate) fn of_fields(program: &'a program::Program, fields: &'a [program::Field]) -> Vec<(&'a str, Self)> {
        fields.iter().map(|field| (field.name.as_str(), Self::of(program, field.ty))).collect()
    }
}

impl fmt::Display for Type<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Bool => "bool",
            Self::Num => "num",
            Self::Time => "time",
            Self::Angle => "angle",
            Self::Text => "text",
            Self::Vec => "vec",
            Self::Enum { name, .. } | Self::Actor(name) => name,
            Self::Place => "place",
            Self::Button => "button",
            Self::Stick => "stick",
            Self::ActorType => "type",
        })
    }
}

/// A `var` or a `param`. Its starting value is code, so it is read from a game that has started.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Variable<'a> {
    /// As written.
    pub name: &'a str,
    /// What it holds.
    pub ty: Type<'a>,
    /// Whether it is a `param`.
    pub is_param: bool,
    /// What an inspector is to offer for a param, ends included.
    pub range: Option<(f64, f64)>,
}

/// An `extern` word. It prints as [`Host::words`](crate::Host::words) declares it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Word<'a> {
    /// As written.
    pub name: &'a str,
    /// How it is called.
    pub kind: WordKind<'a>,
    /// The name and the type of each.
    pub arguments: Vec<(&'a str, Type<'a>)>,
}

/// How a [`Word`] is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WordKind<'a> {
    /// A `query` that gives one value.
    Query(Type<'a>),
    /// A `query` that gives a `set`.
    Set(Type<'a>),
    /// An instant `action`.
    Action,
    /// A lasting `track`.
    Track,
}

impl<'a> Word<'a> {
    pub(crate) fn of(program: &'a program::Program, word: &'a program::Word) -> Self {
        let kind = match word.kind {
            program::WordKind::Query(ty) | program::WordKind::Field(ty) => WordKind::Query(Type::of(program, ty)),
            program::WordKind::Set(ty) => WordKind::Set(Type::of(program, ty)),
            program::WordKind::Action => WordKind::Action,
            program::WordKind::Track => WordKind::Track,
        };
        Self { name: &word.name, kind, arguments: Type::of_fields(program, &word.arguments) }
    }
}

impl fmt::Display for Word<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let arguments: Vec<_> = self.arguments.iter().map(|(name, ty)| format!("{name}: {ty}")).collect();
        let (name, arguments) = (self.name, arguments.join(", "));
        match self.kind {
            WordKind::Query(ty) => write!(f, "query {name}({arguments}) -> {ty}"),
            WordKind::Set(ty) => write!(f, "query {name}({arguments}) -> set {ty}"),
            WordKind::Action => write!(f, "action {name}({arguments})"),
            WordKind::Track => write!(f, "track {name}({arguments})"),
        }
    }
}
