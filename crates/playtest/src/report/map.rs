//! A level from above, with a mark where each run was lost.

use glam::{DVec2, dvec2};

use super::html::{Html, all, html};
use crate::sketch::{Shape, Sketch};
use crate::wording::{number, round_step};

/// The most pixels that a map takes, and those around it.
const LARGEST: DVec2 = dvec2(920.0, 620.0);
const BORDER: f64 = 20.0;
/// The least metres that it spans.
const NARROWEST: f64 = 10.0;
const MOST_MARKS: usize = 2000;
const MOST_LABELS: usize = 30;

pub(super) struct Mark {
    pub(super) at: DVec2,
    pub(super) colour: usize,
    pub(super) title: String,
}

pub(super) fn draw(sketch: &Sketch, marks: &[Mark]) -> Html {
    let bounds = |(min, max): (DVec2, DVec2), point: DVec2| (min.min(point), max.max(point));
    let level = sketch.points().fold((DVec2::INFINITY, DVec2::NEG_INFINITY), bounds);
    // A player who has fallen far out of the level is drawn at the edge, so that the level stays readable.
    let reach = (level.1 - level.0).max_element().max(NARROWEST * 10.0);
    let near = |at: DVec2| if level.0.is_finite() { at.max(level.0 - reach).min(level.1 + reach) } else { at };
    let (min, max) = marks.iter().map(|mark| near(mark.at)).fold(level, bounds);
    let span = (max - min).max(DVec2::splat(NARROWEST));
    let scale = (LARGEST / span).min_element();
    let size = (span * scale + 2.0 * BORDER + dvec2(0.0, BORDER)).with_x(LARGEST.x + 2.0 * BORDER);
    let pixel = |point: DVec2| (point - min.midpoint(max)) * scale + (size - dvec2(0.0, BORDER)) / 2.0;

    let outline = |shape: &Shape| all(shape.iter().map(|&point| html!("{} {} ", pixel(point).x, pixel(point).y)));
    // All wound one way, so that those which overlap do not cancel out.
    let filled = |class: &str, shapes: &[Shape]| {
        let shapes = shapes.iter().map(|shape| {
            let area: f64 = shape.iter().zip(shape.iter().cycle().skip(1)).map(|(a, b)| a.perp_dot(*b)).sum();
            html!("M{}z", if area < 0.0 { outline(&shape.iter().rev().copied().collect()) } else { outline(shape) })
        });
        html!(r#"<path class="{}" d="{}"/>"#, class, all(shapes))
    };
    let rails = sketch.rails.iter().map(|rail| html!(r#"<polyline class="rail" points="{}"/>"#, outline(rail)));
    let zones = sketch.zones.iter().map(|(name, shape)| {
        let (min, max) = shape.iter().map(|&point| pixel(point)).fold((DVec2::INFINITY, DVec2::NEG_INFINITY), bounds);
        let has_room = sketch.zones.len() <= MOST_LABELS && max.x - min.x > 7.0 * name.chars().count() as f64 + 8.0;
        let label = has_room.then(|| html!(r#"<text x="{}" y="{}">{}</text>"#, min.x + 5.0, min.y + 14.0, name));
        html!(r#"<polygon class="zone" points="{}"><title>{}</title></polygon>{}"#, outline(shape), name, label)
    });
    let marks = marks.iter().step_by(marks.len().div_ceil(MOST_MARKS).max(1)).map(|mark| {
        let (DVec2 { x, y }, Mark { colour, title, .. }) = (pixel(near(mark.at)), mark);
        html!(r#"<circle class="mark cause{}" cx="{}" cy="{}" r="5"><title>{}</title></circle>"#, colour, x, y, title)
    });
    let metres = round_step(60.0 / scale);
    let (y, length) = (size.y - 14.0, metres * scale);
    let ruler = html!(r#"<path class="whisker" d="M20 {}v4h{}v-4"/>"#, y - 4.0, length);
    html!(
        r#"<svg class="map" viewBox="0 0 {} {}" role="img" aria-label="Where runs were lost">{}{}{}{}{}{}<text x="{}" y="{}">{} m</text></svg>"#,
        size.x,
        size.y,
        filled("floor", &sketch.floors),
        filled("wall", &sketch.walls),
        all(rails),
        all(zones),
        all(marks),
        ruler,
        length + 28.0,
        y + 2.0,
        number(metres),
    )
}
