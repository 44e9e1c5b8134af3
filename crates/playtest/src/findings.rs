//! What a tester would notice, gathered from all runs.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::outline::{Limb, Role};
use crate::{Example, Results, Spot};

/// What a [`Finding`] is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FindingKind {
    /// A failure that nothing caught.
    Fault,
    /// An actor that meant to move and got nowhere.
    Stuck,
    /// A node that came and went many times a second.
    Flicker,
    /// A node, a bank, a tree or an actor type that no run saw.
    NeverRan,
}

impl FindingKind {
    /// Its name, for people.
    pub fn label(self) -> &'static str {
        match self {
            Self::Fault => "fault",
            Self::Stuck => "stuck",
            Self::Flicker => "flicker",
            Self::NeverRan => "never ran",
        }
    }
}

/// Something that looks wrong, at one place in the text.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// What it is of.
    pub kind: FindingKind,
    /// What was seen, in the example.
    pub message: String,
    /// Where.
    #[serde(flatten)]
    pub spot: Spot,
    /// In how many runs.
    pub runs: usize,
    /// The first of them.
    #[serde(flatten)]
    pub example: Example,
    /// When, in that run; `None` for what never ran.
    pub tick: Option<u64>,
}

impl Results {
    pub(crate) fn findings(&self) -> Vec<Finding> {
        let mut found = BTreeMap::new();
        for (skill, run) in self.runs() {
            // Derived types share their base's places.
            let mut seen = BTreeSet::new();
            for sighting in run.sightings.iter().filter(|sighting| seen.insert((sighting.kind, &sighting.spot))) {
                let first = || Finding {
                    kind: sighting.kind,
                    message: sighting.message.clone(),
                    spot: sighting.spot.clone(),
                    runs: 0,
                    example: Example::of(skill, run),
                    tick: Some(sighting.tick),
                };
                found.entry((sighting.kind, &sighting.spot)).or_insert_with(first).runs += 1;
            }
        }
        let mut findings: Vec<_> = found.into_values().collect();
        findings.sort_by_key(|finding| (finding.kind, std::cmp::Reverse(finding.runs)));
        findings.extend(self.never_ran());
        findings
    }

    /// The outermost pieces of text that no run saw, in any type that has them.
    fn never_ran(&self) -> Vec<Finding> {
        let Some((skill, first)) = self.runs().next() else { return Vec::new() };
        let limbs = &self.plan.limbs;
        let mut ran = vec![false; limbs.len()];
        self.runs().flat_map(|(_, run)| &run.stays).for_each(|&(limb, _)| ran[limb] = true);
        // A scenario's filters are never entered, but their missions are.
        for (position, limb) in limbs.iter().enumerate().rev() {
            if let Some(parent) = limb.parent.filter(|&parent| ran[position] && limbs[parent].role == Role::Bank) {
                ran[parent] = true;
            }
        }
        let mut known: BTreeSet<_> =
            limbs.iter().zip(&ran).filter(|(_, ran)| **ran).map(|(limb, _)| &limb.spot).collect();
        let is_outermost =
            |limb: &Limb| limb.parent.is_none_or(|parent| ran[parent] || limbs[parent].role == Role::Other);
        let unseen = limbs.iter().filter(|limb| limb.should_run && is_outermost(limb) && known.insert(&limb.spot));
        let findings = unseen.map(|limb| Finding {
            kind: FindingKind::NeverRan,
            message: match limb.role {
                Role::Actor => format!("no `{}` ever appeared", limb.name),
                Role::Node => format!("`{}` never ran", limb.name),
                _ => format!("nothing in `{}` ever ran", limb.name),
            },
            spot: limb.spot.clone(),
            runs: self.runs().count(),
            example: Example::of(skill, first),
            tick: None,
        });
        let mut findings: Vec<_> = findings.collect();
        findings.sort_by(|a, b| a.spot.cmp(&b.spot));
        findings
    }
}
