//! A running game.

#[cfg(feature = "attach")]
mod attach;
mod keeping;

use std::fmt;
use std::sync::Arc;

use fighttree_program::ActorTypeId;
use fighttree_runtime::{self as runtime, Runtime, Vocabulary};

pub use self::keeping::Snapshot;
use crate::externs::{Externs, Lent};
use crate::world::World;
use crate::{Actor, Error, Event, Fault, Host, Log, Program, Setup, To, Value, value};

/// One running game. The same program, setup, requests and answers from its host give the same game, on any platform.
///
/// A tick allocates nothing once the game is steady, and nor do [`get`](Self::get), [`set`](Self::set),
/// [`send`](Self::send) and reading what the tick did.
///
/// ```
/// use fighttree::{Compiler, Game, Setup, To};
///
/// let text = "
///     event Hit(damage: num)
///     event Fell()
///     actor Dummy {
///       var health = 10
///       on Hit: health -= event.damage
///       when health <= 0: send Fell()
///     }";
/// let program = Compiler::new().file("dummy.fight", text).compile()?;
/// let mut game = Game::new(&program, &Setup::new(), &mut ())?;
/// let dummy = game.spawn("Dummy", &[("health", 3.0.into())], &mut ())?;
///
/// game.send("Hit", None, To::Actor(dummy), &[("damage", 5.0.into())])?;
/// game.tick(&mut ())?;
/// assert_eq!(game.get::<f64>(dummy, "health")?, -2.0);
/// assert!(game.events().any(|event| event.name() == "Fell" && event.sender() == Some(dummy)));
/// # Ok::<(), fighttree::Error>(())
/// ```
pub struct Game {
    program: Program,
    setup: Setup,
    pub(crate) runtime: Runtime,
    pub(crate) externs: Externs,
    pub(crate) world: World,
    #[cfg(feature = "attach")]
    gym: Option<fighttree_gym::Attachment>,
}

impl Game {
    /// Starts a game, and spawns the objects of its level.
    ///
    /// # Errors
    ///
    /// [`Error::Words`] lists each `extern` word that the program uses and the host does not supply as declared.
    pub fn new(program: &Program, setup: &Setup, host: &mut dyn Host) -> Result<Self, Error> {
        let mut externs = Externs::new(program, host, setup.allows_stand_ins)?;
        let (resolved, mut world) = (setup.resolve(program)?, World::new(program, setup)?);
        let host = Lent::new(host);
        let mut words = externs.words(&host);
        let runtime = world.with_words(&mut words, |words| Runtime::new(Arc::clone(&program.inner), &resolved, words));
        let mut runtime = runtime.map_err(Error::of_runtime)?;
        world.populate(&mut runtime, &mut words)?;
        Ok(Self::of(program, setup, runtime, externs, world))
    }

    fn of(program: &Program, setup: &Setup, runtime: Runtime, externs: Externs, world: World) -> Self {
        Self {
            program: program.clone(),
            setup: setup.clone(),
            runtime,
            externs,
            world,
            #[cfg(feature = "attach")]
            gym: None,
        }
    }

    /// The program that it runs.
    pub fn program(&self) -> &Program {
        &self.program
    }

    /// Runs one tick. Call it [`Program::tick_rate`] times for each second of the game's time.
    ///
    /// # Errors
    ///
    /// Only if `load_level` has led to a level with an object that cannot be spawned. The game can be ticked on, without
    /// that level's remaining objects.
    pub fn tick(&mut self, host: &mut dyn Host) -> Result<(), Error> {
        #[cfg(feature = "attach")]
        if let Some(mut gym) = self.gym.take() {
            let result = self.tick_attached(&mut gym, host);
            self.gym = Some(gym);
            return result;
        }
        self.tick_with(host, |runtime, words| runtime.tick(words))
    }

    pub(crate) fn tick_with(
        &mut self,
        host: &mut dyn Host,
        run_trees: impl FnOnce(&mut Runtime, &mut dyn Vocabulary),
    ) -> Result<(), Error> {
        let host = Lent::new(host);
        self.world.tick(&mut self.runtime, &mut self.externs.words(&host), run_trees)
    }

    /// How many ticks have run, which is the number of the next one.
    pub fn ticks(&self) -> u64 {
        self.runtime.ticks()
    }

