//! Whose each cell is.
//!
//! The runtime follows some cells without a look at them: those that name the innermost active branch, the op at which
//! a track is suspended, a request's target or what was put aside. Each is *sealed* while the branches that can be
//! active with it are checked. No two are the same cell, and nothing that holds a value may lie over one.
//!
//! Sibling branches share their cells, so a branch *reaches* only the frames of its own chain, and the cells of its
//! actor or of the game. Neither the frames below it nor those of other trees are in its reach.

use std::collections::BTreeSet;

use super::code::Claims;
use super::outlines::Holders;
use super::{Blame, Cells, Checked, Flaw, cells_from, ensure};
use crate::{ActorType, Branch, BranchId, BranchKind, Program, Record, Region, Slot, Test, Trigger};

pub(super) fn verify(program: &Program) -> Result<(), Flaw> {
    let mut survey =
        Survey { program, seals: Seals::default(), claims: Claims::new(program)?, holders: Holders::new(program) };
    survey.story()?;
    program.tests.iter().try_for_each(|test| survey.test(test))?;
    program.actor_types.iter().skip(1).try_for_each(|ty| survey.actor_type(ty))
}

const MISPLACED: &str = "has cells out of place";

fn lies_in(cells: &Cells, room: &Cells) -> bool {
    room.start <= cells.start && cells.start <= cells.end && cells.end <= room.end
}

fn frame(branch: &Branch) -> Cells {
    branch.frame.start.index()..branch.frame.end.index()
}

/// The cells that only the runtime may write.
#[derive(Default)]
pub(super) struct Seals {
    sealed: BTreeSet<usize>,
    /// The same, oldest first.
    order: Vec<usize>,
}

impl Seals {
    fn add(&mut self, cells: impl IntoIterator<Item = Slot>, room: &Cells) -> Checked {
        cells.into_iter().map(Slot::index).try_for_each(|cell| {
            ensure(room.contains(&cell), MISPLACED)?;
            ensure(self.sealed.insert(cell), "has one cell for two of the runtime's purposes")?;
            self.order.push(cell);
            Ok(())
        })
    }

    /// Seals what a branch that is entered has in its frame.
    fn add_frame(&mut self, branch: &Branch) -> Checked {
        let cells = [branch.entered].into_iter().chain(branch.request).chain(branch.aside).chain(branch.runs());
        self.add(cells, &frame(branch))
    }

    /// Lifts all but the oldest `count`.
    fn truncate(&mut self, count: usize) {
        self.order.drain(count..).for_each(|cell| _ = self.sealed.remove(&cell));
    }

    /// Whether these cells lie in that room, and any value may go into them.
    pub(super) fn leave_open(&self, cells: &Cells, room: &Cells) -> bool {
        lies_in(cells, room) && self.sealed.range(cells.clone()).next().is_none()
    }
}

/// The cells that a branch can name.
#[derive(Clone)]
pub(super) struct Reach<'a> {
    /// Those of its actor outside the trees, or the globals.
    pub(super) common: Cells,
    /// The frames of its chain. For a test, the row of whichever actor it acts as.
    pub(super) frames: Cells,
    /// Its tree or mission.
    pub(super) root: Option<&'a Branch>,
}

struct Survey<'a> {
    program: &'a Program,
    seals: Seals,
    claims: Claims<'a>,
    holders: Holders,
}

impl<'a> Survey<'a> {
    /// The game, its scenarios and their missions. Their global cells stay sealed for the tests.
    fn story(&mut self) -> Result<(), Flaw> {
        let (branches, globals) = (&self.program.branches, self.globals());
        let game = &branches[BranchId::GAME];
        self.seals.add(game.stream, &globals).of("branch", BranchId::GAME)?;
        for &id in &game.children {
            self.seal_global(&branches[id], &globals).of("branch", id)?;
        }
        let reach = Reach { common: globals.clone(), frames: 0..0, root: None };
        self.branch(BranchId::GAME, &globals, &reach)?;
        game.children.iter().try_for_each(|&id| {
            self.branch(id, &frame(&branches[id]), &reach)?;
            self.missions(id, &reach)
        })
    }

    fn globals(&self) -> Cells {
        cells_from(Region::Global.start(), self.program.global_cells)
    }

    /// Seals the cells of a scenario or a test.
    fn seal_global(&mut self, branch: &Branch, room: &Cells) -> Checked {
        ensure(lies_in(&frame(branch), room), MISPLACED)?;
        self.seals.add([branch.position].into_iter().chain(branch.stream), room)?;
        self.seals.add_frame(branch)
    }

    fn missions(&mut self, bank: BranchId, reach: &Reach<'a>) -> Result<(), Flaw> {
        let program = self.program;
        program.branches[bank].children.iter().try_for_each(|&id| match program.branches[id].kind {
            BranchKind::Filter => self.branch(id, &(0..0), reach).and_then(|()| self.missions(id, reach)),
            _ => self.tree(id, 0..program.mission_cells, &reach.common).map(drop),
        })
    }

    /// The runtime takes back only the variables of an actor that a test has acted as, so all of its row is in reach.
    fn test(&mut self, test: &Test) -> Result<(), Flaw> {
        let (branch, before) = (&self.program.branches[test.branch], self.seals.order.len());
        let (globals, end) = (self.globals(), branch.frame.end.index());
        let has_room = end <= globals.start + Region::Global.capacity();
        ensure(has_room, MISPLACED).and(self.seal_global(branch, &(globals.end..end))).of("branch", test.branch)?;
        let reach = Reach { common: globals.start..end, frames: 0..Region::Row.capacity(), root: None };
        self.branch(test.branch, &frame(branch), &reach)?;
        self.seals.truncate(before);
        Ok(())
    }

