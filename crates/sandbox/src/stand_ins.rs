//! The game's own `extern` words, which nobody supplies in the sandbox.

use std::collections::BTreeMap;

use fighttree_program::{Literal, Origin, Type, WordId, WordKind};
use fighttree_runtime::{Call, Error, Failure, Progress, Stage, StandIns as Defaults, Ticket, Value, Vocabulary};
use serde::{Deserialize, Serialize};

/// The answers that a designer has set.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct StandIns(BTreeMap<WordId, Value>);

impl StandIns {
    pub(crate) fn set(&mut self, stage: &mut Stage, query: &str, answer: &Literal) -> Result<(), Error> {
        let program = stage.program();
        let found = program.words.iter_enumerated().find_map(|(id, word)| match word.kind {
            WordKind::Query(ty) if word.origin == Origin::Game && word.name == query => Some((id, ty)),
            _ => None,
        });
        let (id, ty) = found.ok_or(Error::NotInProgram("`extern query` in use"))?;
        let fits = match (ty, answer) {
            (Type::Bool, Literal::Bool(_)) | (Type::Text, Literal::Text(_)) | (Type::Actor(_), Literal::None) => true,
            (Type::Num(_), Literal::Num(number)) => number.is_finite(),
            (Type::Vec, Literal::Vec(parts)) => parts.iter().all(|part| part.is_finite()),
            (Type::Enum(id), &Literal::Enum(index)) => (index as usize) < program.enums[id].values.len(),
            _ => false,
        };
        let value = stage.value(answer);
        if !fits {
            return Err(Error::WrongType { name: query.into(), value });
        }
        self.0.insert(id, value);
        Ok(())
    }
}

impl Vocabulary for StandIns {
    fn ask(&mut self, call: &mut Call) -> Result<Value, Failure> {
        self.0.get(&call.word()).map_or_else(|| Defaults.ask(call), |&value| Ok(value))
    }

    fn gather(&mut self, call: &mut Call, members: &mut Vec<Value>) -> Result<(), Failure> {
        Defaults.gather(call, members)
    }

    fn act(&mut self, call: &mut Call) -> Result<(), Failure> {
        Defaults.act(call)
    }

    fn start(&mut self, call: &mut Call) -> Result<Ticket, Failure> {
        Defaults.start(call)
    }

    fn carry_on(&mut self, call: &mut Call, ticket: Ticket) -> Result<Progress, Failure> {
        Defaults.carry_on(call, ticket)
    }

    fn stop(&mut self, call: &mut Call, ticket: Ticket) {
        Defaults.stop(call, ticket);
    }
}
