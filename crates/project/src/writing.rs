//! Stored files: reading one, and writing one so that nothing is lost, whatever happens meanwhile.

use std::io::{self, Write};
use std::path::Path;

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
    tempfile::Builder::new().make_in(folder, |draft| std::fs::File::create_new(draft))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let real = path.canonicalize().unwrap_or_else(|_| path.into());
    let old = real.metadata().ok();
    // Renaming would put a file in the place of a pipe or a device.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return std::fs::write(path, bytes);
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
