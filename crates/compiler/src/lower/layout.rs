//! Where state is kept.
//!
//! An actor's row is its header, its variables, the records of its branches, its own tracks and then each tree. A
//! tree is its position and a stack of frames: a branch's frame starts where that of the bank above it ends, so
//! siblings share their cells, and a row grows with the depth of its trees and not with their size. A mission's row
//! is laid out like one tree. The top level, the scenarios and the records of missions are global.

use fighttree_program::{ActorTypeId, Branch, BranchId, BranchKind, Condition, Kept, Record, Region, Slot, Test};

use super::storage::Stack;
use super::{Lowerer, Mode};
use crate::diagnostic::Severity;
use crate::{ir, settings};

impl Lowerer<'_> {
    /// Makes every branch, and places all that code in another branch can name.
    pub(super) fn lay_out(&mut self) {
        for (id, branch) in self.game.branches.iter_enumerated() {
            let blank = self.blank_branch(id, branch);
            self.program.branches.push(blank);
            for above in self.game.outwards(id) {
                self.program.branches[above].family.end = id + 1;
            }
        }
        for (id, ty) in self.game.actor_types.iter_enumerated().skip(1) {
            self.storage.frame = Stack::new(Region::Row, Slot::ACTOR_HEADER);
            self.place_variables(ty.branch);
            let records = self.place_records(ty.branch);
            let ty = &mut self.program.actor_types[id];
            ty.records = records;
            ty.frozen = self.game.actor_types[id].freezes.then(|| self.storage.frame.take(2));
            ty.cells = self.storage.frame.used;
        }
        self.storage.frame = Stack::new(Region::Global, 0);
        self.place_variables(BranchId::GAME);
        self.place_records(BranchId::GAME);
        if let Some(&last) = self.game.branches[BranchId::GAME].variables.last() {
            self.require_room(self.game.variables[last].span);
        }
    }

    fn blank_branch(&mut self, id: BranchId, branch: &ir::Branch) -> Branch {
        let above = branch.parent.filter(|_| self.game.root(id).is_some_and(|root| root != id));
        let mut chain = above.map(|above| self.program.branches[above].chain.clone()).unwrap_or_default();
        chain.pop_if(|above| self.program.branches[*above].is_node());
        chain.push(id);
        // A filter is never entered, so the zero it starts with here is all that it needs.
        let zero = self.zero();
        Branch {
            name: branch.name.clone(),
            kind: branch.kind,
            site: self.site(branch.span),
            parent: branch.parent,
            children: branch.children.clone(),
            family: id..id + 1,
            chain,
            position: zero,
            order: branch.header.order,
            reactive: branch.header.reactive,
            aside: None,
            on: None,
            when: Condition::Always,
            while_: None,
            weight: None,
            then: branch.header.then,
            else_: branch.header.else_,
            frame: zero..zero,
            entered: zero,
            request: None,
            record: None,
            stream: None,
            variables: Vec::new(),
            timings: Vec::new(),
            tracks: Vec::new(),
            opportunities: Vec::new(),
            exits: Vec::new(),
            course: None,
            outlines: Vec::new(),
            terms: Vec::new(),
        }
    }

    /// Gives a branch's variables the next cells. What `keep` needs follows them all, as a derived type may differ in that.
    pub(super) fn place_variables(&mut self, id: BranchId) {
        let variables = &self.game.branches[id].variables;
        for &variable in variables {
            self.variables[variable] = self.storage.frame.take(self.game.variables[variable].ty.width());
        }
        for &variable in variables.iter().filter(|&&variable| self.game.variables[variable].is_kept) {
            let width = self.game.variables[variable].ty.width();
            let (overrides, beneath) = (self.storage.frame.take(1), self.storage.frame.take(width));
            let kept = Kept { shown: self.variables[variable], overrides, beneath, width: width as u8 };
            self.kept.insert(variable, self.program.kept.push(kept));
        }
    }

    fn place_records(&mut self, owner: BranchId) -> Vec<Record> {
        let family = self.program.branches[owner].family.clone();
        let asked = (family.start.index()..family.end.index()).map(BranchId::from_usize);
        let asked = asked.filter(|&id| self.game.branches[id].has_record);
        asked
            .map(|id| *self.program.branches[id].record.insert(Record(self.storage.frame.take(Record::WIDTH))))
            .collect()
    }

    /// Lowers the top level and the scenarios.
    pub(super) fn lower_story(&mut self) {
        self.program.branches[BranchId::GAME].stream = Some(self.storage.frame.take(1));
        self.lower_variables(BranchId::GAME, Mode::Body);
        for &scenario in &self.game.branches[BranchId::GAME].children {
            self.program.branches[scenario].stream = Some(self.storage.frame.take(1));
            let position = self.storage.frame.take(1);
            self.lower_branch(scenario, position);
            let globals = self.storage.frame;
            self.lower_missions(scenario);
            self.storage.frame = globals;
        }
        self.program.global_cells = self.storage.frame.used;
    }

    fn lower_missions(&mut self, bank: BranchId) {
        for &child in &self.game.branches[bank].children {
            if self.game.branches[child].kind == BranchKind::Filter {
                self.lower_header(child);
                self.lower_missions(child);
            } else {
                self.storage.frame = Stack::new(Region::Row, 0);
                self.lower_tree(child);
                self.program.mission_cells = self.program.mission_cells.max(self.storage.frame.used);
            }
        }
    }

    pub(super) fn lower_actor_type(&mut self, ty: ActorTypeId) {
        let id = self.game.actor_types[ty].branch;
        self.storage.frame = Stack::new(Region::Row, self.program.actor_types[ty].cells);
        self.program.branches[id].entered = Slot::FIRST_TICK;
        self.lower_variables(id, Mode::Spawn);
        self.lower_tracks(id);
        for &tree in &self.game.branches[id].children {
            if let BranchKind::Bot(_) = self.game.branches[tree].kind {
                self.program.branches[tree].stream = Some(self.storage.frame.take(1));
                self.program.actor_types[ty].bots += 1;
            }
            self.lower_tree(tree);
        }
        self.program.actor_types[ty].cells = self.storage.frame.used;
        self.require_room(self.game.branches[id].span);
    }

    fn lower_tree(&mut self, root: BranchId) {
        let position = self.storage.frame.take(1);
        self.storage.frame.used = self.lower_stack(root, position);
        self.storage.frame.peak = self.storage.frame.used;
    }

    /// Lowers a branch and all in it, from the next cell on. Gives the most cells that are ever in use.
    fn lower_stack(&mut self, id: BranchId, position: Slot) -> usize {
        let (branch, start) = (&self.game.branches[id], self.storage.frame.used);
        self.lower_branch(id, position);
        let end = self.storage.frame.used;
        let below = if branch.kind == BranchKind::Node { start } else { end };
        let mut most = end;
        for &child in &branch.children {
            (self.storage.frame.used, self.storage.frame.peak) = (below, below);
            most = most.max(self.lower_stack(child, position));
        }
        most
    }

    pub(super) fn lower_test(&mut self, test: &ir::Test) {
        self.storage.frame = Stack::new(Region::Global, self.program.global_cells);
        let (position, stream) = (self.storage.frame.take(1), self.storage.frame.take(1));
        self.lower_branch(test.branch, position);
        let run = self.lower_steps(test);
        let branch = &mut self.program.branches[test.branch];
        (branch.stream, branch.frame.end) = (Some(stream), self.storage.frame.next());

        let mut settings = Vec::new();
        for (name, span, value) in &test.settings {
            let spelling = value.syntax().text().to_string();
            match settings::from_syntax(&self.program, name, Some(value), &spelling) {
                Ok(more) => settings.extend(more),
                Err(error) => {
                    let help =
                        "a test's options are `level`, `seed`, `scenarios`, `bot`, and params such as `Guard.sight`";
                    self.diagnostics.add(Severity::Error, *span, crate::diagnostic::complain!("{error}").help(help));
                }
            }
        }
        self.program.tests.push(Test {
            name: self.game.branches[test.branch].name.clone(),
            branch: test.branch,
            run,
            level: test.level.clone(),
            seed: test.seed,
            scenarios: test.scenarios,
            bot: test.bot,
            settings,
        });
    }

    /// Reports if the cells or the code have run out.
    pub(super) fn require_room(&mut self, span: crate::source::Span) {
        let too_long = self.code.here().index() > crate::limits::OPS;
        let shortage = too_long.then(|| format!("the game compiles to more than {} ops", crate::limits::OPS));
        if let Some(shortage) = shortage.or_else(|| self.storage.shortage()) {
            self.overflow(span, shortage.into());
        }
    }
}
