//! The texts of a game that runs in a host's world, and so has no use for `fight.toml` or for levels.

use std::path::{Path, PathBuf};

use fighttree_program::Program;

use crate::Problem;
use crate::folder::Folder;
use crate::project::{input, problems_of};

/// Compiles a folder or one `.fight` file for a host, with or without the standard vocabulary. There is a program unless
/// a problem is an error.
pub fn compile_for_host(game: &Path, tick_rate: u32, is_standard: bool) -> (Option<Program>, Vec<Problem>) {
    let read = || {
        let folder = Folder::find(game)?;
        let read = |paths: &[PathBuf]| paths.iter().map(|path| folder.read(path)).collect::<Result<Vec<_>, _>>();
        let listing = folder.list()?;
        let mut input = input(read(&listing.sources)?, read(&listing.scripts)?, tick_rate);
        if !is_standard {
            input.libraries.clear();
        }
        Ok(input)
    };
    match read() {
        Ok(input) => {
            let compiled = fighttree_compiler::compile(&input);
            (compiled.program, problems_of(compiled.diagnostics, &input))
        }
        Err(problem) => (None, vec![problem]),
    }
}
