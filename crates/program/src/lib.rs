//! A compiled fight-tree program, as plain data: all that the compiler and the runtime share.
//!
//! The shape of a game (its [`Branch`]es and [`Track`]s) is kept as tables. Its expressions and actions are [`Op`]s
//! over a file of [`Cell`]s. No name is looked up while it runs; names are kept for people and for hosts.

mod branch;
mod cell;
mod code;
mod file;
mod ids;
pub mod math;
mod outline;
mod program;
mod script;
mod term;
mod types;
mod verify;

pub use branch::{
    Branch, BranchKind, Computed, Condition, Listener, Opportunity, Order, Record, Request, Span, Timing, Track,
    Trigger, Variable, Window,
};
pub use cell::{Cell, Region, Slot};
pub use code::{Audience, Kept, Op, Piece, Probe, Reason, Rescue, Spawn, WordCall};
pub use ids::{
    ActorTypeId, BotId, BranchId, CallId, EnumId, EventId, HeldId, InputId, KeptId, Pc, ProbeId, ScriptId, SiteId,
    SpawnId, TemplateId, TestId, TextId, WordId,
};
pub use index_vec::IndexVec;
pub use outline::{Effect, Held, HeldKind, Mark, Outline, Step};
pub use program::{
    ActorType, Enum, Event, Field, Input, Origin, Program, Setting, Site, Test, TestLevel, Word, WordKind,
};
pub use script::{Binding, Port, Role, Script, Thunk, ThunkParameter};
pub use term::{Clause, Comparison, Form, Term};
pub use types::{Literal, Type, Unit};
pub use verify::Flaw;
