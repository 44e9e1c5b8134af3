//! The fixed part of a world, as paths and the words for markers, zones and rails know it.

use std::fmt;
use std::sync::Arc;

use fighttree_kit::{Layout, LevelSettings};
use fighttree_level::{self as level, Floorplan, Ground, Marker, Mesh, Rail, Zone};
use glam::{DVec2, DVec3};

use crate::Error;

/// A level that is ready to be played in; by default, an open plane. It never changes, and a clone is a handle to the
/// same one, so games share its navigation meshes. Each is baked when a body of its radius first needs it.
#[derive(Clone, Default)]
pub struct Level {
    pub(super) layout: Arc<Layout>,
    /// If the sandbox's physics is to move the bodies in it.
    #[cfg(feature = "sandbox")]
    pub(super) scene: Option<Arc<fighttree_sandbox::Scene>>,
}

impl fmt::Debug for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Level").field("bounds", &self.layout.level().bounds()).finish_non_exhaustive()
    }
}

/// Describes a [`Level`]. Its ground is triangles, or tiles with walls on them, or else an open plane.
///
/// Metres; y is up, and a 2D point is (x, z).
///
/// ```
/// use fighttree::{Compiler, Game, LevelBuilder, Setup};
///
/// let level = LevelBuilder::new()
///     .tiles([0.0, 0.0], 10.0, 1, &[false])
///     .wall(&[[4.0, 0.0], [5.0, 0.0], [5.0, 7.0], [4.0, 7.0]])
///     .marker("gate", "", [8.0, 0.0, 1.0])
///     .build()?;
/// let text = r#"actor Guard { body(); move_to(marker("gate"), speed: 5) }"#;
/// let program = Compiler::new().file("guard.fight", text).compile()?;
/// let mut game = Game::new(&program, &Setup::new().level(level), &mut ())?;
/// let guard = game.spawn("Guard", &[("at", [1.0, 0.0, 1.0].into())], &mut ())?;
///
/// let mut furthest: f64 = 0.0;
/// for _ in 0..300 {
///     game.tick(&mut ())?;
///     furthest = furthest.max(game.body(guard).unwrap().position[2]);
/// }
/// assert!(furthest > 7.0, "it goes round the wall");
/// assert!((game.body(guard).unwrap().position[0] - 8.0).abs() < 0.1);
/// # Ok::<(), fighttree::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct LevelBuilder {
    level: level::Level,
    settings: LevelSettings,
    /// The first thing that was wrong.
    mistake: Option<String>,
}

impl LevelBuilder {
    /// An open plane with nothing on it.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads a Tiled, LDtk, Moving AI, OBJ or glTF file, with tiles of 1 m and the walls that its layers' names suggest.
    /// A game spawns those of its objects whose class is an actor type. It needs the feature `import`.
    #[cfg(feature = "import")]
    pub fn read(path: impl AsRef<std::path::Path>) -> Result<Self, Error> {
        let loaded = level::load(path, &level::Options::default(), &level::Disk);
        Ok(Self { level: loaded.map_err(|error| Error::Level(error.to_string()))?.level, ..Self::default() })
    }

    /// Adds to the ground. Each triangle is three positions in `vertices`, counter-clockwise as seen from its front.
    pub fn triangles(&mut self, vertices: &[[f64; 3]], triangles: &[[u32; 3]]) -> &mut Self {
        if self.level.ground == Ground::Plane {
            self.level.ground = Ground::Mesh(Mesh::default());
        }
        let Ground::Mesh(mesh) = &mut self.level.ground else { return self.refuse(BOTH.into()) };
        if let Some(stray) = triangles.as_flattened().iter().find(|&&corner| corner as usize >= vertices.len()) {
            return self.refuse(format!("a triangle names vertex {stray}, and there are {}", vertices.len()));
        }
        let Ok(first) = u32::try_from(mesh.vertices.len() + vertices.len()).map(|_| mesh.vertices.len() as u32) else {
            return self.refuse("the level has too many vertices".into());
        };
        mesh.vertices.extend(vertices.iter().copied().map(DVec3::from));
        mesh.triangles.extend(triangles.iter().map(|corners| corners.map(|corner| first + corner)));
        self
    }

