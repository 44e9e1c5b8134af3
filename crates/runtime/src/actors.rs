//! The actors: a table of rows for each type, and the sets that they are in.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fighttree_program::{ActorTypeId, Cell, IndexVec, Program, Slot};
use serde::{Deserialize, Serialize};

use crate::copying::clone_by_field;
use crate::{Actor, Error, limits};

/// The newcomers for which room is kept.
const USUAL_NEWCOMERS: usize = 1024;

/// An actor is in turn a newcomer, a member of its sets, departed for one tick, and gone.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Actors {
    tables: IndexVec<ActorTypeId, Table>,
    spawned: u32,
    existing: usize,
    cells: usize,
    newcomers: Vec<Actor>,
    /// Named by a `despawn` since the last were left, in any order and any number of times.
    doomed: Vec<Actor>,
    /// Left on the last tick, in spawn order.
    departed: Vec<Actor>,
}

clone_by_field!(Actors { tables, spawned, existing, cells, newcomers, doomed, departed });

/// The rows of one type. A row stays where it is, and starts with its actor's handle; a free one is all zeroes.
#[derive(Debug, Serialize, Deserialize)]
struct Table {
    width: usize,
    cells: Vec<Cell>,
    /// The lowest is used first, so which row an actor gets follows from the actors that exist.
    free: BinaryHeap<Reverse<u32>>,
    /// The type's set: derived types too, in spawn order.
    members: Vec<Actor>,
}

clone_by_field!(Table { width, cells, free, members });

/// Makes room for `len` items. These lists are most of a game's memory, so they grow by a sixteenth and do not double.
pub(crate) fn grow<T>(items: &mut Vec<T>, len: usize) {
    if items.capacity() < len {
        items.reserve_exact(len + len / 16 + 16 - items.len());
    }
}

impl Actors {
    pub(crate) fn new(program: &Program) -> Self {
        Self::with_widths(program.actor_types.iter().map(|ty| ty.cells))
    }

    /// With so many cells in a row of each type.
    pub(crate) fn with_widths(widths: impl Iterator<Item = usize>) -> Self {
        let table = |width| Table { width, cells: Vec::new(), free: BinaryHeap::new(), members: Vec::new() };
        Self {
            tables: widths.map(table).collect(),
            spawned: 0,
            existing: 0,
            cells: 0,
            newcomers: Vec::new(),
            doomed: Vec::new(),
            departed: Vec::new(),
        }
    }

    pub(crate) fn has_shape_of(&self, program: &Program) -> bool {
        self.tables.iter().map(|table| table.width).eq(program.actor_types.iter().map(|ty| ty.cells))
    }

    #[inline]
    pub(crate) fn members(&self, ty: ActorTypeId) -> &[Actor] {
        self.tables.get(ty).map_or(&[], |table| &table.members)
    }

    /// The cells of all the rows of a type, and how many a row has.
    #[inline]
    pub(crate) fn table(&self, ty: ActorTypeId) -> (&[Cell], usize) {
        (&self.tables[ty].cells, self.tables[ty].width)
    }

    /// The cells of each type.
    pub(crate) fn tables_mut(&mut self) -> impl Iterator<Item = &mut [Cell]> {
        self.tables.iter_mut().map(|table| table.cells.as_mut_slice())
    }

    /// Every row of a type, in use or free.
    pub(crate) fn rows(&self, ty: ActorTypeId) -> impl Iterator<Item = &[Cell]> {
        self.tables[ty].cells.chunks_exact(self.tables[ty].width.max(1))
    }

    /// An actor's row, unless it is gone.
    #[inline]
    pub(crate) fn row(&self, actor: Actor) -> Option<&[Cell]> {
        let table = self.tables.get(actor.ty())?;
        let row = table.cells.get(actor.row() * table.width..)?.get(..table.width)?;
        (row.get(Slot::SELF.index()) == Some(&Actor::cell(Some(actor)))).then_some(row)
    }

    /// The row of an actor that exists.
    #[inline]
    pub(crate) fn row_mut(&mut self, actor: Actor) -> &mut [Cell] {
        let table = &mut self.tables[actor.ty()];
        &mut table.cells[actor.row() * table.width..][..table.width]
    }

    /// The actor of a handle, unless that equals `none`.
    #[inline]
    pub(crate) fn existing(&self, handle: Cell) -> Option<Actor> {
        Actor::from_cell(handle).filter(|&actor| self.row(actor).is_some())
    }

    /// In a copy that is only read: writes a cell, counted over all the rows of a type.
    pub(crate) fn set_cell(&mut self, ty: ActorTypeId, at: usize, cell: Cell) {
        let table = &mut self.tables[ty];
        if at >= table.cells.len() {
            table.cells.resize((at + 1).next_multiple_of(table.width), Cell::ZERO);
        }
        table.cells[at] = cell;
    }

    /// In a copy that is only read: puts an actor in its sets, or takes it out.
    pub(crate) fn set_member(&mut self, program: &Program, actor: Actor, is_member: bool) {
        for &ty in &program.actor_types[actor.ty()].ancestry {
            let members = &mut self.tables[ty].members;
            match members.binary_search(&actor) {
                Err(gap) if is_member => members.insert(gap, actor),
                Ok(place) if !is_member => _ = members.remove(place),
                _ => {}
            }
        }
    }

    /// Every actor that exists, in spawn order.
    pub(crate) fn all(&self) -> Vec<Actor> {
        let mut all = [self.members(ActorTypeId::ANY), &self.departed, &self.newcomers].concat();
        all.sort();
        all
    }

