//! The part of a game's world that stays as it is.

use std::sync::Arc;

use fighttree_kit::{Kit, Layout};
use fighttree_level::{Floorplan, Ground as LevelGround};
use fighttree_nav::Spline;
use glam::DVec2;
use serde::Serialize;
use ts_rs::TS;

use crate::{Point, outline, point};

/// Metres between the points by which a rail's curve is drawn, unless that would take more than [`MOST_CURVE_STEPS`].
const CURVE_STEP: f64 = 1.0;
const MOST_CURVE_STEPS: f64 = 4000.0;

/// The part of a game's world that stays as it is.
#[derive(Serialize, TS)]
pub struct Level {
    ground: Ground,
    /// The outlines of walls that follow no grid, as x and z.
    walls: Vec<Vec<[f32; 2]>>,
    /// The rail builder's pieces.
    blocks: Vec<Block>,
    markers: Vec<Marker>,
    zones: Vec<Zone>,
    rails: Vec<Rail>,
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Ground {
    Plane,
    /// A rectangle is its least x and z, and then its greatest.
    Flat {
        bounds: [f32; 4],
        tile_size: f32,
        walls: Vec<[f32; 4]>,
    },
    Mesh {
        vertices: Vec<Point>,
        triangles: Vec<[u32; 3]>,
    },
}

#[derive(Serialize, TS)]
struct Block {
    centre: Point,
    rotation: [f32; 4],
    size: Point,
}

#[derive(Serialize, TS)]
struct Marker {
    name: String,
    group: String,
    position: Point,
}

#[derive(Serialize, TS)]
struct Zone {
    name: String,
    outline: Vec<[f32; 2]>,
}

#[derive(Serialize, TS)]
struct Rail {
    name: String,
    /// As the level gives them.
    points: Vec<Point>,
    /// Along its spline, close together.
    curve: Vec<Point>,
}

/// The navigation mesh for bodies of one radius, as convex polygons.
#[derive(Serialize, TS)]
pub struct WalkMesh(Vec<Vec<Point>>);

/// The level that a view has been given, and how many walls a test had added to it.
#[derive(Default)]
pub struct ShownLevel(Option<(Arc<Layout>, usize)>);

impl ShownLevel {
    /// The game's level, unless the view has it already.
    pub fn news(&mut self, kit: &Kit) -> Option<Level> {
        let is_known = |(layout, walls): &(_, _)| Arc::ptr_eq(layout, kit.layout()) && *walls == kit.walls().len();
        if self.0.as_ref().is_some_and(is_known) {
            return None;
        }
        self.0 = Some((Arc::clone(kit.layout()), kit.walls().len()));
        Some(Level::of(kit))
    }
}

impl Level {
    fn of(kit: &Kit) -> Self {
        let (layout, level) = (kit.layout(), kit.layout().level());
        let (ground, shapes) = match &level.ground {
            LevelGround::Plane => (Ground::Plane, [].as_slice()),
            LevelGround::Flat(plan) => (Ground::flat(plan), plan.shapes.as_slice()),
            LevelGround::Mesh(mesh) => {
                let vertices = mesh.vertices.iter().copied().map(point).collect();
                (Ground::Mesh { vertices, triangles: mesh.triangles.clone() }, [].as_slice())
            }
        };
        let blocks = layout.blocks().iter().map(|block| Block {
            centre: point(block.centre),
            rotation: block.rotation.as_quat().into(),
            size: point(block.half_size * 2.0),
        });
        let markers = level.markers.iter().filter(|marker| marker.position.is_finite()).map(|marker| Marker {
            name: marker.name.clone(),
            group: marker.group.clone(),
            position: point(marker.position),
        });
        let zones = level.zones.iter().map(|zone| Zone { name: zone.name.clone(), outline: outline(&zone.outline) });
        let rails = level.rails.iter().map(|rail| Rail {
            name: rail.name.clone(),
            points: rail.points.iter().copied().map(point).collect(),
            curve: layout.rail(&rail.name).map(curve).unwrap_or_default(),
        });
        Self {
            ground,
            walls: shapes.iter().chain(kit.walls()).map(|wall| outline(wall)).collect(),
            blocks: blocks.collect(),
            markers: markers.collect(),
            zones: zones.collect(),
            rails: rails.collect(),
        }
    }
}

impl Ground {
    fn flat(plan: &Floorplan) -> Self {
        let corner = |column, row| (plan.origin + DVec2::new(column as f64, row as f64) * plan.tile_size).as_vec2();
        let in_metres = |[left, top, right, bottom]: [usize; 4]| {
            let (least, greatest) = (corner(left, top), corner(right, bottom));
            [least.x, least.y, greatest.x, greatest.y]
        };
        Self::Flat {
            bounds: in_metres([0, 0, plan.columns, plan.rows]),
            tile_size: plan.tile_size as f32,
            walls: rectangles(&plan.solid, plan.columns).into_iter().map(in_metres).collect(),
        }
    }
}

/// Covers each solid tile once, with few rectangles: left, top, right and bottom.
fn rectangles(solid: &[bool], columns: usize) -> Vec<[usize; 4]> {
    let (mut left_over, mut found) = (solid.to_vec(), Vec::new());
    for start in 0..solid.len() {
        let (left, top) = (start % columns, start / columns);
        let right = left + left_over[start..(top + 1) * columns].iter().take_while(|&&is_wall| is_wall).count();
        if right > left {
            let rows = left_over.chunks_exact_mut(columns).skip(top).map(|row| &mut row[left..right]);
            let height = rows.take_while(|tiles| !tiles.contains(&false)).map(|tiles| tiles.fill(false)).count();
            found.push([left, top, right, top + height]);
        }
    }
    found
}

fn curve(spline: &Spline) -> Vec<Point> {
    let steps = (spline.length() / CURVE_STEP).ceil().clamp(8.0, MOST_CURVE_STEPS);
    (0..=steps as u32).map(|step| point(spline.point(spline.length() * f64::from(step) / steps))).collect()
}

impl WalkMesh {
    /// `radius` is in metres.
    pub fn of(layout: &Layout, radius: f64) -> Self {
        Self(layout.navigator().mesh(radius).polygons().map(|(_, corners)| corners.map(point).collect()).collect())
    }
}

#[test]
fn each_wall_tile_is_in_one_rectangle() {
    let solid: Vec<_> = ["##.#", "####", ".#.#"].concat().chars().map(|tile| tile == '#').collect();
    assert_eq!(rectangles(&solid, 4), [[0, 0, 2, 2], [3, 0, 4, 3], [2, 1, 3, 2], [1, 2, 2, 3]]);
}
