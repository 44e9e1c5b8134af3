//! A compiled fight-tree program, as plain data.
