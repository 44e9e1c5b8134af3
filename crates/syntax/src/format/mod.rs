//! The one layout. This file decides where lines break and how far they are indented.

mod printer;

use rowan::NodeOrToken::{Node, Token};

use crate::SyntaxKind::*;
use crate::{SyntaxError, SyntaxNode, ast, parse, with_line_feeds};
use printer::{Gap, Printer};

/// Lays out a file, or gives its syntax errors.
///
/// Every comment stays, and so do the line breaks inside an item. Braces that were on one line stay on it; any others
/// get one item a line. Only spaces, line ends, `;` and an enum's commas change.
pub fn format(source: &str) -> Result<String, Vec<SyntaxError>> {
    let source = &*with_line_feeds(source);
    let parsed = parse(source);
    if !parsed.errors().is_empty() {
        return Err(parsed.errors().to_vec());
    }
    let mut formatter = Formatter { source, printer: Printer::default() };
    formatter.sequence(&parsed.syntax(), 0);
    Ok(formatter.printer.finish())
}

/// In levels of two spaces.
#[derive(Clone, Copy)]
struct Indent {
    /// Of the line on which the item, step or argument in hand starts, and so of its `}`.
    start: usize,
    /// Of its further lines.
    continuation: usize,
    /// Of the `else` of a failed action, which is the same all along a chain.
    fallback: usize,
}

impl Indent {
    fn starting_at(start: usize) -> Self {
        Self { start, continuation: start + 1, fallback: start + 1 }
    }
}

struct Formatter<'a> {
    source: &'a str,
    printer: Printer,
}

impl Formatter<'_> {
    fn node(&mut self, node: &SyntaxNode, indent: Indent) {
        match node.kind() {
            Body | Block | EnumBody => self.sequence(node, indent.start),
            List | Paren => self.brackets(node, indent),
            // A header goes on two levels in, to stand apart from what it heads.
            Branch | Part | NamedAction | Test | Track | If | For | With => {
                self.parts(node, Indent { continuation: indent.start + 2, ..indent });
            }
            _ => self.parts(node, indent),
        }
    }

    fn parts(&mut self, node: &SyntaxNode, indent: Indent) {
        for part in node.children_with_tokens() {
            match part {
                Token(token) => self.printer.token(&token, indent.continuation),
                Node(part) => self.part(node, &part, indent),
            }
        }
    }

    fn part(&mut self, whole: &SyntaxNode, part: &SyntaxNode, indent: Indent) {
        let action = Indent { continuation: indent.start + 1, ..indent };
        match (whole.kind(), part.kind()) {
            (If | Fallback, Clause) => {
                let gap = if self.printer.is_after_lone_closer() { Gap::Joined } else { Gap::AsWritten };
                let level = if whole.kind() == If { indent.start } else { indent.fallback };
                let starts_line = self.printer.lead_up_to(part, gap, level);
                self.node(
                    part,
                    if starts_line { Indent { fallback: level, ..Indent::starting_at(level) } } else { action },
                );
            }
            (Track, _) if ast::Action::cast(part.clone()).is_some() => self.element(part, Gap::AsWritten, action),
            (Clause, _) if is_fallback_clause(whole) => self.element(part, Gap::AsWritten, action),
            _ => self.node(part, indent),
        }
    }

    /// A node that, if it starts a line, is what its own further lines are indented from.
    fn element(&mut self, node: &SyntaxNode, gap: Gap, indent: Indent) {
        let gap = if node.kind() == Block && gap == Gap::AsWritten { Gap::Joined } else { gap };
        let starts_line = self.printer.lead_up_to(node, gap, indent.continuation);
        self.node(node, if starts_line { Indent::starting_at(indent.continuation) } else { indent });
    }

    /// The file, or something in braces whose `}` belongs at `level`.
    fn sequence(&mut self, node: &SyntaxNode, level: usize) {
        let is_file = node.kind() == File;
        let is_tall = is_file || self.source[node.text_range()].contains('\n');
        let inside = Indent { continuation: level + usize::from(!is_file), ..Indent::starting_at(level) };
        let separator = if node.kind() == EnumBody { "," } else { ";" };
        let mut is_empty = true;
        for element in node.children_with_tokens() {
            match element {
                Node(item) => {
                    if !is_tall && !is_empty {
                        self.printer.separator(separator);
                    }
                    self.element(&item, if is_tall { Gap::Line } else { Gap::Joined }, inside);
                    if is_tall && node.kind() == EnumBody {
                        self.printer.separator(separator);
                    }
                    is_empty = false;
                }
                Token(token) => match token.kind() {
                    Semicolon | Comma => {}
                    OpenBrace => self.printer.write(&token, Gap::Joined, level, level),
                    CloseBrace => {
                        let gap = if is_tall && !is_empty { Gap::Line } else { Gap::Joined };
                        self.printer.write(&token, gap, level, level + 1);
                    }
                    _ => self.printer.token(&token, level),
                },
            }
        }
    }

    fn brackets(&mut self, node: &SyntaxNode, outside: Indent) {
        self.printer.lead_up_to(node, Gap::AsWritten, outside.continuation);
        let level = self.printer.level();
        let mut after_opener = node.children_with_tokens().skip(1).map(|element| element.kind());
        let opens_a_line = after_opener.find(|&kind| kind != Space).is_some_and(|kind| kind.is_trivia());
        let continuation = if opens_a_line { level + 1 } else { outside.continuation.max(level + 1) };
        let inside = Indent { continuation, ..outside };
        for element in node.children_with_tokens() {
            match element {
                Node(element) if node.kind() == List => self.element(&element, Gap::AsWritten, inside),
                Node(value) => self.node(&value, inside),
                Token(token) if token.kind() == CloseParen => {
                    self.printer.write(&token, Gap::AsWritten, level, continuation)
                }
                Token(token) => self.printer.token(&token, continuation),
            }
        }
    }
}

fn is_fallback_clause(clause: &SyntaxNode) -> bool {
    clause.parent().is_some_and(|parent| matches!(parent.kind(), If | Fallback))
}
