//! Writing new values where the old ones stand, and nothing else.

use std::path::{Path, PathBuf};

use fighttree_ide::{Edit, File, Input, Value, Workspace};
use fighttree_level::decode_text;
use fighttree_project::{Project, write_whole};
use toml_edit::Document;

use super::{Adjustment, Tuning};
use crate::Error;

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A file as it is now, which may have been edited while the search ran.
struct Draft {
    file: File,
    has_mark: bool,
}

impl Tuning {
    /// Edits the changed values in the text, or in the preset that set them, and gives the files that it wrote. If a
    /// value is no longer there, nothing is written.
    pub fn write(&self, project: &Project) -> Result<Vec<PathBuf>, Error> {
        let paths: Vec<_> = project.sources().iter().map(PathBuf::as_path).chain(project.config_file()).collect();
        let old = paths.iter().map(|path| Draft::read(path)).collect::<Result<Vec<_>, _>>()?;
        let mut sources: Vec<_> = old.iter().map(|draft| draft.file.clone()).collect();
        let mut config = sources.split_off(project.sources().len()).pop();
        for change in &self.changes {
            let edited = match change.preset.as_deref().zip(config.as_mut()) {
                Some((preset, config)) => set_in_preset(&mut config.text, preset, change),
                None => set_in_text(&mut sources, project.program().tick_rate, change),
            };
            edited.map_err(|cause| Error::Unwritable(format!("`{}` cannot be written: {cause}", change.param)))?;
        }
        let mut written = Vec::new();
        for ((path, old), new) in paths.into_iter().zip(old).zip(sources.into_iter().chain(config)) {
            if new.text != old.file.text {
                let mark = if old.has_mark { BYTE_ORDER_MARK } else { "" };
                write_whole(path, format!("{mark}{}", new.text).as_bytes()).map_err(Error::Game)?;
                written.push(path.to_owned());
            }
        }
        Ok(written)
    }
}

impl Draft {
    fn read(path: &Path) -> Result<Self, Error> {
        let name = path.display().to_string();
        let unreadable = |cause: String| Error::Unwritable(format!("{name} cannot be read: {cause}"));
        let bytes = std::fs::read(path).map_err(|error| unreadable(error.to_string()))?;
        let text = decode_text(&bytes).map_err(|error| unreadable(error.cause))?;
        Ok(Self { file: File { name, text }, has_mark: bytes.starts_with(BYTE_ORDER_MARK.as_bytes()) })
    }
}

fn set_in_text(files: &mut [File], tick_rate: u32, change: &Adjustment) -> Result<(), String> {
    let workspace = Workspace::new(Input { files: files.to_vec(), tick_rate, ..Input::default() });
    let id = workspace.param(&change.param).ok_or("it is no longer in the game")?.into();
    let edited = workspace.edit(&Edit::SetValue { id, value: Value::Number(change.to) });
    for new in edited.map_err(|refusal| refusal.to_string())?.files {
        files.iter_mut().filter(|file| file.name == new.name).for_each(|file| file.text.clone_from(&new.text));
    }
    Ok(())
}

fn set_in_preset(text: &mut String, preset: &str, change: &Adjustment) -> Result<(), String> {
    let document = Document::parse(text.as_str()).map_err(|error| error.message().to_owned())?;
    let table = document.get("presets").and_then(|presets| presets.get(preset));
    // To TOML, `Guard.speed` is two keys unless it is in quotes.
    let entry = table.and_then(|table| {
        table.get(&change.param).or_else(|| change.param.split('.').try_fold(table, |item, key| item.get(key)))
    });
    let span = entry.and_then(|entry| entry.as_value()?.span()).ok_or("it is no longer in its preset")?;
    let Adjustment { to, unit, .. } = change;
    text.replace_range(span, &if unit.is_empty() { to.to_string() } else { format!("\"{to}{unit}\"") });
    Ok(())
}
