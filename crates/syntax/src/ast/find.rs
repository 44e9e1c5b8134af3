//! The ways in which a node's parts are found.

use rowan::NodeOrToken;

use super::define::{Cast, Spelling};
use crate::{SyntaxKind, SyntaxNode, SyntaxToken};

pub(super) fn child<T: Cast>(node: &SyntaxNode) -> Option<T> {
    node.children().find_map(T::cast)
}

pub(super) fn children<T: Cast>(node: &SyntaxNode) -> Vec<T> {
    node.children().filter_map(T::cast).collect()
}

pub(super) fn nth<T: Cast>(node: &SyntaxNode, index: usize) -> Option<T> {
    node.children().nth(index).and_then(T::cast)
}

/// The first `T` in each child of the kind `holder`.
pub(super) fn each_in<T: Cast>(node: &SyntaxNode, holder: SyntaxKind) -> Vec<T> {
    node.children().filter(|child| child.kind() == holder).filter_map(|holder| child(&holder)).collect()
}

/// Every `T` in the child of the kind `holder`.
pub(super) fn all_in<T: Cast>(node: &SyntaxNode, holder: SyntaxKind) -> Vec<T> {
    of_kind(node, holder).map(|holder| children(&holder)).unwrap_or_default()
}

pub(super) fn one_in<T: Cast>(node: &SyntaxNode, holder: SyntaxKind) -> Option<T> {
    child(&of_kind(node, holder)?)
}

fn of_kind(node: &SyntaxNode, kind: SyntaxKind) -> Option<SyntaxNode> {
    node.children().find(|child| child.kind() == kind)
}

pub(super) fn clause(node: &SyntaxNode, word: &str) -> Option<SyntaxNode> {
    let starts_with_word = |clause: &SyntaxNode| clause.first_token().is_some_and(|first| first.text() == word);
    node.children().find(|child| child.kind() == SyntaxKind::Clause && starts_with_word(child))
}

pub(super) fn has(node: &SyntaxNode, word: &str) -> bool {
    clause(node, word).is_some()
}

/// What the clause `word` introduces.
pub(super) fn after<T: Cast>(node: &SyntaxNode, word: &str) -> Option<T> {
    child(&clause(node, word)?)
}

/// What the clause `word` at the end of the arguments introduces.
pub(super) fn after_args<T: Cast>(node: &SyntaxNode, word: &str) -> Option<T> {
    after(&of_kind(node, SyntaxKind::List)?, word)
}

/// Whether the clause `word` goes on with the keyword `second`.
pub(super) fn has_pair(node: &SyntaxNode, word: &str, second: &str) -> bool {
    clause(node, word).is_some_and(|clause| tokens(&clause).any(|token| token.text() == second))
}

/// The first of the node's own keywords and signs that spells a `T`.
pub(super) fn spelt<T: Spelling>(node: &SyntaxNode) -> Option<T> {
    tokens(node).find_map(|token| T::from_text(token.text()))
}

pub(super) fn tokens(node: &SyntaxNode) -> impl Iterator<Item = SyntaxToken> + use<> {
    node.children_with_tokens().filter_map(NodeOrToken::into_token)
}

/// The text of a node that is one token.
pub(super) fn text(node: &SyntaxNode) -> &str {
    node.green().children().next().and_then(NodeOrToken::into_token).map_or("", |token| token.text())
}

/// The `///` lines before a node, joined by line breaks. One that trails an earlier item on its line is not among them.
pub(super) fn docs(node: &SyntaxNode) -> Option<String> {
    let mut lines = Vec::new();
    let mut is_trailing = false;
    for element in std::iter::successors(node.prev_sibling_or_token(), |element| element.prev_sibling_or_token()) {
        match (element.kind(), element.into_token()) {
            (SyntaxKind::DocComment, Some(comment)) => {
                let line = comment.text()["///".len()..].trim_end();
                lines.push(line.strip_prefix(' ').unwrap_or(line).to_owned());
                is_trailing = true;
            }
            (SyntaxKind::LineBreak, _) => is_trailing = false,
            (SyntaxKind::Space | SyntaxKind::Comment, _) => {}
            (SyntaxKind::OpenParen | SyntaxKind::OpenBrace, _) => break,
            _ => {
                lines.truncate(lines.len() - usize::from(is_trailing));
                break;
            }
        }
    }
    lines.reverse();
    (!lines.is_empty()).then(|| lines.join("\n"))
}
