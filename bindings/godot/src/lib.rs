//! The native half of the Godot add-on: it compiles and runs games, and turns their values into Variants.
//!
//! The nodes that a project uses are GDScript, in `project/addons/fighttree/`, and so is all that touches Godot's scenes
//! and physics. The two classes here are theirs alone.

mod game;
mod host;
mod level;
mod program;
mod reports;
mod roster;
mod value;

/// What was wrong, as a sentence for the user.
type Problem = Box<dyn std::error::Error>;

#[allow(unsafe_code, reason = "Godot finds an extension by an exported C function")]
mod entry {
    use godot::prelude::*;

    struct FightTree;

    // SAFETY: godot-rust asks that scripts neither free an object that Rust is using nor share one between threads. This
    // library keeps nodes by their ids alone, and the add-on calls it only from nodes' own callbacks.
    #[gdextension(entry_symbol = fighttree_init)]
    unsafe impl ExtensionLibrary for FightTree {}
}
