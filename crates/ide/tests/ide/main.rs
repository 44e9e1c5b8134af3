//! What an editor is told of texts, and what its edits make of them.

mod examples;
mod forms;
mod names;
mod reading;
mod structure;
mod support;
mod typing;
