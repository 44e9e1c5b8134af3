//! The parts that are written in TypeScript, each a package with the scripts `check` and `test`.

use std::process::Command;

use crate::tools::{chromium, on_path, run};

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// A package's folder, with its libraries installed.
pub(crate) struct Package(&'static str);

impl Package {
    pub(crate) fn install(folder: &'static str) -> Result<Self, String> {
        on_path(&[NPM]).ok_or_else(|| format!("{folder} needs Node.js 20.19 or later, with `npm` on PATH"))?;
        let package = Self(folder);
        package.finish(package.npm().args(["ci", "--no-audit", "--no-fund"]))?;
        Ok(package)
    }

    pub(crate) fn run(&self, script: &str, arguments: &[&str]) -> Result<(), String> {
        self.finish(self.npm().args(["run", script, "--"]).args(arguments))
    }

    /// Its lint and types, and its tests whatever those say.
    pub(crate) fn check_and_test(&self) -> Result<(), String> {
        let mut test = self.npm();
        test.args(["run", "test"]).env("FIGHT", crate::fight()?).env("CHROMIUM", chromium()?);
        self.run("check", &[]).and(self.finish(&mut test))
    }

    fn npm(&self) -> Command {
        let mut npm = Command::new(NPM);
        npm.current_dir(crate::root().join(self.0));
        npm
    }

    fn finish(&self, npm: &mut Command) -> Result<(), String> {
        run(npm).map_err(|error| format!("{error} in {}", self.0))
    }
}
