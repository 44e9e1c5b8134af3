//! Reading a game.

use std::mem::MaybeUninit;

use bumpalo::Bump;
use fighttree::{Actor, Game};

use crate::game::{Running, ft_game, with_game};
use crate::memory::{collect, ft_string, out};
use crate::status::{Refusal, ft_status};
use crate::value::{ft_actor, ft_field, ft_value, number, somebody};

/// Each function that hands out memory has a shelf of its own, which it clears when it is next called.
#[derive(Clone, Copy)]
pub(crate) enum Shelf {
    Value,
    Actors,
    ActorType,
    Nodes,
    Events,
    Logs,
    Faults,
    Save,
    Losses,
    Address,
    Bodies,
    Cues,
    LastingCues,
    Look,
    Shots,
    LevelName,
}

#[derive(Default)]
pub(crate) struct Shelves([Bump; Shelf::LevelName as usize + 1]);

impl Shelves {
    pub(crate) fn clear(&mut self, shelf: Shelf) -> &Bump {
        let arena = &mut self.0[shelf as usize];
        arena.reset();
        arena
    }
}

/// Runs the body of an exported function that gives one result.
pub(crate) fn give<T>(
    game: *const ft_game,
    (result, name): (Option<&mut MaybeUninit<T>>, &str),
    body: impl FnOnce(&mut Running) -> Result<T, Refusal>,
) -> ft_status {
    with_game(game, |running| {
        out(result, name)?.write(body(running)?);
        Ok(())
    })
}

/// The same for one that gives a list.
pub(crate) fn give_list<T>(
    game: *const ft_game,
    shelf: Shelf,
    (items, name): (Option<&mut MaybeUninit<*const T>>, &str),
    count: Option<&mut MaybeUninit<usize>>,
    body: impl for<'a> FnOnce(&Game, &'a Bump) -> Result<&'a [T], Refusal>,
) -> ft_status {
    give(game, (items, name), |running| {
        let count = out(count, "count")?;
        let list = body(&running.game, running.shelves.clear(shelf))?;
        count.write(list.len());
        Ok(list.as_ptr())
    })
}

/// An event on its way.
#[repr(C)]
pub struct ft_event {
    name: ft_string,
    /// In the order declared.
    fields: *const ft_field,
    field_count: usize,
    /// FT_NOBODY from a scenario or the host.
    sender: ft_actor,
    /// FT_NOBODY unless it is sent to one actor.
    receiver: ft_actor,
}

/// What one `log` printed.
#[repr(C)]
pub struct ft_log {
    text: ft_string,
    /// FT_NOBODY for a scenario.
    actor: ft_actor,
}

/// A failure that no tree caught. The game goes on.
#[repr(C)]
pub struct ft_fault {
    message: ft_string,
    file: ft_string,
    /// From 1.
    line: u32,
    /// In characters, from 1.
    column: u32,
}

/// How many ticks have run.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_ticks(game: *const ft_game, ticks: Option<&mut MaybeUninit<u64>>) -> ft_status {
    give(game, (ticks, "ticks"), |running| Ok(running.game.ticks()))
}

/// Reads a variable or param of an actor, or with FT_NOBODY of the top level.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_get(
    game: *const ft_game,
    of: ft_actor,
    name: ft_string,
    value: Option<&mut MaybeUninit<ft_value>>,
) -> ft_status {
    give(game, (value, "value"), |Running { game, shelves, .. }| {
        let found = game.get(Actor::from_number(of), name.read("name")?)?;
        Ok(ft_value::new(found, shelves.clear(Shelf::Value)))
    })
}

/// The actors that have not been despawned, in spawn order.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_actors(
    game: *const ft_game,
    actors: Option<&mut MaybeUninit<*const ft_actor>>,
    count: Option<&mut MaybeUninit<usize>>,
) -> ft_status {
    give_list(game, Shelf::Actors, (actors, "actors"), count, |game, arena| {
        Ok(collect(game.actors().map(Actor::number), arena))
    })
}

/// The name of an actor's type.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_actor_type(
    game: *const ft_game,
    actor: ft_actor,
    name: Option<&mut MaybeUninit<ft_string>>,
) -> ft_status {
    give(game, (name, "name"), |Running { game, shelves, .. }| {
        Ok(ft_string::new(game.actor_type(somebody(actor)?)?, shelves.clear(Shelf::ActorType)))
    })
}

/// The path of the running node of each of an actor's trees that has one, as in "Brain.Pursuit.Chase".
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_nodes(
    game: *const ft_game,
    actor: ft_actor,
    paths: Option<&mut MaybeUninit<*const ft_string>>,
    count: Option<&mut MaybeUninit<usize>>,
) -> ft_status {
    give_list(game, Shelf::Nodes, (paths, "paths"), count, |game, arena| {
        Ok(collect(game.nodes(somebody(actor)?)?.map(|path| ft_string::new(path, arena)), arena))
    })
}

/// The events that will arrive on the next tick: those of the last tick in the order sent, and then the host's.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_events(
    game: *const ft_game,
    events: Option<&mut MaybeUninit<*const ft_event>>,
    count: Option<&mut MaybeUninit<usize>>,
) -> ft_status {
    give_list(game, Shelf::Events, (events, "events"), count, |game, arena| {
        let events = game.events().map(|event| {
            let (name, fields) = (ft_string::new(event.name(), arena), ft_field::list(event.fields(), arena));
            let (sender, receiver) = (number(event.sender()), number(event.receiver()));
            ft_event { name, fields: fields.as_ptr(), field_count: fields.len(), sender, receiver }
        });
        Ok(collect(events, arena))
    })
}

/// What the last tick logged.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_logs(
    game: *const ft_game,
    logs: Option<&mut MaybeUninit<*const ft_log>>,
    count: Option<&mut MaybeUninit<usize>>,
) -> ft_status {
    give_list(game, Shelf::Logs, (logs, "logs"), count, |game, arena| {
        let logs = game.logs().map(|log| ft_log { text: ft_string::new(log.text, arena), actor: number(log.actor) });
        Ok(collect(logs, arena))
    })
}

/// The faults of the last tick. Each place in the text is reported once.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_faults(
    game: *const ft_game,
    faults: Option<&mut MaybeUninit<*const ft_fault>>,
    count: Option<&mut MaybeUninit<usize>>,
) -> ft_status {
    give_list(game, Shelf::Faults, (faults, "faults"), count, |game, arena| {
        let faults = game.faults().map(|fault| {
            let [message, file] = [fault.message, fault.file].map(|text| ft_string::new(text, arena));
            ft_fault { message, file, line: fault.line, column: fault.column }
        });
        Ok(collect(faults, arena))
    })
}
