//! Whose each op is, and that it writes only what its owner may.
//!
//! An op belongs to the one branch whose tables lead to it, so it is checked once. A track is suspended only at an op of
//! its own branch, so its code goes on with the same cells in reach.

use std::collections::BTreeSet;

use super::cells::{Reach, Seals};
use super::{Blame, Cells, Checked, Flaw, cells_from, ensure, entry, flow, known, ops, outlines};
use crate::{
    Branch, BranchId, BranchKind, Condition, Effect, IndexVec, Op, Pc, Program, Region, Request, Slot, Trigger,
};

/// When a branch's code runs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    /// While it is tried, when its cells may be a sibling's.
    Header,
    /// As its variables start.
    Start,
    /// While it is active.
    Body,
}

/// The ops that have been checked.
pub(super) struct Claims<'a> {
    program: &'a Program,
    owners: IndexVec<Pc, Option<(BranchId, Part)>>,
    /// The cells among the constants that change from tick to tick.
    shared: BTreeSet<Slot>,
}

/// A branch whose code is being checked.
struct Home<'a> {
    branch: &'a Branch,
    runs: BTreeSet<Slot>,
    seals: &'a Seals,
    reach: &'a Reach<'a>,
}

impl Home<'_> {
    /// A bot may be shown the game as it was some ticks ago, which it must leave as it is.
    fn is_in_bot(&self) -> bool {
        self.reach.root.is_some_and(|root| matches!(root.kind, BranchKind::Bot(_)))
    }
}

impl<'a> Claims<'a> {
    /// Starts with the values that are worked out once a tick, by arithmetic alone.
    pub(super) fn new(program: &'a Program) -> Result<Self, Flaw> {
        let constants = cells_from(Region::Constant.start(), program.constants.len());
        let mut shared = BTreeSet::from([Slot::NOW]);
        let start = program.shared_values.unwrap_or(Pc::NOTHING);
        known(&program.code, [start]).of_program()?;
        for (at, op) in program.code.iter_enumerated().skip(start.index()) {
            match *op {
                Op::Done => break,
                Op::Add { stores: false, to, .. }
                | Op::Subtract { stores: false, to, .. }
                | Op::Multiply { stores: false, to, .. }
                | Op::Remainder { stores: false, to, .. }
                | Op::Binary { to, .. }
                | Op::Unary { to, .. }
                    if constants.contains(&to.index()) && shared.insert(to) => {}
                _ => return Err("does more than work out a value for all actors").of("op", at),
            }
        }
        Ok(Self { program, owners: program.code.iter().map(|_| None).collect(), shared })
    }

    /// Checks all the code that a branch's tables lead to.
    pub(super) fn branch(&mut self, id: BranchId, seals: &Seals, reach: &Reach) -> Result<(), Flaw> {
        let (program, branch) = (self.program, &self.program.branches[id]);
        let home = Home { branch, runs: branch.runs().collect(), seals, reach };
        let mut awaited = branch.course.iter().flatten().filter_map(|span| span.run);
        ensure(awaited.all(|run| home.runs.contains(&run)), "waits for a track that it does not have")
            .of("branch", id)?;

        for step in branch.outlines.iter().flat_map(|outline| &outline.steps) {
            // A load does what this op would.
            if let Effect::Keep { kept, from, ticket } = step.effect {
                self.op(Op::Keep { kept, from, ticket }, Part::Body, &home).of("branch", id)?;
            }
        }

        let mut waiting = entries(branch);
        while let Some((part, at)) = waiting.pop() {
            let op = *entry(&program.code, at).of("branch", id)?;
            match self.owners[at].replace((id, part)) {
                _ if at == Pc::NOTHING => {}
                Some(owner) => {
                    ensure(owner == (id, part), "is reached from code that it is no part of").of("op", at)?
                }
                None => {
                    self.op(op, part, &home).of("op", at)?;
                    waiting.extend(flow::ways(program, at).map(|way| (part, way.to)));
                }
            }
        }
        Ok(())
    }

    fn op(&self, op: Op, part: Part, home: &Home) -> Checked {
        let may_write = |cells| ensure(self.may_write(&cells, part, home), "writes a cell that is not its to write");
        ops::writes(self.program, op, may_write)?;
        let in_test = || ensure(home.branch.kind == BranchKind::Test && part != Part::Header, "belongs in a test");
        let own_run = |run| ensure(home.runs.contains(&run), "starts or stops a track that its test does not have");
        match op {
            Op::Request { to, from } => {
                ensure(part != Part::Header && home.branch.request == Some(to), "files a request where none is read")?;
                ensure(self.is_request(from, home), "files what is no request within its tree")
            }
            Op::Spawn { .. } | Op::Despawn { .. } => {
                ensure(part == Part::Body && !home.is_in_bot(), "adds or removes an actor where that cannot be done")
            }
            Op::ActAs { .. } | Op::ActAsTest => in_test(),
            Op::Join { run } => in_test().and(own_run(run)),
            Op::Fork { run, head } => {
                in_test().and(own_run(run))?;
                ensure(matches!(self.program.code[head], Op::Suspend { .. }), "starts a track where none is suspended")
            }
            _ => Ok(()),
        }
    }

    fn may_write(&self, cells: &Cells, part: Part, home: &Home) -> bool {
        let temporaries = cells_from(Region::Temporary.start(), self.program.temporary_cells);
        let is_open = |room| home.seals.leave_open(cells, room);
        let is_state = || is_open(&home.reach.frames) || (!home.is_in_bot() && is_open(&home.reach.common));
        cells.is_empty() || is_open(&temporaries) || (part != Part::Header && is_state())
    }

    fn is_request(&self, from: Slot, home: &Home) -> bool {
        let position = from.index().checked_sub(Region::Constant.start().index());
        let constant = position.and_then(|position| self.program.constants.get(position));
        match constant.filter(|_| !self.shared.contains(&from)).and_then(|&cell| Request::from_cell(cell)) {
            Some(Request::Goto(target)) => home.reach.root.is_some_and(|root| root.holds(target)),
            other => other.is_some(),
        }
    }
}

/// The ops at which the runtime starts a branch's code.
fn entries(branch: &Branch) -> Vec<(Part, Pc)> {
    let code = |condition| if let Condition::Code(code) = condition { Some(code) } else { None };
    let header = [code(branch.when), branch.while_.and_then(code), branch.weight.map(|weight| weight.code)];
    let triggers = branch.tracks.iter().filter_map(|track| match track.trigger {
        Trigger::Every { period, .. } => Some(period.code),
        Trigger::When { condition, .. } | Trigger::While(condition) | Trigger::On(_, condition) => code(condition),
        Trigger::Opening | Trigger::EveryTick | Trigger::Meanwhile => None,
    });
    let body = triggers
        .chain(branch.tracks.iter().map(|track| track.action))
        .chain(branch.timings.iter().map(|timing| timing.code))
        .chain(branch.opportunities.iter().filter_map(|opportunity| code(opportunity.condition)))
        .chain(branch.exits.iter().copied())
        .chain(branch.outlines.iter().flat_map(outlines::suspensions));
    let header = header.into_iter().flatten().chain(outlines::values(branch)).map(|at| (Part::Header, at));
    let starts = branch.variables.iter().map(|variable| (Part::Start, variable.start));
    header.chain(starts).chain(body.map(|at| (Part::Body, at))).collect()
}
