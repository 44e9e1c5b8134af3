//! A level as plain data: `LevelPlan` of `../src/level.ts`.

use fighttree::{Error, Level, LevelBuilder};
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Plan {
    physics: Physics,
    meshes: Vec<Mesh>,
    walkable: Option<Walkable>,
    tiles: Option<Tiles>,
    walls: Vec<Vec<[f64; 2]>>,
    markers: Vec<Marker>,
    zones: Vec<Zone>,
    rails: Vec<Rail>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Physics {
    #[default]
    BuiltIn,
    Host,
}

#[derive(Deserialize)]
struct Mesh {
    vertices: Vec<[f64; 3]>,
    triangles: Vec<[u32; 3]>,
}

#[derive(Deserialize)]
struct Walkable {
    slope: f64,
    step: f64,
    height: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Tiles {
    origin: [f64; 2],
    tile_size: f64,
    columns: usize,
    solid: Vec<bool>,
}

#[derive(Deserialize)]
struct Marker {
    #[serde(default)]
    name: String,
    #[serde(default)]
    group: String,
    position: [f64; 3],
}

#[derive(Deserialize)]
struct Zone {
    name: String,
    outline: Vec<[f64; 2]>,
}

#[derive(Deserialize)]
struct Rail {
    name: String,
    points: Vec<[f64; 3]>,
}

impl Plan {
    pub(crate) fn build(self) -> Result<Level, Error> {
        let mut level = LevelBuilder::new();
        for Mesh { vertices, triangles } in &self.meshes {
            level.triangles(vertices, triangles);
        }
        if let Some(Walkable { slope, step, height }) = self.walkable {
            level.walkable(slope, step, height);
        }
        if let Some(Tiles { origin, tile_size, columns, solid }) = self.tiles {
            level.tiles(origin, tile_size, columns, &solid);
        }
        for outline in &self.walls {
            level.wall(outline);
        }
        for Marker { name, group, position } in &self.markers {
            level.marker(name, group, *position);
        }
        for Zone { name, outline } in &self.zones {
            level.zone(name, outline);
        }
        for Rail { name, points } in &self.rails {
            level.rail(name, points);
        }
        match self.physics {
            Physics::BuiltIn => level.build_sandbox(),
            Physics::Host => level.build(),
        }
    }
}
