//! The built-in host of fighttree, on Rapier.
