//! Run with `UPDATE_EXPECT=1` to rewrite the expected texts.

mod ast;
mod errors;
mod layout;
mod limits;
mod lines;
mod properties;
mod trees;

/// A program in its proper layout that uses every form.
const TOUR: &str = include_str!("tour.fight");
