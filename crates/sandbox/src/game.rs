//! A whole game in the sandbox.

use std::sync::Arc;

use fighttree_kit::{Error, Kit, Seat};
use fighttree_program::{ActorTypeId, Program, Type};
use fighttree_runtime::{Actor, Datum, Loader, Loss, Observer, Runtime, Setup, Value, Vocabulary, hash_of};
use glam::DVec3;
use serde::{Deserialize, Serialize};

use crate::host::Sandbox;
use crate::stand_ins::StandIns;
use crate::{Profile, Scene};

/// A runtime, the standard vocabulary and the sandbox's physics, ticked together.
pub struct Game {
    runtime: Runtime,
    kit: Kit,
    host: Sandbox,
    stand_ins: StandIns,
}

/// All that decides how a [`Game`] goes on, given its program and its levels.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snapshot {
    kit: fighttree_kit::Snapshot,
    stand_ins: StandIns,
}

/// A [`Game`] by name, which opens in an edited program.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    kit: fighttree_kit::Save,
    stand_ins: Vec<(String, Datum)>,
}

impl Save {
    /// The runtime's part.
    pub fn trees(&self) -> &fighttree_runtime::Save {
        self.kit.trees()
    }
}

impl Game {
    /// Starts a game and spawns its level's objects. For a test, `scene` is to be the level that the test asks for.
    pub fn new(program: Arc<Program>, scene: Arc<Scene>, setup: &Setup) -> Result<Self, Error> {
        let mut game = Self::empty(program, scene, setup)?;
        game.kit.populate(&mut game.runtime, &mut game.host, &mut game.stand_ins)?;
        Ok(game)
    }

    fn empty(program: Arc<Program>, scene: Arc<Scene>, setup: &Setup) -> Result<Self, Error> {
        let mut kit = Kit::new(&program, Arc::clone(scene.layout()))?;
        let (mut host, mut stand_ins) = (Sandbox::new(scene), StandIns::default());
        let runtime = Runtime::new(program, setup, &mut kit.words(&mut host, &mut stand_ins))?;
        Ok(Self { runtime, kit, host, stand_ins })
    }

    /// Starts a game at a snapshot of one with this program. The other arguments are as for [`load`](Self::load).
    pub fn resume(
        program: Arc<Program>,
        scene: Arc<Scene>,
        find: impl FnMut(&str) -> Result<Arc<Scene>, String> + Send + 'static,
        snapshot: &Snapshot,
        setup: &Setup,
    ) -> Result<Self, Error> {
        let mut game = Self::empty(program, scene, setup)?;
        game.set_levels(find);
        game.restore(snapshot)?;
        Ok(game)
    }

    /// Says where `load_level` gets its levels; without this it fails. `find` is asked once for each name that it has a
    /// level for, and its error is a sentence for the designer. To restore a snapshot of a later level, call this
    /// first.
    pub fn set_levels(&mut self, find: impl FnMut(&str) -> Result<Arc<Scene>, String> + Send + 'static) {
        self.host.set_levels(Box::new(find));
    }

    /// Runs one tick, steps 1 to 5.
    ///
    /// # Errors
    ///
    /// Only if the game has loaded a level with an object that cannot be spawned. It can be ticked on, without that
    /// level's remaining objects.
    pub fn tick(&mut self) -> Result<(), Error> {
        self.tick_with(|runtime, words| runtime.tick(words))
    }

    /// As [`tick`](Self::tick), telling an observer of each decision.
    pub fn tick_observed(&mut self, observer: &mut dyn Observer) -> Result<(), Error> {
        self.tick_with(|runtime, words| runtime.tick_observed(words, observer))
    }

    /// As [`tick`](Self::tick), adding to a profile of this game's program.
    pub fn tick_profiled(&mut self, profile: &mut Profile) -> Result<(), Error> {
        let result = self.tick_with(|runtime, words| profile.time_trees(runtime, words));
        profile.end_tick();
        result
    }

    fn tick_with(&mut self, run_trees: impl FnOnce(&mut Runtime, &mut dyn Vocabulary)) -> Result<(), Error> {
        let Self { runtime, kit, host, stand_ins } = self;
        kit.begin_tick();
        run_trees(runtime, &mut kit.words(host, stand_ins));
        kit.move_world(runtime.stage(), host);
        let Some(name) = kit.next_level() else { return Ok(()) };
        let scene = host.level(Some(name))?;
        host.enter(Some(name), Arc::clone(&scene));
        kit.enter(Arc::clone(scene.layout()), runtime, host, stand_ins)
    }

    /// The trees: logs, faults, variables, running nodes and a test's verdict.
    pub fn runtime(&self) -> &Runtime {
        &self.runtime
    }

    /// The trees, to set variables, send events and despawn between ticks.
    pub fn runtime_mut(&mut self) -> &mut Runtime {
        &mut self.runtime
    }

    /// The world: the outcome, metrics, cues, bodies, looks, paths and shots.
    pub fn kit(&self) -> &Kit {
        &self.kit
    }

    /// The level that is being played.
    pub fn scene(&self) -> &Arc<Scene> {
        self.host.scene()
    }

