//! Checks fight-tree text and compiles it to a program.
