//! What a page asks of the game's files, and is told.
//!
//! A text goes to and from a page with LF for its line ends, and an offset in one counts UTF-16 units.

use fighttree_ide::{Completion, Details, Edit, Entry, EventUses, Palette, Place};
use fighttree_project::{ConfigEdit, ConfigPoint};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::protocol;

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Request {
    /// Makes some edits as one step. It is refused if another has changed one of its files since the revision `seen`.
    Change {
        seen: u64,
        step: StepName,
        edits: Vec<Edit>,
        config: Vec<ConfigEdit>,
    },
    /// Replaces a file's text, if the file is still at `version`. With version 0 it makes the file.
    Write {
        file: String,
        version: u64,
        step: StepName,
        text: String,
    },
    Undo {
        seen: u64,
    },
    Redo {
        seen: u64,
    },
    Outline,
    Inspect {
        id: String,
    },
    Events,
    Text {
        file: String,
    },
    Complete {
        file: String,
        text: String,
        offset: usize,
    },
    Hover {
        file: String,
        text: String,
        offset: usize,
    },
}

/// What a step of the history is.
#[derive(Clone, Deserialize, TS)]
pub(crate) struct StepName {
    /// Such as `Rename Jab`.
    pub(super) label: String,
    /// Steps in a row that one tab gives the same gesture, such as a drag, are undone as one.
    pub(super) gesture: Option<u64>,
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Answer {
    /// The id of the first edit's item. By now the files are on the disk, and the game has them.
    Change {
        id: Option<String>,
    },
    /// There is no version if the file has changed meanwhile, and so nothing was written.
    Write {
        version: Option<u64>,
    },
    Outline {
        entries: Vec<Entry>,
    },
    Inspect {
        details: Option<Box<Details>>,
        palette: Palette,
    },
    Events {
        events: Vec<EventUses>,
    },
    /// A file that is not there is empty, at version 0.
    Text {
        text: String,
        version: u64,
    },
    Complete {
        from: usize,
        items: Vec<Completion>,
    },
    Hover {
        hover: Option<Hover>,
    },
}

#[derive(Serialize, TS)]
pub(crate) struct Hover {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) signature: String,
    pub(super) doc: String,
    pub(super) declared: Option<Place>,
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Update {
    Files { files: Files },
}

impl protocol::Update for Update {
    const FEATURE: &str = "edit";
}

/// The game's texts, in short. The page asks for what it shows of them.
#[derive(Serialize, TS)]
pub(crate) struct Files {
    /// Goes up with each change to any of them.
    pub(super) revision: u64,
    /// The revision in which each last changed, by its path within the game's folder.
    pub(super) versions: std::collections::BTreeMap<String, u64>,
    /// The labels of the steps that can be undone and redone.
    pub(super) undo: Option<String>,
    pub(super) redo: Option<String>,
    pub(super) points: Vec<ConfigPoint>,
}
