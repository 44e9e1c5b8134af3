//! The Gym, attached to a game.

use std::mem::MaybeUninit;

use fighttree::{Error, Game};

use crate::game::{Running, ft_game};
use crate::memory::ft_string;
use crate::reports::{Shelf, give};
use crate::status::ft_status;

#[cfg(feature = "attach")]
fn attach(game: &mut Game, folder: &str) -> Result<String, Error> {
    game.attach_gym(folder)
}

#[cfg(not(feature = "attach"))]
fn attach(_: &mut Game, _: &str) -> Result<String, Error> {
    Err(Error::Feature { feature: "attach", what: "the Gym".into() })
}

/// Serves the Gym for this game, to this computer alone, until the game is freed. `folder` holds its .fight files, which
/// whoever has the address can edit: each tick takes up what has been saved. It needs the feature `attach`.
#[unsafe(no_mangle)]
pub extern "C" fn ft_game_attach_gym(
    game: *mut ft_game,
    folder: ft_string,
    address: Option<&mut MaybeUninit<ft_string>>,
) -> ft_status {
    give(game, (address, "address"), |Running { game, shelves, .. }| {
        Ok(ft_string::new(&attach(game, folder.read("folder")?)?, shelves.clear(Shelf::Address)))
    })
}
