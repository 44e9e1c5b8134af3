//! The workspace's chores: `cargo xtask test`, `bindings`, `bench` and `fuzz`.

mod bench;
mod bindings;
#[cfg(test)]
mod crate_graph;
mod fuzz;
mod gym;
mod tools;
mod wasm;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

const USAGE: &str = "usage: cargo xtask test
       cargo xtask bindings [NAME…]
       cargo xtask bench [WORKLOAD…] [--maps DIR]
       cargo xtask fuzz TARGET SECONDS [LIBFUZZER'S OPTIONS]
       cargo xtask wasm

test  Runs the workspace's tests. Then, for each game in examples/, checks its layout and its warnings and runs its tests.
      Then checks the Gym's page and tests it in Chromium. That needs Node.js; Chromium is installed if it can be.
bindings
      Tests the bindings that `test` leaves out, all or those named, each in the real thing. A tool that is missing is
      installed into .tools/ (or FIGHTTREE_TOOLS) by micromamba or apt, if that can be done.
bench Builds the workloads of benches/ in release, all or those named, and runs each beside its peers. DIR holds the
      Moving AI maps that `crowd` and `paths` need. The peers need a C compiler and `make`.
fuzz  Runs one of the targets in fuzz/src/bin/. It needs a C++ compiler.
wasm  Builds the player of exported games, which is committed. A Rust that can do that is installed if it must be.";

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let done = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [compiler, ref rest @ ..] if env::var_os(fuzz::AS_COMPILER).is_some() => fuzz::compile(compiler, rest),
        ["test"] => test(),
        ["bindings", ref names @ ..] => bindings::test(names),
        ["bench", ref arguments @ ..] => bench::bench(arguments),
        ["fuzz", target, seconds, ref options @ ..] => fuzz::fuzz(target, seconds, options),
        ["wasm"] => wasm::player(),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Goes on after a step that fails, so that one run shows all that is wrong.
fn test() -> Result<(), Box<dyn Error>> {
    let cargo = cargo();
    if !succeeds(&cargo, &["test", "--workspace", "--locked", "--no-run"])? {
        return Err("the workspace does not build".into());
    }
    // The command line's tests have had it built, in the profile of this program and so beside it.
    let fight = env::current_exe()?.with_file_name(format!("fight{}", env::consts::EXE_SUFFIX));
    let games = examples()?;
    let mut steps = vec![(&cargo, vec!["test", "--workspace", "--locked", "--no-fail-fast"])];
    for game in &games {
        let commands = [vec!["fmt", "--check", game], vec!["check", "--deny-warnings", game], vec!["test", game]];
        steps.extend(commands.map(|arguments| (&fight, arguments)));
    }
    let mut failed = Vec::new();
    for (program, arguments) in steps {
        if !succeeds(program, &arguments)? {
            failed.push(as_typed(program, &arguments));
        }
    }
    failed.extend(gym::test(&fight).unwrap_or_else(|error| vec![error]));
    if failed.is_empty() { Ok(()) } else { Err(format!("these failed:\n  {}", failed.join("\n  ")).into()) }
}

fn examples() -> Result<Vec<String>, Box<dyn Error>> {
    let mut games = Vec::new();
    for entry in fs::read_dir(root().join("examples")).map_err(|error| format!("examples/ cannot be read: {error}"))? {
        let entry = entry?;
        if entry.path().is_dir() {
            games.push(format!("examples/{}", entry.file_name().display()));
        }
    }
    games.sort();
    if games.is_empty() { Err("examples/ holds no game".into()) } else { Ok(games) }
}

fn succeeds(program: &Path, arguments: &[&str]) -> Result<bool, String> {
    eprintln!("$ {}", as_typed(program, arguments));
    let status = Command::new(program).args(arguments).current_dir(root()).status();
    Ok(status.map_err(|error| format!("{} cannot be started: {error}", program.display()))?.success())
}

fn as_typed(program: &Path, arguments: &[&str]) -> String {
    format!("{} {}", program.file_stem().unwrap_or_default().display(), arguments.join(" "))
}

fn cargo() -> PathBuf {
    env::var_os("CARGO").unwrap_or_else(|| "cargo".into()).into()
}

/// Cargo's word at run time comes first, since checkouts may share a target folder.
fn root() -> PathBuf {
    PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into())).join("..")
}
