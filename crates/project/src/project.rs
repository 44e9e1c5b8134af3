//! A game that has been read and compiled, from which any number of plays can start.

use std::path::Path;
use std::sync::Arc;

use fighttree_compiler::{Diagnostic, File, Input, Lua};
use fighttree_program::{BotId, Program, Setting, SiteId};
use fighttree_runtime::{Setup, Skill};
use fighttree_sandbox::{Game, Scene};

use crate::folder::{self, Folder};
use crate::levels::Levels;
use crate::spelling::hint;
use crate::{Binding, Camera, Goal, Place, Problem, ReadyLevel, names};

/// How long a play or a test may last unless it is told otherwise, in seconds of game time.
pub const TIME_LIMIT: u32 = 600;

/// A game without errors: its program, its `fight.toml` and its levels.
#[derive(Debug)]
pub struct Project {
    program: Arc<Program>,
    pub(crate) levels: Arc<Levels>,
    pub(crate) start: Arc<ReadyLevel>,
    presets: Vec<(String, Vec<Setting>)>,
}

/// What came of opening a game.
#[derive(Debug)]
pub struct Opened {
    /// The game, unless there are errors.
    pub project: Option<Project>,
    /// Errors and warnings.
    pub problems: Vec<Problem>,
}

/// What the user asks of a play, by name.
#[derive(Clone, Debug, Default)]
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
}

impl Project {
    /// Reads and compiles a folder or one `.fight` file, and loads the level that it starts in.
    ///
    /// `level` takes the place of that level: a name in `[levels]`, or a file relative to the current folder.
    pub fn open(game: &Path, level: Option<&Path>) -> Opened {
        let mut problems = Vec::new();
        let project = Self::read(game, level, &mut problems);
        Opened { project: project.filter(|_| !problems.iter().any(Problem::is_error)), problems }
    }

    /// Every problem that shows without playing: those of [`open`](Self::open), of the other levels that `fight.toml`
    /// and the tests name, and of the levels' objects.
    pub fn check(game: &Path, level: Option<&Path>) -> Vec<Problem> {
        let Opened { project, mut problems } = Self::open(game, level);
        let Some(project) = project else { return problems };
        let named = project.levels.config.levels.iter().map(|level| project.levels.later(&level.name));
        let of_tests = project.program.tests.iter().filter_map(|test| project.level_of(test).transpose());
        let mut tried: Vec<Arc<ReadyLevel>> = Vec::new();
        for level in [Ok(Arc::clone(&project.start))].into_iter().chain(named).chain(of_tests) {
            let found = match level {
                Ok(level) if tried.iter().any(|other| Arc::ptr_eq(other, &level)) => continue,
                Ok(level) => {
                    tried.push(Arc::clone(&level));
                    let refused = project.start_in(Some(&level), &Setup::default()).err();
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
        problems
    }

    fn read(game: &Path, level: Option<&Path>, problems: &mut Vec<Problem>) -> Option<Self> {
        let folder = Folder::find(game).map_err(|problem| problems.push(problem)).ok()?;
        let paths = folder.sources().map_err(|problem| problems.push(problem)).ok()?;
        let scripts = folder.scripts().map_err(|problem| problems.push(problem)).ok()?;
        let config = folder.config(problems);
        let levels = Levels::new(folder, config);
        let start = levels.start(level).map_err(|problem| problems.push(problem)).ok();
        problems.extend(start.iter().flat_map(|level| level.warnings.clone()));

        // With a file missing, all that it declares would be reported as unknown.
        let [files, scripts] = [paths, scripts].map(|paths| {
            let read = paths.iter().map(|path| folder::read(path).map_err(|problem| problems.push(problem)).ok());
            read.collect::<Vec<_>>().into_iter().collect::<Option<_>>()
        });
        let program = compile(files?, scripts?, &levels, start.as_ref(), problems)?;

        problems.extend(levels.config.bindings.iter().filter_map(|binding| binding.check(&program).err()));
        let skills = levels.config.skills.iter().map(|(name, _)| name.as_str());
        problems.extend(levels.config.goals.iter().filter_map(|goal| goal.check(&program, skills.clone()).err()));
        let presets = levels.config.presets.iter();
        let presets = presets.map(|preset| (preset.name.clone(), preset.settings(&program, problems))).collect();
        Some(Self { program: Arc::new(program), levels: Arc::new(levels), start: start?, presets })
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
        Ok(Setup { seed: choices.seed, settings, bot: self.bot(choices.bot.as_deref())?, skill, ..Setup::default() })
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

    /// Starts a game, before its first tick. A test starts in its own level, and has the setup's bot if it names none.
    pub fn start(&self, setup: &Setup) -> Result<Game, Problem> {
        match setup.test.and_then(|id| self.program.tests.get(id)) {
            Some(test) => self.start_in(self.level_of(test)?.as_deref(), setup),
            None => self.start_in(Some(&self.start), setup),
        }
    }

    fn start_in(&self, level: Option<&ReadyLevel>, setup: &Setup) -> Result<Game, Problem> {
        let scene = level.map_or_else(Arc::<Scene>::default, |level| Arc::clone(&level.scene));
        let setup = Setup { lua: Some(fighttree_lua::interpreter), ..setup.clone() };
        let mut game = Game::new(Arc::clone(&self.program), scene, &setup).map_err(|error| {
            let file = level.and_then(|level| level.source.as_ref());
            Problem::error(
                file.map_or_else(|| self.levels.folder.place(), |(file, _)| Place::file(file)),
                error.to_string(),
            )
        })?;
        let levels = Arc::clone(&self.levels);
        game.set_levels(move |name| match levels.later(name) {
            Ok(level) => Ok(Arc::clone(&level.scene)),
            Err(problem) if *problem.place == levels.folder.place() => Err(with_help(problem.message, problem.help)),
            Err(problem) => Err(with_help(format!("{}: {}", problem.place, problem.message), problem.help)),
        });
        Ok(game)
    }

    pub(crate) fn place(&self, site: SiteId) -> Place {
        let site = &self.program.sites[site];
        Place::at(self.program.texts[site.file].as_ref(), Some(site.line as usize), Some(site.column as usize))
    }
}

fn compile(
    files: Vec<File>,
    scripts: Vec<File>,
    levels: &Levels,
    start: Option<&Arc<ReadyLevel>>,
    problems: &mut Vec<Problem>,
) -> Option<Program> {
    let library = File { name: "standard vocabulary".into(), text: fighttree_kit::library() };
    let level = start.and_then(|start| names::of(std::slice::from_ref(start)));
    let lua = Some(Lua { files: scripts, check: fighttree_lua::check });
    let mut input = Input { files, libraries: vec![library], lua, tick_rate: levels.config.tick_rate, level };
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
    let texts: Vec<_> =
        input.files.iter().chain(&input.libraries).chain(input.lua.iter().flat_map(|lua| &lua.files)).collect();
    problems.extend(compiled.diagnostics.into_iter().map(|diagnostic| Problem::of_compiler(diagnostic, &texts)));
    compiled.program
}

fn unknown<'a>(noun: &str, name: &str, known: impl Iterator<Item = &'a str>) -> String {
    with_help(format!("the game has no {noun} `{name}`"), hint(name, &format!("{noun}s"), known))
}

pub(crate) fn with_help(message: String, help: Option<String>) -> String {
    help.map_or_else(|| message.clone(), |help| format!("{message}: {help}"))
}
