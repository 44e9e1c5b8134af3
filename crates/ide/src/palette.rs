//! What a form can offer at one place.

use std::collections::{BTreeMap, HashMap};

use fighttree_syntax::ast::Item;
use serde::Serialize;
use ts_rs::TS;

use crate::words::{Word, WordKind};
use crate::workspace::{Kind, Workspace};

/// The words that can be used at one place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Palette {
    /// The game's own first, then the libraries' and the language's.
    pub words: Vec<Word>,
    /// The values of each type that has few, as they are written. Those of `event` are what `on` takes.
    pub choices: BTreeMap<String, Vec<String>>,
}

impl Workspace {
    /// The palette inside an item, or without one at the top level.
    pub fn palette(&self, id: Option<&str>) -> Palette {
        let item = id.and_then(|id| self.find(id));
        Palette { words: self.typed_words(item), choices: self.choices(item) }
    }

    /// As [`Self::words`], with the types that only the checker knows.
    pub(crate) fn typed_words(&self, item: Option<usize>) -> Vec<Word> {
        let mut words = self.words(item);
        let types: HashMap<_, _> = self.index().types.iter().map(|(at, ty)| (at, ty)).collect();
        let scope = self.in_scope(item);
        for word in words.iter_mut().filter(|word| word.kind == WordKind::Variable && word.gives.is_none()) {
            let declared = scope.iter().map(|&item| &self.items[item]).find(|item| item.name == word.name);
            word.gives = declared.and_then(|declared| types.get(&declared.name_at()).map(|&ty| ty.clone()));
        }
        words
    }

    pub(crate) fn choices(&self, item: Option<usize>) -> BTreeMap<String, Vec<String>> {
        let names = |kind| self.globals(kind).into_iter().map(|(name, _)| name).collect::<Vec<_>>();
        let is_stick = |input: &Item| matches!(input, Item::Input(i) if i.ty().is_some_and(|ty| ty.text() != "bool"));
        let (sticks, buttons): (Vec<_>, Vec<_>) =
            self.globals(Kind::Input).into_iter().partition(|(_, input)| is_stick(input));
        let variables = self.in_scope(item).into_iter().map(|item| &self.items[item]);
        let mut variables: Vec<_> =
            variables.filter(|item| item.kind == Kind::Var).map(|item| item.name.clone()).collect();
        let mut seen = std::collections::BTreeSet::new();
        variables.retain(|name| seen.insert(name.clone()));

        let mut choices = BTreeMap::from([
            ("bool".into(), vec!["true".into(), "false".into()]),
            ("button".into(), buttons.into_iter().map(|(name, _)| name).collect()),
            ("stick".into(), sticks.into_iter().map(|(name, _)| name).collect()),
            ("type".into(), names(Kind::Actor)),
            ("event".into(), names(Kind::Event)),
            ("branch".into(), self.paths_from(item)),
            ("variable".into(), variables),
        ]);
        for (name, declared) in self.globals(Kind::Enum) {
            let Item::Enum(declared) = declared else { continue };
            let values = declared.values().into_iter().filter_map(|value| Some(value.name()?.text().into()));
            choices.insert(name, values.collect());
        }
        choices
    }
}
