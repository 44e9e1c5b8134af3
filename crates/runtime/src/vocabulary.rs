//! How a game's words reach whoever supplies them.

use std::borrow::Cow;
use std::num::NonZeroU64;

use fighttree_program::{CallId, Cell, Origin, Program, Word, WordId};

use crate::random::Stream;
use crate::texts::Drafts;
use crate::{Actor, Skill, Stage, Text, Value};

/// Supplies the words of a program: the standard vocabulary, or a host's own `extern`s.
///
/// Each word is named by its index in [`Program::words`](fighttree_program::Program::words), so names are matched once,
/// at load. Arguments are finite and of the declared types. All calls come on the thread that ticks.
#[allow(unused_variables, reason = "the defaults name their arguments for the docs")]
pub trait Vocabulary {
    /// Answers a query or a field. It must change nothing: a tree may ask any number of times.
    fn ask(&mut self, call: &mut Call) -> Result<Value, Failure>;

    /// Answers a query that gives a set, by adding its members to `members`, which is empty.
    fn gather(&mut self, call: &mut Call, members: &mut Vec<Value>) -> Result<(), Failure>;

    /// Does an instant action.
    fn act(&mut self, call: &mut Call) -> Result<(), Failure>;

    /// Starts a lasting word. If that succeeds, [`carry_on`](Self::carry_on) follows at once.
    fn start(&mut self, call: &mut Call) -> Result<Ticket, Failure>;

    /// Gives a lasting word its tick, with its `live` arguments read afresh. Not called while its tree is frozen.
    fn carry_on(&mut self, call: &mut Call, ticket: Ticket) -> Result<Progress, Failure>;

    /// Takes a lasting word's effect away. Called exactly once for each start: when it is done, fails or is stopped.
    fn stop(&mut self, call: &mut Call, ticket: Ticket);

    /// Takes the place of [`stop`](Self::stop) for a lasting word that a load or a reload has found no place for.
    fn abandon(&mut self, run: Abandoned) {}

    /// A reload has come to its new program. From here on, ids and handles are that one's: an actor keeps only its
    /// [number](Actor::number).
    fn reloaded(&mut self, program: &Program) {}

    /// An actor has come to be. Its `spawn` word, if it has arguments for one, and its starting values follow.
    fn spawned(&mut self, actor: Actor) {}

    /// An actor has been left and is in no set. It can still be read until it is [`gone`](Self::gone).
    fn left(&mut self, actor: Actor) {}

    /// An actor's handle now equals `none`.
    fn gone(&mut self, actor: Actor) {}

    /// An actor stands still for this tick, by `freeze`.
    fn frozen(&mut self, actor: Actor) {}

    /// Whether the game's bot is to play this actor on this tick.
    fn is_played_by_bot(&self, actor: Actor) -> bool {
        false
    }

    /// Under a skill, on each tick just before the actors run: the time to note what queries must answer a reaction
    /// time from now. `seed` is the same on every tick, and seeds whatever the skill leaves to chance.
    fn remember(&mut self, tick: u64, skill: &Skill, seed: u64) {}

    /// Under a skill, the calls from here to [`bot_ends`](Self::bot_ends) are a bot's. The game shows it the tick
    /// `seen`, and so should queries, but for its actor's own pose and the level. It may name actors that are gone.
    fn bot_begins(&mut self, actor: Actor, seen: u64) {}

    /// That bot has had its turn.
    fn bot_ends(&mut self, actor: Actor) {}

    /// A query that called [`Call::use_up_if_it_starts_a_node`] with this token has started a node.
    fn used_up(&mut self, actor: Actor, token: u64) {}
}

/// A vocabulary's own name for one run of a lasting word.
pub type Ticket = NonZeroU64;

/// A run of a lasting word, by name, since the program may no longer have the word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Abandoned<'a> {
    /// The word.
    pub word: &'a str,
    /// Who declared it.
    pub origin: Origin,
    /// The actor that called it; `None` for a scenario.
    pub caller: Option<Actor>,
    /// What its start gave.
    pub ticket: Ticket,
}

