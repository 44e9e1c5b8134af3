//! Calls that give a value: formulas, queries and built-in functions.

use fighttree_program::math::{Binary, Unary};
use fighttree_program::{BranchKind, Type, WordKind};
use fighttree_syntax::ast;

use super::Checker;
use super::arguments::{Drafts, any_arguments};
use super::context::{Context, Entity, FormulaId, LocalKind, ScopeId, Special, Usage};
use super::expressions::Typed;
use super::types::declared_type;
use crate::diagnostic::{Complaint, complain};
use crate::ir::{Arguments, ExprKind, ExternId, RecordQuery, WordCall};

impl Checker<'_> {
    pub(super) fn call(&mut self, at: &Context, call: &ast::Call, hint: Option<Type>) -> Option<Typed> {
        let name = match call.callee()? {
            ast::Expr::Name(name) => name,
            ast::Expr::Field(field) => {
                let subject = self.infer(at, &field.base()?, None)?;
                let Type::Actor(ty) = subject.ty else {
                    let (name, written) = (field.name()?, self.excerpt(at, field.base()?.range()));
                    let complaint = complain!("`{}` cannot be called on {}", name.text(), self.a(subject.ty));
                    return self.refuse(
                        at,
                        name.range(),
                        complaint.help(format!("write `{}({written})`", name.text())),
                    );
                };
                return self.actor_field(at, subject, ty, &field.name()?, Some(call));
            }
            _ => return None,
        };
        // Only a built-in takes clauses, so with one the name cannot mean what hides it.
        let has_clauses = call.where_().is_some() || call.by().is_some() || call.when().is_some();
        let built_in = self.find_in(ScopeId::BUILT_IN, name.text()).filter(|_| has_clauses);
        let Some(entity) = built_in.or_else(|| self.look_up(at, &name)) else {
            let gives_value = |entity: &Entity| match entity {
                Entity::Words(words) => self.result_type(words[0]).is_some(),
                other => matches!(other, Entity::Formula(_) | Entity::Special(_)),
            };
            let known = self.visible(at).filter(|(_, entity)| gives_value(entity)).map(|(name, _)| name);
            let complaint = complain!("there is no formula or query `{}`", name.text()).suggest(name.text(), known);
            return self.refuse_here(at, name.range(), complaint);
        };
        self.call_entity(at, &name, entity, Some(call), hint)
    }

    /// `name(…)`, or without `call` the bare name.
    pub(super) fn call_entity(
        &mut self,
        at: &Context,
        name: &ast::Name,
        entity: Entity,
        call: Option<&ast::Call>,
        hint: Option<Type>,
    ) -> Option<Typed> {
        let args = call.map(ast::Call::args).unwrap_or_default();
        if let Some(call) = call {
            let clauses: &[_] = match entity {
                Entity::Special(Special::Count) => &["where"],
                Entity::Special(Special::Pick) => &["where", "by"],
                Entity::Special(Special::Times) => &["when"],
                _ => &[],
            };
            self.refuse_clauses(at, name, call, clauses)?;
        }
        match entity {
            Entity::Formula(id) => {
                let parameters = self.names.formulas[id].parameters.clone();
                let arguments = self.arguments(at, name, &parameters, &args, Drafts::Allowed);
                self.apply(at, name, id, arguments?, hint)
            }
            Entity::Words(words) => self.query(at, name, &words, &args),
            Entity::Special(Special::Choose) => self.choose(at, name, &args, hint),
            Entity::Special(Special::Active) => self.record(at, name, &args, RecordQuery::Active),
            Entity::Special(Special::Runs) => self.record(at, name, &args, RecordQuery::Runs),
            Entity::Special(Special::Since) => self.record(at, name, &args, RecordQuery::Since),
            Entity::Special(special @ (Special::Count | Special::Pick | Special::Times)) => {
                let form = match special {
                    Special::Count => "count(Guard where it.health > 0)",
                    Special::Pick => "pick(Guard where it.health > 0 by it.health)",
                    _ => "times(Hit when event.damage > 5)",
                };
                let [subject] = self.unnamed(at, name, &args, form)?;
                match special {
                    Special::Times => self.times(at, name, &subject, call?),
                    _ => self.count_or_pick(at, name, special == Special::Pick, &subject, call?),
                }
            }
            Entity::Routine(_) => self.refuse(at, name.range(), not_a_value(name)),
            Entity::Local(_) | Entity::Variable(_) | Entity::Special(_) => {
                self.refuse(at, name.range(), self.not_callable(name, &entity, "called"))
            }
        }
    }

    pub(super) fn refuse_clauses(
        &mut self,
        at: &Context,
        name: &ast::Name,
        call: &ast::Call,
        allowed: &[&str],
    ) -> Option<()> {
        let clauses = [("where", call.where_()), ("by", call.by()), ("when", call.when())];
        match clauses.into_iter().find(|(word, clause)| clause.is_some() && !allowed.contains(word)) {
            Some((word, Some(clause))) => {
                self.refuse(at, clause.range(), format!("`{}` takes no `{word}`", name.text()))
            }
            _ => Some(()),
        }
    }

    /// For a name that is used as a word but means something else here.
    pub(super) fn not_callable(&self, name: &ast::Name, entity: &Entity, used: &str) -> Complaint {
        let complaint = complain!("`{}` is a value, and cannot be {used}", name.text());
        match self.declaration(entity).filter(|_| self.find_in(ScopeId::LIBRARY, name.text()).is_some()) {
            Some(span) => complaint
                .help(format!("the game's `{}` hides the word of that name: rename it", name.text()))
                .note(span, "it is declared here"),
            None => complaint,
        }
    }

    /// The arguments of a built-in that takes exactly so many, by position.
    pub(super) fn unnamed<const N: usize>(
        &mut self,
        at: &Context,
        name: &ast::Name,
        args: &[ast::Arg],
        form: &str,
    ) -> Option<[ast::Expr; N]> {
        if args.len() != N || args.iter().any(|arg| arg.name().is_some()) {
            let arguments = if N == 1 { "one argument".into() } else { format!("{N} arguments") };
            let complaint = complain!("`{}` takes {arguments}, without names", name.text());
            return self.refuse(at, name.range(), complaint.help(format!("as in `{form}`")));
        }
        args.iter().filter_map(ast::Arg::value).collect::<Vec<_>>().try_into().ok()
    }

    fn choose(&mut self, at: &Context, name: &ast::Name, args: &[ast::Arg], hint: Option<Type>) -> Option<Typed> {
        let [condition, yes, no] = self.unnamed(at, name, args, "choose(hurt, 2, 5)")?;
        let (condition, arms) = (self.condition(at, &condition), self.pair(at, &yes, &no, hint));
        let (a, b) = arms?;
        let Some(ty) = self.common_type(&a, &b).or(hint.filter(|&hint| hint == Type::Place)) else {
            let complaint =
                complain!("`choose` gives one type, but has {} and {} to choose from", self.a(a.ty), self.a(b.ty));
            return self.refuse(at, yes.range().cover(no.range()), complaint);
        };
        let (a, b) = (self.convert(at, yes.range(), a, ty)?, self.convert(at, no.range(), b, ty)?);
        Some((ExprKind::Choose([condition?, a, b].into()), ty))
    }

    /// Pastes a formula in.
    pub(super) fn apply(
        &mut self,
        at: &Context,
        name: &ast::Name,
        id: FormulaId,
        arguments: Arguments,
        hint: Option<Type>,
    ) -> Option<Typed> {
        let formula = &self.names.formulas[id];
        if formula.usage == Usage::Open {
            let complaint = complain!("the formula `{}` uses itself", name.text())
                .help("formulas cannot recur: work it out with a `for` and a variable");
            return self.refuse(at, name.range(), complaint);
        }
        let (declared, parameters, stated, body) =
            (formula.at, formula.parameters.clone(), formula.ty, formula.body.clone());
        let Some(body) = body else { return Some((ExprKind::Default, stated?)) };
        let ty = match formula.replaces {
            Some(base) => Some(self.formula_type(base)?),
            None => stated,
        };
        // A part's argument is written at the `use`, so that is where its errors are.
        let is_argument = body.syntax().parent().and_then(ast::Let::cast).is_none();
        let is_unused = at.span(name.range()) == self.names.formulas[id].span;
        let via = if is_argument || is_unused { declared.via } else { self.add_use(at, name) };
        let mut inside = at.pasting(&declared, via);
        let bindings = self.name_arguments(&mut inside, &parameters, arguments, LocalKind::Passing);

        let before = std::mem::replace(&mut self.names.formulas[id].usage, Usage::Open);
        let value = match ty {
            Some(ty) => self.expect_or_draft(&inside, &body, ty),
            None => self.infer(&inside, &body, hint.filter(|_| matches!(body, ast::Expr::Lua(_)))),
        };
        self.names.formulas[id].usage = self.after_use(before);
        let value = value?;
        let ty = ty.unwrap_or_else(|| declared_type(&body, value.ty));
        // A text keeps its own place, which is where a warning about it belongs.
        let is_bare = bindings.is_empty() && !matches!(value.kind, ExprKind::Text(_));
        Some((if is_bare { value.kind } else { ExprKind::Let(bindings, value.into()) }, ty))
    }

    /// Checks a formula where it is declared, with any arguments, and gives its type.
    pub(super) fn formula_type(&mut self, id: FormulaId) -> Option<Type> {
        let formula = &self.names.formulas[id];
        let (name, span) = (formula.name.clone(), formula.span);
        let at = Context { actor: formula.at.actor.or(Some(formula.at.this)), ..formula.at };
        let arguments = any_arguments(&formula.parameters, span)?;
        self.apply(&Context { file: span.file, ..at }, &name, id, arguments, None).map(|(_, ty)| ty)
    }

    /// Which of the words of one name a call means: the first that takes so many arguments.
    pub(super) fn overload(&self, words: &[ExternId], count: usize) -> ExternId {
        let takes = |id: &&ExternId| {
            let parameters = &self.names.extern_parameters[**id];
            (parameters.iter().filter(|parameter| parameter.default.is_none()).count()..=parameters.len())
                .contains(&count)
        };
        *words.iter().find(takes).unwrap_or(&words[0])
    }

    /// The type of the value, or of the members, that a word gives.
    pub(super) fn result_type(&self, word: ExternId) -> Option<Type> {
        match self.game.externs[word].word.kind {
            WordKind::Query(ty) | WordKind::Field(ty) | WordKind::Set(ty) => Some(ty),
            WordKind::Action | WordKind::Track => None,
        }
    }

    /// Checks that a word may be called from here, and its arguments.
    pub(super) fn word_call(
        &mut self,
        at: &Context,
        name: &ast::Name,
        word: ExternId,
        args: &[ast::Arg],
    ) -> Option<WordCall> {
        let parameters = self.names.extern_parameters[word].clone();
        let arguments = self.arguments(at, name, &parameters, args, Drafts::Allowed);
        self.require_callable(at, name, word)?;
        Some(WordCall { word, arguments: arguments? })
    }

    pub(super) fn require_callable(&mut self, at: &Context, name: &ast::Name, word: ExternId) -> Option<()> {
        let (traits, runner) = (self.game.externs[word].traits, self.runner(at));
        let complaint = if traits.actor && at.actor.is_none() {
            let complaint = complain!("`{}` is about the actor that uses it, and no actor does here", name.text());
            match runner {
                BranchKind::Test => complaint.help("act as one: `with x { … }`"),
                _ if self.names.fields.contains_key(name.text()) => {
                    complaint.help(format!("name one: `x.{}`", name.text()))
                }
                _ => complaint.help("move it into an actor, and send that an event if it must be told when"),
            }
        } else if traits.test && runner != BranchKind::Test {
            complain!("`{}` only works in a test", name.text())
                .help("it is for setting up a test or checking one, and a game cannot use it")
        } else if !traits.bot && self.result_type(word).is_none() {
            return self.refuse_in_bot(at, name.range(), name.text());
        } else {
            return Some(());
        };
        self.refuse_here(at, name.range(), complaint)
    }

    fn query(&mut self, at: &Context, name: &ast::Name, words: &[ExternId], args: &[ast::Arg]) -> Option<Typed> {
        let word = self.overload(words, args.len());
        let ty = match self.game.externs[word].word.kind {
            WordKind::Query(ty) | WordKind::Field(ty) => ty,
            WordKind::Set(_) => {
                let complaint = complain!("`{}` gives a set, and not one value", name.text());
                return self.refuse(at, name.range(), complaint.help("use it in `count(…)`, `pick(…)` or `for`"));
            }
            WordKind::Action | WordKind::Track => return self.refuse(at, name.range(), not_a_value(name)),
        };
        let call = self.word_call(at, name, word, args)?;
        if !self.game.externs[word].is_built_in() {
            return Some((ExprKind::Ask(call), ty));
        }
        Some((self.built_in_function(name.text(), call.arguments)?, ty))
    }

    /// What an `extern query` of `builtin.fight` stands for.
    pub(super) fn built_in_function(&self, name: &str, mut arguments: Arguments) -> Option<ExprKind> {
        arguments.sort_by_key(|&(position, _)| position);
        let mut values = arguments.into_iter().map(|(_, value)| value);
        let mut next = || values.next().map(Box::new);
        Some(match name {
            "now" => ExprKind::Now,
            "dt" => ExprKind::Number(1.0 / f64::from(self.game.tick_rate)),
            "abs" => ExprKind::Unary(Unary::Abs, next()?),
            "floor" => ExprKind::Unary(Unary::Floor, next()?),
            "ceil" => ExprKind::Unary(Unary::Ceil, next()?),
            "round" => ExprKind::Unary(Unary::Round, next()?),
            "sqrt" => ExprKind::Unary(Unary::Sqrt, next()?),
            "sin" => ExprKind::Unary(Unary::Sin, next()?),
            "cos" => ExprKind::Unary(Unary::Cos, next()?),
            "min" => ExprKind::Binary(Binary::Min, next()?, next()?),
            "max" => ExprKind::Binary(Binary::Max, next()?, next()?),
            "pow" => ExprKind::Binary(Binary::Pow, next()?, next()?),
            "atan2" => ExprKind::Binary(Binary::Atan2, next()?, next()?),
            "random" => ExprKind::Random(next()?, next()?),
            "normalize" => ExprKind::Normalize(next()?),
            "vec" => ExprKind::Vector([*next()?, *next()?, *next()?].into()),
            _ => unreachable!("`{name}` is declared in builtin.fight, and has no meaning here"),
        })
    }
}

fn not_a_value(name: &ast::Name) -> Complaint {
    complain!("`{}` is an action, and gives no value", name.text()).help("write it as a track or a step of its own")
}
