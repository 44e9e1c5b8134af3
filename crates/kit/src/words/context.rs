//! What a word's block has to work with.

use fighttree_nav::NavMesh;
use fighttree_program::{ActorTypeId, InputId};
use fighttree_runtime::{Actor, Call, Failure, Place, Progress, Text, Ticket, Value};
use glam::DVec3;

use crate::skill::{Hindsight, Human};
use crate::state::State;
use crate::table::Run;
use crate::world::Request;
use crate::{Body, Host, Kit};

/// No part of a `vec` is larger, so that products of them stay finite.
const LARGEST: f64 = 1e12;

/// One call of a word.
pub(crate) struct Context<'a, 'b> {
    pub(crate) kit: &'a mut Kit,
    pub(crate) host: &'a mut dyn Host,
    pub(crate) call: &'a mut Call<'b>,
    /// Of a lasting word.
    pub(crate) ticket: Ticket,
    /// Whether this is a lasting word's first tick.
    pub(crate) starting: bool,
}

impl Context<'_, '_> {
    pub(super) fn state(&mut self) -> &mut State {
        &mut self.kit.state
    }

    /// The actor that calls.
    pub(super) fn actor(&self) -> Result<Actor, Failure> {
        let caller = self.call.caller().filter(|&actor| self.call.stage.exists(actor));
        caller.ok_or_else(|| "only an actor can use it".into())
    }

    /// This run of a lasting word.
    pub(super) fn run(&self) -> Result<Run, Failure> {
        Ok(Run { actor: self.actor()?, ticket: self.ticket })
    }

    /// The caller's body.
    pub(super) fn body(&self) -> Result<Body, Failure> {
        Ok(self.kit.state.body(self.actor()?))
    }

    /// What the caller is shown in place of the present, if it is a bot under a skill.
    pub(super) fn past(&self) -> Option<&Hindsight> {
        self.kit.human.as_ref().and_then(Human::past)
    }

    /// The caller's body, for its senses. Those of a bot under a skill tell what they told a reaction time ago.
    pub(super) fn sensing_body(&self) -> Result<Body, Failure> {
        self.past().and_then(Hindsight::own_body).map_or_else(|| self.body(), Ok)
    }

    /// The tick that the caller's senses tell of.
    pub(super) fn sensed_tick(&self) -> u64 {
        self.past().map_or(self.call.stage.tick(), Hindsight::tick)
    }

    /// The actor that a field is read from.
    pub(super) fn owner(&mut self) -> Result<Actor, Failure> {
        given(Argument::read(self.call, 0)?)
    }

    /// That actor's body.
    pub(super) fn owners_body(&mut self) -> Result<Body, Failure> {
        let owner = self.owner()?;
        Ok(self.kit.state.body(owner))
    }

    /// Where a place is.
    pub(super) fn position(&self, place: Option<Place>) -> Result<DVec3, Failure> {
        Ok(self.kit.state.position(given(place)?))
    }

    /// Where a place is, or with `none` the caller, if there is one.
    pub(super) fn position_or_own(&self, place: Option<Place>) -> Option<DVec3> {
        place.or(self.call.caller().map(Place::Actor)).map(|place| self.kit.state.position(place))
    }

    /// From the caller to a place.
    pub(super) fn way_to(&self, place: Option<Place>) -> Result<DVec3, Failure> {
        Ok(self.position(place)? - self.position(Some(Place::Actor(self.actor()?)))?)
    }

    pub(super) fn text(&self, phrase: Phrase) -> &str {
        phrase.read(self.call)
    }

    /// A text as one that can be stored.
    pub(super) fn keep(&mut self, phrase: Phrase) -> Text {
        self.call.argument(phrase.0).try_into().unwrap_or_default()
    }

    pub(super) fn mesh(&self, radius: f64) -> &NavMesh {
        self.kit.navigator.mesh(radius.max(0.0))
    }

    pub(super) fn request(&mut self, request: Request) {
        self.kit.state.requests.push(request);
    }

    /// Seconds in a tick.
    pub(super) fn dt(&self) -> f64 {
        1.0 / f64::from(self.kit.tick_rate)
    }
}

/// An actor or a place that must not be `none`.
pub(super) fn given<T>(argument: Option<T>) -> Result<T, Failure> {
    argument.ok_or_else(|| "it was given `none`, or an actor that is gone".into())
}

/// A `text` argument that has not been read yet, since keeping one that is only shown would waste memory.
#[derive(Clone, Copy)]
pub(super) struct Phrase(usize);

impl Phrase {
    /// As [`Context::text`], for use while another part of the context is changed.
    pub(super) fn read<'a>(self, call: &'a Call) -> &'a str {
        call.text(self.0)
    }
}

/// The Rust type of an argument.
pub(crate) trait Argument: Sized {
    fn from_value(value: Value) -> Option<Self>;

    fn read(call: &mut Call, position: usize) -> Result<Self, Failure> {
        Self::from_value(call.argument(position)).ok_or_else(|| "an argument is not of its declared type".into())
    }
}

macro_rules! plain_arguments {
    ($($ty:ty),*) => {$(
        impl Argument for $ty {
            fn from_value(value: Value) -> Option<Self> {
                value.try_into().ok()
            }
        }
    )*};
}

plain_arguments!(bool, f64, Option<Actor>, InputId, ActorTypeId);

impl Argument for DVec3 {
    fn from_value(value: Value) -> Option<Self> {
        let vector = Self::from_array(value.try_into().ok()?);
        let largest = vector.abs().max_element();
        Some(if largest > LARGEST { vector * (LARGEST / largest) } else { vector })
    }
}

impl Argument for Option<Place> {
    fn from_value(value: Value) -> Option<Self> {
        Some(match Self::try_from(value).ok()? {
            Some(Place::Point(point)) => Some(Place::Point(DVec3::from_value(Value::Vec(point))?.into())),
            other => other,
        })
    }
}

impl Argument for Phrase {
    fn from_value(_: Value) -> Option<Self> {
        None
    }

    fn read(_: &mut Call, position: usize) -> Result<Self, Failure> {
        Ok(Self(position))
    }
}

/// What a word's block gives.
pub(crate) enum Answer {
    Value(Value),
    Progress(Progress),
}

macro_rules! answers {
    ($($given:pat_param = $ty:ty => $answer:expr;)*) => {$(
        impl From<$ty> for Answer {
            fn from($given: $ty) -> Self {
                $answer
            }
        }
    )*};
}

answers! {
    () = () => Self::Progress(Progress::Done);
    progress = Progress => Self::Progress(progress);
    flag = bool => Self::Value(flag.into());
    number = f64 => Self::Value(number.into());
    vector = DVec3 => Self::Value(Value::Vec(vector.into()));
    actor = Option<Actor> => Self::Value(actor.into());
}
