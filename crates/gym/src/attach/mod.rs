//! The Gym inside a game's own process, watching trees that a host runs.
//!
//! The host's thread notes each tick (`tick`) and hands it to the desk, where a `mirror` keeps the recent `past` and
//! answers in the place of Play and Watch. Edits go the other way, as programs. The host never waits for the desk.

mod mirror;
mod past;
mod tick;

use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use fighttree_program::{Origin, Program};
use fighttree_runtime::Runtime;

pub(crate) use self::mirror::{Mirror, Roster};
pub use self::tick::Watcher;
use crate::desk::{self, Remote};
use crate::folder::Folder;
use crate::guard::Guard;
use crate::names::Subject;
use crate::session::Session;
use crate::{Error, server};

/// While this many bytes of ticks wait for the desk, no more are watched.
const MOST_WAITING: usize = 16 << 20;

/// What the host's thread and the desk share.
pub(crate) struct Host {
    pub(crate) tick_rate: u32,
    /// Whether its game has the standard vocabulary.
    pub(crate) is_standard: bool,
    wishes: Mutex<Wishes>,
    waiting_bytes: AtomicUsize,
}

/// What the desk wants of the host.
#[derive(Default)]
struct Wishes {
    /// Whose values to read. `None` is the top level alone.
    watched: Vec<Option<Subject>>,
    is_held: bool,
    edit: Option<Arc<Program>>,
}

impl Host {
    fn wishes(&self) -> MutexGuard<'_, Wishes> {
        self.wishes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Has the game take up this program before its next tick.
    pub(crate) fn offer(&self, program: Program) {
        self.wishes().edit = Some(program.into());
    }
}

/// A Gym that is served from a host's process, until this is dropped.
pub struct Attachment {
    address: String,
    host: Arc<Host>,
    desk: Remote,
    server: Option<JoinHandle<()>>,
    /// How many ticks had run when the last one was shown, and how many events were then on their way.
    mailed: Option<(u64, usize)>,
}

impl Attachment {
    /// Serves the Gym on a free port, for a game that runs `program`. `game` is the folder or the file of its text.
    pub fn open(game: &Path, program: &Program) -> Result<Self, Error> {
        let folder = Folder::of(game.into()).map_err(|cause| Error::Game { path: game.into(), cause })?;
        let host = Arc::new(Host {
            tick_rate: program.tick_rate,
            is_standard: program.events.iter().any(|event| event.origin == Origin::Library),
            wishes: Mutex::default(),
            waiting_bytes: AtomicUsize::new(0),
        });
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let guard = Guard::new(listener.local_addr()?)?;
        let (desk, ended) = desk::start(Session::attached(folder.clone(), Arc::clone(&host)))?;
        let mut attachment = Self { address: guard.address(), host, desk: desk.clone(), server: None, mailed: None };
        // A Gym that cannot go on says so in its tabs, and is no reason for the game to stop.
        let serve = move || _ = server::serve(listener, guard, folder, true, (desk, ended));
        attachment.server = Some(thread::Builder::new().name("gym".into()).spawn(serve)?);
        Ok(attachment)
    }

    /// Where the page is. Whoever knows this address, and is on this computer, can edit the game.
    pub fn address(&self) -> &str {
        &self.address
    }

    /// If the files have been edited, calls `reload`, which says what could not be kept, or why the game refuses.
    pub fn take_up_edit(&self, reload: impl FnOnce(Arc<Program>) -> Result<Vec<String>, String>) {
        let Some(program) = self.host.wishes().edit.take() else { return };
        let result = reload(program);
        self.desk.call(move |desk| {
            desk.session.set_obstacle(result.as_ref().err().cloned());
            desk.mirror.iter_mut().for_each(|mirror| mirror.set_losses(result.clone().unwrap_or_default()));
        });
    }

    /// The observer for the next tick, unless the Gym has no use for that tick.
    pub fn watch(&self, runtime: &Runtime) -> Option<Watcher> {
        let watched = Some(self.host.wishes()).filter(|wishes| !wishes.is_held)?.watched.clone();
        let known = self.mailed.filter(|&(ticks, _)| ticks == runtime.ticks()).map_or(0, |(_, count)| count);
        (self.host.waiting_bytes.load(Ordering::Relaxed) < MOST_WAITING).then(|| Watcher::new(runtime, watched, known))
    }

    /// Shows the Gym a tick that has been watched, once the host's world has moved too.
    pub fn show(&mut self, watcher: Watcher, runtime: &Runtime) {
        self.mailed = Some((runtime.ticks(), runtime.mail().count()));
        let (tick, witness) = watcher.finish(runtime);
        let (host, bytes) = (Arc::clone(&self.host), tick.bytes + witness.bytes());
        host.waiting_bytes.fetch_add(bytes, Ordering::Relaxed);
        self.desk.call(move |desk| {
            if let Some(mirror) = &mut desk.mirror {
                mirror.add(tick, witness);
            }
            desk.session.tabs.refresh();
            host.waiting_bytes.fetch_sub(bytes, Ordering::Relaxed);
        });
    }
}

impl Drop for Attachment {
    /// Waits until the port is free and any edit is on the disk.
    fn drop(&mut self) {
        self.desk.call(desk::Desk::close);
        _ = self.server.take().map(JoinHandle::join);
    }
}
