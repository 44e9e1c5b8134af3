//! Sets: `count`, `pick`, and what a `for` goes through.

use fighttree_program::{ActorTypeId, Type, WordKind};
use fighttree_syntax::{TextRange, ast};

use super::context::{Context, Entity, LocalKind};
use super::expressions::Typed;
use super::{Checker, optional, unbracketed};
use crate::diagnostic::complain;
use crate::ir::{ExprKind, Members, Set};

impl Checker<'_> {
    pub(super) fn count_or_pick(
        &mut self,
        at: &Context,
        name: &ast::Name,
        is_pick: bool,
        set: &ast::Expr,
        call: &ast::Call,
    ) -> Option<Typed> {
        let mut inside = *at;
        let members = self.members(&mut inside, set, ("it", name.range()), LocalKind::Passing, call.where_())?;
        if !is_pick {
            return Some((ExprKind::Count(members.into()), Type::NUM));
        }
        let by = optional(call.by(), |by| self.expect(&inside, &by, Type::NUM))?;
        let ty = self.game.locals[members.member];
        Some((ExprKind::Pick(members.into(), by.map(Box::new)), ty))
    }

    /// `set where filter`. Adds the member to what `at` can name.
    pub(super) fn members(
        &mut self,
        at: &mut Context,
        set: &ast::Expr,
        (name, range): (&str, TextRange),
        kind: LocalKind,
        filter: Option<ast::Expr>,
    ) -> Option<Members> {
        let (set, ty) = self.set(at, set)?;
        let member = self.add_local(at, name, range, ty, kind);
        Some(Members { set, member, filter: optional(filter, |filter| self.condition(at, &filter))? })
    }

    /// A set, and the type of its members.
    fn set(&mut self, at: &Context, written: &ast::Expr) -> Option<(Set, Type)> {
        let (name, args) = match unbracketed(written.clone())? {
            ast::Expr::Name(name) => match self.names.types.get(name.text()) {
                Some(&Type::Actor(ty)) => {
                    self.note_global(at, "type", &name);
                    return Some((Set::Actors(ty), Type::Actor(ty)));
                }
                _ => (Some(name), Vec::new()),
            },
            ast::Expr::Call(call) => match call.callee()? {
                ast::Expr::Name(name) => {
                    self.refuse_clauses(at, &name, &call, &[])?;
                    (Some(name), call.args())
                }
                _ => (None, Vec::new()),
            },
            _ => (None, Vec::new()),
        };
        if let Some(name) = &name
            && let Some(Entity::Words(words)) = self.look_up(at, name)
            && let word = self.overload(&words, args.len())
            && let WordKind::Set(ty) = self.game.externs[word].word.kind
        {
            let call = self.word_call(at, name, word, &args)?;
            // A set of actors that is asked for by type holds that type.
            let asked = call.arguments.iter().find_map(|(_, value)| match value.kind {
                ExprKind::Index(index) if value.ty == Type::ActorType && ty == Type::ACTOR => Some(index as usize),
                _ => None,
            });
            return Some((Set::Word(call), asked.map_or(ty, |index| Type::Actor(ActorTypeId::from_usize(index)))));
        }
        let range = name.map_or(written.range(), |name| name.range());
        let text = self.excerpt(at, range);
        let sets = self.game.externs.iter().filter(|each| matches!(each.word.kind, WordKind::Set(_)));
        let known = sets.map(|each| &each.word.name).chain(self.game.actor_types.iter().map(|ty| &ty.name));
        let complaint = complain!("`{text}` is no set")
            .help("a set is an actor type, or a query that gives one, such as `markers(\"patrol\")`")
            .suggest(&text, known.map(String::as_str));
        self.refuse(at, range, complaint)
    }
}
