//! A host with the Gym attached: `cargo run --example attach -- FOLDER`. The Gym's own tests drive it.
//!
//! Its world is one number, which the query `danger` answers. It obeys a command on each line of its input, and then
//! prints the number of ticks and the game's hash: `tick COUNT`, `danger NUMBER`, `send EVENT` or `reload`. After `attach`
//! it prints the Gym's address.

use std::error::Error;
use std::path::Path;
use std::{env, fs, io};

use fighttree::{Call, Compiler, Failure, Game, Host, Program, Setup, To};

struct World {
    danger: f64,
}

impl Host for World {
    fn words(&self) -> Vec<&str> {
        vec!["query danger() -> num"]
    }

    fn query(&mut self, call: &mut Call) -> Result<(), Failure> {
        call.answer(self.danger)
    }
}

fn compile(folder: &Path) -> Result<Program, Box<dyn Error>> {
    let text = fs::read_to_string(folder.join("main.fight"))?;
    Ok(Compiler::new().vocabulary(false).file("main.fight", text).compile()?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = env::args_os().nth(1).ok_or("name a folder that holds a main.fight")?;
    let mut world = World { danger: 0.0 };
    let mut game = Game::new(&compile(folder.as_ref())?, &Setup::new(), &mut world)?;
    for line in io::stdin().lines() {
        let line = line?;
        match line.split_once(' ').unwrap_or((&line, "")) {
            ("attach", _) => {
                println!("{}", game.attach_gym(&folder)?);
                continue;
            }
            ("tick", count) => (0..count.parse()?).try_for_each(|_: u32| game.tick(&mut world))?,
            ("danger", number) => world.danger = number.parse()?,
            ("send", event) => game.send(event, None, To::All, &[])?,
            ("reload", _) => _ = game.reload(&compile(folder.as_ref())?, &mut world)?,
            (other, _) => return Err(format!("there is no command `{other}`").into()),
        }
        println!("{} {:016x}", game.ticks(), game.hash());
    }
    Ok(())
}
