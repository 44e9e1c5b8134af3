//! Proves of a program from outside what the runtime takes for granted of the compiler's.
//!
//! Cells have no types, so nothing is proved of the *values* that code leaves in them: the runtime checks a handle, a
//! list or an argument where it uses one. What it cannot afford to check is proved here, each pass relying on those
//! before it, and each in time that grows in step with the program.
//!
//! | Pass | Proves |
//! | --- | --- |
//! | `tables`, `ops` | Every id names something, and every run of cells lies in the register file |
//! | `shape` | Branches form trees of a bounded depth, and a transition stays in its tree |
//! | `cells`, `code` | Nothing but the runtime writes the cells that say what is active and where it is suspended |
//! | `outlines` | A save reads, and a load writes, only the cells and the ops of the track at hand |
//! | `flow` | Every loop passes an op that counts its rounds, or that ends the tick |

mod cells;
mod code;
mod flow;
mod ops;
mod outlines;
mod shape;
mod tables;

use std::fmt;
use std::ops::Range;

use index_vec::{Idx, IndexVec};

use crate::{Program, Slot};

impl Program {
    /// Whether it is safe to run. All that the compiler makes is.
    pub fn verify(&self) -> Result<(), Flaw> {
        tables::verify(self)?;
        ops::verify(self)?;
        shape::verify(self)?;
        cells::verify(self)?;
        flow::verify(self)
    }
}

/// Why a program is not safe to run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// The kind of entry, and its position in its table; `None` for the program as a whole.
    subject: Option<(&'static str, usize)>,
    cause: Cause,
}

impl fmt::Display for Flaw {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.subject {
            Some((noun, position)) => write!(out, "{noun} {position} {}", self.cause),
            None => write!(out, "it {}", self.cause),
        }
    }
}

impl std::error::Error for Flaw {}

/// The rest of a sentence about an entry.
type Cause = &'static str;

type Checked<T = ()> = Result<T, Cause>;

fn ensure(holds: bool, otherwise: Cause) -> Checked {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// Makes a flaw of a cause, by saying what has it.
trait Blame<T> {
    fn of(self, noun: &'static str, position: impl Into<usize>) -> Result<T, Flaw>;
    fn of_program(self) -> Result<T, Flaw>;
}

impl<T> Blame<T> for Checked<T> {
    fn of(self, noun: &'static str, position: impl Into<usize>) -> Result<T, Flaw> {
        self.map_err(|cause| Flaw { subject: Some((noun, position.into())), cause })
    }

    fn of_program(self) -> Result<T, Flaw> {
        self.map_err(|cause| Flaw { subject: None, cause })
    }
}

/// Checks every entry of a table.
fn each<I: Idx, T>(
    noun: &'static str,
    table: &IndexVec<I, T>,
    mut check: impl FnMut(I, &T) -> Checked,
) -> Result<(), Flaw> {
    table.iter_enumerated().try_for_each(|(id, entry)| check(id, entry).of(noun, id.index()))
}

/// The entry that an id names.
fn entry<I: Idx, T>(table: &IndexVec<I, T>, id: I) -> Checked<&T> {
    table.raw.get(id.index()).ok_or("names something that the program does not have")
}

/// Checks the ids that are given, if any are.
fn known<I: Idx, T>(table: &IndexVec<I, T>, ids: impl IntoIterator<Item = I>) -> Checked {
    ids.into_iter().try_for_each(|id| entry(table, id).map(drop))
}

/// Positions in the register file.
type Cells = Range<usize>;

fn cells_from(first: Slot, count: usize) -> Cells {
    first.index()..first.index() + count
}

/// Any one cell can be read, but a run of them must end in time.
fn readable(first: Slot, count: usize) -> Checked {
    ensure(cells_from(first, count).end <= Slot::COUNT, "reads past the last cell")
}
