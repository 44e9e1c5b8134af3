//! Writes tokens, with the spaces, comments and blank lines between them.

use std::mem::take;

use crate::SyntaxKind::{self, *};
use crate::{SyntaxNode, SyntaxToken};

/// Whether a token starts a line. After a comment it always does.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gap {
    AsWritten,
    Joined,
    Line,
}

#[derive(Default)]
pub(super) struct Printer {
    out: String,
    /// The comments since the last token, each with the number of line breaks before it.
    comments: Vec<(usize, SyntaxToken)>,
    /// The line breaks since the last token or comment.
    breaks: usize,
    previous: Option<SyntaxToken>,
    /// The indentation of the line being written, and where its text starts.
    level: usize,
    line_start: usize,
    /// Whether all that goes before the next token has been written.
    is_led_up: bool,
}

impl Printer {
    pub(super) fn finish(mut self) -> String {
        self.write_comments(0);
        if !self.out.is_empty() {
            self.out.push('\n');
        }
        self.out
    }

    pub(super) fn level(&self) -> usize {
        self.level
    }

    pub(super) fn is_after_lone_closer(&self) -> bool {
        &self.out[self.line_start..] == "}"
    }

    /// Takes any token, trivia too. If it starts a line, that is indented to `level`.
    pub(super) fn token(&mut self, token: &SyntaxToken, level: usize) {
        match token.kind() {
            Space => {}
            LineBreak => self.breaks += 1,
            Comment | DocComment => self.comments.push((take(&mut self.breaks), token.clone())),
            _ => self.write(token, Gap::AsWritten, level, level),
        }
    }

    pub(super) fn write(&mut self, token: &SyntaxToken, gap: Gap, level: usize, comment_level: usize) {
        self.write_gap(token, gap, level, comment_level);
        // Only Lua spans lines, and it reads CRLF as LF.
        for line in token.text().split_inclusive('\n') {
            match line.strip_suffix('\n') {
                Some(line) => self.out.extend([line.trim_end_matches('\r'), "\n"]),
                None => self.out.push_str(line),
            }
        }
        self.previous = Some(token.clone());
        self.is_led_up = false;
    }

    pub(super) fn separator(&mut self, separator: &str) {
        self.out.push_str(separator);
    }

    /// Writes what goes before `node`, and says whether that began a line.
    pub(super) fn lead_up_to(&mut self, node: &SyntaxNode, gap: Gap, level: usize) -> bool {
        node.first_token().is_some_and(|first| self.write_gap(&first, gap, level, level))
    }

    fn write_gap(&mut self, next: &SyntaxToken, gap: Gap, level: usize, comment_level: usize) -> bool {
        if std::mem::replace(&mut self.is_led_up, true) {
            return false;
        }
        let after_comment = self.write_comments(comment_level);
        let breaks = take(&mut self.breaks);
        let starts_line = after_comment || gap == Gap::Line || gap == Gap::AsWritten && breaks > 0;
        if starts_line {
            self.new_line(level, breaks > 1 && !matches!(next.kind(), CloseBrace | CloseParen));
        } else if self.previous.as_ref().is_some_and(|previous| is_spaced(previous, next)) {
            self.out.push(' ');
        }
        starts_line
    }

    /// Says whether there were any.
    fn write_comments(&mut self, level: usize) -> bool {
        let any = !self.comments.is_empty();
        for (breaks, comment) in take(&mut self.comments) {
            if breaks > 0 || self.out.is_empty() {
                self.new_line(level, breaks > 1);
            } else {
                self.out.push(' ');
            }
            self.out.push_str(comment.text().trim_end());
            self.previous = Some(comment);
        }
        any
    }

    fn new_line(&mut self, level: usize, blank_before: bool) {
        if let Some(previous) = &self.previous {
            let after_opener = matches!(previous.kind(), OpenBrace | OpenParen);
            self.out.push_str(if blank_before && !after_opener { "\n\n" } else { "\n" });
        }
        self.out.extend(std::iter::repeat_n("  ", level));
        (self.level, self.line_start) = (level, self.out.len());
    }
}

fn is_spaced(left: &SyntaxToken, right: &SyntaxToken) -> bool {
    let ancestor = |token: &SyntaxToken, up| -> Option<SyntaxKind> { Some(token.parent_ancestors().nth(up)?.kind()) };
    match (left.kind(), right.kind()) {
        (OpenParen | Dot | DotDot | OpenQuote | OpenHole, _)
        | (_, CloseParen | Comma | Colon | Dot | DotDot | Characters | CloseQuote | OpenHole | CloseHole | Decimals)
        | (OpenBrace, CloseBrace) => false,
        (Operator, _) => ancestor(left, 0) != Some(Unary),
        (_, OpenParen) => ancestor(right, 0) != Some(List) || ancestor(right, 1) == Some(Test),
        _ => true,
    }
}
