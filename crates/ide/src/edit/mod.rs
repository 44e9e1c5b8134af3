//! Structural edits. Each is the smallest change of the text, and keeps its comments and layout.

mod adding;
mod calls;
mod draft;
mod headers;
mod layout;
mod moving;
mod paths;
mod renaming;
mod values;

use std::collections::BTreeMap;

use fighttree_compiler::File;
use fighttree_syntax::SyntaxNode;
use serde::Deserialize;
use ts_rs::TS;

pub(crate) use self::values::message;
use crate::Workspace;

/// One change to a game. Items go by their ids in the [outline](Workspace::outline).
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "op", rename_all = "snake_case")]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Edit {
    /// Adds an item.
    Add { to: Spot, item: New },
    /// Renames a declaration, and every use of it.
    Rename { id: String, name: String },
    /// Moves an item among its neighbours, or a bank or a node into another branch. Paths are mended.
    Move { id: String, to: Spot },
    /// Copies an item, under a free name. Without `to`, the copy comes next to it.
    Copy { id: String, to: Option<Spot> },
    /// Deletes an item with its comments, and each `opportunity`, `then` and `else` that leads into it.
    Delete { id: String },
    /// Replaces an item's `///` comment.
    SetDoc { id: String, doc: String },
    /// Sets or clears a clause of a header. The value of one that is a keyword alone is not read.
    SetClause { id: String, clause: Clause, value: Option<Value> },
    /// Replaces or removes one of the terms that `and` joins in a condition, or past the last adds one.
    SetTerm { id: String, of: Condition, index: usize, value: Option<Value> },
    /// Sets the value of a `var`, a `param` or a `let`.
    SetValue { id: String, value: Value },
    /// Sets or clears a param's limits.
    SetRange { id: String, range: Option<(Value, Value)> },
    /// Sets a track's window. Without either end it has none.
    SetWindow { id: String, start: Option<Value>, end: Option<Value> },
    /// Sets or clears a track's trigger.
    SetTrigger { id: String, trigger: Option<Trigger> },
    /// Replaces a track's action.
    SetAction { id: String, action: Value },
    /// Sets or clears an argument of a track's action or of a `use`, or with `term` of that term of a condition.
    SetArgument { id: String, term: Option<(Condition, usize)>, name: String, value: Option<Value> },
}

/// Where an item goes.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Spot {
    /// Just before the item of this id.
    Before(String),
    /// Just after it.
    After(String),
    /// In it, after the others of its sort.
    Inside(String),
    /// At the top level of the file of this name, after the others of its sort.
    File(String),
}

/// An item to add.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "NewItem")]
#[allow(missing_docs, reason = "each is named for its keyword")]
pub enum New {
    Actor {
        name: String,
    },
    Scenario {
        name: String,
    },
    Bot {
        name: String,
        actor: String,
    },
    Part {
        name: String,
    },
    Ai {
        name: String,
    },
    Motion {
        name: String,
    },
    Bank {
        name: String,
    },
    /// With `on`, in a scenario, it is a mission.
    Node {
        name: String,
        on: Option<String>,
    },
    Event {
        name: String,
    },
    Input {
        name: String,
        is_stick: bool,
    },
    Var {
        name: String,
        value: Value,
    },
    Param {
        name: String,
        value: Value,
        range: Option<(Value, Value)>,
    },
    Let {
        name: String,
        value: Value,
    },
    /// A track, or with a part's word a `use`. The window is in ticks.
    Track {
        action: Value,
        start: Option<u32>,
        end: Option<u32>,
    },
}

/// A clause of a header, in the order that they are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each is named for its keyword")]
pub enum Clause {
    Base,
    For,
    Interrupts,
    Reactive,
    Best,
    Random,
    On,
    When,
    While,
    Weight,
    Then,
    Else,
}

/// One of the two conditions of a branch or a trigger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each is named for its keyword")]
pub enum Condition {
    When,
    While,
}

/// A track's trigger.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each is named for its keywords")]
pub enum Trigger {
    EveryTick,
    Every(Value),
    When(Value),
    While(Value),
    /// A condition that the track has is kept.
    On(String),
    Exit,
}

/// Something to write. Whatever a user typed is quoted, or refused unless it is just what its place takes.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "EditValue")]
pub enum Value {
    /// In the language: one expression, action, path or name.
    Code(String),
    /// A text that says exactly this.
    Text(String),
    /// A text in which `{…}` is filled in, where it holds an expression.
    Message(String),
    /// In seconds or degrees. It keeps the unit of the number that it replaces.
    Number(f64),
    /// A time. It keeps the unit of the one that it replaces, where that is exact.
    Ticks(u32),
    /// Lua, without the backticks.
    Lua(String),
    /// A word of the [palette](Workspace::palette).
    Word {
        /// Its key.
        key: String,
        /// By name.
        arguments: BTreeMap<String, Value>,
    },
    /// `left op right`.
    Comparison(Box<Value>, String, Box<Value>),
    /// The opposite of a condition.
    Not(Box<Value>),
}

