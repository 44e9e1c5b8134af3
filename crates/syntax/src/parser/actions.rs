//! Actions and the blocks that hold them.

use super::brackets::Rule;
use super::cursor::Parser;
use crate::SyntaxError;
use crate::SyntaxKind::{self, *};

impl<'a> Parser<'a> {
    pub(super) fn block(&mut self) {
        self.braces(Block, Self::step);
    }

    fn step(&mut self) {
        let declaration = self.declaration().map(|(kind, _)| kind);
        if declaration == Some(Var) {
            self.item();
        } else if declaration.is_some() || self.at_track_header() && self.peek(1).0 != OpenParen {
            self.item_among_steps();
            self.node(Error, Self::item);
        } else {
            self.action();
        }
    }

    pub(super) fn action(&mut self) {
        self.nested(|p| {
            let mark = p.mark();
            p.single_action();
            if p.at > mark.at && p.else_clause(Self::action) {
                p.wrap(mark, Fallback);
            }
        });
    }

    fn else_clause(&mut self, rule: Rule<'a>) -> bool {
        let found = self.next().text == "else" && self.peek(1).0 != AssignSign;
        if found {
            self.go_on();
            self.clause("else", rule);
        }
        found
    }

    fn single_action(&mut self) {
        if self.kind() == OpenBrace {
            self.block();
        } else if let Some((kind, rule)) = self.keyword_action() {
            self.node(kind, |p| {
                p.keyword();
                rule(p);
            });
        } else {
            self.call_or_assignment();
        }
    }

    /// The action whose keyword stands here, and the rule for what follows that.
    fn keyword_action(&self) -> Option<(SyntaxKind, Rule<'a>)> {
        Some(match (self.text(), self.peek(1)) {
            (_, (AssignSign | Dot, _)) | ("spawn", (OpenParen, _)) => return None,
            ("if", _) => (If, Self::conditional),
            ("wait", (_, "until")) => (WaitUntil, Self::wait_until),
            ("repeat", _) => (Repeat, Self::block),
            ("for", _) => (For, Self::for_loop),
            ("break", _) => (Break, |_| {}),
            ("send", _) => (SendEvent, Self::send),
            ("spawn", _) => (Spawn, Self::name_and_arguments),
            ("despawn", _) => (Despawn, Self::despawn),
            ("goto", _) => (Goto, Self::path),
            ("finish", _) => (Finish, |_| {}),
            ("opportunity", _) => (Opportunity, Self::opportunity),
            ("keep", (Word, _)) => (Keep, Self::keep),
            ("meanwhile", (OpenBrace, _)) => (Meanwhile, Self::block),
            ("with", _) if !self.at_lone_call() => (With, Self::with),
            ("expect", _) if !(self.at_lone_call() && self.touches_next()) => (Expect, Self::expect),
            _ => return None,
        })
    }

    /// Whether the action here is a word, brackets and nothing more.
    fn at_lone_call(&self) -> bool {
        let closer = self.lexeme(self.at + 1).closer.filter(|_| self.peek(1).0 == OpenParen);
        closer.is_some_and(|closer| {
            matches!(self.peek(closer + 1 - self.at), (LineBreak | Semicolon | CloseBrace | End, _) | (_, "else"))
        })
    }

    pub(super) fn touches_next(&self) -> bool {
        self.next().range.end() == self.lexeme(self.at + 1).range.start()
    }

    fn call_or_assignment(&mut self) {
        if !self.at_value() || self.text() == "else" && self.peek(1).0 != AssignSign || self.at_next_declaration() {
            return self.missing_action();
        }
        let mark = self.mark();
        if self.kind() == Word && self.peek(1).0 == AssignSign {
            self.name();
        } else if self.kind() == Word && self.at_lone_call() {
            // Only values start with `not` or `true`, so here they are names like any other.
            self.name();
            self.call(mark);
        } else {
            self.target();
        }
        if self.kind() == AssignSign {
            self.bump();
            self.go_on();
            self.expr_or_spawn();
            self.wrap(mark, Assign);
        } else if !matches!(self.last_node(), Some(Call | Lua)) {
            self.idle_value(mark);
            self.wrap(mark, Error);
        }
    }

    fn conditional(&mut self) {
        self.expr();
        self.block();
        self.else_clause(|p| p.nested(Self::single_action));
    }

    fn wait_until(&mut self) {
        self.keyword();
        self.expr();
    }

    fn for_loop(&mut self) {
        self.name();
        let has_members = self.clause("in", |p| {
            let mark = p.mark();
            if p.range() {
                p.wrap(mark, Range);
            }
        });
        if !has_members {
            self.expected_with("`in`", "write `for i in 0..3 { … }` or `for x in Type { … }`");
        }
        self.clause("where", Self::expr);
        self.block();
    }

    fn send(&mut self) {
        self.name_and_arguments();
        if self.text() == "to" {
            self.node(Clause, |p| {
                p.keyword();
                if matches!(p.peek(1).0, Dot | OpenParen) || !p.eat("all") {
                    p.expr();
                }
            });
        }
    }

    fn despawn(&mut self) {
        if !self.at_item_end() && self.text() != "else" {
            self.expr();
        }
    }

    fn opportunity(&mut self) {
        if self.kind() == OpenParen {
            self.node(List, |p| p.parens("`)`", Self::path));
        } else {
            self.expected_with("`(`", "write `opportunity(Branch)`");
        }
    }

    fn keep(&mut self) {
        self.target();
        if !self.clause("=", Self::expr) {
            self.expected_with("`=`", "write `keep name = value`");
        }
    }

    fn with(&mut self) {
        self.expr_or_spawn();
        self.block();
    }

    fn expect(&mut self) {
        if self.is_name(1) {
            self.clause("no", |_| {});
        }
        self.expr();
        self.clauses(&[(&["when"], Self::expr), (&["within", "for"], Self::expr)]);
    }

    fn item_among_steps(&mut self) {
        let word = self.text();
        let help = match word {
            "let" => "write `var` for a value that these steps need, or move the formula out of the block",
            "while" => "to loop, write `repeat { … }` with a `break`; to wait, `wait until …`",
            "when" => "to test now, write `if … { … }`; to wait, `wait until …`",
            "at" => "to let time pass between steps, write `wait(…)`",
            _ => "move it out of the block",
        };
        let error = SyntaxError::new(self.next().range, format!("`{word}` cannot stand among the steps of a block"));
        self.fail(error.with_help(help));
    }
}
