//! What is declared at the top level and is no branch: types, events, inputs, parts and words.

use std::collections::HashMap;

use fighttree_program::{ActorTypeId, BranchId, Enum, Event, Input, Origin, Type, Word, WordKind};
use fighttree_syntax::ast::{self, BranchKind, ExternKind, Item};

use super::context::{Context, Entity, Scope, ScopeId, Special};
use super::outline::Part;
use super::{Checker, signatures};
use crate::diagnostic::complain;
use crate::ir::{self, BUILT_IN_TYPES, Traits};
use crate::limits;
use crate::source::Span;

/// The top-level items that are outlined once all the rest is declared.
#[derive(Default)]
pub(super) struct Owners {
    /// Variables, formulas, named actions and scenarios.
    pub(super) game: Vec<(Context, Item)>,
    /// In the order of their [`ActorTypeId`]s, from 1.
    pub(super) actors: Vec<(Context, ast::Branch)>,
    pub(super) bots: Vec<(Context, ast::Branch)>,
    pub(super) tests: Vec<(Context, ast::Test)>,
}

/// The names of one origin so far, by what they name.
type Taken = HashMap<(&'static str, String), Span>;

impl Checker<'_> {
    pub(super) fn declare_all(&mut self) -> Owners {
        let specials = Special::NAMES.map(|(name, special)| (name.into(), Entity::Special(special)));
        self.names.scopes.push(Scope { parent: None, branch: BranchId::GAME, listener: None, names: specials.into() });
        self.add_scope(ScopeId::BUILT_IN, BranchId::GAME, None);
        self.add_scope(ScopeId::LIBRARY, BranchId::GAME, None);
        self.names.types.extend(BUILT_IN_TYPES.map(|(name, ty)| (name.into(), ty)));
        self.add_actor_type("actor");

        let mut owners = Owners::default();
        let layers =
            [(Origin::BuiltIn, ScopeId::BUILT_IN), (Origin::Library, ScopeId::LIBRARY), (Origin::Game, ScopeId::GAME)];
        for (origin, scope) in layers {
            let items = self.sources.items(origin).into_iter().map(|(file, item)| (Context::top(file, scope), item));
            let (items, mut taken): (Vec<_>, _) = (items.collect(), Taken::new());
            for (at, item) in &items {
                self.declare_type(at, item, &mut taken, &mut owners);
            }
            for (at, item) in items {
                self.declare(at, item, &mut taken, &mut owners);
            }
        }
        self.find_ancestries(&owners.actors);
        owners
    }

    /// The name, unless something of its sort already has it.
    fn claim(&mut self, at: &Context, sort: &'static str, name: &ast::Name, taken: &mut Taken) -> Option<String> {
        self.note_claim(sort, name.text(), at.span(name.range()));
        match taken.insert((sort, name.text().into()), at.span(name.range())) {
            Some(earlier) => self.refuse_duplicate(at, name, earlier),
            None => Some(name.text().into()),
        }
    }

    pub(super) fn refuse_duplicate<T>(&mut self, at: &Context, name: &ast::Name, earlier: Span) -> Option<T> {
        let complaint = complain!("`{}` is declared twice", name.text())
            .help("give one of them another name")
            .note(earlier, "it is also declared here");
        self.refuse(at, name.range(), complaint)
    }

    fn add_actor_type(&mut self, name: &str) {
        let ty = ir::ActorType {
            name: name.into(),
            ancestry: vec![ActorTypeId::ANY],
            branch: BranchId::GAME,
            freezes: false,
        };
        let id = self.game.actor_types.push(ty);
        self.names.types.insert(name.into(), Type::Actor(id));
    }

    fn declare_type(&mut self, at: &Context, item: &Item, taken: &mut Taken, owners: &mut Owners) -> Option<()> {
        match item {
            Item::Enum(declared) => {
                let name = self.claim(at, "type", &declared.name()?, taken)?;
                let mut values = Taken::new();
                let written = declared.values();
                let values = written.iter().filter_map(|value| self.claim(at, "value", &value.name()?, &mut values));
                let values: Vec<_> = values.collect();
                self.names.enum_values.push(values.iter().cloned().zip(0..).collect());
                let id = self.game.enums.push(Enum { name: name.clone(), values });
                self.note_values(at, id, &written);
                self.names.types.insert(name, Type::Enum(id));
            }
            Item::Branch(actor) if actor.kind() == BranchKind::Actor => {
                let name = self.claim(at, "type", &actor.name()?, taken)?;
                if self.game.actor_types.len() == ActorTypeId::LIMIT {
                    let complaint = complain!("a game cannot have more than {} actor types", ActorTypeId::LIMIT - 1);
                    return self.refuse(at, actor.name()?.range(), complaint);
                }
                self.add_actor_type(&name);
                owners.actors.push((*at, actor.clone()));
            }
            _ => {}
        }
        Some(())
    }

    fn declare(&mut self, at: Context, item: Item, taken: &mut Taken, owners: &mut Owners) -> Option<()> {
        let origin = self.sources.origin(at.file);
        match &item {
            Item::Enum(_) => {}
            Item::Event(event) => {
                let name = self.claim(&at, "event", &event.name()?, taken)?;
                let parameters = self.parameters(&at, event.parameters(), false);
                let fields = signatures::fields(&parameters);
                self.names.event_parameters.push(parameters);
                self.names.events.insert(name.clone(), self.game.events.push(Event { name, origin, fields }));
            }
            Item::Input(input) => {
                let name = self.claim(&at, "input", &input.name()?, taken)?;
                if let Some(ty) = input.ty().filter(|ty| !matches!(ty.text(), "vec" | "bool")) {
                    let complaint = complain!("an input is a button or a stick, and cannot be a `{}`", ty.text())
                        .help(format!("write `input {name}` for a button, or `input {name}: vec` for a stick"));
                    self.refuse::<()>(&at, ty.range(), complaint);
                }
                let is_stick = input.ty().is_some_and(|ty| ty.text() != "bool");
                self.names.inputs.insert(name.clone(), self.game.inputs.push(Input { name, is_stick }));
            }
            Item::Part(part) => {
                let name = self.claim(&at, "part", &part.name()?, taken)?;
                let parameters = self.parameters(&at, part.parameters(), false);
                self.names.parts.insert(name, Part::new(at, part.clone(), parameters));
            }
            Item::Extern(word) => self.declare_extern(&at, word, taken)?,
            Item::Let(formula) if origin != Origin::Game => {
                let id = self.add_formula(&at, formula, None)?;
                self.names.scopes[at.scope].names.insert(formula.name()?.text().into(), Entity::Formula(id));
            }
            Item::NamedAction(action) if origin != Origin::Game => {
                let id = self.add_routine(&at, action)?;
                self.names.scopes[at.scope].names.insert(action.name()?.text().into(), Entity::Routine(id));
            }
            Item::Test(test) => owners.tests.push((at, test.clone())),
            Item::Branch(branch) if branch.kind() == BranchKind::Actor => {}
            Item::Branch(branch) if branch.kind() == BranchKind::Bot => owners.bots.push((at, branch.clone())),
            _ => owners.game.push((at, item)),
        }
        Some(())
    }

    fn declare_extern(&mut self, at: &Context, declared: &ast::Extern, taken: &mut Taken) -> Option<()> {
        let (name, origin) = (declared.name()?, self.sources.origin(at.file));
        if origin == Origin::Game {
            self.claim(at, "word", &name, taken)?;
        }
        let traits = self.traits(at, declared);
        let mut parameters = self.parameters(at, declared.parameters(), declared.kind()? == ExternKind::Track);
        let result = super::optional(declared.result(), |ty| self.named_type(at, &ty))?;
        let kind = match (declared.kind()?, result) {
            (ExternKind::Query, Some(ty)) if declared.gives_set() => WordKind::Set(ty),
            (ExternKind::Query, Some(ty)) => WordKind::Query(ty),
            (ExternKind::Field, Some(ty)) if origin != Origin::Game => WordKind::Field(ty),
            (ExternKind::Action, None) => WordKind::Action,
            (ExternKind::Track, None) => WordKind::Track,
            (ExternKind::Action | ExternKind::Track, Some(_)) => {
                let complaint = complain!("`{}` is an action, and so gives no value", name.text());
                return self.refuse(at, declared.result()?.range(), complaint.help("declare it as an `extern query`"));
            }
            _ => {
                let example = format!("write it as `extern query {}(…) -> num`", name.text());
                let complaint = complain!("`{}` must be a query with the type that it gives", name.text());
                return self.refuse(at, name.range(), complaint.help(example));
            }
        };
        if matches!(kind, WordKind::Field(_)) {
            parameters = vec![signatures::Parameter::subject(at, name.range())];
        }
        let word =
            Word { name: name.text().into(), origin, kind, arguments: signatures::fields(&parameters), heard_as: None };
        let live = parameters.iter().map(|parameter| parameter.is_live).collect();
        let id = self.game.externs.push(ir::Extern { word, live, traits });
        self.names.extern_parameters.push(parameters.into());

        if matches!(kind, WordKind::Field(_)) {
            self.names.fields.insert(name.text().into(), id);
        } else if name.text() == "spawn" && origin == Origin::Library {
            self.names.placement = Some(id);
        } else if let Entity::Words(words) =
            self.names.scopes[at.scope].names.entry(name.text().into()).or_insert(Entity::Words(Vec::new()))
        {
            words.push(id);
        }
        Some(())
    }

    fn traits(&mut self, at: &Context, declared: &ast::Extern) -> Traits {
        let (mut traits, is_games) = (Traits::default(), self.sources.origin(at.file) == Origin::Game);
        for name in declared.traits() {
            match name.text() {
                "actor" if !is_games => traits.actor = true,
                "drive" if !is_games => traits.drive = true,
                "endless" if !is_games => traits.endless = true,
                "random" if !is_games => traits.random = true,
                "bot" if !is_games => traits.bot = true,
                "test" if !is_games => traits.test = true,
                other => {
                    let complaint = complain!("`{other}` means nothing after `extern`")
                        .help("write `extern query`, `extern action` or `extern track`");
                    self.refuse::<()>(at, name.range(), complaint);
                }
            }
        }
        traits
    }

    fn find_ancestries(&mut self, actors: &[(Context, ast::Branch)]) {
        let mut base_of = |(at, actor): &(Context, ast::Branch)| self.actor_type(at, &actor.base()?);
        let bases: Vec<_> = std::iter::once(None).chain(actors.iter().map(&mut base_of)).collect();
        for (id, (at, actor)) in (1..).map(ActorTypeId::from_usize).zip(actors) {
            let lineage = std::iter::successors(Some(id), |ty| bases[ty.index()]).filter(|&ty| ty != ActorTypeId::ANY);
            let mut ancestry: Vec<_> = lineage.take(limits::BRANCH_NESTING + 2).collect();
            if let Some(base) = actor.base().filter(|_| ancestry.len() > limits::BRANCH_NESTING + 1) {
                let name = &self.game.actor_types[id].name;
                let complaint = match ancestry[1..].contains(&id) {
                    true => complain!("`{name}` derives from itself, by way of `{}`", base.text()),
                    false => complain!("`{name}` has more than {} bases", limits::BRANCH_NESTING),
                };
                self.refuse::<()>(at, base.range(), complaint);
                ancestry.truncate(1);
            }
            if actor.base().is_some() && ancestry.len() == 1 && bases[id.index()] != Some(ActorTypeId::ANY) {
                self.names.orphans.insert(id);
            }
            ancestry.push(ActorTypeId::ANY);
            self.game.actor_types[id].ancestry = ancestry;
        }
    }
}
