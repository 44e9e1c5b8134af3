//! A binding that is a Cargo workspace of its own.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use crate::tools::run;

/// Its folder in the repository.
pub(super) struct Workspace(pub(super) &'static str);

impl Workspace {
    pub(super) fn folder(&self) -> PathBuf {
        crate::root().join(self.0)
    }

    pub(super) fn target(&self) -> PathBuf {
        env::var_os("CARGO_TARGET_DIR").map_or_else(|| self.folder().join("target"), |named| crate::root().join(named))
    }

    pub(super) fn cargo(&self, action: &str) -> Command {
        let mut cargo = Command::new(crate::cargo());
        cargo.args([action, "--locked"]).env("CARGO_TARGET_DIR", self.target()).current_dir(self.folder());
        cargo
    }

    /// Its code differs with its features only by `attach`, so all and the default are every case.
    pub(super) fn lint(&self) -> Result<(), String> {
        run(Command::new(crate::cargo()).args(["fmt", "--check"]).current_dir(self.folder()))?;
        run(self.cargo("clippy").args(["--all-targets", "--all-features", "--", "-D", "warnings"]))?;
        run(self.cargo("clippy").args(["--all-targets", "--", "-D", "warnings"]))
    }
}
