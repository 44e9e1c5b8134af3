//! Sentries among actors that wait, one of which the host startles on each tick.

use std::sync::Arc;

use fighttree_program::{Origin, Program};
use fighttree_runtime::{Runtime, StandIns, To, Value};

use crate::contest::{Contender, TICKS, start};

pub(crate) const TEXT: &str = include_str!("sleepers.fight");
/// As in the text.
pub(crate) const SLEEPERS: usize = 100_000;
/// The ticks on which all start and then lie down, which are not timed.
const SETTLING: u64 = 2;

pub(crate) struct Night(Runtime);

impl Night {
    /// The program may have no sleepers, and then the sentries run alone.
    pub(crate) fn new(program: &Arc<Program>, sentries: u32) -> Self {
        let mut game = start(program, "agents", sentries, 1);
        (0..SETTLING).for_each(|_| game.tick(&mut StandIns));
        Self(game)
    }

    /// The sum of a variable over the actors of a type, if there is such a type.
    fn sum(&self, ty: &str, variable: &str) -> f64 {
        let actors = self.0.program().actor_type(ty).map_or(&[][..], |ty| self.0.members(ty));
        let number = |&actor| match self.0.get(Some(actor), variable) {
            Ok(Value::Num(number)) => number,
            other => panic!("`{variable}` is {other:?}"),
        };
        actors.iter().map(number).sum()
    }
}

impl Contender for Night {
    fn tick(&mut self) {
        let program = self.0.program();
        if let Some((sleeper, noise)) = program.actor_type("Sleeper").zip(program.event("Noise", Origin::Game)) {
            let listener = self.0.members(sleeper)[self.0.ticks() as usize * 158 % SLEEPERS];
            self.0.stage().send(noise, None, To::Actor(listener), &[]).expect("it has no fields");
        }
        self.0.tick(&mut StandIns);
    }

    /// That of the sentries, if the sleepers woke as often as they should.
    fn checksum(&mut self) -> String {
        let last_age = SETTLING as usize + TICKS as usize - 1;
        let naps = (1..SLEEPERS).step_by(2).filter(|index| index * 37 % 7200 < last_age).count();
        let woke = [self.sum("Sleeper", "naps"), self.sum("Sleeper", "starts")];
        if self.0.program().actor_type("Sleeper").is_some() && woke != [naps as f64, TICKS.into()] {
            return format!("{woke:?} naps and starts, in place of {naps} and {TICKS}");
        }
        format!("entered {} work {}", self.sum("Sentry", "entered"), self.sum("Sentry", "work"))
    }
}
