//! Names and types: syntax to [`ir`].
//!
//! First all that has a name is declared (`declarations`, `outline`), so that a name may be used before it is written.
//! Then each header, starting value and track is checked. A formula or a named action is checked anew at each use,
//! because what it may read and do depends on where it runs.
//!
//! A function that gives `None` has reported why, or has met something that was reported before.

mod actions;
mod arguments;
mod assignments;
mod calls;
mod context;
mod declarations;
mod expressions;
mod names;
mod noting;
mod outline;
mod paths;
mod placement;
mod scripts;
mod sets;
mod signatures;
mod testing;
mod tracks;
mod types;
mod unused;
mod variables;

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use fighttree_program::{ActorTypeId, BranchId, EnumId, EventId, InputId, Origin, Type};
use fighttree_syntax::{TextRange, ast};
use index_vec::IndexVec;

use self::context::{Context, Formula, FormulaId, Local, Routine, RoutineId, Scope, ScopeId, Use, UseId};
pub(crate) use self::expressions::scaled;
use self::noting::Notes;
use self::outline::{Outline, Part};
use self::signatures::Parameter;
pub(crate) use self::types::{literal_number, unit_of};
use self::variables::Pending;
use crate::diagnostic::{Complaint, Diagnostics, Severity, complain};
use crate::ir::{self, ExternId, Hearing, LocalId, VariableId};
use crate::source::{Sources, Span};
use crate::{Index, limits};

pub(crate) fn check(sources: &Sources, tick_rate: u32, diagnostics: &mut Diagnostics) -> ir::Game {
    run(sources, tick_rate, diagnostics, None).game
}

pub(crate) fn index(sources: &Sources, tick_rate: u32, diagnostics: &mut Diagnostics) -> Index {
    run(sources, tick_rate, diagnostics, Some(Notes::default())).notes.unwrap_or_default().index
}

fn run<'a>(
    sources: &'a Sources,
    tick_rate: u32,
    diagnostics: &'a mut Diagnostics,
    notes: Option<Notes>,
) -> Checker<'a> {
    let mut checker = Checker {
        sources,
        diagnostics,
        game: ir::Game { tick_rate, ..ir::Game::default() },
        names: Names::default(),
        spent: 0,
        depth: 0,
        is_placeless: false,
        counters: Vec::new(),
        caught: None,
        notes,
    };
    let owners = checker.declare_all();
    checker.outline_all(&owners);
    checker.check_branches(BranchId::GAME);
    checker.check_tests(&owners.tests);
    checker.check_unused();
    checker
}

struct Checker<'a> {
    sources: &'a Sources<'a>,
    diagnostics: &'a mut Diagnostics,
    game: ir::Game,
    names: Names,
    /// Towards [`limits::EXPANSION`].
    spent: usize,
    /// Towards [`limits::NESTING`].
    depth: usize,
    /// Whether a part or an action is being checked that nothing uses, so that its place is unknown.
    is_placeless: bool,
    /// The `times` of the test being checked.
    counters: Vec<(LocalId, Hearing)>,
    /// While a name is being tried for Lua: what is wrong with it, which is no error unless Lua uses it so.
    caught: Option<Vec<String>>,
    notes: Option<Notes>,
}

/// All that has been declared, as it was written.
#[derive(Default)]
struct Names {
    scopes: IndexVec<ScopeId, Scope>,
    formulas: IndexVec<FormulaId, Formula>,
    routines: IndexVec<RoutineId, Routine>,
    uses: IndexVec<UseId, Use>,
    locals: IndexVec<LocalId, Local>,
    variables: IndexVec<VariableId, Pending>,
    outlines: IndexVec<BranchId, Outline>,
    extern_parameters: IndexVec<ExternId, Rc<[Parameter]>>,
    event_parameters: IndexVec<EventId, Vec<Parameter>>,
    types: HashMap<String, Type>,
    /// The position of each value of each enum.
    enum_values: IndexVec<EnumId, HashMap<String, u32>>,
    /// The actor types whose base is at fault, so that nobody knows all that they have.
    orphans: HashSet<ActorTypeId>,
    events: HashMap<String, EventId>,
    inputs: HashMap<String, InputId>,
    parts: HashMap<String, Part>,
    /// The words that read as fields of an actor.
    fields: HashMap<String, ExternId>,
    /// The word that takes the arguments of `spawn` that are no variables.
    placement: Option<ExternId>,
}

