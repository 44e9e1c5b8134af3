//! Changes to CBOR that leave it well formed. The fuzz targets use this file too.

use std::collections::BTreeMap;

use ciborium::Value;
use fighttree_runtime::Stream;

const WHOLE_NUMBERS: [u64; 9] = [0, 1, 2, 255, 65_535, 999_999, u32::MAX as u64, (1 << 52) - 1, u64::MAX];
const NUMBERS: [f64; 12] = [0.0, -1.0, 1e-300, 0.5, 99.0, -1e6, 1e6, 1e11, -1e300, f64::MAX, f64::INFINITY, f64::NAN];

/// The steps from the top of a document to one of its values.
type Path = Vec<usize>;

/// Changes one value, and says how. Each field is as likely as any other, however many values it has.
pub(crate) fn mutate(document: &mut Value, dice: &mut Stream) -> String {
    let mut fields = BTreeMap::new();
    survey(document, String::new(), &mut Path::new(), &mut fields);
    let fields = Vec::from_iter(fields);
    let (field, paths) = pick(&fields, dice);
    let (path, relative) = (pick(paths, dice), at(document, pick(paths, dice)).clone());
    let stranger = at(document, pick(&pick(&fields, dice).1, dice)).clone();
    let value = at(document, path);
    match (dice.bits() % 8, &mut *value) {
        (0, _) => *value = Value::Null,
        (1, _) => *value = relative,
        (_, Value::Bool(flag)) => *flag = !*flag,
        (2, Value::Integer(number)) => *number = (i128::from(*number) as u64).wrapping_add(1).into(),
        (3, Value::Integer(number)) => *number = (i128::from(*number) as u64 ^ 1 << (dice.bits() % 64)).into(),
        (_, Value::Integer(number)) => *number = (*pick(&WHOLE_NUMBERS, dice)).into(),
        (_, Value::Float(number)) => *number = *pick(&NUMBERS, dice),
        (2, Value::Text(text)) => text.clear(),
        (2, Value::Array(items)) => items.clear(),
        (3, Value::Array(items)) => items.reverse(),
        (4, Value::Array(items)) => items.extend(items.clone()),
        (5, Value::Array(items)) => items.extend(relative.into_array().unwrap_or_default()),
        (_, Value::Array(items)) if !items.is_empty() => drop(items.remove(dice.bits() as usize % items.len())),
        (2, Value::Bytes(bytes)) => bytes.truncate(dice.bits() as usize % (bytes.len() + 1)),
        (_, Value::Bytes(bytes)) if !bytes.is_empty() => {
            let (to, byte) = (dice.bits() as usize % bytes.len(), *pick(bytes, dice));
            bytes[to] = byte;
        }
        (2..5, _) => *value = relative,
        _ => *value = stranger,
    }
    format!("{field} = {:.80}", format!("{value:?}"))
}

fn pick<'a, T>(among: &'a [T], dice: &mut Stream) -> &'a T {
    &among[dice.bits() as usize % among.len()]
}

fn children(value: &mut Value) -> Vec<(&str, &mut Value)> {
    match value {
        Value::Array(items) => items.iter_mut().map(|item| ("_", item)).collect(),
        Value::Map(fields) => fields.iter_mut().map(|(key, field)| (key.as_text().unwrap_or("_"), field)).collect(),
        _ => Vec::new(),
    }
}

/// Lists where each field occurs, by the names that lead to it.
fn survey(value: &mut Value, field: String, path: &mut Path, fields: &mut BTreeMap<String, Vec<Path>>) {
    for (step, (name, child)) in children(value).into_iter().enumerate() {
        path.push(step);
        survey(child, format!("{field}.{name}"), path, fields);
        path.pop();
    }
    fields.entry(field).or_default().push(path.clone());
}

fn at<'a>(document: &'a mut Value, path: &Path) -> &'a mut Value {
    path.iter().fold(document, |value, &step| children(value).swap_remove(step).1)
}
