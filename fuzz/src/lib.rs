//! What the fuzz targets share. Each file of `bin/` is a target: run one with `cargo xtask fuzz TARGET SECONDS`.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// Puts a target's first inputs into the corpus that `cargo xtask fuzz` names. Without one, makes none.
pub fn sow<Seeds: IntoIterator<Item: AsRef<[u8]>>>(seeds: impl FnOnce() -> Seeds) {
    let Some(corpus) = env::var_os("FUZZ_CORPUS") else { return };
    for (number, seed) in seeds().into_iter().enumerate() {
        fs::write(Path::new(&corpus).join(format!("seed-{number}")), seed).expect("the corpus can be written");
    }
}

/// A file or folder of the repository.
pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// What each file with this extension holds, among the conformance cases, the examples and the crates' tests.
pub fn samples(extension: &str) -> Vec<Vec<u8>> {
    let (mut waiting, mut found) = (["conformance", "examples", "crates"].map(in_repository).to_vec(), Vec::new());
    while let Some(path) = waiting.pop() {
        if let Ok(entries) = path.read_dir() {
            waiting.extend(entries.flatten().map(|entry| entry.path()));
        } else if path.extension().is_some_and(|its| its == extension) {
            found.push(path);
        }
    }
    assert!(!found.is_empty(), "there is no .{extension} file");
    found.sort();
    found.into_iter().map(|path| fs::read(path).expect("a sample can be read")).collect()
}
