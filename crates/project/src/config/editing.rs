//! The smallest edits of `fight.toml`: of markers, rails' points and keys.

use fighttree_compiler::File;
use serde::{Deserialize, Serialize};
use toml_edit::{Array, Item, Value};
use ts_rs::TS;

use super::Config;
use super::splicing::Toml;

/// A marker or a rail's point that `fight.toml` gives.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ConfigPoint {
    /// Where it is written.
    pub id: PointId,
    /// The entry of `[levels]` that it is for. Without one it is added to whichever level the game starts in.
    pub level: Option<String>,
    /// Its own name, or that of its group or rail.
    pub name: String,
    /// Whether it is a rail's.
    pub is_on_rail: bool,
    /// In metres.
    pub position: [f64; 3],
}

/// Where a point is written in `fight.toml`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PointId {
    /// The keys that lead to it, or to its list.
    pub keys: Vec<String>,
    /// Its position in that list.
    pub index: Option<usize>,
}

/// One change to `fight.toml`. Points are written to the centimetre.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "op", rename_all = "snake_case")]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum ConfigEdit {
    /// Adds a marker; if `name` is a list of them, to that.
    AddMarker { name: String, at: [f64; 3] },
    /// Adds a straight rail.
    AddRail { name: String, from: [f64; 3], to: [f64; 3] },
    /// Adds a point to the list that another is in, just after that.
    AddPoint { after: PointId, at: [f64; 3] },
    /// Moves a point.
    MovePoint { point: PointId, to: [f64; 3] },
    /// Deletes a point, and with it a list of markers that has no other or a rail that would have only one.
    DeletePoint { point: PointId },
    /// Gives an input its keys. With none it is taken out of `[keys]`.
    Bind { input: String, keys: Vec<String> },
    /// Gives an input's keys, if it has any, to its new name.
    RenameInput { from: String, to: String },
}

impl ConfigPoint {
    /// All those in the text of a `fight.toml`, in the order written. If it is no TOML it has none.
    pub fn all_in(text: &str) -> Vec<Self> {
        let Ok(toml) = Toml::parse(text) else { return Vec::new() };
        let named = entries(toml.get(&["levels"])).map(|(name, _)| vec!["levels", name]);
        let mut points = Vec::new();
        for scope in [Vec::new()].into_iter().chain(named) {
            for table in ["markers", "rails"] {
                let keys = [&scope[..], &[table]].concat();
                for (name, entry) in entries(toml.get(&keys)) {
                    let inner = entries(Some(entry)).filter(|(key, _)| table == "markers" || *key == "points");
                    let inner = inner.map(|(key, item)| (vec![name, key], item));
                    for (rest, item) in inner.chain([(vec![name], entry)]) {
                        let point = |(index, position)| Self {
                            id: PointId { keys: keys.iter().chain(&rest).map(|&key| key.into()).collect(), index },
                            level: scope.last().map(|&level| level.into()),
                            name: if table == "rails" { name } else { rest[rest.len() - 1] }.into(),
                            is_on_rail: table == "rails",
                            position,
                        };
                        points.extend(positions(item).map(point));
                    }
                }
            }
        }
        points
    }
}

fn entries(table: Option<&Item>) -> impl Iterator<Item = (&str, &Item)> {
    table.and_then(Item::as_table_like).into_iter().flat_map(|table| table.iter())
}

/// One point, or those of a list with their positions in it.
fn positions(item: &Item) -> impl Iterator<Item = (Option<usize>, [f64; 3])> {
    let list = item.as_array().into_iter().flatten().enumerate();
    let listed = list.filter_map(|(index, point)| Some((Some(index), position(point.as_array()?)?)));
    listed.chain(item.as_array().and_then(position).map(|position| (None, position)))
}

fn number(value: &Value) -> Option<f64> {
    value.as_float().or_else(|| value.as_integer().map(|whole| whole as f64))
}

fn position(point: &Array) -> Option<[f64; 3]> {
    match point.iter().map(number).collect::<Option<Vec<_>>>()?[..] {
        [x, z] => Some([x, 0.0, z]),
        [x, y, z] => Some([x, y, z]),
        _ => None,
    }
}

fn centimetres(metres: f64) -> f64 {
    (metres * 100.0).round() / 100.0 + 0.0
}

/// Without its height if that is 0, unless `has_height`.
fn written(point: [f64; 3], has_height: bool) -> String {
    match point.map(centimetres) {
        [x, 0.0, z] if !has_height => format!("[{x}, {z}]"),
        [x, y, z] => format!("[{x}, {y}, {z}]"),
    }
}

