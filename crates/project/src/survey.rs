//! What there is in a level, for a person or a script to read.

use std::collections::BTreeMap;
use std::fmt;

use fighttree_level::{Format, Ground};
use glam::{DVec2, DVec3};
use serde::Serialize;

use crate::ReadyLevel;

/// The most names or areas that one line of text lists.
const MOST_LISTED: usize = 12;

/// What there is in a level. It prints as a few lines for a person, and serialises in full.
#[derive(Clone, Debug, Serialize)]
pub struct Survey<'a> {
    file: Option<String>,
    format: Option<Format>,
    bounds: Option<Bounds>,
    ground: GroundSurvey,
    layers: &'a [String],
    wall_layers: &'a [String],
    radius: f64,
    islands: &'a [f64],
    markers: &'a [fighttree_level::Marker],
    zones: Vec<ZoneSurvey<'a>>,
    rails: Vec<RailSurvey<'a>>,
    objects: Vec<ObjectSurvey<'a>>,
}

#[derive(Clone, Debug, Serialize)]
struct Bounds {
    min: DVec3,
    max: DVec3,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum GroundSurvey {
    Plane,
    Tiles { columns: usize, rows: usize, tile_size: f64, wall_tiles: usize, wall_shapes: usize },
    Mesh { triangles: usize },
}

#[derive(Clone, Debug, Serialize)]
struct ZoneSurvey<'a> {
    name: &'a str,
    outline: &'a [DVec2],
}

#[derive(Clone, Debug, Serialize)]
struct RailSurvey<'a> {
    name: &'a str,
    length: f64,
}

#[derive(Clone, Debug, Serialize)]
struct ObjectSurvey<'a> {
    class: &'a str,
    name: &'a str,
    position: DVec3,
}

impl ReadyLevel {
    /// What there is in it. Its islands are those of a body of `radius` metres.
    pub fn survey(&self, radius: f64) -> Survey<'_> {
        let (layout, report) = (self.scene.layout(), self.source.as_ref().map(|(_, report)| report));
        let level = layout.level();
        let ground = match &level.ground {
            Ground::Plane => GroundSurvey::Plane,
            Ground::Flat(plan) => GroundSurvey::Tiles {
                columns: plan.columns,
                rows: plan.rows,
                tile_size: plan.tile_size,
                wall_tiles: plan.solid.iter().filter(|&&solid| solid).count(),
                wall_shapes: plan.shapes.len(),
            },
            Ground::Mesh(mesh) => GroundSurvey::Mesh { triangles: mesh.triangles.len() },
        };
        let rails = level
            .rails
            .iter()
            .filter_map(|rail| Some(RailSurvey { name: &rail.name, length: layout.rail(&rail.name)?.length() }));
        let objects = level.objects.iter();
        Survey {
            file: self.source.as_ref().map(|(file, _)| file.display().to_string()),
            format: report.map(|report| report.format),
            bounds: level.bounds().map(|(min, max)| Bounds { min, max }),
            layers: report.map_or(&[], |report| &report.layers),
            wall_layers: report.map_or(&[], |report| &report.wall_layers),
            radius,
            islands: if level.ground == Ground::Plane { &[] } else { layout.navigator().mesh(radius).island_areas() },
            markers: &level.markers,
            zones: level.zones.iter().map(|zone| ZoneSurvey { name: &zone.name, outline: &zone.outline }).collect(),
            rails: rails.collect(),
            objects: objects
                .map(|it| ObjectSurvey { class: &it.class, name: &it.name, position: it.position })
                .collect(),
            ground,
        }
    }
}

impl fmt::Display for Survey<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut row = |heading: &str, text: String| writeln!(f, "{heading:<9}{text}");
        match (&self.file, self.format) {
            (Some(file), Some(format)) => row("level", format!("{file} ({format})"))?,
            _ => row("level", "an open plane".into())?,
        }
        if let Some(Bounds { min, max }) = self.bounds {
            let [size, min, max] = [max - min, min, max].map(|corner| (corner * 100.0).round() / 100.0 + 0.0);
            let heights = if size.y > 0.0 { format!(", y {} to {}", min.y, max.y) } else { String::new() };
            row(
                "size",
                format!("{} by {} m: x {} to {}{heights}, z {} to {}", size.x, size.z, min.x, max.x, min.z, max.z),
            )?;
        }
        match self.ground {
            GroundSurvey::Plane => {}
            GroundSurvey::Tiles { columns, rows, tile_size, wall_tiles, wall_shapes } => {
                row("tiles", format!("{columns} by {rows}, of {tile_size} m"))?;
                row("walls", format!("{wall_tiles} of {} tiles; shapes: {wall_shapes}", columns * rows))?;
            }
            GroundSurvey::Mesh { triangles } => row("mesh", format!("{triangles} triangles"))?,
        }
        if !self.layers.is_empty() {
            let taken = if self.wall_layers.is_empty() { "none".into() } else { self.wall_layers.join(", ") };
            row("layers", format!("taken for walls: {taken}"))?;
            let others = self.layers.iter().filter(|layer| !self.wall_layers.contains(layer));
            row("", format!("others: {}", list(others.cloned())))?;
        }
        if self.bounds.is_some() {
            let areas = list(self.islands.iter().map(|area| format!("{area:.*} m²", usize::from(*area < 10.0))));
            row("islands", format!("{} for a radius of {} m: {areas}", self.islands.len(), self.radius))?;
        }
        row("markers", tally(self.markers.iter().map(|marker| marker.group.as_str())))?;
        row("zones", tally(self.zones.iter().map(|zone| zone.name)))?;
        row("rails", list(self.rails.iter().map(|rail| format!("{} ({:.0} m)", rail.name, rail.length))))?;
        row("objects", tally(self.objects.iter().map(|object| object.class)))
    }
}

/// Each name once, with how often it comes.
fn tally<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let mut counts = BTreeMap::<_, usize>::new();
    names.for_each(|name| *counts.entry(if name.is_empty() { "unnamed" } else { name }).or_default() += 1);
    list(counts.into_iter().map(|(name, count)| if count == 1 { name.into() } else { format!("{name} ({count})") }))
}

fn list(mut items: impl Iterator<Item = String>) -> String {
    let listed: Vec<_> = items.by_ref().take(MOST_LISTED).collect();
    match items.count() {
        0 if listed.is_empty() => "none".into(),
        0 => listed.join(", "),
        more => format!("{} and {more} more", listed.join(", ")),
    }
}
