//! What the standard vocabulary adds to a game's face.

use fighttree_kit::{self as kit, Kit, Seat};
use fighttree_program::InputId;
use glam::DVec3;

use super::Standard;
use crate::externs::Lent;
use crate::{Actor, Body, Cue, Error, Game, Level};

/// How a game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// By `win()`.
    Won,
    /// By `lose()`.
    Lost,
}

/// A projectile in the air.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shot<'a> {
    /// Its middle.
    pub position: [f64; 3],
    /// In m/s.
    pub velocity: [f64; 3],
    /// Metres.
    pub radius: f64,
    /// As given to `fire`.
    pub colour: &'a str,
}

/// The world of the standard vocabulary, with the feature `kit`. In a game that uses no standard word it is empty.
impl Game {
    /// Holds a button down or lets it go, for the actor that is `controlled` from a seat, counted from 1. A press and a
    /// release between two ticks still count as a press.
    pub fn set_button(&mut self, seat: u32, name: &str, down: bool) -> Result<(), Error> {
        let button = self.input(name, false)?;
        self.take_seat(seat, |seat| seat.set_button(button, down))
    }

    /// Tilts a seat's stick along the world's x and z. It is cut to length 1.
    pub fn set_stick(&mut self, seat: u32, name: &str, tilt: [f64; 2]) -> Result<(), Error> {
        let stick = self.input(name, true)?;
        if !tilt.iter().all(|axis| axis.is_finite()) {
            return Err(Error::wrong(name, "cannot be tilted by an infinite or NaN number"));
        }
        self.take_seat(seat, |seat| seat.set_stick(stick, tilt.into()))
    }

    /// The actor that has a seat.
    pub fn seated(&self, seat: u32) -> Option<Actor> {
        self.kit()?.seated(seat).map(Actor::of)
    }

    /// Puts an actor somewhere at once, facing a way as seen from above; with a zero `facing` it keeps its heading. Its
    /// velocity stays.
    pub fn place(&mut self, actor: Actor, position: [f64; 3], facing: [f64; 3]) -> Result<(), Error> {
        let (actor, position, facing) = (self.find(actor)?, DVec3::from(position), DVec3::from(facing));
        if let Some((name, _)) = [("position", position), ("facing", facing)].iter().find(|(_, vec)| !vec.is_finite()) {
            return Err(Error::wrong(name, "cannot hold an infinite or NaN number"));
        }
        if let Some(standard) = &mut self.world.standard {
            let nobody = &mut fighttree_runtime::StandIns;
            standard.with_host(&Lent::new(&mut ()), |kit, host| kit.words(host, nobody).place(actor, position, facing));
        }
        Ok(())
    }

    /// Where an actor is, unless it is gone or nothing has placed it.
    pub fn body(&self, actor: Actor) -> Option<Body> {
        self.kit()?.body(self.find(actor).ok()?).map(Body::of)
    }

    /// Every [`body`](Self::body).
    pub fn bodies(&self) -> impl Iterator<Item = Body> {
        self.kit().into_iter().flat_map(Kit::bodies).map(Body::of)
    }

    /// The cues that the last tick gave once, in order: sounds, effects, shakes and messages.
    pub fn cues(&self) -> impl Iterator<Item = Cue<'_>> {
        self.kit().into_iter().flat_map(Kit::cues).filter_map(Cue::of_moment)
    }

    /// The cues whose words are running, oldest first: animations, lights, cameras and the HUD.
    pub fn lasting_cues(&self) -> impl Iterator<Item = Cue<'_>> {
        self.kit().into_iter().flat_map(Kit::lasting_cues).filter_map(Cue::of_lasting)
    }

    /// How an actor is to be drawn, if it has said so with `look`.
    pub fn look(&self, actor: Actor) -> Option<Cue<'_>> {
        let actor = self.find(actor).ok()?;
        Some(Cue::of_look(actor, self.kit()?.look(actor)?))
    }

    /// The projectiles in the air.
    pub fn shots(&self) -> impl Iterator<Item = Shot<'_>> {
        self.kit().into_iter().flat_map(Kit::shots).map(|shot| Shot {
            position: shot.position.into(),
            velocity: shot.velocity.into(),
            radius: shot.radius,
            colour: self.runtime.text(shot.colour),
        })
    }

    /// The first `win()` or `lose()`. The game can be ticked on after it.
    pub fn outcome(&self) -> Option<Outcome> {
        self.kit()?.outcome().map(|outcome| if outcome == kit::Outcome::Won { Outcome::Won } else { Outcome::Lost })
    }

    /// The level that `load_level` last led to; `None` in the one that the game started in.
    pub fn level_name(&self) -> Option<&str> {
        self.world.standard.as_ref()?.level_name.as_deref()
    }

    /// Swaps the level for a changed one, as when a wall has fallen. Walkers find new paths, and nothing is spawned.
    pub fn set_level(&mut self, level: Level) -> Result<(), Error> {
        match &mut self.world.standard {
            Some(standard) => standard.set_level(level)?,
            None => self.world.standard = Some(Standard::new(self.program(), level)?),
        }
        Ok(())
    }

    fn kit(&self) -> Option<&Kit> {
        self.world.standard.as_ref().map(|standard| &standard.kit)
    }

    fn take_seat(&mut self, number: u32, work: impl FnOnce(&mut Seat)) -> Result<(), Error> {
        if number == 0 {
            return Err(Error::wrong("seat", "counts from 1"));
        }
        if let Some(standard) = &mut self.world.standard {
            let seat = standard.kit.seat(number);
            seat.set_taken(true);
            work(seat);
        }
        Ok(())
    }

    fn input(&self, name: &str, is_stick: bool) -> Result<InputId, Error> {
        let kind = if is_stick { "stick" } else { "button" };
        self.program().inner.input(name, is_stick).ok_or_else(|| Error::unknown(kind, name))
    }
}
