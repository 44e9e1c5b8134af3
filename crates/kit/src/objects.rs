//! Making actors of a level's objects.

use fighttree_level::{Object, Property};
use fighttree_program::{BranchId, Program, Type, Unit, Variable};
use fighttree_runtime::{Actor, Runtime, Stage, Value};

use crate::{Error, Words};

/// Spawns the objects whose class is an actor type, in order. Properties that name another object are set last, so that
/// they may name a later one.
pub(crate) fn spawn(objects: &[Object], runtime: &mut Runtime, words: &mut Words) -> Result<(), Error> {
    let program = std::sync::Arc::clone(runtime.program());
    let mut spawned: Vec<(&Object, Actor)> = Vec::new();
    let mut links = Vec::new();
    for object in objects {
        let Some(ty) = program.actor_type(&object.class) else { continue };
        let variables = &program.branches[program.actor_types[ty].branch].variables;
        let mut given = Vec::new();
        let mut linked = Vec::new();
        for (name, property) in &object.properties {
            let Some(variable) = variables.iter().find(|variable| variable.name == *name) else {
                return Err(refuse(object, unknown(&object.class, name, variables)));
            };
            match (variable.ty, property) {
                (Type::Actor(_), Property::Text(other)) if other.is_empty() || other == "none" => {}
                (Type::Actor(_), Property::Text(other)) => linked.push((name, other)),
                _ => {
                    let value = read(variable.ty, property, &mut runtime.stage());
                    given.push((
                        name.as_str(),
                        value.ok_or_else(|| refuse(object, misfit(&program, variable, property)))?,
                    ));
                }
            }
        }
        let actor = runtime.spawn(ty, &given, words, |words, actor| words.place(actor, object.position, object.facing));
        let actor = actor.map_err(|error| refuse(object, error.to_string()))?;
        links.extend(linked.into_iter().map(|(name, other)| (object, actor, name, other)));
        spawned.push((object, actor));

        let globals = &program.branches[BranchId::GAME].variables;
        if globals.iter().any(|variable| variable.name == object.name) {
            let problem = format!("the top-level variable `{}` cannot hold a {}", object.name, object.class);
            runtime.set(None, &object.name, actor.into()).map_err(|_| refuse(object, problem))?;
        }
    }
    for (object, actor, name, other) in links {
        let found = spawned.iter().find(|(object, _)| object.name == *other);
        let problem = || format!("its property `{name}` names \"{other}\", and the level has no such actor");
        let &(target, handle) = found.ok_or_else(|| refuse(object, problem()))?;
        let problem = format!("`{name}` cannot hold \"{other}\", which is a {}", target.class);
        runtime.set(Some(actor), name, handle.into()).map_err(|_| refuse(object, problem))?;
    }
    Ok(())
}

fn refuse(object: &Object, problem: String) -> Error {
    let name = if object.name.is_empty() { String::new() } else { format!(" \"{}\"", object.name) };
    let [x, y, z] = object.position.to_array();
    Error::Object { object: format!("{}{name} at ({x}, {y}, {z})", object.class), problem }
}

fn unknown(class: &str, name: &str, variables: &[Variable]) -> String {
    let known: Vec<_> = variables.iter().map(|variable| format!("`{}`", variable.name)).collect();
    let known = if known.is_empty() { "none".into() } else { known.join(", ") };
    format!("its property `{name}` is no variable or param of {class}, which has {known}")
}

fn misfit(program: &Program, variable: &Variable, property: &Property) -> String {
    let wanted = match variable.ty {
        Type::Bool => "true or false".into(),
        Type::Num(Unit::Plain) => "a number".into(),
        Type::Num(Unit::Time) => "a time with its unit, as the text \"2s\", \"250ms\" or \"12t\"".into(),
        Type::Num(Unit::Angle) => "an angle with its unit, as the text \"90deg\"".into(),
        Type::Vec => "a point, or a text such as \"1, 0, 2.5\"".into(),
        Type::Enum(id) => format!("one of {}", program.enums[id].values.join(", ")),
        Type::Actor(_) => "the name of another object".into(),
        _ => "a text".into(),
    };
    let found = match property {
        Property::Bool(flag) => flag.to_string(),
        Property::Number(number) => number.to_string(),
        Property::Text(text) => format!("\"{text}\""),
        Property::Point(_) => "a point".into(),
    };
    format!("its property `{}` must be {wanted}, not {found}", variable.name)
}

fn read(ty: Type, property: &Property, stage: &mut Stage) -> Option<Value> {
    let program = stage.program();
    Some(match (ty, property) {
        (Type::Bool, &Property::Bool(flag)) => flag.into(),
        (Type::Bool, Property::Text(text)) => Value::Bool(text.trim().parse().ok()?),
        (Type::Num(unit), &Property::Number(number)) if unit == Unit::Plain || number == 0.0 => number.into(),
        (Type::Num(unit), Property::Text(text)) => quantity(text.trim(), unit, program.tick_rate)?.into(),
        (Type::Text, Property::Text(text)) => stage.keep_text(text).into(),
        (Type::Vec, Property::Point(point)) => point.to_array().into(),
        (Type::Vec, Property::Text(text)) => {
            let parts = text.trim().trim_start_matches("vec").trim_matches(['(', ')']).split(',');
            Value::Vec(parts.map(|part| number(part.trim())).collect::<Option<Vec<_>>>()?.try_into().ok()?)
        }
        (Type::Enum(id), Property::Text(text)) => {
            let declared = &program.enums[id];
            let text = text.trim();
            let name = text.strip_prefix(&declared.name).and_then(|rest| rest.strip_prefix('.')).unwrap_or(text);
            Value::Enum(declared.values.iter().position(|value| value == name)? as u32)
        }
        _ => return None,
    })
}

fn number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

/// A number with the unit that its variable asks for. A plain `num` takes any, and 0 needs none.
fn quantity(text: &str, wanted: Unit, tick_rate: u32) -> Option<f64> {
    let units = [
        ("ms", Unit::Time, 1000.0),
        ("s", Unit::Time, 1.0),
        ("t", Unit::Time, tick_rate.into()),
        ("deg", Unit::Angle, 1.0),
    ];
    match units.into_iter().find_map(|(suffix, unit, per)| Some((text.strip_suffix(suffix)?, unit, per))) {
        Some((digits, unit, per)) if wanted == unit || wanted == Unit::Plain => Some(number(digits.trim())? / per),
        Some(_) => None,
        None => number(text).filter(|&number| wanted == Unit::Plain || number == 0.0),
    }
}
