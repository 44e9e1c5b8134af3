//! What can go wrong outside a tick.

/// Why a level or a game cannot be used. It prints as a sentence for the designer.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The program was compiled against another release's [`library`](crate::library).
    #[error("the standard vocabulary has no `{0}` like the one that this game was compiled with; build the game again")]
    UnknownWord(String),
    /// The level's ground, or a setting for it, is unfit for paths.
    #[error(transparent)]
    Ground(#[from] fighttree_nav::BakeError),
    /// A rail is no line, or cannot be lined.
    #[error("the rail \"{rail}\" {problem}")]
    Rail {
        /// Its name.
        rail: String,
        /// What is wrong with it.
        problem: String,
    },
    /// An object of the level cannot be made into an actor.
    #[error("the level's {object}: {problem}")]
    Object {
        /// Its class, name and position.
        object: String,
        /// What is wrong with it.
        problem: String,
    },
    /// A level that the game names is not to be had.
    #[error("the level \"{name}\" cannot be loaded: {problem}")]
    Level {
        /// As given to `load_level`.
        name: String,
        /// Why not.
        problem: String,
    },
    /// What a save holds of the world makes no sense.
    #[error("the save is malformed: {0}")]
    BadSave(String),
    /// The runtime refuses a setup or a snapshot.
    #[error(transparent)]
    Runtime(#[from] fighttree_runtime::Error),
}
