//! The steps and the memory that one run of a script may take.
//!
//! One step can copy a text of any length, so steps alone do not bound the time. No garbage is collected during a run,
//! which makes the memory limit a bound on all that it copies, and keeps the collector's timing out of the game.
//!
//! One step can also read such a text, and Lua does not say when it does. But a long text is made all at once, so
//! after memory has leapt between two looks every step counts as several.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};

use mlua::debug::Debug;
use mlua::{Error, HookTriggers, Lua, VmState};

/// How many steps one run of a script may take. A step is about one instruction of Lua.
const STEP_LIMIT: u64 = 1_000_000;
/// How many bytes one run of a script may ask for, those that it is done with included.
const MEMORY_LIMIT: usize = 16 << 20;

/// How many instructions Lua runs between two looks at the budget.
const STRIDE: u32 = 200;
/// Bytes of garbage that may be left lying between two runs.
const LITTER: usize = 1 << 20;
/// The least growth between two looks that is a leap. What Lua sets aside for itself depends on the runs before, and
/// must not count.
const LEAP: usize = 512 << 10;
/// How many bytes of the largest leap make a step count once more.
const BYTES_A_STEP: usize = 16 << 10;

#[derive(Clone, Default)]
pub(crate) struct Budget(Arc<Meter>);

#[derive(Default)]
struct Meter {
    is_running: AtomicBool,
    steps: AtomicU64,
    /// The bytes in use after the last collection, as this run began, and at the last look.
    tidy: AtomicUsize,
    start: AtomicUsize,
    last: AtomicUsize,
    largest_leap: AtomicUsize,
}

impl Budget {
    pub(crate) fn new(lua: &Lua) -> Self {
        lua.gc_stop();
        Self::default()
    }

    /// Runs a script within the limits. One that is run on behalf of another shares that one's.
    pub(crate) fn limit(&self, lua: &Lua, run: impl FnOnce() -> mlua::Result<()>) -> mlua::Result<()> {
        if self.0.is_running.swap(true, Relaxed) {
            return run();
        }
        let result = self.begin(lua).and_then(|()| run());
        self.0.is_running.store(false, Relaxed);
        result
    }

    fn begin(&self, lua: &Lua) -> mlua::Result<()> {
        if lua.used_memory() > self.0.tidy.load(Relaxed) + LITTER {
            lua.gc_collect()?;
            self.0.tidy.store(lua.used_memory(), Relaxed);
        }
        self.0.steps.store(0, Relaxed);
        self.0.start.store(lua.used_memory(), Relaxed);
        self.0.last.store(lua.used_memory(), Relaxed);
        self.0.largest_leap.store(0, Relaxed);
        // This stops what outgrows the limit between two looks.
        lua.set_memory_limit(lua.used_memory() + 4 * MEMORY_LIMIT)?;
        // Setting the hook starts its count afresh, so where a script is stopped does not depend on the one before.
        let budget = self.clone();
        let hook = move |lua: &Lua, _: &Debug| budget.look(lua).map(|()| VmState::Continue);
        lua.set_hook(HookTriggers::new().every_nth_instruction(STRIDE), hook)
    }

    fn look(&self, lua: &Lua) -> mlua::Result<()> {
        let growth = lua.used_memory().saturating_sub(self.0.last.swap(lua.used_memory(), Relaxed));
        if growth >= LEAP {
            self.0.largest_leap.fetch_max(growth, Relaxed);
        }
        let weight = 1 + self.0.largest_leap.load(Relaxed) / BYTES_A_STEP;
        self.spend(lua, u64::from(STRIDE) * weight as u64)
    }

    pub(crate) fn spend(&self, lua: &Lua, steps: u64) -> mlua::Result<()> {
        let steps = steps.min(STEP_LIMIT + 1);
        if lua.used_memory() > self.0.start.load(Relaxed) + MEMORY_LIMIT {
            Err(Error::runtime(out_of_memory()))
        } else if self.0.steps.fetch_add(steps, Relaxed) + steps > STEP_LIMIT {
            Err(Error::runtime(format!("it ran for more than {STEP_LIMIT} steps")))
        } else {
            Ok(())
        }
    }
}

pub(crate) fn out_of_memory() -> String {
    format!("it asked for more than {} MB of memory", MEMORY_LIMIT >> 20)
}
