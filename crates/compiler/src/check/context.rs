//! Where a piece of text is being checked, and what it can name from there.

use std::collections::HashMap;

use fighttree_program::{ActorTypeId, BranchId, BranchKind, EventId, Type};
use fighttree_syntax::{TextRange, ast};

use super::Checker;
use super::signatures::Parameter;
use crate::diagnostic::complain;
use crate::ir::{ExternId, LocalId, VariableId};
use crate::source::{FileId, Span};

index_vec::define_index_type! {
    pub(super) struct ScopeId = u32;
}
index_vec::define_index_type! {
    pub(super) struct FormulaId = u32;
}
index_vec::define_index_type! {
    pub(super) struct RoutineId = u32;
}
index_vec::define_index_type! {
    pub(super) struct UseId = u32;
}

impl ScopeId {
    pub(super) const BUILT_IN: Self = Self::from_raw_unchecked(0);
    pub(super) const LIBRARY: Self = Self::from_raw_unchecked(1);
    pub(super) const GAME: Self = Self::from_raw_unchecked(2);
}

#[derive(Clone, Copy)]
pub(super) struct Context {
    // Where the text is written. A formula's body has these of its declaration.
    pub(super) file: FileId,
    pub(super) via: Option<UseId>,
    pub(super) scope: ScopeId,
    /// The innermost local; each knows the one around it.
    pub(super) locals: Option<LocalId>,
    /// The event of the `on` track, `expect` or `times` around it.
    pub(super) heard: Option<(LocalId, EventId)>,
    /// The actor type whose text this is, and so the type of `self`.
    pub(super) this: ActorTypeId,

    // Where it runs.
    pub(super) home: BranchId,
    pub(super) spot: Spot,
    /// The type of the actor that runs it, if an actor does.
    pub(super) actor: Option<ActorTypeId>,
    pub(super) in_loop: bool,
}

/// Which part of its home a piece of text runs as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spot {
    Header,
    Start(VariableId),
    Track,
    Exit,
    /// The condition of a `times`, which is tested apart from the steps. Locals from this one on are its own.
    Counter(LocalId),
}

impl Context {
    /// At the top level of a file.
    pub(super) fn top(file: FileId, scope: ScopeId) -> Self {
        Self {
            file,
            via: None,
            scope,
            locals: None,
            heard: None,
            this: ActorTypeId::ANY,
            home: BranchId::GAME,
            spot: Spot::Track,
            actor: None,
            in_loop: false,
        }
    }

    pub(super) fn span(&self, range: TextRange) -> Span {
        Span { file: self.file, range }
    }

    /// For text that was declared at `declared` and runs here.
    pub(super) fn pasting(&self, declared: &Self, via: Option<UseId>) -> Self {
        Self { via, home: self.home, spot: self.spot, actor: self.actor, ..*declared }
    }
}

pub(super) struct Scope {
    pub(super) parent: Option<ScopeId>,
    /// The branch that it is in, for `elapsed` and paths.
    pub(super) branch: BranchId,
    /// The nearest branch with `on` whose event it sees.
    pub(super) listener: Option<BranchId>,
    pub(super) names: HashMap<String, Entity>,
}

#[derive(Clone, Debug)]
pub(super) enum Entity {
    Local(LocalId),
    Variable(VariableId),
    Formula(FormulaId),
    Routine(RoutineId),
    /// Words of one name, which differ in their number of arguments.
    Words(Vec<ExternId>),
    Special(Special),
}

/// The built-ins that no signature can describe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Special {
    Elapsed,
    This,
    None,
    Event,
    Active,
    Runs,
    Since,
    Count,
    Pick,
    Choose,
    Times,
}

impl Special {
    pub(super) const NAMES: [(&str, Self); 11] = [
        ("elapsed", Self::Elapsed),
        ("self", Self::This),
        ("none", Self::None),
        ("event", Self::Event),
        ("active", Self::Active),
        ("runs", Self::Runs),
        ("since", Self::Since),
        ("count", Self::Count),
        ("pick", Self::Pick),
        ("choose", Self::Choose),
        ("times", Self::Times),
    ];
}

/// A `let`, or an argument of a part.
pub(super) struct Formula {
    pub(super) name: ast::Name,
    /// Where its name is declared.
    pub(super) span: Span,
    /// Where its body is written.
    pub(super) at: Context,
    pub(super) parameters: Vec<Parameter>,
    /// `None` if it is inferred.
    pub(super) ty: Option<Type>,
    /// `None` for an argument that nothing gives.
    pub(super) body: Option<ast::Expr>,
    /// The base's formula that it replaces.
    pub(super) replaces: Option<FormulaId>,
    pub(super) usage: Usage,
}

