//! A file's bytes to text, however an editor saved it.

use std::borrow::Cow;
use std::fmt;

/// Where, and why, some bytes are not text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TextError {
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    /// What is wrong and how to put it right, without the place.
    pub cause: String,
}

impl TextError {
    fn after(text: &str, fault: &str) -> Self {
        let (line, column) = place_after(text);
        Self { line, column, cause: format!("{fault}; save the file as UTF-8") }
    }
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line, self.column, self.cause)
    }
}

impl std::error::Error for TextError {}

/// Reads UTF-8, or UTF-16 in either byte order, with or without a byte order mark.
///
/// The mark is dropped and line ends are kept as they are. UTF-16 without a mark must start with an ASCII character.
pub fn decode_text(bytes: &[u8]) -> Result<String, TextError> {
    let text = match bytes {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => Err(TextError::after("", "this is UTF-32 text")),
        [0xEF, 0xBB, 0xBF, rest @ ..] => utf8(rest),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..0x80, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..0x80, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    }?;
    match text.split_once('\0') {
        Some((before, _)) => Err(TextError::after(before, "a zero byte is not text")),
        None => Ok(text),
    }
}

/// The text with LF for each CRLF and each lone CR.
pub fn with_plain_line_ends(text: &str) -> Cow<'_, str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text.into() }
}

fn utf8(bytes: &[u8]) -> Result<String, TextError> {
    let Some(chunk) = bytes.utf8_chunks().next() else { return Ok(String::new()) };
    match chunk.invalid().first() {
        Some(byte) => Err(TextError::after(chunk.valid(), &format!("the byte 0x{byte:02X} is not UTF-8"))),
        None => Ok(chunk.valid().to_owned()),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, TextError> {
    let (pairs, rest) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    let halved = |text: &str| TextError::after(text, "half of a UTF-16 character is missing");
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(character.map_err(|_| halved(&text))?);
    }
    if rest.is_empty() { Ok(text) } else { Err(halved(&text)) }
}

/// The line and column of what would follow `text`, whose lines end in LF, CRLF or CR.
pub(crate) fn place_after(text: &str) -> (usize, usize) {
    let text = with_plain_line_ends(text);
    let last_line = text.rsplit('\n').next().unwrap_or_default();
    (text.matches('\n').count() + 1, last_line.chars().count() + 1)
}
