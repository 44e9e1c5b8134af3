//! Cells to names.

use std::collections::BTreeSet;

use fighttree_program::{
    Branch, BranchId, BranchKind, Cell, Effect, Event, EventId, HeldId, HeldKind, Outline, Pc, Program, Region,
    Request, Slot, Track, Trigger, Type,
};

use super::{
    Datum, Fate, Frame, Holding, Progress, Running, Save, SavedActor, SavedEffect, SavedEvent, SavedRecord,
    SavedRequest, SavedScenario, SavedSetting, SavedTrack, SavedVariable,
};
use crate::state::{Missions, State};
use crate::turn::Stash;
use crate::{Actor, Ticket, Value};

/// All of a game but its test, with no param marked as one that follows the program.
pub(crate) fn export(program: &Program, state: &State) -> Save {
    let recorded = program.branches.indices().filter(|&id| program.branches[id].record.is_some()).collect::<Vec<_>>();
    let top = View { program, state, recorded: &recorded, row: &[], origin: 0, tick: state.tick };
    let game = &program.branches[BranchId::GAME];
    let scenarios = game.children.iter().zip(&state.missions).filter_map(|(&id, missions)| top.scenario(id, missions));
    let doomed: BTreeSet<_> = state.actors.doomed().collect();
    let actors = state.actors.all().into_iter().filter_map(|actor| {
        let fate = match doomed.contains(&actor) {
            _ if state.actors.has_departed(actor) => Fate::Departed,
            true => Fate::Doomed,
            false => Fate::Alive,
        };
        Some(View { row: state.actors.row(actor)?, ..top }.actor(actor, fate))
    });
    let settings = state.all_settings().map(|(owner, (variable, cells))| {
        let (branch, variable) = (&program.branches[owner], &program.branches[owner].variables[variable]);
        let owner = (owner != BranchId::GAME).then(|| branch.name.clone());
        SavedSetting { owner, name: variable.name.clone(), value: top.datum(variable.ty, &cells) }
    });
    Save {
        tick: state.tick,
        tick_rate: program.tick_rate,
        seed: state.seed,
        bot: state.bot.map(|bot| program.bots[bot].clone()),
        settings: settings.collect(),
        texts: state.texts.added().to_vec(),
        stream: top.stream(game),
        variables: top.variables(game),
        scenarios: scenarios.collect(),
        spawned: state.actors.spawned(),
        actors: actors.collect(),
        mail: state.sent.all().map(|(audience, event, cells)| (audience, top.event(event, cells))).collect(),
    }
}

/// The cells that one actor, one copy of a mission or some branches that were put aside can address.
#[derive(Clone, Copy)]
struct View<'a> {
    program: &'a Program,
    state: &'a State,
    /// The branches that have a record, in order.
    recorded: &'a [BranchId],
    row: &'a [Cell],
    /// The slot of the row's first cell.
    origin: usize,
    /// What the branches' ages count up to.
    tick: u64,
}

