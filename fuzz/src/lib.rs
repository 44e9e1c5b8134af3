//! What the fuzz targets share. Each file of `bin/` is a target: run one with `cargo xtask fuzz TARGET SECONDS`.

#[path = "../../crates/history/tests/damage/mutation.rs"]
mod mutation;
#[path = "../../crates/history/tests/damage/trials.rs"]
pub mod trials;

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::{env, fs};

use fighttree_project::Project;
use fighttree_runtime::Stream;

/// A small game with a little of everything that a save can hold.
pub static GAME: LazyLock<Arc<Project>> = LazyLock::new(|| trials::open(&in_repository("fixtures/format-1/yard")));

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

/// A mutator for inputs that are CBOR. Mostly it changes whole values, so that what it gives can still be read.
pub fn mutate_cbor(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut dice = Stream::new(seed.into());
    if !seed.is_multiple_of(8)
        && let Ok(mut document) = ciborium::from_reader(&data[..size])
    {
        mutation::mutate(&mut document, &mut dice);
        let mut changed = Vec::new();
        if ciborium::into_writer(&document, &mut changed).is_ok() && changed.len() <= max_size {
            data[..changed.len()].copy_from_slice(&changed);
            return changed.len();
        }
    }
    libfuzzer_sys::fuzzer_mutate(data, size, max_size)
}
