//! Sets of the rows of one page. A type's table is cut into pages, which are small enough to stay in the nearest cache.

use std::ops::{BitAnd, BitOr, Not};

/// The rows in a page. A `u8` names one.
pub(crate) const PAGE: usize = 1 << u8::BITS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rows([u64; PAGE / 64]);

impl Rows {
    pub(crate) const NONE: Self = Self([0; _]);

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub(crate) fn contains(&self, row: u8) -> bool {
        self.0[usize::from(row / 64)] & 1 << (row % 64) != 0
    }

    #[inline]
    pub(crate) fn insert(&mut self, row: u8) {
        self.0[usize::from(row / 64)] |= 1 << (row % 64);
    }

    #[inline]
    pub(crate) fn remove(&mut self, row: u8) {
        self.0[usize::from(row / 64)] &= !(1 << (row % 64));
    }

    /// A bit for each row.
    #[inline]
    pub(crate) fn words(self) -> [u64; PAGE / 64] {
        self.0
    }

    /// Adds the rows from `first` on whose bits are set. `first` is a multiple of their number.
    #[inline]
    pub(crate) fn insert_bits(&mut self, first: usize, bits: u64) {
        self.0[first / 64] |= bits << (first % 64);
    }

    /// In rising order.
    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = u8> {
        self.0.into_iter().enumerate().flat_map(|(at, word)| bits(word).map(move |bit| (at * 64 + bit) as u8))
    }
}

/// The places of the bits that are set, in rising order.
#[inline]
pub(crate) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}

impl BitOr for Rows {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }
}

impl BitAnd for Rows {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & other.0[at]))
    }
}

impl Not for Rows {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}
