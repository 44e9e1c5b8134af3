//! Writing a file so that nothing is lost, whatever happens meanwhile.

use std::io::{self, Write};
use std::path::Path;

use crate::{Place, Problem};

/// Makes or replaces a file, whole or not at all. One that exists keeps its permissions and the links to it.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    replace(path, bytes).map_err(|error| Problem::error(Place::file(path), format!("this cannot be written: {error}")))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let real = path.canonicalize().unwrap_or_else(|_| path.into());
    let old = real.metadata().ok();
    // Renaming would put a file in the place of a pipe or a device.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return std::fs::write(path, bytes);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::other("it is read-only"));
    }
    let folder = real.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // The draft is made as any new file is, and not private as a temporary one would be.
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| std::fs::File::create_new(draft))?;
    draft.as_file_mut().write_all(bytes)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(real)?;
    Ok(())
}
