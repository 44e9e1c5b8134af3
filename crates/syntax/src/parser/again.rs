//! Parses an edited text by parsing only the declaration that the edit is in.

use std::collections::BTreeMap;
use std::sync::Arc;

use rowan::{TextRange, TextSize};

use super::{Parse, parse};
use crate::SyntaxKind::{Body, Branch, File, Let, Param, Part, Var};
use crate::SyntaxNode;

/// How many nodes may be above a declaration, and how many levels in it. Together they are within the parser's limits.
const SHALLOW: usize = 90;

/// The trees of some texts as they last were, by the texts' names. Cheap to clone.
#[derive(Clone, Debug, Default)]
pub struct Parses(BTreeMap<String, (Arc<str>, Parse)>);

impl Parses {
    /// Notes a text's tree.
    pub fn insert(&mut self, name: &str, text: &str, parse: Parse) {
        self.0.insert(name.into(), (text.into(), parse));
    }

    /// The same as [`parse`], and sooner if the last text of this name was much the same.
    pub fn parse(&mut self, name: &str, text: &str) -> Parse {
        let parsed = match self.0.get(name) {
            Some((old, known)) if **old == *text => return known.clone(),
            Some((old, known)) => known.edited(old, text),
            None => parse(text),
        };
        self.insert(name, text, parsed.clone());
        parsed
    }
}

impl Parse {
    /// The same as [`parse`] of `new`, given that this is the tree of `old`.
    pub fn edited(&self, old: &str, new: &str) -> Self {
        let patched = || {
            let item = self.declaration_around(old, new)?;
            let range = item.text_range();
            let text = &new[range.start().into()..new.len() - (old.len() - usize::from(range.end()))];
            let again = alone(text).filter(|again| again.kind() == item.kind())?;
            Some(Self { green: item.replace_with(again.green().to_owned()), errors: Vec::new() })
        };
        if old == new { self.clone() } else { patched().unwrap_or_else(|| parse(new)) }
    }

    /// In this tree, which is of `own`, the innermost declaration that holds all in which `other` differs, after its keyword.
    /// Such a one cannot be read as a part of its neighbours, nor they of it. There is none if the text has errors.
    pub fn declaration_around(&self, own: &str, other: &str) -> Option<SyntaxNode> {
        u32::try_from(own.len().max(other.len())).ok().filter(|_| self.errors.is_empty())?;
        let changed = difference(own, other);
        let is_it = |node: &SyntaxNode| {
            matches!(node.kind(), Branch | Part | Param | Var | Let)
                && node.parent().is_some_and(|parent| matches!(parent.kind(), File | Body))
                && node.first_token().is_some_and(|keyword| keyword.text_range().end() < changed.start())
        };
        let item = self.syntax().covering_element(changed).ancestors().find(is_it)?;
        (item.ancestors().count() <= SHALLOW).then_some(item)
    }
}

/// The bytes of `own` between what the two start with and what they end with.
fn difference(own: &str, other: &str) -> TextRange {
    let start = own.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count();
    let from_end = own.bytes().rev().zip(other.bytes().rev()).take(own.len().min(other.len()) - start);
    let end = own.len() - from_end.take_while(|(a, b)| a == b).count();
    TextRange::new(TextSize::new(start as u32), TextSize::new(end as u32))
}

/// The one item that a text is, if it is sound and there is nothing around it.
fn alone(text: &str) -> Option<SyntaxNode> {
    let file = Some(parse(text)).filter(|parsed| parsed.errors.is_empty())?.syntax();
    let item = file.first_child().filter(|item| item.text_range() == file.text_range())?;
    is_within(item.green(), SHALLOW).then_some(item)
}

fn is_within(node: &rowan::GreenNodeData, levels: usize) -> bool {
    levels > 0 && node.children().filter_map(|child| child.into_node()).all(|child| is_within(child, levels - 1))
}
