//! The language from outside: text in, logs and errors out.

mod batches;
mod conformance;
mod determinism;
mod forged;
mod generator;
mod hosts;
mod ledger;
mod limits;
mod properties;
mod saving;
mod support;
mod verifying;
mod words;
