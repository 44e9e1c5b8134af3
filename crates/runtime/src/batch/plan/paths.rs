//! Paths: reading and writing along one, forking it, and joining two.

use fighttree_program::math::NEVER;
use fighttree_program::{Branch, Cell, Region, Slot};

use super::{Change, Planner};
use crate::batch::routine::{Edge, Id, Step, Test, Uniform, Work};

/// The lanes that have come one way, and what they have done on it.
#[derive(Clone)]
#[must_use = "the lanes of a path that is dropped are not calm"]
pub(super) struct Path {
    pub(super) mask: Id,
    /// As [`Routine::restless`](crate::batch::routine::Routine::restless). Lanes of other paths in it mean nothing.
    pub(super) restless: Id,
    /// The same for [`Routine::reliant`](crate::batch::routine::Routine::reliant).
    pub(super) reliant: Id,
    /// The cells that have been written.
    pub(super) cells: Vec<(Slot, Id)>,
}

/// The lanes that pass a test, and those that do not.
pub(super) type Fork = (Path, Path);

impl Path {
    pub(super) const EVERYONE: Self =
        Self { mask: Id::EVERYONE, restless: Id::NOBODY, reliant: Id::NOBODY, cells: Vec::new() };
    pub(super) const NOBODY: Self =
        Self { mask: Id::NOBODY, restless: Id::NOBODY, reliant: Id::NOBODY, cells: Vec::new() };

    pub(super) fn is_dropped(&self) -> bool {
        self.mask == Id::NOBODY
    }

    /// Its lanes cannot sleep.
    pub(super) fn stir(&mut self) {
        self.restless = Id::EVERYONE;
    }

    fn written(&self, slot: Slot) -> Option<Id> {
        self.cells.iter().find(|(each, _)| *each == slot).map(|&(_, column)| column)
    }
}

