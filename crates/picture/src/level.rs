//! The picture of a level, and the parts of it that a run's picture shares.

use std::collections::BTreeSet;

use fighttree_kit::Layout;
use fighttree_level::Ground;
use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::canvas::Mark;
use crate::map::Map;
use crate::page::{Row, Sample, compose};
use crate::palette::{Colour, FAINT_INK, FLOOR, ISLANDS, LOW_FLOOR, MARKER, OBJECT, RAIL, WALL, ZONE};

const ISLAND_OPACITY: f64 = 0.45;
const ISLANDS_IN_THE_KEY: usize = 7;

/// A level from above, as PNG: its walls or floors, the islands for a body of `radius` metres, and all that has a name.
pub fn of_level(layout: &Layout, radius: f64, title: &str) -> Vec<u8> {
    let level = layout.level();
    let mut map = Map::around(layout, level.objects.iter().map(|object| object.position.xz()));
    crate::ground::draw(&mut map, layout, WALL);
    let mut key = vec![Row::Heading("Level".into())];
    if level.ground != Ground::Plane || !layout.blocks().is_empty() {
        key.push(Row::plain(Sample::Area, WALL, "wall"));
    }
    if matches!(level.ground, Ground::Mesh(_)) {
        key.push(Row::plain(Sample::Area, LOW_FLOOR, "floor: the higher, the paler"));
    }
    let islands = if level.ground == Ground::Plane { Vec::new() } else { islands(&mut map, layout, radius) };

    // Most objects are markers too, and are drawn as those.
    let bits = |point: DVec3| point.to_array().map(f64::to_bits);
    let marked: BTreeSet<_> = level.markers.iter().map(|marker| bits(marker.position)).collect();
    let objects: Vec<_> = level.objects.iter().filter(|object| !marked.contains(&bits(object.position))).collect();
    for object in &objects {
        map.canvas.mark(Mark::Square, map.pixel(object.position.xz()), 3.5, OBJECT);
    }
    if !objects.is_empty() {
        key.push(Row::Entry(Sample::Mark(Mark::Square), OBJECT, "other object".into(), objects.len().to_string()));
    }
    let places = Places { layout, is_faint: false };
    key.extend(places.draw(&mut map));
    places.label(&mut map);
    key.extend(islands);
    compose(title, &map, &key, None)
}

/// Tints the islands, and gives their part of the key.
fn islands(map: &mut Map, layout: &Layout, radius: f64) -> Vec<Row> {
    let mesh = layout.navigator().mesh(radius);
    let tint = |island: usize| if island == 0 { 0 } else { 1 + (island - 1) % (ISLANDS.len() - 1) };
    for (position, colour) in ISLANDS.into_iter().enumerate() {
        let polygons = mesh.polygons().filter(|&(island, _)| tint(island) == position);
        let polygons: Vec<_> = polygons.map(|(_, corners)| map.pixels(corners.map(|corner| corner.xz()))).collect();
        map.canvas.fill(polygons, colour.with_opacity(ISLAND_OPACITY));
    }
    let areas = mesh.island_areas();
    let rows = areas.iter().take(ISLANDS_IN_THE_KEY).enumerate().map(|(island, area)| {
        let (colour, decimals) = (FLOOR.towards(ISLANDS[tint(island)], ISLAND_OPACITY), usize::from(*area < 10.0));
        Row::Entry(
            Sample::Area,
            colour,
            format!("island {} of {}", island + 1, areas.len()),
            format!("{area:.decimals$} m²"),
        )
    });
    [Row::Heading(format!("Walkable at a radius of {radius} m"))].into_iter().chain(rows).collect()
}

/// A level's zones, rails and markers.
pub(crate) struct Places<'a> {
    pub(crate) layout: &'a Layout,
    /// They are grey behind trails, whose colours have meanings.
    pub(crate) is_faint: bool,
}

impl Places<'_> {
    fn colours(&self) -> [Colour; 3] {
        if self.is_faint { [FAINT_INK; 3] } else { [ZONE, RAIL, MARKER] }
    }

    /// Gives their part of the key.
    pub(crate) fn draw(&self, map: &mut Map) -> Vec<Row> {
        let (level, [zone_colour, rail_colour, marker_colour]) = (self.layout.level(), self.colours());
        let rail_width = if self.is_faint { 1.0 } else { 2.5 };
        for zone in &level.zones {
            let outline = map.pixels(zone.outline.iter().copied());
            map.canvas.fill([outline.iter().copied()], zone_colour.with_opacity(0.12));
            map.canvas.line(outline.iter().chain(outline.first()).copied(), 1.2, zone_colour);
        }
        for spline in level.rails.iter().filter_map(|rail| self.layout.rail(&rail.name)) {
            let steps = (spline.length() * map.scale / 3.0).clamp(1.0, 5000.0) as u32;
            let points =
                (0..=steps).map(|step| spline.point(spline.length() * f64::from(step) / f64::from(steps)).xz());
            map.canvas.line(map.pixels(points), rail_width, rail_colour);
            let end = spline.frame(spline.length());
            let way = end.forward.xz().normalize_or(DVec2::Y);
            map.canvas.mark(Mark::Arrow(way), map.pixel(end.position.xz()), 6.0, rail_colour);
        }
        for marker in &level.markers {
            map.canvas.mark(Mark::Diamond, map.pixel(marker.position.xz()), 3.5, marker_colour);
        }
        let rows = [
            (Sample::Area, FLOOR.towards(zone_colour, 0.3), "zone", level.zones.len()),
            (Sample::Line(rail_width), rail_colour, "rail", level.rails.len()),
            (Sample::Mark(Mark::Diamond), marker_colour, "marker", level.markers.len()),
        ];
        let rows = rows.into_iter().filter(|&(.., count)| count > 0);
        rows.map(|(sample, colour, text, count)| Row::Entry(sample, colour, text.into(), count.to_string())).collect()
    }

    /// Names as many as there is room for. An unnamed marker has its group's name; behind trails, only the first.
    pub(crate) fn label(&self, map: &mut Map) {
        let (level, [zone_colour, rail_colour, marker_colour]) = (self.layout.level(), self.colours());
        for (rail, start) in level.rails.iter().filter_map(|rail| Some((rail, rail.points.first()?))) {
            map.label(&rail.name, map.pixel(start.xz()), rail_colour);
        }
        let mut groups = BTreeSet::new();
        for marker in level
            .markers
            .iter()
            .filter(|marker| !self.is_faint || !marker.name.is_empty() || groups.insert(&marker.group))
        {
            let name = if marker.name.is_empty() { &marker.group } else { &marker.name };
            map.label(name, map.pixel(marker.position.xz()), marker_colour);
        }
        for zone in &level.zones {
            let middle = zone.outline.iter().sum::<DVec2>() / zone.outline.len() as f64;
            map.label(&zone.name, map.pixel(middle), zone_colour);
        }
    }
}