/// What an [`Edit`] makes of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edited {
    /// The files that change, with their new texts.
    pub files: Vec<File>,
    /// The id that the item now has, unless it is gone.
    pub id: Option<String>,
}

/// Why an [`Edit`] is not made, in a designer's words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

type Outcome<T> = Result<T, Refusal>;

fn refuse<T>(cause: impl Into<String>) -> Outcome<T> {
    Err(Refusal(cause.into()))
}

/// A game after an edit, and the position of the item in it.
type Done = (Workspace, Option<usize>);

impl Workspace {
    /// The texts as an edit would leave them. A file with a syntax error is not edited, as its structure is in doubt.
    pub fn edit(&self, edit: &Edit) -> Result<Edited, Refusal> {
        let (after, id) = self.after(edit)?;
        Ok(Edited { files: after.changed_since(self).cloned().collect(), id })
    }

    /// As [`edit`](Self::edit), with the whole game and all that has been found out about it on the way.
    pub fn after(&self, edit: &Edit) -> Result<(Self, Option<String>), Refusal> {
        let (after, item) = self.apply(edit)?;
        let tidy = |((new, old), parse): ((&File, &File), _)| match new == old {
            true => new.clone(),
            false => File { text: draft::as_tidy(&old.text, &new.text, parse), name: new.name.clone() },
        };
        let files: Vec<_> = after.files().iter().zip(self.files()).zip(&after.parses).map(tidy).collect();
        let id = item.map(|item| after.items[item].id.clone());
        Ok((if files == after.files() { after } else { after.with_files(files) }, id))
    }

    /// The files that edits have changed since an earlier state of this game.
    pub fn changed_since(&self, earlier: &Self) -> impl Iterator<Item = &File> {
        self.files().iter().zip(earlier.files()).filter(|(new, old)| new != old).map(|(new, _)| new)
    }

    fn apply(&self, edit: &Edit) -> Outcome<Done> {
        let (id, draft) = match edit {
            Edit::Add { to, item } => return self.add(to, item),
            Edit::Rename { id, name } => return self.rename(self.editable(id)?, name),
            Edit::Move { id, to } => return self.relocate(self.editable(id)?, to),
            Edit::Copy { id, to } => return self.copy(self.editable(id)?, to.as_ref()),
            Edit::Delete { id } => return Ok((self.delete(self.editable(id)?)?, None)),
            Edit::SetDoc { id, doc } => (id, self.set_doc(self.editable(id)?, doc)),
            Edit::SetClause { id, clause, value } => (id, self.set_clause(self.editable(id)?, *clause, value.as_ref())),
            Edit::SetTerm { id, of, index, value } => {
                (id, self.set_term(self.editable(id)?, *of, *index, value.as_ref()))
            }
            Edit::SetValue { id, value } => (id, self.set_value(self.editable(id)?, value)),
            Edit::SetRange { id, range } => (id, self.set_range(self.editable(id)?, range.as_ref())),
            Edit::SetWindow { id, start, end } => {
                (id, self.set_window(self.editable(id)?, start.as_ref(), end.as_ref()))
            }
            Edit::SetTrigger { id, trigger } => (id, self.set_trigger(self.editable(id)?, trigger.as_ref())),
            Edit::SetAction { id, action } => (id, self.set_action(self.editable(id)?, action)),
            Edit::SetArgument { id, term, name, value } => {
                (id, self.set_argument(self.editable(id)?, *term, name, value.as_ref()))
            }
        };
        let after = draft?.finish()?;
        if !after.items.iter().map(|item| &item.id).eq(self.items.iter().map(|item| &item.id)) {
            return refuse("that would be read as something else there");
        }
        let item = after.find(id);
        Ok((after, item))
    }

    fn editable(&self, id: &str) -> Outcome<usize> {
        let Some(item) = self.find(id) else { return refuse(format!("`{id}` is no longer in the game")) };
        self.require_sound(self.items[item].at.file)?;
        Ok(item)
    }

    fn require_sound(&self, file: usize) -> Outcome<()> {
        match self.parses[file].errors().first() {
            Some(error) => refuse(format!("first mend the text at {}: {error}", self.place(file, error.range.start()))),
            None => Ok(()),
        }
    }

    /// An item as the one sort of item that an edit is for.
    fn item_as<T>(&self, item: usize, cast: fn(SyntaxNode) -> Option<T>, what: &str) -> Outcome<T> {
        cast(self.syntax(item)).map_or_else(|| refuse(format!("`{}` is not {what}", self.items[item].id)), Ok)
    }
}
