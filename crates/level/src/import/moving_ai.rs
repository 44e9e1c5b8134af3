//! Moving AI benchmark maps: a short header, then a character for each tile.

use std::path::Path;

use glam::DVec2;

use super::error::{LevelError, Result};
use crate::Floorplan;

pub(super) fn read(path: &Path, text: &str, tile_size: f64) -> Result<Floorplan> {
    let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let fault = |line, cause: String| LevelError::new(path, cause).at((line, 1));
    let (mut columns, mut rows) = (None, None);
    for (number, line) in lines.by_ref() {
        let (key, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let count =
            || value.trim().parse::<usize>().map_err(|_| fault(number, format!("`{key}` needs a whole number")));
        match key.to_ascii_lowercase().as_str() {
            "type" => {}
            "width" => columns = Some(count()?),
            "height" => rows = Some(count()?),
            "map" => break,
            _ => return Err(fault(number, "expected `type`, `height`, `width` or `map`".into())),
        }
    }
    let (Some(columns), Some(rows)) = (columns, rows) else {
        return Err(LevelError::new(path, "the header lacks `width` or `height`"));
    };
    let mut solid = Vec::new();
    for (number, line) in lines {
        if line.chars().count() != columns {
            return Err(fault(number, format!("this row does not have {columns} tiles")));
        }
        solid.extend(line.chars().map(|tile| !matches!(tile, '.' | 'G' | 'S')));
    }
    if solid.is_empty() || solid.len() / columns != rows {
        return Err(LevelError::new(path, format!("the map does not have {rows} rows")));
    }
    Ok(Floorplan { origin: DVec2::ZERO, tile_size, columns, rows, solid, shapes: Vec::new() })
}
