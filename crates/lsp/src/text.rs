//! Between bytes and the protocol's positions, which count lines and UTF-16 units from 0.

use std::ops::Range;

use lsp_types::{Position, TextEdit};

/// A text whose lines end in LF.
pub(crate) struct Lines<'a> {
    text: &'a str,
    starts: Vec<usize>,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { text, starts: [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect() }
    }

    /// A position past the end of its line is at that end, and one inside a character is at its start.
    pub(crate) fn offset(&self, position: Position) -> usize {
        let Some(&start) = self.starts.get(position.line as usize) else { return self.text.len() };
        let mut units = 0;
        let is_reached = |c: char| {
            units += c.len_utf16();
            c == '\n' || units > position.character as usize
        };
        self.text[start..].find(is_reached).map_or(self.text.len(), |within| start + within)
    }

    pub(crate) fn position(&self, offset: usize) -> Position {
        let line = self.starts.partition_point(|&start| start <= offset) - 1;
        Position::new(line as u32, units(&self.text[self.starts[line]..offset]))
    }

    pub(crate) fn range(&self, bytes: Range<usize>) -> lsp_types::Range {
        lsp_types::Range::new(self.position(bytes.start), self.position(bytes.end))
    }

    /// The edits that make this text into `new`. They are small, so that an editor keeps its cursor and its marks.
    pub(crate) fn edits(&self, new: &str) -> Vec<TextEdit> {
        let pairs: Vec<_> = match new.split('\n').count() == self.starts.len() {
            true => self.text.split('\n').zip(new.split('\n')).collect(),
            false => vec![(self.text, new)],
        };
        let changed = pairs.into_iter().zip(&self.starts).filter(|((old, new), _)| old != new);
        let edit = |((old, new), start): ((&str, &str), &usize)| {
            let before = shared(old.chars(), new.chars());
            let after = shared(old[before..].chars().rev(), new[before..].chars().rev());
            TextEdit::new(self.range(start + before..start + old.len() - after), new[before..new.len() - after].into())
        };
        changed.map(edit).collect()
    }
}

pub(crate) fn units(text: &str) -> u32 {
    text.encode_utf16().count() as u32
}

/// How many bytes two texts start with alike.
fn shared(a: impl Iterator<Item = char>, b: impl Iterator<Item = char>) -> usize {
    a.zip(b).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
}

/// The same positions, in a text that has LF for every line end and a space for a byte order mark.
pub(crate) fn plain(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    text.strip_prefix('\u{feff}').map(|rest| format!(" {rest}")).unwrap_or(text)
}
