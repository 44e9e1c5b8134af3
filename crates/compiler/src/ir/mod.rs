//! A checked game: every name resolved, every expression typed, and all that is pasted in place.
//!
//! An actor type has its own copy of all that its bases have, since it may replace any variable, formula or tree.

mod code;
mod script;
pub(crate) mod walk;

use fighttree_program::{
    ActorTypeId, BotId, BranchId, BranchKind, Enum, EnumId, Event, EventId, Input, InputId, Order, Origin, TestLevel,
    Type, Word,
};
use fighttree_syntax::ast;
use index_vec::IndexVec;

pub(crate) use fighttree_program::Comparison;

pub(crate) use self::code::{
    Action, ActionKind, Arguments, Deadline, EventSource, Expr, ExprKind, Hearing, Members, Piece, RecordQuery, Set,
    Spawn, Target, To, WordCall,
};
pub(crate) use self::script::{Binding, Script, Thunk, ThunkBody, ThunkParameter};
use crate::source::Span;

index_vec::define_index_type! {
    pub(crate) struct VariableId = u32;
}
index_vec::define_index_type! {
    /// A block's or a loop's variable, an argument, `it`, or the event of an `on` track.
    pub(crate) struct LocalId = u32;
}
index_vec::define_index_type! {
    /// An `extern`, used or not.
    pub(crate) struct ExternId = u32;
}

#[derive(Default)]
pub(crate) struct Game {
    pub(crate) tick_rate: u32,
    pub(crate) enums: IndexVec<EnumId, Enum>,
    pub(crate) events: IndexVec<EventId, Event>,
    pub(crate) inputs: IndexVec<InputId, Input>,
    pub(crate) externs: IndexVec<ExternId, Extern>,
    pub(crate) actor_types: IndexVec<ActorTypeId, ActorType>,
    pub(crate) bots: IndexVec<BotId, String>,
    pub(crate) tests: Vec<Test>,
    pub(crate) branches: IndexVec<BranchId, Branch>,
    pub(crate) variables: IndexVec<VariableId, Variable>,
    /// The type of each local.
    pub(crate) locals: IndexVec<LocalId, Type>,
    pub(crate) local_names: IndexVec<LocalId, String>,
}

impl Game {
    /// A branch and those that it is written in, from the inside out.
    pub(crate) fn outwards(&self, from: BranchId) -> impl Iterator<Item = BranchId> {
        std::iter::successors(Some(from), |&id| self.branches[id].parent)
    }

    /// Whether `inner` is `outer` or lies inside it.
    pub(crate) fn holds(&self, outer: BranchId, inner: BranchId) -> bool {
        self.outwards(inner).any(|id| id == outer)
    }

    /// The actor type, scenario or test that a branch belongs to, or the game.
    pub(crate) fn owner(&self, of: BranchId) -> BranchId {
        self.outwards(of).take_while(|&id| id != BranchId::GAME).last().unwrap_or(BranchId::GAME)
    }

    /// The tree or mission that a branch belongs to, if any.
    pub(crate) fn root(&self, of: BranchId) -> Option<BranchId> {
        use BranchKind::{Ai, Bank, Bot, Motion, Node};
        self.outwards(of).take_while(|&id| matches!(self.branches[id].kind, Bot(_) | Ai | Motion | Bank | Node)).last()
    }

    pub(crate) fn derives(&self, ty: ActorTypeId, base: ActorTypeId) -> bool {
        self.actor_types[ty].ancestry.contains(&base)
    }

    /// A type as a designer writes it.
    pub(crate) fn type_name(&self, ty: Type) -> &str {
        match ty {
            Type::Enum(id) => &self.enums[id].name,
            Type::Actor(id) => &self.actor_types[id].name,
            _ => BUILT_IN_TYPES.iter().find(|(_, each)| *each == ty).map_or("", |(name, _)| name),
        }
    }
}

pub(crate) const BUILT_IN_TYPES: [(&str, Type); 10] = [
    ("bool", Type::Bool),
    ("num", Type::NUM),
    ("time", Type::TIME),
    ("angle", Type::Num(fighttree_program::Unit::Angle)),
    ("text", Type::Text),
    ("vec", Type::Vec),
    ("place", Type::Place),
    ("button", Type::Button),
    ("stick", Type::Stick),
    ("type", Type::ActorType),
];

/// A word, and what the checker knows of it beyond its signature.
pub(crate) struct Extern {
    pub(crate) word: Word,
    /// For each argument, whether it is read on every tick.
    pub(crate) live: Vec<bool>,
    pub(crate) traits: Traits,
}

impl Extern {
    pub(crate) fn is_built_in(&self) -> bool {
        self.word.origin == Origin::BuiltIn
    }
}

