//! Faces to the triangles of a [`Mesh`].

use glam::{DVec2, DVec3};

use super::error::Cause;
use super::limits::{Budget, check_corner_count, in_range};
use super::polygon::triangulate;
use crate::{Ground, Mesh};

#[derive(Default)]
pub(super) struct MeshBuilder {
    mesh: Mesh,
}

impl MeshBuilder {
    pub(super) fn vertex_count(&self) -> usize {
        self.mesh.vertices.len()
    }

    pub(super) fn vertex(&mut self, position: DVec3, budget: &mut Budget) -> Result<(), Cause> {
        budget.vertices.spend(1)?;
        self.mesh.vertices.push(in_range(position)?);
        Ok(())
    }

    /// Its corners are vertices already added. One with no area is left out.
    pub(super) fn triangle(&mut self, corners: [usize; 3], budget: &mut Budget) -> Result<(), Cause> {
        budget.triangles.spend(1)?;
        let [a, b, c] = corners.map(|index| self.mesh.vertices[index]);
        if (b - a).cross(c - a) != DVec3::ZERO {
            self.mesh.triangles.push(corners.map(|index| index as u32));
        }
        Ok(())
    }

    /// A polygon, which may be concave, of at least three vertices already added.
    pub(super) fn face(&mut self, corners: &[usize], budget: &mut Budget) -> Result<(), Cause> {
        check_corner_count(corners.len())?;
        let first = self.mesh.vertices[corners[0]];
        let spokes: Vec<DVec3> = corners.iter().map(|&index| self.mesh.vertices[index] - first).collect();
        let fan = || spokes[1..].array_windows().map(|&[a, b]| a.cross(b));
        let Some(normal) = fan().sum::<DVec3>().try_normalize() else { return Ok(()) };
        let triangles = if fan().all(|blade| blade.dot(normal) >= 0.0) {
            (2..corners.len()).map(|last| [0, last - 1, last]).collect()
        } else {
            let right = normal.any_orthonormal_vector();
            let up = normal.cross(right);
            let flat: Vec<DVec2> = spokes.iter().map(|spoke| DVec2::new(spoke.dot(right), spoke.dot(up))).collect();
            triangulate(&flat, &[], budget)?
        };
        triangles.into_iter().try_for_each(|triangle| self.triangle(triangle.map(|corner| corners[corner]), budget))
    }

    /// Leaves out the vertices that no triangle uses, which would only stretch the level's bounds.
    pub(super) fn finish(self) -> Result<Ground, Cause> {
        let Mesh { vertices: all, mut triangles } = self.mesh;
        if triangles.is_empty() {
            return Err("it has no triangles to walk on".into());
        }
        let mut vertices = Vec::new();
        let mut renumbered = vec![None; all.len()];
        for index in triangles.as_flattened_mut() {
            *index = *renumbered[*index as usize].get_or_insert_with(|| {
                vertices.push(all[*index as usize]);
                vertices.len() as u32 - 1
            });
        }
        Ok(Ground::Mesh(Mesh { vertices, triangles }))
    }
}
