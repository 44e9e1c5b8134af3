//! The Gym, attached to a game.

use std::path::Path;

use fighttree_gym::Attachment;

use crate::{Error, Game, Host, Program};

impl Game {
    /// Serves the Gym for this game, to this computer alone, and gives the address to open in a browser. `folder` holds
    /// the game's `.fight` files, or is the only one. Whoever has the address can edit them.
    ///
    /// From now on [`tick`](Self::tick) shows the Gym what the trees decide, and [reloads](Self::reload) the files when
    /// they have been saved without errors. It never waits for the Gym, and watching changes no result. But the host's
    /// queries are asked more often for whoever is being watched, and a tick allocates.
    ///
    /// The Gym ends when the game is dropped, or attached again.
    ///
    /// ```no_run
    /// # use fighttree::{Game, Program, Setup};
    /// # let program = Program::from_bytes(&std::fs::read("game.bin")?)?;
    /// let mut game = Game::new(&program, &Setup::new(), &mut ())?;
    /// println!("The Gym is at {}", game.attach_gym("assets/trees")?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn attach_gym(&mut self, folder: impl AsRef<Path>) -> Result<String, Error> {
        let gym = Attachment::open(folder.as_ref(), &self.program.inner);
        Ok(self.gym.insert(gym.map_err(|error| Error::Attach(error.to_string()))?).address().into())
    }

    pub(super) fn tick_attached(&mut self, gym: &mut Attachment, host: &mut dyn Host) -> Result<(), Error> {
        gym.take_up_edit(|program| {
            self.reload(&Program::new(program, Vec::new()), host).map_err(|error| error.to_string())
        });
        let Some(mut watcher) = gym.watch(&self.runtime) else {
            return self.tick_with(host, |runtime, words| runtime.tick(words));
        };
        let result = self.tick_with(host, |runtime, words| runtime.tick_observed(words, &mut watcher));
        gym.show(watcher, &self.runtime);
        result
    }
}
