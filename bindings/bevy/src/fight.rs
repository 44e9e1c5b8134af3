//! The running game, as a resource.

use std::collections::BTreeMap;

use bevy::prelude::*;
use fighttree::{Actor, Error, Game};

use crate::roster::Roster;
use crate::{FightCue, FightValue};

/// The game, which is there once its [`FightFiles`](crate::FightFiles) have loaded and compiled. Remove it to start
/// afresh, with the [`Fighter`](crate::Fighter)s that there are.
///
/// It is away while it ticks, so a word's system cannot use it.
#[derive(Resource, Debug)]
pub struct Fight {
    pub(crate) game: Game,
    pub(crate) roster: Roster,
    /// The lasting cues as they were last told, by id.
    pub(crate) lasting: BTreeMap<u64, FightCue>,
}

impl Fight {
    /// Reads a variable or param of an actor, or with `None` of the top level, as any type that a [`FightValue`]
    /// converts to.
    pub fn get<T: TryFrom<FightValue>>(&self, of: impl Into<Option<Entity>>, name: &str) -> Result<T, Error> {
        FightValue::of(self.game.get(self.owner(of.into(), name)?, name)?, &self.roster).convert(name)
    }

    /// Writes a variable or param of an actor, or with `None` of the top level.
    pub fn set(
        &mut self,
        of: impl Into<Option<Entity>>,
        name: &str,
        value: impl Into<FightValue>,
    ) -> Result<(), Error> {
        self.game.set(self.owner(of.into(), name)?, name, value.into().value(name, &self.roster)?)
    }

    /// The actor that an entity is.
    pub fn actor(&self, entity: Entity) -> Option<Actor> {
        self.roster.actor(entity)
    }

    /// The entity that an actor is.
    pub fn entity(&self, actor: Actor) -> Option<Entity> {
        self.roster.entity(actor)
    }

    /// For all else that can be read: running nodes, bodies, shots, the outcome and the hash.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// For buttons, sticks and a changed level. Ticking, spawning and restoring through this leave entities behind.
    pub fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    /// Serves the Gym for this game, as [`Game::attach_gym`] does, and gives the address to open. It needs the feature
    /// `attach`.
    #[cfg(feature = "attach")]
    pub fn attach_gym(&mut self, folder: impl AsRef<std::path::Path>) -> Result<String, Error> {
        self.game.attach_gym(folder)
    }

    pub(crate) fn owner(&self, entity: Option<Entity>, name: &str) -> Result<Option<Actor>, Error> {
        entity.map(|entity| self.roster.find(entity, name)).transpose()
    }
}
