//! The sentry in whichever Lua is linked. The loop over the agents is in Lua, so a tick crosses over only once.

use mlua::{Function, Lua, Table};

use crate::{Peer, Result};

/// `sentry.lua`, running.
pub struct Sentries {
    /// The functions work only while this lives.
    _lua: Lua,
    tick: Function,
    totals: Function,
}

impl Peer for Sentries {
    fn new(agents: u32) -> Result<(Self, usize)> {
        let lua = Lua::new();
        let module: Table = lua.load(include_str!("sentry.lua")).eval()?;
        lua.gc_collect()?;
        let before = lua.used_memory();
        module.get::<Function>("spawn")?.call::<()>(agents)?;
        lua.gc_collect()?;
        let bytes = lua.used_memory().saturating_sub(before);
        Ok((Self { tick: module.get("tick")?, totals: module.get("totals")?, _lua: lua }, bytes))
    }

    fn tick(&mut self, step: u32) -> Result<()> {
        Ok(self.tick.call(step)?)
    }

    fn totals(&self) -> Result<(u64, u64)> {
        Ok(self.totals.call(())?)
    }
}
