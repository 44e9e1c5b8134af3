//! Snapshots, saves and reloads.

use std::mem::MaybeUninit;
use std::sync::{PoisonError, RwLock};

use fighttree::{Game, Snapshot};

use crate::game::{Running, add, ft_game, ft_setup, read_setup, with_game};
use crate::handles::Handles;
use crate::host::{Callbacks, ft_host};
use crate::memory::{collect, ft_string, list, out};
use crate::program::{PROGRAMS, ft_program};
use crate::reports::{Shelf, give};
use crate::status::{ft_status, guard};

/// A game between two ticks, for rollback and rewinding. It is for games of the same program, in this process.
pub struct ft_snapshot(RwLock<Snapshot>);

static SNAPSHOTS: Handles<ft_snapshot> = Handles::new("snapshot");

/// A hash of all that decides how the game goes on, the same on every platform.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_hash(game: *const ft_game, hash: Option<&mut MaybeUninit<u64>>) -> ft_status {
    give(game, (hash, "hash"), |running| Ok(running.game.hash()))
}

/// The game as it stands.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_snapshot(
    game: *const ft_game,
    snapshot: Option<&mut MaybeUninit<*mut ft_snapshot>>,
) -> ft_status {
    give(game, (snapshot, "snapshot"), |running| Ok(SNAPSHOTS.add(ft_snapshot(running.game.snapshot().into()))))
}

/// The same, over an old snapshot. For the trees alone this uses the old one's memory.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_snapshot_into(game: *const ft_game, snapshot: *mut ft_snapshot) -> ft_status {
    with_game(game, |running| {
        running.game.snapshot_into(&mut SNAPSHOTS.get(snapshot)?.0.write().unwrap_or_else(PoisonError::into_inner));
        Ok(())
    })
}

/// Goes back, or forward, to a snapshot. The host hears nothing, so it restores its own state too.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_restore(game: *mut ft_game, snapshot: *const ft_snapshot) -> ft_status {
    with_game(game, |running| {
        Ok(running.game.restore(&SNAPSHOTS.get(snapshot)?.0.read().unwrap_or_else(PoisonError::into_inner))?)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn ft_snapshot_free(snapshot: *mut ft_snapshot) -> ft_status {
    guard(|| SNAPSHOTS.free(snapshot))
}

/// The game as a file, which loads in an edited program and in a later release. It holds no level.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_save(
    game: *mut ft_game,
    bytes: Option<&mut MaybeUninit<*const u8>>,
    size: Option<&mut MaybeUninit<usize>>,
) -> ft_status {
    give(game, (bytes, "bytes"), |Running { game, host, shelves, .. }| {
        let (size, save) = (out(size, "size")?, game.save(host)?);
        size.write(save.len());
        Ok(shelves.clear(Shelf::Save).alloc_slice_copy(&save).as_ptr())
    })
}

/// As ft_game_new, from a save. The host is not told of the actors, and its tracks go on without a first tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ft_game_load(
    program: *const ft_program,
    setup: Option<&ft_setup>,
    host: Option<&ft_host>,
    bytes: *const u8,
    size: usize,
    game: Option<&mut MaybeUninit<*mut ft_game>>,
) -> ft_status {
    guard(|| {
        let (game, mut host) = (out(game, "game")?, Callbacks::new(host)?);
        // SAFETY: the caller's pointer and count.
        let save = unsafe { list(bytes, size, "bytes") }?;
        let (loaded, losses) = Game::load(&PROGRAMS.get(program)?.program, &read_setup(setup)?, save, &mut host)?;
        game.write(add(loaded, host, losses));
        Ok(())
    })
}

/// Takes up an edited program. Actors keep their numbers, their variables and their places in their trees. An error
/// changes nothing.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_reload(game: *mut ft_game, program: *const ft_program) -> ft_status {
    with_game(game, |Running { game, host, losses, .. }| {
        *losses = game.reload(&PROGRAMS.get(program)?.program, host)?;
        Ok(())
    })
}

/// What the last load or reload could not keep, in a sentence each.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_losses(
    game: *const ft_game,
    losses: Option<&mut MaybeUninit<*const ft_string>>,
    count: Option<&mut MaybeUninit<usize>>,
) -> ft_status {
    give(game, (losses, "losses"), |Running { losses, shelves, .. }| {
        out(count, "count")?.write(losses.len());
        let arena = shelves.clear(Shelf::Losses);
        Ok(collect(losses.iter().map(|loss| ft_string::new(loss, arena)), arena).as_ptr())
    })
}
