//! The standard vocabulary, over a host's bodies and ray casts.

mod body;
mod cue;
mod game;
mod level;
mod physics;
pub(crate) mod plane;
mod root_motion;

use std::sync::Arc;

use fighttree_kit::{self as kit, Kit};
use fighttree_runtime::{Loader, Runtime, Vocabulary};

pub use self::body::{Body, Bump, Hit, Motion};
pub use self::cue::Cue;
pub use self::game::{Outcome, Shot};
pub use self::level::{Level, LevelBuilder};
use self::physics::Physics;
pub use self::root_motion::RootMotion;
use crate::externs::{Lent, Words};
use crate::{Error, Host, Program};

pub(crate) struct Standard {
    pub(crate) kit: Kit,
    physics: Physics,
    /// The last that `load_level` named.
    level_name: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Snapshot {
    kit: kit::Snapshot,
    level: Level,
}

impl Standard {
    pub(crate) fn new(program: &Program, level: Level) -> Result<Self, Error> {
        let kit = Kit::new(&program.inner, Arc::clone(&level.layout)).map_err(Error::of_kit)?;
        Ok(Self { kit, physics: Physics::new(level), level_name: None })
    }

    pub(crate) fn load(save: &kit::Save, level: Level, loader: &mut Loader) -> Result<Self, Error> {
        if !save.was_made_in(&level.layout) {
            loader.lose("the level has changed, so walkers look for their paths again".into());
        }
        let (layout, mut physics) = (Arc::clone(&level.layout), Physics::new(level));
        let kit = physics.alone(|host| Kit::load(save, layout, loader, host)).map_err(Error::of_kit)?;
        Ok(Self { kit, physics, level_name: save.level().map(String::from) })
    }

    pub(crate) fn level(&self) -> &Level {
        self.physics.level()
    }

    pub(crate) fn with_host<T>(&mut self, host: &Lent, run: impl FnOnce(&mut Kit, &mut dyn kit::Host) -> T) -> T {
        run(&mut self.kit, &mut self.physics.over(host))
    }

    pub(crate) fn tick(
        &mut self,
        runtime: &mut Runtime,
        words: &mut Words,
        run_trees: impl FnOnce(&mut Runtime, &mut dyn Vocabulary),
    ) -> Result<(), Error> {
        let Self { kit, physics, level_name } = self;
        let host = words.host;
        kit.begin_tick();
        run_trees(runtime, &mut kit.words(&mut physics.over(host), words));
        physics.root_motions.gather(kit, runtime.program().tick_rate, *host.borrow_mut());
        kit.move_world(runtime.stage(), &mut physics.over(host));

        let Some(name) = kit.next_level() else { return Ok(()) };
        let level = physics.take_prepared(name).map_or_else(|| find_level(*host.borrow_mut(), name), Ok);
        physics.set_level(level.map_err(Error::of_kit)?);
        *level_name = Some(name.into());
        kit.enter(Arc::clone(&physics.level().layout), runtime, &mut physics.over(host), words).map_err(Error::of_kit)
    }

    fn set_level(&mut self, level: Level) -> Result<(), Error> {
        let (layout, mut physics) = (Arc::clone(&level.layout), Physics::new(level));
        physics.alone(|host| self.kit.set_layout(layout, host)).map_err(Error::of_kit)?;
        self.physics = physics;
        Ok(())
    }

    pub(crate) fn snapshot(&self, runtime: &Runtime) -> Snapshot {
        Snapshot { kit: self.kit.snapshot(runtime), level: self.level().clone() }
    }

    pub(crate) fn restore(&mut self, runtime: &mut Runtime, snapshot: &Snapshot) -> Result<(), Error> {
        let layout = Arc::clone(&snapshot.level.layout);
        self.physics.alone(|host| self.kit.restore(&snapshot.kit, layout, runtime, host)).map_err(Error::of_kit)?;
        self.physics.set_level(snapshot.level.clone());
        self.level_name = snapshot.kit.level().map(String::from);
        Ok(())
    }
}

pub(crate) fn find_level(host: &mut dyn Host, name: &str) -> Result<Level, kit::Error> {
    host.level(name).map_err(|failure| kit::Error::Level { name: name.into(), problem: failure.to_string() })
}
