//! Saves and recordings whose checksum is right and whose contents are not: none makes a panic or a hang.

mod mutation;
#[allow(unreachable_pub, reason = "the fuzz targets call it from other crates")]
mod trials;

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::Arc;

use ciborium::Value;
use fighttree_project::Project;
use fighttree_runtime::Stream;

fn game() -> Arc<Project> {
    trials::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/format-1/yard"))
}

/// Tries so many changed copies of the samples, times `EFFORT` for a longer search.
fn survive(samples: &[Vec<u8>], rounds: u64, is_let_in: impl Fn(&[u8]) -> bool) {
    assert!(samples.iter().all(|sample| is_let_in(sample)), "a sound file was refused");
    let samples: Vec<Value> = samples.iter().map(|sample| ciborium::from_reader(sample.as_slice()).unwrap()).collect();
    let rounds = rounds * std::env::var("EFFORT").map_or(1, |effort| effort.parse().unwrap());
    let (mut let_in, mut panics) = (0, BTreeMap::new());
    for seed in 0..rounds {
        let (mut document, mut cbor) = (samples[seed as usize % samples.len()].clone(), Vec::new());
        let change = mutation::mutate(&mut document, &mut Stream::new(seed));
        ciborium::into_writer(&document, &mut cbor).unwrap();
        // Of a test that hangs, `--nocapture` shows why.
        println!("{seed}: {change}");
        match catch_unwind(AssertUnwindSafe(|| is_let_in(&cbor))) {
            Ok(was_let_in) => let_in += u64::from(was_let_in),
            Err(_) => drop(panics.insert(seed, change)),
        }
    }
    assert!(panics.is_empty(), "these made a panic: {panics:#?}");
    assert!(
        (rounds / 10..rounds * 9 / 10).contains(&let_in),
        "{let_in} of {rounds} were let in, which tests too little"
    );
}

#[test]
fn a_changed_save_is_refused_or_plays() {
    let game = game();
    survive(&trials::saves(&game, &[1, 7, 15, 23, 32, 47]), 600, |cbor| trials::try_save(&game, cbor));
}

#[test]
fn a_changed_recording_is_refused_or_plays() {
    let game = game();
    survive(&trials::recordings(&game), 80, |cbor| trials::try_recording(&game, cbor));
}
