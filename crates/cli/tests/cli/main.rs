//! Runs the real `fight` on temporary folders.

mod build;
mod check;
mod fmt;
mod level;
mod pictures;
mod playtest;
mod run;
mod support;
mod test;
mod usage;
