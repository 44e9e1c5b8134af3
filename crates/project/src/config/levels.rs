//! What `fight.toml` says of levels: their files, how to read them, and the markers, zones and rails to add.

use std::collections::BTreeSet;
use std::f64::consts::TAU;

use fighttree_kit::{LevelSettings, Lining};
use fighttree_level::{Level, Marker, Options, Rail, Zone};
use glam::{DVec2, Vec3Swizzles};

use super::reader::{Fields, Value};
use crate::{Place, Problem};

/// The sides of the polygon that stands for a round zone.
const SIDES_OF_A_CIRCLE: u32 = 48;

/// A file relative to the game's folder, or the name of a [`NamedLevel`].
#[derive(Clone, Debug)]
pub(crate) struct LevelName {
    pub(crate) name: String,
    /// Where it is given.
    pub(crate) place: Place,
}

impl LevelName {
    pub(super) fn read(value: Value) -> Option<Self> {
        Some(Self { name: value.text("a file's name in quotes")?.into(), place: value.place() })
    }
}

/// An entry of `[levels]`.
#[derive(Clone, Debug)]
pub(crate) struct NamedLevel {
    pub(crate) name: String,
    /// Without one it is an open plane.
    pub(crate) file: Option<LevelName>,
    pub(crate) reading: Reading,
    pub(crate) places: Places,
}

impl NamedLevel {
    pub(super) fn read(level: Value, reading: &Reading) -> Self {
        let name = level.key.into();
        if !level.get().is_table() {
            return Self { name, file: LevelName::read(level), reading: reading.clone(), places: Places::default() };
        }
        let fields = level.fields(&["file", "tile_size", "walls", "bake", "markers", "zones", "rails"]);
        let file = fields.get("file").and_then(LevelName::read);
        Self { name, file, reading: reading.with(&fields), places: Places::read(&fields) }
    }
}

/// How a level's file is read and made ready.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reading {
    pub(crate) options: Options,
    pub(crate) settings: LevelSettings,
}

impl Reading {
    pub(super) fn with(&self, fields: &Fields) -> Self {
        let Self { mut options, mut settings } = self.clone();
        fields.number("tile_size", 0.001..=1000.0, "metres", &mut options.tile_size);
        if let Some(walls) = fields.get("walls") {
            let layers = walls.one_or_many().into_iter().filter_map(|layer| layer.text("names of layers in quotes"));
            options.walls = layers.map(String::from).collect();
        }
        if let Some(bake) = fields.get("bake") {
            let bake = bake.fields(&["slope", "step", "height"]);
            bake.number("slope", 0.0..=89.0, "degrees", &mut settings.bake.slope);
            bake.number("step", 0.0..=1000.0, "metres", &mut settings.bake.step);
            bake.number("height", 0.01..=1000.0, "metres", &mut settings.bake.height);
        }
        Self { options, settings }
    }
}

/// What is added to a level.
#[derive(Clone, Debug, Default)]
pub(crate) struct Places {
    markers: Vec<Marker>,
    zones: Vec<Zone>,
    rails: Vec<RailEntry>,
}

#[derive(Clone, Debug)]
struct RailEntry {
    /// It has no points if it is the level's own, and is only to be lined.
    rail: Rail,
    lining: Option<Lining>,
    place: Place,
}

impl Places {
    pub(super) fn read(fields: &Fields) -> Self {
        Self {
            markers: fields.entries("markers").into_iter().filter_map(markers).flatten().collect(),
            zones: fields.entries("zones").into_iter().flat_map(zones).collect(),
            rails: fields.entries("rails").into_iter().filter_map(rail).collect(),
        }
    }

    /// A marker or a rail takes the place of the level's own of that name.
    pub(crate) fn add_to(&self, level: &mut Level, linings: &mut Vec<Lining>, warnings: &mut Vec<Problem>) {
        let names: BTreeSet<_> = self.markers.iter().map(|marker| &marker.name).collect();
        level.markers.retain(|marker| marker.name.is_empty() || !names.contains(&marker.name));
        level.markers.extend_from_slice(&self.markers);
        level.zones.extend_from_slice(&self.zones);
        for RailEntry { rail, lining, place } in &self.rails {
            if !rail.points.is_empty() {
                level.rails.retain(|own| own.name != rail.name);
                level.rails.push(rail.clone());
            } else if level.rails.iter().all(|own| own.name != rail.name) {
                let help = crate::spelling::hint(&rail.name, "rails", level.rails.iter().map(|own| own.name.as_str()));
                let message = format!("`{}` has no `points`, and the level has no such rail to line", rail.name);
                warnings.push(Problem::warning(place.clone(), message).help(help));
            }
            if let Some(lining) = lining {
                linings.retain(|other| other.rail != rail.name);
                linings.push(lining.clone());
            }
        }
    }

