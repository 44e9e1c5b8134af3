//! Runs a compiled fight-tree program, tick by tick.
//!
//! A [`Runtime`] is a shared [`Program`](fighttree_program::Program) and plain-data state, in which an actor is one row
//! of cells. It knows no world: the game's words go to a [`Vocabulary`].
//!
//! `turn` is the language's tick, trees and tracks; `machine` runs the ops of expressions and actions for it.
//! `batch` takes the turns in which nothing happens off their hands, for many actors at once.

mod actors;
mod agenda;
mod batch;
mod copying;
mod error;
mod hash;
mod limits;
mod lists;
mod machine;
mod mail;
mod observer;
mod perception;
mod published;
mod random;
mod registers;
mod report;
mod rows;
mod runtime;
mod save;
mod show;
mod skill;
mod stage;
mod state;
mod texts;
mod turn;
mod value;
mod vocabulary;

pub use batch::Instructions;
pub use error::Error;
pub use hash::hash_of;
pub use machine::{Interpreter, ScriptRun, ScriptValue};
pub use mail::Sent;
pub use observer::{Attempt, Cause, Decision, Finding, Observer, Reading, Runner, Shown};
pub use random::Stream;
pub use report::Fault;
pub use runtime::{MakeInterpreter, Runtime, Setup};
pub use save::{Datum, Loader, Loss, Save};
pub use skill::Skill;
pub use stage::{Stage, To};
pub use state::{Snapshot, Verdict};
pub use value::{Actor, Place, Text, Value};
pub use vocabulary::{Abandoned, Call, Failure, Progress, StandIns, Ticket, Vocabulary};
