//! A level, made ready for the sandbox.

use std::sync::Arc;

use fighttree_kit::{Error, Layout, LevelSettings};
use fighttree_level::Level;

use crate::solids::Solids;

/// A level with its colliders and navigation meshes. It never changes, so any number of games on any threads can share
/// one, and each mesh is baked once. The default is the open plane.
#[derive(Debug, Default)]
pub struct Scene {
    layout: Arc<Layout>,
    pub(crate) solids: Solids,
}

impl Scene {
    /// Checks a level, builds its rails and makes its colliders.
    pub fn new(level: Level, settings: &LevelSettings) -> Result<Self, Error> {
        let layout = Arc::new(Layout::new(level, settings)?);
        Ok(Self { solids: Solids::of(&layout), layout })
    }

    /// The level, its navigation meshes, its splines and the rail builder's pieces.
    pub fn layout(&self) -> &Arc<Layout> {
        &self.layout
    }
}
