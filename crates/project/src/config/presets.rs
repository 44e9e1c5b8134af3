//! `[presets.NAME]`: values for params, under a name.

use fighttree_program::{Program, Setting};
use toml::de::DeValue;

use super::reader::Value;
use crate::{Override, Place, Problem};

#[derive(Clone, Debug)]
pub(crate) struct Preset {
    pub(crate) name: String,
    entries: Vec<Entry>,
}

/// What `--set PARAM=VALUE` would say.
#[derive(Clone, Debug)]
struct Entry {
    param: String,
    value: String,
    place: Place,
}

impl Preset {
    pub(super) fn read(preset: Value) -> Self {
        let mut entries = Vec::new();
        for entry in preset.entries() {
            // To TOML, `Guard.speed = 9` is a table `Guard`.
            if entry.get().is_table() {
                let params = entry.entries().into_iter();
                entries.extend(params.filter_map(|param| Entry::read(format!("{}.{}", entry.key, param.key), param)));
            } else {
                entries.extend(Entry::read(entry.key.into(), entry));
            }
        }
        Self { name: preset.key.into(), entries }
    }

    pub(crate) fn overrides(&self) -> impl Iterator<Item = Override> {
        let entries = self.entries.iter().cloned();
        entries.map(|Entry { param, value, .. }| Override { param, value, preset: Some(self.name.clone()) })
    }

    /// The settings of the entries that fit the program. The others are reported.
    pub(crate) fn settings(&self, program: &Program, problems: &mut Vec<Problem>) -> Vec<Setting> {
        let mut settings = Vec::new();
        for Entry { param, value, place } in &self.entries {
            match fighttree_compiler::settings(program, param, value) {
                Ok(found) => settings.extend(found),
                Err(error) => problems.push(Problem::error(place.clone(), error.to_string())),
            }
        }
        settings
    }
}

impl Entry {
    fn read(param: String, entry: Value) -> Option<Self> {
        let value = match (entry.get(), entry.as_number()) {
            (_, Some(number)) => number.to_string(),
            (DeValue::Boolean(flag), _) => flag.to_string(),
            (DeValue::String(text), _) => text.to_string(),
            (DeValue::Array(_), _) => entry.point().map(|at| format!("vec({}, {}, {})", at.x, at.y, at.z))?,
            _ => return entry.refuse("a number, `true` or `false`, a point, or a text such as \"2s\""),
        };
        Some(Self { param, value, place: entry.key_place() })
    }
}
