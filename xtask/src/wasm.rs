//! The WebAssembly modules: the player of exported games, which is committed, and that of the JavaScript package.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::sources::Crates;
use crate::{licences, tools};

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";
/// For a computer whose own Rust cannot build for that.
const TOOLCHAIN: [&str; 2] = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];
/// Bytes, as a native program's main thread has.
const STACK: usize = 8 << 20;

pub(crate) const PLAYER: &str = "fighttree-player";
/// Where the Gym's crate takes the player from.
const PLAYER_FOLDER: &str = "crates/gym/player";
/// Holds the [fingerprint](Crates::fingerprint) of what the player was built from.
const STAMP: &str = "sources.hash";

/// Builds the player, and puts it where it is committed.
pub(crate) fn player() -> Result<(), Box<dyn Error>> {
    let (folder, fingerprint) = (crate::root().join(PLAYER_FOLDER), Crates::of(&[PLAYER], TARGET)?.fingerprint()?);
    build(PLAYER, &folder.join("player.wasm"))?;
    Ok(fs::write(folder.join(STAMP), fingerprint)?)
}

/// Builds the module of the JavaScript package.
pub(crate) fn js() -> Result<(), Box<dyn Error>> {
    build("fighttree-js", &crate::root().join("bindings/js/dist/fighttree.wasm"))
}

/// Builds a crate of the workspace to a module, with the licences of its libraries beside it.
fn build(package: &str, module: &Path) -> Result<(), Box<dyn Error>> {
    let (crates, root) = (Crates::of(&[package], TARGET)?, crate::root().canonicalize()?);
    let libraries = crates.libraries()?;
    // A module holds the paths of its sources, for the messages of panics.
    let mut places = vec![(root.as_path(), ".")];
    places.extend(libraries.iter().filter_map(|library| Some((library.folder.parent()?, "crates.io"))));
    places.dedup();
    let remaps: Vec<_> =
        places.iter().map(|(from, to)| format!("--remap-path-prefix={}={to}", from.display())).collect();

    let builds = root.join("target/wasm-build");
    tools::run(
        cargo()?
            .args(["rustc", "--locked", "--package", package, "--crate-type", "cdylib", "--profile", "wasm"])
            .args(["--target", TARGET, "--target-dir"])
            .arg(&builds)
            .args(["--", &format!("-Clink-arg=-zstack-size={STACK}")])
            .env("CARGO_ENCODED_RUSTFLAGS", remaps.join("\x1f"))
            .current_dir(&root),
    )?;
    let bytes = fs::read(builds.join(TARGET).join("wasm").join(package.replace('-', "_") + ".wasm"))?;
    fs::create_dir_all(module.parent().unwrap_or(module))?;
    fs::write(module, &bytes)?;
    fs::write(module.with_file_name("licences.txt"), licences::text("the WebAssembly module", &libraries)?)?;
    eprintln!("{package}: {:.2} MB", bytes.len() as f64 / 1e6);
    Ok(())
}

/// This computer's own, if it has the target, as after `rustup target add`.
fn cargo() -> Result<Command, Box<dyn Error>> {
    let libraries = Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]).output()?;
    if PathBuf::from(String::from_utf8_lossy(&libraries.stdout).trim()).is_dir() {
        return Ok(Command::new(crate::cargo()));
    }
    let programs = tools::conda("rust-wasm", &TOOLCHAIN)
        .map_err(|error| format!("{error}\n(with rustup, `rustup target add {TARGET}` will do instead)"))?
        .join("bin");
    let mut cargo = Command::new(programs.join("cargo"));
    cargo.env("RUSTC", programs.join(format!("rustc{}", env::consts::EXE_SUFFIX)));
    Ok(cargo)
}

#[test]
fn the_player_is_as_new_as_its_sources() {
    let stamp = fs::read_to_string(crate::root().join(PLAYER_FOLDER).join(STAMP)).unwrap();
    let fingerprint = Crates::of(&[PLAYER], TARGET).unwrap().fingerprint().unwrap();
    assert_eq!(
        stamp, fingerprint,
        "the player is older than its sources: run `cargo xtask wasm`, and commit {PLAYER_FOLDER}"
    );
}

#[test]
fn the_player_names_no_folder_of_the_computer_that_built_it() {
    let module = fs::read(crate::root().join(PLAYER_FOLDER).join("player.wasm")).unwrap();
    let text = String::from_utf8_lossy(&module);
    assert!(text.contains("crates.io/") && text.contains("crates/runtime/src/"));
    assert!(!text.contains("registry/src/") && !text.contains("/crates/runtime/src/"));
}
