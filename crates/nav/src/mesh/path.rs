//! Paths between two points.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::{NavMesh, PathSearch, Spot};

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
        points.extend(self.corners(from, to, search)?.iter().map(|&corner| self.position(corner)));
        Ok(points.windows(2).map(|leg| leg[0].distance(leg[1])).sum())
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
