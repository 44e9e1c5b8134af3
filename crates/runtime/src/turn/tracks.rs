//! Entering and leaving a branch, and running its tracks.

use fighttree_program::math::{self, NEVER};
use fighttree_program::{Branch, BranchId, Cell, Op, Pc, Record, Request, Slot, Span, Timing, Track, Trigger, Window};

use super::Turn;
use crate::machine::Outcome;
use crate::{Decision, Observer};

impl<O: Observer + ?Sized> Turn<'_, '_, O> {
    /// Counts the run, starts the variables and reads the times. A branch with `on` keeps the event that it was tried with.
    #[inline(never)]
    pub(super) fn enter(&mut self, id: BranchId) {
        self.observer.attend(id);
        let (branch, machine) = (self.branch(id), &mut self.machine);
        machine.registers[branch.entered] = Cell(machine.state.tick);
        machine.registers[branch.position] = Cell(id.raw().into());
        if let Some(record) = branch.record {
            machine.registers.set_num(record.runs(), machine.registers.num(record.runs()) + 1.0);
            self.count_arrival(record);
        }
        let machine = &mut self.machine;
        if let Some(on) = branch.on
            && let Some(&(_, letter)) = machine.scratch.trial.iter().find(|(tried, _)| *tried == id)
        {
            machine.registers.write(on.kept, machine.scratch.post.arrived.cells(letter));
            self.observer.hear(self.runner, id, on.event);
        }
        self.tell(Decision::Entered(id));
        self.machine.start_variables(id, &[]);
        self.read_times(branch);
    }

    #[inline(never)]
    pub(super) fn read_times(&mut self, branch: &Branch) {
        branch.timings.iter().for_each(|timing| self.read_time(timing));
    }

    pub(crate) fn read_time(&mut self, timing: &Timing) {
        let machine = &mut self.machine;
        let mut window = None;
        if machine.run(timing.code) == Outcome::Done {
            let closes = timing.closes.map(|closes| machine.registers.num(closes));
            window = math::window(machine.registers.num(timing.opens), closes, machine.program.tick_rate);
            if window.is_none() {
                machine.report_bad_time(timing.site);
            }
        } else {
            machine.report_failure_at(timing.site);
        }
        let (start, end) = window.unwrap_or_default();
        machine.registers[timing.window.start] = Cell(start);
        machine.registers[timing.window.end] = Cell(end);
    }

    /// Stops a branch's running actions, and runs its `exit:` tracks.
    pub(crate) fn wind_up(&mut self, branch: &Branch) {
        self.observer.attend(branch.family.start);
        for run in branch.runs() {
            self.machine.stop(run);
        }
        for &exit in &branch.exits {
            self.machine.begin_track();
            self.machine.run_or_fault(exit);
        }
    }

    /// Leaves the innermost active branch of a tree or mission.
    pub(crate) fn leave(&mut self, id: BranchId) {
        let branch = self.branch(id);
        self.wind_up(branch);
        if let Some(record) = branch.record {
            self.count_departure(record);
        }
        let registers = &mut self.machine.registers;
        let aside = branch.aside.map_or(Cell::ZERO, |aside| registers[aside]);
        let above = branch.chain.len().checked_sub(2).map_or(0, |depth| branch.chain[depth].raw());
        registers[branch.position] = Cell(above.into());
        registers.clear(branch.frame.start, branch.frame.end.index() - branch.frame.start.index());
        self.tell(Decision::Left(id));
        if aside != Cell::ZERO {
            self.leave_what_was_put_aside(branch.position, aside);
        }
    }

    pub(crate) fn count_arrival(&mut self, record: Record) {
        let registers = &mut self.machine.registers;
        registers.set_num(record.copies(), registers.num(record.copies()) + 1.0);
    }

    pub(super) fn count_departure(&mut self, record: Record) {
        let registers = &mut self.machine.registers;
        registers.set_num(record.copies(), registers.num(record.copies()) - 1.0);
        registers[record.left()] = Cell(self.machine.state.tick);
    }

    #[inline]
    pub(super) fn is_open(&self, window: Window, age: u64) -> bool {
        let registers = &self.machine.registers;
        (registers[window.start].0..registers[window.end].0).contains(&age)
    }

    /// Whether a track no longer keeps its node running, at a decision.
    #[inline]
    pub(super) fn is_over(&self, span: Span, age: u64) -> bool {
        let (machine, registers) = (&self.machine, &self.machine.registers);
        let has_ended = |at: Pc| match machine.program.code[at] {
            Op::Wait { closing, deadline, .. } => closing && registers[deadline].0 <= age,
            _ => false,
        };
        match registers[span.window.end].0 {
            NEVER => {
                age > registers[span.window.start].0
                    && span.run.and_then(|run| machine.suspension(run)).is_none_or(has_ended)
            }
            end => age >= end,
        }
    }

