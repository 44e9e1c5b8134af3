//! The parser's state: looking at tokens, taking them, and gathering them into nodes.

use rowan::{GreenNode, Language, TextRange};

use super::interner::{Element, Interner};
use super::layout::{Lexeme, lexemes};
use crate::SyntaxKind::{self, *};
use crate::lexer::Token;
use crate::{FightTree, SyntaxError};

/// Bounds the parser's own recursion.
const MAX_NESTING: usize = 200;
/// Bounds the recursion of passes over the tree, which a chain such as `a + b + c` deepens without any nesting.
const MAX_HEIGHT: usize = 512;

pub(super) struct Parser<'a> {
    source: &'a str,
    tokens: &'a [Token],
    lexemes: Vec<Lexeme<'a>>,
    /// The next lexeme.
    pub(super) at: usize,
    /// The tokens and nodes that have no parent yet.
    built: Vec<Built>,
    interner: Interner<'a>,
    errors: Vec<SyntaxError>,
    nesting: usize,
    /// Whether line breaks mean nothing here.
    pub(super) joining: bool,
    /// Whether a line break before the next lexeme means nothing.
    going_on: bool,
    /// Whether the item in hand has gone wrong already.
    pub(super) quiet: bool,
    /// Where the item in hand went too deep. While it is set the file seems to end, so every rule returns.
    pub(super) too_deep: Option<TextRange>,
    pub(super) open_braces: usize,
    /// The indentation of the line on which the item in hand starts.
    pub(super) item_indent: usize,
}

struct Built {
    element: Element,
    is_trivia: bool,
    height: usize,
}

/// A place where a node may turn out to start.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    built: usize,
    pub(super) at: usize,
}

impl<'a> Parser<'a> {
    pub(super) fn new(source: &'a str, tokens: &'a [Token]) -> Self {
        Self {
            source,
            tokens,
            lexemes: lexemes(source, tokens),
            at: 0,
            built: Vec::new(),
            interner: Interner::default(),
            errors: Vec::new(),
            nesting: 0,
            joining: false,
            going_on: false,
            quiet: false,
            too_deep: None,
            open_braces: 0,
            item_indent: 0,
        }
    }

    pub(super) fn finish(mut self) -> (GreenNode, Vec<SyntaxError>) {
        self.take_trivia();
        let children = self.built.into_iter().map(|built| built.element.green);
        (GreenNode::new(FightTree::kind_to_raw(File), children), self.errors)
    }

