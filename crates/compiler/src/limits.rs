//! How large a program may be. Each is well above real use; past one, compiling ends at once with an error.

/// Expressions and actions in a game, once its parts, formulas, named actions and bases are pasted in.
pub const EXPANSION: usize = 2_000_000;
/// How deep expressions and actions may nest, counting through the formulas and named actions that they use.
pub const NESTING: usize = 400;
/// How deep branches and parts may nest, and how many bases an actor type may have.
pub const BRANCH_NESTING: usize = 100;
/// Ops in a compiled program.
pub const OPS: usize = 8_000_000;

/// Runs one level of a pass that recurses up to [`NESTING`] deep, which a host's thread may have too little stack for.
pub(crate) fn with_stack<T>(run: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(128 << 10, 2 << 20, run)
}
