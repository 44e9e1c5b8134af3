//! What items, actions and expressions share: sequences, lists and clauses, and finding the way again in each.

use super::cursor::Parser;
use crate::SyntaxError;
use crate::SyntaxKind::{self, *};

pub(super) type Rule<'a> = fn(&mut Parser<'a>);

/// One of a row of optional clauses: the words that may start it, and what follows them.
pub(super) type ClauseRule<'a> = (&'static [&'static str], Rule<'a>);

impl<'a> Parser<'a> {
    pub(super) fn file(&mut self) {
        while self.next().kind != End {
            let start = self.mark();
            if self.next().kind == CloseBrace {
                self.quiet &= !self.next().starts_line;
                let error = SyntaxError::new(self.next().range, "this `}` closes nothing");
                self.fail(error.with_help("delete it, or add the `{` that it belongs to"));
                self.node(Error, Self::bump);
            } else {
                self.entry(Self::item);
            }
            if let Some(range) = self.too_deep.take() {
                self.quiet = false;
                let error = SyntaxError::new(range, "this is nested too deeply, or chained too long");
                self.report(error.with_help("move some of it into a `let`, an `action` or a `part`"));
                let reached = self.at;
                self.rewind(start);
                self.node(Error, |p| p.skip_item(reached));
            }
        }
    }

    /// One item or step with its end, or a lone `;`.
    fn entry(&mut self, rule: Rule<'a>) {
        self.go_on();
        if self.eat(";") {
            return;
        }
        let (start, first) = (self.at, self.next());
        // An `else` is stranded by a mistake in the action before it.
        self.quiet &= !first.starts_line || first.text == "else";
        let outer_indent = std::mem::replace(&mut self.item_indent, first.indent);
        rule(self);
        self.item_indent = outer_indent;
        if self.at == start || !self.at_item_end() && self.previous().kind != CloseBrace {
            self.unended_item();
            self.node(Error, |p| p.skip_item(start + 1));
        }
    }

    /// Skips at least up to the lexeme `past`, and then to the end of an item.
    fn skip_item(&mut self, past: usize) {
        let mut depth = 0_usize;
        while self.next().kind != End && (self.at < past || depth > 0 || !self.at_item_end()) {
            match self.next().kind {
                OpenBrace => depth += 1,
                CloseBrace => depth = depth.saturating_sub(1),
                _ => {}
            }
            self.skip_group();
        }
    }

    /// Skips a lexeme, and all up to its closer if it has one.
    pub(super) fn skip_group(&mut self) {
        self.skip_to(self.next().closer.unwrap_or(self.at) + 1);
    }

    pub(super) fn skip_to(&mut self, end: usize) {
        while self.at < end && self.next().kind != End {
            self.bump();
        }
    }

    /// `{ … }`, holding what `rule` reads.
    pub(super) fn braces(&mut self, kind: SyntaxKind, rule: Rule<'a>) {
        self.braced(kind, |p| p.entry(rule));
    }

    /// `{ … }`. Each call of `rule` must take something.
    pub(super) fn braced(&mut self, kind: SyntaxKind, rule: impl Fn(&mut Self)) {
        if !self.find_open_brace() {
            return;
        }
        let (mark, opener) = (self.mark(), self.next().range);
        let is_written = self.eat("{");
        self.open_braces += 1;
        self.joined(false, |p| {
            while !p.is_past_open_brace() && p.next().kind != CloseBrace {
                rule(p);
            }
        });
        if !self.is_past_open_brace() {
            self.bump();
        } else if is_written {
            self.fail(SyntaxError::new(opener, "this `{` is never closed").with_help("add a `}` where it should end"));
        }
        self.open_braces -= 1;
        self.wrap(mark, kind);
    }

    /// Whether something in braces follows, even if its `{` is late or was forgotten.
    fn find_open_brace(&mut self) -> bool {
        if self.kind() == LineBreak && self.next().kind == OpenBrace {
            let error = SyntaxError::new(self.next().range, "this `{` is on a line of its own");
            self.report(error.with_help("move it to the end of the line before"));
            self.go_on();
        }
        if self.kind() == OpenBrace {
            return true;
        }
        self.joined(false, |p| p.expected("`{`"));
        let lacks_open_brace = self.next().braces_to_close > self.open_braces;
        if !lacks_open_brace || self.next().starts_line {
            self.node(Error, Self::skip_header);
        }
        self.kind() == OpenBrace || lacks_open_brace
    }

