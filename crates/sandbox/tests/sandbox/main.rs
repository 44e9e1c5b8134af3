//! The standard vocabulary, played in the sandbox.

mod crowds;
mod extremes;
mod hand_overs;
mod lasting;
mod levels;
mod seats;
mod skills;
mod snapshots;
mod storeys;
mod support;
mod words;
