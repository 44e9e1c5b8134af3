//! How values print.

use std::fmt::Write;

use fighttree_program::{Cell, Event, EventId, Program, Type};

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
        Value::Input(input) => out.push_str(program.inputs.get(input).map_or("?", |input| &input.name)),
        Value::ActorType(ty) => out.push_str(program.actor_types.get(ty).map_or("?", |ty| &ty.name)),
    }
}

/// A value for a designer's eye: numbers to three decimals at most, and a text in quotes.
pub(crate) fn briefly(program: &Program, state: &State, ty: Type, shown: Value) -> String {
    let round = |num: f64| Some((num * 1000.0).round() / 1000.0).filter(|rounded| rounded.is_finite()).unwrap_or(num);
    let mut text = String::new();
    match shown {
        Value::Num(num) if !num.is_finite() => return if num.is_nan() { "NaN".into() } else { format!("{num}inite") },
        Value::Num(num) => number(&mut text, round(num), None),
        Value::Vec(vec) => value(&mut text, program, state, ty, Value::Vec(vec.map(round)), None),
        Value::Text(id) => return format!("{:?}", state.texts.get(program, id)),
        _ => value(&mut text, program, state, ty, shown, None),
    }
    text
}

/// As in `Hit(damage: 5) from Brute#2 to Brute#1`.
pub(crate) fn event(program: &Program, state: &State, id: EventId, cells: &[Cell]) -> String {
    let read = |ty, at: usize| Value::read(ty, &cells[at..], |handle| state.actors.existing(handle));
    let event = &program.events[id];
    let fields = event.fields.iter().map(|field| {
        format!("{}: {}", field.name, briefly(program, state, field.ty, read(field.ty, Event::FIELDS + field.offset)))
    });
    let fields = fields.collect::<Vec<_>>().join(", ");
    let mut text = if fields.is_empty() { event.name.clone() } else { format!("{}({fields})", event.name) };
    for (word, at) in [(" from ", Event::SENDER), (" to ", Event::RECEIVER)] {
        if let Value::Actor(Some(handle)) = read(Type::ACTOR, at) {
            text.push_str(word);
            actor(&mut text, program, handle);
        }
    }
    text
}

fn actor(out: &mut String, program: &Program, actor: Actor) {
    _ = write!(out, "{}#{}", program.actor_types[actor.ty()].name, actor.number());
}

/// The shortest decimal that reads back, or so many decimals; never with a minus before zero.
fn number(out: &mut String, num: f64, decimals: Option<u8>) {
    let start = out.len();
    match decimals {
        Some(decimals) => _ = write!(out, "{num:.*}", decimals.into()),
        None => shortest(out, num),
    }
    if out[start..].strip_prefix('-').is_some_and(|digits| digits.bytes().all(|byte| matches!(byte, b'0' | b'.'))) {
        out.remove(start);
    }
}

/// Of two shortest decimals that are equally near, `ryu` takes the even one, as JavaScript and Python do, and the
/// standard library the larger. It writes an exponent for very large and very small numbers, which is spelt out here.
fn shortest(out: &mut String, num: f64) {
    let mut buffer = ryu::Buffer::new();
    let text = buffer.format(num);
    let Some((digits, Ok(exponent))) = text.split_once('e').map(|(digits, power)| (digits, power.parse::<isize>()))
    else {
        return out.push_str(text.strip_suffix(".0").unwrap_or(text));
    };
    out.extend((num < 0.0).then_some('-'));
    let (digits, zeroes) = (digits.chars().filter(char::is_ascii_digit), std::iter::repeat('0'));
    if exponent < 0 {
        out.push_str("0.");
        out.extend(zeroes.take(exponent.unsigned_abs() - 1).chain(digits));
    } else {
        out.extend(digits.chain(zeroes).take(exponent.unsigned_abs() + 1));
    }
}

#[cfg(test)]
mod tests {
    use crate::Stream;

    fn shown(num: f64) -> String {
        let mut text = String::new();
        super::number(&mut text, num, None);
        text
    }

    #[test]
    fn any_number_reads_back_from_as_few_digits_as_the_standard_library_needs() {
        let mut stream = Stream::new(1);
        for num in (0..20_000).map(|_| f64::from_bits(stream.bits())).filter(|num| num.is_finite()) {
            assert_eq!(shown(num).parse(), Ok(num));
            assert_eq!(shown(num).len(), num.to_string().len());
        }
    }

    #[test]
    fn a_tie_between_two_shortest_decimals_goes_to_the_even_one() {
        assert_eq!(shown(-67_341.0 / 131_072.0), "-0.5137710571289062");
    }
}
