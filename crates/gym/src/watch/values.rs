//! Variables and stand-ins: how they are shown, and set.

use fighttree_history::Deed;
use fighttree_program::{ActorTypeId, BranchId, Program, Type, Unit};
use fighttree_runtime::{Datum, Runtime, Value};
use fighttree_sandbox::Game;
use serde::Serialize;
use ts_rs::TS;

use super::live::copies;
use crate::names::{BranchName, Subject};
use crate::run::Run;

#[derive(Clone, Default, PartialEq, Serialize, TS)]
pub(crate) struct Variables {
    /// The subject's own, and those of its active branches. For a scenario, those of its newest mission.
    subject: Vec<Variable>,
    /// The top level's.
    game: Vec<Variable>,
    /// The answers of the game's own `extern query`s. One that has not been set is empty.
    stand_ins: Vec<Variable>,
}

#[derive(Clone, PartialEq, Serialize, TS)]
struct Variable {
    name: String,
    /// Of the branch that declares it.
    path: String,
    /// As the language writes it, to three decimals.
    value: String,
    is_param: bool,
    /// Only a `var` of an actor or of the top level can be set, and a stand-in.
    can_be_set: bool,
    /// All that it can be, if that is a short list.
    choices: Vec<String>,
}

impl Variables {
    pub(super) fn of(game: &Game, subject: Option<&Subject>) -> Self {
        let runtime = game.runtime();
        let stand_ins = game.stand_ins().into_iter().map(|(name, ty, answer)| Variable {
            name: name.into(),
            path: String::new(),
            value: answer.map(|answer| write(runtime, ty, answer)).unwrap_or_default(),
            is_param: false,
            can_be_set: true,
            choices: choices(runtime.program(), ty),
        });
        Self { stand_ins: stand_ins.collect(), ..Self::of_trees(runtime, subject, true) }
    }

    /// With none that can be set.
    pub(crate) fn to_read(runtime: &Runtime, subject: Option<&Subject>) -> Self {
        Self::of_trees(runtime, subject, false)
    }

    /// Roughly, the memory that it holds.
    pub(crate) fn bytes(&self) -> usize {
        let all = self.subject.iter().chain(&self.game);
        all.map(|each| size_of::<Variable>() + each.name.len() + each.path.len() + each.value.len()).sum()
    }

    fn of_trees(runtime: &Runtime, subject: Option<&Subject>, can_set: bool) -> Self {
        let program = runtime.program();
        let shown = |(branch, variable, value): (BranchId, &fighttree_program::Variable, Value)| Variable {
            name: variable.name.clone(),
            path: BranchName::of(program, branch).path,
            value: write(runtime, variable.ty, value),
            is_param: variable.is_param,
            can_be_set: can_set && !variable.is_param && program.branches[branch].parent.is_none(),
            choices: if can_set { choices(program, variable.ty) } else { Vec::new() },
        };
        let (top, mut own): (Vec<_>, Vec<_>) =
            runtime.variables(None).into_iter().partition(|&(id, ..)| id == BranchId::GAME);
        match subject {
            None => own.clear(),
            Some(Subject::Actor { id, .. }) => {
                own = runtime.actor(*id).map(|actor| runtime.variables(Some(actor))).unwrap_or_default();
            }
            Some(subject @ Subject::Mission { scenario, .. }) => {
                own.retain(|&(id, ..)| program.branches[id].name == *scenario);
                own.extend(
                    copies(runtime, subject).last().into_iter().flat_map(|(at, _)| runtime.mission_variables(at)),
                );
            }
        }
        let [subject, game] = [own, top].map(|variables| variables.into_iter().map(shown).collect());
        Self { subject, game, stand_ins: Vec::new() }
    }
}

fn write(runtime: &Runtime, ty: Type, value: Value) -> String {
    let round = |num: f64| Some((num * 1000.0).round() / 1000.0).filter(|rounded| rounded.is_finite()).unwrap_or(num);
    match (runtime.datum(ty, value), ty) {
        (Datum::Num(num), Type::Num(Unit::Time)) => format!("{}s", round(num) + 0.0),
        (Datum::Num(num), Type::Num(Unit::Angle)) => format!("{}deg", round(num) + 0.0),
        (Datum::Num(num), _) => (round(num) + 0.0).to_string(),
        (Datum::Vec(vec), _) => runtime.show(Type::Vec, Value::Vec(vec.map(round))),
        _ => runtime.show(ty, value),
    }
}

