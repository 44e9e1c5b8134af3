//! Taking turns.

use fighttree_runtime::Place;
use fighttree_runtime::Progress::Running;

use super::Context;
use super::context::Phrase;
use crate::world::Claim;

impl Context<'_, '_> {
    /// The claims with this key that have been granted.
    fn granted(&self, key: Phrase) -> impl Iterator<Item = &Claim> {
        self.kit
            .state
            .claims
            .iter()
            .filter(move |claim| claim.granted && self.call.stage.text(claim.key) == self.text(key))
    }

    fn granted_of(&self, key: Phrase, of: Option<Place>) -> impl Iterator<Item = &Claim> {
        self.granted(key).filter(move |claim| claim.of == of)
    }
}

words! {
    cx;

    /// Queues for one of `slots` turns at something, and keeps it until this stops. Turns are granted when the world
    /// moves, to those who have waited longest, and among equals to those who have had fewest. Each actor or point
    /// given as `of` has a queue of its own: a target to attack, or a place to take cover. When `of` changes, it gives
    /// up its turn and joins the back of the other queue.
    actor track claim(key: text, live slots: num = 1, live of: place = none) {
        let (run, slots, since) = (cx.run()?, slots as u32, cx.call.stage.tick());
        if cx.starting {
            let claim = Claim { run, key: cx.keep(key), of, slots, since, granted: false };
            cx.state().claims.push(claim);
        } else if let Ok(place) = cx.kit.state.claims.binary_search_by_key(&run.ticket, |claim| claim.run.ticket) {
            let claim = &mut cx.state().claims[place];
            claim.slots = slots;
            if claim.of != of {
                *claim = Claim { of, since, granted: false, ..*claim };
            }
        }
        Running
    }

    /// Whether this actor's `claim` with this key has been granted.
    actor query holds(key: text) -> bool {
        let actor = cx.actor()?;
        cx.granted(key).any(|claim| claim.run.actor == actor)
    }

    /// Whether every slot of something is taken, so that a new `claim` would have to wait.
    query claimed(key: text, of: place = none) -> bool {
        let taken = cx.granted_of(key, of).count();
        cx.granted_of(key, of).last().is_some_and(|claim| taken >= claim.slots as usize)
    }

    /// How many slots of something are taken.
    query claim_count(key: text, of: place = none) -> num { cx.granted_of(key, of).count() as f64 }
}
