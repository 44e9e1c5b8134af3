//! Seeded random streams.

use serde::{Deserialize, Serialize};

/// A random stream whose whole state is one number: SplitMix64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stream(pub(crate) u64);

impl Stream {
    /// The stream of a seed. Neighbouring seeds give unrelated streams.
    pub fn new(seed: u64) -> Self {
        Self(Self(seed).bits())
    }

    /// The stream of one named user of a seed, which stays the same as others come and go.
    pub(crate) fn named(seed: u64, name: &[u8]) -> Self {
        Self(xxhash_rust::xxh3::xxh3_64_with_seed(name, Self::new(seed).0))
    }

    /// Draws 64 bits.
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// Draws evenly from 0 up to but not including 1.
    pub fn uniform(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }
}
