//! Starting a game, ticking it and changing it.

use std::mem::MaybeUninit;
use std::sync::Mutex;

use bumpalo::Bump;
use fighttree::{Actor, Game, Setup};

use crate::handles::{Handles, lock};
use crate::host::{Callbacks, ft_host, ft_level};
use crate::memory::{ft_string, list, out};
use crate::program::{PROGRAMS, ft_program};
use crate::reports::Shelves;
use crate::status::{Refusal, ft_status, guard};
use crate::value::{ft_actor, ft_field, ft_value, receivers, somebody};

/// One running game.
pub struct ft_game(Mutex<Running>);

pub(crate) struct Running {
    pub(crate) game: Game,
    pub(crate) host: Callbacks,
    pub(crate) losses: Vec<String>,
    pub(crate) shelves: Shelves,
    /// For the arguments of one call.
    arena: Bump,
}

static GAMES: Handles<ft_game> = Handles::new("game");

pub(crate) fn add(game: Game, host: Callbacks, losses: Vec<String>) -> *mut ft_game {
    GAMES.add(ft_game(Mutex::new(Running { game, host, losses, shelves: Shelves::default(), arena: Bump::new() })))
}

/// Runs the body of an exported function with its game.
pub(crate) fn with_game(game: *const ft_game, body: impl FnOnce(&mut Running) -> Result<(), Refusal>) -> ft_status {
    guard(|| {
        let found = GAMES.get(game)?;
        let mut running = lock(&found.0)?;
        running.arena.reset();
        body(&mut running)
    })
}

/// How a game starts. All zeroes are the defaults.
#[repr(C)]
pub struct ft_setup {
    /// Seeds every random stream.
    seed: u64,
    /// Values for params, named as in "gravity" and "Guard.speed".
    params: *const ft_field,
    param_count: usize,
    /// The bot that plays each seat until a person's input is given to it, or null.
    bot: ft_string,
    /// The level that it starts in, or null for an open plane.
    level: *const ft_level,
    /// The most threads that a tick may use. No result depends on this.
    threads: u32,
    /// Whether the extern words that the host lacks are stand-ins, as for `fight run`, and not errors.
    stand_ins: bool,
}

pub(crate) fn read_setup(given: Option<&ft_setup>) -> Result<Setup, Refusal> {
    let Some(given) = given else { return Ok(Setup::new()) };
    let mut setup = Setup::new().seed(given.seed).threads(given.threads as usize).stand_ins(given.stand_ins);
    // SAFETY: the caller's pointer and count.
    let params = unsafe { list(given.params, given.param_count, "params") }?;
    for &(name, value) in ft_field::read_all(params, &Bump::new())? {
        setup = setup.param(name, value);
    }
    if let Some(bot) = given.bot.optional("bot")? {
        setup = setup.bot(bot);
    }
    #[cfg(feature = "kit")]
    if !given.level.is_null() {
        setup = setup.level(crate::level::LEVELS.get(given.level)?.level.clone());
    }
    Ok(setup)
}

/// Starts a game. `setup` and `host` may be null. An extern word that the program uses, and that the host does not supply
/// as declared, is FT_ERROR_WORDS.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_new(
    program: *const ft_program,
    setup: Option<&ft_setup>,
    host: Option<&ft_host>,
    game: Option<&mut MaybeUninit<*mut ft_game>>,
) -> ft_status {
    guard(|| {
        let (game, mut host) = (out(game, "game")?, Callbacks::new(host)?);
        let started = Game::new(&PROGRAMS.get(program)?.program, &read_setup(setup)?, &mut host)?;
        game.write(add(started, host, Vec::new()));
        Ok(())
    })
}

/// The host hears nothing of it: no track is stopped, and no actor despawned.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_free(game: *mut ft_game) -> ft_status {
    guard(|| GAMES.free(game))
}

/// Runs one tick. Once the game is steady, this allocates nothing.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_tick(game: *mut ft_game) -> ft_status {
    with_game(game, |running| Ok(running.game.tick(&mut running.host)?))
}

/// Spawns an actor that first runs on the next tick. `given` replaces starting values, and may have "at" and "facing".
/// `actor` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ft_game_spawn(
    game: *mut ft_game,
    actor_type: ft_string,
    given: *const ft_field,
    given_count: usize,
    actor: Option<&mut MaybeUninit<ft_actor>>,
) -> ft_status {
    with_game(game, |Running { game, host, arena, .. }| {
        // SAFETY: the caller's pointer and count.
        let given = ft_field::read_all(unsafe { list(given, given_count, "given") }?, arena)?;
        let spawned = game.spawn(actor_type.read("actor_type")?, given, host)?;
        if let Some(actor) = actor {
            actor.write(spawned.number());
        }
        Ok(())
    })
}

/// Has an actor leave at the end of the next tick.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_despawn(game: *mut ft_game, actor: ft_actor) -> ft_status {
    with_game(game, |running| Ok(running.game.despawn(somebody(actor)?)?))
}

/// Writes a variable or param of an actor, or with FT_NOBODY of the top level.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_set(game: *mut ft_game, of: ft_actor, name: ft_string, value: ft_value) -> ft_status {
    with_game(game, |running| Ok(running.game.set(Actor::from_number(of), name.read("name")?, value.read()?)?))
}

/// Sends an event, to arrive on the next tick. `from` may be FT_NOBODY, and `to` that or FT_EVERYONE. Each of the event's
/// fields must be given, in any order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ft_game_send(
    game: *mut ft_game,
    event: ft_string,
    from: ft_actor,
    to: ft_actor,
    fields: *const ft_field,
    field_count: usize,
) -> ft_status {
    with_game(game, |Running { game, arena, .. }| {
        // SAFETY: the caller's pointer and count.
        let fields = ft_field::read_all(unsafe { list(fields, field_count, "fields") }?, arena)?;
        Ok(game.send(event.read("event")?, Actor::from_number(from), receivers(to), fields)?)
    })
}
