//! The shape of a game: pastes parts, merges bases, and declares each branch's names.

use std::collections::HashMap;

use fighttree_program::{ActorTypeId, BranchId, BranchKind, Order};
use fighttree_syntax::ast::{self, Item};

use super::Checker;
use super::context::{Context, Entity, Formula, ScopeId, Spot, Usage};
use super::declarations::Owners;
use super::signatures::Parameter;
use crate::diagnostic::complain;
use crate::ir::{self, Header};
use crate::limits;
use crate::source::Span;

/// What a branch costs towards [`limits::EXPANSION`]: about the memory of so many expressions.
const BRANCH_COST: usize = 20;

/// A branch as written.
pub(super) struct Outline {
    /// Where its header is written; `at.scope` is the one around it.
    pub(super) at: Context,
    pub(super) written: Option<ast::Branch>,
    pub(super) body: ScopeId,
    pub(super) children: HashMap<String, BranchId>,
    pub(super) tracks: Vec<(Context, ast::Track)>,
    /// The variables, formulas and named actions that it declares.
    pub(super) declared: Vec<(Context, ast::Name)>,
}

#[derive(Clone)]
pub(super) struct Part {
    pub(super) at: Context,
    pub(super) written: ast::Part,
    pub(super) parameters: Vec<Parameter>,
    pub(super) usage: Usage,
}

impl Part {
    pub(super) fn new(at: Context, written: ast::Part, parameters: Vec<Parameter>) -> Self {
        Self { at, written, parameters, usage: Usage::Unused }
    }
}

/// The items of one branch, with parts pasted in and what a derived type replaces replaced.
#[derive(Default)]
struct Body {
    items: Vec<(Context, Item)>,
    /// Each name's position in `items` and its place. Branches have names of their own, apart from values.
    named: HashMap<(bool, String), (usize, Span)>,
}

