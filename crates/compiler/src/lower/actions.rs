//! Actions. What an action that lasts must remember is kept in its branch's frame, and the rest in temporaries.

use fighttree_program::{Audience, Cell, Effect, Event, EventId, Field, HeldKind, Op, Region, Slot, Type};

use super::Lowerer;
use super::storage::Operand;
use super::unwinding::Cleanup;
use crate::ir::{Action, ActionKind, Arguments, Expr, ExprKind, LocalId, Members, Target, To, VariableId, WordCall};
use crate::source::Span;

impl Lowerer<'_> {
    /// A track's whole action.
    pub(super) fn action(&mut self, action: &Action) {
        self.step(action, true);
    }

    /// `is_closing` says that no step is written after it.
    pub(super) fn step(&mut self, action: &Action, is_closing: bool) {
        let (mark, site) = (self.storage.mark(), self.site(action.span));
        let outer = (self.code.rescue.site.replace(site), self.sketch.held);
        crate::limits::with_stack(|| self.step_of_kind(action, is_closing));
        (self.code.rescue.site, self.sketch.held) = outer;
        self.storage.release(mark);
    }

    fn step_of_kind(&mut self, action: &Action, is_closing: bool) {
        match &action.kind {
            ActionKind::Block(steps) => self.block(steps, action.lasts, is_closing),
            ActionKind::Declare(local, value) => {
                let (ty, value) = (value.ty, self.value(value));
                self.pass(self.locals[*local][0], value, ty);
            }
            ActionKind::Assign(target, value) => self.assign(*target, value),
            ActionKind::Keep(variable, value) => self.keep(*variable, value, action.span),
            ActionKind::If(condition, then, otherwise) => {
                let (no, end) = (self.code.label(), self.code.label());
                self.condition(condition, no);
                self.step(then, is_closing);
                if otherwise.is_some() {
                    self.code.jump(end);
                }
                self.code.place(no);
                otherwise.iter().for_each(|otherwise| self.step(otherwise, is_closing));
                self.code.place(end);
            }
            ActionKind::Fallback(first, otherwise) => {
                let (failed, end) = (self.code.label(), self.code.label());
                self.rescued(failed, |lowerer| lowerer.step(first, is_closing));
                self.code.jump(end);
                self.code.place(failed);
                self.step(otherwise, is_closing);
                self.code.place(end);
            }
            ActionKind::Call(arguments, body) => {
                for (local, argument) in arguments {
                    let to = self.add_local(*local, body.lasts);
                    self.pass_value(to, argument);
                }
                self.step(body, is_closing);
            }

            ActionKind::Wait(Some(time)) => {
                let step = self.begin_step("wait", action.span, [time]);
                let deadline = self.deadline(time);
                self.hold("end of wait", deadline, HeldKind::Deadline);
                self.reach_step(step, Effect::None);
                self.suspend(|on_stop| Op::Wait { closing: is_closing, deadline, on_stop });
            }
            ActionKind::Wait(None) => {
                let (deadline, step) = (self.constant(Cell(u64::MAX)), self.begin_bare_step("wait", Some(action.span)));
                self.reach_step(step, Effect::None);
                self.suspend(|on_stop| Op::Wait { closing: false, deadline, on_stop });
            }
            ActionKind::WaitUntil(condition) => {
                let (again, test) = (self.code.label(), self.code.label());
                self.code.jump(test);
                self.code.place(again);
                let step = self.begin_bare_step("wait", Some(action.span));
                self.reach_step(step, Effect::None);
                self.suspend_for_a_tick();
                self.code.place(test);
                self.condition(condition, again);
            }
            ActionKind::Repeat(body) => self.repeat(body),
            ActionKind::ForRange(local, bounds, body) => self.for_range(*local, bounds, body),
            ActionKind::ForSet(members, body) => self.for_set(members, body),
            ActionKind::Break => {
                if let Some(&(end, depth)) = self.loops.last() {
                    self.unwind(depth);
                    self.code.jump(end);
                }
            }

            ActionKind::Word(call) if action.lasts => self.lasting_word(call, action.span),
            ActionKind::Word(call) => {
                let arguments = self.arguments(call);
                let call = self.add_call(call.word, arguments, arguments);
                self.code.emit(Op::Act { call });
            }
            ActionKind::Lua(script) => _ = self.script(script, None),
            ActionKind::Log(text) => self.emit_with(text, |text| Op::Log { text }),
            ActionKind::Freeze(time) => self.emit_with(time, |seconds| Op::Freeze { seconds }),
            ActionKind::Despawn(actor) => self.emit_with(actor, |actor| Op::Despawn { actor }),
            ActionKind::Send(event, fields, to) => self.send(*event, fields, to),
            ActionKind::Discard(value) => drop(self.value(value)),
            ActionKind::Request(request) => {
                let from = self.constant(request.to_cell());
                self.program.branches[self.home]
                    .request
                    .into_iter()
                    .for_each(|to| self.code.emit(Op::Request { to, from }));
                self.unwind(0);
                self.code.emit(Op::Done);
            }

            ActionKind::Expect(condition, deadline) => self.expect(action, condition, deadline),
            ActionKind::With(actor, cases) => self.with(actor, cases),
            ActionKind::Meanwhile(body) => self.meanwhile(body, |_| {}),
        }
    }

    fn emit_with(&mut self, operand: &Expr, op: impl FnOnce(Slot) -> Op) {
        let operand = self.value(operand)[0];
        self.code.emit(op(operand));
    }

    /// Works a value out and passes it to `to`, leaving no temporary in use.
    fn pass_value(&mut self, to: Slot, expr: &Expr) {
        let mark = self.storage.mark();
        let value = self.value(expr);
        self.pass(to, value, expr.ty);
        self.storage.release(mark);
    }

    pub(super) fn add_local(&mut self, local: LocalId, lasts: bool) -> Slot {
        let width = self.game.locals[local].width();
        let first = self.storage.take(width, lasts);
        self.locals[local] = Operand::run(first, width);
        if lasts {
            self.hold(&self.game.local_names[local], first, HeldKind::Value(self.game.locals[local]));
        }
        first
    }

    fn block(&mut self, steps: &[Action], lasts: bool, is_closing: bool) {
        let last_lasting = steps.iter().rposition(|step| step.lasts).filter(|_| lasts);
        for (index, step) in steps.iter().enumerate() {
            match &step.kind {
                ActionKind::Declare(local, _) => drop(self.add_local(*local, last_lasting > Some(index))),
                ActionKind::Meanwhile(body) => {
                    return self.meanwhile(body, |lowerer| lowerer.block(&steps[index + 1..], lasts, is_closing));
                }
                _ => {}
            }
            self.step(step, is_closing && index + 1 == steps.len());
        }
    }

    fn assign(&mut self, target: Target, expr: &Expr) {
        let value = self.value(expr);
        let (to, kept) = match target {
            Target::Local(local) => (self.locals[local][0], None),
            Target::Variable(variable) => {
                (self.variables[variable], self.kept.get(&variable).map(|&id| self.program.kept[id]))
            }
        };
        let Some(kept) = kept else {
            // A result of arithmetic that is no constant is in a temporary of this statement's own.
            let is_fresh =
                matches!(expr.kind, ExprKind::Binary(..)) && value.len() == 1 && value[0] < Region::Global.start();
            return if is_fresh { self.code.store_last_use(to, value[0]) } else { self.store(to, value, expr.ty) };
        };
        let (zero, overridden, end) = (self.zero(), self.code.label(), self.code.label());
        self.code.emit(Op::JumpSame { when: false, a: kept.overrides, b: zero, target: overridden });
        self.store(to, value, expr.ty);
        self.code.jump(end);
        self.code.place(overridden);
        self.store(kept.beneath, value, expr.ty);
        self.code.place(end);
    }

    fn keep(&mut self, variable: VariableId, value: &Expr, span: Span) {
        let step = self.begin_step("keep", span, [value]);
        let (kept, from, ticket) =
            (self.kept[&variable], self.storage.take(value.ty.width(), true), self.storage.take(1, true));
        self.pass_value(from, value);
        self.hold("value", from, HeldKind::Value(self.game.variables[variable].ty));
        self.clear(ticket);
        self.holding(Cleanup::Keep(kept, ticket), |lowerer| {
            let again = lowerer.code.label_here();
            lowerer.code.emit(Op::Keep { kept, from, ticket });
            lowerer.reach_step(step, Effect::Keep { kept, from, ticket });
            lowerer.suspend_with_effect(|lowerer| lowerer.code.jump(again));
        });
    }

    fn lasting_word(&mut self, call: &WordCall, span: Span) {
        let declared = &self.game.externs[call.word];
        let fields = &declared.word.arguments;
        let step = self.begin_step(&declared.word.name, span, call.arguments.iter().map(|(_, value)| value));
        let (arguments, ticket) = (self.storage.take(Field::width(fields), true), self.storage.take(1, true));
        self.pass_all(arguments, fields, &call.arguments);
        for field in fields {
            self.hold(&field.name, arguments.plus(field.offset), HeldKind::Value(field.ty));
        }
        self.clear(ticket);
        let id = self.add_call(call.word, arguments, ticket);
        self.holding(Cleanup::Word(id), |lowerer| {
            let (again, done) = (lowerer.code.label_here(), lowerer.code.label());
            lowerer.code.emit(Op::CarryOn { call: id, target: done });
            lowerer.reach_step(step, Effect::Word(id));
            lowerer.suspend_with_effect(|lowerer| {
                let can_change =
                    |(position, value): &&(usize, Expr)| declared.live[*position] && value.constant().is_none();
                lowerer.pass_all(arguments, fields, call.arguments.iter().filter(can_change));
                lowerer.code.jump(again);
            });
            lowerer.code.place(done);
        });
    }

    /// The cell of the age at which `time` will have been filled.
    pub(super) fn deadline(&mut self, time: &Expr) -> Slot {
        let to = self.storage.take(1, true);
        self.emit_with(time, |seconds| Op::Deadline { to, seconds });
        to
    }

    /// Lowers a loop, given the label of its end.
    fn looping(&mut self, body: impl FnOnce(&mut Self, super::assembler::Label)) {
        let end = self.code.label();
        self.loops.push((end, self.cleanups.len()));
        body(self, end);
        self.loops.pop();
        self.code.place(end);
    }

    fn repeat(&mut self, body: &Action) {
        let (deadline, seconds) = (self.storage.take(1, true), self.number(1.0 / f64::from(self.game.tick_rate)));
        self.hold("end of round", deadline, HeldKind::Deadline);
        self.looping(|lowerer, _| {
            let again = lowerer.code.label_here();
            lowerer.code.emit(Op::Deadline { to: deadline, seconds });
            lowerer.step(body, false);
            let step = lowerer.begin_bare_step("repeat", None);
            lowerer.reach_step(step, Effect::None);
            lowerer.suspend(|on_stop| Op::Wait { closing: false, deadline, on_stop });
            lowerer.code.jump(again);
        });
    }

    fn for_range(&mut self, local: LocalId, [low, high]: &[Expr; 2], body: &Action) {
        let [first, limit, round] = [(); 3].map(|()| self.storage.take(1, body.lasts));
        if body.lasts {
            for (name, slot) in [("first of for", first), ("limit of for", limit), ("round of for", round)] {
                self.hold(name, slot, HeldKind::Value(Type::NUM));
            }
        }
        let value = self.add_local(local, body.lasts);
        self.pass_value(first, low);
        self.pass_value(limit, high);
        self.clear(round);
        self.looping(|lowerer, end| {
            let again = lowerer.code.label_here();
            lowerer.code.emit(Op::Add { stores: false, to: value, a: first, b: round });
            lowerer.code.emit(Op::JumpLess { when: false, a: value, b: limit, target: end });
            lowerer.code.emit(Op::Round);
            lowerer.step(body, false);
            lowerer.increment(round);
            lowerer.code.jump(again);
        });
    }

    fn for_set(&mut self, members: &Members, body: &Action) {
        let (list, cursor) = (self.storage.take(1, body.lasts), self.storage.take(1, body.lasts));
        self.for_each_member(
            members,
            |lowerer| lowerer.code.emit(Op::NewList { to: list }),
            |lowerer, member, _| member.iter().for_each(|&from| lowerer.code.emit(Op::Append { list, from })),
        );
        if body.lasts {
            self.hold("members of for", list, HeldKind::Members { ty: self.game.locals[members.member], cursor });
        }
        let (to, width) = (self.add_local(members.member, body.lasts), self.game.locals[members.member].width() as u8);
        self.clear(cursor);
        self.holding(Cleanup::List(list), |lowerer| {
            lowerer.looping(|lowerer, end| {
                let again = lowerer.code.label_here();
                lowerer.code.emit(Op::NextItem { to, cursor, list, width, target: end });
                lowerer.code.emit(Op::Round);
                lowerer.step(body, false);
                lowerer.code.jump(again);
            });
        });
    }

    fn send(&mut self, event: EventId, fields: &Arguments, to: &To) {
        let declared = &self.game.events[event];
        let cells = self.storage.temporary(declared.width());
        self.pass_all(cells.plus(Event::FIELDS), &declared.fields, fields);
        let audience = match to {
            To::Nobody => Audience::Nobody,
            To::All => Audience::All,
            To::Actor(_) => Audience::Receiver,
        };
        match to {
            To::Actor(receiver) => self.value_into(cells.plus(Event::RECEIVER), receiver),
            To::Nobody | To::All => self.clear(cells.plus(Event::RECEIVER)),
        }
        self.code.emit(Op::Send { audience, cells, event });
    }
}
