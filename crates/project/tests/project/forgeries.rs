//! Compiled programs that have been changed at random. `FORGERIES=N` tries that many of each, in place of a few.

use std::panic::catch_unwind;
use std::path::Path;

use fighttree_runtime::Stream;

use crate::forger::{Forger, originals, play};

#[test]
fn a_forged_program_is_refused_or_plays_without_a_panic() {
    let each = std::env::var("FORGERIES").map_or(40, |count| count.parse().unwrap());
    let (mut refused, mut played, mut panicked) = (0, 0, Vec::new());
    for (original, program) in originals(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).iter().enumerate() {
        let forger = Forger::new(program);
        for seed in 0..each {
            let forged = forger.forge(&mut Stream::new((original as u64) << 32 | seed));
            let Some(forged) = forged.filter(|forged| forged != program) else { continue };
            match catch_unwind(|| forged.verify().map(|()| play(forged, 12))) {
                Ok(Ok(())) => played += 1,
                Ok(Err(_)) => refused += 1,
                Err(_) => panicked.push((original, seed)),
            }
        }
    }
    assert_eq!(panicked, []);
    println!("{refused} were refused, and {played} played");
    assert!(refused > 1000 && played > 1000);
}
