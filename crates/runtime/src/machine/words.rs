//! Calling the vocabulary, and the texts that are handed to it.

use fighttree_program::{Audience, CallId, Cell, Field, Pc, Piece, Slot, TemplateId, Type, WordKind};

use super::Machine;
use super::failure::Problem;
use super::ops::{Flow, jump_if};
use crate::random::Stream;
use crate::{Actor, Call, Failure, Progress, Stage, Text, Ticket, Value, Vocabulary, limits, show};

impl Machine<'_> {
    /// Calls a word, if its arguments are what a vocabulary is promised. Only forged code passes any others.
    fn call<T>(
        &mut self,
        id: CallId,
        call: impl FnOnce(&mut dyn Vocabulary, &mut Call) -> Result<T, Failure>,
    ) -> Result<T, Problem> {
        self.call_unchecked(id, |vocabulary, made| {
            let is_sound = |field: &Field| made.stage.is_sound(field.ty, &made.arguments[field.offset..]);
            match made.word.arguments.iter().all(is_sound) {
                true => call(vocabulary, made),
                false => Err("an argument is not of its declared type".into()),
            }
        })
    }

    fn call_unchecked<T>(
        &mut self,
        id: CallId,
        call: impl FnOnce(&mut dyn Vocabulary, &mut Call) -> Result<T, Failure>,
    ) -> Result<T, Problem> {
        let site = self.program.calls[id];
        let word = &self.program.words[site.word];
        let mut stream = Stream(self.registers[self.stream].0);
        let result = call(
            self.vocabulary,
            &mut Call {
                stage: Stage { program: self.program, state: self.state },
                id: site.word,
                origin: id,
                word,
                caller: self.actor,
                is_in_tree: self.is_in_tree,
                arguments: self.registers.read(site.arguments, Field::width(&word.arguments)),
                drafts: &self.scratch.drafts,
                stream: &mut stream,
                tokens: &mut self.scratch.tokens,
            },
        );
        self.registers[self.stream] = Cell(stream.0);
        result.map_err(|failure| Problem::Word(site.word, failure))
    }

    pub(super) fn ask(&mut self, id: CallId, at: Pc) -> Result<(), Problem> {
        let site = self.program.calls[id];
        let checked = |call: &Call, ty, value| match call.stage.fits(ty, value) {
            true => Ok(value),
            false => Err(Failure::from("its host gave a value of the wrong type")),
        };
        match self.program.words[site.word].kind {
            WordKind::Query(ty) | WordKind::Field(ty) => {
                let value = self.call(id, |vocabulary, call| {
                    let value = vocabulary.ask(call)?;
                    checked(call, ty, value)
                })?;
                self.registers.write(site.result, &value.cells()[..ty.width()]);
            }
            WordKind::Set(ty) => {
                let mut members = std::mem::take(&mut self.scratch.members);
                let result = self.call(id, |vocabulary, call| {
                    vocabulary.gather(call, &mut members)?;
                    members.iter().try_for_each(|&member| checked(call, ty, member).map(drop))
                });
                if result.is_ok() {
                    let list = if self.has_room_in_lists(at) { self.state.lists.create() } else { Cell::ZERO };
                    let cells = members.iter().flat_map(|member| member.cells().into_iter().take(ty.width()));
                    self.state.lists.edit(list, |list| list.extend(cells));
                    self.registers[site.result] = list;
                }
                members.clear();
                self.scratch.members = members;
                result?;
            }
            WordKind::Action | WordKind::Track => {}
        }
        Ok(())
    }

    pub(super) fn act(&mut self, id: CallId) -> Result<(), Problem> {
        self.call(id, |vocabulary, call| vocabulary.act(call))?;
        self.tell_test(id)?;
        self.scratch.drafts.clear();
        Ok(())
    }

    pub(super) fn carry_on(&mut self, id: CallId, when_done: Pc) -> Flow {
        let site = self.program.calls[id];
        let ticket = match Ticket::new(self.registers[site.result].0) {
            Some(ticket) => ticket,
            None => {
                self.keep_drafts(id);
                let ticket = self.call(id, |vocabulary, call| vocabulary.start(call))?;
                self.registers[site.result] = Cell(ticket.get());
                self.tell_test(id)?;
                ticket
            }
        };
        let progress = self.call(id, |vocabulary, call| vocabulary.carry_on(call, ticket));
        self.forget_drafts(id);
        jump_if(progress? == Progress::Done, when_done)
    }

    pub(super) fn stop_word(&mut self, id: CallId) {
        if let Some(ticket) = Ticket::new(self.registers.take(self.program.calls[id].result).0) {
            _ = self.call_unchecked(id, |vocabulary, call| {
                vocabulary.stop(call, ticket);
                Ok(())
            });
        }
    }

    /// Has the game keep the texts with `{…}` among a call's arguments, which must outlast this turn.
    fn keep_drafts(&mut self, id: CallId) {
        self.replace_drafts(id, |stage, draft| stage.keep_text(draft));
    }

    /// Blanks the `live` texts with `{…}` among a call's arguments, which are filled in afresh on each tick.
    fn forget_drafts(&mut self, id: CallId) {
        self.replace_drafts(id, |_, _| Text::default());
    }

    fn replace_drafts(&mut self, id: CallId, replace: impl Fn(&mut Stage, &str) -> Text) {
        let site = self.program.calls[id];
        for argument in &self.program.words[site.word].arguments {
            let slot = site.arguments.plus(argument.offset);
            if let Some(draft) = self.scratch.drafts.get(argument.ty, self.registers[slot]) {
                let text = replace(&mut Stage { program: self.program, state: self.state }, draft);
                self.registers[slot] = Cell(text.0.into());
            }
        }
    }

    /// Sends a call as an event, if a test may be waiting for it.
    fn tell_test(&mut self, id: CallId) -> Result<(), Problem> {
        let site = self.program.calls[id];
        let word = &self.program.words[site.word];
        let Some(event) = word.heard_as.filter(|_| self.state.test.is_some()) else { return Ok(()) };
        self.keep_drafts(id);
        let arguments = self.registers.read(site.arguments, Field::width(&word.arguments));
        let cells = [Actor::cell(self.actor), Cell::ZERO].into_iter().chain(arguments.iter().copied());
        Ok(self.state.sent.post(event, Audience::Nobody, cells)?)
    }

    pub(super) fn log(&mut self, text: Slot) {
        let (cell, scratch) = (self.registers[text], &mut *self.scratch);
        let kept = || self.state.texts.get(self.program, Text(cell.0 as u32));
        scratch.report.log(self.actor, scratch.drafts.get(Type::Text, cell).unwrap_or_else(kept));
        scratch.drafts.clear();
    }

    pub(super) fn format(&mut self, template: TemplateId) -> Result<Cell, Problem> {
        self.scratch.text.clear();
        for piece in &self.program.templates[template] {
            match *piece {
                Piece::Text(text) => self.scratch.text.push_str(&self.program.texts[text]),
                Piece::Value { slot, ty, decimals } => {
                    if !self.registers.read(slot, ty.width())[ty.numbers()].iter().all(|cell| cell.num().is_finite()) {
                        return Err(Problem::NotFinite);
                    }
                    self.show(slot, ty, decimals);
                }
            }
            if self.scratch.drafts.bytes() + self.scratch.text.len() > limits::TEXT_BYTES {
                return Err(Problem::TooMuchText);
            }
        }
        Ok(self.scratch.drafts.add(&self.scratch.text))
    }

    /// Adds a value to the scratch text.
    pub(super) fn show(&mut self, slot: Slot, ty: Type, decimals: Option<u8>) {
        let (cells, scratch) = (self.registers.read(slot, ty.width()), &mut *self.scratch);
        match scratch.drafts.get(ty, cells[0]) {
            Some(draft) => scratch.text.push_str(draft),
            None => {
                let value = Value::read(ty, cells, |handle| self.state.actors.existing(handle));
                show::value(&mut scratch.text, self.program, self.state, ty, value, decimals);
            }
        }
    }
}
