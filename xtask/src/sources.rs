//! What a program is built from.

use std::collections::BTreeSet;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use serde_json::Value;
use xxhash_rust::xxh3::Xxh3;

/// The crates whose code is in a program, in order of name.
pub(crate) struct Crates {
    crates: BTreeSet<Crate>,
    target: &'static str,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Crate {
    /// As in `glam v0.33.1`.
    release: String,
    features: String,
    /// Only those of the workspace have one.
    folder: Option<PathBuf>,
}

/// A crate by other people.
pub(crate) struct Library {
    pub(crate) release: String,
    /// An SPDX expression.
    pub(crate) licence: String,
    pub(crate) folder: PathBuf,
}

impl Crates {
    pub(crate) fn of(packages: &[&str], target: &'static str) -> Result<Self, Box<dyn Error>> {
        let shape = ["--edges", "normal,no-proc-macro", "--prefix", "none", "--no-dedupe", "--format", "{f} {p}"];
        let packages: Vec<_> = packages.iter().flat_map(|package| ["--package", package]).collect();
        let tree = cargo(&[&["tree", "--target", target], &packages[..], &shape].concat())?;
        let crates = tree.lines().filter_map(|line| {
            let (features, package) = line.split_once(' ')?;
            let own = package.strip_suffix(')').and_then(|package| package.split_once(" ("));
            let (release, folder) = own.map_or((package, None), |(release, folder)| (release, Some(folder.into())));
            Some(Crate { release: release.into(), features: features.into(), folder })
        });
        Ok(Self { crates: crates.collect(), target })
    }

    /// A hash of the profile, of each crate's version and features, and of the files in `src/` of the workspace's own.
    /// It is the same in any checkout.
    pub(crate) fn fingerprint(&self) -> io::Result<String> {
        let manifest = fs::read_to_string(crate::root().join("Cargo.toml"))?;
        let profile = manifest.lines().skip_while(|&line| line != "[profile.wasm]").take_while(|line| !line.is_empty());
        let mut hash = Xxh3::new();
        profile.for_each(|line| hash.update(line.as_bytes()));
        for Crate { release, features, folder } in &self.crates {
            hash.update(format!("\0{release} {features}").as_bytes());
            folder.iter().try_for_each(|folder| add(&mut hash, &folder.join("src")))?;
        }
        Ok(format!("{:016x}\n", hash.digest()))
    }

    pub(crate) fn libraries(&self) -> Result<Vec<Library>, Box<dyn Error>> {
        let metadata = cargo(&["metadata", "--format-version", "1", "--filter-platform", self.target])?;
        let metadata: Value = serde_json::from_str(&metadata)?;
        let libraries = metadata["packages"].as_array().into_iter().flatten().filter_map(|package| {
            let release = format!("{} v{}", package["name"].as_str()?, package["version"].as_str()?);
            self.crates.iter().find(|used| used.release == release && used.folder.is_none())?;
            let folder = Path::new(package["manifest_path"].as_str()?).parent()?.into();
            Some(Library { release, licence: package["license"].as_str().unwrap_or_default().into(), folder })
        });
        Ok(libraries.collect())
    }
}

/// Adds the name and the bytes of a file, or of all in a folder that is not hidden.
fn add(hash: &mut Xxh3, path: &Path) -> io::Result<()> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if name.starts_with('.') {
        return Ok(());
    }
    hash.update(format!("\0{name}\0").as_bytes());
    if !path.is_dir() {
        return fs::read(path).map(|bytes| hash.update(&bytes));
    }
    let entries = path.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<BTreeSet<_>>>()?;
    entries.iter().try_for_each(|entry| add(hash, entry))
}

/// What a command of Cargo's prints, when it is run in the workspace.
pub(crate) fn cargo(arguments: &[&str]) -> Result<String, Box<dyn Error>> {
    let mut cargo = Command::new(crate::cargo());
    let output = cargo.args(arguments).args(["--locked", "--color", "never"]).current_dir(crate::root()).output()?;
    if !output.status.success() {
        return Err(format!("`cargo {}` failed: {}", arguments[0], String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

#[test]
fn a_fingerprint_changes_with_a_source_a_version_or_a_feature_and_not_with_the_folder() {
    let fingerprint = |text: &str, release: &str, features: &str| {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir_all(folder.path().join("src/deep")).unwrap();
        fs::write(folder.path().join("src/deep/a.rs"), text).unwrap();
        let own = Crate { release: "own v1".into(), features: String::new(), folder: Some(folder.path().into()) };
        let library = Crate { release: release.into(), features: features.into(), folder: None };
        Crates { crates: [own, library].into(), target: crate::wasm::TARGET }.fingerprint().unwrap()
    };
    let first = fingerprint("a", "glam v1", "std");
    assert_eq!(first, fingerprint("a", "glam v1", "std"));
    assert_ne!(first, fingerprint("b", "glam v1", "std"));
    assert_ne!(first, fingerprint("a", "glam v2", "std"));
    assert_ne!(first, fingerprint("a", "glam v1", "libm"));
}

#[test]
fn the_player_is_built_from_the_runtime_and_the_physics_but_not_from_lua() {
    let Crates { crates, .. } = Crates::of(&[crate::wasm::PLAYER], crate::wasm::TARGET).unwrap();
    let find = |name: &str| crates.iter().find(|used| used.release.starts_with(&format!("{name} v")));
    assert!(find("fighttree-runtime").unwrap().folder.as_ref().unwrap().join("src/lib.rs").is_file());
    assert!(find("rapier3d-f64").unwrap().folder.is_none());
    assert!(find("fighttree-lua").is_none());
}
