//! LDtk projects: all their levels become one map.

mod entities;
mod layout;
mod project;

use std::collections::{BTreeMap, BTreeSet};

use glam::DVec2;
use layout::PlacedRoom;
use project::{Definitions, Layer, LayerDefinition, Project, Room, World};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::Import;
use super::error::{Cause, Result};
use super::grid::Grid;
use super::limits::{Budget, MAX_LEVELS, too_many};
use super::source::{Source, quoted};
use super::walls::Hint;
use crate::{Ground, Level};

/// The IntGrid values that are walls, by the name of their layer.
type WallValues<'a> = BTreeMap<&'a str, BTreeSet<u32>>;

/// LDtk can be told to end its projects' names in `.json`, as Tiled does its maps'.
pub(super) fn is_project(source: &Source) -> bool {
    #[derive(Deserialize)]
    struct Signs {
        defs: Option<IgnoredAny>,
    }
    source.json::<Signs>("JSON").is_ok_and(|signs| signs.defs.is_some())
}

pub(super) fn read(source: &Source, import: &mut Import) -> Result<Level> {
    let Project { defs, default_grid_size, world_layout, levels, mut worlds } = source.json("an LDtk project")?;
    worlds.insert(0, World { identifier: "World".into(), world_layout, levels });
    match worlds.iter().map(|world| world.levels.len()).sum() {
        0 => return Err(source.error("the project has no levels")),
        1..=MAX_LEVELS => {}
        _ => return Err(source.error(too_many(MAX_LEVELS, "LDtk levels"))),
    }
    for room in worlds.iter_mut().flat_map(|world| &mut world.levels).filter(|room| room.layer_instances.is_none()) {
        let reference = room.external_rel_path.as_deref().ok_or_else(|| {
            source.error(format!("the level {} has no layers and no file of its own", quoted(&room.identifier)))
        })?;
        let file = import.referred(source, None, "level", &source.resolve(reference))?;
        let layers = file.json::<Room>("an LDtk level")?.layer_instances;
        room.layer_instances = Some(layers.ok_or_else(|| file.error("the level has no layers"))?);
    }
    build(&worlds, &defs, default_grid_size, import).map_err(|cause| source.error(cause))
}

fn build(worlds: &[World], defs: &Definitions, default_cell: Option<u32>, import: &mut Import) -> Result<Level, Cause> {
    let walls = wall_values(defs, import)?;
    let finest = |wanted: &dyn Fn(&LayerDefinition) -> bool| {
        defs.layers.iter().filter(|layer| wanted(layer)).filter_map(|layer| layer.grid_size).min()
    };
    let cell =
        finest(&|layer| walls.contains_key(layer.identifier.as_str())).or(default_cell).or_else(|| finest(&|_| true));
    let cell = f64::from(cell.filter(|&cell| cell > 0).ok_or("the grid size must be above 0")?);

    let rooms = layout::place(worlds, cell, &mut import.report);
    let (min, max) = layout::bounds(&rooms);
    let (min, max) = ((min / cell).floor(), (max / cell).ceil());
    let mut grid = Grid::covering(min, max, import.options.tile_size)?;
    for (min, max) in layout::gaps(&rooms, min * cell, max * cell) {
        grid.add_box(min / cell, max / cell, &mut import.budget)?;
    }
    let mut has_walls = false;
    for room in &rooms {
        for (layer, corner) in room.layers() {
            let Some(values) = walls.get(layer.identifier.as_str()) else { continue };
            has_walls |=
                add_walls(&mut grid, room, layer, corner, values, cell, &mut import.budget).map_err(|cause| {
                    format!(
                        "layer {} of the level {}: {cause}",
                        quoted(&layer.identifier),
                        quoted(&room.room.identifier)
                    )
                })?;
        }
    }
    if !has_walls {
        import.warn_of_no_walls();
    }
    Ok(entities::read(&rooms, defs, cell, import)?.finish(Ground::Flat(grid.finish())))
}

/// Whether the layer had any.
fn add_walls(
    grid: &mut Grid,
    room: &PlacedRoom,
    layer: &Layer,
    corner: DVec2,
    values: &BTreeSet<u32>,
    cell: f64,
    budget: &mut Budget,
) -> Result<bool, Cause> {
    let (columns, rows, cells) = (layer.columns as usize, layer.rows as usize, layer.int_grid_csv.len());
    if columns.checked_mul(rows) != Some(cells) {
        return Err(format!("`intGridCsv` has {cells} cells, but the layer is {columns} by {rows}"));
    }
    budget.tiles.spend(cells)?;
    let size = f64::from(layer.grid_size);
    let mut any = false;
    for (index, _) in layer.int_grid_csv.iter().enumerate().filter(|(_, value)| values.contains(value)) {
        let min = corner + DVec2::new((index % columns) as f64, (index / columns) as f64) * size;
        // The last cells hang over the edge of a level whose size is not a whole number of them.
        grid.add_box(min.max(room.min) / cell, (min + size).min(room.max) / cell, budget)?;
        any = true;
    }
    Ok(any)
}

/// Also lists the layers and their values in the report.
fn wall_values<'a>(defs: &'a Definitions, import: &mut Import) -> Result<WallValues<'a>, Cause> {
    let mut candidates = Vec::new();
    for layer in &defs.layers {
        import.budget.layers.spend(1 + layer.int_grid_values.len() + layer.int_grid_values_groups.len())?;
        import.budget.bytes.spend(layer.identifier.len() * layer.int_grid_values.len())?;
        import.report.layers.push(layer.identifier.clone());
        for ((place, value), is_wall) in (1..).zip(&layer.int_grid_values).zip(guess(layer)) {
            let number = value.value.unwrap_or(place);
            let path =
                format!("{}/{}", layer.identifier, value.identifier.clone().unwrap_or_else(|| number.to_string()));
            import.report.layers.push(path.clone());
            candidates.push((path, layer.identifier.as_str(), number, is_wall));
        }
    }
    let named = import.named_walls(&candidates.iter().map(|(path, ..)| path.as_str()).collect::<Vec<_>>())?;
    let mut walls = WallValues::new();
    for (index, (path, layer, number, guessed)) in candidates.into_iter().enumerate() {
        if named.as_ref().map_or(guessed, |named| named[index]) {
            import.report.wall_layers.push(path);
            walls.entry(layer).or_default().insert(number);
        }
    }
    Ok(walls)
}

/// For each of a layer's values, whether it is a wall. The layer's name speaks for the values that have none,
/// and for them all if none is named like a wall.
fn guess(layer: &LayerDefinition) -> Vec<bool> {
    let hint = |name: &Option<String>| Hint::of(name.as_deref().unwrap_or_default());
    let groups: BTreeMap<i64, Hint> =
        layer.int_grid_values_groups.iter().map(|group| (group.uid, hint(&group.identifier))).collect();
    let values = layer.int_grid_values.iter();
    let group_hints = values.clone().map(|value| value.group_uid.and_then(|uid| groups.get(&uid).copied()));
    let hints: Vec<Hint> = values
        .clone()
        .zip(group_hints)
        .map(|(value, group)| hint(&value.identifier).max(group.unwrap_or_default()))
        .collect();
    let layer_is_wall = Hint::of(&layer.identifier).is_wall();
    let none_is_wall = !hints.iter().any(|hint| hint.is_wall());
    let is_wall = |(value, hint): (&project::GridValue, Hint)| match hint {
        Hint::Nothing => layer_is_wall && (none_is_wall || value.identifier.is_none()),
        hint => hint.is_wall(),
    };
    values.zip(hints).map(is_wall).collect()
}
