//! Values between the game and Lua.

use fighttree_program::{Port, Program, Type};
use fighttree_runtime::{Actor, Place, ScriptValue, Value as Game};
use mlua::{Error, Lua, Table, Value};

/// Converts the values of one run.
pub(crate) struct Values<'r, 'a> {
    lua: &'r Lua,
    /// The metatables `actor` and `vec`.
    shapes: &'r Table,
    program: &'a Program,
    /// The one table that stands for each actor, so that `==` and keys work.
    actors: Vec<(Actor, Table)>,
}

impl<'r, 'a> Values<'r, 'a> {
    pub(crate) fn new(lua: &'r Lua, shapes: &'r Table, program: &'a Program) -> Self {
        Self { lua, shapes, program, actors: Vec::new() }
    }

    pub(crate) fn actor(&self, value: &Value) -> Option<Actor> {
        self.actors.iter().find(|(_, table)| value.as_table() == Some(table)).map(|&(actor, _)| actor)
    }

    #[allow(clippy::wrong_self_convention, reason = "it is the argument that is converted")]
    pub(crate) fn to_lua(&mut self, ty: Type, value: ScriptValue) -> mlua::Result<Value> {
        let (lua, program) = (self.lua, self.program);
        let text = |text: &str| lua.create_string(text).map(Value::String);
        let named = |name: Option<&String>| name.map_or(Ok(Value::Nil), |name| text(name));
        let value = match value {
            ScriptValue::Text(value) => return text(&value),
            ScriptValue::Value(value) => value,
        };
        match (value, ty) {
            (Game::Bool(flag), _) => Ok(Value::Boolean(flag)),
            (Game::Num(num), _) => Ok(number(num)),
            (Game::Vec(vec) | Game::Place(Some(Place::Point(vec))), _) => {
                let table = lua.create_table_from(["x", "y", "z"].into_iter().zip(vec.map(number)))?;
                table.set_metatable(self.shapes.get("vec")?)?;
                Ok(Value::Table(table))
            }
            (Game::Actor(Some(actor)) | Game::Place(Some(Place::Actor(actor))), _) => {
                self.table_of(actor).map(Value::Table)
            }
            (Game::Enum(index), Type::Enum(id)) => named(program.enums[id].values.get(index as usize)),
            (Game::Input(input), _) => named(program.inputs.get(input).map(|input| &input.name)),
            (Game::ActorType(ty), _) => named(program.actor_types.get(ty).map(|ty| &ty.name)),
            _ => Ok(Value::Nil),
        }
    }

    fn table_of(&mut self, actor: Actor) -> mlua::Result<Table> {
        let position = match self.actors.binary_search_by_key(&actor, |&(known, _)| known) {
            Ok(position) => position,
            Err(gap) => {
                let name = format!("{}#{}", self.program.actor_types[actor.ty()].name, actor.number());
                let table = self.shapes.get::<mlua::Function>("actor")?.call((name, actor.number()))?;
                self.actors.insert(gap, (actor, table));
                gap
            }
        };
        Ok(self.actors[position].1.clone())
    }

    /// A value for a port. `what` names it in the error for one of the wrong type.
    pub(crate) fn to_game(&self, port: Port, value: &Value, what: &str) -> mlua::Result<ScriptValue> {
        let (program, ty) = (self.program, port.ty);
        let name = value.as_string().and_then(|text| text.to_str().ok());
        let name = name.as_deref();
        let converted = match (ty, value) {
            (Type::Text, Value::String(text)) => return Ok(ScriptValue::Text(text.to_string_lossy())),
            // Lua's own functions take a number for a text, and so do words.
            (Type::Text, Value::Integer(_) | Value::Number(_)) if !port.is_stored => {
                let number = as_number(value).filter(|number| number.is_finite());
                let number = number.ok_or_else(|| Error::runtime("the number is infinite or NaN"))?;
                return Ok(ScriptValue::Text((number + 0.0).to_string()));
            }
            (Type::Bool, Value::Boolean(flag)) => Some(Game::Bool(*flag)),
            (Type::Num(_), _) => as_number(value).map(Game::Num),
            (Type::Vec, _) => as_vec(value).map(Game::Vec),
            (Type::Actor(_), Value::Nil) => Some(Game::Actor(None)),
            (Type::Actor(base), _) => {
                self.actor(value).filter(|actor| program.derives(actor.ty(), base)).map(Game::from)
            }
            (Type::Place, Value::Nil) => Some(Game::Place(None)),
            (Type::Place, _) => self
                .actor(value)
                .map(Place::Actor)
                .or_else(|| as_vec(value).map(Place::Point))
                .map(Some)
                .map(Game::Place),
            (Type::Enum(id), _) => program.enums[id]
                .values
                .iter()
                .position(|known| Some(&**known) == name)
                .map(|index| Game::Enum(index as u32)),
            (Type::Button | Type::Stick, _) => {
                program.inputs.position(|input| Some(&*input.name) == name).map(Game::Input)
            }
            (Type::ActorType, _) => program.actor_types.position(|ty| Some(&*ty.name) == name).map(Game::ActorType),
            _ => None,
        };
        converted.map(ScriptValue::Value).ok_or_else(|| {
            let given = name.map_or_else(|| value.type_name().replace("integer", "number"), |text| format!("{text:?}"));
            Error::runtime(format!("{what} must be {}, and not {given}", self.describe(ty)))
        })
    }

    fn describe(&self, ty: Type) -> String {
        match ty {
            Type::Bool => "true or false".into(),
            Type::Num(_) => "a number".into(),
            Type::Text => "a string".into(),
            Type::Vec => "a vec".into(),
            Type::Place => "a vec or an actor".into(),
            Type::Actor(id) => format!("an actor of type `{}`", self.program.actor_types[id].name),
            Type::Enum(id) => format!("the name of a value of `{}`", self.program.enums[id].name),
            Type::Button | Type::Stick => "the name of an input".into(),
            Type::ActorType => "the name of an actor type".into(),
        }
    }
}

/// A small whole number becomes an integer, so that it prints without `.0`. No product of two such wraps round.
fn number(num: f64) -> Value {
    if f64::from(num as i32) == num { Value::Integer(num as i64) } else { Value::Number(num) }
}

fn as_number(value: &Value) -> Option<f64> {
    match *value {
        Value::Integer(whole) => Some(whole as f64),
        Value::Number(num) => Some(num),
        _ => None,
    }
}

fn as_vec(value: &Value) -> Option<[f64; 3]> {
    let axis = |name| as_number(&value.as_table()?.raw_get(name).ok()?);
    Some([axis("x")?, axis("y")?, axis("z")?])
}