/// How far a lasting word has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It fills this tick.
    Running,
    /// It has ended, and what follows it starts on this tick.
    Done,
}

/// Why a word failed, in a designer's words. A fault shows it after the word's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Failure(Cow<'static, str>);

impl From<&'static str> for Failure {
    fn from(reason: &'static str) -> Self {
        Self(reason.into())
    }
}

impl From<String> for Failure {
    fn from(reason: String) -> Self {
        Self(reason.into())
    }
}

/// One call of a word.
pub struct Call<'a> {
    /// The game that calls.
    pub stage: Stage<'a>,
    pub(crate) id: WordId,
    pub(crate) origin: CallId,
    pub(crate) word: &'a Word,
    pub(crate) caller: Option<Actor>,
    pub(crate) is_in_tree: bool,
    pub(crate) arguments: &'a [Cell],
    pub(crate) drafts: &'a Drafts,
    pub(crate) stream: &'a mut Stream,
    pub(crate) tokens: &'a mut Vec<u64>,
}

impl Call<'_> {
    /// Which word is called.
    pub fn word(&self) -> WordId {
        self.id
    }

    /// Which of the program's calls this is.
    pub fn origin(&self) -> CallId {
        self.origin
    }

    /// The actor that calls; `None` for a scenario or a test.
    pub fn caller(&self) -> Option<Actor> {
        self.caller
    }

    /// Whether the call comes from an actor's tree or bot, and so after that actor's own tracks have run on this tick.
    pub fn is_in_tree(&self) -> bool {
        self.is_in_tree
    }

    /// The argument at this position in the word's declaration. A text with `{…}` is kept for the rest of the game,
    /// so read one that is only shown with [`text`](Self::text).
    ///
    /// # Panics
    ///
    /// If the word has no such argument.
    pub fn argument(&mut self, position: usize) -> Value {
        let argument = &self.word.arguments[position];
        let cells = &self.arguments[argument.offset..];
        match self.drafts.get(argument.ty, cells[0]) {
            Some(draft) => Value::Text(self.stage.keep_text(draft)),
            None => self.stage.read(argument.ty, cells),
        }
    }

    /// The argument at this position, which is a `text`.
    ///
    /// # Panics
    ///
    /// If the word has no such argument.
    pub fn text(&self, position: usize) -> &str {
        let argument = &self.word.arguments[position];
        let cell = self.arguments[argument.offset];
        self.drafts.get(argument.ty, cell).unwrap_or_else(|| self.stage.text(Text(cell.0 as u32)))
    }

    /// Draws from the caller's stream: from 0 up to but not including 1.
    pub fn random(&mut self) -> f64 {
        self.stream.uniform()
    }

    /// If this query's answer helps to start a node, or to reach a `goto`, [`Vocabulary::used_up`] gets the token.
    pub fn use_up_if_it_starts_a_node(&mut self, token: u64) {
        if !self.tokens.contains(&token) {
            self.tokens.push(token);
        }
    }
}

/// The vocabulary of a host that supplies no words: a query gives its type's default, a set is empty, an action does
/// nothing, and a lasting word lasts until it is stopped.
#[derive(Clone, Copy, Debug, Default)]
pub struct StandIns;

impl Vocabulary for StandIns {
    fn ask(&mut self, call: &mut Call) -> Result<Value, Failure> {
        use fighttree_program::WordKind::{Field, Query};
        match call.word.kind {
            Query(ty) | Field(ty) => Ok(Value::default_of(ty)),
            _ => Err("it gives no value".into()),
        }
    }

    fn gather(&mut self, _: &mut Call, _: &mut Vec<Value>) -> Result<(), Failure> {
        Ok(())
    }

    fn act(&mut self, _: &mut Call) -> Result<(), Failure> {
        Ok(())
    }

    fn start(&mut self, _: &mut Call) -> Result<Ticket, Failure> {
        Ok(Ticket::MIN)
    }

    fn carry_on(&mut self, _: &mut Call, _: Ticket) -> Result<Progress, Failure> {
        Ok(Progress::Running)
    }

    fn stop(&mut self, _: &mut Call, _: Ticket) {}
}
