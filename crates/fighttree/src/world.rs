//! The two depths: the trees alone, or with the standard vocabulary between them and the host's words.

use fighttree_program::ActorTypeId;
use fighttree_runtime::{self as runtime, Datum, Loader, Runtime, Vocabulary};
use serde::{Deserialize, Serialize};

use crate::externs::Words;
#[cfg(feature = "kit")]
use crate::standard::{self, Standard};
use crate::{Error, Host, Program, Setup};

/// What a game has beside its trees.
pub(crate) struct World {
    /// Only if the game has a level, or uses a standard word.
    #[cfg(feature = "kit")]
    pub(crate) standard: Option<Standard>,
}

/// The trees and the world, between two ticks.
#[derive(Clone, Debug)]
pub(crate) enum Snapshot {
    Trees(Box<runtime::Snapshot>),
    #[cfg(feature = "kit")]
    Standard(Box<standard::Snapshot>),
}

/// The same by name, in `trees` or in `kit`. The fields are the file format, which `fight run --save` shares.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Save {
    trees: Option<runtime::Save>,
    #[cfg(feature = "kit")]
    kit: Option<fighttree_kit::Save>,
    #[cfg(not(feature = "kit"))]
    #[serde(skip_serializing)]
    kit: Option<serde::de::IgnoredAny>,
    /// What `fight` had its stand-ins answer. Here the host answers.
    stand_ins: Vec<(String, Datum)>,
    #[serde(default = "runs_of_stand_ins")]
    pub(crate) runs: u64,
}

/// Every run of a stand-in in `fight` is number 1.
fn runs_of_stand_ins() -> u64 {
    1
}

impl Save {
    pub(crate) fn trees(&self) -> Result<&runtime::Save, Error> {
        match &self.kit {
            #[cfg(feature = "kit")]
            Some(kit) => Ok(kit.trees()),
            #[cfg(not(feature = "kit"))]
            Some(_) => Err(Error::Feature { feature: "kit", what: "this save".into() }),
            None => self.trees.as_ref().ok_or_else(|| Error::File("this save is malformed: it holds no game".into())),
        }
    }
}

#[cfg_attr(not(feature = "kit"), allow(unused_variables, reason = "only the standard vocabulary needs them all"))]
impl World {
    /// What `spawn` takes beside an actor's variables.
    pub(crate) const POSE: &[&str] = if cfg!(feature = "kit") { &["at", "facing"] } else { &[] };

    #[cfg(feature = "kit")]
    pub(crate) fn new(program: &Program, setup: &Setup) -> Result<Self, Error> {
        let level = setup.level.clone().or_else(|| program.standard_word().map(|_| crate::Level::default()));
        Ok(Self { standard: level.map(|level| Standard::new(program, level)).transpose()? })
    }

    #[cfg(not(feature = "kit"))]
    pub(crate) fn new(program: &Program, setup: &Setup) -> Result<Self, Error> {
        let needs_kit = |word| Error::Feature { feature: "kit", what: format!("the standard word `{word}`") };
        program.standard_word().map_or(Ok(Self {}), |word| Err(needs_kit(word)))
    }

    /// Runs code with all of the game's words.
    pub(crate) fn with_words<T>(&mut self, words: &mut Words, run: impl FnOnce(&mut dyn Vocabulary) -> T) -> T {
        #[cfg(feature = "kit")]
        if let Some(standard) = &mut self.standard {
            return standard.with_host(words.host, |kit, host| run(&mut kit.words(host, words)));
        }
        run(words)
    }

    /// Spawns the level's objects.
    pub(crate) fn populate(&mut self, runtime: &mut Runtime, words: &mut Words) -> Result<(), Error> {
        #[cfg(feature = "kit")]
        if let Some(standard) = &mut self.standard {
            return standard
                .with_host(words.host, |kit, host| kit.populate(runtime, host, words))
                .map_err(Error::of_kit);
        }
        Ok(())
    }

