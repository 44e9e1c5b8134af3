//! Timelines, recordings, comparisons and reasons, on small games in temporary folders.

mod comparing;
mod recordings;
mod seeking;
mod support;
mod why;
