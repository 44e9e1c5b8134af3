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
    pub(crate) granted: bool,
}

impl World<'_, '_> {
    /// Gives each free slot to whoever has waited longest.
    pub(super) fn grant_claims(&mut self) {
        // Many may wait while few hold a slot, so only those few are looked through.
        let (claims, held) = (&mut self.state.claims, &mut self.scratch.held);
        held.clear();
        held.extend(claims.iter().filter(|claim| claim.granted).map(|claim| (claim.key, claim.of)));
        for claim in claims.iter_mut().filter(|claim| !claim.granted) {
            let thing = (claim.key, claim.of);
            if held.iter().filter(|&&other| other == thing).count() < claim.slots as usize {
                claim.granted = true;
                held.push(thing);
            }
        }
    }
}
