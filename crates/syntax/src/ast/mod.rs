//! The typed view of a tree.
//!
//! Each type's comment gives its form, in which the lower-case names are its accessors. A part that the form requires
//! is `None` only in a file with syntax errors. Every type has `range()`, which leaves out the spaces and comments
//! around it, `syntax()` and `cast()`.

#[macro_use]
mod define;
mod actions;
mod exprs;
mod find;
mod items;

pub use actions::*;
pub(crate) use define::Spelling;
pub use exprs::*;
pub use items::*;
