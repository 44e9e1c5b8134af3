//! One game, and all that it takes to be at any of its ticks again.

use std::ops::RangeInclusive;
use std::sync::Arc;

use fighttree_project::{Choices, Problem, Project};
use fighttree_runtime::{Loss, Observer};
use fighttree_sandbox::{Game, Profile, Save};

use crate::digest::Digest;
use crate::glimpse::Glimpse;
use crate::keyframes::{Keyframe, Keyframes};
use crate::{Deed, Drift};

/// A game that can go back to any tick that it has played, and on from there.
///
/// To be *at* a tick is to be just before it runs, after whatever was done to the game at that point.
pub struct Timeline {
    pub(crate) past: Past,
    game: Game,
    project: Arc<Project>,
    /// How many of the entries the game has had.
    applied: usize,
}

/// All of a timeline but where it is now.
#[derive(Clone)]
pub(crate) struct Past {
    pub(crate) origin: Origin,
    /// In the order they were made, each with the tick that it comes before.
    pub(crate) entries: Vec<(u64, Entry)>,
    /// One for each tick that has been played.
    pub(crate) digests: Vec<Digest>,
    /// How many of those this release has worked out. The rest are from a recording.
    checked: usize,
    /// The release that made that recording.
    pub(crate) release: String,
    drift: Option<Drift>,
    start: u64,
    keyframes: Keyframes,
}

/// How a game was started.
#[derive(Clone)]
pub(crate) struct Origin {
    pub(crate) project: Arc<Project>,
    pub(crate) choices: Choices,
    pub(crate) save: Option<Arc<Save>>,
}

#[derive(Clone)]
pub(crate) enum Entry {
    Deed(Deed),
    Edit(Arc<Project>),
}

impl Timeline {
    /// Starts a game.
    pub fn start(project: Arc<Project>, choices: &Choices) -> Result<Self, Problem> {
        Ok(Self::from(Origin { project, choices: choices.clone(), save: None }, Vec::new())?.0)
    }

    /// Starts a game from a save, and says what could not be kept.
    pub fn load(project: Arc<Project>, save: Save, choices: &Choices) -> Result<(Self, Vec<Loss>), Problem> {
        let choices = project.choices_after(&save, choices);
        Self::from(Origin { project, choices, save: Some(save.into()) }, Vec::new())
    }

    pub(crate) fn from(origin: Origin, mut entries: Vec<(u64, Entry)>) -> Result<(Self, Vec<Loss>), Problem> {
        let project = Arc::clone(&origin.project);
        let setup = project.setup(&origin.choices).map_err(|cause| project.problem(cause))?;
        let (game, losses) = match &origin.save {
            Some(save) => project.load(save, &setup)?,
            None => (project.start(&setup)?, Vec::new()),
        };
        let (start, keyframes) = (game.runtime().ticks(), Keyframes::new(&game, &project));
        entries.retain(|(tick, _)| *tick >= start);
        entries.sort_by_key(|(tick, _)| *tick);
        let release = crate::recording::RELEASE.into();
        let past = Past { origin, entries, digests: Vec::new(), checked: 0, release, drift: None, start, keyframes };
        let mut timeline = Self { past, game, project, applied: 0 };
        timeline.apply_entries();
        Ok((timeline, losses))
    }

    /// The game, as it is at this tick.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The version of the game that runs at this tick. Before an edit, that is the one before it.
    pub fn project(&self) -> &Arc<Project> {
        &self.project
    }

    /// How the game was started.
    pub fn choices(&self) -> &Choices {
        &self.past.origin.choices
    }

    /// The tick that runs next.
    pub fn tick(&self) -> u64 {
        self.game.runtime().ticks()
    }

    /// The ticks that it can [`seek`](Self::seek). The last of them has yet to be played.
    pub fn span(&self) -> RangeInclusive<u64> {
        self.past.start..=self.past.start + self.past.digests.len() as u64
    }

