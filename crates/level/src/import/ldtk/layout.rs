//! Where an LDtk project's levels lie, in pixels.

use glam::DVec2;

use super::project::{Layer, Layout, Room, World};
use crate::import::Report;
use crate::import::source::quoted;

/// A level in its place.
pub(super) struct PlacedRoom<'a> {
    pub(super) room: &'a Room,
    pub(super) min: DVec2,
    pub(super) max: DVec2,
}

impl<'a> PlacedRoom<'a> {
    /// Each layer, with the place of its first cell's corner.
    pub(super) fn layers(&self) -> impl Iterator<Item = (&'a Layer, DVec2)> {
        let layers = self.room.layer_instances.iter().flatten();
        layers.map(|layer| (layer, self.min + DVec2::new(layer.offset_x, layer.offset_y)))
    }
}

/// The box around some levels.
pub(super) fn bounds(rooms: &[PlacedRoom]) -> (DVec2, DVec2) {
    rooms.iter().fold((DVec2::INFINITY, DVec2::NEG_INFINITY), |(min, max), room| (min.min(room.min), max.max(room.max)))
}

/// Places every level. Worlds, and depths within a world, would lie on top of each other, so each after the first
/// is moved along x until a wall one `cell` thick parts it from the rest.
pub(super) fn place<'a>(worlds: &'a [World], cell: f64, report: &mut Report) -> Vec<PlacedRoom<'a>> {
    let mut placed = Vec::new();
    for world in worlds {
        let mut rooms: Vec<&Room> = world.levels.iter().collect();
        rooms.sort_by_key(|room| (room.world_depth.unsigned_abs(), room.world_depth));
        for storey in rooms.chunk_by(|a, b| a.world_depth == b.world_depth) {
            let mut storey = lay_out(storey, world.world_layout.unwrap_or(Layout::Free));
            if !placed.is_empty() {
                let cells = (bounds(&placed).1.x / cell).ceil() + 1.0 - (bounds(&storey).0.x / cell).floor();
                for room in &mut storey {
                    room.min.x += cells * cell;
                    room.max.x += cells * cell;
                }
                let (name, depth) = (quoted(&world.identifier), storey[0].room.world_depth);
                report.warn(format!(
                    "depth {depth} of the world {name} was moved {cells} tiles along x, to lie beside the rest"
                ));
            }
            placed.append(&mut storey);
        }
    }
    placed
}

fn lay_out<'a>(rooms: &[&'a Room], layout: Layout) -> Vec<PlacedRoom<'a>> {
    let mut end = DVec2::ZERO;
    let place = |&room: &&'a Room| {
        let min = match layout {
            Layout::Free | Layout::GridVania => DVec2::new(room.world_x.into(), room.world_y.into()),
            Layout::LinearHorizontal => end.with_y(0.0),
            Layout::LinearVertical => end.with_x(0.0),
        };
        end = min + DVec2::new(room.px_wid.into(), room.px_hei.into());
        PlacedRoom { room, min, max: end }
    };
    rooms.iter().map(place).collect()
}

/// The boxes between `min` and `max` that no level covers, band by band.
pub(super) fn gaps(rooms: &[PlacedRoom], min: DVec2, max: DVec2) -> impl Iterator<Item = (DVec2, DVec2)> {
    let mut edges: Vec<f64> = rooms.iter().flat_map(|room| [room.min.y, room.max.y]).chain([min.y, max.y]).collect();
    edges.sort_by(f64::total_cmp);
    edges.dedup();
    let mut by_x: Vec<&PlacedRoom> = rooms.iter().collect();
    by_x.sort_by(|a, b| a.min.x.total_cmp(&b.min.x));
    (1..edges.len()).flat_map(move |band| {
        let (top, bottom) = (edges[band - 1], edges[band]);
        let across = by_x.iter().filter(|room| room.min.y <= top && bottom <= room.max.y);
        let mut gaps = Vec::new();
        let mut covered_to = min.x;
        for (left, right) in across.map(|room| (room.min.x, room.max.x)).chain([(max.x, max.x)]) {
            if covered_to < left {
                gaps.push((DVec2::new(covered_to, top), DVec2::new(left, bottom)));
            }
            covered_to = covered_to.max(right);
        }
        gaps
    })
}
