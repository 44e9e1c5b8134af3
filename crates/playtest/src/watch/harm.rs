//! Who attacks the players, who hits them, and what a loss is put down to.

use std::collections::BTreeMap;
use std::sync::Arc;

use fighttree_kit::Incident;
use fighttree_program::{ActorTypeId, BranchId, CallId, IndexVec, Program};
use fighttree_runtime::{Actor, Text};
use fighttree_sandbox::{Game, Scene};

use super::ticks;
use crate::Spot;
use crate::outline::{Code, name_of};
use crate::run::{Enemy, LevelName, Loss};

/// The seconds over which damage is summed.
pub(crate) const SPELL: f64 = 5.0;
/// Seconds from a hit to the death that it causes, and from a death to the loss, at most.
const DYING: f64 = 3.0;

pub(crate) struct Harm<'a> {
    program: &'a Program,
    enemies: IndexVec<ActorTypeId, Enemy>,
    damage: Vec<f64>,
    /// Everyone who has had a seat. A shot or a death may come after the seat is given up.
    players: BTreeMap<Actor, Trace>,
    /// The level that a player was last seen in.
    scene: Option<(LevelName, Arc<Scene>)>,
    ended_by: Option<CallId>,
}

/// A player, as it was when it was last seen alive.
#[derive(Clone, Copy, Default)]
struct Trace {
    tick: u64,
    position: Option<[f64; 2]>,
    last_hit: Option<(u64, Option<Actor>, Text)>,
    is_destroyed: bool,
}

impl<'a> Harm<'a> {
    pub(crate) fn new(program: &'a Program) -> Self {
        let enemies = program.actor_types.iter().map(|_| Enemy::default()).collect();
        Self { program, enemies, damage: Vec::new(), players: BTreeMap::new(), scene: None, ended_by: None }
    }

    /// Comes after each tick.
    pub(crate) fn watch(&mut self, game: &Game) {
        let (kit, now) = (game.kit(), game.runtime().ticks() - 1);
        for player in kit.players() {
            let trace = self.players.entry(player).or_default();
            if !trace.is_destroyed {
                trace.tick = now;
                trace.position = kit.body(player).map(|body| [body.pose.position.x, body.pose.position.z]);
                if !self.scene.as_ref().is_some_and(|(_, scene)| Arc::ptr_eq(scene, game.scene())) {
                    self.scene = Some((kit.level_name().unwrap_or_default().into(), Arc::clone(game.scene())));
                }
            }
        }
        for &incident in kit.incidents() {
            match incident {
                // Shots at a wreck say nothing of an enemy's aim.
                Incident::Attack(by) if !self.players.contains_key(&by) && !self.are_all_down() => {
                    self.enemies[by.ty()].attacks += 1;
                }
                Incident::Hit { target, by, amount, kind, is_aimed } => {
                    let Some(trace) = self.players.get_mut(&target) else { continue };
                    if trace.is_destroyed || amount < 0.0 {
                        continue;
                    }
                    trace.last_hit = Some((now, by, kind));
                    let spell = (self.program.seconds(now) / SPELL) as usize;
                    self.damage.resize(spell + 1, 0.0);
                    self.damage[spell] += amount;
                    if let Some(by) = by.filter(|by| !self.players.contains_key(by)) {
                        self.enemies[by.ty()].hits += u32::from(is_aimed);
                        self.enemies[by.ty()].damage += amount;
                    }
                }
                Incident::Destroyed(actor) => {
                    self.players.entry(actor).and_modify(|trace| trace.is_destroyed = true);
                }
                Incident::Lost(call) => self.ended_by = Some(call),
                _ => {}
            }
        }
    }

    fn are_all_down(&self) -> bool {
        self.last_player().is_some_and(|(_, trace)| trace.is_destroyed)
    }

    /// The one that was seen alive last.
    fn last_player(&self) -> Option<(Actor, Trace)> {
        let last = self.players.iter().max_by_key(|(_, trace)| (trace.tick, !trace.is_destroyed));
        last.map(|(&actor, &trace)| (actor, trace))
    }

    /// Whose death the game has ended on, if anyone's.
    fn victim(&self, code: &Code) -> Option<Trace> {
        let (dying, (actor, last)) = (ticks(self.program, DYING), self.last_player()?);
        let fallen = self.players.values().filter(|trace| trace.is_destroyed && last.tick - trace.tick <= dying);
        // One that dies by `destroy`, and has not called it, is alive however lately it was hit.
        let own = &self.program.branches[self.program.actor_types[actor.ty()].branch];
        let would_say = code.callers_of(self.program, &["destroy"]).iter().any(|caller| own.holds(caller.branch));
        fallen.max_by_key(|trace| trace.tick).copied().or((!would_say).then_some(last))
    }

    /// For a game that has been lost.
    pub(crate) fn loss(&self, game: &mut Game, code: &Code) -> Loss {
        let (program, victim) = (self.program, self.victim(code));
        let hit = victim.and_then(|trace| trace.last_hit.filter(|hit| trace.tick <= hit.0 + ticks(program, DYING)));
        let blow = hit.map(|(_, by, kind)| {
            let by = by.map_or("a scenario", |by| &program.actor_types[by.ty()].name);
            (by.into(), game.runtime_mut().stage().text(kind).into())
        });
        let caller = self.ended_by.and_then(|call| code.caller(call));
        let branch = caller.map_or(BranchId::GAME, |caller| caller.branch);
        let spot = Spot::of(program, caller.map_or(program.branches[branch].site, |caller| caller.site));
        let position = victim.or(self.last_player().map(|(_, trace)| trace)).and_then(|trace| trace.position);
        let place = self.scene.as_ref().map(|(name, _)| name.clone()).zip(position);
        Loss { blow, node: name_of(program, branch), spot, place }
    }

    /// The level that a player was last seen in.
    pub(crate) fn scene(&self) -> Option<&(LevelName, Arc<Scene>)> {
        self.scene.as_ref()
    }

    /// What each type did, and the damage in each spell.
    pub(crate) fn finish(self) -> (BTreeMap<String, Enemy>, Vec<f64>) {
        let enemies = self.program.actor_types.iter().zip(self.enemies).filter(|(_, did)| *did != Enemy::default());
        (enemies.map(|(ty, did)| (ty.name.clone(), did)).collect(), self.damage)
    }
}
