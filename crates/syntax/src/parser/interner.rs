//! Makes one allocation of the tokens and small nodes that are alike, as most of a file's are.

use rowan::{GreenNode, GreenToken, Language, NodeOrToken};
use rustc_hash::FxHashMap;

use crate::{FightTree, SyntaxKind};

/// The most children that a shared node has. A larger one is seldom written twice.
const FEW: usize = 4;

/// A node's kind and its children's numbers, followed by zeros.
type Key = (SyntaxKind, [u32; FEW]);

/// A token or a node.
#[derive(Clone)]
pub(super) struct Element {
    pub(super) green: NodeOrToken<GreenNode, GreenToken>,
    /// From 1, if it is shared.
    number: Option<u32>,
}

#[derive(Default)]
pub(super) struct Interner<'a> {
    tokens: FxHashMap<(SyntaxKind, &'a str), Element>,
    nodes: FxHashMap<Key, Element>,
}

impl<'a> Interner<'a> {
    fn next_number(&self) -> Option<u32> {
        u32::try_from(1 + self.tokens.len() + self.nodes.len()).ok()
    }

    pub(super) fn token(&mut self, kind: SyntaxKind, text: &'a str) -> Element {
        let number = self.next_number();
        let make = || Element { green: GreenToken::new(FightTree::kind_to_raw(kind), text).into(), number };
        self.tokens.entry((kind, text)).or_insert_with(make).clone()
    }

    /// What a node of these children is shared by, if it is.
    pub(super) fn key<'e>(kind: SyntaxKind, children: impl Iterator<Item = &'e Element>) -> Option<Key> {
        let mut numbers = [0; FEW];
        for (place, child) in children.enumerate() {
            *numbers.get_mut(place)? = child.number?;
        }
        Some((kind, numbers))
    }

    pub(super) fn node(
        &mut self,
        kind: SyntaxKind,
        key: Option<Key>,
        children: impl ExactSizeIterator<Item = Element>,
    ) -> Element {
        let make = |number| {
            let node = GreenNode::new(FightTree::kind_to_raw(kind), children.map(|child| child.green));
            Element { green: node.into(), number }
        };
        let (Some(key), number) = (key, self.next_number()) else { return make(None) };
        self.nodes.entry(key).or_insert_with(|| make(number)).clone()
    }
}
