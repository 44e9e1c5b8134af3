//! A level, made ready to be played in.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use fighttree_level::{Ground, Level};
use fighttree_nav::{BakeSettings, Navigator, Spline};
use glam::{DVec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use crate::space::within_world;
use crate::{Block, Error, Lining};

/// How a level is made ready.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LevelSettings {
    /// The slopes and steps that bodies can walk, on a level of triangles.
    pub bake: BakeSettings,
    /// The rails that the rail builder lines.
    pub linings: Vec<Lining>,
}

/// A level with its navigation meshes, splines and rail pieces. It never changes, so any number of games can share one.
/// The default is the open plane.
#[derive(Debug, Default)]
pub struct Layout {
    level: Level,
    bake: BakeSettings,
    navigator: Navigator,
    bounds: Option<(DVec3, DVec3)>,
    markers: BTreeMap<String, DVec3>,
    groups: BTreeMap<String, Vec<DVec3>>,
    rails: BTreeMap<String, Spline>,
    blocks: Vec<Block>,
    linings: Vec<Lining>,
    fingerprint: OnceLock<u64>,
}

impl Layout {
    /// Checks a level and builds its rails. Of two markers or rails with one name, the first counts.
    pub fn new(level: Level, settings: &LevelSettings) -> Result<Self, Error> {
        let navigator = Navigator::new(&level, settings.bake)?;
        let mut layout = Self { navigator, bake: settings.bake, bounds: level.bounds(), ..Self::default() };
        for marker in level.markers.iter().filter(|marker| marker.position.is_finite()) {
            let position = within_world(marker.position);
            layout.markers.entry(marker.name.clone()).or_insert(position);
            layout.groups.entry(marker.group.clone()).or_default().push(position);
        }
        for rail in &level.rails {
            let spline = Spline::new(&rail.points).filter(|_| rail.points.iter().all(|&at| within_world(at) == at));
            let problem = "needs two different points, and all must be within 1,000 km of the origin";
            let spline = spline.ok_or_else(|| Error::Rail { rail: rail.name.clone(), problem: problem.into() })?;
            layout.rails.entry(rail.name.clone()).or_insert(spline);
        }
        for lining in &settings.linings {
            if let Some(spline) = layout.rails.get(&lining.rail) {
                layout.blocks.extend(lining.build(spline)?);
            }
        }
        Ok(Self { level, linings: settings.linings.clone(), ..layout })
    }

    /// The level as it was given.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// A hash of the level and its settings.
    pub fn fingerprint(&self) -> u64 {
        *self.fingerprint.get_or_init(|| fighttree_runtime::hash_of(&(&self.level, self.bake, &self.linings)))
    }

    /// The slopes and steps that bodies can walk.
    pub fn bake_settings(&self) -> BakeSettings {
        self.bake
    }

    /// Its navigation meshes.
    pub fn navigator(&self) -> &Navigator {
        &self.navigator
    }

    /// The spline of a rail.
    pub fn rail(&self, name: &str) -> Option<&Spline> {
        self.rails.get(name)
    }

    /// The pieces that the rail builder has made.
    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    pub(crate) fn bounds(&self) -> Option<(DVec3, DVec3)> {
        self.bounds
    }

    pub(crate) fn marker(&self, name: &str) -> Option<DVec3> {
        self.markers.get(name).copied()
    }

    pub(crate) fn group(&self, name: &str) -> &[DVec3] {
        self.groups.get(name).map_or(&[], Vec::as_slice)
    }

    /// The names of the zones that a point is in. One that several zones share may come more than once.
    pub(crate) fn zones_at(&self, point: DVec3) -> impl Iterator<Item = &str> {
        self.level.zones.iter().filter(move |zone| zone.contains(point.xz())).map(|zone| zone.name.as_str())
    }

    /// Whether height matters to paths.
    pub(crate) fn has_storeys(&self) -> bool {
        matches!(self.level.ground, Ground::Mesh(_))
    }
}
