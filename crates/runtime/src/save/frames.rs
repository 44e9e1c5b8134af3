//! Puts saved branches into the row that is in the registers. Nothing is entered, so no entry action runs again.

use fighttree_program::{
    Branch, BranchId, BranchKind, Cell, Effect, Event, EventId, Held, HeldId, HeldKind, Outline, Pc, Request, Slot,
    Step, Track, Trigger, Type,
};

use super::load::LARGEST_COUNT;
use super::losses::{Losses, dotted};
use super::{
    Datum, Frame, Holding, Progress, Running, SavedEffect, SavedEvent, SavedRecord, SavedRequest, SavedTrack,
    SavedVariable, matching,
};
use crate::turn::Turn;
use crate::{Abandoned, Actor, Stage};

pub(super) struct Filler<'a, 'o> {
    pub(super) turn: Turn<'a, 'o, ()>,
    pub(super) losses: &'o mut Losses,
    /// Whose branches these are; `None` for a scenario's.
    pub(super) caller: Option<Actor>,
}

/// The positions of the variables that are to get their starting values.
#[derive(Default)]
pub(super) struct Unstarted {
    /// The save has no value for these.
    pub(super) new: Vec<usize>,
    /// These are params that follow the program.
    pub(super) following: Vec<usize>,
}

impl<'a, 'o> Filler<'a, 'o> {
    pub(super) fn new(turn: Turn<'a, 'o, ()>, losses: &'o mut Losses) -> Self {
        Self { turn, losses, caller: None }
    }

