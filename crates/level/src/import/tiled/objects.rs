//! Tiled's objects to walls, markers, zones, rails and objects.

use std::collections::BTreeMap;

use glam::{DAffine2, DVec2};

use super::layers::{Layer, Walls};
use super::model::{Object, class_of, collides};
use super::shape::{Projection, Shape, length, transformed};
use super::tileset::{Blocks, Stamp};
use crate::Property;
use crate::geometry::on_floor;
use crate::import::Import;
use crate::import::error::{Cause, LevelError};
use crate::import::features::{Features, Label, plain_property};
use crate::import::limits::{Budget, in_range_2d};
use crate::import::polygon::rectangle;
use crate::import::source::{Source, quoted};
use crate::import::walls::Hint;

/// What an object is to the game, measured in tiles.
pub(super) enum Role {
    Wall(Vec<Vec<DVec2>>),
    Zone(Vec<Vec<DVec2>>),
    Rail(Vec<DVec2>),
    Marker,
    /// A tile with no name and no class.
    Scenery,
}

/// An object on the grid.
pub(super) struct Placed {
    object: Object,
    stamp: Option<Stamp>,
    pub(super) role: Role,
    centre: DVec2,
    facing: DVec2,
}

pub(super) fn error(source: &Source, at: Option<usize>, id: u32, layer: &Layer, cause: Cause) -> LevelError {
    source.error_at(at, format!("object {id} of layer {}: {cause}", quoted(&layer.path)))
}

fn class<'a>(object: &'a Object, stamp: Option<&'a Stamp>) -> &'a str {
    let of_tile = || Some(stamp?.tile()?.class.as_str());
    class_of(&object.class, &object.kind).or_else(of_tile).unwrap_or_default()
}

impl Placed {
    pub(super) fn new(
        object: Object,
        stamp: Option<Stamp>,
        layer: &Layer,
        map: Projection,
        budget: &mut Budget,
    ) -> Result<Self, Cause> {
        let class = class(&object, stamp.as_ref());
        budget.bytes.spend(class.len())?;
        let walls = match (layer.walls, collides(&object.properties)) {
            (Walls::None, _) | (_, Some(false)) => Walls::None,
            (Walls::All, _) | (_, Some(true)) => Walls::All,
            _ if Hint::of_word(&class.to_lowercase()).is_wall() => Walls::All,
            // It may be an actor, which must not start inside a wall of its own shape.
            _ if !class.is_empty() => Walls::None,
            _ => Walls::Marked,
        };
        let to_grid = map.to_grid() * DAffine2::from_translation(layer.offset);
        let (mut role, centre) = match &stamp {
            Some(stamp) => place_tile(&object, stamp, walls, to_grid * map.anchor(&object), map),
            None => place_shape(Shape::of(&object, budget)?, walls, to_grid * map.frame(&object), map),
        };
        if matches!(role, Role::Scenery) && !(class.is_empty() && name(&object).is_empty()) {
            role = Role::Marker;
        }
        let facing = (to_grid * map.frame(&object)).transform_vector2(DVec2::Y);
        let placed = Self { object, stamp, role, centre, facing };
        for corner in placed.corners() {
            budget.corners.spend(1)?;
            in_range_2d(corner)?;
        }
        Ok(placed)
    }

    /// The points that an infinite map must reach, to hold it.
    pub(super) fn corners(&self) -> Vec<DVec2> {
        match &self.role {
            Role::Wall(pieces) | Role::Zone(pieces) => pieces.concat(),
            Role::Rail(line) => line.clone(),
            Role::Marker | Role::Scenery => vec![self.centre.floor(), self.centre.floor() + 1.0],
        }
    }

    pub(super) fn id_and_centre(&self) -> (u32, DVec2) {
        (self.object.id, self.centre)
    }

    pub(super) fn error(&self, source: &Source, layer: &Layer, cause: Cause) -> LevelError {
        error(source, self.object.at, self.object.id, layer, cause)
    }

