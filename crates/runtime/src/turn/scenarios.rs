//! Step 2 of a tick: the test, the scenarios and their missions.

use fighttree_program::{BranchId, BranchKind, Region};

use super::Turn;
use crate::mail::Letter;
use crate::{Decision, Observer, Runner, Verdict, limits};

impl<O: Observer + ?Sized> Turn<'_, '_, O> {
    pub(super) fn run_test_and_scenarios(&mut self) {
        let program = self.machine.program;
        let test = self.machine.state.test.as_ref().map(|run| &program.tests[run.test]);
        if let Some(test) = test {
            self.run_own_tracks(test.branch);
            self.machine.stop_acting();
            if let (None, Some(run)) = (self.machine.suspension(test.run), &mut self.machine.state.test) {
                run.verdict.get_or_insert(Verdict::Passed);
            }
        }
        if test.is_none_or(|test| test.scenarios) {
            for (position, &scenario) in self.branch(BranchId::GAME).children.iter().enumerate() {
                self.run_own_tracks(scenario);
                self.run_missions(position);
                self.start_missions(scenario, position);
            }
        }
    }

    fn run_own_tracks(&mut self, id: BranchId) {
        let branch = self.branch(id);
        self.runner = Runner::Story(id);
        self.machine.stream = branch.stream.unwrap_or(self.machine.stream);
        if self.machine.innermost(branch.position).is_none() {
            self.seed_stream(id);
            self.enter(id);
        }
        self.run_tracks(branch);
    }

    /// Lets each running copy decide and run, oldest first, and drops those that are over.
    fn run_missions(&mut self, scenario: usize) {
        let width = self.machine.program.mission_cells;
        let mut missions = std::mem::take(&mut self.machine.state.missions[scenario]);
        let mut kept = 0;
        for index in 0..missions.copies.len() {
            let (root, copy) = missions.copies[index];
            let position = self.branch(root).position;
            self.runner = Runner::Mission { branch: root, copy };
            self.machine.registers.write(Region::Row.start(), &missions.rows[index * width..][..width]);
            if self.filters_hold(root) {
                self.decide_and_run(position);
            } else {
                self.leave_down_to(position, 0);
            }
            if self.machine.innermost(position).is_some() {
                missions.copies[kept] = (root, copy);
                missions.rows[kept * width..][..width]
                    .copy_from_slice(self.machine.registers.read(Region::Row.start(), width));
                kept += 1;
            }
        }
        missions.copies.truncate(kept);
        missions.rows.truncate(kept * width);
        self.machine.state.missions[scenario] = missions;
    }

    /// Whether the `while` of each filter above a branch holds, outermost first.
    fn filters_hold(&mut self, id: BranchId) -> bool {
        let Some(filter) = self.branch(id).parent.filter(|&above| self.branch(above).kind == BranchKind::Filter) else {
            return true;
        };
        self.filters_hold(filter) && self.while_holds(self.branch(filter))
    }

    fn start_missions(&mut self, scenario: BranchId, position: usize) {
        if self.branch(scenario).children.is_empty() {
            return;
        }
        let width = self.machine.program.mission_cells;
        for index in 0..self.machine.scratch.post.inbox.len() {
            let letter = self.machine.scratch.post.inbox[index];
            // To its header, a mission's new copy is a blank row.
            self.machine.registers.clear(Region::Row.start(), width);
            self.runner = Runner::Story(scenario);
            self.machine.scratch.lookout.only = Some(letter);
            self.find_started_missions(scenario);
            self.machine.scratch.lookout.only = None;

            let mut started = std::mem::take(&mut self.machine.scratch.lookout.started);
            for (root, node) in started.drain(..) {
                self.start_mission(position, root, node, letter);
            }
            self.machine.scratch.lookout.started = started;
        }
    }

    fn find_started_missions(&mut self, bank: BranchId) {
        for &id in &self.branch(bank).children {
            let child = self.branch(id);
            self.begin_search();
            if child.kind != BranchKind::Filter {
                let node = self.attempt(id, child);
                self.machine.scratch.lookout.started.extend(node.map(|node| (id, node)));
            } else if let Some(refusal) = self.refusal(child) {
                self.tell(Decision::Tried(id, refusal));
            } else {
                self.find_started_missions(id);
            }
        }
        self.begin_search();
    }

    fn start_mission(&mut self, scenario: usize, root: BranchId, node: BranchId, letter: Letter) {
        let (program, missions) = (self.machine.program, &mut self.machine.state.missions[scenario]);
        if missions.copies.len() == limits::MISSIONS {
            let message = format!("a scenario cannot run more than {} missions at once", limits::MISSIONS);
            return self.machine.fault(program.branches[root].site, message);
        }
        missions.started += 1;
        let copy = missions.started;
        self.runner = Runner::Mission { branch: root, copy };
        self.machine.registers.clear(Region::Row.start(), program.mission_cells);
        let listeners = program.branches[node].chain.iter().filter(|&&id| program.branches[id].on.is_some());
        self.machine.scratch.trial.extend(listeners.map(|&id| (id, letter)));
        self.switch(node);
        self.run_branches(&program.branches[node].chain);

        let missions = &mut self.machine.state.missions[scenario];
        missions.copies.push((root, copy));
        missions.rows.extend(self.machine.registers.read(Region::Row.start(), program.mission_cells));
    }
}
