//! Eight bytes a tick, by which a later release can tell that it plays a recording differently, and for whom.

use std::fmt;

use fighttree_runtime::hash_of;

use crate::glimpse::Glimpse;

/// The largest prime that fits 32 bits.
const PRIME: u64 = 4_294_967_291;

/// Two sums over the hashes of a glimpse's figures: a plain one, and one that weighs each by its number. Where a single
/// figure differs, the second sum has moved by that number times as much as the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Digest(pub(crate) u64);

impl Digest {
    pub(crate) fn of(glimpse: &Glimpse) -> Self {
        let (plain, weighted) = glimpse.0.iter().fold((0, 0), |(plain, weighted), (&number, figure)| {
            let hash = hash_of(figure) % PRIME;
            ((plain + hash) % PRIME, (weighted + hash * u64::from(number)) % PRIME)
        });
        Self(plain << 32 | weighted)
    }

    /// The number of the one figure that explains how `glimpse` differs from what this was made of.
    fn culprit(self, glimpse: &Glimpse) -> Option<u32> {
        let other = Self::of(glimpse);
        let moved = |shift: u32| ((self.0 >> shift & 0xffff_ffff) + PRIME - (other.0 >> shift & 0xffff_ffff)) % PRIME;
        glimpse.0.keys().copied().find(|&number| moved(32) * u64::from(number) % PRIME == moved(0))
    }
}

/// The first tick of a recording that does not play as it did when it was made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drift {
    /// The tick.
    pub tick: u64,
    /// The actor that differs, if only one does.
    pub actor: Option<String>,
    /// The release that made the recording.
    pub release: String,
}

impl Drift {
    pub(crate) fn new(tick: u64, recorded: Digest, glimpse: &Glimpse, release: &str) -> Self {
        Self { tick, actor: recorded.culprit(glimpse).and_then(|number| glimpse.name(number)), release: release.into() }
    }
}

impl fmt::Display for Drift {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (release, tick) = (self.release.escape_debug(), self.tick);
        write!(
            f,
            "this recording was made by release {release}, and release {} plays it differently ",
            crate::recording::RELEASE
        )?;
        write!(f, "from tick {tick} on")?;
        self.actor.iter().try_for_each(|actor| write!(f, ", beginning with {actor}"))
    }
}