/// A named action.
pub(super) struct Routine {
    pub(super) name: ast::Name,
    pub(super) at: Context,
    pub(super) parameters: Vec<Parameter>,
    pub(super) body: Option<ast::Block>,
    pub(super) usage: Usage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Usage {
    Unused,
    /// It is being pasted in, so to meet it again is recursion.
    Open,
    Used,
}

/// One use of a part, a formula, a named action or a base, for an error inside that to point to.
pub(super) struct Use {
    pub(super) name: String,
    pub(super) span: Span,
    pub(super) outer: Option<UseId>,
}

pub(super) struct Local {
    pub(super) name: String,
    pub(super) span: Span,
    pub(super) outer: Option<LocalId>,
    pub(super) kind: LocalKind,
    /// Whether it holds a text with `{…}`.
    pub(super) is_draft: bool,
    pub(super) is_read: bool,
    /// Whether an error has left its type unknown.
    pub(super) is_broken: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LocalKind {
    /// A block's `var`.
    Block,
    /// A loop's variable, or an argument of a named action.
    Fixed,
    /// An argument of a formula, `it` or an event: it lives only within its expression.
    Passing,
}

impl Checker<'_> {
    pub(super) fn add_scope(&mut self, parent: ScopeId, branch: BranchId, listener: Option<BranchId>) -> ScopeId {
        self.names.scopes.push(Scope { parent: Some(parent), branch, listener, names: HashMap::new() })
    }

    /// A use whose errors nobody saw leaves a formula or an action still to be checked.
    pub(super) fn after_use(&self, before: Usage) -> Usage {
        if self.caught.is_some() { before } else { Usage::Used }
    }

    pub(super) fn add_use(&mut self, at: &Context, name: &ast::Name) -> Option<UseId> {
        Some(self.names.uses.push(Use { name: name.text().into(), span: at.span(name.range()), outer: at.via }))
    }

    /// Adds a local to what `at` can name.
    pub(super) fn add_local(
        &mut self,
        at: &mut Context,
        name: &str,
        range: TextRange,
        ty: Type,
        kind: LocalKind,
    ) -> LocalId {
        let local = Local {
            name: name.into(),
            span: at.span(range),
            outer: at.locals,
            kind,
            is_draft: false,
            is_read: false,
            is_broken: false,
        };
        self.names.locals.push(local);
        self.game.local_names.push(name.into());
        *at.locals.insert(self.game.locals.push(ty))
    }

    pub(super) fn locals(&self, at: &Context) -> impl Iterator<Item = LocalId> {
        std::iter::successors(at.locals, |&id| self.names.locals[id].outer)
    }

    pub(super) fn scopes(&self, from: ScopeId) -> impl Iterator<Item = &Scope> {
        std::iter::successors(Some(&self.names.scopes[from]), |scope| Some(&self.names.scopes[scope.parent?]))
    }

    pub(super) fn find(&self, at: &Context, name: &str) -> Option<Entity> {
        let local = self.locals(at).find(|&id| self.names.locals[id].name == name);
        local.map(Entity::Local).or_else(|| self.find_in(at.scope, name))
    }

    pub(super) fn find_in(&self, scope: ScopeId, name: &str) -> Option<Entity> {
        self.scopes(scope).find_map(|scope| scope.names.get(name)).cloned()
    }

    /// Every name that `at` can use, with what it is, in no order, to offer in place of a wrong one. After very many
    /// errors there are none, as a search for each would take time in the square of the game's size.
    pub(super) fn visible(&self, at: &Context) -> impl Iterator<Item = (&str, Entity)> {
        let locals = self.locals(at).map(|id| (self.names.locals[id].name.as_str(), Entity::Local(id)));
        let declared = self.scopes(at.scope).flat_map(|scope| &scope.names);
        let names = locals.chain(declared.map(|(name, entity)| (name.as_str(), entity.clone())));
        (!self.diagnostics.is_flooded()).then_some(names).into_iter().flatten()
    }

    /// Where the game declares something, if it does.
    pub(super) fn declaration(&self, entity: &Entity) -> Option<Span> {
        let span = match *entity {
            Entity::Local(id) => self.names.locals[id].span,
            Entity::Variable(id) => self.names.variables[id].name_span(),
            Entity::Formula(id) => self.names.formulas[id].span,
            Entity::Routine(id) => self.names.routines[id].at.span(self.names.routines[id].name.range()),
            Entity::Words(_) | Entity::Special(_) => return None,
        };
        (self.sources.origin(span.file) == fighttree_program::Origin::Game).then_some(span)
    }

    /// Refuses a new name that would hide `hidden`, if that is a variable or formula of the game.
    pub(super) fn refuse_hiding(&mut self, at: &Context, name: &ast::Name, hidden: Option<Entity>) {
        let Some(hidden) = hidden.filter(|hidden| !matches!(hidden, Entity::Routine(_))) else { return };
        if let Some(earlier) = self.declaration(&hidden) {
            let what = if matches!(hidden, Entity::Formula(_)) { "formula" } else { "variable" };
            let complaint = complain!("`{}` would hide a {what} of the same name", name.text())
                .help("give one of them another name")
                .note(earlier, "that is declared here");
            self.refuse::<()>(at, name.range(), complaint);
        }
    }

    /// What kind of owner runs the text at `at`: an actor type, a scenario, a test or the game.
    pub(super) fn runner(&self, at: &Context) -> BranchKind {
        self.game.branches[self.game.owner(at.home)].kind
    }

    /// The bot's tree that the text at `at` runs in, if any.
    pub(super) fn bot(&self, at: &Context) -> Option<BranchId> {
        self.game.root(at.home).filter(|&root| matches!(self.game.branches[root].kind, BranchKind::Bot(_)))
    }
}