    /// Skips to a `{` on this line or on the further indented lines that go on from it; failing that, skips nothing.
    fn skip_header(&mut self) {
        const LONGEST_HEADER: usize = 200;
        let goes_on = |at: &usize| {
            let lexeme = self.lexeme(*at);
            let is_clause = matches!(lexeme.text, "on" | "when" | "while" | "weight" | "then" | "else" | "and" | "or");
            !matches!(lexeme.kind, CloseBrace | Semicolon | End)
                && (!lexeme.starts_line || is_clause && self.joining || lexeme.kind == OpenBrace)
        };
        let mut header = (self.at..self.at + LONGEST_HEADER).take_while(goes_on);
        if let Some(brace) = header.find(|&at| self.lexeme(at).kind == OpenBrace) {
            self.skip_to(brace);
            self.go_on();
        }
    }

    /// Whether the innermost `{` should have been closed by now. Indentation has a say only if a `}` is surely missing.
    fn is_past_open_brace(&self) -> bool {
        let next = self.next();
        let is_outdented = next.indent < self.item_indent || next.indent == self.item_indent && next.kind != CloseBrace;
        next.kind == End || next.braces_to_close < self.open_braces && next.starts_line && is_outdented
    }

    /// `( … )`. `wanted` says what could have stood where `rule` stopped short.
    pub(super) fn parens(&mut self, wanted: &str, rule: impl FnOnce(&mut Self)) {
        let opener = self.next();
        self.bump();
        self.go_on();
        self.joined(opener.closer.is_some(), |p| {
            rule(p);
            if let Some(closer) = opener.closer {
                p.close(closer, wanted);
            } else if p.at_item_end() || matches!(p.kind(), OpenBrace | Colon | CloseHole) {
                p.fail(SyntaxError::new(opener.range, "this `(` is never closed").with_help("add the `)`"));
            } else {
                p.expected(wanted);
            }
        });
    }

    /// Takes the lexeme `closer`, and refuses whatever is left before it.
    pub(super) fn close(&mut self, closer: usize, wanted: &str) {
        if self.at < closer {
            self.expected(wanted);
            self.node(Error, |p| p.skip_to(closer));
        }
        if self.at == closer {
            self.bump();
        }
    }

    /// `(a, b)` if it is there, with any of `clauses` before the `)`.
    pub(super) fn list(&mut self, mut element: impl FnMut(&mut Self), clauses: &[ClauseRule<'a>]) {
        if self.kind() != OpenParen {
            return;
        }
        self.node(List, |p| {
            p.parens("`,` or `)`", |p| {
                while p.kind() != CloseParen && !p.at_item_end() && !p.at_next_declaration() {
                    element(p);
                    if !p.eat(",") {
                        return p.clauses(clauses);
                    }
                    p.go_on();
                }
            });
        });
    }

    /// `word`, if it is there, and then what `rule` reads, which may be on the next line.
    pub(super) fn clause(&mut self, word: &str, rule: impl FnOnce(&mut Self)) -> bool {
        let mark = self.mark();
        let found = self.eat(word);
        if found {
            self.go_on();
            rule(self);
            self.wrap(mark, Clause);
        }
        found
    }

    /// Any of `rules`, each at most once and in that order.
    pub(super) fn clauses(&mut self, rules: &[ClauseRule<'a>]) {
        let mut seen: Vec<(usize, &str)> = Vec::new();
        let mut in_order = true;
        while let Some(rank) = rules.iter().position(|(words, _)| words.contains(&self.text())) {
            let word = self.text();
            if in_order {
                let clash = seen.iter().find(|seen| seen.0 == rank).or_else(|| seen.iter().find(|seen| seen.0 > rank));
                if let Some(&(other_rank, other)) = clash {
                    self.misplaced_clause(other, other_rank == rank, rules);
                    in_order = false;
                }
                seen.push((rank, word));
            }
            self.clause(word, rules[rank].1);
        }
    }

    pub(super) fn name(&mut self) {
        if self.kind() == Word && !self.at_next_declaration() {
            self.node(Name, Self::bump);
        } else {
            self.expected("a name");
        }
    }

    pub(super) fn path(&mut self) {
        self.node(Path, |p| {
            p.name();
            while p.eat(".") {
                p.name();
            }
        });
    }
}
