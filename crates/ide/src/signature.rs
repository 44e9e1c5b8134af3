//! What the call around the cursor takes.
//!
//! It goes by tokens, since the tree of a half-typed call ends before the cursor.

use std::ops::Range;

use fighttree_syntax::{SyntaxKind, SyntaxNode, SyntaxToken};

use crate::hover::callee;
use crate::words::{Shape, Word};
use crate::workspace::Workspace;

/// One way to call a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    /// Its declaration, on one line.
    pub label: String,
    /// Its `///` comment, or nothing.
    pub doc: String,
    /// The bytes of each parameter in the label.
    pub parameters: Vec<Range<usize>>,
    /// The one that the cursor's argument is for.
    pub active: Option<usize>,
}

impl Workspace {
    /// The ways to call the word whose brackets a byte of a file is in. Those that have room for its argument are first.
    pub fn signatures(&self, file: &str, offset: usize) -> Vec<Signature> {
        self.ways_to_call(file, offset).unwrap_or_default()
    }

    fn ways_to_call(&self, file: &str, offset: usize) -> Option<Vec<Signature>> {
        let (file, mut tokens) = self.tokens_at(file, offset)?;
        let (list, labels) = open_list(tokens.next()?)?;
        let (name, words) = (callee(&list)?, self.words(self.item_at(file, list.text_range().start())));
        let named = words.iter().filter(|word| word.name == name && !(word.shape == Shape::Language && word.acts()));
        let mut signatures: Vec<_> = named.map(|word| signature(word, &labels)).collect();
        signatures.sort_by_key(|signature| signature.active.is_none());
        Some(signatures)
    }
}

/// The list that is still open after a token, and the label of each of its arguments so far.
fn open_list(last: SyntaxToken) -> Option<(SyntaxNode, Vec<Option<String>>)> {
    let (mut depth, mut labels) = (0, vec![None]);
    for token in std::iter::successors(Some(last), SyntaxToken::prev_token) {
        let parent = token.parent()?;
        match token.kind() {
            SyntaxKind::OpenBrace | SyntaxKind::CloseBrace => return None,
            SyntaxKind::CloseParen => depth += 1,
            SyntaxKind::OpenParen if depth > 0 => depth -= 1,
            SyntaxKind::OpenParen if parent.kind() == SyntaxKind::List => {
                labels.reverse();
                return Some((parent, labels));
            }
            SyntaxKind::Comma if depth == 0 => labels.push(None),
            SyntaxKind::Word if depth == 0 && parent.parent().is_some_and(|it| it.kind() == SyntaxKind::Label) => {
                *labels.last_mut()? = Some(token.text().to_owned());
            }
            _ => {}
        }
    }
    None
}

fn signature(word: &Word, labels: &[Option<String>]) -> Signature {
    // A receiver comes after the brackets.
    let parameters = word.parameters.iter().filter(|parameter| parameter.ty != "receiver").cloned().collect();
    let word = Word { parameters, ..word.clone() };
    let (label, parameters) = word.signature_in_parts();
    let names = || word.parameters.iter().map(|parameter| &parameter.name).enumerate();
    let by_position = labels.iter().rev().skip(1).filter(|label| label.is_none()).count();
    let active = match labels.last() {
        Some(Some(own)) => names().find(|(_, name)| *name == own),
        _ => names().skip(by_position).find(|(_, name)| !labels.iter().flatten().any(|given| given == *name)),
    };
    Signature { label, parameters, active: active.map(|(position, _)| position), doc: word.doc.clone() }
}
