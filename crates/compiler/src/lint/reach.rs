//! Branches that never run: nothing leads to them, or a sibling is always taken first.

use std::collections::HashMap;

use fighttree_program::{BranchId, BranchKind, Order, Request};
use index_vec::{IndexVec, index_vec};

use super::Survey;
use super::conditions::{self, Demands};
use super::findings::Findings;
use crate::diagnostic::{Complaint, complain};
use crate::ir::{ActionKind, TrackBody};

/// For each branch that only a path leads to, the sibling that is tried before it and always passes.
pub(super) type Rivals = IndexVec<BranchId, Option<BranchId>>;

pub(super) fn check(survey: &Survey, findings: &mut Findings) -> Rivals {
    let (branches, mut reach) = (&survey.game.branches, Reach::new(survey));
    reach.spread();
    let mut is_touched: IndexVec<BranchId, _> = reach.fates.iter().map(|of| of.is_entered || of.is_queried).collect();
    for (id, branch) in branches.iter_enumerated().rev() {
        if let Some(parent) = branch.parent {
            is_touched[parent] |= is_touched[id];
        }
    }
    for (id, branch) in branches.iter_enumerated() {
        let (BranchKind::Filter | BranchKind::Bank | BranchKind::Node, Some(parent)) = (branch.kind, branch.parent)
        else {
            continue;
        };
        // A node that only groups the branches in it has nothing to run.
        let is_idle = branch.children.is_empty() || (branch.kind == BranchKind::Node && !branch.tracks.is_empty());
        if reach.fates[id].is_entered || (is_touched[id] && !is_idle) {
            findings.clear(branch.span);
        } else if is_touched[parent] {
            let could_pass = !reach.is_weightless(id) && !reach.demands[id].is_impossible;
            match reach.shadows[id].filter(|_| could_pass && reach.fates[parent].is_queried && !is_touched[id]) {
                Some(rival) => findings.warn(branch.span, "shadowed-branch", || reach.shadowed(id, rival)),
                None => findings.warn(branch.span, "unreachable-branch", || reach.unreachable(id, parent)),
            }
        }
    }
    let always_passes =
        |&rival: &BranchId| branches[rival].header.on.is_none() && reach.demands[rival].steady.is_empty();
    let rivals = reach.shadows.iter().zip(&reach.fates);
    rivals.map(|(rival, fate)| rival.filter(|rival| fate.is_entered && always_passes(rival))).collect()
}

/// What may come of a branch.
#[derive(Clone, Copy, Default)]
struct Fate {
    is_entered: bool,
    is_queried: bool,
    /// A plain state whose `then` names it.
    waits_for: Option<BranchId>,
}

enum Step {
    Enter(BranchId),
    Query(BranchId),
}

struct Reach<'a> {
    survey: &'a Survey<'a>,
    demands: IndexVec<BranchId, Demands>,
    /// The sibling that a query always takes in a branch's place.
    shadows: IndexVec<BranchId, Option<BranchId>>,
    fates: IndexVec<BranchId, Fate>,
    steps: Vec<Step>,
}

impl<'a> Reach<'a> {
    fn new(survey: &'a Survey) -> Self {
        let (branches, demands) = (&survey.game.branches, conditions::demands(survey));
        let (shadows, fates) = (index_vec![None; branches.len()], index_vec![Fate::default(); branches.len()]);
        let mut reach = Self { survey, demands, shadows, fates, steps: Vec::new() };
        let mut gives_node = index_vec![false; branches.len()];
        for (id, branch) in branches.iter_enumerated().rev() {
            let always_gives = reach.find_shadows(id, &gives_node);
            gives_node[id] = branch.kind == BranchKind::Node || always_gives;
        }
        reach
    }

    /// A branch's weight, if that is known.
    fn weight(&self, id: BranchId) -> Option<f64> {
        let Some(weight) = &self.survey.game.branches[id].header.weight else { return Some(1.0) };
        self.survey.number(weight).filter(|_| self.survey.is_spelt_out(weight))
    }

    fn is_weightless(&self, id: BranchId) -> bool {
        let branches = &self.survey.game.branches;
        let is_mission = branches[id].parent.is_some_and(|parent| starts_missions(branches[parent].kind));
        !is_mission && self.weight(id).is_some_and(|weight| weight <= 0.0)
    }

    /// Finds the children that ask for all that one tried before them does. Says whether a query always gives a node.
    fn find_shadows(&mut self, id: BranchId, gives_node: &IndexVec<BranchId, bool>) -> bool {
        let (branches, order) = (&self.survey.game.branches, self.survey.game.branches[id].header.order);
        if starts_missions(branches[id].kind) {
            return false;
        }
        let mut children: Vec<_> = branches[id].children.iter().map(|&child| (child, self.weight(child))).collect();
        if order == Order::Best {
            children.retain(|(_, weight)| weight.is_some());
            children.sort_by(|(_, a), (_, b)| b.unwrap_or_default().total_cmp(&a.unwrap_or_default()));
        }
        let mut takers = HashMap::new();
        for (child, weight) in children {
            let (on, demands) = (branches[child].header.on, &self.demands[child]);
            // Not every subset of its terms is looked for, so that the time stays linear.
            let subsets = [&[][..], &demands.steady].into_iter().chain(demands.steady.chunks(1));
            let mut rivals = subsets.flat_map(|terms| [(None, terms), (on, terms)]).flat_map(|key| takers.get(&key));
            self.shadows[child] = rivals.next().copied().filter(|_| order != Order::Random);
            let is_tried = weight.is_some_and(|weight| weight > 0.0);
            if is_tried && gives_node[child] && !demands.has_more && !demands.is_impossible {
                takers.entry((on, demands.steady.as_slice())).or_insert(child);
            }
        }
        takers.contains_key(&(None, &[][..]))
    }

