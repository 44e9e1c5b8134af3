//! The standard vocabulary: bodies, senses, paths, drives, input, combat and cues, over any [`Host`].
//!
//! The compiler is given the words as a [`library`]. A [`Kit`] supplies them to one running game, and keeps all their
//! state as plain data. The host answers ray casts, moves bodies and shows [`Cue`]s. A tick is
//! [`Kit::begin_tick`], the runtime's tick with [`Kit::words`], and then [`Kit::move_world`].

mod body;
mod cue;
mod error;
mod events;
mod host;
mod incident;
mod input;
mod kit;
mod layout;
mod lining;
mod objects;
mod save;
mod skill;
mod soundness;
mod space;
mod state;
mod table;
mod vocabulary;
mod words;
mod world;

pub use body::{Body, Build, Motion, Pose};
pub use cue::{Cue, Lasting, Look, Moment, Shape, View};
pub use error::Error;
pub use host::{Bump, Hit, Host};
pub use incident::Incident;
pub use input::Seat;
pub use kit::{Kit, Snapshot};
pub use layout::{Layout, LevelSettings};
pub use lining::{Block, Lining};
pub use save::Save;
pub use state::Outcome;
pub use vocabulary::Words;
pub use words::library;
pub use world::Shot;