impl Planner<'_> {
    /// Adds a step for the lanes of a path.
    pub(super) fn work(&mut self, path: &Path, work: Work) -> Id {
        self.add(path.mask, work)
    }

    pub(super) fn constant(&mut self, cell: Cell) -> Id {
        self.add(Id::EVERYONE, Work::Uniform(Uniform::Constant(cell)))
    }

    fn add(&mut self, within: Id, work: Work) -> Id {
        if within == Id::NOBODY || self.steps.len() >= super::EFFORT {
            return Id::NOBODY;
        }
        *self.ids.entry(Step { within, work }).or_insert_with_key(|&step| {
            self.steps.push(step);
            Id::of(self.steps.len())
        })
    }

    pub(super) fn read(&mut self, path: &mut Path, slot: Slot) -> Id {
        if let Some(column) = path.written(slot) {
            column
        } else if slot.index() < self.width {
            if self.own_stores.iter().any(|&(stored, _)| stored == slot) {
                path.reliant = Id::EVERYONE;
            }
            self.add(Id::EVERYONE, Work::Load(slot))
        } else if let Some(cell) = self.literal(slot) {
            self.constant(cell)
        } else {
            if self.shared.change(slot) != Some(Change::ByHost) {
                path.stir();
            }
            self.add(Id::EVERYONE, Work::Uniform(Uniform::Shared(slot)))
        }
    }

    fn literal(&self, slot: Slot) -> Option<Cell> {
        let at = slot.index().checked_sub(Region::Constant.start().index())?;
        self.program.constants.get(at).copied().filter(|_| self.shared.change(slot).is_none())
    }

    pub(super) fn write(&mut self, path: &mut Path, slot: Slot, column: Id) {
        path.cells.retain(|(each, _)| *each != slot);
        path.cells.push((slot, column));
        if slot.index() < self.width {
            path.stir();
        }
    }

    pub(super) fn fork(&mut self, path: Path, test: Test, a: Id, b: Id) -> Fork {
        match self.work(&path, Work::Test(test, a, b)) {
            Id::NOBODY => (Path::NOBODY, Path::NOBODY),
            passed => (Path { mask: passed, ..path.clone() }, Path { mask: passed.opposite(), ..path }),
        }
    }

    pub(super) fn compare(&mut self, mut path: Path, test: Test, a: Slot, b: Slot) -> Fork {
        let (a, b) = (self.read(&mut path, a), self.read(&mut path, b));
        self.fork(path, test, a, b)
    }

    /// Whether a cell holds just this.
    pub(super) fn is(&mut self, mut path: Path, slot: Slot, cell: Cell) -> Fork {
        if let Some(literal) = self.literal(slot) {
            return if literal == cell { (path, Path::NOBODY) } else { (Path::NOBODY, path) };
        }
        let (a, b) = (self.read(&mut path, slot), self.constant(cell));
        self.fork(path, Test::Same, a, b)
    }

    /// Whether a branch's age is at least that in `limit`. No calm turn is a branch's first, so its age is never 0.
    pub(super) fn has_reached(&mut self, path: Path, branch: &Branch, limit: Slot) -> Fork {
        match self.literal(limit) {
            Some(Cell(0 | 1)) => (path, Path::NOBODY),
            Some(Cell(NEVER)) => (Path::NOBODY, path),
            _ => {
                let (path, Edge { age, limit, .. }) = self.edge(path, branch, limit, 0);
                self.fork(path, Test::Reaches, age, limit)
            }
        }
    }

    /// Whether a branch's age is above that in `limit`.
    pub(super) fn has_passed(&mut self, path: Path, branch: &Branch, limit: Slot) -> Fork {
        if self.literal(limit) == Some(Cell::ZERO) {
            return (path, Path::NOBODY);
        }
        let (path, Edge { age, limit, .. }) = self.edge(path, branch, limit, 1);
        let (not_yet, passed) = self.fork(path, Test::Reaches, limit, age);
        (passed, not_yet)
    }

    fn edge(&mut self, mut path: Path, branch: &Branch, limit: Slot, lag: u64) -> (Path, Edge) {
        let (entered, limit) = (self.read(&mut path, branch.entered), self.read(&mut path, limit));
        let edge = Edge { within: path.mask, age: self.add(Id::EVERYONE, Work::Age(entered)), limit, lag };
        if !path.is_dropped() && path.restless != Id::EVERYONE && !self.edges.contains(&edge) {
            self.edges.push(edge);
        }
        (path, edge)
    }

    pub(super) fn join(&mut self, mut a: Path, mut b: Path) -> Path {
        if a.is_dropped() || b.is_dropped() {
            return if a.is_dropped() { b } else { a };
        }
        let mask = self.either(a.mask, b.mask);
        let [restless, reliant] = [(a.restless, b.restless), (a.reliant, b.reliant)].map(|(of_a, of_b)| {
            let within = |lanes: Id, path: &Path| if lanes == Id::EVERYONE { path.mask } else { lanes };
            if of_a == of_b { of_a } else { self.either(within(of_a, &a), within(of_b, &b)) }
        });
        let mut slots: Vec<_> = a.cells.iter().chain(&b.cells).map(|&(slot, _)| slot).collect();
        slots.sort();
        slots.dedup();
        let cell = |slot: Slot| match (a.written(slot), b.written(slot)) {
            // A temporary that only one way has written is not read after they meet.
            (Some(only), None) | (None, Some(only)) if slot.index() >= self.width => (slot, only),
            (Some(x), Some(y)) if x == y => (slot, x),
            _ => {
                let (x, y) = (self.read(&mut a, slot), self.read(&mut b, slot));
                (slot, self.add(mask, Work::Select(a.mask, x, y)))
            }
        };
        Path { mask, restless, reliant, cells: slots.into_iter().map(cell).collect() }
    }

    pub(super) fn join_all(&mut self, paths: impl IntoIterator<Item = Path>) -> Path {
        paths.into_iter().fold(Path::NOBODY, |joined, path| self.join(joined, path))
    }

    fn either(&mut self, a: Id, b: Id) -> Id {
        match (a, b) {
            (Id::NOBODY, only) | (only, Id::NOBODY) => only,
            _ if a == b.opposite() => self.steps[a.index() - 1].within,
            _ => self.add(Id::EVERYONE, Work::Either(a, b)),
        }
    }
}
