//! A Tiled file, in the shape of its JSON form. The XML form is read into the same types.
//!
//! Lengths are in pixels. `at` is the byte at which a part starts in an XML file.

use std::collections::BTreeMap;
use std::fmt;

use glam::DVec2;
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Map {
    /// What a JSON file says that it is.
    #[serde(rename = "type")]
    pub(super) kind: Option<String>,
    pub(super) orientation: Option<String>,
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) tilewidth: u32,
    pub(super) tileheight: u32,
    pub(super) infinite: bool,
    pub(super) tilesets: Vec<Tileset>,
    pub(super) layers: Option<Vec<Layer>>,
}

/// A tile layer, an object layer, an image or a group.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Layer {
    #[serde(skip)]
    pub(super) at: Option<usize>,
    #[serde(rename = "type")]
    pub(super) kind: String,
    pub(super) name: String,
    pub(super) class: String,
    pub(super) offsetx: f64,
    pub(super) offsety: f64,
    #[serde(deserialize_with = "properties")]
    pub(super) properties: Vec<Property>,
    pub(super) width: Option<u32>,
    pub(super) height: Option<u32>,
    pub(super) compression: String,
    pub(super) data: Option<Data>,
    pub(super) chunks: Vec<Chunk>,
    pub(super) objects: Vec<Object>,
    pub(super) layers: Vec<Layer>,
}

/// A block of an infinite layer, measured in tiles.
#[derive(Deserialize)]
pub(super) struct Chunk {
    pub(super) x: i32,
    pub(super) y: i32,
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) data: Data,
}

/// Global tile ids, row by row.
pub(super) enum Data {
    Plain(Vec<u32>),
    Base64(String),
}

/// What is left out may come from a template.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Object {
    #[serde(skip)]
    pub(super) at: Option<usize>,
    pub(super) id: u32,
    pub(super) template: Option<String>,
    pub(super) name: Option<String>,
    /// Tiled 1.9 alone writes `class`; the versions before and after write `type`.
    pub(super) class: Option<String>,
    #[serde(rename = "type")]
    pub(super) kind: Option<String>,
    pub(super) x: f64,
    pub(super) y: f64,
    pub(super) width: Option<f64>,
    pub(super) height: Option<f64>,
    /// Degrees, clockwise on the screen.
    pub(super) rotation: Option<f64>,
    pub(super) gid: Option<u32>,
    pub(super) point: bool,
    pub(super) ellipse: bool,
    pub(super) capsule: bool,
    pub(super) polygon: Option<Vec<Point>>,
    pub(super) polyline: Option<Vec<Point>>,
    pub(super) text: Option<de::IgnoredAny>,
    #[serde(deserialize_with = "properties")]
    pub(super) properties: Vec<Property>,
}

#[derive(Clone, Copy, Default, Deserialize)]
pub(super) struct Point {
    pub(super) x: f64,
    pub(super) y: f64,
}

#[derive(Clone, Deserialize)]
pub(super) struct Property {
    pub(super) name: String,
    #[serde(default, rename = "type")]
    pub(super) kind: String,
    #[serde(default)]
    pub(super) value: Value,
}

#[derive(Deserialize)]
pub(super) struct Template {
    pub(super) tileset: Option<Tileset>,
    pub(super) object: Object,
}

/// A tileset, or with `source` a reference to one.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tileset {
    #[serde(skip)]
    pub(super) at: Option<usize>,
    pub(super) firstgid: Option<u32>,
    pub(super) source: Option<String>,
    pub(super) tilewidth: Option<u32>,
    pub(super) tileheight: Option<u32>,
    pub(super) tileoffset: Point,
    pub(super) objectalignment: String,
    pub(super) tilerendersize: String,
    pub(super) grid: Option<TilesetGrid>,
    #[serde(deserialize_with = "tiles")]
    pub(super) tiles: Vec<Tile>,
    /// Where Tiled before 1.2 keeps the tiles' properties, by id.
    pub(super) tileproperties: BTreeMap<u32, Properties>,
}

#[derive(Deserialize)]
pub(super) struct TilesetGrid {
    pub(super) orientation: String,
    pub(super) width: u32,
    pub(super) height: u32,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tile {
    pub(super) id: u32,
    pub(super) class: Option<String>,
    #[serde(rename = "type")]
    pub(super) kind: Option<String>,
    /// Of the part of its own image that it shows.
    pub(super) width: Option<u32>,
    pub(super) height: Option<u32>,
    pub(super) imagewidth: Option<u32>,
    pub(super) imageheight: Option<u32>,
    #[serde(deserialize_with = "properties")]
    pub(super) properties: Vec<Property>,
    pub(super) objectgroup: Option<Box<Layer>>,
}

impl From<Point> for DVec2 {
    fn from(point: Point) -> Self {
        Self::new(point.x, point.y)
    }
}

impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either;
        impl<'de> Visitor<'de> for Either {
            type Value = Data;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("tile ids or base64")
            }

            fn visit_str<E>(self, text: &str) -> Result<Data, E> {
                Ok(Data::Base64(text.to_owned()))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, ids: A) -> Result<Data, A::Error> {
                Vec::deserialize(de::value::SeqAccessDeserializer::new(ids)).map(Data::Plain)
            }
        }
        deserializer.deserialize_any(Either)
    }
}

/// Tiled before 1.2 writes properties as a table from name to value.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a list of properties, each with a name")]
pub(super) enum Properties {
    List(Vec<Property>),
    Table(BTreeMap<String, Value>),
}

impl From<Properties> for Vec<Property> {
    fn from(properties: Properties) -> Self {
        match properties {
            Properties::List(list) => list,
            Properties::Table(table) => {
                table.into_iter().map(|(name, value)| Property { name, kind: String::new(), value }).collect()
            }
        }
    }
}

fn properties<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Property>, D::Error> {
    Properties::deserialize(deserializer).map(Vec::from)
}

/// Tiled before 1.2 writes tiles as a table by id.
fn tiles<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Tile>, D::Error> {
    struct Either;
    impl<'de> Visitor<'de> for Either {
        type Value = Vec<Tile>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a list of tiles")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Vec<Tile>, A::Error> {
            Vec::deserialize(de::value::SeqAccessDeserializer::new(list))
        }

        fn visit_map<A: de::MapAccess<'de>>(self, table: A) -> Result<Vec<Tile>, A::Error> {
            let table = BTreeMap::<u32, Tile>::deserialize(de::value::MapAccessDeserializer::new(table))?;
            Ok(table.into_iter().map(|(id, tile)| Tile { id, ..tile }).collect())
        }
    }
    deserializer.deserialize_any(Either)
}

/// The first of an object's or a tile's spellings of its class that is not empty.
pub(super) fn class_of<'a>(class: &'a Option<String>, kind: &'a Option<String>) -> Option<&'a str> {
    [class, kind].into_iter().flatten().map(|name| name.trim()).find(|name| !name.is_empty())
}

/// What the property `collides` says, if there is one. The last counts.
pub(super) fn collides(properties: &[Property]) -> Option<bool> {
    match &properties.iter().rfind(|property| property.name.eq_ignore_ascii_case("collides"))?.value {
        Value::Bool(collides) => Some(*collides),
        Value::Number(number) => Some(number.as_f64() != Some(0.0)),
        Value::String(text) => Some(!["false", "no", "0"].iter().any(|no| text.trim().eq_ignore_ascii_case(no))),
        _ => None,
    }
}
