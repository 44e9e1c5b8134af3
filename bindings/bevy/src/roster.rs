//! Which entity each actor is.

use std::collections::BTreeMap;

use bevy::ecs::entity::{EntityHashMap, EntityHashSet};
use bevy::prelude::*;
use fighttree::{Actor, Error};

#[derive(Debug, Default)]
pub(crate) struct Roster {
    pub(crate) members: BTreeMap<Actor, Member>,
    actors: EntityHashMap<Actor>,
    /// The entity that is being spawned as an actor.
    pub(crate) joining: Option<Entity>,
    /// Could not be spawned, and are tried again after a reload.
    pub(crate) refused: EntityHashSet,
    /// Spawned by the program, with their types. Their entities are still empty.
    pub(crate) born: Vec<(Actor, String)>,
    /// Despawned, and yet to be forgotten.
    pub(crate) dead: Vec<Actor>,
}

#[derive(Debug)]
pub(crate) struct Member {
    pub(crate) entity: Entity,
    /// Its transform as the game last knew it.
    pub(crate) known: Transform,
    /// The entity is gone or no longer a fighter, and the actor runs out its last tick.
    pub(crate) has_left: bool,
}

impl Roster {
    pub(crate) fn add(&mut self, actor: Actor, entity: Entity, known: Transform) {
        self.members.insert(actor, Member { entity, known, has_left: false });
        self.actors.insert(entity, actor);
    }

    pub(crate) fn remove(&mut self, actor: Actor) -> Option<Member> {
        self.members.remove(&actor).inspect(|member| _ = self.actors.remove(&member.entity))
    }

    pub(crate) fn entity(&self, actor: impl Into<Option<Actor>>) -> Option<Entity> {
        Some(self.members.get(&actor.into()?)?.entity)
    }

    pub(crate) fn actor(&self, entity: Entity) -> Option<Actor> {
        self.actors.get(&entity).copied()
    }

    /// The actor that is needed for `name`.
    pub(crate) fn find(&self, entity: Entity, name: &str) -> Result<Actor, Error> {
        self.actor(entity).ok_or_else(|| Error::WrongValue {
            name: name.into(),
            problem: format!("needs entity {entity} to be an actor, which a `Fighter` is from its first tick on"),
        })
    }
}
