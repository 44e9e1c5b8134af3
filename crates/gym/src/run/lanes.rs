//! Which node each tree and mission of a run was in, and when, within a budget of memory.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use fighttree_program::{BranchId, Program};
use fighttree_runtime::Runner;
use serde::Serialize;
use ts_rs::TS;

use super::Witness;
use crate::names::{BranchName, Subject};

/// Past this many changes of node, the older half go.
const MOST: usize = 400_000;

/// A branch's owner and path, shared by all the changes that name it.
type Name = Arc<BranchName>;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Owner {
    Actor(u32),
    /// A scenario, and a copy of one of its missions.
    Copy(String, u64),
}

/// Whose it is, and the tree or the mission.
type LaneKey = (Owner, Name);

/// From this tick on, this node runs, or none.
type Change = (u64, Option<Name>);

#[derive(Clone, Default)]
pub(crate) struct Lanes {
    lanes: BTreeMap<LaneKey, Vec<Change>>,
    /// The last change of each lane in which a node runs.
    running: BTreeMap<LaneKey, Name>,
    changes: usize,
    /// What ended before this tick has been forgotten.
    kept_from: u64,
    /// The names of the branches of the program that ran last.
    names: Option<(Arc<Program>, Vec<Name>)>,
}

/// The ticks that were spent in a node, or in `count` nodes that are too short to be told apart.
#[derive(Debug, PartialEq, Serialize, TS)]
pub(crate) struct Stay {
    from: u64,
    /// The first tick after it; `null` if it has not ended.
    to: Option<u64>,
    path: String,
    count: u32,
}

impl Lanes {
    pub(crate) fn note(&mut self, tick: u64, witness: &Witness) {
        let program = &witness.program;
        let names = self.names.take().filter(|(known, _)| Arc::ptr_eq(known, program)).map(|(_, names)| names);
        let names =
            names.unwrap_or_else(|| program.branches.indices().map(|id| BranchName::of(program, id).into()).collect());
        let place = |&(runner, branch): &(Runner, BranchId)| {
            let (name, tree) = (&names[branch.index()], *program.branches[branch].chain.first()?);
            let owner = match runner {
                Runner::Actor(actor) => Owner::Actor(actor.number()),
                Runner::Mission { copy, .. } => Owner::Copy(name.owner.clone(), copy),
                Runner::Story(_) => return None,
            };
            Some(((owner, Arc::clone(&names[tree.index()])), Arc::clone(name)))
        };
        // Entries show a node that starts again, or lasts no tick. What runs shows the rest, such as an edit's work.
        let entered = witness.entered.iter().filter(|&&(_, branch)| program.branches[branch].is_node());
        for (key, node) in entered.filter_map(place) {
            self.running.insert(key.clone(), Arc::clone(&node));
            self.change(key, (tick, Some(node)));
        }
        let running: BTreeMap<_, _> = witness.running.iter().filter_map(place).collect();
        let mut before = std::mem::take(&mut self.running);
        for (key, node) in &running {
            if before.remove(key).as_ref() != Some(node) {
                self.change(key.clone(), (tick, Some(Arc::clone(node))));
            }
        }
        before.into_keys().for_each(|key| self.change(key, (tick, None)));
        (self.running, self.names) = (running, Some((Arc::clone(program), names)));
        if self.changes > MOST + self.running.len() {
            self.forget_older_half();
        }
    }

    fn change(&mut self, key: LaneKey, change: Change) {
        self.lanes.entry(key).or_default().push(change);
        self.changes += 1;
    }

    fn forget_older_half(&mut self) {
        let mut ticks: Vec<_> = self.lanes.values().flatten().map(|&(tick, _)| tick).collect();
        let middle = ticks.len() / 2;
        let kept_from = *ticks.select_nth_unstable(middle).1;
        self.kept_from = kept_from;
        self.trim(|changes| {
            let older = changes.partition_point(|&(tick, _)| tick <= kept_from);
            let lasts = changes[..older].last().is_some_and(|(_, node)| node.is_some());
            changes.drain(..older - usize::from(lasts));
            changes.shrink_to_fit();
        });
    }

    pub(crate) fn forget_from(&mut self, first: u64) {
        self.kept_from = self.kept_from.min(first);
        self.trim(|changes| changes.truncate(changes.partition_point(|&(tick, _)| tick < first)));
        let lasts = self.lanes.iter().filter_map(|(key, changes)| Some((key.clone(), changes.last()?.1.clone()?)));
        self.running = lasts.collect();
    }

