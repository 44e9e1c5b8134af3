//! What a tick has done, as dictionaries for `internal/signals.gd` and `internal/bodies.gd`.

use std::collections::BTreeMap;

use fighttree::{Actor, Body, Cue, Game, Outcome};
use godot::prelude::*;

use crate::roster::Roster;
use crate::value::{dictionary, vector};

/// Where each actor is, and which ways its nose and its head point.
pub(crate) fn poses(game: &Game) -> BTreeMap<Actor, [[f64; 3]; 3]> {
    game.bodies().map(|body| (body.actor, pose(&body))).collect()
}

fn pose(body: &Body) -> [[f64; 3]; 3] {
    [body.position, body.facing, body.up]
}

/// It has only the poses that the tick has changed, so that a body which a script moves is left to that.
pub(crate) fn of_tick(game: &Game, roster: &Roster, before: &BTreeMap<Actor, [[f64; 3]; 3]>) -> VarDictionary {
    let poses = game.bodies().filter(|body| before.get(&body.actor) != Some(&pose(body))).map(|body| {
        vdict! {
            "actor" => &roster.node(body.actor),
            "position" => vector(body.position),
            "facing" => vector(body.facing),
            "up" => vector(body.up),
            "hover" => body.hover,
        }
    });
    let events = game.events().map(|event| {
        vdict! {
            "name" => event.name(),
            "fields" => &dictionary(event.fields(), roster),
            "sender" => &roster.node(event.sender()),
            "receiver" => &roster.node(event.receiver()),
        }
    });
    let cue = |cue: Cue| {
        vdict! {
            "name" => cue.name(),
            "fields" => &dictionary(cue.fields(), roster),
            "actor" => &roster.node(cue.actor()),
            "id" => cue.id().cast_signed(),
        }
    };
    let logs = game.logs().map(|log| vdict! { "text" => log.text, "actor" => &roster.node(log.actor) });
    let faults = game.faults().map(|fault| GString::from(&fault.to_string()));
    vdict! {
        "poses" => &list(poses),
        "events" => &list(events),
        "cues" => &list(game.cues().map(cue)),
        "lasting_cues" => &list(game.lasting_cues().map(cue)),
        "logs" => &list(logs),
        "faults" => &faults.collect::<PackedStringArray>(),
        "is_over" => game.outcome().is_some(),
        "is_won" => game.outcome() == Some(Outcome::Won),
    }
}

pub(crate) fn shots(game: &Game) -> Array<VarDictionary> {
    list(game.shots().map(|shot| {
        vdict! {
            "position" => vector(shot.position),
            "velocity" => vector(shot.velocity),
            "radius" => shot.radius,
            "colour" => shot.colour,
        }
    }))
}

fn list(items: impl Iterator<Item = VarDictionary>) -> Array<VarDictionary> {
    items.collect()
}
