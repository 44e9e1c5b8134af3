//! Dense state for those actors that have any, found without a search.

use fighttree_runtime::{Actor, Ticket};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// One row for each of some actors. The order of the rows follows from what was added and removed, and is saved.
#[derive(Clone, Debug)]
pub(crate) struct Table<T> {
    rows: Vec<(Actor, T)>,
    /// By an actor's type and row: where in `rows` to look. An entry may be stale.
    places: Vec<Vec<u32>>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { rows: Vec::new(), places: Vec::new() }
    }
}

impl<T> Table<T> {
    fn place(&self, actor: Actor) -> Option<usize> {
        let place = *self.places.get(actor.ty().index())?.get(actor.row())? as usize;
        (self.rows.get(place)?.0 == actor).then_some(place)
    }

    fn note(&mut self, actor: Actor, place: usize) {
        let (ty, row) = (actor.ty().index(), actor.row());
        self.places.resize_with(self.places.len().max(ty + 1), Vec::new);
        let places = &mut self.places[ty];
        places.resize(places.len().max(row + 1), u32::MAX);
        places[row] = place as u32;
    }

    pub(crate) fn get(&self, actor: Actor) -> Option<&T> {
        self.place(actor).map(|place| &self.rows[place].1)
    }

    pub(crate) fn get_mut(&mut self, actor: Actor) -> Option<&mut T> {
        self.place(actor).map(|place| &mut self.rows[place].1)
    }

    pub(crate) fn has(&self, actor: Actor) -> bool {
        self.place(actor).is_some()
    }

    pub(crate) fn get_or(&mut self, actor: Actor, make: impl FnOnce() -> T) -> &mut T {
        let place = self.place(actor).unwrap_or_else(|| {
            self.note(actor, self.rows.len());
            self.rows.push((actor, make()));
            self.rows.len() - 1
        });
        &mut self.rows[place].1
    }

    pub(crate) fn remove(&mut self, actor: Actor) -> Option<T> {
        let place = self.place(actor)?;
        let (_, row) = self.rows.swap_remove(place);
        if let Some(&(moved, _)) = self.rows.get(place) {
            self.note(moved, place);
        }
        Some(row)
    }

    pub(crate) fn clear(&mut self) {
        self.rows.clear();
    }

    /// Has these rows in place of its own.
    pub(crate) fn refill(&mut self, rows: impl Iterator<Item = (Actor, T)>) {
        self.clear();
        rows.for_each(|(actor, row)| _ = self.get_or(actor, || row));
    }

    pub(crate) fn len(&self) -> usize {
        self.rows.len()
    }

    /// The actor of a row, for a loop that cannot hold on to the table.
    pub(crate) fn actor(&self, place: usize) -> Actor {
        self.rows[place].0
    }

    /// The row itself.
    pub(crate) fn row_mut(&mut self, place: usize) -> &mut T {
        &mut self.rows[place].1
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = (Actor, &T)> + Clone {
        self.rows.iter().map(|(actor, row)| (*actor, row))
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = (Actor, &mut T)> {
        self.rows.iter_mut().map(|(actor, row)| (*actor, row))
    }
}

impl<T: Serialize> Serialize for Table<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.rows.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Table<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut table = Self::default();
        for (actor, row) in Vec::<(Actor, T)>::deserialize(deserializer)? {
            table.get_or(actor, || row);
        }
        Ok(table)
    }
}

/// One run of a lasting word by an actor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Run {
    pub(crate) actor: Actor,
    pub(crate) ticket: Ticket,
}

/// What the running calls of a lasting word have asked for: for each actor, oldest first.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Runs<T>(Table<Vec<(Ticket, T)>>);

impl<T> Default for Runs<T> {
    fn default() -> Self {
        Self(Table::default())
    }
}

impl<T> Runs<T> {
    pub(crate) fn get(&self, run: Run) -> Option<&T> {
        self.0.get(run.actor)?.iter().find(|(ticket, _)| *ticket == run.ticket).map(|(_, value)| value)
    }

    pub(crate) fn get_mut(&mut self, run: Run) -> Option<&mut T> {
        self.0.get_mut(run.actor)?.iter_mut().find(|(ticket, _)| *ticket == run.ticket).map(|(_, value)| value)
    }

    pub(crate) fn get_or(&mut self, run: Run, make: impl FnOnce() -> T) -> &mut T {
        let runs = self.0.get_or(run.actor, Vec::new);
        let place = runs.iter().position(|(ticket, _)| *ticket == run.ticket).unwrap_or_else(|| {
            runs.push((run.ticket, make()));
            runs.len() - 1
        });
        &mut runs[place].1
    }

    pub(crate) fn set(&mut self, run: Run, value: T)
    where
        T: Copy,
    {
        *self.get_or(run, || value) = value;
    }

    pub(crate) fn of(&self, actor: Actor) -> impl DoubleEndedIterator<Item = &T> {
        self.0.get(actor).into_iter().flatten().map(|(_, value)| value)
    }

    /// The one that started last.
    pub(crate) fn latest(&self, actor: Actor) -> Option<&T> {
        self.0.get(actor)?.last().map(|(_, value)| value)
    }

    pub(crate) fn latest_mut(&mut self, actor: Actor) -> Option<(Ticket, &mut T)> {
        self.0.get_mut(actor)?.last_mut().map(|(ticket, value)| (*ticket, value))
    }

    pub(crate) fn retain(&mut self, mut stays: impl FnMut(&mut T) -> bool) {
        self.0.iter_mut().for_each(|(_, runs)| runs.retain_mut(|(_, value)| stays(value)));
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &T> {
        self.0.iter().flat_map(|(_, runs)| runs).map(|(_, value)| value)
    }

    /// Each actor's latest.
    pub(crate) fn all_latest(&self) -> impl Iterator<Item = (Actor, &T)> {
        self.0.iter().filter_map(|(actor, runs)| Some((actor, &runs.last()?.1)))
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = (Run, &mut T)> {
        self.0.iter_mut().flat_map(|(actor, runs)| {
            runs.iter_mut().map(move |(ticket, value)| (Run { actor, ticket: *ticket }, value))
        })
    }
}

/// [`Runs`] of any word.
pub(crate) trait AnyRuns {
    fn count(&self, actor: Actor) -> usize;
    fn stop(&mut self, run: Run);
    fn stop_all(&mut self, actor: Actor);
}

impl<T> AnyRuns for Runs<T> {
    fn count(&self, actor: Actor) -> usize {
        self.0.get(actor).map_or(0, Vec::len)
    }

    fn stop(&mut self, run: Run) {
        if let Some(runs) = self.0.get_mut(run.actor) {
            runs.retain(|(ticket, _)| *ticket != run.ticket);
        }
    }

    fn stop_all(&mut self, actor: Actor) {
        self.0.remove(actor);
    }
}
