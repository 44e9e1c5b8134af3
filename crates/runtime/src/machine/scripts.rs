//! Running Lua, which the runtime leaves to an [`Interpreter`].

use fighttree_program::{Cell, Pc, Port, Program, ScriptId, Thunk, Type};

use super::failure::Problem;
use super::{Machine, Outcome};
use crate::random::Stream;
use crate::{Actor, Failure, Stage, Value, limits};

/// Runs the scripts of one program. It must keep nothing from one run to the next that a script could notice.
pub trait Interpreter: Send + Sync {
    /// Runs a script to its end. It may be asked to run another meanwhile.
    fn run(&self, run: &mut ScriptRun) -> Result<(), Failure>;
}

/// A value from Lua.
#[derive(Clone, Debug, PartialEq)]
pub enum ScriptValue {
    /// Any value but a text.
    Value(Value),
    /// A text.
    Text(String),
}

/// One run of a script, and its way into the game.
pub struct ScriptRun<'m, 'a> {
    machine: &'m mut Machine<'a>,
    id: ScriptId,
}

impl<'a> ScriptRun<'_, 'a> {
    /// Which script this is.
    pub fn script(&self) -> ScriptId {
        self.id
    }

    /// The program that it is in.
    pub fn program(&self) -> &'a Program {
        self.machine.program
    }

    /// Draws from the stream of whoever runs it: from 0 up to but not including 1.
    pub fn random(&mut self) -> f64 {
        self.machine.draw(Stream::uniform)
    }

    /// Hands over an expression's value, or an argument.
    pub fn put(&mut self, port: Port, value: &ScriptValue) -> Result<(), Failure> {
        let machine = &mut *self.machine;
        let mut stage = Stage { program: machine.program, state: machine.state };
        let value = match value {
            ScriptValue::Text(text) if port.ty == Type::Text && !port.is_stored => {
                machine.registers[port.slot] = machine.scratch.drafts.add(text);
                return Ok(());
            }
            ScriptValue::Text(text) if stage.state.texts.bytes() + text.len() > limits::KEPT_TEXT_BYTES => {
                return Err(
                    format!("the game would store more than {} bytes of new text", limits::KEPT_TEXT_BYTES).into()
                );
            }
            ScriptValue::Text(text) => Value::Text(stage.keep_text(text)),
            ScriptValue::Value(value) => *value,
        };
        let cells = stage.storable("it", port.ty, value).map_err(|error| match error {
            crate::Error::NotFinite { .. } => "the number is infinite or NaN",
            _ => "the value is of the wrong type",
        })?;
        machine.registers.write(port.slot, &cells[..port.ty.width()]);
        Ok(())
    }

    /// Runs a parameter's default.
    pub fn put_default(&mut self, code: Pc) -> Result<(), Failure> {
        match self.machine.run(code) {
            Outcome::Failed => Err(self.machine.describe_problem().into()),
            _ => Ok(()),
        }
    }

    /// Runs a thunk whose arguments have been put, and gives its value, or the members of its set.
    pub fn call(&mut self, thunk: &Thunk) -> Result<Vec<ScriptValue>, Failure> {
        self.put_default(thunk.code)?;
        let Some((ty, slot)) = thunk.result else { return Ok(Vec::new()) };
        let mut cells = self.machine.registers.read(slot, ty.width()).to_vec();
        if thunk.gives_set {
            let list = cells[0];
            self.machine.state.lists.read(list).clone_into(&mut cells);
            self.machine.state.lists.free(list);
        }
        Ok(cells.chunks_exact(ty.width()).map(|cells| self.read(ty, cells)).collect())
    }

    /// An actor's variable or param, with its type; `None` if it has none of that name that scripts may read.
    pub fn variable(&self, actor: Actor, name: &str) -> Option<(Type, ScriptValue)> {
        let program = self.program();
        let ty = &program.actor_types[actor.ty()];
        let variable = program.branches[ty.branch].variables.iter().find(|variable| variable.name == name)?;
        if variable.slot.index() + variable.ty.width() > ty.published_cells {
            return None;
        }
        let cell = |offset| self.machine.field(Actor::cell(Some(actor)), variable.slot.plus(offset));
        let cells = (0..variable.ty.width()).map(cell).collect::<Option<Vec<_>>>()?;
        Some((variable.ty, self.read(variable.ty, &cells)))
    }

    fn read(&self, ty: Type, cells: &[Cell]) -> ScriptValue {
        let Machine { program, state, scratch, .. } = &*self.machine;
        if let Some(draft) = scratch.drafts.get(ty, cells[0]) {
            return ScriptValue::Text(draft.into());
        }
        match Value::read(ty, cells, |handle| state.actors.existing(handle)) {
            Value::Text(text) => ScriptValue::Text(state.texts.get(program, text).into()),
            other => ScriptValue::Value(other),
        }
    }
}

impl Machine<'_> {
    pub(super) fn run_script(&mut self, id: ScriptId) -> Result<(), Problem> {
        let interpreter = self.interpreter.ok_or(crate::Error::NoInterpreter)?;
        self.nested(|machine| interpreter.run(&mut ScriptRun { machine, id })).map_err(Problem::Script)
    }
}
