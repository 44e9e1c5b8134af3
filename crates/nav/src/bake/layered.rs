//! Bakes levels of triangles, with floors above floors, by way of Recast's voxels.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use fighttree_level::Mesh;
use glam::{DVec2, DVec3, U16Vec3, Vec3, Vec3Swizzles, dvec2};
use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::{Overlay, ShapeType};
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::i_float::int::point::IntPoint;
use rerecast::{Aabb3d, AreaType, BuildContoursFlags, CompactHeightfield, Contour, Heightfield, HeightfieldBuilder};

use super::{BakeError, BakeSettings, check_point, convex, require};
use crate::geometry::{Bounds, lift, nearest_on_segment, sides};
use crate::mesh::{NavMesh, Relief, Surface, WORLD_EDGE};

/// The sides that a cell may have, in metres: about 5 cm, and doubles of that. They are short in binary, so that
/// corners in one line stay exactly in one line.
fn cell_size(coarseness: usize) -> f64 {
    205.0 / 4096.0 * f64::from(1 << coarseness)
}
/// The coarsest cells are large enough for the widest level.
const COARSENESSES: usize = 14;
/// The most cells that a level is cut into. It bounds the time and the memory of a bake.
const MOST_CELLS: f64 = 1e6;
/// The most cells along one side, and the most layers, that Recast's 16-bit numbers can count.
const MOST_ALONG: f64 = 30_000.0;
/// The most floors above one point that Recast can tell apart.
const MOST_FLOORS: usize = 60;
/// Metres.
const THINNEST_LAYER: f64 = 0.05;
/// How far an outline may stray from its cells, in cells.
const OUTLINE_ERROR: f32 = 1.0;
/// Metres. Short edges follow hills well enough to be drawn.
const LONGEST_WALL: f64 = 8.0;
/// The area of the smallest island, in square metres.
const SMALLEST_ISLAND: f64 = 0.1;
/// Regions of fewer cells are joined to their neighbours.
const SMALLEST_REGION: u16 = 400;
/// The steps along a cell's side to which the crossings of outlines are rounded.
const SUBCELLS: i32 = 16;

/// A level's triangles, and the voxels that all radii share.
pub(crate) struct Floors {
    triangles: Vec<[DVec3; 3]>,
    settings: BakeSettings,
    min: DVec3,
    max: DVec3,
    voxels: [OnceLock<Option<Arc<Surface>>>; COARSENESSES],
}

impl Floors {
    pub(super) fn new(mesh: &Mesh, settings: BakeSettings) -> Result<Self, BakeError> {
        let mut triangles = Vec::with_capacity(mesh.triangles.len());
        for (number, corners) in mesh.triangles.iter().enumerate() {
            let count = mesh.vertices.len();
            require(corners.iter().all(|&corner| (corner as usize) < count), || {
                format!("triangle {number} joins the vertices {corners:?}, but the level has only {count}")
            })?;
            let triangle = corners.map(|corner| mesh.vertices[corner as usize]);
            for corner in triangle {
                check_point(corner.xz(), "a triangle")?;
                require(corner.y.abs() < WORLD_EDGE, || format!("triangle {number} has a corner at y = {}", corner.y))?;
            }
            triangles.push(triangle);
        }
        let corners = || triangles.iter().flatten().copied();
        let min = corners().reduce(DVec3::min).unwrap_or_default();
        let max = corners().reduce(DVec3::max).unwrap_or_default();
        Ok(Self { triangles, settings, min, max, voxels: Default::default() })
    }

    /// With the finest cells that the level's size allows, or coarser ones if it has more detail than Recast can count.
    pub(super) fn bake(&self, walls: &[Vec<DVec2>], radius: f64) -> NavMesh {
        let fits = |&coarseness: &usize| {
            let cells = (self.max - self.min).xz() / cell_size(coarseness);
            cells.element_product() <= MOST_CELLS && cells.max_element() <= MOST_ALONG
        };
        let baked = (0..COARSENESSES).filter(fits).find_map(|coarseness| {
            let surface = self.voxels[coarseness].get_or_init(|| self.voxelise(cell_size(coarseness)).map(Arc::new));
            bake(surface.as_ref()?, walls, radius)
        });
        baked.unwrap_or_else(|| NavMesh::new(&[], &[], None))
    }

