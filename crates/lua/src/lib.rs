//! Lua conditions and tracks for fighttree, on Lua 5.4.
//!
//! Give [`check`] to the compiler and [`interpreter`] to the runtime. Each run of a script starts from nothing: it has
//! globals of its own, and the game's `.lua` files are run afresh if it calls on them. So no state hides from a
//! snapshot. `sandbox.lua` is all that a script can reach beyond the game.

mod bridge;
mod budget;
mod interpreter;
mod values;

pub use interpreter::{check, interpreter};
