//! Takes what the standard vocabulary asks of its world to the host, or to the sandbox's physics.

#[cfg(feature = "sandbox")]
use std::sync::{Arc, Mutex, PoisonError};

use fighttree_kit as kit;
use fighttree_runtime as runtime;
#[cfg(feature = "sandbox")]
use fighttree_sandbox::Sandbox;
use glam::DVec3;

use super::root_motion::RootMotions;
use crate::externs::Lent;
use crate::{Actor, Body, Bump, Level};

/// The level that is being played, and scratch space. Nothing here is state.
pub(super) struct Physics {
    level: Level,
    /// It is never locked: the mutex only lets a game be shared between threads.
    #[cfg(feature = "sandbox")]
    sandbox: Option<Mutex<Sandbox>>,
    /// What `load_level` has asked for on this tick.
    prepared: Vec<(String, Level)>,
    pub(super) root_motions: RootMotions,
    bodies: Vec<Body>,
    bumps: Vec<Bump>,
    /// Those of `bodies`, sorted.
    actors: Vec<runtime::Actor>,
}

impl Physics {
    pub(super) fn new(level: Level) -> Self {
        Self {
            #[cfg(feature = "sandbox")]
            sandbox: level.scene.as_ref().map(|scene| Sandbox::new(Arc::clone(scene)).into()),
            level,
            prepared: Vec::new(),
            root_motions: RootMotions::default(),
            bodies: Vec::new(),
            bumps: Vec::new(),
            actors: Vec::new(),
        }
    }

    pub(super) fn level(&self) -> &Level {
        &self.level
    }

    pub(super) fn set_level(&mut self, level: Level) {
        if !std::sync::Arc::ptr_eq(&level.layout, &self.level.layout) {
            *self = Self::new(level);
        }
    }

    pub(super) fn take_prepared(&mut self, name: &str) -> Option<Level> {
        self.prepared.drain(..).rfind(|(prepared, _)| prepared == name).map(|(_, level)| level)
    }

    pub(super) fn over<'a, 'h>(&'a mut self, host: &'a Lent<'h>) -> Over<'a, 'h> {
        Over { physics: self, host }
    }

    /// For the kit's calls that take a host and have no question for it.
    pub(super) fn alone<T>(&mut self, run: impl FnOnce(&mut dyn kit::Host) -> T) -> T {
        run(&mut self.over(&Lent::new(&mut ())))
    }

    fn sandbox(&mut self) -> Option<&mut dyn kit::Host> {
        #[cfg(feature = "sandbox")]
        if let Some(sandbox) = &mut self.sandbox {
            return Some(sandbox.get_mut().unwrap_or_else(PoisonError::into_inner));
        }
        None
    }
}

/// [`Physics`] at work. What a host answers is dropped unless its numbers are finite.
pub(super) struct Over<'a, 'h> {
    physics: &'a mut Physics,
    host: &'a Lent<'h>,
}

impl kit::Host for Over<'_, '_> {
    fn cast(&mut self, from: DVec3, to: DVec3) -> Option<kit::Hit> {
        if let Some(sandbox) = self.physics.sandbox() {
            return sandbox.cast(from, to);
        }
        let hit = self.host.borrow_mut().cast(from.into(), to.into())?;
        let normal = DVec3::from(hit.normal).normalize_or((from - to).normalize_or(DVec3::Y));
        Some(kit::Hit { point: finite(hit.point)?, normal })
    }

    fn move_bodies(&mut self, moving: &mut [kit::Body], dt: f64, met: &mut Vec<kit::Bump>) {
        self.physics.root_motions.apply(moving, dt);
        if let Some(sandbox) = self.physics.sandbox() {
            return sandbox.move_bodies(moving, dt, met);
        }
        let Physics { bodies, bumps, actors, .. } = self.physics;
        bodies.clear();
        bodies.extend(moving.iter().map(Body::of));
        self.host.borrow_mut().move_bodies(bodies, dt, bumps);
        bodies.iter().zip(&mut *moving).for_each(|(moved, body)| moved.write_to(body));
        if bumps.is_empty() {
            return;
        }
        actors.clear();
        actors.extend(moving.iter().map(|body| body.actor));
        actors.sort_unstable();
        let find = |actor| Some(actors[actors.binary_search_by_key(&actor, |&each| Actor::of(each)).ok()?]);
        met.extend(bumps.drain(..).filter(|bump| bump.speed.is_finite()).filter_map(|bump| {
            let other = bump.other.map_or(Some(None), |other| find(other).map(Some))?;
            let (point, normal) = (finite(bump.point)?, DVec3::from(bump.normal).try_normalize()?);
            Some(kit::Bump { actor: find(bump.actor)?, other, point, normal, speed: bump.speed })
        }));
    }

    fn reach(&mut self, body: &kit::Body, to: DVec3) -> DVec3 {
        if let Some(sandbox) = self.physics.sandbox() {
            return sandbox.reach(body, to);
        }
        finite(self.host.borrow_mut().reach(&Body::of(body), to.into())).unwrap_or(body.pose.position)
    }

    fn clip_length(&mut self, actor: runtime::Actor, name: &str) -> Option<f64> {
        self.host.borrow_mut().clip_length(Actor::of(actor), name)
    }

    fn prepare_level(&mut self, name: &str) -> Result<(), kit::Error> {
        self.physics.prepared.push((name.into(), super::find_level(*self.host.borrow_mut(), name)?));
        Ok(())
    }
}

fn finite(vec: [f64; 3]) -> Option<DVec3> {
    Some(DVec3::from(vec)).filter(|vec| vec.is_finite())
}
