//! Why a branch started, was running or stopped.

use fighttree_program::{BranchId, BranchKind, Clause, Order, Request};
use fighttree_runtime::{Attempt, Cause, Decision, Finding};

use super::account::{Account, Trial};
use super::{Explanation, Reason, Retelling, Verdict};
use crate::Subject;

/// More refused siblings than this are only counted.
const MOST_LISTED: usize = 6;

impl Account<'_> {
    /// `None` if the branch had no part in the tick.
    pub(super) fn ran(&self, past: &mut dyn Retelling) -> Option<Explanation> {
        let (target, name, tick) = (self.target, self.name(self.target), self.tick);
        let who = self.who();
        let explained = |verdict, summary, reasons| Some(Explanation { verdict, summary, reasons });
        if self.has(Decision::Entered(target)) || self.has(Decision::TakenUp(target)) {
            let did = if self.has(Decision::Entered(target)) {
                format!("entered {name}")
            } else {
                format!("took {name} up again")
            };
            explained(Verdict::Started, format!("{who} {did} on tick {tick}"), self.start())
        } else if self.has(Decision::PutAside(target)) {
            explained(Verdict::Stopped, format!("{who} put {name} aside on tick {tick}"), self.transition())
        } else if self.has(Decision::Left(target)) {
            explained(Verdict::Stopped, format!("{who} left {name} on tick {tick}"), self.transition())
        } else if self.active_before()?.contains(&target) {
            let mut summary = format!("{who} was running {name} on tick {tick}");
            let mut reasons: Vec<_> = self
                .tested(target, Clause::While)
                .into_iter()
                .map(|reading| self.about(target, "Its `while` still held".into()).with([reading]))
                .collect();
            if let Some((entered, more)) = self.last_start(past) {
                summary.push_str(&format!(", since tick {entered}"));
                reasons.extend(more.into_iter().map(|reason| Reason {
                    text: format!("On tick {entered}: {}", reason.text),
                    tick: Some(entered),
                    ..reason
                }));
            }
            explained(Verdict::Running, summary, reasons)
        } else {
            None
        }
    }

    /// As in `Guard#3`, or `Story#2` for a copy of a mission.
    pub(super) fn who(&self) -> Subject {
        match self.subject {
            Subject::Scenario { name, copy } => Subject::Scenario { name: name.clone(), copy: copy.or(self.copy) },
            actor => actor.clone(),
        }
    }

    /// Why the target was entered on this tick.
    pub(super) fn start(&self) -> Vec<Reason> {
        match self.branch(self.target).kind {
            BranchKind::Bank | BranchKind::Node => self.transition(),
            _ => vec![self.about(self.target, "A tree is entered when it first runs, and stays active".into())],
        }
    }

    /// The rules that applied on this tick, and how the node that they led to was found.
    pub(super) fn transition(&self) -> Vec<Reason> {
        let causes = self.decisions().filter_map(|decision| match decision {
            Decision::Applied(id, cause) => Some(self.cause(id, cause)),
            _ => None,
        });
        let mut reasons: Vec<_> = causes.collect();
        if reasons.is_empty() && self.new_node().is_none() {
            reasons.extend(self.shut_filter().or_else(|| {
                self.outwards().last().map(|root| {
                    let text = match self.branch(root).kind {
                        BranchKind::Bot(_) => "The bot no longer played this actor",
                        BranchKind::Filter => "The `while` of a filter above it stopped holding",
                        _ => "The actor was despawned",
                    };
                    self.about(root, text.into())
                })
            }));
        }
        let trials = self.trials();
        // A branch that has ended may be tried at once. If its `while` ended it, that has been said.
        if self.has(Decision::Left(self.target)) && !self.has(Decision::Applied(self.target, Cause::WhileFailed)) {
            let own = trials.iter().rfind(|trial| trial.branch == self.target);
            reasons.extend(own.filter(|own| !matches!(own.attempt, Attempt::Gave(_))).map(|own| self.trial(own)));
        }
        let Some(node) = self.new_node() else { return reasons };
        for trial in trials.iter().rev().filter(|trial| trial.attempt == Attempt::Gave(node)) {
            // Who else was refused matters only to the one that was not.
            if self.is_at_hand && self.branch(node).chain.contains(&self.target) {
                reasons.extend(self.refused_before(trial, &trials));
            }
            reasons.push(self.trial(trial));
        }
        reasons
    }

    /// The filter whose `while` has ended a mission.
    fn shut_filter(&self) -> Option<Reason> {
        self.outwards().filter(|&id| self.branch(id).kind == BranchKind::Filter).find_map(|id| {
            let reading =
                self.tested(id, Clause::While).filter(|(_, reading)| reading.finding != Finding::Truth(true))?;
            Some(self.about(id, format!("The `while` of {} stopped holding", self.name(id))).with([reading]))
        })
    }

    fn cause(&self, id: BranchId, cause: Cause) -> Reason {
        let (branch, name) = (self.branch(id), self.name(id));
        let onward = |keyword, target: Option<BranchId>| {
            target.map(|target| format!(", and its `{keyword}` is {}", self.name(target))).unwrap_or_default()
        };
        let text = match cause {
            Cause::WhileFailed => {
                let text = format!("The `while` of {name} stopped holding{}", onward("else", branch.else_));
                return self.about(id, text).with(self.tested(id, Clause::While));
            }
            Cause::Opportunity(target) => format!("{name} had an opportunity open for {}", self.name(target)),
            Cause::Outranked => return self.outranking(id),
            Cause::Request(Request::Goto(target)) => format!("{name} had reached a `goto` to {}", self.name(target)),
            Cause::Request(Request::Finish) => format!("{name} had reached a `finish`{}", onward("then", branch.then)),
            Cause::Request(Request::BreakOff) => {
                format!("An action of {name} had failed{}", onward("else", branch.else_))
            }
            Cause::Over => format!("{name} had run its course{}", onward("then", branch.then)),
            _ => format!("No node was running in {name}"),
        };
        self.about(id, text)
    }

    /// Why a reactive bank gave up its running child.
    fn outranking(&self, bank: BranchId) -> Reason {
        let child = |innermost: Option<BranchId>| self.child_with(bank, innermost?);
        let running = child(self.active_before().and_then(|active| active.last().copied()));
        let Some((winner, loser)) = child(self.new_node()).zip(running) else {
            return self.about(bank, format!("{} is reactive, and its running branch was outranked", self.name(bank)));
        };
        let ranking = self.ranking(winner, loser);
        let text = format!("{} is reactive, and {}", self.name(bank), ranking.text);
        Reason { readings: ranking.readings, ..self.about(bank, text) }
    }

    /// The siblings that a query tried in vain before it came to the one that passed.
    fn refused_before(&self, passed: &Trial, trials: &[Trial]) -> Vec<Reason> {
        let parent = self.branch(passed.branch).parent;
        let is_query = !self.decisions().any(
            |decision| matches!(decision, Decision::Applied(_, Cause::Opportunity(target)) if target == passed.branch),
        );
        let is_earlier = |trial: &Trial| {
            let is_written = parent.is_some_and(|parent| self.branch(parent).order == Order::Written);
            self.branch(trial.branch).parent == parent
                && trial.branch != passed.branch
                && (!is_written || trial.branch < passed.branch)
        };
        let is_mission = self.branch(passed.branch).chain.len() == 1;
        self.each_once(trials.iter().filter(|trial| is_query && !is_mission && is_earlier(trial)))
    }

    /// The last trial of each branch, in the order written.
    pub(super) fn each_once<'t>(&self, trials: impl Iterator<Item = &'t Trial<'t>>) -> Vec<Reason> {
        let last: std::collections::BTreeMap<_, _> = trials.map(|trial| (trial.branch, trial)).collect();
        let mut reasons: Vec<_> = last.values().take(MOST_LISTED).map(|trial| self.trial(trial)).collect();
        if let Some(next) = last.values().nth(MOST_LISTED) {
            let text = format!("{} more did not pass, from {} on", last.len() - MOST_LISTED, self.name(next.branch));
            reasons.push(self.about(next.branch, text));
        }
        reasons
    }

    pub(super) fn trial(&self, trial: &Trial) -> Reason {
        let name = self.name(trial.branch);
        let with = trial.event.map(|event| format!(" with `{event}`")).unwrap_or_default();
        let text = match trial.attempt {
            Attempt::Gave(_) => format!("{name} passed{with}"),
            Attempt::NoEvent => format!("{name} had no `{}` to take", self.event_of(trial.branch)),
            Attempt::Weightless => format!("{name} was passed over, as its weight was not above 0"),
            Attempt::Empty => format!("{name} was open{with}, but nothing in it passed"),
            _ => format!("{name} did not pass{with}"),
        };
        self.about(trial.branch, text).with(trial.readings.iter().copied())
    }

    pub(super) fn event_of(&self, id: BranchId) -> &str {
        self.branch(id).on.map_or("", |on| &self.program.events[on.event].name)
    }
}
