//! Bakes flat levels: cut the walls from the floor, shrink it by the radius, and split it into convex polygons.
//!
//! Outlines are held in whole units, which makes clipping exact and the same everywhere.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4};

use fighttree_level::Floorplan;
use glam::{DVec2, dvec2};
use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::{Overlay, ShapeType};
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::i_float::int::point::IntPoint;

use super::{BakeError, check_point, convex, require};
use crate::geometry::sides;
use crate::mesh::{NavMesh, WORLD_EDGE};

const UNITS_PER_METRE: f64 = 4096.0;
/// The least that walls grow, in metres. It closes the gap between walls that touch at a corner.
const SKIN: f64 = 2.0 / UNITS_PER_METRE;
/// The most that walls grow at first, in metres. Each later stage doubles it.
const FIRST_STAGE: f64 = 1.0;

/// A closed line with the floor on its left.
type Outline = Vec<IntPoint<i32>>;

/// The floor of a flat level: outlines that do not cross.
pub(crate) struct Floor {
    outlines: Vec<Outline>,
}

impl Floor {
    pub(super) fn open() -> Self {
        Self { outlines: vec![rectangle(DVec2::splat(-WORLD_EDGE), DVec2::splat(WORLD_EDGE))] }
    }

    pub(super) fn new(plan: &Floorplan) -> Result<Self, BakeError> {
        let Floorplan { origin, tile_size, columns, rows, ref solid, ref shapes } = *plan;
        require(tile_size > 0.0, || format!("the tile size must be above 0, not {tile_size}"))?;
        require(columns.checked_mul(rows) == Some(solid.len()), || {
            format!("the map is {columns} by {rows} tiles, but lists {}", solid.len())
        })?;
        let corner = |column: usize, row: usize| origin + dvec2(column as f64, row as f64) * tile_size;
        check_point(origin, "the map")?;
        check_point(corner(columns, rows), "the map")?;
        shapes.iter().flatten().try_for_each(|&point| check_point(point, "a wall"))?;

        let mut strips = Vec::new();
        for (row, tiles) in solid.chunks(columns.max(1)).enumerate() {
            let mut column = 0;
            for run in tiles.chunk_by(bool::eq) {
                if !run[0] {
                    strips.push(rectangle(corner(column, row), corner(column + run.len(), row + 1)));
                }
                column += run.len();
            }
        }
        Ok(Self { outlines: without_walls(&strips, shapes) })
    }

    pub(super) fn bake(&self, walls: &[Vec<DVec2>], radius: f64) -> NavMesh {
        let mut floor = if walls.is_empty() { self.outlines.clone() } else { without_walls(&self.outlines, walls) };
        // Outlines that are moved far in one go all cross each other, which takes seconds to sort out.
        let mut done = 0.0;
        for stage in (0..).map(|doublings| radius.min(FIRST_STAGE * f64::from(1 << doublings))) {
            floor = clip(&floor.iter().map(|outline| shrink(outline, stage - done)).collect::<Vec<_>>(), &[]);
            done = stage;
            if done >= radius {
                break;
            }
        }
        let outlines: Vec<Vec<DVec2>> =
            floor.iter().map(|outline| outline.iter().copied().map(to_metres).collect()).collect();
        let (vertices, polygons) = convex::split(&outlines);
        NavMesh::new(&vertices, &polygons, None)
    }
}

fn to_units(point: DVec2) -> IntPoint<i32> {
    let units = (point * UNITS_PER_METRE).round();
    IntPoint::new(units.x as i32, units.y as i32)
}

fn to_metres(point: IntPoint<i32>) -> DVec2 {
    dvec2(point.x.into(), point.y.into()) / UNITS_PER_METRE
}

fn rectangle(min: DVec2, max: DVec2) -> Outline {
    [min, dvec2(max.x, min.y), max, dvec2(min.x, max.y)].map(to_units).to_vec()
}

/// The outlines of what `floor` winds around counter-clockwise and `walls` do not.
fn clip(floor: &[Outline], walls: &[Outline]) -> Vec<Outline> {
    let mut overlay = Overlay::new(floor.iter().chain(walls).map(Vec::len).sum());
    floor.iter().for_each(|outline| overlay.add_contour(outline, ShapeType::Subject));
    walls.iter().for_each(|outline| overlay.add_contour(outline, ShapeType::Clip));
    overlay.overlay(OverlayRule::Difference, FillRule::Positive).into_iter().flatten().collect()
}

fn without_walls(floor: &[Outline], walls: &[Vec<DVec2>]) -> Vec<Outline> {
    let mut solids = Vec::new();
    for wall in walls {
        let mut outline: Outline = wall.iter().copied().map(to_units).collect();
        solids.extend(clip(std::slice::from_ref(&outline), &[]));
        outline.reverse();
        solids.extend(clip(std::slice::from_ref(&outline), &[]));
        // A wall without thickness is still in the way.
        if sides(wall).all(|(from, to)| (to - from).perp_dot(wall[0] - from).abs() <= SKIN * from.distance(to)) {
            solids.extend(sides(wall).map(|(from, to)| {
                let aside = (to - from).normalize_or_zero().perp() * SKIN;
                [from - aside, to - aside, to + aside, from + aside].map(to_units).to_vec()
            }));
        }
    }
    clip(floor, &solids)
}

/// Moves an outline to its left. The result crosses itself, and winds counter-clockwise around just the floor that is
/// at least `radius` from it.
fn shrink(outline: &Outline, radius: f64) -> Outline {
    let (distance, widest_bend) = if radius > SKIN { (radius, FRAC_PI_4) } else { (SKIN, FRAC_PI_2) };
    let point = |index: usize| to_metres(outline[index % outline.len()]);
    let mut moved = Vec::with_capacity(outline.len() * 3);
    for index in 0..outline.len() {
        let corner = point(index + 1);
        let before = (corner - point(index)).normalize_or_zero().perp() * distance;
        let after = (point(index + 2) - corner).normalize_or_zero().perp() * distance;
        let turn = libm::atan2(before.perp_dot(after), before.dot(after));
        if turn >= 0.0 {
            moved.extend([corner + before, corner, corner + after].map(to_units));
        } else {
            // The sides of the rounded corner touch the circle from outside, so no part is nearer than the radius.
            let bends = (-turn / widest_bend - 1e-3).ceil().max(1.0);
            let bend = turn / bends;
            moved.extend((0..bends as u32).map(|step| {
                let (sin, cos) = libm::sincos(bend * (f64::from(step) + 0.5));
                to_units(corner + before.rotate(dvec2(cos, sin)) / libm::cos(bend / 2.0))
            }));
        }
    }
    moved
}
