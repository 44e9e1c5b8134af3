//! A fighttree game with its past: recordings, rewinding, replays and reasons.
