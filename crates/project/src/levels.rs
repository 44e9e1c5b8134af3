//! A game's levels, each read and made ready once.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use fighttree_level::{Disk, Files, Level, Report};
use fighttree_program::Program;
use fighttree_sandbox::Scene;

use crate::config::{Config, LevelName, Places, Reading};
use crate::folder::{self, Folder};
use crate::spelling::hint;
use crate::{Place, Problem};

/// A level that is ready to be played in, and how it was read.
#[derive(Debug)]
#[non_exhaustive]
pub struct ReadyLevel {
    /// Its file and what was seen there. An open plane has none.
    pub source: Option<(PathBuf, Report)>,
    /// The level, with all that `fight.toml` adds to it.
    pub scene: Arc<Scene>,
    /// What the designer may not have meant.
    pub warnings: Vec<Problem>,
}

impl ReadyLevel {
    /// Reads a level file, or the level that a game starts in. `tile_size` and `walls` override `fight.toml`.
    pub fn open(path: &Path, tile_size: Option<f64>, walls: &[String]) -> Result<Arc<Self>, Vec<Problem>> {
        let adjust = |reading: &mut Reading| {
            reading.options.tile_size = tile_size.unwrap_or(reading.options.tile_size);
            if !walls.is_empty() {
                reading.options.walls = walls.into();
            }
        };
        if !path.is_dir() && !folder::is_source(path) {
            let mut reading = Reading::default();
            adjust(&mut reading);
            return Self::prepare(Some(path.into()), &reading, &[], Place::file(path), &Disk)
                .map_err(|problem| vec![problem]);
        }
        let folder = Folder::find(path).map_err(|problem| vec![problem])?;
        let mut problems = Vec::new();
        let mut config = folder.config(folder.config_file().as_deref(), &mut problems);
        if config.level.is_none() {
            problems.extend(folder.sources().err());
        }
        if !problems.is_empty() {
            return Err(problems);
        }
        config.levels.iter_mut().map(|level| &mut level.reading).chain([&mut config.reading]).for_each(adjust);
        Levels::new(folder, config).start(None).map_err(|problem| vec![problem])
    }

    /// `whole` is the place of a problem that has none of its own.
    fn prepare(
        file: Option<PathBuf>,
        reading: &Reading,
        added: &[&Places],
        whole: Place,
        files: &dyn Files,
    ) -> Result<Arc<Self>, Problem> {
        let whole = file.as_deref().map_or(whole, Place::file);
        let (mut level, source) = match file {
            Some(file) => {
                let loaded = fighttree_level::load(&file, &reading.options, files)?;
                (loaded.level, Some((file, loaded.report)))
            }
            None => (Level::default(), None),
        };
        let warnings = source.iter().flat_map(|(_, report)| &report.warnings);
        let mut warnings = warnings.map(|warning| Problem::warning(whole.clone(), warning)).collect();
        let mut settings = reading.settings.clone();
        for places in added {
            places.add_to(&mut level, &mut settings.linings, &mut warnings);
        }
        let scene = Scene::new(level, &settings).map_err(|error| {
            let place = match &error {
                fighttree_kit::Error::Rail { rail, .. } => {
                    added.iter().rev().find_map(|places| places.place_of_rail(rail))
                }
                _ => None,
            };
            Problem::error(place.cloned().unwrap_or(whole), error.to_string())
        })?;
        Ok(Arc::new(Self { source, scene: Arc::new(scene), warnings }))
    }
}

/// Whether a program may leave the level that it starts in.
pub(crate) fn loads_levels(program: &Program) -> bool {
    program.words.iter().any(|word| word.name == "load_level")
}

/// Where a level comes from.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    Plane,
    /// Its position in `[levels]`.
    Named(usize),
    File(PathBuf),
}

/// Whether a game starts in a level, and so adds its top-level markers, zones and rails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    Start,
    Later,
}

#[derive(Debug)]
pub(crate) struct Levels {
    pub(crate) folder: Folder,
    pub(crate) config: Config,
    ready: Mutex<BTreeMap<(Source, Role), Arc<ReadyLevel>>>,
}

