//! How much a running game may do. Going past a limit is a failure of the action that tried, or a fault at it.

/// Rounds of `for` that one track may start in one tick.
pub(crate) const ROUNDS: u32 = 1_000_000;
/// Members of sets, and events, that one condition, or one action in one tick, may go through.
pub(crate) const LAPS: u32 = 10_000_000;
/// Bytes that the members which `for`s hold, and the overrides of `keep`s, may take together.
pub(crate) const LIST_BYTES: usize = 1 << 29;
/// Bytes of text that may be logged in one tick, and that may be on their way to a word or to the log.
pub(crate) const TEXT_BYTES: usize = 1 << 26;
/// Actors that may exist at once.
pub(crate) const ACTORS: usize = 1_000_000;
/// Bytes that the actors' rows may take together.
pub(crate) const ACTOR_BYTES: usize = 1 << 30;
/// Events that may be sent in one tick.
pub(crate) const EVENTS: usize = 1_000_000;
/// Copies of missions that one scenario may run at once.
pub(crate) const MISSIONS: usize = 10_000;
/// Bytes of text that Lua may store beyond the program's own. Each different text is kept for the rest of the game.
pub(crate) const KEPT_TEXT_BYTES: usize = 1 << 20;

const _: () = assert!(ACTORS <= crate::Actor::ROW_LIMIT);
