//! What Lua can reach from where it is written.
//!
//! Lua looks names up as it runs, so each name in it, and in the game's `.lua` files, is tried here in every role by the
//! language's own rules. What passes becomes code, and what does not keeps its complaint for a run that asks.

use fighttree_program::{Role, Type, WordKind};
use fighttree_syntax::ast;

use super::arguments::Drafts;
use super::context::{Context, Entity, LocalKind, Special};
use super::signatures::Parameter;
use super::{Checker, all};
use crate::diagnostic::complain;
use crate::ir::{
    Action, ActionKind, Arguments, Binding, Expr, ExprKind, ExternId, Script, Thunk, ThunkBody, ThunkParameter,
    WordCall,
};
use crate::scripts::names_in;

impl Checker<'_> {
    pub(super) fn lua_value(&mut self, at: &Context, lua: &ast::Lua, hint: Option<Type>) -> Option<(ExprKind, Type)> {
        let Some(ty) = hint else {
            let complaint = complain!("nothing here says which type this Lua gives")
                .help("state it in a formula or a variable, as in ``let bonus: num = lua `…` ``");
            return self.refuse(at, lua.range(), complaint);
        };
        Some((ExprKind::Lua(self.script(at, lua, false)?.into()), ty))
    }

    pub(super) fn script(&mut self, at: &Context, lua: &ast::Lua, may_act: bool) -> Option<Script> {
        if self.caught.is_some() {
            return self.refuse(at, lua.range(), "Lua cannot use a formula or an action that holds Lua itself");
        }
        let (code, range) = lua.code()?;
        let sources = self.sources;
        let mut used = names_in(&code);
        used.extend(&sources.names_in_lua_files);
        let inside = Context { file: sources.lua_names_file, ..*at };
        let mut bindings = Vec::new();
        for name in used.iter().filter_map(|&name| sources.lua_names.get(name)) {
            self.bind_name(&inside, name, may_act, &mut bindings);
        }
        let names = used.into_iter().map(String::from).collect();
        Some(Script { code: code.clone(), span: at.span(range), bindings, names, is_stored: false })
    }

    fn bind_name(&mut self, at: &Context, name: &ast::Name, may_act: bool, bindings: &mut Vec<Binding>) {
        let mut bind = |checker: &mut Self, role, check: &dyn Fn(&mut Self) -> Option<Thunk>| {
            checker.caught = Some(Vec::new());
            let thunk = check(checker);
            let complaints = checker.caught.take().unwrap_or_default();
            let thunk = thunk.ok_or_else(|| complaints.into_iter().next().unwrap_or_default());
            bindings.push(Binding { name: name.text().into(), role, thunk });
        };
        let changes = |checker: &mut Self| {
            if may_act {
                Some(())
            } else {
                checker.refuse(at, name.range(), "Lua that gives a value cannot change anything")
            }
        };
        self.note_global(at, "input", name);
        self.note_global(at, "type", name);
        let is_constant = self.names.inputs.contains_key(name.text())
            || matches!(self.names.types.get(name.text()), Some(Type::Actor(_)));
        match self.look_up(at, name) {
            Some(Entity::Special(Special::Event)) => match self.event_for_lua(at, name) {
                Ok(fields) => {
                    for (field, value) in fields {
                        let thunk = Ok(Thunk { parameters: Vec::new(), body: ThunkBody::Value(value) });
                        bindings.push(Binding { name: field, role: Role::EventField, thunk });
                    }
                    return;
                }
                Err(()) => bind(self, Role::Read, &|checker| checker.reader(at, name)),
            },
            Some(Entity::Formula(id)) if !self.names.formulas[id].parameters.is_empty() => {
                bind(self, Role::Call, &|checker| {
                    let (parameters, arguments) =
                        checker.ports(at, name, &checker.names.formulas[id].parameters.clone(), false)?;
                    let (kind, ty) = checker.apply(at, name, id, arguments, None)?;
                    Some(Thunk { parameters, body: ThunkBody::Value(Expr { kind, ty, span: at.span(name.range()) }) })
                })
            }
            Some(Entity::Routine(id)) => bind(self, Role::Call, &|checker| {
                changes(checker)?;
                let (parameters, arguments) =
                    checker.ports(at, name, &checker.names.routines[id].parameters.clone(), true)?;
                let action = Action::new(checker.routine_body(at, name, id, arguments)?, at.span(name.range()));
                if action.lasts {
                    return checker.refuse(at, name.range(), lasts(name));
                }
                Some(Thunk { parameters, body: ThunkBody::Action(action) })
            }),
            Some(Entity::Words(words))
                if !matches!(name.text(), "now" | "dt") || !self.game.externs[words[0]].is_built_in() =>
            {
                for word in words {
                    bind(self, Role::Call, &|checker| {
                        checker.result_type(word).map(drop).or_else(|| changes(checker))?;
                        checker.word_thunk(at, name, word)
                    });
                }
            }
            Some(Entity::Special(special)) if !matches!(special, Special::Elapsed | Special::This) => {}
            None if !is_constant => {}
            _ => {
                bind(self, Role::Read, &|checker| checker.reader(at, name));
                bind(self, Role::Write, &|checker| {
                    changes(checker)?;
                    let (target, ty) = checker.named_target(at, name)?;
                    let (parameter, value) = checker.port(at, name, name.text(), ty, true);
                    let action = Action::new(ActionKind::Assign(target, value), at.span(name.range()));
                    Some(Thunk { parameters: vec![parameter], body: ThunkBody::Action(action) })
                });
            }
        }
        if let Some(&word) = self.names.fields.get(name.text()) {
            bind(self, Role::ActorField, &|checker| checker.word_thunk(at, name, word));
        }
    }

    fn reader(&mut self, at: &Context, name: &ast::Name) -> Option<Thunk> {
        let value = self.infer(at, &ast::Expr::Name(name.clone()), Some(Type::ActorType))?;
        Some(Thunk { parameters: Vec::new(), body: ThunkBody::Value(value) })
    }

    /// The fields of `event`, if there is one here.
    fn event_for_lua(&mut self, at: &Context, name: &ast::Name) -> Result<Vec<(String, Expr)>, ()> {
        self.caught = Some(Vec::new());
        let event = self.current_event(at, name);
        self.caught = None;
        let ((source, event), span) = (event.ok_or(())?, at.span(name.range()));
        let field =
            |(field, ty, cell): (&str, _, _)| (field.into(), Expr { kind: ExprKind::Event(source, cell), ty, span });
        Ok(self.event_fields(event).map(field).collect())
    }

    fn word_thunk(&mut self, at: &Context, name: &ast::Name, word: ExternId) -> Option<Thunk> {
        self.require_callable(at, name, word)?;
        let (parameters, arguments) = self.ports(at, name, &self.names.extern_parameters[word].clone(), false)?;
        let (call, span) = (WordCall { word, arguments }, at.span(name.range()));
        let body = match self.game.externs[word].word.kind {
            WordKind::Track => return self.refuse(at, name.range(), lasts(name)),
            WordKind::Action => ThunkBody::Action(Action::new(self.word_action(at, call), span)),
            WordKind::Set(ty) => ThunkBody::Set(call, ty),
            WordKind::Query(ty) if self.game.externs[word].is_built_in() => {
                ThunkBody::Value(Expr { kind: self.built_in_function(name.text(), call.arguments)?, ty, span })
            }
            WordKind::Query(ty) | WordKind::Field(ty) => ThunkBody::Value(Expr { kind: ExprKind::Ask(call), ty, span }),
        };
        Some(Thunk { parameters, body })
    }

    /// A local for Lua to fill for each parameter, and the arguments that read them.
    fn ports(
        &mut self,
        at: &Context,
        callee: &ast::Name,
        parameters: &[Parameter],
        are_stored: bool,
    ) -> Option<(Vec<ThunkParameter>, Arguments)> {
        let ports = all(parameters.iter().enumerate().map(|(position, parameter)| {
            let (mut port, value) =
                self.port(at, callee, &parameter.name, parameter.ty.unwrap_or(Type::NUM), are_stored);
            if parameter.default.is_some() {
                port.default = Some(self.default(at, callee, parameter, Drafts::Refused)?);
            }
            Some((port, (position, value)))
        }));
        Some(ports?.into_iter().unzip())
    }

    fn port(
        &mut self,
        at: &Context,
        callee: &ast::Name,
        name: &str,
        ty: Type,
        is_stored: bool,
    ) -> (ThunkParameter, Expr) {
        let local = self.add_local(&mut { *at }, "", callee.range(), ty, LocalKind::Passing);
        let value = Expr { kind: ExprKind::Local(local), ty, span: at.span(callee.range()) };
        (ThunkParameter { name: name.into(), local, default: None, is_stored }, value)
    }
}

fn lasts(name: &ast::Name) -> String {
    format!("`{}` takes time, and Lua can only do what is instant", name.text())
}
