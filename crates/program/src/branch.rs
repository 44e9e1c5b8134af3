//! Branches and their tracks: the tables that a tree decides by.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{ActorTypeId, BotId, BranchId, Cell, Clause, EventId, KeptId, Mark, Outline, Pc, SiteId, Slot, Term, Type};

/// Anything with variables and tracks: the game, an actor type, a scenario, a test, a tree, a bank or a node.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Branch {
    /// As written.
    pub name: String,
    /// What it is.
    pub kind: BranchKind,
    /// Where it is declared.
    pub site: SiteId,
    /// The branch it is written in.
    pub parent: Option<BranchId>,
    /// The branches written in it, in order. An actor type's are its trees, in the order they run.
    pub children: Vec<BranchId>,
    /// This branch and all that it holds.
    pub family: Range<BranchId>,
    /// The branches that are active while this is the innermost: from its tree or mission inwards, without the nodes
    /// above it.
    pub chain: Vec<BranchId>,
    /// The cell that names the innermost active branch of its tree, mission, scenario or test; 0 while there is none.
    pub position: Slot,

    /// How a query ranks its children.
    pub order: Order,
    /// Whether a child that outranks the running one takes over.
    pub reactive: bool,
    /// For a node that `interrupts`: the cell that holds the list of what it put aside.
    pub aside: Option<Slot>,
    /// Its `on`.
    pub on: Option<Listener>,
    /// Its `when`.
    pub when: Condition,
    /// Its `while`, if it has one.
    pub while_: Option<Condition>,
    /// Its `weight`, if it has one.
    pub weight: Option<Computed>,
    /// Where to go when it ends.
    pub then: Option<BranchId>,
    /// Where to go when it is broken off.
    pub else_: Option<BranchId>,

    /// The cells of one stay in it, which are zero until it is entered. Siblings share their cells.
    pub frame: Range<Slot>,
    /// The tick on which it was entered.
    pub entered: Slot,
    /// Its standing [`Request`], if anything can file one.
    pub request: Option<Slot>,
    /// What `runs` and `since` read, if anything asks.
    pub record: Option<Record>,
    /// For the game, a scenario, a test or a bot: its random stream.
    pub stream: Option<Slot>,

    /// In the order they start.
    pub variables: Vec<Variable>,
    /// The times that are only known on entry.
    pub timings: Vec<Timing>,
    /// Its tracks but for opportunities and exits, in the order written.
    pub tracks: Vec<Track>,
    /// In the order written.
    pub opportunities: Vec<Opportunity>,
    /// Its `exit:` actions, in the order written.
    pub exits: Vec<Pc>,
    /// For a node: the tracks that must be over before it is. `None` for a plain state, and for other branches.
    pub course: Option<Vec<Span>>,

    /// One for each of its tracks. A test has none.
    pub outlines: Vec<Outline>,
    /// Its conditions and its weight, taken apart.
    pub terms: Vec<(Clause, Term)>,
}

impl Branch {
    /// Whether it is a node.
    #[inline]
    pub fn is_node(&self) -> bool {
        self.kind == BranchKind::Node
    }

    /// The [`run`](Track::run) of each track that can last.
    #[inline]
    pub fn runs(&self) -> impl Iterator<Item = Slot> {
        self.tracks.iter().filter_map(|track| track.run)
    }

    /// Whether `other` is this branch or lies inside it.
    #[inline]
    pub fn holds(&self, other: BranchId) -> bool {
        self.family.contains(&other)
    }
}

/// What a [`Branch`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BranchKind {
    /// The top level.
    Game,
    /// An actor type.
    Actor,
    /// A scenario.
    Scenario,
    /// A test. Its tracks are the counters of `times`, then its steps, then each `meanwhile`.
    Test,
    /// A bot's tree.
    Bot(BotId),
    /// An `ai` tree.
    Ai,
    /// A `motion` tree.
    Motion,
    /// A scenario's bank without `on`, above the missions.
    Filter,
    /// A bank.
    Bank,
    /// A node.
    Node,
}

/// How a query ranks a bank's children.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// As written.
    Written,
    /// By falling weight.
    Best,
    /// Drawn by weight.
    Random,
}

/// The `on` of a branch.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listener {
    /// The kind of event.
    pub event: EventId,
    /// Where the branch keeps the event that it took.
    pub kept: Slot,
}

