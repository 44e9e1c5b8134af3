//! Finding and reading a game's files.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use fighttree_compiler::File;
use fighttree_level::{Disk, Files, decode_text};

use crate::config::Config;
use crate::{Place, Problem};

const CONFIG: &str = "fight.toml";

/// Where a game is: a folder, or one file alone.
#[derive(Clone, Debug)]
pub(crate) struct Folder {
    /// As it was given.
    game: PathBuf,
    is_lone_file: bool,
}

impl Folder {
    pub(crate) fn find(game: &Path) -> Result<Self, Problem> {
        let is_lone_file = !fs::metadata(game).map_err(|error| unreadable(game, &error))?.is_dir();
        if is_lone_file && !is_source(game) {
            return Err(Problem::error(Place::file(game), "this is neither a game's folder nor a `.fight` file"));
        }
        Ok(Self { game: game.into(), is_lone_file })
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

    /// What `fight.toml` says, less whatever is wrong in it.
    pub(crate) fn config(&self, problems: &mut Vec<Problem>) -> Config {
        // The name may be in any case, as it may be on Windows. Of several, the one in lower case sorts last.
        let beside = if self.is_lone_file { Vec::new() } else { self.entries(Path::new("")).unwrap_or_default() };
        let found =
            beside.into_iter().map(|(_, name)| name).filter(|name| name.as_os_str().eq_ignore_ascii_case(CONFIG));
        let Some(name) = found.max() else { return Config::default() };
        let file = read(&self.join(name)).map_err(|problem| problems.push(problem));
        file.map(|file| Config::read(&file, problems)).unwrap_or_default()
    }

    /// The `.fight` files, of which there must be some.
    pub(crate) fn sources(&self) -> Result<Vec<PathBuf>, Problem> {
        let found = if self.is_lone_file { vec![self.game.clone()] } else { self.files("fight")? };
        if found.is_empty() {
            let help = "name a game's folder, or one `.fight` file".to_owned();
            return Err(Problem::error(self.place(), "there is no `.fight` file in this folder").help(help));
        }
        Ok(found)
    }

    /// The `.lua` files. A lone file has none.
    pub(crate) fn scripts(&self) -> Result<Vec<PathBuf>, Problem> {
        if self.is_lone_file { Ok(Vec::new()) } else { self.files("lua") }
    }

    /// The files of one kind, in order of relative path. One that links lead to in several ways comes once.
    fn files(&self, extension: &str) -> Result<Vec<PathBuf>, Problem> {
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
            } else if has_extension(&path, extension) && seen.insert(real(&path)?) {
                found.push(relative);
            }
        }
        found.sort_by_cached_key(|path| path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"));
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

pub(crate) fn is_source(path: &Path) -> bool {
    has_extension(path, "fight")
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

pub(crate) fn read(path: &Path) -> Result<File, Problem> {
    Ok(named(path, &decode(path)?))
}

/// A file's text, with its own line ends.
pub(crate) fn decode(path: &Path) -> Result<String, Problem> {
    let bytes = Disk.read(path).map_err(|error| unreadable(path, &error))?;
    decode_text(&bytes)
        .map_err(|error| Problem::error(Place::at(path, Some(error.line), Some(error.column)), error.cause))
}

/// Every kind of line end becomes LF. Were CR alone not one, a comment would swallow the rest of such a file.
pub(crate) fn named(path: &Path, text: &str) -> File {
    File { name: path.display().to_string(), text: text.replace("\r\n", "\n").replace('\r', "\n") }
}

fn unreadable(path: &Path, error: &io::Error) -> Problem {
    let cause = match error.kind() {
        io::ErrorKind::NotFound => "there is no such file or folder".into(),
        _ => format!("this cannot be read: {error}"),
    };
    Problem::error(Place::file(path), cause)
}
