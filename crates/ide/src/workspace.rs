//! A game's texts at one moment, and an id for each item in them.

use std::sync::OnceLock;

use fighttree_compiler::{BUILT_IN, File, Index, Input, Stretch};
use fighttree_syntax::ast::{self, BranchKind, Item};
use fighttree_syntax::{LineIndex, Parse, Parses, SyntaxNode, TextRange, TextSize, parse};
use rustc_hash::FxHashMap;
use serde::Serialize;
use ts_rs::TS;

/// A game's texts, which may have errors.
#[derive(Debug)]
pub struct Workspace {
    pub(crate) input: Input,
    /// One for each of the game's files.
    pub(crate) parses: Vec<Parse>,
    lines: Vec<LineIndex>,
    /// The built-in declarations, then the libraries.
    pub(crate) libraries: Vec<Parse>,
    /// In the order written, so that a parent comes before its children.
    pub(crate) items: Vec<Listed>,
    by_id: FxHashMap<String, usize>,
    index: OnceLock<Index>,
    pub(crate) uses: OnceLock<Vec<(Stretch, Stretch)>>,
}

/// An item of a file or a body.
#[derive(Debug)]
pub(crate) struct Listed {
    pub(crate) id: String,
    pub(crate) kind: Kind,
    pub(crate) name: String,
    pub(crate) at: Stretch,
    /// Of its name, or without one of all of it.
    pub(crate) name_range: TextRange,
    pub(crate) parent: Option<usize>,
    pub(crate) children: Vec<usize>,
}

/// What an item is: its keyword, or `track`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "EntryKind")]
#[allow(missing_docs, reason = "each is a keyword")]
pub enum Kind {
    Actor,
    Scenario,
    Bot,
    Part,
    Ai,
    Motion,
    Bank,
    Node,
    Use,
    Var,
    Param,
    Let,
    Action,
    Enum,
    Event,
    Input,
    Extern,
    Test,
    Track,
}

/// A place as a person counts it. A branch's is the `site` that it has in the program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "TextPlace")]
pub struct Place {
    /// The file's name, as it was given.
    pub file: String,
    /// From 1.
    pub line: u32,
    /// In characters, from 1.
    pub column: u32,
}

impl Kind {
    pub(crate) fn of(item: &Item) -> Self {
        match item {
            Item::Branch(branch) => match branch.kind() {
                BranchKind::Actor => Self::Actor,
                BranchKind::Ai => Self::Ai,
                BranchKind::Motion => Self::Motion,
                BranchKind::Scenario => Self::Scenario,
                BranchKind::Bot => Self::Bot,
                BranchKind::Bank => Self::Bank,
                BranchKind::Node => Self::Node,
            },
            Item::Var(_) => Self::Var,
            Item::Param(_) => Self::Param,
            Item::Let(_) => Self::Let,
            Item::Enum(_) => Self::Enum,
            Item::Event(_) => Self::Event,
            Item::Input(_) => Self::Input,
            Item::Part(_) => Self::Part,
            Item::Use(_) => Self::Use,
            Item::NamedAction(_) => Self::Action,
            Item::Test(_) => Self::Test,
            Item::Extern(_) => Self::Extern,
            Item::Track(_) => Self::Track,
        }
    }

    pub(crate) fn keyword(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// Whether it is a tree, a bank or a node: what a path leads through.
    pub(crate) fn is_branch(self) -> bool {
        matches!(self, Self::Ai | Self::Motion | Self::Bank | Self::Node)
    }

    pub(crate) fn has_items(self) -> bool {
        self.is_branch() || matches!(self, Self::Actor | Self::Scenario | Self::Bot | Self::Part)
    }
}

impl Workspace {
    /// Reads the texts, which keep their own line ends.
    pub fn new(input: Input) -> Self {
        let libraries = input.libraries.iter().map(|file| file.text.as_str());
        let libraries = [BUILT_IN].into_iter().chain(libraries).map(parse).collect();
        let parses = input.files.iter().map(|file| parse(&file.text)).collect();
        Self::of_parses(input, parses, libraries)
    }

