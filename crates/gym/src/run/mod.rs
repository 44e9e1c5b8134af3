//! The game that is being played, with its past. All that changes it goes through here.

mod ghost;
mod lanes;
mod marks;
mod witness;

use std::sync::Arc;

use fighttree_history::{Deed, Hands, Subject, Timeline, Trace};
use fighttree_project::{Choices, Project};
use fighttree_runtime::Loss;
use fighttree_sandbox::Game;
use fighttree_view::{OPENING_TICKS, SEAT};
use glam::DVec2;

pub(crate) use self::ghost::Ghost;
pub(crate) use self::lanes::{Lanes, Stay};
pub(crate) use self::marks::{Mark, MarkKind, Marks};
pub(crate) use self::witness::Witness;

pub(crate) struct Run {
    timeline: Timeline,
    /// What playing on runs; before the tick of an edit, the timeline has an older version. A recording has none until
    /// it is edited, and is played as it was.
    newest: Option<Arc<Project>>,
    /// The name of the recording that it comes from.
    recording: Option<String>,
    hands: Hands,
    /// Up to this tick the person's input is played again as it was, until they give another.
    horizon: u64,
    lanes: Lanes,
    marks: Marks,
    /// The first tick that those two lack.
    noted: u64,
    ghost: Option<Ghost>,
    /// How often its future has been forgotten.
    cuts: u64,
    /// What the last edit could not keep.
    losses: Vec<Loss>,
}

impl Run {
    pub(crate) fn start(project: Arc<Project>, choices: &Choices) -> Result<Self, String> {
        let timeline = Timeline::start(Arc::clone(&project), choices).map_err(|problem| problem.to_string())?;
        Ok(Self { newest: Some(project), ..Self::of(timeline, None) })
    }

    /// `timeline` is at its start.
    pub(crate) fn of(timeline: Timeline, recording: Option<String>) -> Self {
        let ((noted, horizon), (hands, lanes, marks, losses)) = (timeline.span().into_inner(), Default::default());
        Self { timeline, newest: None, recording, hands, horizon, lanes, marks, noted, ghost: None, cuts: 0, losses }
    }

    /// The version that [`game`](Self::game) runs, and whose ids it has.
    pub(crate) fn project(&self) -> &Arc<Project> {
        self.timeline.project()
    }

    pub(crate) fn game(&self) -> &Game {
        self.timeline.game()
    }

    /// How many ticks have run.
    pub(crate) fn tick(&self) -> u64 {
        self.timeline.tick()
    }

    pub(crate) fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// The name of the recording that it comes from, and whether that still runs its own files.
    pub(crate) fn recording(&self) -> Option<(&str, bool)> {
        Some((self.recording.as_deref()?, self.newest.is_none()))
    }

    pub(crate) fn horizon(&self) -> u64 {
        self.horizon
    }

    pub(crate) fn lanes(&self) -> &Lanes {
        &self.lanes
    }

    pub(crate) fn marks(&self) -> &Marks {
        &self.marks
    }

    pub(crate) fn cuts(&self) -> u64 {
        self.cuts
    }

    pub(crate) fn losses(&self) -> &[Loss] {
        &self.losses
    }

    /// Plays one tick of the newest version, and traces these subjects.
    pub(crate) fn step(&mut self, traced: Vec<Subject>) -> Result<Witness, String> {
        self.take_up_newest()?;
        if self.tick() >= self.horizon || self.hands.have_struck() {
            self.hands.deeds(self.timeline.game(), SEAT).into_iter().try_for_each(|deed| self.give(deed))?;
        }
        Ok(self.play(traced))
    }

    fn play(&mut self, traced: Vec<Subject>) -> Witness {
        let tick = self.tick();
        let witness = Witness::of_step(&mut self.timeline, traced);
        if tick == self.noted {
            self.lanes.note(tick, &witness);
            self.marks.note(&witness.marks);
            self.noted += 1;
        }
        self.horizon = self.horizon.max(tick + 1);
        witness
    }

