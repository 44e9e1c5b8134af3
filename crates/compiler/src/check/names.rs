//! Reading names and fields.

use fighttree_program::{ActorTypeId, BranchKind, EnumId, Event, EventId, Type};
use fighttree_syntax::ast;

use super::context::{Context, Entity, LocalKind, Special, Spot};
use super::expressions::Typed;
use super::{Checker, unbracketed};
use crate::diagnostic::{Complaint, complain, listed};
use crate::ir::{EventSource, Expr, ExprKind, LocalId, Variable, VariableId, WordCall};

impl Checker<'_> {
    pub(super) fn name(&mut self, at: &Context, name: &ast::Name, hint: Option<Type>) -> Option<Typed> {
        let found = self.find(at, name.text());
        // What the game declares hides what it does not, and that goes for its enum values and inputs too.
        if found.as_ref().is_none_or(|entity| self.declaration(entity).is_none())
            && let Some(constant) = self.named_constant(name.text(), hint)
        {
            match constant.1 {
                Type::ActorType => self.note_global(at, "type", name),
                Type::Button | Type::Stick => self.note_global(at, "input", name),
                Type::Enum(id) => self.note_value(at, id, name),
                _ => None,
            };
            return Some(constant);
        }
        self.note_entity(at, name, found.as_ref());
        match found {
            None => self.refuse_unknown_value(at, name, hint),
            Some(Entity::Local(id)) => self.read_local(at, name, id),
            Some(Entity::Variable(id)) => self.read_variable(at, name, id),
            Some(Entity::Special(Special::Elapsed)) => {
                Some((ExprKind::Elapsed(self.names.scopes[at.scope].branch), Type::TIME))
            }
            Some(Entity::Special(Special::This)) if at.actor.is_some() => Some((ExprKind::This, Type::Actor(at.this))),
            Some(Entity::Special(Special::This | Special::None)) => Some((ExprKind::Default, Type::ACTOR)),
            Some(Entity::Special(Special::Event)) => {
                let (_, event) = self.current_event(at, name)?;
                let fields = listed(self.event_fields(event).map(|(name, ..)| name));
                self.refuse(
                    at,
                    name.range(),
                    complain!("`event` is read by its fields").help(format!("it has {fields}")),
                )
            }
            Some(callable) => self.call_entity(at, name, callable, None, hint),
        }
    }

    /// An enum value, an input or an actor type, by its bare name.
    fn named_constant(&self, name: &str, hint: Option<Type>) -> Option<Typed> {
        let hinted = match (hint, self.names.types.get(name)) {
            (Some(Type::Enum(id)), _) => self.enum_value(id, name),
            (Some(Type::ActorType), Some(Type::Actor(ty))) => Some((ExprKind::Index(ty.raw().into()), Type::ActorType)),
            _ => None,
        };
        hinted.or_else(|| {
            let input = *self.names.inputs.get(name)?;
            Some((
                ExprKind::Index(input.raw()),
                if self.game.inputs[input].is_stick { Type::Stick } else { Type::Button },
            ))
        })
    }

    fn enum_value(&self, id: EnumId, name: &str) -> Option<Typed> {
        Some((ExprKind::Index(*self.names.enum_values[id].get(name)?), Type::Enum(id)))
    }

    fn no_such_enum_value(&self, id: EnumId, name: &str) -> Complaint {
        let declared = &self.game.enums[id];
        let values = || declared.values.iter().map(String::as_str);
        complain!("`{}` has no value `{name}`", declared.name)
            .help(format!("its values are {}", listed(values())))
            .suggest(name, values())
    }

    fn refuse_unknown_value<T>(&mut self, at: &Context, written: &ast::Name, hint: Option<Type>) -> Option<T> {
        let name = written.text();
        let home = &self.game.branches[at.home];
        let own = self.names.scopes[self.names.outlines[at.home].body].names.get(name);
        let in_enum = self.game.enums.indices().rev().find(|&id| self.enum_value(id, name).is_some());
        let values =
            || self.visible(at).filter(|(_, entity)| !matches!(entity, Entity::Routine(_))).map(|(name, _)| name);
        let unknown = complain!("there is nothing called `{name}` here");
        let complaint = match (hint, in_enum) {
            _ if at.spot == Spot::Header && own.is_some() => {
                complain!("the header of `{}` cannot read `{name}`, which only starts once that is entered", home.name)
                    .help(format!("declare `{name}` outside `{}`", home.name))
            }
            (Some(Type::Enum(id)), _) if name.starts_with(char::is_uppercase) => self.no_such_enum_value(id, name),
            (Some(Type::Button | Type::Stick), _) => complain!("there is no input `{name}`")
                .help(format!(
                    "declare it at the top level: `input {name}{}`",
                    if hint == Some(Type::Stick) { ": vec" } else { "" }
                ))
                .suggest(name, self.names.inputs.keys().map(|key| &**key)),
            (_, Some(id)) => complain!("nothing here says which enum `{name}` is of")
                .replace_with(format!("{}.{name}", self.game.enums[id].name)),
            _ if matches!(self.names.types.get(name), Some(Type::Actor(_))) => {
                complain!("`{name}` is an actor type, and not one actor")
                    .help(format!("for one of them, write `pick({name})`"))
            }
            _ if name == "it" => {
                unknown.help("`it` is the member inside `count(…)` and `pick(…)`; a `for` names its own")
            }
            _ if matches!(name, "null" | "nil" | "None") => unknown.replace_with("none"),
            _ if name == "this" => unknown.replace_with("self"),
            _ if self.find_branch(self.names.scopes[at.scope].branch, name).is_some() => {
                complain!("`{name}` is a branch, and not a value").replace_with(format!("active({name})"))
            }
            _ => unknown
                .help(format!("declare it with the value that it starts at, as in `var {name} = …`"))
                .suggest(name, values().chain(["true", "false"])),
        };
        self.refuse_here(at, written.range(), complaint)
    }

    pub(super) fn read_local(&mut self, at: &Context, name: &ast::Name, id: LocalId) -> Option<Typed> {
        let local = &mut self.names.locals[id];
        local.is_read = true;
        if local.is_broken {
            return None;
        }
        if matches!(at.spot, Spot::Counter(first) if id < first && local.kind == LocalKind::Passing) {
            let complaint = complain!("`times` counts events as they arrive, when `{}` has no value", name.text());
            return self.refuse(at, name.range(), complaint.help("keep the value in a `var` of the test first"));
        }
        Some((ExprKind::Local(id), self.game.locals[id]))
    }

    pub(super) fn read_variable(&mut self, at: &Context, name: &ast::Name, id: VariableId) -> Option<Typed> {
        self.require_started(at, name, id)?;
        Some((ExprKind::Variable(id), self.variable_type(id)?))
    }

    /// Refuses a variable that does not exist yet, or any more, when the text at `at` runs.
    pub(super) fn require_started(&mut self, at: &Context, name: &ast::Name, id: VariableId) -> Option<()> {
        let variable = &self.game.variables[id];
        let owner = &self.game.branches[variable.owner];
        let complaint = match at.spot {
            _ if owner.kind == BranchKind::Node && variable.owner != at.home => {
                let inner = &self.game.branches[at.home].name;
                complain!(
                    "`{}` belongs to the node `{}`, which is not active while `{inner}` is",
                    variable.name,
                    owner.name
                )
                .help(format!("declare it outside `{}`, in a bank, the tree or the actor", owner.name))
            }
            Spot::Start(starting) if starting == id => {
                complain!("the starting value of `{}` reads that very variable", variable.name)
            }
            Spot::Start(starting) if starting < id && self.game.variables[starting].owner == variable.owner => {
                let Variable { name: reader, declared_by, .. } = &self.game.variables[starting];
                let base = self.game.actor_types[*declared_by].ancestry.get(1);
                let help = match base.and_then(|&base| self.member(base, reader)) {
                    Some(_) => {
                        format!("`{reader}` starts in the place of the base's, before all that is declared after that")
                    }
                    None => format!("variables start in the order written: move `{}` above `{reader}`", variable.name),
                };
                complain!("`{}` has not started yet when `{reader}` does", variable.name)
                    .help(help)
                    .note(self.names.variables[id].name_span(), "it is declared here")
            }
            _ => return Some(()),
        };
        self.refuse_here(at, name.range(), complaint)
    }

    /// What `event` stands for.
    pub(super) fn current_event(&mut self, at: &Context, name: &ast::Name) -> Option<(EventSource, EventId)> {
        if let Some((local, event)) = at.heard {
            self.names.locals[local].is_read = true;
            return Some((EventSource::Heard(local), event));
        }
        let home = &self.game.branches[at.home];
        let complaint = match self.names.scopes[at.scope].listener {
            Some(id) if id == at.home || self.game.branches[id].kind != BranchKind::Node => {
                return Some((EventSource::Branch(id), self.game.branches[id].header.on?));
            }
            Some(id) => {
                let node = &self.game.branches[id].name;
                complain!("this `event` is that of the node `{node}`, which is not active while `{}` is", home.name)
                    .help(format!("have `{node}` copy what is needed into a variable outside it"))
            }
            None if at.spot == Spot::Header && home.header.on.is_some() => {
                complain!("`weight` cannot read its own branch's `event`: weights are read before any event is tried")
                    .help("test the event in `when`")
            }
            None => complain!("there is no `event` here").help("only a track or a branch with `on` has one"),
        };
        self.refuse_here(at, name.range(), complaint)
    }

    /// The name, type and first cell of all that can be read of an event. Its own fields hide the other two.
    pub(super) fn event_fields(&self, id: EventId) -> impl Iterator<Item = (&str, Type, usize)> {
        let own =
            self.game.events[id].fields.iter().map(|field| (&*field.name, field.ty, Event::FIELDS + field.offset));
        own.chain([("sender", Type::ACTOR, Event::SENDER), ("receiver", Type::ACTOR, Event::RECEIVER)])
    }

    pub(super) fn field(&mut self, at: &Context, field: &ast::Field) -> Option<Typed> {
        let (base, name) = (field.base()?, field.name()?);
        if let Some(ast::Expr::Name(subject)) = unbracketed(base.clone()) {
            match (self.find(at, subject.text()), self.names.types.get(subject.text())) {
                (Some(Entity::Special(Special::Event)), _) => return self.event_field(at, &subject, &name),
                (found, Some(&Type::Enum(id))) => match self.enum_value(id, name.text()) {
                    Some(value) => {
                        self.note_global(at, "type", &subject);
                        self.note_value(at, id, &name);
                        return Some(value);
                    }
                    None if found.is_none() => {
                        return self.refuse(at, name.range(), self.no_such_enum_value(id, name.text()));
                    }
                    None => {}
                },
                _ => {}
            }
        }
        let subject = self.infer(at, &base, None)?;
        match (subject.ty, ["x", "y", "z"].iter().position(|&axis| axis == name.text())) {
            (Type::Vec, Some(axis)) => Some((ExprKind::Axis(subject.into(), axis), Type::NUM)),
            (Type::Actor(ty), _) => self.actor_field(at, subject, ty, &name, None),
            (ty, _) => {
                let complaint = complain!("{} has no field `{}`", self.a(ty), name.text());
                let complaint = if ty == Type::Vec { complaint.help("it has `x`, `y` and `z`") } else { complaint };
                self.refuse(at, name.range(), complaint)
            }
        }
    }

    fn event_field(&mut self, at: &Context, subject: &ast::Name, name: &ast::Name) -> Option<Typed> {
        let (source, event) = self.current_event(at, subject)?;
        if let Some(field) = self.names.event_parameters[event].iter().find(|field| field.name == name.text()) {
            self.note_use(at, name, field.span());
        }
        if let Some((_, ty, cell)) = self.event_fields(event).find(|(field, ..)| *field == name.text()) {
            return Some((ExprKind::Event(source, cell), ty));
        }
        let fields = || self.event_fields(event).map(|(name, ..)| name);
        let complaint = complain!("the event `{}` has no field `{}`", self.game.events[event].name, name.text())
            .help(format!("it has {}", listed(fields())))
            .suggest(name.text(), fields());
        self.refuse(at, name.range(), complaint)
    }

    /// What an actor type itself declares, or has from a base, under a name.
    pub(super) fn member(&self, ty: ActorTypeId, name: &str) -> Option<Entity> {
        let body = self.names.outlines[self.game.actor_types[ty].branch].body;
        self.names.scopes[body].names.get(name).filter(|_| ty != ActorTypeId::ANY).cloned()
    }

    /// `subject.name`, or with `call` `subject.name(…)`.
    pub(super) fn actor_field(
        &mut self,
        at: &Context,
        subject: Expr,
        ty: ActorTypeId,
        name: &ast::Name,
        call: Option<&ast::Call>,
    ) -> Option<Typed> {
        let member = self.member(ty, name.text());
        self.note_entity(at, name, member.as_ref());
        let type_name = &self.game.actor_types[ty].name;
        let complaint = match (member, self.names.fields.get(name.text()), call) {
            (Some(Entity::Variable(id)), _, None) => {
                if let (ExprKind::This, Some(Some(Entity::Variable(own)))) =
                    (&subject.kind, at.actor.map(|own| self.member(own, name.text())))
                {
                    self.require_started(at, name, own)?;
                }
                return Some((ExprKind::Field(subject.into(), id), self.variable_type(id)?));
            }
            (Some(Entity::Formula(_)), ..) if self.runner(at) == BranchKind::Test || self.is_placeless => {
                return self.formula_of_actor(at, subject, ty, name, call);
            }
            (Some(Entity::Formula(_)), ..) => complain!(
                "`{}` is a formula of `{type_name}`, and only its variables and params show from outside",
                name.text()
            )
            .help("have it keep the value in a variable"),
            (None, Some(&word), None) => {
                let call = WordCall { word, arguments: vec![(0, subject)] };
                return Some((ExprKind::Ask(call), self.result_type(word)?));
            }
            (.., Some(_)) => complain!("`{}` cannot be called on an actor", name.text())
                .help("to make another actor do something, send it an event"),
            _ if self.is_orphan(ty) => return None,
            _ => self.no_such_field(ty, name.text()),
        };
        self.refuse(at, name.range(), complaint)
    }

    fn no_such_field(&self, ty: ActorTypeId, name: &str) -> Complaint {
        let types = &self.game.actor_types;
        let complaint = complain!("{} has no variable `{name}`", self.a(Type::Actor(ty)));
        match types.indices().find(|&other| self.game.derives(other, ty) && self.member(other, name).is_some()) {
            Some(derived) => {
                let narrowed = format!("(x as {}).{name}", types[derived].name);
                complaint.help(format!("{} has: narrow it first, as in `{narrowed}`", self.a(Type::Actor(derived))))
            }
            None => {
                let variables =
                    self.game.branches[types[ty].branch].variables.iter().filter(|_| ty != ActorTypeId::ANY);
                let variables = variables.map(|&id| self.game.variables[id].name.as_str());
                complaint.suggest(name, variables.chain(self.names.fields.keys().map(|key| &**key)))
            }
        }
    }
}
