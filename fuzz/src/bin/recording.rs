//! Any CBOR as a recording with a right checksum: opened, sought in, asked why, and played on another version.

#![no_main]

use fighttree_fuzz::{GAME, mutate_cbor, sow, trials};

libfuzzer_sys::fuzz_target!(init: sow(|| trials::recordings(&GAME)), |cbor: &[u8]| {
    trials::try_recording(&GAME, cbor);
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate_cbor(data, size, most, seed)
});
