//! The envelopes on a tab's socket. What is in them is each feature's own; `ui/src/shell/connection.ts` is the other end.

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// From a tab.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Incoming {
    /// Each is answered or refused, in the order asked.
    Request { id: u64, feature: String, request: Value },
    /// The tab has drawn what it was shown, and is ready for more.
    Drawn,
}

/// To a tab.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Outgoing<'a, T> {
    Answer {
        id: u64,
        answer: T,
    },
    /// There is no `id` if the message could not be read.
    Refusal {
        id: Option<u64>,
        reason: T,
    },
    Update {
        feature: &'a str,
        update: T,
    },
    /// Ends the updates that show one moment of the game. The tab replies [`Incoming::Drawn`].
    Shown,
}

/// Something that a feature tells a tab unasked.
pub(crate) trait Update: Serialize {
    /// The feature's name on the page.
    const FEATURE: &str;
}
