//! The checks of the Gym's page: its lint, its types, its build and its tests in a browser.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

const PAGE: &str = "crates/gym/ui";
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
const BROWSERS: [&str; 4] = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

/// Sets up all that the checks need, runs them against the page that is built into `fight`, and names those that fail.
pub(crate) fn test(fight: &Path) -> Result<Vec<String>, String> {
    on_path(&[NPM]).ok_or("the Gym's tests need Node.js 20.19 or later, with `npm` on PATH")?;
    let chromium = chromium()?;
    let passes = |arguments: &[&str]| {
        eprintln!("$ npm {} (in {PAGE})", arguments.join(" "));
        let mut npm = Command::new(NPM);
        succeeds(
            npm.args(arguments).current_dir(crate::root().join(PAGE)).env("FIGHT", fight).env("CHROMIUM", &chromium),
        )
    };
    if !passes(&["ci"]) {
        return Err(format!("`npm ci` failed in {PAGE}"));
    }
    let failed = ["check", "test"].into_iter().filter(|script| !passes(&["run", script]));
    Ok(failed.map(|script| format!("npm run {script} (in {PAGE})")).collect())
}

fn chromium() -> Result<PathBuf, String> {
    if let Some(named) = env::var_os("CHROMIUM") {
        let found = Path::new(&named).canonicalize();
        return found.map_err(|error| format!("CHROMIUM names {}, which cannot be used: {error}", named.display()));
    }
    let found = on_path(&BROWSERS).or_else(|| install_chromium().then(|| on_path(&BROWSERS))?);
    found.ok_or_else(|| "the Gym's tests need Chromium: put it on PATH, or set CHROMIUM to its program".into())
}

/// Works only for a user who may install Debian's packages, and asks no other for a password.
fn install_chromium() -> bool {
    let steps: [&[&str]; 2] = [&["update"], &["install", "--yes", "--no-install-recommends", "chromium"]];
    on_path(&["apt-get"]).is_some()
        && steps.into_iter().all(|arguments| {
            eprintln!("$ apt-get {}", arguments.join(" "));
            succeeds(Command::new("apt-get").args(arguments).env("DEBIAN_FRONTEND", "noninteractive"))
        })
}

fn on_path(names: &[&str]) -> Option<PathBuf> {
    let folders: Vec<_> = env::split_paths(&env::var_os("PATH")?).collect();
    names.iter().flat_map(|name| folders.iter().map(move |folder| folder.join(name))).find(|path| path.is_file())
}

fn succeeds(command: &mut Command) -> bool {
    command.status().is_ok_and(|status| status.success())
}
