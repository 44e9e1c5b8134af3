//! A game that has been read and compiled, from which any number of plays can start.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fighttree_program::{Program, Setting, SiteId};
use fighttree_runtime::{Setup, Skill};
use fighttree_syntax::Parses;

use crate::compiling::compile;
use crate::folder::{Folder, Listing};
use crate::levels::Levels;
use crate::{Binding, Camera, Goal, Package, Place, Problem, ReadyLevel, Scenery};

/// How long a play or a test may last unless it is told otherwise, in seconds of game time.
pub const TIME_LIMIT: u32 = 600;

/// A game without errors: its program, its `fight.toml` and its levels.
#[derive(Debug)]
pub struct Project {
    pub(crate) program: Arc<Program>,
    pub(crate) levels: Arc<Levels>,
    pub(crate) start: Arc<ReadyLevel>,
    pub(crate) presets: Vec<(String, Vec<Setting>)>,
    pub(crate) listing: Listing,
    /// Of its texts, so that an edit is read sooner.
    pub(crate) parses: Parses,
    /// What takes the place of the level that it starts in.
    pub(crate) level: Option<PathBuf>,
}

/// What came of opening a game.
#[derive(Debug)]
pub struct Opened {
    /// The game, unless there are errors.
    pub project: Option<Project>,
    /// Errors and warnings.
    pub problems: Vec<Problem>,
}

impl Opened {
    pub(crate) fn by(read: impl FnOnce(&mut Vec<Problem>) -> Option<Project>) -> Self {
        let mut problems = Vec::new();
        let project = read(&mut problems);
        Self { project: project.filter(|_| !problems.iter().any(Problem::is_error)), problems }
    }
}

impl Project {
    /// Reads a folder, one `.fight` file or a compiled program, and loads the level that it starts in.
    ///
    /// `level` takes the place of that level: a name in `[levels]`, or a file relative to the current folder.
    pub fn open(game: &Path, level: Option<&Path>) -> Opened {
        Self::open_folder(Folder::find(game), level, None)
    }

    /// Reads and compiles the game again, as its files now are. Levels that have not changed are not made ready again.
    pub fn reopen(&self) -> Opened {
        match self.levels.folder.store.is_packed() {
            true => Self::unpack(&self.pack(), Some(self)),
            false => Self::open_folder(Folder::find(&self.levels.folder.game), self.level.as_deref(), Some(self)),
        }
    }

    pub(crate) fn open_folder(found: Result<Folder, Problem>, level: Option<&Path>, earlier: Option<&Self>) -> Opened {
        match found.and_then(|folder| Ok((folder.list()?, folder))) {
            Ok((listing, folder)) => Opened::by(|problems| Self::read(folder, listing, level, earlier, problems)),
            Err(problem) => Opened { project: None, problems: vec![problem] },
        }
    }

    /// The game's files as they were read, with those of the levels that have been played so far.
    pub fn pack(&self) -> Package {
        self.levels.folder.pack(&self.listing, self.level.as_deref())
    }

    /// As [`open`](Self::open), reading nothing but the package. Levels are shared with `earlier` if it has the same.
    pub fn unpack(package: &Package, earlier: Option<&Self>) -> Opened {
        let (folder, listing) = Folder::unpack(package);
        Opened::by(|problems| Self::read(folder, listing, package.level(), earlier, problems))
    }

    /// A packed game with another version from the disk in its place, or another level to start in, or both. A level
    /// that took the place of its own comes from the package still.
    pub fn vary(package: &Package, game: Option<&Path>, level: Option<&Path>) -> Opened {
        let found = match game {
            Some(game) => Folder::find(game).and_then(|folder| Ok((folder.list()?, folder))),
            None => Ok(Folder::unpack(package)).map(|(folder, listing)| (listing, folder)),
        };
        Opened::by(|problems| {
            let (listing, mut folder) = found.map_err(|problem| problems.push(problem)).ok()?;
            match (game, level) {
                (Some(_), None) if package.level().is_some() => folder.store.add_levels_of(package),
                (None, Some(_)) => folder.store.allow_disk(),
                _ => {}
            }
            Self::read(folder, listing, level.or(package.level()), None, problems)
        })
    }

    /// Whether `fight.toml` and all the level files that this has read are the same in `folder`.
    fn has_levels_of(&self, folder: &Folder, listing: &Listing) -> bool {
        let code: BTreeSet<_> = self.listing.sources.iter().chain(&self.listing.scripts).collect();
        let files = self.levels.folder.store.files().clone();
        let changed = files.iter().filter(|(path, bytes)| !folder.store.is_unchanged(path, bytes));
        changed.filter(|(path, _)| !code.contains(path)).count() == 0 && listing.config == self.listing.config
    }

