//! How values print.

use std::fmt::Write;

use fighttree_program::{Program, Type};

use crate::state::State;
use crate::{Actor, Place, Value};

pub(crate) fn value(out: &mut String, program: &Program, state: &State, ty: Type, value: Value, decimals: Option<u8>) {
    match value {
        Value::Bool(flag) => out.push_str(if flag { "true" } else { "false" }),
        Value::Num(num) => number(out, num, decimals),
        Value::Text(text) => out.push_str(state.texts.get(program, text)),
        Value::Vec(vec) | Value::Place(Some(Place::Point(vec))) => {
            for (before, num) in ["(", ", ", ", "].into_iter().zip(vec) {
                out.push_str(before);
                number(out, num, decimals);
            }
            out.push(')');
        }
        Value::Enum(index) => match ty {
            Type::Enum(id) => out.push_str(program.enums[id].values.get(index as usize).map_or("?", String::as_str)),
            _ => number(out, index.into(), None),
        },
        Value::Actor(None) | Value::Place(None) => out.push_str("none"),
        Value::Actor(Some(handle)) | Value::Place(Some(Place::Actor(handle))) => actor(out, program, handle),
        Value::Input(input) => out.push_str(&program.inputs[input].name),
        Value::ActorType(ty) => out.push_str(&program.actor_types[ty].name),
    }
}

fn actor(out: &mut String, program: &Program, actor: Actor) {
    _ = write!(out, "{}#{}", program.actor_types[actor.ty()].name, actor.number());
}

/// The shortest decimal that reads back, or so many decimals; never with a minus before zero.
fn number(out: &mut String, num: f64, decimals: Option<u8>) {
    let start = out.len();
    _ = match decimals {
        Some(decimals) => write!(out, "{num:.*}", decimals.into()),
        None => write!(out, "{num}"),
    };
    if out[start..].strip_prefix('-').is_some_and(|digits| digits.bytes().all(|byte| matches!(byte, b'0' | b'.'))) {
        out.remove(start);
    }
}
