//! Renaming a declaration and all its uses.

use std::collections::HashSet;

use fighttree_compiler::Stretch;
use fighttree_syntax::ast;

use super::values::name;
use super::{Done, Outcome, refuse};
use crate::workspace::{Kind, Workspace};

impl Workspace {
    pub(super) fn rename(&self, item: usize, new: &str) -> Outcome<Done> {
        let (listed, new) = (&self.items[item], name(new)?);
        if matches!(listed.kind, Kind::Track | Kind::Use | Kind::Test | Kind::Enum | Kind::Extern) {
            return refuse(format!("this `{}` can only be renamed in the text", listed.kind.keyword()));
        }
        (0..self.parses.len()).try_for_each(|file| self.require_sound(file))?;
        self.require_free(listed.kind, &new, listed.parent, Some(item))?;
        let names = self.occurrences(item);
        if self.index().named_in_lua.iter().any(|declared| names.contains(declared)) {
            return refuse(format!("some Lua names `{}`: rename it in the text, there too", listed.name));
        }

        let mut draft = self.draft(listed.at.file);
        for at in &names {
            draft.file = at.file;
            draft.replace(at.range, &new);
        }
        let mut after = draft.finish()?;
        if after.items.len() != self.items.len() {
            return refuse(format!("`{new}` would be read as something else"));
        }
        if listed.kind.is_branch() || matches!(listed.kind, Kind::Scenario | Kind::Bot) {
            let ids: Vec<_> = after.items.iter().map(|item| item.id.clone()).collect();
            after = self.mend_paths(after, &|id| self.find(id).map_or_else(String::new, |item| ids[item].clone()))?;
        } else if after.occurrences(item).len() != names.len() {
            return refuse(format!("`{new}` already means something else where `{}` can be used", listed.name));
        }
        self.require_no_worse(&after)?;
        Ok((after, Some(item)))
    }

    /// Every place where a declaration is named. Text that is pasted in several places may name several
    /// declarations, which must then keep one name.
    fn occurrences(&self, item: usize) -> Vec<Stretch> {
        let mut names = vec![self.items[item].name_at()];
        let mut known: HashSet<_> = names.iter().copied().collect();
        let mut count = 0;
        while count < names.len() {
            count = names.len();
            for &(used, declared) in &self.index().references {
                if known.contains(&used) || known.contains(&declared) {
                    names.extend([used, declared].into_iter().filter(|&at| known.insert(at)));
                }
            }
        }
        names.extend(self.named_in_options(&known));
        names
    }

    /// The names in tests' options that mean one of these declarations.
    fn named_in_options(&self, declared: &HashSet<Stretch>) -> Vec<Stretch> {
        let mut found = Vec::new();
        for test in self.top_level().filter(|&item| self.items[item].kind == Kind::Test) {
            for option in ast::Test::cast(self.syntax(test)).iter().flat_map(ast::Test::options) {
                let names = option.path().map(|path| path.names()).unwrap_or_default();
                let param = || self.find(self.param(&names.iter().map(ast::Name::text).collect::<Vec<_>>().join("."))?);
                let meant = match (names.as_slice(), option.value()) {
                    ([key], Some(ast::Expr::Name(bot))) if key.text() == "bot" => {
                        vec![(bot.range(), self.top(Kind::Bot, bot.text()))]
                    }
                    ([own], _) => vec![(own.range(), param())],
                    ([actor, own], _) => {
                        vec![(actor.range(), self.top(Kind::Actor, actor.text())), (own.range(), param())]
                    }
                    _ => Vec::new(),
                };
                let meant = meant
                    .into_iter()
                    .filter(|(_, it)| it.is_some_and(|it| declared.contains(&self.items[it].name_at())));
                found.extend(meant.map(|(range, _)| Stretch { range, ..self.items[test].at }));
            }
        }
        found
    }
}
