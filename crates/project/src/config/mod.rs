//! `fight.toml`: all of a game that is not logic.

mod controls;
mod editing;
mod goals;
mod levels;
mod presets;
mod reader;
mod scenery;
mod skills;
mod splicing;

use fighttree_compiler::File;
use fighttree_runtime::Skill;

pub use self::controls::{Binding, Camera, Keys};
pub use self::editing::{ConfigEdit, ConfigPoint, PointId};
use self::goals::WrittenGoal;
pub use self::goals::{Figure, Goal};
pub(crate) use self::levels::{LevelName, NamedLevel, Places, Reading};
pub(crate) use self::presets::Preset;
use self::reader::{Reader, Value};
pub use self::scenery::Scenery;
use crate::Problem;

const TOP_LEVEL: &[&str] = &[
    "level",
    "tick_rate",
    "tile_size",
    "walls",
    "bake",
    "markers",
    "zones",
    "rails",
    "levels",
    "presets",
    "skills",
    "goals",
    "keys",
    "camera",
    "scenery",
];

#[derive(Clone, Debug)]
pub(crate) struct Config {
    pub(crate) tick_rate: u32,
    /// The level that the game starts in.
    pub(crate) level: Option<LevelName>,
    /// For every level that does not say otherwise.
    pub(crate) reading: Reading,
    /// Added to whichever level the game starts in.
    pub(crate) places: Places,
    pub(crate) levels: Vec<NamedLevel>,
    pub(crate) presets: Vec<Preset>,
    pub(crate) skills: Vec<(String, Skill)>,
    pub(crate) goals: Vec<WrittenGoal>,
    pub(crate) bindings: Vec<Binding>,
    pub(crate) camera: Camera,
    pub(crate) scenery: Scenery,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            tick_rate: 60,
            level: None,
            reading: Reading::default(),
            places: Places::default(),
            levels: Vec::new(),
            presets: Vec::new(),
            skills: skills::read(Vec::new()),
            goals: Vec::new(),
            bindings: Vec::new(),
            camera: Camera::default(),
            scenery: Scenery::default(),
        }
    }
}

impl Config {
    /// Whatever is wrong is reported, and left at its default.
    pub(crate) fn read(file: &File, problems: &mut Vec<Problem>) -> Self {
        Reader::read(file, problems, Self::from_top_level).unwrap_or_default()
    }

    fn from_top_level(top: Value) -> Self {
        let (fields, default) = (top.fields(TOP_LEVEL), Self::default());
        let reading = default.reading.with(&fields);
        Self {
            tick_rate: fields.get("tick_rate").and_then(|rate| rate.whole(1..=1000)).unwrap_or(default.tick_rate),
            level: fields.get("level").and_then(LevelName::read),
            places: Places::read(&fields),
            levels: fields.entries("levels").into_iter().map(|level| NamedLevel::read(level, &reading)).collect(),
            presets: fields.entries("presets").into_iter().map(Preset::read).collect(),
            skills: skills::read(fields.entries("skills")),
            goals: fields.entries("goals").into_iter().flat_map(WrittenGoal::read).collect(),
            bindings: fields.entries("keys").into_iter().filter_map(Binding::read).collect(),
            camera: fields.get("camera").map_or(default.camera, Camera::read),
            scenery: fields.get("scenery").map_or(default.scenery, Scenery::read),
            reading,
        }
    }
}
