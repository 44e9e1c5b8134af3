//! Finding and reading a game's files.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use fighttree_compiler::{File, first_too_much};
use fighttree_level::{decode_text, with_plain_line_ends};

use crate::config::Config;
use crate::store::{Store, portable};
use crate::{Package, Place, Problem, Unsaved};

const CONFIG: &str = "fight.toml";
const CONFIG_BYTES: usize = 4 << 20;

/// Where a game is: a folder, or one file alone.
#[derive(Debug)]
pub(crate) struct Folder {
    /// As it was given.
    pub(crate) game: PathBuf,
    pub(crate) is_lone_file: bool,
    pub(crate) store: Store,
}

/// A game's files, but for its levels'.
#[derive(Debug)]
pub(crate) struct Listing {
    pub(crate) config: Option<PathBuf>,
    pub(crate) sources: Vec<PathBuf>,
    pub(crate) scripts: Vec<PathBuf>,
}

impl Folder {
    pub(crate) fn find(game: &Path) -> Result<Self, Problem> {
        let is_lone_file = !fs::metadata(game).map_err(|error| unreadable(game, &error))?.is_dir();
        let folder = Self { game: game.into(), is_lone_file, store: Store::default() };
        if folder.is_compiled() && !folder.store.bytes(game).is_ok_and(|file| crate::building::is_stored(&file)) {
            let cause = "this is neither a game's folder nor a `.fight` file nor a compiled program";
            return Err(Problem::error(Place::file(game), cause));
        }
        Ok(folder)
    }

    /// A game in which these texts stand before the files on the disk.
    pub(crate) fn with_unsaved(game: &Path, unsaved: &Unsaved) -> Self {
        let store = Store::default();
        let own = unsaved.iter().filter(|(path, _)| path.starts_with(game));
        store.files().extend(own.map(|(path, text)| (path.clone(), text.as_bytes().into())));
        Self { game: game.into(), is_lone_file: is_source(game) && !game.is_dir(), store }
    }

    /// Whether the game is a file that `fight build` wrote.
    pub(crate) fn is_compiled(&self) -> bool {
        self.is_lone_file && !is_source(&self.game)
    }

    pub(crate) fn unpack(package: &Package) -> (Self, Listing) {
        let paths = |names: &[String]| names.iter().map(PathBuf::from).collect();
        let (sources, scripts) = (paths(&package.sources), paths(&package.scripts));
        let folder =
            Self { game: package.game.clone().into(), is_lone_file: package.is_lone_file, store: Store::of(package) };
        (folder, Listing { config: package.config.clone().map(PathBuf::from), sources, scripts })
    }

    /// All that has been read so far. `level` is what took the place of the level that the game starts in.
    pub(crate) fn pack(&self, listing: &Listing, level: Option<&Path>) -> Package {
        let names = |paths: &[PathBuf]| paths.iter().map(|path| portable(path)).collect();
        Package {
            game: portable(&self.game),
            is_lone_file: self.is_lone_file,
            level: level.map(portable),
            config: listing.config.as_deref().map(portable),
            sources: names(&listing.sources),
            scripts: names(&listing.scripts),
            files: self.store.files().iter().map(|(path, bytes)| (portable(path), bytes.clone())).collect(),
        }
    }

    pub(crate) fn list(&self) -> Result<Listing, Problem> {
        let sources = if self.is_compiled() { Vec::new() } else { self.sources()? };
        let listing = Listing { sources, scripts: self.scripts()?, config: self.config_file() };
        refuse_too_much(listing.sources.iter().chain(&listing.scripts))?;
        Ok(listing)
    }

    /// The game as a whole.
    pub(crate) fn place(&self) -> Place {
        Place::file(&self.game)
    }

    /// A path that the game gives, as the user would type it.
    pub(crate) fn join(&self, relative: impl AsRef<Path>) -> PathBuf {
        let root = if self.is_lone_file { self.game.parent().unwrap_or(&self.game) } else { &self.game };
        if root == Path::new(".") { relative.as_ref().into() } else { root.join(relative) }
    }

    /// The reverse of [`join`](Self::join), with `/` between folders.
    pub(crate) fn within(&self, path: &Path) -> String {
        portable(path.strip_prefix(self.join("")).unwrap_or(path))
    }

    pub(crate) fn config_file(&self) -> Option<PathBuf> {
        // The name may be in any case, as it may be on Windows. Of several, the one in lower case sorts last.
        let beside = if self.is_lone_file { Vec::new() } else { self.entries(Path::new("")).unwrap_or_default() };
        let found =
            beside.into_iter().map(|(_, name)| name).filter(|name| name.as_os_str().eq_ignore_ascii_case(CONFIG));
        found.max().map(|name| self.join(name))
    }

    /// What `fight.toml` says, less whatever is wrong in it.
    pub(crate) fn config(&self, path: Option<&Path>, problems: &mut Vec<Problem>) -> Config {
        let read = |path| match self.read(path)? {
            file if file.text.len() <= CONFIG_BYTES => Ok(file),
            _ => Err(Problem::error(Place::file(path), format!("this is larger than {} MiB", CONFIG_BYTES >> 20))),
        };
        let file = path.and_then(|path| read(path).map_err(|problem| problems.push(problem)).ok());
        file.map(|file| Config::read(&file, problems)).unwrap_or_default()
    }