    fn voxelise(&self, cell: f64) -> Option<Surface> {
        let BakeSettings { slope, step, height } = self.settings;
        let layer = THINNEST_LAYER.max((self.max.y - self.min.y) / MOST_ALONG).max(height / 250.0);
        let layers = |metres: f64| (metres / layer + 1e-6).min(MOST_ALONG) as u16;
        // Recast works in `f32`, so the level is moved to the origin. Floors at round heights lie in mid-layer.
        let origin = lift((self.min.xz() / cell - 1.0).floor() * cell, self.min.y - layer * 1.5);
        let size = (self.max - origin + 2.0 * DVec3::new(cell, layer, cell)).as_vec3();
        let aabb = Aabb3d { min: Vec3::ZERO, max: size };
        let mut field = HeightfieldBuilder { aabb, cell_size: cell as f32, cell_height: layer as f32 }.build().ok()?;

        // From one cell to the next, a slope is a step too.
        let slope_step = (cell * libm::tan(slope.to_radians())).min(height / 2.0);
        let (climb, headroom) = (layers(step.max(slope_step + layer)), layers(height).max(1));
        let least_upward = libm::cos(slope.to_radians()) - 1e-6;
        let mut floors = Vec::new();
        for &[a, b, c] in &self.triangles {
            let upward = (b - a).cross(c - a).normalize_or_zero().y;
            let area = if upward >= least_upward { AreaType::DEFAULT_WALKABLE } else { AreaType::NOT_WALKABLE };
            field.rasterize_triangle([a, b, c].map(|corner| (corner - origin).as_vec3a()), area, climb).ok()?;
            if upward > 1e-3 {
                floors.push([a, b, c]);
            }
        }
        field.filter_low_hanging_walkable_obstacles(climb);
        field.filter_ledge_spans(headroom, climb.max(layers(2.0 * (slope_step + layer))));
        field.filter_walkable_low_height_spans(headroom);
        drop_highest_floors(&mut field);
        Some(Surface::new(field.into_compact(headroom, climb).ok()?, origin, floors))
    }
}

fn drop_highest_floors(field: &mut Heightfield) {
    for column in 0..field.spans.len() {
        let (mut next, mut floors) = (field.spans[column], 0);
        while let Some(key) = next {
            let span = field.span_mut(key);
            floors += usize::from(span.area.is_walkable());
            if floors > MOST_FLOORS {
                span.area = AreaType::NOT_WALKABLE;
            }
            next = span.next;
        }
    }
}

fn bake(surface: &Arc<Surface>, walls: &[Vec<DVec2>], radius: f64) -> Option<NavMesh> {
    let (mut field, cell) = (surface.voxels.clone(), surface.cell_size());
    for wall in walls {
        block(&mut field, surface, wall);
    }
    // Without any margin, the outlines on both sides of a thin wall could be straightened into one.
    let mut margin = ((radius / cell).ceil() as u16).max(1);
    // Recast counts half cells in a byte, so a wide margin is taken off in parts.
    while margin > 0 && field.areas.iter().any(AreaType::is_walkable) {
        field.erode_walkable_area(margin.min(120));
        margin -= margin.min(120);
    }
    field.build_distance_field();
    field.build_regions(0, (SMALLEST_ISLAND / (cell * cell)) as u16, SMALLEST_REGION).ok()?;
    let longest_wall = (LONGEST_WALL / cell).max(8.0) as u16;
    let contours = field.build_contours(OUTLINE_ERROR, longest_wall, BuildContoursFlags::DEFAULT);
    Some(assemble(contours.contours, &field, surface))
}

