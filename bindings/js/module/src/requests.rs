//! All that the package can ask. A request's parts are in the order that it gives them.

use fighttree::{Compiler, Level, Program, Setup};
use serde::Deserialize;

use crate::exports::json;
use crate::game::{Game, GameRequest};
use crate::handles::Handle;
use crate::host::{CallRequest, Host};
use crate::level::Plan;
use crate::refusal::Refusal;
use crate::reports;
use crate::values::Fields;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Request {
    Compile(Vec<(String, String)>, CompileOptions),
    OpenProgram,
    ProgramBytes(Handle),
    Variables(Handle, Option<String>),
    Level(Plan),
    Start(Handle, Options, Host),
    Load(Handle, Options, Host),
    Game(Handle, GameRequest),
    Call(CallRequest),
    Free(Handle),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct CompileOptions {
    tick_rate: Option<u32>,
    vocabulary: Option<bool>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Options {
    /// In digits, as JSON's numbers have too few.
    seed: String,
    params: Fields,
    bot: Option<String>,
    #[serde(default)]
    stand_ins: bool,
    level: Option<Handle>,
}

impl Request {
    /// Gives JSON, or the file that was asked for. `file` is what came after the request.
    pub(crate) fn carry_out(self, file: &[u8]) -> Result<Vec<u8>, Refusal> {
        let program = |handle: Handle| handle.get::<Program>("program");
        Ok(match self {
            Self::Compile(files, CompileOptions { tick_rate, vocabulary }) => {
                let compiler =
                    files.into_iter().fold(Compiler::new(), |compiler, (name, text)| compiler.file(name, text));
                let compiler = tick_rate.into_iter().fold(compiler, Compiler::tick_rate);
                json(reports::program(&vocabulary.into_iter().fold(compiler, Compiler::vocabulary).compile()?))
            }
            Self::OpenProgram => json(reports::program(&Program::from_bytes(file)?)),
            Self::ProgramBytes(handle) => program(handle)?.to_bytes()?,
            Self::Variables(handle, of) => {
                json(Vec::from_iter(program(handle)?.variables(of.as_deref())?.into_iter().map(reports::variable)))
            }
            Self::Level(plan) => json(Handle::keep(plan.build()?)),
            Self::Start(handle, options, mut host) => {
                let game = fighttree::Game::new(&*program(handle)?, &options.setup()?, &mut host)?;
                json((Game::keep(game, host), [""; 0]))
            }
            Self::Load(handle, options, mut host) => {
                let (game, losses) = fighttree::Game::load(&*program(handle)?, &options.setup()?, file, &mut host)?;
                json((Game::keep(game, host), losses))
            }
            Self::Game(handle, request) => Game::answer(handle, request)?,
            Self::Call(request) => request.carry_out()?,
            Self::Free(handle) => {
                handle.free();
                json(())
            }
        })
    }
}

impl Options {
    fn setup(self) -> Result<Setup, Refusal> {
        let wrong_seed = |_| Refusal::wrong_value(format_args!("a seed is a whole number from 0, not {}", self.seed));
        let mut setup = Setup::new().seed(self.seed.parse().map_err(wrong_seed)?).stand_ins(self.stand_ins);
        for (name, value) in self.params.values() {
            setup = setup.param(name, value);
        }
        if let Some(level) = self.level {
            setup = setup.level(Level::clone(&*level.get("level")?));
        }
        Ok(self.bot.as_deref().into_iter().fold(setup, Setup::bot))
    }
}
