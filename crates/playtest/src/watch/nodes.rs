//! The time spent in each branch, and nodes that flicker.

use std::collections::BTreeMap;

use fighttree_program::{ActorTypeId, BranchId, BranchKind, IndexVec, Program};
use fighttree_runtime::{Actor, Cause, Decision, Observer, Runner, Runtime};

use super::{called, ticks};
use crate::outline::name_of;
use crate::run::Sighting;
use crate::{FindingKind, Spot};

/// A node flickers if it comes back so many times in a row, each time within so many seconds of its last start.
const RETURNS: u32 = 6;
const SOON: f64 = 0.35;
/// Seconds. A node that ends by itself has done its job, as a gun's does, unless another takes over and hands back
/// within this time.
const BLINK: f64 = 0.07;
/// Ticks between two sweeps for stays that no longer matter.
const SWEEP: u64 = 1024;

/// An actor's number, or a mission's; a branch belongs to only one kind of runner.
type Who = u64;

pub(crate) struct Nodes<'a> {
    program: &'a Program,
    now: u64,
    newest: Option<Actor>,
    soon: u64,
    blink: u64,
    stays: BTreeMap<(Who, BranchId), Stay>,
    /// The ticks of the stays that are over; `None` for a branch that has not been entered.
    totals: IndexVec<BranchId, Option<u64>>,
    /// Whether the rule being followed cuts the running node short.
    is_cutting: bool,
    /// The node that was last left and when, unless it was cut short.
    just_ended: Option<(Who, BranchId, u64)>,
    flickers: BTreeMap<BranchId, Sighting>,
}

/// One runner's latest stay in one branch.
#[derive(Clone, Copy, Default)]
struct Stay {
    entered: u64,
    /// The tick from which its time counts, while it is active.
    since: Option<u64>,
    /// Whether it was cut short or kept starting over, as a state does and a deed does not.
    is_state: bool,
    /// Whether another node took over as soon as it ended.
    was_relieved: bool,
    returns: u32,
}

impl<'a> Nodes<'a> {
    pub(crate) fn new(program: &'a Program) -> Self {
        Self {
            program,
            now: 0,
            newest: None,
            soon: ticks(program, SOON),
            blink: ticks(program, BLINK),
            stays: BTreeMap::new(),
            totals: program.branches.iter().map(|_| None).collect(),
            is_cutting: false,
            just_ended: None,
            flickers: BTreeMap::new(),
        }
    }

    pub(crate) fn begin_tick(&mut self, runtime: &Runtime) {
        let now = runtime.ticks();
        self.now = now;
        // An actor type's own branch is never entered. It counts as run once there is such an actor.
        for &actor in runtime.members(ActorTypeId::ANY).iter().rev().take_while(|&&actor| Some(actor) > self.newest) {
            self.totals[self.program.actor_types[actor.ty()].branch] = Some(0);
        }
        self.newest = self.newest.max(runtime.members(ActorTypeId::ANY).last().copied());
        if now.is_multiple_of(SWEEP) {
            self.stays.retain(|_, stay| stay.since.is_some() || now - stay.entered <= self.soon);
        }
    }

    fn enter(&mut self, runner: Runner, who: Who, id: BranchId) {
        self.totals[id].get_or_insert(0);
        let (now, branch) = (self.now, &self.program.branches[id]);
        let is_of_this_tree = |ended: BranchId| self.program.branches[ended].chain[0] == branch.chain[0];
        let ended = self.just_ended.take_if(|_| branch.is_node());
        let ended = ended.filter(|&(other, ended, tick)| (other, tick) == (who, now) && is_of_this_tree(ended));
        if let Some((_, ended, _)) = ended
            && let Some(last) = self.stays.get_mut(&(who, ended))
        {
            if ended == id {
                // To the eye, a node that starts over at once has never left.
                *last = Stay { since: Some(now), is_state: true, ..*last };
                return;
            }
            last.was_relieved = true;
        }
        let stay = self.stays.entry((who, id)).or_default();
        let away = now - stay.entered;
        let is_back = (stay.is_state && away <= self.soon) || (stay.was_relieved && away <= self.blink);
        let returns = if is_back { stay.returns + 1 } else { 0 };
        *stay = Stay { entered: now, since: Some(now), returns, ..Stay::default() };
        if returns == RETURNS && branch.is_node() {
            self.report(runner, id);
        }
    }