    /// Swaps that level for an edited one, while the game goes on. Nothing is spawned.
    pub fn replace_scene(&mut self, scene: Arc<Scene>) -> Result<(), Error> {
        self.kit.set_layout(Arc::clone(scene.layout()), &mut self.host)?;
        self.host.replace_scene(scene);
        Ok(())
    }

    /// A seat, counted from 1, to give it a person's input.
    pub fn seat(&mut self, number: u32) -> &mut Seat {
        self.kit.seat(number)
    }

    /// Spawns an actor that first runs on the next tick. `given` replaces starting values, by variables' names.
    pub fn spawn(&mut self, ty: ActorTypeId, at: DVec3, given: &[(&str, Value)]) -> Result<Actor, Error> {
        let mut words = self.kit.words(&mut self.host, &mut self.stand_ins);
        Ok(self.runtime.spawn(ty, given, &mut words, |words, actor| words.place(actor, at, DVec3::Z))?)
    }

    /// Sets what one of the game's own `extern query`s answers, in place of its type's default.
    pub fn set_stand_in(&mut self, query: &str, answer: &Datum) -> Result<(), fighttree_runtime::Error> {
        self.stand_ins.set(&mut self.runtime.stage(), query, answer)
    }

    /// The name and type of each of the game's own `extern query`s that is in use, and its answer if one has been set.
    pub fn stand_ins(&self) -> Vec<(&str, Type, Option<Value>)> {
        self.stand_ins.all(self.runtime.program())
    }

    /// The game as it stands between two ticks.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot { kit: self.kit.snapshot(&self.runtime), stand_ins: self.stand_ins.clone() }
    }

    /// Goes back, or forward, to a snapshot of a game with this program and these levels. An error changes nothing.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<(), Error> {
        let scene = self.host.level(snapshot.kit.level())?;
        self.kit.restore(&snapshot.kit, Arc::clone(scene.layout()), &mut self.runtime, &mut self.host)?;
        self.host.enter(snapshot.kit.level(), scene);
        self.stand_ins.clone_from(&snapshot.stand_ins);
        Ok(())
    }

    /// The game by name, for a file. One that runs a test cannot be saved.
    pub fn save(&mut self) -> Result<Save, Error> {
        let kit = self.kit.save(&mut self.runtime, &mut self.host, &mut self.stand_ins)?;
        Ok(Save { kit, stand_ins: self.stand_ins.save(&self.runtime.stage()) })
    }

    /// Starts a game from a save of this program or of another version of it, and says what could not be kept.
    ///
    /// `scene` is the level that the game starts in, and `find` is as for [`set_levels`](Self::set_levels).
    pub fn load(
        program: Arc<Program>,
        scene: Arc<Scene>,
        find: impl FnMut(&str) -> Result<Arc<Scene>, String> + Send + 'static,
        save: &Save,
        setup: &Setup,
    ) -> Result<(Self, Vec<Loss>), Error> {
        let mut host = Sandbox::new(scene);
        host.set_levels(Box::new(find));
        let mut loader = Loader::new(program, save.trees(), setup)?;
        if !save.kit.was_made_in(host.level(save.kit.level())?.layout()) {
            loader.lose("the level has changed, so walkers look for their paths again".into());
        }
        Self::finish_loading(host, loader, save)
    }

    fn finish_loading(mut host: Sandbox, mut loader: Loader, save: &Save) -> Result<(Self, Vec<Loss>), Error> {
        let scene = host.level(save.kit.level())?;
        host.enter(save.kit.level(), Arc::clone(&scene));
        let mut kit = Kit::load(&save.kit, Arc::clone(scene.layout()), &mut loader, &mut host)?;
        let mut stand_ins = StandIns::load(&save.stand_ins, &mut loader);
        let (runtime, losses) = loader.finish(&mut kit.words(&mut host, &mut stand_ins));
        Ok((Self { runtime, kit, host, stand_ins }, losses))
    }

    /// Takes up a changed program and changed levels between two ticks, and says what could not be kept. An error
    /// changes nothing. The arguments are as for [`load`](Self::load).
    pub fn reload(
        &mut self,
        program: Arc<Program>,
        scene: Arc<Scene>,
        find: impl FnMut(&str) -> Result<Arc<Scene>, String> + Send + 'static,
        setup: &Setup,
    ) -> Result<Vec<Loss>, Error> {
        let before = self.snapshot();
        let mut host = Sandbox::new(scene);
        host.set_levels(Box::new(find));
        let left = self.runtime.make_way(&program, &mut self.kit.words(&mut self.host, &mut self.stand_ins));
        match self.save().and_then(|save| Self::finish_loading(host, Loader::new(program, save.trees(), setup)?, &save))
        {
            Ok((game, lost)) => {
                *self = game;
                Ok([left, lost].concat())
            }
            Err(error) => self.restore(&before).and(Err(error)),
        }
    }

    /// A hash of all that a snapshot holds, the same on every platform.
    pub fn hash(&self) -> u64 {
        hash_of(&(self.runtime.hash(), self.kit.hash(), &self.stand_ins))
    }
}
