//! Watch: what the trees are doing, and what they did.

mod breaks;
mod chart;
mod live;
mod messages;
mod opening;
mod values;
mod why;

use std::collections::BTreeMap;

use fighttree_program::ActorTypeId;
use fighttree_runtime::{Runner, Runtime};

pub(crate) use self::breaks::Breaks;
pub(crate) use self::chart::{Chart, Charted, Traffic};
pub(crate) use self::live::Viewer;
pub(crate) use self::messages::{Answer, Request, Source, Span, Status, Update};
use self::messages::{Drift, GhostStatus};
use self::opening::{Errand, TestOutcome};
pub(crate) use self::values::Variables;
pub(crate) use self::why::Explanation;
use crate::desk::{Feature, Remote, Reply};
use crate::names::Subject;
use crate::run::{Mark, Run};
use crate::session::Session;
use crate::tabs::TabId;

/// How many of the ways in which a run differs from its ghost are told.
const MOST_WAYS: usize = 8;

pub(crate) struct Watch {
    desk: Remote,
    viewers: BTreeMap<TabId, Viewer>,
    breaks: Breaks,
    /// Why the game last paused itself, and in which run after how many cuts.
    stop: Option<(Mark, (u64, u64))>,
    is_comparing: bool,
    /// The recording or the test that is being made ready, by name.
    opening: Option<(String, Errand)>,
    tests: Vec<TestOutcome>,
    testing: Option<Errand>,
}

impl Watch {
    pub(crate) fn new(desk: Remote) -> Self {
        let (viewers, breaks, tests) = Default::default();
        Self { desk, viewers, breaks, stop: None, is_comparing: false, opening: None, tests, testing: None }
    }

    /// Runs each tick that the clock gives.
    pub(crate) fn step(&mut self, session: &mut Session) -> Result<(), String> {
        let runs = session.runs();
        let due = self.viewers.values_mut().filter_map(|viewer| Some((viewer.subject_to_trace()?, viewer)));
        let (subjects, viewers): (Vec<_>, Vec<_>) = due.unzip();
        let run = session.run_mut()?;
        let mut witness = run.step(subjects)?;
        for (viewer, trace) in viewers.into_iter().zip(witness.traces.drain(..)) {
            viewer.take_trace(Some(trace), (runs, run.tick()));
        }
        if let Some(mark) = self.breaks.reason(&witness, run.tick() - 1) {
            self.stop = Some((mark, (runs, run.cuts())));
            session.clock.pause();
        }
        witness.error.map_or(Ok(()), Err)
    }

    /// Looks for where the run parts from its ghost, one search at a time.
    fn compare(&mut self, session: &mut Session) {
        let runs = session.runs();
        let run = session.run_mut().ok().filter(|_| !self.is_comparing);
        let Some(search) = run.and_then(Run::comparison) else { return };
        let started = self.desk.aside(search, move |desk, found| {
            desk.watch.is_comparing = false;
            if desk.session.runs() == runs
                && let Ok(run) = desk.session.run_mut()
            {
                run.note_difference(found);
            }
        });
        self.is_comparing = started.is_ok();
    }

    fn status(&self, session: &Session, run: &Run) -> Status {
        let (timeline, folder) = (run.timeline(), session.folder());
        let source = match (&timeline.choices().test, run.recording()) {
            (_, Some((name, has_own_files))) => {
                let drift = timeline.drift().map(|drift| Drift { tick: drift.tick, text: drift.to_string() });
                Source::Recording { name: name.into(), has_own_files, drift }
            }
            (Some(name), None) => Source::Test {
                name: name.clone(),
                verdict: run.marks().verdict().map(|mark| mark.within(folder).into()),
            },
            (None, None) => Source::Game,
        };
        let ghost = run.ghost().map(|ghost| {
            let ways = ghost.difference.iter().flat_map(|difference| &difference.ways).take(MOST_WAYS);
            GhostStatus {
                from: ghost.ticks.start,
                to: ghost.ticks.end,
                is_comparing: self.is_comparing,
                differs_at: ghost.difference.as_ref().map(|difference| difference.tick),
                ways: ways.map(|(who, how)| format!("{who} {how}")).collect(),
            }
        });
        let is_shown = |(mark, of): &&(Mark, _)| mark.tick + 1 == run.tick() && *of == (session.runs(), run.cuts());
        Status {
            source,
            opening: self.opening.as_ref().map(|(name, _)| name.clone()),
            stop: self.stop.as_ref().filter(is_shown).map(|(mark, _)| mark.within(folder)),
            breaks: self.breaks.branches.iter().cloned().collect(),
            breaks_on_faults: self.breaks.on_faults,
            ghost,
            losses: run.losses().iter().map(ToString::to_string).collect(),
        }
    }
}

