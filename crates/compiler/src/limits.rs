//! How large a program may be. Each is well above real use; past one, compiling ends at once with an error.

use crate::{Diagnostic, Input, Location, Severity};

/// A game's `.fight` and `.lua` files.
const FILES: usize = 10_000;
/// The bytes of those files together.
const TEXT_BYTES: u64 = 16 << 20;
/// Expressions and actions in a game, once its parts, formulas, named actions and bases are pasted in.
pub(crate) const EXPANSION: usize = 2_000_000;
/// How deep expressions and actions may nest, counting through the formulas and named actions that they use. In
/// WebAssembly the stack is the browser's, and cannot be grown.
pub(crate) const NESTING: usize = if cfg!(target_family = "wasm") { 200 } else { 400 };
/// How deep branches and parts may nest, and how many bases an actor type may have.
pub(crate) const BRANCH_NESTING: usize = 100;
/// Ops in a compiled program.
pub(crate) const OPS: usize = 8_000_000;

/// Of some files, each with its size in bytes, the first that is one too many or too large, and which it is.
pub fn first_too_much<F>(files: impl IntoIterator<Item = (F, u64)>) -> Option<(F, String)> {
    let mut total = 0u64;
    files.into_iter().enumerate().find_map(|(before, (file, bytes))| {
        total = total.saturating_add(bytes);
        let past = match () {
            () if before == FILES => format!("{FILES} `.fight` and `.lua` files"),
            () if total > TEXT_BYTES => format!("{} MiB of `.fight` and `.lua` text", TEXT_BYTES >> 20),
            () => return None,
        };
        Some((file, format!("with this file the game has more than {past}")))
    })
}

/// The error for an input that is too large even to parse.
pub(crate) fn refusal(input: &Input) -> Option<Diagnostic> {
    let files = input.files.iter().chain(input.lua.iter().flat_map(|lua| &lua.files));
    let (file, message) = first_too_much(files.map(|file| (file, file.text.len() as u64)))?;
    Some(Diagnostic {
        severity: Severity::Error,
        code: None,
        message,
        location: Location { file: file.name.clone(), line: 1, column: 1, bytes: 0..0 },
        help: None,
        replacement: None,
        notes: Vec::new(),
    })
}

/// Runs one level of a pass that recurses up to [`NESTING`] deep, which a host's thread may have too little stack for.
pub(crate) fn with_stack<T>(run: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(128 << 10, 2 << 20, run)
}
