//! Tiled maps, in XML or JSON.

mod layers;
mod library;
mod model;
mod objects;
mod shape;
mod tileset;
mod xml;

use std::collections::BTreeMap;

use glam::{DAffine2, DVec2};
use layers::{Layer, Walls};
use library::Library;
use model::Map;
use objects::{Placed, Role};
use serde::de::DeserializeOwned;
use shape::{Projection, bounds, transformed};
use tileset::{Blocks, Palette};

use super::Import;
use super::error::{Cause, Result};
use super::features::Features;
use super::grid::Grid;
use super::limits::Budget;
use super::source::{Source, quoted};
use crate::{Ground, Level};

pub(super) fn read(source: &Source, import: &mut Import) -> Result<Level> {
    let mut map: Map = parse(source, "map", xml::map, import)?;
    let projection = projection(&map).map_err(|cause| source.error(cause))?;
    let mut library = Library::new(projection);
    let palette = library.palette(std::mem::take(&mut map.tilesets), source, import)?;
    let mut layers = layers::flatten(map.layers.take().unwrap_or_default(), &map, source, import)?;
    let objects =
        layers.iter_mut().map(|layer| place_objects(layer, &palette, &mut library, projection, source, import));
    let objects = objects.collect::<Result<Vec<_>>>()?;

    let (min, max) = extent(&map, &layers, &objects, projection);
    let mut grid = Grid::covering(min, max, import.options.tile_size).map_err(|cause| source.error(cause))?;
    let mut features = Features::new(import.options.tile_size);
    let centres: BTreeMap<u32, DVec2> = objects.iter().flatten().map(Placed::id_and_centre).collect();
    let mut map_has_walls = false;
    for (layer, objects) in layers.iter().zip(&objects) {
        let painted = add_tiles(&mut grid, layer, &palette, projection, &mut import.budget);
        let mut has_walls = painted.map_err(|cause| layer.error(source, cause))?;
        for object in objects {
            let added = match &object.role {
                Role::Wall(pieces) => {
                    has_walls = true;
                    pieces.iter().try_for_each(|outline| grid.add_shape(outline.clone(), &mut import.budget))
                }
                _ => object.add_to(&mut features, layer, &centres, import),
            };
            added.map_err(|cause| object.error(source, layer, cause))?;
        }
        if has_walls || layer.walls == Walls::All {
            import.report.wall_layers.push(layer.path.clone());
        }
        map_has_walls |= has_walls;
    }
    if !map_has_walls {
        import.warn_of_no_walls();
    }
    Ok(features.finish(Ground::Flat(grid.finish())))
}

/// Reads a map, a tileset or a template. Its text tells which form it has, whatever its name.
fn parse<T: DeserializeOwned>(
    source: &Source,
    kind: &str,
    from_xml: fn(xml::Element) -> Result<T>,
    import: &mut Import,
) -> Result<T> {
    let text = source.text.trim_start();
    match text.chars().next() {
        Some('<') => xml::parse(source, kind, from_xml, &mut import.budget),
        Some('{') => source.json(&format!("a Tiled {kind}")),
        _ => Err(source.error_in(text, format!("this is not a Tiled {kind}, which starts with `<` or `{{`"))),
    }
}

fn projection(map: &Map) -> Result<Projection, Cause> {
    if map.layers.is_none() {
        return Err(match map.kind.as_deref() {
            Some(kind @ ("tileset" | "template")) => format!("this is a Tiled {kind}; name a map that uses it"),
            _ => "this is not a Tiled map: it lacks `layers`".into(),
        });
    }
    let isometric = match map.orientation.as_deref() {
        None | Some("orthogonal") => false,
        Some("isometric") => true,
        Some(other) => {
            return Err(format!("{} maps are not supported, only orthogonal and isometric ones", quoted(other)));
        }
    };
    if map.tilewidth == 0 || map.tileheight == 0 {
        return Err("the map's `tilewidth` and `tileheight` must be above 0".into());
    }
    Ok(Projection { tile: DVec2::new(map.tilewidth.into(), map.tileheight.into()), isometric })
}

/// Takes a layer's objects out of it and puts them on the grid.
fn place_objects(
    layer: &mut Layer,
    palette: &Palette,
    library: &mut Library,
    map: Projection,
    source: &Source,
    import: &mut Import,
) -> Result<Vec<Placed>> {
    let mut placed = Vec::new();
    for mut object in std::mem::take(&mut layer.objects) {
        let inherited = library.apply_template(&mut object, source, import)?;
        let stamp = object.gid.filter(|&id| id != 0).map(|id| palette.stamp(id)).or(inherited);
        let (at, id) = (object.at, object.id);
        if object.text.is_none() {
            let object = Placed::new(object, stamp, layer, map, &mut import.budget);
            placed.push(object.map_err(|cause| objects::error(source, at, id, layer, cause))?);
        }
    }
    Ok(placed)
}

/// The box that the map covers, in tiles. An infinite map reaches as far as its tiles and objects do.
fn extent(map: &Map, layers: &[Layer], objects: &[Vec<Placed>], projection: Projection) -> (DVec2, DVec2) {
    let tiles = layers.iter().flat_map(|layer| {
        let offset = projection.to_grid().transform_vector2(layer.offset);
        layer.tiles().flat_map(move |(cell, _)| [cell + offset, cell + offset + 1.0])
    });
    let used = map.infinite.then(|| bounds(tiles.chain(objects.iter().flatten().flat_map(Placed::corners))));
    match used.flatten() {
        Some((min, max)) => (min, max.max(min.floor() + 1.0)),
        None => (DVec2::ZERO, DVec2::new(map.width.into(), map.height.into())),
    }
}

/// Whether any of them was a wall.
fn add_tiles(
    grid: &mut Grid,
    layer: &Layer,
    palette: &Palette,
    map: Projection,
    budget: &mut Budget,
) -> Result<bool, Cause> {
    let to_grid = map.to_grid() * DAffine2::from_translation(layer.offset);
    let mut any = false;
    for (cell, id) in layer.tiles() {
        let stamp = palette.stamp(id);
        match stamp.blocks(layer.walls) {
            Blocks::Nothing => continue,
            Blocks::Whole => grid.add_box(cell + to_grid.translation, cell + to_grid.translation + 1.0, budget)?,
            Blocks::Shapes(shapes) => {
                budget.tiles.spend(shapes.len() - 1)?;
                let image_to_grid = to_grid * stamp.on_cell(cell, map);
                shapes.iter().try_for_each(|outline| grid.add_shape(transformed(outline, image_to_grid), budget))?;
            }
        }
        any = true;
    }
    Ok(any)
}
