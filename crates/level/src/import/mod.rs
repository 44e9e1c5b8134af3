//! Reading level files.

mod error;
mod files;
mod moving_ai;
mod report;

use std::path::Path;

pub use error::LevelError;
pub use files::{Disk, Files};
pub use report::{Format, Report};

use crate::{Ground, Level, decode_text};

/// How to read a 2D map. A mesh needs neither.
#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    /// The side of a tile, in metres; above 0.
    pub tile_size: f64,
    /// The layers that are walls. If there are none, they are guessed from their names.
    pub walls: Vec<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self { tile_size: 1.0, walls: Vec::new() }
    }
}

/// A level, and how it was read.
#[derive(Clone, Debug, PartialEq)]
pub struct Loaded {
    /// The level.
    pub level: Level,
    /// What was seen and guessed.
    pub report: Report,
}

/// Reads a level file, and the files that it refers to, in the format that its extension names.
pub fn load(path: impl AsRef<Path>, options: &Options, files: &dyn Files) -> Result<Loaded, LevelError> {
    let path = path.as_ref();
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("map")) {
        return Err(LevelError::new(path, "a level's name must end in .map"));
    }
    let bytes = files.read(path).map_err(|error| LevelError::new(path, format!("cannot be read: {error}")))?;
    let text =
        decode_text(&bytes).map_err(|error| LevelError::new(path, error.cause).at((error.line, error.column)))?;
    let ground = Ground::Flat(moving_ai::read(path, &text, options.tile_size)?);
    Ok(Loaded { level: Level { ground, ..Level::default() }, report: Report::new(Format::MovingAi) })
}
