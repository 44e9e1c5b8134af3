//! From text to a program.

use fighttree_compiler::{self as compiler, File, Input, Severity};

use crate::{Diagnostic, Error, Program};

/// Compiles a game's files. It needs the feature `compiler`.
///
/// ```
/// use fighttree::Compiler;
///
/// let error = Compiler::new().file("bomb.fight", "actor Bomb { wait(3) }").compile().unwrap_err();
/// assert!(error.to_string().starts_with("bomb.fight:1:19: error: "));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Compiler {
    files: Vec<File>,
    tick_rate: u32,
    #[cfg(feature = "kit")]
    has_vocabulary: bool,
}

impl Default for Compiler {
    fn default() -> Self {
        Self {
            files: Vec::new(),
            tick_rate: Input::default().tick_rate,
            #[cfg(feature = "kit")]
            has_vocabulary: true,
        }
    }
}

impl Compiler {
    /// With no files yet, at 60 ticks a second.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file: Lua if its name ends in `.lua`, and otherwise `.fight` text. Errors and faults are reported under
    /// this name. Files count in the order of their names, as they do for `fight`.
    pub fn file(mut self, name: impl Into<String>, text: impl Into<String>) -> Self {
        self.files.push(File { name: name.into(), text: text.into() });
        self
    }

    /// Sets how many ticks make a second; above 0.
    pub fn tick_rate(self, ticks_a_second: u32) -> Self {
        Self { tick_rate: ticks_a_second, ..self }
    }

    /// Says whether the files may use the standard vocabulary. With the feature `kit` they may, unless this says no.
    #[cfg(feature = "kit")]
    pub fn vocabulary(self, standard: bool) -> Self {
        Self { has_vocabulary: standard, ..self }
    }

    /// The program, or [`Error::Compile`] with all that is wrong.
    pub fn compile(&self) -> Result<Program, Error> {
        if self.tick_rate == 0 {
            return Err(Error::wrong("tick_rate", "must be above 0"));
        }
        let mut files = self.files.clone();
        files.sort_by(|a, b| a.name.cmp(&b.name));
        let (scripts, files) = files.into_iter().partition(|file| file.name.ends_with(".lua"));
        let input = Input { files, lua: lua(scripts)?, tick_rate: self.tick_rate, ..Input::default() };
        #[cfg(feature = "kit")]
        let input = Input { libraries: self.has_vocabulary.then(library).into_iter().collect(), ..input };
        let compiled = compiler::compile(&input);
        let diagnostics = compiled.diagnostics.into_iter().map(diagnostic).collect();
        match compiled.program {
            Some(program) => Ok(Program::new(program, diagnostics)),
            None => Err(Error::Compile(diagnostics)),
        }
    }
}

#[cfg(feature = "kit")]
fn library() -> File {
    File { name: "standard vocabulary".into(), text: fighttree_kit::library() }
}

#[cfg(feature = "lua")]
fn lua(files: Vec<File>) -> Result<Option<compiler::Lua>, Error> {
    Ok(Some(compiler::Lua { files, check: fighttree_lua::check }))
}

#[cfg(not(feature = "lua"))]
fn lua(files: Vec<File>) -> Result<Option<compiler::Lua>, Error> {
    files.into_iter().next().map_or(Ok(None), |file| Err(Error::Feature { feature: "lua", what: file.name }))
}

fn diagnostic(found: compiler::Diagnostic) -> Diagnostic {
    let compiler::Location { file, line, column, .. } = found.location;
    let is_error = found.severity == Severity::Error;
    Diagnostic { file, line, column, is_error, message: found.message, help: found.help }
}
