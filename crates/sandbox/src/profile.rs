//! Where a game's time goes. The clock is read whenever the engine turns to another branch or word.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use fighttree_program::{BranchId, IndexVec, Program, WordId};
use fighttree_runtime::{
    Abandoned, Actor, Call, Decision, Failure, Observer, Progress, Runner, Runtime, Skill, Ticket, Value, Vocabulary,
};

/// The time that the [profiled ticks](crate::Game::tick_profiled) of one program have taken.
pub struct Profile {
    /// How many there were.
    pub ticks: u64,
    /// For each branch: its conditions and tracks, with the words that they call, but without the branches inside it.
    /// The game's own branch has the engine's bookkeeping.
    pub branches: IndexVec<BranchId, Duration>,
    /// For each word: its time, and how often it was called.
    pub words: IndexVec<WordId, (Duration, u64)>,
    /// Step 5: paths, avoidance, physics and hits.
    pub world: Duration,
    current: BranchId,
    last_reading: Instant,
    /// What reading the clock takes, which is in no figure.
    overhead: Duration,
}

#[allow(clippy::disallowed_methods, reason = "it only times the game")]
fn now() -> Instant {
    Instant::now()
}

impl Profile {
    /// An empty one.
    pub fn new(program: &Program) -> Self {
        let mut profile = Self {
            ticks: 0,
            branches: program.branches.iter().map(|_| Duration::ZERO).collect(),
            words: program.words.iter().map(|_| (Duration::ZERO, 0)).collect(),
            world: Duration::ZERO,
            current: BranchId::GAME,
            last_reading: now(),
            overhead: Duration::ZERO,
        };
        profile.overhead = (0..100).map(|_| profile.lap()).min().unwrap_or_default();
        profile
    }

    /// The time since the last lap.
    fn lap(&mut self) -> Duration {
        let start = std::mem::replace(&mut self.last_reading, now());
        (self.last_reading - start).saturating_sub(self.overhead)
    }

    /// Gives the current branch its lap.
    fn charge(&mut self) -> Duration {
        let lap = self.lap();
        self.branches[self.current] += lap;
        lap
    }

    pub(crate) fn time_trees(&mut self, runtime: &mut Runtime, words: &mut dyn Vocabulary) {
        self.lap();
        let profile = RefCell::new(self);
        runtime.tick_observed(&mut Timed { words, profile: &profile }, &mut Stopwatch(&profile));
        profile.borrow_mut().charge();
    }

    /// Comes after the rest of a tick.
    pub(crate) fn end_tick(&mut self) {
        let lap = self.lap();
        self.world += lap;
        self.ticks += 1;
    }
}

struct Stopwatch<'a, 'p>(&'a RefCell<&'p mut Profile>);

impl Observer for Stopwatch<'_, '_> {
    fn observe(&mut self, _: Runner, _: Decision) {}

    fn needs_every_attempt(&self) -> bool {
        false
    }

    fn attend(&mut self, branch: BranchId) {
        let mut profile = self.0.borrow_mut();
        if profile.current != branch {
            profile.charge();
            profile.current = branch;
        }
    }
}

struct Timed<'a, 'p> {
    words: &'a mut dyn Vocabulary,
    profile: &'a RefCell<&'p mut Profile>,
}

impl Timed<'_, '_> {
    fn time<T>(&mut self, word: WordId, call: impl FnOnce(&mut dyn Vocabulary) -> T) -> T {
        let mut profile = self.profile.borrow_mut();
        profile.charge();
        let result = call(self.words);
        let lap = profile.charge();
        let (time, calls) = &mut profile.words[word];
        (*time, *calls) = (*time + lap, *calls + 1);
        result
    }
}

#[deny(clippy::missing_trait_methods, reason = "one that is not passed on would change the game")]
impl Vocabulary for Timed<'_, '_> {
    fn ask(&mut self, call: &mut Call) -> Result<Value, Failure> {
        self.time(call.word(), |words| words.ask(call))
    }

    fn gather(&mut self, call: &mut Call, members: &mut Vec<Value>) -> Result<(), Failure> {
        self.time(call.word(), |words| words.gather(call, members))
    }

    fn act(&mut self, call: &mut Call) -> Result<(), Failure> {
        self.time(call.word(), |words| words.act(call))
    }

    fn start(&mut self, call: &mut Call) -> Result<Ticket, Failure> {
        self.time(call.word(), |words| words.start(call))
    }

    fn carry_on(&mut self, call: &mut Call, ticket: Ticket) -> Result<Progress, Failure> {
        self.time(call.word(), |words| words.carry_on(call, ticket))
    }

    fn stop(&mut self, call: &mut Call, ticket: Ticket) {
        self.time(call.word(), |words| words.stop(call, ticket));
    }

    fn abandon(&mut self, run: Abandoned) {
        self.words.abandon(run);
    }

    fn reloaded(&mut self, program: &Program) {
        self.words.reloaded(program);
    }

    fn spawned(&mut self, actor: Actor) {
        self.words.spawned(actor);
    }

    fn left(&mut self, actor: Actor) {
        self.words.left(actor);
    }

    fn gone(&mut self, actor: Actor) {
        self.words.gone(actor);
    }

    fn frozen(&mut self, actor: Actor) {
        self.words.frozen(actor);
    }

    fn is_played_by_bot(&self, actor: Actor) -> bool {
        self.words.is_played_by_bot(actor)
    }

    fn remember(&mut self, tick: u64, skill: &Skill, seed: u64) {
        self.words.remember(tick, skill, seed);
    }

    fn bot_begins(&mut self, actor: Actor, seen: u64) {
        self.words.bot_begins(actor, seen);
    }

    fn bot_ends(&mut self, actor: Actor) {
        self.words.bot_ends(actor);
    }

    fn used_up(&mut self, actor: Actor, token: u64) {
        self.words.used_up(actor, token);
    }
}
