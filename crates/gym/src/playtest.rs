//! Playtest: bots play the game on other threads, and their runs can be watched.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use fighttree_playtest::{self as playtest, Crew, Example, Options, Progress, Results, Spot, Version};
use fighttree_project::Choices;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::desk::{Feature, Remote, Reply};
use crate::protocol;
use crate::run::Run;
use crate::session::Session;
use crate::tabs::TabId;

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
    /// The game's skills, and while a playtest is under way its runs: those done, and those known to be needed.
    State { skills: Vec<String>, progress: Option<(usize, usize)> },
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
    file: String,
    line: u32,
    column: u32,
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
    playing: Option<(Arc<AtomicBool>, (usize, usize))>,
    last: Option<(Outcome, Option<String>)>,
    /// The tabs that know the last outcome.
    told: BTreeSet<TabId>,
    /// The tabs that know the progress and the skills of this revision of the game.
    current: (u64, BTreeSet<TabId>),
}

impl Playtest {
    pub(crate) fn new(desk: Remote) -> Self {
        Self { desk, playing: None, last: None, told: BTreeSet::new(), current: Default::default() }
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
        let game =
            Version { name: session.folder().name().into(), project: Arc::clone(session.run()?.project()), choices };
        let options = Options { skills: skill.into_iter().collect(), ..Options::default() };
        let ready = playtest::Playtest::new(&game, &options).map_err(|error| error.to_string())?;

        let (desk, stop) = (self.desk.clone(), Arc::new(AtomicBool::new(false)));
        let own = Arc::clone(&stop);
        let work = move || {
            let progress = |Progress { done, wanted, .. }: Progress| {
                desk.call(move |desk| desk.playtest.advance(&mut desk.session, (done, wanted)));
            };
            let results = ready.play(&Crew { threads: None, stop: &stop, progress: &progress });
            let ended = results.map(|results| (leads(&results), results.report())).map_err(|error| error.to_string());
            desk.call(move |desk| desk.playtest.end(&mut desk.session, ended));
        };
        std::thread::Builder::new().name("playtest".into()).spawn(work).map_err(|error| error.to_string())?;
        self.playing = Some((own, (0, 0)));
        self.current.1.clear();
        Ok(())
    }

    fn advance(&mut self, session: &mut Session, progress: (usize, usize)) {
        self.playing.iter_mut().for_each(|(_, known)| *known = progress);
        self.current.1.clear();
        session.tabs.refresh();
    }

    fn end(&mut self, session: &mut Session, ended: Result<(Outcome, String), String>) {
        let failed =
            |headline| (Outcome { number: 0, ok: false, headline, has_report: false, leads: Vec::new() }, None);
        let (mut outcome, report) = ended.map_or_else(failed, |(outcome, report)| (outcome, Some(report)));
        outcome.number = self.last.as_ref().map_or(1, |(last, _)| last.number + 1);
        outcome.leads.iter_mut().for_each(|lead| lead.file = session.folder().relative(&lead.file));
        (self.playing, self.last) = (None, Some((outcome, report)));
        self.told.clear();
        self.current.1.clear();
        session.tabs.refresh();
    }

    fn watch(&self, session: &mut Session, lead: usize) -> Result<(), String> {
        let replay = self.last.as_ref().and_then(|(outcome, _)| outcome.leads.get(lead)?.replay.as_ref());
        let (choices, ticks) = replay.ok_or("the last playtest has no such run")?;
        let run = Run::start(Arc::clone(session.run()?.project()), choices)?;
        session.replace_run(run);
        session.clock.pause();
        session.clock.step(*ticks);
        Ok(())
    }
}

fn leads(results: &Results) -> Outcome {
    let summary = results.summary();
    let lead = |kind: &str, message, runs, spot: &Spot, example: &Example, tick: Option<u64>| Lead {
        kind: kind.into(),
        message,
        runs,
        file: spot.file.clone(),
        line: spot.line,
        column: spot.column,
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
    Outcome { number: 0, ok: summary.ok, headline: summary.headline.clone(), has_report: true, leads }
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
        if let Some((outcome, _)) = self.last.as_ref().filter(|_| self.told.insert(tab)) {
            session.tabs.tell(tab, &Update::Ended { outcome: outcome.clone() });
        }
        if self.current.0 != session.revision() {
            self.current = (session.revision(), BTreeSet::new());
        }
        if self.current.1.insert(tab) {
            let skills =
                session.run().map_or(&[][..], |run| run.project().skills()).iter().map(|(name, _)| name.clone());
            let progress = self.playing.as_ref().map(|&(_, progress)| progress);
            session.tabs.tell(tab, &Update::State { skills: skills.collect(), progress });
        }
    }

    fn leave(&mut self, _: &mut Session, tab: TabId) {
        self.told.remove(&tab);
        self.current.1.remove(&tab);
    }
}
