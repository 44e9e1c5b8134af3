//! Checked Lua: its text, and what each name in it can do.

use std::collections::BTreeSet;

use fighttree_program::{Role, Type};

use super::{Action, Expr, LocalId, WordCall};
use crate::source::Span;

#[derive(Clone, Debug)]
pub(crate) struct Script {
    pub(crate) code: String,
    /// Of the code.
    pub(crate) span: Span,
    /// All that may be a name, in it and in the game's `.lua` files.
    pub(crate) names: BTreeSet<String>,
    pub(crate) bindings: Vec<Binding>,
    /// Whether the text that it gives is stored, and not only handed to a word.
    pub(crate) is_stored: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Binding {
    pub(crate) name: String,
    pub(crate) role: Role,
    /// The code, or why the name cannot have this role here.
    pub(crate) thunk: Result<Thunk, String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Thunk {
    pub(crate) parameters: Vec<ThunkParameter>,
    pub(crate) body: ThunkBody,
}

#[derive(Clone, Debug)]
pub(crate) struct ThunkParameter {
    pub(crate) name: String,
    pub(crate) local: LocalId,
    pub(crate) default: Option<Expr>,
    pub(crate) is_stored: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum ThunkBody {
    Value(Expr),
    /// With the type of its members.
    Set(WordCall, Type),
    Action(Action),
}
