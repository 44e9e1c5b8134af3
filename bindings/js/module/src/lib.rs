//! The WebAssembly module of the npm package: fighttree's Rust API, asked and answered in JSON.
//!
//! Nothing here is for other programs. The package's own TypeScript, in `../src`, is the other end.

mod exports;
mod game;
mod handles;
mod host;
mod level;
mod refusal;
mod reports;
mod requests;
mod values;
