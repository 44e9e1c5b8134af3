//! One call of a host's word.

use fighttree_program::{self as program, WordKind};
use fighttree_runtime as runtime;

use crate::{Actor, Error, Failure, To, Value, value};

/// One call of an `extern` word.
pub struct Call<'a, 'g> {
    inner: &'a mut runtime::Call<'g>,
    word: &'g program::Word,
    index: usize,
    scratch: &'a mut Scratch,
    pub(crate) run: u64,
    pub(crate) is_first: bool,
}

/// Memory that one call leaves to the next.
#[derive(Debug, Default)]
pub(crate) struct Scratch {
    arguments: Vec<runtime::Value>,
    pub(crate) answers: Vec<runtime::Value>,
    pub(crate) fields: Vec<runtime::Value>,
}

impl<'a, 'g> Call<'a, 'g> {
    pub(crate) fn new(inner: &'a mut runtime::Call<'g>, index: usize, scratch: &'a mut Scratch) -> Self {
        let word = &inner.stage.program().words[inner.word()];
        scratch.answers.clear();
        scratch.arguments.clear();
        // Texts are read in place: as a value, the game would keep each one with `{…}` for good.
        scratch.arguments.extend(word.arguments.iter().enumerate().map(|(position, argument)| match argument.ty {
            program::Type::Text => runtime::Text::default().into(),
            _ => inner.argument(position),
        }));
        Self { inner, word, index, scratch, run: 0, is_first: false }
    }

    /// The word.
    pub fn name(&self) -> &'g str {
        &self.word.name
    }

    /// The word's position in [`Host::words`](crate::Host::words), as that was when the program was taken up.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The actor that calls; `None` for a scenario.
    pub fn caller(&self) -> Option<Actor> {
        self.inner.caller().map(Actor::of)
    }

    /// Every argument, in the order declared. Numbers are finite.
    pub fn arguments(&self) -> impl Iterator<Item = Value<'_>> {
        let declared = self.word.arguments.iter().zip(&self.scratch.arguments).enumerate();
        declared.map(|(position, (argument, &value))| {
            Value::of(self.inner.stage.program(), argument.ty, value, |_| self.inner.text(position))
        })
    }

    /// The argument at this position, as any type that a [`Value`] converts to.
    pub fn argument<'s, T: TryFrom<Value<'s>>>(&'s self, position: usize) -> Result<T, Failure> {
        let found = self.arguments().zip(&self.word.arguments).nth(position);
        let (value, declared) = found.ok_or_else(|| format!("its host read argument {position}, which it lacks"))?;
        value.convert(&declared.name).map_err(blame)
    }

    /// Gives a query its value, or a set one more member.
    pub fn answer<'v>(&mut self, value: impl Into<Value<'v>>) -> Result<(), Failure> {
        let (WordKind::Query(ty) | WordKind::Field(ty) | WordKind::Set(ty)) = self.word.kind else {
            return Err("its host gave an answer, and it is no query".into());
        };
        self.scratch.answers.push(value.into().fit(&mut self.inner.stage, &self.word.name, ty).map_err(blame)?);
        Ok(())
    }

    /// Sends an event from the caller, as [`Game::send`](crate::Game::send) does. A query must not.
    pub fn send(&mut self, event: &str, to: To, fields: &[(&str, Value)]) -> Result<(), Failure> {
        if !matches!(self.word.kind, WordKind::Action | WordKind::Track) {
            return Err("its host sent an event, which a query must not".into());
        }
        let from = self.caller();
        value::send(&mut self.inner.stage, (event, from, to), fields, &mut self.scratch.fields).map_err(blame)
    }

    /// Draws from the caller's seeded stream: from 0 up to but not including 1.
    pub fn random(&mut self) -> f64 {
        self.inner.random()
    }

    /// A number that this run of a track has on each of its ticks, and no other run has. It is 0 for other words.
    pub fn run(&self) -> u64 {
        self.run
    }

    /// Whether this is a track's first tick. After a restore or a load, a run goes on without one.
    pub fn is_first(&self) -> bool {
        self.is_first
    }
}

fn blame(error: Error) -> Failure {
    format!("its host made a mistake: {error}").into()
}