    /// The ticks at which the game was edited.
    pub fn edits(&self) -> impl Iterator<Item = u64> {
        self.past.entries.iter().filter(|(_, entry)| matches!(entry, Entry::Edit(_))).map(|&(tick, _)| tick)
    }

    /// Where the ticks played so far first differ from the recording that they come from.
    pub fn drift(&self) -> Option<&Drift> {
        self.past.drift.as_ref()
    }

    /// The game at this tick, for a file.
    pub fn save(&mut self) -> Result<Save, Problem> {
        self.game.save().map_err(|error| self.project.problem(error))
    }

    /// Plays one tick: again, as it was, if it is in the past. The game can go on after an error.
    pub fn step(&mut self) -> Result<(), Problem> {
        self.step_and(None, |_| {})
    }

    /// As [`step`](Self::step), telling an observer of each decision. Its ids are those of the program before the step.
    pub fn step_observed(&mut self, observer: &mut dyn Observer) -> Result<(), Problem> {
        self.step_and(Some(observer), |_| {})
    }

    /// As [`step`](Self::step), and lets `look` see what the tick logged, gave and came to. After the step that may be
    /// gone, as an edit may have followed the tick.
    pub fn step_and(&mut self, observer: Option<&mut dyn Observer>, look: impl FnOnce(&Game)) -> Result<(), Problem> {
        match observer {
            Some(observer) => self.step_by(|game| game.tick_observed(observer), look),
            None => self.step_by(Game::tick, look),
        }
    }

    /// As [`step`](Self::step), adding to a profile of the program that runs.
    pub fn step_profiled(&mut self, profile: &mut Profile) -> Result<(), Problem> {
        self.step_by(|game| game.tick_profiled(profile), |_| {})
    }

    fn step_by<E: ToString>(
        &mut self,
        run: impl FnOnce(&mut Game) -> Result<(), E>,
        look: impl FnOnce(&Game),
    ) -> Result<(), Problem> {
        let (tick, index) = (self.tick(), (self.tick() - self.past.start) as usize);
        let (result, past) = (run(&mut self.game).map_err(|error| self.project.problem(error)), &mut self.past);
        if index == past.checked {
            let glimpse = Glimpse::of(&self.game);
            let digest = Digest::of(&glimpse);
            match past.digests.get_mut(index).map(|recorded| std::mem::replace(recorded, digest)) {
                Some(recorded) if recorded != digest && past.drift.is_none() => {
                    past.drift = Some(Drift::new(tick, recorded, &glimpse, &past.release));
                }
                Some(_) => {}
                None => past.digests.push(digest),
            }
            past.checked += 1;
        }
        look(&self.game);
        past.keyframes.offer(&self.game, &self.project);
        self.apply_entries();
        result
    }

    /// Goes to a tick, or to the nearer end of the [`span`](Self::span).
    pub fn seek(&mut self, tick: u64) {
        let tick = tick.clamp(*self.span().start(), *self.span().end());
        // The tick before is played again, so that its logs and cues are there to be shown.
        let (from, keyframe) = self.past.keyframes.before(tick.saturating_sub(1));
        if !(from..=tick).contains(&self.tick()) {
            self.go_back_to(from, &keyframe);
        }
        while self.tick() < tick {
            _ = self.step();
        }
    }

    fn go_back_to(&mut self, tick: u64, keyframe: &Keyframe) {
        if Arc::ptr_eq(&self.project, &keyframe.project) {
            self.game.restore(&keyframe.snapshot).expect("the snapshot is of this game");
        } else {
            (self.game, self.project) = (self.past.game_at(keyframe), Arc::clone(&keyframe.project));
        }
        self.applied = self.past.entries.partition_point(|&(at, _)| at < tick);
        self.apply_entries();
    }

