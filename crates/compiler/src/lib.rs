//! Checks fight-tree text and compiles it to a [`Program`].
//!
//! `check` resolves names and types into the typed tree of `ir`, with parts, formulas and named actions pasted in
//! where they are used. `lint` looks there for what is legal but cannot be meant, and `lower` lays it out in cells and
//! ops. The compiler knows no world: the standard vocabulary reaches it as a library of `extern` declarations.
//!
//! ```
//! use fighttree_compiler::{File, Input, compile};
//!
//! let file = File { name: "bomb.fight".into(), text: "actor Bomb { wait(3) }".into() };
//! let compiled = compile(&Input { files: vec![file], ..Input::default() });
//! assert!(compiled.program.is_none());
//! assert_eq!(compiled.diagnostics[0].location.to_string(), "bomb.fight:1:19");
//! ```

mod check;
mod diagnostic;
mod index;
mod ir;
mod limits;
mod lint;
mod lower;
mod scripts;
mod settings;
mod source;

use fighttree_program::Program;
use fighttree_syntax::Parses;

use crate::diagnostic::Diagnostics;
pub use crate::diagnostic::{Diagnostic, Location, Note, Severity, closest};
pub use crate::index::{BUILT_IN, Index, IndexedBranch, IndexedPath, Stretch, index};
pub use crate::limits::first_too_much;
pub use crate::lint::LevelNames;
pub use crate::scripts::Lua;
pub use crate::settings::{SettingError, settings};
pub use crate::source::File;
use crate::source::Sources;

/// What to compile.
#[derive(Clone, Debug)]
pub struct Input {
    /// The game's `.fight` files, in order of relative path.
    pub files: Vec<File>,
    /// Declarations that the game may use, and may hide with its own.
    pub libraries: Vec<File>,
    /// Without this, Lua in the game is an error.
    pub lua: Option<Lua>,
    /// Ticks a second; above 0.
    pub tick_rate: u32,
    /// What the game's levels have. If that is unknown, no name is warned of.
    pub level: Option<LevelNames>,
}

impl Default for Input {
    fn default() -> Self {
        Self { files: Vec::new(), libraries: Vec::new(), lua: None, tick_rate: 60, level: None }
    }
}

/// What came of compiling.
#[derive(Clone, Debug)]
pub struct Compiled {
    /// The program, unless there are errors.
    pub program: Option<Program>,
    /// Errors and warnings, in the order of their places.
    pub diagnostics: Vec<Diagnostic>,
}

/// Checks a game, and compiles it if it has no errors.
pub fn compile(input: &Input) -> Compiled {
    recompile(input, &mut Parses::default())
}

/// The same, and sooner if `known` has the trees of much the same texts. It has those of these afterwards.
pub fn recompile(input: &Input, known: &mut Parses) -> Compiled {
    if let Some(refusal) = limits::refusal(input) {
        return Compiled { program: None, diagnostics: vec![refusal] };
    }
    let sources = Sources::parse(input, known);
    let mut diagnostics = Diagnostics::default();
    let game = check::check(&sources, input.tick_rate.max(1), &mut diagnostics);
    scripts::check_syntax(&sources, input.lua.as_ref(), &mut diagnostics);
    diagnostics.add_syntax_errors(&sources);
    if !diagnostics.has_errors() {
        lint::lint(&game, &sources, input.level.as_ref(), &mut diagnostics);
    }
    let program = (!diagnostics.has_errors()).then(|| lower::lower(&game, &sources, &mut diagnostics));
    let program = program.filter(|_| !diagnostics.has_errors());
    debug_assert_eq!(program.as_ref().and_then(|program| program.verify().err()), None);
    Compiled { program, diagnostics: diagnostics.locate(&sources) }
}
