//! A test's steps, and the forms that only they can use.

use fighttree_program::{ActorTypeId, Cell, Op, Probe, Slot, Track, Trigger, Type};

use super::assembler::{Label, NOTHING};
use super::storage::Operand;
use super::unwinding::Cleanup;
use super::{Lowerer, Mode};
use crate::ir::{self, Action, Deadline, Expr, Hearing};

impl Lowerer<'_> {
    /// Gives a test its tracks, and gives the cell of its steps' run.
    pub(super) fn lower_steps(&mut self, test: &ir::Test) -> Slot {
        (self.home, self.mode, self.storage.keeps_frame) = (test.branch, Mode::Body, true);
        self.taken_events.clear();
        let counters: Vec<_> = test.counters.iter().map(|(counter, _)| self.add_local(*counter, true)).collect();
        let steps = self.track(&ir::Trigger::None, &test.steps);

        // A counter's condition may read the steps' variables, so it is lowered after them, though it runs before.
        let mut tracks = Vec::new();
        for ((_, hearing), counter) in test.counters.iter().zip(counters) {
            let trigger = Trigger::On(hearing.event, self.filter(hearing));
            let action = self.routine(test.steps.span, |lowerer| lowerer.increment(counter));
            tracks.push(Track { window: None, trigger, action, run: None });
        }
        tracks.push(steps);
        tracks.append(&mut self.meanwhiles);
        self.program.branches[test.branch].tracks = tracks;
        self.storage.keeps_frame = false;
        self.require_room(test.steps.span);
        steps.run.unwrap_or(self.zero())
    }

    /// Starts `body` as a track of its own, which is stopped when the code that `rest` lowers ends.
    pub(super) fn meanwhile(&mut self, body: &Action, rest: impl FnOnce(&mut Self)) {
        let (run, head, onward) = (self.storage.frame.take(1), self.code.label(), self.code.label());
        self.meanwhiles.push(Track {
            window: None,
            trigger: Trigger::Meanwhile,
            action: fighttree_program::Pc::NOTHING,
            run: Some(run),
        });
        self.code.emit(Op::Fork { run, head });
        self.code.jump(onward);

        let acting = self.acting(self.cleanups.len());
        let outer = (std::mem::take(&mut self.cleanups), std::mem::take(&mut self.taken_events));
        self.code.place(head);
        self.routine(body.span, |lowerer| {
            lowerer.code.emit(Op::Suspend { on_stop: NOTHING, on_pause: NOTHING });
            match acting {
                Some(actor) => lowerer.as_actor(actor, |lowerer| lowerer.action(body)),
                None => lowerer.action(body),
            }
        });
        (self.cleanups, self.taken_events) = outer;

        self.code.place(onward);
        self.holding(Cleanup::Meanwhile(run), rest);
    }

    fn as_actor(&mut self, actor: Slot, body: impl FnOnce(&mut Self)) {
        self.holding(Cleanup::Acting(actor), |lowerer| {
            lowerer.code.emit(Op::ActAs { actor });
            body(lowerer);
        });
    }

    /// Takes up an actor's row, and runs the first case whose type it is.
    fn as_each_type<T>(&mut self, actor: &Expr, cases: &[(ActorTypeId, T)], mut case: impl FnMut(&mut Self, &T)) {
        let handle = self.storage.take(1, true);
        self.value_into(handle, actor);
        self.as_actor(handle, |lowerer| {
            let end = lowerer.code.label();
            for (ty, each) in cases {
                let next = lowerer.code.label();
                lowerer.code.emit(Op::JumpIs { when: false, actor: handle, ty: *ty, target: next });
                case(lowerer, each);
                lowerer.code.jump(end);
                lowerer.code.place(next);
            }
            lowerer.code.place(end);
        });
    }

    pub(super) fn with(&mut self, actor: &Expr, cases: &[(ActorTypeId, Action)]) {
        self.as_each_type(actor, cases, |lowerer, steps| lowerer.step(steps, false));
    }

    pub(super) fn within(&mut self, actor: &Expr, cases: &[(ActorTypeId, Expr)], width: usize) -> Operand {
        let to = self.storage.temporary(width);
        self.as_each_type(actor, cases, |lowerer, value| lowerer.value_into(to, value));
        Operand::run(to, width)
    }

    pub(super) fn expect(&mut self, action: &Action, condition: &Expr, deadline: &Deadline) {
        let (site, missed, met) = (self.site(action.span), self.code.label(), self.code.label());
        let due = match deadline {
            Deadline::Now => None,
            Deadline::Within(time) | Deadline::For(time) => Some(self.deadline(time)),
        };
        // What the last event of its kind held is worth showing, however long ago it came.
        let forget = Op::ForgetNotes { site };
        let waits_for_event = matches!(condition.kind, ir::ExprKind::Hears { .. });
        waits_for_event.then(|| self.code.emit(forget));
        let again = self.code.label_here();
        (!waits_for_event).then(|| self.code.emit(forget));

        match (deadline, due) {
            (Deadline::Within(_), Some(deadline)) => {
                let not_yet = self.code.label();
                self.condition(condition, not_yet);
                self.code.jump(met);
                self.code.place(not_yet);
                self.code.emit(Op::JumpDue { deadline, target: missed });
                self.suspend_for_a_tick();
                self.code.jump(again);
            }
            (_, Some(deadline)) => {
                self.condition(condition, missed);
                self.suspend_for_a_tick();
                self.code.emit(Op::JumpDue { deadline, target: met });
                self.code.jump(again);
            }
            (_, None) => {
                self.condition(condition, missed);
                self.code.jump(met);
            }
        }
        self.code.place(missed);
        let expected = self.text(&self.sources.quote(action.span));
        self.code.emit(Op::Miss { site, expected });
        self.unwind(0);
        self.code.emit(Op::Done);
        self.code.place(met);
    }

    pub(super) fn noted(&mut self, expr: &Expr) -> Operand {
        // This note stands only if the value fails, and so never replaces it.
        let failed = self.text("not to be had: it reads from `none`, or an `as`, a `pick`, a word or Lua in it failed");
        let failed = self.constant(Cell(failed.raw().into()));
        self.note(expr, failed, Type::Text);
        let value = self.value(expr);
        let slot = self.gather(value);
        self.note(expr, slot, expr.ty);
        value
    }

    fn note(&mut self, of: &Expr, slot: Slot, ty: Type) {
        if let Some(site) = self.code.rescue.site {
            let label = self.text(&self.sources.quote(of.span));
            self.code.emit(Op::Note { probe: self.program.probes.push(Probe { site, label, slot, ty }) });
        }
    }

    /// Jumps if whether such an event has arrived is `when`. Events that an earlier `expect` took or passed do not count.
    pub(super) fn jump_if_heard(&mut self, hearing: &Hearing, takes: bool, when: bool, target: Label) {
        let mut cursor = *self.taken_events.entry(hearing.event).or_insert_with(|| self.storage.frame.take(1));
        if !takes {
            let copy = self.storage.temporary(1);
            cursor = self.copy(copy, cursor.into())[0];
        }
        let (next, end) = (self.code.label_here(), self.code.label());
        self.code.emit(Op::NextEvent { cursor, event: hearing.event, target: if when { end } else { target } });
        if let Some(filter) = &hearing.filter {
            self.take_heard(hearing, false);
            self.condition(filter, next);
        }
        if when {
            self.code.jump(target);
        }
        self.code.place(end);
    }
}
