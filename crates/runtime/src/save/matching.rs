//! Finds in an edited program the branches, tracks and steps that a save names.

use std::collections::{BTreeMap, VecDeque};

use fighttree_program::{BranchId, BranchKind, Mark, Outline, Program};

use super::{Progress, SavedTrack};

/// Of the branches that were active, each by its path and whether it is a node: those that can be so here too.
pub(super) fn surviving<P: AsRef<str>>(
    program: &Program,
    owner: BranchId,
    active: impl IntoIterator<Item = (P, bool)>,
) -> Vec<BranchId> {
    use BranchKind::{Ai, Bank, Bot, Motion, Node};
    let mut chain = Vec::new();
    for (path, is_node) in active {
        let Some((id, branch)) = program.branch_at(owner, path.as_ref()).map(|id| (id, &program.branches[id])) else {
            break;
        };
        let is_in_tree = matches!(branch.kind, Bot(_) | Ai | Motion | Bank | Node);
        if !is_in_tree || branch.is_node() != is_node || branch.chain.split_last() != Some((&id, &chain)) {
            break;
        }
        chain.push(id);
    }
    chain
}

/// For each of a branch's tracks, the position of the saved one that it is.
///
/// Tracks that read the same are paired in order. Of the rest, a pair is two that share the most steps, or failing
/// that two with the same gist.
pub(super) fn tracks(saved: &[SavedTrack], outlines: &[Outline]) -> Vec<Option<usize>> {
    let mut pairs = same_marks(saved.iter().map(|track| track.mark), outlines.iter().map(|outline| outline.mark));
    let mut is_paired = vec![false; saved.len()];
    pairs.iter().flatten().for_each(|&position| is_paired[position] = true);
    // A running track has the most to lose, so it chooses first.
    let mut rest: Vec<_> = (0..saved.len()).filter(|&position| !is_paired[position]).take(MOST_EDITED).collect();
    rest.sort_by_key(|&position| !matches!(saved[position].progress, Progress::Running(_)));
    let free: Vec<_> = (0..outlines.len()).filter(|&at| pairs[at].is_none()).take(MOST_EDITED).collect();

    type Likeness = fn(&SavedTrack, &Outline) -> usize;
    let shared_steps: Likeness =
        |track, outline| outline.steps.iter().take(MOST_EDITED).filter(|step| track.steps.contains(&step.mark)).count();
    let same_gist: Likeness = |track, outline| (track.gist == outline.gist).into();
    for likeness in [shared_steps, same_gist] {
        rest.retain(|&position| {
            let candidates = free.iter().rev().filter(|&&at| pairs[at].is_none());
            let likest =
                candidates.map(|&at| (likeness(&saved[position], &outlines[at]), at)).max_by_key(|like| like.0);
            let found = likest.filter(|&(likeness, _)| likeness > 0);
            found.inspect(|&(_, at)| pairs[at] = Some(position)).is_none()
        });
    }
    pairs
}

/// How many edited tracks of one branch are compared with one another.
const MOST_EDITED: usize = 64;

/// For each of `new`, the position of an equal one in `old`. Equal ones are paired in order.
pub(super) fn same_marks<T: Ord>(old: impl Iterator<Item = T>, new: impl Iterator<Item = T>) -> Vec<Option<usize>> {
    let mut positions = BTreeMap::<T, VecDeque<usize>>::new();
    old.enumerate().for_each(|(position, mark)| positions.entry(mark).or_default().push_back(position));
    new.map(|mark| positions.get_mut(&mark)?.pop_front()).collect()
}

/// Where the step at `position` in `old` is in `new`: itself, or else the step that has been written in its place.
pub(super) fn step(old: &[Mark], new: &[Mark], position: usize) -> Option<usize> {
    let mark = old.get(position)?;
    let before = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let after = old[before..].iter().rev().zip(new[before..].iter().rev()).take_while(|(old, new)| old == new).count();
    if position < before {
        return Some(position);
    } else if position >= old.len() - after {
        return Some(position + new.len() - old.len());
    }
    let mut edited = before..new.len() - after;
    edited.clone().find(|&at| new[at] == *mark).or_else(|| edited.nth(position - before))
}

#[cfg(test)]
mod tests {
    use fighttree_program::Mark;

    fn step(old: &str, new: &str, position: usize) -> Option<usize> {
        let marks = |letters: &str| letters.bytes().map(|letter| Mark(letter.into())).collect::<Vec<_>>();
        super::step(&marks(old), &marks(new), position)
    }

    #[test]
    fn a_step_is_found_past_edits_around_it() {
        assert_eq!(step("aab", "aab", 1), Some(1));
        assert_eq!(step("abc", "xabc", 1), Some(2));
        assert_eq!(step("abc", "bc", 2), Some(1));
        assert_eq!(step("abc", "xybz", 1), Some(2));
    }

    #[test]
    fn an_edited_step_is_the_one_in_its_place_and_a_deleted_one_is_gone() {
        assert_eq!(step("abc", "axc", 1), Some(1));
        assert_eq!(step("abc", "ac", 1), None);
        assert_eq!(step("abc", "abc", 3), None);
    }
}
