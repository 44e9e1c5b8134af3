//! What a request can be refused for.

use std::fmt;

use fighttree_runtime as runtime;

use crate::Actor;

/// Why a request was refused. It prints as a sentence that names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text has errors. Its warnings are listed too.
    #[error("{}", lines(.0))]
    Compile(Vec<Diagnostic>),
    /// These bytes are not a compiled program, or not a save, that this release can open.
    #[error("{0}")]
    File(String),
    /// The program's words are not those that are supplied: a sentence for each.
    #[error("{}", lines(.0))]
    Words(Vec<String>),
    /// The program has nothing of this name.
    #[error("the program has no {kind} `{name}`")]
    Unknown {
        /// What was looked for, such as `actor type`.
        kind: &'static str,
        /// As it was given. An actor's variable follows its type, as in `Guard.health`.
        name: String,
    },
    /// A value does not fit where it was to go.
    #[error("`{name}` {problem}")]
    WrongValue {
        /// The variable, field or argument.
        name: String,
        /// What it takes, and what it was given.
        problem: String,
    },
    /// The actor has been despawned, or never was.
    #[error("actor {} is not in the game", .0.number())]
    Gone(Actor),
    /// There would be too many actors or events.
    #[error("{0}")]
    Limit(String),
    /// The program needs a part of this crate that has not been built.
    #[error("{what} needs fighttree's feature `{feature}`")]
    Feature {
        /// As in `Cargo.toml`.
        feature: &'static str,
        /// What needs it.
        what: String,
    },
    /// A level, or an object in it, cannot be used.
    #[error("{0}")]
    Level(String),
    /// The snapshot was taken of a game with another program.
    #[error("the snapshot is of another program")]
    ForeignSnapshot,
    /// The program's Lua could not be loaded.
    #[error("Lua could not start: {0}")]
    Lua(String),
    /// The Gym could not be served.
    #[error("the Gym cannot be attached: {0}")]
    Attach(String),
}

fn lines(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
}

// These are functions and not `From`s, which would make the inner crates' types public.
impl Error {
    pub(crate) fn unknown(kind: &'static str, name: &str) -> Self {
        Self::Unknown { kind, name: name.into() }
    }

    pub(crate) fn wrong(name: &str, problem: impl Into<String>) -> Self {
        Self::WrongValue { name: name.into(), problem: problem.into() }
    }

    pub(crate) fn of_file(error: fighttree_archive::Error) -> Self {
        Self::File(error.to_string())
    }

    /// Names and values are checked before the runtime sees them, so the rest of its errors come from files.
    pub(crate) fn of_runtime(error: runtime::Error) -> Self {
        match error {
            runtime::Error::TooManyActors | runtime::Error::TooManyEvents => Self::Limit(error.to_string()),
            runtime::Error::NoInterpreter => Self::Feature { feature: "lua", what: "the program's Lua".into() },
            runtime::Error::Interpreter(cause) => Self::Lua(cause),
            runtime::Error::ForeignSnapshot => Self::ForeignSnapshot,
            _ => Self::File(error.to_string()),
        }
    }

    #[cfg(feature = "kit")]
    pub(crate) fn of_kit(error: fighttree_kit::Error) -> Self {
        match error {
            fighttree_kit::Error::Runtime(error) => Self::of_runtime(error),
            fighttree_kit::Error::UnknownWord(_) => Self::Words(vec![error.to_string()]),
            fighttree_kit::Error::BadSave(_) => Self::File(error.to_string()),
            _ => Self::Level(error.to_string()),
        }
    }
}

/// An error or a warning in a game's text. It prints as `FILE:LINE:COLUMN: error: MESSAGE (HELP)`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// As the compiler was given it.
    pub file: String,
    /// From 1.
    pub line: u32,
    /// In characters, from 1.
    pub column: u32,
    /// Whether it keeps the game from running.
    pub is_error: bool,
    /// The cause.
    pub message: String,
    /// How to put it right.
    pub help: Option<String>,
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { file, line, column, is_error, message, help } = self;
        write!(f, "{file}:{line}:{column}: {}: {message}", if *is_error { "error" } else { "warning" })?;
        help.iter().try_for_each(|help| write!(f, " ({help})"))
    }
}
