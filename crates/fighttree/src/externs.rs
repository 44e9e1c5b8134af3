//! A program's `extern` words, matched to a host's and passed on to it.

use std::cell::RefCell;

use fighttree_program::{IndexVec, Origin, WordId};
use fighttree_runtime::{self as runtime, Abandoned, StandIns, Ticket, Vocabulary};

use crate::call::Scratch;
use crate::{Actor, Call, Error, Failure, Host, Program, Progress, Run, Word};

/// A host, for the length of one call. Its words and its world borrow it in turn.
pub(crate) type Lent<'h> = RefCell<&'h mut dyn Host>;

/// Which of a host's words each of a program's is.
pub(crate) struct Externs {
    program: Program,
    /// Positions among the host's words. One without is a stand-in, or the standard vocabulary's.
    positions: IndexVec<WordId, Option<usize>>,
    /// The names of the host's words, as they were for the runs that a load may abandon.
    pub(crate) names: Vec<String>,
    /// How many runs of tracks have started. This alone is state.
    pub(crate) runs: u64,
    pub(crate) scratch: Scratch,
}

impl Externs {
    pub(crate) fn new(program: &Program, host: &dyn Host, allows_stand_ins: bool) -> Result<Self, Error> {
        let supplied = host.words();
        let names: Vec<String> = supplied.iter().map(|declaration| name(declaration).into()).collect();
        let repeated = names.iter().enumerate().filter(|&(at, name)| names[..at].contains(name));
        let mut problems: Vec<_> = repeated.map(|(_, name)| format!("the host supplies `{name}` twice")).collect();
        let positions = program.inner.words.iter().map(|word| {
            if word.origin != Origin::Game {
                return None;
            }
            let wanted = Word::of(&program.inner, word).to_string();
            let position = names.iter().position(|name| *name == word.name);
            match position.map(|at| supplied[at]) {
                None if allows_stand_ins => {}
                None => problems.push(format!("the program uses `{wanted}`, and the host does not supply it")),
                Some(found) if found.trim() == word.name || tokens(found) == tokens(&wanted) => {}
                Some(found) => problems.push(format!("the program uses `{wanted}`, and the host supplies `{found}`")),
            }
            position
        });
        let positions = positions.collect();
        if !problems.is_empty() {
            return Err(Error::Words(problems));
        }
        Ok(Self { program: program.clone(), positions, names, runs: 0, scratch: Scratch::default() })
    }

    pub(crate) fn words<'a, 'h>(&'a mut self, host: &'a Lent<'h>) -> Words<'a, 'h> {
        Words { externs: self, host, is_starting: false }
    }
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The last name before the brackets or the arrow.
fn name(declaration: &str) -> &str {
    let head = declaration.split(['(', '-']).next().unwrap_or_default();
    head.split_whitespace().next_back().unwrap_or_default()
}

/// The names and types in a declaration, which are all that two must agree in.
fn tokens(declaration: &str) -> Vec<&str> {
    declaration.split(|letter| !is_in_name(letter)).filter(|token| !["", "extern", "live"].contains(token)).collect()
}

/// [`Externs`] at work.
pub(crate) struct Words<'a, 'h> {
    externs: &'a mut Externs,
    pub(crate) host: &'a Lent<'h>,
    /// Whether the next tick of a track is its first.
    is_starting: bool,
}

impl Words<'_, '_> {
    /// The call to give to the host, unless the word is a stand-in.
    fn call<'a, 'g>(&'a mut self, call: &'a mut runtime::Call<'g>) -> Option<Call<'a, 'g>> {
        let position = self.externs.positions[call.word()]?;
        Some(Call::new(call, position, &mut self.externs.scratch))
    }
}

impl Vocabulary for Words<'_, '_> {
    fn ask(&mut self, call: &mut runtime::Call) -> Result<runtime::Value, Failure> {
        let host = self.host;
        let Some(mut asked) = self.call(call) else { return StandIns.ask(call) };
        host.borrow_mut().query(&mut asked)?;
        self.externs.scratch.answers.pop().ok_or_else(|| "its host gave no answer".into())
    }

    fn gather(&mut self, call: &mut runtime::Call, members: &mut Vec<runtime::Value>) -> Result<(), Failure> {
        let host = self.host;
        let Some(mut asked) = self.call(call) else { return StandIns.gather(call, members) };
        host.borrow_mut().query(&mut asked)?;
        members.append(&mut self.externs.scratch.answers);
        Ok(())
    }

    fn act(&mut self, call: &mut runtime::Call) -> Result<(), Failure> {
        let host = self.host;
        let Some(mut asked) = self.call(call) else { return StandIns.act(call) };
        host.borrow_mut().action(&mut asked)
    }

    fn start(&mut self, _: &mut runtime::Call) -> Result<Ticket, Failure> {
        let ticket = Ticket::MIN.saturating_add(self.externs.runs);
        (self.externs.runs, self.is_starting) = (ticket.get(), true);
        Ok(ticket)
    }

    fn carry_on(&mut self, call: &mut runtime::Call, ticket: Ticket) -> Result<Progress, Failure> {
        let (host, is_first) = (self.host, std::mem::take(&mut self.is_starting));
        let Some(mut asked) = self.call(call) else { return StandIns.carry_on(call, ticket) };
        (asked.run, asked.is_first) = (ticket.get(), is_first);
        host.borrow_mut().track(&mut asked)
    }

    fn stop(&mut self, call: &mut runtime::Call, ticket: Ticket) {
        if let Some(index) = self.externs.positions[call.word()] {
            let name = &call.stage.program().words[call.word()].name;
            self.host.borrow_mut().stop(Run { id: ticket.get(), name, index, caller: call.caller().map(Actor::of) });
        }
    }

    fn abandon(&mut self, Abandoned { word: name, origin, caller, ticket, .. }: Abandoned) {
        let index = self.externs.names.iter().position(|known| known == name);
        if let (Some(index), Origin::Game) = (index, origin) {
            self.host.borrow_mut().stop(Run { id: ticket.get(), name, index, caller: caller.map(Actor::of) });
        }
    }

    fn spawned(&mut self, actor: runtime::Actor) {
        self.host.borrow_mut().spawned(Actor::of(actor), &self.externs.program.inner.actor_types[actor.ty()].name);
    }

    fn left(&mut self, actor: runtime::Actor) {
        self.host.borrow_mut().despawned(Actor::of(actor));
    }
}
