//! The editor's open texts, and the games that they are parts of.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use fighttree_ide::Workspace;
use fighttree_project::{Draft, Problem, Unsaved, game_of};
use lsp_types::{Location, Uri};

use crate::text::{Lines, plain};
use crate::uri;

#[derive(Default)]
pub(crate) struct Desk {
    /// The folders that the editor has open.
    pub(crate) roots: Vec<PathBuf>,
    texts: Unsaved,
    /// What the editor calls each of those, and its version.
    labels: BTreeMap<PathBuf, (Uri, i32)>,
    /// The files that have changed since the last check. `None` stands for any.
    changed: BTreeSet<Option<PathBuf>>,
    /// What was last known of the game last asked about.
    known: Option<Workspace>,
}

/// A game as it is now, from one of its files.
pub(crate) struct View<'a> {
    desk: &'a Desk,
    pub(crate) workspace: &'a Workspace,
    /// The file's name in the workspace.
    pub(crate) file: &'a str,
    pub(crate) text: &'a str,
    pub(crate) lines: Lines<'a>,
    /// Why some files are missing from the workspace.
    pub(crate) unread: Vec<Problem>,
}

impl Desk {
    pub(crate) fn put(&mut self, uri: Uri, version: i32, text: &str) {
        let path = uri::to_path(&uri);
        self.texts.insert(path.clone(), plain(text));
        self.labels.insert(path.clone(), (uri, version));
        self.changed.insert(Some(path));
    }

    pub(crate) fn close(&mut self, uri: &Uri) {
        let path = uri::to_path(uri);
        self.texts.remove(&path);
        self.labels.remove(&path);
        self.changed.insert(Some(path));
    }

    /// For a change on the disk, which may matter to any game.
    pub(crate) fn doubt_all(&mut self) {
        self.changed.insert(None);
    }

    pub(crate) fn has_unchecked(&self) -> bool {
        !self.changed.is_empty()
    }

    /// Gives a test of whether a file or a folder has changed since this was last called.
    pub(crate) fn take_changes(&mut self) -> impl Fn(&Path) -> bool + use<> {
        let changed = std::mem::take(&mut self.changed);
        move |within| changed.iter().any(|path| path.as_ref().is_none_or(|path| path.starts_with(within)))
    }

    pub(crate) fn texts(&self) -> &Unsaved {
        &self.texts
    }

    /// Each game that has an open file, and one such file.
    pub(crate) fn games(&self) -> BTreeMap<PathBuf, PathBuf> {
        self.texts.keys().filter_map(|path| Some((game_of(path, &self.roots)?, path.clone()))).collect()
    }

    /// The editor's own spelling of an open file's URI is kept, as some editors know it by no other.
    pub(crate) fn uri(&self, path: &Path) -> Option<Uri> {
        self.labels.get(path).map(|(uri, _)| uri.clone()).or_else(|| uri::of_path(path))
    }

    pub(crate) fn version(&self, path: &Path) -> Option<i32> {
        self.labels.get(path).map(|&(_, version)| version)
    }

    /// Only a `.fight` file has one.
    pub(crate) fn view(&mut self, uri: &Uri) -> Option<View<'_>> {
        let path = uri::to_path(uri);
        self.view_of(game_of(&path, &self.roots)?, Some(&path))
    }

    /// Without a `file`, from the game's first.
    pub(crate) fn view_of(&mut self, game: PathBuf, file: Option<&Path>) -> Option<View<'_>> {
        let (input, unread) = Draft::new(game).input(&self.texts).ok()?;
        self.known = Some(match self.known.take() {
            Some(known) => known.updated(input),
            None => Workspace::new(input),
        });
        let workspace = self.known.as_ref()?;
        let own = workspace.files().iter().find(|each| file.is_none_or(|file| Path::new(&each.name) == file))?;
        Some(View { desk: self, workspace, file: &own.name, text: &own.text, lines: Lines::new(&own.text), unread })
    }
}

impl View<'_> {
    /// The URI and the lines of any file of the game.
    pub(crate) fn other(&self, file: &str) -> Option<(Uri, Lines<'_>)> {
        let found = self.workspace.files().iter().find(|each| each.name == file)?;
        Some((self.desk.uri(Path::new(file))?, Lines::new(&found.text)))
    }

    pub(crate) fn locate(&self, file: &str, bytes: std::ops::Range<usize>) -> Option<Location> {
        let (uri, lines) = self.other(file)?;
        Some(Location::new(uri, lines.range(bytes)))
    }
}