    pub(crate) fn read(&self, path: &Path) -> Result<File, Problem> {
        Ok(named(path, &self.decode(path)?))
    }

    /// A file's text, with its own line ends.
    pub(crate) fn decode(&self, path: &Path) -> Result<String, Problem> {
        let bytes = self.store.bytes(path).map_err(|error| unreadable(path, &error))?;
        decode_text(&bytes)
            .map_err(|error| Problem::error(Place::at(path, Some(error.line), Some(error.column)), error.cause))
    }

    /// The `.fight` files, of which there must be some.
    pub(crate) fn sources(&self) -> Result<Vec<PathBuf>, Problem> {
        if self.is_compiled() {
            return Err(Problem::error(self.place(), "this is compiled, and has no text"));
        }
        let found = if self.is_lone_file { vec![self.game.clone()] } else { self.files(is_source)? };
        if found.is_empty() {
            let help = "name a game's folder, or one `.fight` file".to_owned();
            return Err(Problem::error(self.place(), "there is no `.fight` file in this folder").help(help));
        }
        refuse_too_much(&found)?;
        Ok(found)
    }

    /// The `.lua` files. A lone file has none.
    fn scripts(&self) -> Result<Vec<PathBuf>, Problem> {
        if self.is_lone_file { Ok(Vec::new()) } else { self.files(|path| has_extension(path, "lua")) }
    }

    /// The files of one kind, in order of relative path. One that links lead to in several ways comes once.
    pub(crate) fn files(&self, is_of_kind: impl Fn(&Path) -> bool) -> Result<Vec<PathBuf>, Problem> {
        let real = |path: &Path| path.canonicalize().map_err(|error| unreadable(path, &error));
        // A link to a folder that holds the game would bring in the game's neighbours.
        let mut seen: BTreeSet<PathBuf> = real(&self.game)?.ancestors().map(Path::to_owned).collect();
        let mut found = Vec::new();
        // Links wait until last, so that a file goes by its own name if it has one in the game.
        let mut waiting: BTreeSet<_> = self.entries(Path::new(""))?.into_iter().collect();
        while let Some((_, relative)) = waiting.pop_first() {
            let path = self.join(&relative);
            if path.is_dir() {
                if seen.insert(real(&path)?) {
                    waiting.extend(self.entries(&relative)?);
                }
            } else if is_of_kind(&path) && seen.insert(real(&path)?) {
                found.push(relative);
            }
        }
        let held = self.store.files();
        let never_saved = held.keys().filter(|path| is_of_kind(path) && !path.exists());
        found.extend(never_saved.filter_map(|path| Some(path.strip_prefix(&self.game).ok()?.into())));
        found.sort_by_cached_key(|path| portable(path));
        Ok(found.into_iter().map(|relative| self.join(relative)).collect())
    }

    /// All that is not hidden in one of the game's folders: whether it is a link, and its relative path.
    fn entries(&self, relative: &Path) -> Result<Vec<(bool, PathBuf)>, Problem> {
        let list = || {
            let mut entries = Vec::new();
            for entry in fs::read_dir(self.game.join(relative))? {
                let entry = entry?;
                if !entry.file_name().as_encoded_bytes().starts_with(b".") {
                    entries.push((entry.file_type()?.is_symlink(), relative.join(entry.file_name())));
                }
            }
            Ok(entries)
        };
        list().map_err(|error| unreadable(&self.game.join(relative), &error))
    }
}

/// The `.fight` and `.lua` files of a game and its `fight.toml`, as far as they can be found, whatever is wrong in them.
pub fn game_files(game: &Path) -> Vec<PathBuf> {
    let Ok(folder) = Folder::find(game) else { return Vec::new() };
    [folder.sources(), folder.scripts()].into_iter().flatten().flatten().chain(folder.config_file()).collect()
}

/// Holds a game's files to the compiler's limits before any is read.
fn refuse_too_much<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> Result<(), Problem> {
    let sizes = paths.into_iter().map(|path| (path, path.metadata().map_or(0, |file| file.len())));
    first_too_much(sizes).map_or(Ok(()), |(path, cause)| Err(Problem::error(Place::file(path), cause)))
}

pub(crate) fn is_source(path: &Path) -> bool {
    has_extension(path, "fight")
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// Every kind of line end becomes LF. Were CR alone not one, a comment would swallow the rest of such a file.
pub(crate) fn named(path: &Path, text: &str) -> File {
    File { name: path.display().to_string(), text: with_plain_line_ends(text).into() }
}

pub(crate) fn unreadable(path: &Path, error: &io::Error) -> Problem {
    let cause = match error.kind() {
        io::ErrorKind::NotFound => "there is no such file or folder".into(),
        _ => format!("this cannot be read: {error}"),
    };
    Problem::error(Place::file(path), cause)
}
