//! Text to tokens. Every byte lands in exactly one token.

mod text;

use rowan::{TextRange, TextSize};
use unicode_ident::{is_xid_continue, is_xid_start};

use crate::SyntaxError;
use crate::SyntaxKind::{self, *};
use crate::ast::{Spelling, Unit};
use crate::error::excerpt;
use crate::line_index::with_line_feeds;

pub(crate) use text::unescape;

pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';

/// Longer signs come before their prefixes. `&&`, `||` and `!` are here so that the parser can offer the right word.
#[rustfmt::skip]
const SIGNS: &[(&str, SyntaxKind)] = &[
    ("(", OpenParen), (")", CloseParen), ("{", OpenBrace), ("}", CloseBrace),
    (",", Comma), (";", Semicolon), (":", Colon), ("..", DotDot), (".", Dot), ("->", Arrow),
    ("==", Operator), ("!=", Operator), ("<=", Operator), (">=", Operator), ("&&", Operator), ("||", Operator),
    ("=", AssignSign), ("+=", AssignSign), ("-=", AssignSign), ("*=", AssignSign), ("/=", AssignSign),
    ("+", Operator), ("-", Operator), ("*", Operator), ("/", Operator), ("%", Operator),
    ("<", Operator), (">", Operator), ("!", Operator),
];

#[derive(Clone, Copy)]
pub(crate) struct Token {
    pub(crate) kind: SyntaxKind,
    pub(crate) range: TextRange,
}

/// `source` must be shorter than 4 GiB.
pub(crate) fn lex(source: &str) -> (Vec<Token>, Vec<SyntaxError>) {
    let source = &*with_line_feeds(source);
    let mut lexer = Lexer { source, at: 0, tokens: Vec::new(), errors: Vec::new(), spoilt_until: 0, unclosed_until: 0 };
    if source.starts_with(BYTE_ORDER_MARK) {
        lexer.push(Space, BYTE_ORDER_MARK.len_utf8());
    }
    while let Some(first) = lexer.rest().chars().next() {
        match first {
            '"' => lexer.text(),
            '`' => lexer.lua(),
            '/' if lexer.rest().starts_with("//") => lexer.comment(),
            '/' if lexer.rest().starts_with("/*") => lexer.block_comment(),
            '#' => lexer.hash_comment(),
            '\n' => lexer.push(LineBreak, 1),
            '“' | '”' | '„' | '‘' | '’' | '\'' => lexer.misquoted_text(first),
            _ => lexer.plain_token(first),
        }
    }
    (lexer.tokens, lexer.errors)
}

/// A number token's digits and its unit.
pub(crate) fn split_number(text: &str) -> (&str, &str) {
    let digits = |text: &str| prefix_len(text, |c| c.is_ascii_digit() || c == '_');
    let mut len = digits(text);
    if let Some(fraction) = text[len..].strip_prefix('.').filter(|rest| starts_with_digit(rest)) {
        len += 1 + digits(fraction);
    }
    text.split_at(len)
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

fn prefix_len(text: &str, mut belongs: impl FnMut(char) -> bool) -> usize {
    text.find(|c| !belongs(c)).unwrap_or(text.len())
}

struct Lexer<'a> {
    source: &'a str,
    at: usize,
    tokens: Vec<Token>,
    errors: Vec<SyntaxError>,
    /// The end of the last line that had a stray character or quote. More of them there are the same mistake.
    spoilt_until: usize,
    /// The end of the last line on which a text was left open.
    unclosed_until: usize,
}

