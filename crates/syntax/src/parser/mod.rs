//! Tokens to a tree, by recursive descent.
//!
//! After a mistake the parser stays quiet until the next item that starts a line, so that one mistake is one error.

mod actions;
mod again;
mod brackets;
mod cursor;
mod exprs;
mod interner;
mod items;
mod layout;
mod mistakes;

use rowan::{GreenNode, GreenNodeData, GreenTokenData, Language, NodeOrToken, TextRange, TextSize};

use crate::{FightTree, SyntaxError, SyntaxKind, SyntaxNode, ast, lexer};
pub use again::Parses;
use cursor::Parser;

/// A file's tree and its mistakes. Cheap to clone, and free to cross threads, which its nodes are not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parse {
    green: GreenNode,
    errors: Vec<SyntaxError>,
}

impl Parse {
    /// The typed tree.
    pub fn file(&self) -> ast::File {
        ast::File::root(self.syntax())
    }

    /// The untyped tree, whose text is exactly the text that was parsed.
    pub fn syntax(&self) -> SyntaxNode {
        SyntaxNode::new_root(self.green.clone())
    }

    /// The mistakes, in the order of their places.
    pub fn errors(&self) -> &[SyntaxError] {
        &self.errors
    }

    /// Calls back with the kind and text of each token that lies within a range of the file, in order.
    pub fn visit_tokens(&self, within: TextRange, mut visit: impl FnMut(SyntaxKind, &str)) {
        let around = self.syntax().covering_element(within);
        let green = match &around {
            NodeOrToken::Node(node) => NodeOrToken::Node(node.green()),
            NodeOrToken::Token(token) => NodeOrToken::Token(token.green()),
        };
        visit_tokens(green, &mut around.text_range().start(), within, &mut visit);
    }
}

/// `at` goes from the start of `element` to its end.
fn visit_tokens(
    element: NodeOrToken<&GreenNodeData, &GreenTokenData>,
    at: &mut TextSize,
    within: TextRange,
    visit: &mut impl FnMut(SyntaxKind, &str),
) {
    match element {
        NodeOrToken::Node(node) => node.children().for_each(|child| visit_tokens(child, at, within, visit)),
        NodeOrToken::Token(token) => {
            if within.contains_range(TextRange::at(*at, token.text_len())) {
                visit(FightTree::kind_from_raw(token.kind()), token.text());
            }
            *at += token.text_len();
        }
    }
}

/// Parses one file, in time proportional to its length.
///
/// Brackets, blocks, branches and `else`s nest at most 200 deep, and no tree is more than 512 nodes tall, so a pass
/// over it may recurse. A top-level item that goes deeper is an error, and is left out of the typed tree.
pub fn parse(source: &str) -> Parse {
    if u32::try_from(source.len()).is_err() {
        let error = SyntaxError::new(TextRange::default(), "this file is over 4 GiB").with_help("split it up");
        return Parse { green: GreenNode::new(FightTree::kind_to_raw(SyntaxKind::File), []), errors: vec![error] };
    }
    let (tokens, mut errors) = lexer::lex(source);
    let mut parser = Parser::new(source, &tokens);
    parser.file();
    let (green, grammar_errors) = parser.finish();
    errors.extend(grammar_errors.into_iter().map(|error| {
        let slip = crate::decimal_comma_at(source, error.range.into());
        match slip {
            Some(slip) => error.with_help(slip).with_replacement(None),
            None => error,
        }
    }));
    errors.sort_by_key(|error| error.range.start());
    Parse { green, errors }
}
