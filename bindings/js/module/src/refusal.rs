//! What becomes a `FightError`.

use fighttree::{Error, Failure};
use serde::Serialize;

use crate::reports::Diagnostic;

#[derive(Serialize)]
pub(crate) struct Refusal {
    kind: &'static str,
    message: String,
    diagnostics: Vec<Diagnostic>,
}

impl Refusal {
    fn new(kind: &'static str, message: impl ToString) -> Self {
        Self { kind, message: message.to_string(), diagnostics: Vec::new() }
    }

    pub(crate) fn misuse(message: impl ToString) -> Self {
        Self::new("misuse", message)
    }

    pub(crate) fn wrong_value(message: impl ToString) -> Self {
        Self::new("wrongValue", message)
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let kind = match &error {
            Error::Compile(found) => {
                return Self { diagnostics: found.iter().map(Into::into).collect(), ..Self::new("compile", &error) };
            }
            Error::Feature { .. } | Error::Lua(_) => {
                return Self::new("feature", "the program uses Lua, and the JavaScript package has none");
            }
            Error::File(_) => "file",
            Error::Words(_) => "words",
            Error::Unknown { .. } => "unknown",
            Error::WrongValue { .. } => "wrongValue",
            Error::Gone(_) => "gone",
            Error::Limit(_) => "limit",
            Error::Level(_) => "level",
            Error::ForeignSnapshot => "foreignSnapshot",
            _ => "misuse",
        };
        Self::new(kind, error)
    }
}

impl From<Failure> for Refusal {
    fn from(failure: Failure) -> Self {
        Self::wrong_value(failure)
    }
}

impl From<serde_json::Error> for Refusal {
    fn from(error: serde_json::Error) -> Self {
        Self::wrong_value(format_args!("an argument is wrong: {}", cause(&error)))
    }
}

/// Without its place, which is in text that no user has seen. JSON has `null` for `undefined` and NaN.
pub(crate) fn cause(error: &serde_json::Error) -> String {
    let text = error.to_string();
    let cause = text.rsplit_once(" at line ").map_or(text.as_str(), |(cause, _)| cause);
    cause.replace("type: null", "type: null, undefined or NaN")
}
