//! Plays a game in the page that `fight export` makes.
//!
//! The page owns the clock and the keys. It asks a `Player` for ticks, and is given what the Gym's view draws. A game
//! comes as a recording with no ticks in it, and leaves as one with all that have been played.
//!
//! `cargo xtask wasm` builds this crate to WebAssembly, with the two functions of [`module`] for its exports.

mod messages;
pub mod module;
mod player;

pub use messages::{Answer, Request, Shown};
