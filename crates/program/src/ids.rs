//! Indices into the tables of a [`Program`](crate::Program).

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident($raw:ident);)*) => {
        $(index_vec::define_index_type! {
            $(#[$doc])*
            pub struct $name = $raw;
            // The check is a panic, even on an id read from a file. Whoever reads one looks whether it names anything.
            DISABLE_MAX_INDEX_CHECK = true;
        })*
    };
}

ids! {
    /// An actor type.
    ActorTypeId(u16);
    /// A bot's name. Bots for several actor types may share one.
    BotId(u32);
    /// A branch. Branches are numbered outside in, so all that one holds follows it without a gap.
    BranchId(u32);
    /// One place where a word is called.
    CallId(u32);
    /// An enum.
    EnumId(u32);
    /// A kind of event.
    EventId(u32);
    /// Something that a suspended action remembers.
    HeldId(u32);
    /// A button or a stick.
    InputId(u32);
    /// A variable that `keep` overrides somewhere.
    KeptId(u32);
    /// An op.
    Pc(u32);
    /// A value that a missed `expect` reports.
    ProbeId(u32);
    /// One place where Lua runs.
    ScriptId(u32);
    /// A place in the text. All the uses of a part or a named action share its places.
    SiteId(u32);
    /// One place where an actor is spawned.
    SpawnId(u32);
    /// A text with `{…}`.
    TemplateId(u32);
    /// A test.
    TestId(u32);
    /// A fixed text.
    TextId(u32);
    /// A word that the host supplies.
    WordId(u32);
}

impl ActorTypeId {
    /// The type `actor`, which all others derive from and which has no actors of its own.
    pub const ANY: Self = Self::from_raw_unchecked(0);
    /// How many actor types there can be.
    pub const LIMIT: usize = 1 << 12;
}

impl BranchId {
    /// The top level: it holds the top-level variables, and the scenarios as its children.
    pub const GAME: Self = Self::from_raw_unchecked(0);
}

impl EventId {
    /// The built-in `Start`.
    pub const START: Self = Self::from_raw_unchecked(0);
}

impl Pc {
    /// Every program starts with [`Op::Done`](crate::Op::Done), so this is the code that does nothing.
    pub const NOTHING: Self = Self::from_raw_unchecked(0);
}
