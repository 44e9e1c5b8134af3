//! The standard vocabulary of fighttree, over any host.
