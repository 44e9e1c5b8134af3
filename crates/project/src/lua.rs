//! Lua, where there is any. It is written in C, and WebAssembly has no C library for it.

#[cfg(not(target_family = "wasm"))]
pub(crate) use fighttree_lua::check;
use fighttree_runtime::Setup;

/// A game compiles to the same program as elsewhere. One that has scripts then refuses to start.
#[cfg(target_family = "wasm")]
pub(crate) fn check(_: &str) -> Result<(), (u32, String)> {
    Ok(())
}

pub(crate) fn with_lua(setup: &Setup) -> Setup {
    Setup {
        #[cfg(not(target_family = "wasm"))]
        lua: Some(fighttree_lua::interpreter),
        ..setup.clone()
    }
}
