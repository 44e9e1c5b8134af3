//! What each token is, for an editor to colour it by.

use std::collections::HashMap;
use std::ops::Range;

use fighttree_compiler::Stretch;
use fighttree_syntax::{SyntaxKind, SyntaxNode, SyntaxToken, ast};

use crate::navigation::is_declared;
use crate::text::tokens;
use crate::workspace::{Workspace, name_of};

/// What a token is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    /// A word in a place where it is the language's own.
    Keyword,
    /// A comment of either kind.
    Comment,
    /// A stretch of a text, outside its `{…}`.
    Text,
    /// A number, with its unit.
    Number,
    /// An actor type, an enum, a part or a built-in type.
    Type,
    /// An event.
    Event,
    /// A tree, a bank, a node, a scenario or a bot.
    Branch,
    /// An input, or an enum's value.
    Constant,
    /// A variable.
    Variable,
    /// A param.
    Param,
    /// An argument's name, or an event's field.
    Argument,
    /// A word, a formula or a named action.
    Word,
}

/// A token and its colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coloured {
    /// Its bytes.
    pub range: Range<usize>,
    /// What it is.
    pub colour: Colour,
    /// Whether it is a name that is declared there.
    pub is_declaration: bool,
    /// Whether it is a name that the language or a library declares.
    pub is_built_in: bool,
}

impl Workspace {
    /// The tokens of a file in order, without signs, spaces and Lua.
    pub fn colours(&self, file: &str) -> Vec<Coloured> {
        let Some(file) = self.file(file) else { return Vec::new() };
        let (uses, built_in) = (self.uses().iter().copied().collect::<HashMap<_, _>>(), self.built_in_colours());
        let coloured = |token: SyntaxToken| {
            let range = token.text_range();
            let plain = |colour| Coloured { range: range.into(), colour, is_declaration: false, is_built_in: false };
            let Some(name) = ast::Name::cast(token.parent()?) else { return lexical(token.kind()).map(plain) };
            let parent = name.syntax().parent()?;
            if is_declared(&name) {
                return Some(Coloured { is_declaration: true, ..plain(declared_by(&parent)) });
            }
            if let Some(&declared) = uses.get(&Stretch { file, range }) {
                return Some(plain(declared_by(&self.covering(declared).parent()?)));
            }
            Some(match (placed(&name, &parent), built_in.get(name.text())) {
                (Some(colour), _) => plain(colour),
                (None, Some(&colour)) => Coloured { is_built_in: true, ..plain(colour) },
                (None, None) if matches!(name.text(), "event" | "it") => plain(Colour::Keyword),
                (None, None) if parent.kind() == SyntaxKind::Call => plain(Colour::Word),
                (None, None) if name.text().starts_with(char::is_uppercase) => plain(Colour::Type),
                (None, None) => plain(Colour::Variable),
            })
        };
        tokens(&self.parses[file].syntax()).filter_map(coloured).collect()
    }

    fn built_in_colours(&self) -> HashMap<String, Colour> {
        let items = self.library_items().flat_map(|item| {
            let values = ast::Enum::cast(item.syntax().clone()).map(|it| it.values()).unwrap_or_default();
            values.into_iter().map(|value| value.syntax().clone()).chain([item.syntax().clone()])
        });
        let declared = items.filter_map(|node| Some((name_of(&node)?.text().to_owned(), declared_by(&node))));
        let forms = crate::words::language_values().map(|name| (name, Colour::Keyword));
        declared.chain(forms).collect()
    }
}

fn lexical(kind: SyntaxKind) -> Option<Colour> {
    match kind {
        SyntaxKind::Keyword => Some(Colour::Keyword),
        SyntaxKind::Comment | SyntaxKind::DocComment => Some(Colour::Comment),
        SyntaxKind::OpenQuote | SyntaxKind::Characters | SyntaxKind::CloseQuote => Some(Colour::Text),
        SyntaxKind::Digits => Some(Colour::Number),
        _ => None,
    }
}

fn declared_by(declaration: &SyntaxNode) -> Colour {
    let is_actor = || ast::Branch::cast(declaration.clone()).is_some_and(|it| it.kind() == ast::BranchKind::Actor);
    match declaration.kind() {
        SyntaxKind::Branch if !is_actor() => Colour::Branch,
        SyntaxKind::Branch | SyntaxKind::Enum | SyntaxKind::Part => Colour::Type,
        SyntaxKind::Event => Colour::Event,
        SyntaxKind::Input | SyntaxKind::EnumValue => Colour::Constant,
        SyntaxKind::Param => Colour::Param,
        SyntaxKind::Parameter => Colour::Argument,
        SyntaxKind::Let | SyntaxKind::NamedAction | SyntaxKind::Extern => Colour::Word,
        _ => Colour::Variable,
    }
}

/// The colour of a name whose place alone says what it is.
fn placed(name: &ast::Name, parent: &SyntaxNode) -> Option<Colour> {
    let (outer, first) = (parent.parent()?, parent.first_token()?);
    let is_of_event = || ast::Field::cast(outer.clone())?.base().filter(|base| base.syntax().text() == "event");
    match (parent.kind(), outer.kind()) {
        (SyntaxKind::Label, _) | (SyntaxKind::Path, SyntaxKind::TestOption) => Some(Colour::Argument),
        (SyntaxKind::Path, _) => Some(Colour::Branch),
        (SyntaxKind::Clause, SyntaxKind::Field) => is_of_event().map(|_| Colour::Argument),
        (SyntaxKind::Clause, SyntaxKind::TestOption) => None,
        (SyntaxKind::Clause, _) if matches!(first.text(), ":" | "->") && name_of(parent).as_ref() == Some(name) => {
            Some(Colour::Type)
        }
        _ => None,
    }
}
