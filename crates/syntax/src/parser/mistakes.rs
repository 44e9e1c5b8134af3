//! Working out what was meant, and saying it.

use rowan::TextRange;

use super::brackets::ClauseRule;
use super::cursor::{Mark, Parser};
use super::items::TRIGGERS;
use crate::SyntaxError;
use crate::SyntaxKind::*;
use crate::ast::{Spelling, Unit};
use crate::error::excerpt;

#[rustfmt::skip]
const STARTING_WORDS: &[&str] = &[
    "var", "param", "let", "enum", "event", "input", "actor", "ai", "motion", "scenario", "bot", "bank", "node", "part",
    "use", "action", "test", "extern", "at", "every", "when", "while", "on", "exit", "if", "repeat", "for", "break",
    "send", "spawn", "despawn", "goto", "finish", "keep", "expect", "with", "meanwhile",
];

const HEADER_WORDS: &[&str] =
    &["interrupts", "reactive", "best", "random", "on", "when", "while", "weight", "then", "else"];

/// The keyword that `word` is a slip of the finger away from.
fn misspelt(word: &str, keywords: &[&'static str]) -> Option<&'static str> {
    let lower = excerpt(word).to_lowercase();
    let distance = |keyword: &&str| strsim::osa_distance(&lower, keyword);
    let nearest = keywords.iter().copied().min_by_key(distance)?;
    (nearest != word && distance(&nearest) <= usize::from(nearest.len() > 2)).then_some(nearest)
}

impl Parser<'_> {
    pub(super) fn expected(&mut self, wanted: &str) {
        let help = self.likely_fix(wanted);
        let keyword = (wanted == "`{`" && self.kind() == Word).then(|| misspelt(self.text(), HEADER_WORDS)).flatten();
        let error = self.unexpected(wanted);
        let is_at_word = error.range == self.next().range;
        self.fail(SyntaxError { help, ..error }.with_replacement(keyword.filter(|_| is_at_word)));
    }

    pub(super) fn expected_with(&mut self, wanted: &str, help: &str) {
        self.fail(self.unexpected(wanted).with_help(help));
    }

    /// What is missing at the end of a line is reported there, not on the line that follows.
    fn unexpected(&self, wanted: &str) -> SyntaxError {
        let (next, after_previous) = (self.next(), TextRange::empty(self.previous().range.end()));
        let line_ended =
            self.kind() == LineBreak || self.at_next_declaration() || next.starts_line && next.kind == CloseBrace;
        let (range, found) = match next.kind {
            End => (after_previous, "the end of the file".to_owned()),
            _ if line_ended => (after_previous, "the end of the line".to_owned()),
            OpenQuote | BadText => (next.range, "a text".to_owned()),
            LuaCode => (next.range, "a backtick".to_owned()),
            _ => (next.range, format!("`{}`", excerpt(self.source(next.range)))),
        };
        SyntaxError::new(range, format!("expected {wanted}, found {found}"))
    }

    fn likely_fix(&self, wanted: &str) -> Option<String> {
        let (before, after) = (self.previous(), self.peek(1));
        Some(match self.peek(0) {
            (Word, unit) if before.kind == Digits && Unit::from_text(unit).is_some() => {
                format!("a unit touches its number: `{}{unit}`", excerpt(before.text))
            }
            (Dot, _) if after.0 == Digits => format!("a number starts with a digit: `0.{}`", excerpt(after.1)),
            (LuaCode, _) => "Lua starts with the word `lua`, and a text stands in double quotes".to_owned(),
            (Operator, "+") if before.text == "+" => "to count up, write `x += 1`".to_owned(),
            (Operator, ">" | "<") if before.text == "=" => "the comparisons are `>=` and `<=`".to_owned(),
            (AssignSign, "=") if matches!(before.text, "==" | "!=") => format!("write `{}` alone", before.text),
            (Comma, _) if wanted == "`)`" => "a vector is written `vec(x, y, z)`".to_owned(),
            _ if before.text == "spawn" => "`spawn` stands by itself or after `=`: `var x = spawn Type()`".to_owned(),
            (Word, word) if wanted == "`{`" => match (word, misspelt(word, HEADER_WORDS)) {
                (_, Some(keyword)) => format!("did you mean `{keyword}`?"),
                ("if", _) => "a branch's condition starts with `when`".to_owned(),
                _ => return None,
            },
            _ if wanted == "`{`" && self.at_item_end() => "add the `{` at the end of this line".to_owned(),
            _ if wanted == "`,` or `)`" && self.at_value() => "put a comma between two arguments".to_owned(),
            _ => return None,
        })
    }

    pub(super) fn unended_item(&mut self) {
        let wanted = "the end of the line";
        let help = self.likely_fix(wanted).unwrap_or_else(|| match self.peek(0) {
            (CloseParen, _) => "this `)` closes nothing: delete it".to_owned(),
            (OpenParen, _) => "delete the brackets".to_owned(),
            (_, "when" | "if" | "while") => "a condition comes first: `when C: action`, or `if C { steps }`".to_owned(),
            _ => "put a line break or `;` between two items".to_owned(),
        });
        self.expected_with(wanted, &help);
    }

    pub(super) fn missing_action(&mut self) {
        match self.peek(0) {
            (_, "else") => {
                let error = SyntaxError::new(self.next().range, "this `else` follows no action");
                self.fail(
                    error.with_help("put it straight after an `if` block or an action that may fail, with no `;`"),
                );
            }
            (Operator | Dot, _) if self.next().starts_line => self.leading_operator(self.next().range),
            _ => self.expected("an action"),
        }
    }

    pub(super) fn leading_operator(&mut self, range: TextRange) {
        let error = SyntaxError::new(range, format!("a line cannot start with `{}`", self.source(range)));
        self.fail(error.with_help("move it to the end of the line before, or put brackets around the whole value"));
    }

    /// Reports the value since `mark`, which stands where an action should.
    pub(super) fn idle_value(&mut self, mark: Mark) {
        let (first, range) = (self.lexeme(mark.at), self.range_since(mark));
        if first.starts_line && matches!(first.text, "and" | "or" | "-") {
            return self.leading_operator(first.range);
        }
        let written = excerpt(self.source(range));
        let is_word = first.kind == Word && self.at == mark.at + 1;
        let mut meant = None;
        let help = match (first.text, misspelt(first.text, STARTING_WORDS)) {
            _ if self.lexeme(mark.at + 1).text == "==" => "to set a variable, write `=`".to_owned(),
            _ if !is_word => "use the value in an action, or delete it".to_owned(),
            ("elif" | "elseif", _) => "write `else if`".to_owned(),
            ("fn" | "func" | "function" | "def", _) => {
                "declare steps with `action`, and a formula with `let`".to_owned()
            }
            ("const", _) => "declare a fixed value with `let` or `param`".to_owned(),
            ("lua", _) => "put the Lua in backticks".to_owned(),
            ("wait", _) => "write `wait(1s)` or `wait until …`".to_owned(),
            ("var", _) => "put it in a block: `{ var … }`".to_owned(),
            (word, _) if STARTING_WORDS.contains(&word) => "start a line of its own with it".to_owned(),
            (_, Some(keyword)) => format!("did you mean `{}`?", meant.insert(keyword)),
            _ => format!("to call it, write `{written}(…)`; to set it, `{written} = …`"),
        };
        let error = SyntaxError::new(range, format!("`{written}` is not an action or a declaration"));
        self.fail(error.with_help(help).with_replacement(meant));
    }

    /// Reports a track header that does not end in `:`, and says whether its action can still be read.
    pub(super) fn missing_colon(&mut self) -> bool {
        let help = match self.text() {
            "at" => "`at` comes first: `at 1s..2s every 0.1s: action`".to_owned(),
            "(" => "an event's fields need no list: read them as `event.name`".to_owned(),
            word if TRIGGERS.contains(&word) => {
                "a track has one trigger; test the rest in its action, with `if`".to_owned()
            }
            _ => self
                .likely_fix("`:`")
                .unwrap_or_else(|| "a `:` stands between a track's timing and its action".to_owned()),
        };
        self.expected_with("`:`", &help);
        self.kind() == OpenBrace
    }

    /// Reports an operator from another language if one is next, and says whether it was.
    pub(super) fn foreign_operator(&mut self) -> bool {
        let sign = self.text();
        let (message, fix) = match sign {
            "&&" => ("is not an operator", "and"),
            "||" => ("is not an operator", "or"),
            "!" => ("is not an operator", "not"),
            "=" => ("sets a variable, and cannot compare", "=="),
            _ => return false,
        };
        let mut error =
            SyntaxError::new(self.next().range, format!("`{sign}` {message}")).with_help(format!("write `{fix}`"));
        if let ("=", (_, order @ ("<" | ">"))) = (sign, self.peek(1)) {
            error.message = format!("`={order}` is not an operator");
            self.fail(error.with_help(format!("write `{order}=`")));
        } else {
            // A sign may touch its neighbours, and a word may not.
            let space = |is_needed: bool| if is_needed { " " } else { "" };
            let before = space(self.previous().range.end() == error.range.start() && self.previous().kind != OpenParen);
            let after = space(self.lexeme(self.at + 1).range.start() == error.range.end());
            self.report(error.with_replacement(Some(&format!("{before}{fix}{after}"))));
        }
        true
    }

    /// Reports the clause that starts here, which repeats the earlier one `other` or should have come before it.
    pub(super) fn misplaced_clause(&mut self, other: &str, repeats: bool, rules: &[ClauseRule]) {
        let word = self.text();
        let (message, help) = if !repeats {
            let order: Vec<_> = rules.iter().map(|(words, _)| format!("`{}`", words.join("` or `"))).collect();
            // Only an actor has a base and only a bot a type, so they would be noise in a branch's order.
            let first = rules.iter().position(|(words, _)| !matches!(words, [":" | "for"]) || words.contains(&word));
            let order = order[first.unwrap_or(0)..].join(", ");
            (format!("`{word}` must come before `{other}`"), format!("the order is {order}"))
        } else if word != other {
            (format!("`{word}` cannot go with `{other}`"), "keep one of them".to_owned())
        } else if matches!(word, "when" | "while" | "where") {
            (format!("`{word}` is given twice"), "join the conditions with `and`".to_owned())
        } else if word == ":" {
            return self.expected("`{`");
        } else {
            (format!("`{word}` is given twice"), "keep one of them".to_owned())
        };
        self.report(SyntaxError::new(self.next().range, message).with_help(help));
    }
}
