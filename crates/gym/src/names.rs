//! What a page calls the parts of a game. Ids belong to one program; these outlast an edit.

use fighttree_program::{BranchId, Program, SiteId};
use fighttree_runtime::{Actor, Runner};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::folder::Folder;

/// Something that runs trees.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Subject {
    /// `id` is the 3 of `Guard#3`.
    Actor { id: u32, kind: String },
    /// One copy of the mission at `path`, or with neither of the two the whole scenario.
    Mission {
        scenario: String,
        path: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        copy: Option<u64>,
    },
}

/// A branch, by its actor type or scenario and a path such as `Brain.Pursuit`, which is empty for the owner itself.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub(crate) struct BranchName {
    pub(crate) owner: String,
    pub(crate) path: String,
}

/// A file, and a line and a column from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub(crate) struct TextPlace {
    pub(crate) file: String,
    pub(crate) line: Option<usize>,
    pub(crate) column: Option<usize>,
}

impl Subject {
    pub(crate) fn of_actor(program: &Program, actor: Actor) -> Self {
        Self::Actor { id: actor.number(), kind: program.actor_types[actor.ty()].name.clone() }
    }

    /// `None` for the top level and for a test.
    pub(crate) fn of_runner(program: &Program, runner: Runner) -> Option<Self> {
        let (branch, copy) = match runner {
            Runner::Actor(actor) => return Some(Self::of_actor(program, actor)),
            Runner::Story(branch) => (branch, None),
            Runner::Mission { branch, copy } => (branch, Some(copy)),
        };
        let is_in_scenario =
            program.branches[BranchId::GAME].children.iter().any(|&id| program.branches[id].holds(branch));
        let BranchName { owner, path } = BranchName::of(program, branch);
        is_in_scenario.then(|| Self::Mission { scenario: owner, path: copy.map_or_else(String::new, |_| path), copy })
    }

    /// The scenarios, these copies of their missions, and these actors.
    pub(crate) fn all(program: &Program, copies: impl Iterator<Item = Runner>, actors: &[Actor]) -> Vec<Self> {
        let scenarios = program.branches[BranchId::GAME].children.iter().map(|&id| Runner::Story(id));
        let actors = actors.iter().map(|&actor| Runner::Actor(actor));
        scenarios.chain(copies).chain(actors).filter_map(|runner| Self::of_runner(program, runner)).collect()
    }

    /// Whether `other` is this, or a copy of one of its missions.
    pub(crate) fn holds(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Actor { id, .. }, Self::Actor { id: other, .. }) => id == other,
            (Self::Mission { scenario, copy, .. }, Self::Mission { scenario: other, copy: its_copy, .. }) => {
                scenario == other && (copy.is_none() || copy == its_copy)
            }
            _ => false,
        }
    }

    /// As `fighttree_history` takes it.
    pub(crate) fn in_history(&self) -> fighttree_history::Subject {
        match self.clone() {
            Self::Actor { id, kind } => fighttree_history::Subject::Actor { ty: kind, number: id },
            Self::Mission { scenario, copy, .. } => fighttree_history::Subject::Scenario { name: scenario, copy },
        }
    }
}

impl BranchName {
    pub(crate) fn of(program: &Program, branch: BranchId) -> Self {
        let outwards = std::iter::successors(Some(branch), |&id| program.branches[id].parent);
        let mut names: Vec<_> =
            outwards.filter(|&id| id != BranchId::GAME).map(|id| program.branches[id].name.as_str()).collect();
        let owner = names.pop().unwrap_or_default().into();
        names.reverse();
        Self { owner, path: names.join(".") }
    }
}

impl TextPlace {
    pub(crate) fn at(file: &str, line: u32, column: u32) -> Self {
        Self { file: file.into(), line: Some(line as usize), column: Some(column as usize) }
    }

    pub(crate) fn of_site(program: &Program, site: SiteId) -> Self {
        let site = &program.sites[site];
        Self::at(&program.texts[site.file], site.line, site.column)
    }

    /// With its file as a page names it.
    pub(crate) fn within(self, folder: &Folder) -> Self {
        Self { file: folder.relative(&self.file), ..self }
    }
}

impl From<fighttree_project::Place> for TextPlace {
    fn from(fighttree_project::Place { file, line, column, .. }: fighttree_project::Place) -> Self {
        Self { file, line, column }
    }
}
