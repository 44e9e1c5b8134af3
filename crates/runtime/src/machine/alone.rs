//! A turn on another thread, where there is no game around it. It is void if it reaches for one.

use fighttree_program::{Cell, Op, Pc, Region, Slot};

use super::Machine;
use crate::Actor;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Company {
    Game,
    Alone,
    /// It is alone, and has needed more than its row.
    Strayed,
}

impl Machine<'_> {
    pub(crate) fn take_up_alone(&mut self, row: &[Cell]) -> Option<Actor> {
        self.registers.write(Region::Row.start(), row);
        (self.actor, self.stream, self.company) =
            (Actor::from_cell(row[Slot::SELF.index()]), Slot::STREAM, Company::Alone);
        self.actor
    }

    /// Copies the row back if the turn counts, and says whether it does.
    pub(crate) fn put_back_alone(&mut self, row: &mut [Cell]) -> bool {
        if self.company == Company::Alone {
            row.copy_from_slice(self.registers.read(Region::Row.start(), row.len()));
        }
        self.company == Company::Alone
    }

    /// Whether an op, or with `None` a fault, must be left undone since it needs the game.
    #[inline]
    pub(super) fn strays(&mut self, at: Option<Pc>) -> bool {
        if self.company == Company::Alone && !at.is_some_and(|at| keeps_to_its_row(self.program.code[at])) {
            self.company = Company::Strayed;
        }
        self.company == Company::Strayed
    }
}

/// The plainest ops are not listed, since they only come here to fail.
fn keeps_to_its_row(op: Op) -> bool {
    use Op::*;
    matches!(
        op,
        Binary { .. }
            | Unary { .. }
            | Random { .. }
            | Elapsed { .. }
            | Since { .. }
            | Tried { .. }
            | JumpActive { .. }
            | JumpSettled { .. }
            | Round
            | Deadline { .. }
            | JumpDue { .. }
            | Request { .. }
    )
}
