//! Granting turns.

use fighttree_runtime::{Place, Text};
use serde::{Deserialize, Serialize};

use super::World;
use crate::table::Run;

/// A run of `claim`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Claim {
    pub(crate) run: Run,
    pub(crate) key: Text,
    pub(crate) of: Option<Place>,
    pub(crate) slots: u32,
    /// The tick on which it joined its queue.
    pub(crate) since: u64,
    pub(crate) granted: bool,
}

impl World<'_, '_> {
    /// Gives each free slot to whoever has waited longest. Ties by spawn order would favour the same actors every time.
    pub(super) fn grant_claims(&mut self) {
        // Many may wait while few hold a slot, so only those few are looked through.
        let (claims, turns) = (&mut self.state.claims, &mut self.state.turns);
        let (held, waiting) = (&mut self.scratch.held, &mut self.scratch.waiting);
        held.clear();
        held.extend(claims.iter().filter(|claim| claim.granted).map(|claim| (claim.key, claim.of)));
        waiting.clear();
        waiting.extend((0..claims.len()).filter(|&place| !claims[place].granted));
        waiting
            .sort_unstable_by_key(|&place| (claims[place].since, turns.get(claims[place].run.actor).copied(), place));
        for &place in &*waiting {
            let claim = &mut claims[place];
            let thing = (claim.key, claim.of);
            if held.iter().filter(|&&other| other == thing).count() < claim.slots as usize {
                claim.granted = true;
                held.push(thing);
                let turns = turns.get_or(claim.run.actor, || 0);
                *turns = turns.saturating_add(1);
            }
        }
    }
}
