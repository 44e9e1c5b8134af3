//! What stands in quotes: text with its holes, and Lua.

use super::{Lexer, prefix_len};
use crate::SyntaxKind::*;

const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '‘', '’'];
const CURLY_MESSAGE: &str = "curly quotes do not make a text";
const HOLE_HELP: &str = "add the missing `}`, or write `\\{` for a plain brace";
const QUOTE_HELP: &str = "write straight double quotes: `\"…\"`";

fn escaped(letter: char) -> Option<char> {
    match letter {
        '"' | '\\' | '{' => Some(letter),
        'n' => Some('\n'),
        _ => None,
    }
}

/// What a `Characters` token stands for.
pub(crate) fn unescape(written: &str) -> String {
    let mut plain = String::with_capacity(written.len());
    let mut characters = written.chars();
    while let Some(next) = characters.next() {
        let letter = if next == '\\' { characters.next() } else { None };
        plain.push(letter.map_or(next, |letter| escaped(letter).unwrap_or(letter)));
    }
    plain
}

/// How much of `rest` an unclosed text was probably meant to cover. The brackets after it are left to do their work.
fn unclosed_len(rest: &str) -> usize {
    let mut open = 0_usize;
    let end = rest.char_indices().skip(1).find(|&(at, c)| match c {
        '(' | '{' => {
            open += 1;
            false
        }
        ')' | '}' if open > 0 => {
            open -= 1;
            false
        }
        ' ' => rest[at..].starts_with(" //"),
        _ => matches!(c, ')' | '}' | '\n'),
    });
    let text = rest[..end.map_or(rest.len(), |(at, _)| at)].trim_end();
    text.strip_suffix(" {").unwrap_or(text).len()
}

/// The length of an unclosed text whose closing quote seems to be on the next line.
fn two_line_len(rest: &str) -> Option<usize> {
    let mut lines = rest.split_inclusive('\n');
    let (first, (end, after)) = (lines.next()?, lines.next()?.split_once('"')?);
    let closes = after.trim_end().chars().next().is_none_or(|c| matches!(c, ')' | ',')) && !after.contains('"');
    closes.then_some(first.len() + end.len() + 1)
}

