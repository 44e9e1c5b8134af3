//! The decisions of one tree on one tick, to be looked things up in.

use fighttree_program::{Branch, BranchId, BranchKind, Clause, Program};
use fighttree_runtime::{Attempt, Decision, Reading, Runner, Shown};

use crate::trace::Note;
use crate::{Subject, Trace};

pub(super) struct Account<'a> {
    pub(super) program: &'a Program,
    pub(super) subject: &'a Subject,
    /// The branch that is asked about.
    pub(super) target: BranchId,
    pub(super) tick: u64,
    /// Whether this is the tick that is asked about, and not one that is looked back on.
    pub(super) is_at_hand: bool,
    /// For a mission: the copy that these notes are of.
    pub(super) copy: Option<u64>,
    /// Those about its tree, or about its mission and the filters above that.
    notes: Vec<&'a Note>,
}

/// One time that a branch was tried.
pub(super) struct Trial<'a> {
    pub(super) branch: BranchId,
    pub(super) attempt: Attempt,
    pub(super) event: Option<&'a str>,
    pub(super) readings: Vec<(Clause, &'a Reading)>,
}

impl<'a> Account<'a> {
    pub(super) fn new(trace: &'a Trace, target: BranchId, tick: u64) -> Self {
        let (program, branches) = (&*trace.program, &trace.program.branches);
        let root = &branches[branches[target].chain[0]];
        let bears =
            |id: BranchId| root.holds(id) || (branches[id].kind == BranchKind::Filter && branches[id].holds(target));
        let notes = trace.notes.iter().filter(|(_, note)| branch_of(note).is_some_and(bears));

        // Of several copies of a mission, the one in which the branch ran says the most, or else the oldest.
        let copy_of = |runner: &Runner| if let Runner::Mission { copy, .. } = runner { Some(*copy) } else { None };
        let involves = |note: &Note| match *note {
            Note::Decision(Decision::Entered(id) | Decision::Left(id)) => id == target,
            Note::Decision(Decision::Deciding(innermost)) => branches[innermost].chain.contains(&target),
            _ => false,
        };
        let of_copies = notes.clone().filter_map(|(runner, note)| Some((copy_of(runner)?, note)));
        let entering = of_copies
            .clone()
            .filter(|(_, note)| matches!(note, Note::Decision(Decision::Entered(id)) if *id == target));
        let copy = entering
            .chain(of_copies.clone().filter(|(_, note)| involves(note)))
            .chain(of_copies)
            .next()
            .map(|(copy, _)| copy);
        let has_decided = notes
            .clone()
            .any(|(runner, note)| copy_of(runner) == copy && matches!(note, Note::Decision(Decision::Deciding(_))));
        // The scenario's own notes are of starting a new copy.
        let notes =
            notes.filter(|(runner, _)| copy_of(runner).map_or(copy.is_none() || !has_decided, |own| Some(own) == copy));
        Self {
            program,
            subject: &trace.subject,
            target,
            tick,
            is_at_hand: true,
            copy,
            notes: notes.map(|(_, note)| note).collect(),
        }
    }

    pub(super) fn branch(&self, id: BranchId) -> &'a Branch {
        &self.program.branches[id]
    }

    /// The child of a bank that a branch is, or lies in.
    pub(super) fn child_with(&self, bank: BranchId, id: BranchId) -> Option<BranchId> {
        self.branch(bank).children.iter().copied().find(|&child| self.branch(child).holds(id))
    }

    /// A branch's path, between backticks.
    pub(super) fn name(&self, id: BranchId) -> String {
        format!("`{}`", self.subject.path(self.program, id))
    }

    /// The target and the branches that it is written in, outwards to its tree or its scenario's outermost filter.
    pub(super) fn outwards(&self) -> impl Iterator<Item = BranchId> {
        let is_inside = |id: &BranchId| !matches!(self.branch(*id).kind, BranchKind::Actor | BranchKind::Scenario);
        std::iter::successors(Some(self.target), |&id| self.branch(id).parent).take_while(is_inside)
    }

    pub(super) fn decisions(&self) -> impl DoubleEndedIterator<Item = Decision> {
        self.notes.iter().filter_map(|note| if let Note::Decision(decision) = note { Some(*decision) } else { None })
    }

    pub(super) fn has(&self, decision: Decision) -> bool {
        self.decisions().any(|each| each == decision)
    }

    /// The branches that were active as the tree began to decide, or `None` if it did not.
    pub(super) fn active_before(&self) -> Option<&'a [BranchId]> {
        self.decisions().find_map(|decision| match decision {
            Decision::Deciding(innermost) => Some(self.branch(innermost).chain.as_slice()),
            _ => None,
        })
    }

    /// The node that was entered or taken up on this tick.
    pub(super) fn new_node(&self) -> Option<BranchId> {
        self.decisions().rev().find_map(|decision| match decision {
            Decision::Entered(id) | Decision::TakenUp(id) if self.branch(id).is_node() => Some(id),
            _ => None,
        })
    }

    /// Every trial, in the order they ended.
    pub(super) fn trials(&self) -> Vec<Trial<'a>> {
        let (mut trials, mut pending) = (Vec::new(), Vec::<(BranchId, &Shown)>::new());
        for note in &self.notes {
            match note {
                Note::Shown(branch, shown) => {
                    pending.extend((!matches!(shown, Shown::Standing(..))).then_some((*branch, shown)))
                }
                &&Note::Decision(Decision::Tried(branch, attempt)) => {
                    let mut trial = Trial { branch, attempt, event: None, readings: Vec::new() };
                    for (_, shown) in pending.extract_if(.., |(about, _)| *about == branch) {
                        match shown {
                            Shown::Event(event) => trial.event = Some(event),
                            Shown::Tested(clause @ (Clause::When | Clause::While | Clause::Weight), reading) => {
                                trial.readings.retain(|(earlier, _)| earlier != clause);
                                trial.readings.push((*clause, reading));
                            }
                            _ => {}
                        }
                    }
                    trials.push(trial);
                }
                Note::Decision(_) => {}
            }
        }
        trials
    }

    /// The last test of one of a branch's clauses.
    pub(super) fn tested(&self, id: BranchId, clause: Clause) -> Option<(Clause, &'a Reading)> {
        self.notes.iter().rev().find_map(|note| match note {
            Note::Shown(branch, Shown::Tested(each, reading)) if (*branch, *each) == (id, clause) => {
                Some((clause, reading))
            }
            _ => None,
        })
    }

    /// How a branch's header stood as the tree began to decide.
    pub(super) fn standing(&self, id: BranchId) -> Vec<(Clause, &'a Reading)> {
        let standing = self.notes.iter().filter_map(|note| match note {
            Note::Shown(branch, Shown::Standing(clause, reading)) if *branch == id => Some((*clause, reading)),
            _ => None,
        });
        standing.collect()
    }
}

fn branch_of(note: &Note) -> Option<BranchId> {
    use Decision::{Applied, Deciding, Entered, Left, Offered, PutAside, TakenUp, Tried};
    match *note {
        Note::Shown(id, _) => Some(id),
        Note::Decision(Deciding(id) | Entered(id) | Left(id) | PutAside(id) | TakenUp(id)) => Some(id),
        Note::Decision(Offered(id, _) | Tried(id, _) | Applied(id, _)) => Some(id),
        Note::Decision(_) => None,
    }
}
