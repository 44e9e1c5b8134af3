//! Renaming a declaration and all its uses.

use std::collections::HashSet;

use fighttree_compiler::{BUILT_IN, File, Stretch};
use fighttree_syntax::{SyntaxKind, TextRange, TextSize, ast};

use super::values::name;
use super::{Done, Outcome, Refusal, refuse};
use crate::navigation::is_declared;
use crate::text::tokens;
use crate::workspace::{Kind, Workspace};

impl Workspace {
    /// The files that change when the name at a byte of a file is renamed, with their new texts. It is refused if that
    /// would change what the game means.
    pub fn rename_at(&self, file: &str, offset: usize, new: &str) -> Result<Vec<File>, Refusal> {
        let after = self.renamed(self.renamable_at(file, offset)?.1, new)?;
        Ok(after.changed_since(self).cloned().collect())
    }

    /// The bytes of the name that [`rename_at`](Self::rename_at) would rename.
    pub fn renamable(&self, file: &str, offset: usize) -> Result<std::ops::Range<usize>, Refusal> {
        Ok(self.renamable_at(file, offset)?.0.range.into())
    }

    /// The name, and its declaration.
    fn renamable_at(&self, file: &str, offset: usize) -> Outcome<(Stretch, Stretch)> {
        let Some((at, name)) = self.name_at(file, offset) else { return refuse("there is no name here") };
        (0..self.parses.len()).try_for_each(|file| self.require_sound(file))?;
        match self.meanings(at, &name).first() {
            Some(&declared) => Ok((at, declared)),
            None => refuse(format!("`{}` is not known to be one of the game's own names", name.text())),
        }
    }

    pub(super) fn rename(&self, item: usize, new: &str) -> Outcome<Done> {
        let listed = &self.items[item];
        if matches!(listed.kind, Kind::Track | Kind::Use | Kind::Test) {
            return refuse(format!("this `{}` can only be renamed in the text", listed.kind.keyword()));
        }
        (0..self.parses.len()).try_for_each(|file| self.require_sound(file))?;
        Ok((self.renamed(listed.name_at(), new)?, Some(item)))
    }

    fn renamed(&self, declared: Stretch, new: &str) -> Outcome<Self> {
        let (old, new) = (&self.files()[declared.file].text[declared.range], name(new)?);
        let item = self.items.iter().position(|item| item.name_at() == declared);
        if let Some(item) = item {
            self.require_free(self.items[item].kind, &new, self.items[item].parent, Some(item))?;
        }
        let names = self.occurrences(declared);
        if self.is_named_in_lua(old, &names) {
            return refuse(format!("some Lua names `{old}`: rename it in the text, there too"));
        }
        self.require_understood(old)?;

        let mut draft = self.draft(declared.file);
        for at in &names {
            draft.file = at.file;
            draft.replace(at.range, &new);
        }
        let start = TextSize::new(draft.shifted(declared.file, declared.range.start().into()) as u32);
        let mut after = draft.finish()?;
        if after.items.len() != self.items.len() {
            return refuse(format!("`{new}` would be read as something else"));
        }
        let kind = item.map(|item| self.items[item].kind);
        if kind.is_some_and(Kind::is_branch) && self.is_plain_swap(old, &new, names.len()) {
            return Ok(after);
        }
        let moved = Stretch { range: TextRange::at(start, TextSize::of(&new)), ..declared };
        if kind.is_some_and(|kind| kind.is_branch() || matches!(kind, Kind::Scenario | Kind::Bot)) {
            let ids: Vec<_> = after.items.iter().map(|item| item.id.clone()).collect();
            after = self.mend_paths(after, &|id| self.find(id).map_or_else(String::new, |item| ids[item].clone()))?;
        } else if after.occurrences(moved).len() != names.len() {
            return refuse(format!("`{new}` already means something else where `{old}` can be used"));
        }
        self.require_no_worse(&after)?;
        Ok(after)
    }

    /// Whether a word that is written nowhere takes the place of another wherever that is written, which is so many times.
    /// That changes no meaning, so the game need not be checked again. No keyword starts with a capital.
    fn is_plain_swap(&self, old: &str, new: &str, renamed: usize) -> bool {
        let files =
            self.files().iter().chain(&self.input.libraries).chain(self.input.lua.iter().flat_map(|lua| &lua.files));
        let texts = files.map(|file| file.text.as_str()).chain([BUILT_IN]);
        let count = |word: &str| -> usize {
            let is_inside = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
            let in_text = |text: &str| {
                let is_whole = |&(at, _): &(usize, _)| {
                    !text[..at].ends_with(is_inside) && !text[at + word.len()..].starts_with(is_inside)
                };
                text.match_indices(word).filter(is_whole).count()
            };
            texts.clone().map(in_text).sum()
        };
        new.starts_with(char::is_uppercase) && count(new) == 0 && count(old) == renamed
    }

    fn is_named_in_lua(&self, old: &str, names: &[Stretch]) -> bool {
        if self.index().named_in_lua.iter().any(|declared| names.contains(declared)) {
            return true;
        }
        // Lua names an enum's value by a text and an event's field as a key, which the checker does not follow.
        let holders: Vec<_> = self.covering(names[0]).ancestors().map(|node| node.kind()).collect();
        let is_key = matches!(holders[..], [_, SyntaxKind::EnumValue, ..] | [_, _, _, SyntaxKind::Event, ..]);
        let has_it = |lua: &str| lua.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == old);
        let mut written = self.parses.iter().flat_map(|parse| tokens(&parse.syntax()));
        is_key
            && (written.any(|token| token.kind() == SyntaxKind::LuaCode && has_it(token.text()))
                || self.input.lua.iter().flat_map(|lua| &lua.files).any(|file| has_it(&file.text)))
    }

    /// An error keeps the checker from the names near it, and a rename would pass over those.
    fn require_understood(&self, old: &str) -> Outcome<()> {
        let known: HashSet<_> = self.uses().iter().map(|(used, _)| *used).collect();
        for error in &self.index().errors {
            let start = TextSize::new(error.location.bytes.start as u32);
            let Some(item) = self.file(&error.location.file).and_then(|file| self.item_at(file, start)) else {
                continue;
            };
            let is_known = |name: &ast::Name| {
                is_declared(name) || known.contains(&Stretch { range: name.range(), ..self.items[item].at })
            };
            let mut names = self.syntax(item).descendants().filter_map(ast::Name::cast);
            if names.any(|name| name.text() == old && !is_known(&name)) {
                return refuse(format!("first mend the text at {}: {}", error.location, error.message));
            }
        }
        Ok(())
    }
}
