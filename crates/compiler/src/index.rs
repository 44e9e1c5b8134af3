//! What the checker finds out about a text, for an editor.

use std::collections::BTreeSet;

use fighttree_syntax::{Parses, TextRange};

use crate::diagnostic::Diagnostics;
use crate::source::Sources;
use crate::{Diagnostic, Input, Severity, check};

/// The declarations of the language itself, which every game can use.
pub const BUILT_IN: &str = include_str!("builtin.fight");

/// What each name in a game means. Text that is pasted in several places may mean several things.
#[derive(Clone, Debug, Default)]
pub struct Index {
    /// Each use of a name that the game declares, and the name in that declaration. What a derived type declares
    /// again counts as a use of the base's.
    pub references: Vec<(Stretch, Stretch)>,
    /// The declared names that some Lua may use.
    pub named_in_lua: Vec<Stretch>,
    /// The type of each declared variable's name, and of each expression that is no literal or operator.
    pub types: Vec<(Stretch, String)>,
    /// The branches, with parts and bases pasted in. A parent comes before its children.
    pub branches: Vec<IndexedBranch>,
    /// Each path, whether or not it leads anywhere.
    pub paths: Vec<IndexedPath>,
    /// The errors of names and types.
    pub errors: Vec<Diagnostic>,
}

/// A stretch of one of the game's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stretch {
    /// Its position in [`Input::files`].
    pub file: usize,
    /// In bytes.
    pub range: TextRange,
}

/// One branch of the program.
#[derive(Clone, Debug)]
pub struct IndexedBranch {
    /// Its name.
    pub name: String,
    /// Where that is written. The game itself, and the stand-in for the place of an unused part, are written nowhere.
    pub at: Option<Stretch>,
    /// Its position in [`Index::branches`]. Actor types, tests and the game have none.
    pub parent: Option<usize>,
    /// The same for the branches in it.
    pub children: Vec<usize>,
    /// Where a path's first name is looked up after this one's children.
    pub outer: Option<usize>,
}

/// A path such as `Brain.Chase`, in one of the places where its text is pasted.
#[derive(Clone, Debug)]
pub struct IndexedPath {
    /// From its first name to its last.
    pub at: Stretch,
    /// The branch that it starts from, in [`Index::branches`].
    pub from: usize,
    /// The one that it leads to.
    pub to: Option<usize>,
}

/// Checks a game, however broken, and says what its names mean. `known` may have the trees of its texts.
pub fn index(input: &Input, mut known: Parses) -> Index {
    let sources = Sources::parse(input, &mut known);
    let mut diagnostics = Diagnostics::default();
    let mut index = check::index(&sources, input.tick_rate.max(1), &mut diagnostics);
    index.errors = diagnostics.locate(&sources);
    index.errors.retain(|found| found.severity == Severity::Error);

    let key = |stretch: &Stretch| (stretch.file, stretch.range.start(), stretch.range.end());
    let mut seen = BTreeSet::new();
    index.references.retain(|(used, declared)| seen.insert((key(used), key(declared))));
    index
}