    fn actor_type(&mut self, ty: &ActorType) -> Result<(), Flaw> {
        let (branches, before) = (&self.program.branches, self.seals.order.len());
        let trees = &branches[ty.branch].children;
        let first_tree = trees.first().map(|&tree| branches[tree].stream.unwrap_or(branches[tree].position));
        let own = Slot::ACTOR_HEADER..first_tree.map_or(ty.cells, Slot::index);
        self.seal_actor(ty, &own).of("branch", ty.branch)?;
        self.branch(ty.branch, &own, &Reach { common: own.clone(), frames: 0..0, root: None })?;
        trees.iter().try_fold(own.end, |start, &tree| self.tree(tree, start..ty.cells, &own))?;
        self.seals.truncate(before);
        Ok(())
    }

    fn seal_actor(&mut self, ty: &ActorType, own: &Cells) -> Checked {
        let life = &self.program.branches[ty.branch];
        ensure(lies_in(own, &(0..ty.cells)) && life.entered == Slot::FIRST_TICK, MISPLACED)?;
        self.seals.add(life.runs().chain(ty.frozen.into_iter().flat_map(|frozen| [frozen, frozen.plus(1)])), own)?;
        let is_open = |record: &Record| self.seals.leave_open(&cells_from(record.0, Record::WIDTH), own);
        ensure(ty.records.iter().all(is_open), MISPLACED)
    }

    /// A tree or a mission: its stream and its position, and then its frames. Gives the first cell after them all.
    fn tree(&mut self, id: BranchId, room: Cells, common: &Cells) -> Result<usize, Flaw> {
        let (root, before) = (&self.program.branches[id], self.seals.order.len());
        let start = root.frame.start.index();
        self.seals.add([root.position].into_iter().chain(root.stream), &(room.start..start)).of("branch", id)?;
        let end =
            self.stack(id, room.end, &Reach { common: common.clone(), frames: start..start, root: Some(root) })?;
        self.seals.truncate(before);
        Ok(end)
    }

    /// A branch whose frame follows those `above`, and all in it. Gives the first cell after all their frames.
    fn stack(&mut self, id: BranchId, limit: usize, above: &Reach<'a>) -> Result<usize, Flaw> {
        let (branch, before) = (&self.program.branches[id], self.seals.order.len());
        let own = frame(branch);
        let shares_position = above.root.is_some_and(|root| root.position == branch.position);
        let is_in_place = shares_position && own.start == above.frames.end && own.end <= limit;
        ensure(is_in_place, MISPLACED).and_then(|()| self.seals.add_frame(branch)).of("branch", id)?;
        let reach = Reach { frames: above.frames.start..own.end, ..above.clone() };
        self.branch(id, &own, &reach)?;

        // What is written in a node takes its place.
        let above = if branch.is_node() {
            self.seals.truncate(before);
            above
        } else {
            &reach
        };
        let mut end = own.end;
        for &child in &branch.children {
            end = end.max(self.stack(child, limit, above)?);
        }
        self.seals.truncate(before);
        Ok(end)
    }

    /// Checks the values that a branch keeps among its `own` cells, and its code.
    fn branch(&mut self, id: BranchId, own: &Cells, reach: &Reach<'a>) -> Result<(), Flaw> {
        self.values(&self.program.branches[id], own, reach).of("branch", id)?;
        self.claims.branch(id, &self.seals, reach)
    }

    fn values(&mut self, branch: &Branch, own: &Cells, reach: &Reach) -> Checked {
        let open = |first, count, room| ensure(self.seals.leave_open(&cells_from(first, count), room), MISPLACED);
        branch.record.iter().try_for_each(|record| open(record.0, Record::WIDTH, &reach.common))?;
        branch.on.iter().try_for_each(|on| open(on.kept, self.program.events[on.event].width(), own))?;
        for variable in &branch.variables {
            let width = variable.ty.width();
            open(variable.slot, width, own)?;
            if let Some(kept) = variable.kept.map(|kept| self.program.kept[kept]) {
                let is_its_own = kept.shown == variable.slot && usize::from(kept.width) == width;
                ensure(is_its_own, "has a variable with the overrides of another")?;
                open(kept.overrides, 1, own).and(open(kept.beneath, width, own))?;
            }
        }
        let windows = branch.timings.iter().flat_map(|timing| [timing.window.start, timing.window.end]);
        let triggers = branch.tracks.iter().filter_map(|track| match track.trigger {
            Trigger::Every { due: cell, .. } | Trigger::When { held: cell, .. } => Some(cell),
            _ => None,
        });
        windows.chain(triggers).try_for_each(|cell| open(cell, 1, own))?;

        let constants = cells_from(Region::Constant.start(), self.program.constants.len());
        let mut openings = branch.tracks.iter().filter_map(|track| track.window).map(|window| window.start.index());
        ensure(openings.all(|cell| own.contains(&cell) || constants.contains(&cell)), MISPLACED)?;
        let mut outlines = branch.outlines.iter();
        outlines
            .try_for_each(|outline| self.holders.cells(self.program, outline, |first, count| open(first, count, own)))
    }
}
