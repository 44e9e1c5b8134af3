//! Undoing what an action holds when it ends early.
//!
//! An action may fail, `break`, `goto`, or be stopped while it is suspended. For each of those ways out the compiler
//! knows what is held at that point and writes the code that lets it go, so the runtime keeps no account of it.

use fighttree_program::{CallId, KeptId, Op, Slot};

use super::Lowerer;
use super::assembler::{Label, NOTHING};

/// Something that an action holds.
#[derive(Clone, Copy)]
pub(super) enum Cleanup {
    /// The members of a `for`.
    List(Slot),
    Word(CallId),
    /// An override, and its ticket.
    Keep(KeptId, Slot),
    /// A `meanwhile`, by its run.
    Meanwhile(Slot),
    /// The row of the actor in this cell, which a test has taken up.
    Acting(Slot),
}

impl Lowerer<'_> {
    /// Lowers code that holds something, and lets that go however the code ends.
    pub(super) fn holding(&mut self, held: Cleanup, body: impl FnOnce(&mut Self)) {
        let (failed, end, depth) = (self.code.label(), self.code.label(), self.cleanups.len());
        let outer = self.code.rescue.target.replace(failed);
        self.cleanups.push(held);
        body(self);
        self.unwind(depth);
        self.code.jump(end);
        self.code.place(failed);
        self.unwind(depth);
        self.cleanups.pop();
        self.code.rescue.target = outer;
        self.code.emit_rescued(Op::FailAgain, None, outer);
        self.code.place(end);
    }

    /// Lets go of all but the outermost `depth` of the things held.
    pub(super) fn unwind(&mut self, depth: usize) {
        for held in (depth..self.cleanups.len()).rev() {
            match self.cleanups[held] {
                Cleanup::List(list) => self.code.emit(Op::FreeList { list }),
                Cleanup::Word(call) => self.code.emit(Op::Stop { call }),
                Cleanup::Keep(kept, ticket) => self.release(kept, ticket, held),
                Cleanup::Meanwhile(run) => {
                    self.code.emit(Op::Join { run });
                    self.act_as_before(held);
                }
                Cleanup::Acting(_) => self.act_as_before(held),
            }
        }
    }

    /// An override of an actor's variable goes with the actor, if that is gone.
    fn release(&mut self, kept: KeptId, ticket: Slot, depth: usize) {
        let end = self.code.label();
        let is_actors = self.program.kept[kept].shown < fighttree_program::Region::Temporary.start();
        if let Some(actor) = self.acting(depth).filter(|_| is_actors) {
            self.code.emit(Op::JumpIs { when: false, actor, ty: fighttree_program::ActorTypeId::ANY, target: end });
        }
        self.code.emit(Op::Release { kept, ticket });
        self.code.place(end);
    }

    /// The actor that a test acts as inside the outermost `depth` of the things held.
    pub(super) fn acting(&self, depth: usize) -> Option<Slot> {
        self.cleanups[..depth]
            .iter()
            .rev()
            .find_map(|held| if let Cleanup::Acting(actor) = held { Some(*actor) } else { None })
    }

    /// Takes up the row that goes with that depth. The rest must be let go even if its actor is gone.
    fn act_as_before(&mut self, depth: usize) {
        let Some(actor) = self.acting(depth) else { return self.code.emit(Op::ActAsTest) };
        let next = self.code.label();
        self.code.emit_rescued(Op::ActAs { actor }, None, Some(next));
        self.code.place(next);
    }

    /// Suspends the action by the op that `suspend` makes of the code to run if it is stopped there.
    pub(super) fn suspend(&mut self, suspend: impl FnOnce(Label) -> Op) {
        let depth = self.cleanups.len();
        if depth == 0 {
            return self.code.emit(suspend(NOTHING));
        }
        let (acting, on_stop, onward) = (self.acting(depth), self.code.label(), self.code.label());
        if acting.is_some() {
            self.code.emit(Op::ActAsTest);
        }
        self.code.emit(suspend(on_stop));
        self.code.jump(onward);
        self.code.place(on_stop);
        if acting.is_some() {
            self.act_as_before(depth);
        }
        self.unwind(0);
        self.code.emit(Op::Done);
        self.code.place(onward);
        if let Some(actor) = acting {
            self.code.emit(Op::ActAs { actor });
        }
    }

    /// Fills the rest of this tick.
    pub(super) fn suspend_for_a_tick(&mut self) {
        self.suspend(|on_stop| Op::Suspend { on_stop, on_pause: NOTHING });
    }

    /// Fills the rest of this tick with the effect of the innermost thing held, and then goes to `again`.
    pub(super) fn suspend_with_effect(&mut self, again: impl FnOnce(&mut Self)) {
        let on_pause = self.code.label();
        self.suspend(|on_stop| Op::Suspend { on_stop, on_pause });
        again(self);
        self.code.place(on_pause);
        self.unwind(self.cleanups.len() - 1);
        self.code.emit(Op::Done);
    }
}