    /// Shows the game as it was when so many ticks had run. The least is one, so that there is a tick to show.
    pub(crate) fn seek(&mut self, tick: u64) {
        let before = self.tick();
        self.timeline.seek(tick.max(self.timeline.span().start() + 1));
        if self.tick() != before {
            self.hands.forget_strikes();
        }
    }

    /// What a subject decided on the last tick, which is played again for that.
    pub(crate) fn trace_last(&mut self, subject: &Subject) -> Option<Trace> {
        let last = self.tick().checked_sub(1).filter(|last| self.timeline.span().contains(last))?;
        Some(self.timeline.trace(subject, last))
    }

    /// Goes on under an edited game, keeping what can be kept. A test, and a game that has only begun, are played from
    /// their start instead. An error changes nothing.
    pub(crate) fn reload(&mut self, project: Arc<Project>) -> Result<(), String> {
        let (tick, start) = (self.tick(), *self.timeline.span().start());
        let from = if self.timeline.choices().test.is_some() || tick <= start + OPENING_TICKS { start } else { tick };
        let ghost = self.ghost_of_future(from);
        self.timeline.seek(from);
        let losses = self.timeline.reload(Arc::clone(&project)).inspect_err(|_| self.timeline.seek(tick));
        (self.losses, self.newest) = (losses.map_err(|problem| problem.to_string())?, Some(project));
        self.cut(ghost);
        (from..tick).for_each(|_| _ = self.play(Vec::new()));
        Ok(())
    }

    /// An edit that the game refuses at this tick is tried only once, so that time can go on.
    fn take_up_newest(&mut self) -> Result<(), String> {
        let Some(newest) = self.newest.clone().filter(|newest| !Arc::ptr_eq(newest, self.project())) else {
            return Ok(());
        };
        self.reload(newest).inspect_err(|_| self.newest = None)
    }

    /// Does something to the game at this tick, and forgets all that came later.
    pub(crate) fn give(&mut self, deed: Deed) -> Result<(), String> {
        self.take_up_newest()?;
        let ghost = self.ghost_of_future(self.tick());
        self.timeline.give(deed).map_err(|error| error.to_string())?;
        self.horizon = self.tick();
        self.cut(ghost);
        Ok(())
    }

    /// The timeline has forgotten the ticks from this one on.
    fn cut(&mut self, ghost: Option<Ghost>) {
        let tick = self.tick();
        if std::mem::replace(&mut self.noted, tick) > tick {
            self.lanes.forget_from(tick);
            self.marks.forget_from(tick);
        }
        self.ghost = ghost.or(self.ghost.take());
        self.ghost.iter_mut().for_each(|ghost| ghost.doubt_from(tick));
        self.cuts += 1;
    }

    /// Seats the person, or the bot.
    pub(crate) fn set_taken(&mut self, taken: bool) -> Result<(), String> {
        if self.game().kit().is_taken(SEAT) == taken { Ok(()) } else { self.give(Deed::Seat { seat: SEAT, taken }) }
    }

    pub(crate) fn set_button(&mut self, name: &str, down: bool) -> Result<(), String> {
        if down && !self.has_input(name, false) {
            return Err(format!("the game has no button `{name}`"));
        }
        self.hands.set_button(name, down);
        Ok(())
    }

    pub(crate) fn set_stick(&mut self, name: &str, tilt: DVec2) -> Result<(), String> {
        if tilt != DVec2::ZERO && !self.has_input(name, true) {
            return Err(format!("the game has no stick `{name}`"));
        }
        self.hands.set_stick(name, tilt);
        Ok(())
    }

    fn has_input(&self, name: &str, is_stick: bool) -> bool {
        self.newest.as_ref().unwrap_or(self.project()).program().input(name, is_stick).is_some()
    }
}
