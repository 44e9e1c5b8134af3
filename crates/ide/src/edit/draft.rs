//! Changes to a game's texts, gathered and then made at once.

use std::ops::Range;

use fighttree_syntax::{Parse, SyntaxKind, SyntaxNode, TextRange, TextSize, format};

use super::{Outcome, refuse};
use crate::Workspace;
use crate::text::{indent_of, reindent, with_lf};

pub(super) struct Draft<'a> {
    workspace: &'a Workspace,
    /// A file, the bytes of it to replace, and their replacement, whose lines end in LF.
    changes: Vec<(usize, Range<usize>, String)>,
    /// The file that changes are made in.
    pub(super) file: usize,
    /// The indentation of the item in hand, which any further lines of a replacement get.
    indent: String,
}

impl Workspace {
    pub(super) fn draft(&self, file: usize) -> Draft<'_> {
        Draft { workspace: self, changes: Vec::new(), file, indent: String::new() }
    }

    /// For changes inside one item.
    pub(super) fn draft_in(&self, item: usize) -> Draft<'_> {
        Draft { indent: indent_of(&self.syntax(item)), ..self.draft(self.items[item].at.file) }
    }
}

impl<'a> Draft<'a> {
    pub(super) fn text(&self) -> &'a str {
        &self.workspace.files()[self.file].text
    }

    pub(super) fn splice(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.changes.push((self.file, range, text.into()));
    }

    pub(super) fn replace(&mut self, range: TextRange, code: &str) {
        let code = reindent(code, "", &self.indent);
        if with_lf(&self.text()[range]) != code {
            self.splice(range.into(), code);
        }
    }

    pub(super) fn insert(&mut self, at: TextSize, code: &str) {
        self.replace(TextRange::empty(at), code);
    }

    /// Removes a stretch inside an item, but for the comments in it.
    pub(super) fn remove(&mut self, within: &SyntaxNode, range: TextRange) {
        let is_comment = |kind| matches!(kind, SyntaxKind::Comment | SyntaxKind::DocComment);
        let comments = crate::text::tokens(within)
            .filter(|token| is_comment(token.kind()) && range.contains_range(token.text_range()));
        let kept: String = comments.map(|comment| format!(" {}\n{}    ", comment.text(), self.indent)).collect();
        self.splice(range.into(), kept);
    }

    /// Removes a node and the space before it.
    pub(super) fn remove_after_space(&mut self, node: &SyntaxNode) {
        let before = std::iter::successors(node.first_token().and_then(|it| it.prev_token()), |it| it.prev_token());
        let start = before.take_while(|token| token.kind().is_trivia()).last();
        let range = start.map_or(node.text_range(), |start| start.text_range().cover(node.text_range()));
        self.remove(&node.parent().unwrap_or_else(|| node.clone()), range);
    }

    /// Where a byte of a file will be. Text that is put just there comes after it.
    pub(super) fn shifted(&self, file: usize, offset: usize) -> usize {
        let before =
            self.changes.iter().filter(|(own, range, _)| *own == file && range.end <= offset && range.start < offset);
        let ends = line_end(&self.workspace.files()[file].text);
        before.fold(offset, |offset, (_, range, text)| offset + text.replace('\n', ends).len() - range.len())
    }

    /// The game with the changes made, unless they would leave a syntax error.
    pub(super) fn finish(mut self) -> Outcome<Workspace> {
        let mut files = self.workspace.files().to_vec();
        self.changes.sort_by_key(|(file, range, _)| (*file, range.start, range.end));
        self.changes.dedup();
        for changes in self.changes.chunk_by(|a, b| a.0 == b.0) {
            let (old, mut new, mut done) = (&self.workspace.files()[changes[0].0].text, String::new(), 0);
            for (_, range, text) in changes {
                new.extend([&old[done..range.start.max(done)], &text.replace('\n', line_end(old))]);
                done = done.max(range.end);
            }
            files[changes[0].0].text = new + &old[done..];
        }
        let after = self.workspace.with_files(files);
        for (file, ..) in &self.changes {
            self.workspace.require_sound(*file)?;
            if let Some(error) = after.parses[*file].errors().first() {
                return refuse(format!("that cannot be written there: {error}"));
            }
        }
        Ok(after)
    }
}

/// How a file's first line ends.
fn line_end(text: &str) -> &'static str {
    match text.find(['\r', '\n']).map(|at| &text[at..]) {
        Some(rest) if rest.starts_with("\r\n") => "\r\n",
        Some(rest) if rest.starts_with('\r') => "\r",
        _ => "\n",
    }
}

/// Whether a change lies in one declaration that starts a line and is formatted, so that the rest need not be looked at.
fn is_tidy_change(parse: &Parse, old: &str, new: &str) -> bool {
    parse.declaration_around(new, old).is_some_and(|item| {
        let (range, indent) = (item.text_range(), indent_of(&item));
        let starts_line =
            new[..range.start().into()].strip_suffix(&indent).is_some_and(|before| before.ends_with('\n'));
        let text = with_lf(&new[range]);
        starts_line && format(&text).is_ok_and(|tidy| reindent(tidy.trim_end(), "", &indent) == text)
    })
}

/// The new text of a file, formatted if the old was. `parse` is of the new.
pub(super) fn as_tidy(old: &str, new: &str, parse: &Parse) -> String {
    if is_tidy_change(parse, old, new) {
        return new.into();
    }
    let ends = line_end(old);
    let tidy = |text: &str| format(text).ok().map(|tidy| tidy.replace('\n', ends));
    tidy(new).filter(|tidy_new| tidy_new == new || tidy(old).as_deref() == Some(old)).unwrap_or_else(|| new.into())
}
