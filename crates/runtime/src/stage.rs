//! What a vocabulary or a host may see of a running game, and do to it.

use fighttree_program::{ActorTypeId, Audience, Cell, EventId, Literal, Program, Type};

use crate::state::State;
use crate::value::Cells;
use crate::{Actor, Error, Place, Text, Value};

/// A running game, between two ticks or during a word's call.
pub struct Stage<'a> {
    pub(crate) program: &'a Program,
    pub(crate) state: &'a mut State,
}

/// Which actors hear an event. Scenarios and tests hear every one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum To {
    /// No actor.
    Nobody,
    /// One actor.
    Actor(Actor),
    /// Every actor.
    All,
}

impl<'a> Stage<'a> {
    /// The program that it runs.
    pub fn program(&self) -> &'a Program {
        self.program
    }

    /// The tick that is running, or between two ticks the next one.
    pub fn tick(&self) -> u64 {
        self.state.tick
    }

    /// The live actors of a type, derived types too, in spawn order.
    pub fn members(&self, ty: ActorTypeId) -> &[Actor] {
        self.state.actors.members(ty)
    }

    /// Whether a handle can still be read.
    pub fn exists(&self, actor: Actor) -> bool {
        self.state.actors.row(actor).is_some()
    }

    /// What a text reads.
    pub fn text(&self, text: Text) -> &str {
        self.state.texts.get(self.program, text)
    }

    /// The handle of a text. One that the game has not met is kept from now on.
    pub fn keep_text(&mut self, text: &str) -> Text {
        self.state.texts.keep(self.program, text)
    }

    /// The value that a literal stands for.
    pub fn value(&mut self, literal: &Literal) -> Value {
        match *literal {
            Literal::Bool(flag) => Value::Bool(flag),
            Literal::Num(num) => Value::Num(num),
            Literal::Text(ref text) => Value::Text(self.keep_text(text)),
            Literal::Vec(vec) => Value::Vec(vec),
            Literal::Enum(index) => Value::Enum(index),
            Literal::None => Value::Actor(None),
        }
    }

    /// Sends an event, to arrive on the next tick. `fields` are all of its fields, in the order declared.
    pub fn send(&mut self, event: EventId, sender: Option<Actor>, to: To, fields: &[Value]) -> Result<(), Error> {
        let declared = self.program.events.get(event).ok_or(Error::NotInProgram("event"))?;
        if fields.len() != declared.fields.len() {
            return Err(Error::FieldCount { event: declared.name.clone(), wanted: declared.fields.len() });
        }
        for (field, &value) in declared.fields.iter().zip(fields) {
            self.storable(&field.name, field.ty, value)?;
        }
        let (audience, receiver) = match to {
            To::Nobody => (Audience::Nobody, None),
            To::Actor(actor) => (Audience::Receiver, Some(actor)),
            To::All => (Audience::All, None),
        };
        let cells = declared.fields.iter().zip(fields);
        let cells = cells.flat_map(|(field, value)| value.cells().into_iter().take(field.ty.width()));
        let people = [sender, receiver].map(Actor::cell);
        self.state.sent.post(event, audience, people.into_iter().chain(cells))
    }

    /// Has an actor left in the next step 4, as `despawn` does. One that is gone is ignored.
    pub fn despawn(&mut self, actor: Actor) {
        self.state.actors.doom(actor);
    }

    pub(crate) fn read(&self, ty: Type, cells: &[Cell]) -> Value {
        Value::read(ty, cells, |handle| self.state.actors.existing(handle))
    }

    /// Whether a value from outside is of this type, and means something in this game.
    pub(crate) fn fits(&self, ty: Type, value: Value) -> bool {
        let program = self.program;
        let is_a = |actor: Actor, base| actor.ty() < program.actor_types.len_idx() && program.derives(actor.ty(), base);
        match (ty, value) {
            (Type::Bool, Value::Bool(_)) | (Type::Num(_), Value::Num(_)) | (Type::Vec, Value::Vec(_)) => true,
            (Type::Text, Value::Text(text)) => self.state.texts.has(program, text),
            (Type::Enum(id), Value::Enum(index)) => (index as usize) < program.enums[id].values.len(),
            (Type::Actor(base), Value::Actor(actor)) => actor.is_none_or(|actor| is_a(actor, base)),
            (Type::Place, Value::Place(Some(Place::Actor(actor)))) => is_a(actor, ActorTypeId::ANY),
            (Type::Place, Value::Place(_)) => true,
            (Type::Button | Type::Stick, Value::Input(id)) => {
                program.inputs.get(id).is_some_and(|input| input.is_stick == (ty == Type::Stick))
            }
            (Type::ActorType, Value::ActorType(id)) => id < program.actor_types.len_idx(),
            _ => false,
        }
    }

    /// Whether these cells start with a value of this type, and its numbers are finite.
    #[inline]
    pub(crate) fn is_sound(&self, ty: Type, cells: &[Cell]) -> bool {
        match ty {
            // Whatever such a cell holds reads as a value.
            Type::Bool | Type::Text => true,
            Type::Actor(base) if base == ActorTypeId::ANY => true,
            Type::Num(_) | Type::Vec | Type::Place => cells[ty.numbers()].iter().all(|cell| cell.num().is_finite()),
            _ => self.fits(ty, self.read(ty, cells)),
        }
    }

    /// The cells of a value from outside that is to be stored in what is called `name`.
    pub(crate) fn storable(&self, name: &str, ty: Type, value: Value) -> Result<Cells, Error> {
        let cells = value.cells();
        if !self.fits(ty, value) {
            Err(Error::WrongType { name: name.into(), value })
        } else if !cells[ty.numbers()].iter().all(|cell| cell.num().is_finite()) {
            Err(Error::NotFinite { name: name.into() })
        } else {
            Ok(cells)
        }
    }
}
