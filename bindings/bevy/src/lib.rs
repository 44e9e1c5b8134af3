//! Fight trees in Bevy.
//!
//! [`FightFiles`] names a game's `.fight` assets. Once they have loaded, [`FightPlugin`] runs them as the resource
//! [`Fight`], one tick for each `FixedUpdate`, and reloads them when they change. An entity with a [`Fighter`] is one of
//! its actors. Systems supply its `extern` words, through [`FightAppExt`], and what it does comes out as messages.
//!
//! ```
//! use bevy::prelude::*;
//! use bevy::time::TimeUpdateStrategy;
//! use fighttree_bevy::{FightAppExt, FightFile, FightFiles, FightPlugin, Fighter, WordCall};
//!
//! #[derive(Component)]
//! struct Shouted(String);
//!
//! fn shout(In(call): In<WordCall>, mut commands: Commands) -> Result {
//!     commands.entity(call.caller()?).insert(Shouted(call.argument(0)?));
//!     Ok(())
//! }
//!
//! let mut app = App::new();
//! app.add_plugins((MinimalPlugins, AssetPlugin::default(), FightPlugin));
//! app.add_fight_action("shout(what: text)", shout);
//!
//! let text = r#"extern action shout(what: text); actor Guard { shout("To arms!") }"#;
//! let file = app.world_mut().add_asset(FightFile { text: text.into() });
//! app.insert_resource(FightFiles::new([file]));
//! let guard = app.world_mut().spawn(Fighter::new("Guard")).id();
//!
//! app.insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
//! (0..3).for_each(|_| app.update());
//! assert_eq!(app.world().get::<Shouted>(guard).unwrap().0, "To arms!");
//! ```
//!
//! # Features
//!
//! None is on by default. `lua`, `sandbox`, `import` and `attach` are those of [`fighttree`].

mod asset;
mod fight;
mod fighter;
mod hooks;
mod host;
mod loading;
mod messages;
mod roster;
mod ticking;
mod value;

use bevy::prelude::*;
pub use fighttree;

pub use crate::asset::FightFile;
pub use crate::fight::Fight;
pub use crate::fighter::Fighter;
pub use crate::hooks::{FightAppExt, Moves, WordCall};
pub use crate::loading::FightFiles;
pub use crate::messages::{CuePhase, FightCue, FightEvent, FightLog, FightProblem, FightReloaded, SendFightEvent};
pub use crate::value::{Fields, FightValue};

/// Runs the game that [`FightFiles`] names. Add it after `AssetPlugin`.
#[derive(Clone, Copy, Debug, Default)]
pub struct FightPlugin;

/// The plugin's systems, in `FixedUpdate`. Give the game its input before them, and read what it did after them.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FightSystems;

impl Plugin for FightPlugin {
    fn build(&self, app: &mut App) {
        if !app.world().contains_resource::<AssetServer>() {
            return tracing::error!("FightPlugin does nothing unless it is added after AssetPlugin");
        }
        app.init_asset::<FightFile>().register_asset_loader(asset::Loader).init_resource::<hooks::Hooks>();
        app.add_message::<FightCue>().add_message::<FightEvent>().add_message::<FightLog>();
        app.add_message::<FightProblem>().add_message::<FightReloaded>().add_message::<SendFightEvent>();
        let systems = (loading::take_up_files, fighter::settle, fighter::admit, ticking::tick, fighter::settle);
        app.add_systems(FixedUpdate, systems.chain().in_set(FightSystems));
    }
}
