//! LDtk entities to markers, zones, rails and objects.

use std::collections::{BTreeMap, BTreeSet};

use glam::{DVec2, DVec3};
use serde_json::Value;

use super::layout::PlacedRoom;
use super::project::{Definitions, Entity, Layer};
use crate::Property;
use crate::geometry::on_floor;
use crate::import::Import;
use crate::import::error::Cause;
use crate::import::features::{Features, Label, plain_property};
use crate::import::polygon::rectangle;
use crate::import::source::quoted;

/// An entity in its place, measured in tiles.
struct Placed<'a> {
    entity: &'a Entity,
    layer: &'a Layer,
    layer_corner: DVec2,
    layer_cell: f64,
    centre: DVec2,
    size: DVec2,
}

/// `cell` is the pixels in a tile.
pub(super) fn read(
    rooms: &[PlacedRoom],
    defs: &Definitions,
    cell: f64,
    import: &mut Import,
) -> Result<Features, Cause> {
    let all = || {
        rooms.iter().flat_map(PlacedRoom::layers).flat_map(|(layer, corner)| {
            layer.entity_instances.iter().map(move |entity| {
                let size = DVec2::new(entity.width.into(), entity.height.into());
                let centre = (corner + entity.px + size * (0.5 - entity.pivot)) / cell;
                let layer_cell = f64::from(layer.grid_size) / cell;
                Placed { entity, layer, layer_corner: corner / cell, layer_cell, centre, size: size / cell }
            })
        })
    };
    let centres: BTreeMap<&str, DVec2> = all().map(|placed| (placed.entity.iid.as_str(), placed.centre)).collect();
    let resizable = defs.entities.iter().filter(|definition| definition.resizable_x || definition.resizable_y);
    let resizable: BTreeSet<&str> = resizable.map(|definition| definition.identifier.as_str()).collect();
    let mut features = Features::new(import.options.tile_size);
    for placed in all() {
        let class = placed.entity.identifier.as_str();
        let is_zone = resizable.contains(class) || placed.size.max_element() > placed.layer_cell;
        let added = placed.add_to(&mut features, is_zone, &centres, import);
        added.map_err(|cause| format!("an entity {}: {cause}", quoted(class)))?;
    }
    Ok(features)
}

impl Placed<'_> {
    fn add_to(
        &self,
        features: &mut Features,
        is_zone: bool,
        centres: &BTreeMap<&str, DVec2>,
        import: &mut Import,
    ) -> Result<(), Cause> {
        let fields = self.entity.field_instances.iter().filter(|field| !field.value.is_null());
        let (names, fields): (Vec<_>, Vec<_>) =
            fields.partition(|field| field.identifier.eq_ignore_ascii_case("name") && field.value.is_string());
        let name = names.first().and_then(|field| field.value.as_str()).unwrap_or_default().trim();
        let label = Label { name, class: &self.entity.identifier, layer: &self.layer.identifier };
        let mut properties = Vec::new();
        for field in fields {
            let target = || centres.get(field.value.get("entityIid")?.as_str()?).copied();
            let point = || self.point(&field.value).or_else(target).map(|point| Property::Point(on_floor(point)));
            let points = || field.value.as_array()?.iter().map(|item| self.point(item)).collect::<Option<Vec<_>>>();
            if let Some(value) = plain_property(&field.value).or_else(point) {
                properties.push((field.identifier.clone(), value));
            } else if let Some(points) = points() {
                features.rail(label, &[vec![self.centre], points].concat(), &mut import.budget)?;
            } else {
                let (field, class) = (quoted(&field.identifier), quoted(label.class));
                import.report.warn(format!("the field {field} of {class} was left out: no variable can hold it"));
            }
        }
        features.marker(label, on_floor(self.centre), &mut import.budget)?;
        if is_zone && self.size.min_element() > 0.0 {
            let outline = rectangle(self.centre - self.size / 2.0, self.centre + self.size / 2.0);
            features.zone(label, &outline, &mut import.budget)?;
        }
        features.object(label, on_floor(self.centre), DVec3::Z, properties, &mut import.budget)
    }

    /// The middle of the cell that a point field names.
    fn point(&self, value: &Value) -> Option<DVec2> {
        let cell = DVec2::new(value.get("cx")?.as_f64()?, value.get("cy")?.as_f64()?);
        Some(self.layer_corner + (cell + 0.5) * self.layer_cell)
    }
}