    #[inline(always)]
    pub(super) fn run_tracks(&mut self, branch: &Branch) {
        if branch.tracks.is_empty() {
            return;
        }
        self.observer.attend(branch.family.start);
        let age = self.age(branch);
        self.machine.age = age;
        for track in &branch.tracks {
            match *track {
                // The commonest tracks have nothing to carry on, and no window to look at.
                Track { window: None, run: None, trigger: Trigger::EveryTick, .. } => {
                    self.machine.begin_track();
                    self.run_action(branch, track, track.action);
                }
                Track { window: None, run: None, trigger: Trigger::Opening, .. } if age > 0 => {}
                _ => self.run_track(branch, track, age),
            }
        }
    }

    #[inline(never)]
    fn run_track(&mut self, branch: &Branch, track: &Track, age: u64) {
        self.machine.begin_track();
        let is_open = track.window.is_none_or(|window| self.is_open(window, age));
        if !is_open || matches!(track.trigger, Trigger::While(condition) if !self.machine.holds(condition)) {
            return self.stop(track);
        }
        let is_running = track.run.is_some_and(|run| self.carry_on(branch, track, run));
        let starts = match track.trigger {
            Trigger::Opening => age == track.window.map_or(0, |window| self.machine.registers[window.start].0),
            Trigger::EveryTick => true,
            Trigger::While(_) => !is_running,
            Trigger::Meanwhile => false,
            _ => self.is_triggered(branch, track, age),
        };
        if starts {
            self.start_afresh(branch, track);
        }
    }

    /// Whether `every D` or `when C` starts its action now. `on E` starts it itself, for each event.
    fn is_triggered(&mut self, branch: &Branch, track: &Track, age: u64) -> bool {
        let machine = &mut self.machine;
        match track.trigger {
            Trigger::Every { period, due, site } if age >= machine.registers[due].0 => {
                let Some(seconds) = machine.compute(period) else {
                    machine.report_failure_at(site);
                    return false;
                };
                let Some(ticks) = math::ticks(seconds, machine.program.tick_rate) else {
                    machine.report_bad_time(site);
                    return false;
                };
                machine.registers[due] = Cell(age + ticks.max(1));
                true
            }
            Trigger::When { condition, held } => {
                let holds = machine.holds(condition);
                let before = std::mem::replace(&mut machine.registers[held], Cell(holds.into()));
                holds && before == Cell::ZERO
            }
            Trigger::On(event, condition) => {
                let mut next = 0;
                while let Some(letter) = self.machine.scratch.post.next(event, &mut next) {
                    self.machine.heard = letter;
                    if self.machine.holds(condition) {
                        self.observer.hear(self.runner, branch.family.start, event);
                        self.start_afresh(branch, track);
                    }
                }
                false
            }
            _ => false,
        }
    }

    #[inline]
    fn stop(&mut self, track: &Track) {
        if let Some(run) = track.run {
            self.machine.stop(run);
        }
    }

    fn start_afresh(&mut self, branch: &Branch, track: &Track) {
        self.stop(track);
        self.run_action(branch, track, track.action);
    }

    /// Gives the running action its tick. Says whether one is running after that.
    fn carry_on(&mut self, branch: &Branch, track: &Track, run: Slot) -> bool {
        let Some(at) = self.machine.suspension(run) else { return false };
        if let Op::Wait { deadline, .. } = self.machine.program.code[at]
            && self.machine.age < self.machine.registers[deadline].0
        {
            return true;
        }
        self.machine.registers[run] = Cell::ZERO;
        self.run_action(branch, track, at + 1)
    }

    /// Says whether the action goes on past this tick.
    #[inline(always)]
    fn run_action(&mut self, branch: &Branch, track: &Track, from: Pc) -> bool {
        match (self.machine.run(from), track.run) {
            (Outcome::Suspended(at), Some(run)) => {
                self.machine.registers[run] = Cell(at.raw().into());
                return true;
            }
            (Outcome::Failed, _) => self.break_off_or_fault(branch),
            _ => {}
        }
        false
    }

    #[cold]
    fn break_off_or_fault(&mut self, branch: &Branch) {
        match branch.else_.and(branch.request) {
            Some(request) if self.machine.registers[request] != Cell::ZERO => {}
            Some(request) => self.machine.registers[request] = Request::BreakOff.to_cell(),
            None => self.machine.report_failure(),
        }
    }
}
