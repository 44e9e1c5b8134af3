//! One tick: what goes into the game before it, and what comes out.

use std::collections::BTreeMap;

use bevy::prelude::*;
use fighttree::{Actor, Body, Cue, Error, To};

use crate::fighter::{pose, put};
use crate::host::with_host;
use crate::messages::report;
use crate::{CuePhase, Fields, Fight, FightCue, FightEvent, FightLog, SendFightEvent};

pub(crate) fn tick(world: &mut World) {
    world.try_resource_scope(|world, fight: Mut<Fight>| {
        let fight = fight.into_inner();
        let outbox: Vec<_> = world.resource_mut::<Messages<SendFightEvent>>().drain().collect();
        for event in outbox {
            send(fight, &event)
                .unwrap_or_else(|error| report(world, format!("`{}` was not sent: {error}", event.name)));
        }
        read_transforms(world, fight);

        let Fight { game, roster, .. } = fight;
        let before = game.bodies().map(|body| (body.actor, body)).collect();
        let result = with_host(world, roster, game.program().clone(), |host| game.tick(host));
        result.unwrap_or_else(|error| report(world, error));

        write_transforms(world, fight, &before);
        write_reports(world, fight);
        write_cues(world, fight);
    });
}

fn send(fight: &mut Fight, event: &SendFightEvent) -> Result<(), Error> {
    let (from, to) = (fight.owner(event.sender, "sender")?, fight.owner(event.receiver, "receiver")?);
    fight.game.send(&event.name, from, to.map_or(To::All, To::Actor), &event.fields.values(&fight.roster)?)
}

/// Tells the game of those that something else has moved.
fn read_transforms(world: &mut World, Fight { game, roster, .. }: &mut Fight) {
    for (&actor, member) in roster.members.iter_mut().filter(|(_, member)| !member.has_left) {
        if let Some(&transform) = world.get::<Transform>(member.entity).filter(|now| **now != member.known) {
            member.known = transform;
            let (position, facing) = pose(&transform);
            let placed = game.place(actor, position, facing);
            placed.unwrap_or_else(|error| report(world, format!("entity {} was not moved: {error}", member.entity)));
        }
    }
}

/// Only of those that the tick has moved, so that one which a word's system moves is left to that.
fn write_transforms(world: &mut World, Fight { game, roster, .. }: &mut Fight, before: &BTreeMap<Actor, Body>) {
    let pose = |body: &Body| (body.position, body.facing, body.up);
    for body in game.bodies().filter(|body| before.get(&body.actor).map(pose) != Some(pose(body))) {
        if let Some(member) = roster.members.get_mut(&body.actor).filter(|member| !member.has_left)
            && let Some(mut transform) = world.get_mut::<Transform>(member.entity)
        {
            put(&mut transform, &body);
            member.known = *transform;
        }
    }
}

fn write_reports(world: &mut World, Fight { game, roster, .. }: &Fight) {
    for log in game.logs() {
        tracing::info!("{}", log.text);
        world.write_message(FightLog { text: log.text.into(), entity: roster.entity(log.actor) });
    }
    game.faults().for_each(|fault| report(world, fault));
    world.write_message_batch(game.events().map(|event| FightEvent {
        name: event.name().into(),
        fields: Fields::of(event.fields(), roster),
        sender: roster.entity(event.sender()),
        receiver: roster.entity(event.receiver()),
    }));
}

fn write_cues(world: &mut World, Fight { game, roster, lasting }: &mut Fight) {
    let message = |cue: Cue, phase| FightCue {
        name: cue.name(),
        fields: Fields::of(cue.fields(), roster),
        entity: roster.entity(cue.actor()),
        id: cue.id(),
        phase,
    };
    let now = game.lasting_cues().map(|cue| (cue.id(), message(cue, CuePhase::Started))).collect();
    let before = std::mem::replace(lasting, now);

    let ended = before.values().filter(|cue| !lasting.contains_key(&cue.id));
    let ended = ended.map(|cue| FightCue { phase: CuePhase::Ended, ..cue.clone() });
    let fresh = lasting.values().filter_map(|cue| match before.get(&cue.id) {
        None => Some(cue.clone()),
        Some(old) => (old != cue).then(|| FightCue { phase: CuePhase::Changed, ..cue.clone() }),
    });
    world.write_message_batch(ended.chain(fresh).chain(game.cues().map(|cue| message(cue, CuePhase::Once))));
}
