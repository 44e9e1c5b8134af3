//! Going through ops, as [`Machine::run`](crate::machine::Machine::run) does.

use std::collections::{BTreeMap, BTreeSet};

use fighttree_program::{Cell, Computed, Condition, Op, Pc, Record, Slot};

use super::paths::{Fork, Path};
use super::{Planner, arithmetic};
use crate::batch::routine::{Id, Test, Work};

/// The lanes that a run of code leaves at each of its ends.
pub(super) struct Ends {
    pub(super) done: Path,
    /// A condition does not hold, or a failure has got out.
    pub(super) not_done: Path,
    /// At the suspension just before the op at which the run began.
    pub(super) suspended_again: Path,
}

/// Where lanes go from one op. `None` is out of the code, with a failure.
type Ways = [(Option<Pc>, Path); 2];

impl Planner<'_> {
    pub(super) fn holds(&mut self, path: Path, condition: Condition) -> Fork {
        match condition {
            Condition::Always => (path, Path::NOBODY),
            Condition::Flag(flag) => {
                let (clear, set) = self.is(path, flag, Cell::ZERO);
                (set, clear)
            }
            Condition::Less(a, b) => self.compare(path, Test::Less, a, b),
            Condition::AtMost(a, b) => self.compare(path, Test::AtMost, a, b),
            Condition::Code(code) => {
                let Ends { done, not_done, .. } = self.run(path, code);
                (done, not_done)
            }
        }
    }

    /// A value, the lanes that have it, and those in which working it out fails.
    pub(super) fn compute(&mut self, path: Path, computed: Computed) -> (Id, Fork) {
        let Ends { mut done, not_done, .. } = self.run(path, computed.code);
        (self.read(&mut done, computed.result), (done, not_done))
    }

    /// Takes each op once, the lowest first, so that all the ways to it have met. A loop's second round is dropped.
    pub(super) fn run(&mut self, mut path: Path, start: Pc) -> Ends {
        let mut ends = Ends { done: Path::NOBODY, not_done: Path::NOBODY, suspended_again: Path::NOBODY };
        path.cells.retain(|(slot, _)| slot.index() < self.width);
        let (mut waiting, mut taken) = (BTreeMap::from([(start, path)]), BTreeSet::new());
        while let Some((at, path)) = waiting.pop_first() {
            match self.program.code[at] {
                Op::Done => self.add_to(&mut ends.done, path),
                Op::No => self.add_to(&mut ends.not_done, path),
                Op::Suspend { .. } if at + 1 == start => self.add_to(&mut ends.suspended_again, path),
                op if self.goes_on(&path) && taken.insert(at) => {
                    for (target, path) in self.op(path, at, op).into_iter().flatten() {
                        match target {
                            _ if path.is_dropped() => {}
                            Some(target) => self.add_to(waiting.entry(target).or_insert(Path::NOBODY), path),
                            None => self.add_to(&mut ends.not_done, path),
                        }
                    }
                }
                _ => {}
            }
        }
        ends
    }

    pub(super) fn add_to(&mut self, meeting: &mut Path, path: Path) {
        *meeting = self.join(std::mem::replace(meeting, Path::NOBODY), path);
    }

    /// `None` for an op that is never calm.
    fn op(&mut self, mut path: Path, at: Pc, op: Op) -> Option<Ways> {
        let (next, rescue) = (Some(at + 1), self.program.rescues[at].target);
        let jump = |(passed, failed): Fork, when: bool, target: Pc| match when {
            true => [(Some(target), passed), (next, failed)],
            false => [(next, passed), (Some(target), failed)],
        };
        let mut failed = Path::NOBODY;
        let (to, column) = match op {
            Op::Fail { .. } | Op::FailAgain => return Some([(rescue, path), (None, Path::NOBODY)]),
            Op::Jump { target } => return Some(jump((path, Path::NOBODY), true, target)),
            Op::JumpLess { when, a, b, target } => {
                return Some(jump(self.compare(path, Test::Less, a, b), when, target));
            }
            Op::JumpAtMost { when, a, b, target } => {
                return Some(jump(self.compare(path, Test::AtMost, a, b), when, target));
            }
            Op::JumpEqual { when, a, b, target } => {
                return Some(jump(self.compare(path, Test::Equal, a, b), when, target));
            }
            Op::JumpSame { when, a, b, target } => {
                return Some(jump(self.compare(path, Test::Same, a, b), when, target));
            }
            Op::JumpSameActor { when, a, b, target } => {
                let (a, b) = (self.existing(&mut path, a), self.existing(&mut path, b));
                return Some(jump(self.fork(path, Test::Same, a, b), when, target));
            }
            Op::JumpIs { when, actor, ty, target } => {
                let actor = self.existing(&mut path, actor);
                return Some(jump(self.fork(path, Test::Is(ty), actor, actor), when, target));
            }
            // No branch is being tried with an event.
            Op::JumpActive { when, branch, target } | Op::JumpSettled { when, bank: branch, target } => {
                let position = self.read(&mut path, self.program.branches[branch].position);
                return Some(jump(self.fork(path, Test::Active(branch), position, position), when, target));
            }
            Op::Keep { ticket, .. } => return Some([(next, self.is(path, ticket, Cell::ZERO).1), (None, failed)]),
            Op::Since { to, record } => return Some([(next, self.since(path, to, record)), (None, failed)]),

            Op::Copy { to, from } => (to, self.read(&mut path, from)),
            Op::Tried { to, branch, offset } => {
                (to, self.read(&mut path, self.program.branches[branch].on?.kept.plus(offset.into())))
            }
            Op::Store { to, from } => {
                let number = self.read(&mut path, from);
                (path, failed) = self.fork(path, Test::Finite, number, number);
                (to, number)
            }
            Op::Unary { function, to, x } => {
                let x = self.read(&mut path, x);
                (to, self.work(&path, Work::Unary(function, x)))
            }
            Op::Random { to } if self.may_draw => {
                let stream = self.read(&mut path, Slot::STREAM);
                let drawn = self.work(&path, Work::Drawn(stream));
                self.write(&mut path, Slot::STREAM, drawn);
                (to, self.work(&path, Work::Draw(stream)))
            }
            Op::Elapsed { to, entered } => (to, self.seconds_since(&mut path, entered)),
            Op::Field { to, actor, cell, .. } => {
                let (actor, none) = (self.existing(&mut path, actor), self.constant(Cell::ZERO));
                (failed, path) = self.fork(path, Test::Same, actor, none);
                (to, self.work(&path, Work::Field(actor, cell)))
            }
            _ => {
                let (function, stores, to, a, b) = arithmetic(op)?;
                let (a, b) = (self.read(&mut path, a), self.read(&mut path, b));
                let number = self.work(&path, Work::Binary(function, a, b));
                if stores {
                    (path, failed) = self.fork(path, Test::Finite, number, number);
                }
                (to, number)
            }
        };
        self.write(&mut path, to, column);
        Some([(next, path), (rescue, failed)])
    }

    /// Another actor may go, or change, at any time.
    fn existing(&mut self, path: &mut Path, handle: Slot) -> Id {
        path.stir();
        let handle = self.read(path, handle);
        self.work(path, Work::Existing(handle))
    }

    fn seconds_since(&mut self, path: &mut Path, tick: Slot) -> Id {
        path.stir();
        let tick = self.read(path, tick);
        let ticks = self.work(path, Work::Age(tick));
        self.work(path, Work::Seconds(ticks))
    }

    fn since(&mut self, mut path: Path, to: Slot, record: Record) -> Path {
        let seconds = self.seconds_since(&mut path, record.left());
        let [zero, infinite] = [0.0, f64::INFINITY].map(|number| self.constant(Cell::from_num(number)));
        let [copies, runs] = [record.copies(), record.runs()].map(|slot| self.read(&mut path, slot));
        let is_active = self.work(&path, Work::Test(Test::Less, zero, copies));
        let never_ran = self.work(&path, Work::Test(Test::Equal, runs, zero));
        let since_left = self.work(&path, Work::Select(never_ran, infinite, seconds));
        let since = self.work(&path, Work::Select(is_active, zero, since_left));
        self.write(&mut path, to, since);
        path
    }
}
