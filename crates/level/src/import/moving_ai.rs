//! Moving AI benchmark maps: a short header, then a character for each tile.

use glam::DVec2;

use super::Import;
use super::error::Result;
use super::grid::Grid;
use super::source::{Source, quoted};
use crate::{Ground, Level};

pub(super) fn read(source: &Source, import: &mut Import) -> Result<Level> {
    let mut lines = source.text.lines().filter(|line| !line.trim().is_empty());
    let (columns, rows) = header(source, &mut lines)?;
    let grid = Grid::covering(DVec2::ZERO, DVec2::new(columns as f64, rows as f64), import.options.tile_size);
    let mut plan = grid.map_err(|cause| source.error(cause))?.finish();
    for (row, solid) in plan.solid.chunks_mut(columns).enumerate() {
        let line = lines.next().ok_or_else(|| {
            source.error_at(source.text.len(), format!("the map ends after {row} rows, but its height is {rows}"))
        })?;
        let tiles = line.trim_end();
        let width = tiles.chars().count();
        if width != columns {
            return Err(source.error_in(line, format!("this row has {width} tiles, but the map's width is {columns}")));
        }
        for (solid, tile) in solid.iter_mut().zip(tiles.chars()) {
            *solid = !matches!(tile, '.' | 'G' | 'S');
        }
    }
    if let Some(line) = lines.next() {
        return Err(source.error_in(line, format!("this row is one too many: the map's height is {rows}")));
    }
    Ok(Level { ground: Ground::Flat(plan), ..Level::default() })
}

/// The width and the height.
fn header<'a>(source: &Source, lines: impl Iterator<Item = &'a str>) -> Result<(usize, usize)> {
    let (mut columns, mut rows) = (None, None);
    for line in lines.map(str::trim) {
        let (key, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let count = || value.trim().parse().map_err(|_| source.error_in(line, format!("`{key}` needs a whole number")));
        match key.to_ascii_lowercase().as_str() {
            "type" => {}
            "width" => columns = Some(count()?),
            "height" => rows = Some(count()?),
            "map" => {
                return columns.zip(rows).ok_or_else(|| source.error_in(line, "`width` and `height` must come first"));
            }
            _ => {
                let cause =
                    format!("a Moving AI map starts with `type`, `height`, `width` and `map`, not {}", quoted(key));
                return Err(source.error_in(line, cause));
            }
        }
    }
    Err(source.error_at(source.text.len(), "the file ends before the line `map`"))
}