    fn leave(&mut self, who: Who, id: BranchId) {
        let Some(stay) = self.stays.get_mut(&(who, id)) else { return };
        let Some(since) = stay.since.take() else { return };
        *self.totals[id].get_or_insert(0) += self.now - since;
        stay.is_state = self.is_cutting || (stay.is_state && self.now - since <= self.blink);
        if self.program.branches[id].is_node() {
            self.just_ended = (!self.is_cutting).then_some((who, id, self.now));
        }
    }

    /// The two or more nodes of one flicker make one finding, at the first of them.
    fn report(&mut self, runner: Runner, id: BranchId) {
        let (program, who) = (self.program, who(runner));
        let root = program.branches[id].chain[0];
        if matches!(program.branches[root].kind, BranchKind::Bot(_)) {
            return;
        }
        let family = &program.branches[root].family;
        let recent = self
            .stays
            .range((who, family.start)..(who, family.end))
            .filter(|&(&(_, other), stay)| program.branches[other].is_node() && self.now - stay.entered <= self.soon);
        // A state that only fills the gaps between deeds is not at fault.
        if recent.clone().any(|(_, stay)| stay.since.is_none() && !stay.is_state && stay.returns == 0) {
            return;
        }
        let nodes: Vec<_> = recent.filter(|(_, stay)| stay.returns > 0).map(|(&(_, node), _)| node).collect();
        let first = nodes.first().copied().unwrap_or(id);
        let names: Vec<_> = nodes.iter().map(|&node| format!("`{}`", name_of(program, node))).collect();
        let how = if names.len() > 1 { "flickers between" } else { "flickers in and out of" };
        let who = if let Runner::Actor(actor) = runner { called(program, actor) } else { "a mission".into() };
        self.flickers.entry(first).or_insert(Sighting {
            kind: FindingKind::Flicker,
            spot: Spot::of(program, program.branches[first].site),
            message: format!("{who} {how} {}", names.join(" and ")),
            tick: self.now,
        });
    }

    /// The seconds in each branch that was entered, and the flickers.
    pub(crate) fn finish(mut self, end: u64) -> (Vec<(usize, f64)>, Vec<Sighting>) {
        for (&(_, id), stay) in &self.stays {
            *self.totals[id].get_or_insert(0) += stay.since.map_or(0, |since| end - since);
        }
        let rate = f64::from(self.program.tick_rate);
        let stays = self.totals.iter().enumerate().filter_map(|(id, &total)| Some((id, total? as f64 / rate)));
        (stays.collect(), self.flickers.into_values().collect())
    }
}

fn who(runner: Runner) -> Who {
    match runner {
        Runner::Story(_) => 0,
        Runner::Mission { copy, .. } => copy,
        Runner::Actor(actor) => actor.number().into(),
    }
}

impl Observer for Nodes<'_> {
    fn observe(&mut self, runner: Runner, decision: Decision) {
        match decision {
            Decision::Applied(_, cause) => {
                self.is_cutting = matches!(cause, Cause::WhileFailed | Cause::Outranked | Cause::Opportunity(_));
            }
            Decision::Entered(id) => self.enter(runner, who(runner), id),
            Decision::Left(id) | Decision::PutAside(id) => self.leave(who(runner), id),
            Decision::TakenUp(id) => self.stays.entry((who(runner), id)).or_default().since = Some(self.now),
            _ => {}
        }
    }

    fn needs_every_attempt(&self) -> bool {
        false
    }
}
