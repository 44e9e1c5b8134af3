//! Lines, shapes and text on an opaque image. All measures here are in pixels.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont};
use glam::{DVec2, UVec2, dvec2};
use tiny_skia::{
    Color, ColorU8, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Stroke, Transform,
};

use crate::palette::{Colour, PAPER};

/// Points further off the image than this are drawn as if they were here, where `f32` still tells pixels apart.
const FURTHEST: f64 = 1e6;

static FONT: LazyLock<FontRef> =
    LazyLock::new(|| FontRef::try_from_slice(dejavu::sans::regular()).expect("the built-in font is sound"));

pub(crate) struct Canvas(Pixmap);

/// A small sign at a point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mark {
    Dot,
    Ring,
    Square,
    Diamond,
    /// It points this way, of length 1.
    Arrow(DVec2),
}

impl Canvas {
    pub(crate) fn new(size: UVec2, Colour([red, green, blue, _]): Colour) -> Self {
        let mut pixels = Pixmap::new(size.x.max(1), size.y.max(1)).expect("a picture is a few thousand pixels across");
        pixels.fill(Color::from_rgba8(red, green, blue, u8::MAX));
        Self(pixels)
    }

    pub(crate) fn size(&self) -> UVec2 {
        UVec2::new(self.0.width(), self.0.height())
    }

    /// Covers a share of one pixel, if there is one there.
    pub(crate) fn plot(&mut self, x: i32, y: i32, colour: Colour, share: f64) {
        let (Ok(x), Ok(y), size) = (u32::try_from(x), u32::try_from(y), self.size()) else { return };
        if x < size.x && y < size.y {
            let pixel = &mut self.0.pixels_mut()[(y * size.x + x) as usize];
            let Colour([red, green, blue, _]) =
                Colour([pixel.red(), pixel.green(), pixel.blue(), 0]).towards(colour, share);
            *pixel = ColorU8::from_rgba(red, green, blue, u8::MAX).premultiply();
        }
    }

    /// Fills polygons as one shape, so that no seam shows between them.
    pub(crate) fn fill(&mut self, polygons: impl IntoIterator<Item = impl IntoIterator<Item = DVec2>>, colour: Colour) {
        if let Some(path) = path(polygons) {
            self.0.fill_path(&path, &paint(colour), FillRule::Winding, Transform::identity(), None);
        }
    }

    pub(crate) fn rectangle(&mut self, min: DVec2, max: DVec2, colour: Colour) {
        self.fill([[min, dvec2(max.x, min.y), max, dvec2(min.x, max.y)]], colour);
    }

    pub(crate) fn line(&mut self, points: impl IntoIterator<Item = DVec2>, width: f64, colour: Colour) {
        let stroke =
            Stroke { width: width as f32, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        if let Some(path) = path([points]) {
            self.0.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
        }
    }

    /// A mark with a pale edge, which sets it off from whatever is behind.
    pub(crate) fn mark(&mut self, mark: Mark, at: DVec2, radius: f64, colour: Colour) {
        self.plain_mark(mark, at, radius + 1.3, PAPER);
        self.plain_mark(mark, at, radius, colour);
        if mark == Mark::Ring {
            self.plain_mark(mark, at, radius * 0.55, PAPER);
        }
    }

    fn plain_mark(&mut self, mark: Mark, at: DVec2, radius: f64, colour: Colour) {
        let (corners, first) = match mark {
            Mark::Dot | Mark::Ring => (20, DVec2::X),
            Mark::Square => (4, DVec2::splat(0.9)),
            Mark::Diamond => (4, DVec2::X * 1.2),
            Mark::Arrow(way) => {
                let corners = [way * 1.3, way.perp() * 0.9 - way, -way * 0.45, -way.perp() * 0.9 - way];
                return self.fill([corners.map(|corner| at + corner * radius)], colour);
            }
        };
        let turn = |corner: u32| DVec2::from_angle(std::f64::consts::TAU * f64::from(corner) / f64::from(corners));
        self.fill([(0..corners).map(|corner| at + turn(corner).rotate(first) * radius)], colour);
    }

    /// `at` is the middle of its left end.
    pub(crate) fn text(&mut self, text: &str, at: DVec2, size: f64, colour: Colour) {
        let font = FONT.as_scaled(size as f32);
        let mut pen = ab_glyph::point(at.x.round() as f32, (at.y + size * 0.3).round() as f32);
        for character in text.chars() {
            let glyph = font.glyph_id(character).with_scale_and_position(font.scale(), pen);
            pen.x += font.h_advance(glyph.id);
            if let Some(outline) = font.outline_glyph(glyph) {
                let corner = outline.px_bounds().min;
                outline.draw(|x, y, share| {
                    self.plot(corner.x as i32 + x as i32, corner.y as i32 + y as i32, colour, share.min(1.0).into());
                });
            }
        }
    }

    pub(crate) fn paste(&mut self, other: &Self, at: DVec2) {
        self.0.draw_pixmap(
            at.x as i32,
            at.y as i32,
            other.0.as_ref(),
            &PixmapPaint::default(),
            Transform::identity(),
            None,
        );
    }

    pub(crate) fn png(&self) -> Vec<u8> {
        self.0.encode_png().expect("any image can be encoded in memory")
    }
}

pub(crate) fn text_width(text: &str, size: f64) -> f64 {
    let font = FONT.as_scaled(size as f32);
    text.chars().map(|character| f64::from(font.h_advance(font.glyph_id(character)))).sum()
}

/// The text, less as much of its start as makes it fit: the end of a path says the most.
pub(crate) fn fitted(text: &str, size: f64, width: f64) -> String {
    if text_width(text, size) <= width {
        return text.into();
    }
    let mut left = width - text_width("…", size);
    let fits = text.char_indices().rev().take_while(|&(at, character)| {
        left -= text_width(&text[at..at + character.len_utf8()], size);
        left >= 0.0
    });
    format!("…{}", &text[fits.last().map_or(text.len(), |(at, _)| at)..])
}

fn path(lines: impl IntoIterator<Item = impl IntoIterator<Item = DVec2>>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for line in lines {
        let mut points =
            line.into_iter().map(|point| point.max(DVec2::splat(-FURTHEST)).min(DVec2::splat(FURTHEST)).as_vec2());
        let Some(first) = points.next() else { continue };
        path.move_to(first.x, first.y);
        points.for_each(|point| path.line_to(point.x, point.y));
    }
    path.finish()
}

fn paint(Colour([red, green, blue, opacity]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, opacity);
    paint
}
