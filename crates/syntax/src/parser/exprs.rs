//! Expressions, by precedence climbing.

use super::cursor::{Mark, Parser};
use crate::SyntaxError;
use crate::SyntaxKind::*;
use crate::error::excerpt;

/// How tightly an operator binds, loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Loosest,
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Minus,
}

/// The words that can follow a value, and so are no name when they follow another word.
#[rustfmt::skip]
const JOINING_WORDS: [&str; 17] = [
    "and", "or", "is", "as", "in", "by", "where", "when", "while", "weight", "then", "else", "within", "for", "to", "on",
    "every",
];

impl Parser<'_> {
    pub(super) fn is_name(&self, ahead: usize) -> bool {
        matches!(self.peek(ahead), (Word, word) if !JOINING_WORDS.contains(&word))
    }

    pub(super) fn at_value(&self) -> bool {
        matches!(self.peek(0), (Word | Digits | OpenQuote | BadText | OpenParen | LuaCode, _) | (_, "-" | "!"))
    }

    pub(super) fn expr(&mut self) {
        self.binary(Binding::Loosest, false);
    }

    /// An expression that `=` may follow.
    pub(super) fn target(&mut self) {
        self.binary(Binding::Loosest, true);
    }

    pub(super) fn expr_or_spawn(&mut self) {
        if self.text() == "spawn" && self.is_name(1) {
            self.node(Spawn, |p| {
                p.keyword();
                p.name_and_arguments();
            });
        } else {
            self.expr();
        }
    }

    /// `A` or `A..B`; whether it was the latter.
    pub(super) fn range(&mut self) -> bool {
        self.expr();
        self.clause("..", Self::expr)
    }

    /// An operand, and the operators after it that bind tighter than `outer`.
    fn binary(&mut self, outer: Binding, is_target: bool) {
        let mark = self.mark();
        self.nested(|p| p.operand(outer, is_target));
        if self.at == mark.at {
            return;
        }
        let mut comparisons = 0;
        loop {
            if self.at_leading_operator() {
                self.leading_operator(self.next().range);
                self.go_on();
            }
            let sign = self.text();
            let binding = match sign {
                "or" | "||" => Binding::Or,
                "and" | "&&" => Binding::And,
                "==" | "!=" | "<" | "<=" | ">" | ">=" | "is" => Binding::Comparison,
                "=" if !is_target => Binding::Comparison,
                "+" | "-" => Binding::Sum,
                "*" | "/" | "%" => Binding::Product,
                _ => return,
            };
            if binding <= outer {
                return;
            }
            if binding == Binding::Comparison {
                comparisons += 1;
            }
            if !self.foreign_operator() && binding == Binding::Comparison && comparisons == 2 {
                let error = SyntaxError::new(self.next().range, "comparisons do not chain");
                self.report(error.with_help("join two comparisons with `and`: `a < b and b < c`"));
            }
            self.keyword();
            self.go_on();
            if sign == "is" {
                self.tested_type();
                self.wrap(mark, Is);
            } else {
                self.binary(binding, is_target);
                self.wrap(mark, Binary);
            }
        }
    }

    /// Whether the next line starts with what can only be meant to go on from this one.
    fn at_leading_operator(&self) -> bool {
        let next = self.next();
        self.kind() == LineBreak
            && match next.text {
                "and" | "or" => {
                    self.is_name(1) || self.peek(1).0 == Digits || self.peek(1).0 == OpenParen && !self.touches_next()
                }
                sign => next.kind == Operator && !matches!(sign, "-" | "!"),
            }
    }

    fn tested_type(&mut self) {
        if self.text() == "not" && self.is_name(1) {
            let error = SyntaxError::new(self.next().range, "`not` cannot follow `is`");
            self.fail(error.with_help("write `not x is Type`, or `x != none`"));
            self.node(Error, Self::bump);
        }
        self.name();
    }

    fn operand(&mut self, outer: Binding, is_target: bool) {
        let binding = match self.text() {
            "-" | "!" => Binding::Minus,
            "not" if outer <= Binding::Not => Binding::Not,
            "not" if self.is_name(1) || self.peek(1).0 == OpenParen => {
                let error = SyntaxError::new(self.next().range, "`not` needs brackets here");
                self.report(error.with_help("write `(not …)`"));
                outer
            }
            _ => return self.postfix(),
        };
        self.foreign_operator();
        self.node(Unary, |p| {
            p.keyword();
            p.go_on();
            p.binary(binding, is_target);
        });
    }

    fn postfix(&mut self) {
        let mark = self.mark();
        self.primary();
        if self.at == mark.at {
            return;
        }
        loop {
            let last = self.last_node();
            if self.kind() == OpenParen && matches!(last, Some(Name | Field)) {
                self.call(mark);
            } else if self.kind() == Dot {
                if last == Some(As) {
                    let error = SyntaxError::new(self.next().range, "`as` needs brackets before a `.`");
                    self.report(
                        error.with_help(format!("write `({}).…`", excerpt(self.source(self.range_since(mark))))),
                    );
                }
                self.clause(".", Self::name);
                self.wrap(mark, Field);
            } else if self.clause("as", Self::name) {
                self.wrap(mark, As);
            } else {
                return;
            }
        }
    }

    fn primary(&mut self) {
        match self.peek(0) {
            (Digits, _) => self.node(Number, Self::bump),
            (OpenQuote | BadText, _) => self.text_literal(),
            (OpenParen, _) => self.node(Paren, |p| p.parens("`)`", Self::expr)),
            (Word, "true" | "false") => self.node(Bool, Self::keyword),
            (Word, "lua") if matches!(self.peek(1).0, LuaCode | BadText) => self.node(Lua, |p| {
                p.keyword();
                p.bump();
            }),
            (Word, _) if !self.at_next_declaration() => self.name(),
            _ => self.expected("a value"),
        }
    }

    pub(super) fn text_literal(&mut self) {
        if self.kind() == BadText {
            return self.node(Error, Self::bump);
        }
        self.node(Text, |p| {
            p.bump();
            loop {
                match (p.kind(), p.next().closer) {
                    (Characters, _) => p.bump(),
                    (OpenHole, Some(closer)) => p.node(Hole, |p| p.hole(closer)),
                    _ => return p.bump(),
                }
            }
        });
    }

    fn hole(&mut self, closer: usize) {
        self.bump();
        if self.kind() == CloseHole {
            self.expected_with("a value", "for a plain brace, write `\\{`");
        }
        self.expr();
        match self.kind() {
            Decimals => self.bump(),
            Colon => self.expected_with("`}`", "decimals are fixed like this: `{x:.2}`"),
            _ => {}
        }
        self.close(closer, "`}`");
    }

    pub(super) fn call(&mut self, callee: Mark) {
        let mut named = false;
        let clauses = [(&["where"][..], Self::expr as fn(&mut Self)), (&["by"], Self::expr), (&["when"], Self::expr)];
        self.list(|p| p.argument(&mut named), &clauses);
        self.wrap(callee, Call);
    }

    pub(super) fn name_and_arguments(&mut self) {
        self.name();
        let mut named = false;
        self.list(|p| p.argument(&mut named), &[]);
    }

    /// `after_named` says whether the argument before went by name.
    fn argument(&mut self, after_named: &mut bool) {
        let (mark, name) = (self.mark(), self.text());
        let is_named = self.kind() == Word && matches!(self.peek(1).1, ":" | "=");
        if is_named {
            self.name();
            if self.text() == "=" {
                let error = SyntaxError::new(self.next().range, "`=` does not name an argument");
                self.report(error.with_help(format!("write `{name}: …`, or `{name} == …` to compare")));
            }
            self.bump();
            self.wrap(mark, Label);
        }
        self.expr();
        if std::mem::replace(after_named, is_named) && !is_named && matches!(self.kind(), Comma | CloseParen) {
            let error = SyntaxError::new(self.range_since(mark), "an argument without a name follows a named one");
            self.report(error.with_help("give it its name, or move it before the named ones"));
        }
        self.wrap(mark, Arg);
    }
}