    fn spread(&mut self) {
        use BranchKind::{Ai, Bot, Motion, Scenario};
        for (id, branch) in self.survey.game.branches.iter_enumerated() {
            if matches!(branch.kind, Scenario | Bot(_) | Ai | Motion) {
                self.steps.extend([Step::Enter(id), Step::Query(id)]);
            }
        }
        while let Some(step) = self.steps.pop() {
            match step {
                Step::Enter(id) if !std::mem::replace(&mut self.fates[id].is_entered, true) => self.enter(id),
                Step::Query(id) if !std::mem::replace(&mut self.fates[id].is_queried, true) => self.query(id),
                _ => {}
            }
        }
    }

    fn query(&mut self, bank: BranchId) {
        for &child in &self.survey.game.branches[bank].children {
            if self.shadows[child].is_none() && !self.is_weightless(child) {
                self.attempt(child);
            }
        }
    }

    fn attempt(&mut self, id: BranchId) {
        if !self.demands[id].is_impossible {
            self.go_to(id);
        }
    }

    fn go_to(&mut self, id: BranchId) {
        let is_node = self.survey.game.branches[id].kind == BranchKind::Node;
        self.steps.push(if is_node { Step::Enter(id) } else { Step::Query(id) });
    }

    fn enter(&mut self, id: BranchId) {
        let (survey, branch) = (self.survey, &self.survey.game.branches[id]);
        let above = survey.game.outwards(id).skip(1).find(|&id| survey.game.branches[id].kind == BranchKind::Bank);
        self.steps.extend(above.map(Step::Enter));
        if branch.kind == BranchKind::Bank && (branch.header.reactive || branch.header.while_.is_some()) {
            self.steps.push(Step::Query(id));
        }
        for track in &branch.tracks {
            if let TrackBody::Opportunity(target) = track.body {
                self.attempt(target);
            }
        }
        let mut can_end = branch.kind != BranchKind::Node || !branch.is_plain_state();
        for action in survey.actions(id) {
            match action {
                ActionKind::Request(Request::Goto(target)) => self.go_to(*target),
                ActionKind::Request(Request::Finish) => can_end = true,
                _ => {}
            }
        }
        match branch.header.then {
            Some(target) if can_end => self.go_to(target),
            Some(target) => self.fates[target].waits_for = Some(id),
            None => {}
        }
        branch.header.else_.into_iter().for_each(|target| self.go_to(target));
    }

    fn shadowed(&self, id: BranchId, rival: BranchId) -> Complaint {
        let (branch, taken) = (&self.survey.game.branches[id], &self.survey.game.branches[rival]);
        let (name, first) = (&branch.name, &taken.name);
        let is_best = branch.parent.is_some_and(|bank| self.survey.game.branches[bank].header.order == Order::Best);
        let promote =
            if is_best { format!("give `{name}` the higher weight") } else { format!("move `{name}` above it") };
        let complaint = if taken.header.on.is_none() && self.demands[rival].steady.is_empty() {
            complain!("`{name}` never runs: `{first}` is tried before it, and always passes")
                .help(format!("give `{first}` a `when`, or {promote}"))
        } else if taken.header.on == branch.header.on && self.demands[rival].steady == self.demands[id].steady {
            complain!("`{name}` never runs: `{first}` is tried before it, and passes whenever `{name}` would")
                .help(format!("give `{first}` a condition that `{name}` does not have"))
        } else {
            complain!("`{name}` never runs: `{first}` is tried before it, and passes whenever `{name}` would")
                .help(format!("narrow the condition of `{first}`, or {promote}"))
        };
        self.with_plain_state(id, complaint.note(taken.span, format!("`{first}` is taken in its place")))
    }

    fn unreachable(&self, id: BranchId, parent: BranchId) -> Complaint {
        let (branch, around) = (&self.survey.game.branches[id], &self.survey.game.branches[parent]);
        let (name, outer) = (&branch.name, &around.name);
        let go_there = format!("`goto {name}` or `then {name}`");
        let (cause, help) = if branch.kind != BranchKind::Node && branch.children.is_empty() {
            ("it has no node in it".into(), "give it a node, or remove it".into())
        } else if self.demands[id].is_impossible {
            ("its condition is `false`".into(), "change the condition, or remove the branch".into())
        } else if around.kind == BranchKind::Node {
            let cause = format!("a query never looks inside the node `{outer}`, and nothing that runs leads here");
            (cause, format!("give `{outer}` the track `opportunity({name})`, or make `{outer}` a bank"))
        } else if self.is_weightless(id) {
            ("its weight is not above 0".into(), format!("raise its weight, or lead here with {go_there}"))
        } else {
            let cause = format!("`{outer}` is never queried, only entered for the branches that paths name");
            (cause, format!("write `{outer}` alone in such a path, or add a path to `{outer}.{name}`"))
        };
        self.with_plain_state(id, complain!("`{name}` never runs: {cause}").help(help))
    }

    /// Explains a `then` that names the branch in vain.
    fn with_plain_state(&self, id: BranchId, complaint: Complaint) -> Complaint {
        let Some(state) = self.fates[id].waits_for.map(|id| &self.survey.game.branches[id]) else { return complaint };
        complaint
            .note(
                state.span,
                format!("`{}` is a plain state and is never over, so its `then` is not followed", state.name),
            )
            .help(format!("give `{}` a track that takes time, or a `finish`", state.name))
    }
}

/// Whether all its children that pass are started, whatever their order and weight.
fn starts_missions(kind: BranchKind) -> bool {
    matches!(kind, BranchKind::Scenario | BranchKind::Filter)
}
