//! Gathers markers, zones, rails and objects, and names them by the same rules in every format.

use std::collections::BTreeMap;

use glam::{DVec2, DVec3};

use super::error::Cause;
use super::limits::{Budget, in_range, in_range_2d};
use crate::geometry::on_floor;
use crate::{Ground, Level, Marker, Object, Property, Rail, Zone};

/// What a file calls something. Any part may be empty.
#[derive(Clone, Copy)]
pub(super) struct Label<'a> {
    pub(super) name: &'a str,
    pub(super) class: &'a str,
    /// Its layer, or its parent node.
    pub(super) layer: &'a str,
}

impl Label<'_> {
    fn title(&self) -> String {
        [self.name, self.class].into_iter().find(|part| !part.is_empty()).unwrap_or(self.layer).to_owned()
    }

    fn charge(&self, budget: &mut Budget) -> Result<(), Cause> {
        budget.things.spend(1)?;
        budget.bytes.spend(self.name.len() + self.class.len() + self.layer.len())
    }
}

/// A marker's group depends on the markers around it, so it is settled last.
struct Point {
    name: String,
    class: String,
    layer: String,
    position: DVec3,
}

/// Takes positions in the file's units and keeps them in metres.
pub(super) struct Features {
    scale: f64,
    points: Vec<Point>,
    level: Level,
}

impl Features {
    pub(super) fn new(metres_per_unit: f64) -> Self {
        Self { scale: metres_per_unit, points: Vec::new(), level: Level::default() }
    }

    pub(super) fn marker(&mut self, label: Label, position: DVec3, budget: &mut Budget) -> Result<(), Cause> {
        label.charge(budget)?;
        let [name, class, layer] = [label.name, label.class, label.layer].map(str::to_owned);
        self.points.push(Point { name, class, layer, position: self.metres(position)? });
        Ok(())
    }

    pub(super) fn zone(&mut self, label: Label, outline: &[DVec2], budget: &mut Budget) -> Result<(), Cause> {
        label.charge(budget)?;
        budget.corners.spend(outline.len())?;
        let outline = outline.iter().map(|&corner| in_range_2d(corner * self.scale)).collect::<Result<_, _>>()?;
        self.level.zones.push(Zone { name: label.title(), outline });
        Ok(())
    }

    /// Adds nothing for a line of no length.
    pub(super) fn rail(&mut self, label: Label, line: &[DVec2], budget: &mut Budget) -> Result<(), Cause> {
        label.charge(budget)?;
        budget.corners.spend(line.len())?;
        let points = line.iter().map(|&point| self.metres(on_floor(point)));
        let mut points = points.collect::<Result<Vec<_>, _>>()?;
        points.dedup();
        if points.len() >= 2 {
            self.level.rails.push(Rail { name: label.title(), points });
        }
        Ok(())
    }

    /// Adds nothing for a thing with no class. Of two properties with one name, the later counts.
    pub(super) fn object(
        &mut self,
        label: Label,
        position: DVec3,
        facing: DVec3,
        properties: Vec<(String, Property)>,
        budget: &mut Budget,
    ) -> Result<(), Cause> {
        if label.class.is_empty() {
            return Ok(());
        }
        label.charge(budget)?;
        let mut sorted = BTreeMap::new();
        for (name, mut value) in properties {
            match &mut value {
                Property::Point(point) => *point = self.metres(*point)?,
                Property::Text(text) => budget.bytes.spend(text.len())?,
                Property::Bool(_) | Property::Number(_) => {}
            }
            budget.bytes.spend(size_of::<(String, Property)>() + name.len())?;
            sorted.insert(name, value);
        }
        self.level.objects.push(Object {
            class: label.class.to_owned(),
            name: label.name.to_owned(),
            position: self.metres(position)?,
            facing: facing.normalize_or(DVec3::Z) + 0.0,
            properties: sorted.into_iter().collect(),
        });
        Ok(())
    }

    fn metres(&self, point: DVec3) -> Result<DVec3, Cause> {
        in_range(point * self.scale)
    }

    pub(super) fn finish(self, ground: Ground) -> Level {
        let mut classes = BTreeMap::<&str, usize>::new();
        let mut stems = BTreeMap::<&str, usize>::new();
        for point in &self.points {
            *classes.entry(&point.class).or_default() += 1;
            *stems.entry(stem(&point.name)).or_default() += 1;
        }
        let marker = |Point { name, class, layer, position }: &Point| {
            let stem = stem(name);
            let in_series = stem != name || stems[stem] > 1;
            let group = match (class.as_str(), layer.as_str()) {
                ("", "") => stem,
                ("", _) if in_series && says_something(stem) => stem,
                ("", layer) => layer,
                (class, _) => class,
            };
            let name = if name.is_empty() && classes[class.as_str()] == 1 { class } else { name };
            Marker { name: name.clone(), group: group.to_owned(), position: *position }
        };
        Level { ground, markers: self.points.iter().map(marker).collect(), ..self.level }
    }
}

/// A name without its closing number: `patrol.001`, `patrol_2`, `patrol (3)` and `patrol4` are all `patrol`.
fn stem(name: &str) -> &str {
    if name.trim_end_matches(')').ends_with(|character: char| character.is_ascii_digit()) {
        name.trim_end_matches(|character: char| character.is_ascii_digit() || " ._-#()".contains(character))
    } else {
        name
    }
}

/// `p1` or `Empty.001` only counts the points of a layer, whose own name says what they are for.
fn says_something(stem: &str) -> bool {
    stem.len() > 2 && !["point", "marker", "empty", "node"].iter().any(|word| stem.eq_ignore_ascii_case(word))
}

/// A JSON value that a variable could hold.
pub(super) fn plain_property(value: &serde_json::Value) -> Option<Property> {
    match value {
        serde_json::Value::Bool(value) => Some(Property::Bool(*value)),
        serde_json::Value::Number(number) => number.as_f64().map(Property::Number),
        serde_json::Value::String(text) => Some(Property::Text(text.clone())),
        _ => None,
    }
}