    /// Every problem that shows without playing: those of [`open`](Self::open), of the other levels that `fight.toml`
    /// and the tests name, and of the levels' objects.
    pub fn check(game: &Path, level: Option<&Path>) -> Vec<Problem> {
        let Opened { project, mut problems } = Self::open(game, level);
        project.iter().for_each(|project| project.check_levels(&mut problems));
        problems
    }

    pub(crate) fn check_levels(&self, problems: &mut Vec<Problem>) {
        let named = self.levels.config.levels.iter().map(|level| self.levels.later(&level.name));
        let of_tests = self.program.tests.iter().filter_map(|test| self.level_of(test).transpose());
        let mut tried: Vec<Arc<ReadyLevel>> = Vec::new();
        for level in [Ok(Arc::clone(&self.start))].into_iter().chain(named).chain(of_tests) {
            let found = match level {
                Ok(level) if tried.iter().any(|other| Arc::ptr_eq(other, &level)) => continue,
                Ok(level) => {
                    tried.push(Arc::clone(&level));
                    let refused = self.start_in(Some(&level), &Setup::default()).err();
                    level.warnings.iter().cloned().chain(refused).collect()
                }
                Err(problem) => vec![problem],
            };
            for problem in found {
                if !problems.contains(&problem) {
                    problems.push(problem);
                }
            }
        }
    }

    pub(crate) fn read(
        folder: Folder,
        listing: Listing,
        level: Option<&Path>,
        earlier: Option<&Self>,
        problems: &mut Vec<Problem>,
    ) -> Option<Self> {
        let config = folder.config(listing.config.as_deref(), problems);
        let levels = Levels::new(folder, config);
        if let Some(earlier) = earlier.filter(|earlier| earlier.has_levels_of(&levels.folder, &listing)) {
            levels.take_over(&earlier.levels);
        }
        let start = levels.start(level).map_err(|problem| problems.push(problem)).ok();
        problems.extend(start.iter().flat_map(|level| level.warnings.clone()));

        // With a file missing, all that it declares would be reported as unknown.
        let [files, scripts] = [&listing.sources, &listing.scripts].map(|paths| {
            let read = paths.iter().map(|path| levels.folder.read(path).map_err(|problem| problems.push(problem)).ok());
            read.collect::<Vec<_>>().into_iter().collect::<Option<_>>()
        });
        let mut parses = earlier.map(|earlier| earlier.parses.clone()).unwrap_or_default();
        let program = match levels.folder.is_compiled() {
            true => crate::building::load(&levels.folder).map_err(|problem| problems.push(problem)).ok()?,
            false => compile(files?, scripts?, &levels, start.as_ref(), &mut parses, problems)?,
        };

        problems.extend(levels.config.bindings.iter().filter_map(|binding| binding.check(&program).err()));
        let skills = levels.config.skills.iter().map(|(name, _)| name.as_str());
        problems.extend(levels.config.goals.iter().filter_map(|goal| goal.check(&program, skills.clone()).err()));
        let presets = levels.config.presets.iter();
        let presets = presets.map(|preset| (preset.name.clone(), preset.settings(&program, problems))).collect();
        Some(Self {
            program: Arc::new(program),
            levels: Arc::new(levels),
            start: start?,
            presets,
            listing,
            parses,
            level: level.map(Path::to_owned),
        })
    }

    /// Its `.fight` files, as the user would type them.
    pub fn sources(&self) -> &[PathBuf] {
        &self.listing.sources
    }

    /// Its `fight.toml`, if it has one.
    pub fn config_file(&self) -> Option<&Path> {
        self.listing.config.as_deref()
    }

    /// The compiled program.
    pub fn program(&self) -> &Arc<Program> {
        &self.program
    }

    /// The keys that `fight.toml` gives to the game's inputs.
    pub fn bindings(&self) -> &[Binding] {
        &self.levels.config.bindings
    }

    /// The camera while no `camera` word is running.
    pub fn camera(&self) -> Camera {
        self.levels.config.camera
    }

    /// How its levels are drawn.
    pub fn scenery(&self) -> &Scenery {
        &self.levels.config.scenery
    }

    /// The skills by name: the four shipped ones, worst first, and then those that `fight.toml` adds.
    pub fn skills(&self) -> &[(String, Skill)] {
        &self.levels.config.skills
    }

    /// What `fight.toml` wants a playtest to find.
    pub fn goals(&self) -> impl Iterator<Item = &Goal> {
        self.levels.config.goals.iter().map(|written| &written.goal)
    }

    pub(crate) fn place(&self, site: SiteId) -> Place {
        let site = &self.program.sites[site];
        Place::at(self.program.texts[site.file].as_ref(), Some(site.line as usize), Some(site.column as usize))
    }
}
