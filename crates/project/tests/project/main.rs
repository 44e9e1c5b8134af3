//! Opens games in temporary folders.

mod config;
mod files;
mod support;
