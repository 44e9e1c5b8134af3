//! Passes the runtime's calls to the standard words, or to the game's own.

use fighttree_program::{InputId, Origin};
use fighttree_runtime::{Abandoned, Actor, Call, Failure, Progress, Skill, Ticket, Value, Vocabulary};
use glam::DVec3;

use crate::skill::Human;
use crate::table::Run;
use crate::words::{Answer, Context, Function};
use crate::{Host, Kit};

/// Marks the tokens of `pressed`, which are otherwise the number of a button. A host's own must not have this bit.
pub(crate) const PRESS: u64 = 1 << 63;

/// A [`Kit`] at work: the [`Vocabulary`] of a whole game.
pub struct Words<'a> {
    kit: &'a mut Kit,
    host: &'a mut dyn Host,
    externs: &'a mut dyn Vocabulary,
    /// Whether the next call of a lasting word is its first.
    starting: bool,
}

impl<'a> Words<'a> {
    pub(crate) fn new(kit: &'a mut Kit, host: &'a mut dyn Host, externs: &'a mut dyn Vocabulary) -> Self {
        Self { kit, host, externs, starting: false }
    }

    /// Says where a new actor is, from the `place` of [`Runtime::spawn`](fighttree_runtime::Runtime::spawn).
    /// A position or a direction that is not finite counts as zero.
    pub fn place(&mut self, actor: Actor, position: DVec3, facing: DVec3) {
        self.kit.state.place(actor, if position.is_finite() { position } else { DVec3::ZERO }, facing);
    }

    fn function(&self, call: &Call) -> Option<Function> {
        self.kit.functions[call.word()]
    }

    fn call(&mut self, function: Function, call: &mut Call, ticket: Ticket) -> Result<Answer, Failure> {
        let starting = std::mem::take(&mut self.starting);
        function(&mut Context { kit: self.kit, host: self.host, call, ticket, starting })
    }
}

impl Vocabulary for Words<'_> {
    fn ask(&mut self, call: &mut Call) -> Result<Value, Failure> {
        let Some(function) = self.function(call) else { return self.externs.ask(call) };
        match self.call(function, call, Ticket::MAX)? {
            Answer::Value(value) => Ok(value),
            Answer::Progress(_) => Err("it gives no value".into()),
        }
    }

    fn gather(&mut self, call: &mut Call, members: &mut Vec<Value>) -> Result<(), Failure> {
        let Some(function) = self.function(call) else { return self.externs.gather(call, members) };
        self.kit.scratch.members.clear();
        self.call(function, call, Ticket::MAX)?;
        members.append(&mut self.kit.scratch.members);
        Ok(())
    }

    fn act(&mut self, call: &mut Call) -> Result<(), Failure> {
        let Some(function) = self.function(call) else { return self.externs.act(call) };
        self.call(function, call, Ticket::MAX).map(drop)
    }

    fn start(&mut self, call: &mut Call) -> Result<Ticket, Failure> {
        if self.function(call).is_none() {
            return self.externs.start(call);
        }
        if self.kit.state.is_overrun(call.caller()) {
            return Err("too many lasting words are running".into());
        }
        self.starting = true;
        self.kit.state.tickets += 1;
        Ok(Ticket::new(self.kit.state.tickets).unwrap_or(Ticket::MIN))
    }

    fn carry_on(&mut self, call: &mut Call, ticket: Ticket) -> Result<Progress, Failure> {
        let Some(function) = self.function(call) else { return self.externs.carry_on(call, ticket) };
        match self.call(function, call, ticket)? {
            Answer::Progress(progress) => Ok(progress),
            Answer::Value(_) => Err("it does not last".into()),
        }
    }

    fn stop(&mut self, call: &mut Call, ticket: Ticket) {
        if self.function(call).is_none() {
            return self.externs.stop(call, ticket);
        }
        let state = &mut self.kit.state;
        if let Some(actor) = call.caller().filter(|_| call.is_in_tree())
            && let Some(&button) = state.holds.get(Run { actor, ticket })
        {
            state.control_mut(actor, button).tree_released = true;
        }
        state.stop(call.caller(), ticket);
    }

    fn abandon(&mut self, run: Abandoned) {
        match run.origin {
            Origin::Library => self.kit.state.stop(run.caller, run.ticket),
            _ => self.externs.abandon(run),
        }
    }

    fn spawned(&mut self, actor: Actor) {
        self.externs.spawned(actor);
    }

    fn left(&mut self, actor: Actor) {
        self.kit.state.leave(actor);
        self.externs.left(actor);
    }

    fn gone(&mut self, actor: Actor) {
        self.kit.state.forget(actor);
        self.externs.gone(actor);
    }

    fn frozen(&mut self, actor: Actor) {
        self.kit.state.frozen.get_or(actor, || ());
        self.externs.frozen(actor);
    }

    fn is_played_by_bot(&self, actor: Actor) -> bool {
        self.kit.state.is_played_by_bot(actor)
    }

    fn remember(&mut self, tick: u64, skill: &Skill, seed: u64) {
        let Kit { state, human, tick_rate, .. } = self.kit;
        human.get_or_insert_with(|| Human::new(skill, seed, *tick_rate)).remember(tick, state);
        self.externs.remember(tick, skill, seed);
    }

    fn bot_begins(&mut self, actor: Actor, seen: u64) {
        if let Some(human) = &mut self.kit.human {
            human.begin_turn(actor, seen, &mut self.kit.state);
        }
        self.externs.bot_begins(actor, seen);
    }

    fn bot_ends(&mut self, actor: Actor) {
        if let Some(human) = &mut self.kit.human {
            human.end_turn(&mut self.kit.state);
        }
        self.externs.bot_ends(actor);
    }

    fn used_up(&mut self, actor: Actor, token: u64) {
        if token & PRESS == 0 {
            self.externs.used_up(actor, token);
        } else {
            self.kit.state.control_mut(actor, InputId::from_raw(token as u32)).use_up();
        }
    }
}
