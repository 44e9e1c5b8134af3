//! Play: a person's input goes to the game, and its frames, cues and log come back.

mod messages;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use fighttree_view::{Curtain, Frame, Moment, OPENING_TICKS, SEAT, ShownLevel, WalkMesh};
use glam::DVec2;

pub(crate) use self::messages::{Answer, Game, LogLine, Request, Status, Update};
use crate::desk::{Feature, Reply};
use crate::session::Session;
use crate::tabs::{TabId, Told};

/// How many moments, and how many lines of the log, wait for a tab that is not drawing. The oldest go first.
const MOST_WAITING: usize = 1000;

#[derive(Default)]
pub(crate) struct Play {
    viewers: BTreeMap<TabId, Viewer>,
    curtain: Curtain,
}

/// What one tab has been told, what waits for it, and what it holds.
#[derive(Default)]
struct Viewer {
    revision: Told<u64>,
    level: ShownLevel,
    /// The run that `moments` and `log` are of.
    run: u64,
    moments: VecDeque<Moment>,
    log: VecDeque<LogLine>,
    buttons: BTreeSet<String>,
    sticks: BTreeSet<String>,
}

impl Viewer {
    fn follow(&mut self, run: u64) {
        if std::mem::replace(&mut self.run, run) != run {
            self.moments.clear();
            self.log.clear();
        }
    }
}

impl Play {
    pub(crate) fn join(&mut self, tab: TabId) {
        self.viewers.insert(tab, Viewer::default());
    }

    /// Keeps what the last tick gave, and the error that it ended in, until each tab is ready for it.
    pub(crate) fn ticked(&mut self, session: &mut Session, error: Option<String>) {
        let Ok(run) = session.run() else { return };
        let (game, tick) = (run.game(), run.tick().saturating_sub(1));
        let lines = LogLine::all(game.runtime(), tick).into_iter().map(|line| line.within(session.folder()));
        let error = error.map(|text| LogLine { tick, text, is_fault: true, place: None });
        let (log, moments): (Vec<_>, Vec<_>) = (lines.chain(error).collect(), Moment::all(game).collect());
        for viewer in self.viewers.values_mut() {
            viewer.follow(session.runs());
            queue(&mut viewer.moments, &moments);
            queue(&mut viewer.log, &log);
        }

        if self.curtain.falls_after(game) {
            session.clock.pause();
        }
    }
}

fn queue<T: Clone>(waiting: &mut VecDeque<T>, more: &[T]) {
    waiting.extend(more.iter().cloned());
    waiting.drain(..waiting.len().saturating_sub(MOST_WAITING));
}

fn mark(held: &mut BTreeSet<String>, input: String, is_held: bool) {
    _ = if is_held { held.insert(input) } else { held.remove(&input) };
}

impl Feature for Play {
    type Request = Request;
    type Answer = Answer;

    fn request(&mut self, session: &mut Session, tab: TabId, request: Request) -> Reply<Answer> {
        let viewer = self.viewers.entry(tab).or_default();
        match request {
            Request::Button { input, down } => {
                session.run_mut()?.set_button(&input, down)?;
                mark(&mut viewer.buttons, input, down);
            }
            Request::Stick { input, x, z } => {
                session.run_mut()?.set_stick(&input, DVec2::new(x, z))?;
                mark(&mut viewer.sticks, input, (x, z) != (0.0, 0.0));
            }
            Request::Seat { taken } => session.run_mut()?.set_taken(taken)?,
            Request::Restart => session.restart()?,
            Request::Pause => session.clock.pause(),
            Request::Resume => session.clock.resume(),
            Request::Step { ticks } => session.clock.step(ticks),
            Request::Speed { speed } => session.clock.set_speed(speed)?,
            Request::WalkMesh { radius } => {
                let mesh = WalkMesh::of(session.run()?.game().kit().layout(), radius.clamp(0.0, 100.0));
                return Ok(Some(Answer::WalkMesh { mesh }));
            }
        }
        Ok(None)
    }

    fn show(&mut self, session: &mut Session, tab: TabId) {
        let (viewer, tabs, clock) = (self.viewers.entry(tab).or_default(), &session.tabs, &session.clock);
        if viewer.revision.news(session.revision()).is_some() {
            tabs.tell(tab, &Update::Game { game: Game::of(session) });
        }
        let Ok(run) = session.run() else { return };
        let kit = run.game().kit();
        if let Some(level) = viewer.level.news(kit) {
            tabs.tell(tab, &Update::Level { level });
        }
        viewer.follow(session.runs());
        let status = Status {
            run: session.runs(),
            paused: clock.is_paused(),
            stepping: clock.is_stepping(),
            waiting: clock.is_paused() && (run.tick(), run.horizon()) == (OPENING_TICKS, OPENING_TICKS),
            speed: clock.speed(),
            taken: kit.is_taken(SEAT),
        };
        let frame = Frame::of(run.game(), run.project().camera());
        let (moments, log) = (viewer.moments.drain(..).collect(), viewer.log.drain(..).collect());
        tabs.tell(tab, &Update::Frame { frame, status, moments, log });
    }

    /// Lets go of whatever the tab was holding.
    fn leave(&mut self, session: &mut Session, tab: TabId) {
        let (Some(viewer), Ok(run)) = (self.viewers.remove(&tab), session.run_mut()) else { return };
        // An input that an edit has since taken away is held no more.
        viewer.buttons.iter().for_each(|button| _ = run.set_button(button, false));
        viewer.sticks.iter().for_each(|stick| _ = run.set_stick(stick, DVec2::ZERO));
    }
}
