//! Lists of a page's rows, and sorting one by the nodes that its actors are in.

use fearless_simd::{Level, dispatch, mask8x64, prelude::*, u8x64};
use fighttree_program::{BranchId, Cell, Program};

use crate::rows::{PAGE, Rows};

/// The rows in a vector.
const VECTOR: usize = 64;

/// Rows of one page, in rising order.
pub(super) struct List {
    /// With room to write a whole vector after the last.
    rows: [u8; PAGE + VECTOR],
    len: usize,
}

impl List {
    pub(super) const EMPTY: Self = Self { rows: [0; _], len: 0 };

    pub(super) fn set(&mut self, level: Level, rows: Rows) {
        dispatch!(level, simd => {
            let mut numbers = u8x64::from_fn(simd, |lane| lane as u8);
            self.len = 0;
            for word in rows.words() {
                self.add(numbers, mask8x64::from_bitmask(simd, word));
                numbers += VECTOR as u8;
            }
        });
    }

    #[inline(always)]
    fn add<S: Simd>(&mut self, rows: u8x64<S>, wanted: mask8x64<S>) {
        rows.compress(wanted).store_slice(&mut self.rows[self.len..][..VECTOR]);
        self.len += wanted.to_bitmask().count_ones() as usize;
    }

    #[inline]
    pub(super) fn rows(&self) -> &[u8] {
        &self.rows[..self.len]
    }
}

/// The rows of a list, by the innermost active branch of one tree.
pub(super) struct Groups {
    /// For each branch of the program: the number of its group, if it has one.
    numbers: Vec<Option<u8>>,
    /// That of each group.
    pub(super) branches: Vec<BranchId>,
    /// The group of each row in the list.
    tags: [u8; PAGE],
}

impl Groups {
    pub(super) fn new(program: &Program) -> Self {
        Self { numbers: vec![None; program.branches.len()], branches: Vec::with_capacity(PAGE), tags: [0; _] }
    }

    /// `positions` are the page's cells, from the tree's position in the first row on.
    pub(super) fn sort(&mut self, list: &List, positions: &[Cell], width: usize) {
        self.branches.drain(..).for_each(|branch| self.numbers[branch.index()] = None);
        let (numbers, branches) = (self.numbers.as_mut_slice(), &mut self.branches);
        for (tag, &row) in self.tags.iter_mut().zip(list.rows()) {
            let branch = positions[usize::from(row) * width].0 as usize;
            *tag = *numbers[branch].get_or_insert_with(|| {
                branches.push(BranchId::from_usize(branch));
                (branches.len() - 1) as u8
            });
        }
    }

    /// Makes `group` the rows of the sorted list that are in the group of this number.
    pub(super) fn pick(&self, level: Level, list: &List, number: usize, group: &mut List) {
        dispatch!(level, simd => {
            group.len = 0;
            for start in (0..list.len).step_by(VECTOR) {
                let listed = mask8x64::from_bitmask(simd, u64::MAX >> VECTOR.saturating_sub(list.len - start));
                let tagged = u8x64::from_slice(simd, &self.tags[start..][..VECTOR]).simd_eq(number as u8);
                group.add(u8x64::from_slice(simd, &list.rows[start..][..VECTOR]), listed & tagged);
            }
        });
    }
}
