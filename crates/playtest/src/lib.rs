//! Many plays by bots of many skills: how hard a game is, what looks wrong in it, and which params would mend it.
//!
//! A [`Playtest`] is played by a [`Crew`] of threads, or in [`Shard`]s by several machines. Either way it gives the same
//! [`Results`], from which come a [`Summary`] and a report. Nothing is printed.
//!
//! ```
//! use fighttree_playtest::{Crew, Options, Playtest, Version};
//! use fighttree_project::{Choices, Project};
//!
//! let folder = tempfile::tempdir()?;
//! std::fs::write(folder.path().join("main.fight"), "scenario Story { at 1s: win() }")?;
//!
//! let project = Project::open(folder.path(), None).project.ok_or("the game has errors")?;
//! let game = Version { name: "story".into(), project: project.into(), choices: Choices::default() };
//! let summary = Playtest::new(&game, &Options::default())?.play(&Crew::default())?.summary();
//! assert_eq!(summary.skills[0].wins.map(|wins| wins.value), Some(1.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod compare;
mod crew;
mod findings;
mod outline;
mod plan;
mod recordings;
mod report;
mod run;
mod shard;
mod sketch;
mod stats;
mod summary;
mod tune;
mod verdict;
mod watch;
pub mod wording;

pub use compare::Change;
pub use crew::{Crew, Progress};
pub use findings::{Finding, FindingKind};
pub use outline::Spot;
pub use plan::{MOST_RUNS, Options, Playtest, Version};
pub use shard::{Shard, Share};
pub use stats::{Estimate, Verdict};
pub use summary::{Cause, Comparison, EnemySummary, Example, NodeTime, Results, SkillSummary, Summary};
pub use tune::{Adjustment, Influence, Tuning, tune};
pub use verdict::Judgement;

/// Why a playtest or a tuning came to nothing.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Something was asked for that the game does not have.
    #[error("{0}")]
    Choice(String),
    /// The game cannot start, or one of its files cannot be written.
    #[error(transparent)]
    Game(fighttree_project::Problem),
    /// A run could not go on.
    #[error("with seed {seed}: {cause}")]
    Run {
        /// Its seed.
        seed: u64,
        /// Why not.
        cause: String,
    },
    /// A shard is damaged, missing, repeated or of another playtest.
    #[error("{0}")]
    Shard(String),
    /// The game gives the tuner nothing to do, or nothing to do it with.
    #[error("{0}")]
    Untunable(String),
    /// A tuned value has no place to go.
    #[error("{0}")]
    Unwritable(String),
    /// A run is to be played again, in a game that is no longer the same.
    #[error("the game has changed since this playtest")]
    Changed,
    /// The crew was stopped before there was anything to show.
    #[error("interrupted")]
    Interrupted,
}
