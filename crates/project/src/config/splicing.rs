//! Changes to TOML as replacements of its bytes. Printing the document again would not keep its line ends.

use std::ops::Range;

use toml_edit::{Array, Document, Item, Key, Value};

/// Bytes to replace and their replacements, whose lines end in LF.
pub(super) type Changes = Vec<(Range<usize>, String)>;

pub(super) struct Toml<'a> {
    text: &'a str,
    document: Document<&'a str>,
}

impl<'a> Toml<'a> {
    pub(super) fn parse(text: &'a str) -> Result<Self, String> {
        Ok(Self { text, document: Document::parse(text).map_err(|error| error.message().to_owned())? })
    }

    pub(super) fn get(&self, keys: &[impl AsRef<str>]) -> Option<&Item> {
        keys.iter().try_fold(self.document.as_item(), |item, key| item.get(key.as_ref()))
    }

    fn key(&self, keys: &[impl AsRef<str>]) -> Option<&Key> {
        let (last, table) = keys.split_last()?;
        self.get(table)?.as_table_like()?.key(last.as_ref())
    }

    pub(super) fn with(&self, mut changes: Changes) -> String {
        let line_end = if self.text.contains("\r\n") { "\r\n" } else { "\n" };
        let mut text = self.text.to_owned();
        changes.sort_by_key(|(range, _)| std::cmp::Reverse((range.start, range.end)));
        for (range, new) in changes {
            text.replace_range(range, &new.replace('\n', line_end));
        }
        text
    }

    fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind('\n').map_or(0, |end| end + 1)
    }

    /// Before its CRLF or LF.
    fn line_end(&self, at: usize) -> usize {
        self.text[at..].find(['\r', '\n']).map_or(self.text.len(), |end| at + end)
    }

    fn lines(&self, range: Range<usize>) -> Range<usize> {
        self.line_start(range.start)
            ..self.text[range.end..].find('\n').map_or(self.text.len(), |end| range.end + end + 1)
    }

    /// Adds `key = value` to a table at the top level, in whichever way that is written.
    pub(super) fn add_entry(&self, table: &str, key: &str, value: &str) -> Changes {
        let entry = format!("{} = {value}", Key::new(key));
        let (at, text) = match self.get(&[table]) {
            Some(Item::Value(Value::InlineTable(inline))) => {
                match inline.get_values().iter().filter_map(|(_, it)| it.span()).map(|it| it.end).max() {
                    Some(end) => (end, format!(", {entry}")),
                    None => (inline.span().map_or(0, |span| span.start + 1), format!(" {entry} ")),
                }
            }
            Some(Item::Table(own)) if own.is_dotted() || !own.is_implicit() => {
                let ends = own.get_values().into_iter().filter_map(|(_, value)| value.span()).map(|span| span.end);
                let end = ends.max().or(own.span().map(|header| header.start)).unwrap_or_default();
                (self.line_end(end), if own.is_dotted() { format!("\n{table}.{entry}") } else { format!("\n{entry}") })
            }
            _ => {
                let gap = ["", "\n", "\n\n"]
                    [usize::from(!self.text.is_empty()) * (2 - usize::from(self.text.ends_with('\n')))];
                (self.text.len(), format!("{gap}[{table}]\n{entry}\n"))
            }
        };
        vec![(at..at, text)]
    }

    pub(super) fn rename_entry(&self, keys: &[impl AsRef<str>], name: &str) -> Changes {
        self.key(keys).and_then(Key::span).map(|span| (span, Key::new(name).to_string())).into_iter().collect()
    }

    /// Removes an entry with its lines, or from an inline table with its comma.
    pub(super) fn remove_entry(&self, keys: &[impl AsRef<str>]) -> Changes {
        let Some((key, item)) = self.key(keys).and_then(Key::span).zip(self.get(keys)) else { return Vec::new() };
        let spans = match item {
            Item::Table(table) => {
                let header = table.span().filter(|_| !table.is_dotted() && !table.is_implicit());
                let mut changes: Changes =
                    header.map(|it| (self.lines(it.start..it.start), String::new())).into_iter().collect();
                for (inner, _) in table {
                    changes
                        .extend(self.remove_entry(&keys.iter().map(AsRef::as_ref).chain([inner]).collect::<Vec<_>>()));
                }
                return changes;
            }
            item => item.span().map(|value| key.start..value.end),
        };
        let is_inline = self.get(&keys[..keys.len() - 1]).is_some_and(Item::is_inline_table);
        let range = spans.map(|span| if is_inline { self.with_comma(span) } else { self.lines(span) });
        range.map(|range| (range, String::new())).into_iter().collect()
    }

    /// An element and the comma after it, or failing that the one before it.
    fn with_comma(&self, element: Range<usize>) -> Range<usize> {
        let (before, after) = (&self.text[..element.start], &self.text[element.end..]);
        match (after.trim_start().strip_prefix(','), before.trim_end_matches([' ', '\t']).strip_suffix(',')) {
            (Some(rest), Some(before)) if rest.trim_start_matches([' ', '\t']).starts_with(['\r', '\n']) => {
                before.len()..element.end
            }
            (Some(rest), _) => element.start..self.text.len() - rest.trim_start_matches([' ', '\t']).len(),
            (None, Some(before)) => before.len()..element.end,
            (None, None) => element,
        }
    }

    /// Whether nothing but its comma and a comment shares an element's line.
    fn has_own_line(&self, element: &Range<usize>) -> bool {
        let rest = self.text[element.end..self.line_end(element.end)].trim_start().trim_start_matches(',').trim_start();
        self.text[self.line_start(element.start)..element.start].trim().is_empty()
            && (rest.is_empty() || rest.starts_with('#'))
    }

    /// Adds an element after that at `index`, laid out as that one is.
    pub(super) fn add_element(&self, list: &Array, index: usize, value: &str) -> Changes {
        let Some(previous) = list.get(index).and_then(Value::span) else {
            return list.span().map(|span| (span.start + 1..span.start + 1, value.into())).into_iter().collect();
        };
        if !self.has_own_line(&previous) {
            return vec![(previous.end..previous.end, format!(", {value}"))];
        }
        let (indent, end) = (&self.text[self.line_start(previous.start)..previous.start], self.line_end(previous.end));
        match self.text[previous.end..end].trim_start().starts_with(',') {
            true => vec![(end..end, format!("\n{indent}{value},"))],
            false => vec![(previous.end..end, format!(",{}\n{indent}{value}", &self.text[previous.end..end]))],
        }
    }

    pub(super) fn remove_element(&self, list: &Array, index: usize) -> Changes {
        let range = |span| if self.has_own_line(&span) { self.lines(span) } else { self.with_comma(span) };
        list.get(index).and_then(Value::span).map(|span| (range(span), String::new())).into_iter().collect()
    }
}
