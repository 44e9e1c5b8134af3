//! A decimal comma that happens to give a word one more of the arguments that it takes.

use fighttree_program::Origin;
use fighttree_syntax::{SyntaxKind, TextRange, TextSize, decimal_comma_in_list};

use super::findings::Findings;
use crate::diagnostic::complain;
use crate::source::{Sources, Span};

pub(super) fn check(sources: &Sources, findings: &mut Findings) {
    // Few files have one, and the text is far quicker to search than the tree.
    let may_have_one =
        |text: &str| text.as_bytes().windows(3).any(|near| matches!(near, [b'0'..=b'9', b',', b'0'..=b'9']));
    let files = sources.all.iter_enumerated();
    for (file, source) in files.filter(|(_, source)| source.origin == Origin::Game && may_have_one(&source.text)) {
        for list in source.parse.syntax().descendants().filter(|node| node.kind() == SyntaxKind::List) {
            // Only the list's own commas count, and not those of the texts and calls in it.
            let mut plain = String::new();
            for part in list.children_with_tokens() {
                let written = &source.text[part.text_range()];
                match written.contains(',') && written != "," {
                    true => plain.extend(written.bytes().map(|_| '#')),
                    false => plain += written,
                }
            }
            if let Some((bytes, fix)) = decimal_comma_in_list(&plain) {
                let [start, end] = [bytes.start, bytes.end].map(|at| TextSize::new(at as u32));
                let span = Span { file, range: TextRange::new(start, end) + list.text_range().start() };
                findings.warn(span, "decimal-comma", || complain!("`{}` is two arguments", &plain[bytes]).help(fix));
            }
        }
    }
}
