//! The tests of the bindings and editors that need more than Rust and a C compiler. Each has a module, which sets up its tools.

mod bevy;
mod c;
mod csharp;
mod editors;
mod godot;
mod js;
mod workspace;

use std::error::Error;

/// Sets up all that a binding's checks need, and runs them.
type Test = fn() -> Result<(), String>;

const BINDINGS: &[(&str, Test)] = &[
    // Each is named as its folder in bindings/ or editors/ is.
    ("bevy", bevy::test),
    ("c", c::test),
    ("csharp", csharp::test),
    ("godot", godot::test),
    ("js", js::test),
    ("neovim", editors::neovim),
    ("vscode", editors::vscode),
];

/// Tests those that are named, or all. It goes on after one that fails, so that one run shows all that is wrong.
pub(crate) fn test(names: &[&str]) -> Result<(), Box<dyn Error>> {
    let known: Vec<_> = BINDINGS.iter().map(|&(name, _)| name).collect();
    if let Some(unknown) = names.iter().find(|name| !known.contains(name)) {
        return Err(format!("there is no binding `{unknown}`: choose from {}", known.join(", ")).into());
    }
    let chosen = BINDINGS.iter().filter(|(name, _)| names.is_empty() || names.contains(name));
    let failed: Vec<_> = chosen.filter_map(|(name, test)| Some(format!("{name}: {}", test().err()?))).collect();
    if failed.is_empty() { Ok(()) } else { Err(format!("these failed:\n  {}", failed.join("\n  ")).into()) }
}
