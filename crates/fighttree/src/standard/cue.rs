//! What a game asks its host to show.

use fighttree_kit::{self as kit, Lasting, Look, Moment, Shape, View};
use fighttree_runtime as runtime;
use glam::DVec3;

use crate::{Actor, Value};

/// Something to show. It changes nothing in the game.
///
/// | Name | Fields |
/// | --- | --- |
/// | `sound` | `name`, `volume`, `pitch`, `at` |
/// | `effect` | `name`, `size`, `at` |
/// | `shake` | `amount`, `duration` |
/// | `hud_message` | `text`, `duration`, `slot` |
/// | `animation`, lasting | `name`, `speed`, and the `time` that has played. An actor's latest is the one to show |
/// | `light`, lasting | `brightness`, `radius`, `colour`, `at`. With no `at` its actor carries it |
/// | `camera`, lasting | `view`, `target`, `distance`, `field_of_view`. The latest counts |
/// | `hud`, lasting | `text`, `slot` |
/// | `hud_bar`, lasting | `label`, the `share` of it that is full, `colour` |
/// | `look` | `shape`, `colour`, `size`, `model` |
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue<'a> {
    name: &'static str,
    actor: Option<Actor>,
    id: u64,
    fields: [Option<(&'static str, Value<'a>)>; MOST_FIELDS],
}

const MOST_FIELDS: usize = 4;

impl<'a> Cue<'a> {
    /// The word that gave it.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Who gave it; `None` for a scenario.
    pub fn actor(self) -> Option<Actor> {
        self.actor
    }

    /// For a lasting cue, a number that no other has had in this game; otherwise 0.
    pub fn id(self) -> u64 {
        self.id
    }

    /// Its fields.
    pub fn fields(self) -> impl Iterator<Item = (&'a str, Value<'a>)> {
        self.fields.into_iter().flatten()
    }

    /// One field, if it has that and the field converts to a `T`.
    pub fn get<T: TryFrom<Value<'a>>>(self, field: &str) -> Option<T> {
        self.fields().find(|(name, _)| *name == field)?.1.try_into().ok()
    }

    fn new(name: &'static str, actor: Option<runtime::Actor>, id: u64, fields: &[(&'static str, Value<'a>)]) -> Self {
        Self { name, actor: actor.map(Actor::of), id, fields: std::array::from_fn(|at| fields.get(at).copied()) }
    }

    pub(super) fn of_moment(cue: &'a kit::Cue<Moment>) -> Option<Self> {
        let new = |name, fields: &[_]| Some(Self::new(name, cue.actor, 0, fields));
        match &cue.shows {
            Moment::Sound { name, volume, pitch, at } => {
                new("sound", &[text("name", name), num("volume", volume), num("pitch", pitch), point(at)])
            }
            Moment::Effect { name, size, at } => new("effect", &[text("name", name), num("size", size), point(at)]),
            Moment::Shake { amount, duration } => new("shake", &[num("amount", amount), num("duration", duration)]),
            Moment::HudMessage { text: message, duration, slot } => {
                new("hud_message", &[text("text", message), num("duration", duration), text("slot", slot)])
            }
            _ => None,
        }
    }

    pub(super) fn of_lasting((id, cue): (u64, &'a kit::Cue<Lasting>)) -> Option<Self> {
        let new = |name, fields: &[_]| Some(Self::new(name, cue.actor, id, fields));
        match &cue.shows {
            Lasting::Animation { name, speed, time } => {
                new("animation", &[text("name", name), num("speed", speed), num("time", time)])
            }
            Lasting::Light { brightness, radius, colour, at } => {
                new("light", &[num("brightness", brightness), num("radius", radius), text("colour", colour), point(at)])
            }
            Lasting::Camera { view, target, distance, field_of_view } => {
                let (view, target) = (text("view", view_name(*view)), ("target", target.map(Actor::of).into()));
                new("camera", &[view, target, num("distance", distance), num("field_of_view", field_of_view)])
            }
            Lasting::Hud { text: line, slot } => new("hud", &[text("text", line), text("slot", slot)]),
            Lasting::HudBar { label, share, colour } => {
                new("hud_bar", &[text("label", label), num("share", share), text("colour", colour)])
            }
            _ => None,
        }
    }

    pub(super) fn of_look(actor: runtime::Actor, look: &'a Look) -> Self {
        let (shape, size) = (text("shape", shape_name(look.shape)), ("size", look.size.to_array().into()));
        Self::new("look", Some(actor), 0, &[shape, text("colour", &look.colour), size, text("model", &look.model)])
    }
}

fn text<'a>(field: &'static str, text: &'a str) -> (&'static str, Value<'a>) {
    (field, Value::Text(text))
}

fn num<'a>(field: &'static str, num: &f64) -> (&'static str, Value<'a>) {
    (field, Value::Num(*num))
}

fn point<'a>(at: &Option<DVec3>) -> (&'static str, Value<'a>) {
    ("at", at.map_or(Value::None, |at| at.to_array().into()))
}

fn view_name(view: View) -> &'static str {
    match view {
        View::Overhead => "Overhead",
        View::Top => "Top",
        View::FirstPerson => "FirstPerson",
        _ => "Chase",
    }
}

fn shape_name(shape: Shape) -> &'static str {
    match shape {
        Shape::Box => "Box",
        Shape::Sphere => "Sphere",
        Shape::Cylinder => "Cylinder",
        Shape::Cone => "Cone",
        Shape::Hidden => "Hidden",
        _ => "Capsule",
    }
}
