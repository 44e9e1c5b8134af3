//! The sandbox as the vocabulary's host.

use std::collections::BTreeMap;
use std::sync::Arc;

use fighttree_kit::{Body, Bump, Error, Hit, Host, Motion};
use glam::{DVec2, DVec3};

use crate::Scene;
use crate::jostle::Pairs;
use crate::slide::{Slide, Terrain};
use crate::solids::{Solid, Solids};
use crate::tumble::tumble;

type Finder = Box<dyn FnMut(&str) -> Result<Arc<Scene>, String> + Send>;

/// Levels and scratch space. Nothing in it needs saving.
pub struct Sandbox {
    scene: Arc<Scene>,
    /// That scene's name; `None` for the one that the game started in.
    name: Option<String>,
    known: BTreeMap<Option<String>, Arc<Scene>>,
    find: Finder,
    added: Solids,
    pairs: Pairs,
    near: Vec<Solid>,
    /// From pushes that are no body's own movement.
    ignored: Vec<Bump>,
}

impl Sandbox {
    /// The host of one level.
    pub fn new(scene: Arc<Scene>) -> Self {
        Self {
            known: BTreeMap::from([(None, Arc::clone(&scene))]),
            scene,
            name: None,
            find: Box::new(|_| Err("this game has only one level".into())),
            added: Solids::default(),
            pairs: Pairs::default(),
            near: Vec::new(),
            ignored: Vec::new(),
        }
    }

    pub(crate) fn set_levels(&mut self, find: Finder) {
        self.find = find;
    }

    pub(crate) fn scene(&self) -> &Arc<Scene> {
        &self.scene
    }

    pub(crate) fn level(&mut self, name: Option<&str>) -> Result<Arc<Scene>, Error> {
        let key = name.map(String::from);
        if let Some(scene) = self.known.get(&key) {
            return Ok(Arc::clone(scene));
        }
        let name = name.unwrap_or_default();
        let scene = (self.find)(name).map_err(|problem| Error::Level { name: name.into(), problem })?;
        Ok(Arc::clone(self.known.entry(key).or_insert(scene)))
    }

    pub(crate) fn enter(&mut self, name: Option<&str>, scene: Arc<Scene>) {
        (self.name, self.scene) = (name.map(String::from), scene);
    }

    pub(crate) fn replace_scene(&mut self, scene: Arc<Scene>) {
        self.known.insert(self.name.clone(), Arc::clone(&scene));
        self.scene = scene;
    }
}

impl Host for Sandbox {
    fn cast(&mut self, from: DVec3, to: DVec3) -> Option<Hit> {
        Terrain { scene: &self.scene, added: &self.added }.cast(from, to)
    }

    fn move_bodies(&mut self, bodies: &mut [Body], dt: f64, bumps: &mut Vec<Bump>) {
        let terrain = Terrain { scene: &self.scene, added: &self.added };
        self.pairs.find(bodies, dt);
        self.pairs.collide(bodies, dt, bumps);
        for body in &mut *bodies {
            let way = body.velocity * dt;
            match body.motion {
                Motion::Tumbling => tumble(terrain, body, dt, &mut self.near, bumps),
                Motion::Upright => Slide::new(terrain, body, &mut self.near).go(way, dt, bumps),
                Motion::Flying => {
                    body.grounded = false;
                    Slide::new(terrain, body, &mut self.near).go(way, dt, bumps);
                }
            }
        }
        self.pairs
            .part(bodies, dt, |body, way| Slide::new(terrain, body, &mut self.near).go(way, 0.0, &mut self.ignored));
        self.ignored.clear();
    }

    fn reach(&mut self, body: &Body, to: DVec3) -> DVec3 {
        let (terrain, mut body) = (Terrain { scene: &self.scene, added: &self.added }, *body);
        let way = to - body.pose.position;
        body.motion = Motion::Flying;
        Slide::new(terrain, &mut body, &mut self.near).go(way, 0.0, &mut self.ignored);
        self.ignored.clear();
        body.pose.position
    }

    fn set_walls(&mut self, walls: &[Vec<DVec2>]) {
        self.added = Solids::walls(walls);
    }

    fn prepare_level(&mut self, name: &str) -> Result<(), Error> {
        self.level(Some(name)).map(drop)
    }
}
