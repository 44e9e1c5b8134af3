//! Hands out cells of the register file.

use std::collections::HashMap;
use std::ops::Deref;

use fighttree_program::{Cell, Region, Slot, Type};

/// The cells that hold one value. They need not lie side by side, so building a `vec` or taking an axis costs no op.
#[derive(Clone, Copy, Debug)]
pub(super) struct Operand {
    slots: [Slot; Type::MAX_WIDTH],
    width: usize,
}

impl Operand {
    /// The `width` cells from `first` on.
    pub(super) fn run(first: Slot, width: usize) -> Self {
        (0..width).map(|offset| first.plus(offset)).collect()
    }

    pub(super) fn is_run(&self) -> bool {
        self.windows(2).all(|pair| pair[0].plus(1) == pair[1])
    }
}

impl Default for Operand {
    fn default() -> Self {
        Slot::SELF.into()
    }
}

impl From<Slot> for Operand {
    fn from(slot: Slot) -> Self {
        Self { slots: [slot; Type::MAX_WIDTH], width: 1 }
    }
}

impl FromIterator<Slot> for Operand {
    fn from_iter<I: IntoIterator<Item = Slot>>(slots: I) -> Self {
        let mut operand = Self { width: 0, ..Self::default() };
        for slot in slots {
            operand.slots[operand.width] = slot;
            operand.width += 1;
        }
        operand
    }
}

impl Deref for Operand {
    type Target = [Slot];

    fn deref(&self) -> &[Slot] {
        &self.slots[..self.width]
    }
}

/// Hands out a region's cells upwards, and takes back the latest.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stack {
    region: Region,
    /// The cells in use.
    pub(super) used: usize,
    /// The most that ever were.
    pub(super) peak: usize,
}

impl Stack {
    pub(super) fn new(region: Region, used: usize) -> Self {
        Self { region, used, peak: used }
    }

    /// Past the end of the region the slots are meaningless, and [`Self::overflows`] holds.
    pub(super) fn take(&mut self, count: usize) -> Slot {
        let first = self.next();
        self.used += count;
        self.peak = self.peak.max(self.used);
        first
    }

    pub(super) fn next(&self) -> Slot {
        self.region.start().plus(self.used)
    }

    /// Keeps every cell that was handed out from being handed out again.
    pub(super) fn seal(&mut self) {
        self.used = self.peak;
    }

    pub(super) fn overflows(&self) -> bool {
        self.peak >= self.region.capacity()
    }
}

/// How many cells were in use at some point, to go back to.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    temporaries: usize,
    frame: usize,
}

pub(super) struct Storage {
    pub(super) temporaries: Stack,
    /// The frame of the branch being lowered.
    pub(super) frame: Stack,
    /// Whether cells of the frame are handed out for good. Those of a test are, as its parts run side by side.
    pub(super) keeps_frame: bool,
    /// The contents of the constant region; `None` for a cell that the runtime fills on each tick.
    constants: Vec<Option<Cell>>,
    known: HashMap<Cell, Slot>,
}

impl Storage {
    pub(super) fn new() -> Self {
        let mut storage = Self {
            temporaries: Stack::new(Region::Temporary, 0),
            frame: Stack::new(Region::Global, 0),
            keeps_frame: false,
            constants: Vec::new(),
            known: HashMap::new(),
        };
        let now = storage.shared();
        debug_assert_eq!(now, Slot::NOW);
        storage
    }

    /// Cells for a value that must outlive a suspension if `lasts`.
    pub(super) fn take(&mut self, count: usize, lasts: bool) -> Slot {
        if lasts || self.keeps_frame { self.frame.take(count) } else { self.temporaries.take(count) }
    }

    pub(super) fn temporary(&mut self, count: usize) -> Slot {
        self.temporaries.take(count)
    }

    pub(super) fn mark(&self) -> Mark {
        Mark { temporaries: self.temporaries.used, frame: self.frame.used }
    }

    /// Takes back all that was handed out since the mark.
    pub(super) fn release(&mut self, mark: Mark) {
        self.temporaries.used = mark.temporaries;
        if !self.keeps_frame {
            self.frame.used = mark.frame;
        }
    }

    pub(super) fn constant(&mut self, cell: Cell) -> Slot {
        *self.known.entry(cell).or_insert_with(|| {
            self.constants.push(Some(cell));
            Region::Constant.start().plus(self.constants.len() - 1)
        })
    }

    /// A cell for a value that is worked out once a tick.
    pub(super) fn shared(&mut self) -> Slot {
        self.constants.push(None);
        Region::Constant.start().plus(self.constants.len() - 1)
    }

    /// What a slot holds, if that never changes.
    pub(super) fn known_value(&self, slot: Slot) -> Option<Cell> {
        *self.constants.get(slot.index().checked_sub(Region::Constant.start().index())?)?
    }

    /// What has run out of cells, if anything has.
    pub(super) fn shortage(&self) -> Option<String> {
        let (what, region) = if self.temporaries.overflows() {
            ("values at once in one action or condition", Region::Temporary)
        } else if self.constants.len() > Region::Constant.capacity() {
            ("different literals in a game", Region::Constant)
        } else if !self.frame.overflows() {
            return None;
        } else if self.frame.region == Region::Row {
            ("numbers of state in one actor or mission", Region::Row)
        } else {
            ("numbers of state in the top level and the scenarios", Region::Global)
        };
        Some(format!("there is no room for more than {} {what}", region.capacity()))
    }

    /// The constant region, and how many temporaries are needed.
    pub(super) fn finish(self) -> (Vec<Cell>, usize) {
        (self.constants.into_iter().map(Option::unwrap_or_default).collect(), self.temporaries.peak)
    }
}
