//! The program as a whole, and its declarations.

use index_vec::IndexVec;
use serde::{Deserialize, Serialize};

use crate::{
    ActorTypeId, BotId, Branch, BranchId, CallId, Cell, EnumId, EventId, Held, HeldId, InputId, Kept, KeptId, Literal,
    Op, Pc, Piece, Probe, ProbeId, Record, Rescue, Script, ScriptId, SiteId, Slot, Spawn, SpawnId, TemplateId, TestId,
    TextId, Type, WordCall, WordId,
};

/// A compiled game. It never changes, so any number of running games can share one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Program {
    /// Ticks a second.
    pub tick_rate: u32,
    /// The game's, and the library's.
    pub enums: IndexVec<EnumId, Enum>,
    /// `Start`, the game's and the library's.
    pub events: IndexVec<EventId, Event>,
    /// The game's buttons and sticks.
    pub inputs: IndexVec<InputId, Input>,
    /// The words that the game uses.
    pub words: IndexVec<WordId, Word>,
    /// `actor`, then the game's.
    pub actor_types: IndexVec<ActorTypeId, ActorType>,
    /// The bots' names, in the order written.
    pub bots: IndexVec<BotId, String>,
    /// In the order written.
    pub tests: IndexVec<TestId, Test>,
    /// Every branch, once for each actor type that has it.
    pub branches: IndexVec<BranchId, Branch>,

    /// All expressions and actions.
    pub code: IndexVec<Pc, Op>,
    /// Where each op goes if it fails.
    pub rescues: IndexVec<Pc, Rescue>,
    /// Works out, just before the actors run, the values that are the same for them all.
    pub shared_values: Option<Pc>,
    /// The contents of [`Region::Constant`](crate::Region::Constant).
    pub constants: Vec<Cell>,
    /// How many cells of [`Region::Global`](crate::Region::Global) are used, not counting a test's.
    pub global_cells: usize,
    /// How many cells of [`Region::Temporary`](crate::Region::Temporary) are used.
    pub temporary_cells: usize,
    /// How many cells a copy of a mission takes.
    pub mission_cells: usize,
    /// Each fixed text once; the first is empty.
    pub texts: IndexVec<TextId, String>,
    /// The texts, sorted.
    pub sorted_texts: Vec<TextId>,
    /// Texts with `{…}`.
    pub templates: IndexVec<TemplateId, Vec<Piece>>,
    /// Where words are called.
    pub calls: IndexVec<CallId, WordCall>,
    /// Where actors are spawned.
    pub spawns: IndexVec<SpawnId, Spawn>,
    /// Where Lua runs.
    pub scripts: IndexVec<ScriptId, Script>,
    /// The name and the text of each of the game's `.lua` files, if it has scripts.
    pub lua_files: Vec<(String, String)>,
    /// Variables that `keep` overrides.
    pub kept: IndexVec<KeptId, Kept>,
    /// What suspended actions remember.
    pub held: IndexVec<HeldId, Held>,
    /// Values that a missed `expect` reports.
    pub probes: IndexVec<ProbeId, Probe>,
    /// Places in the text.
    pub sites: IndexVec<SiteId, Site>,
}

impl Program {
    /// The actor type of this name.
    pub fn actor_type(&self, name: &str) -> Option<ActorTypeId> {
        self.actor_types.position(|ty| ty.name == name).filter(|&ty| ty != ActorTypeId::ANY)
    }

    /// The event of this name that the game, or its library, declares.
    pub fn event(&self, name: &str, origin: Origin) -> Option<EventId> {
        self.events.position(|event| event.name == name && event.origin == origin)
    }

    /// The stick, or the button, of this name.
    pub fn input(&self, name: &str, is_stick: bool) -> Option<InputId> {
        self.inputs.position(|input| input.name == name && input.is_stick == is_stick)
    }

    /// So many ticks, in seconds of game time.
    pub fn seconds(&self, ticks: u64) -> f64 {
        ticks as f64 / f64::from(self.tick_rate)
    }

    /// The fixed text that reads so.
    pub fn text(&self, text: &str) -> Option<TextId> {
        let position = self.sorted_texts.binary_search_by_key(&text, |&id| &self.texts[id]).ok()?;
        Some(self.sorted_texts[position])
    }

    /// Whether `ty` is `base` or derives from it.
    #[inline]
    pub fn derives(&self, ty: ActorTypeId, base: ActorTypeId) -> bool {
        self.actor_types[ty].ancestry.contains(&base)
    }

    /// Whether a branch of a tree or mission is active while `innermost` is the innermost there.
    #[inline]
    pub fn is_active(&self, branch: BranchId, innermost: BranchId) -> bool {
        let depth = self.branches[branch].chain.len() - 1;
        // Forged code may ask this in the row of another type.
        let chain = self.branches.get(innermost).filter(|_| innermost != BranchId::GAME).map(|at| &at.chain);
        chain.is_some_and(|chain| chain.get(depth) == Some(&branch))
    }

    /// A branch's path from its actor type or scenario inwards, as in `Brain.Pursuit` or `Story.Rescue`.
    pub fn path(&self, branch: BranchId) -> String {
        let outwards = std::iter::successors(Some(&self.branches[branch]), |at| Some(&self.branches[at.parent?]));
        let mut names: Vec<_> = outwards.filter(|at| at.parent.is_some()).map(|at| at.name.as_str()).collect();
        names.reverse();
        names.join(".")
    }

