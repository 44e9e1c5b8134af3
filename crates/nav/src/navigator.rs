//! A level's navigation meshes, one for each radius, baked when first asked for.

use std::fmt;
use std::sync::{Arc, OnceLock};

use fighttree_level::Level;
use glam::DVec2;

use crate::bake::{BakeError, BakeSettings, Terrain, check_wall};
use crate::mesh::NavMesh;

/// The radii that are baked, in centimetres. Each step up to 2 m that just fills a round gap has one just under it.
const RADII: [u32; 93] = {
    let mut radii = [0; 93];
    let mut index = 1;
    while index < radii.len() {
        let last: u32 = radii[index - 1];
        let step = match last {
            0..100 => 5,
            100..200 => 10,
            _ => 25 << (last / 200).ilog2(),
        };
        let next = (last / step + 1) * step;
        let fills_a_gap = next <= 200 && next.is_multiple_of(25);
        radii[index] = if fills_a_gap && last + 1 < next { next - 1 } else { next };
        index += 1;
    }
    radii
};

/// The place in [`RADII`] for each whole number of centimetres up to 2 m. Every walker asks several times a tick.
const PLACES: [u8; 201] = {
    let mut places = [0; 201];
    let mut centimetres = 1;
    while centimetres < places.len() {
        let last = places[centimetres - 1];
        places[centimetres] = if RADII[last as usize] < centimetres as u32 { last + 1 } else { last };
        centimetres += 1;
    }
    places
};

/// The place in [`RADII`] of the least that is no less than a radius in metres.
#[inline]
fn place_of(radius: f64) -> usize {
    let centimetres = (radius * 100.0 + (1.0 - 1e-4)) as u32;
    let search = || RADII.partition_point(|&baked| baked < centimetres).min(RADII.len() - 1);
    PLACES.get(centimetres as usize).map_or_else(search, |&place| place.into())
}

type Meshes = [OnceLock<Box<NavMesh>>; RADII.len()];

/// A level's navigation meshes, and the walls that a game has added to it.
///
/// Clones are cheap and share what has been baked, also between threads; walls belong to the clone that was given them.
/// To save a game, save [`walls`](Self::walls): all else follows from the level.
#[derive(Clone)]
pub struct Navigator {
    terrain: Arc<Terrain>,
    walls: Arc<Vec<Vec<DVec2>>>,
    meshes: Arc<Meshes>,
}

impl Navigator {
    /// Checks the level and the settings. Nothing is baked yet.
    pub fn new(level: &Level, settings: BakeSettings) -> Result<Self, BakeError> {
        let terrain = Arc::new(Terrain::new(&level.ground, settings)?);
        Ok(Self { terrain, walls: Arc::default(), meshes: unbaked() })
    }

    /// Where the centre of a walker of this radius can be.
    ///
    /// The radius is rounded up: to a multiple of 5 cm up to 1 m, of 10 cm up to 2 m, and by at most an eighth from
    /// there to 256 m, which is the most. 0.24, 0.49, 0.74, 0.99, 1.49 and 1.99 m are also exact. So there are fewer than
    /// a hundred meshes, and none is baked twice, however often a radius changes.
    ///
    /// On a flat level the mesh is true to a millimetre, though round a corner it keeps up to a twelfth more than the
    /// radius. A level of triangles is cut into at most a million cells, and is true to about one cell: 5 cm for a level
    /// of up to 50 m by 50 m, 10 cm up to 100 m by 100 m, and so on. The lowest 60 floors above any point are baked.
    #[inline]
    pub fn mesh(&self, radius: f64) -> &NavMesh {
        let place = place_of(radius);
        self.meshes[place].get_or_init(|| Box::new(self.terrain.bake(&self.walls, f64::from(RADII[place]) / 100.0)))
    }

    /// Adds a wall of any height: a simple polygon, wound either way. The next question already counts it, at the cost
    /// of a new bake. Paths found earlier are the caller's to find again.
    pub fn add_wall(&mut self, outline: &[DVec2]) -> Result<(), BakeError> {
        check_wall(outline)?;
        Arc::make_mut(&mut self.walls).push(outline.to_vec());
        self.meshes = unbaked();
        Ok(())
    }

    /// The walls that have been added, oldest first.
    pub fn walls(&self) -> &[Vec<DVec2>] {
        &self.walls
    }

    /// Replaces all added walls. The baked meshes are kept if the walls are the same, and an error changes nothing.
    pub fn set_walls(&mut self, walls: &[Vec<DVec2>]) -> Result<(), BakeError> {
        if self.walls() != walls {
            walls.iter().try_for_each(|outline| check_wall(outline))?;
            self.walls = Arc::new(walls.to_vec());
            self.meshes = unbaked();
        }
        Ok(())
    }
}

/// The open plane.
impl Default for Navigator {
    fn default() -> Self {
        Self { terrain: Arc::new(Terrain::Plane), walls: Arc::default(), meshes: unbaked() }
    }
}

impl fmt::Debug for Navigator {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Navigator").field("walls", &self.walls).finish_non_exhaustive()
    }
}

fn unbaked() -> Arc<Meshes> {
    Arc::new([const { OnceLock::new() }; RADII.len()])
}

#[cfg(test)]
mod tests {
    use super::{RADII, place_of};

    #[test]
    fn a_radius_is_rounded_up_to_the_next_that_is_baked() {
        for (place, &centimetres) in RADII.iter().enumerate() {
            let radius = f64::from(centimetres) / 100.0;
            assert_eq!(place_of(radius), place);
            assert_eq!(place_of(radius + 0.001), (place + 1).min(RADII.len() - 1));
        }
        assert_eq!([-1.0, f64::NAN, f64::INFINITY].map(place_of), [0, 0, RADII.len() - 1]);
    }

    #[test]
    fn the_radii_are_those_that_the_doc_promises() {
        assert_eq!(RADII[..14], [0, 5, 10, 15, 20, 24, 25, 30, 35, 40, 45, 49, 50, 55]);
        assert!([74, 99, 149, 199].iter().all(|radius| RADII.contains(radius)));
        assert!(RADII.windows(2).all(|pair| pair[0] < pair[1] && (pair[0] < 100 || pair[1] * 8 <= pair[0] * 9)));
        assert_eq!(RADII.last(), Some(&25_600));
    }
}
