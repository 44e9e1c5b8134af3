//! What can be named from a place. It goes by the text alone, so that it works however broken that is.

use std::collections::BTreeSet;

use fighttree_syntax::ast::{self, Item};

use crate::workspace::{Kind, Workspace, name_of};

impl Workspace {
    /// The items of a branch or a part, with those of its parts in their places, and then those of its bases.
    pub(crate) fn members(&self, holder: usize) -> Vec<usize> {
        let (mut members, mut seen) = (Vec::new(), BTreeSet::new());
        let mut next = Some(holder);
        while let Some(holder) = next.filter(|&holder| seen.insert(holder)) {
            let mut waiting: Vec<_> = self.items[holder].children.iter().rev().copied().collect();
            while let Some(item) = waiting.pop() {
                match self.used_part(item) {
                    Some(part) if seen.insert(part) => waiting.extend(self.items[part].children.iter().rev()),
                    _ => members.push(item),
                }
            }
            next = self.base(holder);
        }
        members
    }

    pub(crate) fn used_part(&self, item: usize) -> Option<usize> {
        let item = &self.items[item];
        (item.kind == Kind::Use).then(|| self.top(Kind::Part, &item.name))?
    }

    /// An actor's base, or the actor that a bot is for.
    fn base(&self, item: usize) -> Option<usize> {
        matches!(self.items[item].kind, Kind::Actor | Kind::Bot).then_some(())?;
        let branch = ast::Branch::cast(self.syntax(item))?;
        self.top(Kind::Actor, branch.base().or_else(|| branch.bot_for())?.text())
    }

    /// An item and all that it stands in, from the inside out. A part stands wherever it is used.
    pub(crate) fn surroundings(&self, item: Option<usize>) -> Vec<usize> {
        let mut around: Vec<_> = item.into_iter().flat_map(|item| self.outwards(item)).collect();
        let mut next = 0;
        while let Some(&item) = around.get(next) {
            if self.items[item].kind == Kind::Part {
                let uses = (0..self.items.len()).filter(|&each| self.used_part(each) == Some(item));
                for outer in uses.flat_map(|used| self.outwards(used).skip(1)) {
                    if !around.contains(&outer) {
                        around.push(outer);
                    }
                }
            }
            next += 1;
        }
        around
    }

    /// The game's declarations that can be named from an item, the nearest first.
    pub(crate) fn in_scope(&self, item: Option<usize>) -> Vec<usize> {
        let members = self.surroundings(item).into_iter().flat_map(|holder| self.members(holder));
        members.chain(self.top_level()).filter(|&item| self.items[item].kind != Kind::Track).collect()
    }

    /// Whether an actor runs what is written in an item.
    pub(crate) fn is_in_actor(&self, item: Option<usize>) -> bool {
        let kinds: Vec<_> = self.surroundings(item).into_iter().map(|item| self.items[item].kind).collect();
        kinds.last() != Some(&Kind::Scenario) || kinds.contains(&Kind::Actor)
    }

    /// The items of the built-in declarations and the libraries, those that hide others first.
    pub(crate) fn library_items(&self) -> impl Iterator<Item = Item> {
        self.libraries.iter().rev().flat_map(|library| library.file().items())
    }

    /// The game's items of one kind at the top level, and then those of the libraries that they do not hide.
    pub(crate) fn globals(&self, kind: Kind) -> Vec<(String, Item)> {
        let own = self.top_level().filter(|&item| self.items[item].kind == kind);
        let own = own.filter_map(|item| Item::cast(self.syntax(item)));
        let all = own.chain(self.library_items().filter(|item| Kind::of(item) == kind));
        let mut seen = BTreeSet::new();
        all.filter_map(|item| Some((name_of(item.syntax())?.text().to_owned(), item)))
            .filter(|(name, _)| seen.insert(name.clone()))
            .collect()
    }

    pub(crate) fn event(&self, name: &str) -> Option<ast::Event> {
        let found = self.globals(Kind::Event).into_iter().find(|(known, _)| known == name)?;
        ast::Event::cast(found.1.syntax().clone())
    }

    /// The event that `event` stands for in an item.
    pub(crate) fn heard_in(&self, item: Option<usize>) -> Option<ast::Event> {
        let heard = self.surroundings(item).into_iter().find_map(|item| match Item::cast(self.syntax(item))? {
            Item::Branch(branch) => branch.on(),
            Item::Track(track) => track.trigger()?.event(),
            _ => None,
        });
        self.event(heard?.text())
    }

    /// The shortest path from an item to each branch of its tree, the nearest first.
    pub(crate) fn paths_from(&self, item: Option<usize>) -> Vec<String> {
        let around = self.surroundings(item);
        let (mut paths, mut first_names) = (Vec::new(), BTreeSet::new());
        let mut reached: BTreeSet<_> = BTreeSet::new();
        for &holder in around.iter().filter(|&&holder| self.items[holder].kind.has_items()) {
            let is_new = |child: &usize| first_names.insert(self.items[*child].name.as_str());
            let mut level: Vec<_> =
                self.branches_in(holder).filter(is_new).map(|child| (child, String::new())).collect();
            while !level.is_empty() {
                let mut deeper = Vec::new();
                for (branch, above) in level.into_iter().filter(|(branch, _)| reached.insert(*branch)) {
                    let path = above + &self.items[branch].name;
                    deeper.extend(self.branches_in(branch).map(|child| (child, format!("{path}."))));
                    paths.push(path);
                }
                level = deeper;
            }
        }
        paths
    }

    pub(crate) fn branches_in(&self, holder: usize) -> impl Iterator<Item = usize> {
        self.members(holder).into_iter().filter(|&item| self.items[item].kind.is_branch())
    }
}
