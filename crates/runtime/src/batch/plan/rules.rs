//! The rules for trees and tracks, as far as they leave all as it is. [`crate::turn`] has them whole.

use fighttree_program::math::NEVER;
use fighttree_program::{Branch, BranchId, Cell, Op, Order, Outline, Slot, Track, Trigger, Window};

use super::Planner;
use super::paths::{Fork, Path};
use crate::batch::routine::Test;

impl Planner<'_> {
    /// The lanes in which no rule for deciding applies, and whose tracks are calm.
    pub(super) fn tree(&mut self, path: Path, innermost: BranchId) -> Path {
        let branches = &self.program.branches;
        let chain = branches[innermost].chain.iter().map(|&id| &branches[id]);
        let running = Some(innermost).filter(|&id| branches[id].is_node());
        let decided = chain.clone().fold(path, |path, branch| self.stay(path, branch, running));
        chain.fold(decided, |path, branch| self.tracks(path, branch))
    }

    fn stay(&mut self, mut path: Path, branch: &Branch, running: Option<BranchId>) -> Path {
        path = self.while_holds(path, branch).0;
        for opportunity in &branch.opportunities {
            let target = &self.program.branches[opportunity.target];
            let (open, shut) = self.is_open(path, branch, Some(opportunity.window));
            let (offered, withheld) = self.holds(open, opportunity.condition);
            let (gave, refused) = self.attempt(offered, target);
            let counts = branch.is_node() || running.is_none_or(|running| !target.holds(running));
            path = self.join_all([refused, if counts { Path::NOBODY } else { gave }, withheld, shut]);
        }
        if branch.reactive && running.is_some() {
            path = self.query(path, branch, running).1;
        }
        if let Some(request) = branch.request {
            path = self.is(path, request, Cell::ZERO).0;
        }
        if let Some(spans) = &branch.course {
            let mut goes_on = Path::NOBODY;
            for span in spans {
                let (over, lasting) = self.is_over(path, branch, span.window, span.run);
                self.add_to(&mut goes_on, lasting);
                path = over;
            }
            path = goes_on;
        }
        if running.is_none() { self.query(path, branch, None).1 } else { path }
    }

    /// A closing wait that has ended counts as lasting here. Its lanes are dropped when its track comes to it.
    fn is_over(&mut self, path: Path, branch: &Branch, window: Window, run: Option<Slot>) -> Fork {
        let (endless, ending) = self.is(path, window.end, Cell(NEVER));
        let (ended, within) = self.has_reached(ending, branch, window.end);
        let (started, early) = self.has_passed(endless, branch, window.start);
        let (idle, busy) = self.is_idle(started, run);
        (self.join(ended, idle), self.join_all([busy, early, within]))
    }

    fn while_holds(&mut self, path: Path, branch: &Branch) -> Fork {
        match branch.while_ {
            Some(condition) => self.holds(path, condition),
            None => (path, Path::NOBODY),
        }
    }

    /// Whether trying a branch gives a node. No event has arrived.
    fn attempt(&mut self, path: Path, branch: &Branch) -> Fork {
        if !self.goes_on(&path) {
            return (Path::NOBODY, Path::NOBODY);
        } else if branch.on.is_some() {
            return (Path::NOBODY, path);
        }
        let (passed, when_failed) = self.holds(path, branch.when);
        let (passed, while_failed) = self.while_holds(passed, branch);
        let (gave, empty) = if branch.is_node() { (passed, Path::NOBODY) } else { self.query(passed, branch, None) };
        (gave, self.join_all([empty, while_failed, when_failed]))
    }

    /// Whether a bank's children give a node. With `to_beat`, only those that outrank the one that holds that node.
    fn query(&mut self, path: Path, bank: &Branch, to_beat: Option<BranchId>) -> Fork {
        match (bank.order, to_beat) {
            (Order::Best, _) => self.query_best(path, bank, to_beat),
            (Order::Random, None) => (Path::NOBODY, Path::NOBODY),
            _ => self.query_as_written(path, bank, to_beat),
        }
    }

    fn query_as_written(&mut self, mut path: Path, bank: &Branch, to_beat: Option<BranchId>) -> Fork {
        let (children, mut gave) = (bank.children.iter().map(|&id| &self.program.branches[id]), Path::NOBODY);
        for child in children.take_while(|child| to_beat.is_none_or(|running| running >= child.family.end)) {
            let (weighty, weightless) = match child.weight {
                None => (path, Path::NOBODY),
                Some(weight) => {
                    let (weight, (weighed, failed)) = self.compute(path, weight);
                    let zero = self.constant(Cell::ZERO);
                    let (weighty, weightless) = self.fork(weighed, Test::Less, zero, weight);
                    (weighty, self.join(weightless, failed))
                }
            };
            let (given, refused) = self.attempt(weighty, child);
            self.add_to(&mut gave, given);
            path = self.join(refused, weightless);
        }
        (gave, path)
    }

    /// Whether any child gives a node does not depend on the order in which they are tried.
    fn query_best(&mut self, mut path: Path, bank: &Branch, to_beat: Option<BranchId>) -> Fork {
        let zero = self.constant(Cell::ZERO);
        let (mut floor, mut rivals) = (zero, Vec::new());
        for child in bank.children.iter().map(|&id| &self.program.branches[id]) {
            let mut weight = self.constant(Cell::from_num(1.0));
            if let Some(computed) = child.weight {
                (weight, (path, _)) = self.compute(path, computed);
            }
            if to_beat.is_some_and(|running| child.holds(running)) {
                floor = weight
            } else {
                rivals.push((child, weight))
            }
        }
        let (may_draw, mut gave) = (std::mem::take(&mut self.may_draw), Path::NOBODY);
        for (child, weight) in rivals {
            let (weighty, weightless) = self.fork(path, Test::Less, zero, weight);
            let (outranked, heavier) = self.fork(weighty, Test::AtMost, weight, floor);
            let (given, refused) = self.attempt(heavier, child);
            self.add_to(&mut gave, given);
            path = self.join_all([refused, outranked, weightless]);
        }
        self.may_draw = may_draw;
        (gave, path)
    }

    /// The lanes in which nothing that lasts starts, moves on or stops.
    pub(super) fn tracks(&mut self, path: Path, branch: &Branch) -> Path {
        if branch.outlines.len() != branch.tracks.len() {
            return Path::NOBODY;
        }
        branch
            .tracks
            .iter()
            .zip(&branch.outlines)
            .fold(path, |path, (track, outline)| self.track(path, branch, track, outline))
    }

    fn track(&mut self, path: Path, branch: &Branch, track: &Track, outline: &Outline) -> Path {
        let (mut open, mut shut) = self.is_open(path, branch, track.window);
        if let Trigger::While(condition) = track.trigger {
            let (holding, failed) = self.holds(open, condition);
            (open, shut) = (holding, self.join(failed, shut));
        }
        let (idle, busy) = self.is_idle(open, track.run);
        let busy = self.carry_on(busy, branch, track, outline);
        let (starting, resting) = match track.trigger {
            Trigger::While(_) => (idle, busy),
            _ => {
                let open = self.join(idle, busy);
                self.starts(open, branch, track)
            }
        };
        let (starting, stopped) = (self.is_idle(starting, track.run).0, self.is_idle(shut, track.run).0);
        let started = self.run(starting, track.action).done;
        self.join_all([started, resting, stopped])
    }

    /// The lanes whose running action stays where it is.
    fn carry_on(&mut self, path: Path, branch: &Branch, track: &Track, outline: &Outline) -> Path {
        let (Some(run), mut rest, mut stayed) = (track.run, path, Path::NOBODY) else { return Path::NOBODY };
        for at in outline.steps.iter().map(|step| step.within) {
            let (here, elsewhere) = self.is(rest, run, Cell(at.raw().into()));
            let staying = match self.program.code[at] {
                Op::Wait { deadline, .. } => self.has_reached(here, branch, deadline).1,
                _ => self.run(here, at + 1).suspended_again,
            };
            self.add_to(&mut stayed, staying);
            rest = elsewhere;
        }
        stayed
    }

    /// Whether an open track's trigger starts its action afresh.
    fn starts(&mut self, path: Path, branch: &Branch, track: &Track) -> Fork {
        match (track.trigger, track.window) {
            (Trigger::EveryTick, _) => (path, Path::NOBODY),
            (Trigger::Opening, Some(window)) => {
                let (later, first) = self.has_passed(path, branch, window.start);
                (first, later)
            }
            (Trigger::Every { due, .. }, _) => (Path::NOBODY, self.has_reached(path, branch, due).1),
            (Trigger::When { condition, held }, _) => {
                let (holding, failing) = self.holds(path, condition);
                let (mut rising, high) = self.is(holding, held, Cell::ZERO);
                let (low, mut falling) = self.is(failing, held, Cell::ZERO);
                for (path, flag) in [(&mut rising, Cell(1)), (&mut falling, Cell::ZERO)] {
                    let flag = self.constant(flag);
                    self.write(path, held, flag);
                }
                (rising, self.join_all([low, falling, high]))
            }
            _ => (Path::NOBODY, path),
        }
    }

    fn is_open(&mut self, path: Path, branch: &Branch, window: Option<Window>) -> Fork {
        let Some(window) = window else { return (path, Path::NOBODY) };
        let (begun, early) = self.has_reached(path, branch, window.start);
        let (late, open) = self.has_reached(begun, branch, window.end);
        (open, self.join(late, early))
    }

    /// Whether a track has no action running.
    fn is_idle(&mut self, path: Path, run: Option<Slot>) -> Fork {
        match run {
            Some(run) => self.is(path, run, Cell::ZERO),
            None => (path, Path::NOBODY),
        }
    }
}
