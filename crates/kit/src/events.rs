//! The events that the world sends.

use fighttree_program::{EventId, Origin, Program};
use fighttree_runtime::{Actor, Stage, Text, To, Value};
use glam::DVec3;

use crate::Error;
use crate::words::have_types;

macro_rules! field_type {
    (num) => { f64 };
    (text) => { Text };
    (zone_name) => { Text };
    (marker_group) => { Text };
    (vec) => { DVec3 };
    (actor) => { Option<Actor> };
}

macro_rules! field_value {
    (vec, $field:ident) => {
        Value::Vec($field.to_array())
    };
    ($ty:ident, $field:ident) => {
        Value::from($field)
    };
}

/// Declares each event once: its doc and fields for the library, and its variant of [`Event`].
macro_rules! events {
    ($($(#[doc = $doc:literal])* $name:ident($($field:ident: $ty:ident = $default:expr),*))*) => {
        pub(crate) enum Event {
            $($name { $($field: field_type!($ty)),* },)*
        }

        enum Kind {
            $($name,)*
        }

        /// The name of each [`Kind`], and the types of its fields.
        const KINDS: &[(&str, &[&str])] = &[$((stringify!($name), &[$(stringify!($ty)),*]),)*];

        pub(crate) fn declare(library: &mut String) {
            $(
                let fields: &[&str] =
                    &[$(concat!(stringify!($field), ": ", stringify!($ty), " = ", stringify!($default))),*];
                *library += concat!($("///", $doc, "\n",)* "event ", stringify!($name));
                *library += &format!("({})\n\n", fields.join(", "));
            )*
        }

        impl Event {
            fn with_fields(self, then: impl FnOnce(Kind, &[Value])) {
                match self {
                    $(Self::$name { $($field),* } => then(Kind::$name, &[$(field_value!($ty, $field)),*]),)*
                }
            }
        }
    };
}

events! {
    /// This actor was hit, by `sender`. Its health is the game's own business. `direction` is the way the hit was
    /// going.
    Damaged(amount: num = 0, kind: text = "", point: vec = vec(0, 0, 0), direction: vec = vec(0, 0, 0))

    /// This actor has called `destroy`. `sender` is who destroyed it.
    Destroyed(kind: text = "")

    /// This actor's blow, shot, throw or `damage` has sent `Damaged` to `target`.
    Landed(target: actor = none, amount: num = 0, kind: text = "")

    /// This actor's shot has hit `target`, or with `none` the level. `normal` points out of what it hit, so its y is 1
    /// for a level floor and 0 for a wall.
    ShotHit(target: actor = none, point: vec = vec(0, 0, 0), kind: text = "", normal: vec = vec(0, 0, 0))

    /// This actor's body has run into `other`, or with `none` into the level, closing at `speed` m/s (0.5 or more).
    /// `normal` points away from it. It comes once for a contact, and the floor counts only while tumbling.
    Bumped(other: actor = none, speed: num = 0, point: vec = vec(0, 0, 0), normal: vec = vec(0, 0, 0))

    /// `sender` has taken hold of this actor, with `grab`.
    Grabbed()

    /// `sender` has picked this actor up.
    PickedUp()

    /// `sender` has dropped this actor, or thrown it at `speed` m/s.
    Dropped(speed: num = 0)

    /// This actor's ears have caught a `noise` that `sender` made at `point`. `loudness` is how many metres further it
    /// would have carried.
    Heard(point: vec = vec(0, 0, 0), loudness: num = 0, kind: text = "")

    /// This actor has come into a zone, or was put there. It is the `sender` too.
    Entered(zone: zone_name = "")

    /// This actor has gone out of a zone. It is the `sender` too.
    Left(zone: zone_name = "")

    /// This actor's `walk_route` has come to a marker; `index` counts from 0. It is the `sender` too.
    Waypoint(group: marker_group = "", index: num = 0, point: vec = vec(0, 0, 0))

    /// To all: `load_level` is done, and the new level's markers, zones, rails and actors are there.
    LevelLoaded(name: text = "")
}

/// Sends events to one program.
#[derive(Clone, Debug)]
pub(crate) struct Post(Vec<Option<EventId>>);

impl Post {
    pub(crate) fn new(program: &Program) -> Result<Self, Error> {
        let find = |&(name, types): &(&str, &[&str])| match program.event(name, Origin::Library) {
            Some(id) if !have_types(program, &program.events[id].fields, types.iter().copied()) => {
                Err(Error::UnknownWord(name.into()))
            }
            found => Ok(found),
        };
        KINDS.iter().map(find).collect::<Result<_, _>>().map(Self)
    }

    pub(crate) fn send(&self, stage: &mut Stage, sender: Option<Actor>, to: To, event: Event) {
        event.with_fields(|kind, fields| {
            if let Some(id) = self.0[kind as usize] {
                // A game that has flooded the tick with events of its own has had its fault, and loses this one too.
                stage.send(id, sender, to, fields).ok();
            }
        });
    }
}
