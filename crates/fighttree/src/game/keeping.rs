//! A game's state, kept for later: snapshots, saves and reloads.

use std::sync::Arc;

use fighttree_archive::Format;
use fighttree_runtime::{Loader, Loss, hash_of};

use crate::externs::{Externs, Lent};
use crate::world::{self, Save, World};
use crate::{Error, Game, Host, Program, Setup};

/// A game between two ticks, for rollback and rewinding. It is for games of the same program, in this process.
#[derive(Clone, Debug)]
pub struct Snapshot {
    program: Program,
    world: world::Snapshot,
    runs: u64,
}

impl Game {
    /// A hash of all that decides how the game goes on, the same on every platform. Peers compare it to see that they
    /// agree.
    pub fn hash(&self) -> u64 {
        hash_of(&(self.runtime.hash(), self.world.hash(), self.externs.runs))
    }

    /// The game as it stands.
    ///
    /// ```
    /// # use fighttree::{Compiler, Game, Setup};
    /// # let program = Compiler::new().file("dice.fight", "var roll = 0\nscenario S { every 1t: roll = random(1, 6) }");
    /// # let mut game = Game::new(&program.compile()?, &Setup::new(), &mut ())?;
    /// let before = game.snapshot();
    /// game.tick(&mut ())?;
    /// let after = game.hash();
    ///
    /// game.restore(&before)?;
    /// game.tick(&mut ())?;
    /// assert_eq!(game.hash(), after);
    /// # Ok::<(), fighttree::Error>(())
    /// ```
    pub fn snapshot(&self) -> Snapshot {
        Snapshot { program: self.program.clone(), world: self.world.snapshot(&self.runtime), runs: self.externs.runs }
    }

    /// As [`snapshot`](Self::snapshot), over an old one. For the trees alone this uses the old one's memory.
    pub fn snapshot_into(&self, old: &mut Snapshot) {
        self.world.snapshot_into(&self.runtime, &mut old.world);
        (old.program, old.runs) = (self.program.clone(), self.externs.runs);
    }

    /// Goes back, or forward, to a snapshot. No code runs and the host hears nothing, so it restores its own state too:
    /// its actors, and the effects of its tracks.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<(), Error> {
        if !self.program.is_same(&snapshot.program) {
            return Err(Error::ForeignSnapshot);
        }
        self.world.restore(&mut self.runtime, &snapshot.world)?;
        self.externs.runs = snapshot.runs;
        Ok(())
    }

    /// The game as a file. It holds all by name, so it loads in an edited program and in a later release. It holds no
    /// level.
    pub fn save(&mut self, host: &mut dyn Host) -> Result<Vec<u8>, Error> {
        Format::SAVE.seal(&self.by_name(host)?).map_err(Error::of_file)
    }

    /// Starts a game from a save, and says in a sentence each what the program had no place for.
    ///
    /// The save's seed counts, and the setup's params go on top of the save's. The host is not told of the
    /// [`actors`](Self::actors), and its tracks go on without a first tick.
    pub fn load(
        program: &Program,
        setup: &Setup,
        save: &[u8],
        host: &mut dyn Host,
    ) -> Result<(Self, Vec<String>), Error> {
        let save = Format::SAVE.open(save).map_err(Error::of_file)?;
        let externs = Externs::new(program, host, setup.allows_stand_ins)?;
        let (game, losses) = Loading::new(program, setup, &save, None, host)?.finish(externs, host);
        Ok((game, losses.iter().map(Loss::to_string).collect()))
    }

    /// Takes up an edited program between two ticks, and says in a sentence each what could not be kept. Actors keep
    /// their handles, their variables and their places in their trees. An error changes nothing.
    ///
    /// ```
    /// # use fighttree::{Compiler, Game, Setup};
    /// let version = |text: &str| Compiler::new().file("clock.fight", text).compile();
    /// let mut game = Game::new(&version("var count = 0\nscenario S { every 1t: count += 1 }")?, &Setup::new(), &mut ())?;
    /// game.set(None, "count", 7.0)?;
    ///
    /// let lost = game.reload(&version("var count = 0\nscenario S { every 1t: count += 100 }")?, &mut ())?;
    /// assert!(lost.is_empty());
    /// assert_eq!(game.get::<f64>(None, "count")?, 7.0);
    /// # Ok::<(), fighttree::Error>(())
    /// ```
    pub fn reload(&mut self, program: &Program, host: &mut dyn Host) -> Result<Vec<String>, Error> {
        let setup = self.setup.for_reload(program);
        let mut externs = Externs::new(program, host, setup.allows_stand_ins)?;
        // A trial, since the host cannot take back what it is told from here on.
        Loading::new(program, &setup, &self.by_name(host)?, Some(&self.world), host)?;

        let left = {
            let host = Lent::new(host);
            self.world.with_words(&mut self.externs.words(&host), |words| self.runtime.make_way(&program.inner, words))
        };
        let save = self.by_name(host)?;
        let names = std::mem::replace(&mut externs.names, self.externs.names.clone());
        let (game, lost) = Loading::new(program, &setup, &save, Some(&self.world), host)?.finish(externs, host);
        *self = Self {
            #[cfg(feature = "attach")]
            gym: self.gym.take(),
            ..game
        };
        self.externs.names = names;
        Ok(left.iter().chain(&lost).map(Loss::to_string).collect())
    }

    fn by_name(&mut self, host: &mut dyn Host) -> Result<Save, Error> {
        let host = Lent::new(host);
        let mut save = self.world.save(&mut self.runtime, &mut self.externs.words(&host))?;
        save.runs = self.externs.runs;
        Ok(save)
    }
}

/// A load that can no longer fail, and has yet to run any code.
struct Loading<'a> {
    program: &'a Program,
    setup: &'a Setup,
    loader: Loader<'a>,
    world: World,
    runs: u64,
}

impl<'a> Loading<'a> {
    fn new(
        program: &'a Program,
        setup: &'a Setup,
        save: &'a Save,
        running: Option<&World>,
        host: &mut dyn Host,
    ) -> Result<Self, Error> {
        let loader = Loader::new(Arc::clone(&program.inner), save.trees()?, &setup.resolve(program)?);
        let mut loader = loader.map_err(Error::of_runtime)?;
        let world = World::load((program, setup), save, &mut loader, running, host)?;
        Ok(Self { program, setup, loader, world, runs: save.runs })
    }

    fn finish(self, mut externs: Externs, host: &mut dyn Host) -> (Game, Vec<Loss>) {
        let Self { program, setup, loader, mut world, runs } = self;
        externs.runs = runs;
        let host = Lent::new(host);
        let (runtime, losses) = world.with_words(&mut externs.words(&host), |words| loader.finish(words));
        (Game::of(program, setup, runtime, externs, world), losses)
    }
}