impl<'a> Lexer<'a> {
    fn rest(&self) -> &'a str {
        &self.source[self.at..]
    }

    fn rest_of_line(&self) -> &'a str {
        let rest = self.rest();
        rest[..prefix_len(rest, |c| c != '\n')].trim_end_matches('\r')
    }

    fn next_range(&self, len: usize) -> TextRange {
        TextRange::at(TextSize::new(self.at as u32), TextSize::new(len as u32))
    }

    fn push(&mut self, kind: SyntaxKind, len: usize) {
        self.tokens.push(Token { kind, range: self.next_range(len) });
        self.at += len;
    }

    fn report(&mut self, len: usize, message: impl Into<String>, help: impl Into<String>) {
        self.errors.push(SyntaxError::new(self.next_range(len), message).with_help(help));
    }

    fn report_once_a_line(&mut self, len: usize, message: impl Into<String>, help: impl Into<String>) {
        if self.at >= self.spoilt_until {
            self.report(len, message, help);
            self.spoilt_until = self.at + self.rest_of_line().len();
        }
    }

    /// A token that reads the same inside a text's hole as outside.
    fn plain_token(&mut self, first: char) {
        let rest = self.rest();
        let is_space = |c| matches!(c, ' ' | '\t' | '\r');
        if is_space(first) {
            self.push(Space, prefix_len(rest, is_space));
        } else if first.is_ascii_digit() {
            self.number();
        } else if first == '_' || is_xid_start(first) {
            self.push(Word, prefix_len(rest, is_xid_continue));
        } else if let Some(&(sign, kind)) = SIGNS.iter().find(|(sign, _)| rest.starts_with(sign)) {
            self.push(kind, sign.len());
        } else {
            self.stray(first);
        }
    }

    fn number(&mut self) {
        let (digits, rest) = split_number(self.rest());
        let unit = &rest[..prefix_len(rest, is_xid_continue)];
        let len = digits.len() + unit.len();
        if !unit.is_empty() && Unit::from_text(unit).is_none() {
            let number = excerpt(digits);
            let meant = match unit {
                "sec" | "secs" | "second" | "seconds" | "S" => Some("s"),
                "tick" | "ticks" | "frame" | "frames" | "T" => Some("t"),
                "d" | "degs" | "degree" | "degrees" => Some("deg"),
                "m" => Some(""),
                _ => None,
            };
            let help = match meant {
                Some("") => format!("lengths are in metres and take no unit: write `{number}`"),
                Some(meant) => format!("write `{number}{meant}`"),
                None => "the units are `s`, `ms`, `t` (ticks) and `deg`; other numbers take none".to_owned(),
            };
            let error = SyntaxError::new(self.next_range(len), format!("unknown unit `{}`", excerpt(unit)));
            let replacement = meant.map(|meant| [digits, meant].concat());
            self.errors.push(error.with_help(help).with_replacement(replacement.as_deref()));
        }
        self.push(Digits, len);
    }

    fn stray(&mut self, stray: char) {
        let len = stray.len_utf8();
        let code = u32::from(stray);
        if stray.is_whitespace() || stray.is_control() || matches!(stray, '\u{200b}'..='\u{200f}' | BYTE_ORDER_MARK) {
            let message = format!("there is an invisible character here (U+{code:04X})");
            self.report_once_a_line(len, message, "delete it, or put a plain space in its place");
            return self.push(Space, len);
        }
        let help = match stray {
            '&' => "write `and`",
            '|' => "write `or`",
            '^' => "for a power, write `pow(a, b)`",
            '?' => "to choose between two values, write `choose(condition, a, b)`",
            '[' | ']' => "values are grouped with `( )`, and steps with `{ }`",
            '°' => "degrees are written `90deg`",
            '−' | '–' | '—' => "write a plain minus sign, `-`",
            '#' => "a comment starts with `//`",
            _ => "delete it, or put it in a text or a comment",
        };
        self.report_once_a_line(len, format!("`{stray}` has no meaning here"), help);
        self.push(Unknown, len);
    }

    fn comment(&mut self) {
        let line = self.rest_of_line();
        let documents = line.starts_with("///") && !line.starts_with("////");
        self.push(if documents { DocComment } else { Comment }, line.len());
    }

    fn hash_comment(&mut self) {
        let mut before = self.tokens.iter().rev().map(|token| token.kind).skip_while(|&kind| kind == Space);
        let starts_line = before.next().is_none_or(|kind| kind == LineBreak);
        if !starts_line && !self.rest().starts_with("# ") {
            return self.stray('#');
        }
        self.report(1, "`#` does not start a comment", "write `//`");
        self.push(Comment, self.rest_of_line().len());
    }

    fn block_comment(&mut self) {
        let rest = self.rest();
        let len = rest[2..].find("*/").map_or(rest.len(), |end| end + 4);
        self.report(2, "`/* */` does not make a comment", "start each line of the comment with `//`");
        self.push(Comment, len);
    }
}
