//! Opens games in temporary folders.

mod config;
mod editing;
mod examples;
mod files;
mod forger;
mod forgeries;
mod goals;
mod names;
mod support;
