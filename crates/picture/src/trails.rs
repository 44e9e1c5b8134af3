//! Where each actor has been, and what it was doing there.

use std::collections::BTreeMap;
use std::sync::Arc;

use fighttree_kit::{Body, Kit, Layout};
use fighttree_program::BranchId;
use fighttree_runtime::{Actor, Runtime};
use glam::{DVec2, Vec3Swizzles};

/// Past this many steps in all, every other one is dropped.
const MOST_STEPS: usize = 2_000_000;
/// Actors after these have no trail.
const MOST_TRAILS: usize = 50_000;
/// Metres. An actor that has moved less, and runs the same nodes, takes no new step.
const SHORTEST_STEP: f64 = 0.02;
/// Metres. A body that has gone this much further in a tick than its speed explains was teleported.
const SHORTEST_LEAP: f64 = 1.0;

/// The trails of one run, in the level that it was last in. However long the run, they take a bounded amount of memory.
#[derive(Debug, Default)]
pub struct Trails {
    /// By their actors' numbers.
    pub(crate) trails: BTreeMap<u32, Trail>,
    /// Each combination of running nodes that has been seen, with its number.
    pub(crate) doings: BTreeMap<Vec<BranchId>, usize>,
    layout: Option<Arc<Layout>>,
    steps: usize,
    /// How often the steps have been halved, and so the logarithm of the ticks between two.
    thinnings: u32,
    running: Vec<BranchId>,
}

#[derive(Debug)]
pub(crate) struct Trail {
    pub(crate) actor: Actor,
    /// At least one.
    pub(crate) steps: Vec<Step>,
    /// The last tick on which it was there.
    pub(crate) end: u64,
    /// Whether it has had a seat.
    pub(crate) is_played: bool,
    /// As it was on that tick.
    last: Body,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub(crate) at: DVec2,
    pub(crate) tick: u64,
    /// The number of its running nodes, from here until the next step.
    pub(crate) doing: usize,
    /// Whether it came here by a teleport.
    pub(crate) is_leap: bool,
}

impl Trails {
    /// Notes where every body is. Call it after each tick.
    pub fn record(&mut self, runtime: &Runtime, kit: &Kit) {
        if self.layout.as_ref().is_none_or(|layout| !Arc::ptr_eq(layout, kit.layout())) {
            *self = Self { layout: Some(Arc::clone(kit.layout())), ..Self::default() };
        }
        let (tick, rate) = (runtime.ticks().saturating_sub(1), f64::from(runtime.program().tick_rate));
        let (is_due, seated) = (tick.trailing_zeros() >= self.thinnings, kit.seated(1));
        let idle = *self.doings.entry(Vec::new()).or_default();
        for &body in kit.bodies() {
            let actor = body.actor;
            let exists = runtime.members(actor.ty()).binary_search_by_key(&actor.number(), |it| it.number()).is_ok();
            if !exists || (self.trails.len() >= MOST_TRAILS && !self.trails.contains_key(&actor.number())) {
                continue;
            }
            let doing = self.doing(runtime, actor);
            let new = || Trail { actor, steps: Vec::new(), end: tick, is_played: false, last: body };
            let trail = self.trails.entry(actor.number()).or_insert_with(new);
            let reach = SHORTEST_LEAP + 2.0 * body.velocity.length().max(trail.last.velocity.length()) / rate;
            let (at, is_leap) =
                (body.pose.position.xz(), body.pose.position.distance(trail.last.pose.position) > reach);
            // On the tick of its spawn an actor runs nothing yet, which is not worth a colour.
            if let [first] = &mut trail.steps[..]
                && first.tick + 1 == tick
                && first.doing == idle
            {
                first.doing = doing;
            }
            let has_changed = |last: &Step| last.doing != doing || last.at.distance(at) >= SHORTEST_STEP;
            if trail.steps.last().is_none_or(|last| is_leap || (is_due && has_changed(last))) {
                trail.steps.push(Step { at, tick, doing, is_leap });
                self.steps += 1;
            }
            (trail.end, trail.last) = (tick, body);
            trail.is_played |= seated == Some(actor);
        }
        if self.steps > MOST_STEPS {
            self.thinnings += 1;
            self.trails.values_mut().for_each(|trail| trail.steps = thinned(&trail.steps));
            self.steps = self.trails.values().map(|trail| trail.steps.len()).sum();
        }
    }

    /// The level that the game is in, with the trails on it, as PNG.
    pub fn picture(&self, runtime: &Runtime, kit: &Kit, title: &str) -> Vec<u8> {
        crate::run::picture(self, runtime.program(), kit.layout(), title)
    }

    fn doing(&mut self, runtime: &Runtime, actor: Actor) -> usize {
        self.running.clear();
        self.running.extend(runtime.running_nodes(actor));
        let next = self.doings.len();
        self.doings
            .get(&self.running)
            .copied()
            .unwrap_or_else(|| *self.doings.entry(self.running.clone()).or_insert(next))
    }
}

impl Trail {
    pub(crate) fn start(&self) -> u64 {
        self.steps[0].tick
    }

    /// Each step, and the tick after the last for which it holds.
    pub(crate) fn stays(&self) -> impl Iterator<Item = (&Step, u64)> {
        self.steps.iter().zip(self.steps[1..].iter().map(|next| next.tick).chain([self.end + 1]))
    }

    /// How far it has gone, without its teleports.
    pub(crate) fn metres(&self) -> f64 {
        let strides =
            self.steps.array_windows().filter(|[_, to]| !to.is_leap).map(|[from, to]| from.at.distance(to.at));
        strides.filter(|&stride| stride >= SHORTEST_STEP).sum()
    }
}

/// The first step, and the later of each pair after it.
fn thinned(steps: &[Step]) -> Vec<Step> {
    let merged = |pair: &[Step]| Step { is_leap: pair.iter().any(|step| step.is_leap), ..pair[pair.len() - 1] };
    std::iter::once(steps[0]).chain(steps[1..].chunks(2).map(merged)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thinning_keeps_both_ends_and_every_teleport() {
        let steps: Vec<_> = (0..6).map(|tick| Step { at: DVec2::ZERO, tick, doing: 0, is_leap: tick == 3 }).collect();
        let kept: Vec<_> = thinned(&steps).iter().map(|step| (step.tick, step.is_leap)).collect();
        assert_eq!(kept, [(0, false), (2, false), (4, true), (5, false)]);
    }
}
