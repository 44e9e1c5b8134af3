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

const WASD: StickKeys = StickKeys { up: "W", left: "A", down: "S", right: "D" };
const ARROWS: StickKeys = StickKeys { up: "Up", left: "Left", down: "Down", right: "Right" };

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
    /// Any of the sets tilts the stick.
    Stick(Vec<StickKeys>),
}

/// Four keys that tilt a stick, by their ways on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[allow(missing_docs, reason = "each name says it")]
pub struct StickKeys {
    pub up: &'static str,
    pub left: &'static str,
    pub down: &'static str,
    pub right: &'static str,
}

impl Binding {
    pub(super) fn read(entry: Value) -> Option<Self> {
        let items = entry.one_or_many();
        let keys = if items.is_empty() {
            entry.refuse("a key, or a list of one or more")?
        } else if items.iter().any(|&item| item.get().is_table() || StickKeys::named(item).is_some()) {
            Keys::Stick(all(items, StickKeys::read)?)
        } else {
            Keys::Button(all(items, key)?)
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
            (Keys::Stick(_), false) => refuse(
                format!("`{name}` is a button, and these keys are for a stick"),
                Some(r#"write one key, such as "Space", or a list of keys"#.into()),
            ),
            _ => Ok(()),
        }
    }
}

impl StickKeys {
    fn named(value: Value) -> Option<Self> {
        let text = value.get().as_str()?;
        [("WASD", WASD), ("Arrows", ARROWS)]
            .into_iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(text))
            .map(|(_, keys)| keys)
    }

    fn read(value: Value) -> Option<Self> {
        if !value.get().is_table() {
            return Self::named(value).or_else(|| value.refuse(r#""WASD", "Arrows" or a table of four keys"#));
        }
        let ways = ["up", "left", "down", "right"];
        let fields = value.fields(&ways);
        let [up, left, down, right] = ways.map(|way| fields.require(way).and_then(key));
        Some(Self { up: up?, left: left?, down: down?, right: right? })
    }
}

fn key(value: Value) -> Option<&'static str> {
    value.choice("key", &KEYS.split(' ').collect::<Vec<_>>())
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
        camera.view = views.into_iter().find(|(name, _)| Some(*name) == chosen).map_or(camera.view, |(_, view)| view);
        fields.number("distance", 0.0..=10_000.0, "metres", &mut camera.distance);
        fields.number("field_of_view", 1.0..=179.0, "degrees", &mut camera.field_of_view);
        camera
    }
}