    /// The branch that has this [`path`](Self::path) in an actor type's branch, or in the game's.
    pub fn branch_at(&self, owner: BranchId, path: &str) -> Option<BranchId> {
        path.split('.').try_fold(owner, |above, name| {
            self.branches[above].children.iter().copied().find(|&child| self.branches[child].name == name)
        })
    }

    /// What a suspended action holds, from this outwards.
    pub fn held_from(&self, innermost: Option<HeldId>) -> impl Iterator<Item = &Held> {
        std::iter::successors(innermost.map(|id| &self.held[id]), |held| held.outer.map(|id| &self.held[id]))
    }

    /// A place in the text, as `FILE:LINE:COLUMN`.
    pub fn place(&self, site: SiteId) -> String {
        let site = &self.sites[site];
        format!("{}:{}:{}", self.texts[site.file], site.line, site.column)
    }
}

/// Who declares something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    /// The language.
    BuiltIn,
    /// A library, such as the standard vocabulary.
    Library,
    /// The game.
    Game,
}

/// An `enum`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Enum {
    /// As written.
    pub name: String,
    /// In the order written.
    pub values: Vec<String>,
}

/// An `event`. Its cells are the sender, the receiver and then its fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    /// As written.
    pub name: String,
    /// Who declares it. The calls of a word, which tests hear as events, are built in.
    pub origin: Origin,
    /// In the order written.
    pub fields: Vec<Field>,
}

impl Event {
    /// The cell that holds the sender.
    pub const SENDER: usize = 0;
    /// The cell that holds the receiver.
    pub const RECEIVER: usize = 1;
    /// The cell at which the fields start.
    pub const FIELDS: usize = 2;

    /// How many cells it takes.
    pub fn width(&self) -> usize {
        Self::FIELDS + Field::width(&self.fields)
    }
}

/// A field of an event, or an argument of a word.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    /// As written.
    pub name: String,
    /// Its type.
    pub ty: Type,
    /// How many cells the fields before it take.
    pub offset: usize,
}

impl Field {
    /// How many cells these fields take together.
    pub fn width(fields: &[Self]) -> usize {
        fields.last().map_or(0, |last| last.offset + last.ty.width())
    }
}

/// An `input`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Input {
    /// As written.
    pub name: String,
    /// A stick, or else a button.
    pub is_stick: bool,
}

/// A word that the host supplies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Word {
    /// As written. A library's words of one name differ in their kind or in their number of arguments.
    pub name: String,
    /// Who declares it.
    pub origin: Origin,
    /// How it is called.
    pub kind: WordKind,
    /// In the order declared. A field's only argument is the actor that it is read from.
    pub arguments: Vec<Field>,
    /// The event as which tests hear its calls, if one listens.
    pub heard_as: Option<EventId>,
}

/// How a word is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WordKind {
    /// It gives a value.
    Query(Type),
    /// It gives a value of another actor, as in `player.position`.
    Field(Type),
    /// It gives a set of values.
    Set(Type),
    /// An instant action.
    Action,
    /// A lasting action.
    Track,
}

/// An actor type. Each of its actors is one row of cells.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ActorType {
    /// As written.
    pub name: String,
    /// This type, its bases, and last [`ActorTypeId::ANY`].
    pub ancestry: Vec<ActorTypeId>,
    /// Its variables, own tracks and trees, those of its bases included.
    pub branch: BranchId,
    /// How many of its trees are bots'. They come first.
    pub bots: usize,
    /// How many cells a row has.
    pub cells: usize,
    /// How many cells at the start of a row other actors may read, and so are copied as each tick begins.
    pub published_cells: usize,
    /// If it can `freeze`: the ticks that it has yet to stand still, and in the next cell the events held for its trees.
    pub frozen: Option<Slot>,
    /// The records of its trees' branches, whose times stand still with them.
    pub records: Vec<Record>,
}

/// A `test`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Test {
    /// As written.
    pub name: String,
    /// Its variables and tracks.
    pub branch: BranchId,
    /// The cell that is 0 once its steps have ended.
    pub run: Slot,
    /// Its `level`.
    pub level: TestLevel,
    /// Its `seed`.
    pub seed: Option<u64>,
    /// Its `scenarios`.
    pub scenarios: bool,
    /// Its `bot`.
    pub bot: Option<BotId>,
    /// The params that it sets.
    pub settings: Vec<Setting>,
}

/// The level that a test asks for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TestLevel {
    /// The game's own.
    Game,
    /// `level: none`: an open plane.
    None,
    /// A file, relative to the game's folder.
    File(String),
}

/// A value that takes the place of a param's starting value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setting {
    /// The game, or an actor type.
    pub owner: BranchId,
    /// The param's position among the owner's variables.
    pub variable: usize,
    /// A value of the param's type.
    pub value: Literal,
}

/// A place in the text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Site {
    /// The file's name, as the compiler was given it.
    pub file: TextId,
    /// From 1.
    pub line: u32,
    /// In characters, from 1.
    pub column: u32,
}
