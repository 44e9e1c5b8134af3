//! The games in this folder, for `fight new`. The folder is a crate so that they are packaged with the command.

/// A game's folder.
#[derive(Debug)]
pub struct Example {
    /// The folder's name.
    pub name: &'static str,
    /// Each file's path in it, with `/` between folders, and its bytes.
    pub files: &'static [(&'static str, &'static [u8])],
}

/// All of them, in order of name.
pub const EXAMPLES: &[Example] = include!(concat!(env!("OUT_DIR"), "/examples.rs"));
