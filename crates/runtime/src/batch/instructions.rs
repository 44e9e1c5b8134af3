//! Which vector instructions batches use.

use fearless_simd::Level;

/// A set of vector instructions that this processor has. All give the same bits. The default is the widest.
#[derive(Clone, Copy, Debug)]
pub struct Instructions(pub(super) Level);

impl Default for Instructions {
    fn default() -> Self {
        Self(Level::new())
    }
}

impl Instructions {
    /// Each that this processor has, perhaps more than once.
    pub fn all() -> impl Iterator<Item = Self> {
        let widest = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let between = [widest.as_sse4_2().map(Level::Sse4_2), widest.as_avx2().map(Level::Avx2)];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let between = [None; 0];
        between.into_iter().flatten().chain([Level::baseline(), widest]).map(Self)
    }
}
