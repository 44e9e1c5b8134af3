//! What is seen of one tick as it is played.

use std::sync::Arc;

use fighttree_history::{Subject as Traced, Timeline, Trace};
use fighttree_program::{ActorTypeId, BranchId, EventId, Program};
use fighttree_runtime::{Decision, Observer, Runner, Runtime, Shown, Verdict};

use super::{Mark, MarkKind};
use crate::names::{BranchName, Subject, TextPlace};

pub(crate) struct Witness {
    /// The program that its ids are of. An edit may have followed the tick.
    pub(crate) program: Arc<Program>,
    tick: u64,
    /// The branches that were entered, in order.
    pub(crate) entered: Vec<(Runner, BranchId)>,
    /// The running node of each tree, and the innermost active branch of each mission, as the tick ended.
    pub(crate) running: Vec<(Runner, BranchId)>,
    pub(crate) marks: Vec<Mark>,
    /// One for each subject that was asked for.
    pub(crate) traces: Vec<Trace>,
    /// The game can go on after it.
    pub(crate) error: Option<String>,
}

impl Witness {
    pub(crate) fn new(program: Arc<Program>, tick: u64, traced: Vec<Traced>) -> Self {
        let traces = traced.into_iter().map(|subject| Trace::new(Arc::clone(&program), subject)).collect();
        let (entered, running, marks) = Default::default();
        Self { program, tick, entered, running, marks, traces, error: None }
    }

    /// Notes what the tick has come to, in a game that runs no test.
    pub(crate) fn conclude(&mut self, runtime: &Runtime) {
        self.running = running_in(runtime);
        self.marks.extend(marks_of(runtime, self.tick, true));
    }

    /// Roughly, the memory that it holds beside its traces.
    pub(crate) fn bytes(&self) -> usize {
        let marks: usize = self.marks.iter().map(|mark| size_of::<Mark>() + mark.text.len()).sum();
        size_of_val(self.entered.as_slice()) + size_of_val(self.running.as_slice()) + marks
    }

    pub(super) fn of_step(timeline: &mut Timeline, traced: Vec<Traced>) -> Self {
        let tick = timeline.tick();
        let mut witness = Self::new(Arc::clone(timeline.project().program()), tick, traced);
        let (had_verdict, mut running, mut marks) = (timeline.game().runtime().verdict().is_some(), vec![], vec![]);
        let result = timeline.step_and(Some(&mut witness), |game| {
            running = running_in(game.runtime());
            marks = marks_of(game.runtime(), tick, had_verdict);
        });
        witness.marks.append(&mut marks);
        Self { running, error: result.err().map(|problem| problem.message), ..witness }
    }
}

fn running_in(runtime: &Runtime) -> Vec<(Runner, BranchId)> {
    let actors = runtime.members(ActorTypeId::ANY).iter();
    let nodes = actors.flat_map(|&actor| runtime.running_nodes(actor).map(move |node| (Runner::Actor(actor), node)));
    let missions = runtime.missions().map(|(copy, innermost)| {
        (Runner::Mission { branch: runtime.program().branches[innermost].chain[0], copy }, innermost)
    });
    nodes.chain(missions).collect()
}

fn marks_of(runtime: &Runtime, tick: u64, had_verdict: bool) -> Vec<Mark> {
    let program = runtime.program();
    let sent = runtime.mail().map(|letter| Mark::sent(program, tick, letter));
    let at = |kind, site, message: &String| Mark {
        place: Some(TextPlace::of_site(program, site)),
        ..Mark::new(tick, kind, message.clone())
    };
    let faults = runtime.faults().iter().map(|fault| at(MarkKind::Fault, fault.site, &fault.message));
    let verdict = runtime.verdict().filter(|_| !had_verdict).map(|verdict| match verdict {
        Verdict::Passed => Mark::new(tick, MarkKind::Passed, "the test has passed".into()),
        Verdict::Failed { site, message, .. } => at(MarkKind::Failed, *site, message),
    });
    sent.chain(faults).chain(verdict).collect()
}

impl Observer for Witness {
    fn observe(&mut self, runner: Runner, decision: Decision) {
        if let Decision::Entered(branch) = decision {
            self.entered.push((runner, branch));
        }
        self.traces.iter_mut().for_each(|trace| trace.observe(runner, decision));
    }

    fn hear(&mut self, runner: Runner, branch: BranchId, event: EventId) {
        let (event, who) = (&self.program.events[event].name, Subject::of_runner(&self.program, runner));
        let branch = BranchName::of(&self.program, branch);
        let hearer =
            who.as_ref().map_or_else(|| "the test or the top level".into(), |who| who.in_history().to_string());
        let within = if branch.path.is_empty() { String::new() } else { format!(" in {}", branch.path) };
        let mark = Mark::new(self.tick, MarkKind::Heard, format!("{event} heard by {hearer}{within}"));
        self.marks.push(Mark { event: Some(event.clone()), who, branch: Some(branch), ..mark });
    }

    fn needs_every_attempt(&self) -> bool {
        !self.traces.is_empty()
    }

    fn wants_values(&self, runner: Runner) -> bool {
        self.traces.iter().any(|trace| trace.wants_values(runner))
    }

    fn show(&mut self, runner: Runner, branch: BranchId, shown: Shown) {
        for trace in self.traces.iter_mut().filter(|trace| trace.wants_values(runner)) {
            trace.show(runner, branch, shown.clone());
        }
    }
}
