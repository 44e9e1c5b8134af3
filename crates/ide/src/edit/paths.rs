//! Keeps each path leading where it led, when branches move or change their names.

use std::collections::{BTreeMap, BTreeSet};

use fighttree_compiler::{Index, IndexedPath, Stretch};
use fighttree_syntax::SyntaxKind;

use super::{Outcome, refuse};
use crate::Workspace;

/// A path by what outlasts an edit: the id of its item, and how many paths and arguments come before it there.
type Key = (String, usize);

/// The id that an item has once `old`, which may be or hold it, has become `new`.
pub(super) fn rebased(id: &str, old: &str, new: &str) -> String {
    match id.strip_prefix(old) {
        Some(rest) if rest.is_empty() || rest.starts_with('/') => format!("{new}{rest}"),
        _ => id.into(),
    }
}

impl Workspace {
    /// Rewrites the paths of `after` that no longer lead to the branch that they led to here.
    pub(super) fn mend_paths(&self, after: Self, new_id: &dyn Fn(&str) -> String) -> Outcome<Self> {
        (0..self.parses.len()).try_for_each(|file| self.require_sound(file))?;
        let mut meant = BTreeMap::new();
        for ((id, position), pastings) in self.paths() {
            let targets = pastings.iter().filter_map(|path| self.branch_id(path.to?)).map(new_id);
            meant.insert((new_id(&id), position), targets.collect::<BTreeSet<_>>());
        }

        let mut draft = after.draft(0);
        for (key, pastings) in after.paths() {
            let Some(targets) = meant.get(&key).filter(|targets| !targets.is_empty()) else { continue };
            let is_meant = |branch: usize| after.branch_id(branch).is_some_and(|id| targets.contains(id));
            if pastings.iter().all(|path| path.to.is_some_and(is_meant)) {
                continue;
            }
            let index = after.index();
            let serves_all =
                |names: &Vec<&str>| pastings.iter().all(|path| follow(index, path.from, names).is_some_and(is_meant));
            let spellings = (0..index.branches.len()).filter(|&to| is_meant(to)).flat_map(|to| spellings(index, to));
            let at = pastings[0].at;
            let Some(names) = spellings.filter(serves_all).min_by_key(Vec::len) else {
                let written = &after.files()[at.file].text[at.range];
                let holder = key.0.rsplit('/').find(|name| !name.starts_with("track#")).unwrap_or_default();
                return refuse(format!("`{holder}` names `{written}`, and could no longer reach it"));
            };
            draft.file = at.file;
            draft.replace(at.range, &names.join("."));
        }
        draft.finish()
    }

    /// Each written path, in all the places where it is pasted.
    fn paths(&self) -> BTreeMap<Key, Vec<&IndexedPath>> {
        let mut paths: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for path in &self.index().paths {
            if let Some(key) = self.key(path.at) {
                paths.entry(key).or_default().push(path);
            }
        }
        paths
    }

    fn key(&self, at: Stretch) -> Option<Key> {
        let item = self.item_at(at.file, at.range.start())?;
        let before = self.syntax(item).descendants().take_while(|node| node.text_range().start() <= at.range.start());
        let position = before.filter(|node| matches!(node.kind(), SyntaxKind::Path | SyntaxKind::Arg)).count();
        Some((self.items[item].id.clone(), position))
    }

    fn branch_id(&self, branch: usize) -> Option<&str> {
        let at = self.index().branches[branch].at?;
        Some(&self.items[self.item_at(at.file, at.range.start())?].id)
    }
}

/// The branch that a path leads to.
fn follow(index: &Index, from: usize, names: &[&str]) -> Option<usize> {
    let child =
        |of: usize, name: &str| index.branches[of].children.iter().copied().find(|&it| index.branches[it].name == name);
    let (first, rest) = names.split_first()?;
    let start = std::iter::successors(Some(from), |&at| index.branches[at].outer).find_map(|at| child(at, first))?;
    rest.iter().try_fold(start, |at, name| child(at, name))
}

/// Each path that may lead to a branch, the shortest first.
fn spellings(index: &Index, to: usize) -> impl Iterator<Item = Vec<&str>> {
    let outwards = std::iter::successors(Some(to), |&at| index.branches[at].parent);
    outwards.scan(Vec::new(), |names, at| {
        names.insert(0, index.branches[at].name.as_str());
        Some(names.clone())
    })
}
