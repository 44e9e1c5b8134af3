//! Values.

use bumpalo::Bump;
use bumpalo::collections::Vec as ArenaVec;
use fighttree::{Actor, To, Value};

use crate::memory::{collect, ft_string};
use crate::status::{Refusal, ft_status};

/// An actor's number, the 3 of Guard#3, or FT_NOBODY. It stays good across reloads, saves and restores.
pub type ft_actor = u32;

/// No actor. As the owner of a variable it is the top level, and as a receiver the scenarios alone.
pub const FT_NOBODY: ft_actor = 0;
/// As a receiver: every actor.
pub const FT_EVERYONE: ft_actor = 0xFFFF_FFFF;

/// A kind of value: no actor, or no place.
pub const FT_NONE: u32 = 0;
/// A kind of value: a bool.
pub const FT_BOOL: u32 = 1;
/// A kind of value: a num, a time or an angle.
pub const FT_NUM: u32 = 2;
/// A kind of value: a text, or the name of an enum's value, of a button, of a stick or of an actor type.
pub const FT_TEXT: u32 = 3;
/// A kind of value: a vec, or a place that is a point.
pub const FT_VEC: u32 = 4;
/// A kind of value: an actor, or a place that is one.
pub const FT_ACTOR: u32 = 5;

/// A point or a direction.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct ft_vec3 {
    x: f64,
    y: f64,
    z: f64,
}

impl From<[f64; 3]> for ft_vec3 {
    fn from([x, y, z]: [f64; 3]) -> Self {
        Self { x, y, z }
    }
}

impl From<ft_vec3> for [f64; 3] {
    fn from(ft_vec3 { x, y, z }: ft_vec3) -> Self {
        [x, y, z]
    }
}

/// A value of any type: `kind` says which field counts. ft_num() and its like, at the end of this file, make one.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ft_value {
    kind: u32,
    actor: ft_actor,
    num: f64,
    vec: ft_vec3,
    text: ft_string,
    flag: bool,
}

impl ft_value {
    pub(crate) fn new(value: Value, arena: &Bump) -> Self {
        let (vec, text) = (ft_vec3::default(), ft_string::NULL);
        let none = Self { kind: FT_NONE, actor: FT_NOBODY, num: 0.0, vec, text, flag: false };
        match value {
            Value::Bool(flag) => Self { kind: FT_BOOL, flag, ..none },
            Value::Num(num) => Self { kind: FT_NUM, num, ..none },
            Value::Text(text) => Self { kind: FT_TEXT, text: ft_string::new(text, arena), ..none },
            Value::Vec(vec) => Self { kind: FT_VEC, vec: vec.into(), ..none },
            Value::Actor(actor) => Self { kind: FT_ACTOR, actor: actor.number(), ..none },
            _ => none,
        }
    }

    pub(crate) fn read(&self) -> Result<Value<'_>, Refusal> {
        Ok(match self.kind {
            FT_NONE => Value::None,
            FT_BOOL => self.flag.into(),
            FT_NUM => self.num.into(),
            FT_TEXT => self.text.read("text")?.into(),
            FT_VEC => Value::Vec(self.vec.into()),
            FT_ACTOR => Actor::from_number(self.actor).into(),
            _ => return Err(Refusal::argument("kind", "is no kind of value")),
        })
    }
}

/// A value with a name: a variable, a param, or a field of an event or a cue.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ft_field {
    name: ft_string,
    value: ft_value,
}

impl ft_field {
    pub(crate) fn list<'v>(fields: impl Iterator<Item = (&'v str, Value<'v>)>, arena: &Bump) -> &[Self] {
        let field = |(name, value)| Self { name: ft_string::new(name, arena), value: ft_value::new(value, arena) };
        collect(fields.map(field), arena)
    }

    pub(crate) fn read_all<'a>(fields: &'a [Self], arena: &'a Bump) -> Result<&'a [(&'a str, Value<'a>)], Refusal> {
        let mut read = ArenaVec::with_capacity_in(fields.len(), arena);
        for field in fields {
            read.push((field.name.read("name")?, field.value.read()?));
        }
        Ok(read.into_bump_slice())
    }
}

pub(crate) fn number(actor: Option<Actor>) -> ft_actor {
    actor.map_or(FT_NOBODY, Actor::number)
}

pub(crate) fn somebody(actor: ft_actor) -> Result<Actor, Refusal> {
    Actor::from_number(actor).ok_or_else(|| Refusal(ft_status::FT_ERROR_GONE, "the actor is FT_NOBODY".into()))
}

pub(crate) fn receivers(to: ft_actor) -> To {
    if to == FT_EVERYONE { To::All } else { Actor::from_number(to).map_or(To::Scenarios, To::Actor) }
}
