//! The thread that owns the session. It hears requests, ticks the game when that is due, and shows it to the tabs.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{io, thread};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::sync::mpsc::UnboundedSender;
use tokio::sync::oneshot;

use crate::attach::Mirror;
use crate::clock::now;
use crate::edit::Edit;
use crate::play::Play;
use crate::playtest::Playtest;
use crate::protocol::{Incoming, Outgoing};
use crate::session::Session;
use crate::tabs::TabId;
use crate::watch::Watch;

/// The longest that ticks run on end, before tabs are heard and shown again.
const TURN: Duration = Duration::from_millis(12);
/// The most jobs that are done on end, so that a host that never rests is shown all the same.
const MOST_JOBS: usize = 256;
/// As much as a main thread has, for which the compiler's limits are set.
const STACK_BYTES: usize = 8 << 20;

/// One part of the Gym, with requests and updates of its own.
pub(crate) trait Feature {
    /// What a page can ask.
    type Request: DeserializeOwned;
    /// What it gets back. A variant has the name of the request that it answers.
    type Answer: Serialize;

    /// Does what a tab asks. An error is a sentence for the designer.
    fn request(&mut self, session: &mut Session, tab: TabId, request: Self::Request) -> Reply<Self::Answer>;

    /// Brings a tab up to date, by [`Tabs::tell`](crate::tabs::Tabs::tell). It is called when the tab has just opened
    /// or something may have changed, and no faster than the tab draws.
    fn show(&mut self, _: &mut Session, _: TabId) {}

    /// Forgets a tab that has closed.
    fn leave(&mut self, _: &mut Session, _: TabId) {}
}

/// A request that only has something done needs no answer.
pub(crate) type Reply<Answer> = Result<Option<Answer>, String>;

pub(crate) struct Desk {
    pub(crate) session: Session,
    pub(crate) play: Play,
    pub(crate) edit: Edit,
    pub(crate) watch: Watch,
    pub(crate) playtest: Playtest,
    /// For an attached game, it takes the place of `play` and `watch`.
    pub(crate) mirror: Option<Mirror>,
    is_closed: bool,
}

type Job = Box<dyn FnOnce(&mut Desk) + Send>;

/// How other threads reach the desk.
#[derive(Clone)]
pub(crate) struct Remote(Sender<Job>);

impl Remote {
    /// Has something done between two ticks.
    pub(crate) fn call(&self, job: impl FnOnce(&mut Desk) + Send + 'static) {
        // If the desk has gone, the server is ending too.
        _ = self.0.send(Box::new(job));
    }

    /// Has long work done on a thread of its own while the game goes on, and then `finish` between two ticks.
    pub(crate) fn aside<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
        finish: impl FnOnce(&mut Desk, T) + Send + 'static,
    ) -> Result<(), String> {
        let remote = self.clone();
        let started = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            let result = work();
            remote.call(|desk| {
                finish(desk, result);
                desk.session.tabs.refresh();
            });
        });
        started.map(drop).map_err(|error| format!("no thread can be started: {error}"))
    }
}

/// Starts the thread. The receiver wakes if it ends.
pub(crate) fn start(session: Session) -> io::Result<(Remote, oneshot::Receiver<()>)> {
    let ((sender, jobs), (alive, ended)) = (mpsc::channel(), oneshot::channel());
    let remote = Remote(sender);
    let edit = Edit::new(&session, remote.clone());
    let (watch, playtest) = (Watch::new(remote.clone()), Playtest::new(remote.clone()));
    let mirror = session.host().map(|host| Mirror::new(Arc::clone(host), remote.clone()));
    let mut desk = Desk { session, play: Play::default(), edit, watch, playtest, mirror, is_closed: false };
    thread::Builder::new().name("game".into()).stack_size(STACK_BYTES).spawn(move || {
        let _alive = alive;
        desk.session.check_for_host();
        desk.edit.get_ready(&desk.session);
        desk.work(&jobs);
    })?;
    Ok((remote, ended))
}

