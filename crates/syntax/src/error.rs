use std::fmt;

use rowan::TextRange;

/// One mistake in the form of a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    /// The bytes at fault. Empty where something is missing.
    pub range: TextRange,
    /// What is wrong.
    pub message: String,
    /// How to put it right.
    pub help: Option<String>,
    /// Text that puts it right when it takes the place of `range`.
    pub replacement: Option<Box<str>>,
}

impl SyntaxError {
    pub(crate) fn new(range: TextRange, message: impl Into<String>) -> Self {
        Self { range, message: message.into(), help: None, replacement: None }
    }

    pub(crate) fn with_help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    pub(crate) fn with_replacement(self, text: Option<&str>) -> Self {
        Self { replacement: text.map(Into::into), ..self }
    }
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for SyntaxError {}

/// Source text short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let mut short: String = text.chars().take_while(|c| !matches!(c, '\r' | '\n')).take(40).collect();
    if short.len() < text.len() {
        short.push('…');
    }
    short
}
