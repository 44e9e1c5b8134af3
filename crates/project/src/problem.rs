//! What is wrong with a game or its files, and how that is shown.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Element, Group, Level, Origin, Renderer, Snippet};
use fighttree_compiler::{Diagnostic, File, Location, Severity};
use fighttree_level::LevelError;
use serde::Serialize;

/// A line of more bytes than this was written by a program, and is not quoted.
const LONGEST_QUOTE: usize = 1000;

/// An error or a warning. It prints as one line; [`render`](Self::render) also quotes the place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// Whether it stops the game from running.
    pub severity: Severity,
    /// The kind of a warning about `.fight` text, by which `// allow: CODE` silences it.
    pub code: Option<&'static str>,
    /// The cause.
    pub message: String,
    /// Where it is.
    #[serde(flatten)]
    pub place: Box<Place>,
    /// How to put it right.
    pub help: Option<String>,
    /// Text that puts it right when it takes the place of what the place [marks](Place::marked).
    #[serde(skip)]
    pub replacement: Option<Box<str>>,
    /// Other places that have a part in it.
    pub notes: Vec<Note>,
}

/// A further place that has a part in a [`Problem`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Note {
    /// What its part is.
    pub message: String,
    /// Where it is.
    #[serde(flatten)]
    pub place: Place,
}

/// A file, or a place in one. It prints as `FILE:LINE:COLUMN`, leaving out what is not known.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    /// The path, as the user would type it.
    pub file: String,
    /// From 1.
    pub line: Option<usize>,
    /// In characters, from 1.
    pub column: Option<usize>,
    /// The line, and the bytes of it that are meant.
    #[serde(skip)]
    quote: Option<(String, Range<usize>)>,
}

impl Place {
    pub(crate) fn file(path: &Path) -> Self {
        Self::at(path, None, None)
    }

    pub(crate) fn at(path: &Path, line: Option<usize>, column: Option<usize>) -> Self {
        Self { file: path.display().to_string(), line, column, quote: None }
    }

    pub(crate) fn within(file: &File, lines: &fighttree_syntax::LineIndex, bytes: Range<usize>) -> Self {
        let start = lines.line_column((bytes.start as u32).into());
        Self::of(Location { file: file.name.clone(), line: start.line, column: start.column, bytes }, Some(file))
    }

    fn of(location: Location, file: Option<&File>) -> Self {
        let quote = file.and_then(|file| quote(&file.text, location.bytes));
        Self { file: location.file, line: Some(location.line as usize), column: Some(location.column as usize), quote }
    }

    /// The line and the bytes of it that are meant, unless the place is known only by its numbers.
    pub fn marked(&self) -> Option<(&str, Range<usize>)> {
        self.quote.as_ref().map(|(line, bytes)| (line.as_str(), bytes.clone()))
    }

    fn element(&self) -> Element<'_> {
        match (&self.quote, self.line) {
            (Some((text, bytes)), Some(line)) => {
                let marked = AnnotationKind::Primary.span(bytes.clone());
                Snippet::source(text).path(&self.file).line_start(line).annotation(marked).into()
            }
            (_, None) => Origin::path(&self.file).into(),
            (None, Some(line)) => {
                let origin = Origin::path(&self.file).line(line);
                self.column.into_iter().fold(origin, Origin::char_column).into()
            }
        }
    }
}

/// The line on which some bytes start, and those of them that are on it.
fn quote(text: &str, bytes: Range<usize>) -> Option<(String, Range<usize>)> {
    let (before, after) = text.split_at_checked(bytes.start)?;
    let in_line = |byte: &u8| *byte != b'\n';
    let start = bytes.start - before.bytes().rev().take(LONGEST_QUOTE + 1).take_while(in_line).count();
    let end = bytes.start + after.bytes().take(LONGEST_QUOTE + 1).take_while(in_line).count();
    let marked = bytes.start - start..bytes.end.clamp(bytes.start, end) - start;
    let line = text.get(start..end)?;
    (line.len() <= LONGEST_QUOTE && line.is_char_boundary(marked.end)).then(|| (line.into(), marked))
}

impl Problem {
    /// An error in a file as a whole.
    pub fn in_file(path: &Path, cause: impl ToString) -> Self {
        Self::error(Place::file(path), cause.to_string())
    }

    pub(crate) fn error(place: Place, message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            code: None,
            message: message.into(),
            place: place.into(),
            help: None,
            replacement: None,
            notes: Vec::new(),
        }
    }

    pub(crate) fn warning(place: Place, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(place, message) }
    }

    /// With how to put it right.
    pub fn help(self, help: impl Into<Option<String>>) -> Self {
        Self { help: help.into(), ..self }
    }

    pub(crate) fn of_compiler(diagnostic: Diagnostic, files: &BTreeMap<&str, &File>) -> Self {
        let place = |location: Location| {
            let file = files.get(location.file.as_str()).copied();
            Place::of(location, file)
        };
        let notes =
            diagnostic.notes.into_iter().map(|note| Note { message: note.message, place: place(note.location) });
        let (length, place) = (diagnostic.location.bytes.len(), place(diagnostic.location));
        let is_all_marked = place.marked().is_some_and(|(_, bytes)| bytes.len() == length);
        Self {
            severity: diagnostic.severity,
            code: diagnostic.code,
            message: diagnostic.message,
            notes: notes.collect(),
            place: place.into(),
            help: diagnostic.help,
            replacement: diagnostic.replacement.filter(|_| is_all_marked).map(Into::into),
        }
    }

    /// Whether it stops the game from running.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The cause, the place with its line, the fix and the notes. `colour` adds a terminal's escape codes.
    pub fn render(&self, colour: bool) -> String {
        let level = if self.is_error() { Level::ERROR } else { Level::WARNING };
        let help = self.help.iter().map(|help| Level::HELP.message(help));
        let title = self.code.into_iter().fold(level.primary_title(&self.message), |title, code| title.id(code));
        let main = title.element(self.place.element()).elements(help);
        let notes =
            self.notes.iter().map(|note| Level::NOTE.secondary_title(&note.message).element(note.place.element()));
        let groups: Vec<Group> = std::iter::once(main).chain(notes).collect();
        if colour { Renderer::styled() } else { Renderer::plain() }.render(&groups)
    }
}

impl From<LevelError> for Problem {
    fn from(error: LevelError) -> Self {
        Self::error(Place::at(&error.file, error.line, error.column), error.cause)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.file)?;
        [self.line, self.column].into_iter().flatten().try_for_each(|number| write!(f, ":{number}"))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let severity = if self.is_error() { "error" } else { "warning" };
        write!(f, "{severity}: {}: {}", self.place, self.message)?;
        self.help.iter().try_for_each(|help| write!(f, " ({help})"))?;
        self.code.iter().try_for_each(|code| write!(f, " [{code}]"))
    }
}

impl std::error::Error for Problem {}
