//! Opens games in temporary folders.

mod config;
mod editing;
mod examples;
mod files;
mod goals;
mod forger;
mod forgeries;
mod names;
mod support;
