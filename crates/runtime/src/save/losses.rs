//! What a load or a reload could not keep.

use std::collections::BTreeMap;
use std::fmt;

/// Something of a saved or running game that its new program has no place for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Loss {
    /// What it was, and what happens instead.
    pub message: String,
    /// How often that was so: for how many actors, missions or events.
    pub count: usize,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.count {
            1 => f.write_str(&self.message),
            count => write!(f, "{} ({count} times)", self.message),
        }
    }
}

/// Losses in the order they were met, each once.
#[derive(Default)]
pub(super) struct Losses {
    list: Vec<Loss>,
    positions: BTreeMap<String, usize>,
}

impl Losses {
    pub(super) fn add(&mut self, message: String) {
        let position = *self.positions.entry(message.clone()).or_insert_with(|| {
            self.list.push(Loss { message, count: 0 });
            self.list.len() - 1
        });
        self.list[position].count += 1;
    }

    /// A branch that was active is not in the new program, or not in the same place.
    pub(super) fn add_branch(&mut self, owner: &str, path: &str) {
        self.add(format!("`{}` was running and is gone", dotted(owner, path)));
    }

    pub(super) fn finish(self) -> Vec<Loss> {
        self.list
    }
}

/// `Guard.health`; the top level has no name.
pub(super) fn dotted(owner: &str, name: &str) -> String {
    if owner.is_empty() { name.into() } else { format!("{owner}.{name}") }
}
