//! Fight trees in a Rust program: compile `.fight` text, and run it tick by tick with words of your own.
//!
//! ```
//! use fighttree::{File, Input, Runtime, Setup, StandIns, compile};
//!
//! let text = r#"
//!     actor Bomb { at 0.5s: log("{self} goes off") }
//!     scenario Raid { spawn Bomb }
//! "#;
//! let files = vec![File { name: "raid.fight".into(), text: text.into() }];
//! let program = compile(&Input { files, ..Input::default() }).program.expect("it has no errors");
//!
//! let mut game = Runtime::new(program.into(), &Setup::default(), &mut StandIns)?;
//! while game.logs().next().is_none() {
//!     game.tick(&mut StandIns);
//! }
//! assert_eq!(game.logs().collect::<Vec<_>>(), ["Bomb#1 goes off"]);
//! assert_eq!(game.ticks(), 32);
//! # Ok::<(), fighttree::Error>(())
//! ```
//!
//! A game's `extern` words are supplied by a [`Vocabulary`]. The features `compiler` and `lua` are on by default.
//!
//! A game that ships needs no compiler: it loads what `fight build` wrote with [`Program::from_bytes`].

pub use fighttree_archive::Error as FileError;
#[cfg(feature = "compiler")]
pub use fighttree_compiler::{Compiled, Diagnostic, File, Input, Lua, Severity, compile, settings};
#[cfg(feature = "lua")]
pub use fighttree_lua::{check as check_lua, interpreter as lua_interpreter};
pub use fighttree_program::{Clause, Origin, Program};
pub use fighttree_runtime::{
    Abandoned, Actor, Attempt, Call, Cause, Decision, Error, Failure, Fault, Finding, Loss, Observer, Place, Progress,
    Reading, Runner, Runtime, Save, Setup, Shown, Skill, Snapshot, Stage, StandIns, Text, Ticket, To, Value, Verdict,
    Vocabulary,
};
