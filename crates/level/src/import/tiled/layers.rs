//! A map's tree of layers to a flat list, with their tiles unpacked and their part in the walls decided.

use std::io::Read;

use flate2::read::{GzDecoder, ZlibDecoder};
use glam::DVec2;
use ruzstd::decoding::StreamingDecoder;

use super::model::{self, Chunk, Data, Map, Object, collides};
use super::tileset::ID_BITS;
use crate::import::Import;
use crate::import::error::{Cause, LevelError, Result};
use crate::import::limits::{Budget, MAX_NESTING, too_many};
use crate::import::source::{Source, base64, quoted};
use crate::import::walls::Hint;

/// Which of a layer's tiles and objects are walls.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Walls {
    All,
    /// Those that say so themselves.
    Marked,
    None,
}

/// A tile layer or an object layer.
pub(super) struct Layer {
    at: Option<usize>,
    /// Its groups' names and its own, parted by `/`.
    pub(super) path: String,
    pub(super) name: String,
    /// In pixels on the screen, its groups' included.
    pub(super) offset: DVec2,
    hint: Hint,
    pub(super) walls: Walls,
    blocks: Vec<Block>,
    pub(super) objects: Vec<Object>,
}

struct Block {
    corner: DVec2,
    columns: usize,
    ids: Vec<u32>,
}

impl Layer {
    /// The column and row, and the global id, of each tile that is not blank.
    pub(super) fn tiles(&self) -> impl Iterator<Item = (DVec2, u32)> {
        self.blocks.iter().flat_map(|Block { corner, columns, ids }| {
            let painted = ids.iter().enumerate().filter(|&(_, &id)| id & ID_BITS != 0);
            painted.map(move |(at, &id)| (corner + DVec2::new((at % columns) as f64, (at / columns) as f64), id))
        })
    }

    pub(super) fn error(&self, source: &Source, cause: Cause) -> LevelError {
        source.error_at(self.at, format!("layer {}: {cause}", quoted(&self.path)))
    }
}

pub(super) fn flatten(tree: Vec<model::Layer>, map: &Map, source: &Source, import: &mut Import) -> Result<Vec<Layer>> {
    let mut layers = Vec::new();
    let mut waiting: Vec<_> =
        tree.into_iter().rev().map(|layer| (layer, 0, String::new(), DVec2::ZERO, Hint::Nothing)).collect();
    while let Some((mut raw, depth, group_path, group_offset, group_hint)) = waiting.pop() {
        let mut layer = Layer {
            at: raw.at,
            path: group_path + raw.name.trim(),
            name: raw.name.trim().to_owned(),
            offset: group_offset + DVec2::new(raw.offsetx, raw.offsety),
            hint: match (collides(&raw.properties), Hint::of(&raw.name).max(Hint::of(&raw.class))) {
                (Some(true), _) => Hint::Solid,
                (Some(false), _) => Hint::Open,
                (None, own) => own.max(group_hint),
            },
            walls: Walls::Marked,
            blocks: Vec::new(),
            objects: std::mem::take(&mut raw.objects),
        };
        let children = std::mem::take(&mut raw.layers);
        let budget = &mut import.budget;
        let charged = budget
            .layers
            .spend(1)
            .and_then(|()| budget.bytes.spend(layer.path.len().saturating_mul(1 + children.len())));
        charged.map_err(|cause| layer.error(source, cause))?;
        if depth > MAX_NESTING {
            return Err(layer.error(source, too_many(MAX_NESTING, "groups within groups")));
        }
        let inherit = |child| (child, depth + 1, format!("{}/", layer.path), layer.offset, layer.hint);
        waiting.extend(children.into_iter().rev().map(inherit));
        if raw.kind != "group" && raw.kind != "imagelayer" {
            layer.blocks = blocks(raw, map, budget).map_err(|cause| layer.error(source, cause))?;
            import.report.layers.push(layer.path.clone());
            layers.push(layer);
        }
    }
    choose_walls(&mut layers, import).map_err(|cause| source.error(cause))?;
    Ok(layers)
}

fn choose_walls(layers: &mut [Layer], import: &mut Import) -> Result<(), Cause> {
    let named = import.named_walls(&layers.iter().map(|layer| layer.path.as_str()).collect::<Vec<_>>())?;
    let is_used = |layer: &Layer| !layer.objects.is_empty() || layer.tiles().next().is_some();
    let has_collision_layer = layers.iter().any(|layer| layer.hint == Hint::Collision && is_used(layer));
    for (index, layer) in layers.iter_mut().enumerate() {
        layer.walls = match (&named, layer.hint) {
            (Some(named), _) if named[index] => Walls::All,
            (Some(_), _) | (None, Hint::Open) => Walls::None,
            (None, Hint::Wall) if has_collision_layer && layer.objects.iter().all(|object| object.gid.is_some()) => {
                Walls::Marked
            }
            (None, Hint::Wall | Hint::Solid | Hint::Collision) => Walls::All,
            (None, Hint::Nothing) => Walls::Marked,
        };
    }
    Ok(())
}

fn blocks(mut layer: model::Layer, map: &Map, budget: &mut Budget) -> Result<Vec<Block>, Cause> {
    if let Some(data) = layer.data {
        let (width, height) = (layer.width.unwrap_or(map.width), layer.height.unwrap_or(map.height));
        layer.chunks.push(Chunk { x: 0, y: 0, width, height, data });
    }
    if layer.kind == "tilelayer" && layer.chunks.is_empty() && !map.infinite {
        return Err("it has no tile data".into());
    }
    let block = |Chunk { x, y, width, height, data }| {
        let count = (width as usize).saturating_mul(height as usize);
        budget.tiles.spend(count)?;
        let ids = match data {
            Data::Plain(ids) => ids,
            Data::Base64(text) => unpack(&base64(&text)?, &layer.compression, count)?,
        };
        if ids.len() != count {
            let amount = if ids.len() > count { "more than".into() } else { format!("{} of", ids.len()) };
            return Err(format!("its data has {amount} the {count} tiles that {width} by {height} needs"));
        }
        Ok(Block { corner: DVec2::new(x.into(), y.into()), columns: width as usize, ids })
    };
    layer.chunks.into_iter().map(block).collect()
}

/// Stops one id past `count`, however much there is to decompress.
fn unpack(packed: &[u8], compression: &str, count: usize) -> Result<Vec<u32>, Cause> {
    let damaged = |error: &dyn std::fmt::Display| format!("its {compression} data is damaged: {error}");
    let read = |reader: &mut dyn Read| {
        let mut bytes = Vec::new();
        reader.take(4 * (count as u64 + 1)).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
        Ok::<_, Cause>(bytes)
    };
    let bytes = match compression {
        "" => read(&mut &*packed)?,
        "zlib" => read(&mut ZlibDecoder::new(packed))?,
        "gzip" => read(&mut GzDecoder::new(packed))?,
        "zstd" => {
            let mut decoder = StreamingDecoder::new(packed).map_err(|error| damaged(&error))?;
            let bytes = read(&mut decoder)?;
            let frame = decoder.into_frame_decoder();
            let checksum = frame.get_checksum_from_data();
            if bytes.len() == 4 * count && checksum.is_some() && checksum != frame.get_calculated_checksum() {
                return Err(damaged(&"the checksum is wrong"));
            }
            bytes
        }
        _ => return Err(format!("the compression {} is not supported; use zlib, gzip or zstd", quoted(compression))),
    };
    match bytes.as_chunks() {
        (ids, []) => Ok(ids.iter().copied().map(u32::from_le_bytes).collect()),
        _ => Err("its data ends in the middle of a tile".into()),
    }
}
