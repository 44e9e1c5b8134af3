//! Actors that mean to move and get nowhere.

use std::collections::BTreeMap;

use fighttree_kit::Incident;
use fighttree_program::{Program, SiteId};
use fighttree_runtime::Actor;
use fighttree_sandbox::Game;
use glam::DVec3;

use super::{called, ticks};
use crate::outline::{Code, name_of};
use crate::run::Sighting;
use crate::{FindingKind, Spot};

/// An actor is stuck if it strives for so many seconds, and stays within so many metres.
const PATIENCE: f64 = 5.0;
const ROOM: f64 = 0.5;
/// So many walks that fail count as striving, however it spends the time between them.
const FAILURES: u32 = 3;
/// Seconds between two looks at everyone.
const GLANCE: f64 = 0.25;

const DRIVES: &[&str] = &["move_to", "walk_route", "follow", "steer", "thrust", "push"];

pub(crate) struct Stalls<'a> {
    program: &'a Program,
    glance: u64,
    patience: u64,
    stalls: BTreeMap<Actor, Stall>,
    stuck: BTreeMap<SiteId, Sighting>,
}

struct Stall {
    place: DVec3,
    began: u64,
    latest: u64,
    /// Ticks.
    striven: u64,
    failures: u32,
    is_reported: bool,
}

impl<'a> Stalls<'a> {
    pub(crate) fn new(program: &'a Program) -> Self {
        let (glance, patience) = (ticks(program, GLANCE), ticks(program, PATIENCE));
        Self { program, glance, patience, stalls: BTreeMap::new(), stuck: BTreeMap::new() }
    }

    /// Comes after each tick.
    pub(crate) fn watch(&mut self, game: &Game, code: &Code) {
        let now = game.runtime().ticks() - 1;
        for incident in game.kit().incidents() {
            match *incident {
                Incident::Thwarted(actor) => self.note(game, code, actor, |stall| stall.failures += 1),
                // One that presses on an opponent as it hits it is where it wants to be.
                Incident::Hit { by: Some(actor), .. } => _ = self.stalls.remove(&actor),
                _ => {}
            }
        }
        if now.is_multiple_of(self.glance) {
            let (glance, patience) = (self.glance, self.patience);
            game.kit().strivers().for_each(|actor| self.note(game, code, actor, |stall| stall.striven += glance));
            self.stalls.retain(|_, stall| now - stall.latest <= if stall.failures > 0 { patience } else { glance });
        }
    }

    fn note(&mut self, game: &Game, code: &Code, actor: Actor, add: impl FnOnce(&mut Stall)) {
        let Some(place) = game.kit().body(actor).map(|body| body.pose.position) else { return };
        let now = game.runtime().ticks() - 1;
        let fresh = || Stall { place, began: now, latest: now, striven: 0, failures: 0, is_reported: false };
        let stall = self.stalls.entry(actor).or_insert_with(fresh);
        if stall.place.distance(place) > ROOM {
            *stall = fresh();
        }
        stall.latest = now;
        add(stall);
        let is_stuck =
            now - stall.began >= self.patience && (stall.striven >= self.patience || stall.failures >= FAILURES);
        if is_stuck && !std::mem::replace(&mut stall.is_reported, true) {
            let began = stall.began;
            self.report(game, code, actor, place, began);
        }
    }

    /// It is put down to the innermost active branch that has a drive.
    fn report(&mut self, game: &Game, code: &Code, actor: Actor, place: DVec3, tick: u64) {
        let program = self.program;
        let own = program.actor_types[actor.ty()].branch;
        let active = game.runtime().running_nodes(actor).flat_map(|node| program.branches[node].chain.iter().copied());
        let active: Vec<_> = [own].into_iter().chain(active).collect();
        let drives = code.callers_of(program, DRIVES);
        let drive = active.iter().rev().find_map(|&id| drives.iter().find(|drive| drive.branch == id));
        let (branch, site) = drive.map_or((own, program.branches[own].site), |drive| (drive.branch, drive.site));
        let (who, name) = (called(program, actor), name_of(program, branch));
        self.stuck.entry(site).or_insert(Sighting {
            kind: FindingKind::Stuck,
            spot: Spot::of(program, site),
            message: format!(
                "{who} is stuck in `{name}` for {PATIENCE} s or more, at x {:.1}, z {:.1}",
                place.x, place.z
            ),
            tick,
        });
    }

    pub(crate) fn finish(self) -> impl Iterator<Item = Sighting> {
        self.stuck.into_values()
    }
}
