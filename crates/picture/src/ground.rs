//! Draws what bodies stand on and run into.

use fighttree_kit::{Block, Layout};
use fighttree_level::{Floorplan, Ground, Mesh};
use glam::{DVec2, DVec3, IVec2, Vec3Swizzles, dvec2, dvec3};

use crate::map::Map;
use crate::palette::{Colour, FLOOR, GRID, LOW_FLOOR};

/// A face whose normal has less y than this is drawn as a wall.
const LEAST_UPWARD: f64 = 0.3;

pub(crate) fn draw(map: &mut Map, layout: &Layout, wall: Colour) {
    match &layout.level().ground {
        Ground::Plane => plane(map),
        Ground::Flat(plan) => floorplan(map, plan, wall),
        Ground::Mesh(mesh) => triangles(map, mesh, wall),
    }
    blocks(map, layout.blocks(), wall);
}

fn plane(map: &mut Map) {
    let size = map.canvas.size().as_dvec2();
    map.canvas.rectangle(DVec2::ZERO, size, FLOOR);
    map.steps(0).into_iter().for_each(|(x, _)| map.canvas.line([dvec2(x, 0.0), dvec2(x, size.y)], 1.0, GRID));
    map.steps(1).into_iter().for_each(|(y, _)| map.canvas.line([dvec2(0.0, y), dvec2(size.x, y)], 1.0, GRID));
}

/// It goes by pixels, which are fewer than a large map's tiles.
fn floorplan(map: &mut Map, plan: &Floorplan, wall: Colour) {
    let (min, max) = plan.bounds();
    let (min, max) = (map.pixel(min).round(), map.pixel(max).round());
    map.canvas.rectangle(min - 3.0, max + 3.0, wall);
    let (min, max) = (min.as_ivec2().max(IVec2::ZERO), max.as_ivec2().min(map.canvas.size().as_ivec2()));
    for (x, y) in (min.y..max.y).flat_map(|y| (min.x..max.x).map(move |x| (x, y))) {
        let samples = [(0.375, 0.125), (0.875, 0.375), (0.125, 0.625), (0.625, 0.875)].into_iter();
        let tiles = samples
            .map(|within| (map.point(dvec2(x.into(), y.into()) + DVec2::from(within)) - plan.origin) / plan.tile_size);
        let open = tiles.filter(|tile| {
            let (column, row) = (tile.x as usize, tile.y as usize);
            column < plan.columns && plan.solid.get(row * plan.columns + column) == Some(&false)
        });
        let share = open.count() as f64 / 4.0;
        map.canvas.plot(x, y, FLOOR, share);
    }
    for shape in &plan.shapes {
        map.canvas.fill([map.pixels(shape.iter().copied())], wall);
    }
}

/// The highest floor at each pixel, paler the higher it is, and walls as lines. Ceilings are left out.
fn triangles(map: &mut Map, mesh: &Mesh, wall: Colour) {
    let Some((lowest, highest)) = mesh.bounds().map(|(min, max)| (min.y, max.y)) else { return };
    let size = map.canvas.size().as_ivec2();
    let mut heights = vec![f64::NEG_INFINITY; size.element_product() as usize];
    for corners in &mesh.triangles {
        let [a, b, c] = corners.map(|corner| mesh.vertices[corner as usize]);
        let normal = (b - a).cross(c - a).normalize_or_zero();
        let corners = [a, b, c].map(|corner| map.pixel(corner.xz()).extend(corner.y));
        let mut plot = |at: DVec3, colour| {
            let pixel = at.xy().floor().as_ivec2();
            if pixel.min_element() >= 0 && pixel.cmplt(size).all() {
                let height = &mut heights[(pixel.y * size.x + pixel.x) as usize];
                if at.z > *height {
                    *height = at.z;
                    map.canvas.plot(pixel.x, pixel.y, colour, 1.0);
                }
            }
        };
        if normal.y >= LEAST_UPWARD {
            let shade = (1.0 - normal.y) * 0.7 + (normal.x + normal.z).max(0.0) * 0.2;
            let colour = |height| {
                LOW_FLOOR.towards(FLOOR, (height - lowest + 0.5) / (highest - lowest + 0.5)).towards(wall, shade)
            };
            inside(corners, |at| plot(at, colour(at.z)));
        } else if normal.y > -LEAST_UPWARD {
            inside(corners, |at| plot(at, wall));
            for (from, to) in [(0, 1), (1, 2), (2, 0)].map(|(from, to)| (corners[from], corners[to])) {
                let steps = from.xy().distance(to.xy()).ceil().max(1.0) as u32;
                // Raised a little, to win against the floor that it is the edge of.
                (0..=steps)
                    .for_each(|step| plot(from.lerp(to, f64::from(step) / f64::from(steps)) + DVec3::Z * 0.05, wall));
            }
        }
    }
}

/// Visits the middle of each pixel in a triangle. x and y are in pixels, and z is blended between the corners.
fn inside(mut corners: [DVec3; 3], mut visit: impl FnMut(DVec3)) {
    corners.sort_by(|a, b| a.y.total_cmp(&b.y));
    let [top, middle, bottom] = corners;
    let middles =
        |from: f64, to: f64| ((from - 0.5).ceil() as i32..(to - 0.5).ceil() as i32).map(|at| f64::from(at) + 0.5);
    for y in middles(top.y, bottom.y) {
        let along = |from: DVec3, to: DVec3| from.lerp(to, (y - from.y) / (to.y - from.y));
        let (a, b) = (along(top, bottom), if y < middle.y { along(top, middle) } else { along(middle, bottom) });
        let (left, right) = if a.x < b.x { (a, b) } else { (b, a) };
        middles(left.x, right.x)
            .for_each(|x| visit(dvec3(x, y, left.z + (right.z - left.z) * (x - left.x) / (right.x - left.x))));
    }
}

/// The rail builder's pieces, see-through so that the stacked pieces of a wall come out darker than a floor.
fn blocks(map: &mut Map, blocks: &[Block], wall: Colour) {
    for block in blocks {
        let corner = |(x, z)| (block.centre + block.rotation * (block.half_size * dvec3(x, 0.0, z))).xz();
        map.canvas.fill(
            [map.pixels([(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(corner))],
            wall.with_opacity(0.25),
        );
    }
}
