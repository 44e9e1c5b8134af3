//! Opens games in temporary folders.

mod config;
mod examples;
mod files;
mod names;
mod support;
