//! A game that has been read and compiled, from which any number of plays can start.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fighttree_compiler::{Diagnostic, File, Input, Lua};
use fighttree_program::{BotId, Program, Setting, SiteId, TestId};
use fighttree_runtime::{Setup, Skill};
use serde::{Deserialize, Serialize};

use crate::folder::{Folder, Listing};
use crate::levels::Levels;
use crate::spelling::hint;
use crate::{Binding, Camera, Goal, Package, Place, Problem, ReadyLevel, Scenery, names};

/// How long a play or a test may last unless it is told otherwise, in seconds of game time.
pub const TIME_LIMIT: u32 = 600;

/// A game without errors: its program, its `fight.toml` and its levels.
#[derive(Debug)]
pub struct Project {
    program: Arc<Program>,
    pub(crate) levels: Arc<Levels>,
    pub(crate) start: Arc<ReadyLevel>,
    presets: Vec<(String, Vec<Setting>)>,
    pub(crate) listing: Listing,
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

/// What the user asks of a play, by name. A recording holds one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    /// Seeds every random stream.
    pub seed: u64,
    /// Presets of `fight.toml`. Where they differ, the later counts.
    pub presets: Vec<String>,
    /// Params and their values, as written. They count over the presets.
    pub params: Vec<(String, String)>,
    /// A bot's name, or `none`. The default is the game's first.
    pub bot: Option<String>,
    /// One of [`Project::skills`], for the bot to play under. By default it has no limits.
    pub skill: Option<String>,
    /// The whole name of a test to run. A test has no bot unless it or `bot` names one.
    pub test: Option<String>,
    /// The most threads that a tick may use; 0 counts as 1. No result depends on this, so no file keeps it.
    #[serde(skip)]
    pub threads: usize,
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
        let program = match levels.folder.is_compiled() {
            true => crate::building::load(&levels.folder).map_err(|problem| problems.push(problem)).ok()?,
            false => compile(files?, scripts?, &levels, start.as_ref(), problems)?,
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

    /// Looks up what the user has asked for. The error says which name or value is wrong, and what may have been meant.
    pub fn setup(&self, choices: &Choices) -> Result<Setup, String> {
        let mut settings = Vec::new();
        for name in &choices.presets {
            let preset = self.presets.iter().find(|(known, _)| known == name);
            let known = self.presets.iter().map(|(known, _)| known.as_str());
            settings.extend_from_slice(&preset.ok_or_else(|| unknown("preset", name, known))?.1);
        }
        for (name, value) in &choices.params {
            settings
                .extend(fighttree_compiler::settings(&self.program, name, value).map_err(|error| error.to_string())?);
        }
        let skill = choices.skill.as_deref().map(|name| self.skill(name)).transpose()?;
        let test = choices.test.as_deref().map(|name| self.test(name)).transpose()?;
        let bot = self.bot(choices.bot.as_deref().or(test.map(|_| "none")))?;
        Ok(Setup { seed: choices.seed, settings, bot, skill, test, threads: choices.threads, ..Setup::default() })
    }

    fn test(&self, name: &str) -> Result<TestId, String> {
        let tests = &self.program.tests;
        let known = tests.iter().map(|test| test.name.as_str());
        tests.position(|test| test.name == name).ok_or_else(|| unknown("test", name, known))
    }

    fn skill(&self, name: &str) -> Result<Skill, String> {
        let known = self.skills().iter().map(|(known, _)| known.as_str());
        let found = self.skills().iter().find(|(known, _)| known == name);
        found.map(|&(_, skill)| skill).ok_or_else(|| unknown("skill", name, known))
    }

    fn bot(&self, name: Option<&str>) -> Result<Option<BotId>, String> {
        let bots = &self.program.bots;
        match name {
            None => Ok(bots.indices().next()),
            Some("none") => Ok(None),
            Some(name) => match bots.position(|bot| bot == name) {
                None => Err(unknown("bot", name, bots.iter().map(String::as_str))),
                found => Ok(found),
            },
        }
    }

    pub(crate) fn place(&self, site: SiteId) -> Place {
        let site = &self.program.sites[site];
        Place::at(self.program.texts[site.file].as_ref(), Some(site.line as usize), Some(site.column as usize))
    }
}

pub(crate) fn input(files: Vec<File>, scripts: Vec<File>, tick_rate: u32) -> Input {
    let library = File { name: "standard vocabulary".into(), text: fighttree_kit::library() };
    let lua = Some(Lua { files: scripts, check: crate::lua::check });
    Input { files, libraries: vec![library], lua, tick_rate, level: None }
}

pub(crate) fn compile(
    files: Vec<File>,
    scripts: Vec<File>,
    levels: &Levels,
    start: Option<&Arc<ReadyLevel>>,
    problems: &mut Vec<Problem>,
) -> Option<Program> {
    let level = start.and_then(|start| names::of(std::slice::from_ref(start)));
    let mut input = Input { level, ..input(files, scripts, levels.config.tick_rate) };
    let mut compiled = fighttree_compiler::compile(&input);

    // The other levels are read only for a name that the first lacks, and only the program says which they are.
    let is_missing = |found: &Diagnostic| found.code.is_some_and(|code| code.starts_with("missing-"));
    if let Some(start) = start.filter(|_| compiled.diagnostics.iter().any(is_missing)) {
        let level = compiled.program.as_ref().and_then(|program| names::in_reach(program, levels, start));
        if level != input.level {
            input.level = level;
            compiled = fighttree_compiler::compile(&input);
        }
    }
    problems.extend(problems_of(compiled.diagnostics, &input));
    compiled.program
}

pub(crate) fn problems_of(diagnostics: Vec<Diagnostic>, input: &Input) -> Vec<Problem> {
    let texts = input.files.iter().chain(&input.libraries).chain(input.lua.iter().flat_map(|lua| &lua.files));
    let texts = texts.map(|file| (file.name.as_str(), file)).collect();
    diagnostics.into_iter().map(|diagnostic| Problem::of_compiler(diagnostic, &texts)).collect()
}

fn unknown<'a>(noun: &str, name: &str, known: impl Iterator<Item = &'a str>) -> String {
    with_help(format!("the game has no {noun} `{name}`"), hint(name, &format!("{noun}s"), known))
}

pub(crate) fn with_help(message: String, help: Option<String>) -> String {
    help.map_or_else(|| message.clone(), |help| format!("{message}: {help}"))
}