fn subjects(runtime: &Runtime) -> Vec<Subject> {
    let program = runtime.program();
    let copies = runtime.missions().map(|(copy, id)| Runner::Mission { branch: program.branches[id].chain[0], copy });
    Subject::all(program, copies, runtime.members(ActorTypeId::ANY))
}

/// Pauses when so many ticks have run. Those that have been played are shown as they were.
fn reach(session: &mut Session, ticks: u64) -> Result<(), String> {
    let run = session.run_mut()?;
    run.seek(ticks);
    match ticks.saturating_sub(run.tick()) {
        0 => session.clock.pause(),
        more => session.clock.step(more),
    }
    Ok(())
}

fn span(run: &Run) -> Span {
    let (first, end) = run.timeline().span().into_inner();
    let kept_from = run.lanes().kept_from().max(run.marks().kept_from());
    Span { first, end, horizon: run.horizon(), kept_from, cuts: run.cuts() }
}

impl Feature for Watch {
    type Request = Request;
    type Answer = Answer;

    fn request(&mut self, session: &mut Session, tab: TabId, request: Request) -> Reply<Answer> {
        match request {
            Request::Subjects => {
                return Ok(Some(Answer::Subjects { subjects: subjects(session.run()?.game().runtime()) }));
            }
            Request::Chart { subject, from, to, columns } => {
                let chart = Chart::of(&session.run()?.into(), session.folder(), subject.as_ref(), from..to, columns);
                return Ok(Some(Answer::Chart { chart }));
            }
            Request::Traffic { event } => {
                return Ok(Some(Answer::Traffic { traffic: Traffic::of(session.run()?.marks(), event.as_deref()) }));
            }
            Request::Recordings => return Ok(Some(Answer::Recordings { names: session.folder().recordings() })),
            Request::Record => return Ok(Some(Answer::Record { base64: opening::record(session.run()?)? })),
            Request::Look { subject, path } => self.viewers.entry(tab).or_default().look(subject, path),
            Request::Seek { tick } => {
                session.clock.pause();
                reach(session, tick.saturating_add(1))?;
            }
            Request::Step { by } => reach(session, session.run()?.tick().saturating_add_signed(by))?,
            Request::Close => {
                self.opening = None;
                session.clock.pause();
                session.restart()?;
                session.run_mut()?.set_taken(true)?;
            }
            Request::Why { question, subject, path, tick } => {
                let (timeline, subject) = (session.run()?.timeline().fork(), subject.in_history().to_string());
                Explanation::send(&self.desk, tab, question, move || Ok(timeline.why(&subject, &path, tick)?.into()))?;
            }
            Request::Set { actor, variable, value } => values::set(session.run_mut()?, actor, variable, &value)?,
            Request::StandIn { query, value } => values::set_stand_in(session.run_mut()?, query, &value)?,
            Request::Break { branch, on } => self.breaks.set(branch, on),
            Request::BreakOnFaults { on } => self.breaks.on_faults = on,
            Request::ClearBreaks => self.breaks.branches.clear(),
            Request::DismissGhost => session.run_mut()?.dismiss_ghost(),
            Request::OpenRecording { name, base64 } => {
                let bytes = opening::recording_bytes(session.folder(), &name, base64)?;
                self.open_recording(tab, name, bytes)?;
            }
            Request::RunTests => self.run_tests(session)?,
            Request::OpenTest { name } => self.open_test(session, tab, name)?,
        }
        Ok(None)
    }

    fn show(&mut self, session: &mut Session, tab: TabId) {
        self.compare(session);
        let Ok(run) = session.run() else { return };
        let (span, status) = (span(run), self.status(session, run));
        let (is_still, runs) = (session.clock.is_paused() && !session.clock.is_stepping(), session.runs());
        let viewer = self.viewers.entry(tab).or_default();
        let mut updates = viewer.news(span, status, self.testing.as_ref().map(|_| &self.tests[..]));
        if let Ok(run) = session.run_mut() {
            updates.extend(viewer.news_of_game(run, runs, is_still));
        }
        updates.iter().for_each(|update| session.tabs.tell(tab, update));
    }

    fn leave(&mut self, _: &mut Session, tab: TabId) {
        self.viewers.remove(&tab);
    }
}
