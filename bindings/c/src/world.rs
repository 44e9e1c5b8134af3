//! What the standard vocabulary adds to a game.

use std::mem::MaybeUninit;

use bumpalo::Bump;
use fighttree::{Cue, Outcome};

use crate::body::ft_body;
use crate::game::{Running, ft_game, with_game};
use crate::host::ft_level;
use crate::level::{LEVELS, ft_vec2};
use crate::memory::{collect, ft_string};
use crate::reports::{Shelf, give, give_list};
use crate::status::{Refusal, ft_status};
use crate::value::{ft_actor, ft_field, ft_vec3, number, somebody};

/// Something to show. It changes nothing in the game.
#[repr(C)]
pub struct ft_cue {
    /// The word that gave it, such as "sound".
    name: ft_string,
    fields: *const ft_field,
    field_count: usize,
    /// For a lasting cue, a number that no other has had in this game; otherwise 0.
    id: u64,
    /// FT_NOBODY for a scenario.
    actor: ft_actor,
}

impl ft_cue {
    fn new(cue: Cue, arena: &Bump) -> Self {
        let (name, fields) = (ft_string::new(cue.name(), arena), ft_field::list(cue.fields(), arena));
        Self { name, fields: fields.as_ptr(), field_count: fields.len(), id: cue.id(), actor: number(cue.actor()) }
    }
}

/// A projectile in the air.
#[repr(C)]
pub struct ft_shot {
    position: ft_vec3,
    velocity: ft_vec3,
    radius: f64,
    colour: ft_string,
}

/// How a game has ended.
#[repr(C)]
pub enum ft_outcome {
    FT_UNDECIDED = 0,
    FT_WON = 1,
    FT_LOST = 2,
}

/// Holds a button down or lets it go, for the actor that is `controlled` from a seat, counted from 1. This function and
/// those below need the feature `kit`.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_set_button(game: *mut ft_game, seat: u32, name: ft_string, down: bool) -> ft_status {
    with_game(game, |running| Ok(running.game.set_button(seat, name.read("name")?, down)?))
}

/// Tilts a seat's stick along the world's x and z. It is cut to length 1.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_set_stick(game: *mut ft_game, seat: u32, name: ft_string, tilt: ft_vec2) -> ft_status {
    with_game(game, |running| Ok(running.game.set_stick(seat, name.read("name")?, [tilt.x, tilt.z])?))
}

/// The actor that has a seat, or FT_NOBODY.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_seated(
    game: *const ft_game,
    seat: u32,
    actor: Option<&mut MaybeUninit<ft_actor>>,
) -> ft_status {
    give(game, (actor, "actor"), |running| Ok(number(running.game.seated(seat))))
}

/// Puts an actor somewhere at once. With a zero `facing` it keeps its heading.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_place(game: *mut ft_game, actor: ft_actor, position: ft_vec3, facing: ft_vec3) -> ft_status {
    with_game(game, |running| Ok(running.game.place(somebody(actor)?, position.into(), facing.into())?))
}

/// Where an actor is. If nothing has placed it, that is FT_ERROR_UNKNOWN.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_body(
    game: *const ft_game,
    actor: ft_actor,
    body: Option<&mut MaybeUninit<ft_body>>,
) -> ft_status {
    give(game, (body, "body"), |Running { game, .. }| {
        let name = game.actor_type(somebody(actor)?)?;
        let nowhere = || Refusal(ft_status::FT_ERROR_UNKNOWN, format!("{name}#{actor} has no place in the world"));
        Ok(ft_body::new(&game.body(somebody(actor)?).ok_or_else(nowhere)?))
    })
}

/// Every body.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_bodies(
    game: *const ft_game,
    bodies: Option<&mut MaybeUninit<*const ft_body>>,
    count: Option<&mut MaybeUninit<usize>>,
) -> ft_status {
    give_list(game, Shelf::Bodies, (bodies, "bodies"), count, |game, arena| {
        Ok(collect(game.bodies().map(|body| ft_body::new(&body)), arena))
    })
}

/// The cues that the last tick gave once, in order: sounds, effects, shakes and messages.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_cues(
    game: *const ft_game,
    cues: Option<&mut MaybeUninit<*const ft_cue>>,
    count: Option<&mut MaybeUninit<usize>>,
) -> ft_status {
    give_list(game, Shelf::Cues, (cues, "cues"), count, |game, arena| {
        Ok(collect(game.cues().map(|cue| ft_cue::new(cue, arena)), arena))
    })
}

/// The cues whose words are running, oldest first: animations, lights, cameras and the HUD.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_lasting_cues(
    game: *const ft_game,
    cues: Option<&mut MaybeUninit<*const ft_cue>>,
    count: Option<&mut MaybeUninit<usize>>,
) -> ft_status {
    give_list(game, Shelf::LastingCues, (cues, "cues"), count, |game, arena| {
        Ok(collect(game.lasting_cues().map(|cue| ft_cue::new(cue, arena)), arena))
    })
}

/// How an actor is to be drawn; null unless it has said so with `look`.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_look(
    game: *const ft_game,
    actor: ft_actor,
    look: Option<&mut MaybeUninit<*const ft_cue>>,
) -> ft_status {
    give(game, (look, "look"), |Running { game, shelves, .. }| {
        let (actor, arena) = (somebody(actor)?, shelves.clear(Shelf::Look));
        game.actor_type(actor)?;
        Ok(game.look(actor).map_or(std::ptr::null(), |cue| &raw const *arena.alloc(ft_cue::new(cue, arena))))
    })
}

/// The projectiles in the air.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_shots(
    game: *const ft_game,
    shots: Option<&mut MaybeUninit<*const ft_shot>>,
    count: Option<&mut MaybeUninit<usize>>,
) -> ft_status {
    give_list(game, Shelf::Shots, (shots, "shots"), count, |game, arena| {
        let shots = game.shots().map(|shot| ft_shot {
            position: shot.position.into(),
            velocity: shot.velocity.into(),
            radius: shot.radius,
            colour: ft_string::new(shot.colour, arena),
        });
        Ok(collect(shots, arena))
    })
}

/// The first win() or lose(). The game can be ticked on after it.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_outcome(game: *const ft_game, outcome: Option<&mut MaybeUninit<ft_outcome>>) -> ft_status {
    give(game, (outcome, "outcome"), |running| {
        Ok(match running.game.outcome() {
            None => ft_outcome::FT_UNDECIDED,
            Some(Outcome::Won) => ft_outcome::FT_WON,
            Some(Outcome::Lost) => ft_outcome::FT_LOST,
        })
    })
}

/// The level that `load_level` last led to; null in the one that the game started in.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_level_name(game: *const ft_game, name: Option<&mut MaybeUninit<ft_string>>) -> ft_status {
    give(game, (name, "name"), |Running { game, shelves, .. }| {
        Ok(game.level_name().map_or(ft_string::NULL, |name| ft_string::new(name, shelves.clear(Shelf::LevelName))))
    })
}

/// Swaps the level for a changed one. Walkers find new paths, and nothing is spawned.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_set_level(game: *mut ft_game, level: *const ft_level) -> ft_status {
    with_game(game, |running| Ok(running.game.set_level(LEVELS.get(level)?.level.clone())?))
}
