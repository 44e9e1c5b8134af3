//! All that a game declares, as a tree of plain data.

use std::collections::HashMap;
use std::ops::Range;

use fighttree_compiler::Stretch;
use fighttree_syntax::ast::{self, Item};
use serde::Serialize;
use ts_rs::TS;

use crate::forms::Written;
use crate::text::{code, one_line};
use crate::workspace::{Kind, Place, Workspace, docs_of};

/// One declaration. Tracks are in its [`Details`](crate::Details).
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(optional_fields)]
pub struct Entry {
    /// What edits call it. It stays the same until this, or what it is written in, is renamed or moved.
    pub id: String,
    /// What it is.
    pub kind: Kind,
    /// Its name; for a `use`, the part's.
    pub name: String,
    /// The rest of its header, on one line: `when pressed(Punch)`, `= 2 in 1..4`.
    pub summary: String,
    /// Its `///` comment.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub doc: Option<String>,
    /// Of its name.
    pub place: Place,
    /// Its bytes in that file.
    #[serde(skip)]
    pub range: Range<usize>,
    /// Those of its name.
    #[serde(skip)]
    pub name_range: Range<usize>,
    /// Each branch that it becomes in the program, from its actor type or scenario down: `Giant.Moves.Jab`. There is
    /// one for each type that inherits it and each use of its part.
    pub paths: Vec<String>,
    /// For a `var` or a `param`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variable: Option<Variable>,
    /// What is declared in it, in the order written.
    pub children: Vec<Entry>,
}

/// What a `var` or a `param` starts as.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "DeclaredVariable")]
pub struct Variable {
    /// As the language writes it: `num`, `time`, `Guard`. Empty if an error leaves it unknown.
    pub ty: String,
    /// Its starting value.
    pub value: Option<Written>,
    /// A param's limits.
    pub range: Option<(Written, Written)>,
}

/// The clauses of a branch, as written.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[allow(missing_docs, reason = "each is named for its keyword")]
pub struct Header {
    pub base: Option<String>,
    pub r#for: Option<String>,
    pub interrupts: bool,
    pub reactive: bool,
    pub best: bool,
    pub random: bool,
    pub on: Option<String>,
    pub when: Option<String>,
    pub r#while: Option<String>,
    pub weight: Option<String>,
    pub then: Option<String>,
    pub r#else: Option<String>,
}

impl Header {
    pub(crate) fn of(branch: &ast::Branch) -> Self {
        let name = |name: Option<ast::Name>| name.map(|name| name.text().into());
        let expr = |expr: Option<ast::Expr>| expr.map(|expr| code(expr.syntax()));
        let path = |path: Option<ast::Path>| path.map(|path| one_line(path.syntax()));
        Self {
            base: name(branch.base()),
            r#for: name(branch.bot_for()),
            interrupts: branch.interrupts(),
            reactive: branch.is_reactive(),
            best: branch.is_best(),
            random: branch.is_random(),
            on: name(branch.on()),
            when: expr(branch.when()),
            r#while: expr(branch.while_()),
            weight: expr(branch.weight()),
            then: path(branch.then()),
            r#else: path(branch.else_()),
        }
    }
}

/// What the checker adds to the text, by the place of a declared name.
struct Checked<'a> {
    paths: HashMap<Stretch, Vec<String>>,
    types: HashMap<Stretch, &'a str>,
}

impl Workspace {
    /// The declarations at the top level of all files, in the order written.
    pub fn outline(&self) -> Vec<Entry> {
        let index = self.index();
        let mut checked =
            Checked { paths: HashMap::new(), types: index.types.iter().map(|(at, ty)| (*at, ty.as_str())).collect() };
        // The branches of an unused part are in no program, and so have no path.
        let mut paths: Vec<Option<String>> = Vec::new();
        for branch in &index.branches {
            let path = match branch.parent {
                None | Some(0) => branch.at.map(|_| branch.name.clone()),
                Some(parent) => paths[parent].as_ref().map(|above| format!("{above}.{}", branch.name)),
            };
            if let Some((at, path)) = branch.at.zip(path.clone()) {
                checked.paths.entry(at).or_default().push(path);
            }
            paths.push(path);
        }
        let written = self.parses.iter().flat_map(|parse| parse.file().items());
        self.top_level().zip(written).filter_map(|(item, written)| self.entry(item, &written, &mut checked)).collect()
    }

    fn entry(&self, item: usize, written: &Item, checked: &mut Checked) -> Option<Entry> {
        let listed = Some(&self.items[item]).filter(|listed| listed.kind != Kind::Track)?;
        let (value, limits) = match written {
            Item::Var(var) => (Some(var.value()), None),
            Item::Param(param) => (Some(param.value()), param.limits()),
            _ => (None, None),
        };
        let variable = value.map(|value| Variable {
            ty: checked.types.get(&listed.name_at()).copied().unwrap_or_default().into(),
            value: value.map(|value| self.written(&value)),
            range: limits.and_then(|limits| Some((self.written(&limits.start()?), self.written(&limits.end()?)))),
        });
        let children = listed.children.iter().zip(crate::workspace::items_in(written.syntax()));
        Some(Entry {
            id: listed.id.clone(),
            kind: listed.kind,
            name: listed.name.clone(),
            summary: summary(written),
            doc: docs_of(written),
            place: self.place_of(item),
            range: listed.at.range.into(),
            name_range: listed.name_range.into(),
            paths: checked.paths.remove(&listed.name_at()).unwrap_or_default(),
            variable,
            children: children.filter_map(|(&child, written)| self.entry(child, &written, checked)).collect(),
        })
    }
}

/// The parameters and clauses after an item's name.
pub(crate) fn summary(item: &Item) -> String {
    use fighttree_syntax::SyntaxKind::{Clause, EnumBody, List};
    let parts = item.syntax().children().filter(|part| matches!(part.kind(), Clause | List | EnumBody));
    parts.map(|part| one_line(&part)).collect::<Vec<_>>().join(" ")
}
