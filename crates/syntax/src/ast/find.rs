//! The ways in which a node's parts are found.
//!
//! A [`SyntaxNode`] is allocated when it is reached, so the search goes over the shared tree under it, and only what is
//! found becomes one.

use rowan::{GreenNodeData, GreenTokenData, Language, NodeOrToken, TextRange};

use super::define::{Cast, Spelling};
use crate::{FightTree, SyntaxKind, SyntaxNode, SyntaxToken};

fn kind(node: &GreenNodeData) -> SyntaxKind {
    FightTree::kind_from_raw(node.kind())
}

fn passing(node: &SyntaxNode, passes: impl Fn(&GreenNodeData) -> bool) -> impl Iterator<Item = SyntaxNode> {
    let mut end = node.text_range().start();
    node.green().children().filter_map(move |child| {
        let range = TextRange::at(end, child.text_len());
        end = range.end();
        child.into_node().filter(|child| passes(child))?;
        node.child_or_token_at_range(range)?.into_node()
    })
}

pub(super) fn child<T: Cast>(node: &SyntaxNode) -> Option<T> {
    passing(node, |child| T::fits(kind(child))).find_map(T::cast)
}

pub(super) fn children<T: Cast>(node: &SyntaxNode) -> Vec<T> {
    passing(node, |child| T::fits(kind(child))).filter_map(T::cast).collect()
}

pub(super) fn nth<T: Cast>(node: &SyntaxNode, index: usize) -> Option<T> {
    passing(node, |_| true).nth(index).and_then(T::cast)
}

/// The first `T` in each child of the kind `holder`.
pub(super) fn each_in<T: Cast>(node: &SyntaxNode, holder: SyntaxKind) -> Vec<T> {
    passing(node, |child| kind(child) == holder).filter_map(|holder| child(&holder)).collect()
}

/// Every `T` in the child of the kind `holder`.
pub(super) fn all_in<T: Cast>(node: &SyntaxNode, holder: SyntaxKind) -> Vec<T> {
    of_kind(node, holder).map(|holder| children(&holder)).unwrap_or_default()
}

pub(super) fn one_in<T: Cast>(node: &SyntaxNode, holder: SyntaxKind) -> Option<T> {
    child(&of_kind(node, holder)?)
}

fn of_kind(node: &SyntaxNode, wanted: SyntaxKind) -> Option<SyntaxNode> {
    passing(node, |child| kind(child) == wanted).next()
}

fn first_token(node: &GreenNodeData) -> Option<&GreenTokenData> {
    match node.children().next()? {
        NodeOrToken::Node(first) => first_token(first),
        NodeOrToken::Token(first) => Some(first),
    }
}

fn is_clause(node: &GreenNodeData, word: &str) -> bool {
    kind(node) == SyntaxKind::Clause && first_token(node).is_some_and(|first| first.text() == word)
}

fn has_clause(node: &GreenNodeData, word: &str) -> bool {
    node.children().filter_map(NodeOrToken::into_node).any(|child| is_clause(child, word))
}

pub(super) fn clause(node: &SyntaxNode, word: &str) -> Option<SyntaxNode> {
    passing(node, |child| is_clause(child, word)).next()
}

pub(super) fn has(node: &SyntaxNode, word: &str) -> bool {
    has_clause(node.green(), word)
}

/// What the clause `word` introduces.
pub(super) fn after<T: Cast>(node: &SyntaxNode, word: &str) -> Option<T> {
    child(&clause(node, word)?)
}

/// What the clause `word` at the end of the arguments introduces.
pub(super) fn after_args<T: Cast>(node: &SyntaxNode, word: &str) -> Option<T> {
    after(&passing(node, |child| kind(child) == SyntaxKind::List && has_clause(child, word)).next()?, word)
}

/// Whether the clause `word` goes on with the keyword `second`.
pub(super) fn has_pair(node: &SyntaxNode, word: &str, second: &str) -> bool {
    clause(node, word).is_some_and(|clause| tokens(&clause).any(|token| token.text() == second))
}

/// The first of the node's own keywords and signs that spells a `T`.
pub(super) fn spelt<T: Spelling>(node: &SyntaxNode) -> Option<T> {
    node.green().children().filter_map(NodeOrToken::into_token).find_map(|token| T::from_text(token.text()))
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
