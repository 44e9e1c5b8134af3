//! Fight trees in a Rust program.
//!
//! A [`Program`] is a game's `.fight` files, compiled. A [`Game`] runs one, tick by tick. The engine is its [`Host`]: it
//! supplies the words that the files declare as `extern`, and is lent to each call that runs their code.
//!
//! ```
//! use fighttree::{Call, Compiler, Failure, Game, Host, Setup};
//!
//! let text = r#"
//!     extern query enemy_near() -> bool
//!     extern action shout(what: text)
//!
//!     actor Guard {
//!       ai Brain reactive {
//!         node Alarm when enemy_near { at 0.5s: shout("To arms!") }
//!         node Doze {}
//!       }
//!     }
//! "#;
//!
//! #[derive(Default)]
//! struct Castle {
//!     is_besieged: bool,
//!     heard: Vec<String>,
//! }
//!
//! impl Host for Castle {
//!     fn words(&self) -> Vec<&str> {
//!         vec!["query enemy_near() -> bool", "action shout(what: text)"]
//!     }
//!
//!     fn query(&mut self, call: &mut Call) -> Result<(), Failure> {
//!         call.answer(self.is_besieged)
//!     }
//!
//!     fn action(&mut self, call: &mut Call) -> Result<(), Failure> {
//!         self.heard.push(call.argument::<&str>(0)?.to_owned());
//!         Ok(())
//!     }
//! }
//!
//! let program = Compiler::new().file("guard.fight", text).compile()?;
//! let mut castle = Castle::default();
//! let mut game = Game::new(&program, &Setup::new(), &mut castle)?;
//! let guard = game.spawn("Guard", &[], &mut castle)?;
//!
//! game.tick(&mut castle)?;
//! assert!(game.nodes(guard)?.eq(["Brain.Doze"]));
//!
//! castle.is_besieged = true;
//! for _ in 0..60 {
//!     game.tick(&mut castle)?;
//! }
//! assert_eq!(castle.heard, ["To arms!"]);
//! # Ok::<(), fighttree::Error>(())
//! ```
//!
//! # Features
//!
//! None is on by default. Without any, a game loads what `fight build` wrote with [`Program::from_bytes`], and links no
//! parser, Lua, geometry or physics.
//!
//! | Feature | Adds |
//! | --- | --- |
//! | `compiler` | `Compiler`, to make a program of text |
//! | `lua` | Lua conditions and tracks |
//! | `kit` | The standard vocabulary (bodies, senses, paths, combat and cues) over the host's bodies and ray casts |
//! | `sandbox` | `kit`, and physics of its own for a host that has none |
//! | `import` | `kit`, and reading level files |
//! | `attach` | `Game::attach_gym`, which serves the editor from the game. It links everything: do not ship it |

mod call;
#[cfg(feature = "compiler")]
mod compiler;
mod declarations;
mod error;
mod externs;
mod game;
mod host;
mod program;
mod reports;
mod setup;
#[cfg(feature = "kit")]
mod standard;
mod value;
mod world;

pub use call::Call;
#[cfg(feature = "compiler")]
pub use compiler::Compiler;
pub use declarations::{Type, Variable, Word, WordKind};
pub use error::{Diagnostic, Error};
pub use fighttree_runtime::{Failure, Progress};
pub use game::{Game, Snapshot};
pub use host::{Host, Run};
pub use program::Program;
pub use reports::{Event, Fault, Log};
pub use setup::Setup;
#[cfg(feature = "kit")]
pub use standard::{Body, Bump, Cue, Hit, Level, LevelBuilder, Motion, Outcome, RootMotion, Shot};
pub use value::{Actor, To, Value};
