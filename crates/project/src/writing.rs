//! Stored files: reading one, and writing one so that nothing is lost, whatever happens meanwhile.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use fighttree_level::{Disk, Files};
use tempfile::NamedTempFile;

use crate::Problem;

/// A file that a command has stored.
pub fn read_whole(path: &Path) -> Result<Vec<u8>, Problem> {
    Disk.read(path).map_err(|error| crate::folder::unreadable(path, &error))
}

/// Makes or replaces a file, whole or not at all. One that exists keeps its permissions and the links to it.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    replace(path, bytes).map_err(|error| unwritable(path, &error))
}

/// Fills a folder that is not there yet, or has only hidden files. After an error, all that was made is gone again.
pub fn write_new_folder<'a>(
    folder: &Path,
    files: impl IntoIterator<Item = (&'a str, impl AsRef<[u8]>)>,
) -> Result<(), Problem> {
    let names = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name());
    if let Some(name) = names.filter(|name| !name.as_encoded_bytes().starts_with(b".")).min() {
        let problem = Problem::in_file(folder, format!("this folder is not empty: it has `{}`", name.display()));
        return Err(problem.help("name a new folder".to_owned()));
    }
    let mut made = Vec::new();
    let written = files.into_iter().try_for_each(|(name, bytes)| create(&folder.join(name), bytes.as_ref(), &mut made));
    written.map_err(|error| {
        made.iter().rev().for_each(|path| _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path)));
        unwritable(folder, &error)
    })
}

/// Makes a new file and the folders that it needs, and adds each to `made`.
fn create(path: &Path, bytes: &[u8], made: &mut Vec<PathBuf>) -> io::Result<()> {
    let around: Vec<_> = path.ancestors().skip(1).filter(|folder| !folder.as_os_str().is_empty()).collect();
    for folder in around.into_iter().rev().filter(|folder| !folder.is_dir()) {
        if folder.exists() {
            return Err(io::Error::other(format!("{} is a file", folder.display())));
        }
        fs::create_dir(folder)?;
        made.push(folder.into());
    }
    let mut file = fs::File::create_new(path)?;
    made.push(path.into());
    file.write_all(bytes)
}

/// Tries whether [`write_whole`] could begin, and changes nothing.
pub fn check_writable(path: &Path) -> Result<(), Problem> {
    let real = path.canonicalize().unwrap_or_else(|_| path.into());
    let tried = match real.metadata() {
        Ok(old) if old.is_dir() => Err(io::Error::other("it is a folder")),
        Ok(old) if !old.is_file() => Ok(()),
        _ => draft_for(&real).map(drop),
    };
    tried.map_err(|error| unwritable(path, &error))
}

fn unwritable(path: &Path, error: &io::Error) -> Problem {
    Problem::in_file(path, format!("this cannot be written: {error}"))
}

/// A hidden file beside the real one.
fn draft_for(real: &Path) -> io::Result<NamedTempFile> {
    if real.metadata().is_ok_and(|old| old.permissions().readonly()) {
        return Err(io::Error::other("it is read-only"));
    }
    let folder = real.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // It is made as any new file is, and not private as a temporary one would be.
    tempfile::Builder::new().make_in(folder, |draft| fs::File::create_new(draft))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let real = path.canonicalize().unwrap_or_else(|_| path.into());
    let old = real.metadata().ok();
    // Renaming would put a file in the place of a pipe or a device.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    let mut draft = draft_for(&real)?;
    draft.as_file_mut().write_all(bytes)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(real)?;
    Ok(())
}
