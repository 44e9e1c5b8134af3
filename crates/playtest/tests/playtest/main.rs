//! Playtests and tunings of small games whose answers are known.

mod examples;
mod findings;
mod harm;
mod report;
mod sharing;
mod statistics;
mod support;
mod tuning;
