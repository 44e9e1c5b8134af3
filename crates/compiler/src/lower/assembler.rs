//! Collects ops, and ties jumps to labels.

use fighttree_program::{IndexVec, Op, Pc, Rescue, SiteId, Slot};

/// A place in the code that may not be known yet. Until [`Assembler::finish`], ops hold labels where they hold `Pc`s.
pub(super) type Label = Pc;

/// The label of [`Pc::NOTHING`].
pub(super) const NOTHING: Label = Pc::NOTHING;

pub(super) struct Assembler {
    ops: IndexVec<Pc, Op>,
    rescues: IndexVec<Pc, Rescue>,
    labels: IndexVec<Label, Pc>,
    last_placed: Pc,
    /// Where the ops emitted from now on go if they fail.
    pub(super) rescue: Rescue,
}

impl Assembler {
    pub(super) fn new() -> Self {
        let rescue = Rescue { site: None, target: None };
        let mut assembler = Self {
            ops: IndexVec::new(),
            rescues: IndexVec::new(),
            labels: IndexVec::new(),
            last_placed: Pc::NOTHING,
            rescue,
        };
        assembler.label_here();
        assembler.emit(Op::Done);
        assembler
    }

    pub(super) fn here(&self) -> Pc {
        self.ops.next_idx()
    }

    pub(super) fn emit(&mut self, op: Op) {
        self.ops.push(op);
        self.rescues.push(self.rescue);
    }

    /// Stores a number that nothing else needs. If the last op worked it out, that one stores it.
    pub(super) fn store_last_use(&mut self, destination: Slot, from: Slot) {
        let is_straight = self.last_placed != self.here() && self.rescues.last() == Some(&self.rescue);
        match self.ops.last_mut() {
            Some(
                Op::Add { stores, to, .. }
                | Op::Subtract { stores, to, .. }
                | Op::Multiply { stores, to, .. }
                | Op::Remainder { stores, to, .. },
            ) if is_straight && *to == from && !*stores => (*stores, *to) = (true, destination),
            _ => self.emit(Op::Store { to: destination, from }),
        }
    }

    /// Emits an op with a rescue of its own.
    pub(super) fn emit_rescued(&mut self, op: Op, site: Option<SiteId>, target: Option<Label>) {
        self.ops.push(op);
        self.rescues.push(Rescue { site, target });
    }

    pub(super) fn jump(&mut self, target: Label) {
        self.emit(Op::Jump { target });
    }

    pub(super) fn label(&mut self) -> Label {
        self.labels.push(Pc::NOTHING)
    }

    pub(super) fn place(&mut self, label: Label) {
        self.last_placed = self.here();
        self.labels[label] = self.here();
    }

    pub(super) fn label_here(&mut self) -> Label {
        self.last_placed = self.here();
        self.labels.push(self.here())
    }

    /// The ops from `start` on.
    pub(super) fn since(&self, start: Pc) -> &[Op] {
        &self.ops.raw[start.index()..]
    }

    /// Takes back the ops from `start` on, to which nothing else may jump.
    pub(super) fn rewind(&mut self, start: Pc) {
        self.ops.truncate(start.index());
        self.rescues.truncate(start.index());
    }

    pub(super) fn finish(mut self) -> (IndexVec<Pc, Op>, IndexVec<Pc, Rescue>) {
        let of_rescues = self.rescues.iter_mut().filter_map(|rescue| rescue.target.as_mut());
        for target in self.ops.iter_mut().flat_map(targets).flatten().chain(of_rescues) {
            *target = self.labels[*target];
        }
        (self.ops, self.rescues)
    }
}

fn targets(op: &mut Op) -> [Option<&mut Label>; 2] {
    match op {
        Op::Jump { target }
        | Op::JumpLess { target, .. }
        | Op::JumpAtMost { target, .. }
        | Op::JumpEqual { target, .. }
        | Op::JumpSame { target, .. }
        | Op::JumpSameActor { target, .. }
        | Op::JumpIs { target, .. }
        | Op::JumpActive { target, .. }
        | Op::JumpSettled { target, .. }
        | Op::JumpDue { target, .. }
        | Op::NextActor { target, .. }
        | Op::NextItem { target, .. }
        | Op::NextEvent { target, .. }
        | Op::CarryOn { target, .. }
        | Op::Wait { on_stop: target, .. }
        | Op::Fork { head: target, .. } => [Some(target), None],
        Op::Suspend { on_stop, on_pause } => [Some(on_stop), Some(on_pause)],
        _ => [None, None],
    }
}
