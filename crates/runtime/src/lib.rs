//! Runs a compiled fight-tree program, tick by tick.
