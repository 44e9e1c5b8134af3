//! Play and Watch for an attached game. A pause holds the ticks that have been kept, and the game itself goes on.

use std::collections::BTreeMap;
use std::sync::Arc;

use fighttree_history::Minutes;
use fighttree_runtime::Runner;
use fighttree_view::Frame;
use serde::Serialize;
use ts_rs::TS;

use super::Host;
use super::past::Past;
use super::tick::Tick;
use crate::desk::{Remote, Reply};
use crate::names::{BranchName, Subject};
use crate::run::{Mark, Witness};
use crate::session::{NOT_ATTACHED, Session};
use crate::tabs::{TabId, Told};
use crate::watch::{Breaks, Chart, Charted, Explanation, Source, Span, Traffic, Viewer};
use crate::{play, watch};

/// How many actors and missions a roster lists.
const MOST_LISTED: usize = 200;
/// How many lines of the log a tab is sent at once. The oldest are left out.
const MOST_LOG_LINES: usize = 1000;

pub(crate) struct Mirror {
    host: Arc<Host>,
    desk: Remote,
    past: Past,
    /// The tick that is shown while paused.
    held: Option<u64>,
    breaks: Breaks,
    /// Why it last paused itself.
    stop: Option<Mark>,
    losses: Vec<String>,
    tabs: BTreeMap<TabId, Tab>,
}

/// What one tab has been told.
#[derive(Default)]
struct Tab {
    viewer: Viewer,
    revision: Told<u64>,
    roster: Told<Roster>,
    /// The first tick whose log it lacks.
    logged: u64,
}

/// Who runs which nodes.
#[derive(Clone, PartialEq, Serialize, TS)]
pub(crate) struct Roster {
    rows: Vec<Row>,
    /// How many are left out.
    more: usize,
}

#[derive(Clone, PartialEq, Serialize, TS)]
struct Row {
    who: Subject,
    /// The path of the running node of each of its trees.
    nodes: Vec<String>,
}

impl Roster {
    fn of(tick: &Tick) -> Self {
        let (program, mut runners) =
            (tick.minutes.program(), tick.running.chunk_by(|(one, _), (other, _)| one == other));
        let rows = runners.by_ref().take(MOST_LISTED).filter_map(|running| {
            let nodes = running.iter().map(|&(_, node)| BranchName::of(program, node).path).collect();
            Some(Row { who: Subject::of_runner(program, running[0].0)?, nodes })
        });
        Self { rows: rows.collect(), more: runners.count() }
    }
}

impl Mirror {
    pub(crate) fn new(host: Arc<Host>, desk: Remote) -> Self {
        let (past, breaks, losses, tabs) = Default::default();
        Self { host, desk, past, held: None, breaks, stop: None, losses, tabs }
    }

    pub(super) fn add(&mut self, tick: Tick, witness: Witness) {
        if self.held.is_some() {
            return;
        }
        let number = tick.minutes.tick();
        self.past.add(tick, &witness);
        self.tabs.values_mut().for_each(|tab| tab.logged = tab.logged.min(number));
        self.stop = self.breaks.reason(&witness, number);
        if self.stop.is_some() {
            self.hold(Some(number));
        }
    }

    pub(super) fn set_losses(&mut self, losses: Vec<String>) {
        self.losses = losses;
    }

    /// Shows the nearest tick that has been kept, or with `None` follows the game.
    fn hold(&mut self, tick: Option<u64>) {
        let span = self.past.span();
        self.held = tick.filter(|_| !span.is_empty()).map(|tick| tick.clamp(span.start, span.end - 1));
        self.host.wishes().is_held = self.held.is_some();
    }

    fn shown(&self) -> Result<&Tick, String> {
        let tick = self.held.or(self.past.span().next_back()).and_then(|tick| self.past.get(tick));
        tick.ok_or_else(|| "the game has not run a tick since the Gym was attached".into())
    }

    fn tell_host_who_is_watched(&self) {
        let mut watched = Vec::new();
        for subject in self.tabs.values().map(|tab| tab.viewer.subject().cloned()) {
            watched.extend((!watched.contains(&subject)).then_some(subject));
        }
        self.host.wishes().watched = watched;
    }

    pub(crate) fn play(&mut self, request: play::Request) -> Reply<play::Answer> {
        match request {
            play::Request::Pause => self.hold(Some(self.shown()?.minutes.tick())),
            play::Request::Resume => self.hold(None),
            _ => return Err(NOT_ATTACHED.into()),
        }
        Ok(None)
    }