fn choices(program: &Program, ty: Type) -> Vec<String> {
    let inputs = program.inputs.iter().filter(|input| input.is_stick == (ty == Type::Stick));
    match ty {
        Type::Bool => vec!["false".into(), "true".into()],
        Type::Enum(id) => program.enums[id].values.clone(),
        Type::Button | Type::Stick => inputs.map(|input| input.name.clone()).collect(),
        Type::ActorType => program.actor_types.iter().skip(1).map(|ty| ty.name.clone()).collect(),
        _ => Vec::new(),
    }
}

/// Reads what [`write`] gives. The error says what is wanted.
fn read(runtime: &Runtime, name: &str, ty: Type, written: &str) -> Result<Datum, String> {
    let (program, text) = (runtime.program(), written.trim());
    let number = |text: &str| text.trim().parse::<f64>().ok().filter(|num| num.is_finite());
    let in_unit = |unit, per_whole| Some(number(text.strip_suffix(unit)?)? / per_whole);
    let vec = || {
        let inner = text.trim_start_matches("vec").trim_matches(['(', ')']);
        inner.split(',').map(number).collect::<Option<Vec<_>>>()?.try_into().ok().map(Datum::Vec)
    };
    let actor = |of: ActorTypeId| {
        let is_it = |actor: &&fighttree_runtime::Actor| runtime.show(Type::ACTOR, Value::Actor(Some(**actor))) == text;
        let found = runtime.members(of).iter().find(is_it).map(|actor| Datum::Actor(actor.number()));
        found.or((text == "none").then_some(Datum::None))
    };
    let choices = choices(program, ty);
    let chosen = |datum: fn(String) -> Datum| {
        let listed = choices.iter().map(|choice| format!("`{choice}`")).collect::<Vec<_>>().join(", ");
        (choices.iter().find(|choice| *choice == text).cloned().map(datum), format!("one of {listed}"))
    };
    let (datum, wanted) = match ty {
        Type::Text => return Ok(Datum::Text(written.into())),
        Type::Num(Unit::Plain) => (number(text).map(Datum::Num), "a number".into()),
        Type::Num(Unit::Time) => (
            number(text).or(in_unit("ms", 1000.0)).or(in_unit("s", 1.0)).map(Datum::Num),
            "a time such as `1.5s`".into(),
        ),
        Type::Num(Unit::Angle) => {
            (number(text).or(in_unit("deg", 1.0)).map(Datum::Num), "an angle such as `90deg`".into())
        }
        Type::Vec => (vec(), "three numbers such as `(1, 0, 2)`".into()),
        Type::Place => (vec().or(actor(ActorTypeId::ANY)), "three numbers, an actor or `none`".into()),
        Type::Actor(of) => {
            (actor(of), format!("`none`, or the name and number of a `{}` in the game", program.actor_types[of].name))
        }
        Type::Bool => chosen(|text| Datum::Bool(text == "true")),
        Type::Enum(_) => chosen(Datum::Enum),
        Type::Button | Type::Stick => chosen(Datum::Input),
        Type::ActorType => chosen(Datum::ActorType),
    };
    datum.ok_or_else(|| format!("`{name}` cannot be `{text}`: it takes {wanted}"))
}

pub(super) fn set(run: &mut Run, actor: Option<u32>, variable: String, written: &str) -> Result<(), String> {
    let runtime = run.game().runtime();
    let of =
        actor.map(|number| runtime.actor(number).ok_or("that actor is not in the game at this tick")).transpose()?;
    let found = runtime.variables(of).into_iter().find(|(_, declared, _)| declared.name == variable);
    let (_, declared, _) = found.ok_or_else(|| format!("there is no variable `{variable}`"))?;
    let value = read(runtime, &variable, declared.ty, written)?;
    run.give(Deed::Set { actor, variable, value })
}

pub(super) fn set_stand_in(run: &mut Run, query: String, written: &str) -> Result<(), String> {
    let found = run.game().stand_ins().into_iter().find(|(name, ..)| *name == query);
    let (_, ty, _) = found.ok_or_else(|| format!("the game uses no `extern query {query}`"))?;
    let answer = read(run.game().runtime(), &query, ty, written)?;
    run.give(Deed::StandIn { query, answer })
}