/// Something that holds or does not. The commonest shapes are tested without running code.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Condition {
    /// It was left out.
    Always,
    /// A `bool`.
    Flag(Slot),
    /// `a < b`.
    Less(Slot, Slot),
    /// `a <= b`.
    AtMost(Slot, Slot),
    /// Code that reaches [`Op::Done`](crate::Op::Done) if it holds, and [`Op::No`](crate::Op::No) if not.
    Code(Pc),
}

/// A value that code works out, and may fail to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Computed {
    /// The code.
    pub code: Pc,
    /// Where it leaves the value.
    pub result: Slot,
}

/// A `var` or a `param`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variable {
    /// As written.
    pub name: String,
    /// Its type.
    pub ty: Type,
    /// Its first cell. A base's variables have the same cells in every type derived from it.
    pub slot: Slot,
    /// Stores its starting value.
    pub start: Pc,
    /// Where it is declared.
    pub site: SiteId,
    /// Whether it is a `param`.
    pub is_param: bool,
    /// The range that the tools offer for a param, ends included.
    pub range: Option<(f64, f64)>,
    /// For an actor's variable: the type whose text declares it.
    pub declared_by: ActorTypeId,
    /// Its overrides, if a `keep` names it.
    pub kept: Option<KeptId>,
}

/// The three cells that `active`, `runs` and `since` read.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record(pub Slot);

impl Record {
    /// How many cells it takes.
    pub const WIDTH: usize = 3;

    /// How often the branch was entered: a `num`.
    pub const fn runs(self) -> Slot {
        self.0
    }

    /// How many stays in it are going on: a `num`, above 1 only in a mission.
    pub const fn copies(self) -> Slot {
        self.0.plus(1)
    }

    /// The tick on which it was last left.
    pub const fn left(self) -> Slot {
        self.0.plus(2)
    }
}

/// When a track is open, in ticks from its branch's entry. Times that are literals point at constants.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Window {
    /// The first open tick.
    pub start: Slot,
    /// The first tick after it, or [`NEVER`](crate::math::NEVER).
    pub end: Slot,
}

/// An `at` whose times are read on entry.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timing {
    /// Works out both times.
    pub code: Pc,
    /// The start, in seconds.
    pub opens: Slot,
    /// The end, in seconds.
    pub closes: Option<Slot>,
    /// Where their ticks go.
    pub window: Window,
    /// Where a failure is reported.
    pub site: SiteId,
    /// Of the times as written.
    pub mark: Mark,
}

/// An action, and when to run it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Track {
    /// When it is open; `None` for always.
    pub window: Option<Window>,
    /// What starts the action.
    pub trigger: Trigger,
    /// The action.
    pub action: Pc,
    /// If the action can last: the cell that names the op at which it is suspended, or is 0.
    pub run: Option<Slot>,
}

/// What starts a track's action.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Trigger {
    /// The first open tick.
    Opening,
    /// `every tick`.
    EveryTick,
    /// `every D`.
    Every {
        /// D, in seconds.
        period: Computed,
        /// The age at which the next start is due.
        due: Slot,
        /// Where a failure of D is reported.
        site: SiteId,
    },
    /// `when C`.
    When {
        /// C.
        condition: Condition,
        /// Whether C held on the previous open tick.
        held: Slot,
    },
    /// `while C`.
    While(Condition),
    /// `on E when C`.
    On(EventId, Condition),
    /// Another track, by reaching this `meanwhile`.
    Meanwhile,
}

/// `opportunity(P)`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opportunity {
    /// When it is open.
    pub window: Window,
    /// Its `while`.
    pub condition: Condition,
    /// P.
    pub target: BranchId,
}

/// A track that keeps its node running: until its end, or without one until its action has ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Span {
    /// When it is open.
    pub window: Window,
    /// As [`Track::run`].
    pub run: Option<Slot>,
}

/// What a track asks of its branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// `finish`.
    Finish,
    /// A failure, in a branch with `else`.
    BreakOff,
    /// `goto`.
    Goto(BranchId),
}

impl Request {
    /// The cell that stands for it.
    pub fn to_cell(self) -> Cell {
        Cell(match self {
            Self::Finish => 1,
            Self::BreakOff => 2,
            Self::Goto(target) => 3 + u64::from(target.raw()),
        })
    }

    /// The request that a cell stands for, if any.
    #[inline]
    pub fn from_cell(cell: Cell) -> Option<Self> {
        match cell.0 {
            0 => None,
            1 => Some(Self::Finish),
            2 => Some(Self::BreakOff),
            goto => Some(Self::Goto(BranchId::from_raw((goto - 3) as u32))),
        }
    }
}
