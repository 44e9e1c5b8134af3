//! The Gym: fighttree's editor, served to a browser.
