//! The numbers that a designer turns: their values, where those come from, and who reads them.

use std::collections::{BTreeMap, BTreeSet};

use fighttree_program::{ActorTypeId, BranchId, Type, Unit};
use fighttree_runtime::{Setup, Value};
use fighttree_syntax::ast::{self, BranchKind, Item};
use fighttree_syntax::{LineIndex, SyntaxKind, SyntaxNode};
use glam::DVec3;

use crate::{Choices, Place, Problem, Project};

/// A param that holds a number.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Param {
    /// As `--set` names it.
    pub name: String,
    /// What it starts as, in seconds or degrees if it has a unit.
    pub value: f64,
    /// What it measures.
    pub unit: Unit,
    /// Ends included.
    pub range: Option<(f64, f64)>,
    /// Where it is declared.
    pub place: Place,
    /// Its doc comment, on one line.
    pub docs: Option<String>,
    /// Whether its actor type only has it from a base.
    pub is_inherited: bool,
    /// Whether anything but a bot or a test may read it.
    pub is_read_by_the_game: bool,
}

/// A value that a preset or `--set` gives to a param.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Override {
    /// As `--set` names it.
    pub param: String,
    /// As written.
    pub value: String,
    /// `None` for `--set`.
    pub preset: Option<String>,
}

impl Param {
    /// A value for it, as it is written: with its unit.
    pub fn spell(&self, value: f64) -> String {
        // Adding zero turns -0 into 0.
        format!("{}{}", value + 0.0, self.suffix())
    }

    /// What follows its number when that is written.
    pub fn suffix(&self) -> &'static str {
        match self.unit {
            Unit::Plain => "",
            Unit::Time => "s",
            Unit::Angle => "deg",
        }
    }
}

impl Project {
    /// What the chosen presets and params set, in order. Of two values for one param the later counts.
    pub fn overrides(&self, choices: &Choices) -> Vec<Override> {
        let known = &self.levels.config.presets;
        let presets = choices.presets.iter().filter_map(|name| known.iter().find(|preset| preset.name == *name));
        let given = choices.params.iter().cloned().map(|(param, value)| Override { param, value, preset: None });
        presets.flat_map(|preset| preset.overrides()).chain(given).collect()
    }

    /// The params that hold numbers, with their values under a setup. One that starts at random is left out.
    pub fn params(&self, setup: &Setup) -> Result<Vec<Param>, Problem> {
        let (program, text) = (self.program(), Text::read(self)?);
        let mut games =
            [self.start(&Setup { seed: 0, ..setup.clone() })?, self.start(&Setup { seed: 1, ..setup.clone() })?];
        let mut params = Vec::new();
        for (id, ty) in program.actor_types.iter_enumerated() {
            // The type `actor` has no params, so the top level takes its turn.
            let is_top_level = id == ActorTypeId::ANY;
            let owner = &program.branches[if is_top_level { BranchId::GAME } else { ty.branch }];
            let actors = games.each_mut().map(|game| game.spawn(id, DVec3::ZERO, &[]).ok());
            for variable in owner.variables.iter().filter(|variable| variable.is_param) {
                let [one, other] = [0, 1].map(|n| games[n].runtime().get(actors[n], &variable.name).ok());
                let (Type::Num(unit), Some(Value::Num(value))) = (variable.ty, one.filter(|_| one == other)) else {
                    continue;
                };
                let place = self.place(variable.site);
                params.push(Param {
                    name: if is_top_level { variable.name.clone() } else { format!("{}.{}", ty.name, variable.name) },
                    value,
                    unit,
                    range: variable.range,
                    docs: text.docs.get(&(place.file.clone(), place.line)).cloned(),
                    place,
                    is_inherited: !is_top_level && variable.declared_by != id,
                    is_read_by_the_game: text.read_by_the_game.contains(&variable.name),
                });
            }
        }
        Ok(params)
    }
}

/// What only the text says of params. It goes by names alone, so it errs towards calling a param read.
#[derive(Default)]
struct Text {
    /// By file and line.
    docs: BTreeMap<(String, Option<usize>), String>,
    read_by_the_game: BTreeSet<String>,
    /// For each param, formula, action and part, the names that are read if it is.
    leads_to: BTreeMap<String, BTreeSet<String>>,
}

impl Text {
    fn read(project: &Project) -> Result<Self, Problem> {
        let mut text = Self::default();
        for path in &project.listing.sources {
            let file = project.levels.folder.read(path)?;
            let (root, lines) = (fighttree_syntax::parse(&file.text).file(), LineIndex::new(&file.text));
            for param in root.syntax().descendants().filter_map(ast::Param::cast) {
                let Some((name, docs)) = param.name().zip(param.docs()) else { continue };
                let line = lines.line_column(name.syntax().text_range().start()).line as usize;
                text.docs.insert((file.name.clone(), Some(line)), docs.replace('\n', " "));
            }
            text.scan(root.items(), None);
        }
        let scripts = project.program().lua_files.iter().flat_map(|(_, code)| words(code));
        let mut waiting: Vec<_> = std::mem::take(&mut text.read_by_the_game).into_iter().chain(scripts).collect();
        while let Some(name) = waiting.pop() {
            waiting.extend(text.leads_to.remove(&name).into_iter().flatten());
            text.read_by_the_game.insert(name);
        }
        Ok(text)
    }

    /// `within` is the part that they stand in.
    fn scan(&mut self, items: Vec<Item>, within: Option<&str>) {
        for item in items {
            let declared = match &item {
                Item::Test(_) => continue,
                Item::Branch(branch) if branch.kind() == BranchKind::Bot => continue,
                Item::Branch(branch) if branch.kind() == BranchKind::Actor => {
                    self.scan(branch.items(), within);
                    continue;
                }
                Item::Part(part) => {
                    let name = part.name().map(|name| name.text().to_string());
                    part.parameters().iter().for_each(|parameter| self.note(parameter.syntax(), name.as_deref()));
                    self.scan(part.items(), name.as_deref());
                    continue;
                }
                Item::Param(param) => param.name(),
                Item::Let(formula) => formula.name(),
                Item::NamedAction(action) => action.name(),
                _ => None,
            };
            self.note(item.syntax(), declared.map(|name| name.text().to_string()).as_deref().or(within));
        }
    }

    fn note(&mut self, node: &SyntaxNode, reader: Option<&str>) {
        let tokens = node.descendants_with_tokens().filter_map(|element| element.into_token());
        let tokens = tokens.filter(|token| matches!(token.kind(), SyntaxKind::Word | SyntaxKind::LuaCode));
        let names = reader.map_or(&mut self.read_by_the_game, |name| self.leads_to.entry(name.into()).or_default());
        tokens.for_each(|token| names.extend(words(token.text())));
    }
}

fn words(code: &str) -> impl Iterator<Item = String> {
    code.split(|letter: char| !letter.is_alphanumeric() && letter != '_').map(str::to_owned)
}
