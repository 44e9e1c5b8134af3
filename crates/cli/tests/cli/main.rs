//! Runs the real `fight` on temporary folders.

mod build;
mod check;
mod export;
mod fixtures;
mod fmt;
#[cfg(unix)]
mod kills;
mod level;
#[cfg(unix)]
mod limits;
mod lsp;
mod manual;
mod new;
mod pictures;
mod playtest;
mod replay;
mod run;
mod saved_as;
mod saves;
mod support;
mod test;
mod usage;
