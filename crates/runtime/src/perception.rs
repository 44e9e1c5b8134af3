//! The game as a bot under a skill perceives it: a reaction time late.
//!
//! Only what changes is remembered. On each tick the cells that a bot can read are compared with their last values,
//! and the differences wait in a queue until it is time to apply them to the bot's own copy.

use std::collections::VecDeque;

use fighttree_program::{ActorType, ActorTypeId, BranchKind, Cell, EventId, IndexVec, Program, Record, Slot};
use serde::{Deserialize, Serialize};

use crate::actors::Actors;
use crate::mail::Post;
use crate::{Actor, Skill};

/// Plain data that a snapshot holds and a save does not, since it is laid out by one program's indices.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Perception {
    pub(crate) skill: Skill,
    /// The reaction, in ticks.
    pub(crate) lag: u64,
    /// The tick that `actors` and `globals` show. `None` until one has been noted.
    seen: Option<u64>,
    /// Their rows are cut to what a bot can read.
    pub(crate) actors: Actors,
    pub(crate) globals: Vec<Cell>,
    pub(crate) sheets: IndexVec<ActorTypeId, Sheet>,
    noted_globals: Vec<Cell>,
    noted_members: Vec<Actor>,
    /// With the tick of each, oldest first.
    changes: VecDeque<(u64, Change)>,
    /// The events that bots have yet to hear, with the tick on which each is due, and all their cells.
    letters: VecDeque<(u64, Actor, EventId)>,
    letter_cells: VecDeque<Cell>,
}

/// What is noted of one type's rows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Sheet {
    width: usize,
    noted: Vec<Cell>,
    /// The cells of its own row that a bot reads late.
    pub(crate) late: Vec<Slot>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Change {
    Global(u32, Cell),
    Row(ActorTypeId, u32, Cell),
    Joined(Actor),
    Departed(Actor),
}

impl Perception {
    pub(crate) fn new(program: &Program, skill: Skill) -> Self {
        let sheets: IndexVec<_, _> = program.actor_types.iter().map(|ty| Sheet::new(program, ty)).collect();
        Self {
            skill,
            lag: skill.reaction_ticks(program.tick_rate),
            seen: None,
            actors: Actors::with_widths(sheets.iter().map(|sheet| sheet.width)),
            globals: vec![Cell::ZERO; program.global_cells],
            sheets,
            noted_globals: vec![Cell::ZERO; program.global_cells],
            noted_members: Vec::new(),
            changes: VecDeque::new(),
            letters: VecDeque::new(),
            letter_cells: VecDeque::new(),
        }
    }

    /// Notes how the game stands as the actors begin to run.
    pub(crate) fn note(&mut self, program: &Program, tick: u64, actors: &Actors, globals: &[Cell]) {
        compare(&mut self.noted_globals, globals, |at, cell| self.changes.push_back((tick, Change::Global(at, cell))));
        for ty in program.actor_types.indices().filter(|&ty| ty != ActorTypeId::ANY) {
            for (row, cells) in actors.rows(ty).enumerate() {
                self.note_row(tick, ty, row, cells);
            }
        }
        let (before, now) = (&mut self.noted_members, actors.members(ActorTypeId::ANY));
        if before != now {
            let departed = before.iter().filter(|actor| now.binary_search(actor).is_err());
            self.changes.extend(departed.map(|&actor| (tick, Change::Departed(actor))));
            let joined = now.iter().filter(|actor| before.binary_search(actor).is_err());
            self.changes.extend(joined.map(|&actor| (tick, Change::Joined(actor))));
            now.clone_into(before);
        }
        self.catch_up(program, self.seen.map_or(tick, |_| tick.saturating_sub(self.lag)));
    }

    pub(crate) fn note_row(&mut self, tick: u64, ty: ActorTypeId, row: usize, cells: &[Cell]) {
        let Sheet { width, noted, .. } = &mut self.sheets[ty];
        let (start, end) = (row * *width, (row + 1) * *width);
        noted.resize(noted.len().max(end), Cell::ZERO);
        compare(&mut noted[start..end], cells, |at, cell| {
            self.changes.push_back((tick, Change::Row(ty, start as u32 + at, cell)));
        });
    }

    /// Shows the game as it stood on a tick, unless it shows a later one already. Gives the tick that it shows.
    pub(crate) fn catch_up(&mut self, program: &Program, tick: u64) -> u64 {
        let seen = *self.seen.insert(self.seen.map_or(tick, |seen| seen.max(tick)));
        while let Some((_, change)) = self.changes.pop_front_if(|(tick, _)| *tick <= seen) {
            match change {
                Change::Global(at, cell) => self.globals[at as usize] = cell,
                Change::Row(ty, at, cell) => self.actors.set_cell(ty, at as usize, cell),
                Change::Joined(actor) => self.actors.set_member(program, actor, true),
                Change::Departed(actor) => self.actors.set_member(program, actor, false),
            }
        }
        seen
    }

    /// Holds back the events in an actor's inbox, and adds to its end those that its bot is now to hear.
    pub(crate) fn delay_events(&mut self, program: &Program, tick: u64, actor: Actor, post: &mut Post) {
        for &letter in &post.inbox {
            self.letters.push_back((tick + self.lag, actor, post.arrived.event(letter)));
            self.letter_cells.extend(post.arrived.cells(letter));
        }
        // Those due on this tick may be for another seat's bot, so all stay until the next.
        while let Some((.., event)) = self.letters.pop_front_if(|(due, ..)| *due < tick) {
            self.letter_cells.drain(..program.events[event].width());
        }
        let mut end = 0;
        for &(_, hearer, event) in self.letters.iter().take_while(|(due, ..)| *due == tick) {
            let start = end;
            end += program.events[event].width();
            if hearer == actor {
                post.add_to_inbox(event, self.letter_cells.range(start..end).copied());
            }
        }
    }
}

impl Sheet {
    fn new(program: &Program, ty: &ActorType) -> Self {
        if ty.bots == 0 {
            // A row starts with its actor's handle, which says whether that exists.
            return Self { width: ty.published_cells.max(1), noted: Vec::new(), late: Vec::new() };
        }
        let run = |first: Slot, count| (0..count).map(move |offset| first.plus(offset));
        let life = &program.branches[ty.branch];
        let mut late: Vec<_> = life.variables.iter().flat_map(|each| run(each.slot, each.ty.width())).collect();
        let trees = life.children.iter().map(|&tree| &program.branches[tree]);
        for tree in trees.filter(|tree| !matches!(tree.kind, BranchKind::Bot(_))) {
            let records = program.branches[tree.family.clone()].iter().filter_map(|branch| branch.record);
            late.push(tree.position);
            late.extend(records.flat_map(|record| run(record.0, Record::WIDTH)));
        }
        Self { width: ty.cells, noted: Vec::new(), late }
    }
}

/// Brings `noted` up to date with the start of `now`, and tells of each cell that differed.
fn compare(noted: &mut [Cell], now: &[Cell], mut changed: impl FnMut(u32, Cell)) {
    for (at, (noted, &cell)) in (0..).zip(noted.iter_mut().zip(now)) {
        if *noted != cell {
            *noted = cell;
            changed(at, cell);
        }
    }
}
