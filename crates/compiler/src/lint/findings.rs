//! Which findings become warnings.
//!
//! One piece of text has many copies in a game: one for each derived type, and for each use of a part. It is warned of
//! once, and only if no copy of it is sound.

use std::collections::HashSet;

use fighttree_program::Origin;

use crate::diagnostic::{Complaint, Diagnostics, Severity};
use crate::source::{Sources, Span};

#[derive(Default)]
pub(super) struct Findings {
    found: Vec<(Span, &'static str, Complaint)>,
    suspect: HashSet<Span>,
    sound: HashSet<Span>,
}

impl Findings {
    /// One copy of this text is at fault. Games name a `code` to silence it, so none may ever change.
    pub(super) fn warn(&mut self, span: Span, code: &'static str, complaint: impl FnOnce() -> Complaint) {
        if self.suspect.insert(span) {
            self.found.push((span, code, complaint()));
        }
    }

    /// One copy of this text is as it should be.
    pub(super) fn clear(&mut self, span: Span) {
        self.sound.insert(span);
    }

    pub(super) fn report(self, sources: &Sources, diagnostics: &mut Diagnostics) {
        for (span, code, complaint) in self.found {
            if sources.origin(span.file) == Origin::Game && !self.sound.contains(&span) && !allows(sources, span, code)
            {
                diagnostics.add(Severity::Warning, span, complaint.code(code));
            }
        }
    }
}

/// Whether `// allow: CODE` is among the comment lines just above a place.
fn allows(sources: &Sources, span: Span, code: &str) -> bool {
    let source = &sources.all[span.file];
    let before = &source.text[..source.lines.line_start(span.range.start())];
    let above = before.rsplit('\n').skip(1).map(|line| line.trim_start_matches('\u{feff}').trim_start());
    let lists = above.map_while(|line| line.strip_prefix("//")).filter_map(|line| line.trim().strip_prefix("allow:"));
    lists.flat_map(|list| list.split(|each: char| !each.is_alphanumeric() && each != '-')).any(|word| word == code)
}
