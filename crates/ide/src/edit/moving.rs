//! Moving, copying and deleting items.

use std::collections::HashMap;

use fighttree_compiler::Stretch;
use fighttree_syntax::SyntaxKind;

use super::adding::{Gap, finish_pasting};
use super::layout::{Clipping, extent};
use super::paths::rebased;
use super::{Done, Outcome, Spot, refuse};
use crate::text::{indent_of, reindent, with_lf};
use crate::workspace::{Kind, Workspace};

impl Workspace {
    pub(super) fn relocate(&self, item: usize, to: &Spot) -> Outcome<Done> {
        let listed = &self.items[item];
        let gap = self.gap(to, listed.kind)?;
        if gap.parent.is_some_and(|parent| self.outwards(parent).any(|outer| outer == item)) {
            return refuse(format!("`{}` cannot go inside itself", listed.name));
        }
        let is_reordered = gap.parent == listed.parent;
        if !is_reordered {
            if !listed.kind.is_branch() {
                return refuse("only trees, banks and nodes can move into another branch");
            }
            self.require_fit(listed.kind, gap)?;
            self.require_free(listed.kind, &listed.name, gap.parent, Some(item))?;
        }
        let own_gap = self.gap(&Spot::After(listed.id.clone()), listed.kind)?;
        if is_reordered && gap.file == own_gap.file && (gap.next == Some(item) || gap.next == own_gap.next) {
            return Ok((self.with_files(self.files().to_vec()), Some(item)));
        }

        // The item is cut first, so that the layout of its new place is judged without it.
        let node = self.syntax(item);
        let mut draft = self.draft(listed.at.file);
        let clipping = Clipping::of(&node, draft.text());
        draft.cut(&node);
        let without = draft.finish()?;
        let removed = self.items.len() - without.items.len();
        let shift = |other: usize| if other > item { other - removed } else { other };
        let gap = Gap { parent: gap.parent.map(shift), next: gap.next.map(shift), ..gap };
        let mut draft = without.draft(gap.file);
        let at = without.paste_at(&mut draft, gap, &clipping);
        let (after, moved) = finish_pasting(draft, gap.file, at)?;
        let Some(moved) = moved.filter(|_| !is_reordered) else { return Ok((after, moved)) };

        let new_id = after.items[moved].id.clone();
        let mended = self.mend_paths(after, &|id| rebased(id, &listed.id, &new_id))?;
        self.require_no_worse(&mended)?;
        Ok((mended, Some(moved)))
    }

    pub(super) fn copy(&self, item: usize, to: Option<&Spot>) -> Outcome<Done> {
        let listed = &self.items[item];
        let beside = self.gap(&Spot::After(listed.id.clone()), listed.kind)?;
        let (node, text) = (self.syntax(item), &self.files()[listed.at.file].text);
        let (start, mut clipped) = (extent(&node).start, text[extent(&node)].to_owned());
        if listed.kind == Kind::Test {
            return refuse("copy a test in the text, and give it another name");
        }
        if !matches!(listed.kind, Kind::Track | Kind::Use) {
            // Where it names itself, the copy names the copy.
            let name = self.free_name(item);
            let uses = self.index().references.iter().filter(|(used, declared)| {
                *declared == listed.name_at()
                    && used.file == listed.at.file
                    && listed.at.range.contains_range(used.range)
            });
            let mut names: Vec<_> = uses.map(|(used, _)| used.range).chain([listed.name_range]).collect();
            names.sort_by_key(|range| std::cmp::Reverse(range.start()));
            for range in names {
                clipped.replace_range(usize::from(range.start()) - start..usize::from(range.end()) - start, &name);
            }
        }
        let text = reindent(&with_lf(&clipped), &indent_of(&node), "");
        let mut draft = self.draft(beside.file);
        let at = self.paste_at(&mut draft, beside, &Clipping { text, stands_apart: listed.kind.has_items() });
        match (finish_pasting(draft, beside.file, at)?, to) {
            ((after, Some(copy)), Some(to)) => after.relocate(copy, to),
            (done, _) => Ok(done),
        }
    }

    /// `Jab2` for `Jab`, `Jab3` for that. No other item has it, so it hides nothing wherever it goes.
    fn free_name(&self, item: usize) -> String {
        let stem = self.items[item].name.trim_end_matches(|c: char| c.is_ascii_digit());
        let taken: std::collections::BTreeSet<_> = self.items.iter().map(|item| item.name.as_str()).collect();
        (2..taken.len() + 3)
            .map(|count| format!("{stem}{count}"))
            .find(|name| !taken.contains(&**name))
            .unwrap_or_default()
    }

    pub(super) fn delete(&self, item: usize) -> Outcome<Self> {
        let listed = &self.items[item];
        let is_inside = |at: Stretch| at.file == listed.at.file && listed.at.range.contains_range(at.range);
        let mut leads_in: HashMap<Stretch, bool> = HashMap::new();
        let mut paths = Vec::new();
        if listed.kind.is_branch() {
            let index = self.index();
            for path in index.paths.iter().filter(|path| !is_inside(path.at)) {
                *leads_in.entry(path.at).or_insert(true) &=
                    path.to.and_then(|to| index.branches[to].at).is_some_and(is_inside);
                paths.push(path.at);
            }
        }

        let (mut draft, mut doomed) = (self.draft(listed.at.file), vec![item]);
        for at in paths.into_iter().filter(|at| leads_in[at]) {
            let Some(path) = self.covering(at).ancestors().find(|node| node.kind() == SyntaxKind::Path) else {
                continue;
            };
            let above: Vec<_> = path.ancestors().skip(1).take(3).collect();
            match above.iter().map(|node| node.kind()).collect::<Vec<_>>()[..] {
                [SyntaxKind::Clause, SyntaxKind::Branch, ..] => {
                    draft.file = at.file;
                    draft.remove_after_space(&above[0]);
                }
                [SyntaxKind::List, SyntaxKind::Opportunity, SyntaxKind::Track] => {
                    doomed.extend(self.item_at(at.file, at.range.start()));
                }
                _ => {}
            }
        }
        // Neighbours share the gap between them, so they go one at a time, the last first.
        let mut after = draft.finish()?;
        doomed.sort_unstable();
        doomed.dedup();
        for item in doomed.into_iter().rev() {
            let mut draft = after.draft(after.items[item].at.file);
            draft.cut(&after.syntax(item));
            after = draft.finish()?;
        }
        Ok(after)
    }

    /// Refuses a change that adds to the game's errors.
    pub(super) fn require_no_worse(&self, after: &Self) -> Outcome<()> {
        let (old, new) = (&self.index().errors, &after.index().errors);
        let added = new.iter().find(|error| old.iter().all(|known| known.message != error.message));
        match added.or(new.last()).filter(|_| new.len() > old.len()) {
            Some(error) => refuse(format!("that would break the game: {}", error.message)),
            None => Ok(()),
        }
    }
}
