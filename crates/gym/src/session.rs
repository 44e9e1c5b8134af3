//! What the features share: the game's files, its run, the clock and the tabs.

use std::path::PathBuf;
use std::sync::Arc;

use fighttree_program::Program;
use fighttree_project::{Choices, Opened, Problem, Project, compile_for_host};
use fighttree_view::{OPENING_TICKS, SEAT};

use crate::Error;
use crate::attach::Host;
use crate::clock::Clock;
use crate::folder::Folder;
use crate::run::Run;
use crate::tabs::Tabs;

pub(crate) const NOT_ATTACHED: &str = "this game runs in a program of its own, where the Gym cannot do that";

pub(crate) struct Session {
    pub(crate) clock: Clock,
    pub(crate) tabs: Tabs,
    folder: Folder,
    /// Who runs an attached game. Then there is neither a project nor a run.
    host: Option<Arc<Host>>,
    level: Option<PathBuf>,
    choices: Choices,
    problems: Vec<Problem>,
    /// Why files that have no errors are not the game that runs.
    obstacle: Option<String>,
    /// The files as they last were without errors.
    project: Option<Arc<Project>>,
    run: Option<Run>,
    revision: u64,
    runs: u64,
}

impl Session {
    pub(crate) fn open(folder: Folder, level: Option<PathBuf>, choices: Choices) -> Result<Self, Error> {
        let opened = Project::open(folder.game(), level.as_deref());
        if let Some(project) = &opened.project {
            project.setup(&choices).map_err(Error::Choices)?;
        }
        let mut session = Self { level, choices, ..Self::blank(folder) };
        session.adopt(opened);
        Ok(session)
    }

    pub(crate) fn attached(folder: Folder, host: Arc<Host>) -> Self {
        Self { host: Some(host), ..Self::blank(folder) }
    }

    fn blank(folder: Folder) -> Self {
        let (clock, tabs, host, level, choices, problems, obstacle, project, run) = Default::default();
        Self { clock, tabs, folder, host, level, choices, problems, obstacle, project, run, revision: 0, runs: 0 }
    }

    pub(crate) fn host(&self) -> Option<&Arc<Host>> {
        self.host.as_ref()
    }

    /// `None` until the game has been without errors.
    pub(crate) fn tick_rate(&self) -> Option<u32> {
        let own = || self.run.as_ref().map(|run| run.project().program().tick_rate);
        self.host.as_ref().map(|host| host.tick_rate).or_else(own)
    }

    pub(crate) fn folder(&self) -> &Folder {
        &self.folder
    }

    pub(crate) fn choices(&self) -> &Choices {
        &self.choices
    }

    /// The files as they last were without errors.
    pub(crate) fn project(&self) -> Result<&Arc<Project>, String> {
        self.project.as_ref().ok_or_else(|| not_running(self.host.is_some()))
    }

    /// The errors and warnings in the files as they were last read.
    pub(crate) fn problems(&self) -> &[Problem] {
        &self.problems
    }

    pub(crate) fn obstacle(&self) -> Option<&str> {
        self.obstacle.as_deref()
    }

    /// Goes up whenever the program or the problems may have changed.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    /// Goes up whenever another run takes the place of the last.
    pub(crate) fn runs(&self) -> u64 {
        self.runs
    }

    pub(crate) fn run(&self) -> Result<&Run, String> {
        self.run.as_ref().ok_or_else(|| not_running(self.host.is_some()))
    }

    pub(crate) fn run_mut(&mut self) -> Result<&mut Run, String> {
        self.run.as_mut().ok_or_else(|| not_running(self.host.is_some()))
    }

    /// Reads the files again. Without errors they become the running game; with errors, the last game plays on.
    pub(crate) fn reopen(&mut self) {
        if let Some(host) = self.host.clone() {
            return self.check_for_host().into_iter().for_each(|program| host.offer(program));
        }
        let afresh = || Project::open(self.folder.game(), self.level.as_deref());
        self.adopt(self.project.as_deref().map_or_else(afresh, Project::reopen));
    }

    /// Finds the problems of an attached game's files, and gives their program if they have no errors.
    pub(crate) fn check_for_host(&mut self) -> Option<Program> {
        let host = self.host.as_ref()?;
        let (program, problems) = compile_for_host(self.folder.game(), host.tick_rate, host.is_standard);
        self.problems = problems;
        self.set_obstacle(None);
        program
    }

    pub(crate) fn set_obstacle(&mut self, obstacle: Option<String>) {
        self.obstacle = obstacle;
        self.revision += 1;
        self.tabs.refresh();
    }

    fn adopt(&mut self, Opened { project, problems }: Opened) {
        self.problems = problems;
        let project = project.map(Arc::new);
        self.project = project.clone().or(self.project.take());
        let obstacle = project.and_then(|project| match &mut self.run {
            Some(run) => run.reload(project).err(),
            None => self.start(project, self.choices.bot.as_deref().is_none_or(|bot| bot == "none")).err(),
        });
        self.set_obstacle(obstacle);
    }

    /// Plays the game from its start, with whoever is in the seat now.
    pub(crate) fn restart(&mut self) -> Result<(), String> {
        let is_taken = self.run()?.game().kit().is_taken(SEAT);
        self.start(Arc::clone(self.project()?), is_taken)
    }

    fn start(&mut self, project: Arc<Project>, is_taken: bool) -> Result<(), String> {
        let mut run = Run::start(project, &self.choices)?;
        run.set_taken(is_taken)?;
        if self.run.is_none() && !is_taken {
            self.clock.resume();
        } else if self.clock.is_paused() {
            self.clock.pause();
            self.clock.step(OPENING_TICKS);
        }
        self.replace_run(run);
        Ok(())
    }

    /// Shows another run in the place of this one.
    pub(crate) fn replace_run(&mut self, run: Run) {
        self.run = Some(run);
        self.revision += 1;
        self.runs += 1;
        self.tabs.refresh();
    }
}

fn not_running(is_attached: bool) -> String {
    if is_attached { NOT_ATTACHED } else { "the game cannot start until its errors are mended" }.into()
}
