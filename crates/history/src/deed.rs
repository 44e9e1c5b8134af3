//! What is done to a game from outside.

use fighttree_program::BranchId;
use fighttree_runtime::{Datum, Error};
use fighttree_sandbox::Game;
use glam::DVec2;
use serde::{Deserialize, Serialize};

/// Something that a person does between two ticks. It is all by name, so it can be done again to an edited game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each deed's doc covers its fields")]
pub enum Deed {
    /// Takes a seat, counted from 1, from the bot, or gives it back.
    Seat { seat: u32, taken: bool },
    /// Holds a button down, or lets it go.
    Button { seat: u32, input: String, down: bool },
    /// Tilts a stick along x and z.
    Stick { seat: u32, input: String, tilt: [f64; 2] },
    /// Writes a variable of the actor with this number, or of the top level.
    Set { actor: Option<u32>, variable: String, value: Datum },
    /// Sets what an `extern query` answers.
    StandIn { query: String, answer: Datum },
}

impl Deed {
    /// An error changes nothing that the game can notice.
    pub(crate) fn apply(&self, game: &mut Game) -> Result<(), Error> {
        let program = game.runtime().program().clone();
        let input = |name: &String, is_stick| {
            program.input(name, is_stick).ok_or(Error::NotInProgram(if is_stick { "stick" } else { "button" }))
        };
        match self {
            &Self::Seat { seat, taken } => game.seat(seat).set_taken(taken),
            Self::Button { seat, input: name, down } => {
                let button = input(name, false)?;
                game.seat(*seat).set_button(button, *down);
            }
            Self::Stick { seat, input: name, tilt } => {
                let stick = input(name, true)?;
                game.seat(*seat).set_stick(stick, DVec2::from(*tilt));
            }
            Self::Set { actor, variable, value } => {
                let runtime = game.runtime_mut();
                let actor = actor.map(|number| runtime.actor(number).ok_or(Error::Gone)).transpose()?;
                let owner =
                    &program.branches[actor.map_or(BranchId::GAME, |actor| program.actor_types[actor.ty()].branch)];
                let declared = owner.variables.iter().find(|declared| declared.name == *variable);
                let ty = declared.ok_or(Error::NotInProgram("variable"))?.ty;
                let value =
                    runtime.stage().value_of(ty, value).ok_or(Error::NotInProgram("value for that variable"))?;
                runtime.set(actor, variable, value)?;
            }
            Self::StandIn { query, answer } => game.set_stand_in(query, answer)?,
        }
        Ok(())
    }
}
