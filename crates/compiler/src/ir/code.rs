//! Checked expressions and actions.

use fighttree_program::math::{Binary, Unary};
use fighttree_program::{ActorTypeId, BranchId, Comparison, EventId, Request, Type};

use super::{ExternId, LocalId, Script, VariableId};
use crate::source::Span;

#[derive(Clone, Debug)]
pub(crate) struct Expr {
    pub(crate) kind: ExprKind,
    pub(crate) ty: Type,
    pub(crate) span: Span,
}

#[derive(Clone, Debug)]
pub(crate) enum ExprKind {
    /// The default of its type, which for an actor is `none`.
    Default,
    Number(f64),
    /// A `bool`, an enum value, an input or an actor type.
    Index(u32),
    Text(Vec<Piece>),

    Now,
    Elapsed(BranchId),
    This,
    Variable(VariableId),
    Local(LocalId),
    /// A variable of an actor, through a handle.
    Field(Box<Expr>, VariableId),
    /// The value that starts at this cell of an event.
    Event(EventSource, usize),
    Record(RecordQuery, BranchId),

    Vector(Box<[Expr; 3]>),
    Axis(Box<Expr>, usize),
    /// A `vec` or an actor, as a place.
    Place(Box<Expr>),
    Unary(Unary, Box<Expr>),
    /// On each axis, if either side is a `vec`.
    Binary(Binary, Box<Expr>, Box<Expr>),
    Normalize(Box<Expr>),
    Random(Box<Expr>, Box<Expr>),

    Not(Box<Expr>),
    And(Box<Expr>, Box<Expr>),
    Or(Box<Expr>, Box<Expr>),
    Compare(Comparison, Box<Expr>, Box<Expr>),
    Is(Box<Expr>, ActorTypeId),
    As(Box<Expr>, ActorTypeId),
    Choose(Box<[Expr; 3]>),

    /// A formula's arguments, then its body.
    Let(Vec<(LocalId, Expr)>, Box<Expr>),
    Count(Box<Members>),
    /// With its `by`.
    Pick(Box<Members>, Option<Box<Expr>>),
    Ask(WordCall),
    Spawn(Box<Spawn>),
    Lua(Box<Script>),

    /// In a test: a value that is read as an actor, by the first case whose type that is.
    Within(Box<Expr>, Vec<(ActorTypeId, Expr)>),
    /// In an `expect`: whether such an event has arrived. If `takes`, no later `expect` sees it.
    Hears {
        hearing: Box<Hearing>,
        takes: bool,
    },
    /// In an `expect`: a value that a miss reports.
    Noted(Box<Expr>),
}

