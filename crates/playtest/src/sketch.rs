//! A level from above, as outlines that a report can draw and a shard can carry.

use fighttree_kit::Layout;
use fighttree_level::{Floorplan, Ground, Mesh};
use glam::{DVec2, Vec3Swizzles, dvec2, dvec3};
use serde::{Deserialize, Serialize};

/// Of more triangles or rail pieces than this, only the largest are drawn.
const MOST_PIECES: usize = 6000;
/// A map of more tiles than this along a side is drawn coarser.
const MOST_TILES: usize = 512;
/// A face whose normal has less y than this is a wall.
const LEAST_UPWARD: f64 = 0.3;
const RAIL_POINTS: u32 = 200;

/// Points (x, z).
pub(crate) type Shape = Vec<DVec2>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sketch {
    pub(crate) floors: Vec<Shape>,
    pub(crate) walls: Vec<Shape>,
    pub(crate) rails: Vec<Shape>,
    pub(crate) zones: Vec<(String, Shape)>,
}

impl Sketch {
    pub(crate) fn of(layout: &Layout) -> Self {
        let (level, mut sketch) = (layout.level(), Self::default());
        match &level.ground {
            Ground::Plane => {}
            Ground::Flat(plan) => sketch.add_tiles(plan),
            Ground::Mesh(mesh) => sketch.add_triangles(mesh),
        }
        let blocks = layout.blocks();
        sketch.floors.extend(blocks.iter().step_by(blocks.len() / MOST_PIECES + 1).map(|block| {
            let corner = |(x, z)| (block.centre + block.rotation * (block.half_size * dvec3(x, 0.0, z))).xz();
            [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(corner).into()
        }));
        sketch.rails.extend(level.rails.iter().filter_map(|rail| layout.rail(&rail.name)).map(|spline| {
            (0..=RAIL_POINTS)
                .map(|n| spline.point(spline.length() * f64::from(n) / f64::from(RAIL_POINTS)).xz())
                .collect()
        }));
        sketch.zones.extend(level.zones.iter().map(|zone| (zone.name.clone(), zone.outline.clone())));
        sketch
    }

    /// A run of wall tiles is one rectangle, which grows down for as long as the same run is under it.
    fn add_tiles(&mut self, plan: &Floorplan) {
        let (min, max) = plan.bounds();
        self.floors.push(rectangle(min, max));
        let step = plan.columns.max(plan.rows).div_ceil(MOST_TILES).max(1);
        let corner = |column: usize, row: usize| (min + dvec2(column as f64, row as f64) * plan.tile_size).min(max);
        let mut open: Vec<((usize, usize), usize)> = Vec::new();
        for row in (0..plan.rows + step).step_by(step) {
            let mut runs: Vec<(usize, usize)> = Vec::new();
            let columns = (0..plan.columns).step_by(step);
            for column in columns.filter(|column| plan.solid.get(row * plan.columns + column) == Some(&true)) {
                match runs.last_mut().filter(|run| run.1 == column) {
                    Some(run) => run.1 += step,
                    None => runs.push((column, column + step)),
                }
            }
            let closed = open.extract_if(.., |(run, _)| !runs.contains(run));
            self.walls.extend(closed.map(|((left, right), top)| rectangle(corner(left, top), corner(right, row))));
            runs.retain(|run| open.iter().all(|(known, _)| known != run));
            open.extend(runs.into_iter().map(|run| (run, row)));
        }
        self.walls.extend(plan.shapes.iter().cloned());
    }

    fn add_triangles(&mut self, mesh: &Mesh) {
        let faces = mesh.triangles.iter().map(|corners| {
            let [a, b, c] = corners.map(|corner| mesh.vertices[corner as usize]);
            ((b - a).cross(c - a), [a, b, c])
        });
        let mut faces: Vec<_> = faces.filter(|(normal, _)| normal.y > -LEAST_UPWARD * normal.length()).collect();
        faces.sort_by(|a, b| b.0.length_squared().total_cmp(&a.0.length_squared()));
        for (normal, corners) in faces.into_iter().take(MOST_PIECES) {
            let shapes = if normal.y >= LEAST_UPWARD * normal.length() { &mut self.floors } else { &mut self.walls };
            shapes.push(corners.map(Vec3Swizzles::xz).into());
        }
    }

    pub(crate) fn points(&self) -> impl Iterator<Item = DVec2> {
        let zones = self.zones.iter().map(|(_, outline)| outline);
        self.floors.iter().chain(&self.walls).chain(&self.rails).chain(zones).flatten().copied()
    }
}

fn rectangle(min: DVec2, max: DVec2) -> Shape {
    vec![min, dvec2(max.x, min.y), max, dvec2(min.x, max.y)]
}
