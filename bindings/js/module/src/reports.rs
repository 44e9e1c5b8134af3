//! What programs and games tell of themselves, in the shapes that the package's types declare.

use fighttree::{Motion, Type, Value, WordKind};
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::handles::Handle;
use crate::values::{Actor, Shown};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Diagnostic {
    file: String,
    line: u32,
    column: u32,
    is_error: bool,
    message: String,
    help: Option<String>,
}

impl From<&fighttree::Diagnostic> for Diagnostic {
    fn from(diagnostic: &fighttree::Diagnostic) -> Self {
        let fighttree::Diagnostic { file, line, column, is_error, message, help, .. } = diagnostic.clone();
        Self { file, line, column, is_error, message, help }
    }
}

/// Keeps a program, and says what it declares.
pub(crate) fn program(program: &fighttree::Program) -> impl Serialize {
    let inputs = program.inputs().map(|(name, ty)| json!({ "name": name, "type": ty.to_string() }));
    let externs = program.words().map(|word| {
        let kind = match word.kind {
            WordKind::Set(_) => "set",
            WordKind::Action => "action",
            WordKind::Track => "track",
            _ => "query",
        };
        json!({ "name": word.name, "kind": kind, "declaration": word.to_string() })
    });
    json!({
        "handle": Handle::keep(program.clone()),
        "tickRate": program.tick_rate(),
        "warnings": Vec::from_iter(program.warnings().iter().map(Diagnostic::from)),
        "actorTypes": Vec::from_iter(program.actor_types()),
        "inputs": Vec::from_iter(inputs),
        "externs": Vec::from_iter(externs),
    })
}

pub(crate) fn variable(fighttree::Variable { name, ty, is_param, range, .. }: fighttree::Variable) -> impl Serialize {
    let values = if let Type::Enum { values, .. } = ty { Some(values) } else { None };
    json!({ "name": name, "type": ty.to_string(), "values": values, "isParam": is_param, "range": range })
}

pub(crate) fn log(log: fighttree::Log) -> impl Serialize {
    json!({ "actor": log.actor.map(Actor::from), "text": log.text })
}

pub(crate) fn fault(fighttree::Fault { file, line, column, message, .. }: fighttree::Fault) -> impl Serialize {
    json!({ "file": file, "line": line, "column": column, "message": message })
}

pub(crate) fn shot(shot: fighttree::Shot) -> impl Serialize {
    json!({ "position": shot.position, "velocity": shot.velocity, "radius": shot.radius, "colour": shot.colour })
}

pub(crate) fn event(event: fighttree::Event) -> impl Serialize {
    let [sender, receiver] = [event.sender(), event.receiver()].map(|actor| actor.map(Actor::from));
    json!({ "name": event.name(), "sender": sender, "receiver": receiver, "fields": Fields(event.fields().collect()) })
}

/// A struct and not a map, as a host reads many on every tick.
#[derive(Serialize)]
pub(crate) struct Cue<'a> {
    name: &'a str,
    actor: Option<Actor>,
    id: u64,
    fields: Fields<'a>,
}

impl<'a> From<fighttree::Cue<'a>> for Cue<'a> {
    fn from(cue: fighttree::Cue<'a>) -> Self {
        Self {
            name: cue.name(),
            actor: cue.actor().map(Into::into),
            id: cue.id(),
            fields: Fields(cue.fields().collect()),
        }
    }
}

struct Fields<'a>(Vec<(&'a str, Value<'a>)>);

impl Serialize for Fields<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|&(name, value)| (name, Shown(value))))
    }
}

#[derive(Serialize)]
pub(crate) struct Body {
    actor: Actor,
    position: [f64; 3],
    facing: [f64; 3],
    up: [f64; 3],
    velocity: [f64; 3],
    spin: [f64; 3],
    grounded: bool,
    placed: bool,
    solid: bool,
    motion: &'static str,
    radius: f64,
    height: f64,
    mass: f64,
    hover: f64,
    gravity: f64,
}

impl From<fighttree::Body> for Body {
    fn from(body: fighttree::Body) -> Self {
        Self {
            actor: body.actor.into(),
            position: body.position,
            facing: body.facing,
            up: body.up,
            velocity: body.velocity,
            spin: body.spin,
            grounded: body.grounded,
            placed: body.placed,
            solid: body.solid,
            motion: match body.motion {
                Motion::Flying => "flying",
                Motion::Tumbling => "tumbling",
                _ => "upright",
            },
            radius: body.radius,
            height: body.height,
            mass: body.mass,
            hover: body.hover,
            gravity: body.gravity,
        }
    }
}
