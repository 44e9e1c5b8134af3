//! The part of a picture that shows the world.

use fighttree_kit::Layout;
use glam::{DVec2, Vec3Swizzles, dvec2};

use crate::canvas::{Canvas, fitted, text_width};
use crate::palette::{Colour, OUTSIDE, PAPER};

/// The most and the least pixels that a map takes.
const LARGEST: DVec2 = dvec2(1400.0, 1150.0);
const SMALLEST: DVec2 = dvec2(760.0, 420.0);
/// Pixels around what is shown, for the marks at its edge.
const BORDER: f64 = 24.0;
/// The least metres that a map spans.
const NARROWEST: f64 = 8.0;
const LABEL_SIZE: f64 = 14.0;
const MOST_LABELS: usize = 150;

pub(crate) struct Map {
    pub(crate) canvas: Canvas,
    /// The point (x, z) at the top left.
    corner: DVec2,
    /// Pixels a metre.
    pub(crate) scale: f64,
    /// The boxes that labels keep out of.
    taken: Vec<(DVec2, DVec2)>,
}

impl Map {
    /// A blank map that holds a level and some further points, but for those that stray far outside its ground.
    pub(crate) fn around(layout: &Layout, points: impl Iterator<Item = DVec2>) -> Self {
        let level = layout.level();
        let ground = level.bounds().into_iter().flat_map(<[_; 2]>::from);
        let markers = level.markers.iter().map(|marker| marker.position);
        let rails = level.rails.iter().flat_map(|rail| rail.points.iter().copied());
        let blocks = layout.blocks().iter().map(|block| block.centre);
        let zones = level.zones.iter().flat_map(|zone| zone.outline.iter().copied());
        let fixed =
            ground.chain(markers).chain(rails).chain(blocks).map(Vec3Swizzles::xz).chain(zones).fold(None, grow);
        let reach = level
            .bounds()
            .and(fixed)
            .map(|(min, max)| (min - (max - min).max_element(), max + (max - min).max_element()));
        let points = points
            .filter(|point| point.is_finite())
            .map(|point| reach.map_or(point, |(min, max)| point.clamp(min, max)));
        let (min, max) = points.fold(fixed, grow).unwrap_or_default();

        let span = (max - min).max(DVec2::splat(NARROWEST));
        let scale = ((LARGEST - 2.0 * BORDER) / span).min_element();
        let size = ((max - min) * scale + 2.0 * BORDER).round().clamp(SMALLEST, LARGEST);
        let corner = min.midpoint(max) - size / 2.0 / scale;
        Self { canvas: Canvas::new(size.as_uvec2(), OUTSIDE), corner, scale, taken: Vec::new() }
    }

    pub(crate) fn pixel(&self, point: DVec2) -> DVec2 {
        (point - self.corner) * self.scale
    }

    pub(crate) fn point(&self, pixel: DVec2) -> DVec2 {
        self.corner + pixel / self.scale
    }

    pub(crate) fn pixels(&self, points: impl IntoIterator<Item = DVec2>) -> Vec<DVec2> {
        points.into_iter().map(|point| self.pixel(point)).collect()
    }

    /// The metres between the lines of the grid, and the numbers along the edges.
    pub(crate) fn step(&self) -> f64 {
        round_step(90.0 / self.scale)
    }

    /// The pixels and the metres of each step along x (`axis` 0) or z (1).
    pub(crate) fn steps(&self, axis: usize) -> Vec<(f64, f64)> {
        let (step, first) = (self.step(), (self.corner[axis] / self.step()).ceil());
        let metres = (0..32).map(|count| (first + f64::from(count)) * step);
        let steps = metres.map(|metres| ((metres - self.corner[axis]) * self.scale, metres));
        steps.filter(|&(pixel, _)| pixel < f64::from(self.canvas.size()[axis])).collect()
    }

    /// Keeps labels off a mark.
    pub(crate) fn reserve(&mut self, pixel: DVec2, radius: f64) {
        self.taken.push((pixel - radius, pixel + radius));
    }

    /// Writes beside a pixel, on the first side that has room. With no room, it writes nothing.
    pub(crate) fn label(&mut self, text: &str, pixel: DVec2, colour: Colour) {
        if text.is_empty() || self.taken.len() > MOST_LABELS {
            return;
        }
        let text = fitted(text, LABEL_SIZE, 220.0);
        let half = dvec2(text_width(&text, LABEL_SIZE) / 2.0 + 2.0, LABEL_SIZE / 2.0);
        // The corners come first, because trails often run along the axes.
        let corners = [(1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, 1.0)].map(|way| DVec2::from(way) * (half + 4.5));
        let sides = [DVec2::X, DVec2::NEG_X, DVec2::NEG_Y, DVec2::Y].map(|way| way * (half + 9.0));
        let middles = corners.into_iter().chain(sides).map(|offset| pixel + offset);
        let is_free = |&(min, max): &(DVec2, DVec2)| {
            let is_on_the_map = min.min_element() >= 0.0 && max.cmple(self.canvas.size().as_dvec2()).all();
            is_on_the_map && self.taken.iter().all(|&(from, to)| max.cmple(from).any() || min.cmpge(to).any())
        };
        if let Some((min, max)) = middles.map(|middle| (middle - half, middle + half)).find(is_free) {
            self.canvas.rectangle(min, max, PAPER.with_opacity(0.8));
            self.canvas.text(&text, min + dvec2(2.0, half.y), LABEL_SIZE, colour);
            self.taken.push((min, max));
        }
    }
}

/// The least and the greatest corner of a box, grown to hold a point.
fn grow(so_far: Option<(DVec2, DVec2)>, point: DVec2) -> Option<(DVec2, DVec2)> {
    Some(so_far.map_or((point, point), |(min, max)| (min.min(point), max.max(point))))
}

/// The least of 1, 2 and 5 times a power of ten that is at least `least`.
pub(crate) fn round_step(least: f64) -> f64 {
    let power = libm::exp10(libm::log10(least).floor());
    [1.0, 2.0, 5.0].into_iter().map(|digit| digit * power).find(|&step| step >= least).unwrap_or(10.0 * power)
}

/// A multiple of a [`round_step`], without the noise of its last digits.
pub(crate) fn tidy(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0 + 0.0
}
