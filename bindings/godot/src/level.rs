//! A level, from what `internal/level.gd` has gathered of a scene.

use fighttree::{Level, LevelBuilder};
use godot::prelude::*;

use crate::Problem;
use crate::value::{entry, point};

/// An empty `scene` is an open plane.
pub(crate) fn build(scene: &VarDictionary) -> Result<Level, Problem> {
    if scene.is_empty() {
        return Ok(Level::default());
    }
    let mut level = LevelBuilder::new();
    let corners = points(scene, "faces")?;
    if !corners.is_empty() {
        let triangles: Vec<_> = (0..u32::try_from(corners.len())?).step_by(3).map(|at| [at, at + 1, at + 2]).collect();
        level.triangles(&corners, &triangles);
    }
    level.walkable(entry(scene, "slope")?, entry(scene, "step")?, entry(scene, "height")?);
    for (name, marker) in parts(scene, "markers")? {
        level.marker(&name, &entry::<String>(&marker, "group")?, point(entry(&marker, "position")?));
    }
    for (name, zone) in parts(scene, "zones")? {
        level.zone(&name, &points(&zone, "points")?.iter().map(|&[x, _, z]| [x, z]).collect::<Vec<_>>());
    }
    for (name, rail) in parts(scene, "rails")? {
        level.rail(&name, &points(&rail, "points")?);
    }
    Ok(level.build()?)
}

fn parts(scene: &VarDictionary, key: &str) -> Result<Vec<(String, VarDictionary)>, Problem> {
    entry::<Array<VarDictionary>>(scene, key)?.iter_shared().map(|part| Ok((entry(&part, "name")?, part))).collect()
}

fn points(of: &VarDictionary, key: &str) -> Result<Vec<[f64; 3]>, Problem> {
    Ok(entry::<PackedVector3Array>(of, key)?.as_slice().iter().copied().map(point).collect())
}
