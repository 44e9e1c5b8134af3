//! A game as a compiled program.

use std::path::{Path, PathBuf};

use fighttree_archive::{Error, Format};
use fighttree_compiler::File;
use fighttree_program::Program;

use crate::folder::{self, Folder};
use crate::{Place, Problem, Project};

impl Project {
    /// The file of its compiled program. That names each source by its path within the game, so it is the same wherever
    /// the game lies, and however its folder was spelt.
    pub fn build(&self) -> Result<Vec<u8>, Problem> {
        let folder = &self.levels.folder;
        let refused = |cause: String| Problem::error(folder.place(), cause);
        if folder.is_compiled() {
            return Err(refused("this is compiled already".into()));
        }
        let read = |paths: &[PathBuf]| -> Result<Vec<File>, Problem> {
            paths.iter().map(|path| Ok(File { name: folder.within(path), ..folder.read(path)? })).collect()
        };
        let (files, scripts) = (read(&self.listing.sources)?, read(&self.listing.scripts)?);
        let program =
            crate::compiling::compile(files, scripts, &self.levels, None, &mut self.parses.clone(), &mut Vec::new());
        let program = program.ok_or_else(|| refused("this game does not compile".into()))?;
        program.to_bytes().map_err(|error| refused(error.to_string()))
    }

    /// Writes what [`build`](Self::build) gives, whole or not at all. It replaces no file but a compiled program.
    pub fn build_into(&self, path: &Path) -> Result<(), Problem> {
        let is_filled = path.metadata().is_ok_and(|old| old.is_file() && old.len() > 0);
        let is_other = |old: &[u8]| matches!(kind_of(old), Error::Foreign(_) | Error::OtherKind { .. });
        let cause = if folder::is_source(path) {
            "a compiled program cannot be named as a `.fight` file is"
        } else if is_filled && is_other(&crate::read_whole(path)?) {
            "this file is no compiled program, so it is not replaced"
        } else {
            return crate::write_whole(path, &self.build()?);
        };
        Err(Problem::error(Place::file(path), cause).help("choose another name, such as `game.bin`".to_owned()))
    }
}

/// What is said of a file's mark alone: if it is a compiled program's, that the rest is missing.
fn kind_of(file: &[u8]) -> Error {
    Format::PROGRAM.unwrap(&file[..file.len().min(8)]).err().unwrap_or(Error::Foreign("compiled program"))
}

/// Whether fighttree wrote this file. If it is a save or a recording, loading it says so.
pub(crate) fn is_stored(file: &[u8]) -> bool {
    !matches!(kind_of(file), Error::Foreign(_))
}

/// The program of a game that is a compiled one.
pub(crate) fn load(folder: &Folder) -> Result<Program, Problem> {
    let file = folder.store.bytes(&folder.game).map_err(|error| folder::unreadable(&folder.game, &error))?;
    Program::from_bytes(&file).map_err(|error| Problem::error(folder.place(), error.to_string()))
}
