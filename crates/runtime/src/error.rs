//! What a host can get wrong.

use crate::{Value, limits};

/// A request that a running game refused. The game is as it was before.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it")]
pub enum Error {
    #[error("the program has no such {0}")]
    NotInProgram(&'static str),
    #[error("`{owner}` has no variable or param `{name}`")]
    NoVariable { owner: String, name: String },
    #[error("`{name}` cannot hold {value:?}")]
    WrongType { name: String, value: Value },
    #[error("`{name}` cannot hold an infinite or NaN number")]
    NotFinite { name: String },
    #[error("`{event}` has {wanted} fields, and each must be given")]
    FieldCount { event: String, wanted: usize },
    #[error("the actor is gone")]
    Gone,
    #[error("too many actors: {} can exist at once, in {} MB", limits::ACTORS, limits::ACTOR_BYTES >> 20)]
    TooManyActors,
    #[error("more than {} events in one tick", limits::EVENTS)]
    TooManyEvents,
    #[error("the program uses Lua, and the game was given no interpreter for it")]
    NoInterpreter,
    #[error("Lua could not start: {0}")]
    Interpreter(String),
    #[error("the snapshot is of another program")]
    ForeignSnapshot,
    #[error("a game that runs a test cannot be saved, loaded or reloaded")]
    InTest,
    #[error("the save is malformed: {0}")]
    BadSave(&'static str),
}
