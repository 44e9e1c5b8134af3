//! The texts being compiled, and places in them.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap, HashSet};

use fighttree_program::Origin;
use fighttree_syntax::{LineIndex, Parse, Parses, TextRange, ast, with_line_feeds};
use index_vec::IndexVec;

use crate::scripts::{names_in, scripts_in};
use crate::{BUILT_IN, Input, Location};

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

impl Span {
    pub(crate) fn holds(self, other: Self) -> bool {
        self.file == other.file && self.range.contains_range(other.range)
    }

    /// From the first of two spans to the last; this one, if the other is in another file.
    pub(crate) fn cover(self, other: Self) -> Self {
        if self.file == other.file { Self { range: self.range.cover(other.range), ..self } } else { self }
    }
}

pub(crate) struct Source<'a> {
    pub(crate) name: &'a str,
    pub(crate) text: Cow<'a, str>,
    pub(crate) origin: Origin,
    pub(crate) parse: Parse,
    pub(crate) lines: LineIndex,
}

impl<'a> Source<'a> {
    fn new(name: &'a str, text: Cow<'a, str>, origin: Origin, known: &mut Parses) -> Self {
        Self { name, origin, parse: known.parse(name, &text), lines: LineIndex::new(&text), text }
    }
}

pub(crate) struct Sources<'a> {
    /// The built-in declarations, then the libraries, then the game.
    pub(crate) all: IndexVec<FileId, Source<'a>>,
    /// The game's `.lua` files, which have no items.
    pub(crate) lua_files: Vec<FileId>,
    /// The names in them that may mean something in the game, which any script may come to use.
    pub(crate) names_in_lua_files: BTreeSet<&'a str>,
    /// Every name in the game's Lua as a piece of syntax, so that it can be checked as if it were written in a track.
    pub(crate) lua_names: HashMap<String, ast::Name>,
    /// The made-up file that those are in.
    pub(crate) lua_names_file: FileId,
}

impl<'a> Sources<'a> {
    pub(crate) fn parse(input: &'a Input, known: &mut Parses) -> Self {
        let mut all = IndexVec::new();
        all.push(Source::new("built-in", BUILT_IN.into(), Origin::BuiltIn, known));
        all.extend(
            input
                .libraries
                .iter()
                .map(|file| Source::new(&file.name, with_line_feeds(&file.text), Origin::Library, known)),
        );
        all.extend(
            input.files.iter().map(|file| Source::new(&file.name, with_line_feeds(&file.text), Origin::Game, known)),
        );

        let lua_files = input.lua.iter().flat_map(|lua| &lua.files);
        let scripts = all.iter().flat_map(scripts_in).filter_map(|script| Some(script.code()?.0));
        let code: Vec<_> = scripts.collect();
        let mut names_in_lua_files: BTreeSet<_> = lua_files.clone().flat_map(|file| names_in(&file.text)).collect();
        if !names_in_lua_files.is_empty() {
            // Each is tried for each script, so those that only Lua knows are left out.
            let written = all.iter().flat_map(|source| source.parse.syntax().descendants()).filter_map(ast::Name::cast);
            let written: HashSet<String> = written.map(|name| name.text().into()).collect();
            names_in_lua_files.retain(|&name| written.contains(name) || matches!(name, "self" | "elapsed" | "event"));
        }
        let mut names: BTreeSet<_> = code.iter().flat_map(|code| names_in(code)).collect();
        names.extend(&names_in_lua_files);
        let list = format!("enum Lua {{ _ {} }}", Vec::from_iter(names).join(" "));
        let list = Source::new("Lua", list.into(), Origin::BuiltIn, known);
        let declared = list.parse.syntax();
        let lua_names = declared.descendants().filter_map(ast::Name::cast).map(|name| (name.text().into(), name));
        let lua_names_file = all.push(list);
        let mut itemless = |file: &'a File| Source {
            lines: LineIndex::new(&file.text),
            text: with_line_feeds(&file.text),
            ..Source::new(&file.name, "".into(), Origin::Game, known)
        };
        let lua_files = lua_files.map(|file| all.push(itemless(file))).collect();
        Self { all, lua_files, names_in_lua_files, lua_names: lua_names.collect(), lua_names_file }
    }

    /// The top-level items of all the files of one origin.
    pub(crate) fn items(&self, origin: Origin) -> Vec<(FileId, ast::Item)> {
        let files =
            self.all.iter_enumerated().filter(|(id, source)| source.origin == origin && *id != self.lua_names_file);
        files.flat_map(|(id, source)| source.parse.file().items().into_iter().map(move |item| (id, item))).collect()
    }

    pub(crate) fn origin(&self, file: FileId) -> Origin {
        self.all[file].origin
    }

    /// What is written there, on one line.
    pub(crate) fn quote(&self, span: Span) -> String {
        match &self.all[span.file].text[span.range] {
            text if text.contains('\n') => text.lines().map(str::trim).collect::<Vec<_>>().join(" "),
            line => line.trim().into(),
        }
    }

    pub(crate) fn locate(&self, span: Span) -> Location {
        let source = &self.all[span.file];
        let start = source.lines.line_column(span.range.start());
        Location { file: source.name.into(), line: start.line, column: start.column, bytes: span.range.into() }
    }
}
