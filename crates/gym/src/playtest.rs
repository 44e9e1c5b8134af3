//! Playtest: bots play the game on other threads, and their runs can be watched.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use fighttree_playtest::{self as playtest, Crew, Example, Options, Progress, Results, Spot, Version};
use fighttree_project::Choices;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::desk::{Desk, Feature, Remote, Reply};
use crate::folder::Folder;
use crate::names::TextPlace;
use crate::protocol;
use crate::run::Run;
use crate::session::Session;
use crate::tabs::{TabId, Told};

/// Those that are done, and those that are known to be needed.
type Runs = (usize, usize);

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Request {
    /// Playtests the game as it now is, with one skill or with all.
    Start { skill: Option<String> },
    /// Ends the playtest with the results so far.
    Stop,
    /// Has the game as it now is play the run of one of the `leads`, and pause at its moment.
    Watch { lead: usize },
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Answer {}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Update {
    /// The game's skills, and while a playtest is under way its runs.
    State { skills: Vec<String>, progress: Option<Runs> },
    /// The last playtest. Its report is at `playtest/report`.
    Ended { outcome: Outcome },
}

impl protocol::Update for Update {
    const FEATURE: &str = "playtest";
}

#[derive(Clone, Serialize, TS)]
pub(crate) struct Outcome {
    /// Counts the playtests.
    number: u64,
    ok: bool,
    /// The verdict, or why there is none.
    headline: String,
    has_report: bool,
    leads: Vec<Lead>,
}

/// A finding, or a way to lose.
#[derive(Clone, Serialize, TS)]
struct Lead {
    kind: String,
    message: String,
    runs: usize,
    place: TextPlace,
    skill: String,
    /// As text, since it may be too large for a number of the page's.
    seed: String,
    #[serde(skip)]
    #[ts(skip)]
    replay: Option<(Choices, u64)>,
}

pub(crate) struct Playtest {
    desk: Remote,
    /// While one is under way: how to stop it, and its progress.
    playing: Option<(Arc<AtomicBool>, Runs)>,
    /// With its report.
    last: Option<(Outcome, Option<String>)>,
    viewers: BTreeMap<TabId, Viewer>,
}

#[derive(Default)]
struct Viewer {
    outcome: Told<u64>,
    /// The game's revision, and the progress.
    state: Told<(u64, Option<Runs>)>,
}

impl Playtest {
    pub(crate) fn new(desk: Remote) -> Self {
        Self { desk, playing: None, last: None, viewers: BTreeMap::new() }
    }

    /// That of the last playtest, as HTML.
    pub(crate) fn report(&self) -> Option<String> {
        self.last.as_ref()?.1.clone()
    }

    fn start(&mut self, session: &Session, skill: Option<String>) -> Result<(), String> {
        if self.playing.is_some() {
            return Err("a playtest is under way already".into());
        }
        if session.problems().iter().any(|problem| problem.is_error()) {
            return Err("mend the game's errors first".into());
        }
        // To the Gym, `--bot none` only means that a person has the seat.
        let bot = session.choices().bot.clone().filter(|bot| bot != "none");
        let choices = Choices { bot, test: None, ..session.choices().clone() };
        let game = Version { name: session.folder().name().into(), project: Arc::clone(session.project()?), choices };
        let options = Options { skills: skill.into_iter().collect(), ..Options::default() };
        let ready = playtest::Playtest::new(&game, &options).map_err(|error| error.to_string())?;

        let (desk, folder, stop) = (self.desk.clone(), session.folder().clone(), Arc::new(AtomicBool::new(false)));
        let (number, own) = (self.last.as_ref().map_or(1, |(last, _)| last.number + 1), Arc::clone(&stop));
        let work = move || {
            let progress = |Progress { done, wanted, .. }: Progress| {
                desk.call(move |Desk { playtest, session, .. }| {
                    playtest.playing.iter_mut().for_each(|(_, runs)| *runs = (done, wanted));
                    session.tabs.refresh();
                });
            };
            match ready.play(&Crew { threads: None, stop: &stop, progress: &progress }) {
                Ok(results) => (outcome(number, &results, &folder), Some(results.report())),
                Err(error) => {
                    (Outcome { number, ok: false, headline: error.to_string(), has_report: false, leads: vec![] }, None)
                }
            }
        };
        self.desk
            .aside(work, |Desk { playtest, .. }, ended| (playtest.playing, playtest.last) = (None, Some(ended)))?;
        self.playing = Some((own, (0, 0)));
        Ok(())
    }

    fn watch(&self, session: &mut Session, lead: usize) -> Result<(), String> {
        let replay = self.last.as_ref().and_then(|(outcome, _)| outcome.leads.get(lead)?.replay.as_ref());
        let (choices, ticks) = replay.ok_or("the last playtest has no such run")?;
        let run = Run::start(Arc::clone(session.project()?), choices)?;
        session.replace_run(run);
        session.clock.pause();
        session.clock.step(*ticks);
        Ok(())
    }
}

fn outcome(number: u64, results: &Results, folder: &Folder) -> Outcome {
    let summary = results.summary();
    let lead = |kind: &str, message, runs, spot: &Spot, example: &Example, tick: Option<u64>| Lead {
        kind: kind.into(),
        message,
        runs,
        place: TextPlace::at(&spot.file, spot.line, spot.column).within(folder),
        skill: example.skill.clone(),
        seed: example.seed.to_string(),
        replay: results.replay(example).map(|(choices, ticks)| (choices, tick.map_or(ticks, |tick| tick + 1))),
    };
    let findings = summary.findings.iter();
    let findings = findings
        .map(|it| lead(it.kind.label(), it.message.clone(), it.runs, &it.spot, &it.example, it.tick.or(Some(0))));
    let causes = summary.causes().into_iter();
    let causes =
        causes.map(|(it, counts)| lead("lost to", it.label(), counts.iter().sum(), &it.spot, &it.example, None));
    let leads = causes.chain(findings).collect();
    Outcome { number, ok: summary.ok, headline: summary.headline.clone(), has_report: true, leads }
}

impl Feature for Playtest {
    type Request = Request;
    type Answer = Answer;

    fn request(&mut self, session: &mut Session, _: TabId, request: Request) -> Reply<Answer> {
        match request {
            Request::Start { skill } => self.start(session, skill)?,
            Request::Stop => self.playing.iter().for_each(|(stop, _)| stop.store(true, Ordering::Relaxed)),
            Request::Watch { lead } => self.watch(session, lead)?,
        }
        Ok(None)
    }

    fn show(&mut self, session: &mut Session, tab: TabId) {
        let viewer = self.viewers.entry(tab).or_default();
        if let Some((outcome, _)) = self.last.as_ref().filter(|(last, _)| viewer.outcome.news(last.number).is_some()) {
            session.tabs.tell(tab, &Update::Ended { outcome: outcome.clone() });
        }
        let progress = self.playing.as_ref().map(|&(_, runs)| runs);
        if viewer.state.news((session.revision(), progress)).is_some() {
            let skills = session.project().into_iter().flat_map(|project| project.skills());
            session.tabs.tell(tab, &Update::State { skills: skills.map(|(name, _)| name.clone()).collect(), progress });
        }
    }

    fn leave(&mut self, _: &mut Session, tab: TabId) {
        self.viewers.remove(&tab);
    }
}
