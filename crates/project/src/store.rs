//! Where a game's files come from: the disk, or a [`Package`]. All that is read is kept, so that it can be packed.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use fighttree_level::{Disk, Files};
use serde::{Deserialize, Serialize};

/// A game's files as they were read, from which it opens again anywhere. `F` stands for the contents of one.
///
/// Paths are as the user typed them, with `/` between folders.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Package<F = Arc<[u8]>> {
    /// The folder, or the lone file.
    pub(crate) game: String,
    pub(crate) is_lone_file: bool,
    /// What took the place of the level that it starts in.
    pub(crate) level: Option<String>,
    pub(crate) config: Option<String>,
    /// The `.fight` files, in order.
    pub(crate) sources: Vec<String>,
    /// The `.lua` files, in order.
    pub(crate) scripts: Vec<String>,
    /// All of those, and the files of the levels that were played.
    pub(crate) files: BTreeMap<String, F>,
}

impl<F> Package<F> {
    /// The same package with its files' contents in another form, unless one has none.
    pub fn try_map<G>(self, mut convert: impl FnMut(F) -> Option<G>) -> Option<Package<G>> {
        let Self { game, is_lone_file, level, config, sources, scripts, files } = self;
        let files =
            files.into_iter().map(|(path, contents)| Some((path, convert(contents)?))).collect::<Option<_>>()?;
        Some(Package { game, is_lone_file, level, config, sources, scripts, files })
    }

    /// The `--level` that the game was opened with.
    pub(crate) fn level(&self) -> Option<&Path> {
        self.level.as_deref().map(Path::new)
    }
}

/// A path as a package holds it.
pub(crate) fn portable(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// Reads each file once. The default reads the disk.
#[derive(Debug, Default)]
pub(crate) struct Store {
    is_packed: bool,
    /// The folder on the disk that paths start from; empty for the current one.
    root: PathBuf,
    files: Mutex<BTreeMap<PathBuf, Arc<[u8]>>>,
}

impl Store {
    pub(crate) fn of(package: &Package) -> Self {
        let files = package.files.iter().map(|(path, bytes)| (path.into(), Arc::clone(bytes)));
        Self { is_packed: true, root: PathBuf::new(), files: Mutex::new(files.collect()) }
    }

    /// Reads the disk as if `root` were the current folder.
    pub(crate) fn under(root: &Path) -> Self {
        Self { root: root.into(), ..Self::default() }
    }

    /// Has the files of a package's levels stand before those on the disk.
    pub(crate) fn add_levels_of(&self, package: &Package) {
        let mut files = package.files.clone();
        package.sources.iter().chain(&package.scripts).chain(&package.config).for_each(|path| _ = files.remove(path));
        self.files().extend(files.into_iter().map(|(path, bytes)| (path.into(), bytes)));
    }

    /// Has what a package lacks read from the disk.
    pub(crate) fn allow_disk(&mut self) {
        self.is_packed = false;
    }

    pub(crate) fn is_packed(&self) -> bool {
        self.is_packed
    }

    pub(crate) fn files(&self) -> MutexGuard<'_, BTreeMap<PathBuf, Arc<[u8]>>> {
        self.files.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn has(&self, path: &Path) -> bool {
        self.files().contains_key(path) || (!self.is_packed && self.root.join(path).exists())
    }

    pub(crate) fn bytes(&self, path: &Path) -> io::Result<Arc<[u8]>> {
        let mut files = self.files();
        match files.get(path) {
            Some(bytes) => Ok(Arc::clone(bytes)),
            None if self.is_packed => Err(io::ErrorKind::NotFound.into()),
            None => Ok(Arc::clone(files.entry(path.into()).or_insert(Disk.read(&self.root.join(path))?.into()))),
        }
    }

    /// Whether a file reads as it did in `earlier`. If so the two share its bytes, as each edit of a long session is kept.
    pub(crate) fn is_unchanged(&self, path: &Path, earlier: &Arc<[u8]>) -> bool {
        let is_same = self.bytes(path).is_ok_and(|bytes| bytes == *earlier);
        if is_same {
            self.files().insert(path.into(), Arc::clone(earlier));
        }
        is_same
    }
}

impl Files for Store {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        Ok(self.bytes(path)?.to_vec())
    }
}
