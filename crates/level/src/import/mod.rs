//! Reading level files. Each format has a reader; the other modules are what the readers share.

mod error;
mod features;
mod files;
mod gltf;
mod grid;
mod ldtk;
mod limits;
mod mesh;
mod moving_ai;
mod obj;
mod polygon;
mod report;
mod source;
mod tiled;
mod walls;

use std::path::Path;

pub use error::LevelError;
use error::Result;
pub use files::{Disk, Files};
use limits::Budget;
pub use report::{Format, Report};
use source::Source;

use crate::Level;

/// How to read a 2D map. A mesh needs neither.
#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    /// The side of a tile, in metres; at least 0.001.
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

/// One call of [`load`].
struct Import<'a> {
    options: &'a Options,
    files: &'a dyn Files,
    budget: Budget,
    report: Report,
}

/// Reads a level file, and the files that it refers to, in the format that its extension names.
///
/// ```
/// use std::collections::BTreeMap;
/// use fighttree_level::{Options, load};
///
/// let files = BTreeMap::from([("hall.map".into(), b"height 1\nwidth 3\nmap\n.@.".to_vec())]);
/// let level = load("hall.map", &Options::default(), &files)?.level;
/// assert_eq!(level.bounds().map(|(_, max)| max.x), Some(3.0));
/// # Ok::<(), fighttree_level::LevelError>(())
/// ```
pub fn load(path: impl AsRef<Path>, options: &Options, files: &dyn Files) -> Result<Loaded, LevelError> {
    let path = path.as_ref();
    if !(options.tile_size.is_finite() && options.tile_size >= 0.001) {
        return Err(LevelError::new(path, format!("`tile_size` must be at least 0.001, not {}", options.tile_size)));
    }
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let format = format_of(&extension).map_err(|cause| LevelError::new(path, cause))?;
    let mut import = Import { options, files, budget: Budget::default(), report: Report::new(format) };
    let bytes = import.bytes(path).map_err(|cause| LevelError::new(path, cause))?;
    let source = if format == Format::Gltf { gltf::source(path, &bytes)? } else { Source::new(path, &bytes)? };
    if extension == "json" && ldtk::is_project(&source) {
        import.report.format = Format::Ldtk;
    }
    let level = match import.report.format {
        Format::Tiled => tiled::read(&source, &mut import),
        Format::Ldtk => ldtk::read(&source, &mut import),
        Format::MovingAi => moving_ai::read(&source, &mut import),
        Format::Obj => obj::read(&source, &mut import),
        Format::Gltf => gltf::read(&source, &bytes, &mut import),
    }?;
    Ok(Loaded { level, report: import.report })
}

fn format_of(extension: &str) -> Result<Format, &'static str> {
    match extension {
        "tmx" | "tmj" | "json" => Ok(Format::Tiled),
        "ldtk" => Ok(Format::Ldtk),
        "map" => Ok(Format::MovingAi),
        "obj" => Ok(Format::Obj),
        "gltf" | "glb" => Ok(Format::Gltf),
        "tsx" | "tsj" | "tx" | "tj" => Err("this is a Tiled tileset or template; name a map that uses it"),
        "world" => Err("Tiled worlds are not supported; name one of its maps"),
        "ldtkl" => Err("this is one level of an LDtk project; name the project's .ldtk file"),
        "blend" | "fbx" | "dae" | "stl" | "ply" => Err("this kind of model is not supported; export it as .glb"),
        _ => Err("a level's name must end in .tmx, .tmj, .json, .ldtk, .map, .obj, .gltf or .glb"),
    }
}
