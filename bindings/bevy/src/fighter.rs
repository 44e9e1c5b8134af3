//! Entities as actors: how each comes to be the other, and goes.

use std::mem::take;

use bevy::prelude::*;
use fighttree::{Body, Error};

use crate::host::with_host;
use crate::value::{point, vec3};
use crate::{Fields, Fight, FightValue, messages};

/// Makes its entity an actor, from the next tick on. An actor that the program spawns gets an entity with one too.
///
/// The `Transform` is the actor's pose in the world: its origin is at the feet, and it faces -z. The standard vocabulary
/// moves it, and learns of it when anything else does.
///
/// Despawning the entity, or removing this, despawns the actor. The word `despawn` despawns the entity.
#[derive(Component, Clone, Debug)]
#[component(immutable)]
#[require(Transform)]
#[must_use]
pub struct Fighter {
    actor_type: String,
    given: Fields,
}

impl Fighter {
    /// One of the `actor` with this name.
    pub fn new(actor_type: impl Into<String>) -> Self {
        Self { actor_type: actor_type.into(), given: Fields::default() }
    }

    /// Replaces the starting value of a variable or a param.
    pub fn with(mut self, name: &str, value: impl Into<FightValue>) -> Self {
        self.given.set(name, value.into());
        self
    }

    /// The name of its type.
    pub fn actor_type(&self) -> &str {
        &self.actor_type
    }
}

/// Despawns the actors whose entities have left, and spawns one for each new fighter.
pub(crate) fn admit(world: &mut World, fighters: &mut QueryState<(Entity, &Fighter, &Transform)>) {
    world.try_resource_scope(|world, fight: Mut<Fight>| {
        let fight = fight.into_inner();
        for (&actor, member) in &mut fight.roster.members {
            if !member.has_left && world.get::<Fighter>(member.entity).is_none() {
                member.has_left = true;
                _ = fight.game.despawn(actor);
            }
        }
        fight.roster.refused.retain(|&entity| world.get::<Fighter>(entity).is_some());

        let is_new = |entity| fight.roster.actor(entity).is_none() && !fight.roster.refused.contains(&entity);
        let new = fighters.iter(world).filter(|&(entity, ..)| is_new(entity));
        let mut new: Vec<_> = new.map(|(entity, fighter, transform)| (entity, fighter.clone(), *transform)).collect();
        new.sort_by_key(|(entity, ..)| entity.index_u32());
        // One that is given another must wait for that.
        loop {
            let waiting = new.len();
            new.retain(|newcomer| join(world, fight, newcomer).is_err());
            if new.len() == waiting {
                break;
            }
        }
        for newcomer @ (entity, fighter, _) in &new {
            if let Err(error) = join(world, fight, newcomer) {
                fight.roster.refused.insert(*entity);
                messages::report(world, format!("entity {entity} cannot be a `{}`: {error}", fighter.actor_type));
            }
        }
    });
}

fn join(world: &mut World, fight: &mut Fight, newcomer: &(Entity, Fighter, Transform)) -> Result<(), Error> {
    let (Fight { game, roster, .. }, (entity, fighter, transform)) = (fight, newcomer);
    if !transform.is_finite() {
        return Err(Error::WrongValue { name: "Transform".into(), problem: "is not finite".into() });
    }
    let (position, facing) = pose(transform);
    let variables = game.program().variables(Some(&fighter.actor_type))?;
    let pose = [("at", position.into()), ("facing", facing.into())].into_iter();
    let pose = pose.filter(|(name, _)| variables.iter().all(|own| own.name != *name));
    let given: Vec<_> = pose.chain(fighter.given.values(roster)?).collect();

    roster.joining = Some(*entity);
    let actor = with_host(world, roster, game.program().clone(), |host| game.spawn(&fighter.actor_type, &given, host));
    roster.joining = None;
    game.place(actor?, position, facing)
}

/// Fills the entities of the actors that the program has spawned, and despawns those of the actors that are gone.
/// [`Fight`] is in the world meanwhile, for observers.
pub(crate) fn settle(world: &mut World) {
    let Some(mut fight) = world.get_resource_mut::<Fight>() else { return };
    let Fight { game, roster, .. } = fight.bypass_change_detection();
    let mut born = Vec::new();
    for (actor, actor_type) in take(&mut roster.born) {
        if let Some(member) = roster.members.get_mut(&actor) {
            game.body(actor).inspect(|body| put(&mut member.known, body));
            born.push((member.entity, (Fighter::new(actor_type), member.known)));
        }
    }
    let dead: Vec<_> = take(&mut roster.dead).into_iter().filter_map(|actor| roster.remove(actor)).collect();

    for (entity, components) in born {
        if let Ok(mut entity) = world.get_entity_mut(entity) {
            entity.insert(components);
        }
    }
    for member in dead.into_iter().filter(|member| !member.has_left) {
        _ = world.try_despawn(member.entity);
    }
}

/// Where it is, and which way it faces.
pub(crate) fn pose(transform: &Transform) -> ([f64; 3], [f64; 3]) {
    (point(transform.translation), point(transform.rotation * Vec3::NEG_Z))
}

pub(crate) fn put(transform: &mut Transform, body: &Body) {
    transform.translation = vec3(body.position);
    transform.look_to(vec3(body.facing), vec3(body.up));
}
