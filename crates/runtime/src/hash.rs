//! Hashes state by way of its serialised form, so that what is saved and what is hashed cannot drift apart.

use postcard::ser_flavors::Flavor;
use serde::Serialize;
use xxhash_rust::xxh3::Xxh3;

/// A hash of plain data that is the same on every platform.
///
/// # Panics
///
/// If the value's `Serialize` gives an error, which a derived one never does.
pub fn hash_of(value: &impl Serialize) -> u64 {
    let hasher = Hasher { state: Xxh3::new(), buffer: [0; Hasher::BUFFER], filled: 0 };
    postcard::serialize_with_flavor(value, hasher).expect("plain data serialises")
}

/// postcard writes a few bytes at a time, and xxh3 wants many.
struct Hasher {
    state: Xxh3,
    buffer: [u8; Self::BUFFER],
    filled: usize,
}

impl Hasher {
    const BUFFER: usize = 1024;
}

impl Flavor for Hasher {
    type Output = u64;

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        if self.filled == Self::BUFFER {
            self.state.update(&self.buffer);
            self.filled = 0;
        }
        self.buffer[self.filled] = byte;
        self.filled += 1;
        Ok(())
    }

    fn finalize(mut self) -> postcard::Result<u64> {
        self.state.update(&self.buffer[..self.filled]);
        Ok(self.state.digest())
    }
}
