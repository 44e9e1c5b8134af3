//! Snapshots along a timeline, within a budget of memory.

use std::collections::BTreeMap;
use std::sync::Arc;

use fighttree_project::Project;
use fighttree_sandbox::{Game, Snapshot};

/// The ticks between two keyframes, until the budget has run out once.
const FIRST_SPACING: u64 = 32;
/// What the snapshots may come to when serialised. In memory they take a few times that.
const BUDGET: usize = 32 << 20;

/// A game just before the deeds of a tick.
pub(crate) struct Keyframe {
    pub(crate) project: Arc<Project>,
    pub(crate) snapshot: Snapshot,
    bytes: usize,
}

/// The first tick always has one. Past the budget, every other one of the rest goes.
#[derive(Clone)]
pub(crate) struct Keyframes {
    frames: BTreeMap<u64, Arc<Keyframe>>,
    first: u64,
    spacing: u64,
    bytes: usize,
    budget: usize,
}

impl Keyframes {
    pub(crate) fn new(game: &Game, project: &Arc<Project>) -> Self {
        Self::with_budget(game, project, BUDGET)
    }

    fn with_budget(game: &Game, project: &Arc<Project>, budget: usize) -> Self {
        let first = game.runtime().ticks();
        let mut keyframes = Self { frames: BTreeMap::new(), first, spacing: FIRST_SPACING, bytes: 0, budget };
        keyframes.offer(game, project);
        keyframes
    }

    /// Keeps a snapshot of the game, if one is due at its tick.
    pub(crate) fn offer(&mut self, game: &Game, project: &Arc<Project>) {
        let tick = game.runtime().ticks();
        if !(tick - self.first).is_multiple_of(self.spacing) || self.frames.contains_key(&tick) {
            return;
        }
        let snapshot = game.snapshot();
        let bytes = postcard::experimental::serialized_size(&snapshot).unwrap_or_default();
        self.frames.insert(tick, Arc::new(Keyframe { project: Arc::clone(project), snapshot, bytes }));
        self.bytes += bytes;
        while self.bytes > self.budget && self.frames.len() > 1 {
            self.spacing *= 2;
            let (first, spacing) = (self.first, self.spacing);
            self.retain(|tick| (tick - first).is_multiple_of(spacing));
        }
    }

    /// The last one at or before a tick, or else the first.
    pub(crate) fn before(&self, tick: u64) -> (u64, Arc<Keyframe>) {
        let (&tick, frame) = self.frames.range(..=tick.max(self.first)).next_back().expect("the first tick has one");
        (tick, Arc::clone(frame))
    }

    pub(crate) fn forget_after(&mut self, last: u64) {
        if self.frames.range(last + 1..).next().is_some() {
            self.retain(|tick| tick <= last);
        }
    }

    fn retain(&mut self, stays: impl Fn(u64) -> bool) {
        self.frames.retain(|&tick, _| stays(tick));
        self.bytes = self.frames.values().map(|frame| frame.bytes).sum();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use fighttree_project::Project;

    use super::Keyframes;

    #[test]
    fn a_long_run_keeps_to_the_budget_with_keyframes_spread_evenly() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("a.fight"), "actor A {}\nscenario S { for i in 0..50 { spawn A } }").unwrap();
        let project = Arc::new(Project::open(folder.path(), None).project.unwrap());
        let mut game = project.start(&Default::default()).unwrap();
        let mut keyframes = Keyframes::with_budget(&game, &project, 20_000);
        for _ in 0..5000 {
            game.tick().unwrap();
            keyframes.offer(&game, &project);
            assert!(keyframes.bytes <= 20_000);
        }
        assert!(keyframes.spacing > super::FIRST_SPACING && keyframes.frames.len() > 4);
        assert!((0..5000).all(|tick| tick - keyframes.before(tick).0 < keyframes.spacing));
    }
}
