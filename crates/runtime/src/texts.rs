//! Texts: the program's, those that a host brought in, and those with `{…}` on their way to a word.

use fighttree_program::{Cell, Program, Type};
use serde::{Deserialize, Serialize};

use crate::Text;

/// The texts that a game keeps beyond the program's, which come first in the numbering.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Texts {
    added: Vec<String>,
    /// Positions in `added`, in the order of their texts.
    sorted: Vec<u32>,
    bytes: usize,
}

impl Texts {
    pub(crate) fn bytes(&self) -> usize {
        self.bytes
    }

    pub(crate) fn added(&self) -> &[String] {
        &self.added
    }

    pub(crate) fn has(&self, program: &Program, text: Text) -> bool {
        (text.0 as usize) < program.texts.len() + self.added.len()
    }

    /// A handle from another game reads as empty.
    pub(crate) fn get<'a>(&'a self, program: &'a Program, Text(index): Text) -> &'a str {
        let fixed = &program.texts.raw;
        let text = fixed.get(index as usize).or_else(|| self.added.get(index as usize - fixed.len()));
        text.map_or("", String::as_str)
    }

    pub(crate) fn keep(&mut self, program: &Program, text: &str) -> Text {
        if let Some(fixed) = program.text(text) {
            return Text(fixed.raw());
        }
        let position = match self.sorted.binary_search_by_key(&text, |&at| &self.added[at as usize]) {
            Ok(found) => self.sorted[found],
            Err(gap) => {
                let position = self.added.len() as u32;
                self.added.push(text.into());
                self.bytes += text.len();
                self.sorted.insert(gap, position);
                position
            }
        };
        Text(program.texts.len() as u32 + position)
    }
}

/// Filled-in texts, end to end. The cell of one is its range, with a mark that no kept text has.
#[derive(Debug, Default)]
pub(crate) struct Drafts(String);

impl Drafts {
    const MARK: u64 = 1 << 63;

    pub(crate) fn bytes(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn add(&mut self, text: &str) -> Cell {
        let start = self.0.len();
        self.0.push_str(text);
        Cell(Self::MARK | (start as u64) << 32 | self.0.len() as u64)
    }

    /// The text, if the cell is that of a draft.
    pub(crate) fn get(&self, ty: Type, cell: Cell) -> Option<&str> {
        let range = ((cell.0 & !Self::MARK) >> 32) as usize..cell.0 as u32 as usize;
        (ty == Type::Text && cell.0 & Self::MARK != 0).then(|| self.0.get(range).unwrap_or_default())
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }
}
