//! What a playtest watches for. None of it is state.

use fighttree_program::CallId;
use fighttree_runtime::{Actor, Text};

use crate::Kit;
use crate::space::flat;
use crate::world::Order;

/// In m/s: a body that is asked for less is not in earnest about moving.
const EARNEST: f64 = 0.3;
/// In m/s²: a weaker force may well leave a body where it is.
const FIRM: f64 = 1.0;
/// Metres beyond its `keep` at which a follower counts as having arrived, as others may stand in between.
const THRONG: f64 = 3.0;

/// Something that happened on the last tick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Incident {
    /// This actor fired a shot, began a blow or threw something that hurts.
    Attack(Actor),
    /// An actor was sent `Damaged`.
    Hit {
        /// Who was hit.
        target: Actor,
        /// Who is behind it. That actor may be gone.
        by: Option<Actor>,
        /// The damage.
        amount: f64,
        /// As given to the word.
        kind: Text,
        /// Whether an [`Attack`](Self::Attack) landed, rather than `damage`, which cannot miss.
        is_aimed: bool,
    },
    /// This actor called `destroy`.
    Destroyed(Actor),
    /// This actor's `move_to` or `walk_route` failed: it had no path, or got nowhere.
    Thwarted(Actor),
    /// This call of `lose()` ended the game.
    Lost(CallId),
}

impl Kit {
    /// What happened on the last tick, in order.
    pub fn incidents(&self) -> &[Incident] {
        &self.scratch.incidents
    }

    /// The actors that have a seat.
    pub fn players(&self) -> impl Iterator<Item = Actor> {
        let sitters = self.state.sitters.iter();
        sitters.filter_map(|sitter| self.state.seated(sitter.seat).filter(|&actor| actor == sitter.run.actor))
    }

    /// The level that is being played, as `load_level` named it; `None` for the one that the game started in.
    pub fn level_name(&self) -> Option<&str> {
        self.state.level.as_deref()
    }

    /// The actors whose drive means to take them somewhere else, whether or not they get there.
    pub fn strivers(&self) -> impl Iterator<Item = Actor> {
        let free = self.state.drives.all_latest().filter(|&(actor, _)| !self.state.carried.has(actor));
        free.filter_map(|(actor, drive)| {
            let body = self.state.bodies.get(actor)?;
            let distance = |place| flat(self.state.position(place) - body.pose.position).length();
            // A body that a force keeps circling one spot is not held there.
            let is_at_rest = flat(body.velocity).length() < EARNEST / 3.0;
            let strives = match drive.order {
                Order::MoveTo { speed, .. } | Order::WalkRoute { speed, .. } => speed >= EARNEST,
                Order::Follow { target, speed, keep } => speed >= EARNEST && distance(target) > keep + THRONG,
                Order::Steer { velocity } => flat(velocity).length() >= EARNEST,
                Order::Thrust { force, .. } => force >= FIRM && is_at_rest,
                Order::Push { force } => flat(force).length() >= FIRM && is_at_rest,
                Order::Flee { .. } | Order::Orbit { .. } | Order::Tumble | Order::Ride(_) => false,
            };
            strives.then_some(actor)
        })
    }
}