    /// Only an edit of the game or of a recording can make an entry fail, and then it is passed over.
    fn apply_entries(&mut self) {
        while let Some((_, entry)) = self.past.entries.get(self.applied).filter(|(at, _)| *at <= self.tick()).cloned() {
            match entry {
                Entry::Deed(deed) => _ = deed.apply(&mut self.game),
                Entry::Edit(project) => _ = self.take_up(project),
            }
            self.applied += 1;
        }
    }

    fn take_up(&mut self, project: Arc<Project>) -> Result<Vec<Loss>, Problem> {
        let setup = project.setup(self.choices()).map_err(|cause| project.problem(cause))?;
        let losses = project.reload(&mut self.game, &setup)?;
        self.project = project;
        Ok(losses)
    }

    /// Does something to the game at this tick. All that came later is forgotten. An error changes nothing.
    pub fn give(&mut self, deed: Deed) -> Result<(), fighttree_runtime::Error> {
        deed.apply(&mut self.game)?;
        self.past.entries.truncate(self.applied);
        self.add(Entry::Deed(deed));
        Ok(())
    }

    /// Has the game take up another version of itself at this tick, and says what could not be kept.
    ///
    /// The later ticks and edits are forgotten, but not the later deeds: playing on shows what would have happened.
    /// A game that has not begun, or that runs a test, is instead played from its start in the new version. An error
    /// changes nothing.
    pub fn reload(&mut self, project: Arc<Project>) -> Result<Vec<Loss>, Problem> {
        let (tick, origin) = (self.tick(), &self.past.origin);
        let is_deed = |(_, entry): &(u64, Entry)| matches!(entry, Entry::Deed(_));
        if origin.choices.test.is_some() || tick == self.past.start {
            let deeds = self.past.entries.iter().filter(|entry| is_deed(entry)).cloned().collect();
            let (mut again, losses) = Self::from(Origin { project, ..origin.clone() }, deeds)?;
            (again.tick()..tick).for_each(|_| _ = again.step());
            *self = again;
            return Ok(losses);
        }
        let stays = |entry: &(u64, Entry)| entry.0 < tick || is_deed(entry);
        if self.past.entries[..self.applied].iter().all(stays) {
            let losses = self.take_up(Arc::clone(&project))?;
            self.past.entries.retain(stays);
            self.add(Entry::Edit(project));
            return Ok(losses);
        }
        // Of several edits at one tick only the last counts, so undoing an edit brings back what it lost.
        let mut past = self.past.clone();
        past.entries.retain(stays);
        let mut again = past.at(tick);
        let losses = again.reload(project)?;
        *self = again;
        Ok(losses)
    }

    /// Notes what has just been done, and forgets the ticks that were played without it.
    fn add(&mut self, entry: Entry) {
        let (tick, past) = (self.tick(), &mut self.past);
        past.entries.insert(self.applied, (tick, entry));
        self.applied += 1;
        past.checked = (tick - past.start) as usize;
        past.digests.truncate(past.checked);
        past.keyframes.forget_after(tick);
        past.drift.take_if(|drift| drift.tick >= tick);
    }

    /// A second timeline with the same past, at the same tick.
    pub fn fork(&self) -> Self {
        self.past.clone().at(self.tick())
    }
}

impl Past {
    pub(crate) fn at(self, tick: u64) -> Timeline {
        let (from, keyframe) = self.keyframes.before(tick.saturating_sub(1));
        let (game, applied) = (self.game_at(&keyframe), self.entries.partition_point(|&(at, _)| at < from));
        let mut timeline = Timeline { past: self, game, project: Arc::clone(&keyframe.project), applied };
        timeline.apply_entries();
        timeline.seek(tick);
        timeline
    }

    fn game_at(&self, keyframe: &Keyframe) -> Game {
        let setup = keyframe.project.setup(&self.origin.choices).expect("this version has run with these choices");
        keyframe.project.resume(&keyframe.snapshot, &setup).expect("the snapshot is of this version")
    }
}