impl<'a> View<'a> {
    /// The cells from a slot to the end of its region.
    fn cells(&self, slot: Slot) -> &'a [Cell] {
        let within = |region: Region| slot.index().checked_sub(region.start().index());
        match (within(Region::Constant), within(Region::Global)) {
            (Some(index), _) => &self.program.constants[index..],
            (None, Some(index)) => &self.state.globals[index..],
            (None, None) => &self.row[slot.index() - self.origin..],
        }
    }

    fn cell(&self, slot: Slot) -> Cell {
        self.cells(slot)[0]
    }

    fn stream(&self, of: &Branch) -> u64 {
        of.stream.map_or(0, |stream| self.cell(stream).0)
    }

    fn datum(&self, ty: Type, cells: &[Cell]) -> Datum {
        Datum::of(self.program, self.state, ty, Value::read(ty, cells, Actor::from_cell))
    }

    fn event(&self, id: EventId, cells: &[Cell]) -> SavedEvent {
        let event = &self.program.events[id];
        let fields = event.fields.iter();
        let fields =
            fields.map(|field| (field.name.clone(), self.datum(field.ty, &cells[Event::FIELDS + field.offset..])));
        SavedEvent {
            name: event.name.clone(),
            origin: event.origin,
            sender: self.datum(Type::ACTOR, &cells[Event::SENDER..]),
            receiver: self.datum(Type::ACTOR, &cells[Event::RECEIVER..]),
            fields: fields.collect(),
        }
    }

    /// `None` before its first run.
    fn scenario(&self, id: BranchId, missions: &Missions) -> Option<SavedScenario> {
        let scenario = &self.program.branches[id];
        let rows = missions.rows.chunks_exact(self.program.mission_cells.max(1));
        let copies = missions.copies.iter().zip(rows);
        let copies = copies.map(|(&(root, copy), row)| (copy, View { row, ..*self }.active(root)));
        (self.cell(scenario.position) != Cell::ZERO).then(|| SavedScenario {
            stream: self.stream(scenario),
            life: self.frame(id),
            records: self.records(scenario),
            started: missions.started,
            missions: copies.filter(|(_, frames)| !frames.is_empty()).collect(),
        })
    }

    fn actor(&self, actor: Actor, fate: Fate) -> SavedActor {
        let ty = &self.program.actor_types[actor.ty()];
        let life = &self.program.branches[ty.branch];
        let bots = life.children[..ty.bots].iter().map(|&bot| &self.program.branches[bot]);
        let held = ty.frozen.map_or(&[][..], |frozen| self.state.shelf.read(self.cell(frozen.plus(1))));
        let mut saved = SavedActor {
            number: actor.number(),
            row: actor.row() as u32,
            fate,
            stream: self.cell(Slot::STREAM).0,
            life: Frame { path: ty.name.clone(), ..self.frame(ty.branch) },
            trees: life.children.iter().map(|&tree| self.active(tree)).filter(|frames| !frames.is_empty()).collect(),
            bots: bots.map(|bot| (bot.name.clone(), self.stream(bot))).collect(),
            records: self.records(life),
            frozen: ty.frozen.map_or(0, |frozen| self.cell(frozen).0),
            held: crate::mail::held(self.program, held).map(|(event, cells)| self.event(event, cells)).collect(),
        };
        if fate == Fate::Departed {
            // Only its variables can still be read.
            (saved.life.times, saved.life.tracks, saved.bots, saved.records, saved.frozen) = Default::default();
        }
        saved
    }

    fn records(&self, owner: &Branch) -> Vec<SavedRecord> {
        let [first, end] =
            [owner.family.start, owner.family.end].map(|id| self.recorded.partition_point(|&at| at < id));
        let saved = self.recorded[first..end].iter().filter_map(|&id| {
            let record = self.program.branches[id].record?;
            let (runs, is_active) = (self.cell(record.runs()).num() as u64, self.cell(record.copies()).num() > 0.0);
            let left = (!is_active).then(|| self.cell(record.left()).0);
            (runs > 0).then(|| SavedRecord { path: self.program.path(id), runs, left })
        });
        saved.collect()
    }

    /// The active branches of a tree or a mission.
    fn active(&self, root: BranchId) -> Vec<Frame> {
        match self.cell(self.program.branches[root].position) {
            Cell::ZERO => Vec::new(),
            Cell(innermost) => self.frames(&self.program.branches[BranchId::from_raw(innermost as u32)].chain),
        }
    }

    fn frames(&self, ids: &[BranchId]) -> Vec<Frame> {
        ids.iter().map(|&id| self.frame(id)).collect()
    }

    fn frame(&self, id: BranchId) -> Frame {
        let branch = &self.program.branches[id];
        let age = self.tick.saturating_sub(self.cell(branch.entered).0);
        let request = branch.request.and_then(|request| Request::from_cell(self.cell(request)));
        let times = branch.timings.iter();
        let tracks = branch.tracks.iter().zip(&branch.outlines);
        Frame {
            path: self.program.path(id),
            is_node: branch.kind == BranchKind::Node,
            age,
            event: branch.on.map(|on| self.event(on.event, self.cells(on.kept))),
            request: request.map(|request| match request {
                Request::Finish => SavedRequest::Finish,
                Request::BreakOff => SavedRequest::BreakOff,
                Request::Goto(target) => SavedRequest::Goto(self.program.path(target)),
            }),
            variables: self.variables(branch),
            times: times.map(|at| (at.mark, self.cell(at.window.start).0, self.cell(at.window.end).0)).collect(),
            tracks: tracks.map(|(track, outline)| self.track(track, outline, age)).collect(),
            aside: branch.aside.and_then(|aside| self.aside(self.state.shelf.read(self.cell(aside)))),
        }
    }

    fn aside(&self, list: &'a [Cell]) -> Option<(usize, Vec<Frame>)> {
        let Stash { branches, kept, since, cells } = Stash::read(self.program, list)?;
        let origin = self.program.branches[*branches.first()?].frame.start.index();
        Some((kept, View { row: cells, origin, tick: since, ..*self }.frames(branches)))
    }

    fn variables(&self, branch: &Branch) -> Vec<SavedVariable> {
        let saved = branch.variables.iter().map(|variable| {
            let kept = variable.kept.map(|kept| self.program.kept[kept]);
            let overridden = kept.filter(|kept| self.cell(kept.overrides) != Cell::ZERO);
            let value = self.datum(variable.ty, self.cells(overridden.map_or(variable.slot, |kept| kept.beneath)));
            SavedVariable { name: variable.name.clone(), value, follows: false }
        });
        saved.collect()
    }

    fn track(&self, track: &Track, outline: &Outline, age: u64) -> SavedTrack {
        let at = track.run.map(|run| Pc::from_raw(self.cell(run).0 as u32));
        let progress = match at.and_then(|at| self.running(outline, at)) {
            Some(running) => Progress::Running(running.into()),
            None if at.is_some() && at == outline.start => Progress::Starting,
            None if age <= track.window.map_or(0, |window| self.cell(window.start).0) => Progress::Early,
            None => Progress::Idle,
        };
        let trigger = match track.trigger {
            Trigger::Every { due: slot, .. } | Trigger::When { held: slot, .. } => self.cell(slot).0,
            _ => 0,
        };
        let steps = outline.steps.iter().map(|step| step.mark).collect();
        SavedTrack { mark: outline.mark, gist: outline.gist, steps, trigger, progress }
    }

    fn running(&self, outline: &Outline, at: Pc) -> Option<Running> {
        let position = outline.steps.iter().position(|step| step.within == at || step.before == at)?;
        let step = outline.steps[position];
        let ticket = |slot| Ticket::new(self.cell(slot).0);
        let effect = match step.effect {
            _ if at != step.within => None,
            Effect::None => None,
            Effect::Keep { ticket: slot, .. } => ticket(slot).map(|ticket| SavedEffect::Keep { ticket }),
            Effect::Word(call) => {
                let (call, words) = (self.program.calls[call], &self.program.words);
                let (name, origin) = (words[call.word].name.clone(), words[call.word].origin);
                ticket(call.result).map(|ticket| SavedEffect::Word { name, origin, ticket })
            }
        };
        let own = (at == step.within).then(|| self.held(step.own));
        Some(Running { step: position, around: self.held(step.around), own, effect })
    }

    fn held(&self, innermost: Option<HeldId>) -> Vec<(String, Holding)> {
        let saved = self.program.held_from(innermost).map(|held| {
            let cells = self.cells(held.slot);
            let holding = match held.kind {
                HeldKind::Value(ty) => Holding::Value(self.datum(ty, cells)),
                HeldKind::Event(event) => Holding::Event(self.event(event, cells)),
                HeldKind::Deadline => Holding::Deadline(cells[0].0),
                HeldKind::Members { ty, cursor } => {
                    let rest = self.state.lists.read(cells[0]).get(self.cell(cursor).0 as usize..).unwrap_or_default();
                    Holding::Members(rest.chunks_exact(ty.width()).map(|member| self.datum(ty, member)).collect())
                }
            };
            (held.name.clone(), holding)
        });
        saved.collect()
    }
}
