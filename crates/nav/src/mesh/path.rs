//! Paths between two points.

use glam::{DVec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::{NavMesh, PathSearch, Spot};

/// How often the floor's height is taken along a path, in metres.
const SAMPLE_SPACING: f64 = 0.25;
/// How far a path may be from those heights, in metres.
const HEIGHT_ERROR: f64 = 0.05;

/// Why there is no path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum PathError {
    /// The start is more than 1 m from the mesh.
    #[error("the start is off the navigation mesh")]
    StartOffMesh,
    /// The goal is more than 1 m from the mesh.
    #[error("the goal is off the navigation mesh")]
    GoalOffMesh,
    /// Both are on the mesh, and no way joins them.
    #[error("no path leads from the start to the goal")]
    NoPath,
}

impl NavMesh {
    /// Finds the shortest way over the ground, and gives its length.
    ///
    /// `points` is filled with the start, the corners and the goal, or emptied if there is no path. An end within 1 m
    /// of the mesh is moved onto it. On a level of triangles there are further points wherever the slope changes.
    /// [`PathSearch::work`] tells afterwards what the search cost.
    pub fn path(
        &self,
        from: DVec3,
        to: DVec3,
        search: &mut PathSearch,
        points: &mut Vec<DVec3>,
    ) -> Result<f64, PathError> {
        points.clear();
        let corners = self.corners(from, to, search)?;
        points.push(self.position(corners[0]));
        for leg in corners.windows(2) {
            if self.relief.is_some() {
                self.add_slopes(leg[0], leg[1], points);
            }
            points.push(self.position(leg[1]));
        }
        Ok(points.windows(2).map(|leg| leg[0].distance(leg[1])).sum())
    }

    /// Adds the points between two corners that keep a path on the floor.
    fn add_slopes(&self, from: Spot, to: Spot, points: &mut Vec<DVec3>) {
        let length = from.point.distance(to.point);
        let samples = (length / SAMPLE_SPACING).ceil() as u32;
        let (mut here, mut last) = (from, self.position(from));
        // The slopes from the point kept last that pass near enough to all samples since.
        let (mut kept, mut least, mut most) = (last, f64::NEG_INFINITY, f64::INFINITY);
        for sample in 1..=samples {
            let along = from.point.lerp(to.point, f64::from(sample) / f64::from(samples));
            here = if sample == samples { to } else { self.trace(here, along).end };
            let point = self.position(here);
            let slope = |from: DVec3, lift: f64| (point.y + lift - from.y) / along.distance(from.xz());
            if !(least..=most).contains(&slope(kept, 0.0)) && sample > 1 {
                points.push(last);
                (kept, least, most) = (last, f64::NEG_INFINITY, f64::INFINITY);
            }
            (least, most) = (least.max(slope(kept, -HEIGHT_ERROR)), most.min(slope(kept, HEIGHT_ERROR)));
            last = point;
        }
    }

    /// The start, the corners and the goal.
    pub(crate) fn corners<'a>(
        &self,
        from: DVec3,
        to: DVec3,
        search: &'a mut PathSearch,
    ) -> Result<&'a [Spot], PathError> {
        search.begin();
        let start = self.snap(from).ok_or(PathError::StartOffMesh)?;
        let goal = self.snap(to).ok_or(PathError::GoalOffMesh)?;
        if self.island_of(start.polygon) != self.island_of(goal.polygon) {
            return Err(PathError::NoPath);
        }
        search.run(self, start, goal).ok_or(PathError::NoPath)
    }
}
