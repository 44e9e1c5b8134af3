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

/// How many steps one run of a script may take. A step is about one instruction of Lua.
pub const STEP_LIMIT: u64 = 1_000_000;
/// How many bytes one run of a script may ask for, those that it is done with included.
pub const MEMORY_LIMIT: usize = 16 << 20;
