//! A file's bytes as text and back, so that an edit leaves its encoding and its line ends as they are.

use std::ops::Range;

#[derive(Clone, Copy, Default)]
pub(super) struct Encoding {
    has_mark: bool,
    /// For UTF-16.
    unit: Option<fn(u16) -> [u8; 2]>,
}

impl Encoding {
    /// The one in which `text` is `bytes`.
    pub(super) fn of(bytes: &[u8], text: &str) -> Self {
        let units = [None, Some(u16::to_le_bytes as fn(u16) -> [u8; 2]), Some(u16::to_be_bytes)];
        let mut all = units.into_iter().flat_map(|unit| [false, true].map(|has_mark| Self { has_mark, unit }));
        all.find(|encoding| encoding.encode(text) == bytes).unwrap_or_default()
    }

    pub(super) fn encode(self, text: &str) -> Vec<u8> {
        // UTF-16 without a mark is only known by its first character.
        let needs_mark = self.has_mark || self.unit.is_some() && text.starts_with(|first: char| !first.is_ascii());
        let text = format!("{}{text}", if needs_mark { "\u{feff}" } else { "" });
        match self.unit {
            Some(unit) => text.encode_utf16().flat_map(unit).collect(),
            None => text.into_bytes(),
        }
    }
}

pub(super) fn with_lf(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The stretch of `old` outside which the two are the same, and what `new` has there.
fn difference<'a>(old: &str, new: &'a str) -> (Range<usize>, &'a str) {
    let same = |pairs: &mut dyn Iterator<Item = (char, char)>| {
        pairs.take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
    };
    let start: usize = same(&mut old.chars().zip(new.chars()));
    let rest: usize = same(&mut old[start..].chars().rev().zip(new[start..].chars().rev()));
    (start..old.len() - rest, &new[start..new.len() - rest])
}

/// `old` changed to say what `new` does, whose lines end in LF. New lines end as the first of `old` does.
pub(super) fn retyped(old: &str, new: &str) -> String {
    let (range, typed) = difference(&with_lf(old), new);
    let in_old =
        |offset: usize| old.match_indices("\r\n").fold(offset, |offset, (at, _)| offset + usize::from(at < offset));
    let line_end = match old.find(['\r', '\n']).map(|at| &old[at..]) {
        Some(rest) if rest.starts_with("\r\n") => "\r\n",
        Some(rest) => &rest[..1],
        None => "\n",
    };
    [&old[..in_old(range.start)], &typed.replace('\n', line_end), &old[in_old(range.end)..]].concat()
}

/// `base` with the changes of both `ours` and `theirs`, if those are in different lines.
pub(super) fn merged(base: &str, ours: &str, theirs: &str) -> Option<String> {
    let mut changes = [difference(base, ours), difference(base, theirs)];
    changes.sort_by_key(|(range, _)| range.start);
    let [(first, first_text), (second, second_text)] = changes;
    let between = base.get(first.end..second.start).filter(|between| between.contains(['\n', '\r']))?;
    Some([&base[..first.start], first_text, between, second_text, &base[second.end..]].concat())
}

/// The byte at an offset in UTF-16 units.
pub(super) fn byte_at(text: &str, offset: usize) -> usize {
    let mut units = 0;
    let is_reached = |c: char| {
        units += c.len_utf16();
        units > offset
    };
    text.find(is_reached).unwrap_or(text.len())
}

pub(super) fn offset_at(text: &str, byte: usize) -> usize {
    text[..byte].encode_utf16().count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typing_leaves_the_ends_of_other_lines() {
        assert_eq!(retyped("a\r\né\nc\r\nd\r", "a\né\nx\nc\nd\n"), "a\r\né\nx\r\nc\r\nd\r");
        assert_eq!(retyped("a\r\nb\r\n", "ab\n"), "ab\r\n");
        assert_eq!(retyped("a\r\n", "a\n\n"), "a\r\n\r\n");
    }

    #[test]
    fn only_changes_in_different_lines_are_merged() {
        assert_eq!(merged("a\nb\n", "A\nb\n", "a\nbé\n").as_deref(), Some("A\nbé\n"));
        assert_eq!(merged("a b\n", "A b\n", "a B\n"), None);
        assert_eq!(merged("a\nb\nc\n", "a\nB\nc\n", "A\nb\nC\n"), None);
    }

    #[test]
    fn offsets_count_utf16_units() {
        assert_eq!([0, 1, 3, 4, 9].map(|offset| byte_at("é😀a", offset)), [0, 2, 6, 7, 7]);
        assert_eq!(offset_at("é😀a", 6), 3);
    }
}
