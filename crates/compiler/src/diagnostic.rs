//! Errors and warnings.

use std::collections::HashSet;
use std::fmt;
use std::ops::Range;

use serde::Serialize;

use crate::source::{Sources, Span};

/// One thing that is wrong with a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Diagnostic {
    /// Whether it stops the game from running.
    pub severity: Severity,
    /// Its kind, such as `unread-variable`, which never changes. Every warning has one, and `// allow: CODE` on the
    /// line above silences it.
    pub code: Option<&'static str>,
    /// The cause, in a designer's words.
    pub message: String,
    /// The place.
    pub location: Location,
    /// How to put it right.
    pub help: Option<String>,
    /// Text that puts it right when it takes the place of what is at `location`.
    pub replacement: Option<String>,
    /// Other places that have a part in it.
    pub notes: Vec<Note>,
}

/// How bad a [`Diagnostic`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The game cannot run.
    Error,
    /// The game runs, but probably not as meant.
    Warning,
}

/// A further place that has a part in a [`Diagnostic`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Note {
    /// What its part is.
    pub message: String,
    /// The place.
    pub location: Location,
}

/// A stretch of a file. It prints as `FILE:LINE:COLUMN`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Location {
    /// The file's name, as the compiler was given it.
    pub file: String,
    /// Of its start, from 1.
    pub line: u32,
    /// Of its start, in characters from 1.
    pub column: u32,
    /// Its bytes in the file's text.
    pub bytes: Range<usize>,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

impl fmt::Display for Diagnostic {
    /// One line, for logs.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let severity = if self.severity == Severity::Error { "error" } else { "warning" };
        write!(f, "{}: {severity}: {}", self.location, self.message)?;
        self.help.iter().try_for_each(|help| write!(f, " ({help})"))?;
        self.code.iter().try_for_each(|code| write!(f, " [{code}]"))
    }
}

/// A diagnostic, before it has a place.
#[derive(Clone, Debug)]
pub(crate) struct Complaint {
    code: Option<&'static str>,
    message: String,
    help: Option<String>,
    replacement: Option<String>,
    notes: Vec<(Span, String)>,
}

impl<T: Into<String>> From<T> for Complaint {
    fn from(message: T) -> Self {
        Self { code: None, message: message.into(), help: None, replacement: None, notes: Vec::new() }
    }
}

/// Builds a [`Complaint`] as `format!` builds a text.
macro_rules! complain {
    ($($format:tt)*) => { $crate::diagnostic::Complaint::from(format!($($format)*)) };
}
pub(crate) use complain;

impl Complaint {
    pub(crate) fn code(self, code: &'static str) -> Self {
        Self { code: Some(code), ..self }
    }

    pub(crate) fn into_message(self) -> String {
        self.message
    }

    pub(crate) fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Offers a text in place of the one complained of.
    pub(crate) fn replace_with(self, text: impl Into<String>) -> Self {
        let text = text.into();
        Self { help: Some(format!("did you mean `{text}`?")), replacement: Some(text), ..self }
    }

    /// Offers the likeliest of `known` in place of a name, if one is close.
    pub(crate) fn suggest<'a>(self, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        match closest(name, known) {
            Some(meant) => self.replace_with(meant),
            None => self,
        }
    }

    pub(crate) fn note(mut self, span: Span, message: impl Into<String>) -> Self {
        self.notes.push((span, message.into()));
        self
    }
}

