//! What a map's tile ids stand for.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::{DAffine2, DMat2, DVec2};

use super::layers::Walls;
use super::model::{self, Property, class_of, collides};
use super::shape::{Projection, Shape, transformed};
use crate::import::error::Result;
use crate::import::limits::Budget;
use crate::import::source::Source;

/// The rest of a global id are its flips.
pub(super) const ID_BITS: u32 = 0x0FFF_FFFF;
const FLIP_X: u32 = 1 << 31;
const FLIP_Y: u32 = 1 << 30;
const FLIP_DIAGONAL: u32 = 1 << 29;

#[derive(Default)]
pub(super) struct Tileset {
    /// In pixels.
    tile_size: Option<DVec2>,
    offset: DVec2,
    /// Where a tile object's anchor is, from 0 to 1 across its image.
    alignment: Option<DVec2>,
    fits_grid: bool,
    /// Only those that the file says something about.
    tiles: BTreeMap<u32, Tile>,
}

#[derive(Default)]
pub(super) struct Tile {
    pub(super) class: String,
    pub(super) properties: Vec<Property>,
    collides: Option<bool>,
    size: Option<DVec2>,
    /// Simple polygons, in pixels from the top left of its image.
    shapes: Vec<Vec<DVec2>>,
}

fn size(width: Option<u32>, height: Option<u32>) -> Option<DVec2> {
    Some(DVec2::new(width?.into(), height?.into())).filter(|size| size.min_element() > 0.0)
}

impl Tileset {
    pub(super) fn new(raw: model::Tileset, map: Projection, source: &Source, budget: &mut Budget) -> Result<Self> {
        let tile_size = size(raw.tilewidth, raw.tileheight);
        let isometric = raw.grid.filter(|grid| grid.orientation == "isometric");
        let isometric = isometric.and_then(|grid| size(Some(grid.width), Some(grid.height)));
        let editor = Projection { tile: isometric.unwrap_or(map.tile), isometric: isometric.is_some() };
        let mut tiles = BTreeMap::new();
        for tile in raw.tiles {
            let size = size(tile.width.or(tile.imagewidth), tile.height.or(tile.imageheight));
            // An isometric tileset's shapes are drawn on one tile of its grid, at the foot of the image.
            let height = size.or(tile_size).unwrap_or(map.tile).y;
            let corner = isometric.map_or(DVec2::ZERO, |grid| DVec2::new(grid.x / 2.0, height - grid.y));
            let mut shapes = Vec::new();
            for object in tile.objectgroup.iter().flat_map(|group| &group.objects) {
                let blame = |cause| source.error_at(object.at, format!("a shape of tile {}: {cause}", tile.id));
                let to_image = DAffine2::from_translation(corner) * editor.frame(object);
                for outline in Shape::of(object, budget).map_err(blame)?.into_walls(editor) {
                    budget.corners.spend(outline.len()).map_err(blame)?;
                    shapes.push(transformed(&outline, to_image));
                }
            }
            let class = class_of(&tile.class, &tile.kind).unwrap_or_default().to_owned();
            let collides = collides(&tile.properties);
            tiles.insert(tile.id, Tile { class, properties: tile.properties, collides, size, shapes });
        }
        for (id, properties) in raw.tileproperties {
            let tile = tiles.entry(id).or_default();
            tile.properties = properties.into();
            tile.collides = collides(&tile.properties);
        }
        let (offset, fits_grid) = (raw.tileoffset.into(), raw.tilerendersize == "grid");
        Ok(Self { tile_size, offset, alignment: alignment(&raw.objectalignment), fits_grid, tiles })
    }
}

fn alignment(name: &str) -> Option<DVec2> {
    const NAMES: [&str; 9] =
        ["topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"];
    let index = NAMES.iter().position(|&known| known == name)?;
    Some(DVec2::new((index % 3) as f64, (index / 3) as f64) / 2.0)
}

/// A file's tilesets, by the first global id of each.
pub(super) struct Palette(BTreeMap<u32, Rc<Tileset>>);

impl Palette {
    /// An id that no tileset has is a plain tile.
    pub(super) fn new() -> Self {
        Self(BTreeMap::from([(0, Rc::default())]))
    }

    pub(super) fn add(&mut self, first_id: u32, tileset: Rc<Tileset>) {
        self.0.insert(first_id, tileset);
    }

    pub(super) fn stamp(&self, global_id: u32) -> Stamp {
        let id = global_id & ID_BITS;
        let (first_id, tileset) = self.0.range(..=id).next_back().expect("a palette always has a tileset at 0");
        Stamp { tileset: Rc::clone(tileset), id: id - first_id, flips: global_id & !ID_BITS }
    }
}

/// One use of a tile.
#[derive(Clone)]
pub(super) struct Stamp {
    tileset: Rc<Tileset>,
    id: u32,
    flips: u32,
}

/// What of a tile is wall.
pub(super) enum Blocks<'a> {
    Nothing,
    Whole,
    Shapes(&'a [Vec<DVec2>]),
}

impl Stamp {
    pub(super) fn tile(&self) -> Option<&Tile> {
        self.tileset.tiles.get(&self.id)
    }

    pub(super) fn blocks(&self, walls: Walls) -> Blocks<'_> {
        let (collides, shapes) = self.tile().map_or((None, &[][..]), |tile| (tile.collides, &tile.shapes));
        match (walls, collides) {
            (Walls::None, _) | (Walls::Marked, Some(false)) => Blocks::Nothing,
            _ if !shapes.is_empty() => Blocks::Shapes(shapes),
            (Walls::All, _) | (Walls::Marked, Some(true)) => Blocks::Whole,
            (Walls::Marked, None) => Blocks::Nothing,
        }
    }

    /// Of its image, in pixels.
    pub(super) fn size(&self, map: Projection) -> DVec2 {
        self.tile().and_then(|tile| tile.size).or(self.tileset.tile_size).unwrap_or(map.tile)
    }

    /// From its image to a box of `size` at the origin, flipped.
    pub(super) fn fit(&self, size: DVec2, map: Projection) -> DAffine2 {
        let mirror = |flip| if self.flips & flip == 0 { 1.0 } else { -1.0 };
        let swap = if self.flips & FLIP_DIAGONAL == 0 { DMat2::IDENTITY } else { DMat2::from_cols(DVec2::Y, DVec2::X) };
        let image = self.size(map);
        let scale = size / (swap * image) * DVec2::new(mirror(FLIP_X), mirror(FLIP_Y));
        let matrix = DMat2::from_diagonal(scale) * swap;
        DAffine2::from_mat2_translation(matrix, size / 2.0 - matrix * image / 2.0)
    }

    /// From its image to the screen, when it is painted on a cell.
    pub(super) fn on_cell(&self, cell: DVec2, map: Projection) -> DAffine2 {
        let image = self.size(map);
        let size = match self.flips & FLIP_DIAGONAL {
            _ if self.tileset.fits_grid => map.tile,
            0 => image,
            _ => DVec2::new(image.y, image.x),
        };
        DAffine2::from_translation(map.foot_of(cell) - size.with_x(0.0) + self.tileset.offset) * self.fit(size, map)
    }

    /// The top left corner of a tile object of `size`, from its anchor.
    pub(super) fn corner(&self, size: DVec2, map: Projection) -> DVec2 {
        let alignment = self.tileset.alignment.unwrap_or(DVec2::new(if map.isometric { 0.5 } else { 0.0 }, 1.0));
        size * (self.tileset.offset / self.size(map) - alignment)
    }
}
