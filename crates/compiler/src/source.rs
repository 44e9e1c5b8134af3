//! The texts being compiled, and places in them.

use fighttree_program::Origin;
use fighttree_syntax::{LineIndex, Parse, TextRange, ast, parse};
use index_vec::IndexVec;

use crate::{Input, Location};

/// A text and what to call it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// How errors and faults name it.
    pub name: String,
    /// What it says.
    pub text: String,
}

index_vec::define_index_type! {
    pub(crate) struct FileId = u32;
}

/// A stretch of one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Span {
    pub(crate) file: FileId,
    pub(crate) range: TextRange,
}

pub(crate) struct Source<'a> {
    pub(crate) name: &'a str,
    pub(crate) text: &'a str,
    pub(crate) origin: Origin,
    pub(crate) parse: Parse,
    lines: LineIndex,
}

/// The built-in declarations, then the libraries, then the game.
pub(crate) struct Sources<'a>(pub(crate) IndexVec<FileId, Source<'a>>);

impl<'a> Sources<'a> {
    pub(crate) fn parse(input: &'a Input) -> Self {
        let built_in = [("built-in", include_str!("builtin.fight"), Origin::BuiltIn)];
        let of = |files: &'a [File], origin| files.iter().map(move |file| (&*file.name, &*file.text, origin));
        let all =
            built_in.into_iter().chain(of(&input.libraries, Origin::Library)).chain(of(&input.files, Origin::Game));
        let source =
            |(name, text, origin)| Source { name, text, origin, parse: parse(text), lines: LineIndex::new(text) };
        Self(all.map(source).collect())
    }

    /// The top-level items of all the files of one origin.
    pub(crate) fn items(&self, origin: Origin) -> Vec<(FileId, ast::Item)> {
        let files = self.0.iter_enumerated().filter(|(_, source)| source.origin == origin);
        files.flat_map(|(id, source)| source.parse.file().items().into_iter().map(move |item| (id, item))).collect()
    }

    pub(crate) fn origin(&self, file: FileId) -> Origin {
        self.0[file].origin
    }

    /// What is written there, on one line.
    pub(crate) fn quote(&self, span: Span) -> String {
        self.0[span.file].text[span.range].lines().map(str::trim).collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn locate(&self, span: Span) -> Location {
        let source = &self.0[span.file];
        let start = source.lines.line_column(span.range.start());
        Location { file: source.name.into(), line: start.line, column: start.column, bytes: span.range.into() }
    }
}
