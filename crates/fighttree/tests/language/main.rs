//! The language from outside: text in, logs and errors out.

mod conformance;
mod determinism;
mod forged;
mod hosts;
mod limits;
mod saving;
mod support;
mod verifying;
mod words;
