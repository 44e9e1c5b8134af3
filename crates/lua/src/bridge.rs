//! Answers what a script asks of the game.

use fighttree_program::{Binding, Role, Script, Thunk};
use fighttree_runtime::{Failure, ScriptRun};
use mlua::{Error, Lua, MultiValue, Table, Value, Variadic};

use crate::values::Values;

/// One run of a script, as `sandbox.lua` talks to it.
pub(crate) struct Bridge<'r, 'm, 'a> {
    lua: &'r Lua,
    run: &'r mut ScriptRun<'m, 'a>,
    script: &'a Script,
    values: Values<'r, 'a>,
}

fn failed(failure: Failure) -> Error {
    Error::runtime(failure)
}

impl<'r, 'm, 'a> Bridge<'r, 'm, 'a> {
    pub(crate) fn new(lua: &'r Lua, shapes: &'r Table, run: &'r mut ScriptRun<'m, 'a>) -> Self {
        let program = run.program();
        Self { lua, script: &program.scripts[run.script()], run, values: Values::new(lua, shapes, program) }
    }

    /// Hands an expression's value to the game.
    pub(crate) fn finish(self, value: &Value) -> mlua::Result<()> {
        let Some(port) = self.script.result else { return Ok(()) };
        self.run.put(port, &self.values.to_game(port, value, "its value")?).map_err(failed)
    }

    pub(crate) fn answer(&mut self, request: String, name: String, values: Variadic<Value>) -> mlua::Result<Value> {
        let role = match request.as_str() {
            "random" => return Ok(Value::Number(self.run.random())),
            "role" => return self.role_of(&name),
            "read" => Role::Read,
            "write" => Role::Write,
            "call" => Role::Call,
            "event" => Role::EventField,
            _ => Role::ActorField,
        };
        if role == Role::ActorField
            && let Some(actor) = values.first().and_then(|actor| self.values.actor(actor))
            && let Some((ty, value)) = self.run.variable(actor, &name)
        {
            return self.values.to_lua(ty, value);
        }
        let takes_them = |binding: &&Binding| binding.thunk.as_ref().is_ok_and(|thunk| takes(thunk, values.len()));
        let mut bindings = self.bindings(&name).filter(|binding| binding.role == role);
        let binding = bindings.clone().find(takes_them).or_else(|| bindings.next());
        let binding = binding.ok_or_else(|| match role {
            Role::EventField => Error::runtime(format!("the event has no field `{name}`")),
            Role::ActorField => Error::runtime(format!("the actor has no variable `{name}`")),
            _ => Error::runtime(format!("there is no variable `{name}`: for one of Lua's own, write `local {name}`")),
        })?;
        self.call(&name, binding.thunk.as_ref().map_err(Error::runtime)?, &values)
    }

    fn bindings<'n>(&self, name: &'n str) -> impl Iterator<Item = &'a Binding> + Clone + use<'a, 'n> {
        let bindings = &self.script.bindings;
        let first = bindings.partition_point(|binding| binding.name.as_str() < name);
        bindings[first..].iter().take_while(move |binding| binding.name == name)
    }

    /// How a global of this name is used: as a value, as a function, as the event or not at all.
    fn role_of(&self, name: &str) -> mlua::Result<Value> {
        let has = |role| self.bindings(name).any(|binding| binding.role == role);
        let is_event = name == "event" && self.script.bindings.iter().any(|binding| binding.role == Role::EventField);
        let role =
            [(has(Role::Read), "read"), (has(Role::Call), "call"), (is_event, "event")].into_iter().find(|role| role.0);
        role.map_or(Ok(Value::Nil), |(_, role)| self.lua.create_string(role).map(Value::String))
    }

    fn call(&mut self, name: &str, thunk: &Thunk, values: &[Value]) -> mlua::Result<Value> {
        if values.len() > thunk.parameters.len() {
            return Err(Error::runtime(format!("`{name}` takes at most {} arguments", thunk.parameters.len())));
        }
        for (position, parameter) in thunk.parameters.iter().enumerate() {
            match (values.get(position), parameter.default) {
                (None | Some(Value::Nil), Some(default)) => self.run.put_default(default),
                (None, None) => return Err(Error::runtime(format!("`{name}` needs `{}`", parameter.name))),
                (Some(value), _) => {
                    let value = self.values.to_game(parameter.port, value, &format!("`{}`", parameter.name))?;
                    self.run.put(parameter.port, &value)
                }
            }
            .map_err(failed)?;
        }
        let results = self.run.call(thunk).map_err(failed)?;
        let Some((ty, _)) = thunk.result else { return Ok(Value::Nil) };
        let results = results.into_iter().map(|value| self.values.to_lua(ty, value));
        let mut results = results.collect::<mlua::Result<MultiValue>>()?;
        match thunk.gives_set {
            true => self.lua.create_sequence_from(results).map(Value::Table),
            false => Ok(results.pop_front().unwrap_or(Value::Nil)),
        }
    }
}

fn takes(thunk: &Thunk, count: usize) -> bool {
    let needed = thunk.parameters.iter().filter(|parameter| parameter.default.is_none()).count();
    (needed..=thunk.parameters.len()).contains(&count)
}
