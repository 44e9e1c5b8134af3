//! The files that a map refers to: tilesets and templates, in either form. Each is read once.
//!
//! A map refers to both, a template to a tileset, and a tileset to nothing, so there can be no cycle.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;

use super::model::{self, Object, class_of};
use super::shape::Projection;
use super::tileset::{Palette, Stamp, Tileset};
use super::{parse, xml};
use crate::import::Import;
use crate::import::error::Result;
use crate::import::source::Source;

pub(super) struct Library {
    projection: Projection,
    tilesets: BTreeMap<PathBuf, Rc<Tileset>>,
    templates: BTreeMap<PathBuf, Template>,
}

struct Template {
    object: Object,
    stamp: Option<Stamp>,
    /// Of its file, which each use is charged for.
    bytes: usize,
}

impl Library {
    pub(super) fn new(projection: Projection) -> Self {
        Self { projection, tilesets: BTreeMap::new(), templates: BTreeMap::new() }
    }

    /// The tilesets that `source` lists.
    pub(super) fn palette(
        &mut self,
        listed: impl IntoIterator<Item = model::Tileset>,
        source: &Source,
        import: &mut Import,
    ) -> Result<Palette> {
        let mut palette = Palette::new();
        for raw in listed {
            let first_id = raw.firstgid.ok_or_else(|| source.error_at(raw.at, "a tileset lacks `firstgid`"))?;
            palette.add(first_id, self.tileset(raw, source, import)?);
        }
        Ok(palette)
    }

    fn tileset(&mut self, raw: model::Tileset, source: &Source, import: &mut Import) -> Result<Rc<Tileset>> {
        let path = match raw.source.as_deref() {
            None => return Tileset::new(raw, self.projection, source, &mut import.budget).map(Rc::new),
            // Tiled keeps its automapping tiles inside itself.
            Some(reference) if reference.starts_with(":/") || reference.starts_with("qrc:") => return Ok(Rc::default()),
            Some(reference) => source.resolve(reference),
        };
        if let Some(tileset) = self.tilesets.get(&path) {
            return Ok(Rc::clone(tileset));
        }
        let file = import.referred(source, raw.at, "tileset", &path)?;
        let raw: model::Tileset = parse(&file, "tileset", xml::tileset, import)?;
        if raw.source.is_some() {
            return Err(file.error_at(raw.at, "a tileset's file cannot refer to another tileset"));
        }
        let tileset = Rc::new(Tileset::new(raw, self.projection, &file, &mut import.budget)?);
        self.tilesets.insert(path, Rc::clone(&tileset));
        Ok(tileset)
    }

    /// Fills in what `object` leaves to its template, and gives the template's tile.
    pub(super) fn apply_template(
        &mut self,
        object: &mut Object,
        source: &Source,
        import: &mut Import,
    ) -> Result<Option<Stamp>> {
        let Some(reference) = &object.template else { return Ok(None) };
        let path = source.resolve(reference);
        if !self.templates.contains_key(&path) {
            let file = import.referred(source, object.at, "template", &path)?;
            let model::Template { tileset, object } = parse(&file, "template", xml::template, import)?;
            if object.template.is_some() {
                return Err(file.error_at(object.at, "a template cannot be made from a template"));
            }
            let palette = self.palette(tileset, &file, import)?;
            let stamp = object.gid.map(|id| palette.stamp(id));
            self.templates.insert(path.clone(), Template { object, stamp, bytes: file.text.len() });
        }
        let template = &self.templates[&path];
        import.budget.bytes.spend(template.bytes).map_err(|cause| source.error_at(object.at, cause))?;
        *object = overlay(std::mem::take(object), template.object.clone());
        Ok(template.stamp.clone())
    }
}

fn overlay(own: Object, template: Object) -> Object {
    let has_shape = own.point || own.ellipse || own.capsule || own.polygon.is_some() || own.polyline.is_some();
    let class = class_of(&own.class, &own.kind).or(class_of(&template.class, &template.kind)).map(str::to_owned);
    let mut merged = Object {
        name: own.name.or(template.name),
        class,
        width: own.width.or(template.width),
        height: own.height.or(template.height),
        rotation: own.rotation.or(template.rotation),
        text: own.text.or(template.text),
        properties: template.properties.into_iter().chain(own.properties).collect(),
        ..own
    };
    if !has_shape {
        (merged.point, merged.ellipse, merged.capsule) = (template.point, template.ellipse, template.capsule);
        (merged.polygon, merged.polyline) = (template.polygon, template.polyline);
    }
    merged
}
