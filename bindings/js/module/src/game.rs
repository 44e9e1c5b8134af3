//! The methods of `Game` in `../src/game.ts`.

use std::cell::RefCell;

use fighttree::{Level, Outcome, Program, Snapshot};
use serde::{Deserialize, Serialize};

use crate::exports::json;
use crate::handles::Handle;
use crate::host::Host;
use crate::refusal::Refusal;
use crate::reports::{self, Body, Cue};
use crate::values::{Actor, Fields, Given, Shown, To};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum GameRequest {
    Tick,
    Ticks,
    Hash,
    Spawn(String, Fields),
    Despawn(Actor),
    Actors,
    ActorType(Actor),
    Nodes(Actor),
    Get(Option<Actor>, String),
    Set(Option<Actor>, String, Given),
    Send(String, To, Fields, Option<Actor>),
    Events,
    Logs,
    Faults,
    Snapshot,
    Restore(Handle),
    Save,
    Reload(Handle, Host),
    SetButton(u32, String, bool),
    SetStick(u32, String, [f64; 2]),
    Seated(u32),
    Place(Actor, [f64; 3], [f64; 3]),
    Body(Actor),
    Bodies,
    Cues,
    LastingCues,
    Look(Actor),
    Shots,
    Outcome,
    LevelName,
    SetLevel(Handle),
}

pub(crate) struct Game {
    game: fighttree::Game,
    host: Host,
}

impl Game {
    pub(crate) fn keep(game: fighttree::Game, host: Host) -> Handle {
        Handle::keep(RefCell::new(Self { game, host }))
    }

    pub(crate) fn answer(handle: Handle, request: GameRequest) -> Result<Vec<u8>, Refusal> {
        let busy = |_| Refusal::misuse("a game cannot be used from within its host: do that before or after the tick");
        handle.get::<RefCell<Self>>("game")?.try_borrow_mut().map_err(busy)?.carry_out(request)
    }

    fn carry_out(&mut self, request: GameRequest) -> Result<Vec<u8>, Refusal> {
        use GameRequest as Ask;
        let Self { game, host } = self;
        Ok(match request {
            Ask::Tick => json(game.tick(host)?),
            Ask::Ticks => json(game.ticks()),
            Ask::Hash => json(format!("{:016x}", game.hash())),
            Ask::Spawn(ty, given) => json(Actor::from(game.spawn(&ty, &given.values(), host)?)),
            Ask::Despawn(actor) => json(game.despawn(actor.into())?),
            Ask::Actors => list(game.actors().map(Actor::from)),
            Ask::ActorType(actor) => json(game.actor_type(actor.into())?),
            Ask::Nodes(actor) => list(game.nodes(actor.into())?),
            Ask::Get(of, name) => json(Shown(game.get(of.map(Into::into), &name)?)),
            Ask::Set(of, name, given) => json(game.set(of.map(Into::into), &name, given.value())?),
            Ask::Send(event, to, fields, from) => {
                json(game.send(&event, from.map(Into::into), to.into(), &fields.values())?)
            }
            Ask::Events => list(game.events().map(reports::event)),
            Ask::Logs => list(game.logs().map(reports::log)),
            Ask::Faults => list(game.faults().map(reports::fault)),
            Ask::Snapshot => json(Handle::keep(game.snapshot())),
            Ask::Restore(snapshot) => json(game.restore(&*snapshot.get::<Snapshot>("snapshot")?)?),
            Ask::Save => game.save(host)?,
            Ask::Reload(program, mut next) => {
                let losses = game.reload(&*program.get::<Program>("program")?, &mut next)?;
                *host = next;
                json(losses)
            }
            Ask::SetButton(seat, name, down) => json(game.set_button(seat, &name, down)?),
            Ask::SetStick(seat, name, tilt) => json(game.set_stick(seat, &name, tilt)?),
            Ask::Seated(seat) => json(game.seated(seat).map(Actor::from)),
            Ask::Place(actor, position, facing) => json(game.place(actor.into(), position, facing)?),
            Ask::Body(actor) => json(game.body(actor.into()).map(Body::from)),
            Ask::Bodies => list(game.bodies().map(Body::from)),
            Ask::Cues => list(game.cues().map(Cue::from)),
            Ask::LastingCues => list(game.lasting_cues().map(Cue::from)),
            Ask::Look(actor) => json(game.look(actor.into()).map(Cue::from)),
            Ask::Shots => list(game.shots().map(reports::shot)),
            Ask::Outcome => json(game.outcome().map(|outcome| if outcome == Outcome::Won { "won" } else { "lost" })),
            Ask::LevelName => json(game.level_name()),
            Ask::SetLevel(level) => json(game.set_level(Level::clone(&*level.get("level")?))?),
        })
    }
}

fn list(items: impl Iterator<Item = impl Serialize>) -> Vec<u8> {
    json(Vec::from_iter(items))
}