/// Makes every cell that a wall touches unwalkable, on all floors.
fn block(field: &mut CompactHeightfield, surface: &Surface, wall: &[DVec2]) {
    let (bounds, reach) = (Bounds::of(wall.iter().copied()), surface.cell_size() * 0.71);
    for (column, centre) in surface.columns(bounds) {
        let crosses_ray = |&(from, to): &(DVec2, DVec2)| {
            (from.y > centre.y) != (to.y > centre.y) && ((to - from).perp_dot(centre - from) > 0.0) == (to.y > from.y)
        };
        let is_inside = sides(wall).filter(crosses_ray).count() % 2 == 1;
        if is_inside || sides(wall).any(|(from, to)| nearest_on_segment(from, to, centre).distance(centre) < reach) {
            field.areas[field.cells[column].index_range()].fill(AreaType::NOT_WALKABLE);
        }
    }
}

/// Splits each region into convex polygons, and joins the regions where they share corners.
///
/// rerecast's own polygons will not do: it fills in the holes of a region.
fn assemble(mut contours: Vec<Contour>, field: &CompactHeightfield, surface: &Arc<Surface>) -> NavMesh {
    let (mut vertices, mut outlines, mut floors) = (Vec::new(), Vec::new(), Vec::new());
    let mut known: BTreeMap<[i32; 2], Vec<(u16, u32)>> = BTreeMap::new();
    contours.sort_by_key(|contour| contour.region.bits());
    for contours in contours.chunk_by(|a, b| a.region == b.region) {
        let corners = || contours.iter().flat_map(|contour| &contour.vertices).map(|&(corner, _)| corner);
        let layers: BTreeMap<[i32; 2], u16> = corners().map(|corner| (subcell(corner), corner.y)).collect();
        let mean_layer = corners().map(|corner| f64::from(corner.y)).sum::<f64>() / corners().count() as f64;
        let (points, polygons) = convex::split(&untangle(contours));
        let mut weld = |point: &DVec2| {
            let (place, new) = (point.as_ivec2().to_array(), vertices.len() as u32);
            if let Some(&layer) = layers.get(&place) {
                let stack = known.entry(place).or_default();
                match stack.iter().find(|(other, _)| other.abs_diff(layer) <= field.walkable_climb) {
                    Some(&(_, vertex)) => return vertex,
                    None => stack.push((layer, new)),
                }
            }
            vertices.push(surface.corner(lift(*point / f64::from(SUBCELLS), 0.0)).xz());
            new
        };
        let welded: Vec<u32> = points.iter().map(&mut weld).collect();
        for polygon in polygons {
            outlines.push(polygon.iter().map(|&corner| welded[corner as usize]).collect());
            floors.push((contours[0].region, surface.corner(DVec3::Y * mean_layer).y));
        }
    }
    let relief = Relief::new(Arc::clone(surface), field.spans.iter().map(|span| span.region).collect(), floors);
    NavMesh::new(&vertices, &outlines, Some(relief))
}

fn subcell(corner: U16Vec3) -> [i32; 2] {
    (corner.xz().as_ivec2() * SUBCELLS).to_array()
}

/// A region's outlines in subcells, without the crossings that straightening them may have made.
fn untangle(contours: &[Contour]) -> Vec<Vec<DVec2>> {
    let mut overlay = Overlay::<i32>::new(0);
    // A corner in a straight side may be where another region joins.
    overlay.options.preserve_input_collinear = true;
    overlay.options.preserve_output_collinear = true;
    for contour in contours {
        // Recast's outlines run clockwise.
        let corners = contour.vertices.iter().rev().map(|&(corner, _)| subcell(corner));
        overlay.add_path_iter(corners.map(|[x, z]| IntPoint::new(x, z)), ShapeType::Subject);
    }
    let outlines = overlay.overlay(OverlayRule::Subject, FillRule::Positive).into_iter().flatten();
    outlines.map(|outline| outline.iter().map(|point| dvec2(point.x.into(), point.y.into())).collect()).collect()
}