    pub(crate) fn tick(
        &mut self,
        runtime: &mut Runtime,
        words: &mut Words,
        run_trees: impl FnOnce(&mut Runtime, &mut dyn Vocabulary),
    ) -> Result<(), Error> {
        #[cfg(feature = "kit")]
        if let Some(standard) = &mut self.standard {
            return standard.tick(runtime, words, run_trees);
        }
        run_trees(runtime, words);
        Ok(())
    }

    pub(crate) fn spawn(
        &mut self,
        runtime: &mut Runtime,
        words: &mut Words,
        (ty, given): (ActorTypeId, &[(&str, runtime::Value)]),
        pose: [Option<[f64; 3]>; 2],
    ) -> Result<runtime::Actor, runtime::Error> {
        #[cfg(feature = "kit")]
        if let Some(standard) = &mut self.standard {
            // With no direction, an actor faces as a new one does.
            let [at, facing] = pose.map(|vec| vec.unwrap_or_default().into());
            return standard.with_host(words.host, |kit, host| {
                runtime.spawn(ty, given, &mut kit.words(host, words), |words, actor| words.place(actor, at, facing))
            });
        }
        runtime.spawn(ty, given, words, |_, _| {})
    }

    pub(crate) fn hash(&self) -> Option<u64> {
        #[cfg(feature = "kit")]
        if let Some(standard) = &self.standard {
            return Some(standard.kit.hash());
        }
        None
    }

    pub(crate) fn snapshot(&self, runtime: &Runtime) -> Snapshot {
        #[cfg(feature = "kit")]
        if let Some(standard) = &self.standard {
            return Snapshot::Standard(Box::new(standard.snapshot(runtime)));
        }
        Snapshot::Trees(Box::new(runtime.snapshot()))
    }

    pub(crate) fn snapshot_into(&self, runtime: &Runtime, old: &mut Snapshot) {
        match old {
            Snapshot::Trees(trees) if self.is_empty() => runtime.snapshot_into(trees),
            _ => *old = self.snapshot(runtime),
        }
    }

    pub(crate) fn restore(&mut self, runtime: &mut Runtime, snapshot: &Snapshot) -> Result<(), Error> {
        match snapshot {
            Snapshot::Trees(trees) if self.is_empty() => runtime.restore(trees).map_err(Error::of_runtime),
            Snapshot::Trees(_) => Err(Error::ForeignSnapshot),
            #[cfg(feature = "kit")]
            Snapshot::Standard(all) => self.standard.as_mut().ok_or(Error::ForeignSnapshot)?.restore(runtime, all),
        }
    }

    fn is_empty(&self) -> bool {
        #[cfg(feature = "kit")]
        if self.standard.is_some() {
            return false;
        }
        true
    }

    pub(crate) fn save(&mut self, runtime: &mut Runtime, words: &mut Words) -> Result<Save, Error> {
        #[cfg(feature = "kit")]
        if let Some(standard) = &mut self.standard {
            let kit = standard.with_host(words.host, |kit, host| kit.save(runtime, host, words));
            return Ok(Save { kit: Some(kit.map_err(Error::of_kit)?), ..Save::default() });
        }
        Ok(Save { trees: Some(runtime.save(words).map_err(Error::of_runtime)?), ..Save::default() })
    }

    /// The world of a save. One that is `running` has the level that the save was made in.
    pub(crate) fn load(
        (program, setup): (&Program, &Setup),
        save: &Save,
        loader: &mut Loader,
        running: Option<&Self>,
        host: &mut dyn Host,
    ) -> Result<Self, Error> {
        #[cfg(feature = "kit")]
        if let Some(save) = &save.kit {
            let level = match (running.and_then(|world| world.standard.as_ref()), save.level()) {
                (Some(standard), _) => standard.level().clone(),
                (None, Some(name)) => standard::find_level(host, name).map_err(Error::of_kit)?,
                (None, None) => setup.level.clone().unwrap_or_default(),
            };
            return Ok(Self { standard: Some(Standard::load(save, level, loader)?) });
        }
        Self::new(program, setup)
    }
}