impl ConfigEdit {
    /// The text of a `fight.toml` after this edit, or why it is not made. All else in it stays, byte for byte.
    pub fn apply(&self, text: &str) -> Result<String, String> {
        let toml = Toml::parse(text).map_err(|cause| format!("first mend `fight.toml`: {cause}"))?;
        let edited = self.change(&toml)?;
        let errors = |text: &str| {
            let (text, mut problems) = (text.replace("\r\n", "\n"), Vec::new());
            Config::read(&File { name: "fight.toml".into(), text }, &mut problems);
            problems
                .into_iter()
                .map(|problem| crate::spelling::with_help(problem.message, problem.help))
                .collect::<Vec<_>>()
        };
        let known = errors(text);
        errors(&edited).into_iter().find(|error| !known.contains(error)).map_or(Ok(edited), Err)
    }

    fn change(&self, toml: &Toml) -> Result<String, String> {
        let gone = || "that point is no longer in `fight.toml`".to_owned();
        let list = |id: &PointId| toml.get(&id.keys).and_then(Item::as_array).ok_or_else(gone);
        let point = |id: &PointId| {
            let point = id.index.map_or(Some(list(id)?), |index| list(id).ok()?.get(index)?.as_array());
            point.filter(|point| position(point).is_some()).ok_or_else(gone)
        };
        let changes = match self {
            Self::AddMarker { name, .. } | Self::AddRail { name, .. } if name.is_empty() => {
                return Err("a name is needed here".into());
            }
            Self::AddMarker { name, at } => match toml.get(&["markers", name]) {
                None => toml.add_entry("markers", name, &written(*at, false)),
                Some(group) => match group.as_array().filter(|list| list.iter().all(Value::is_array)) {
                    Some(list) => toml.add_element(list, list.len().saturating_sub(1), &written(*at, false)),
                    None => return Err(format!("there is a marker `{name}` already")),
                },
            },
            Self::AddRail { name, .. } if toml.get(&["rails", name]).is_some() => {
                return Err(format!("there is a rail `{name}` already"));
            }
            Self::AddRail { name, from, to } => {
                toml.add_entry("rails", name, &format!("[{}, {}]", written(*from, true), written(*to, true)))
            }
            Self::AddPoint { after, at } => {
                let index = after.index.ok_or("that marker is in no list")?;
                toml.add_element(list(after)?, index, &written(*at, point(after)?.len() == 3))
            }
            Self::MovePoint { point: id, to } => {
                let (old, [x, y, z]) = (point(id)?, *to);
                let new = if old.len() == 3 { vec![x, y, z] } else { vec![x, z] };
                let is_moved = |(old, new): &(&Value, f64)| number(old).map(centimetres) != Some(centimetres(*new));
                let moved = old.iter().zip(new).filter(is_moved);
                let mut changes: Vec<_> =
                    moved.filter_map(|(old, new)| Some((old.span()?, centimetres(new).to_string()))).collect();
                if let Some(z) = old.get(1).and_then(Value::span).filter(|_| old.len() == 2 && centimetres(y) != 0.0) {
                    changes.push((z.start..z.start, format!("{}, ", centimetres(y))));
                }
                changes
            }
            Self::DeletePoint { point: id } => {
                point(id)?;
                let table = if id.keys[0] == "levels" { 2 } else { 0 };
                let is_rail = id.keys.get(table).is_some_and(|key| key == "rails");
                match id.index {
                    Some(index) if list(id)?.len() > 1 + usize::from(is_rail) => toml.remove_element(list(id)?, index),
                    _ if is_rail => toml.remove_entry(&id.keys[..id.keys.len().min(table + 2)]),
                    _ => toml.remove_entry(&id.keys),
                }
            }
            Self::Bind { input, keys } => {
                let quoted: Vec<_> = keys.iter().map(|key| Value::from(key).to_string()).collect();
                let new = if let [key] = &quoted[..] { key.clone() } else { format!("[{}]", quoted.join(", ")) };
                match toml.get(&["keys", input]).map(|old| old.as_value().and_then(Value::span)) {
                    _ if keys.is_empty() => toml.remove_entry(&["keys", input]),
                    Some(Some(old)) => vec![(old, new)],
                    Some(None) => return Err(format!("`{input}` has a table of its own: change that in the text")),
                    None => toml.add_entry("keys", input, &new),
                }
            }
            Self::RenameInput { from, to } => toml.rename_entry(&["keys", from], to),
        };
        Ok(toml.with(changes))
    }
}
