//! Small pieces of geometry on the ground plane. "Left" is counter-clockwise when (x, z) is drawn as (x, y).

use glam::{DVec2, DVec3};

/// A ground point at a height.
pub(crate) fn lift(point: DVec2, y: f64) -> DVec3 {
    DVec3::new(point.x, y, point.y)
}

/// The point of a segment that is nearest to `point`.
pub(crate) fn nearest_on_segment(from: DVec2, to: DVec2, point: DVec2) -> DVec2 {
    let along = to - from;
    let reach = along.dot(point - from);
    if reach <= 0.0 {
        from
    } else if reach >= along.length_squared() {
        to
    } else {
        from + along * (reach / along.length_squared())
    }
}

/// The sides of a closed outline.
pub(crate) fn sides<T: Copy>(outline: &[T]) -> impl Iterator<Item = (T, T)> {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1))
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    pub min: DVec2,
    pub max: DVec2,
}

impl Bounds {
    /// Around some points; inside out if there are none.
    pub(crate) fn of(points: impl IntoIterator<Item = DVec2>) -> Self {
        let nothing = Self { min: DVec2::INFINITY, max: DVec2::NEG_INFINITY };
        points
            .into_iter()
            .fold(nothing, |so_far, point| Self { min: so_far.min.min(point), max: so_far.max.max(point) })
    }

    /// Around a disc.
    pub(crate) fn around(centre: DVec2, radius: f64) -> Self {
        Self { min: centre - radius, max: centre + radius }
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }
}
