//! `cargo xtask bench`: builds the workloads of `benches/` in release, and runs each beside its peers.
//!
//! A workload is a program that prints its own figures, and fails if its contenders did not compute the same thing.

use std::error::Error;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// The workload that has peers.
const TREES: &str = "trees";
const NEED_MAPS: [&str; 2] = ["crowd", "paths"];
/// The names of the sentry's peers, and their programs in `benches/peers/`. Each program has a feature of its name.
const PEERS: [(&str, &str); 3] = [("LuaJIT", "luajit"), ("Lua 5.4", "lua54"), ("bonsai-bt", "bonsai")];
const ABOUT_MAPS: &str = "`--maps DIR` must name a folder with Berlin_0_256.map, den520d.map and brc202d.map and their \
                          .scen files, from Nathan Sturtevant's Moving AI benchmarks";

/// What the command line asks for.
#[derive(Debug, PartialEq)]
struct Plan {
    workloads: Vec<String>,
    /// For want of the maps.
    left_out: Vec<String>,
    maps: Option<PathBuf>,
}

impl Plan {
    fn new(mut arguments: &[&str], known: &[String]) -> Result<Self, String> {
        let (mut named, mut maps) = (Vec::new(), None);
        while let [first, rest @ ..] = arguments {
            arguments = rest;
            match (*first, rest) {
                ("--maps", [folder, rest @ ..]) => (maps, arguments) = (Some(PathBuf::from(folder)), rest),
                ("--maps", []) => return Err(ABOUT_MAPS.into()),
                (name, _) if known.iter().any(|known| known == name) => named.push(name.to_owned()),
                (name, _) => return Err(format!("there is no workload `{name}`, only {}", known.join(", "))),
            }
        }
        let can_run = |name: &String| maps.is_some() || !NEED_MAPS.contains(&name.as_str());
        if let Some(name) = named.iter().find(|name| !can_run(name)) {
            return Err(format!("`{name}` needs the public maps: {ABOUT_MAPS}"));
        }
        let (workloads, left_out) = if named.is_empty() { known } else { &named }.iter().cloned().partition(can_run);
        Ok(Self { workloads, left_out, maps })
    }
}

/// Goes on after a workload that fails, so that one run shows all that is wrong.
pub(crate) fn bench(arguments: &[&str]) -> Result<(), Box<dyn Error>> {
    let Plan { workloads, left_out, maps } = Plan::new(arguments, &known_workloads()?)?;
    if let Some(folder) = maps.as_ref().filter(|folder| !folder.is_dir()) {
        return Err(format!("{} is no folder: {ABOUT_MAPS}", folder.display()).into());
    }
    let target = crate::target()?;

    // All is built before anything is timed. With the whole workspace's features, that shares a build with `fight`.
    build("benches", &target, workloads.iter().flat_map(|name| ["--bin", name]).chain(["--workspace"]))?;
    let mut commands = Vec::new();
    for name in &workloads {
        let mut command = Command::new(program(&target, name));
        if name == TREES {
            command.args(build_peers(&target.join("peers"))?);
        }
        if let Some(folder) = maps.as_ref().filter(|_| NEED_MAPS.contains(&name.as_str())) {
            command.arg("--maps").arg(folder);
        }
        commands.push((name.as_str(), command));
    }

    let mut failed = Vec::new();
    for (name, mut command) in commands {
        println!("\n== {name} ==");
        if !command.status().map_err(|error| format!("`{name}` cannot be started: {error}"))?.success() {
            failed.push(name);
        }
    }
    if !left_out.is_empty() {
        println!("\nNot run: {}. For these, {ABOUT_MAPS}.", left_out.join(", "));
    }
    if failed.is_empty() { Ok(()) } else { Err(format!("these failed: {}", failed.join(", ")).into()) }
}

fn known_workloads() -> Result<Vec<String>, Box<dyn Error>> {
    let folder = fs::read_dir(crate::root().join("benches/src/bin"));
    let mut names = Vec::new();
    for entry in folder.map_err(|error| format!("benches/src/bin/ cannot be read: {error}"))? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "rs") || path.join("main.rs").is_file() {
            names.push(path.file_stem().unwrap_or_default().display().to_string());
        }
    }
    names.sort();
    Ok(names)
}

/// Gives the arguments that name them to the trees' workload.
fn build_peers(target: &Path) -> Result<Vec<OsString>, Box<dyn Error>> {
    let mut arguments = Vec::new();
    for (name, peer) in PEERS {
        build("benches/peers", target, ["--features", peer, "--bin", peer])?;
        let mut argument = OsString::from(format!("{name}="));
        argument.push(program(target, peer));
        arguments.extend(["--peer".into(), argument]);
    }
    Ok(arguments)
}

fn build<'a>(package: &str, target: &Path, choice: impl IntoIterator<Item = &'a str>) -> Result<(), Box<dyn Error>> {
    let status = Command::new(crate::cargo())
        .args(["build", "--release", "--locked", "--target-dir"])
        .arg(target)
        .args(choice)
        .current_dir(crate::root().join(package))
        .status()?;
    if status.success() { Ok(()) } else { Err(format!("{package}/ does not build").into()) }
}

fn program(target: &Path, name: &str) -> PathBuf {
    target.join("release").join(format!("{name}{}", env::consts::EXE_SUFFIX))
}

#[cfg(test)]
mod tests {
    use super::{NEED_MAPS, Plan, known_workloads};

    fn plan(arguments: &[&str]) -> Result<Plan, String> {
        Plan::new(arguments, &known_workloads().unwrap())
    }

    #[test]
    fn without_the_maps_those_that_need_them_are_listed_or_refused() {
        assert_eq!(plan(&[]).unwrap().left_out, NEED_MAPS);
        assert!(plan(&["trees", "paths"]).unwrap_err().starts_with("`paths` needs the public maps"));
    }

    #[test]
    fn with_the_maps_all_or_those_named_are_run() {
        assert_eq!(plan(&["--maps", "here"]).unwrap().workloads, known_workloads().unwrap());
        let workloads = vec!["paths".into(), "trees".into()];
        let expected = Plan { workloads, left_out: Vec::new(), maps: Some("here".into()) };
        assert_eq!(plan(&["paths", "--maps", "here", "trees"]), Ok(expected));
    }

    #[test]
    fn a_mistake_is_explained() {
        assert!(plan(&["croud"]).unwrap_err().starts_with("there is no workload `croud`, only crowd, large"));
        assert!(plan(&["--maps"]).unwrap_err().starts_with("`--maps DIR` must name a folder"));
    }
}
