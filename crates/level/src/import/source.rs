//! One file of a level: fetching it, reading it as text or JSON, and blaming a place in it.

use std::path::{Component, Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT;
use serde::de::DeserializeOwned;
use serde_json::error::Category;

use super::Import;
use super::error::{Cause, LevelError, Result};
use super::limits::{MAX_ELEMENTS, MAX_VALUES, too_many};
use crate::text::{decode_text, place_after, with_plain_line_ends};

/// A text file, with every line end as LF.
pub(super) struct Source {
    pub(super) path: PathBuf,
    pub(super) text: String,
}

impl Source {
    pub(super) fn new(path: &Path, bytes: &[u8]) -> Result<Self> {
        let text =
            decode_text(bytes).map_err(|error| LevelError::new(path, error.cause).at((error.line, error.column)))?;
        let source = Self { path: path.to_owned(), text: with_plain_line_ends(&text).into() };
        if source.text.trim().is_empty() {
            return Err(source.error("the file is empty"));
        }
        if source.text.starts_with("version https://git-lfs") {
            return Err(source.error("this is a Git LFS pointer, not the file itself; run `git lfs pull`"));
        }
        Ok(source)
    }

    pub(super) fn error(&self, cause: impl Into<Cause>) -> LevelError {
        LevelError::new(&self.path, cause)
    }

    /// An error at a byte of the text, if the byte is known.
    pub(super) fn error_at(&self, offset: impl Into<Option<usize>>, cause: impl Into<Cause>) -> LevelError {
        match offset.into() {
            Some(offset) => self.error(cause).at(place_after(&self.text[..self.text.floor_char_boundary(offset)])),
            None => self.error(cause),
        }
    }

    /// An error at `part`, which is a slice of the text.
    pub(super) fn error_in(&self, part: &str, cause: impl Into<Cause>) -> LevelError {
        self.error_at(part.as_ptr().addr().checked_sub(self.text.as_ptr().addr()), cause)
    }

    /// The whole text as `what`, such as "an LDtk project".
    pub(super) fn json<T: DeserializeOwned>(&self, what: &str) -> Result<T> {
        if self.text.matches(['{', '[']).count() > MAX_ELEMENTS {
            return Err(self.error(too_many(MAX_ELEMENTS, "JSON objects and arrays in one file")));
        }
        if self.text.matches(',').count() > MAX_VALUES {
            return Err(self.error(too_many(MAX_VALUES, "JSON values in one file")));
        }
        serde_json::from_slice(&without_zero_fractions(&self.text)).map_err(|error| {
            let message = error.to_string();
            let message = message.rsplit_once(" at line ").map_or(message.as_str(), |(message, _)| message);
            let cause = match error.classify() {
                Category::Eof => "the JSON stops short; the file may have been cut off".into(),
                Category::Data => format!("this is not {what}, or it is damaged: {}", in_plain_words(message)),
                Category::Syntax | Category::Io => format!("the JSON is damaged: {message}"),
            };
            // Its column counts bytes.
            let lines_before = self.text.split_inclusive('\n').take(error.line().saturating_sub(1));
            let offset = lines_before.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
            self.error_at(offset, cause + slip(&self.text, offset))
        })
    }

    /// The path of a file that this one refers to. Editors work out `..` by name, whatever links there are.
    pub(super) fn resolve(&self, reference: &str) -> PathBuf {
        let joined = self.path.parent().unwrap_or(Path::new("")).join(reference.replace('\\', "/"));
        let mut path = PathBuf::new();
        for component in joined.components() {
            match component {
                Component::CurDir => {}
                Component::ParentDir if path.file_name().is_some() => _ = path.pop(),
                _ => path.push(component),
            }
        }
        path
    }
}

/// What to add to the cause of an error at a byte of some text, if a curly quote or a decimal comma stands there.
pub(super) fn slip(text: &str, offset: usize) -> &'static str {
    let (before, after) = text.split_at(text.floor_char_boundary(offset));
    let is_digit = |each: char| each.is_ascii_digit();
    if after.starts_with(['“', '”', '„', '‘', '’']) {
        "; write a straight quote, `\"`, in place of the curly one"
    } else if after.starts_with(is_digit) && before.strip_suffix(',').is_some_and(|whole| whole.ends_with(is_digit)) {
        "; if that is a decimal comma, write a point"
    } else {
        ""
    }
}

/// Blanks the `.0` of each JSON number such as `4.0`, as scripts write whole numbers. Every byte keeps its place.
fn without_zero_fractions(json: &str) -> Vec<u8> {
    let mut bytes = json.as_bytes().to_vec();
    let (mut at, mut in_string) = (0, false);
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' => at += 1,
            b'.' if !in_string => {
                let fraction = bytes[at + 1..].iter().take_while(|byte| byte.is_ascii_alphanumeric());
                if let zeros @ 1.. = fraction.clone().count()
                    && fraction.into_iter().all(|&digit| digit == b'0')
                {
                    bytes[at..=at + zeros].fill(b' ');
                }
            }
            _ => {}
        }
        at += 1;
    }
    bytes
}

fn in_plain_words(message: &str) -> String {
    let Some((found, expected)) = message.rsplit_once(", expected ") else { return message.to_owned() };
    let expected = match expected {
        "u32" | "usize" => "a whole number from 0 to 4294967295",
        "i32" | "i64" => "a whole number of up to 32 bits",
        "f64" => "a number",
        other => other,
    };
    format!("{found}, expected {expected}")
}

impl Import<'_> {
    pub(super) fn bytes(&mut self, path: &Path) -> Result<Vec<u8>, Cause> {
        let bytes = self.files.read(path).map_err(|error| format!("cannot be read: {error}"))?;
        self.budget.bytes.spend(bytes.len()).map_err(|cause| format!("cannot be read: {cause}"))?;
        Ok(bytes)
    }

    /// The text file at `path`, which `from` needs as its `role`, such as "tileset".
    pub(super) fn referred(&mut self, from: &Source, at: Option<usize>, role: &str, path: &Path) -> Result<Source> {
        let bytes =
            self.bytes(path).map_err(|cause| from.error_at(at, format!("the {role} {} {cause}", path.display())));
        Source::new(path, &bytes?)
    }
}

/// Decodes base64, which may be indented and broken into lines.
pub(super) fn base64(text: &str) -> Result<Vec<u8>, Cause> {
    let letters: Vec<u8> = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    STANDARD_PAD_INDIFFERENT.decode(letters).map_err(|error| format!("its base64 is damaged: {error}"))
}

/// Text from a file, quoted, cut to fit a message and safe to print.
pub(super) fn quoted(text: &str) -> String {
    let mut shown = text.chars().map(|character| if character.is_control() { '\u{FFFD}' } else { character });
    let start: String = shown.by_ref().take(60).collect();
    format!("`{start}{}`", if shown.next().is_some() { "…" } else { "" })
}
