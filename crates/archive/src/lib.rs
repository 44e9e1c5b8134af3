//! The envelope of the files that fighttree stores: saves, recordings, compiled programs and shards.
//!
//! | Bytes | Hold |
//! | --- | --- |
//! | 8 | the kind's mark, such as `FIGHTSAV` |
//! | 4 | the format version, little-endian |
//! | 8 | the XXH3 hash of the rest, seeded with the version, little-endian |
//! | the rest | CBOR, compressed with DEFLATE |
//!
//! ```
//! use fighttree_archive::{Error, Format};
//!
//! let mut bytes = Format::SAVE.seal(&["a", "b"])?;
//! assert_eq!(Format::SAVE.open::<Vec<String>>(&bytes)?, ["a", "b"]);
//! bytes.pop();
//! assert_eq!(Format::SAVE.open::<Vec<String>>(&bytes), Err(Error::Damaged("save")));
//! # Ok::<(), Error>(())
//! ```

use miniz_oxide::inflate::TINFLStatus;
use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// The most bytes that a file may hold once it is unpacked.
pub const MAX_BYTES: usize = 1 << 29;

/// A kind of file, in the version that this release writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    mark: [u8; 8],
    noun: &'static str,
    version: u32,
}

/// Why a file cannot be made or opened. Each holds the noun for the kind of file that was wanted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it")]
pub enum Error {
    #[error("this is not a {0}")]
    Foreign(&'static str),
    #[error("this is a {found}, not a {wanted}")]
    OtherKind { found: &'static str, wanted: &'static str },
    #[error("this {noun} is of format {found}, from a later release; this one reads formats up to {known}")]
    Later { noun: &'static str, found: u32, known: u32 },
    #[error("this {0} is damaged or cut short: its checksum is wrong")]
    Damaged(&'static str),
    #[error("this {0} holds more than {limit} MB", limit = MAX_BYTES >> 20)]
    TooLarge(&'static str),
    #[error("this {0} is malformed: {1}")]
    Malformed(&'static str, String),
}

impl Format {
    /// A game between two ticks.
    pub const SAVE: Self = Self { mark: *b"FIGHTSAV", noun: "save", version: 1 };
    /// All that is needed to play a run again.
    pub const RECORDING: Self = Self { mark: *b"FIGHTREC", noun: "recording", version: 1 };
    /// A compiled program.
    pub const PROGRAM: Self = Self { mark: *b"FIGHTBIN", noun: "compiled program", version: 1 };
    /// One machine's share of a playtest.
    pub const SHARD: Self = Self { mark: *b"FIGHTSHD", noun: "shard", version: 1 };

    const ALL: [Self; 4] = [Self::SAVE, Self::RECORDING, Self::PROGRAM, Self::SHARD];

    /// The file that holds these contents.
    pub fn seal(self, contents: &impl Serialize) -> Result<Vec<u8>, Error> {
        let mut cbor = Vec::new();
        ciborium::into_writer(contents, &mut cbor).map_err(|error| self.malformed(error))?;
        if cbor.len() > MAX_BYTES {
            return Err(Error::TooLarge(self.noun));
        }
        Ok(self.wrap(&cbor))
    }

    /// The file that holds this CBOR.
    pub fn wrap(self, cbor: &[u8]) -> Vec<u8> {
        let packed = miniz_oxide::deflate::compress_to_vec(cbor, 4);
        let checksum = xxh3_64_with_seed(&packed, self.version.into());
        [&self.mark[..], &self.version.to_le_bytes(), &checksum.to_le_bytes(), &packed].concat()
    }

    /// What a file holds.
    pub fn open<T: DeserializeOwned>(self, file: &[u8]) -> Result<T, Error> {
        ciborium::from_reader(self.unwrap(file)?.as_slice()).map_err(|error| match error {
            ciborium::de::Error::Semantic(_, cause) => self.malformed(cause),
            ciborium::de::Error::RecursionLimitExceeded => self.malformed("it is nested too deeply"),
            _ => self.malformed("it does not hold CBOR"),
        })
    }

    /// The CBOR that a file holds.
    pub fn unwrap(self, file: &[u8]) -> Result<Vec<u8>, Error> {
        let (noun, known) = (self.noun, self.version);
        let Some(rest) = file.strip_prefix(&self.mark) else {
            let other = Self::ALL.into_iter().find(|other| file.starts_with(&other.mark));
            return Err(
                other.map_or(Error::Foreign(noun), |other| Error::OtherKind { found: other.noun, wanted: noun })
            );
        };
        let (version, rest) = rest.split_first_chunk().ok_or(Error::Damaged(noun))?;
        let (checksum, packed) = rest.split_first_chunk().ok_or(Error::Damaged(noun))?;
        let found = u32::from_le_bytes(*version);
        if xxh3_64_with_seed(packed, found.into()) != u64::from_le_bytes(*checksum) {
            return Err(Error::Damaged(noun));
        }
        if found > known {
            return Err(Error::Later { noun, found, known });
        }
        miniz_oxide::inflate::decompress_to_vec_with_limit(packed, MAX_BYTES).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => Error::TooLarge(noun),
            _ => self.malformed("it cannot be unpacked"),
        })
    }

    /// The error for contents that make no sense.
    pub fn malformed(self, cause: impl ToString) -> Error {
        Error::Malformed(self.noun, cause.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::{Error, Format};

    #[test]
    fn any_changed_or_missing_byte_is_noticed() {
        let file = Format::SAVE.seal(&("some text", [1.5, f64::INFINITY])).unwrap();
        assert_eq!(Format::SAVE.open(&file), Ok(("some text".to_owned(), [1.5, f64::INFINITY])));
        for at in 0..file.len() {
            let mut changed = file.clone();
            changed[at] ^= 1;
            let expected = if at < 8 { Error::Foreign("save") } else { Error::Damaged("save") };
            assert_eq!(Format::SAVE.unwrap(&changed), Err(expected.clone()));
            assert_eq!(Format::SAVE.unwrap(&file[..at]), Err(expected));
        }
    }

    #[test]
    fn another_kind_and_a_later_version_are_named() {
        let recording = Format::RECORDING.seal(&0).unwrap();
        assert_eq!(Format::SAVE.unwrap(&recording).unwrap_err().to_string(), "this is a recording, not a save");
        let later = Format { version: 2, ..Format::SAVE }.seal(&0).unwrap();
        assert_eq!(Format::SAVE.unwrap(&later), Err(Error::Later { noun: "save", found: 2, known: 1 }));
    }
}
