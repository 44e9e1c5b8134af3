//! The workspace's chores, which `cargo xtask` lists.

mod bench;
mod bindings;
#[cfg(test)]
mod crate_graph;
mod dist;
mod fuzz;
mod licences;
mod npm;
mod sources;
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
       cargo xtask wasm [js]
       cargo xtask book | vsix | dist

test  Runs the workspace's tests. Then, for each game in examples/, checks its layout and its warnings and runs its tests.
      Then checks the Gym's page and tests it in Chromium. That needs Node.js; Chromium and valgrind are installed
      if they can be.
bindings
      Tests the bindings and editors that `test` leaves out, all or those named, each in the real thing. A tool that is missing is
      installed into .tools/ (or FIGHTTREE_TOOLS) by micromamba or apt, if that can be done.
bench Builds the workloads of benches/ in release, all or those named, and runs each beside its peers. DIR holds the
      Moving AI maps that `crowd` and `paths` need. The peers need a C compiler and `make`.
fuzz  Runs one of the targets in fuzz/src/bin/. It needs a C++ compiler.
wasm  Builds the player of exported games, which is committed, or the JavaScript package's module. A Rust that can do
      that is installed if it must be.
book  Builds the manual with mdBook.
vsix  Packages the VS Code extension.
dist  Makes an archive of those two, `fight`, the C library, the examples and the licences.";

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let done = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [compiler, ref rest @ ..] if env::var_os(fuzz::AS_COMPILER).is_some() => fuzz::compile(compiler, rest),
        ["test"] => test(),
        ["bindings", ref names @ ..] => bindings::test(names),
        ["bench", ref arguments @ ..] => bench::bench(arguments),
        ["fuzz", target, seconds, ref options @ ..] => fuzz::fuzz(target, seconds, options),
        ["wasm"] => wasm::player(),
        ["wasm", "js"] => wasm::js(),
        ["book"] => make(|target| dist::book(&target.join("book"))),
        ["vsix"] => make(|target| dist::vsix(&dist::extension()?, target)),
        ["dist"] => make(dist::archive),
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
    if cfg!(target_os = "linux") && tools::on_path(&["valgrind"]).is_none() {
        tools::apt(&["valgrind"])?;
    }
    let run =
        |program: &Path, arguments: &[&str]| tools::run(Command::new(program).args(arguments).current_dir(root()));
    run(&cargo(), &["test", "--workspace", "--locked", "--no-run"])?;
    let mut results = vec![run(&cargo(), &["test", "--workspace", "--locked", "--no-fail-fast"])];
    let fight = fight()?;
    for game in &examples()? {
        let commands: [&[&str]; 3] = [&["fmt", "--check", game], &["check", "--deny-warnings", game], &["test", game]];
        results.extend(commands.map(|arguments| run(&fight, arguments)));
    }
    results.push(npm::Package::install("crates/gym/ui").and_then(|page| page.check_and_test()));
    let failed: Vec<_> = results.into_iter().filter_map(Result::err).collect();
    if failed.is_empty() { Ok(()) } else { Err(failed.join("\n       ").into()) }
}

/// Has something made in the target folder, and says where it is.
fn make<E: Into<Box<dyn Error>>>(thing: impl FnOnce(&Path) -> Result<PathBuf, E>) -> Result<(), Box<dyn Error>> {
    println!("{}", thing(&target()?).map_err(Into::into)?.display());
    Ok(())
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

/// This program is in the `debug` folder of the target folder.
fn target() -> Result<PathBuf, String> {
    let program = env::current_exe().map_err(|error| error.to_string())?;
    Ok(program.ancestors().nth(2).ok_or("the target folder cannot be found")?.into())
}

/// The command, as its tests have it built.
fn fight() -> Result<PathBuf, String> {
    Ok(target()?.join(format!("debug/fight{}", env::consts::EXE_SUFFIX)))
}

/// Builds one of the workspace's tests, and the programs and libraries that it uses. After `cargo xtask test`, this has
/// nothing to do.
fn build_test(name: &str) -> Result<(), String> {
    tools::run(
        Command::new(cargo()).args(["test", "--workspace", "--locked", "--no-run", "--test", name]).current_dir(root()),
    )
}

fn cargo() -> PathBuf {
    env::var_os("CARGO").unwrap_or_else(|| "cargo".into()).into()
}

/// Cargo's word at run time comes first, since checkouts may share a target folder.
fn root() -> PathBuf {
    PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into())).join("..")
}
