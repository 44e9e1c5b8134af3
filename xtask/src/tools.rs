//! Finds the programs that tests need, installs those that are missing, and runs them.
//!
//! Each error says what a person is to install instead.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const BROWSERS: [&str; 4] = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

/// The first of these programs that is on PATH.
pub(crate) fn on_path(names: &[&str]) -> Option<PathBuf> {
    let folders: Vec<_> = env::split_paths(&env::var_os("PATH")?).collect();
    names.iter().flat_map(|name| folders.iter().map(move |folder| folder.join(name))).find(|path| path.is_file())
}

/// Shows a command, and runs it to its end.
pub(crate) fn run(command: &mut Command) -> Result<(), String> {
    let words =
        [Path::new(command.get_program()).file_stem().unwrap_or_default()].into_iter().chain(command.get_args());
    let typed = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    eprintln!("$ {typed}");
    let status = command.status().map_err(|error| format!("`{typed}` cannot be started: {error}"))?;
    if status.success() { Ok(()) } else { Err(format!("`{typed}` failed")) }
}

/// A folder for a tool or for scratch files, which git ignores: in `FIGHTTREE_TOOLS`, or else in `.tools/`.
pub(crate) fn folder(name: &str) -> Result<PathBuf, String> {
    let folder = env::var_os("FIGHTTREE_TOOLS").map_or_else(|| crate::root().join(".tools"), PathBuf::from).join(name);
    let made = fs::create_dir_all(&folder).and_then(|()| folder.canonicalize());
    made.map_err(|error| format!("{} cannot be made: {error}", folder.display()))
}

/// A prefix that has these packages of conda-forge, whose programs are in its `bin/`. They are installed once.
pub(crate) fn conda(name: &str, packages: &[&str]) -> Result<PathBuf, String> {
    let (folder, wanted) = (folder(name)?, packages.join(" "));
    let (prefix, receipt) = (folder.join("prefix"), folder.join("installed"));
    if fs::read_to_string(&receipt).is_ok_and(|installed| installed == wanted) {
        return Ok(prefix);
    }
    let micromamba = on_path(&["micromamba", "micromamba.exe"]);
    let micromamba = micromamba.ok_or_else(|| format!("install {wanted}, or micromamba for this to install it"))?;
    let mut create = Command::new(micromamba);
    create.args(["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge", "--prefix"]);
    run(create.arg(&prefix).args(packages))?;
    fs::write(&receipt, wanted).map_err(|error| format!("{} cannot be written: {error}", receipt.display()))?;
    Ok(prefix)
}

/// Installs Debian's packages. It works only for a user who may, and asks no other for a password.
pub(crate) fn apt(packages: &[&str]) -> Result<(), String> {
    let advice = |cause| format!("install {}: {cause}", packages.join(" and "));
    let program = on_path(&["apt-get"]).ok_or_else(|| advice("there is no apt-get to do it".into()))?;
    let apt_get =
        |arguments: &[&str]| run(Command::new(&program).args(arguments).env("DEBIAN_FRONTEND", "noninteractive"));
    apt_get(&["update"]).map_err(advice)?;
    apt_get(&[&["install", "--yes", "--no-install-recommends"], packages].concat()).map_err(advice)
}

/// The browser that `CHROMIUM` names, or one on PATH, or Debian's.
pub(crate) fn chromium() -> Result<PathBuf, String> {
    if let Some(named) = env::var_os("CHROMIUM") {
        let found = Path::new(&named).canonicalize();
        return found.map_err(|error| format!("CHROMIUM names {}, which cannot be used: {error}", named.display()));
    }
    let found = on_path(&BROWSERS).or_else(|| apt(&["chromium"]).ok().and_then(|()| on_path(&BROWSERS)));
    found.ok_or_else(|| "the tests need Chromium: put it on PATH, or set CHROMIUM to its program".into())
}