    pub(crate) fn numbered(&self, number: u32) -> Option<Actor> {
        [self.members(ActorTypeId::ANY), &self.departed, &self.newcomers]
            .into_iter()
            .find_map(|actors| Some(actors[actors.binary_search_by_key(&number, |actor| actor.number()).ok()?]))
    }

    /// How many there have been.
    pub(crate) fn spawned(&self) -> u32 {
        self.spawned
    }

    pub(crate) fn doomed(&self) -> impl Iterator<Item = Actor> {
        self.doomed.iter().copied()
    }

    pub(crate) fn has_departed(&self, actor: Actor) -> bool {
        self.departed.binary_search(&actor).is_ok()
    }

    /// Gives an empty game these actors, in spawn order, each with whether it has departed. Their rows are blank.
    pub(crate) fn recreate(&mut self, program: &Program, spawned: u32, actors: &[(Actor, bool)]) -> Result<(), Error> {
        let mut rows: IndexVec<ActorTypeId, usize> = self.tables.iter().map(|_| 0).collect();
        actors.iter().for_each(|(actor, _)| rows[actor.ty()] = rows[actor.ty()].max(actor.row() + 1));
        let cells: u64 = self.tables.iter().zip(&rows).map(|(table, &rows)| table.width as u64 * rows as u64).sum();
        if actors.len() > limits::ACTORS || cells > (limits::ACTOR_BYTES / size_of::<Cell>()) as u64 {
            return Err(Error::TooManyActors);
        }
        self.tables.iter_mut().zip(rows).for_each(|(table, rows)| table.cells = vec![Cell::ZERO; rows * table.width]);
        for &(actor, has_departed) in actors {
            if std::mem::replace(&mut self.row_mut(actor)[Slot::SELF.index()], Actor::cell(Some(actor))) != Cell::ZERO {
                return Err(Error::BadSave("two actors share a row"));
            }
            self.cells += self.tables[actor.ty()].width;
            if has_departed { self.departed.push(actor) } else { self.newcomers.push(actor) }
        }
        for table in &mut self.tables {
            let rows = (0..).zip(table.cells.chunks_exact(table.width.max(1)));
            table.free =
                rows.filter(|(_, row)| row[Slot::SELF.index()] == Cell::ZERO).map(|(row, _)| Reverse(row)).collect();
        }
        (self.spawned, self.existing) = (spawned, actors.len());
        self.admit(program, drop);
        Ok(())
    }

    /// Makes a newcomer, with a row that is blank but for its handle.
    pub(crate) fn create(&mut self, ty: ActorTypeId) -> Result<Actor, Error> {
        let table = &mut self.tables[ty];
        let has_room =
            self.existing < limits::ACTORS && (self.cells + table.width) * size_of::<Cell>() <= limits::ACTOR_BYTES;
        let number = self.spawned.checked_add(1).filter(|_| has_room).ok_or(Error::TooManyActors)?;
        let row = table.free.pop().map_or(table.cells.len() / table.width, |Reverse(row)| row as usize);
        let len = table.cells.len().max((row + 1) * table.width);
        grow(&mut table.cells, len);
        table.cells.resize(len, Cell::ZERO);
        let actor = Actor::new(number, ty, row).expect("numbers start at 1");
        self.spawned = number;
        self.existing += 1;
        self.cells += table.width;
        self.newcomers.push(actor);
        self.row_mut(actor)[Slot::SELF.index()] = Actor::cell(Some(actor));
        Ok(actor)
    }

    pub(crate) fn doom(&mut self, actor: Actor) {
        if self.doomed.last() != Some(&actor) {
            self.doomed.push(actor);
        }
    }

    /// Fills `leaving` with the actors that are to be left now, in spawn order.
    pub(crate) fn take_doomed(&mut self, leaving: &mut Vec<Actor>) {
        leaving.clear();
        leaving.append(&mut self.doomed);
        leaving.sort_unstable();
        leaving.dedup();
        leaving.retain(|&actor| self.row(actor).is_some() && !self.has_departed(actor));
    }

    /// Newcomers join their sets.
    pub(crate) fn admit(&mut self, program: &Program, mut on_admitted: impl FnMut(Actor)) {
        for actor in self.newcomers.drain(..) {
            for &ty in &program.actor_types[actor.ty()].ancestry {
                let members = &mut self.tables[ty].members;
                grow(members, members.len() + 1);
                members.push(actor);
            }
            on_admitted(actor);
        }
        self.newcomers.shrink_to(USUAL_NEWCOMERS);
    }

    /// The actors that departed a tick ago are gone, and those in `left` depart from their sets.
    pub(crate) fn dismiss(&mut self, program: &Program, left: &[Actor], mut on_gone: impl FnMut(Actor)) {
        while let Some(actor) = self.departed.pop() {
            self.row_mut(actor).fill(Cell::ZERO);
            let table = &mut self.tables[actor.ty()];
            table.free.push(Reverse(actor.row() as u32));
            self.existing -= 1;
            self.cells -= table.width;
            on_gone(actor);
        }
        self.departed.extend(left);
        for &actor in left {
            for &ty in &program.actor_types[actor.ty()].ancestry {
                // The first to leave a set sweeps it for the rest.
                let members = &mut self.tables[ty].members;
                if members.binary_search(&actor).is_ok() {
                    members.retain(|member| left.binary_search(member).is_err());
                }
            }
        }
    }
}
