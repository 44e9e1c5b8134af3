//! Why a branch did not run.

use fighttree_program::{BranchId, BranchKind, Clause, Order};
use fighttree_runtime::{Attempt, Cause, Decision, Finding};

use super::account::{Account, Trial};
use super::{Explanation, Reason, Retelling, Verdict};

/// The kind of answer, the end of its sentence, and what it rests on.
type Answer = (Verdict, String, Vec<Reason>);

impl Account<'_> {
    pub(super) fn refused(&self, past: &mut dyn Retelling) -> Explanation {
        let trials = self.trials();
        let tried = self.did_not_pass(&trials).or_else(|| self.shut_out(&trials));
        let (verdict, because, reasons) = tried.or_else(|| self.did_not_decide()).unwrap_or_else(|| {
            let mut answer = self.lost_a_query(&trials).unwrap_or_else(|| self.was_not_tried());
            self.add_opportunities(&mut answer, past);
            answer.2.extend(self.had_it_been_tried());
            answer
        });
        let summary = format!("{} did not run {} on tick {}: {because}", self.who(), self.name(self.target), self.tick);
        Explanation { verdict, summary, reasons }
    }

    /// It was tried itself.
    fn did_not_pass(&self, trials: &[Trial]) -> Option<Answer> {
        let own: Vec<_> = trials.iter().filter(|trial| trial.branch == self.target).collect();
        let last = own.last()?;
        let (verdict, because) = match last.attempt {
            Attempt::WhenFailed => (Verdict::ConditionFalse, "its `when` did not hold".into()),
            Attempt::WhileFailed => (Verdict::ConditionFalse, "its `while` did not hold".into()),
            Attempt::Weightless => (Verdict::ConditionFalse, "its weight was not above 0".into()),
            Attempt::NoEvent => (Verdict::NoEvent, format!("no `{}` had arrived", self.event_of(self.target))),
            Attempt::Empty => (Verdict::Empty, "none of its children passed".into()),
            _ => return None,
        };
        // With several events it is tried once for each.
        let others = own.iter().filter(|trial| trial.event.is_some() && trial.event != last.event).take(3);
        let mut reasons: Vec<_> = others.chain([last]).map(|trial| self.trial(trial)).collect();
        if verdict == Verdict::Empty {
            reasons.extend(
                self.each_once(trials.iter().filter(|trial| self.branch(trial.branch).parent == Some(self.target))),
            );
        }
        Some((verdict, because, reasons))
    }

    /// The branches from which a query can come down to the target: itself, and the banks up to a node.
    fn way_in(&self) -> Vec<BranchId> {
        self.outwards().take_while(|&id| id == self.target || !self.branch(id).is_node()).collect()
    }

    /// A bank on the way in was tried, and did not pass.
    fn shut_out(&self, trials: &[Trial]) -> Option<Answer> {
        let is_shut = |trial: &&Trial| !matches!(trial.attempt, Attempt::Gave(_) | Attempt::Empty);
        let shut =
            self.way_in().into_iter().find_map(|id| trials.iter().rfind(|trial| trial.branch == id).filter(is_shut))?;
        let reasons = [self.trial(shut)].into_iter().chain(self.had_it_been_tried_alone());
        Some((Verdict::BankShut, format!("the bank {} above it was shut", self.name(shut.branch)), reasons.collect()))
    }

    fn did_not_decide(&self) -> Option<Answer> {
        let root = self.branch(self.target).chain[0];
        let (verdict, because) = match self.branch(root).kind {
            _ if self.active_before().is_some() || self.new_node().is_some() => return None,
            BranchKind::Filter => (Verdict::Still, "it only filters the missions in it, and never runs".into()),
            BranchKind::Bank | BranchKind::Node => return Some(self.was_not_started(root)),
            BranchKind::Bot(_) => (Verdict::Still, "that bot was not playing this actor".into()),
            _ => (Verdict::Still, "the actor stood still, by `freeze`".into()),
        };
        Some((verdict, because, Vec::new()))
    }

    /// No copy of the mission that the target is, or lies in, was running.
    fn was_not_started(&self, mission: BranchId) -> Answer {
        let (name, event) = (self.name(mission), self.event_of(mission));
        let trials = self.trials();
        let reason = match trials.iter().rfind(|trial| trial.branch == mission) {
            Some(trial) => self.trial(trial),
            None => self.about(mission, format!("{name} had no `{event}` to take")),
        };
        if mission == self.target {
            (Verdict::NoEvent, format!("no `{event}` had arrived"), vec![reason])
        } else {
            (Verdict::BankShut, format!("{name} was not running, and did not start"), vec![reason])
        }
    }

    /// A query on the way in took a sibling before it came to the target.
    fn lost_a_query(&self, trials: &[Trial]) -> Option<Answer> {
        let node = self.new_node()?;
        let is_by_name = |id| {
            self.decisions()
                .any(|decision| matches!(decision, Decision::Applied(_, Cause::Opportunity(target)) if target == id))
        };
        self.way_in().into_iter().find_map(|own| {
            let bank = self.branch(self.branch(own).parent?);
            let is_rival = |id: BranchId| {
                id != own
                    && self.branch(id).parent == self.branch(own).parent
                    && !is_by_name(id)
                    && (bank.order != Order::Written || id < own)
            };
            let rival = trials.iter().rfind(|trial| trial.attempt == Attempt::Gave(node) && is_rival(trial.branch))?;
            let (ranking, mut passed) = (self.ranking(rival.branch, own), self.trial(rival));
            passed.readings.retain(|reading| !ranking.readings.contains(reading));
            let reasons = vec![ranking, passed];
            Some((Verdict::Outranked, format!("{} outranked it", self.name(rival.branch)), reasons))
        })
    }

    /// Why one child of a bank comes before another.
    pub(super) fn ranking(&self, winner: BranchId, loser: BranchId) -> Reason {
        let (first, second) = (self.name(winner), self.name(loser));
        let standing = |id| self.standing(id).into_iter().find(|(clause, _)| *clause == Clause::Weight);
        let weight = |id| self.tested(id, Clause::Weight).or_else(|| standing(id));
        let has_weight = |id| self.branch(id).terms.iter().any(|(clause, _)| *clause == Clause::Weight);
        let is_unread = |id| has_weight(id) && weight(id).is_none();
        match self.branch(winner).parent.map(|bank| self.branch(bank).order) {
            Some(Order::Best) if [winner, loser].into_iter().any(is_unread) => {
                self.about(winner, format!("{first} weighed no less than {second}"))
            }
            Some(Order::Best) => {
                let weighed = |id| match weight(id).map(|(_, reading)| &reading.finding) {
                    Some(Finding::Value(value)) => value.as_str(),
                    Some(_) => "nothing",
                    None => "1",
                };
                let text = format!("{first} weighed {}, and {second} {}", weighed(winner), weighed(loser));
                self.about(winner, text).with(weight(winner)).with(weight(loser))
            }
            Some(Order::Random) => self.about(winner, format!("{first} was drawn before {second}")),
            _ => self.about(winner, format!("{first} is written before {second}")),
        }
    }

    /// No query came its way.
    fn was_not_tried(&self) -> Answer {
        let way_in = self.way_in();
        let outermost = *way_in.last().unwrap_or(&self.target);
        if let Some(node) = self.branch(outermost).parent.filter(|&above| self.branch(above).is_node()) {
            let text = format!("It lies inside the node {}, where no query looks", self.name(node));
            return (
                Verdict::NotTried,
                "it is only reached by name, and nothing led to it".into(),
                vec![self.about(node, text)],
            );
        }
        if let Some(node) = self.new_node() {
            return (
                Verdict::NotTried,
                format!("its tree went to {} without trying it", self.name(node)),
                self.transition(),
            );
        }
        let active = self.active_before().unwrap_or_default();
        let fork = active.iter().rposition(|bank| way_in.contains(bank));
        let (Some(fork), Some(&running)) = (fork, active.last().filter(|&&id| self.branch(id).is_node())) else {
            return (Verdict::NotTried, "nothing led its tree to try it".into(), self.transition());
        };
        let (bank, name) = (self.branch(active[fork]), self.name(active[fork]));
        match (self.child_with(active[fork], running), self.child_with(active[fork], self.target)) {
            (Some(rival), Some(own)) if bank.reactive && rival != own => {
                let because = format!("{} was running, and outranks it", self.name(rival));
                (Verdict::Outranked, because, vec![self.ranking(rival, own)])
            }
            _ => {
                let text =
                    format!("{name} is not reactive, so it tries its children only when the running node has ended");
                (Verdict::NotTried, format!("{} was running", self.name(running)), vec![self.about(active[fork], text)])
            }
        }
    }

    /// The opportunities that lead to the target: each one's branch, and its position there.
    pub(super) fn opportunities(&self) -> Vec<(BranchId, usize)> {
        let (way_in, family) = (self.way_in(), &self.branch(self.branch(self.target).chain[0]).family);
        let all = (family.start.index()..family.end.index()).map(BranchId::from_usize).flat_map(|id| {
            self.branch(id).opportunities.iter().enumerate().map(move |(position, each)| (id, position, each.target))
        });
        all.filter(|(.., target)| way_in.contains(target)).map(|(id, position, _)| (id, position)).collect()
    }

    fn add_opportunities(&self, (verdict, because, reasons): &mut Answer, past: &mut dyn Retelling) {
        let opportunities = self.opportunities();
        if opportunities.is_empty()
            || opportunities.iter().any(|&(id, position)| self.has(Decision::Offered(id, position)))
        {
            return;
        }
        // A rule that applied first is the reason, whatever was open after it.
        if *verdict == Verdict::NotTried && self.new_node().is_none() {
            (*verdict, *because) = (Verdict::NoOpportunity, "no opportunity for it was open".into());
        }
        for &(id, position) in &opportunities {
            if let Some(reading) = self.tested(id, Clause::Opportunity(position)) {
                let text = format!("{} has one for this tick, but its `while` did not hold", self.name(id));
                reasons.push(self.about(id, text).with([reading]));
            }
        }
        reasons.push(self.nearest_opportunity(past).unwrap_or_else(|| {
            let (id, _) = opportunities[0];
            self.about(id, format!("The opportunity for it in {} was not open on {}", self.name(id), past.any_tick()))
        }));
    }

    /// How the headers on the way in stood, outermost first.
    fn had_it_been_tried(&self) -> Vec<Reason> {
        let active = self.active_before().unwrap_or_default();
        let banks = self.way_in().into_iter().skip(1).rev().filter(|id| !active.contains(id));
        let shut = banks.filter(|&id| self.would_pass(id) == Some(false));
        let shut = shut.map(|id| {
            self.about(id, format!("The bank {} above it was shut too", self.name(id))).with(self.standing(id))
        });
        shut.chain(self.had_it_been_tried_alone()).collect()
    }

    fn had_it_been_tried_alone(&self) -> Option<Reason> {
        let text = match (self.would_pass(self.target), self.branch(self.target).on) {
            _ if self.standing(self.target).is_empty() => return None,
            (Some(false), _) => "Had it been tried, it would not have passed".into(),
            (_, Some(_)) => format!("Had it been tried, it would have needed a `{}`", self.event_of(self.target)),
            (Some(true), None) => "Had it been tried, its header would have let it pass".into(),
            (None, None) => "Had it been tried, that would have depended on the event".into(),
        };
        Some(self.about(self.target, text).with(self.standing(self.target)))
    }

    /// By its `when` and `while` as they stood; `None` if that depends on an event.
    fn would_pass(&self, id: BranchId) -> Option<bool> {
        let conditions = self.standing(id).into_iter().filter(|(clause, _)| *clause != Clause::Weight);
        let findings: Vec<_> = conditions.map(|(_, reading)| &reading.finding).collect();
        let may_pass = findings.iter().all(|finding| matches!(finding, Finding::Truth(true) | Finding::NeedsEvent));
        (!may_pass || !findings.contains(&&Finding::NeedsEvent)).then_some(may_pass)
    }
}