impl Lexer<'_> {
    pub(super) fn text(&mut self) {
        // Not looking again for a closing quote on a line that lacked one keeps the time linear.
        let before = (self.at, self.tokens.len(), self.errors.len(), self.spoilt_until);
        let known_unclosed = self.at < self.unclosed_until;
        let Err(in_hole) = (if known_unclosed { Err(false) } else { self.closed_text() }) else { return };
        self.unclosed_until = self.unclosed_until.max(self.at);
        (self.at, self.spoilt_until) = (before.0, before.3);
        self.tokens.truncate(before.1);
        self.errors.truncate(before.2);

        let over_two_lines = if known_unclosed { None } else { two_line_len(self.rest()) };
        let len = over_two_lines.unwrap_or_else(|| unclosed_len(self.rest()));
        let text = &self.rest()[..len];
        let (message, help) = if text.ends_with(CURLY_QUOTES) {
            (CURLY_MESSAGE, QUOTE_HELP)
        } else if in_hole {
            ("a `{` in this text is not closed", HOLE_HELP)
        } else {
            ("this text is not closed on its line", "add the closing `\"`; for a line break inside a text, write `\\n`")
        };
        self.report_once_a_line(len, message, help);
        self.push(BadText, len);
    }

    /// Reads a text and those nested in it. If the line ends first, the error says whether a hole was open.
    fn closed_text(&mut self) -> Result<(), bool> {
        // Texts and holes alternate, so an even count means that the innermost is a hole.
        let mut open = 1_usize;
        self.push(OpenQuote, 1);
        while open > 0 {
            let first = self.rest().chars().next().filter(|&c| c != '\n').ok_or(open > 1)?;
            let (kind, opens) = match (open.is_multiple_of(2), first) {
                (false, '"') => (CloseQuote, false),
                (false, '{') => (OpenHole, true),
                (true, '"') => (OpenQuote, true),
                (true, '}') => (CloseHole, false),
                (false, _) => {
                    self.characters();
                    continue;
                }
                (true, _) => {
                    self.hole_token(first);
                    continue;
                }
            };
            self.push(kind, 1);
            open = if opens { open + 1 } else { open - 1 };
        }
        Ok(())
    }

    fn characters(&mut self) {
        let start = self.at;
        loop {
            self.at += prefix_len(self.rest(), |c| !matches!(c, '"' | '{' | '\\' | '\n'));
            let Some(rest) = self.rest().strip_prefix('\\') else { break };
            let letter = rest.chars().next().filter(|&c| c != '\n');
            let len = 1 + letter.map_or(0, char::len_utf8);
            if let Some(letter) = letter.filter(|&letter| escaped(letter).is_none()) {
                let help = match letter {
                    '}' | '\'' => format!("`{letter}` needs no backslash"),
                    _ => "the escapes are `\\\"`, `\\\\`, `\\n` and `\\{`; for a backslash, write `\\\\`".to_owned(),
                };
                self.report_once_a_line(len, format!("unknown escape `\\{letter}`"), help);
            }
            self.at += len;
        }
        let len = self.at - start;
        self.at = start;
        self.push(Characters, len);
    }

    fn hole_token(&mut self, first: char) {
        let rest = self.rest();
        let digits = rest.strip_prefix(":.").map_or("", |rest| &rest[..prefix_len(rest, |c| c.is_ascii_digit())]);
        if !digits.is_empty() && rest[2 + digits.len()..].starts_with('}') {
            if digits.parse::<u8>().is_err() {
                self.report(2 + digits.len(), "these are too many decimals", "ask for 255 at most");
            }
            self.push(Decimals, 2 + digits.len());
        } else if first == '`' {
            match rest[1..].find(['`', '\n']).filter(|&end| rest[1 + end..].starts_with('`')) {
                Some(end) => self.push(LuaCode, end + 2),
                None => self.stray(first),
            }
        } else if first == '{' {
            self.report_once_a_line(1, "this `{` is inside another that is still open", HOLE_HELP);
            self.push(Unknown, 1);
        } else {
            self.plain_token(first);
        }
    }

    pub(super) fn misquoted_text(&mut self, quote: char) {
        let rest = self.rest();
        let inside = &rest[quote.len_utf8()..];
        let closes = |c| if quote == '\'' { c == quote } else { c == '"' || CURLY_QUOTES.contains(&c) };
        let searched = if self.at < self.unclosed_until { "" } else { inside };
        let end = searched.char_indices().find(|&(at, c)| {
            let is_apostrophe = || inside[at + c.len_utf8()..].starts_with(char::is_alphabetic);
            c == '\n' || closes(c) && !(c == '’' && is_apostrophe())
        });
        let len = match end {
            Some((at, close)) if close != '\n' => quote.len_utf8() + at + close.len_utf8(),
            _ => {
                self.unclosed_until = self.unclosed_until.max(self.at + prefix_len(searched, |c| c != '\n'));
                unclosed_len(rest)
            }
        };
        let message = if quote == '\'' { "single quotes do not make a text" } else { CURLY_MESSAGE };
        self.report_once_a_line(len, message, QUOTE_HELP);
        self.push(BadText, len);
    }

    pub(super) fn lua(&mut self) {
        let rest = self.rest();
        let len = match rest[1..].split_once('`') {
            // The backtick that was found opens the next piece of Lua.
            Some((code, after))
                if code.contains('\n') && code.ends_with("lua ") && after.starts_with(char::is_alphabetic) =>
            {
                unclosed_len(rest).min(code.len())
            }
            Some((code, _)) => return self.push(LuaCode, code.len() + 2),
            None => rest.len(),
        };
        self.report(1, "this Lua is not closed", "add a backtick where it ends");
        self.push(BadText, len);
    }
}
