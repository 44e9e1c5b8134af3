//! Showing values to an observer that asks for them.

use fighttree_program::{Branch, BranchId, Clause};

use super::Turn;
use crate::mail::Letter;
use crate::{Decision, Observer, Shown};

impl<O: Observer + ?Sized> Turn<'_, '_, O> {
    #[inline(always)]
    fn is_showing(&self) -> bool {
        self.observer.wants_values(self.runner)
    }

    /// One of a branch's clauses is about to be tested.
    #[inline(always)]
    pub(super) fn show_clause(&mut self, branch: &Branch, clause: Clause) {
        if self.is_showing()
            && let Some((_, term)) = branch.terms.iter().find(|(each, _)| *each == clause)
        {
            let reading = self.machine.read_term(term, true);
            self.observer.show(self.runner, branch.family.start, Shown::Tested(clause, reading));
        }
    }

    /// A branch is about to be tried with an event.
    #[inline(always)]
    pub(super) fn show_event(&mut self, id: BranchId, letter: Letter) {
        if self.is_showing() {
            self.observer.show(self.runner, id, Shown::Event(self.machine.show_event(letter)));
        }
    }

    /// A tree or a mission is about to decide, with this as its innermost active branch.
    #[inline(always)]
    pub(super) fn show_tree(&mut self, innermost: &Branch) {
        self.tell(Decision::Deciding(innermost.family.start));
        if !self.is_showing() {
            return;
        }
        self.begin_search();
        let family = &self.branch(innermost.chain[0]).family;
        for id in (family.start.index()..family.end.index()).map(BranchId::from_usize) {
            let header = self.branch(id).terms.iter().filter(|(clause, _)| !matches!(clause, Clause::Opportunity(_)));
            for (clause, term) in header {
                let reading = self.machine.read_term(term, false);
                self.observer.show(self.runner, id, Shown::Standing(*clause, reading));
            }
        }
    }
}
