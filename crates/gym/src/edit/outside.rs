//! Notices what other programs do to the game's folder.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use notify::{Config, Event, PollWatcher, RecommendedWatcher, RecursiveMode, Watcher};

use crate::desk::Remote;

/// How long the folder must be still before it is read, so that a file is not caught half written.
const STILL: Duration = Duration::from_millis(40);
/// How many times that may be put off.
const MOST_DELAYS: usize = 1000;
/// How often a folder is looked at where the system cannot tell of changes.
const POLL: Duration = Duration::from_millis(500);

/// What a level, or a sound, may be read from.
const ASSETS: &[&str] = &[
    "tmx", "tmj", "tsx", "tsj", "tx", "tj", "json", "ldtk", "ldtkl", "map", "obj", "gltf", "glb", "bin", "ogg", "wav",
    "mp3",
];

/// Has the desk look at the files whenever they may have changed, for as long as the watcher is kept.
pub(super) fn watch(root: &Path, mode: RecursiveMode, desk: Remote) -> Option<Box<dyn Watcher + Send>> {
    let (sender, events) = mpsc::channel();
    let watcher =
        start::<RecommendedWatcher>(root, mode, &sender).or_else(|| start::<PollWatcher>(root, mode, &sender));
    thread::spawn(move || {
        while let Ok(first) = events.recv() {
            let rest = std::iter::from_fn(|| events.recv_timeout(STILL).ok()).take(MOST_DELAYS);
            let has_asset = rest.fold(first, |any, is_asset| any | is_asset);
            desk.call(move |desk| desk.edit.look_again(&mut desk.session, has_asset));
        }
    });
    watcher
}

/// For each change, the watcher sends whether it may be to an asset.
fn start<W: Watcher + Send + 'static>(
    root: &Path,
    mode: RecursiveMode,
    sender: &Sender<bool>,
) -> Option<Box<dyn Watcher + Send>> {
    let (sender, base) = (sender.clone(), root.to_owned());
    let hear = move |event: notify::Result<Event>| {
        let Some(event) = event.ok().filter(|event| !event.kind.is_access()) else { return };
        let is_hidden = |path: &&PathBuf| {
            path.strip_prefix(&base).is_ok_and(|path| path.iter().any(|name| name.as_encoded_bytes().starts_with(b".")))
        };
        let is_asset =
            |path: &PathBuf| path.extension().is_some_and(|own| ASSETS.iter().any(|it| own.eq_ignore_ascii_case(it)));
        let paths: Vec<_> = event.paths.iter().filter(|path| !is_hidden(path)).collect();
        if event.need_rescan() || !paths.is_empty() {
            _ = sender.send(event.need_rescan() || paths.into_iter().any(is_asset));
        }
    };
    let mut watcher = W::new(hear, Config::default().with_poll_interval(POLL).with_follow_symlinks(false)).ok()?;
    watcher.watch(root, mode).ok()?;
    Some(Box::new(watcher))
}