    /// Adds all that it is, unless it is a wall. `centres` are those of all the map's objects, by id.
    pub(super) fn add_to(
        &self,
        features: &mut Features,
        layer: &Layer,
        centres: &BTreeMap<u32, DVec2>,
        import: &mut Import,
    ) -> Result<(), Cause> {
        let label =
            Label { name: name(&self.object), class: class(&self.object, self.stamp.as_ref()), layer: &layer.name };
        let budget = &mut import.budget;
        match &self.role {
            Role::Wall(_) | Role::Scenery => return Ok(()),
            Role::Zone(pieces) => pieces.iter().try_for_each(|outline| features.zone(label, outline, budget))?,
            Role::Rail(line) => features.rail(label, line, budget)?,
            Role::Marker => features.marker(label, on_floor(self.centre), budget)?,
        }
        if label.class.is_empty() {
            return Ok(());
        }
        let properties = self.properties(label.class, centres, import)?;
        features.object(label, on_floor(self.centre), on_floor(self.facing), properties, &mut import.budget)
    }

    fn properties(
        &self,
        class: &str,
        centres: &BTreeMap<u32, DVec2>,
        import: &mut Import,
    ) -> Result<Vec<(String, Property)>, Cause> {
        let inherited = self.stamp.iter().filter_map(Stamp::tile).flat_map(|tile| &tile.properties);
        let mut properties = Vec::new();
        for property in inherited.chain(&self.object.properties) {
            import.budget.bytes.spend(size_of_val(property))?;
            let value = match (property.kind.as_str(), property.value.as_f64()) {
                // A link that was never set.
                ("object", Some(0.0)) => continue,
                ("object", Some(id)) => {
                    let centre = centres.get(&(id as u32)).ok_or("it links to an object that is gone");
                    centre.map(|&centre| Property::Point(on_floor(centre)))
                }
                _ => plain_property(&property.value).ok_or("no variable can hold it"),
            };
            match value {
                Ok(value) => properties.push((property.name.clone(), value)),
                Err(reason) => {
                    let (name, class) = (quoted(&property.name), quoted(class));
                    import.report.warn(format!("the property {name} of {class} was left out: {reason}"));
                }
            }
        }
        Ok(properties)
    }
}

fn name(object: &Object) -> &str {
    object.name.as_deref().unwrap_or_default().trim()
}

fn all_transformed(pieces: &[Vec<DVec2>], transform: DAffine2) -> Vec<Vec<DVec2>> {
    pieces.iter().map(|outline| transformed(outline, transform)).collect()
}

/// Its role and its centre.
fn place_shape(shape: Shape, walls: Walls, to_grid: DAffine2, map: Projection) -> (Role, DVec2) {
    let centre = to_grid.transform_point2(shape.centre());
    let role = match shape {
        Shape::Point => Role::Marker,
        _ if walls == Walls::All => Role::Wall(all_transformed(&shape.into_walls(map), to_grid)),
        Shape::Line(line) => Role::Rail(transformed(&line, to_grid)),
        Shape::Area(pieces) => Role::Zone(all_transformed(&pieces, to_grid)),
    };
    (role, centre)
}

/// Its role and its centre.
fn place_tile(object: &Object, stamp: &Stamp, walls: Walls, anchor: DAffine2, map: Projection) -> (Role, DVec2) {
    let image = stamp.size(map);
    let size = DVec2::new(length(object.width).unwrap_or(image.x), length(object.height).unwrap_or(image.y));
    let to_grid = anchor * DAffine2::from_translation(stamp.corner(size, map));
    let footprint = if map.isometric {
        // The image stands upright, on a square of the grid as wide as itself.
        let (foot, to_screen) = (size.with_x(size.x / 2.0), map.to_screen() * (size.x / map.tile.x));
        transformed(&rectangle(DVec2::NEG_ONE, DVec2::ZERO), to_grid * DAffine2::from_mat2_translation(to_screen, foot))
    } else {
        transformed(&rectangle(DVec2::ZERO, size), to_grid)
    };
    let centre = footprint[0].midpoint(footprint[2]);
    let role = match stamp.blocks(walls) {
        Blocks::Nothing => Role::Scenery,
        Blocks::Whole => Role::Wall(vec![footprint]),
        Blocks::Shapes(shapes) => Role::Wall(all_transformed(shapes, to_grid * stamp.fit(size, map))),
    };
    (role, centre)
}