/// The words before an `extern`'s kind in a library.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Traits {
    /// Only an actor can call it.
    pub(crate) actor: bool,
    /// It owns the body while it runs.
    pub(crate) drive: bool,
    /// It is never done, and runs until it is stopped or fails.
    pub(crate) endless: bool,
    /// It may give another answer each time it is asked.
    pub(crate) random: bool,
    /// A bot may do it.
    pub(crate) bot: bool,
    /// Only a test may do it.
    pub(crate) test: bool,
}

pub(crate) struct ActorType {
    pub(crate) name: String,
    /// This type, its bases, and last `actor`.
    pub(crate) ancestry: Vec<ActorTypeId>,
    pub(crate) branch: BranchId,
    pub(crate) freezes: bool,
}

pub(crate) struct Test {
    pub(crate) branch: BranchId,
    pub(crate) steps: Action,
    /// What each `times` counts, and the local that it counts in.
    pub(crate) counters: Vec<(LocalId, Hearing)>,
    pub(crate) level: TestLevel,
    pub(crate) seed: Option<u64>,
    pub(crate) scenarios: bool,
    pub(crate) bot: Option<BotId>,
    /// A param's name, where that is written, and its value.
    pub(crate) settings: Vec<(String, Span, ast::Expr)>,
}

pub(crate) struct Branch {
    pub(crate) name: String,
    pub(crate) kind: BranchKind,
    /// Of its name.
    pub(crate) span: Span,
    pub(crate) parent: Option<BranchId>,
    pub(crate) children: Vec<BranchId>,
    pub(crate) header: Header,
    pub(crate) variables: Vec<VariableId>,
    pub(crate) tracks: Vec<Track>,
    /// Whether `runs` or `since` names it, or in a scenario `active`.
    pub(crate) has_record: bool,
    /// Whether one of its tracks holds a `goto` or a `finish`.
    pub(crate) has_requests: bool,
}

pub(crate) struct Header {
    pub(crate) order: Order,
    pub(crate) reactive: bool,
    pub(crate) interrupts: bool,
    pub(crate) on: Option<EventId>,
    pub(crate) when: Option<Expr>,
    pub(crate) while_: Option<Expr>,
    pub(crate) weight: Option<Expr>,
    pub(crate) then: Option<BranchId>,
    pub(crate) else_: Option<BranchId>,
}

impl Default for Header {
    fn default() -> Self {
        Self {
            order: Order::Written,
            reactive: false,
            interrupts: false,
            on: None,
            when: None,
            while_: None,
            weight: None,
            then: None,
            else_: None,
        }
    }
}

pub(crate) struct Variable {
    pub(crate) name: String,
    /// Of the whole declaration.
    pub(crate) span: Span,
    pub(crate) owner: BranchId,
    pub(crate) ty: Type,
    pub(crate) start: Option<Expr>,
    pub(crate) is_param: bool,
    pub(crate) range: Option<(f64, f64)>,
    pub(crate) declared_by: ActorTypeId,
    /// Whether a `keep` names it.
    pub(crate) is_kept: bool,
}

pub(crate) struct Track {
    pub(crate) span: Span,
    pub(crate) opens: Option<Expr>,
    pub(crate) closes: Option<Expr>,
    pub(crate) trigger: Trigger,
    pub(crate) body: TrackBody,
}

pub(crate) enum Trigger {
    None,
    EveryTick,
    /// The period, and the place of the `every`.
    Every(Expr, Span),
    When(Expr),
    While(Expr),
    On(Hearing),
    Exit,
}

pub(crate) enum TrackBody {
    Action(Action),
    Opportunity(BranchId),
}

impl Track {
    /// Whether it runs beside its node's course without being part of it.
    pub(crate) fn is_companion(&self) -> bool {
        self.closes.is_none() && !self.is_exit() && self.untriggered_action().is_none()
    }

    pub(crate) fn takes_time(&self) -> bool {
        self.closes.is_some() || self.untriggered_action().is_some_and(|action| action.lasts)
    }

    pub(crate) fn is_exit(&self) -> bool {
        matches!(self.trigger, Trigger::Exit)
    }

    pub(crate) fn untriggered_action(&self) -> Option<&Action> {
        match (&self.trigger, &self.body) {
            (Trigger::None, TrackBody::Action(action)) => Some(action),
            _ => None,
        }
    }
}

impl Branch {
    /// Whether it is a node that is never over: it has a companion, and nothing that takes time.
    pub(crate) fn is_plain_state(&self) -> bool {
        self.tracks.iter().any(Track::is_companion) && !self.tracks.iter().any(Track::takes_time)
    }
}