impl Checker<'_> {
    pub(super) fn outline_all(&mut self, owners: &Owners) {
        let at = Context::top(0.into(), ScopeId::LIBRARY);
        self.add_branch(&at, "the game", at.span(Default::default()), BranchKind::Game, None, None);
        let mut body = Body::default();
        for (at, item) in &owners.game {
            self.paste(at, item.clone(), &mut body);
        }
        self.fill(BranchId::GAME, body);

        let bots: Vec<_> =
            owners.bots.iter().filter_map(|(at, bot)| Some((self.bot_subject(at, bot)?, at, bot))).collect();
        let mut types: Vec<_> = self.game.actor_types.indices().skip(1).collect();
        types.sort_by_key(|&ty| self.game.actor_types[ty].ancestry.len());
        for ty in types {
            let (at, actor) = &owners.actors[ty.index() - 1];
            let Some(name) = actor.name() else { continue };
            let id = self.add_branch(at, name.text(), at.span(name.range()), BranchKind::Actor, None, Some(actor));
            self.game.actor_types[ty].branch = id;
            let mut body = Body::default();
            for this in self.game.actor_types[ty].ancestry.clone().into_iter().rev() {
                let inside = Context { scope: self.names.outlines[id].body, home: id, this, actor: Some(ty), ..*at };
                if let Some((declared_at, declared)) = this.index().checked_sub(1).map(|index| &owners.actors[index]) {
                    let via = declared.name().filter(|_| this != ty).zip(actor.base());
                    let via = via.and_then(|(_, base)| self.add_use(at, &base));
                    self.paste_all(&Context { file: declared_at.file, via, ..inside }, declared.items(), &mut body);
                }
                for &(_, bot_at, bot) in bots.iter().filter(|(subject, ..)| *subject == this) {
                    self.add_item(&Context { file: bot_at.file, ..inside }, Item::Branch(bot.clone()), &mut body);
                }
            }
            self.fill(id, body);
        }
    }

    /// Declares a bot's name, and gives the actor type that it is for.
    fn bot_subject(&mut self, at: &Context, bot: &ast::Branch) -> Option<ActorTypeId> {
        let name = bot.name()?;
        if self.game.bots.iter().all(|known| known != name.text()) {
            self.game.bots.push(name.text().into());
        }
        let Some(subject) = bot.bot_for() else {
            let complaint = complain!("the bot `{}` does not say whom it plays", name.text());
            return self.refuse(at, name.range(), complaint.help(format!("write `bot {} for TYPE`", name.text())));
        };
        self.actor_type(at, &subject)
    }

    pub(super) fn add_branch(
        &mut self,
        at: &Context,
        name: &str,
        span: Span,
        kind: BranchKind,
        parent: Option<BranchId>,
        written: Option<&ast::Branch>,
    ) -> BranchId {
        let id = self.game.branches.push(ir::Branch {
            name: name.into(),
            kind,
            span,
            parent,
            children: Vec::new(),
            header: Header::default(),
            variables: Vec::new(),
            tracks: Vec::new(),
            has_record: false,
            has_requests: false,
        });
        let listens = written.is_some_and(|written| written.on().is_some());
        let listener = if listens { Some(id) } else { self.names.scopes[at.scope].listener };
        let body = if kind == BranchKind::Game { ScopeId::GAME } else { self.add_scope(at.scope, id, listener) };
        let at = Context { home: id, spot: Spot::Header, ..*at };
        self.names.outlines.push(Outline {
            at,
            written: written.cloned(),
            body,
            children: HashMap::new(),
            tracks: Vec::new(),
            declared: Vec::new(),
        });
        if let Some(parent) = parent {
            self.game.branches[parent].children.push(id);
            self.names.outlines[parent].children.entry(name.into()).or_insert(id);
        }
        id
    }

    /// Pastes a part into a branch that stands for any place it might be used.
    pub(super) fn outline_unused_part(&mut self, part: &Part, id: BranchId) {
        let at = Context { scope: self.names.outlines[id].body, home: id, actor: Some(ActorTypeId::ANY), ..part.at };
        let mut body = Body::default();
        self.paste_part(&at, part, vec![None; part.parameters.len()], None, &mut body);
        self.fill(id, body);
    }

    fn paste_all(&mut self, at: &Context, items: Vec<Item>, body: &mut Body) {
        for item in items {
            match &item {
                Item::Branch(branch) if branch.kind() == ast::BranchKind::Bot => self.refuse_misplaced(at, &item),
                _ => self.paste(at, item, body),
            }
        }
    }

    fn paste(&mut self, at: &Context, item: Item, body: &mut Body) {
        self.nested(at, item.range(), 1, |checker| match &item {
            Item::Use(used) if at.home != BranchId::GAME => checker.paste_use(at, used, body),
            _ => checker.add_item(at, item.clone(), body),
        });
    }

    fn paste_use(&mut self, at: &Context, used: &ast::Use, body: &mut Body) -> Option<()> {
        let name = used.name()?;
        let Some(part) = self.names.parts.get_mut(name.text()) else {
            let complaint = complain!("there is no part `{}`", name.text());
            return self.refuse(
                at,
                name.range(),
                complaint.suggest(name.text(), self.names.parts.keys().map(|key| &**key)),
            );
        };
        part.usage = Usage::Used;
        let part = part.clone();
        self.note_global(at, "part", &name);
        let within = |span: Span| span.file == part.at.file && part.written.range().contains_range(span.range);
        let uses = std::iter::successors(at.via, |&id| self.names.uses[id].outer).map(|id| self.names.uses[id].span);
        let uses: Vec<_> = uses.chain([at.span(name.range())]).collect();
        if uses.iter().copied().any(within) {
            return self.refuse(at, name.range(), format!("the part `{}` uses itself", name.text()));
        }
        if uses.len() > limits::BRANCH_NESTING {
            return self.refuse(
                at,
                name.range(),
                format!("parts are nested more than {} deep", limits::BRANCH_NESTING),
            );
        }
        let mut given = vec![None; part.parameters.len()];
        for (position, value) in self.bind(at, &name, &part.parameters, &used.args()).unwrap_or_default() {
            given[position] = Some(value);
        }
        let via = self.add_use(at, &name);
        self.paste_part(at, &part, given, via, body);
        Some(())
    }

    /// A part's arguments are formulas, in a scope between its items and the place of its use.
    fn paste_part(
        &mut self,
        at: &Context,
        part: &Part,
        given: Vec<Option<ast::Expr>>,
        via: Option<super::UseId>,
        body: &mut Body,
    ) {
        let scope = self.add_scope(at.scope, at.home, self.names.scopes[at.scope].listener);
        let inside = Context { file: part.at.file, via, ..*at };
        for ((parameter, value), written) in part.parameters.iter().zip(given).zip(part.written.parameters()) {
            let Some(name) = written.name() else { continue };
            let (at, body) = if value.is_some() { (*at, value) } else { (inside, parameter.default.clone()) };
            let span = inside.span(parameter.range);
            let (parameters, ty, usage) = (Vec::new(), parameter.ty, Usage::Unused);
            let id = self.names.formulas.push(Formula { name, span, at, parameters, ty, body, replaces: None, usage });
            self.names.scopes[scope].names.insert(parameter.name.clone(), Entity::Formula(id));
        }
        self.paste_all(&Context { scope, ..inside }, part.written.items(), body);
    }

    fn add_item(&mut self, at: &Context, item: Item, body: &mut Body) -> Option<()> {
        if !self.may_hold(at.home, &item) {
            self.refuse_misplaced(at, &item);
            return None;
        }
        let Some(name) = declared_name(&item) else {
            body.items.push((*at, item));
            return Some(());
        };
        let key = (matches!(item, Item::Branch(_)), name.text().to_owned());
        let Some(&(position, earlier)) = body.named.get(&key) else {
            body.named.insert(key, (body.items.len(), at.span(name.range())));
            body.items.push((*at, item));
            return Some(());
        };
        let (earlier_at, replaced) = &body.items[position];
        if earlier_at.this == at.this {
            return self.refuse_duplicate(at, &name, earlier);
        }
        if sort(replaced) != sort(&item) {
            let complaint =
                complain!("`{}` is {} in the base, and cannot become {}", name.text(), sort(replaced), sort(&item));
            return self.refuse(at, name.range(), complaint.note(earlier, "the base declares it here"));
        }
        self.note_use(at, &name, earlier);
        body.named.insert(key, (position, at.span(name.range())));
        body.items[position] = (*at, item);
        Some(())
    }

    /// Declares a branch's names, and outlines the branches in it.
    fn fill(&mut self, id: BranchId, body: Body) {
        let mut children = Vec::new();
        for (at, item) in body.items {
            match item {
                Item::Track(track) => self.names.outlines[id].tracks.push((at, track)),
                Item::Branch(child) => children.push((at, child)),
                _ => drop(self.declare_value(&at, &item)),
            }
        }
        use ast::BranchKind::{Ai, Bot, Motion};
        children.sort_by_key(|(_, child)| [Bot, Ai, Motion].iter().position(|&kind| kind == child.kind()));
        for (at, child) in children {
            self.nested(&at, child.range(), BRANCH_COST, |checker| checker.outline_child(&at, &child));
        }
    }

    fn declare_value(&mut self, at: &Context, item: &Item) -> Option<()> {
        let (name, scope) = (declared_name(item)?, self.names.outlines[at.home].body);
        // What an actor type declares, or has from its base, has the type that it has in the base.
        let ancestry = at.actor.filter(|_| self.game.branches[at.home].kind == BranchKind::Actor);
        let base =
            ancestry.and_then(|ty| self.game.actor_types[ty].ancestry.get(1).filter(|&&base| base != ActorTypeId::ANY));
        let base = base.map(|&base| self.names.outlines[self.game.actor_types[base].branch].body);
        let inherited = base.and_then(|base| self.names.scopes[base].names.get(name.text()).cloned());
        let entity = match (item, inherited) {
            (Item::Let(formula), Some(Entity::Formula(base))) => {
                Entity::Formula(self.add_formula(at, formula, Some(base))?)
            }
            (Item::Let(formula), _) => Entity::Formula(self.add_formula(at, formula, None)?),
            (Item::NamedAction(action), _) => Entity::Routine(self.add_routine(at, action)?),
            (_, Some(Entity::Variable(base))) => Entity::Variable(self.add_variable(at, item, Some(base))?),
            _ => Entity::Variable(self.add_variable(at, item, None)?),
        };
        if let Some(Entity::Words(_)) = self.names.scopes[scope].names.insert(name.text().into(), entity) {
            let complaint = complain!("`{}` is declared twice, once as an `extern`", name.text());
            self.refuse::<()>(at, name.range(), complaint.help("give one of them another name"));
        }
        self.names.outlines[at.home].declared.push((*at, name));
        Some(())
    }

    fn outline_child(&mut self, at: &Context, written: &ast::Branch) -> Option<()> {
        let name = written.name()?;
        if self.game.outwards(at.home).count() > limits::BRANCH_NESTING {
            return self.refuse(
                at,
                name.range(),
                format!("branches are nested more than {} deep", limits::BRANCH_NESTING),
            );
        }
        let in_scenario = matches!(self.game.branches[at.home].kind, BranchKind::Scenario | BranchKind::Filter);
        let kind = match written.kind() {
            ast::BranchKind::Scenario => BranchKind::Scenario,
            ast::BranchKind::Bot => BranchKind::Bot(self.game.bots.position(|bot| bot == name.text())?),
            ast::BranchKind::Ai => BranchKind::Ai,
            ast::BranchKind::Motion => BranchKind::Motion,
            ast::BranchKind::Bank if in_scenario && written.on().is_none() => BranchKind::Filter,
            ast::BranchKind::Bank => BranchKind::Bank,
            ast::BranchKind::Node | ast::BranchKind::Actor => BranchKind::Node,
        };
        let id = self.add_branch(at, name.text(), at.span(name.range()), kind, Some(at.home), Some(written));
        let on = written.on().and_then(|event| self.event(at, &event));
        let order = match (written.is_best(), written.is_random()) {
            (true, _) => Order::Best,
            (_, true) => Order::Random,
            _ => Order::Written,
        };
        let (reactive, interrupts) = (written.is_reactive(), written.interrupts());
        self.game.branches[id].header = Header { order, reactive, interrupts, on, ..Header::default() };

        let mut body = Body::default();
        self.paste_all(&Context { scope: self.names.outlines[id].body, home: id, ..*at }, written.items(), &mut body);
        self.fill(id, body);
        Some(())
    }
}

fn declared_name(item: &Item) -> Option<ast::Name> {
    match item {
        Item::Var(var) => var.name(),
        Item::Param(param) => param.name(),
        Item::Let(formula) => formula.name(),
        Item::NamedAction(action) => action.name(),
        Item::Branch(branch) => branch.name(),
        _ => None,
    }
}

/// What may replace one another in a derived type.
fn sort(item: &Item) -> &'static str {
    match item {
        Item::Let(_) => "a formula",
        Item::NamedAction(_) => "an action",
        Item::Branch(branch) => match branch.kind() {
            ast::BranchKind::Bot => "a bot",
            ast::BranchKind::Ai => "an `ai` tree",
            _ => "a `motion` tree",
        },
        _ => "a variable",
    }
}
