//! `[keys]` and `[camera]`: how a person plays the game.

use fighttree_kit::View;
use fighttree_program::Program;
use serde::Serialize;

use super::reader::{Value, all};
use crate::spelling::hint;
use crate::{Place, Problem};

/// Keys go by where they are on a US keyboard.
const KEYS: &str = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 0 1 2 3 4 5 6 7 8 9 \
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 Up Down Left Right Space Enter Tab Escape Backspace Shift Ctrl Alt \
    Insert Delete Home End PageUp PageDown Comma Period Slash Semicolon Quote Minus Equal Backquote Backslash \
    BracketLeft BracketRight MouseLeft MouseMiddle MouseRight";

/// Other names that people know keys by.
const ALIASES: [(&str, &str); 7] = [
    ("ArrowUp", "Up"),
    ("ArrowLeft", "Left"),
    ("ArrowDown", "Down"),
    ("ArrowRight", "Right"),
    ("Esc", "Escape"),
    ("Return", "Enter"),
    ("Control", "Ctrl"),
];

const WAYS: [&str; 4] = ["up", "left", "down", "right"];
/// Whole sticks, in the order of [`WAYS`].
const STICKS: [(&str, [&str; 4]); 2] = [("WASD", ["W", "A", "S", "D"]), ("Arrows", ["Up", "Left", "Down", "Right"])];

/// The keys of one `input`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Binding {
    /// The input's name.
    pub input: String,
    /// Its keys.
    pub keys: Keys,
    #[serde(skip)]
    place: Place,
}

/// Keys, by the names that the manual lists, and in that case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Keys {
    /// Any of them holds the button.
    Button(Vec<&'static str>),
    /// The keys that tilt the stick each way on the screen.
    #[allow(missing_docs, reason = "each name says it")]
    Stick { up: Vec<&'static str>, left: Vec<&'static str>, down: Vec<&'static str>, right: Vec<&'static str> },
}

impl Binding {
    pub(super) fn read(entry: Value) -> Option<Self> {
        let items = entry.one_or_many();
        let keys = if items.iter().any(|&item| item.get().is_table() || named_stick(item).is_some()) {
            let sticks = all(items, stick)?;
            let [up, left, down, right] =
                std::array::from_fn(|way| sticks.iter().flat_map(|stick| stick[way].clone()).collect());
            Keys::Stick { up, left, down, right }
        } else {
            Keys::Button(keys(entry)?)
        };
        Some(Self { input: entry.key.into(), keys, place: entry.key_place() })
    }

    /// Whether the game has this input, and it is of the kind that the keys are for.
    pub(crate) fn check(&self, program: &Program) -> Result<(), Problem> {
        let name = &self.input;
        let refuse = |message, help| Err(Problem::error(self.place.clone(), message).help(help));
        let Some(input) = program.inputs.iter().find(|input| input.name == *name) else {
            let known = program.inputs.iter().map(|input| input.name.as_str());
            return refuse(format!("the game has no input `{name}`"), hint(name, "inputs", known));
        };
        match (&self.keys, input.is_stick) {
            (Keys::Button(_), true) => refuse(
                format!("`{name}` is a stick, and takes four keys"),
                Some(r#"write "WASD", "Arrows" or `{ up = "I", left = "J", down = "K", right = "L" }`"#.into()),
            ),
            (Keys::Stick { .. }, false) => refuse(
                format!("`{name}` is a button, and these keys are for a stick"),
                Some(r#"write one key, such as "Space", or a list of keys"#.into()),
            ),
            _ => Ok(()),
        }
    }
}

/// The keys for each of [`WAYS`].
fn stick(value: Value) -> Option<Vec<Vec<&'static str>>> {
    if !value.get().is_table() {
        let keys = named_stick(value).or_else(|| value.refuse(r#""WASD", "Arrows" or a table of four ways"#))?;
        return Some(keys.map(|key| vec![key]).into());
    }
    let fields = value.fields(&WAYS);
    WAYS.map(|way| fields.require(way).and_then(keys)).into_iter().collect()
}

fn named_stick(value: Value) -> Option<[&'static str; 4]> {
    look_up(&STICKS, value.get().as_str()?)
}

fn keys(value: Value) -> Option<Vec<&'static str>> {
    let (items, known) = (value.one_or_many(), KEYS.split(' ').collect::<Vec<_>>());
    if items.is_empty() {
        return value.refuse("a key, or a list of one or more");
    }
    all(items, |key| key.get().as_str().and_then(|name| look_up(&ALIASES, name)).or_else(|| key.choice("key", &known)))
}

fn look_up<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, found)| found)
}

/// How the game is watched.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Camera {
    /// Where it stands.
    pub view: View,
    /// Metres from the actor in seat 1.
    pub distance: f64,
    /// Degrees.
    pub field_of_view: f64,
}

impl Default for Camera {
    fn default() -> Self {
        Self { view: View::Chase, distance: 12.0, field_of_view: 60.0 }
    }
}

impl Camera {
    pub(super) fn read(table: Value) -> Self {
        let views = [
            ("Chase", View::Chase),
            ("Overhead", View::Overhead),
            ("Top", View::Top),
            ("FirstPerson", View::FirstPerson),
        ];
        let (fields, mut camera) = (table.fields(&["view", "distance", "field_of_view"]), Self::default());
        let chosen = fields.get("view").and_then(|view| view.choice("view", &views.map(|(name, _)| name)));
        camera.view = chosen.and_then(|name| look_up(&views, name)).unwrap_or(camera.view);
        fields.number("distance", 0.0..=10_000.0, "metres", &mut camera.distance);
        fields.number("field_of_view", 1.0..=179.0, "degrees", &mut camera.field_of_view);
        camera
    }
}
