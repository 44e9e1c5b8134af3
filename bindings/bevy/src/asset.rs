//! A game's files as assets.

use std::io;

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, LoadContext};
use bevy::prelude::*;

/// A `.fight` file, or a `.lua` file that is loaded as this type.
#[derive(Asset, TypePath, Clone, Debug)]
pub struct FightFile {
    /// All of it. Files are compiled together, so one alone is not checked.
    pub text: String,
}

#[derive(TypePath)]
pub(crate) struct Loader;

impl AssetLoader for Loader {
    type Asset = FightFile;
    type Settings = ();
    type Error = io::Error;

    async fn load(&self, reader: &mut dyn Reader, (): &(), _: &mut LoadContext<'_>) -> io::Result<FightFile> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        Ok(FightFile { text: String::from_utf8(bytes).map_err(io::Error::other)? })
    }

    /// `lua` is left to plugins for scripting.
    fn extensions(&self) -> &[&str] {
        &["fight"]
    }
}
