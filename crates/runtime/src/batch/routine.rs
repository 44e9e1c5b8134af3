//! A routine: one part of a calm turn, as steps without jumps that work on many actors at once.
//!
//! Each actor is a *lane*. A step gives either a *column*, with a cell for each lane, or a *mask*, with a bit for each.

use fighttree_program::math::{Binary, Unary};
use fighttree_program::{ActorTypeId, BranchId, Cell, Slot};

/// The most steps in a routine. A part that needs more is left to turns of their own.
pub(super) const STEPS: usize = 1 << u8::BITS;

/// What a step gives. A test has two ids in a row: for the lanes that pass, and for those that do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Id(pub(super) u16);

impl Id {
    /// These two are of step 0, which is not listed.
    pub(super) const EVERYONE: Self = Self::of(0);
    pub(super) const NOBODY: Self = Self::EVERYONE.opposite();

    pub(super) const fn of(index: usize) -> Self {
        Self(2 * index as u16)
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize / 2
    }

    pub(super) const fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// The same result of the step at another index.
    pub(super) const fn moved_to(self, index: usize) -> Self {
        Self(Self::of(index).0 | self.0 & 1)
    }
}

#[derive(Debug)]
pub(super) struct Routine {
    /// The steps that need no other come first, by kind.
    pub(super) loads: Vec<(Id, Slot)>,
    pub(super) uniforms: Vec<(Id, Uniform)>,
    pub(super) steps: Vec<(Id, Step)>,
    /// The lanes for which this part is calm. The rows of the others stay as they were.
    pub(super) calm: Id,
    /// Of those, the lanes that wrote something, or read something that changes by itself. The others may sleep.
    pub(super) restless: Id,
    /// For a tree: the lanes that read what their actor's own tracks may write. They cannot sleep unless those do.
    pub(super) reliant: Id,
    /// What is written back to the rows.
    pub(super) stores: Vec<(Slot, Id)>,
    /// Each look at the time, by which a lane that sleeps knows when to wake.
    pub(super) edges: Vec<Edge>,
}

impl Routine {
    pub(super) const NEVER_CALM: Self = Self {
        loads: Vec::new(),
        uniforms: Vec::new(),
        steps: Vec::new(),
        calm: Id::NOBODY,
        restless: Id::EVERYONE,
        reliant: Id::NOBODY,
        stores: Vec::new(),
        edges: Vec::new(),
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Step {
    /// The lanes that need it. If there are none it is skipped. A mask has no other lanes; a column holds anything there.
    pub(super) within: Id,
    pub(super) work: Work,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Work {
    /// A cell of each row.
    Load(Slot),
    Uniform(Uniform),
    Unary(Unary, Id),
    Binary(Binary, Id, Id),
    /// Ticks since this tick.
    Age(Id),
    /// Ticks as seconds.
    Seconds(Id),
    /// What a random stream draws.
    Draw(Id),
    /// The stream after that.
    Drawn(Id),
    /// The handle, or zero if it equals `none`.
    Existing(Id),
    /// A published cell of an existing actor.
    Field(Id, Slot),
    /// The first column in the lanes of the mask, and the second in the others.
    Select(Id, Id, Id),

    Test(Test, Id, Id),
    /// The lanes of either mask.
    Either(Id, Id),
}

/// A cell that is the same for all lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Uniform {
    Constant(Cell),
    /// One of the register file.
    Shared(Slot),
}

/// The last three look at their first column only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Test {
    Less,
    AtMost,
    Equal,
    /// The same bits.
    Same,
    /// As whole numbers, the first is at least the second.
    Reaches,
    Finite,
    /// An existing actor is of this type.
    Is(ActorTypeId),
    /// A tree's position shows this branch to be active.
    Active(BranchId),
}

/// The lanes `within` ask whether `age` has reached `limit` and `lag` together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Edge {
    pub(super) within: Id,
    pub(super) age: Id,
    pub(super) limit: Id,
    pub(super) lag: u64,
}

impl Step {
    /// The steps whose results it takes.
    pub(super) fn inputs(&mut self) -> impl Iterator<Item = &mut Id> {
        use Work::*;
        let operands = match &mut self.work {
            Load(_) | Uniform(_) => [None, None, None],
            Unary(_, a) | Age(a) | Seconds(a) | Draw(a) | Drawn(a) | Existing(a) | Field(a, _) => [Some(a), None, None],
            Binary(_, a, b) | Test(_, a, b) | Either(a, b) => [Some(a), Some(b), None],
            Select(mask, a, b) => [Some(mask), Some(a), Some(b)],
        };
        operands.into_iter().flatten().chain([&mut self.within])
    }
}
