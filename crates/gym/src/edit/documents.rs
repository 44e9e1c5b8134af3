//! The game's texts as they are on the disk, and who changed each last.

use std::collections::BTreeMap;
use std::fs;

use fighttree_level::decode_text;
use fighttree_project::{game_files, write_whole};

use super::text::Encoding;
use crate::folder::Folder;
use crate::tabs::TabId;

pub(super) const CONFIG: &str = "fight.toml";

/// The bytes of some files, by name. A file that is not there has none.
pub(super) type Contents = BTreeMap<String, Option<Vec<u8>>>;

pub(super) struct Document {
    pub(super) bytes: Vec<u8>,
    /// With its own line ends.
    pub(super) text: String,
    /// The revision in which it last changed.
    pub(super) version: u64,
    /// Who changed it then; none for a change from outside.
    author: Option<TabId>,
    /// The revision in which anyone else last did.
    others_version: u64,
}

#[derive(Default)]
pub(super) struct Documents {
    pub(super) all: BTreeMap<String, Document>,
    pub(super) revision: u64,
    /// The game's files that cannot be edited, as they are no text or lie outside its folder.
    pub(super) unreadable: Vec<String>,
}

pub(super) fn has_extension(name: &str, wanted: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case(wanted))
}

impl Document {
    /// Whether someone other than `tab` has changed it since a revision.
    pub(super) fn is_news_to(&self, tab: TabId, seen: u64) -> bool {
        seen < if self.author == Some(tab) { self.others_version } else { self.version }
    }
}

impl Documents {
    /// Reads the files again, and says whether any has changed.
    pub(super) fn refresh(&mut self, folder: &Folder) -> bool {
        let mut found: Contents = self.all.keys().map(|name| (name.clone(), None)).collect();
        let known = std::mem::take(&mut self.unreadable);
        for path in game_files(folder.game()) {
            let name = folder.relative(&path.to_string_lossy());
            let bytes = folder.file(&name).and_then(|path| fs::read(path).ok());
            let is_known = self.all.get(&name).map(|known| &known.bytes) == bytes.as_ref();
            match bytes.filter(|bytes| is_known || decode_text(bytes).is_ok()) {
                Some(bytes) => _ = found.insert(name, Some(bytes)),
                None => self.unreadable.push(name),
            }
        }
        found.retain(|name, bytes| self.bytes(name) != *bytes);
        let has_changed = !found.is_empty() || known != self.unreadable;
        if has_changed {
            self.adopt(found, None);
        }
        has_changed
    }

    fn adopt(&mut self, contents: Contents, author: Option<TabId>) {
        self.revision += 1;
        for (name, bytes) in contents {
            let old = self.all.remove(&name);
            let Some((text, bytes)) = bytes.and_then(|bytes| Some((decode_text(&bytes).ok()?, bytes))) else {
                continue;
            };
            let others_version =
                old.map_or(0, |old| if old.author == author { old.others_version } else { old.version });
            self.all.insert(name, Document { bytes, text, version: self.revision, author, others_version });
        }
    }

    pub(super) fn bytes(&self, name: &str) -> Option<Vec<u8>> {
        self.all.get(name).map(|document| document.bytes.clone())
    }

    pub(super) fn text(&self, name: &str) -> &str {
        self.all.get(name).map_or("", |document| &document.text)
    }

    pub(super) fn version(&self, name: &str) -> u64 {
        self.all.get(name).map_or(0, |document| document.version)
    }

    /// The name that `fight.toml` has here, which may be in any case.
    pub(super) fn config(&self) -> &str {
        self.all.keys().rfind(|name| name.eq_ignore_ascii_case(CONFIG)).map_or(CONFIG, String::as_str)
    }

    /// A text in the encoding that a file has.
    pub(super) fn encoded(&self, name: &str, text: &str) -> Vec<u8> {
        self.all.get(name).map(|old| Encoding::of(&old.bytes, &old.text)).unwrap_or_default().encode(text)
    }

    /// Writes all of some files or none, and gives what they held.
    pub(super) fn write(&mut self, folder: &Folder, contents: Contents, author: TabId) -> Result<Contents, String> {
        let mut before = Contents::new();
        for (name, bytes) in &contents {
            if let Err(cause) = self.put(folder, name, bytes.as_deref()) {
                // What cannot be put back shows as a change from outside.
                before.iter().for_each(|(name, bytes)| _ = self.put(folder, name, bytes.as_deref()));
                return Err(format!("`{name}` is as it was, since {cause}"));
            }
            before.insert(name.clone(), self.bytes(name));
        }
        self.adopt(contents, Some(author));
        Ok(before)
    }

    fn put(&self, folder: &Folder, name: &str, bytes: Option<&[u8]>) -> Result<(), String> {
        let is_text = name == CONFIG || has_extension(name, "fight") || has_extension(name, "lua");
        let is_ours = self.all.contains_key(name) || bytes.is_none();
        let path = folder.file(name).filter(|_| is_ours).or_else(|| folder.new_file(name).filter(|_| is_text));
        match (path, bytes) {
            (None, _) => Err("it is not a `.fight`, `.lua` or `fight.toml` file of the game's folder".into()),
            (Some(path), None) => fs::remove_file(path).map_err(|error| format!("it cannot be removed: {error}")),
            (Some(path), Some(bytes)) => {
                decode_text(bytes).map_err(|error| error.cause)?;
                write_whole(&path, bytes).map_err(|problem| problem.message)
            }
        }
    }
}
