//! The sentry workload: many agents, each choosing among five states by two numbers that change on every tick.

use fighttree::{File, Input, Runtime, Setup, StandIns, compile, settings};

/// The ticks that are timed.
pub(crate) const TICKS: u32 = 600;

/// The checksum: how often the agents entered a state, and how much work they did.
pub(crate) type Totals = String;

/// One way to run the sentries.
pub(crate) trait Contender {
    fn new(agents: u32) -> Self;
    fn tick(&mut self);
    /// After [`TICKS`] ticks.
    fn totals(self) -> Totals;
}

/// `sentry.fight`.
pub(crate) struct FightTree(Runtime);

impl Contender for FightTree {
    fn new(agents: u32) -> Self {
        let files = vec![File { name: "sentry.fight".into(), text: include_str!("sentry.fight").into() }];
        let program = compile(&Input { files, ..Input::default() }).program.expect("the workload compiles");
        let settings = settings(&program, "agents", &agents.to_string()).expect("the workload has this param");
        let mut game =
            Runtime::new(program.into(), &Setup { settings, ..Setup::default() }, &mut StandIns).expect("it starts");
        // Tick 0 spawns them.
        game.tick(&mut StandIns);
        Self(game)
    }

    fn tick(&mut self) {
        self.0.tick(&mut StandIns);
    }

    fn totals(mut self) -> Totals {
        self.tick();
        self.0.logs().collect()
    }
}
