//! The built-in host: a whole game that runs without an engine, and the same on every platform.
//!
//! A [`Scene`] is a level made ready, once; any number of [`Game`]s share it. The sandbox reads no files.
//!
//! Its physics remembers nothing from one tick to the next, so a [`Snapshot`] is only the trees' and the vocabulary's
//! plain data. Upright and flying bodies slide along the level by Rapier's geometric queries. Rapier's solver is
//! stepped only while something tumbles.

mod game;
mod host;
mod jostle;
mod profile;
mod scene;
mod slide;
mod solids;
mod stand_ins;
mod tumble;

pub use game::{Game, Save, Snapshot};
pub use host::Sandbox;
pub use profile::Profile;
pub use scene::Scene;
