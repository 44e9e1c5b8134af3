//! What an editor knows of fight-tree text, and the edits that it makes.
