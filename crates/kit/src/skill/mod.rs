//! A bot under a skill: it perceives the world late, and works its inputs with a person's hands.
//!
//! A snapshot holds all of this and a save none of it. It starts afresh after a load, which says so.

mod hands;
mod hindsight;

use fighttree_program::InputId;
use fighttree_runtime::{Actor, Skill, Stream};
use serde::{Deserialize, Serialize};

pub(crate) use self::hands::Wish;
use self::hands::{Hands, Limits};
pub(crate) use self::hindsight::Hindsight;
use crate::state::State;

/// What the kit remembers for the bots that play under a skill.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Human {
    limits: Limits,
    stream: Stream,
    tick: u64,
    hindsight: Hindsight,
    hands: Vec<Hands>,
    /// During a bot's turn: its place in `hands`.
    playing: Option<usize>,
}

impl Human {
    pub(crate) fn new(skill: &Skill, seed: u64, tick_rate: u32) -> Self {
        Self {
            limits: Limits::new(skill, tick_rate),
            stream: Stream::new(seed),
            tick: 0,
            hindsight: Hindsight::new(skill.reaction_ticks(tick_rate)),
            hands: Vec::new(),
            playing: None,
        }
    }

    /// As a tick begins, the bots' hands are where the last one left them. One that has lost its seat lets go.
    pub(crate) fn keep_hold(&mut self, state: &mut State) {
        self.hands.retain(|hands| state.is_played_by_bot(hands.actor));
        self.hands.iter().for_each(|hands| hands.keep_hold(state));
    }

    pub(crate) fn remember(&mut self, tick: u64, state: &State) {
        self.tick = tick;
        self.hindsight.note(tick, state);
    }

    /// Until [`end_turn`](Self::end_turn), `state` shows the world as it stood on the tick `seen`.
    pub(crate) fn begin_turn(&mut self, actor: Actor, seen: u64, state: &mut State) {
        self.playing = self.hands.iter().position(|hands| hands.actor == actor).or_else(|| {
            self.hands.push(Hands::new(actor));
            Some(self.hands.len() - 1)
        });
        if seen < self.tick {
            self.hindsight.show(actor, seen, state);
        }
    }

    pub(crate) fn end_turn(&mut self, state: &mut State) {
        self.hindsight.hide(state);
        if let Some(playing) = self.playing.take() {
            self.hands[playing].work(self.tick, &self.limits, &mut self.stream, state);
        }
    }

    /// During a bot's turn: what it wants of an input.
    pub(crate) fn wish(&mut self, input: InputId) -> Option<&mut Wish> {
        Some(self.hands[self.playing?].wish(input))
    }

    /// During the turn of a bot that is shown the past.
    pub(crate) fn past(&self) -> Option<&Hindsight> {
        self.hindsight.is_shown().then_some(&self.hindsight)
    }
}