#[derive(Clone, Debug)]
pub(crate) enum Piece {
    Plain(String),
    Value(Expr, Option<u8>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum EventSource {
    /// The event that a branch took, or is being tried with.
    Branch(BranchId),
    /// The event of a [`Hearing`].
    Heard(LocalId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RecordQuery {
    Active,
    Runs,
    Since,
}

/// `Event when C`.
#[derive(Clone, Debug)]
pub(crate) struct Hearing {
    pub(crate) event: EventId,
    /// Stands for the event's cells, if anything reads them.
    pub(crate) local: Option<LocalId>,
    pub(crate) filter: Option<Expr>,
}

/// `S where C`.
#[derive(Clone, Debug)]
pub(crate) struct Members {
    pub(crate) set: Set,
    pub(crate) member: LocalId,
    pub(crate) filter: Option<Expr>,
}

#[derive(Clone, Debug)]
pub(crate) enum Set {
    Actors(ActorTypeId),
    Word(WordCall),
}

/// Values by their parameter's position, in the order they are read.
pub(crate) type Arguments = Vec<(usize, Expr)>;

#[derive(Clone, Debug)]
pub(crate) struct WordCall {
    pub(crate) word: ExternId,
    pub(crate) arguments: Arguments,
}

#[derive(Clone, Debug)]
pub(crate) struct Spawn {
    pub(crate) ty: ActorTypeId,
    /// By the variable's position.
    pub(crate) given: Arguments,
    pub(crate) placement: Option<WordCall>,
}

impl Expr {
    /// Whether it is the literal `none`, which fits every actor type.
    pub(crate) fn is_none(&self) -> bool {
        matches!((&self.kind, self.ty), (ExprKind::Default, Type::Actor(_)))
    }

    /// Its value, if it is arithmetic on literals.
    pub(crate) fn constant(&self) -> Option<f64> {
        match &self.kind {
            ExprKind::Number(number) => Some(*number),
            ExprKind::Unary(function, x) => Some(function.apply(x.constant()?)),
            ExprKind::Binary(function, a, b) => Some(function.apply(a.constant()?, b.constant()?)),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Action {
    pub(crate) kind: ActionKind,
    pub(crate) span: Span,
    /// Whether it holds a `wait`, a `repeat` or a lasting word.
    pub(crate) lasts: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum ActionKind {
    Block(Vec<Action>),
    Declare(LocalId, Expr),
    Assign(Target, Expr),
    Keep(VariableId, Expr),
    If(Expr, Box<Action>, Option<Box<Action>>),
    Fallback(Box<Action>, Box<Action>),
    /// A named action's arguments, then its steps.
    Call(Vec<(LocalId, Expr)>, Box<Action>),

    /// Without a time, for ever.
    Wait(Option<Expr>),
    WaitUntil(Expr),
    Repeat(Box<Action>),
    ForRange(LocalId, Box<[Expr; 2]>, Box<Action>),
    ForSet(Box<Members>, Box<Action>),
    Break,

    Word(WordCall),
    Lua(Box<Script>),
    Log(Expr),
    Freeze(Expr),
    Send(EventId, Arguments, To),
    /// A `spawn` whose handle is not kept.
    Discard(Expr),
    Despawn(Expr),
    Request(Request),

    Expect(Expr, Deadline),
    /// The steps for each type that the actor may be, derived types first.
    With(Expr, Vec<(ActorTypeId, Action)>),
    Meanwhile(Box<Action>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Target {
    Variable(VariableId),
    Local(LocalId),
}

#[derive(Clone, Debug)]
pub(crate) enum To {
    Nobody,
    All,
    Actor(Expr),
}

/// When an `expect` must hold.
#[derive(Clone, Debug)]
pub(crate) enum Deadline {
    Now,
    Within(Expr),
    For(Expr),
}

impl Action {
    /// Any action but a lasting word.
    pub(crate) fn new(kind: ActionKind, span: Span) -> Self {
        use ActionKind::{Expect, Keep, Meanwhile, Repeat, Wait, WaitUntil};
        let lasts_itself = match &kind {
            Expect(_, deadline) => !matches!(deadline, Deadline::Now),
            kind => matches!(kind, Keep(..) | Wait(_) | WaitUntil(_) | Repeat(_) | Meanwhile(_)),
        };
        let mut action = Self { kind, span, lasts: lasts_itself };
        action.lasts |= action.inner().iter().any(|inner| inner.lasts);
        action
    }

    /// The actions written directly in it.
    pub(crate) fn inner(&self) -> Vec<&Self> {
        use ActionKind::{Block, Call, Fallback, ForRange, ForSet, If, Meanwhile, Repeat, With};
        match &self.kind {
            Block(steps) => steps.iter().collect(),
            If(_, then, otherwise) => std::iter::once(&**then).chain(otherwise.as_deref()).collect(),
            Fallback(first, otherwise) => vec![first, otherwise],
            Call(_, body) | Repeat(body) | ForRange(_, _, body) | ForSet(_, body) | Meanwhile(body) => vec![body],
            With(_, cases) => cases.iter().map(|(_, steps)| steps).collect(),
            _ => Vec::new(),
        }
    }
}
