//! How a tree, or one copy of a mission, decides and runs.
//!
//! All that is stored of a tree's place is its innermost active branch, in the cell `position`. That branch's chain
//! gives the rest, and a *depth* counts along the chain.

use fighttree_program::{Branch, BranchId, BranchKind, Cell, Clause, Request, Slot};

use super::Turn;
use crate::{Cause, Decision, Observer};

impl<'a, O: Observer + ?Sized> Turn<'a, '_, O> {
    /// The active branches, outermost first.
    #[inline]
    pub(crate) fn active(&self, position: Slot) -> &'a [BranchId] {
        self.machine.innermost(position).map_or(&[], |innermost| &self.branch(innermost).chain)
    }

    #[inline]
    pub(super) fn running(&self, position: Slot) -> Option<BranchId> {
        self.machine.innermost(position).filter(|&innermost| self.branch(innermost).is_node())
    }

    /// Decides, and then runs the tracks of the active branches.
    #[inline(always)]
    pub(super) fn decide_and_run(&mut self, position: Slot) {
        let Some(innermost) = self.machine.innermost(position).map(|id| self.branch(id)) else { return };
        self.show_tree(innermost);
        let has_moved = self.decide(&innermost.chain);
        self.run_branches(if has_moved { self.active(position) } else { &innermost.chain });
    }

    #[inline(always)]
    pub(super) fn run_branches(&mut self, active: &[BranchId]) {
        for &id in active {
            self.run_tracks(self.branch(id));
        }
    }

    /// Goes down the active branches, and takes the first rule that applies. Says whether one did.
    #[inline(never)]
    fn decide(&mut self, active: &[BranchId]) -> bool {
        let running = active.last().copied().filter(|&innermost| self.branch(innermost).is_node());
        active.iter().any(|&id| self.decide_at(id, running))
    }

    #[inline(always)]
    fn decide_at(&mut self, id: BranchId, running: Option<BranchId>) -> bool {
        let branch = self.branch(id);
        self.observer.attend(id);
        if !self.while_holds(branch) {
            self.give_way(id);
        } else if let Some(node) =
            self.open_opportunity(id, branch, running).or_else(|| self.reaction(id, branch, running))
        {
            self.switch(node);
        } else if let Some(request) = self.request(branch) {
            self.follow(id, request);
        } else if self.has_run_its_course(branch) {
            self.run_out(id);
        } else if running.is_none() {
            self.tell(Decision::Applied(id, Cause::NothingRunning));
            self.look_again(branch.position);
        } else {
            return false;
        }
        true
    }

    #[inline(always)]
    fn request(&self, branch: &Branch) -> Option<Request> {
        Request::from_cell(self.machine.registers[branch.request?])
    }

    /// A branch's `while` has stopped holding.
    #[inline(never)]
    fn give_way(&mut self, id: BranchId) {
        let branch = self.branch(id);
        self.tell(Decision::Applied(id, Cause::WhileFailed));
        match self.request(branch) {
            Some(Request::Goto(target)) if !branch.is_node() && branch.holds(target) => self.break_off(branch),
            Some(request) => self.follow(id, request),
            None => self.break_off(branch),
        }
    }

    #[inline(always)]
    fn has_run_its_course(&self, branch: &Branch) -> bool {
        branch.course.as_ref().is_some_and(|spans| spans.iter().all(|&span| self.is_over(span, self.age(branch))))
    }

    /// The running node is over.
    #[inline(never)]
    fn run_out(&mut self, id: BranchId) {
        if let Some(node) = self.opportunity(id, Some(id), true) {
            self.switch(node);
        } else {
            self.tell(Decision::Applied(id, Cause::Over));
            self.end(self.branch(id));
        }
    }

    #[inline(always)]
    fn open_opportunity(&mut self, id: BranchId, branch: &Branch, running: Option<BranchId>) -> Option<BranchId> {
        if branch.opportunities.is_empty() { None } else { self.opportunity(id, running, false) }
    }

    /// The node that one of a branch's opportunities gives: of the open ones, or of those that closed on this very tick.
    #[inline(never)]
    fn opportunity(&mut self, id: BranchId, running: Option<BranchId>, just_closed: bool) -> Option<BranchId> {
        let branch = self.branch(id);
        let age = self.age(branch);
        for (position, opportunity) in branch.opportunities.iter().enumerate() {
            let (window, target) = (opportunity.window, self.branch(opportunity.target));
            let counts = match just_closed {
                true => self.machine.registers[window.end].0 == age && self.is_open(window, age.wrapping_sub(1)),
                false => self.is_open(window, age),
            };
            self.begin_search();
            if !counts {
                continue;
            }
            self.show_clause(branch, Clause::Opportunity(position));
            if !self.machine.holds(opportunity.condition) {
                continue;
            }
            self.tell(Decision::Offered(id, position));
            if let Some(node) = self.attempt(opportunity.target, target) {
                // Only a node's own opportunity, or an event, starts again what is already running.
                let restarts = running.is_some_and(|running| target.holds(running));
                if !restarts || branch.is_node() || !self.machine.scratch.trial.is_empty() {
                    self.tell(Decision::Applied(id, Cause::Opportunity(opportunity.target)));
                    return Some(node);
                }
            }
        }
        None
    }

    #[inline(always)]
    fn reaction(&mut self, id: BranchId, bank: &Branch, running: Option<BranchId>) -> Option<BranchId> {
        let running = running.filter(|_| bank.reactive)?;
        self.begin_search();
        let node = self.query_rivals(bank, running)?;
        self.tell(Decision::Applied(id, Cause::Outranked));
        Some(node)
    }

    #[inline(never)]
    fn follow(&mut self, id: BranchId, request: Request) {
        let branch = self.branch(id);
        self.tell(Decision::Applied(id, Cause::Request(request)));
        if let Some(cell) = branch.request {
            self.machine.registers[cell] = Cell::ZERO;
        }
        match request {
            Request::Finish => self.end(branch),
            Request::BreakOff => self.break_off(branch),
            Request::Goto(target) => {
                if let Some(running) = self.running(branch.position)
                    && self.branch(target).aside.is_none()
                {
                    self.leave(running);
                }
                self.go_to(target);
            }
        }
    }

    fn end(&mut self, branch: &Branch) {
        if branch.then.is_none() && self.take_up_what_was_put_aside(branch) {
            self.decide(self.active(branch.position));
        } else {
            self.close(branch, branch.then);
        }
    }

    fn break_off(&mut self, branch: &Branch) {
        self.close(branch, branch.else_);
    }

    /// Leaves a branch and all that is active inside it, and goes on.
    fn close(&mut self, branch: &Branch, onward: Option<BranchId>) {
        self.leave_down_to(branch.position, branch.chain.len() - 1);
        match onward {
            Some(target) => self.go_to(target),
            None => self.look_again(branch.position),
        }
    }

    fn go_to(&mut self, id: BranchId) {
        let target = self.branch(id);
        self.begin_search();
        match if target.is_node() { Some(id) } else { self.query(target) } {
            Some(node) => self.switch(node),
            None => self.look_again(target.position),
        }
    }

    #[inline(never)]
    fn look_again(&mut self, position: Slot) {
        let active = self.active(position);
        for &id in active.iter().rev() {
            let bank = self.branch(id);
            if !self.while_holds(bank) {
                self.tell(Decision::Applied(id, Cause::WhileFailed));
                return self.break_off(bank);
            }
            self.begin_search();
            if (bank.kind != BranchKind::Bank || bank.while_.is_some())
                && let Some(node) = self.query(bank)
            {
                return self.switch(node);
            }
            if bank.then.is_some() {
                return self.end(bank);
            }
        }
        // A tree stays active with no node running; a mission is over.
        let is_tree = active.first().is_some_and(|&root| self.branch(root).kind != BranchKind::Bank);
        self.leave_down_to(position, is_tree.into());
    }

    /// Makes the node that a search gave the running one.
    #[inline(never)]
    pub(super) fn switch(&mut self, id: BranchId) {
        let node = self.branch(id);
        self.machine.use_up_tokens();
        match node.aside {
            Some(aside) => self.interrupt(node, aside),
            None => {
                let kept = self.shared_depth(node);
                self.leave_down_to(node.position, kept);
                self.enter_down_from(node, kept);
            }
        }
        self.machine.scratch.trial.clear();
    }

    /// How many of the active branches stay so in a switch: the banks above the node, down to one that took an event.
    pub(super) fn shared_depth(&self, node: &Branch) -> usize {
        let took_event = |bank: &BranchId| self.machine.scratch.trial.iter().any(|(tried, _)| tried == bank);
        let banks = &node.chain[..node.chain.len() - 1];
        self.active(node.position).iter().zip(banks).take_while(|(old, new)| old == new && !took_event(new)).count()
    }

    pub(super) fn enter_down_from(&mut self, node: &Branch, depth: usize) {
        for &id in &node.chain[depth..] {
            self.enter(id);
        }
    }

    /// Leaves active branches, innermost first, until `depth` of them remain.
    pub(crate) fn leave_down_to(&mut self, position: Slot, depth: usize) {
        for &id in self.active(position).iter().skip(depth).rev() {
            self.leave(id);
        }
    }
}
