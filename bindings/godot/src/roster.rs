//! Which node each actor is.

use std::collections::BTreeMap;

use fighttree::Actor;
use godot::prelude::*;

use crate::Problem;

/// The `FightActor` of each actor, by id, since a script may free one at any time.
#[derive(Default)]
pub(crate) struct Roster {
    nodes: BTreeMap<Actor, InstanceId>,
    actors: BTreeMap<InstanceId, Actor>,
}

impl Roster {
    pub(crate) fn add(&mut self, actor: Actor, node: InstanceId) {
        self.nodes.insert(actor, node);
        self.actors.insert(node, actor);
    }

    pub(crate) fn remove(&mut self, node: InstanceId) -> Option<Actor> {
        self.actors.remove(&node).inspect(|actor| _ = self.nodes.remove(actor))
    }

    /// `null` for no actor, and for one whose node has gone.
    pub(crate) fn node(&self, actor: impl Into<Option<Actor>>) -> Variant {
        let id = actor.into().and_then(|actor| self.nodes.get(&actor));
        id.and_then(|&id| Gd::<Object>::try_from_instance_id(id).ok()).to_variant()
    }

    pub(crate) fn actor(&self, node: &Variant) -> Result<Actor, Problem> {
        let found = node.try_to::<Gd<Object>>().ok().and_then(|node| self.actors.get(&node.instance_id()));
        found.copied().ok_or_else(|| format!("{node} is not a FightActor in this game").into())
    }

    /// As [`actor`](Self::actor), where `null` stands for none.
    pub(crate) fn optional_actor(&self, node: &Variant) -> Result<Option<Actor>, Problem> {
        (!node.is_nil()).then(|| self.actor(node)).transpose()
    }
}
