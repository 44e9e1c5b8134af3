//! Cells, which hold every value, and the slots that address them.

use serde::{Deserialize, Serialize};

/// 64 bits of state. The program knows what each cell holds; all zeroes is the default of every type.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell(pub u64);

impl Cell {
    /// `false`, 0, `""`, an enum's first value or `none`.
    pub const ZERO: Self = Self(0);

    /// A cell that holds a `num`.
    #[inline]
    pub const fn from_num(num: f64) -> Self {
        Self(num.to_bits())
    }

    /// The `num` that it holds.
    #[inline]
    pub const fn num(self) -> f64 {
        f64::from_bits(self.0)
    }
}

/// The address of a cell in the register file. That has a cell for every `u16`, so no slot is out of bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Slot(pub u16);

impl Slot {
    /// How many cells the register file has.
    pub const COUNT: usize = 1 << 16;

    /// In an actor's row: its own handle.
    pub const SELF: Self = Self(0);
    /// In an actor's row: its random stream.
    pub const STREAM: Self = Self(1);
    /// In an actor's row: its first tick.
    pub const FIRST_TICK: Self = Self(2);
    /// The cells that every actor's row starts with. Its variables follow.
    pub const ACTOR_HEADER: usize = 3;
    /// The first constant, which the runtime sets to `now` on each tick.
    pub const NOW: Self = Region::Constant.start();

    /// The slot `cells` further on.
    #[inline]
    #[must_use]
    pub const fn plus(self, cells: usize) -> Self {
        Self(self.0.wrapping_add(cells as u16))
    }

    /// Its position in the register file.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The parts of the register file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    /// The state of the actor, or the copy of a mission, whose turn it is.
    Row,
    /// Values on their way from one op to the next. None lives past a suspension.
    Temporary,
    /// The state of the top level, of the scenarios and of the test.
    Global,
    /// Literals, and values that are worked out once a tick for all actors.
    Constant,
}

impl Region {
    /// Its first slot.
    pub const fn start(self) -> Slot {
        Slot(match self {
            Self::Row => 0,
            Self::Temporary => 0x3000,
            Self::Global => 0x4000,
            Self::Constant => 0x8000,
        })
    }

    /// How many cells it has.
    pub const fn capacity(self) -> usize {
        match self {
            Self::Row => 0x3000,
            Self::Temporary => 0x1000,
            Self::Global => 0x4000,
            Self::Constant => 0x8000,
        }
    }
}
