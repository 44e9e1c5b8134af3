//! A game as its folder holds it: `.fight` files, `fight.toml` and levels.
//!
//! [`Project::open`] reads and compiles one. The [`Project`] then starts any number of games and runs the game's tests.
//! Whatever is wrong comes back as a [`Problem`]; nothing is printed.
//!
//! ```
//! use fighttree_project::{Choices, Project};
//!
//! let folder = tempfile::tempdir()?;
//! std::fs::write(folder.path().join("main.fight"), "scenario Greeting { log(\"hello\") }")?;
//!
//! let project = Project::open(folder.path(), None).project.ok_or("the game has errors")?;
//! let mut game = project.start(&project.setup(&Choices::default())?)?;
//! game.tick()?;
//! assert!(game.runtime().logs().eq(["hello"]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod building;
mod choices;
mod compiling;
mod config;
mod draft;
mod folder;
mod levels;
mod lua;
mod names;
mod params;
mod playing;
mod problem;
mod project;
mod sending;
mod spelling;
mod store;
mod survey;
mod testing;
mod tidy;
mod writing;

pub use choices::Choices;
pub use compiling::compile_for_host;
pub use config::{Binding, Camera, ConfigEdit, ConfigPoint, Figure, Goal, Keys, PointId, Scenery};
pub use draft::{Draft, Unsaved, game_of};
pub use folder::game_files;
pub use levels::ReadyLevel;
pub use params::{Override, Param};
pub use playing::{read_save, write_save};
pub use problem::{Note, Place, Problem};
pub use project::{Opened, Project, TIME_LIMIT};
pub use spelling::hint;
pub use store::Package;
pub use survey::Survey;
pub use testing::{TestFailure, TestResult};
pub use tidy::{Untidy, untidy_files};
pub use writing::{check_writable, read_whole, write_new_folder, write_whole};