    /// The same game with other files. Those that have not changed are not read again.
    pub fn with_files(&self, files: Vec<File>) -> Self {
        let Input { libraries, lua, tick_rate, .. } = &self.input;
        self.reread(Input { files, libraries: libraries.clone(), lua: lua.clone(), tick_rate: *tick_rate, level: None })
    }

    /// The same as [`new`](Self::new), but keeps what it can of this one: all of it, if that is of the same texts.
    pub fn updated(self, input: Input) -> Self {
        let (old, new) = (&self.input, &input);
        let has_same_lua = old.lua.as_ref().map(|lua| &lua.files) == new.lua.as_ref().map(|lua| &lua.files);
        if old.libraries != new.libraries {
            Self::new(input)
        } else if old.files == new.files && old.tick_rate == new.tick_rate && has_same_lua {
            self
        } else {
            self.reread(input)
        }
    }

    /// `input` has this one's libraries.
    fn reread(&self, input: Input) -> Self {
        let known =
            |file: &File| self.file(&file.name).map(|old| self.parses[old].edited(&self.files()[old].text, &file.text));
        let parses = input.files.iter().map(|file| known(file).unwrap_or_else(|| parse(&file.text))).collect();
        Self::of_parses(input, parses, self.libraries.clone())
    }

    fn of_parses(input: Input, parses: Vec<Parse>, libraries: Vec<Parse>) -> Self {
        let lines = input.files.iter().map(|file| LineIndex::new(&file.text)).collect();
        let (items, by_id, index, uses) = Default::default();
        let mut workspace = Self { input, parses, lines, libraries, items, by_id, index, uses };
        let mut counts = FxHashMap::default();
        for file in 0..workspace.parses.len() {
            for item in workspace.parses[file].file().items() {
                workspace.list(file, &item, None, &mut counts);
            }
        }
        workspace
    }

    /// Ids are like `actor Giant/Moves/Jab/track#2`. They hold no position, so they outlast edits elsewhere. `counts` is of
    /// the earlier items in the same parent.
    fn list(&mut self, file: usize, item: &Item, parent: Option<usize>, counts: &mut FxHashMap<String, usize>) {
        let (kind, name) = (Kind::of(item), name_of(item.syntax()));
        let text = match item {
            Item::Test(test) => test.name().and_then(|name| name.plain()),
            _ => name.as_ref().map(|name| name.text().into()),
        };
        let text = text.unwrap_or_default();
        let own = match kind {
            Kind::Track => kind.keyword(),
            _ if kind.is_branch() => text.clone(),
            _ => format!("{} {text}", kind.keyword()),
        };
        let mut id = parent.map_or_else(|| own.clone(), |parent| [&*self.items[parent].id, &own].join("/"));
        let count = *counts.entry(own).and_modify(|count| *count += 1).or_insert(1);
        if count > 1 || kind == Kind::Track {
            id.extend(["#", &count.to_string()]);
        }
        let position = self.items.len();
        self.by_id.insert(id.clone(), position);
        if let Some(parent) = parent {
            self.items[parent].children.push(position);
        }
        let (at, name_range) = (Stretch { file, range: item.range() }, name.map_or(item.range(), |name| name.range()));
        self.items.push(Listed { id, kind, name: text, at, name_range, parent, children: Vec::new() });
        let mut counts = FxHashMap::default();
        for child in items_in(item.syntax()) {
            self.list(file, &child, Some(position), &mut counts);
        }
    }

    /// The game's files.
    pub fn files(&self) -> &[File] {
        &self.input.files
    }

    /// The id of the declaration that gives a param its value: `gravity`, or `Guard.speed`, which may be written in a
    /// base of `Guard` or in a part that it uses.
    pub fn param(&self, name: &str) -> Option<&str> {
        let found = match name.split_once('.') {
            Some((actor, name)) => self.members(self.top(Kind::Actor, actor)?).into_iter().find(|&member| {
                let member = &self.items[member];
                member.kind == Kind::Param && member.name == name
            }),
            None => self.top(Kind::Param, name),
        };
        Some(&self.items[found?].id)
    }