    pub(crate) fn watch(&mut self, session: &Session, tab: TabId, request: watch::Request) -> Reply<watch::Answer> {
        use watch::{Answer, Request};
        match request {
            Request::Subjects => {
                let tick = self.shown()?;
                let running = tick.running.iter().map(|&(runner, _)| runner);
                let copies = running.filter(|runner| matches!(runner, Runner::Mission { .. }));
                let subjects = Subject::all(tick.minutes.program(), copies, &tick.actors);
                return Ok(Some(Answer::Subjects { subjects }));
            }
            Request::Chart { subject, from, to, columns } => {
                let (program, Past { lanes, marks, .. }) = (self.shown()?.minutes.program(), &self.past);
                let charted = Charted { program, lanes, marks, old_lanes: None, edits: Vec::new() };
                let chart = Chart::of(&charted, session.folder(), subject.as_ref(), from..to, columns);
                return Ok(Some(Answer::Chart { chart }));
            }
            Request::Traffic { event } => {
                return Ok(Some(Answer::Traffic { traffic: Traffic::of(&self.past.marks, event.as_deref()) }));
            }
            Request::Look { subject, path } => {
                self.tabs.entry(tab).or_default().viewer.look(subject, path);
                self.tell_host_who_is_watched();
            }
            Request::Seek { tick } => self.hold(Some(tick)),
            Request::Step { by } => self.hold(Some(self.shown()?.minutes.tick().saturating_add_signed(by))),
            Request::Why { question, subject, path, tick } => {
                let ticks: Vec<_> = self.past.ticks.iter().cloned().collect();
                Explanation::send(&self.desk, tab, question, move || why(&ticks, &subject, &path, tick))?;
            }
            Request::Break { branch, on } => self.breaks.set(branch, on),
            Request::BreakOnFaults { on } => self.breaks.on_faults = on,
            Request::ClearBreaks => self.breaks.branches.clear(),
            _ => return Err(NOT_ATTACHED.into()),
        }
        Ok(None)
    }

    pub(crate) fn show(&mut self, session: &Session, id: TabId) {
        let mut tab = self.tabs.remove(&id).unwrap_or_default();
        if tab.revision.news(session.revision()).is_some() {
            session.tabs.tell(id, &play::Update::Game { game: play::Game::of(session) });
        }
        if let Ok(tick) = self.shown() {
            session.tabs.tell(id, &self.frame(session, &mut tab, tick));
            self.news(session, &mut tab, tick).iter().for_each(|update| session.tabs.tell(id, update));
        }
        self.tabs.insert(id, tab);
    }

    fn frame(&self, session: &Session, tab: &mut Tab, tick: &Tick) -> play::Update {
        let end = tick.minutes.tick() + 1;
        let unlogged = std::mem::replace(&mut tab.logged, end).max(self.past.span().start)..end;
        let lines = unlogged.filter_map(|tick| self.past.get(tick)).flat_map(|tick| &tick.log);
        let mut log: Vec<_> = lines.rev().take(MOST_LOG_LINES).map(|line| line.within(session.folder())).collect();
        log.reverse();
        let paused = self.held.is_some();
        let status = play::Status { run: 0, paused, stepping: false, waiting: false, speed: 1.0, taken: true };
        play::Update::Frame { frame: Frame::empty(end, self.host.tick_rate), status, moments: Vec::new(), log }
    }

    fn news(&self, session: &Session, tab: &mut Tab, tick: &Tick) -> Vec<watch::Update> {
        let (ticks, cuts, number) = (self.past.span(), self.past.cuts, tick.minutes.tick());
        let span = Span { first: ticks.start, end: ticks.end, horizon: ticks.end, kept_from: ticks.start, cuts };
        let stop = self.stop.as_ref().filter(|mark| self.held == Some(mark.tick));
        let status = watch::Status {
            source: Source::Game,
            opening: None,
            stop: stop.map(|mark| mark.within(session.folder())),
            breaks: self.breaks.branches.iter().cloned().collect(),
            breaks_on_faults: self.breaks.on_faults,
            ghost: None,
            losses: self.losses.clone(),
        };
        let viewer = &mut tab.viewer;
        let mut updates = viewer.news(span, status, None);
        // The last tick may be the last for a while, so each is shown in full.
        viewer.trace_once((cuts, number), |subject| tick.minutes.trace(subject));
        let subject = viewer.subject();
        let innermost = subject.filter(|subject| tick.is_present(subject)).map(|it| tick.innermost(it).collect());
        let variables = tick.variables.iter().find(|(of, _)| of.as_ref() == subject).map(|(_, found)| found.clone());
        updates.extend(viewer.news_of_subject(tick.minutes.program(), innermost, Some(variables.unwrap_or_default())));
        updates.extend(tab.roster.news(Roster::of(tick)).map(|roster| watch::Update::Roster { roster }));
        updates
    }

    /// With no tab left to look at what is held, it follows the game again.
    pub(crate) fn leave(&mut self, tab: TabId) {
        self.tabs.remove(&tab);
        self.tell_host_who_is_watched();
        if self.tabs.is_empty() && self.stop.is_none() {
            self.hold(None);
        }
    }
}

fn why(ticks: &[Arc<Tick>], subject: &Subject, path: &str, tick: u64) -> Result<Explanation, String> {
    let (who, then) = (subject.in_history(), ticks.iter().find(|each| each.minutes.tick() == tick));
    if matches!(subject, Subject::Actor { .. }) && then.is_some_and(|then| !then.is_present(subject)) {
        return Err(format!("there is no `{who}` at tick {tick}"));
    }
    let minutes: Vec<_> = ticks.iter().map(|tick| &tick.minutes).collect();
    let mut explanation = Explanation::from(Minutes::why(&minutes, &who, path, tick)?);
    if then.is_some_and(|then| !then.minutes.has_values(&who)) {
        explanation.add_note(format!("{who} was not being watched then, so its values were not read"));
    }
    Ok(explanation)
}
