//! A game with its past: rewinding, recordings, replays on edited trees, and the reasons for what its trees did.
//!
//! A game is deterministic, so its whole past is how it was started and what was done to it from outside. A
//! [`Timeline`] keeps that, with snapshots to seek by. A [`Recording`] is the same with the game's files, to be stored.
//! A game in a host's own world cannot be played again, so its reasons come from [`Minutes`] that are taken as it plays.
//!
//! ```
//! use fighttree_history::Timeline;
//! use fighttree_project::{Choices, Project};
//!
//! let folder = tempfile::tempdir()?;
//! let text = "actor Bomb { ai Fuse reactive { node Bang when now > 2s { despawn }; node Hiss { wait() } } }
//!             scenario Raid { spawn Bomb }";
//! std::fs::write(folder.path().join("raid.fight"), text)?;
//! let project = Project::open(folder.path(), None).project.ok_or("the game has errors")?;
//!
//! let mut timeline = Timeline::start(project.into(), &Choices::default())?;
//! (0..200).try_for_each(|_| timeline.step())?;
//! assert!(timeline.why("Bomb#1", "Fuse.Bang", 90)?.to_string().contains("now = 1.5"));
//! timeline.seek(90);
//! assert!(timeline.game().runtime().actor(1).is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod compare;
mod deed;
mod digest;
mod glimpse;
mod hands;
mod keyframes;
mod minutes;
mod recording;
mod subject;
mod timeline;
mod trace;
mod why;

pub use compare::Difference;
pub use deed::Deed;
pub use digest::Drift;
pub use hands::Hands;
pub use minutes::Minutes;
pub use recording::Recording;
pub use subject::Subject;
pub use timeline::Timeline;
pub use trace::Trace;
pub use why::{Explanation, Reason, Verdict};
