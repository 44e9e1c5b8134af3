//! Any CBOR as a save with a right checksum: loaded, played on and reloaded.

#![no_main]

use fighttree_fuzz::{GAME, mutate_cbor, sow, trials};

libfuzzer_sys::fuzz_target!(init: sow(|| trials::saves(&GAME, &Vec::from_iter((0..60).step_by(3)))), |cbor: &[u8]| {
    trials::try_save(&GAME, cbor);
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate_cbor(data, size, most, seed)
});
