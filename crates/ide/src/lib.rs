//! What an editor knows of a game's text, and the edits that it makes. There is no protocol here, and no file.
//!
//! A [`Workspace`] holds the texts as they are at one moment, errors and all. Each declaration and track in it has an
//! id, which its [outline](Workspace::outline) lists. An [`Edit`] names what it changes by id, and gives the new texts.
//!
//! ```
//! use fighttree_ide::{Edit, File, Input, Value, Workspace};
//!
//! let text = "actor Guard {\n  param patience = 250ms in 0s..2s // Tuned.\n}\n";
//! let files = vec![File { name: "guard.fight".into(), text: text.into() }];
//! let workspace = Workspace::new(Input { files, ..Input::default() });
//!
//! let id = workspace.param("Guard.patience").ok_or("no such param")?.into();
//! let edited = workspace.edit(&Edit::SetValue { id, value: Value::Number(0.4) })?;
//! assert_eq!(edited.files[0].text, text.replace("250ms", "400ms"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod colours;
mod completion;
mod details;
mod edit;
mod events;
mod forms;
mod hover;
mod keywords;
mod navigation;
mod outline;
mod palette;
mod scope;
mod signature;
mod text;
mod words;
mod workspace;

pub use colours::{Colour, Coloured};
pub use completion::{Completion, Completions};
pub use details::{Details, Edge, Term, Track, TriggerKind};
pub use edit::{Clause, Condition, Edit, Edited, New, Refusal, Spot, Trigger, Value};
pub use events::{EventUse, EventUses};
pub use fighttree_compiler::{File, Input, Lua};
pub use fighttree_syntax::format;
pub use forms::{Form, Written};
pub use hover::Hover;
pub use navigation::Mention;
pub use outline::{Entry, Header, Variable};
pub use palette::Palette;
pub use signature::Signature;
pub use words::{Parameter, Word, WordKind};
pub use workspace::{Kind, Place, Workspace};
