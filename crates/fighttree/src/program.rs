//! A compiled game.

use std::fmt;
use std::sync::{Arc, OnceLock};

use fighttree_program::{self as program, ActorTypeId, BranchId, Origin};

use crate::{Diagnostic, Error, Type, Variable, Word};

/// A game's `.fight` files, compiled. It never changes, and a clone is a handle to the same one, so any number of games
/// on any threads can share it.
#[derive(Clone)]
pub struct Program {
    pub(crate) inner: Arc<program::Program>,
    notes: Arc<Notes>,
}

struct Notes {
    warnings: Vec<Diagnostic>,
    /// That of each branch.
    paths: OnceLock<Vec<String>>,
}

impl Program {
    pub(crate) fn new(inner: impl Into<Arc<program::Program>>, warnings: Vec<Diagnostic>) -> Self {
        Self { inner: inner.into(), notes: Arc::new(Notes { warnings, paths: OnceLock::new() }) }
    }

    /// Loads what `fight build` or [`to_bytes`](Self::to_bytes) wrote. The bytes are verified, so they may come from
    /// anyone.
    pub fn from_bytes(file: &[u8]) -> Result<Self, Error> {
        Ok(Self::new(program::Program::from_bytes(file).map_err(Error::of_file)?, Vec::new()))
    }

    /// The file that holds it.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        self.inner.to_bytes().map_err(Error::of_file)
    }

    /// What the compiler warned of. One that was loaded from bytes has none.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.notes.warnings
    }

    /// How many ticks make a second.
    pub fn tick_rate(&self) -> u32 {
        self.inner.tick_rate
    }

    /// The names of its actor types.
    pub fn actor_types(&self) -> impl Iterator<Item = &str> {
        self.inner.actor_types.iter().skip(1).map(|ty| ty.name.as_str())
    }

    /// The variables and params of an actor type, or with `None` of the top level.
    pub fn variables(&self, actor_type: Option<&str>) -> Result<Vec<Variable<'_>>, Error> {
        let ty = actor_type.map(|name| self.actor_type(name)).transpose()?;
        let variables = self.declared(ty).iter().map(|variable| Variable {
            name: &variable.name,
            ty: Type::of(&self.inner, variable.ty),
            is_param: variable.is_param,
            range: variable.range,
        });
        Ok(variables.collect())
    }

    /// Its buttons and sticks.
    pub fn inputs(&self) -> impl Iterator<Item = (&str, Type<'_>)> {
        let inputs = self.inner.inputs.iter();
        inputs.map(|input| (input.name.as_str(), if input.is_stick { Type::Stick } else { Type::Button }))
    }

    /// The events that can be sent, each with its fields.
    pub fn events(&self) -> impl Iterator<Item = (&str, Vec<(&str, Type<'_>)>)> {
        let events = self.inner.events.iter().filter(|event| event.origin != Origin::BuiltIn);
        events.map(|event| (event.name.as_str(), Type::of_fields(&self.inner, &event.fields)))
    }

    /// The `extern` words that it uses, which a host must supply.
    pub fn words(&self) -> impl Iterator<Item = Word<'_>> {
        self.inner.words.iter().filter(|word| word.origin == Origin::Game).map(|word| Word::of(&self.inner, word))
    }

    /// A word of the standard vocabulary that it uses.
    pub(crate) fn standard_word(&self) -> Option<&str> {
        self.inner.words.iter().find(|word| word.origin == Origin::Library).map(|word| word.name.as_str())
    }

    pub(crate) fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.inner, &other.inner) || self.inner == other.inner
    }

    pub(crate) fn actor_type(&self, name: &str) -> Result<ActorTypeId, Error> {
        self.inner.actor_type(name).ok_or_else(|| Error::unknown("actor type", name))
    }

    fn declared(&self, of: Option<ActorTypeId>) -> &[program::Variable] {
        &self.inner.branches[of.map_or(BranchId::GAME, |ty| self.inner.actor_types[ty].branch)].variables
    }

    /// A variable of an actor type or of the top level, and its position there.
    pub(crate) fn variable(&self, of: Option<ActorTypeId>, name: &str) -> Result<(usize, &program::Variable), Error> {
        self.declared(of).iter().enumerate().find(|(_, variable)| variable.name == name).ok_or_else(|| match of {
            Some(ty) => Error::unknown("variable or param", &format!("{}.{name}", self.inner.actor_types[ty].name)),
            None => Error::unknown("top-level variable or param", name),
        })
    }

    pub(crate) fn path(&self, branch: BranchId) -> &str {
        let all = || self.inner.branches.indices().map(|id| self.inner.path(id)).collect();
        &self.notes.paths.get_or_init(all)[branch.index()]
    }
}

impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Program").field("actor_types", &self.actor_types().collect::<Vec<_>>()).finish_non_exhaustive()
    }
}
