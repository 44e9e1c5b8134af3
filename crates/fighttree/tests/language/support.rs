//! Compiling and playing small programs.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fighttree_compiler::{Compiled, File, Input, Lua, compile};
use fighttree_lua::{check as check_lua, interpreter as lua_interpreter};
use fighttree_program::Program;
use fighttree_runtime::{Runtime, Setup, Vocabulary};

/// A file in `conformance/`.
pub(crate) struct Case {
    pub(crate) path: PathBuf,
    pub(crate) text: String,
}

/// The cases in one folder, of which there must be some.
pub(crate) fn cases(folder: &str) -> Vec<Case> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../conformance").join(folder);
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "fight"));
    paths.sort();
    assert!(!paths.is_empty(), "no cases in {}", folder.display());
    paths.into_iter().map(|path| Case { text: std::fs::read_to_string(&path).unwrap(), path }).collect()
}

impl Case {
    pub(crate) fn name(&self) -> String {
        self.path.file_name().unwrap().to_string_lossy().into()
    }

    /// What follows `// key: ` on a line of its own.
    pub(crate) fn header(&self, key: &str) -> Option<&str> {
        self.text.lines().find_map(|line| line.strip_prefix("// ")?.strip_prefix(key)?.strip_prefix(": "))
    }

    pub(crate) fn ticks(&self) -> u64 {
        self.header("ticks").unwrap_or_else(|| panic!("{} says no ticks", self.name())).parse().unwrap()
    }

    /// Compiles it, with the `.lua` file of its name if there is one.
    pub(crate) fn compile(&self) -> Compiled {
        compile_with(&self.text, std::fs::read_to_string(self.path.with_extension("lua")).ok().as_deref())
    }

    pub(crate) fn program(&self) -> Arc<Program> {
        let compiled = self.compile();
        compiled.program.unwrap_or_else(|| panic!("{}: {:#?}", self.name(), compiled.diagnostics)).into()
    }
}

pub(crate) fn compile_with(text: &str, lua: Option<&str>) -> Compiled {
    let file = |name: &str, text: &str| File { name: name.into(), text: text.into() };
    let lua = Lua { files: lua.iter().map(|text| file("case.lua", text)).collect(), check: check_lua };
    compile(&Input { files: vec![file("case.fight", text)], lua: Some(lua), ..Input::default() })
}

pub(crate) fn program(text: &str) -> Arc<Program> {
    let compiled = compile_with(text, None);
    compiled.program.unwrap_or_else(|| panic!("{:#?}", compiled.diagnostics)).into()
}

pub(crate) fn setup() -> Setup {
    Setup { lua: Some(lua_interpreter), ..Setup::default() }
}

/// A line `TICK text` for each log, and the faults as `LINE: message`.
pub(crate) fn play(game: &mut Runtime, ticks: u64, words: &mut dyn Vocabulary) -> (String, Vec<(u32, String)>) {
    let (mut logs, mut faults) = (String::new(), Vec::new());
    for _ in 0..ticks {
        let tick = game.ticks();
        game.tick(words);
        game.logs().for_each(|line| writeln!(logs, "{tick} {line}").unwrap());
        faults.extend(game.faults().iter().map(|fault| (game.program().sites[fault.site].line, fault.message.clone())));
    }
    (logs, faults)
}
