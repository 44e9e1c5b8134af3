use std::borrow::Cow;

use rowan::TextSize;

use crate::lexer::BYTE_ORDER_MARK;

/// The text with LF for each CR that ends a line by itself, so that every line ends in LF. No offset changes.
pub fn with_line_feeds(text: &str) -> Cow<'_, str> {
    if text.match_indices('\r').all(|(at, _)| text[at..].starts_with("\r\n")) {
        return text.into();
    }
    text.split("\r\n").map(|stretch| stretch.replace('\r', "\n")).collect::<Vec<_>>().join("\r\n").into()
}

/// A place in a file as a person counts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LineColumn {
    /// From 1.
    pub line: u32,
    /// In characters, from 1.
    pub column: u32,
}

/// Turns byte offsets into lines and columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineIndex {
    line_starts: Vec<usize>,
    /// The offsets of the bytes that start no column: a character's later bytes, and a byte order mark.
    widthless: Vec<usize>,
    len: usize,
}

impl LineIndex {
    /// Indexes `text`.
    pub fn new(text: &str) -> Self {
        let text = with_line_feeds(text);
        let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        let mark = text.starts_with(BYTE_ORDER_MARK).then_some(0);
        let widthless = mark.into_iter().chain((0..text.len()).filter(|&at| !text.is_char_boundary(at))).collect();
        Self { line_starts, widthless, len: text.len() }
    }

    /// The offset at which the line of `offset` starts.
    pub fn line_start(&self, offset: TextSize) -> usize {
        self.line_starts[self.line_column(offset).line as usize - 1]
    }

    /// Where `offset` lies. One past the end counts as the end.
    pub fn line_column(&self, offset: TextSize) -> LineColumn {
        let offset = usize::from(offset).min(self.len);
        let line = self.line_starts.partition_point(|&start| start <= offset);
        let characters_before = |end: usize| end - self.widthless.partition_point(|&at| at < end);
        let column = characters_before(offset) - characters_before(self.line_starts[line - 1]) + 1;
        LineColumn { line: line as u32, column: column as u32 }
    }
}