impl Levels {
    pub(crate) fn new(folder: Folder, config: Config) -> Self {
        Self { folder, config, ready: Mutex::default() }
    }

    /// Takes over the levels that an earlier version of the game has made ready from the same files.
    pub(crate) fn take_over(&self, earlier: &Self) {
        let ready = earlier.ready.lock().unwrap_or_else(PoisonError::into_inner).clone();
        *self.ready.lock().unwrap_or_else(PoisonError::into_inner) = ready;
    }

    /// The level that the game starts in. `instead` is a name in `[levels]`, or a file relative to the current folder.
    pub(crate) fn start(&self, instead: Option<&Path>) -> Result<Arc<ReadyLevel>, Problem> {
        match (instead, &self.config.level) {
            (Some(path), _) => {
                let named = path.to_str().and_then(|name| self.named(name));
                self.get(named.unwrap_or_else(|| Source::File(path.into())), Role::Start)
            }
            (None, Some(level)) => self.find(level, Role::Start),
            (None, None) => self.get(Source::Plane, Role::Start),
        }
    }

    /// The level that `load_level` asks for.
    pub(crate) fn later(&self, name: &str) -> Result<Arc<ReadyLevel>, Problem> {
        self.find(&LevelName { name: name.into(), place: self.folder.place() }, Role::Later)
    }

    /// A level that the game names: an entry of `[levels]`, or else a file relative to its folder.
    pub(crate) fn find(&self, level: &LevelName, role: Role) -> Result<Arc<ReadyLevel>, Problem> {
        self.get(self.named(&level.name).map_or_else(|| self.file(level).map(Source::File), Ok)?, role)
    }

    fn named(&self, name: &str) -> Option<Source> {
        self.config.levels.iter().position(|level| level.name == name).map(Source::Named)
    }

    fn file(&self, LevelName { name, place }: &LevelName) -> Result<PathBuf, Problem> {
        // A game that was written on Windows runs everywhere.
        let path = self.folder.join(name.replace('\\', "/"));
        if self.folder.store.has(&path) {
            return Ok(path);
        }
        let Some(extension) = path.extension() else {
            let help = hint(name, "names in `[levels]`", self.config.levels.iter().map(|level| level.name.as_str()));
            return Err(Problem::error(place.clone(), format!("there is no level `{name}`")).help(help));
        };
        let beside = Path::new(".").join(&path).parent().and_then(|folder| folder.read_dir().ok());
        let beside = beside.filter(|_| !self.folder.store.is_packed());
        let mut beside: Vec<_> = beside.into_iter().flatten().flatten().map(|entry| entry.file_name()).collect();
        beside.retain(|other| Path::new(other).extension().is_some_and(|other| other.eq_ignore_ascii_case(extension)));
        beside.sort();
        let sought = path.file_name().unwrap_or_default().to_string_lossy();
        let help = hint(&sought, "files of that kind in that folder", beside.iter().filter_map(|other| other.to_str()));
        Err(Problem::error(place.clone(), format!("there is no file `{}`", path.display())).help(help))
    }

    fn get(&self, source: Source, role: Role) -> Result<Arc<ReadyLevel>, Problem> {
        let mut ready = self.ready.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (source, role);
        if let Some(level) = ready.get(&key) {
            return Ok(Arc::clone(level));
        }
        let (file, reading, own) = match &key.0 {
            Source::Plane => (None, &self.config.reading, None),
            Source::File(path) => (Some(path.clone()), &self.config.reading, None),
            Source::Named(position) => {
                let level = &self.config.levels[*position];
                (level.file.as_ref().map(|file| self.file(file)).transpose()?, &level.reading, Some(&level.places))
            }
        };
        let added: Vec<_> = (role == Role::Start).then_some(&self.config.places).into_iter().chain(own).collect();
        let level = ReadyLevel::prepare(file, reading, &added, self.folder.place(), &self.folder.store)?;
        ready.insert(key, Arc::clone(&level));
        Ok(level)
    }
}
