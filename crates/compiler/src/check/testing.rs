//! Tests, and the forms that only they can use.

use std::collections::{HashMap, HashSet};

use fighttree_program::{ActorTypeId, BranchKind, Event, EventId, Origin, TestLevel, Type};
use fighttree_syntax::{TextRange, ast};

use super::arguments::Drafts;
use super::context::{Context, Entity, LocalKind, ScopeId, Spot};
use super::expressions::Typed;
use super::{Checker, all, optional};
use crate::diagnostic::{complain, listed};
use crate::ir::{Action, ActionKind, Deadline, Expr, ExprKind, Test};

impl Checker<'_> {
    pub(super) fn check_tests(&mut self, tests: &[(Context, ast::Test)]) {
        let mut names = HashMap::new();
        for (at, test) in tests {
            let Some(written) = test.name() else { continue };
            let Some(name) = written.plain() else {
                self.refuse::<()>(
                    at,
                    written.range(),
                    complain!("a test's name cannot have `{{…}}`").help("write `\\{` for a brace"),
                );
                continue;
            };
            if let Some(earlier) = names.insert(name.clone(), at.span(written.range())) {
                let complaint = complain!("two tests are called \"{name}\"").note(earlier, "the other is here");
                self.refuse::<()>(at, written.range(), complaint);
            }
            let test = self.test(at, &name, written.range(), test);
            self.game.tests.extend(test);
        }
    }

    fn test(&mut self, at: &Context, name: &str, range: TextRange, written: &ast::Test) -> Option<Test> {
        let branch = self.add_branch(at, name, at.span(range), BranchKind::Test, None, None);
        let at = Context { scope: self.names.outlines[branch].body, home: branch, ..*at };
        let steps = self.block(&at, &written.body()?);
        let counters = std::mem::take(&mut self.counters);
        let mut test = Test {
            branch,
            steps: steps.unwrap_or_else(|| Action::new(ActionKind::Block(Vec::new()), at.span(range))),
            counters,
            level: TestLevel::Game,
            seed: None,
            scenarios: true,
            bot: None,
            settings: Vec::new(),
        };
        let mut given = HashSet::new();
        for option in written.options() {
            self.option(&at, &option, &mut given, &mut test);
        }
        Some(test)
    }

    fn option(
        &mut self,
        at: &Context,
        option: &ast::TestOption,
        given: &mut HashSet<String>,
        test: &mut Test,
    ) -> Option<()> {
        let (path, value) = (option.path()?, option.value()?);
        let name = path.names().iter().map(ast::Name::text).collect::<Vec<_>>().join(".");
        if !given.insert(name.clone()) {
            return self.refuse(at, path.range(), complain!("`{name}` is given twice").help("remove one of the two"));
        }
        let is_none = matches!(&value, ast::Expr::Name(name) if name.text() == "none");
        let bot = self.game.bots.position(|known| value.syntax().text() == known.as_str());
        match (name.as_str(), &value) {
            ("level", _) if is_none => test.level = TestLevel::None,
            ("level", ast::Expr::Text(file)) if file.plain().is_some() => test.level = TestLevel::File(file.plain()?),
            ("seed", ast::Expr::Number(seed)) if seed.unit().is_none() && seed.value().fract() == 0.0 => {
                test.seed = Some(seed.value() as u64);
            }
            ("scenarios", ast::Expr::Bool(flag)) => test.scenarios = flag.value(),
            ("bot", _) if is_none || bot.is_some() => test.bot = bot,
            ("level" | "seed" | "scenarios" | "bot", _) => {
                let wanted = match name.as_str() {
                    "level" => "`none`, or the name of a file in quotes".into(),
                    "seed" => "a whole number".into(),
                    "scenarios" => "`true` or `false`".into(),
                    _ => format!(
                        "the name of a bot: this game has {}",
                        listed(self.game.bots.iter().map(String::as_str))
                    ),
                };
                return self.refuse(at, value.range(), format!("a test's `{name}` must be {wanted}"));
            }
            _ => test.settings.push((name, at.span(path.range()), value)),
        }
        Some(())
    }

    fn require_test(&mut self, at: &Context, range: TextRange, form: &str) -> Option<()> {
        if self.runner(at) == BranchKind::Test || self.is_placeless {
            return Some(());
        }
        self.refuse(
            at,
            range,
            complain!("`{form}` only works in a test").help("write one at the top level: `test \"name\" { … }`"),
        )
    }

    pub(super) fn test_step(&mut self, at: &Context, written: &ast::Action) -> Option<ActionKind> {
        let keyword = written.syntax().first_token()?;
        self.require_test(at, keyword.text_range(), keyword.text())?;
        match written {
            ast::Action::Expect(expect) => self.expectation(at, expect),
            ast::Action::With(with) => {
                let written = with.actor()?;
                let actor = self.infer(at, &written, None)?;
                let Type::Actor(ty) = actor.ty else {
                    return self.convert(at, written.range(), actor, Type::ACTOR).and(None);
                };
                let body = with.body()?;
                let cases = self
                    .concrete_types(ty)
                    .into_iter()
                    .map(|each| Some((each, self.block(&self.acting(at, ty, each), &body)?)));
                Some(ActionKind::With(actor, all(cases)?))
            }
            ast::Action::Meanwhile(meanwhile) => {
                Some(ActionKind::Meanwhile(self.block(&Context { in_loop: false, ..*at }, &meanwhile.body()?)?.into()))
            }
            _ => None,
        }
    }

    /// The types that an actor known as a `ty` may be, derived ones first. Of an `actor` nothing is known.
    pub(super) fn concrete_types(&self, ty: ActorTypeId) -> Vec<ActorTypeId> {
        let types = &self.game.actor_types;
        let fits = |&each: &ActorTypeId| each == ty || (ty != ActorTypeId::ANY && self.game.derives(each, ty));
        let mut concrete: Vec<_> = types.indices().filter(fits).collect();
        concrete.sort_by_key(|&each| std::cmp::Reverse(types[each].ancestry.len()));
        concrete
    }

    /// Where a test's text is while it acts as an actor that is known as a `known` and is a `concrete`.
    fn acting(&self, at: &Context, known: ActorTypeId, concrete: ActorTypeId) -> Context {
        let scope = self.names.outlines[self.game.actor_types[concrete].branch].body;
        Context { scope, this: known, actor: Some(concrete), ..*at }
    }

    /// `subject.formula(…)`.
    pub(super) fn formula_of_actor(
        &mut self,
        at: &Context,
        subject: Expr,
        ty: ActorTypeId,
        name: &ast::Name,
        call: Option<&ast::Call>,
    ) -> Option<Typed> {
        let Some(Entity::Formula(declared)) = self.member(ty, name.text()) else { return None };
        let parameters = self.names.formulas[declared].parameters.clone();
        let args = call.map(ast::Call::args).unwrap_or_default();
        let bound = self.bind(at, name, &parameters, &args)?;

        // What is given is read by the test, and the defaults and the body by the actor.
        let written: Vec<_> = bound.iter().map(|(position, _)| *position).collect();
        let mut given = self.arguments(
            &Context { actor: at.actor.or(Some(ty)), ..*at },
            name,
            &parameters,
            &args,
            Drafts::Allowed,
        )?;
        given.retain(|(position, _)| written.contains(position));
        let bindings = self.name_arguments(&mut { *at }, &parameters, given, LocalKind::Passing);
        let span = subject.span;
        let cases = all(self.concrete_types(ty).into_iter().map(|each| {
            let inside = self.acting(at, ty, each);
            let Some(Entity::Formula(id)) = self.member(each, name.text()) else { return None };
            let own = self.names.formulas[id].parameters.clone();
            let arguments = all(own.iter().enumerate().map(|(position, parameter)| {
                let value = match written.iter().position(|&given| given == position).map(|index| &bindings[index]) {
                    Some((local, value)) => Expr { kind: ExprKind::Local(*local), ty: value.ty, span },
                    None => self.default(&inside, name, parameter, Drafts::Allowed)?,
                };
                Some((position, value))
            }))?;
            let (kind, ty) = self.apply(&inside, name, id, arguments, None)?;
            Some((each, Expr { kind, ty, span }))
        }))?;
        let result = cases.last()?.1.ty;
        let within = Expr { kind: ExprKind::Within(subject.into(), cases), ty: result, span };
        Some((ExprKind::Let(bindings, within.into()), result))
    }

    fn expectation(&mut self, at: &Context, expect: &ast::Expect) -> Option<ActionKind> {
        let (subject, is_negated) = (expect.subject()?, expect.is_negated());
        let within = optional(expect.within(), |time| self.expect(at, &time, Type::TIME));
        let throughout = optional(expect.for_(), |time| self.expect(at, &time, Type::TIME));
        let means_value = |entity| match entity {
            Entity::Words(words) => self.result_type(words[0]).is_some(),
            other => !matches!(other, Entity::Routine(_)),
        };
        let names_value = |name: &ast::Name| self.find(at, name.text()).is_some_and(means_value);
        let event = match &subject {
            ast::Expr::Name(name) if expect.when().is_some() || !names_value(name) => Some(self.heard_event(at, name)?),
            _ => None,
        };
        let span = at.span(subject.range());
        let mut condition = match (event, expect.when()) {
            (Some(event), filter) => {
                let mut hearing = self.hear(&mut { *at }, event, subject.range(), filter)?;
                hearing.filter = hearing.filter.map(noted);
                Expr {
                    kind: ExprKind::Hears { hearing: self.settle(hearing).into(), takes: !is_negated },
                    ty: Type::Bool,
                    span,
                }
            }
            (None, None) => noted(self.condition(at, &subject)?),
            (None, Some(filter)) => {
                let complaint = complain!("`when` picks among events, and this `expect` is about a condition");
                return self.refuse(at, filter.range(), complaint.help("join the two conditions with `and`"));
            }
        };
        if is_negated {
            condition = Expr { kind: ExprKind::Not(condition.into()), ty: Type::Bool, span };
        }
        let deadline = match (within?, throughout?) {
            (Some(time), _) if is_negated => {
                let complaint = complain!("that something does not happen is expected `for` a time, not `within` one");
                return self.refuse(at, time.span.range, complaint.help("write `for` in place of `within`"));
            }
            (_, Some(time)) if event.is_some() && !is_negated => {
                let complaint = complain!("an event is expected `within` a time, not `for` one");
                return self.refuse(
                    at,
                    time.span.range,
                    complaint.help("write `within`, or count them with `times(…)`"),
                );
            }
            (Some(time), _) => Deadline::Within(time),
            (_, Some(time)) => Deadline::For(time),
            (None, None) => Deadline::Now,
        };
        Some(ActionKind::Expect(condition, deadline))
    }

    pub(super) fn times(
        &mut self,
        at: &Context,
        name: &ast::Name,
        subject: &ast::Expr,
        call: &ast::Call,
    ) -> Option<Typed> {
        self.require_test(at, name.range(), "times")?;
        let ast::Expr::Name(event) = subject else {
            return self.refuse(
                at,
                subject.range(),
                complain!("`times` needs the name of an event").help("as in `times(Hit)`"),
            );
        };
        let event = self.heard_event(at, event)?;
        let counter = self.add_local(&mut { *at }, "", name.range(), Type::NUM, LocalKind::Fixed);
        let scope = self.names.outlines[self.game.owner(at.home)].body;
        let mut inside = Context { scope, spot: Spot::Counter(counter), actor: None, this: ActorTypeId::ANY, ..*at };
        let hearing = self.hear(&mut inside, event, subject.range(), call.when())?;
        self.counters.push((counter, self.settle(hearing)));
        Some((ExprKind::Local(counter), Type::NUM))
    }

    /// An event, or an action word, whose calls a test hears as events.
    fn heard_event(&mut self, at: &Context, name: &ast::Name) -> Option<EventId> {
        let words = [ScopeId::GAME, ScopeId::LIBRARY].into_iter().find_map(|scope| {
            match self.names.scopes[scope].names.get(name.text()) {
                Some(Entity::Words(words)) => Some(words[0]),
                _ => None,
            }
        });
        let word =
            words.filter(|&word| self.result_type(word).is_none() && !self.names.events.contains_key(name.text()));
        let Some(word) = word else {
            if name.text().starts_with(char::is_uppercase) || self.names.events.contains_key(name.text()) {
                return self.event(at, name);
            }
            let complaint = complain!("there is no condition, event or cue `{}`", name.text());
            return self.refuse_here(
                at,
                name.range(),
                complaint.suggest(name.text(), self.visible(at).map(|(name, _)| name)),
            );
        };
        let word = &mut self.game.externs[word].word;
        if word.heard_as.is_none() {
            let event = Event { name: word.name.clone(), origin: Origin::BuiltIn, fields: word.arguments.clone() };
            word.heard_as = Some(self.game.events.push(event));
            self.names.event_parameters.push(Vec::new());
        }
        word.heard_as
    }
}

/// Marks the values in a condition that a miss should report: each side of a comparison, and each other test.
fn noted(condition: Expr) -> Expr {
    let note = |value: Box<Expr>| match value.kind {
        ExprKind::Default | ExprKind::Index(_) | ExprKind::Text(_) => value,
        _ if value.constant().is_some() => value,
        _ => Expr { ty: value.ty, span: value.span, kind: ExprKind::Noted(value) }.into(),
    };
    let kind = match condition.kind {
        ExprKind::Not(inner) => ExprKind::Not(noted(*inner).into()),
        ExprKind::And(a, b) => ExprKind::And(noted(*a).into(), noted(*b).into()),
        ExprKind::Or(a, b) => ExprKind::Or(noted(*a).into(), noted(*b).into()),
        ExprKind::Compare(comparison, a, b) => ExprKind::Compare(comparison, note(a), note(b)),
        ExprKind::Is(value, ty) => ExprKind::Is(note(value), ty),
        _ => return *note(condition.into()),
    };
    Expr { kind, ..condition }
}
