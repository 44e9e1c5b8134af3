//! What a game asks of the engine that it runs in.

#[cfg(feature = "kit")]
use crate::standard::plane;
use crate::{Actor, Call, Failure, Progress};
#[cfg(feature = "kit")]
use crate::{Body, Bump, Hit, Level, RootMotion};

/// The engine that a [`Game`](crate::Game) runs in. Every method has a default, and `()` is the host that has only
/// those.
///
/// It is called only on the thread that ticks. A [`Failure`] is handled as any word's is: by the tree if it can, and
/// otherwise as one of the game's [`faults`](crate::Game::faults).
///
/// With the feature `kit` it is also the world of the standard vocabulary: by default, an open plane at y = 0.
#[allow(unused_variables, reason = "the defaults name their arguments for the docs")]
pub trait Host {
    /// The `extern` words that it supplies, each as a `.fight` file declares it but without default values:
    /// `"query stamina() -> num"`. A bare name fits any declaration.
    ///
    /// It is asked when a game starts, loads or reloads. A word that the program uses, and that is missing here or
    /// differs, is then an [`Error::Words`](crate::Error::Words).
    fn words(&self) -> Vec<&str> {
        Vec::new()
    }

    /// Answers an `extern query` with [`Call::answer`]. It must change nothing: a tree may ask any number of times.
    fn query(&mut self, call: &mut Call) -> Result<(), Failure> {
        Err("its host answers no queries".into())
    }

    /// Does an `extern action`.
    fn action(&mut self, call: &mut Call) -> Result<(), Failure> {
        Err("its host does no actions".into())
    }

    /// Gives an `extern track` its tick. On [`Progress::Done`], what follows it starts on this same tick.
    fn track(&mut self, call: &mut Call) -> Result<Progress, Failure> {
        Err("its host runs no tracks".into())
    }

    /// Takes a track's effect away. It comes once for each run, whether that is done, has failed or is stopped.
    fn stop(&mut self, run: Run) {}

    /// An actor has come to be, by the program or by [`Game::spawn`](crate::Game::spawn). Its variables start next.
    fn spawned(&mut self, actor: Actor, actor_type: &str) {}

    /// An actor has been despawned, and its tracks have stopped. It can be read for one more tick.
    fn despawned(&mut self, actor: Actor) {}

    /// Where the line between two points first meets the level: its walls, floors and ceilings, but no actor.
    #[cfg(feature = "kit")]
    fn cast(&mut self, from: [f64; 3], to: [f64; 3]) -> Option<Hit> {
        plane::cast(from, to)
    }

    /// Moves each body for `dt` seconds as its [`motion`](Body::motion) says, out of the way of the level and of each
    /// other. It writes back where each ends and how it then moves, and adds to `bumps` what they ran into.
    ///
    /// A body that the engine moves by its own rules is simply given the engine's position and velocity.
    #[cfg(feature = "kit")]
    fn move_bodies(&mut self, bodies: &mut [Body], dt: f64, bumps: &mut Vec<Bump>) {
        bodies.iter_mut().for_each(|body| plane::move_body(body, dt));
    }

    /// Where a body would end if it were pushed straight towards a position, as a carried one is. By default it stops
    /// short of what [`cast`](Self::cast) finds.
    #[cfg(feature = "kit")]
    fn reach(&mut self, body: &Body, to: [f64; 3]) -> [f64; 3] {
        body.reach_by(to, |from, to| self.cast(from, to))
    }

    /// How many seconds an actor's animation lasts, if the host has that clip and it does not loop. The word
    /// `animation` then ends with the clip.
    #[cfg(feature = "kit")]
    fn clip_length(&mut self, actor: Actor, clip: &str) -> Option<f64> {
        None
    }

    /// How the animation that an actor shows moves it, between two times in seconds since it started. While this gives
    /// an answer, that moves the actor's upright `body` in place of any drive.
    #[cfg(feature = "kit")]
    fn root_motion(&mut self, actor: Actor, clip: &str, from: f64, to: f64) -> Option<RootMotion> {
        None
    }

    /// The level that `load_level` names, or that a save was made in. The game changes to it as that tick ends, which
    /// shows in [`Game::level_name`](crate::Game::level_name).
    #[cfg(feature = "kit")]
    fn level(&mut self, name: &str) -> Result<Level, Failure> {
        Err("its host has only one level".into())
    }
}

impl Host for () {}

/// A run of an `extern track` that has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run<'a> {
    /// What [`Call::run`] gave on each of its ticks.
    pub id: u64,
    /// The word.
    pub name: &'a str,
    /// The word's position in [`Host::words`].
    pub index: usize,
    /// `None` for a scenario.
    pub caller: Option<Actor>,
}
