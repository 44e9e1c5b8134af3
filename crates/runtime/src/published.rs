//! What actors may read of one another: the start of each row, as it stood when they began to run.

use fighttree_program::{ActorType, ActorTypeId, Cell, IndexVec, Program, Slot};

use crate::Actor;
use crate::actors::grow;
use crate::rows::Rows;
use crate::state::State;

pub(crate) struct Published {
    tables: IndexVec<ActorTypeId, Table>,
    /// Whether rows have changed that the agenda does not know of.
    pub(crate) is_stale: bool,
}

struct Table {
    /// At least the handle, which shows who exists.
    width: usize,
    cells: Vec<Cell>,
}

impl Published {
    pub(crate) fn new(program: &Program) -> Self {
        let table = |ty: &ActorType| Table { width: ty.published_cells.max(1), cells: Vec::new() };
        Self { tables: program.actor_types.iter().map(table).collect(), is_stale: true }
    }

    /// Copies the rows that may have changed since the last time.
    pub(crate) fn refresh(&mut self, state: &State) {
        let is_stale = std::mem::take(&mut self.is_stale);
        for (ty, table) in self.tables.iter_mut_enumerated() {
            let (cells, width) = state.actors.table(ty);
            if is_stale {
                table.cells.clear();
                state.actors.rows(ty).enumerate().for_each(|(at, row)| table.write(at, row));
                continue;
            }
            for (first, roll) in state.agenda.due(ty, state.tick) {
                let changed = roll.summoned | if table.width > 1 { roll.awake } else { Rows::NONE };
                changed.iter().map(|row| first + usize::from(row)).for_each(|at| table.write(at, &cells[at * width..]));
            }
        }
    }

    /// Adds an actor that was spawned while others run.
    pub(crate) fn add(&mut self, actor: Actor, row: &[Cell]) {
        self.tables[actor.ty()].write(actor.row(), row);
    }

    /// The published cells of the actor of a handle, unless that equals `none`.
    #[inline]
    pub(crate) fn row(&self, handle: Cell) -> Option<&[Cell]> {
        let actor = Actor::from_cell(handle)?;
        let table = self.tables.get(actor.ty())?;
        table.cells.get(actor.row() * table.width..)?.get(..table.width).filter(|row| row[Slot::SELF.index()] == handle)
    }
}

impl Table {
    #[inline]
    fn write(&mut self, at: usize, row: &[Cell]) {
        let end = (at + 1) * self.width;
        if self.cells.len() < end {
            grow(&mut self.cells, end);
            self.cells.resize(end, Cell::ZERO);
        }
        // Too few cells to be worth a call of `memcpy`.
        self.cells[end - self.width..end].iter_mut().zip(row).for_each(|(to, from)| *to = *from);
    }
}
