//! The game's own `extern` words, which nobody supplies in the sandbox.

use std::collections::BTreeMap;

use fighttree_program::{Origin, Program, Type, WordId, WordKind};
use fighttree_runtime::{
    Call, Datum, Error, Failure, Loader, Progress, Stage, StandIns as Defaults, Ticket, Value, Vocabulary,
};
use serde::{Deserialize, Serialize};

/// The answers that a designer has set.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct StandIns(BTreeMap<WordId, Value>);

impl StandIns {
    pub(crate) fn set(&mut self, stage: &mut Stage, query: &str, answer: &Datum) -> Result<(), Error> {
        let found = queries(stage.program()).find(|&(_, name, _)| name == query);
        let (id, _, ty) = found.ok_or(Error::NotInProgram("`extern query` in use"))?;
        let value = stage.value_of(ty, answer).ok_or(Error::NotInProgram("answer to that query"))?;
        self.0.insert(id, value);
        Ok(())
    }

    pub(crate) fn all<'a>(&self, program: &'a Program) -> Vec<(&'a str, Type, Option<Value>)> {
        queries(program).map(|(id, name, ty)| (name, ty, self.0.get(&id).copied())).collect()
    }

    pub(crate) fn save(&self, stage: &Stage) -> Vec<(String, Datum)> {
        let saved = queries(stage.program())
            .filter_map(|(id, name, ty)| Some((name.into(), stage.datum(ty, *self.0.get(&id)?))));
        saved.collect()
    }

    pub(crate) fn load(saved: &[(String, Datum)], loader: &mut Loader) -> Self {
        let mut stand_ins = Self::default();
        for (query, answer) in saved {
            if stand_ins.set(&mut loader.stage(), query, answer).is_err() {
                loader.lose(format!("the stand-in for `{query}` is gone"));
            }
        }
        stand_ins
    }
}

/// The game's own `extern query`s that are in use.
fn queries(program: &Program) -> impl Iterator<Item = (WordId, &str, Type)> {
    program.words.iter_enumerated().filter_map(|(id, word)| match word.kind {
        WordKind::Query(ty) if word.origin == Origin::Game => Some((id, word.name.as_str(), ty)),
        _ => None,
    })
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