    fn trim(&mut self, trim: impl Fn(&mut Vec<Change>)) {
        self.lanes.values_mut().for_each(trim);
        self.lanes.retain(|_, changes| !changes.is_empty());
        self.changes = self.lanes.values().map(Vec::len).sum();
    }

    pub(crate) fn kept_from(&self) -> u64 {
        self.kept_from
    }

    /// A subject's stays that touch `ticks`, by the path of their tree or mission. Neighbours that are shorter than
    /// `grain` are given as one, so there are at most a few for each grain.
    pub(crate) fn stays(&self, subject: &Subject, ticks: &Range<u64>, grain: u64) -> BTreeMap<String, Vec<Stay>> {
        let is_subjects = |owner: &Owner| match (owner, subject) {
            (Owner::Actor(number), Subject::Actor { id, .. }) => number == id,
            (Owner::Copy(name, number), Subject::Mission { scenario, copy, .. }) => {
                name == scenario && copy.is_none_or(|copy| copy == *number)
            }
            _ => false,
        };
        let mut found = BTreeMap::<&str, Vec<_>>::new();
        for ((_, tree), changes) in self.lanes.iter().filter(|((owner, _), _)| is_subjects(owner)) {
            let first = changes.partition_point(|&(tick, _)| tick < ticks.start).saturating_sub(1);
            let ends = changes[first + 1..].iter().map(|&(tick, _)| Some(tick)).chain([None]);
            let stays = changes[first..].iter().zip(ends).take_while(|((from, _), _)| *from < ticks.end);
            let stays = stays.filter_map(|((from, node), to)| Some((*from, to, node.as_ref()?.path.as_str())));
            found.entry(&tree.path).or_default().extend(stays);
        }
        found.into_iter().map(|(tree, stays)| (tree.into(), merge(stays, grain))).collect()
    }
}

fn merge(mut stays: Vec<(u64, Option<u64>, &str)>, grain: u64) -> Vec<Stay> {
    stays.sort_by_key(|&(from, ..)| from);
    let mut merged = Vec::<Stay>::new();
    for (from, to, path) in stays {
        let is_short = |to: Option<u64>, from| to.is_some_and(|to| to - from < grain);
        match merged.last_mut() {
            // The copies of a mission overlap, so they can be both long and crowded.
            Some(last) if from - last.from < grain && (is_short(to, from) || last.to.is_none_or(|end| end > from)) => {
                last.to = last.to.zip(to).map(|(one, other)| one.max(other));
                last.count += 1;
            }
            _ => merged.push(Stay { from, to, path: path.into(), count: 1 }),
        }
    }
    merged
}

#[cfg(test)]
mod tests {
    use super::*;

    const ACTOR: Subject = Subject::Actor { id: 1, kind: String::new() };

    /// One tree that goes from `A` to `B` and back on every tick.
    fn restless(ticks: u64) -> Lanes {
        let [tree, a, b] =
            ["Tree", "A", "B"].map(|path| Name::new(BranchName { owner: "X".into(), path: path.into() }));
        let mut lanes = Lanes::default();
        for (tick, node) in (0..ticks).zip([a, b].iter().cycle()) {
            lanes.change((Owner::Actor(1), Arc::clone(&tree)), (tick, Some(Arc::clone(node))));
        }
        lanes
    }

    #[test]
    fn a_far_view_has_few_stays_and_counts_them_all() {
        let stays = &restless(10_000).stays(&ACTOR, &(0..10_000), 100)["Tree"];
        assert_eq!(stays.len(), 101);
        assert_eq!(stays.iter().map(|stay| stay.count).sum::<u32>(), 10_000);
    }

    #[test]
    fn forgetting_at_either_end_leaves_the_middle_whole() {
        let mut lanes = restless(10);
        lanes.forget_older_half();
        lanes.forget_from(7);
        let stay = |from, to, path: &str| Stay { from, to, path: path.into(), count: 1 };
        assert_eq!(lanes.stays(&ACTOR, &(0..10), 1)["Tree"], [stay(5, Some(6), "B"), stay(6, None, "A")]);
        assert_eq!((lanes.kept_from(), lanes.changes, lanes.running.len()), (5, 2, 1));
    }
}
