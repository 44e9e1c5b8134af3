//! Actions.

use fighttree_program::{BranchKind, Request, Type, WordKind};
use fighttree_syntax::{TextRange, ast};

use super::arguments::Drafts;
use super::context::{Context, Entity, LocalKind, RoutineId, Spot, Usage};
use super::expressions::Typed;
use super::{Checker, all, optional};
use crate::diagnostic::complain;
use crate::ir::{Action, ActionKind, Arguments, Expr, ExprKind, Spawn, To, WordCall};

impl Checker<'_> {
    pub(super) fn action(&mut self, at: &Context, written: &ast::Action) -> Option<Action> {
        self.step(&mut { *at }, written)
    }

    pub(super) fn block(&mut self, at: &Context, block: &ast::Block) -> Option<Action> {
        self.action(at, &ast::Action::Block(block.clone()))
    }

    /// An action that may declare a variable for the steps after it.
    fn step(&mut self, at: &mut Context, written: &ast::Action) -> Option<Action> {
        let kind = self.nested(&{ *at }, written.range(), 1, |checker| match written {
            ast::Action::Var(var) => checker.declare_local(at, var),
            _ => checker.action_kind(at, written),
        })?;
        let is_lasting_word =
            matches!(&kind, ActionKind::Word(call) if self.game.externs[call.word].word.kind == WordKind::Track);
        let mut action = Action::new(kind, at.span(written.range()));
        action.lasts |= is_lasting_word;
        if action.lasts && at.spot == Spot::Exit {
            let complaint = complain!("an `exit:` runs at once, so it cannot hold an action that lasts")
                .help("give what takes time a node of its own, and go there with `then`");
            return self.refuse(at, written.range(), complaint);
        }
        Some(action)
    }

    fn action_kind(&mut self, at: &Context, written: &ast::Action) -> Option<ActionKind> {
        use ast::Action as A;
        let looping = Context { in_loop: true, ..*at };
        Some(match written {
            A::Block(block) => {
                let mut inside = *at;
                ActionKind::Block(all(block.steps().iter().map(|step| self.step(&mut inside, step)))?)
            }
            A::Var(_) => return None,
            A::Assign(assign) => self.assign(at, assign)?,
            A::Keep(keep) => self.keep(at, keep)?,
            A::Call(call) => self.invoke(at, call)?,
            A::If(branch) => {
                let (condition, then) = (self.condition(at, &branch.condition()?), self.block(at, &branch.then()?));
                let otherwise = optional(branch.otherwise(), |otherwise| self.action(at, &otherwise));
                ActionKind::If(condition?, then?.into(), otherwise?.map(Box::new))
            }
            A::Fallback(fallback) => {
                let (first, otherwise) = (self.action(at, &fallback.first()?), self.action(at, &fallback.otherwise()?));
                ActionKind::Fallback(first?.into(), otherwise?.into())
            }
            A::WaitUntil(wait) => ActionKind::WaitUntil(self.condition(at, &wait.condition()?)?),
            A::Repeat(repeat) => ActionKind::Repeat(self.block(&looping, &repeat.body()?)?.into()),
            A::For(each) => self.for_loop(looping, each)?,
            A::Break(_) if at.in_loop => ActionKind::Break,
            A::Break(_) => {
                let complaint = complain!("`break` leaves a `repeat` or a `for`, and there is none around it")
                    .help("to end the branch write `finish`; to skip steps, put them in an `if`");
                return self.refuse(at, written.range(), complaint);
            }
            A::SendEvent(send) => self.send(at, send)?,
            A::Spawn(spawn) => ActionKind::Discard(self.infer(at, &ast::Expr::Spawn(spawn.clone()), None)?),
            A::Despawn(despawn) => self.despawn(at, despawn)?,
            A::Goto(_) | A::Finish(_) => self.request(at, written)?,
            A::Opportunity(_) => {
                let complaint = complain!("an `opportunity` must be a track by itself")
                    .help("give it a line of its own in the branch, as in `at 0.2s..0.5s: opportunity(…)`");
                return self.refuse(at, written.range(), complaint);
            }
            A::Lua(lua) => ActionKind::Lua(self.script(at, lua, true)?.into()),
            A::Expect(_) | A::With(_) | A::Meanwhile(_) => self.test_step(at, written)?,
        })
    }

    /// Refuses what a person at the controls could not do, if a bot would do it.
    pub(super) fn refuse_in_bot(&mut self, at: &Context, range: TextRange, deed: &str) -> Option<()> {
        if self.bot(at).is_none() {
            return Some(());
        }
        let complaint =
            complain!("a bot cannot use `{deed}`").help("it plays as a person does: by `press`, `hold` and `tilt`");
        self.refuse(at, range, complaint)
    }

    fn for_loop(&mut self, mut at: Context, each: &ast::For) -> Option<ActionKind> {
        let name = each.variable()?;
        self.refuse_hiding(&at, &name, self.find(&at, name.text()));
        let Some(numbers) = each.numbers() else {
            let members =
                self.members(&mut at, &each.set()?, (name.text(), name.range()), LocalKind::Fixed, each.where_())?;
            return Some(ActionKind::ForSet(members.into(), self.block(&at, &each.body()?)?.into()));
        };
        let [low, high] = [numbers.start(), numbers.end()].map(|end| self.expect(&at, &end?, Type::NUM));
        if let Some(filter) = each.where_() {
            let complaint = complain!("only a `for` over a set takes `where`").help("test it with an `if` in the body");
            self.refuse::<()>(&at, filter.range(), complaint);
        }
        let local = self.add_local(&mut at, name.text(), name.range(), Type::NUM, LocalKind::Fixed);
        let body = self.block(&at, &each.body()?);
        Some(ActionKind::ForRange(local, [low?, high?].into(), body?.into()))
    }

    fn request(&mut self, at: &Context, written: &ast::Action) -> Option<ActionKind> {
        let keyword = if matches!(written, ast::Action::Goto(_)) { "goto" } else { "finish" };
        if at.spot == Spot::Exit {
            let complaint = complain!("an `exit:` cannot use `{keyword}`: its branch is already being left")
                .help("say where to go with `then` or `else` in the header");
            return self.refuse(at, written.range(), complaint);
        }
        let home = &self.game.branches[at.home];
        let request = match written {
            ast::Action::Goto(goto) => Request::Goto(self.destination(at, keyword, &goto.path()?)?),
            _ if matches!(home.kind, BranchKind::Bank | BranchKind::Node) => Request::Finish,
            _ => {
                let complaint = complain!("`finish` ends a bank or a node, and `{}` is neither", home.name);
                let help = match home.kind {
                    BranchKind::Actor => "to end an actor, write `despawn`",
                    BranchKind::Scenario => "move it into a mission",
                    BranchKind::Test => "a test ends with its last step; to skip steps, put them in an `if`",
                    _ => "a tree never ends: `goto` a node, or wrap its branches in a bank",
                };
                return self.refuse_here(at, written.range(), complaint.help(help));
            }
        };
        self.game.branches[at.home].has_requests = true;
        Some(ActionKind::Request(request))
    }

    fn send(&mut self, at: &Context, send: &ast::SendEvent) -> Option<ActionKind> {
        self.refuse_in_bot(at, send.range(), "send")?;
        let name = send.event()?;
        let fields = self.event(at, &name).and_then(|event| {
            let parameters = self.names.event_parameters[event].clone();
            Some((event, self.arguments(at, &name, &parameters, &send.args(), Drafts::Refused)?))
        });
        let to = match send.receiver() {
            _ if send.is_to_all() => To::All,
            Some(receiver) => To::Actor(self.expect(at, &receiver, Type::ACTOR)?),
            None => To::Nobody,
        };
        let (event, fields) = fields?;
        Some(ActionKind::Send(event, fields, to))
    }

    fn despawn(&mut self, at: &Context, despawn: &ast::Despawn) -> Option<ActionKind> {
        self.refuse_in_bot(at, despawn.range(), "despawn")?;
        Some(ActionKind::Despawn(match despawn.actor() {
            Some(actor) => self.expect(at, &actor, Type::ACTOR)?,
            None if at.actor.is_some() => {
                Expr { kind: ExprKind::This, ty: Type::ACTOR, span: at.span(despawn.range()) }
            }
            None => {
                let complaint = complain!("`despawn` by itself ends the actor that uses it, and no actor does here");
                return self.refuse_here(at, despawn.range(), complaint.help("name one: `despawn x`"));
            }
        }))
    }

    pub(super) fn spawn(&mut self, at: &Context, spawn: &ast::Spawn) -> Option<Typed> {
        let name = spawn.ty()?;
        if !matches!(at.spot, Spot::Track | Spot::Exit) {
            let complaint = complain!("`spawn` is an action, and cannot be a starting value")
                .help(format!("declare `var x: {0}`, and add the track `x = spawn {0}()`", name.text()));
            return self.refuse(at, spawn.range(), complaint);
        }
        self.refuse_in_bot(at, spawn.range(), "spawn")?;
        let ty = self.actor_type(at, &name)?;
        if ty == fighttree_program::ActorTypeId::ANY {
            return self.refuse(at, name.range(), "`actor` stands for any type: name the one to spawn");
        }
        let variables = self.game.branches[self.game.actor_types[ty].branch].variables.clone();
        let placing = self.names.placement.map(|word| self.names.extern_parameters[word].clone()).unwrap_or_default();
        let (mut given, mut placed, mut seen) = (Vec::new(), Vec::new(), Vec::new());
        for arg in spawn.args() {
            let Some(label) = arg.name() else {
                let complaint = complain!("`spawn` takes its arguments by name");
                return self.refuse(
                    at,
                    arg.range(),
                    complaint.help(format!("as in `spawn {}(health: 50)`", name.text())),
                );
            };
            if seen.iter().any(|earlier| earlier == label.text()) {
                return self.refuse(at, label.range(), format!("`{}` is given twice", label.text()));
            }
            seen.push(label.text().to_owned());
            if let Some(position) = variables.iter().position(|&id| self.game.variables[id].name == label.text()) {
                self.note_entity(at, &label, Some(&Entity::Variable(variables[position])));
                let value = self.variable_type(variables[position]).and_then(|ty| self.expect(at, &arg.value()?, ty));
                given.push(value.map(|value| (position, value)));
            } else if placing.iter().any(|parameter| parameter.name == label.text()) {
                placed.push(arg);
            } else {
                let known = variables
                    .iter()
                    .map(|&id| &self.game.variables[id].name)
                    .chain(placing.iter().map(|each| &each.name));
                let complaint = complain!("`{}` has no variable or param `{}`", name.text(), label.text());
                given.push(self.refuse(at, label.range(), complaint.suggest(label.text(), known.map(String::as_str))));
            }
        }
        let placement = optional(self.names.placement.filter(|_| !placed.is_empty()), |word| {
            Some(WordCall { word, arguments: self.arguments(at, &name, &placing, &placed, Drafts::Refused)? })
        });
        Some((ExprKind::Spawn(Spawn { ty, given: all(given)?, placement: placement? }.into()), Type::Actor(ty)))
    }

    /// A call of a word or a named action.
    fn invoke(&mut self, at: &Context, call: &ast::Call) -> Option<ActionKind> {
        let ast::Expr::Name(name) = call.callee()? else {
            let complaint = complain!("an action cannot be called on an actor");
            let help =
                if self.runner(at) == BranchKind::Test { "act as it: `with x { … }`" } else { "send it an event" };
            return self.refuse(at, call.range(), complaint.help(help));
        };
        self.refuse_clauses(at, &name, call, &[])?;
        let complaint = match self.look_up(at, &name) {
            Some(Entity::Routine(id)) => return self.run_routine(at, &name, id, &call.args()),
            Some(Entity::Words(words)) if self.result_type(words[0]).is_none() => {
                let word = self.overload(&words, call.args().len());
                let call = self.word_call(at, &name, word, &call.args())?;
                return Some(self.word_action(at, call));
            }
            Some(entity @ (Entity::Variable(_) | Entity::Local(_) | Entity::Formula(_))) => {
                self.not_callable(&name, &entity, "done as an action")
            }
            Some(_) => complain!("`{}` only gives a value, and does nothing", name.text())
                .help("use the value in a condition or an assignment"),
            None => {
                let acts = |entity: &Entity| match entity {
                    Entity::Words(words) => self.result_type(words[0]).is_none(),
                    other => matches!(other, Entity::Routine(_)),
                };
                let known = self.visible(at).filter(|(_, entity)| acts(entity)).map(|(name, _)| name);
                let complaint = complain!("there is no action `{}`", name.text());
                match name.text() {
                    "print" | "println" => complaint.replace_with("log"),
                    "expect" => complaint.help("`expect` takes no brackets: write `expect health > 0`"),
                    name if self.names.parts.contains_key(name) => complaint.replace_with(format!("use {name}")),
                    name if self.names.events.contains_key(name) => complaint.replace_with(format!("send {name}")),
                    name => complaint.suggest(name, known),
                }
            }
        };
        self.refuse_here(at, name.range(), complaint)
    }

    /// A word as an action. The built-in ones are actions of their own.
    pub(super) fn word_action(&mut self, at: &Context, mut call: WordCall) -> ActionKind {
        let word = call.word;
        if !self.game.externs[word].is_built_in() {
            return ActionKind::Word(call);
        }
        match (self.game.externs[word].word.name.as_str(), call.arguments.pop()) {
            ("log", Some((_, text))) => ActionKind::Log(text),
            ("freeze", Some((_, time))) => {
                // A test may act as an actor whose type it does not know.
                let types = at.actor.map(|ty| {
                    if ty == fighttree_program::ActorTypeId::ANY {
                        self.game.actor_types.indices().skip(1).collect()
                    } else {
                        vec![ty]
                    }
                });
                for ty in types.into_iter().flatten().filter(|_| !self.is_placeless) {
                    self.game.actor_types[ty].freezes = true;
                }
                ActionKind::Freeze(time)
            }
            (_, time) => ActionKind::Wait(time.map(|(_, time)| time)),
        }
    }

    /// Pastes a named action in: its steps see the names of the place of the call.
    pub(super) fn run_routine(
        &mut self,
        at: &Context,
        name: &ast::Name,
        id: RoutineId,
        args: &[ast::Arg],
    ) -> Option<ActionKind> {
        let parameters = self.names.routines[id].parameters.clone();
        let arguments = self.arguments(at, name, &parameters, args, Drafts::Refused)?;
        self.routine_body(at, name, id, arguments)
    }

    pub(super) fn routine_body(
        &mut self,
        at: &Context,
        name: &ast::Name,
        id: RoutineId,
        arguments: Arguments,
    ) -> Option<ActionKind> {
        if self.names.routines[id].usage == Usage::Open {
            let complaint = complain!("the action `{}` calls itself", name.text())
                .help("actions cannot recur: use `for` or `repeat`");
            return self.refuse(at, name.range(), complaint);
        }
        let is_unused = self.declaration(&Entity::Routine(id)) == Some(at.span(name.range()));
        let via = if is_unused { at.via } else { self.add_use(at, name) };
        let routine = &self.names.routines[id];
        let (parameters, body) = (routine.parameters.clone(), routine.body.clone()?);
        let mut inside = Context { file: routine.at.file, via, in_loop: false, ..*at };
        let bindings = self.name_arguments(&mut inside, &parameters, arguments, LocalKind::Fixed);
        let before = std::mem::replace(&mut self.names.routines[id].usage, Usage::Open);
        let steps = self.block(&inside, &body);
        self.names.routines[id].usage = self.after_use(before);
        Some(ActionKind::Call(bindings, steps?.into()))
    }
}