    pub(crate) fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            let mut known = Parses::default();
            self.files()
                .iter()
                .zip(&self.parses)
                .for_each(|(file, parse)| known.insert(&file.name, &file.text, parse.clone()));
            fighttree_compiler::index(&self.input, known)
        })
    }

    pub(crate) fn file(&self, name: &str) -> Option<usize> {
        self.files().iter().position(|file| file.name == name)
    }

    pub(crate) fn find(&self, id: &str) -> Option<usize> {
        self.by_id.get(id).copied()
    }

    /// A declaration at the top level.
    pub(crate) fn top(&self, kind: Kind, name: &str) -> Option<usize> {
        self.find(&format!("{} {name}", kind.keyword()))
    }

    pub(crate) fn top_level(&self) -> impl Iterator<Item = usize> {
        (0..self.items.len()).filter(|&item| self.items[item].parent.is_none())
    }

    /// An item and those that it is written in, from the inside out.
    pub(crate) fn outwards(&self, item: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(item), |&item| self.items[item].parent)
    }

    pub(crate) fn item_at(&self, file: usize, offset: TextSize) -> Option<usize> {
        let before = self.items.partition_point(|item| (item.at.file, item.at.range.start()) <= (file, offset));
        self.outwards(before.checked_sub(1)?).find(|&item| {
            let at = self.items[item].at;
            at.file == file && at.range.contains_inclusive(offset)
        })
    }

    pub(crate) fn syntax(&self, item: usize) -> SyntaxNode {
        let is_it = |node: &SyntaxNode| {
            let is_listed = node.parent().is_some_and(|parent| holds_items(&parent));
            is_listed && Item::cast(node.clone()).is_some()
        };
        let inmost = self.covering(self.items[item].at);
        inmost.ancestors().find(is_it).unwrap_or(inmost)
    }

    /// The innermost node that holds all of a stretch.
    pub(crate) fn covering(&self, at: Stretch) -> SyntaxNode {
        let root = self.parses[at.file].syntax();
        let element = root.covering_element(at.range);
        element.as_node().cloned().or_else(|| element.parent()).unwrap_or(root)
    }

    pub(crate) fn place(&self, file: usize, offset: TextSize) -> Place {
        let at = self.lines[file].line_column(offset);
        Place { file: self.files()[file].name.clone(), line: at.line, column: at.column }
    }

    pub(crate) fn place_of(&self, item: usize) -> Place {
        self.place(self.items[item].at.file, self.items[item].name_range.start())
    }
}

impl Listed {
    pub(crate) fn name_at(&self) -> Stretch {
        Stretch { range: self.name_range, ..self.at }
    }
}

impl std::fmt::Display for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

fn holds_items(node: &SyntaxNode) -> bool {
    matches!(node.kind(), fighttree_syntax::SyntaxKind::File | fighttree_syntax::SyntaxKind::Body)
}

/// The name that a declaration, a parameter or a `use` starts with.
pub(crate) fn name_of(node: &SyntaxNode) -> Option<ast::Name> {
    node.children().find_map(ast::Name::cast)
}

/// The items in the body of a branch or a part.
pub(crate) fn items_in(node: &SyntaxNode) -> Vec<Item> {
    node.children().filter(holds_items).flat_map(|body| body.children()).filter_map(Item::cast).collect()
}

pub(crate) fn docs_of(item: &Item) -> Option<String> {
    match item {
        Item::Var(item) => item.docs(),
        Item::Param(item) => item.docs(),
        Item::Let(item) => item.docs(),
        Item::Enum(item) => item.docs(),
        Item::Event(item) => item.docs(),
        Item::Input(item) => item.docs(),
        Item::Branch(item) => item.docs(),
        Item::Part(item) => item.docs(),
        Item::NamedAction(item) => item.docs(),
        Item::Test(item) => item.docs(),
        Item::Extern(item) => item.docs(),
        Item::Track(item) => item.docs(),
        Item::Use(_) => None,
    }
}
