//! What a tick has to tell its host.

use std::fmt;

use fighttree_program::{self as program, Cell};
use fighttree_runtime::Runtime;

use crate::{Actor, Value};

/// What one `log` printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Log<'a> {
    /// `None` for a scenario.
    pub actor: Option<Actor>,
    /// With its `{…}` filled in.
    pub text: &'a str,
}

/// A failure that no tree caught. The game goes on. It prints as `FILE:LINE:COLUMN: MESSAGE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault<'a> {
    /// As the compiler was given it.
    pub file: &'a str,
    /// From 1.
    pub line: u32,
    /// In characters, from 1.
    pub column: u32,
    /// Why, and for whom.
    pub message: &'a str,
}

impl fmt::Display for Fault<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}:{}: {}", self.file, self.line, self.column, self.message)
    }
}

/// An event on its way.
#[derive(Clone, Copy)]
pub struct Event<'a> {
    pub(crate) runtime: &'a Runtime,
    pub(crate) declared: &'a program::Event,
    pub(crate) cells: &'a [Cell],
}

impl<'a> Event<'a> {
    /// As declared.
    pub fn name(self) -> &'a str {
        &self.declared.name
    }

    /// `None` from a scenario or the host.
    pub fn sender(self) -> Option<Actor> {
        self.read(program::Type::ACTOR, program::Event::SENDER).try_into().ok()
    }

    /// `None` unless it is sent to one actor.
    pub fn receiver(self) -> Option<Actor> {
        self.read(program::Type::ACTOR, program::Event::RECEIVER).try_into().ok()
    }

    /// Its fields, in the order declared.
    pub fn fields(self) -> impl Iterator<Item = (&'a str, Value<'a>)> {
        let fields = self.declared.fields.iter();
        fields.map(move |field| (field.name.as_str(), self.read(field.ty, program::Event::FIELDS + field.offset)))
    }

    /// One field, if it has that and the field converts to a `T`.
    pub fn get<T: TryFrom<Value<'a>>>(self, field: &str) -> Option<T> {
        self.fields().find(|(name, _)| *name == field)?.1.try_into().ok()
    }

    fn read(self, ty: program::Type, at: usize) -> Value<'a> {
        let runtime = self.runtime;
        Value::of(runtime.program(), ty, runtime.read(ty, &self.cells[at..]), |text| runtime.text(text))
    }
}

impl fmt::Debug for Event<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut shown = f.debug_struct(self.name());
        shown.field("sender", &self.sender()).field("receiver", &self.receiver());
        self.fields().fold(&mut shown, |shown, (name, value)| shown.field(name, &value)).finish()
    }
}
