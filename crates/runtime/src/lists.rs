//! The little state that has no fixed size: the members that a `for` settled, overrides, events held back.

use fighttree_program::Cell;
use serde::{Deserialize, Serialize};

use crate::copying::clone_by_field;
use crate::limits;

/// The cells for which any list keeps room once it is freed.
const SPARE: usize = 16;
/// The first lists are those that every query takes in turn, so they keep more.
const BUSY: (usize, usize) = (64, 1 << 16);

/// Lists of cells, each named by a cell that is not zero. Any other cell names an empty list that stays so.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Lists {
    lists: Vec<Vec<Cell>>,
    free: Vec<Cell>,
    /// In all the lists together.
    cells: usize,
}

clone_by_field!(Lists { lists, free, cells });

fn position(list: Cell) -> usize {
    usize::try_from(list.0.wrapping_sub(1)).unwrap_or(usize::MAX)
}

impl Lists {
    pub(crate) fn create(&mut self) -> Cell {
        self.free.pop().unwrap_or_else(|| {
            self.lists.push(Vec::new());
            Cell(self.lists.len() as u64)
        })
    }

    /// Whether those in use take all the memory that they may.
    pub(crate) fn are_full(&self) -> bool {
        let in_use = self.lists.len().saturating_sub(self.free.len());
        self.cells + in_use * SPARE >= limits::LIST_BYTES / size_of::<Cell>()
    }

    pub(crate) fn read(&self, list: Cell) -> &[Cell] {
        self.lists.get(position(list)).map_or(&[], Vec::as_slice)
    }

    #[inline]
    pub(crate) fn edit(&mut self, list: Cell, edit: impl FnOnce(&mut Vec<Cell>)) {
        if let Some(cells) = self.lists.get_mut(position(list)) {
            let before = cells.len();
            edit(cells);
            self.cells = (self.cells + cells.len()).saturating_sub(before);
        }
    }

    /// Edits the list that `name` names, after making one if it is zero.
    pub(crate) fn edit_or_create(&mut self, name: &mut Cell, edit: impl FnOnce(&mut Vec<Cell>)) {
        if *name == Cell::ZERO {
            *name = self.create();
        }
        self.edit(*name, edit);
    }

    pub(crate) fn free(&mut self, list: Cell) {
        // Forged code may free one list again and again.
        if position(list) < self.lists.len() && self.free.len() < self.lists.len() {
            self.edit(list, |cells| {
                cells.clear();
                cells.shrink_to(if position(list) < BUSY.0 { BUSY.1 } else { SPARE });
            });
            self.free.push(list);
        }
    }
}