impl Desk {
    fn work(mut self, jobs: &Receiver<Job>) {
        while !self.is_closed {
            let first = match self.tick_rate().and(self.session.clock.wait(now())) {
                Some(wait) => jobs.recv_timeout(wait).ok(),
                None => match jobs.recv() {
                    Ok(job) => Some(job),
                    Err(_) => return,
                },
            };
            first.into_iter().chain(jobs.try_iter().take(MOST_JOBS)).for_each(|job| job(&mut self));
            self.tick_while_due();
            for tab in self.session.tabs.take_due() {
                self.edit.show(&mut self.session, tab);
                if let Some(mirror) = &mut self.mirror {
                    mirror.show(&self.session, tab);
                } else {
                    self.play.show(&mut self.session, tab);
                    self.watch.show(&mut self.session, tab);
                    self.playtest.show(&mut self.session, tab);
                }
                self.session.tabs.send(tab, &Outgoing::<()>::Shown);
            }
        }
    }

    /// `None` while time stands still: there is no game, or no one to see it.
    fn tick_rate(&self) -> Option<u32> {
        let run = self.session.run().ok().filter(|_| !self.session.tabs.is_empty())?;
        Some(run.project().program().tick_rate)
    }

    fn tick_while_due(&mut self) {
        let Some(rate) = self.tick_rate() else { return };
        let began = now();
        while now() - began < TURN && self.session.clock.take_tick(began, rate) {
            let result = self.watch.step(&mut self.session);
            self.play.ticked(&mut self.session, result.err());
            self.session.tabs.refresh();
        }
    }

    /// Ends the thread, and with it the server.
    pub(crate) fn close(&mut self) {
        self.is_closed = true;
    }

    pub(crate) fn join(&mut self, tab: TabId, outbox: UnboundedSender<String>) {
        self.session.tabs.add(tab, outbox);
        self.play.join(tab);
    }

    pub(crate) fn leave(&mut self, tab: TabId) {
        self.session.tabs.remove(tab);
        self.play.leave(&mut self.session, tab);
        self.edit.leave(&mut self.session, tab);
        self.watch.leave(&mut self.session, tab);
        self.playtest.leave(&mut self.session, tab);
        self.mirror.iter_mut().for_each(|mirror| mirror.leave(tab));
    }

    pub(crate) fn hear(&mut self, tab: TabId, message: &str) {
        let (id, feature, request) = match serde_json::from_str(message) {
            Ok(Incoming::Request { id, feature, request }) => (id, feature, request),
            Ok(Incoming::Drawn) => return self.session.tabs.note_drawn(tab),
            Err(error) => return refuse(&self.session, tab, None, unreadable(&error)),
        };
        let asked = Asked { session: &mut self.session, tab, id, request };
        match (feature.as_str(), &mut self.mirror) {
            ("play", Some(mirror)) => asked.answer(|_, request| mirror.play(request)),
            ("watch", Some(mirror)) => asked.answer(|session, request| mirror.watch(session, tab, request)),
            ("play", None) => asked.put_to(&mut self.play),
            ("watch", None) => asked.put_to(&mut self.watch),
            ("edit", _) => asked.put_to(&mut self.edit),
            ("playtest", _) => asked.put_to(&mut self.playtest),
            _ => refuse(asked.session, tab, Some(id), format!("the Gym has no feature `{feature}`")),
        }
    }
}

/// A request that has yet to be read and answered.
struct Asked<'a> {
    session: &'a mut Session,
    tab: TabId,
    id: u64,
    request: Value,
}

impl Asked<'_> {
    fn put_to(self, feature: &mut impl Feature) {
        let tab = self.tab;
        self.answer(|session, request| feature.request(session, tab, request));
    }

    fn answer<Request: DeserializeOwned, Answer: Serialize>(
        self,
        reply: impl FnOnce(&mut Session, Request) -> Reply<Answer>,
    ) {
        let Self { session, tab, id, request } = self;
        let request = serde_json::from_value(request).map_err(|error| unreadable(&error));
        match request.and_then(|request| reply(session, request)) {
            Ok(answer) => session.tabs.send(tab, &Outgoing::Answer { id, answer }),
            Err(reason) => refuse(session, tab, Some(id), reason),
        }
        session.tabs.refresh();
    }
}

fn refuse(session: &Session, tab: TabId, id: Option<u64>, reason: String) {
    session.tabs.send(tab, &Outgoing::Refusal { id, reason });
}

fn unreadable(error: &serde_json::Error) -> String {
    format!("the Gym cannot read this request: {error}")
}