    /// Spawns an actor that first runs on the next tick. `given` replaces starting values. With the feature `kit` it may
    /// also have `at` and `facing`, as the language's `spawn` may.
    pub fn spawn(&mut self, actor_type: &str, given: &[(&str, Value)], host: &mut dyn Host) -> Result<Actor, Error> {
        let ty = self.program.actor_type(actor_type)?;
        let (mut values, mut pose) = (Vec::new(), [None; 2]);
        for &(name, value) in given {
            match (self.program.variable(Some(ty), name), World::POSE.iter().position(|&part| part == name)) {
                (Ok((_, variable)), _) => values.push((name, value.fit(&mut self.runtime.stage(), name, variable.ty)?)),
                (Err(_), Some(part)) => {
                    let vec = value.fit(&mut self.runtime.stage(), name, fighttree_program::Type::Vec)?;
                    pose[part] = vec.try_into().ok();
                }
                (Err(unknown), None) => return Err(unknown),
            }
        }
        let host = Lent::new(host);
        let spawned = self.world.spawn(&mut self.runtime, &mut self.externs.words(&host), (ty, &values), pose);
        spawned.map(Actor::of).map_err(Error::of_runtime)
    }

    /// Has an actor leave at the end of the next tick, as `despawn` does.
    pub fn despawn(&mut self, actor: Actor) -> Result<(), Error> {
        self.runtime.despawn(self.find(actor)?).map_err(Error::of_runtime)
    }

    /// The actors that have not been despawned, in spawn order.
    pub fn actors(&self) -> impl Iterator<Item = Actor> {
        self.runtime.members(ActorTypeId::ANY).iter().map(|&actor| Actor::of(actor))
    }

    /// The name of an actor's type.
    pub fn actor_type(&self, actor: Actor) -> Result<&str, Error> {
        Ok(&self.program.inner.actor_types[self.find(actor)?.ty()].name)
    }

    /// The path of the running node of each of an actor's trees that has one, as in `Brain.Pursuit.Chase`.
    pub fn nodes(&self, actor: Actor) -> Result<impl Iterator<Item = &str>, Error> {
        Ok(self.runtime.running_nodes(self.find(actor)?).map(|node| self.program.path(node)))
    }

    /// Reads a variable or param of an actor, or with `None` of the top level, as a [`Value`] or any type that one
    /// converts to.
    pub fn get<'a, T: TryFrom<Value<'a>>>(&'a self, of: impl Into<Option<Actor>>, name: &str) -> Result<T, Error> {
        let (actor, ty) = self.variable(of.into(), name)?;
        let value = self.runtime.get(actor, name).map_err(Error::of_runtime)?;
        Value::of(&self.program.inner, ty, value, |text| self.runtime.text(text)).convert(name)
    }

    /// Writes a variable or param of an actor, or with `None` of the top level. The game keeps each new text for good.
    pub fn set<'v>(
        &mut self,
        of: impl Into<Option<Actor>>,
        name: &str,
        value: impl Into<Value<'v>>,
    ) -> Result<(), Error> {
        let (actor, ty) = self.variable(of.into(), name)?;
        let value = value.into().fit(&mut self.runtime.stage(), name, ty)?;
        self.runtime.set(actor, name, value).map_err(Error::of_runtime)
    }

    /// Sends an event, to arrive on the next tick. Each of its fields must be given, in any order.
    pub fn send(&mut self, event: &str, from: Option<Actor>, to: To, fields: &[(&str, Value)]) -> Result<(), Error> {
        value::send(&mut self.runtime.stage(), (event, from, to), fields, &mut self.externs.scratch.fields)
    }

    /// The events that will arrive on the next tick: those of the last tick in the order sent, and then the host's.
    pub fn events(&self) -> impl Iterator<Item = Event<'_>> {
        let runtime = &self.runtime;
        runtime.sent().map(move |(id, cells)| Event { runtime, declared: &self.program.inner.events[id], cells })
    }

    /// What the last tick logged.
    pub fn logs(&self) -> impl Iterator<Item = Log<'_>> {
        self.runtime.logs_by().map(|(actor, text)| Log { actor: actor.map(Actor::of), text })
    }

    /// The faults of the last tick. Each place in the text is reported once.
    pub fn faults(&self) -> impl Iterator<Item = Fault<'_>> {
        let program = &self.program.inner;
        self.runtime.faults().iter().map(|fault| {
            let site = &program.sites[fault.site];
            Fault { file: &program.texts[site.file], line: site.line, column: site.column, message: &fault.message }
        })
    }

    pub(crate) fn find(&self, actor: Actor) -> Result<runtime::Actor, Error> {
        self.runtime.actor(actor.number()).ok_or(Error::Gone(actor))
    }

    fn variable(
        &self,
        of: Option<Actor>,
        name: &str,
    ) -> Result<(Option<runtime::Actor>, fighttree_program::Type), Error> {
        let actor = of.map(|actor| self.find(actor)).transpose()?;
        Ok((actor, self.program.variable(actor.map(runtime::Actor::ty), name)?.1.ty))
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Game").field("program", &self.program).field("ticks", &self.ticks()).finish_non_exhaustive()
    }
}
