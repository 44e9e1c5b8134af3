//! Recordings and tests. They are played on another thread, and then take the place of the run.

use std::sync::{Arc, Weak};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use fighttree_history::{Recording, Timeline};
use fighttree_project::{Choices, TIME_LIMIT, TestResult, read_whole};
use fighttree_view::OPENING_TICKS;
use serde::Serialize;
use ts_rs::TS;

use super::{Update, Watch};
use crate::desk::Desk;
use crate::folder::Folder;
use crate::names::TextPlace;
use crate::run::Run;
use crate::session::Session;
use crate::tabs::TabId;

/// The largest recording that is opened. `ui/src/watch/recordings.ts` has the same limit.
const MOST_MEGABYTES: u64 = 32;

/// Work on another thread goes on for as long as this is kept.
pub(super) type Errand = Arc<()>;

fn is_wanted(errand: &Weak<()>) -> bool {
    errand.strong_count() > 0
}

#[derive(Clone, PartialEq, Serialize, TS)]
pub(crate) struct TestOutcome {
    name: String,
    /// How many it ran for; `null` until it has.
    ticks: Option<u64>,
    failure: Option<TestFailure>,
}

#[derive(Clone, PartialEq, Serialize, TS)]
struct TestFailure {
    message: String,
    place: TextPlace,
}

impl TestOutcome {
    fn of(TestResult { name, ticks, failure, .. }: TestResult, folder: &Folder) -> Self {
        let failure = failure.map(|failure| TestFailure {
            message: failure.message,
            place: TextPlace::from(failure.place).within(folder),
        });
        Self { name, ticks: Some(ticks), failure }
    }
}

/// The bytes that a page has sent, or else those of a file in the game's folder.
pub(super) fn recording_bytes(folder: &Folder, name: &str, base64: Option<String>) -> Result<Vec<u8>, String> {
    let check = |bytes: u64| match bytes > MOST_MEGABYTES << 20 {
        true => Err(format!("`{name}` is too large: the Gym opens recordings of up to {MOST_MEGABYTES} MB")),
        false => Ok(()),
    };
    if let Some(text) = base64 {
        let bytes = BASE64.decode(text).map_err(|error| format!("`{name}` did not arrive whole: {error}"))?;
        return check(bytes.len() as u64).map(|()| bytes);
    }
    let file = folder.file(name).ok_or_else(|| format!("the game's folder has no `{name}`"))?;
    check(file.metadata().map_or(0, |metadata| metadata.len()))?;
    read_whole(&file).map_err(|problem| problem.to_string())
}

pub(super) fn record(run: &Run) -> Result<String, String> {
    Ok(BASE64.encode(run.timeline().recording().to_bytes().map_err(|error| error.to_string())?))
}

/// The Gym's own choices, but that a test names its bot itself.
fn for_test(session: &Session, test: Option<String>) -> Choices {
    Choices { test, bot: Some("none".into()), ..session.choices().clone() }
}

impl Watch {
    /// Plays a recording through, and shows its start. Its own files stay in memory.
    pub(super) fn open_recording(&mut self, tab: TabId, name: String, bytes: Vec<u8>) -> Result<(), String> {
        self.open(tab, name.clone(), move |errand| {
            let recording = Recording::from_bytes(&bytes).map_err(|error| error.to_string())?;
            let timeline = Timeline::cue(&recording).map_err(|problems| {
                let first = problems.iter().find(|problem| problem.is_error());
                first.map(|problem| format!("its game has an error: {problem}")).unwrap_or_default()
            })?;
            let mut run = Run::of(timeline, Some(name));
            let opened = run.tick() + OPENING_TICKS;
            let end = run.horizon().max(opened);
            while run.tick() < end && is_wanted(errand) {
                run.step(Vec::new())?;
            }
            run.seek(opened);
            Ok(run)
        })
    }

    pub(super) fn open_test(&mut self, session: &Session, tab: TabId, name: String) -> Result<(), String> {
        let (project, choices) = (Arc::clone(session.project()?), for_test(session, Some(name.clone())));
        self.open(tab, name, move |errand| {
            let limit = u64::from(TIME_LIMIT) * u64::from(project.program().tick_rate);
            let mut run = Run::start(project, &choices)?;
            while run.marks().verdict().is_none() && run.tick() <= limit && is_wanted(errand) {
                run.step(Vec::new())?;
            }
            Ok(run)
        })
    }

    /// Gives up whatever was being opened before.
    fn open(
        &mut self,
        tab: TabId,
        name: String,
        play: impl FnOnce(&Weak<()>) -> Result<Run, String> + Send + 'static,
    ) -> Result<(), String> {
        let kept = Errand::default();
        let errand = Arc::downgrade(&kept);
        let finish = move |Desk { watch, session, .. }: &mut Desk,
                           (played, errand): (Result<Run, String>, Weak<()>)| {
            let Some((name, _)) = watch.opening.take_if(|_| is_wanted(&errand)) else { return };
            match played {
                Ok(run) => {
                    session.clock.pause();
                    session.replace_run(run);
                }
                Err(cause) => {
                    session.tabs.tell(tab, &Update::Refused { reason: format!("`{name}` cannot be opened: {cause}") });
                }
            }
        };
        self.desk.aside(move || (play(&errand), errand), finish)?;
        self.opening = Some((name, kept));
        Ok(())
    }

    /// Runs the game's tests one by one. The tabs are told of each as it ends.
    pub(super) fn run_tests(&mut self, session: &Session) -> Result<(), String> {
        let project = Arc::clone(session.project()?);
        let (setup, kept, desk) = (project.setup(&for_test(session, None))?, Errand::default(), self.desk.clone());
        let waiting = |name: &String| TestOutcome { name: name.clone(), ticks: None, failure: None };
        let (tests, errand) =
            (project.program().tests.iter().map(|test| waiting(&test.name)).collect(), Arc::downgrade(&kept));
        let work = move || {
            for id in project.tests("").into_iter().take_while(|_| is_wanted(&errand)) {
                let (result, errand) = (project.run_test(id, &setup), errand.clone());
                desk.call(move |Desk { watch, session, .. }| {
                    if is_wanted(&errand) {
                        watch.tests[id.index()] = TestOutcome::of(result, session.folder());
                        session.tabs.refresh();
                    }
                });
            }
        };
        self.desk.aside(work, |_, ()| {})?;
        (self.tests, self.testing) = (tests, Some(kept));
        Ok(())
    }
}
