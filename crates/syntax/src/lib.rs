//! Fight-tree text to a lossless tree and back, and its formatter.
