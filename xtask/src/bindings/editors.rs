//! The language server as editors use it.

use std::env;
use std::process::Command;

use crate::dist;
use crate::tools::{apt, conda, folder, on_path, run};

/// The extension's lint and types, its grammar against the parser, and its packaging.
pub(super) fn vscode() -> Result<(), String> {
    crate::build_test("cli")?;
    let extension = dist::extension()?;
    extension.check_and_test()?;
    dist::vsix(&extension, &folder("vscode")?).map(drop)
}

/// A real Neovim, set up by the manual's lines.
pub(super) fn neovim() -> Result<(), String> {
    if on_path(&["luacheck"]).is_none() {
        apt(&["lua-check"])?;
    }
    run(Command::new("luacheck").args(["--quiet", "editors", "benches/peers/src"]).current_dir(crate::root()))?;

    crate::build_test("cli")?;
    let fight = crate::fight()?;
    let others = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths(fight.parent().map(Into::into).into_iter().chain(env::split_paths(&others)));
    let mut neovim = Command::new(conda("neovim", &["nvim=0.12"])?.join("bin/nvim"));
    neovim.args(["--headless", "--clean", "-l", "editors/neovim/test.lua"]);
    run(neovim.env("PATH", path.map_err(|error| error.to_string())?).current_dir(crate::root()))
}
