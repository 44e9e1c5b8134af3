//! The checks of the Gym's page: its lint, its types, its build and its tests in a browser.

use std::path::Path;
use std::process::Command;

use crate::tools::{chromium, on_path};

const PAGE: &str = "crates/gym/ui";
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// Sets up all that the checks need, runs them against the page that is built into `fight`, and names those that fail.
pub(crate) fn test(fight: &Path) -> Result<Vec<String>, String> {
    on_path(&[NPM]).ok_or("the Gym's tests need Node.js 20.19 or later, with `npm` on PATH")?;
    let chromium = chromium()?;
    let passes = |arguments: &[&str]| {
        eprintln!("$ npm {} (in {PAGE})", arguments.join(" "));
        let mut npm = Command::new(NPM);
        npm.args(arguments).current_dir(crate::root().join(PAGE)).env("FIGHT", fight).env("CHROMIUM", &chromium);
        npm.status().is_ok_and(|status| status.success())
    };
    if !passes(&["ci"]) {
        return Err(format!("`npm ci` failed in {PAGE}"));
    }
    let failed = ["check", "test"].into_iter().filter(|script| !passes(&["run", script]));
    Ok(failed.map(|script| format!("npm run {script} (in {PAGE})")).collect())
}