    fn branch(&self, id: BranchId) -> &'a Branch {
        &self.turn.machine.program.branches[id]
    }

    /// The cells of a value, if it has a meaning here and is of this type.
    fn cells(&mut self, ty: Type, datum: &Datum) -> Option<impl Iterator<Item = Cell> + use<>> {
        let machine = &mut self.turn.machine;
        let value = Stage { program: machine.program, state: machine.state }.value_of(ty, datum)?;
        Some(value.cells().into_iter().take(ty.width()))
    }

    /// Says whether the value fitted.
    fn put(&mut self, slot: Slot, ty: Type, datum: &Datum) -> bool {
        let Some(cells) = self.cells(ty, datum) else { return false };
        cells.enumerate().for_each(|(offset, cell)| self.turn.machine.registers[slot.plus(offset)] = cell);
        true
    }

    pub(super) fn variables(&mut self, id: BranchId, owner: &str, saved: &[SavedVariable]) -> Unstarted {
        let variables = &self.branch(id).variables;
        let pairs = matching::same_marks(saved.iter().map(|old| &old.name), variables.iter().map(|new| &new.name));
        let (mut unstarted, mut is_kept) = (Unstarted::default(), vec![false; saved.len()]);
        for (position, (variable, pair)) in variables.iter().zip(pairs).enumerate() {
            let old = pair.inspect(|&at| is_kept[at] = true).map(|at| &saved[at]);
            if old.is_some_and(|old| self.put(variable.slot, variable.ty, &old.value)) {
                unstarted.following.extend(old.is_some_and(|old| old.follows && variable.is_param).then_some(position));
                continue;
            }
            unstarted.new.push(position);
            if old.is_some_and(|old| !old.follows) {
                let name = dotted(owner, &variable.name);
                self.losses.add(format!("`{name}` cannot hold the value that it had, and has its starting value"));
            }
        }
        for (old, _) in saved.iter().zip(is_kept).filter(|(old, is_kept)| !is_kept && !old.follows) {
            self.losses.add(format!("the variable `{}` is gone", dotted(owner, &old.name)));
        }
        unstarted
    }

    pub(super) fn start(&mut self, owner: BranchId, variables: &[usize]) {
        for &position in variables {
            if !self.turn.machine.start_again(owner, position) {
                self.turn.machine.report_failure();
            }
        }
    }

    /// The cells of an event as this program declares it. A field that cannot be kept has its type's default.
    fn event(&mut self, id: EventId, saved: Option<&SavedEvent>) -> Vec<Cell> {
        let event = &self.turn.machine.program.events[id];
        let mut cells = vec![Cell::ZERO; event.width()];
        let Some(saved) = saved.filter(|saved| saved.name == event.name) else { return cells };
        for (at, datum) in [(Event::SENDER, &saved.sender), (Event::RECEIVER, &saved.receiver)] {
            cells[at] = self.cells(Type::ACTOR, datum).and_then(|mut cells| cells.next()).unwrap_or_default();
        }
        for field in &event.fields {
            let datum = saved.fields.iter().find(|(name, _)| *name == field.name);
            match datum.and_then(|(_, datum)| self.cells(field.ty, datum)) {
                Some(value) => {
                    cells[Event::FIELDS + field.offset..].iter_mut().zip(value).for_each(|(to, cell)| *to = cell)
                }
                None => self.losses.add(format!("a `{}` under way has no value for `{}`", event.name, field.name)),
            }
        }
        cells
    }

    pub(super) fn event_on_its_way(&mut self, saved: &SavedEvent) -> Option<(EventId, Vec<Cell>)> {
        let id = self.turn.machine.program.event(&saved.name, saved.origin);
        if id.is_none() {
            self.losses.add(format!("the event `{}` was on its way, and is gone", saved.name));
        }
        id.map(|id| (id, self.event(id, Some(saved))))
    }

    pub(super) fn records(&mut self, owner: BranchId, saved: &[SavedRecord]) {
        let machine = &mut self.turn.machine;
        for SavedRecord { path, runs, left } in saved {
            let branch = machine.program.branch_at(owner, path);
            let Some(record) = branch.and_then(|id| machine.program.branches[id].record) else { continue };
            machine.registers.set_num(record.runs(), *runs.max(&1) as f64);
            machine.registers[record.left()] = Cell(left.unwrap_or(u64::MAX).min(machine.state.tick));
        }
    }

    /// The active branches of one tree or mission, as far in as they are still there. Gives the outermost.
    pub(super) fn chain(&mut self, owner: BranchId, name: &str, frames: &[Frame]) -> Option<BranchId> {
        let program = self.turn.machine.program;
        let surviving = |frames: &mut dyn Iterator<Item = &Frame>| {
            matching::surviving(program, owner, frames.map(|frame| (&frame.path, frame.is_node)))
        };
        let mut ids = surviving(&mut frames.iter());
        if ids.first().is_some_and(|&root| self.turn.machine.innermost(self.branch(root).position).is_some()) {
            ids.clear();
        }
        if let Some(gone) = frames.get(ids.len()) {
            self.losses.add_branch(name, &gone.path);
            frames[ids.len()..].iter().for_each(|frame| self.drop_frame(frame));
        }
        let interrupter = ids.last().map(|&id| (self.branch(id), &frames[ids.len() - 1]));
        let aside = interrupter.and_then(|(node, frame)| Some((node, frame.aside.as_ref()?)));
        let Some((node, (kept, aside))) = aside.filter(|(_, (kept, _))| (1..ids.len()).contains(kept)) else {
            self.frames(&ids, name, frames);
            return ids.first().copied();
        };

        // What was put aside shares its cells with the node that did so, and goes in first.
        self.frames(&ids[..*kept], name, frames);
        let below = surviving(&mut frames[..*kept].iter().chain(aside)).split_off(*kept);
        let is_whole = below.len() == aside.len() && below.last().is_some_and(|&id| self.branch(id).is_node());
        let list = node.aside.filter(|_| is_whole).map(|slot| {
            self.frames(&below, name, aside);
            (slot, self.turn.stash(node.position, *kept))
        });
        self.frames(&ids[*kept..], name, &frames[*kept..]);
        match (list, aside.last()) {
            (Some((slot, list)), _) => self.turn.machine.registers[slot] = list,
            (None, Some(gone)) => {
                self.losses.add(format!("`{}` was put aside, and cannot be taken up", dotted(name, &gone.path)));
            }
            (None, None) => {}
        }
        ids.first().copied()
    }

    fn frames(&mut self, ids: &[BranchId], owner: &str, frames: &[Frame]) {
        ids.iter().zip(frames).for_each(|(&id, frame)| self.frame(id, owner, frame));
    }

    pub(super) fn frame(&mut self, id: BranchId, owner: &str, saved: &Frame) {
        let (branch, name) = (self.branch(id), dotted(owner, &saved.path));
        let machine = &mut self.turn.machine;
        machine.registers[branch.entered] = Cell(machine.state.tick.saturating_sub(saved.age));
        machine.registers[branch.position] = Cell(id.raw().into());
        if let Some(record) = branch.record {
            machine.registers.set_num(record.runs(), machine.registers.num(record.runs()) + 1.0);
            self.turn.count_arrival(record);
        }
        if let Some(on) = branch.on {
            let cells = self.event(on.event, saved.event.as_ref());
            self.turn.machine.registers.write(on.kept, &cells);
        }
        if let Some(request) = &saved.request {
            match branch.request.zip(self.request(branch, request)) {
                Some((slot, request)) => self.turn.machine.registers[slot] = request.to_cell(),
                None => self.losses.add(format!("`{name}` had asked to be left in a way that it no longer can")),
            }
        }
        let unstarted = self.variables(id, &name, &saved.variables);
        self.start(id, &unstarted.new);
        self.times_and_tracks(id, &name, saved);
    }

    fn request(&self, branch: &Branch, saved: &SavedRequest) -> Option<Request> {
        let (program, root) = (self.turn.machine.program, *branch.chain.first()?);
        match saved {
            SavedRequest::Finish => {
                matches!(branch.kind, BranchKind::Bank | BranchKind::Node).then_some(Request::Finish)
            }
            SavedRequest::BreakOff => branch.else_.map(|_| Request::BreakOff),
            SavedRequest::Goto(path) => {
                let owner = self.caller.map_or(BranchId::GAME, |actor| program.actor_types[actor.ty()].branch);
                let target = program.branch_at(owner, path);
                target.filter(|&target| self.branch(target).chain.first() == Some(&root)).map(Request::Goto)
            }
        }
    }

    pub(super) fn times_and_tracks(&mut self, id: BranchId, name: &str, saved: &Frame) {
        let branch = self.branch(id);
        let age = self.turn.age(branch);
        let pairs =
            matching::same_marks(saved.times.iter().map(|time| time.0), branch.timings.iter().map(|at| at.mark));
        for (timing, pair) in branch.timings.iter().zip(pairs) {
            if let Some((_, start, end)) = pair.map(|at| saved.times[at]) {
                let registers = &mut self.turn.machine.registers;
                (registers[timing.window.start], registers[timing.window.end]) = (Cell(start), Cell(end));
            } else if age > 0 {
                self.turn.read_time(timing);
            }
        }

        let mut unpaired: Vec<_> = saved.tracks.iter().map(Some).collect();
        let pairs = matching::tracks(&saved.tracks, &branch.outlines);
        for ((track, outline), pair) in branch.tracks.iter().zip(&branch.outlines).zip(pairs) {
            self.track(track, outline, age, pair.and_then(|at| unpaired[at].take()));
        }
        for gone in unpaired.into_iter().flatten() {
            if let Progress::Running(running) = &gone.progress {
                self.losses.add(format!("a track of `{name}` was running and is gone"));
                self.abandon(running);
            }
        }
    }

    fn track(&mut self, track: &Track, outline: &Outline, age: u64, saved: Option<&SavedTrack>) {
        let mut trigger = saved.map_or(0, |saved| saved.trigger);
        let starts_late = |filler: &Self| {
            let opens = track.window.map_or(0, |window| filler.turn.machine.registers[window.start].0);
            outline.start.filter(|_| track.trigger == Trigger::Opening && opens < age)
        };
        let at = match saved.map(|saved| (saved, &saved.progress)) {
            Some((_, Progress::Idle)) => None,
            None | Some((_, Progress::Early | Progress::Starting)) => starts_late(self),
            Some((saved, Progress::Running(running))) => self.resume(outline, saved, running).or_else(|| {
                let place = self.turn.machine.program.place(outline.site);
                self.losses.add(format!("{place}: the step that this track was at is gone, so it starts again"));
                trigger = 0;
                starts_late(self)
            }),
        };
        let registers = &mut self.turn.machine.registers;
        if let Some((run, at)) = track.run.zip(at) {
            registers[run] = Cell(at.raw().into());
        }
        if let Trigger::Every { due: slot, .. } | Trigger::When { held: slot, .. } = track.trigger {
            registers[slot] = Cell(trigger);
        }
    }

    /// The suspension from which an action goes on: where it was, or before its step if that has been edited.
    fn resume(&mut self, outline: &Outline, saved: &SavedTrack, running: &Running) -> Option<Pc> {
        let marks: Vec<_> = outline.steps.iter().map(|step| step.mark).collect();
        let Some(step) = matching::step(&saved.steps, &marks, running.step).map(|at| outline.steps[at]) else {
            self.abandon(running);
            return None;
        };
        for name in self.held(step.around, &running.around) {
            let place = self.turn.machine.program.place(outline.site);
            self.losses.add(format!("{place}: this track is under way, and has no value for `{name}`"));
        }
        let own = running.own.as_ref().filter(|_| step.mark == saved.steps[running.step]);
        if own.is_some_and(|own| self.held(step.own, own).is_empty()) && self.take_effect(step, running) {
            return Some(step.within);
        }
        self.abandon(running);
        Some(step.before)
    }

    /// Says whether the step keeps up what the saved one did.
    fn take_effect(&mut self, step: Step, running: &Running) -> bool {
        let machine = &mut self.turn.machine;
        match (step.effect, &running.effect) {
            (Effect::None, None) => {}
            (Effect::Word(call), None) => machine.registers[machine.program.calls[call].result] = Cell::ZERO,
            (Effect::Keep { ticket, .. }, None) => machine.registers[ticket] = Cell::ZERO,
            (Effect::Word(call), Some(SavedEffect::Word { name, origin, ticket })) => {
                let call = machine.program.calls[call];
                let word = &machine.program.words[call.word];
                machine.registers[call.result] = Cell(ticket.get());
                return word.name == *name && word.origin == *origin;
            }
            (Effect::Keep { kept, from, ticket: slot }, Some(SavedEffect::Keep { ticket }))
                if ticket.get() < LARGEST_COUNT =>
            {
                machine.registers[slot] = Cell(ticket.get());
                machine.add_override(machine.program.kept[kept], from, slot);
            }
            _ => return false,
        }
        true
    }

    /// Fills in what a step holds, by name, or by position if only names have changed. Gives the names left unfilled.
    fn held(&mut self, innermost: Option<HeldId>, saved: &[(String, Holding)]) -> Vec<&'a str> {
        let held: Vec<_> = self.turn.machine.program.held_from(innermost).collect();
        let mut pairs = matching::same_marks(saved.iter().map(|(name, _)| name), held.iter().map(|held| &held.name));
        if held.len() == saved.len() && pairs.iter().enumerate().all(|(at, pair)| pair.is_none_or(|pair| pair == at)) {
            pairs = (0..held.len()).map(Some).collect();
        }
        let unfilled = held.into_iter().zip(pairs).filter(|(held, pair)| !self.fill(held, pair.map(|at| &saved[at].1)));
        unfilled.map(|(held, _)| held.name.as_str()).collect()
    }

    /// Says whether what was saved fitted. The cells make sense either way.
    fn fill(&mut self, held: &Held, saved: Option<&Holding>) -> bool {
        match (held.kind, saved) {
            (HeldKind::Value(ty), Some(Holding::Value(datum))) => self.put(held.slot, ty, datum),
            (HeldKind::Deadline, Some(&Holding::Deadline(age))) => {
                self.turn.machine.registers[held.slot] = Cell(age);
                true
            }
            // A new `repeat` around the step has no round to wait out.
            (HeldKind::Deadline, None) => true,
            (HeldKind::Event(id), Some(Holding::Event(event))) => {
                let cells = self.event(id, Some(event));
                self.turn.machine.registers.write(held.slot, &cells);
                true
            }
            (HeldKind::Members { ty, .. }, _) => {
                let members = if let Some(Holding::Members(members)) = saved { &members[..] } else { &[] };
                let cells: Vec<_> = members.iter().filter_map(|member| self.cells(ty, member)).flatten().collect();
                let machine = &mut self.turn.machine;
                machine.state.lists.edit_or_create(&mut machine.registers[held.slot], |list| list.extend(&cells));
                saved.is_some() && cells.len() == members.len() * ty.width()
            }
            _ => false,
        }
    }

    pub(super) fn drop_frame(&mut self, frame: &Frame) {
        for track in &frame.tracks {
            if let Progress::Running(running) = &track.progress {
                self.abandon(running);
            }
        }
    }

    /// An override needs no such care: there is none until a `keep` is taken up.
    fn abandon(&mut self, running: &Running) {
        if let Some(SavedEffect::Word { name, origin, ticket }) = &running.effect {
            let abandoned = Abandoned { word: name, origin: *origin, caller: self.caller, ticket: *ticket };
            self.turn.machine.vocabulary.abandon(abandoned);
        }
    }
}
