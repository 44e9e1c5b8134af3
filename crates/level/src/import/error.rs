//! Why a level did not load.

use std::fmt;
use std::path::{Path, PathBuf};

/// Why a level did not load. It prints as `FILE:LINE:COLUMN: cause`, leaving out what is not known.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelError {
    /// The file at fault, which may be one that the level refers to.
    pub file: PathBuf,
    /// From 1.
    pub line: Option<usize>,
    /// In characters, from 1.
    pub column: Option<usize>,
    /// What is wrong.
    pub cause: String,
}

pub(crate) type Result<T, E = LevelError> = std::result::Result<T, E>;

/// What is wrong, said by code that does not know where. Its caller adds the place.
pub(crate) type Cause = String;

impl LevelError {
    pub(crate) fn new(file: &Path, cause: impl Into<String>) -> Self {
        Self { file: file.to_owned(), line: None, column: None, cause: cause.into() }
    }

    pub(crate) fn at(self, (line, column): (usize, usize)) -> Self {
        Self { line: Some(line), column: Some(column), ..self }
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.file.display())?;
        for number in [self.line, self.column].into_iter().flatten() {
            write!(f, ":{number}")?;
        }
        write!(f, ": {}", self.cause)
    }
}

impl std::error::Error for LevelError {}
