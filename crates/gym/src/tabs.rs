//! The tabs that are open.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};

use serde::Serialize;
use tokio::sync::mpsc::UnboundedSender;

use crate::protocol::{Outgoing, Update};

/// How many showings may be on their way to a tab. One that is slow or hidden skips the rest, and never lags behind.
const MOST_UNDRAWN: u32 = 3;

/// One socket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TabId(u64);

impl TabId {
    pub(crate) fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

struct Tab {
    outbox: UnboundedSender<String>,
    is_stale: bool,
    undrawn: u32,
}

#[derive(Default)]
pub(crate) struct Tabs(BTreeMap<TabId, Tab>);

impl Tabs {
    /// Tells one tab something now.
    pub(crate) fn tell<U: Update>(&self, tab: TabId, update: &U) {
        self.send(tab, &Outgoing::Update { feature: U::FEATURE, update });
    }

    /// Has every tab shown the game afresh, as soon as it is ready. A tick, a request and a reload all do this.
    pub(crate) fn refresh(&mut self) {
        self.0.values_mut().for_each(|tab| tab.is_stale = true);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn add(&mut self, id: TabId, outbox: UnboundedSender<String>) {
        self.0.insert(id, Tab { outbox, is_stale: true, undrawn: 0 });
    }

    pub(crate) fn remove(&mut self, id: TabId) {
        self.0.remove(&id);
    }

    pub(crate) fn note_drawn(&mut self, id: TabId) {
        self.0.entry(id).and_modify(|tab| tab.undrawn = tab.undrawn.saturating_sub(1));
    }

    /// The tabs that are to be shown the game now.
    pub(crate) fn take_due(&mut self) -> Vec<TabId> {
        let mut due = Vec::new();
        for (&id, tab) in self.0.iter_mut().filter(|(_, tab)| tab.is_stale && tab.undrawn < MOST_UNDRAWN) {
            (tab.is_stale, tab.undrawn) = (false, tab.undrawn + 1);
            due.push(id);
        }
        due
    }

    pub(crate) fn send(&self, id: TabId, message: &Outgoing<impl Serialize>) {
        if let Some(tab) = self.0.get(&id) {
            // A tab that has closed is about to be removed.
            _ = tab.outbox.send(serde_json::to_string(message).expect("the protocol's maps have plain keys"));
        }
    }
}

/// What a tab was last told of one thing.
pub(crate) struct Told<T>(Option<T>);

impl<T> Default for Told<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Clone + PartialEq> Told<T> {
    /// Gives it back, unless the tab knows it.
    pub(crate) fn news(&mut self, value: T) -> Option<T> {
        (self.0.as_ref() != Some(&value)).then(|| self.0.insert(value).clone())
    }
}