    pub(crate) fn place_of_rail(&self, name: &str) -> Option<&Place> {
        self.rails.iter().find(|entry| entry.rail.name == name).map(|entry| &entry.place)
    }
}

/// One marker, or a group: a list of points, or a table of named ones.
fn markers(entry: Value) -> Option<Vec<Marker>> {
    let marker = |name: &str, position| Marker { name: name.into(), group: entry.key.into(), position };
    if entry.get().is_table() {
        Some(entry.entries().into_iter().filter_map(|named| Some(marker(named.key, named.point()?))).collect())
    } else if entry.is_list_of_lists() {
        Some(entry.points(1)?.into_iter().map(|point| marker("", point)).collect())
    } else {
        Some(vec![marker(entry.key, entry.point()?)])
    }
}

/// One shape, or a list of shapes that share a name.
fn zones(entry: Value) -> Vec<Zone> {
    let has_tables = entry.one_or_many().iter().any(|shape| shape.get().is_table());
    let shapes = if has_tables { entry.one_or_many() } else { vec![entry] };
    shapes.into_iter().filter_map(outline).map(|outline| Zone { name: entry.key.into(), outline }).collect()
}

fn outline(shape: Value) -> Option<Vec<DVec2>> {
    if shape.is_list_of_lists() {
        return Some(shape.points(3)?.into_iter().map(Vec3Swizzles::xz).collect());
    }
    let Some(table) = shape.get().as_table() else {
        return shape
            .refuse("`{ from = [x, z], to = [x, z] }`, `{ centre = [x, z], radius = R }` or a list of corners");
    };
    if table.keys().any(|key| matches!(&**key.get_ref(), "centre" | "radius")) {
        let fields = shape.fields(&["centre", "radius"]);
        let centre = fields.require("centre").and_then(Value::point);
        let radius = fields.require("radius")?.number(0.01..=1_000_000.0, "metres")?;
        let (centre, turn) = (centre?.xz(), TAU / f64::from(SIDES_OF_A_CIRCLE));
        return Some(
            (0..SIDES_OF_A_CIRCLE).map(|side| centre + DVec2::from_angle(turn * f64::from(side)) * radius).collect(),
        );
    }
    let fields = shape.fields(&["from", "to"]);
    let [from, to] = ["from", "to"].map(|key| fields.require(key).and_then(Value::point));
    let (from, to) = (from?.xz(), to?.xz());
    if from.cmpeq(to).any() {
        let message =
            format!("`{}` has no area: `from` and `to` are opposite corners, and must differ in x and z", shape.key);
        return shape.report(Problem::error(shape.key_place(), message));
    }
    Some(vec![from, DVec2::new(to.x, from.y), to, DVec2::new(from.x, to.y)])
}

fn rail(entry: Value) -> Option<RailEntry> {
    let (points, lining) = if entry.get().is_table() {
        let fields = entry.fields(&["points", "lining"]);
        fields.get("points").or(fields.get("lining")).or_else(|| fields.lack("`points`"))?;
        (fields.get("points"), fields.get("lining").map(|value| lining(entry.key, value)))
    } else {
        (Some(entry), None)
    };
    let points = points.map_or(Some(Vec::new()), |points| points.points(2))?;
    Some(RailEntry { rail: Rail { name: entry.key.into(), points }, lining, place: entry.key_place() })
}

fn lining(rail: &str, value: Value) -> Lining {
    let fields = value.fields(&["width", "depth", "height", "piece", "roughness", "seed"]);
    let mut lining = Lining { rail: rail.into(), ..Lining::default() };
    fields.number("width", 0.1..=10_000.0, "metres", &mut lining.width);
    fields.number("depth", 0.0..=10_000.0, "metres", &mut lining.depth);
    fields.number("height", 0.0..=10_000.0, "metres", &mut lining.height);
    fields.number("piece", 0.1..=10_000.0, "metres", &mut lining.piece);
    fields.number("roughness", 0.0..=10_000.0, "metres", &mut lining.roughness);
    lining.seed = fields.get("seed").and_then(|seed| seed.whole(0..=u32::MAX)).map_or(lining.seed, u64::from);
    lining
}
