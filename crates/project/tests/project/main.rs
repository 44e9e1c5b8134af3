//! Opens games in temporary folders.

mod config;
mod files;
mod names;
mod support;