impl Checker<'_> {
    /// Reports an error, with the uses that led to it. One in a library is put down to the game's use of that.
    fn refuse<T>(&mut self, at: &Context, range: TextRange, complaint: impl Into<Complaint>) -> Option<T> {
        self.report(Severity::Error, at, range, complaint.into());
        None
    }

    /// As [`Self::refuse`], for what is wrong only because of where the text is used.
    fn refuse_here<T>(&mut self, at: &Context, range: TextRange, complaint: impl Into<Complaint>) -> Option<T> {
        let is_unknown = self.is_placeless || at.actor.is_some_and(|ty| self.is_orphan(ty));
        if is_unknown { None } else { self.refuse(at, range, complaint) }
    }

    fn is_orphan(&self, ty: ActorTypeId) -> bool {
        self.game.actor_types[ty].ancestry.iter().any(|each| self.names.orphans.contains(each))
    }

    fn report(&mut self, severity: Severity, at: &Context, range: TextRange, mut complaint: Complaint) {
        const NOTES: usize = 4;
        if let Some(caught) = &mut self.caught {
            return caught.push(complaint.into_message());
        }
        let is_games = |span: Span| self.sources.origin(span.file) == Origin::Game;
        let mut span = at.span(range);
        let uses = std::iter::successors(at.via, |&id| self.names.uses[id].outer).map(|id| &self.names.uses[id]);
        for used in uses.filter(|used| is_games(used.span)).take(NOTES) {
            if is_games(span) {
                complaint = complaint.note(used.span, format!("in `{}`, which is used here", used.name));
            } else {
                span = used.span;
            }
        }
        self.diagnostics.add(severity, span, complaint);
    }

    /// Checks one more expression, action or branch, which counts for `cost`, inside those under way.
    fn nested<T>(
        &mut self,
        at: &Context,
        range: TextRange,
        cost: usize,
        check: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        if self.spent > limits::EXPANSION {
            return None;
        }
        self.spent += cost;
        if self.spent > limits::EXPANSION {
            let complaint = complain!("the game grows past {} expressions and actions here", limits::EXPANSION).help(
                "parts, formulas and named actions are pasted in at each use: look for ones that use others twice",
            );
            self.caught = None;
            return self.refuse(at, range, complaint);
        }
        if self.depth == limits::NESTING {
            let complaint = complain!("this is nested more than {} deep", limits::NESTING)
                .help("that counts through formulas and named actions: keep a part of it in a variable");
            return self.refuse(at, range, complaint);
        }
        self.depth += 1;
        let checked = limits::with_stack(|| check(self));
        self.depth -= 1;
        checked
    }
}

/// All the values if none is missing. Unlike `collect` it does not stop early, so that every error is reported.
fn all<T>(each: impl IntoIterator<Item = Option<T>>) -> Option<Vec<T>> {
    let (each, mut is_whole) = (each.into_iter(), true);
    let mut values = Vec::with_capacity(each.size_hint().0);
    values.extend(each.inspect(|value| is_whole &= value.is_some()).flatten());
    is_whole.then_some(values)
}

/// Checks what may be left out: `Some(None)` if it is.
fn optional<A, T>(written: Option<A>, check: impl FnOnce(A) -> Option<T>) -> Option<Option<T>> {
    written.map_or(Some(None), |written| check(written).map(Some))
}

/// An expression without the brackets around it.
fn unbracketed(expr: ast::Expr) -> Option<ast::Expr> {
    match expr {
        ast::Expr::Paren(paren) => unbracketed(paren.inner()?),
        other => Some(other),
    }
}
