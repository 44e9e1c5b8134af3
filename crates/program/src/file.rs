//! A program as a file.

use fighttree_archive::{Error, Format};

use crate::Program;

impl Program {
    /// The file that holds it, as `fight build` writes it. Equal programs give the same bytes.
    ///
    /// # Errors
    ///
    /// If [`from_bytes`](Self::from_bytes) would refuse that file.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        self.verify().map_err(|flaw| Format::PROGRAM.malformed(flaw))?;
        Format::PROGRAM.seal(self)
    }

    /// The program that a file holds, once it has been [verified](Self::verify). The bytes may come from anyone.
    pub fn from_bytes(file: &[u8]) -> Result<Self, Error> {
        let program: Self = Format::PROGRAM.open(file)?;
        program.verify().map_err(|flaw| Format::PROGRAM.malformed(flaw))?;
        Ok(program)
    }
}
