//! Lua in a program: its text, and the code through which it reaches the game.

use serde::{Deserialize, Serialize};

use crate::{Pc, SiteId, Slot, TextId, Type};

/// One ``lua `…` `` at one place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Script {
    /// What stands between the backticks.
    pub code: TextId,
    /// Where that starts.
    pub site: SiteId,
    /// For an expression: where its value goes.
    pub result: Option<Port>,
    /// What it can do with the names in it and in the game's `.lua` files, sorted by name.
    pub bindings: Vec<Binding>,
}

impl Script {
    pub(crate) fn thunks(&self) -> impl Iterator<Item = &Thunk> {
        self.bindings.iter().filter_map(|binding| binding.thunk.as_ref().ok())
    }

    /// All the cells into which it may put a value.
    pub(crate) fn ports(&self) -> impl Iterator<Item = Port> {
        self.thunks().flat_map(|thunk| &thunk.parameters).map(|parameter| parameter.port).chain(self.result)
    }
}

/// One thing that Lua may ask of a name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Binding {
    /// The name.
    pub name: String,
    /// What is asked.
    pub role: Role,
    /// The code that does it, or why it may not be done here.
    pub thunk: Result<Thunk, String>,
}

/// What Lua may ask of a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// `name`
    Read,
    /// `name = value`
    Write,
    /// `name(…)`. Words of one name have a binding each.
    Call,
    /// `event.name`
    EventField,
    /// `actor.name`, for a word that reads as a field.
    ActorField,
}

/// Code that takes its arguments from Lua and gives its result back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thunk {
    /// In order.
    pub parameters: Vec<ThunkParameter>,
    /// Runs once the arguments are in their cells.
    pub code: Pc,
    /// The type of its value, and where that is left.
    pub result: Option<(Type, Slot)>,
    /// Whether that is a list of such values.
    pub gives_set: bool,
}

/// An argument of a [`Thunk`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ThunkParameter {
    /// As declared.
    pub name: String,
    /// Where it goes.
    pub port: Port,
    /// Puts its default there.
    pub default: Option<Pc>,
}

/// Cells for a value from Lua.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Port {
    /// Its type.
    pub ty: Type,
    /// Its first cell.
    pub slot: Slot,
    /// Whether it may be stored, so that the game must keep a text that is new to it.
    pub is_stored: bool,
}
