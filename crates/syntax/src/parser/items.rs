//! Declarations, branches and tracks.

use super::brackets::Rule;
use super::cursor::Parser;
use crate::SyntaxError;
use crate::SyntaxKind::{self, *};
use crate::ast::{BranchKind, ExternKind, Spelling};

pub(super) const TRIGGERS: [&str; 4] = ["every", "when", "while", "on"];

impl<'a> Parser<'a> {
    pub(super) fn item(&mut self) {
        match self.declaration() {
            Some((kind, rule)) => self.node(kind, |p| {
                p.keyword();
                p.nested(rule);
            }),
            None => self.node(Track, Self::track),
        }
    }

    /// The declaration that starts here, and the rule for what follows its keyword.
    pub(super) fn declaration(&self) -> Option<(SyntaxKind, Rule<'a>)> {
        if matches!(self.peek(1).0, AssignSign | Dot | OpenParen) {
            return None;
        }
        Some(match self.text() {
            "var" => (Var, Self::variable),
            "param" => (Param, Self::param),
            "let" => (Let, Self::formula),
            "enum" => (Enum, Self::enumeration),
            "event" => (Event, Self::signature),
            "input" => (Input, Self::typed_name),
            "part" => (Part, Self::part),
            "use" => (Use, Self::name_and_arguments),
            "action" => (NamedAction, Self::named_action),
            "test" => (Test, Self::test),
            "extern" => (Extern, Self::external),
            word if BranchKind::from_text(word).is_some() => (Branch, Self::branch),
            _ => return None,
        })
    }

    /// Whether a line that was left hanging is followed by a declaration, whose keyword must not be taken for a name.
    pub(super) fn at_next_declaration(&self) -> bool {
        self.next().starts_line && self.declaration().is_some() && self.is_name(1) && !self.joining
    }

    pub(super) fn at_track_header(&self) -> bool {
        match (self.text(), self.peek(1).0) {
            (_, AssignSign | Dot) | ("on" | "exit", OpenParen) => false,
            (word, _) => word == "at" || word == "exit" || TRIGGERS.contains(&word),
        }
    }

    fn typed_name(&mut self) {
        self.name();
        self.clause(":", Self::name);
    }

    fn variable(&mut self) {
        self.typed_name();
        self.clause("=", Self::expr_or_spawn);
    }

    fn param(&mut self) {
        self.typed_name();
        self.clause("=", Self::expr);
        self.clause("in", |p| {
            p.node(Range, |p| {
                if !p.range() {
                    p.expected_with("`..`", "a range is written `in 1..10`");
                }
            });
        });
    }

    fn signature(&mut self) {
        self.name();
        self.list(|p| p.node(Parameter, Self::parameter), &[]);
    }

    fn parameter(&mut self) {
        if self.peek(1).0 == Word {
            self.clause("live", |_| {});
        }
        self.typed_name();
        self.clause("=", Self::expr);
    }

    fn formula(&mut self) {
        self.signature();
        self.clause(":", Self::name);
        if !self.clause("=", Self::expr) {
            self.expected_with("`=`", "a formula is written `let name = value` or `let name(a: num) = value`");
        }
    }

    fn enumeration(&mut self) {
        self.name();
        let (brace, after) = (self.next(), self.lexeme(self.at + 1));
        if brace.kind == OpenBrace && after.kind == CloseBrace {
            let error = SyntaxError::new(brace.range.cover(after.range), "an enum needs at least one value");
            self.report(error.with_help("list them in the braces: `{ Cannon, Missile }`"));
        }
        self.braced(EnumBody, |p| {
            p.go_on();
            if p.kind() == Word {
                p.quiet &= !p.next().starts_line;
                p.node(EnumValue, |p| p.node(Name, Self::bump));
                if p.next().kind == Comma {
                    p.bump();
                }
            } else {
                p.expected_with("a name", "an enum's values are plain names, with commas or line breaks between them");
                p.node(Error, Self::skip_group);
            }
        });
    }

    fn part(&mut self) {
        self.signature();
        self.braces(Body, Self::item);
    }

    fn named_action(&mut self) {
        if self.kind() == Word && self.peek(1).0 == OpenBrace {
            let error = SyntaxError::new(self.next().range, "an action needs brackets after its name");
            self.report(error.with_help(format!("write `{}()`", self.text())));
        }
        self.signature();
        self.block();
    }

    fn test(&mut self) {
        if matches!(self.kind(), OpenQuote | BadText) {
            self.text_literal();
        } else {
            self.expected_with("the test's name in quotes", "write `test \"what it shows\" { … }`");
        }
        self.list(|p| p.node(TestOption, Self::test_option), &[]);
        self.block();
    }

    fn test_option(&mut self) {
        self.path();
        if !self.clause(":", Self::expr) {
            self.expected_with("`:`", "a test's options are written `seed: 1`");
        }
    }

    fn external(&mut self) {
        // Any word can be a trait or the name, so the kind is known only as the last word but one.
        while self.kind() == Word && self.peek(1).0 == Word && self.peek(2).0 == Word {
            self.node(Trait, |p| p.node(Name, Self::bump));
        }
        if ExternKind::from_text(self.text()).is_none() {
            return self.expected_with("`query`, `action`, `track` or `field`", "it stands just before the name");
        }
        self.keyword();
        self.signature();
        self.clause("->", |p| {
            if p.peek(1).0 == Word {
                p.eat("set");
            }
            p.name();
        });
    }

    fn branch(&mut self) {
        self.joined(true, |p| {
            p.name();
            p.clauses(&[
                (&[":"], Self::name),
                (&["for"], Self::name),
                (&["interrupts"], |_| {}),
                (&["reactive"], |_| {}),
                (&["best", "random"], |_| {}),
                (&["on"], Self::name),
                (&["when"], Self::expr),
                (&["while"], Self::expr),
                (&["weight"], Self::expr),
                (&["then"], Self::path),
                (&["else"], Self::path),
            ]);
            p.braces(Body, Self::item);
        });
    }

    fn track(&mut self) {
        if self.at_track_header() {
            let has_window = self.clause("at", |p| p.node(Range, |p| _ = p.range()));
            if !has_window || TRIGGERS.contains(&self.text()) {
                self.node(Trigger, Self::trigger);
            }
            if !self.eat(":") && !self.missing_colon() {
                return;
            }
            self.go_on();
        }
        self.action();
    }

    fn trigger(&mut self) {
        match self.text() {
            "exit" => self.keyword(),
            "every" if self.peek(1).1 == "tick" && matches!(self.peek(2).0, Colon | OpenBrace) => {
                self.keyword();
                self.keyword();
            }
            "on" => {
                self.clause("on", Self::name);
                self.clause("when", Self::expr);
            }
            word => _ = self.clause(word, Self::expr),
        }
    }
}