    /// Says which triangles can be walked: the steepest `slope` in degrees, the highest `step`, and the least `height`
    /// above a floor. They are 45°, 0.4 m and 1.8 m unless this says otherwise.
    pub fn walkable(&mut self, slope: f64, step: f64, height: f64) -> &mut Self {
        (self.settings.bake.slope, self.settings.bake.step, self.settings.bake.height) = (slope, step, height);
        self
    }

    /// Makes the ground a floor at y = 0, of square tiles from `origin` on. `solid` says, row by row, which are walls.
    /// All that lies outside is wall too.
    pub fn tiles(&mut self, origin: [f64; 2], tile_size: f64, columns: usize, solid: &[bool]) -> &mut Self {
        if self.level.ground != Ground::Plane {
            return self.refuse(BOTH.into());
        }
        if solid.is_empty() || !solid.len().is_multiple_of(columns) {
            return self.refuse(format!("{} tiles do not fill rows of {columns}", solid.len()));
        }
        let (origin, rows, solid) = (origin.into(), solid.len() / columns, solid.to_vec());
        self.level.ground = Ground::Flat(Floorplan { origin, tile_size, columns, rows, solid, shapes: Vec::new() });
        self
    }

    /// Stands a wall of any outline on the [`tiles`](Self::tiles).
    pub fn wall(&mut self, outline: &[[f64; 2]]) -> &mut Self {
        let Ground::Flat(plan) = &mut self.level.ground else { return self.refuse("a wall needs tiles first".into()) };
        if !is_outline(outline) {
            return self.refuse("a wall needs at least 3 corners, all finite".into());
        }
        plan.shapes.push(outline.iter().copied().map(DVec2::from).collect());
        self
    }

    /// Adds a point, for `marker(name)`, and for `markers(group)` and `walk_route(group)` in the order added.
    pub fn marker(&mut self, name: &str, group: &str, position: [f64; 3]) -> &mut Self {
        if !DVec3::from(position).is_finite() {
            return self.refuse(format!("the marker \"{name}\" of the group \"{group}\" is at no finite position"));
        }
        self.level.markers.push(Marker { name: name.into(), group: group.into(), position: position.into() });
        self
    }

    /// Adds a region of any height, for `in_zone(name)`, `Entered` and `Left`.
    pub fn zone(&mut self, name: &str, outline: &[[f64; 2]]) -> &mut Self {
        if !is_outline(outline) {
            return self.refuse(format!("the zone \"{name}\" needs at least 3 corners, all finite"));
        }
        self.level.zones.push(Zone { name: name.into(), outline: outline.iter().copied().map(DVec2::from).collect() });
        self
    }

    /// Adds a spline through these points, for `ride`.
    pub fn rail(&mut self, name: &str, points: &[[f64; 3]]) -> &mut Self {
        self.level.rails.push(Rail { name: name.into(), points: points.iter().copied().map(DVec3::from).collect() });
        self
    }

    /// The level, for a host that casts the rays and moves the bodies. The error is the first thing that was wrong.
    pub fn build(&self) -> Result<Level, Error> {
        let layout = Layout::new(self.checked()?, &self.settings).map_err(Error::of_kit)?;
        Ok(Level {
            layout: layout.into(),
            #[cfg(feature = "sandbox")]
            scene: None,
        })
    }

    /// The level with the physics that `fight` plays in, which then takes the place of the host's `cast`, `move_bodies`
    /// and `reach`. It needs the feature `sandbox`.
    #[cfg(feature = "sandbox")]
    pub fn build_sandbox(&self) -> Result<Level, Error> {
        let scene = fighttree_sandbox::Scene::new(self.checked()?, &self.settings).map_err(Error::of_kit)?;
        Ok(Level { layout: Arc::clone(scene.layout()), scene: Some(scene.into()) })
    }

    fn checked(&self) -> Result<level::Level, Error> {
        self.mistake.clone().map_or_else(|| Ok(self.level.clone()), |mistake| Err(Error::Level(mistake)))
    }

    fn refuse(&mut self, mistake: String) -> &mut Self {
        self.mistake.get_or_insert(mistake);
        self
    }
}

fn is_outline(corners: &[[f64; 2]]) -> bool {
    corners.len() >= 3 && corners.as_flattened().iter().all(|axis| axis.is_finite())
}

const BOTH: &str = "a level has one ground: triangles, or one grid of tiles";
