//! From a game's texts to its program: with its levels, or for a host that has a world of its own.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use fighttree_compiler::{Diagnostic, File, Input, Lua};
use fighttree_program::Program;
use fighttree_syntax::Parses;

use crate::folder::Folder;
use crate::levels::Levels;
use crate::{Problem, ReadyLevel, names};

pub(crate) fn input(files: Vec<File>, scripts: Vec<File>, tick_rate: u32) -> Input {
    let library = File { name: "standard vocabulary".into(), text: fighttree_kit::library() };
    let lua = Some(Lua { files: scripts, check: crate::lua::check });
    Input { files, libraries: vec![library], lua, tick_rate, level: None }
}

pub(crate) fn compile(
    files: Vec<File>,
    scripts: Vec<File>,
    levels: &Levels,
    start: Option<&Arc<ReadyLevel>>,
    known: &mut Parses,
    problems: &mut Vec<Problem>,
) -> Option<Program> {
    let level = start.and_then(|start| names::of(std::slice::from_ref(start)));
    let mut input = Input { level, ..input(files, scripts, levels.config.tick_rate) };
    let mut compiled = fighttree_compiler::recompile(&input, known);

    // The other levels are read only for a name that the first lacks, and only the program says which they are.
    let is_missing = |found: &Diagnostic| found.code.is_some_and(|code| code.starts_with("missing-"));
    if let Some(start) = start.filter(|_| compiled.diagnostics.iter().any(is_missing)) {
        let level = compiled.program.as_ref().and_then(|program| names::in_reach(program, levels, start));
        if level != input.level {
            input.level = level;
            compiled = fighttree_compiler::recompile(&input, known);
        }
    }
    problems.extend(problems_of(compiled.diagnostics, &input));
    compiled.program
}

/// Compiles a folder or one `.fight` file for a host, with or without the standard vocabulary. Such a game runs in
/// the host's world, so `fight.toml` and levels are not read. There is a program unless a problem is an error.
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

fn problems_of(diagnostics: Vec<Diagnostic>, input: &Input) -> Vec<Problem> {
    let texts = input.files.iter().chain(&input.libraries).chain(input.lua.iter().flat_map(|lua| &lua.files));
    let texts = texts.map(|file| (file.name.as_str(), file)).collect();
    diagnostics.into_iter().map(|diagnostic| Problem::of_compiler(diagnostic, &texts)).collect()
}