/// The name that a slip of the hand most likely made `name` of. A very long name, or very many known ones, give none,
/// as a search for each of many errors would take time in the square of the game's size.
pub fn closest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const MOST_BYTES: usize = 200;
    const MOST_KNOWN: usize = 2000;
    let known: Vec<_> = known.into_iter().take(MOST_KNOWN + 1).collect();
    if name.len() > MOST_BYTES || known.len() > MOST_KNOWN {
        return None;
    }
    let (lower, slips) = (name.to_lowercase(), (name.chars().count() / 3).clamp(1, 3));
    // One slip adds at most one letter to those that a name has, and takes away at most one.
    let letters = |name: &str| name.bytes().filter(u8::is_ascii).fold(0u128, |set, each| set | 1 << (each | 0x20));
    let own_letters = letters(name);
    let is_near = |known: &&str| {
        known.len().abs_diff(name.len()) <= 4 * slips
            && (letters(known) ^ own_letters).count_ones() as usize <= 2 * slips
    };
    let near = known.into_iter().filter(is_near).filter(|known| *known != name);
    let scored = near.map(|known| (strsim::osa_distance(&lower, &known.to_lowercase()), known));
    scored.min().filter(|&(distance, known)| distance <= slips && distance < known.len()).map(|(_, known)| known)
}

/// `a`, `b` and `c`, each in backticks. A list too long to read is cut short.
pub(crate) fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    const MOST_LISTED: usize = 40;
    let mut rest = names.into_iter();
    let mut names: Vec<_> = rest.by_ref().take(MOST_LISTED).map(|name| format!("`{name}`")).collect();
    names.extend(rest.next().map(|_| "more".into()));
    match names.split_last() {
        None => "none".into(),
        Some((only, [])) => only.clone(),
        Some((last, rest)) => format!("{} and {last}", rest.join(", ")),
    }
}

/// What has been found so far. Text that is pasted in many places is complained of once.
#[derive(Default)]
pub(crate) struct Diagnostics {
    found: Vec<(Severity, Span, Complaint)>,
    seen: HashSet<(Span, String)>,
}

impl Diagnostics {
    pub(crate) fn add(&mut self, severity: Severity, span: Span, complaint: Complaint) {
        if self.seen.insert((span, complaint.message.clone())) {
            self.found.push((severity, span, complaint));
        }
    }

    /// Whether there are more than anyone reads in one go.
    pub(crate) fn is_flooded(&self) -> bool {
        self.found.len() > 200
    }

    pub(crate) fn has_errors(&self) -> bool {
        self.found.iter().any(|(severity, ..)| *severity == Severity::Error)
    }

    /// Adds the parser's errors, in place of all that was found in the declarations that they damage.
    pub(crate) fn add_syntax_errors(&mut self, sources: &Sources) {
        let broken = || sources.all.iter_enumerated().filter(|(_, source)| !source.parse.errors().is_empty());
        let errors = || {
            let of_each = broken().map(|(file, source)| source.parse.errors().iter().map(move |error| (file, error)));
            of_each.flatten().map(|(file, error)| (Span { file, range: error.range }, error))
        };
        let mut starts = Vec::new();
        for (file, source) in broken() {
            starts.extend(source.parse.file().items().iter().map(|item| (file, item.range().start())));
        }
        starts.sort_unstable();
        let declaration = |at: Span| (at.file, starts.partition_point(|&start| start <= (at.file, at.range.start())));
        let damaged: HashSet<_> = errors().map(|(span, _)| declaration(span)).collect();
        self.found.retain(|(_, span, _)| !damaged.contains(&declaration(*span)));
        for (span, error) in errors() {
            let (help, replacement) = (error.help.clone(), error.replacement.as_deref().map(Into::into));
            self.add(Severity::Error, span, Complaint { help, replacement, ..Complaint::from(&error.message) });
        }
    }

    pub(crate) fn locate(mut self, sources: &Sources) -> Vec<Diagnostic> {
        self.found.sort_by_key(|(_, span, _)| (span.file, span.range.start()));
        let note = |(span, message)| Note { message, location: sources.locate(span) };
        let diagnostic = |(severity, span, complaint): (_, _, Complaint)| Diagnostic {
            severity,
            code: complaint.code,
            message: complaint.message,
            location: sources.locate(span),
            help: complaint.help,
            replacement: complaint.replacement,
            notes: complaint.notes.into_iter().map(note).collect(),
        };
        self.found.into_iter().map(diagnostic).collect()
    }
}
