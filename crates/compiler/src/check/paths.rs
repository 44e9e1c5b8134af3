//! Paths to branches: where one may lead, and `active`, `runs` and `since`.

use fighttree_program::{BranchId, BranchKind, Type};
use fighttree_syntax::ast;

use super::context::{Context, Entity, Spot};
use super::expressions::Typed;
use super::{Checker, all};
use crate::diagnostic::{complain, listed};
use crate::ir::{Expr, ExprKind, RecordQuery};

impl Checker<'_> {
    /// The branches among whose children a path's first name is looked up, nearest first.
    fn path_roots(&self, from: BranchId) -> impl Iterator<Item = BranchId> {
        let is_test = self.game.branches[from].kind == BranchKind::Test;
        self.game.outwards(from).chain(is_test.then_some(BranchId::GAME))
    }

    fn child(&self, parent: BranchId, name: &str) -> Option<BranchId> {
        self.names.outlines[parent].children.get(name).copied()
    }

    pub(super) fn find_branch(&self, from: BranchId, name: &str) -> Option<BranchId> {
        self.path_roots(from).find_map(|root| self.child(root, name))
    }

    pub(super) fn find_path(&self, from: BranchId, names: &[ast::Name]) -> Option<BranchId> {
        let (first, rest) = names.split_first()?;
        rest.iter().try_fold(self.find_branch(from, first.text())?, |at, name| self.child(at, name.text()))
    }

    /// The branch that a path written in `from` names.
    fn resolve(&mut self, at: &Context, from: BranchId, names: &[ast::Name]) -> Option<BranchId> {
        self.note_path(at, from, names);
        let known = (0..=names.len()).rev().find_map(|count| Some((count, self.find_path(from, &names[..count])?)));
        let name = names.get(known.map_or(0, |(count, _)| count));
        let Some(name) = name else { return known.map(|(_, branch)| branch) };
        let branches = &self.game.branches;
        let children = |id: BranchId| branches[id].children.iter().map(|&child| branches[child].name.as_str());
        let complaint = match known {
            Some((_, parent)) => complain!("`{}` has no branch `{}`", branches[parent].name, name.text())
                .help(format!("its branches are {}", listed(children(parent))))
                .suggest(name.text(), children(parent)),
            None => {
                let complaint = complain!("there is no branch `{}` in reach", name.text());
                let owner = self.game.owner(from);
                match branches.indices().find(|&id| branches[id].name == name.text() && self.game.holds(owner, id)) {
                    Some(deeper) => {
                        let path = self.game.outwards(deeper).take_while(|&id| !self.game.holds(id, from));
                        let mut path: Vec<_> = path.map(|id| branches[id].name.as_str()).collect();
                        path.reverse();
                        complaint.replace_with(path.join("."))
                    }
                    None => complaint.suggest(name.text(), self.path_roots(from).flat_map(children)),
                }
            }
        };
        self.refuse_here(at, name.range(), complaint)
    }

    /// The branch that `goto`, `then`, `else` or `opportunity` names.
    pub(super) fn destination(&mut self, at: &Context, keyword: &str, path: &ast::Path) -> Option<BranchId> {
        let home = &self.game.branches[at.home];
        let Some(root) = self.game.root(at.home) else {
            let complaint = match home.kind {
                BranchKind::Scenario => complain!("a scenario's own tracks cannot use `{keyword}`")
                    .help("its missions start by their events: `send` one"),
                _ => complain!("`{keyword}` only works inside a tree")
                    .help("move this track into the tree that it is to steer"),
            };
            return self.refuse_here(at, path.range(), complaint);
        };
        let target = self.resolve(at, at.home, &path.names())?;
        let written = self.excerpt(at, path.range());
        let encloses = |bank| self.game.holds(bank, at.home) && !(bank == at.home && at.spot == Spot::Header);
        let listens = |id: BranchId| self.game.branches[id].header.on.is_some();
        let is_bank = |id: BranchId| self.game.branches[id].kind == BranchKind::Bank;
        let eventless = self.game.outwards(target).skip(1).find(|&id| is_bank(id) && listens(id) && !encloses(id));
        let complaint = if !self.game.holds(root, target) {
            let (what, help) = match self.game.branches[root].kind {
                BranchKind::Bank | BranchKind::Node => ("mission", "to start another mission, `send` its event"),
                _ => ("tree", "to steer another tree, set a variable or press a button that it reacts to"),
            };
            complain!(
                "`{written}` is outside the {what} `{}`, which `{keyword}` cannot leave",
                self.game.branches[root].name
            )
            .help(help)
        } else if let Some(bank) = eventless {
            let bank = &self.game.branches[bank].name;
            complain!("`{written}` lies inside `{bank}`, which would be entered without the event of its `on`")
                .help(format!("`send` that event, and let `opportunity({bank})` take it"))
        } else if listens(target) && keyword != "opportunity" {
            complain!("`{written}` has `on`, and `{keyword}` would enter it without an event")
                .help(format!("`send` that event, and let `opportunity({written})` take it"))
        } else {
            return Some(target);
        };
        self.refuse_here(at, path.range(), complaint)
    }

    /// `active(P)`, `runs(P)` or `since(P)`. In a test, P may start with an actor.
    pub(super) fn record(
        &mut self,
        at: &Context,
        name: &ast::Name,
        args: &[ast::Arg],
        query: RecordQuery,
    ) -> Option<Typed> {
        let [path] = self.unnamed(at, name, args, &format!("{}(Brain.Chase)", name.text()))?;
        let (mut base, mut names) = (path.clone(), Vec::new());
        while let ast::Expr::Field(field) = base {
            names.insert(0, field.name()?);
            base = field.base()?;
        }
        let from = self.names.scopes[at.scope].branch;
        if let ast::Expr::Name(first) = &base
            && (self.find_branch(from, first.text()).is_some() || self.find(at, first.text()).is_none())
        {
            names.insert(0, first.clone());
            let branch = self.resolve(at, from, &names)?;
            return Some(self.ask_record(query, branch));
        }
        if names.is_empty() {
            let complaint = complain!("`{}` needs the name of a branch", name.text());
            return self.refuse_here(at, path.range(), complaint.help(format!("as in `{}(Brain.Chase)`", name.text())));
        }
        if self.runner(at) != BranchKind::Test {
            let complaint = complain!("only a test can look into another actor's trees")
                .help("have the node keep a variable, as in `keep chasing = true`, and read that");
            return self.refuse_here(at, path.range(), complaint);
        }
        self.record_of_actor(at, &base, &names, query)
    }

    fn record_of_actor(
        &mut self,
        at: &Context,
        base: &ast::Expr,
        mut names: &[ast::Name],
        query: RecordQuery,
    ) -> Option<Typed> {
        let mut subject = self.infer(at, base, None)?;
        let ty = loop {
            let Type::Actor(ty) = subject.ty else {
                return self.convert(at, base.range(), subject, Type::ACTOR).and(None);
            };
            match names {
                [next, rest @ ..]
                    if !rest.is_empty() && matches!(self.member(ty, next.text()), Some(Entity::Variable(_))) =>
                {
                    let span = subject.span;
                    let (kind, ty) = self.actor_field(at, subject, ty, next, None)?;
                    (subject, names) = (Expr { kind, ty, span }, rest);
                }
                _ => break ty,
            }
        };
        if ty == fighttree_program::ActorTypeId::ANY {
            let complaint = complain!("this could be any actor, so its trees are unknown");
            return self.refuse(at, base.range(), complaint.help("narrow it first, as in `(x as Guard).Brain`"));
        }
        let declared = self.resolve(at, self.game.actor_types[ty].branch, names)?;
        let (_, result) = self.ask_record(query, declared);
        let span = subject.span;
        let cases = all(self.concrete_types(ty).into_iter().map(|each| {
            // A derived type may have replaced the tree with one that lacks the branch, which then has never run.
            let kind = match self.find_path(self.game.actor_types[each].branch, names) {
                Some(branch) => self.ask_record(query, branch).0,
                None if query == RecordQuery::Since => ExprKind::Number(f64::INFINITY),
                None => ExprKind::Default,
            };
            Some((each, Expr { kind, ty: result, span }))
        }));
        Some((ExprKind::Within(subject.into(), cases?), result))
    }

    fn ask_record(&mut self, query: RecordQuery, branch: BranchId) -> Typed {
        // An actor's row shows what is active, but a mission may have any number of rows.
        let is_actors = self.game.branches[self.game.owner(branch)].kind == BranchKind::Actor;
        self.game.branches[branch].has_record |= query != RecordQuery::Active || !is_actors;
        let ty = match query {
            RecordQuery::Active => Type::Bool,
            RecordQuery::Runs => Type::NUM,
            RecordQuery::Since => Type::TIME,
        };
        (ExprKind::Record(query, branch), ty)
    }
}
