//! Events in flight, and who hears which.

use fighttree_program::{Audience, Cell, Event, EventId, Program};
use serde::{Deserialize, Serialize};

use crate::copying::clone_by_field;
use crate::{Actor, Error, limits};

/// An event on its way, for showing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sent {
    /// Its kind.
    pub event: EventId,
    /// `None` from a scenario or the host.
    pub sender: Option<Actor>,
    /// `None` unless it is sent to one actor.
    pub receiver: Option<Actor>,
    /// As in `Hit(damage: 5) from Brute#2 to Brute#1`.
    pub text: String,
}

/// One event in a [`Mail`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Letter(u32);

impl Letter {
    /// Every mail begins with a `Start`, for those whose first tick it is.
    pub(crate) const START: Self = Self(0);
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Envelope {
    event: EventId,
    audience: Audience,
    cells: (usize, usize),
}

/// The events of one tick, in the order sent.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Mail {
    envelopes: Vec<Envelope>,
    cells: Vec<Cell>,
}

clone_by_field!(Mail { envelopes, cells });

impl Default for Mail {
    fn default() -> Self {
        let start = Envelope { event: EventId::START, audience: Audience::Nobody, cells: (0, Event::FIELDS) };
        Self { envelopes: vec![start], cells: vec![Cell::ZERO; Event::FIELDS] }
    }
}

impl Mail {
    pub(crate) fn clear(&mut self) {
        self.envelopes.truncate(1);
        self.cells.truncate(Event::FIELDS);
    }

    pub(crate) fn post(
        &mut self,
        event: EventId,
        audience: Audience,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Result<(), Error> {
        if self.envelopes.len() > limits::EVENTS {
            return Err(Error::TooManyEvents);
        }
        self.add(event, audience, cells);
        Ok(())
    }

    /// As [`post`](Self::post), for an event that has been counted against the limit before.
    pub(crate) fn add(&mut self, event: EventId, audience: Audience, cells: impl IntoIterator<Item = Cell>) -> Letter {
        let start = self.cells.len();
        self.cells.extend(cells);
        self.envelopes.push(Envelope { event, audience, cells: (start, self.cells.len()) });
        Letter(self.envelopes.len() as u32 - 1)
    }

    #[inline]
    pub(crate) fn event(&self, letter: Letter) -> EventId {
        self.envelopes[letter.0 as usize].event
    }

    #[inline]
    pub(crate) fn cells(&self, letter: Letter) -> &[Cell] {
        let (start, end) = self.envelopes[letter.0 as usize].cells;
        &self.cells[start..end]
    }

    /// In the order sent.
    pub(crate) fn all(&self) -> impl Iterator<Item = (Audience, EventId, &[Cell])> {
        self.sent().map(|(letter, envelope)| (envelope.audience, envelope.event, self.cells(letter)))
    }

    fn sent(&self) -> impl Iterator<Item = (Letter, &Envelope)> {
        (0..).map(Letter).zip(&self.envelopes).skip(1)
    }
}

/// Adds an event to the list of those that are held for a frozen actor: its kind, and then its cells.
pub(crate) fn hold(list: &mut Vec<Cell>, event: EventId, cells: &[Cell]) {
    list.push(Cell(event.raw().into()));
    list.extend(cells);
}

/// The events in such a list.
pub(crate) fn held<'a>(program: &'a Program, mut list: &'a [Cell]) -> impl Iterator<Item = (EventId, &'a [Cell])> {
    std::iter::from_fn(move || {
        let event = EventId::from_raw(list.split_off_first()?.0 as u32);
        Some((event, list.split_off(..program.events[event].width())?))
    })
}

/// This tick's events, sorted for actors that come for them in spawn order.
#[derive(Debug, Default)]
pub(crate) struct Post {
    pub(crate) arrived: Mail,
    /// What the runner whose turn it is hears, in the order sent.
    pub(crate) inbox: Vec<Letter>,
    aside: Vec<Letter>,
    for_all: Vec<Letter>,
    /// By falling receiver and letter, so that the next to be collected is the last.
    addressed: Vec<(Cell, Letter)>,
}

impl Post {
    /// Takes in what was sent, and fills the inbox for scenarios.
    pub(crate) fn deliver(&mut self, sent: &mut Mail, is_first_tick: bool) {
        std::mem::swap(&mut self.arrived, sent);
        sent.clear();
        self.for_all.clear();
        self.addressed.clear();
        self.inbox.clear();
        self.inbox.extend(is_first_tick.then_some(Letter::START));
        for (letter, envelope) in self.arrived.sent() {
            self.inbox.push(letter);
            match envelope.audience {
                Audience::Nobody => {}
                Audience::Receiver => self.addressed.push((self.arrived.cells(letter)[Event::RECEIVER], letter)),
                Audience::All => self.for_all.push(letter),
            }
        }
        self.addressed.sort_unstable_by(|a, b| b.cmp(a));
    }

    /// The handle that each event for one actor is sent to.
    pub(crate) fn receivers(&self) -> impl Iterator<Item = Cell> {
        self.addressed.iter().map(|&(receiver, _)| receiver)
    }

    /// The kind of each event that is sent to all.
    pub(crate) fn for_all(&self) -> impl Iterator<Item = EventId> {
        self.for_all.iter().map(|&letter| self.arrived.event(letter))
    }

    /// Fills the inbox for an actor that was spawned later than the last one to collect.
    #[inline(always)]
    pub(crate) fn collect(&mut self, actor: Actor, is_first_tick: bool) {
        self.inbox.clear();
        if is_first_tick {
            self.inbox.push(Letter::START);
        }
        if !(self.addressed.is_empty() && self.for_all.is_empty()) {
            self.merge_for(Actor::cell(Some(actor)));
        }
    }

    #[inline(never)]
    fn merge_for(&mut self, handle: Cell) {
        let mut for_all = self.for_all.iter().copied().peekable();
        while let Some((receiver, letter)) = self.addressed.pop_if(|(receiver, _)| *receiver <= handle) {
            if receiver == handle {
                self.inbox.extend(std::iter::from_fn(|| for_all.next_if(|&earlier| earlier < letter)));
                self.inbox.push(letter);
            }
        }
        self.inbox.extend(for_all);
    }

    /// Adds an event that was held back on an earlier tick.
    pub(crate) fn add_to_inbox(&mut self, event: EventId, cells: impl IntoIterator<Item = Cell>) {
        self.inbox.push(self.arrived.add(event, Audience::Nobody, cells));
    }

    /// Takes the first `count` events out of the inbox, until [`take_back`](Self::take_back) makes them all of it.
    pub(crate) fn set_aside(&mut self, count: usize) {
        self.aside.extend(self.inbox.drain(..count));
    }

    pub(crate) fn take_back(&mut self) {
        self.inbox.clear();
        self.inbox.append(&mut self.aside);
    }

    /// The first event of a kind in the inbox from position `*next` on, which is moved past it.
    #[inline]
    pub(crate) fn next(&self, event: EventId, next: &mut usize) -> Option<Letter> {
        while let Some(&letter) = self.inbox.get(*next) {
            *next += 1;
            if self.arrived.event(letter) == event {
                return Some(letter);
            }
        }
        None
    }
}
