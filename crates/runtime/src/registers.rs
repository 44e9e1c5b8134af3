//! The register file: scratch space that holds, side by side, all that the running code can address.

use std::ops::{Index, IndexMut};

use fighttree_program::{Cell, Program, Region, Slot};

/// Owns the cells. Only the constants outlast a tick.
pub(crate) struct RegisterFile(Box<[Cell; Slot::COUNT]>);

impl RegisterFile {
    pub(crate) fn new(program: &Program) -> Self {
        let mut file = Self(vec![Cell::ZERO; Slot::COUNT].try_into().expect("it has that length"));
        file.open().write(Region::Constant.start(), &program.constants);
        file
    }

    pub(crate) fn open(&mut self) -> Registers<'_> {
        Registers(&mut self.0)
    }
}

/// The cells, by slot. Indexing needs no bounds check.
pub(crate) struct Registers<'a>(&'a mut [Cell; Slot::COUNT]);

impl Registers<'_> {
    #[inline]
    pub(crate) fn reborrow(&mut self) -> Registers<'_> {
        Registers(self.0)
    }

    pub(crate) fn all(&self) -> &[Cell; Slot::COUNT] {
        self.0
    }

    #[inline]
    pub(crate) fn num(&self, slot: Slot) -> f64 {
        self[slot].num()
    }

    #[inline]
    pub(crate) fn set_num(&mut self, slot: Slot, num: f64) {
        self[slot] = Cell::from_num(num);
    }

    /// The cell, leaving zero in its place.
    #[inline]
    pub(crate) fn take(&mut self, slot: Slot) -> Cell {
        std::mem::take(&mut self[slot])
    }

    #[inline]
    pub(crate) fn read(&self, from: Slot, count: usize) -> &[Cell] {
        &self.0[from.index()..][..count]
    }

    #[inline]
    pub(crate) fn write(&mut self, to: Slot, cells: &[Cell]) {
        self.0[to.index()..][..cells.len()].copy_from_slice(cells);
    }

    #[inline]
    pub(crate) fn copy(&mut self, to: Slot, from: Slot, count: usize) {
        self.0.copy_within(from.index()..from.index() + count, to.index());
    }

    #[inline]
    pub(crate) fn clear(&mut self, from: Slot, count: usize) {
        self.0[from.index()..][..count].fill(Cell::ZERO);
    }
}

impl Index<Slot> for Registers<'_> {
    type Output = Cell;

    #[inline]
    fn index(&self, slot: Slot) -> &Cell {
        &self.0[slot.index()]
    }
}

impl IndexMut<Slot> for Registers<'_> {
    #[inline]
    fn index_mut(&mut self, slot: Slot) -> &mut Cell {
        &mut self.0[slot.index()]
    }
}
