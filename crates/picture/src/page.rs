//! What stands around a map: the title, the coordinates, the scale and the key.

use glam::{DVec2, dvec2};

use crate::canvas::{Canvas, Mark, fitted, text_width};
use crate::map::{Map, tidy};
use crate::palette::{Colour, FAINT_INK, INK, PAPER};

/// Pixels from the page's corner to the map's.
const MAP_CORNER: DVec2 = dvec2(64.0, 84.0);
const MARGIN: f64 = 24.0;
const KEY_WIDTH: f64 = 320.0;
const ROW_HEIGHT: f64 = 22.0;
const MOST_ROWS: usize = 50;
pub(crate) const TEXT_SIZE: f64 = 15.0;

/// A line of the key.
pub(crate) enum Row {
    Heading(String),
    /// A sample, what it stands for, and a figure to the right.
    Entry(Sample, Colour, String, String),
}

#[derive(Clone, Copy)]
pub(crate) enum Sample {
    Area,
    /// Of this width.
    Line(f64),
    Mark(Mark),
}

impl Row {
    pub(crate) fn plain(sample: Sample, colour: Colour, text: impl Into<String>) -> Self {
        Self::Entry(sample, colour, text.into(), String::new())
    }

    fn height(&self) -> f64 {
        if matches!(self, Self::Heading(_)) { 1.5 * ROW_HEIGHT } else { ROW_HEIGHT }
    }
}

/// The whole picture as PNG. `below` is as wide as the map, and goes under it.
pub(crate) fn compose(title: &str, map: &Map, key: &[Row], below: Option<&Canvas>) -> Vec<u8> {
    let map_end = MAP_CORNER + map.canvas.size().as_dvec2();
    let below_corner = dvec2(MAP_CORNER.x, map_end.y + 44.0);
    let left_end = below_corner.y + below.map_or(0.0, |below| below.size().y.into());
    let key_end = MAP_CORNER.y + key.iter().take(MOST_ROWS + 1).map(Row::height).sum::<f64>();
    let size = dvec2(map_end.x + KEY_WIDTH + 2.0 * MARGIN, left_end.max(key_end) + MARGIN / 2.0);

    let mut page = Canvas::new(size.as_uvec2(), PAPER);
    page.text(&fitted(title, 26.0, size.x - MAP_CORNER.x - MARGIN), dvec2(MAP_CORNER.x, 32.0), 26.0, INK);
    page.paste(&map.canvas, MAP_CORNER);
    measures(&mut page, map, map_end);
    draw_key(&mut page, key, dvec2(map_end.x + MARGIN, MAP_CORNER.y));
    if let Some(below) = below {
        page.paste(below, below_corner);
    }
    page.png()
}

/// x along the top, z down the left, and the scale bar underneath.
fn measures(page: &mut Canvas, map: &Map, map_end: DVec2) {
    for (pixel, metres) in map.steps(0) {
        let (at, text) = (MAP_CORNER + DVec2::X * pixel, tidy(metres).to_string());
        page.line([at, at - DVec2::Y * 4.0], 1.0, FAINT_INK);
        page.text(&text, at - dvec2(text_width(&text, 13.0) / 2.0, 13.0), 13.0, FAINT_INK);
    }
    for (pixel, metres) in map.steps(1) {
        let (at, text) = (MAP_CORNER + DVec2::Y * pixel, tidy(metres).to_string());
        page.line([at, at - DVec2::X * 4.0], 1.0, FAINT_INK);
        page.text(&text, at - DVec2::X * (text_width(&text, 13.0) + 8.0), 13.0, FAINT_INK);
    }
    let from = dvec2(MAP_CORNER.x, map_end.y + 22.0);
    let to = from + DVec2::X * map.step() * map.scale;
    page.line([from - DVec2::Y * 6.0, from, to, to - DVec2::Y * 6.0], 2.0, INK);
    page.text(&format!("{} m", tidy(map.step())), to + dvec2(10.0, -3.0), TEXT_SIZE, INK);
    let ways = "x →   z ↓";
    page.text(ways, dvec2(map_end.x - text_width(ways, TEXT_SIZE), from.y - 3.0), TEXT_SIZE, FAINT_INK);
}

fn draw_key(page: &mut Canvas, key: &[Row], mut at: DVec2) {
    for row in key.iter().take(MOST_ROWS) {
        at.y += row.height() - ROW_HEIGHT;
        match row {
            Row::Heading(text) => page.text(&fitted(text, 18.0, KEY_WIDTH), at, 18.0, INK),
            &Row::Entry(sample, colour, ref text, ref figure) => {
                match sample {
                    Sample::Area => page.rectangle(at - dvec2(0.0, 7.0), at + dvec2(28.0, 7.0), colour),
                    Sample::Line(width) => page.line([at + DVec2::X * 2.0, at + DVec2::X * 26.0], width, colour),
                    Sample::Mark(mark) => page.mark(mark, at + DVec2::X * 14.0, 5.5, colour),
                }
                let figure_start = KEY_WIDTH - text_width(figure, TEXT_SIZE);
                page.text(&fitted(text, TEXT_SIZE, figure_start - 46.0), at + DVec2::X * 38.0, TEXT_SIZE, INK);
                page.text(figure, at + DVec2::X * figure_start, TEXT_SIZE, FAINT_INK);
            }
        }
        at.y += ROW_HEIGHT;
    }
    if key.len() > MOST_ROWS {
        page.text(&format!("and {} more", key.len() - MOST_ROWS), at, TEXT_SIZE, FAINT_INK);
    }
}
