//! What results say of a program: the names and places of its branches, and whose code a call stands in.

use std::collections::BTreeSet;
use std::fmt;

use fighttree_program::{ActorTypeId, BranchId, BranchKind, CallId, IndexVec, Op, Origin, Pc, Program, SiteId};
use serde::{Deserialize, Serialize};

/// A place in the text. It prints as `FILE:LINE:COLUMN`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Spot {
    /// The path, as the user would type it.
    pub file: String,
    /// From 1.
    pub line: u32,
    /// In characters, from 1.
    pub column: u32,
}

impl Spot {
    pub(crate) fn of(program: &Program, site: SiteId) -> Self {
        let site = &program.sites[site];
        Self { file: program.texts[site.file].clone(), line: site.line, column: site.column }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

/// A branch's path with its actor type, as in `Guard.Brain.Chase` or `Story.Rescue`.
pub(crate) fn name_of(program: &Program, id: BranchId) -> String {
    let root = std::iter::successors(Some(id), |&at| program.branches[at].parent).last().unwrap_or(id);
    let (root, path) = (&program.branches[root], program.path(id));
    match root.kind {
        BranchKind::Game => path,
        _ if path.is_empty() => root.name.clone(),
        _ => format!("{}.{path}", root.name),
    }
}

/// A branch, as a shard keeps it for a merge that has no game. They are in the program's order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Limb {
    pub(crate) name: String,
    pub(crate) role: Role,
    pub(crate) spot: Spot,
    /// An earlier one.
    pub(crate) parent: Option<usize>,
    /// Whether a thorough playtest should see it run: not if it is a bot's or a test's, or there only to derive from.
    pub(crate) should_run: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Role {
    Actor,
    /// A tree or a scenario.
    Tree,
    Bot,
    Bank,
    Node,
    Other,
}

/// Where a word is called.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Caller {
    pub(crate) branch: BranchId,
    pub(crate) site: SiteId,
}

/// Which branch each piece of a program's code belongs to.
pub(crate) struct Code {
    callers: IndexVec<CallId, Option<Caller>>,
    spawned_by_tests: BTreeSet<ActorTypeId>,
    spawned_in_play: BTreeSet<ActorTypeId>,
}

impl Code {
    pub(crate) fn new(program: &Program) -> Self {
        // Each action is lowered in one piece, so an op belongs to the last that starts before it.
        let actions = program.branches.iter_enumerated().flat_map(|(id, branch)| {
            branch.tracks.iter().map(|track| track.action).chain(branch.exits.iter().copied()).map(move |pc| (pc, id))
        });
        let actions: BTreeSet<(Pc, BranchId)> = actions.collect();
        let mut code = Self {
            callers: program.calls.iter().map(|_| None).collect(),
            spawned_by_tests: BTreeSet::new(),
            spawned_in_play: BTreeSet::new(),
        };
        for (pc, op) in program.code.iter_enumerated() {
            let Some(&(_, branch)) = actions.range(..(pc + 1, BranchId::GAME)).next_back() else { continue };
            match *op {
                Op::Act { call } | Op::CarryOn { call, .. } => {
                    let site = program.rescues[pc].site.unwrap_or(program.branches[branch].site);
                    code.callers[call] = Some(Caller { branch, site });
                }
                Op::Spawn { spawn, .. } if program.branches[branch].kind == BranchKind::Test => {
                    code.spawned_by_tests.insert(program.spawns[spawn].ty);
                }
                Op::Spawn { spawn, .. } => _ = code.spawned_in_play.insert(program.spawns[spawn].ty),
                _ => {}
            }
        }
        code
    }

    pub(crate) fn caller(&self, call: CallId) -> Option<Caller> {
        self.callers[call]
    }

    /// The calls of some of the standard words.
    pub(crate) fn callers_of(&self, program: &Program, words: &[&str]) -> Vec<Caller> {
        let calls = program.calls.iter_enumerated().filter(|(_, call)| {
            let word = &program.words[call.word];
            word.origin == Origin::Library && words.contains(&word.name.as_str())
        });
        calls.filter_map(|(id, _)| self.callers[id]).collect()
    }

    pub(crate) fn limbs(&self, program: &Program) -> Vec<Limb> {
        let mut limbs: Vec<Limb> = Vec::new();
        for (id, branch) in program.branches.iter_enumerated() {
            let role = match branch.kind {
                BranchKind::Actor => Role::Actor,
                BranchKind::Ai | BranchKind::Motion | BranchKind::Scenario => Role::Tree,
                BranchKind::Bot(_) => Role::Bot,
                BranchKind::Bank | BranchKind::Filter => Role::Bank,
                BranchKind::Node => Role::Node,
                BranchKind::Game | BranchKind::Test => Role::Other,
            };
            let parent = branch.parent.map(BranchId::index);
            let should_run = match role {
                Role::Actor => {
                    program.actor_types.position(|ty| ty.branch == id).is_some_and(|ty| self.plays(program, ty))
                }
                Role::Tree => true,
                Role::Bot | Role::Other => false,
                Role::Bank | Role::Node => parent.and_then(|parent| limbs.get(parent)).is_some_and(|it| it.should_run),
            };
            let (name, spot) = (name_of(program, id), Spot::of(program, branch.site));
            limbs.push(Limb { name, role, spot, parent, should_run });
        }
        limbs
    }

    /// One that nothing spawns may be meant for a level's objects.
    fn plays(&self, program: &Program, ty: ActorTypeId) -> bool {
        let is_base = program.actor_types.iter().any(|other| other.ancestry[1..].contains(&ty));
        self.spawned_in_play.contains(&ty)
            || !(ty == ActorTypeId::ANY || is_base || self.spawned_by_tests.contains(&ty))
    }
}
