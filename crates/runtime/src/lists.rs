//! The little state that has no fixed size: the members that a `for` settled, overrides, events held back.

use fighttree_program::Cell;
use serde::{Deserialize, Serialize};

/// Lists of cells, each named by a cell that is not zero. A freed list keeps its memory for the next.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Lists {
    lists: Vec<Vec<Cell>>,
    free: Vec<Cell>,
}

impl Lists {
    pub(crate) fn create(&mut self) -> Cell {
        self.free.pop().unwrap_or_else(|| {
            self.lists.push(Vec::new());
            Cell(self.lists.len() as u64)
        })
    }

    pub(crate) fn get(&mut self, list: Cell) -> &mut Vec<Cell> {
        &mut self.lists[list.0 as usize - 1]
    }

    /// Zero names an empty list.
    pub(crate) fn read(&self, list: Cell) -> &[Cell] {
        self.lists.get((list.0 as usize).wrapping_sub(1)).map_or(&[], Vec::as_slice)
    }

    /// The list that `name` names, after making one if it names none.
    pub(crate) fn get_or_create(&mut self, name: &mut Cell) -> &mut Vec<Cell> {
        if *name == Cell::ZERO {
            *name = self.create();
        }
        self.get(*name)
    }

    /// Does nothing with zero.
    pub(crate) fn free(&mut self, list: Cell) {
        if list != Cell::ZERO {
            self.get(list).clear();
            self.free.push(list);
        }
    }
}
