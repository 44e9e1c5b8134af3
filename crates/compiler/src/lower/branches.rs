//! One branch: its header, its variables and its tracks.

use fighttree_program::math::{self, NEVER};
use fighttree_program::{
    BranchId, BranchKind, Cell, Clause, Computed, Condition, HeldKind, Listener, Op, Opportunity, Pc, Slot, Span,
    Timing, Track, Trigger, Variable, Window,
};

use super::outlines::Sketch;
use super::{Lowerer, Mode};
use crate::ir::{self, Action, Expr, Hearing, TrackBody};

impl Lowerer<'_> {
    /// Lowers a branch that is entered and left, with a frame from the next cell on.
    pub(super) fn lower_branch(&mut self, id: BranchId, position: Slot) {
        let (declared, frame) = (&self.game.branches[id], &mut self.storage.frame);
        let branch = &mut self.program.branches[id];
        branch.position = position;
        branch.entered = frame.take(1);
        branch.request = (declared.has_requests || declared.header.else_.is_some()).then(|| frame.take(1));
        branch.aside = declared.header.interrupts.then(|| frame.take(1));
        branch.on =
            declared.header.on.map(|event| Listener { event, kept: frame.take(self.game.events[event].width()) });
        self.place_variables(id);
        self.lower_header(id);
        self.lower_variables(id, Mode::Body);
        self.lower_tracks(id);
        let branch = &mut self.program.branches[id];
        branch.frame = branch.entered..self.storage.frame.next();
        self.require_room(declared.span);
    }

    pub(super) fn lower_header(&mut self, id: BranchId) {
        (self.home, self.mode) = (id, Mode::Header);
        let header = &self.game.branches[id].header;
        let when = header.when.as_ref().map_or(Condition::Always, |when| self.test(when));
        let while_ = header.while_.as_ref().map(|while_| self.test(while_));
        let weight = header.weight.as_ref().map(|weight| self.computed(weight));
        let branch = &mut self.program.branches[id];
        (branch.when, branch.while_, branch.weight) = (when, while_, weight);
        self.add_term(Clause::When, header.when.as_ref());
        self.add_term(Clause::While, header.while_.as_ref());
        self.add_term(Clause::Weight, header.weight.as_ref());
    }

    pub(super) fn lower_variables(&mut self, id: BranchId, mode: Mode) {
        (self.home, self.mode) = (id, mode);
        for &variable in &self.game.branches[id].variables {
            let (declared, slot) = (&self.game.variables[variable], self.variables[variable]);
            let start = declared.start.as_ref().map_or(Pc::NOTHING, |start| {
                self.routine(declared.span, |lowerer| {
                    let value = lowerer.value(start);
                    lowerer.store(slot, value, declared.ty);
                })
            });
            let variable = Variable {
                name: declared.name.clone(),
                ty: declared.ty,
                slot,
                start,
                site: self.site(declared.span),
                is_param: declared.is_param,
                range: declared.range,
                declared_by: declared.declared_by,
                kept: self.kept.get(&variable).copied(),
            };
            self.program.branches[id].variables.push(variable);
        }
    }

    pub(super) fn lower_tracks(&mut self, id: BranchId) {
        (self.home, self.mode) = (id, Mode::Body);
        let declared = &self.game.branches[id];
        let mut course = Vec::new();
        for track in &declared.tracks {
            if let (ir::Trigger::Exit, TrackBody::Action(action)) = (&track.trigger, &track.body) {
                let exit = self.routine(action.span, |lowerer| lowerer.action(action));
                self.program.branches[id].exits.push(exit);
                continue;
            }
            let window = self.window(track);
            let mut run = None;
            match &track.body {
                TrackBody::Opportunity(target) => {
                    let condition = match &track.trigger {
                        ir::Trigger::While(condition) => {
                            let position = self.program.branches[id].opportunities.len();
                            self.add_term(Clause::Opportunity(position), Some(condition));
                            self.test(condition)
                        }
                        _ => Condition::Always,
                    };
                    self.program.branches[id].opportunities.push(Opportunity { window, condition, target: *target });
                }
                TrackBody::Action(action) => {
                    let lowered =
                        Track { window: track.opens.is_some().then_some(window), ..self.track(&track.trigger, action) };
                    run = lowered.run;
                    let outline = self.outline(&track.trigger, action);
                    self.program.branches[id].tracks.push(lowered);
                    self.program.branches[id].outlines.push(outline);
                }
            }
            course.extend((!track.is_companion()).then_some(Span { window, run }));
            self.require_room(track.span);
        }
        let has_course = declared.kind == BranchKind::Node && !declared.is_plain_state();
        self.program.branches[id].course = has_course.then_some(course);
    }

    /// A track that is always open.
    pub(super) fn track(&mut self, trigger: &ir::Trigger, action: &Action) -> Track {
        let run = action.lasts.then(|| self.storage.frame.take(1));
        let lowered = match trigger {
            ir::Trigger::None | ir::Trigger::Exit => Trigger::Opening,
            ir::Trigger::EveryTick => Trigger::EveryTick,
            ir::Trigger::Every(period, span) => Trigger::Every {
                period: self.computed(period),
                due: self.storage.frame.take(1),
                site: self.site(*span),
            },
            ir::Trigger::When(when) => Trigger::When { condition: self.test(when), held: self.storage.frame.take(1) },
            ir::Trigger::While(condition) => Trigger::While(self.test(condition)),
            ir::Trigger::On(hearing) => Trigger::On(hearing.event, self.filter(hearing)),
        };
        self.sketch = Sketch::default();
        if action.lasts && self.is_outlined() {
            self.sketch.start = Some(self.code.here());
            self.suspend_for_a_tick();
        }
        let code = self.routine(action.span, |lowerer| {
            if let ir::Trigger::On(hearing) = trigger {
                lowerer.take_heard(hearing, action.lasts);
            }
            lowerer.action(action);
        });
        // Tracks run side by side, so none may have the cells of another.
        self.storage.frame.seal();
        Track { window: None, trigger: lowered, action: code, run }
    }

    pub(super) fn filter(&mut self, hearing: &Hearing) -> Condition {
        hearing
            .filter
            .as_ref()
            .map_or(Condition::Always, |filter| self.test_after(filter, |lowerer| lowerer.take_heard(hearing, false)))
    }

    /// Copies the event that has been come to into the hearing's local, if it has one.
    pub(super) fn take_heard(&mut self, hearing: &Hearing, lasts: bool) {
        if let Some(local) = hearing.local {
            let to = self.storage.take(self.game.events[hearing.event].width(), lasts);
            self.code.emit(Op::Heard { to, event: hearing.event });
            self.locals[local] = to.into();
            if lasts {
                self.hold("event", to, HeldKind::Event(hearing.event));
            }
        }
    }

    fn window(&mut self, track: &ir::Track) -> Window {
        let known = |time: &Option<Expr>| time.as_ref().map_or(Some(None), |time| time.constant().map(Some));
        let ticks = known(&track.opens).zip(known(&track.closes));
        let ticks = ticks.and_then(|(opens, closes)| math::window(opens.unwrap_or(0.0), closes, self.game.tick_rate));
        let (None, Some(opens)) = (ticks, &track.opens) else {
            let (start, end) = ticks.unwrap_or((0, NEVER));
            return Window { start: self.constant(Cell(start)), end: self.constant(Cell(end)) };
        };
        let window = Window { start: self.storage.frame.take(1), end: self.storage.frame.take(1) };
        let mut times = (window.start, None);
        let code = self.routine(track.span, |lowerer| {
            times = (lowerer.value(opens)[0], track.closes.as_ref().map(|closes| lowerer.value(closes)[0]));
        });
        let written = track.closes.as_ref().map_or(opens.span, |closes| opens.span.cover(closes.span));
        let (site, mark) = (self.site(track.span), self.mark(written, track.opens.iter().chain(&track.closes)));
        let timing = Timing { code, opens: times.0, closes: times.1, window, site, mark };
        self.program.branches[self.home].timings.push(timing);
        window
    }

    fn computed(&mut self, expr: &Expr) -> Computed {
        let mut result = Slot::NOW;
        let code = self.routine(expr.span, |lowerer| result = lowerer.value(expr)[0]);
        Computed { code, result }
    }

    /// Code that the runtime starts by itself. A failure that gets out of it is put down to `span`.
    pub(super) fn routine(&mut self, span: crate::source::Span, body: impl FnOnce(&mut Self)) -> Pc {
        let (start, mark) = (self.code.here(), self.storage.mark());
        let rescue = fighttree_program::Rescue { site: Some(self.site(span)), target: None };
        let outer = std::mem::replace(&mut self.code.rescue, rescue);
        body(self);
        self.code.rescue = outer;
        self.storage.release(mark);
        if self.code.here() == start {
            return Pc::NOTHING;
        }
        self.code.emit(Op::Done);
        start
    }
}
