//! One game, played to its end, and all that is kept of it.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use fighttree_kit::Outcome;
use fighttree_project::Project;
use fighttree_runtime::Setup;
use fighttree_sandbox::Scene;
use serde::{Deserialize, Serialize};

use crate::outline::Code;
use crate::sketch::Sketch;
use crate::watch::{Harm, Nodes, Stalls};
use crate::{Error, FindingKind, Spot};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Run {
    pub(crate) seed: u64,
    pub(crate) ending: Ending,
    pub(crate) ticks: u64,
    pub(crate) seconds: f64,
    pub(crate) metrics: BTreeMap<String, f64>,
    /// By actor type.
    pub(crate) enemies: BTreeMap<String, Enemy>,
    /// The damage that players took in each [`SPELL`](crate::watch::SPELL), up to the last in which they took any.
    pub(crate) damage: Vec<f64>,
    /// The branches that were entered, in order, and the seconds that all actors together spent in each.
    pub(crate) stays: Vec<(usize, f64)>,
    /// The first of each kind at each place.
    pub(crate) sightings: Vec<Sighting>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Won,
    Lost(Box<Loss>),
    TimedOut,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Loss {
    /// The actor type and the kind of the hit that killed the player, if one did.
    pub(crate) blow: Option<(String, String)>,
    /// The branch that called `lose()`, and where.
    pub(crate) node: String,
    pub(crate) spot: Spot,
    /// The level, and the player's x and z in it.
    pub(crate) place: Option<(LevelName, [f64; 2])>,
}

/// As `load_level` named it; empty for the one that the game starts in.
pub(crate) type LevelName = String;

/// What the actors of one type did to the players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Enemy {
    pub(crate) attacks: u32,
    pub(crate) hits: u32,
    pub(crate) damage: f64,
}

/// Something that a tester would notice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sighting {
    pub(crate) kind: FindingKind,
    pub(crate) spot: Spot,
    pub(crate) message: String,
    pub(crate) tick: u64,
}

/// Plays runs of one game, on any number of threads.
pub(crate) struct Player {
    pub(crate) project: Arc<Project>,
    pub(crate) code: Code,
    ticks: u64,
    /// The first level, and those in which a run was lost.
    scenes: Mutex<BTreeMap<LevelName, Arc<Scene>>>,
}

impl Player {
    pub(crate) fn new(project: Arc<Project>, seconds: f64) -> Self {
        let (code, ticks) = (Code::new(project.program()), seconds * f64::from(project.program().tick_rate));
        Self { project, code, ticks: ticks.round() as u64, scenes: Mutex::default() }
    }

    /// Gives `None` once `is_unwanted`.
    pub(crate) fn play(&self, setup: &Setup, is_unwanted: &dyn Fn() -> bool) -> Result<Option<Run>, Error> {
        let (program, seed) = (self.project.program(), setup.seed);
        let mut game = self.project.start(setup).map_err(Error::Game)?;
        let (mut nodes, mut harm, mut stalls) = (Nodes::new(program), Harm::new(program), Stalls::new(program));
        let mut sightings = Vec::new();
        self.keep_scene("", game.scene());
        while game.runtime().ticks() < self.ticks && game.kit().outcome().is_none() {
            if is_unwanted() {
                return Ok(None);
            }
            nodes.begin_tick(game.runtime());
            game.tick_observed(&mut nodes).map_err(|error| Error::Run { seed, cause: error.to_string() })?;
            harm.watch(&game);
            stalls.watch(&game, &self.code);
            sightings.extend(game.runtime().faults().iter().map(|fault| Sighting {
                kind: FindingKind::Fault,
                spot: Spot::of(program, fault.site),
                message: fault.message.clone(),
                tick: fault.tick,
            }));
        }
        let ending = match game.kit().outcome() {
            Some(Outcome::Won) => Ending::Won,
            Some(Outcome::Lost) => Ending::Lost(harm.loss(&mut game, &self.code).into()),
            None => Ending::TimedOut,
        };
        harm.scene().into_iter().for_each(|(name, scene)| self.keep_scene(name, scene));
        let (enemies, damage) = harm.finish();
        let ticks = game.runtime().ticks();
        let (stays, flickers) = nodes.finish(ticks);
        sightings.extend(flickers.into_iter().chain(stalls.finish()));
        let seconds = program.seconds(ticks);
        let metrics = game.kit().metrics().map(|(name, value)| (name.into(), value)).collect();
        Ok(Some(Run { seed, ending, ticks, seconds, metrics, enemies, damage, stays, sightings }))
    }

    fn keep_scene(&self, name: &str, scene: &Arc<Scene>) {
        let mut scenes = self.scenes.lock().unwrap_or_else(PoisonError::into_inner);
        scenes.entry(name.into()).or_insert_with(|| Arc::clone(scene));
    }

    pub(crate) fn sketches(&self) -> BTreeMap<LevelName, Sketch> {
        let scenes = self.scenes.lock().unwrap_or_else(PoisonError::into_inner);
        scenes.iter().map(|(name, scene)| (name.clone(), Sketch::of(scene.layout()))).collect()
    }
}
