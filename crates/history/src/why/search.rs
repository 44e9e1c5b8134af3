//! Looks at the ticks around the one that is asked about.

use std::ops::Range;
use std::sync::Arc;

use fighttree_program::{BranchId, Program};
use fighttree_runtime::{Decision, Observer, Runner};

use super::account::Account;
use super::{Reason, Retelling};
use crate::{Subject, Trace};

/// How many ticks the first look covers on each side. Each further one goes four times as far.
const FIRST_REACH: u64 = 128;

/// Notes the first of a tick's decisions that is wanted.
struct Lookout<'a> {
    program: Arc<Program>,
    subject: &'a Subject,
    wanted: Vec<Decision>,
    seen: Option<Decision>,
}

impl Observer for Lookout<'_> {
    fn observe(&mut self, runner: Runner, decision: Decision) {
        if self.seen.is_none() && self.wanted.contains(&decision) && self.subject.is(&self.program, runner) {
            self.seen = Some(decision);
        }
    }
}

/// A tick on which a wanted decision was made, and the path of the branch that it was about.
type Sighting = (u64, String);

impl Account<'_> {
    /// Goes through some ticks. Each version of the game has ids of its own, so `wanted` is asked once for each.
    fn sightings(
        &self,
        past: &mut dyn Retelling,
        ticks: Range<u64>,
        wanted: fn(&Account) -> Vec<Decision>,
    ) -> Vec<Sighting> {
        let (subject, path) = (self.who(), self.subject.path(self.program, self.target));
        let (mut lookout, mut sightings) = (None::<Lookout>, Vec::new());
        for tick in ticks {
            let program = &past.program_at(tick);
            lookout.take_if(|lookout| !Arc::ptr_eq(&lookout.program, program));
            let lookout = lookout.get_or_insert_with(|| {
                let blank = Trace::new(Arc::clone(program), subject.clone());
                let wanted = subject.branch(program, &path).map(|target| wanted(&Account::new(&blank, target, tick)));
                Lookout {
                    program: Arc::clone(program),
                    subject: &subject,
                    wanted: wanted.unwrap_or_default(),
                    seen: None,
                }
            });
            past.tell(tick, lookout);
            if let Some(Decision::Entered(id) | Decision::TakenUp(id) | Decision::Offered(id, _)) = lookout.seen.take()
            {
                sightings.push((tick, subject.path(&lookout.program, id)));
            }
        }
        sightings
    }

    /// The ticks before this one and the ticks after it, in ever wider rings.
    fn rings(&self, past: &dyn Retelling) -> impl Iterator<Item = (Range<u64>, Range<u64>)> + use<> {
        let (tick, Range { start, end }) = (self.tick, past.ticks());
        let reaches = std::iter::successors(Some((0, FIRST_REACH)), |&(_, far)| Some((far, far.checked_mul(4)?)));
        let back = move |reach: u64| tick.saturating_sub(reach).max(start);
        let on = move |reach: u64| (tick + 1).saturating_add(reach).min(end);
        let rings = reaches.map(move |(near, far)| (back(far)..back(near), on(near)..on(far)));
        rings.take_while(|(before, after)| !(before.is_empty() && after.is_empty()))
    }

    /// When the running target was last entered or taken up, and why.
    pub(super) fn last_start(&self, past: &mut dyn Retelling) -> Option<(u64, Vec<Reason>)> {
        let wanted = |account: &Account| vec![Decision::Entered(account.target), Decision::TakenUp(account.target)];
        let (tick, path) = self.rings(past).find_map(|(before, _)| self.sightings(past, before, wanted).pop())?;
        let trace = past.trace(&self.who(), tick);
        let target = trace.subject.branch(&trace.program, &path).ok()?;
        let mut then = Account::new(&trace, target, tick);
        then.is_at_hand = false;
        Some((tick, then.start()))
    }

    /// The run of ticks nearest to this one on which an opportunity for the target was open.
    pub(super) fn nearest_opportunity(&self, past: &mut dyn Retelling) -> Option<Reason> {
        let wanted = |account: &Account| {
            account.opportunities().into_iter().map(|(id, position)| Decision::Offered(id, position)).collect()
        };
        let (mut earlier, mut later) = (Vec::new(), Vec::new());
        let mut nearest = None;
        for (before, after) in self.rings(past) {
            let (first, last) = (before.start, after.end.saturating_sub(1));
            earlier.extend(self.sightings(past, before, wanted).into_iter().rev());
            later.extend(self.sightings(past, after, wanted));
            let runs = [&earlier, &later].map(|sightings| run_of(sightings));
            nearest = runs.into_iter().flatten().min_by_key(|&(near, ..)| near.abs_diff(self.tick));
            // A run that reaches the edge of what has been looked at may go on beyond it.
            if nearest.as_ref().is_some_and(|(_, far, _)| ![first, last].contains(far)) {
                break;
            }
        }
        let (near, far, path) = nearest?;
        let ticks = if near == far {
            format!("on tick {near}")
        } else {
            format!("from tick {} to {}", near.min(far), near.max(far))
        };
        let distance = near.abs_diff(self.tick);
        let side = if near < self.tick { "earlier" } else { "later" };
        let text = format!(
            "The nearest opportunity was that of `{path}`, open {ticks}: {distance} tick{} {side}",
            if distance == 1 { "" } else { "s" }
        );
        let owner: BranchId = self.subject.branch(self.program, &path).unwrap_or(self.target);
        Some(Reason { tick: Some(near), ..self.about(owner, text) })
    }
}

/// The first sighting, the last of those that follow it without a gap, and whose opportunity they are of.
fn run_of(sightings: &[Sighting]) -> Option<(u64, u64, String)> {
    let run = sightings.chunk_by(|a, b| a.0.abs_diff(b.0) == 1 && a.1 == b.1).next()?;
    Some((run[0].0, run[run.len() - 1].0, run[0].1.clone()))
}
