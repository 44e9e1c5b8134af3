//! The systems that a game calls in the middle of a tick: its words, and its world.

use bevy::ecs::system::{ReadOnlySystem, SystemId};
use bevy::prelude::*;
use fighttree::{Body, Bump, Error, Hit, Progress};

use crate::FightValue;

/// One call of an `extern` word.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct WordCall {
    /// Who calls; `None` for a scenario.
    pub entity: Option<Entity>,
    /// In the order declared. The call that stops a track has none.
    pub arguments: Vec<FightValue>,
    /// A number that this run of a track has on each of its ticks and at its stop. It is 0 for other words.
    pub run: u64,
    /// Whether this is a track's first tick.
    pub is_first: bool,
}

impl WordCall {
    /// The entity that calls, for a word that only actors may use.
    pub fn caller(&self) -> Result<Entity> {
        Ok(self.entity.ok_or("only an actor can use it")?)
    }

    /// The argument at this position, as any type that a [`FightValue`] converts to.
    pub fn argument<T: TryFrom<FightValue>>(&self, position: usize) -> Result<T, Error> {
        let name = format!("argument {position}");
        match self.arguments.get(position) {
            Some(value) => value.convert(&name),
            None => Err(Error::WrongValue { name, problem: "is not one that the word has".into() }),
        }
    }
}

/// The bodies that are to move on one tick. See [`Host::move_bodies`](fighttree::Host::move_bodies).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Moves {
    /// Each is to be given the position and the velocity that it ends with.
    pub bodies: Vec<(Entity, Body)>,
    /// Seconds.
    pub dt: f64,
    /// To be filled with what they run into.
    pub bumps: Vec<Bump>,
}

/// Gives a game systems to call. Each may also return its value in a Bevy [`Result`], whose error is the word's failure.
///
/// A word is declared as in a `.fight` file, without `extern`, its kind and its default values. One that the program uses
/// and that is missing or differs keeps the game from starting.
pub trait FightAppExt {
    /// Supplies an `extern query`, such as `"stamina() -> num"`. A tree may ask any number of times.
    fn add_fight_query<S, M>(&mut self, declaration: &str, system: S) -> &mut Self
    where
        S: IntoSystem<In<WordCall>, FightValue, M, System: ReadOnlySystem> + 'static;

    /// Supplies an `extern query` that gives a set, such as `"allies() -> set actor"`.
    fn add_fight_set<S, M>(&mut self, declaration: &str, system: S) -> &mut Self
    where
        S: IntoSystem<In<WordCall>, Vec<FightValue>, M, System: ReadOnlySystem> + 'static;

    /// Supplies an `extern action`, such as `"shout(what: text)"`.
    fn add_fight_action<S, M>(&mut self, declaration: &str, system: S) -> &mut Self
    where
        S: IntoSystem<In<WordCall>, (), M> + 'static;

    /// Supplies an `extern track`. `tick` runs on each of its ticks, and `stop` once at its end, even if the entity has
    /// been despawned.
    fn add_fight_track<T, S, M, N>(&mut self, declaration: &str, tick: T, stop: S) -> &mut Self
    where
        T: IntoSystem<In<WordCall>, Progress, M> + 'static,
        S: IntoSystem<In<WordCall>, (), N> + 'static;

    /// Says where the line between two points first meets the level. Without this there is only a floor at y = 0.
    fn set_fight_cast<S, M>(&mut self, system: S) -> &mut Self
    where
        S: IntoSystem<In<(Vec3, Vec3)>, Option<Hit>, M, System: ReadOnlySystem> + 'static;

    /// Moves bodies. Without this they move over a floor at y = 0, and through each other.
    fn set_fight_mover<S, M>(&mut self, system: S) -> &mut Self
    where
        S: IntoSystem<InMut<'static, Moves>, (), M> + 'static;

    /// Says how many seconds an entity's clip lasts, if it does not loop. The word `animation` then ends with it.
    fn set_fight_clip_length<S, M>(&mut self, system: S) -> &mut Self
    where
        S: IntoSystem<In<(Entity, String)>, Option<f64>, M, System: ReadOnlySystem> + 'static;
}

type Hook<I, O> = SystemId<In<I>, O>;

#[derive(Resource, Default)]
pub(crate) struct Hooks {
    /// Each with its declaration.
    pub(crate) words: Vec<(String, Word)>,
    pub(crate) cast: Option<Hook<(Vec3, Vec3), Option<Hit>>>,
    pub(crate) mover: Option<SystemId<InMut<'static, Moves>>>,
    pub(crate) clip_length: Option<Hook<(Entity, String), Option<f64>>>,
}

#[derive(Clone, Copy)]
pub(crate) enum Word {
    Query(Hook<WordCall, FightValue>),
    Set(Hook<WordCall, Vec<FightValue>>),
    Action(Hook<WordCall, ()>),
    Track(Hook<WordCall, Progress>, Hook<WordCall, ()>),
}

impl FightAppExt for App {
    fn add_fight_query<S, M>(&mut self, declaration: &str, system: S) -> &mut Self
    where
        S: IntoSystem<In<WordCall>, FightValue, M, System: ReadOnlySystem> + 'static,
    {
        let word = Word::Query(self.register_system(system));
        change(self, |hooks| hooks.words.push((format!("query {declaration}"), word)))
    }

    fn add_fight_set<S, M>(&mut self, declaration: &str, system: S) -> &mut Self
    where
        S: IntoSystem<In<WordCall>, Vec<FightValue>, M, System: ReadOnlySystem> + 'static,
    {
        let word = Word::Set(self.register_system(system));
        change(self, |hooks| hooks.words.push((format!("query {declaration}"), word)))
    }

    fn add_fight_action<S, M>(&mut self, declaration: &str, system: S) -> &mut Self
    where
        S: IntoSystem<In<WordCall>, (), M> + 'static,
    {
        let word = Word::Action(self.register_system(system));
        change(self, |hooks| hooks.words.push((format!("action {declaration}"), word)))
    }

    fn add_fight_track<T, S, M, N>(&mut self, declaration: &str, tick: T, stop: S) -> &mut Self
    where
        T: IntoSystem<In<WordCall>, Progress, M> + 'static,
        S: IntoSystem<In<WordCall>, (), N> + 'static,
    {
        let word = Word::Track(self.register_system(tick), self.register_system(stop));
        change(self, |hooks| hooks.words.push((format!("track {declaration}"), word)))
    }

    fn set_fight_cast<S, M>(&mut self, system: S) -> &mut Self
    where
        S: IntoSystem<In<(Vec3, Vec3)>, Option<Hit>, M, System: ReadOnlySystem> + 'static,
    {
        let system = self.register_system(system);
        change(self, |hooks| hooks.cast = Some(system))
    }

    fn set_fight_mover<S, M>(&mut self, system: S) -> &mut Self
    where
        S: IntoSystem<InMut<'static, Moves>, (), M> + 'static,
    {
        let system = self.register_system(system);
        change(self, |hooks| hooks.mover = Some(system))
    }

    fn set_fight_clip_length<S, M>(&mut self, system: S) -> &mut Self
    where
        S: IntoSystem<In<(Entity, String)>, Option<f64>, M, System: ReadOnlySystem> + 'static,
    {
        let system = self.register_system(system);
        change(self, |hooks| hooks.clip_length = Some(system))
    }
}

fn change(app: &mut App, change: impl FnOnce(&mut Hooks)) -> &mut App {
    change(&mut app.world_mut().get_resource_or_init());
    app
}
