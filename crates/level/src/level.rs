//! What a level is, whichever tool made it. Metres; y is up; a 2D point is (x, z).

use glam::{DVec2, DVec3};
use serde::{Deserialize, Serialize};

/// The fixed part of a game's world. The default is an open plane with nothing on it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Level {
    /// What bodies stand on and run into.
    pub ground: Ground,
    /// Named points, in the order of the file.
    pub markers: Vec<Marker>,
    /// Named regions, in the order of the file.
    pub zones: Vec<Zone>,
    /// Named lines to ride along, in the order of the file.
    pub rails: Vec<Rail>,
    /// Things with a class, which a game spawns if it has an actor type of that name.
    pub objects: Vec<Object>,
}

/// What bodies stand on and run into.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Ground {
    /// An endless floor at y = 0.
    #[default]
    Plane,
    /// A floor at y = 0 with upright walls.
    Flat(Floorplan),
    /// Triangles, with floors above floors.
    Mesh(Mesh),
}

/// A 2D map. All that lies outside its grid is wall, and walls that touch at a corner leave no gap.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Floorplan {
    /// The corner of the first tile, with the least x and z.
    pub origin: DVec2,
    /// The side of a tile; above 0.
    pub tile_size: f64,
    /// Tiles along x.
    pub columns: usize,
    /// Tiles along z.
    pub rows: usize,
    /// Whether each tile is a wall, row by row.
    pub solid: Vec<bool>,
    /// Walls that do not follow the grid: simple polygons, wound either way, which may overlap.
    pub shapes: Vec<Vec<DVec2>>,
}

/// A triangle soup. A triangle's front is the side from which its corners run counter-clockwise.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mesh {
    /// The corners.
    pub vertices: Vec<DVec3>,
    /// Indices into `vertices`.
    pub triangles: Vec<[u32; 3]>,
}

/// A named point.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marker {
    /// What `marker(name)` asks for; may be empty.
    pub name: String,
    /// What `markers(group)` asks for.
    pub group: String,
    /// Where it is.
    pub position: DVec3,
}

/// A named region, of any height. Several may share a name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Zone {
    /// What `in_zone(name)` asks for.
    pub name: String,
    /// A simple polygon, wound either way.
    pub outline: Vec<DVec2>,
}

/// The points that a spline passes through.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rail {
    /// What `ride(rail, …)` asks for.
    pub name: String,
    /// At least two.
    pub points: Vec<DVec3>,
}

/// Something placed in the level, which may stand for an actor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Object {
    /// The actor type that it may name.
    pub class: String,
    /// The top-level variable that it may fill; may be empty.
    pub name: String,
    /// Its centre, on the ground.
    pub position: DVec3,
    /// The way it faces, of length 1.
    pub facing: DVec3,
    /// Values for the actor's variables, in the order of their names.
    pub properties: Vec<(String, Property)>,
}

/// The value of an [`Object`]'s property.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Property {
    /// A tick box.
    Bool(bool),
    /// A number without a unit.
    Number(f64),
    /// Text, which may also spell an enum value or a number with its unit.
    Text(String),
    /// A point in the level.
    Point(DVec3),
}