    pub(super) fn lexeme(&self, at: usize) -> Lexeme<'a> {
        let end = self.lexemes.len() - 1;
        self.lexemes[if self.too_deep.is_some() { end } else { at.min(end) }]
    }

    /// The next lexeme, on whatever line.
    pub(super) fn next(&self) -> Lexeme<'a> {
        self.lexeme(self.at)
    }

    pub(super) fn previous(&self) -> Lexeme<'a> {
        self.lexeme(self.at.saturating_sub(1))
    }

    /// The kind and text of a lexeme ahead, or a `LineBreak` if one that counts stands just before it.
    pub(super) fn peek(&self, ahead: usize) -> (SyntaxKind, &'a str) {
        let lexeme = self.lexeme(self.at + ahead);
        let joined = self.joining || ahead == 0 && self.going_on;
        if lexeme.starts_line && !joined && lexeme.kind != End { (LineBreak, "") } else { (lexeme.kind, lexeme.text) }
    }

    pub(super) fn kind(&self) -> SyntaxKind {
        self.peek(0).0
    }

    pub(super) fn text(&self) -> &'a str {
        self.peek(0).1
    }

    pub(super) fn at_item_end(&self) -> bool {
        matches!(self.kind(), LineBreak | Semicolon | CloseBrace | End)
    }

    /// The range of all that was taken since `mark`.
    pub(super) fn range_since(&self, mark: Mark) -> TextRange {
        self.lexeme(mark.at).range.cover(self.previous().range)
    }

    pub(super) fn source(&self, range: TextRange) -> &'a str {
        &self.source[range]
    }

    /// Lets the line go on past a line break here.
    pub(super) fn go_on(&mut self) {
        self.going_on = true;
    }

    pub(super) fn joined(&mut self, joining: bool, rule: impl FnOnce(&mut Self)) {
        let before = std::mem::replace(&mut self.joining, joining);
        rule(self);
        self.joining = before;
    }

    pub(super) fn bump(&mut self) {
        self.bump_as(self.next().kind);
    }

    /// Takes a word as a keyword, or a sign as itself.
    pub(super) fn keyword(&mut self) {
        let kind = self.next().kind;
        self.bump_as(if kind == Word { Keyword } else { kind });
    }

    pub(super) fn eat(&mut self, text: &str) -> bool {
        let found = self.text() == text;
        if found {
            self.keyword();
        }
        found
    }

    fn bump_as(&mut self, kind: SyntaxKind) {
        let Lexeme { kind: found, range, is_in_doubt, .. } = self.next();
        if found != End {
            self.take_trivia();
            self.push_token(kind, range);
            self.at += 1;
            self.going_on = false;
            self.quiet |= is_in_doubt;
        }
    }

    fn take_trivia(&mut self) {
        let start = self.at.checked_sub(1).map_or(0, |before| self.lexemes[before].token + 1);
        for token in &self.tokens[start..self.next().token] {
            self.push_token(token.kind, token.range);
        }
    }

    fn push_token(&mut self, kind: SyntaxKind, range: TextRange) {
        let element = self.interner.token(kind, &self.source[range]);
        self.built.push(Built { element, is_trivia: kind.is_trivia(), height: 0 });
    }

    pub(super) fn mark(&self) -> Mark {
        Mark { built: self.built.len(), at: self.at }
    }

    /// Makes a node of all that was taken since `mark`, if anything was.
    pub(super) fn wrap(&mut self, mark: Mark, kind: SyntaxKind) {
        let Some(trivia) = self.built[mark.built..].iter().position(|built| !built.is_trivia) else { return };
        let start = mark.built + trivia;
        let height = 1 + self.built[start..].iter().map(|built| built.height).max().unwrap_or(0);
        let key = Interner::key(kind, self.built[start..].iter().map(|built| &built.element));
        let element = self.interner.node(kind, key, self.built.drain(start..).map(|built| built.element));
        self.built.push(Built { element, is_trivia: false, height });
        if height >= MAX_HEIGHT {
            self.too_deep = self.too_deep.or(Some(self.previous().range));
        }
    }

    pub(super) fn node(&mut self, kind: SyntaxKind, rule: impl FnOnce(&mut Self)) {
        let mark = self.mark();
        rule(self);
        self.wrap(mark, kind);
    }

    /// The kind of the node that was made last, unless a token has been taken since.
    pub(super) fn last_node(&self) -> Option<SyntaxKind> {
        Some(FightTree::kind_from_raw(self.built.last()?.element.green.as_node()?.kind()))
    }

    /// Forgets all that was taken since `mark`.
    pub(super) fn rewind(&mut self, mark: Mark) {
        self.built.truncate(mark.built);
        self.at = mark.at;
    }

    /// Every cycle of rules passes through here.
    pub(super) fn nested(&mut self, rule: impl FnOnce(&mut Self)) {
        if self.nesting == MAX_NESTING {
            self.too_deep = self.too_deep.or(Some(self.next().range));
        } else {
            self.nesting += 1;
            rule(self);
            self.nesting -= 1;
        }
    }

    /// Reports a mistake that leaves no doubt about how to read on.
    pub(super) fn report(&mut self, error: SyntaxError) {
        if !self.quiet && self.too_deep.is_none() {
            self.errors.push(error);
        }
    }

    /// Reports a mistake after which the rest of the item cannot be trusted.
    pub(super) fn fail(&mut self, error: SyntaxError) {
        if !self.next().is_in_doubt || self.kind() == LineBreak {
            self.report(error);
        }
        self.quiet = true;
        self.going_on &= !self.at_next_declaration();
    }
}
