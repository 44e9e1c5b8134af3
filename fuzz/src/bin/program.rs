//! Any bytes as a compiled program: loaded, and played for a few ticks if the verifier lets them through.
//!
//! An input is the program in `postcard`, where nearly every byte is a value and none is a field's name. It is given a
//! right checksum here. One that is no program is tried as the CBOR of a file instead.

#![no_main]

#[path = "../../../crates/project/tests/project/forger.rs"]
mod forger;

use fighttree_archive::Format;
use fighttree_fuzz::{in_repository, sow};
use fighttree_program::Program;
use fighttree_runtime::Stream;

use crate::forger::{Forger, originals, play};

const TICKS: u32 = 12;

libfuzzer_sys::fuzz_target!(init: sow(seeds), |bytes: &[u8]| {
    let loaded = match postcard::from_bytes::<Program>(bytes) {
        // Packing takes longer than all the rest, so only some take the whole way through a file.
        Ok(program) if bytes.len().is_multiple_of(16) => {
            Format::PROGRAM.seal(&program).and_then(|file| Program::from_bytes(&file)).ok()
        }
        Ok(program) => program.verify().is_ok().then_some(program),
        Err(_) => Program::from_bytes(&Format::PROGRAM.wrap(bytes)).ok(),
    };
    if let Some(program) = loaded {
        play(program, TICKS);
    }
});

// One change in three is to the program's structure, and the rest are libFuzzer's own, to its bytes.
libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    let program = seed.is_multiple_of(3).then(|| postcard::from_bytes::<Program>(&bytes[..size]).ok()).flatten();
    let forged = program.and_then(|program| Forger::new(&program).forge(&mut Stream::new(seed.into())));
    match forged.map(|forged| packed(&forged)).filter(|forged| forged.len() <= most) {
        Some(forged) => {
            bytes[..forged.len()].copy_from_slice(&forged);
            forged.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(bytes, size, most),
    }
});

fn packed(program: &Program) -> Vec<u8> {
    postcard::to_allocvec(program).expect("a program is plain data")
}

fn seeds() -> Vec<Vec<u8>> {
    let programs = originals(&in_repository(""));
    let cbor = |program: &Program| Format::PROGRAM.unwrap(&program.to_bytes().ok()?).ok();
    programs.iter().map(packed).chain(programs.iter().take(8).filter_map(cbor)).collect()
}
