//! What a game says, and is told, as messages.

use bevy::prelude::*;

use crate::{Fields, FightValue};

/// Write this to send an event, which arrives on the next tick. A word's system may. Each of the event's fields must be
/// given, and it is dropped if no game is running.
#[derive(Message, Clone, Debug)]
#[must_use]
pub struct SendFightEvent {
    pub(crate) name: String,
    pub(crate) fields: Fields,
    pub(crate) sender: Option<Entity>,
    pub(crate) receiver: Option<Entity>,
}

impl SendFightEvent {
    /// For every actor, and from none.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), fields: Fields::default(), sender: None, receiver: None }
    }

    /// Gives a field.
    pub fn with(mut self, field: &str, value: impl Into<FightValue>) -> Self {
        self.fields.set(field, value.into());
        self
    }

    /// For this actor alone.
    pub fn to(self, receiver: Entity) -> Self {
        Self { receiver: Some(receiver), ..self }
    }

    /// From this actor.
    pub fn by(self, sender: Entity) -> Self {
        Self { sender: Some(sender), ..self }
    }
}

/// An event that the program has sent.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FightEvent {
    /// As declared.
    pub name: String,
    /// Likewise.
    pub fields: Fields,
    /// `None` from a scenario.
    pub sender: Option<Entity>,
    /// `None` unless it is for one actor.
    pub receiver: Option<Entity>,
}

/// Something to show. [`fighttree::Cue`] lists the names and their fields.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FightCue {
    /// The word that gave it.
    pub name: &'static str,
    /// As they now are.
    pub fields: Fields,
    /// Who gave it; `None` for a scenario.
    pub entity: Option<Entity>,
    /// For a lasting cue, a number that no other has had in this game; otherwise 0.
    pub id: u64,
    /// What has become of it.
    pub phase: CuePhase,
}

/// What has become of a [`FightCue`]. Those of one tick come with all the ends first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CuePhase {
    /// It does not last.
    Once,
    /// Its word has started.
    Started,
    /// One of its fields is not what it was.
    Changed,
    /// Its word has stopped.
    Ended,
}

/// What one `log` printed. It is also logged.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FightLog {
    /// With its `{…}` filled in.
    pub text: String,
    /// `None` for a scenario.
    pub entity: Option<Entity>,
}

/// The files have an error, an entity or an event was refused, or a tree has had a fault. It names the place and the
/// cause, and is also logged as an error. A game that is running plays on.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub struct FightProblem(pub String);

/// Changed files have been taken up.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FightReloaded {
    /// A sentence for each thing that could not be kept.
    pub lost: Vec<String>,
}

pub(crate) fn report(world: &mut World, problem: impl ToString) {
    let problem = problem.to_string();
    tracing::error!("{problem}");
    world.write_message(FightProblem(problem));
}
