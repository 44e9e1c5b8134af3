//! Who sends and who hears each event.

use std::collections::BTreeMap;

use fighttree_syntax::ast::{self, Item};
use fighttree_syntax::{SyntaxKind, SyntaxNode};
use serde::Serialize;
use ts_rs::TS;

use crate::words::Word;
use crate::workspace::{Kind, Place, Workspace, docs_of};

/// One event, and the places that have to do with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct EventUses {
    /// Its name.
    pub name: String,
    /// Its `///` comment.
    pub doc: String,
    /// Its id. One that the language or the world sends has none.
    pub id: Option<String>,
    /// Each `send`, and each call of a word that brings it about.
    pub senders: Vec<EventUse>,
    /// Each `on`.
    pub hearers: Vec<EventUse>,
}

/// One place where an event is sent or heard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct EventUse {
    /// Of the branch, part, named action or test that it is written in.
    pub id: String,
    /// That one's name, after those of all around it: `Giant.Moves.Jab`.
    pub label: String,
    /// The word, if it is no `send`.
    pub through: Option<String>,
    /// Where it is written.
    pub place: Place,
}

impl Workspace {
    /// The game's events, and then the others.
    pub fn events(&self) -> Vec<EventUses> {
        let uses = |(name, event): (String, Item)| EventUses {
            doc: docs_of(&event).unwrap_or_default(),
            id: self.top(Kind::Event, &name).map(|item| self.items[item].id.clone()),
            name,
            senders: Vec::new(),
            hearers: Vec::new(),
        };
        let mut events: Vec<_> = self.globals(Kind::Event).into_iter().map(uses).collect();
        let causes = self.causes(&events);
        let positions: BTreeMap<_, _> = events.iter().map(|event| event.name.clone()).zip(0..).collect();
        for (file, parse) in self.parses.iter().enumerate() {
            for node in parse.syntax().descendants() {
                let position = |name: Option<ast::Name>| positions.get(name?.text()).copied();
                let found = |through| self.event_use(file, &node, through);
                let (sent, heard): (Option<usize>, Option<usize>) = match node.kind() {
                    SyntaxKind::SendEvent => {
                        (ast::SendEvent::cast(node.clone()).and_then(|it| position(it.event())), None)
                    }
                    SyntaxKind::Branch => (None, ast::Branch::cast(node.clone()).and_then(|it| position(it.on()))),
                    SyntaxKind::Trigger => (None, ast::Trigger::cast(node.clone()).and_then(|it| position(it.event()))),
                    SyntaxKind::Call => {
                        let word = crate::workspace::name_of(&node);
                        for (word, event) in
                            word.iter().flat_map(|word| causes.iter().filter(|(w, _)| w == word.text()))
                        {
                            events[*event].senders.extend(found(Some(word.clone())));
                        }
                        continue;
                    }
                    _ => continue,
                };
                if let Some(event) = sent {
                    events[event].senders.extend(found(None));
                }
                if let Some(event) = heard {
                    events[event].hearers.extend(found(None));
                }
            }
        }
        events
    }

    /// Each action of a library with an event of the world that it brings about. The doc of one names the other.
    fn causes(&self, events: &[EventUses]) -> Vec<(String, usize)> {
        let actions = self.library_items().filter(|item| matches!(item, Item::Extern(_)));
        let actions = actions.filter_map(|item| Word::declared(&item, "")).filter(Word::acts);
        let mut causes = Vec::new();
        for word in actions.filter(|word| self.top(Kind::Action, &word.name).is_none()) {
            for (position, event) in events.iter().enumerate().filter(|(_, event)| event.id.is_none()) {
                let names = |doc: &str, name: &str| doc.contains(&format!("`{name}`"));
                if names(&word.doc, &event.name) || names(&event.doc, &word.name) {
                    causes.push((word.name.clone(), position));
                }
            }
        }
        causes.sort();
        causes.dedup();
        causes
    }

    fn event_use(&self, file: usize, node: &SyntaxNode, through: Option<String>) -> Option<EventUse> {
        let start = node.text_range().start();
        let mut around: Vec<_> = self.outwards(self.item_at(file, start)?).map(|item| &self.items[item]).collect();
        around.retain(|item| item.kind != Kind::Track);
        let label = around.iter().rev().map(|item| item.name.as_str()).collect::<Vec<_>>().join(".");
        Some(EventUse { id: around.first()?.id.clone(), label, through, place: self.place(file, start) })
    }
}
