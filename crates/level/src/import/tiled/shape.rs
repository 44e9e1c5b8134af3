//! From Tiled's pixels to the tile grid, and the shapes of its objects.

use glam::{DAffine2, DMat2, DVec2};

use super::model::Object;
use crate::import::error::Cause;
use crate::import::limits::Budget;
use crate::import::polygon::{rectangle, rounded, stroke, untangle};

/// How thick a wall drawn as a line is, in tiles.
const LINE_WIDTH: f64 = 0.1;

/// How a grid looks on the screen, where x runs right and y down from the grid's first corner.
#[derive(Clone, Copy)]
pub(super) struct Projection {
    /// The box around a tile, in pixels.
    pub(super) tile: DVec2,
    pub(super) isometric: bool,
}

impl Projection {
    pub(super) fn to_screen(self) -> DMat2 {
        let half = self.tile / 2.0;
        if self.isometric { DMat2::from_cols(half, half.with_x(-half.x)) } else { DMat2::from_diagonal(self.tile) }
    }

    pub(super) fn to_grid(self) -> DAffine2 {
        DAffine2::from_mat2(self.to_screen().inverse())
    }

    /// The bottom left corner of the box around a tile, where its image stands.
    pub(super) fn foot_of(self, cell: DVec2) -> DVec2 {
        self.to_screen() * cell + DVec2::new(if self.isometric { -self.tile.x / 2.0 } else { 0.0 }, self.tile.y)
    }

    /// On an isometric map, objects are measured along the grid's axes, in tile heights.
    fn object_units(self) -> DMat2 {
        if self.isometric { self.to_screen() / self.tile.y } else { DMat2::IDENTITY }
    }

    /// To the screen from pixels around an object's anchor: it turns on the screen, whatever the grid.
    pub(super) fn anchor(self, object: &Object) -> DAffine2 {
        let degrees = object.rotation.unwrap_or(0.0) % 360.0;
        let mut x = DVec2::new(libm::cos(degrees.to_radians()), libm::sin(degrees.to_radians()));
        if degrees % 90.0 == 0.0 {
            x = x.round();
        }
        DAffine2::from_cols(x, x.perp(), self.object_units() * DVec2::new(object.x, object.y))
    }

    /// To the screen from the units of an object's [`Shape`].
    pub(super) fn frame(self, object: &Object) -> DAffine2 {
        self.anchor(object) * DAffine2::from_mat2(self.object_units())
    }
}

/// What an object other than a tile looks like, around its anchor.
pub(super) enum Shape {
    Point,
    Line(Vec<DVec2>),
    /// Simple polygons.
    Area(Vec<Vec<DVec2>>),
}

impl Shape {
    pub(super) fn of(object: &Object, budget: &mut Budget) -> Result<Self, Cause> {
        let points = |points: &[_]| points.iter().copied().map(DVec2::from).collect::<Vec<_>>();
        let size = DVec2::new(length(object.width).unwrap_or(0.0), length(object.height).unwrap_or(0.0));
        Ok(if let Some(line) = &object.polyline {
            Self::Line(points(line))
        } else if let Some(outline) = &object.polygon {
            match untangle(&points(outline), budget)? {
                pieces if pieces.is_empty() => Self::Line(points(outline)),
                pieces => Self::Area(pieces),
            }
        } else if object.point || size == DVec2::ZERO {
            Self::Point
        } else if size.x == 0.0 || size.y == 0.0 {
            Self::Line(vec![DVec2::ZERO, size])
        } else if object.ellipse {
            Self::Area(vec![rounded(size, size / 2.0)])
        } else if object.capsule {
            Self::Area(vec![rounded(size, size.signum() * size.abs().min_element() / 2.0)])
        } else {
            Self::Area(vec![rectangle(DVec2::ZERO, size)])
        })
    }

    /// The middle of the box around it.
    pub(super) fn centre(&self) -> DVec2 {
        let corners = match self {
            Self::Point => None,
            Self::Line(line) => bounds(line.iter().copied()),
            Self::Area(pieces) => bounds(pieces.iter().flatten().copied()),
        };
        corners.map_or(DVec2::ZERO, |(min, max)| min.midpoint(max))
    }

    /// Simple polygons that block what it covers.
    pub(super) fn into_walls(self, projection: Projection) -> Vec<Vec<DVec2>> {
        match self {
            Self::Point => Vec::new(),
            Self::Line(line) => stroke(&line, LINE_WIDTH * projection.tile.y),
            Self::Area(pieces) => pieces,
        }
    }
}

/// An object's width or height, unless it is too small to see.
pub(super) fn length(pixels: Option<f64>) -> Option<f64> {
    pixels.filter(|pixels| pixels.abs() >= 0.001)
}

pub(super) fn bounds(points: impl Iterator<Item = DVec2>) -> Option<(DVec2, DVec2)> {
    points.map(|point| (point, point)).reduce(|(min, max), (point, _)| (min.min(point), max.max(point)))
}

pub(super) fn transformed(points: &[DVec2], transform: DAffine2) -> Vec<DVec2> {
    points.iter().map(|&point| transform.transform_point2(point)).collect()
}
