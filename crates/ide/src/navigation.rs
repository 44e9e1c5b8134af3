//! From a name to its declaration, and from there to all its uses.

use std::collections::HashSet;
use std::ops::Range;

use fighttree_compiler::Stretch;
use fighttree_syntax::{SyntaxKind, TextSize, ast};

use crate::workspace::{Kind, Workspace, name_of};

/// A name in one of the game's files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mention {
    /// The file's name, as it was given.
    pub file: String,
    /// The name's bytes.
    pub range: Range<usize>,
    /// Whether it is declared there.
    pub is_declaration: bool,
}

impl Workspace {
    /// Where the game declares the name at a byte of a file. In a part that is used twice, that may be two places.
    pub fn definitions(&self, file: &str, offset: usize) -> Vec<Mention> {
        let Some((at, name)) = self.name_at(file, offset) else { return Vec::new() };
        let mut declared = self.meanings(at, &name);
        if declared.is_empty() && !self.is_sound() {
            declared.extend(self.likely_meaning(at, &name));
        }
        declared.into_iter().map(|at| self.mention(at)).collect()
    }

    /// Every mention of what the name at a byte of a file means, in the order of the text. Lua is not looked into.
    pub fn references(&self, file: &str, offset: usize) -> Vec<Mention> {
        let declared = self.name_at(file, offset).and_then(|(at, name)| self.meanings(at, &name).pop());
        let mut all = declared.map(|declared| self.occurrences(declared)).unwrap_or_default();
        all.sort_by_key(|at| (at.file, at.range.start()));
        all.into_iter().map(|at| self.mention(at)).collect()
    }

    /// The name that a byte of a file is in, or just after.
    pub(crate) fn name_at(&self, file: &str, offset: usize) -> Option<(Stretch, ast::Name)> {
        let (file, mut tokens) = self.tokens_at(file, offset)?;
        let name = tokens.find_map(|token| ast::Name::cast(token.parent()?))?;
        Some((Stretch { file, range: name.range() }, name))
    }

    /// The file's position, and the token that a byte of it is in, or the two that it is between.
    pub(crate) fn tokens_at(
        &self,
        file: &str,
        offset: usize,
    ) -> Option<(usize, impl Iterator<Item = fighttree_syntax::SyntaxToken> + use<>)> {
        let (file, offset) = (self.file(file)?, TextSize::try_from(offset).ok()?);
        let root = Some(self.parses[file].syntax()).filter(|root| root.text_range().contains_inclusive(offset))?;
        Some((file, root.token_at_offset(offset)))
    }

    /// The declared names that a name is, or that the checker took it for.
    pub(crate) fn meanings(&self, at: Stretch, name: &ast::Name) -> Vec<Stretch> {
        match is_declared(name) {
            true => vec![at],
            false => self.uses().iter().filter(|(used, _)| *used == at).map(|(_, declared)| *declared).collect(),
        }
    }

    /// For a name that an error kept the checker from.
    fn likely_meaning(&self, at: Stretch, name: &ast::Name) -> Option<Stretch> {
        let is_qualified = name.syntax().first_token()?.prev_token().is_some_and(|it| it.kind() == SyntaxKind::Dot);
        (!is_qualified && name.syntax().parent()?.kind() != SyntaxKind::Label).then_some(())?;
        let mut near = self.in_scope(self.item_at(at.file, at.range.start())).into_iter().map(|item| &self.items[item]);
        Some(near.find(|item| item.name == name.text() && !matches!(item.kind, Kind::Use | Kind::Test))?.name_at())
    }

    fn is_sound(&self) -> bool {
        self.index().errors.is_empty() && self.parses.iter().all(|parse| parse.errors().is_empty())
    }

    /// Every place where a declaration is named. Text that is pasted in several places may name several
    /// declarations, which must then keep one name.
    pub(crate) fn occurrences(&self, declared: Stretch) -> Vec<Stretch> {
        let (mut names, mut known, mut count) = (vec![declared], HashSet::from([declared]), 0);
        while count < names.len() {
            count = names.len();
            for &(used, declared) in self.uses() {
                if known.contains(&used) || known.contains(&declared) {
                    names.extend([used, declared].into_iter().filter(|&at| known.insert(at)));
                }
            }
        }
        names
    }

    /// Each use of a name that the game declares, and the name in that declaration.
    pub(crate) fn uses(&self) -> &[(Stretch, Stretch)] {
        self.uses.get_or_init(|| [self.index().references.clone(), self.uses_in_options()].concat())
    }

    /// The checker does not look these up by scope, and so does not note them.
    fn uses_in_options(&self) -> Vec<(Stretch, Stretch)> {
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
                found.extend(meant.into_iter().filter_map(|(range, item)| {
                    Some((Stretch { range, ..self.items[test].at }, self.items[item?].name_at()))
                }));
            }
        }
        found
    }

    fn mention(&self, at: Stretch) -> Mention {
        let is_declaration = ast::Name::cast(self.covering(at)).is_some_and(|name| is_declared(&name));
        Mention { file: self.files()[at.file].name.clone(), range: at.range.into(), is_declaration }
    }
}

/// Whether this is where a name is declared.
pub(crate) fn is_declared(name: &ast::Name) -> bool {
    use SyntaxKind::{
        Branch, Enum, EnumValue, Event, Extern, For, Input, Let, NamedAction, Param, Parameter, Part, Var,
    };
    let kinds = [Var, Param, Let, Enum, EnumValue, Event, Input, Branch, Part, NamedAction, Extern, Parameter, For];
    name.syntax()
        .parent()
        .is_some_and(|parent| kinds.contains(&parent.kind()) && name_of(&parent).as_ref() == Some(name))
}
